/* The map and the C++ program, in the real window. */
#include "app/harness.h"
#include "app/tabs/puzzle/code-pane.h"
#include "app/tabs/puzzle/map-pane.h"
#include "app/widgets/canvas.h"
#include "app/widgets/source-view.h"

/* Of its 1,791 nodes, those under C=1 fill the middle of the map. */
#define WIDE_SUM "9\nHFBFCEDAC\nIIHFHFIBE\nHHHDAIGIG\n"
#define STEP_OF_C1 75
#define SIZE_OF_C1 1449

static Map
get_map (Desk *desk)
{
  return mapper_get_map (get_tutor (desk)->walk->mapper);
}

static StCanvas *
get_canvas (Desk *desk)
{
  return find_widget (find_widget (st_window_get_page (desk->window), ST_TYPE_MAP_PANE),
                      ST_TYPE_CANVAS);
}

static void
emit_to_gestures (gpointer widget, const char *signal, int n_presses, Point at)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller))
        g_signal_emit_by_name (controller, signal, n_presses, at.x, at.y);
    }
}

static void
click (Desk *desk, int n_presses, Point at)
{
  emit_to_gestures (get_canvas (desk), "pressed", n_presses, at);
  emit_to_gestures (get_canvas (desk), "released", n_presses, at);
  settle (desk);
}

/* Goes down the map at @x, to the first region of @kind with an id of at least @least_id. */
static Point
find_region (Desk *desk, double x, RegionKind kind, guint64 least_id)
{
  for (int y = 2; y < gtk_widget_get_height (GTK_WIDGET (get_canvas (desk))); y += 4)
    {
      move_pointer (get_canvas (desk), x, y);

      const Region *region = st_canvas_get_pointed (get_canvas (desk));

      if (region != NULL && region->kind == kind && region->id >= least_id)
        return (Point){ x, y };
    }
  g_assert_not_reached ();
}

static void
test_click_and_zoom (Desk *desk)
{
  g_free (launch_file (desk, "sum.in", WIDE_SUM));
  g_assert_null (get_tutor (desk)->walk->mapper);
  act (desk, "map");
  g_assert_cmpuint (get_map (desk).outline->total, ==, 1791);

  Point block = find_region (desk, 150, REGION_NODE, 1);

  click (desk, 1, block);
  g_assert_cmpuint (get_step (desk), ==, STEP_OF_C1);
  click (desk, 2, block);
  g_assert_cmpuint (get_map (desk).outline->total, ==, SIZE_OF_C1);
  g_assert_cmpuint (get_step (desk), ==, STEP_OF_C1);
  click (desk, 1, find_region (desk, 30, REGION_PICK, 0));
  g_assert_cmpuint (get_map (desk).outline->total, ==, 1791);
  act (desk, "zoom-in");
  g_assert_cmpuint (get_map (desk).outline->total, ==, SIZE_OF_C1);
  act (desk, "zoom-out");
  g_assert_false (get_map (desk).outline->root.is_part);
}

static void
test_every_puzzle (Desk *desk)
{
  for (guint i = 0; i < puzzle_count (); i++)
    {
      show_tab (desk, puzzle_at (i)->id);
      act (desk, "map");
      act (desk, "finish");
      g_assert_cmpuint (get_map (desk).outline->total, ==,
                        counters_nodes (&get_tutor (desk)->moment.counters));
      click (desk, 1, find_region (desk, 12, REGION_NODE, 0));
      g_assert_cmpuint (get_step (desk), ==, 0);
      act (desk, "map");
      g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (get_canvas (desk))));
    }
}

static GBytes *
photograph (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  wait_for_frame (widget);
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  return gsk_render_node_serialize (node);
}

static void
test_legend (Desk *desk)
{
  g_free (launch_file (desk, "board.in", "281463075\n"));
  act (desk, "strategy::breadth");

  GtkWidget *legend = find_part (st_window_get_page (desk->window), ST_TYPE_PAGE, "legend");
  g_autoptr (GBytes) of_queue = photograph (legend);

  act (desk, "strategy::ida-star");

  g_autoptr (GBytes) of_stack = photograph (legend);

  g_assert_false (g_bytes_equal (of_queue, of_stack));
}

static void
test_lesson (Desk *desk)
{
  launch (desk, ARGUMENTS (SOURCE_DIR "/data/lessons/23-reading-the-map.puzzle"));
  g_assert_false (is_on (desk, "map"));
  act (desk, "advance");
  g_assert_true (is_on (desk, "map"));
  act (desk, "retreat");
  g_assert_false (is_on (desk, "map"));
}

static char *
get_line (StSourceView *view, int line)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line - 1);
  gtk_text_buffer_get_iter_at_line (buffer, &end, line);
  return gtk_text_iter_get_text (&start, &end);
}

static gboolean
has_code (StSourceView *view, const char *code)
{
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &text, NULL);
  return strstr (text, code) != NULL;
}

static void
test_program (Desk *desk)
{
  StPage *page = st_window_get_page (desk->window);
  StSourceView *view = find_widget (page, ST_TYPE_SOURCE_VIEW);
  GtkWidget *languages = find_part (page, ST_TYPE_CODE_PANE, "languages");

  act (desk, "code");
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_widget_get_last_child (languages)), TRUE);
  act (desk, "next-cut");

  int line = st_source_view_get_marked_line (view);
  g_autofree char *text = get_line (view, line);

  assert_contains (text, "if (d < 0 && a[x-1][y]) continue;");
  g_assert_true (has_code (view, "a[x-1][y]"));
  act (desk, "technique::mirror-move");
  g_assert_false (has_code (view, "a[x-1][y]"));
  act (desk, "technique::seen-state");
  g_assert_true (shows_text (page, "Only in the pseudo-code: Board seen before"));
  act (desk, "present");
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (view)));
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (st_page_get_tree (page))));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/map/click-and-zoom", test_click_and_zoom);
  harness_add ("/map/every-puzzle", test_every_puzzle);
  harness_add ("/map/lesson", test_lesson);
  harness_add ("/tree/legend-of-strategy", test_legend);
  harness_add ("/code/program", test_program);
  return harness_run ();
}
