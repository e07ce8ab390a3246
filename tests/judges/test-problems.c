/* Problems as judges: folders of every kind, and the built-in ones. */
#include "judges/problem/authoring.h"
#include "judges/problem/problem.h"
#include "judges/registry.h"
#include "programs/testing/suite.h"
#include "programs/testing/tester.h"
#include "support/support.h"

#include <string.h>

/* Reads n numbers, and prints the largest. */
#define LARGEST(start)                                                                             \
  "#include <stdio.h>\n"                                                                           \
  "int main (void) { int n, x, best = " start "; scanf (\"%d\", &n);\n"                            \
  "while (n--) { scanf (\"%d\", &x); if (x > best) best = x; } printf (\"%d\\n\", best); }\n"
#define RIGHT LARGEST ("-1000")
#define WRONG LARGEST ("0")
#define NUMBERS "n=1..9\na[n]=-99..99\n"
#define SAMPLE "5\n3 -8 7 1 2\n"

/* Prints a divisor of n above 1: the smallest, the largest, or perhaps none. */
#define DIVISOR(loop)                                                                              \
  "#include <stdio.h>\n"                                                                           \
  "int main (void) { int n, d = 2; scanf (\"%d\", &n); " loop " printf (\"%d\\n\", d); }\n"
#define DIVISOR_CHECKER                                                                            \
  "#include \"tiny-lib.h\"\n"                                                                      \
  "int main (int argc, char **argv) { int n = first (argv[1]), d = first (argv[2]);\n"             \
  "if (first (argv[3]) < 2) return 3;\n"                                                           \
  "if (d > 1 && n % d == 0) return 0; fprintf (stderr, \"%d is no divisor\\n\", d); return 1; }\n"
#define TINY_LIB                                                                                   \
  "#include <stdio.h>\n"                                                                           \
  "static int first (char *name) { int x = 0; fscanf (fopen (name, \"r\"), \"%d\", &x); return x; }\n"

#define FILES(...) ((const char *[]){ __VA_ARGS__, NULL })

/* @files has a name and a text for each. */
static Scratch
make_folder (const char *const *files)
{
  Scratch folder = scratch_new ();

  for (int i = 0; files[i] != NULL; i += 2)
    g_free (scratch_write (&folder, files[i], files[i + 1]));
  return folder;
}

static void
keep_report (guint index, TestReport *report, gpointer reports)
{
  ((GPtrArray *) reports)->pdata[index] = test_report_ref (report);
}

static void
free_report (gpointer report)
{
  if (report != NULL)
    test_report_unref (report);
}

/* A report for each of the C @sources. The limit is long, so that a busy machine changes nothing.
 */
static GPtrArray *
test_sources (GPtrArray *judges, const char *const *sources, GError **error)
{
  g_auto (Scratch) scratch = scratch_new ();
  guint count = g_strv_length ((GStrv) sources);
  g_auto (GStrv) paths = g_new0 (char *, count + 1);
  GPtrArray *reports = g_ptr_array_new_with_free_func (free_report);
  TestOptions options = { .judges = judges, .seconds = 20, .done = keep_report, .data = reports };

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("%c.c", 'a' + i);

      paths[i] = scratch_write (&scratch, name, sources[i]);
    }
  g_ptr_array_set_size (reports, (int) count);
  test_programs ((const char *const *) paths, &options, NULL, error);
  return reports;
}

static GPtrArray *
test_with_folder (const char *const *files, const char *const *sources, GError **error)
{
  g_auto (Scratch) folder = make_folder (files);
  g_autoptr (GPtrArray) judges = judges_new ();
  g_autoptr (GError) load_error = NULL;

  g_ptr_array_add (judges, (gpointer) problem_load (folder.path, &load_error));
  g_assert_no_error (load_error);
  return test_sources (judges, sources, error);
}

/* @input is NULL for a pass. */
static const TestReport *
assert_verdict (const GPtrArray *reports, guint index, TestVerdict verdict, const char *input)
{
  const TestReport *report = reports->pdata[index];

  g_assert_nonnull (report);
  g_assert_cmpstr (test_verdict_name (report->verdict), ==, test_verdict_name (verdict));
  g_assert_cmpstr (report->input, ==, input);
  return report;
}

static void
test_described (void)
{
  g_autoptr (GPtrArray) reports =
    test_with_folder (FILES ("Std.c", RIGHT, "input.txt", NUMBERS, "output.txt", "left over"),
                      FILES (RIGHT, WRONG), NULL);
  const TestReport *passed = assert_verdict (reports, 0, TEST_PASSED, NULL);

  g_assert_cmpuint (passed->tried, >, 200);
  assert_verdict (reports, 1, TEST_WRONG, "1\n-1\n");
}

