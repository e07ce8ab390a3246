/* A watched program as a search: its steps, its details, its scenes, and the ways it can end. */
#include "draw/log.h"
#include "programs/watch/unrestored.h"
#include "scenes/walk.h"
#include "support/watching.h"
#include "tools/textbook-depths.h"

typedef struct
{
  Watch *watch;
  Walk *walk;
} Viewer;

/* Takes @watch. */
static Viewer
viewer_new (Watch *watch)
{
  g_autoptr (Problem) problem = watched_problem_new (watch);
  Viewer viewer = { watch, walk_new_whole (problem, (Limits){ 0 }) };

  timeline_wait (viewer.walk->timeline);
  walk_poll (viewer.walk);
  return viewer;
}

static void
viewer_clear (Viewer *viewer)
{
  watch_close (viewer->watch);
  walk_free (viewer->walk);
  watch_unref (viewer->watch);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Viewer, viewer_clear)

static Moment
go (Viewer *viewer, guint64 step)
{
  cursor_go_to_step (viewer->walk->cursor, step);
  cursor_settle (viewer->walk->cursor);

  Moment moment = moment_of_search (viewer->walk->problem, walk_get_search (viewer->walk));

  details_set_focus (viewer->watch->details, watched_get_step (&moment));
  details_settle (viewer->watch->details);
  return moment;
}

static void
assert_says (Viewer *viewer, guint64 step, const char *words)
{
  Moment moment = go (viewer, step);
  g_autoptr (GString) sentence = g_string_new (NULL);
  g_autofree char *text = moment_explain (&moment);

  g_string_replace (g_string_assign (sentence, text), "\u00a0", " ", 0);
  assert_contains (sentence->str, words);
}

/* The labels of the scene's items, each followed by |. */
static char *
list_labels (Viewer *viewer)
{
  SceneRequest request = { .width = 900, .height = 500, .zoom = 1 };
  GString *labels = g_string_new (NULL);

  walk_prepare_scene (viewer->walk, &request);
  cursor_settle (viewer->walk->cursor);

  g_autoptr (Scene) scene = scene_new (&request);

  for (guint i = 0; i < scene->items->len; i++)
    g_string_append_printf (labels, "%s|", scene_get_item (scene, (int) i)->label);
  return g_string_free (labels, FALSE);
}

static void
assert_shows (Viewer *viewer, guint64 step, const char *expected)
{
  go (viewer, step);

  g_autofree char *labels = list_labels (viewer);

  g_assert_cmpstr (labels, ==, expected);
}

static void
test_missing_undo (void)
{
  g_auto (Viewer) viewer =
    viewer_new (watch_data ("forgetful.c", (WatchOrder){ .input = "2 1\n" }));

  assert_says (&viewer, 2, "Call: place(k = 2), at depth 2.");
  assert_says (&viewer, 3, "place(k = 2) ends on line 5.");
  assert_says (&viewer, 4, "line 13. used[1] was 0, is now 1. That is meant in a memo");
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
          g_autofree char *leftovers = watched_list_leftovers (&moment);

          next = leftovers != NULL ? watched_get_step (&moment) : next;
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
    "if (n) go (n - 1), go (n - 1); if (calls != 2047 || n) path.pop_back (); }\nint main () { go (10); }",
    (WatchOrder){ .input = "" });
  guint reached;

  g_assert_cmpuint (watch_find_unrestored (watch, 0, &reached, NULL), ==, 4083);
  g_assert_cmpuint (watch_find_unrestored (watch, 4093, &reached, NULL), ==, 4093);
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
      g_autoptr (GPtrArray) values = details_get_variables (viewer.watch->details, step);
      g_autofree char *label = problem_label_node (moment.problem, &moment.path);
      g_autofree char *leftovers = watched_list_leftovers (&moment);
      int used = 0;

      for (guint i = 0; i < 8; i++)
        used += *value_get_cell (values_find (values, "used"), 0, i).text == '1';
      g_assert_cmpint (used, ==, moment.path.length);
      g_assert_cmpint (*label - '0', ==, used);
      g_assert_cmpuint (count_open (&viewer.watch->shape, step), ==,
                        used + (moment.kind == EVENT_VISIT));
      g_assert_null (leftovers);
      /* The steps around it came with it. */
      go (&viewer, step - 100);
      g_assert_nonnull (details_get_caption (viewer.watch->details, step - 200));
    }
  g_assert_false (details_have_diverged (viewer.watch->details));
}

