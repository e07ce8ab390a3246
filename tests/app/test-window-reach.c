/* What the user needs is in sight and within reach: in a small window, by keyboard, and by name. */
#include "app/harness.h"

#include "app/tabs/puzzle/code-pane.h"
#include "app/tabs/puzzle/technique-list.h"

static gboolean
is_scrolled_into_view (gpointer widget)
{
  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (widget) && gtk_widget_compute_bounds (widget, view, &bounds)
         && bounds.size.height > 0 && bounds.origin.y >= 0
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (view);
}

static gboolean
shows_marked_line (Desk *desk)
{
  return is_scrolled_into_view (
    gtk_list_box_get_row_at_index (find_part (desk->window, ST_TYPE_CODE_PANE, "code"),
                                   moment_find_code_line (&get_tutor (desk)->moment)));
}

static gpointer
find_techniques (Desk *desk, const char *id)
{
  return find_part (st_window_get_page (desk->window), ST_TYPE_TECHNIQUE_LIST, id);
}

static gpointer
find_first_mistake (Desk *desk)
{
  return gtk_list_box_get_row_at_index (find_techniques (desk, "mistakes"), 0);
}

static void
test_techniques_in_sight (Desk *desk)
{
  act (desk, "lesson::01-try-fail-undo");
  g_assert_false (gtk_widget_get_mapped (find_techniques (desk, "mistakes_expander")));
  while (tutor_is_discreet (get_tutor (desk)))
    act (desk, "advance");
  wait_until (is_scrolled_into_view (find_techniques (desk, "mistakes_expander")));
  show_tab (desk, "alphametic");
  gtk_expander_set_expanded (find_techniques (desk, "extras_expander"), TRUE);
  wait_until (is_scrolled_into_view (find_techniques (desk, "extras"))
              && !gtk_widget_get_mapped (find_techniques (desk, "mistakes")));
  act (desk, "technique::no-carry");
  wait_until (is_scrolled_into_view (find_first_mistake (desk)));
}

static void
test_small_window (Desk *desk)
{
  int least = 0;

  gtk_window_set_default_size (GTK_WINDOW (desk->window), 1024, 600);
  wait_until (gtk_widget_get_height (GTK_WIDGET (desk->window)) <= 600);
  act (desk, "code");
  for (guint64 step = 0; step < 5; step++)
    {
      seek (desk, step);
      g_assert_true (shows_marked_line (desk));
    }
  g_free (
    launch_file (desk, "long.in", "abcdefghijklmnop b\nabcdefgh hgfedcba\nijklmnop ponmlkji\n"));
  act (desk, "mode::hand");
  gtk_widget_measure (GTK_WIDGET (st_window_get_page (desk->window)), GTK_ORIENTATION_HORIZONTAL,
                      -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, 1024);
}

static void
test_pointing_outlasts_a_layout (Desk *desk)
{
  GtkWidget *canvas =
    gtk_widget_get_first_child (GTK_WIDGET (st_page_get_tree (st_window_get_page (desk->window))));

  settle (desk);
  for (int y = 0; y < 100 && !get_tutor (desk)->has_preview; y += 5)
    move_pointer (canvas, gtk_widget_get_width (canvas) / 2.0, y);
  g_assert_true (get_tutor (desk)->has_preview);
  gtk_widget_queue_allocate (canvas);
  wait_for_frame (canvas);
  g_assert_true (get_tutor (desk)->has_preview);
}

static gboolean
has_visible_focus (Desk *desk)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (desk->window));

  return focus != NULL && gtk_widget_get_mapped (focus);
}

/* Keys reach the window only through the widget that has the focus. */
static void
test_focus_stays_on_screen (Desk *desk)
{
  static const char *const actions[] = { "mode::compare", "present", "mode::hand", "escape",
                                         "mode::watch" };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      act (desk, actions[i]);
      wait_until (has_visible_focus (desk));
    }
  gtk_widget_grab_focus (find_part (desk->window, ST_TYPE_PAGE, "editor"));
  wait_until (has_visible_focus (desk));
}

/* A screen reader needs a name for each. */
static int
count_named_buttons (GtkWidget *widget)
{
  int count = 0;

  if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_SWITCH (widget))
    {
      g_assert_true (
        gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL)
        || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                             GTK_ACCESSIBLE_RELATION_LABELLED_BY));
      return 1;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += gtk_widget_get_visible (child) ? count_named_buttons (child) : 0;
  return count;
}

static void
test_names (Desk *desk)
{
  static const char *const modes[] = { "mode::watch", "mode::hand", "mode::compare" };

  show_tab (desk, "chain");
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      act (desk, modes[i]);
      g_assert_cmpint (count_named_buttons (GTK_WIDGET (st_window_get_page (desk->window))), >, 10);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/window/techniques-in-sight", test_techniques_in_sight);
  harness_add ("/window/small", test_small_window);
  harness_add ("/window/pointing", test_pointing_outlasts_a_layout);
  harness_add ("/window/focus", test_focus_stays_on_screen);
  harness_add ("/window/names", test_names);
  return harness_run ();
}
