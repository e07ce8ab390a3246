/* How long a test takes, against g++ alone: meson test --benchmark --verbose testing
 *
 * It runs the command, with warm caches. The targets are in time by the clock, on two cores that
 * have nothing else to do. The class of 350 takes minutes; leave it out with
 * --test-args='-s /testing/large-class'.
 */
#include "support/textbook.h"

#include <stdlib.h>
#include <string.h>

#define CLASS_SIZE 35
#define MOST_GROWTH 11
#define MOST_MIB 300

/* The header that students use, which is most of a build. */
#define HEAD "#include <bits/stdc++.h>\n"
/* A bug that is no known mistake, and so sends the test to the sanitizers. */
#define ODD_BUG "struct LastWord { ~LastWord() { puts(\"0\"); } } last_word;\n"

typedef enum
{
  KIND_RIGHT,
  KIND_MISTAKEN,
  KIND_ODD
} Kind;

/* Its last, or none if it has none. */
static TechniqueSet
pick_mistake (const Puzzle *puzzle)
{
  for (int i = MAX_TECHNIQUES - 1; i >= 0; i--)
    if (HAS_TECHNIQUE (textbook_get_mistakes (puzzle), i))
      return TECHNIQUE_BIT (i);
  return 0;
}

/* Its name gives no hint, and no two sources are the same. */
static char *
write_program (const Scratch *scratch, guint number, const Puzzle *puzzle, Kind kind)
{
  TechniqueSet mistake = kind == KIND_MISTAKEN ? pick_mistake (puzzle) : 0;
  gboolean is_odd = kind != KIND_RIGHT && mistake == 0;
  g_autofree char *name = g_strdup_printf ("s%u.cpp", number);
  g_autofree char *head =
    g_strdup_printf (HEAD "int student%u;\n%s", number, is_odd ? ODD_BUG : "");

  return textbook_write (scratch, name, head, puzzle, mistake);
}

static GPtrArray *
list_testable_puzzles (void)
{
  GPtrArray *puzzles = g_ptr_array_new ();

  for (guint i = 0; i < puzzle_count (); i++)
    if (puzzle_at (i)->contests != NULL)
      g_ptr_array_add (puzzles, (gpointer) puzzle_at (i));
  return puzzles;
}

static double
time_compiler (const Scratch *scratch, const char *path)
{
  g_autofree char *product = scratch_path (scratch, "product");
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GSubprocess) compiler =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "g++", "-O2", "-w", path, "-o", product, NULL);

  g_assert_true (g_subprocess_wait_check (compiler, NULL, NULL));
  return g_timer_elapsed (timer, NULL);
}

/* The most memory that the running @process has had so far. 0 if it has ended. */
static double
read_peak_mib (GSubprocess *process)
{
  const char *id = g_subprocess_get_identifier (process);
  g_autofree char *path = g_strdup_printf ("/proc/%s/status", id != NULL ? id : "0");
  g_autofree char *status = NULL;

  if (!g_file_get_contents (path, &status, NULL, NULL) || strstr (status, "VmHWM:") == NULL)
    return 0;
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

typedef struct
{
  double seconds; /* until the last verdict */
  double peak_mib;
  guint n_passed;
  guint n_wrong;
} Result;

/* @path is a program or a folder. */
static Result
time_test (const char *path)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GSubprocess) command =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, g_getenv ("SEARCH_TUTOR_CLI"), "test",
                      "--json", path, NULL);
  g_autoptr (GDataInputStream) lines =
    g_data_input_stream_new (g_subprocess_get_stdout_pipe (command));
  Result result = { 0 };

  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

      if (line == NULL)
        break;

      double peak_mib = read_peak_mib (command);

      result.seconds = g_timer_elapsed (timer, NULL);
      result.peak_mib = MAX (result.peak_mib, peak_mib);
      result.n_passed += strstr (line, "\"verdict\":\"passed\"") != NULL;
      result.n_wrong += strstr (line, "\"verdict\":\"wrong\"") != NULL;
    }
  g_subprocess_wait (command, NULL, NULL);
  return result;
}

