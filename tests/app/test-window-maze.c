/* A picture that leads, in the real window: its clicks, its menus and its zoom. */
#include "app/harness.h"
#include "app/tabs/puzzle/input-menus.h"
#include "app/widgets/canvas.h"

#define MAZE "3 4\nS...\n....\n...T\n"

static StCanvas *
get_canvas (Desk *desk)
{
  return find_widget (find_part (st_window_get_page (desk->window), ST_TYPE_PAGE, "second_picture"),
                      ST_TYPE_CANVAS);
}

/* The cell's region, as the last frame had it. */
static const Region *
find_cell (Desk *desk, guint64 id)
{
  GtkWidget *canvas = GTK_WIDGET (get_canvas (desk));

  for (int y = 0; y < gtk_widget_get_height (canvas); y += 8)
    for (int x = 0; x < gtk_widget_get_width (canvas); x += 8)
      {
        const Region *region = st_canvas_find_region (ST_CANVAS (canvas), x, y);

        if (region != NULL && region->kind == REGION_CELL && region->id == id)
          return region;
      }
  return NULL;
}

static void
point_at_cell (Desk *desk, guint64 id)
{
  Point at = rect_center (find_cell (desk, id)->rect);

  move_pointer (get_canvas (desk), at.x, at.y);
  settle (desk);
}

static void
test_edit (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));
  point_at_cell (desk, 1);
  press_key (get_canvas (desk), GDK_KEY_Return);
  settle (desk);
  assert_searches (desk, "3 4\nS#..\n....\n...T\n");
  g_assert_true (shows_text (desk->window, "the way has 5 moves"));

  /* In the middle of a search, an edit keeps the step. */
  seek (desk, 9);
  point_at_cell (desk, 2);
  press_key (get_canvas (desk), GDK_KEY_Return);
  settle (desk);
  assert_searches (desk, "3 4\nS##.\n....\n...T\n");
  g_assert_cmpuint (get_step (desk), ==, 9);
}

static void
test_point (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));
  seek (desk, 6);
  /* The root is node 0, and the refused move up is node 1. */
  point_at_cell (desk, 1);
  g_assert_cmpuint (get_tutor (desk)->lit_node, ==, 2);
  point_at_cell (desk, 3);
  g_assert_cmpuint (get_tutor (desk)->lit_node, ==, NO_NODE);
}

/* The picture reads the marks from the search of its moment. */
static void
test_same_step (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));
  for (int i = 0; i < 3; i++)
    {
      tutor_go_to_step (get_tutor (desk), 6);
      settle (desk);
      g_assert_true (get_tutor (desk)->moment.search == walk_get_search (get_tutor (desk)->walk));
    }
}

static void
test_menus (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));

  GtkWidget *menus = find_widget (st_window_get_page (desk->window), ST_TYPE_INPUT_MENUS);
  GtkDropDown *ask = GTK_DROP_DOWN (gtk_widget_get_first_child (menus));

  gtk_drop_down_set_selected (ask, 1);
  act (desk, "finish");
  g_assert_true (shows_text (desk->window, "found 38 paths"));
  g_assert_cmpstr (get_tutor (desk)->setup->strategy->name, ==, "depth");
  act (desk, "undo");
  g_assert_cmpuint (gtk_drop_down_get_selected (ask), ==, 0);

  /* Regions cannot be played by hand. */
  act (desk, "mode::hand");
  gtk_drop_down_set_selected (ask, 2);
  settle (desk);
  g_assert_cmpint (get_tutor (desk)->mode, ==, MODE_EXPLORE);
}

static void
test_code (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));
  act (desk, "code");
  g_assert_true (shows_text (desk->window, "while the queue is not empty:"));
  act (desk, "strategy::depth");
  g_assert_true (shows_text (desk->window, "rub its mark out"));
  g_assert_false (shows_text (desk->window, "while the queue is not empty:"));
}

static void
test_zoom (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", "300 300 0\n1 1 1 1\n"));
  g_assert_null (find_cell (desk, 0));
  for (int i = 0; i < 7; i++)
    act (desk, "zoom-in");
  g_assert_nonnull (find_cell (desk, 0));
  act (desk, "zoom-reset");
  g_assert_null (find_cell (desk, 0));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/maze/edit", test_edit);
  harness_add ("/maze/point", test_point);
  harness_add ("/maze/same-step", test_same_step);
  harness_add ("/maze/menus", test_menus);
  harness_add ("/maze/code", test_code);
  harness_add ("/maze/zoom", test_zoom);
  return harness_run ();
}
