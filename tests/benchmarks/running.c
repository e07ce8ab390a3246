/* What a run and a build cost, against a shell loop and against g++ alone. All times are CPU time,
 * with that of the children, and the caches are warm. It fails if a target is missed. */
#include "programs/run.h"
#include "support/support.h"

#include <string.h>
#include <sys/resource.h>

#define N_RUNS 500
#define N_BUILDS 3

static const char source[] = "#include <bits/stdc++.h>\n"
                             "int main() { int n; std::cin >> n; std::cout << n + 1 << '\\n'; }\n";

static double
get_seconds_of (int who)
{
  struct rusage used;

  getrusage (who, &used);
  return (double) (used.ru_utime.tv_sec + used.ru_stime.tv_sec)
         + (double) (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

static double
get_seconds (void)
{
  return get_seconds_of (RUSAGE_SELF) + get_seconds_of (RUSAGE_CHILDREN);
}

static Build *
build_source (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (source, strlen (source));
  g_autoptr (Program) program = program_new ("any", LANGUAGE_CPP, bytes);
  g_autoptr (GError) error = NULL;
  Build *build = build_new (program, NULL, NULL, &error);

  g_assert_no_error (error);
  return build;
}

static double
time_shell_loop (const TempFolder *folder, int count, const char *command)
{
  g_autofree char *loop =
    g_strdup_printf ("for i in $(seq %d); do %s || exit; done", count, command);
  double before = get_seconds ();
  int status = -1;

  g_spawn_sync (folder, (char *[]){ (char *) "bash", (char *) "-c", loop, NULL }, NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL);
  g_assert_cmpint (status, ==, 0);
  return (get_seconds () - before) / count;
}

static double
time_builds (void)
{
  double before = get_seconds ();

  for (int i = 0; i < N_BUILDS; i++)
    build_free (build_source ());
  return (get_seconds () - before) / N_BUILDS;
}

/* The time of a sandbox's processes counts only once it is closed. */
static double
time_runs (void)
{
  Build *build = build_source ();
  double before = get_seconds ();

  for (int i = 0; i < N_RUNS; i++)
    {
      g_autoptr (Run) run = run_new (build, "41\n", &(RunOptions){ 1, 128 * MIB }, NULL, NULL);

      g_assert_cmpstr (run->output, ==, "42\n");
    }
  build_free (build);
  return (get_seconds () - before) / N_RUNS;
}

static gboolean
report (const char *name, double ours, double baseline, double target)
{
  g_print ("%-34s %8.2f ms %8.2f ms %5.2f (target %.2f)\n", name, 1000 * ours, 1000 * baseline,
           ours / baseline, target);
  return ours <= target * baseline;
}

int
main (int argc, char **argv)
{
  /* The precompiled header is made by the time that a session ends. */
  if (argc > 1)
    {
      build_free (build_source ());
      return 0;
    }
  g_spawn_sync (NULL, (char *[]){ argv[0], (char *) "warm", NULL }, NULL, 0, NULL, NULL, NULL, NULL,
                NULL, NULL);

  g_autoptr (TempFolder) folder = temp_folder_new (NULL);

  temp_folder_write (folder, "a.cpp", source, -1, NULL);
  temp_folder_write (folder, "in", "41\n", -1, NULL);

  double compiler = time_shell_loop (folder, N_BUILDS, "g++ -O2 -std=c++14 a.cpp -o a");
  double shell = time_shell_loop (folder, N_RUNS, "./a <in >out");
  gboolean builds_hold = report ("A build, against g++ -O2", time_builds (), compiler, 0.5);
  gboolean runs_hold = report ("A run, against a shell loop", time_runs (), shell, 1.25);

  return builds_hold && runs_hold ? 0 : 1;
}