/* The reference refuses negative numbers, so the program that is wrong on them is right. */
static void
test_promise (void)
{
  g_autofree char *body = text_replace (RIGHT, "if (x >", "assert (x >= 0); if (x >");
  g_autofree char *reference = g_strconcat ("#include <assert.h>\n", body, NULL);
  g_autoptr (GPtrArray) reports =
    test_with_folder (FILES ("reference.c", reference, "input.txt", NUMBERS), FILES (WRONG), NULL);

  assert_verdict (reports, 0, TEST_PASSED, NULL);
}

/* A reference that never ends on a few inputs must not stop the others from being drawn. */
static void
test_endless_reference (void)
{
  g_autofree char *reference =
    text_replace (RIGHT, "while (n--)", "for (volatile int i = n; i == 1;) ; while (n--)");
  g_autoptr (GPtrArray) reports =
    test_with_folder (FILES ("reference.c", reference, "input.txt", "n=1..9\na[n]=-1..0\n",
                             "problem.ini", "[Problem]\nTimeLimit=0.1"),
                      FILES (WRONG), NULL);

  assert_verdict (reports, 0, TEST_WRONG, "2\n-1 -1\n");
}

static void
test_draft_only_differs (void)
{
  g_autoptr (GPtrArray) reports = test_with_folder (
    FILES ("reference.c", RIGHT, "sample.in", SAMPLE), FILES (WRONG, LARGEST ("50")), NULL);

  assert_verdict (reports, 0, TEST_DIFFERS, "1\n-1\n");
  assert_verdict (reports, 1, TEST_WRONG, SAMPLE);
}

static void
test_given_files_only (void)
{
  g_autoptr (GPtrArray) reports = test_with_folder (
    FILES ("1.in", SAMPLE, "1.out", "7\r\n", "2.in", "2\r\n-4 -6", "2.ans", "-4", "3.in", "1\n1\n"),
    FILES (RIGHT, WRONG), NULL);

  g_assert_cmpuint (assert_verdict (reports, 0, TEST_PASSED, NULL)->tried, ==, 2);
  assert_verdict (reports, 1, TEST_WRONG, "2\n-4 -6\n");
}

static void
test_generator (void)
{
  const char *generator = "#include <stdio.h>\n#include <stdlib.h>\n"
                          "int main (int argc, char **argv) {\n"
                          "printf (\"2 -77 %d\", atoi (argv[1]) / 100 % 2 ? -66 : 5); }\n";
  g_autoptr (GPtrArray) reports =
    test_with_folder (FILES ("reference.c", RIGHT, "gen.c", generator), FILES (WRONG), NULL);

  assert_verdict (reports, 0, TEST_WRONG, "2 -77 -66\n");
}

static void
test_checker (void)
{
  g_autoptr (GPtrArray) reports = test_with_folder (
    FILES ("reference.c", DIVISOR ("while (n % d) d++;"), "checker.c", DIVISOR_CHECKER,
           "tiny-lib.h", TINY_LIB, "input.txt", "n=2..20", "sample.in", "6\n", "sample.out", "3\n"),
    FILES (DIVISOR ("d = n;"), DIVISOR ("")), NULL);

  assert_verdict (reports, 0, TEST_PASSED, NULL);
  assert_contains (assert_verdict (reports, 1, TEST_WRONG, "3\n")->reason, "2 is no divisor");
}

static void
test_faulty_problems (void)
{
  const struct
  {
    const char *const *files;
    const char *message;
  } cases[] = {
    { FILES ("reference.c", RIGHT, "sample.in", SAMPLE, "sample.out", "8\n"),
      "reference.c, fails on its own sample.in" },
    { FILES ("reference.c", "\nint main (void) { oops }", "input.txt", NUMBERS),
      "does not build. reference.c:2:" },
    { FILES ("input.txt", NUMBERS), "is not a problem" },
    { FILES ("reference.c", RIGHT, "gen.c", "int main (void) { return 1; }"), "gen.c failed" },
    { FILES ("reference.c", "int main (void) { return 1; }", "input.txt", "n=1..3"),
      "accepts none of the inputs" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) reports = test_with_folder (cases[i].files, FILES (WRONG), &error);

      g_assert_nonnull (error);
      assert_contains (error->message, cases[i].message);
      g_assert_null (reports->pdata[0]);
    }
}