static void
test_moves (void)
{
  g_auto (Viewer) viewer =
    viewer_new (watch_data ("forgetful.c", (WatchOrder){ .input = "5 0\n" }));
  g_autoptr (GArray) lines = watch_list_lines (viewer.watch);
  g_autoptr (GArray) children = problem_list_moves (viewer.walk->problem, &(Path){ 0 });

  /* Each of the five subtrees has 65 calls. */
  g_assert_cmpuint (children->len, ==, 5);
  g_assert_cmpint (g_array_index (children, Move, 1), ==, 131);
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

  assert_says (&viewer, 8, "fib(k = 2) gives 1 on line 11. memo[2] was -1, is now 1.");
  assert_shows (&viewer, 7, "5|4|3|2|1 → 1|0 → 0|");
  assert_shows (&viewer, ALL_STEPS, "5 → 5|4 → 3|3 → 2|2 → 1|1 → 1|0 → 0|1 → 1|2 → 1|3 → 2|");
}

static void
test_array_parameter (void)
{
  g_autofree char *input = data_read ("watch/sudoku.txt");
  g_auto (Viewer) viewer = viewer_new (watch_data ("sudoku.cpp", (WatchOrder){ .input = input }));

  g_assert_cmpstr (viewer.watch->run->output, ==, "534678912");
  assert_says (&viewer, viewer.watch->steps - 1,
               "solve(cell = 0) gives true on line 6. grid[0][2] was 0, is now 4 (and 203 more).");
}

static void
test_queue (void)
{
  g_autofree char *input = data_read ("watch/maze.txt");
  g_auto (Viewer) viewer = viewer_new (watch_data ("maze.cpp", (WatchOrder){ .input = input }));

  g_assert_null (viewer.watch->recorder->function);
  g_assert_cmpuint (viewer.watch->calls, ==, 22);
  assert_says (&viewer, 1, "Pop: (0, 0)");
  assert_says (&viewer, 6, "Push: (2, 0) joins the queue, reached from (1, 0).");
  assert_shows (&viewer, 6, "(0, 0)|(1, 0)|(0, 1)|(2, 0)|");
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
  double height = watched_paint_variables (moment, NULL, width);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_A8, (int) width, (int) height + 1);
  Canvas canvas;

  canvas_init (&canvas, cairo_create (surface), (Palette){ 0 });
  canvas.log = canvas_log_new ();
  watched_paint_variables (moment, &canvas, width);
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
    "char g[30][4];\nvoid go (int n) { if (n) go (n - 1); else g[29][1] = '.'; }\nint main () { go (1); }",
    (WatchOrder){ .input = "" }));
  Moment moment = go (&viewer, 1);
  Rect mark;

  watched_measure_variables (&moment, 400, &mark);
  g_assert_cmpfloat (mark.height, ==, 0);
  moment = go (&viewer, 2);

  double height = watched_measure_variables (&moment, 400, &mark);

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

  assert_contains (labels, "-4999|4999|-5000|5000|");
}

static void
test_local_struct (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.cpp",
    "#include <queue>\nint main () { struct At { int x; char c; }; std::queue<At> q; q.push ({ 1, 'a' }); }",
    (WatchOrder){ .input = "" }));

  assert_shows (&viewer, 0, "(1, a)|");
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
  assert_says (
    &viewer, 200001,
    "sum(n = 100000) gives 5000050000 on line 8. seen[1] was 0, is now 1 (and 99,999 more).");
}

