/* Every action of a puzzle's tab in the real window, on a small and a large input of each puzzle.
 *
 * The inputs are generated from a new seed in each run, so nothing is tuned to them; --seed repeats
 * a run. Two times are taken by the clock: until the next frame is painted, and until the tab has
 * nothing left to do. The baseline is a step in the tab that the program opens with. */
#include "app/harness.h"
#include "tools/generate.h"

#define MOST_MS_TO_ANSWER 250
#define FIRST_STEPS 10
#define OPEN "open the file"
#define SEEK "seek to the middle"

/* In this order, since each leaves the tab as the next one needs it. */
static const char *const actions[] = {
  OPEN,
  "finish",
  SEEK,
  "step",
  "step-back",
  "step-over",
  "step-out",
  "next-cut",
  "ghost",
  "next-solution",
  SEEK,
  "code",
  "map",
  "present",
  "present",
  "map",
  "code",
  "preset::best",
  "preset::textbook",
  "mode::predict",
  "mode::hand",
  "hand-ask",
  "mode::compare",
  "mode::watch",
};

/* The slowest puzzle for one action. */
typedef struct
{
  double answer_ms;
  double done_ms;
  const char *slowest_to_answer;
  const char *slowest_to_be_done;
} Slowest;

static void
request (Desk *desk, const char *action, const char *path)
{
  if (g_str_equal (action, OPEN))
    launch (desk, ARGUMENTS (path));
  else if (g_str_equal (action, SEEK))
    tutor_go_to_step (get_tutor (desk), get_step (desk) / 2);
  else
    activate (desk, action);
}

static void
time_action (Desk *desk, const char *action, const char *path, const Puzzle *puzzle,
             Slowest *slowest)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  request (desk, action, path);
  wait_for_frame (desk->window);

  double answer_ms = 1000 * g_timer_elapsed (timer, NULL);

  /* Compare goes on for as long as its slowest row. */
  if (!g_str_equal (action, "mode::compare"))
    wait_until (tutor_is_idle (get_tutor (desk)));

  double done_ms = 1000 * g_timer_elapsed (timer, NULL);

  if (answer_ms > slowest->answer_ms)
    {
      slowest->answer_ms = answer_ms;
      slowest->slowest_to_answer = puzzle->id;
    }
  if (done_ms > slowest->done_ms)
    {
      slowest->done_ms = done_ms;
      slowest->slowest_to_be_done = puzzle->id;
    }
}

static double
time_first_steps (Desk *desk)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  for (int i = 0; i < FIRST_STEPS; i++)
    act (desk, "step");
  return 1000 * g_timer_elapsed (timer, NULL) / FIRST_STEPS;
}

static void
time_actions (Desk *desk, Size size)
{
  Slowest slowest[G_N_ELEMENTS (actions)] = { 0 };
  double baseline = time_first_steps (desk);

  for (guint p = 0; p < puzzle_count (); p++)
    {
      const Puzzle *puzzle = puzzle_at (p);
      g_autofree char *text = generate_puzzle (puzzle, size, g_test_rand_int (), NULL);
      g_autofree char *path = scratch_write (&desk->scratch, puzzle->id, text);

      for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
        time_action (desk, actions[i], path, puzzle, &slowest[i]);
    }
  g_test_message ("the baseline is %.1f ms", baseline);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_test_message ("%-20s answers in %4.0f ms, %4.1f baselines (%s); done in %5.0f ms (%s)",
                      actions[i], slowest[i].answer_ms, slowest[i].answer_ms / baseline,
                      slowest[i].slowest_to_answer, slowest[i].done_ms,
                      slowest[i].slowest_to_be_done);
      if (slowest[i].answer_ms > MOST_MS_TO_ANSWER)
        g_test_fail ();
    }
}

static void
time_small (Desk *desk)
{
  time_actions (desk, SIZE_SMALL);
}

static void
time_large (Desk *desk)
{
  time_actions (desk, SIZE_LARGE);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/actions/small", time_small);
  harness_add ("/actions/large", time_large);
  return harness_run ();
}
