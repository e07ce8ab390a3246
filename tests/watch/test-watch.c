/* A watched program as a search: its steps, its details and its scenes. */
#include "draw/log.h"
#include "support/viewer.h"
#include "tools/textbook-depths.h"
#include "watch/record/unrestored.h"

static void
test_missing_undo (void)
{
  g_auto (Viewer) viewer =
    viewer_new (watch_data ("forgetful.c", (WatchOrder){ .input = "2 1\n" }));

  assert_says (&viewer, 2, "Call: place(k = 2), at depth 2, for i = 1.");
  assert_says (&viewer, 3, "place(k = 2) ends on line 5.");
  assert_says (&viewer, 4,
               "line 13. used[1] was 0, is now 1. The function undoes its other changes");
  assert_says (&viewer, ALL_STEPS, "It printed “1”.");
}

/* The jump stops at just those returns whose sentence names a cell. */
static void
test_unrestored (void)
{
  static const char *const cases[][2] = { { "forgetful.c", "4 1" },
                                          { "memo.cpp", "6" },
                                          { "crowded.cpp", "" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Viewer) viewer =
        viewer_new (watch_data (cases[i][0], (WatchOrder){ .input = cases[i][1] }));
      guint next = NO_STEP;
      guint reached;

      for (guint step = viewer.watch->shape.steps - 1; step > 0; step--)
        {
          Moment moment = go (&viewer, step);
          g_autofree char *sentence = moment_explain (&moment);

          next = strstr (sentence, "undo") != NULL ? watched_get_step (&moment) : next;
          g_assert_cmpuint (
            watch_find_unrestored (viewer.watch, watched_get_step (&moment), &reached, NULL), ==,
            next);
        }
    }
}

/* A string and a count are no arrays, and the vector grows and shrinks. */
static void
test_far_unrestored (void)
{
  g_autoptr (Watch) watch = watch_text (
    "a.cpp",
    "#include <string>\n#include <vector>\nstd::vector<int> path; std::string text; int calls;\n"
    "void go (int n) { text = std::to_string (++calls); path.push_back (n);\n"
    "if (n) go (n - 1), go (n - 1); if (calls != 2046 || n) path.pop_back (); }\nint main () { go (10); }",
    (WatchOrder){ .input = "" });
  guint reached;

  g_assert_cmpuint (watch_find_unrestored (watch, 0, &reached, NULL), ==, 4081);
  g_assert_cmpuint (watch_find_unrestored (watch, 4081, &reached, NULL), ==, 4081);
  g_assert_cmpuint (watch_find_unrestored (watch, 4094, &reached, NULL), ==, NO_STEP);
}

static guint
count_open (const Shape *shape, guint step)
{
  return 2 * shape_count_calls (shape, 0, step + 1) - step - 1;
}

static void
test_far_steps (void)
{
  g_auto (Viewer) viewer =
    viewer_new (watch_data ("forgetful.c", (WatchOrder){ .input = "8 0\n" }));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_cmpuint (viewer.watch->calls, ==, 109601);
  for (int round = 0; round < 6; round++)
    {
      guint step = g_rand_int_range (random, FIRST_WINDOW, (int) viewer.watch->shape.steps);
      Moment moment = go (&viewer, step);
      g_autoptr (GPtrArray) values = step_cache_get_variables (viewer.watch->cache, step);
      g_autofree char *label = setup_label_node (moment.setup, &moment.path);
      g_autofree char *sentence = moment_explain (&moment);
      int used = 0;

      for (guint i = 0; i < 8; i++)
        used += *value_get_cell (values_find (values, "used"), 0, i).text == '1';
      g_assert_cmpint (used, ==, moment.path.length);
      g_assert_cmpint (*label - '0', ==, used);
      g_assert_cmpuint (count_open (&viewer.watch->shape, step), ==,
                        used + (moment.kind == EVENT_VISIT));
      g_assert_null (strstr (sentence, "undo"));
      /* The steps around it came with it. */
      go (&viewer, step - 100);
      g_assert_nonnull (step_cache_get_caption (viewer.watch->cache, step - 200));
    }
  g_assert_false (step_cache_has_diverged (viewer.watch->cache));
}

static void
assert_root_unfolds (Viewer *viewer, int children, guint64 size)
{
  TreeModel *model = viewer->walk->model;

  go (viewer, ALL_STEPS);
  tree_model_unfold (model, &(TreeNode){ 0 });
  g_array_unref (tree_model_list (model, viewer->walk->cursor, 1));
  tree_model_work (model, G_MAXINT64);

  g_autoptr (GArray) nodes = tree_model_list (model, viewer->walk->cursor, 1);

  for (guint i = 0; i < nodes->len; i++)
    {
      const TreeNode *node = &g_array_index (nodes, TreeNode, i);

      if (node->parent != 0)
        continue;
      g_assert_cmpuint (node->end - node->node, ==, size);
      children--;
    }
  g_assert_cmpint (children, ==, 0);
}

