/* Each mistake, alone or with another, leads to a step that says what went wrong. */
#include "plain/maze.h"
#include "plain/random.h"
#include "support/tutoring.h"

#define ROUNDS 80

typedef struct
{
  const char *puzzle;
  const char *mistakes;
  char *(*random) (GRand *random);
  const char *sentence; /* on the counterexample of the first */
} LossCase;

/* Ways of about 10 moves, with matches that repeat and overlap. */
static char *
random_long_way (GRand *random)
{
  g_autofree char *start = g_strnfill (g_rand_int_range (random, 2, 5), 'a');
  g_autofree char *target = g_strnfill (g_rand_int_range (random, 2, 16), 'a');

  if (g_rand_boolean (random))
    target[g_rand_int_range (random, 0, 2)] = 'b';
  return g_strdup_printf ("%s %s\n%s\naa b\n", start, target,
                          g_rand_boolean (random) ? "a aa" : "aa aaa");
}

static char *
random_way_maze (GRand *random)
{
  return random_maze (random, "way", "4", 5);
}

static char *
random_paths_maze (GRand *random)
{
  return random_maze (random, "paths", "4", 4);
}

static const LossCase loss_cases[] = {
  { "mayan", "early-clear", random_mayan,
    "Wrong solution: the board is clear after 1 move, but the answer needs exactly 2." },
  { "mayan", "left-first", random_mayan,
    "Wrong order: move 1 pushes (1, 0) to the left before trying the right. In an answer, 1 comes before -1." },
  { "mayan", "no-cascade", NULL,
    "Wrong move: after move 1, the fall has made a new line of orange blocks. It should vanish at once, but is left standing." },
  { "mayan", "early-clear left-first", random_mayan },
  { "mayan", "left-first same-color-swap", random_mayan },
  { "mayan", "no-cascade early-clear", random_mayan },
  { "alphametic", "top-overflow", random_alphametic,
    "Wrong solution: in the leftmost column, C + D = 2 + 3 = 5 = 1×4 + 1. That carries 1, which is dropped, though the sum has no digit for it." },
  { "alphametic", "top-overflow no-carry", random_alphametic },
  { "rewrite", "eleven-moves", random_long_way,
    "Wrong answer: the way through “aaaaaaaaaaaa” takes 11 moves. The limit is 10, so the search should have ended a turn ago." },
  { "rewrite", "nine-moves", random_long_way,
    "Wrong end: the search has ruled out only ways of up to 9 moves, and prints NO ANSWER! But a way of 10 is allowed." },
  { "rewrite", "first-match-only", random_long_way,
    "Wrong expansion: in “aba”, only the first match of a → b is tried. The next would give “abb”." },
  { "rewrite", "skip-overlaps", NULL,
    "Wrong expansion: in “aaa”, a match of aa → b overlaps the one before, and is skipped. It would give “ab”." },
  { "rewrite", "first-match-only nine-moves", random_long_way },
  { "rewrite", "skip-overlaps eleven-moves", random_long_way },
  { "queens", "one-diagonal" },
  { "queens", "no-undo" },
  { "tiles", "closed-at-push" },
  { "tiles", "one-node-turns" },
  { "sticks", "never-reopen", NULL,
    "Wrong cut: stick 1 was finished with 4 at this place, so 3 is not tried. But a later stick may need those pieces." },
  { "maze", "keep-marks", random_paths_maze,
    "Wrong cut: (2, 2) is not on the thread, but its mark was never rubbed out." },
  { "maze", "unmarked-start", NULL,
    "Wrong move: the thread comes back to the start (1, 2), which was never marked." },
  { "maze", "first-way", random_way_maze,
    "Wrong end: the search will stop at (2, 1), at depth 3, though other moves might get there sooner." },
  { "maze", "short-edge", random_way_maze,
    "Wrong cut: (1, 2) is taken for outside, since its row is not less than 1." },
  { "maze", "triple-guess", NULL,
    "Wrong end: the goal is taken at distance 7. But h is too high, so an open cell may still lead to a shorter way." },
  { "chain", "once-only", random_chain,
    "Wrong backtrack: “at” could follow “tea” and add 1. It has been used only once, and each word may be used twice." },
  { "chain", "once-only greedy", random_chain },
  { "chain", "once-only longest-overlap", random_chain },
};

/* The sentence of the step where @text loses its answer, or NULL if it does not. */
static char *
explain_loss (const LossCase *loss_case, const char *text, const char *preset)
{
  g_autofree char *names = g_strjoin (" ", preset, loss_case->mistakes, NULL);
  g_autoptr (Tutor) tutor =
    open_tab (document_from_text (text, puzzle_find (loss_case->puzzle), NULL, NULL), names);

  finish_work (tutor);
  if (tutor->sides.loss->state == LOSS_NONE)
    return NULL;
  tutor_go_to_loss (tutor);
  arrive (tutor);

  char *sentence = moment_explain (&tutor->moment);

  if (!g_str_has_prefix (sentence, "Wrong"))
    g_test_fail_printf ("with %s on\n%sthe step says: %s", names, text, sentence);
  if (g_str_has_prefix (sentence, "Wrong solution") || g_str_has_prefix (sentence, "Wrong answer"))
    g_assert_null (tutor->sides.ghost);
  return sentence;
}

static void
test_loss_case (gconstpointer data)
{
  const LossCase *loss_case = data;
  const Puzzle *puzzle = puzzle_find (loss_case->puzzle);
  g_auto (GStrv) names = g_strsplit (loss_case->mistakes, " ", -1);
  const char *example = puzzle->techniques[puzzle_find_technique (puzzle, names[0])].counterexample;
  g_autofree char *sentence = explain_loss (loss_case, example, "textbook");
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  int exposed = 0;

  g_assert_true (sentence != NULL || names[1] != NULL);
  if (loss_case->sentence != NULL && g_strcmp0 (sentence, loss_case->sentence) != 0)
    g_test_fail_printf ("the counterexample gives: %s", sentence);
  for (int i = 0; loss_case->random != NULL && i < support_rounds (ROUNDS); i++)
    {
      g_autofree char *text = loss_case->random (random);
      g_autofree char *found = explain_loss (loss_case, text, i % 2 == 0 ? "textbook" : "none");

      exposed += found != NULL;
    }
  g_assert_true (loss_case->random == NULL || exposed > 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (const LossCase *loss_case = loss_cases; loss_case < loss_cases + G_N_ELEMENTS (loss_cases);
       loss_case++)
    {
      g_autofree char *path = g_strconcat ("/losses/", loss_case->mistakes, NULL);

      g_test_add_data_func (g_strdelimit (path, " ", '+'), loss_case, test_loss_case);
    }
  return g_test_run ();
}
