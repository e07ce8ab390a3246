/* How long a test takes: meson test --benchmark --verbose testing
 *
 * The targets are in time by the clock, on two cores that have nothing else to do. The processor
 * time beside each figure shows how well the cores are shared.
 */
#include "judges/registry.h"
#include "programs/testing/tester.h"
#include "support/textbook.h"

#include <sys/resource.h>

#define CLASS_SIZE 35
#define MOST_FOR_WRONG 5
#define MOST_FOR_RIGHT 15
#define MOST_FOR_CLASS 180

typedef struct
{
  double clock;
  double processor;
} Times;

static double
used (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
         + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static Times
since (Times start)
{
  return (Times){ g_get_monotonic_time () / 1e6 - start.clock,
                  used (RUSAGE_SELF) + used (RUSAGE_CHILDREN) - start.processor };
}

/* Its last, or none if it has none. */
static TechniqueSet
pick_mistake (const Puzzle *puzzle)
{
  for (int i = MAX_TECHNIQUES - 1; i >= 0; i--)
    if (HAS_TECHNIQUE (textbook_get_mistakes (puzzle), i))
      return TECHNIQUE_BIT (i);
  return 0;
}

/* With the header that students use, which is most of the build. */
static char *
write_program (const Scratch *scratch, guint number, const Puzzle *puzzle, TechniqueSet mistakes)
{
  g_autofree char *name = g_strdup_printf ("%u.cpp", number);

  return textbook_write (scratch, name, "#include <bits/stdc++.h>\n", puzzle, mistakes);
}

static void
count_passed (guint index, TestReport *report, gpointer passed)
{
  g_atomic_int_add ((int *) passed, report->verdict == TEST_PASSED);
}

static Times
time_test (const char *const *paths, int n_right)
{
  int passed = 0;
  g_autoptr (GPtrArray) judges = judges_list_all ();
  Times start = since ((Times){ 0 });

  g_assert_true (test_programs (
    paths, &(TestOptions){ .judges = judges, .done = count_passed, .data = &passed }, NULL, NULL));
  g_assert_cmpint (passed, ==, n_right);
  return since (start);
}

static Times
time_build (const char *path)
{
  g_autoptr (Program) program = program_load (path, NULL);
  Times start = since ((Times){ 0 });

  build_free (build_new (program, NULL, NULL, NULL));
  return since (start);
}

/* A miss does not keep the other figures from being taken. */
static void
conclude (const char *what, double seconds, int most)
{
  g_test_message ("%s: %.1f s; the target is %d s", what, seconds, most);
  if (seconds >= most)
    g_test_fail ();
}

/* Returns the seconds beyond the build. */
static double
time_program (const Puzzle *puzzle, TechniqueSet mistakes)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *path = write_program (&scratch, 0, puzzle, mistakes);
  Times build = time_build (path);
  Times whole = time_test ((const char *[]){ path, NULL }, mistakes == 0);
  double rest = whole.clock - build.clock;

  g_test_message ("%s: the build, %.1f s, and %.1f s more, or %.1f builds; processor %.1f s more",
                  puzzle->id, build.clock, rest, rest / build.clock,
                  whole.processor - build.processor);
  return rest;
}

static void
time_wrong (void)
{
  double longest = 0;

  for (guint i = 0; i < puzzle_count (); i++)
    {
      TechniqueSet mistake = pick_mistake (puzzle_at (i));
      double seconds = mistake != 0 ? time_program (puzzle_at (i), mistake) : 0;

      longest = MAX (longest, seconds);
    }
  conclude ("the longest wrong program, beyond its build", longest, MOST_FOR_WRONG);
}

static void
time_right (void)
{
  double longest = 0;

  for (guint i = 0; i < puzzle_count (); i++)
    {
      double seconds = time_program (puzzle_at (i), 0);

      longest = MAX (longest, seconds);
    }
  conclude ("the longest right program, beyond its build", longest, MOST_FOR_RIGHT);
}

static void
time_class (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_auto (GStrv) paths = g_new0 (char *, CLASS_SIZE + 1);
  int n_right = 0;

  for (guint i = 0; i < CLASS_SIZE; i++)
    {
      const Puzzle *puzzle = puzzle_at (i % puzzle_count ());
      TechniqueSet mistakes = i / puzzle_count () % 2 ? pick_mistake (puzzle) : 0;

      paths[i] = write_program (&scratch, i, puzzle, mistakes);
      n_right += mistakes == 0;
    }

  Times times = time_test ((const char *const *) paths, n_right);

  g_test_message ("%d of %d are right; processor %.0f s", n_right, CLASS_SIZE, times.processor);
  conclude ("the class", times.clock, MOST_FOR_CLASS);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/testing/wrong", time_wrong);
  g_test_add_func ("/testing/right", time_right);
  g_test_add_func ("/testing/class", time_class);
  return g_test_run ();
}