static void
test_moves (void)
{
  g_auto (Viewer) viewer =
    viewer_new (watch_data ("forgetful.c", (WatchOrder){ .input = "5 0\n" }));
  g_autoptr (GArray) lines = watch_list_lines (viewer.watch);

  /* Each of the five subtrees has 65 calls. */
  assert_root_unfolds (&viewer, 5, 65);
  go (&viewer, 1);
  cursor_step_over (viewer.walk->cursor);
  cursor_settle (viewer.walk->cursor);
  g_assert_cmpuint (walk_get_step (viewer.walk), ==, 131);
  g_assert_cmpuint (g_array_index (lines, Site, 0).taken, ==, 120);
  g_assert_cmpuint (
    watch_find_firing (viewer.watch, &g_array_index (lines, Site, 0), NO_STEP, NULL), ==, 6);
  g_assert_cmpuint (watch_find_firing (viewer.watch, &g_array_index (lines, Site, 0), 6, NULL), ==,
                    10);
  g_assert_cmpuint (watch_find_firing (viewer.watch, &g_array_index (lines, Site, 0), 648, NULL),
                    ==, NO_STEP);
  g_assert_cmpuint (watch_find_firing (viewer.watch, &g_array_index (lines, Site, 2), 0, NULL), ==,
                    NO_STEP);
}

static void
test_lambda (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_data ("memo.cpp", (WatchOrder){ .input = "5\n" }));

  assert_says (&viewer, 8, "fib(k = 2) gives 1 on line 11.");
  assert_shows (&viewer, 7, "5|4|3|2|1 → 1|0 → 0|");
  assert_shows (&viewer, ALL_STEPS, "5 → 5|4 → 3|3 → 2|2 → 1|1 → 1|0 → 0|1 → 1|2 → 1|3 → 2|");
}

static void
test_array_parameter (void)
{
  g_autofree char *input = data_read ("watch/sudoku.txt");
  g_auto (Viewer) viewer = viewer_new (watch_data ("sudoku.cpp", (WatchOrder){ .input = input }));

  g_assert_cmpstr (viewer.watch->run->output, ==, "534678912");
  assert_says (&viewer, viewer.watch->steps - 1, "solve(cell = 0) gives true on line 6.");

  g_autoptr (GPtrArray) values =
    step_cache_get_variables (viewer.watch->cache, (guint) viewer.watch->steps - 1);

  g_assert_cmpint (value_get_number (values_find (values, "grid"), 0, 2), ==, 4);
}

static void
test_queue (void)
{
  g_autofree char *input = data_read ("watch/maze.txt");
  g_auto (Viewer) viewer = viewer_new (watch_data ("maze.cpp", (WatchOrder){ .input = input }));

  g_assert_true (viewer.watch->recorder->of_queue);
  g_assert_cmpuint (viewer.watch->calls, ==, 22);
  assert_says (&viewer, 1, "Pop: (x = 0, y = 0)");
  assert_says (&viewer, 6, "Push: (x = 2, y = 0) joins the queue, reached from (1, 0) with d = 1.");
  assert_shows (&viewer, 6, "(0, 0)|(0, 1)|(1, 0)|(2, 0)|");
}

static void
check_labels (const GArray *labels, double width, double height)
{
  for (guint i = 0; i < labels->len; i++)
    {
      const LoggedLabel *label = &g_array_index (labels, LoggedLabel, i);

      g_test_message ("“%s” at %g, %g", label->text, label->rect.x, label->rect.y);
      g_assert_true (rect_encloses ((Rect){ -2, -2, width + 4, height + 4 }, label->rect));
      g_assert_false (label->shortened);
      g_assert_cmpfloat (label->size, >=, 9);
      for (guint j = 0; j < i; j++)
        g_assert_false (
          rect_overlaps (rect_inset (label->rect, 1),
                         rect_inset (g_array_index (labels, LoggedLabel, j).rect, 1)));
    }
}

static void
check_variables (const Moment *moment, double width)
{
  double height = watched_paint_variables (moment, NULL, (VariablesPane){ width });
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_A8, (int) width, (int) height + 1);
  Canvas canvas;

  canvas_init (&canvas, cairo_create (surface), (Palette){ 0 });
  canvas.log = canvas_log_new ();
  watched_paint_variables (moment, &canvas, (VariablesPane){ width });
  g_assert_cmpuint (canvas.log->labels->len, >, 100);
  check_labels (canvas.log->labels, width, height);
  canvas_log_free (canvas.log);
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
  canvas_clear (&canvas);
}