static void
test_mishaps (void)
{
  static const struct
  {
    WatchOrder order;
    WatchStatus status;
    const char *words;
  } cases[] = {
    { { .input = "3 1\n" }, WATCH_CRASHED, "line 4" },
    { { .input = "3 2\n", .seconds = 0.5 }, WATCH_STOPPED, "time limit" },
    { { .input = "3 3\n", .memory = 16 * MIB }, WATCH_CRASHED, "stack overflowed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Viewer) viewer = viewer_new (watch_data ("deep.c", cases[i].order));

      g_test_message ("%s", cases[i].words);
      g_assert_cmpint (watch_get_status (viewer.watch), ==, cases[i].status);
      assert_shows (&viewer, 3, "3|2|1|0|");
      assert_says (&viewer, ALL_STEPS, cases[i].words);

      Moment end = go (&viewer, ALL_STEPS);

      g_assert_cmpuint (watched_get_origin (&end), ==, viewer.watch->shape.steps - 1);
    }
}

static void
test_null_pointer (void)
{
  static const char source[] =
    "struct T { int v; T *l, *r; };\n"
    "T *build (int d) { if (!d) return 0; T *t = new T; t->v = d; t->l = build (d - 1); t->r = build (d - 1); return t; }\n"
    "int sum (T *t, int d) { int s = t->v; s += sum (t->l, d + 1); s += sum (t->r, d + 1); return s; }\n"
    "int n = 3; int main () { return sum (build (n), 0); }";
  g_auto (Viewer) outside =
    viewer_new (watch_text ("a.cpp", source, (WatchOrder){ .input = "", .function = "build" }));
  g_auto (Viewer) inside =
    viewer_new (watch_text ("a.cpp", source, (WatchOrder){ .input = "", .function = "sum" }));
  Moment end = go (&outside, ALL_STEPS);

  g_assert_cmpint (watched_get_line (&end), ==, 0);
  assert_says (&outside, ALL_STEPS, "a null pointer, or a full stack. No call of build was open");
  end = go (&inside, ALL_STEPS);
  g_assert_cmpint (watched_get_line (&end), ==, 3);
  g_assert_cmpuint (watched_get_origin (&end), ==, 3);
}

/* The record's file is no allowance. */
static void
test_memory_limit (void)
{
  g_autoptr (Watch) watch = watch_text (
    "a.c",
    "volatile char heap[64 << 20];\nvoid go (int n) { if (n) go (n - 1); }\n"
    "int main () { go (1); for (;;) for (int i = 0; i < sizeof heap; i++) heap[i] = 1; }",
    (WatchOrder){ .input = "", .memory = 32 * MIB, .seconds = 5 });

  g_assert_cmpint (watch->run->end, ==, PROCESS_OUT_OF_MEMORY);
}

static void
assert_warns (const Watch *watch, int line, const char *words)
{
  g_autoptr (GPtrArray) warnings = watch_list_warnings (watch);

  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_cmpint (text_error_get_span (g_ptr_array_index (warnings, 0)).line, ==, line);
  assert_contains (((GError *) g_ptr_array_index (warnings, 0))->message, words);
}

static void
test_missing_return (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.cpp", "int go (int n) {\n if (n) go (n - 1);\n}\nint main () { go (1); go (0); }",
    (WatchOrder){ .input = "" }));

  assert_warns (viewer.watch, 3, "without returning");
  assert_shows (&viewer, ALL_STEPS, "main|1|0|0|");
  assert_says (&viewer, 5, "go(n = 0), at depth 0");
}