/* A miss does not keep the other figures from being taken. */
static void
conclude (const char *what, double figure, double most)
{
  g_test_message ("%s: %.2f; the target is under %g", what, figure, most);
  if (figure >= most)
    g_test_fail ();
}

static double
rate_first_verdict (const Puzzle *puzzle, Kind kind)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *earlier = write_program (&scratch, 0, puzzle, kind);
  g_autofree char *path = write_program (&scratch, 1, puzzle, kind);

  time_test (earlier);

  double build = time_compiler (&scratch, path);
  Result result = time_test (path);

  g_assert_cmpuint (result.n_wrong, ==, 1);
  g_test_message ("%s, %s: %.2f s, and g++ alone %.2f s", puzzle->id,
                  kind == KIND_ODD ? "an odd bug" : "a mistake", result.seconds, build);
  return result.seconds / build;
}

static int
compare_doubles (gconstpointer first, gconstpointer second)
{
  double one = *(const double *) first;
  double other = *(const double *) second;

  return (one > other) - (one < other);
}

static void
time_first_verdict (void)
{
  g_autoptr (GPtrArray) puzzles = list_testable_puzzles ();
  guint count = 2 * puzzles->len;
  g_autofree double *ratios = g_new (double, count);

  for (guint i = 0; i < count; i++)
    ratios[i] = rate_first_verdict (puzzles->pdata[i / 2], i % 2 == 0 ? KIND_MISTAKEN : KIND_ODD);
  qsort (ratios, count, sizeof *ratios, compare_doubles);
  conclude ("the first verdict, in builds, at the median", ratios[count / 2], 1);
  conclude ("the first verdict, in builds, at worst", ratios[count - 1], 2);
}

/* The puzzles take turns, and three programs in five are right. Returns the paths. */
static GStrv
write_class (const Scratch *scratch, guint size, guint *n_right)
{
  static const Kind kinds[] = { KIND_RIGHT, KIND_MISTAKEN, KIND_RIGHT, KIND_ODD, KIND_RIGHT };
  g_autoptr (GPtrArray) puzzles = list_testable_puzzles ();
  GStrv paths = g_new0 (char *, size + 1);

  *n_right = 0;
  for (guint i = 0; i < size; i++)
    {
      guint seat = i % CLASS_SIZE;
      Kind kind = kinds[seat / puzzles->len % G_N_ELEMENTS (kinds)];

      paths[i] = write_program (scratch, i, puzzles->pdata[seat % puzzles->len], kind);
      *n_right += kind == KIND_RIGHT;
    }
  return paths;
}

static Result
time_class (guint size)
{
  g_auto (Scratch) scratch = scratch_new ();
  guint n_right = 0;
  g_auto (GStrv) paths = write_class (&scratch, size, &n_right);
  Result result = time_test (scratch.path);

  g_assert_cmpuint (result.n_passed, ==, n_right);
  g_assert_cmpuint (result.n_wrong, ==, size - n_right);
  g_test_message ("a class of %u: %.1f s, %.0f MiB", size, result.seconds, result.peak_mib);
  return result;
}

static void
time_usual_class (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  guint n_right = 0;
  g_auto (GStrv) paths = write_class (&scratch, CLASS_SIZE, &n_right);
  double builds = 0;

  for (char **path = paths; *path != NULL; path++)
    builds += time_compiler (&scratch, *path);
  g_test_message ("g++ alone, one after another: %.1f s", builds);
  /* The first time warms the caches. */
  time_class (CLASS_SIZE);
  conclude ("the class, against its builds", time_class (CLASS_SIZE).seconds / builds, 1);
}

static void
time_large_class (void)
{
  time_class (CLASS_SIZE);

  Result usual = time_class (CLASS_SIZE);
  Result large = time_class (10 * CLASS_SIZE);

  conclude ("ten classes, against one", large.seconds / usual.seconds, MOST_GROWTH);
  conclude ("ten classes, in MiB", large.peak_mib, MOST_MIB);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/testing/first-verdict", time_first_verdict);
  g_test_add_func ("/testing/class", time_usual_class);
  g_test_add_func ("/testing/large-class", time_large_class);
  return g_test_run ();
}