/* No label lies on another, or is cut off or tiny, even in a narrow pane. */
static void
test_variables_picture (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_data ("crowded.cpp", (WatchOrder){ .input = "" }));

  for (guint step = 0; step <= viewer.watch->shape.steps; step++)
    {
      Moment moment = go (&viewer, step);

      check_variables (&moment, 280);
      check_variables (&moment, 560);
    }
}

static void
test_marked_cell (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.c",
    "char g[30][4];\nvoid go (int n) { if (n) go (n - 1); else if (!g[29][1]) g[29][1] = '.'; }\nint main () { go (1); }",
    (WatchOrder){ .input = "" }));
  Moment moment = go (&viewer, 1);
  Rect mark;

  watched_measure_variables (&moment, (VariablesPane){ 400 }, &mark);
  g_assert_cmpfloat (mark.height, ==, 0);
  moment = go (&viewer, 2);

  double height = watched_measure_variables (&moment, (VariablesPane){ 400 }, &mark);

  g_assert_cmpfloat (mark.y, >, height - 100);
  g_assert_cmpfloat (mark.y + mark.height, <=, height);
  assert_says (&viewer, 2, "g[29][1] was \\0, is now '.'");
}

static void
test_long_queue (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "line.cpp",
    "#include <queue>\nint main () { std::queue<int> q; q.push (1); q.push (-1);\n"
    "for (; q.front () < 5000; q.pop ()) q.push (q.front () + (q.front () > 0 ? 1 : -1)); }",
    (WatchOrder){ .input = "" }));

  g_assert_cmpuint (viewer.watch->calls_by_depth->len, ==, 5000);
  assert_says (&viewer, 19997, "Push: -5000 joins the queue, reached from -4999.");

  g_autofree char *labels = list_labels (&viewer);

  assert_contains (labels, "4999|-4999|5000|-5000|");
}

static void
test_local_struct (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.cpp",
    "#include <queue>\nint main () { struct At { int x; char c; }; std::queue<At> q; q.push ({ 1, 'a' });\n"
    "for (; !q.empty (); q.pop ()) if (q.front ().x > 1) q.push ({}); }",
    (WatchOrder){ .input = "" }));

  assert_shows (&viewer, 0, "(1, a)|");
  assert_says (&viewer, 0, "Push: (x = 1, c = a) joins");
}

/* A list with no items is no string, and a vector may be named time. */
static void
test_choice_and_locals (void)
{
  g_auto (Viewer) viewer = viewer_new (
    watch_text ("a.cpp",
                "#include <vector>\nvoid go (int k, std::vector<int> list) { int unset; if (k)\n"
                "for (int who : { 4, 5 }) { int twice = 2 * who; go (k - 1, list); } }\n"
                "int main () { std::vector<int> time (1); go (1, {}); }",
                (WatchOrder){ .input = "" }));
  g_autoptr (GPtrArray) locals = step_cache_get_values (viewer.watch->cache, 3, STW_LOCAL);

  assert_shows (&viewer, 3, "1, []|0, []|0, []|");
  g_assert_cmpstr (step_cache_get_caption (viewer.watch->cache, 1)->choice, ==, "who = 4");
  g_assert_cmpstr (step_cache_get_caption (viewer.watch->cache, 3)->choice, ==, "who = 5");
  g_assert_cmpuint (locals->len, ==, 1);
  g_assert_cmpint (value_get_number (values_find (locals, "twice"), 0, 0), ==, 10);
  g_assert_cmpint (viewer.watch->clock_line, ==, 0);
}

/* One marks itself and is undone by its caller. The other stops at its first solution. */
static void
test_right_programs (void)
{
  static const char *const sources[] = {
    "int u[3];\nvoid go (int at) { u[at] = 1; for (int i = 0; i < 3; i++) if (!u[i]) { go (i); u[i] = 0; } }\n"
    "int main () { go (0); }",
    "int u[3];\nint go (int k) { if (k == 3) return 1;\nfor (int i = 0; i < 3; i++) if (!u[i]) { u[i] = 1;\n"
    "if (go (k + 1)) return 1;\nu[i] = 0; }\nreturn 0; }\nint main () { go (0); }",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (Watch) watch = watch_text ("a.c", sources[i], (WatchOrder){ .input = "" });
      guint reached;

      g_assert_true (watch_has_suspects (watch));
      g_assert_cmpuint (watch_find_unrestored (watch, 0, &reached, NULL), ==, NO_STEP);
    }
}

static void
test_deep (void)
{
  g_auto (Viewer) viewer =
    viewer_new (watch_data ("deep.c", (WatchOrder){ .input = "100000 0\n" }));

  assert_shows (&viewer, 100000, "100000|99999|… 99,995 levels …|3|2|1|0|");
  cursor_step_out (viewer.walk->cursor);
  cursor_settle (viewer.walk->cursor);
  g_assert_cmpuint (walk_get_step (viewer.walk), ==, 100003);
  assert_says (&viewer, 200001, "sum(n = 100000) gives 5000050000 on line 8.");
}