static void
test_no_repeat (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.c",
    "#include <sys/time.h>\nvoid go (int n, long seed) { if (n) go (n - 1, seed); }\n"
    "int main () { struct timeval t; gettimeofday (&t, 0); go (5000, t.tv_sec * 1000000 + t.tv_usec); }",
    (WatchOrder){ .input = "" }));

  assert_warns (viewer.watch, 3, "may not repeat");
  assert_says (&viewer, 4000, "go(…)");
  assert_warns (viewer.watch, 3, "did something else");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *name, *source, *function, *words;
    int line;
  } cases[] = {
    { "a.c", "int twice (int n) { return n; } int main () { }", NULL, "No search was found", 0 },
    { "a.c", "int twice (int n) { return n; } int main () { }", "dfs", "one of these: twice", 0 },
    { "a.c", "void go () { go (); }\nint main () { missing++; }", NULL, "missing", 2 },
    { "a.c", "void go () {\nint stw_line; if (0) go (); }\nint main () { go (); }", NULL,
      "cannot be watched", 2 },
    { "a.py", "print (1)", NULL, "C or C++", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Program) program = program_from_text (cases[i].name, cases[i].source);
      g_autoptr (GError) error = NULL;

      g_assert_null (watch_new (&(WatchOrder){ program, "", cases[i].function }, NULL, &error));
      assert_contains (error->message, cases[i].words);
      g_assert_cmpint (text_error_get_span (error).line, ==, cases[i].line);
    }
}

static void
test_unreadable_variable (void)
{
  g_autoptr (Watch) watch = watch_text (
    "a.c",
    "int go (int g[9][9], int n) { return n ? go (g, n - 1) : 0; }\nint main () { return go ((void *) 8, 2); }",
    (WatchOrder){ .input = "" });

  g_assert_cmpint (watch_get_status (watch), ==, WATCH_FINISHED);
  g_assert_cmpuint (watch->shape.steps, ==, 6);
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

/* A program with a wild pointer can write anything into its record. */
static void
test_damaged_record (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint described = 0;

  g_ptr_array_add (names, (char *) "a");
  for (int round = 0; round < support_rounds (3000); round++)
    {
      guint32 words[64];

      for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
        words[i] = g_rand_int_range (random, 0, 40) == 0
                     ? g_rand_int (random)
                     : (guint32) g_rand_int_range (random, 0, 5);

      g_autoptr (GBytes) log = g_bytes_new (words, sizeof words);
      g_autoptr (Excerpt) excerpt = excerpt_new (log, names, names);
      Shape shape = { round % 2, G_N_ELEMENTS (words), (guint8 *) words };

      for (guint i = 0; i < excerpt_get_steps (excerpt)->len; i++, described++)
        {
          g_free (excerpt_describe (excerpt,
                                    &g_array_index (excerpt_get_steps (excerpt), LoggedStep, i)));
          g_ptr_array_unref (excerpt_get_variables (
            excerpt, &g_array_index (excerpt_get_steps (excerpt), LoggedStep, i)));
        }
      shape_validate (&shape);
      if (shape.of_queue)
        queue_tree_free (queue_tree_new (&shape));
      else
        g_assert_cmpuint (2 * shape_count_calls (&shape, 0, shape.steps), >=, shape.steps);
    }
  g_assert_cmpuint (described, >, 100);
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
  g_test_add_func ("/watch/deep", test_deep);
  g_test_add_func ("/watch/mishaps", test_mishaps);
  g_test_add_func ("/watch/null-pointer", test_null_pointer);
  g_test_add_func ("/watch/memory-limit", test_memory_limit);
  g_test_add_func ("/watch/missing-return", test_missing_return);
  g_test_add_func ("/watch/no-repeat", test_no_repeat);
  g_test_add_func ("/watch/refusals", test_refusals);
  g_test_add_func ("/watch/unreadable-variable", test_unreadable_variable);
  g_test_add_func ("/watch/second-choice", test_second_choice);
  g_test_add_func ("/watch/textbook", test_textbook);
  g_test_add_func ("/watch/damaged-record", test_damaged_record);
  g_test_add_func ("/watch/commands", test_commands);
  return g_test_run ();
}
