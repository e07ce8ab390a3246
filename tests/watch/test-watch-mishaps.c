/* Watching a program that crashes, passes a limit, or cannot be watched at all. */
#include "support/viewer.h"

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

  g_assert_cmpint (watched_get_line (&end), ==, 3);
  g_assert_cmpuint (watched_get_origin (&end), ==, NO_STEP);
  assert_says (&outside, ALL_STEPS, "not its own. That happened on line 3.");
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

/* Only the value of the second function is used. */
static void
test_missing_return_in_c (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_text (
    "a.c",
    "int idle () {}\nint go (int n) {\n idle (); if (n) go (n - 1);\n}\nint main () { return go (1); }",
    (WatchOrder){ .input = "" }));

  assert_warns (viewer.watch, 4, "without returning");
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

/* A program with a wild pointer can write anything into its record. */
static void
test_damaged_record (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (LogNames) names = log_names_new ();
  LoggedVariable variable = { g_strdup ("a"), SUSPECT_LIKELY, NO_LAYER };
  guint described = 0;

  g_ptr_array_add (names->values, g_strdup ("a"));
  g_array_append_val (names->variables, variable);
  for (int round = 0; round < support_rounds (3000); round++)
    {
      guint32 words[64];

      for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
        words[i] = g_rand_int_range (random, 0, 40) == 0
                     ? g_rand_int (random)
                     : (guint32) g_rand_int_range (random, 0, 6);

      g_autoptr (GBytes) bytes = g_bytes_new (words, sizeof words);
      g_autoptr (StepLog) log = step_log_new (bytes, names);
      Shape shape = { round % 2, G_N_ELEMENTS (words), (guint8 *) words };

      for (guint i = 0; i < step_log_get_steps (log)->len; i++, described++)
        {
          g_free (
            step_log_describe (log, &g_array_index (step_log_get_steps (log), LoggedStep, i)));
          g_ptr_array_unref (
            step_log_get_variables (log, &g_array_index (step_log_get_steps (log), LoggedStep, i)));
        }
      shape_validate (&shape);
      if (shape.of_queue)
        queue_tree_free (queue_tree_new (&shape));
      else
        g_assert_cmpuint (2 * shape_count_calls (&shape, 0, shape.steps), >=, shape.steps);
    }
  g_assert_cmpuint (described, >, 100);
}

/* The first skip is taken 2 times of 5 in each of 4 rounds, and the second crashes at once. */
static void
test_skips (void)
{
  g_autoptr (Watch) watch = watch_text (
    "a.c",
    "int *volatile none; void go (int d) { for (int i = 0; !d && i < 5; i++) {\n"
    "if (i == 1 || i == 3) continue; else go (1); } }\n"
    "int main () { for (int i = 0; i < 4; i++) go (0); for (;;)\nif (*none) continue; }",
    (WatchOrder){ .input = "" });
  g_autoptr (GArray) lines = watch_list_lines (watch);

  g_assert_cmpint (watch_get_status (watch), ==, WATCH_CRASHED);
  g_assert_cmpuint (watch->calls, ==, 16);
  g_assert_cmpuint (g_array_index (lines, Site, 0).taken, ==, 8);
  g_assert_cmpuint (g_array_index (lines, Site, 0).reached, ==, 20);
  g_assert_cmpuint (g_array_index (lines, Site, 1).reached, ==, 1);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watch/mishaps", test_mishaps);
  g_test_add_func ("/watch/null-pointer", test_null_pointer);
  g_test_add_func ("/watch/memory-limit", test_memory_limit);
  g_test_add_func ("/watch/missing-return-in-c", test_missing_return_in_c);
  g_test_add_func ("/watch/missing-return", test_missing_return);
  g_test_add_func ("/watch/no-repeat", test_no_repeat);
  g_test_add_func ("/watch/refusals", test_refusals);
  g_test_add_func ("/watch/unreadable-variable", test_unreadable_variable);
  g_test_add_func ("/watch/damaged-record", test_damaged_record);
  g_test_add_func ("/watch-mishaps/skips", test_skips);
  return g_test_run ();
}
