/* A watched program on its own grid, and as a saved file. */
#include "document/bookmarks.h"
#include "support/viewer.h"
#include "tools/export.h"
#include "tools/watch-file.h"
#include "watch/record/unrestored.h"
#include "watch/view/grid-step.h"

#define MAZE "3 4\n..#.\n.#..\n...T\n"

static char
draw_tint (Tint tint)
{
  if (tint >= TINT_BAND)
    return 'e';
  if (tint == TINT_QUEUED)
    return '*';
  if (tint == TINT_MARKED)
    return 'm';
  return tint == TINT_WALL ? '#' : '.';
}

/* Each cell is its tint, and then its number or its letter: * for the path or the queue, e for
 * expanded and m for marked. */
static void
assert_draws (Viewer *viewer, guint64 number, const char *expected)
{
  Moment moment = go (viewer, number);
  g_auto (GridStep) step = grid_step_new (&moment);
  LatticeShape shape = board_get_shape (step.board);
  g_autoptr (GString) text = g_string_new (NULL);

  for (Spot spot = { 0, 0 }; spot.row < shape.rows; spot.row++)
    {
      for (spot.column = 0; spot.column < shape.columns; spot.column++)
        g_string_append_printf (text, "%c%s%s", draw_tint (grid_step_get_tint (&step, spot)),
                                grid_step_get_number (&step, spot).text,
                                grid_step_get_symbol (&step, spot).text);
      g_string_append_c (text, '/');
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_recursion (void)
{
  g_auto (Viewer) viewer =
    viewer_new (watch_data ("walk.c", (WatchOrder){ .input = MAZE, .sought_line = 12 }));
  Board *board = viewer.watch->board;
  guint reached;

  g_assert_cmpstr (viewer.watch->run->output, ==, "2\n");
  g_assert_cmpstr (board->map->start->name, ==, "maze");
  assert_draws (&viewer, 3, "*0.#./*1#../*2...T/");
  assert_says (&viewer, 3, "walk(r = 3, c = 0, steps = 3), at depth 3, for k = 0.");
  assert_draws (&viewer, ALL_STEPS, "..#./.#../....T/");
  g_assert_cmpuint (watch_find_unrestored (viewer.watch, 0, &reached, NULL), ==, NO_STEP);
  assert_says (&viewer, viewer.watch->sought_step,
               "Return: walk(r = 0, c = 3, steps = 7) ends on line 13");

  board->is_transposed = TRUE;
  board_set_map (board, NULL);
  assert_draws (&viewer, 3, "*0*1*2/.../.../.../");
}

static void
test_queue (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_data ("maze.cpp", (WatchOrder){ .input = MAZE }));

  assert_draws (&viewer, 3, "e1*2#./*2#../....T/");
  for (guint step = 0; step <= viewer.watch->shape.steps; step++)
    {
      go (&viewer, step);

      g_autoptr (GBytes) picture = export_step (viewer.walk, EXPORT_GRID, FORMAT_SVG, NULL);

      g_assert_nonnull (picture);
    }
}

/* Past 65,536 cells, only the map is logged. The rest comes from the record. */
static void
test_large (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.c",
    "char g[999][999];\nvoid go (int r, int c) { g[r][c] = 1; if (r < 300 && !g[r + 1][c + 1]) go (r + 1, c + 1); }\n"
    "int main () { g[5][2] = 7; go (1, 1); }",
    (WatchOrder){ .input = "" }));
  Moment moment = go (&viewer, 310);
  g_auto (GridStep) step = grid_step_new (&moment);

  g_assert_false (board_is_live (step.board));
  g_assert_cmpint (step.board->box.first_row, ==, 1);
  g_assert_cmpint (step.board->box.last_column, ==, 300);
  g_assert_cmpint (grid_step_get_tint (&step, (Spot){ 4, 1 }), ==, TINT_WALL);
  g_assert_cmpint (grid_step_get_tint (&step, (Spot){ 9, 9 }), ==, TINT_QUEUED);
  g_assert_cmpint (grid_step_get_tint (&step, (Spot){ 299, 299 }), ==, TINT_MARKED);
  for (Spot spot = { 0, 0 }; spot.row < 300; spot.row++)
    for (spot.column = 0; spot.column < 300; spot.column++)
      g_assert_cmpint (grid_step_get_summarized_tint (&step, spot), ==,
                       grid_step_get_tint (&step, spot));
}

static void
test_garbage (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.cpp",
    "struct S { char g[99][99]; void go (int r, int c) { g[r][c] = 1; if (r < 3) go (r + 1, c + 1); } };\n"
    "int main () { S s; s.g[90][90] = 7; s.g[98][98] = 0; s.go (0, 0); }",
    (WatchOrder){ .input = "" }));

  g_assert_cmpint (viewer.watch->board->box.last_row, <=, 4);
}

static void
test_file (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = scratch_path (&scratch, "lesson.puzzle");
  const char *source = "  int main () { puts (\"a\\n\"); } // 迷宫\n\t[Search Tutor]\n";
  g_autoptr (Program) program = program_from_text ("/home/me/maze.cpp", source);
  g_autoptr (Draft) draft = watch_file_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (watch_file_update (draft, program, " #;\n", "go", NULL));
  g_assert_false (watch_file_is_worth_keeping (draft));
  g_assert_false (watch_file_update (draft, program, "\xff", "go", &error));
  bookmarks_insert (draft->document, 0, &(SavedPlace){ .has_step = TRUE, .step = 7 });
  g_assert_true (draft_save (draft, path, NULL, NULL));
  g_assert_true (watch_file_is_at (path));

  g_autoptr (Draft) opened = watch_file_open (path, NULL);
  g_autoptr (Program) copy = watch_file_get_program (opened);
  g_auto (SavedPlace) place = bookmarks_get_place (opened->document, 0);
  g_autofree char *text = file_read (path);

  g_assert_true (g_bytes_equal (copy->source, program->source));
  g_assert_cmpstr (copy->path, ==, "maze.cpp");
  g_assert_cmpstr (opened->typed, ==, " #;\n");
  g_assert_cmpuint (place.step, ==, 7);
  g_assert_null (strstr (text, "/home"));
  g_assert_true (watch_file_update (opened, copy, " #;\n", "go", NULL));
  g_assert_false (draft_is_edited (opened));

  g_autofree char *damaged = text_replace (text, "maze.cpp", "maze.sh");

  g_clear_error (&error);
  g_free (scratch_write (&scratch, "lesson.puzzle", damaged));
  g_assert_null (watch_file_open (path, &error));
  assert_contains (error->message, "holds no program");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watch-grid/recursion", test_recursion);
  g_test_add_func ("/watch-grid/queue", test_queue);
  g_test_add_func ("/watch-grid/large", test_large);
  g_test_add_func ("/watch-grid/garbage", test_garbage);
  g_test_add_func ("/watch-grid/file", test_file);
  return g_test_run ();
}