static void
test_bad_folders (void)
{
  const struct
  {
    const char *const *files;
    const char *message;
  } cases[] = {
    { FILES ("notes.txt", "x"), "is not a problem" },
    { FILES ("std.c", RIGHT), "has no inputs" },
    { FILES ("std.c", RIGHT, "input.txt", "n=1..9\na[m]=1..9"), "input.txt:2:3: “m” is not" },
    { FILES ("std.c", RIGHT, "input.txt", "n=1..9 x=1..9", "sample.in", SAMPLE),
      "sample.in:1:2: This sample does not fit" },
    { FILES ("problem.ini", "[Problem]\n\nTimeLimit=1000"), "problem.ini:3: TimeLimit must" },
    { FILES ("problem.ini", "[Problem]\nTimelimit=2"), "problem.ini:2: “Timelimit” is not a key" },
    { FILES ("problem.ini", "[Problem]\nCompare=exact"), "problem.ini:2: Compare must" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Scratch) folder = make_folder (cases[i].files);
      g_autoptr (GError) error = NULL;

      g_assert_null (problem_load (folder.path, &error));
      assert_contains (error->message, cases[i].message);
    }
}

/* As Notepad saves it in China. The sample passes the limits, which a coach may have narrowed. */
static void
test_settings (void)
{
  const char *settings = "[Problem]\r\nTitle = \xD7\xEE\xB4\xF3\xD6\xB5\r\nTimeLimit=1500 ms\r\n"
                         "MemoryLimit=256MB\r\nCompare=words \r\nTolerance=1e-6\r\n";
  g_auto (Scratch) folder = make_folder (FILES ("std.c", RIGHT, "input.txt", "n=1..3\na[n]=0..5",
                                                "sample.in", SAMPLE, "problem.ini", settings));
  g_autoptr (Judge) judge = (Judge *) problem_load (folder.path, NULL);

  g_assert_cmpstr (judge->title, ==, "最大值");
  g_assert_cmpfloat_with_epsilon (judge->seconds, 1.5, 1e-9);
  g_assert_cmpuint (judge->memory, ==, 256 * MIB);
  g_assert_true (judge->comparison.by_words);
  g_assert_cmpfloat_with_epsilon (judge->comparison.tolerance, 1e-6, 1e-12);
}

