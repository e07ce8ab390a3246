/* Every command that needs no compiler, on a small and a large input of each puzzle.
 *
 * The inputs are generated from a new seed in each run, so nothing is tuned to them; --seed repeats
 * a run. A time is that of the whole command by the clock. The baseline is the search alone:
 * "solve" with the preset "textbook", on the same input. */
#include "support/support.h"

#include <string.h>

/* A command may take this long, or so many baselines, whichever is more. */
#define UNFELT_SECONDS 1.0
#define MOST_BASELINES 3.0

#define BASELINE "solve --preset textbook INPUT"

static const char *const commands[] = {
  "generate --size SIZE --seed SEED",
  "solve INPUT",
  "check --output ANSWER INPUT",
  "trace --from MIDDLE --count 1000 INPUT",
  "export --step MIDDLE --view tree -o out.svg INPUT",
  "export --step MIDDLE --view puzzle -o out.png INPUT",
  "export --step MIDDLE --view map -o out.pdf INPUT",
  "export --step MIDDLE --view handout -o out.pdf INPUT",
  "export --step MIDDLE -o out.puzzle INPUT",
  "export --view worksheet -o out.pdf INPUT",
  /* Its other rows switch the cuts off, and may each run until their limit. */
  "compare INPUT",
};

/* An input, and the folder in which it is the file INPUT. */
typedef struct
{
  const Puzzle *puzzle;
  const char *size;
  char seed[16];
  char middle[24];
  Scratch scratch;
} Trial;

static GSubprocess *
start_command (const Trial *trial, const char *command)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, "CLI %s --puzzle %s", command, trial->puzzle->id);
  g_string_replace (line, "SIZE", trial->size, 0);
  g_string_replace (line, "SEED", trial->seed, 0);
  g_string_replace (line, "MIDDLE", trial->middle, 0);

  g_auto (GStrv) words = g_strsplit (line->str, " ", -1);

  g_free (words[0]);
  words[0] = g_strdup (g_getenv ("SEARCH_TUTOR_CLI"));
  g_subprocess_launcher_set_cwd (launcher, trial->scratch.path);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, NULL);
}

static char *
run_command (const Trial *trial, const char *command)
{
  g_autoptr (GSubprocess) process = start_command (trial, command);
  char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  if (!g_subprocess_get_successful (process))
    g_error ("%s failed on %s %s, seed %s", command, trial->size, trial->puzzle->id, trial->seed);
  return output;
}

/* That is the line after the table's heading. */
static void
wait_for_first_row (const Trial *trial, const char *command)
{
  g_autoptr (GSubprocess) process = start_command (trial, command);
  g_autoptr (GDataInputStream) lines =
    g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

      g_assert_nonnull (line);
    }
  g_subprocess_force_exit (process);
}

static double
time_command (const Trial *trial, const char *command)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  if (g_str_has_prefix (command, "compare"))
    wait_for_first_row (trial, command);
  else
    g_free (run_command (trial, command));
  return g_timer_elapsed (timer, NULL);
}

static void
prepare (Trial *trial)
{
  g_snprintf (trial->seed, sizeof trial->seed, "%d", g_test_rand_int_range (0, G_MAXINT));

  g_autofree char *input = run_command (trial, commands[0]);

  g_free (scratch_write (&trial->scratch, "INPUT", input));

  g_autofree char *answer = run_command (trial, "solve INPUT");
  g_autofree char *counts = run_command (trial, BASELINE " --json");
  guint64 steps =
    g_ascii_strtoull (strstr (counts, "\"steps\":") + strlen ("\"steps\":"), NULL, 10);

  g_free (scratch_write (&trial->scratch, "ANSWER", answer));
  g_snprintf (trial->middle, sizeof trial->middle, "%" G_GUINT64_FORMAT, steps / 2);
}

/* The slowest puzzle for one command. */
typedef struct
{
  double seconds;
  double baseline;
  const char *puzzle;
} Slowest;

static void
time_commands (gconstpointer size)
{
  Slowest slowest[G_N_ELEMENTS (commands)] = { 0 };

  for (guint p = 0; p < puzzle_count (); p++)
    {
      Trial trial = { puzzle_at (p), size, .scratch = scratch_new () };

      prepare (&trial);

      double baseline = time_command (&trial, BASELINE);

      for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
        {
          double seconds = time_command (&trial, commands[i]);

          if (seconds > slowest[i].seconds)
            slowest[i] = (Slowest){ seconds, baseline, trial.puzzle->id };
          if (seconds > MAX (UNFELT_SECONDS, MOST_BASELINES * baseline))
            g_test_fail ();
        }
      scratch_clear (&trial.scratch);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_test_message ("%-52s %5.0f ms, %5.1f baselines (%s)", commands[i], 1000 * slowest[i].seconds,
                    slowest[i].seconds / slowest[i].baseline, slowest[i].puzzle);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/commands/small", "small", time_commands);
  g_test_add_data_func ("/commands/large", "large", time_commands);
  return g_test_run ();
}