/* The source makes the first look the better, but it is never called. */
static void
test_second_choice (void)
{
  g_autoptr (Watch) watch = watch_text (
    "a.c",
    "int a; void old (int n) { for (;;) { old (n); a = 0; } }\nvoid go (int n) { if (n) go (n - 1); }\nint main () { go (2); }",
    (WatchOrder){ .input = "" });

  g_assert_cmpstr (watch_get_subject (watch), ==, "go");
  g_assert_cmpuint (watch->calls, ==, 3);
}

static void
test_textbook (void)
{
  g_autofree char *input = data_read ("small/chain/sample.in");
  g_autoptr (Watch) chain = watch_data ("forgetful.c", (WatchOrder){ .input = input });
  g_autoptr (Watch) other = watch_data ("forgetful.c", (WatchOrder){ .input = "6\n" });
  g_autoptr (TextbookDepths) depths = textbook_depths_new (chain, NULL);

  g_assert_cmpstr (depths->puzzle->id, ==, "chain");
  g_assert_cmpuint (g_array_index (depths->nodes, guint64, 7), ==, 9);
  g_assert_null (textbook_depths_new (other, NULL));
}

static char *
run_command (const char *const *words, int expected)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folder = data_path ("watch");
  g_auto (Scratch) scratch = scratch_new ();
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "TMPDIR", scratch.path, TRUE);
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status;

  g_strv_builder_add (builder, g_getenv ("SEARCH_TUTOR_CLI"));
  g_strv_builder_addv (builder, (const char **) words);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  g_assert_true (g_spawn_sync (folder, argv, environment, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_cmpint (g_spawn_check_wait_status (status, &error) ? 0 : error->code, ==, expected);

  g_autoptr (GDir) left = g_dir_open (scratch.path, 0, NULL);

  g_assert_null (g_dir_read_name (left));
  return output;
}

static void
test_commands (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *input = scratch_write (&scratch, "in",
                                          "\xef\xbb\xbf"
                                          "7 0\r\n");
  g_autofree char *crash = scratch_write (&scratch, "crash", "1 1");
  g_autofree char *out = scratch_path (&scratch, "tree.dot");
  g_autofree char *profile =
    run_command ((const char *[]){ "profile", "--json", "deep.c", crash, NULL }, 3);
  g_autofree char *trace =
    run_command ((const char *[]){ "trace", "--program", "forgetful.c", "--from", "27398",
                                   "--count", "1", input, NULL },
                 0);

  g_free (run_command ((const char *[]){ "export", "--program", "forgetful.c", "--step", "20000",
                                         "-o", out, input, NULL },
                       0));
  g_free (run_command ((const char *[]){ "profile", NULL }, 2));
  g_free (run_command ((const char *[]){ "profile", "none.c", input, NULL }, 1));

  g_autofree char *dot = file_read (out);

  assert_contains (
    profile,
    "{\"status\":\"crashed\",\"output\":\"\",\"function\":\"sum\",\"calls\":2,\"calls_by_depth\":[1,1],"
    "\"lines\":[{\"line\":4,\"kind\":\"if\",\"reached\":2,\"taken\":1},");
  g_assert_cmpstr (
    trace, ==,
    "{\"step\":27398,\"event\":\"backtrack\",\"node\":11743,\"depth\":1,\"value\":null,\"line\":13}\n");
  assert_contains (dot, "label=\"7\"");
  g_assert_null (strstr (dot, "…"));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watch/missing-undo", test_missing_undo);
  g_test_add_func ("/watch/unrestored", test_unrestored);
  g_test_add_func ("/watch/far-unrestored", test_far_unrestored);
  g_test_add_func ("/watch/far-steps", test_far_steps);
  g_test_add_func ("/watch/moves", test_moves);
  g_test_add_func ("/watch/lambda", test_lambda);
  g_test_add_func ("/watch/array-parameter", test_array_parameter);
  g_test_add_func ("/watch/queue", test_queue);
  g_test_add_func ("/watch/variables-picture", test_variables_picture);
  g_test_add_func ("/watch/marked-cell", test_marked_cell);
  g_test_add_func ("/watch/long-queue", test_long_queue);
  g_test_add_func ("/watch/local-struct", test_local_struct);
  g_test_add_func ("/watch/choice-and-locals", test_choice_and_locals);
  g_test_add_func ("/watch/right-programs", test_right_programs);
  g_test_add_func ("/watch/deep", test_deep);
  g_test_add_func ("/watch/second-choice", test_second_choice);
  g_test_add_func ("/watch/textbook", test_textbook);
  g_test_add_func ("/watch/commands", test_commands);
  return g_test_run ();
}