/* The sample looks like a grid, but the reference reads a list of edges. */
static void
test_drafting_and_saving (void)
{
  const char *source = "#include \"edges.h\"\n"
                       "int main (void) { int n, m, u = 0, v = 0, w = 0, sum = 0;\n"
                       "scanf (\"%d %d\", &n, &m);\n"
                       "while (m--) { scanf (\"%d %d %d\", &u, &v, &w); sum += w; }\n"
                       "printf (\"%d\\n\", sum); }\n";
  const char *samples[] = { "3 3\n1 2 5\n2 3 4\n1 3 2\n", NULL };
  g_auto (Scratch) home = make_folder (FILES ("mine.c", source, "edges.h", "#include <stdio.h>\n"));
  g_autofree char *path = scratch_path (&home, "mine.c");
  g_autofree char *folder = scratch_path (&home, "roads");
  g_autoptr (Program) reference = program_load (path, NULL);
  g_autofree char *unchecked = problem_draft_description (samples, NULL, NULL, NULL);
  g_autofree char *checked = problem_draft_description (samples, reference, NULL, NULL);
  ProblemParts parts = { reference, checked, samples[0], "11", "Roads", 2 };

  assert_contains (unchecked, "n lines: g[m]=");
  assert_contains (checked, "m lines: x=1..n y=1..n z=");
  g_assert_false (problem_save (home.path, &parts, NULL));
  g_assert_true (problem_save (folder, &parts, NULL));

  /* The old answer must not stay with a new sample. */
  parts = (ProblemParts){ reference, checked, "2 1\n1 2 3\n" };
  g_assert_true (problem_save (folder, &parts, NULL));

  g_autoptr (Judge) judge = (Judge *) problem_load (folder, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *input = problem_draw_one (judge, 1, 30, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (judge->id, ==, "roads");
  g_assert_cmpstr (judge->title, ==, "Roads");
  g_assert_true (judge->is_draft);
}

static void
assert_is_translated (const Judge *judge)
{
  g_autofree char *path = g_strdup_printf (SOURCE_DIR "/data/problems/%s/problem.ini", judge->id);
  g_autofree char *text = file_read (path);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  gboolean is_in_corners = FALSE;

  for (int i = 0; lines[i] != NULL; i++)
    {
      if (lines[i][0] == '[')
        is_in_corners = g_str_equal (lines[i], "[Corners]");
      if (!g_regex_match_simple (is_in_corners ? "^\\w+=" : "^(Title|Summary)=", lines[i], 0, 0))
        continue;
      assert_contains (lines[i + 1], "[zh_CN]=");
      assert_contains (lines[i + 2], "[zh_TW]=");
    }
}

/* Beginning a test runs the reference on the sample and on each stored answer. */
static void
test_built_in (gconstpointer data)
{
  const Judge *judge = data;
  g_autoptr (Description) description =
    description_parse (problem_get_description_text (judge), NULL);
  Suite *suite = suite_new (judge, 1, NULL);
  JudgeSession *session = suite_begin (suite);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_no_error (session->error);
  g_assert_false (judge->is_draft);
  g_assert_nonnull (problem_get_summary (judge));
  g_assert_cmpuint (suite_get_probes (suite)->len, >=, 4);
  assert_is_translated (judge);

  g_autoptr (GPtrArray) inputs = judge->functions->list_fixed (session);
  guint n_fixed = inputs->len;

  for (guint number = 0; number < 6; number++)
    {
      TestInput *input =
        judge->functions->draw (session, &(DrawRequest){ random, number, 40, inputs });

      if (input != NULL)
        g_ptr_array_add (inputs, input);
    }
  g_assert_no_error (session->error);
  g_assert_cmpuint (inputs->len, >, n_fixed);
  for (guint i = 0; i < inputs->len; i++)
    {
      const TestInput *input = inputs->pdata[i];
      g_autofree char *tidy = description_validate (description, input->text, NULL);

      g_assert_cmpstr (tidy, ==, input->text);
    }
  suite_free (suite);
}

static char *
read_changed_reference (const char *name, const char *from, const char *to)
{
  g_autofree char *path = g_strdup_printf (SOURCE_DIR "/data/problems/%s/reference.c", name);
  g_autofree char *source = file_read (path);

  return text_replace (source, from, to);
}

static void
test_placing (void)
{
  g_autofree char *source = read_changed_reference ("P1036", "return number > 1;", "return 1;");
  g_autoptr (GPtrArray) judges = judges_list_all ();
  g_autoptr (GPtrArray) reports = test_sources (judges, FILES (source), NULL);
  const TestReport *report = reports->pdata[0];

  g_assert_cmpstr (report->judge->id, ==, "P1036");
  g_assert_cmpint (report->verdict, ==, TEST_WRONG);
  g_assert_true (g_str_has_prefix (report->input, "2 1\n1 "));
  assert_contains (report->notes->pdata[0], "1, which is not prime");
}

/* Such a program fails the sample, and every example whose way runs along that edge. */
static void
test_placing_with_lost_edge (void)
{
  g_autofree char *streets = read_changed_reference (
    "P1746", "map[row][column] != '0'", "map[row][column] != '0' || map[row][column + 1] == 0");
  g_autofree char *island = read_changed_reference ("YBT1251", "column < 0", "column <= 0");
  g_autoptr (GPtrArray) judges = judges_list_all ();
  g_autoptr (GPtrArray) reports = test_sources (judges, FILES (streets, island), NULL);

  for (guint i = 0; i < reports->len; i++)
    {
      const TestReport *report = reports->pdata[i];

      g_assert_nonnull (report->input);
      g_assert_nonnull (report->judge);
      g_assert_cmpstr (report->judge->id, ==, i == 0 ? "P1746" : "YBT1251");
    }
}

static void
test_mazes (void)
{
  g_autoptr (GPtrArray) judges = judges_list_for_puzzle (puzzle_find ("maze"));
  g_autoptr (Judge) named = (Judge *) problem_load ("acwing844", NULL);

  g_assert_true (g_ptr_array_find (judges, named, NULL));
  g_assert_cmpuint (judges->len, >=, 10);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);

  g_autoptr (GPtrArray) built_in = problems_list_built_in ();

  g_test_add_func ("/problems/described", test_described);
  g_test_add_func ("/problems/promise", test_promise);
  g_test_add_func ("/problems/endless-reference", test_endless_reference);
  g_test_add_func ("/problems/draft-only-differs", test_draft_only_differs);
  g_test_add_func ("/problems/given-files-only", test_given_files_only);
  g_test_add_func ("/problems/generator", test_generator);
  g_test_add_func ("/problems/checker", test_checker);
  g_test_add_func ("/problems/faulty-problems", test_faulty_problems);
  g_test_add_func ("/problems/bad-folders", test_bad_folders);
  g_test_add_func ("/problems/settings", test_settings);
  g_test_add_func ("/problems/drafting-and-saving", test_drafting_and_saving);
  g_test_add_func ("/problems/placing", test_placing);
  g_test_add_func ("/problems/placing-with-lost-edge", test_placing_with_lost_edge);
  g_test_add_func ("/problems/mazes", test_mazes);
  for (guint i = 0; i < built_in->len; i++)
    {
      const Judge *judge = built_in->pdata[i];
      g_autofree char *name = g_strconcat ("/problems/built-in/", judge->id, NULL);

      g_test_add_data_func (name, judge, test_built_in);
    }
  return g_test_run ();
}
