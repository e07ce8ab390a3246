/* How long a test takes: meson test --benchmark --verbose testing
 *
 * The targets are for two cores. Times are the processor time of everything that was started,
 * shared between two, so that a busy machine changes them little. A build uses only one.
 */
#include "programs/testing/tester.h"
#include "puzzles/listing.h"
#include "support/support.h"

#include <sys/resource.h>

#define CORES 2
#define CLASS_SIZE 35

static const char *const ids[] = { "mayan", "alphametic", "rewrite", "chain" };

static double
used (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
         + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double
now (void)
{
  return used (RUSAGE_SELF) + used (RUSAGE_CHILDREN);
}

/* The textbook's program, with the header that students use, and perhaps its last mistake. */
static char *
write_program (const Scratch *scratch, int number, const char *id, gboolean wrong)
{
  const Puzzle *puzzle = puzzle_find (id);
  g_autoptr (Problem) problem = problem_from_text (id, puzzle->examples->text, "textbook");
  g_autoptr (Listing) listing = listing_new (problem);
  int last = g_bit_nth_msf (puzzle_get_kind (puzzle, TECHNIQUE_MISTAKE), -1);
  g_autofree char *code =
    listing_format_program (listing, problem->techniques | (wrong ? TECHNIQUE_BIT (last) : 0));
  g_autofree char *source = g_strconcat ("#include <bits/stdc++.h>\n", code, NULL);
  g_autofree char *name = g_strdup_printf ("%d.cpp", number);

  return scratch_write (scratch, name, source);
}

static void
count_passed (guint index, TestReport *report, gpointer passed)
{
  g_atomic_int_add ((int *) passed, report->verdict == TEST_PASSED);
}

static double
time_test (const char *const *paths, int n_right)
{
  int passed = 0;
  double start = now ();

  g_assert_true (
    test_programs (paths, &(TestOptions){ .done = count_passed, .data = &passed }, NULL, NULL));
  g_assert_cmpint (passed, ==, n_right);
  return now () - start;
}

static double
time_build (const char *path)
{
  g_autoptr (Program) program = program_load (path, NULL);
  double start = now ();

  build_free (build_new (program, NULL, NULL, NULL));
  return now () - start;
}

static void
time_one (gconstpointer data)
{
  gboolean wrong = GPOINTER_TO_INT (data);
  g_auto (Scratch) scratch = scratch_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *path = write_program (&scratch, 0, ids[i], wrong);
      double build = time_build (path);
      double rest = (time_test ((const char *[]){ path, NULL }, !wrong) - build) / CORES;

      g_test_message ("%s: the build, %.1f s, and %.1f s more, or %.1f builds", ids[i], build, rest,
                      rest / build);
      g_assert_cmpfloat (rest, <, wrong ? 5 : 15);
    }
}

static void
time_class (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_auto (GStrv) paths = g_new0 (char *, CLASS_SIZE + 1);
  int n_right = 0;

  for (int i = 0; i < CLASS_SIZE; i++)
    {
      gboolean wrong = i / 4 % 2;

      paths[i] = write_program (&scratch, i, ids[i % 4], wrong);
      n_right += !wrong;
    }

  double seconds = time_test ((const char *const *) paths, n_right) / CORES;

  g_test_message ("a class of %d: %.0f s", CLASS_SIZE, seconds);
  g_assert_cmpfloat (seconds, <, 180);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/testing/wrong", GINT_TO_POINTER (TRUE), time_one);
  g_test_add_data_func ("/testing/right", GINT_TO_POINTER (FALSE), time_one);
  g_test_add_func ("/testing/class", time_class);
  return g_test_run ();
}
