/* A picture that leads, in the real window: its clicks, its menus and its zoom. */
#include "app/harness.h"
#include "app/tabs/puzzle/code-pane.h"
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
}

static void
fill_a_cell (Desk *desk, guint offers)
{
  Tutor *tutor = get_tutor (desk);
  g_autoptr (GArray) moves = hand_list_moves (tutor->sides.hand);

  g_assert_cmpuint (moves->len, ==, offers);
  g_assert_true (hand_play (tutor->sides.hand, g_array_index (moves, Move, offers - 1)));
  tutor_update (tutor, CHANGE_HAND);
  settle (desk);
}

static void
test_regions_by_hand (Desk *desk)
{
  g_free (launch_file (desk, "lakes.in", "2 4\nWW.W\nW...\n"));
  act (desk, "mode::hand");
  g_assert_true (shows_text (desk->window, "How many regions"));
  g_assert_false (shows_text (desk->window, "Can This Still Be Solved?"));
  fill_a_cell (desk, 1);
  fill_a_cell (desk, 2);
  g_assert_true (shows_text (desk->window, "Region 1: you marked (2, 1)"));
  /* Two marked cells touch the last one. */
  fill_a_cell (desk, 1);
  g_assert_true (shows_text (desk->window, "The scan goes on to (1, 4)"));
  fill_a_cell (desk, 1);
  g_assert_true (shows_text (desk->window, "you counted 2 regions"));
  act (desk, "hand-undo");
  g_assert_true (shows_text (desk->window, "Region 1 is filled"));
}

static void
test_one_case_is_kept (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", "1 3\n@.*\n1 2\n@*\n0 0\n"));
  point_at_cell (desk, 1);
  press_key (get_canvas (desk), GDK_KEY_Return);
  settle (desk);
  assert_searches (desk, "1 3\nS#T\n");
  g_assert_true (shows_text (desk->window, "Only this case is kept"));
}

static gboolean
shows_part (Desk *desk, GType owner, const char *id)
{
  return gtk_widget_get_mapped (find_part (st_window_get_page (desk->window), owner, id));
}

/* A projector has room for the thread's tree, but not for the wave's. */
static void
test_present (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));
  act (desk, "present");
  g_assert_false (shows_part (desk, ST_TYPE_PAGE, "tree"));
  act (desk, "strategy::depth");
  g_assert_true (shows_part (desk, ST_TYPE_PAGE, "tree"));
  act (desk, "strategy::breadth");
  act (desk, "swap");
  g_assert_true (shows_part (desk, ST_TYPE_PAGE, "tree"));
}

static void
test_code (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));
  act (desk, "code");
  g_assert_true (shows_text (desk->window, "while the queue is not empty:"));
  /* The queue is under the maze, for as long as that has the stage. */
  g_assert_false (shows_part (desk, ST_TYPE_CODE_PANE, "list"));
  act (desk, "swap");
  g_assert_true (shows_part (desk, ST_TYPE_CODE_PANE, "list"));
  act (desk, "strategy::depth");
  g_assert_true (shows_text (desk->window, "rub its mark out"));
  g_assert_false (shows_text (desk->window, "while the queue is not empty:"));
}

/* How a file is searched is no change to it. */
static void
test_stays_saved (Desk *desk)
{
  g_free (launch_file (desk, "maze.in", MAZE));
  act (desk, "strategy::depth");
  tutor_record_place (get_tutor (desk));
  g_assert_false (draft_is_unsaved (get_tutor (desk)->draft));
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
  harness_add ("/maze/regions-by-hand", test_regions_by_hand);
  harness_add ("/maze/one-case-is-kept", test_one_case_is_kept);
  harness_add ("/maze/present", test_present);
  harness_add ("/maze/code", test_code);
  harness_add ("/maze/stays-saved", test_stays_saved);
  harness_add ("/maze/zoom", test_zoom);
  return harness_run ();
}
