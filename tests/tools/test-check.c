/* "Check my output": each kind of wrong answer, and the mistake that gives it. */
#include "support/support.h"
#include "tools/check.h"

typedef struct
{
  const char *input; /* in tests/data */
  const char *output;
  Ruling ruling;
  const char *reason;
  const char *culprit;
} Case;

#define MAYAN "small/mayan/sample.in"
#define SUM "small/alphametic/sample.in"
#define CLASSIC "as-typed/alphametic/classic.in"
#define REWRITE "small/rewrite/sample.in"
#define CHAIN "small/chain/sample.in"

static const Case cases[] = {
  { MAYAN, "2 1 1\n3 1 1\n3 0 1\n", RULING_RIGHT, "are the first in order" },
  { MAYAN, "输出 #1\r\n```\r\n２ 1 1  3 1 1\t3 0 1\r\n```", RULING_RIGHT, "Right" },
  { MAYAN, " \n", RULING_WRONG, "The output is empty." },
  { MAYAN, "-1", RULING_WRONG, "can be cleared in exactly 3 moves", "no-cascade" },
  { MAYAN, "2 1 1\n3 1", RULING_WRONG, "Move 2 is not three numbers" },
  { MAYAN, "2 1 1\n3 1 0", RULING_WRONG, "Move 2 is illegal: its direction is 0" },
  { MAYAN, "2 1 1\n4 1 1", RULING_WRONG, "Move 2 is illegal: from (4, 1) it goes off the board" },
  { MAYAN, "2 1 1\n0 5 1", RULING_WRONG, "Move 2 is illegal: there is no block at (0, 5)" },
  { MAYAN, "0 0 1\n0 0 1\n0 0 1", RULING_WRONG, "12 blocks remain" },
  { MAYAN, "2 1 1\n3 1 1\n3 0 1\n0 0 1", RULING_WRONG, "Move 4 is one too many" },
  { MAYAN, "2 1 1\n3 1 1\n3 0 1\n-1", RULING_WRONG, "“-1” comes after the last move" },
  { MAYAN, "3 1 -1\n3 1 1\n3 0 1", RULING_WRONG, "not the first in order: move 1 can be “2 1 1”" },
  { "small/mayan/early-clear-only.in", "2 0 1", RULING_WRONG, "3 blocks remain" },
  { "small/mayan/early-clear-only.in", "4 1 -1", RULING_WRONG,
    "clears with move 1, but it must take exactly 2" },
  { "small/mayan/early-clear-only.in", "4 1 -1\n2 0 1", RULING_WRONG,
    "already clear before move 2" },
  { "small/mayan/early-clear-only.in", "0 0 0\n1 0 0\n-1", RULING_WRONG, "such as “0 0 0”" },
  { "small/mayan/early-clear-only.in", "-1\n0.01 s", RULING_WRONG, "“0.01 s” comes after -1" },
  { "small/mayan/early-clear-only.in", "-1", RULING_RIGHT, "no moves clear this board" },
  { "small/mayan/same-color-trap.in", "-1", RULING_WRONG, "-1 is wrong", "same-color-swap" },
  { "small/mayan/same-color-order.in", "1 0 1\n0 0 1", RULING_WRONG, "not the first in order",
    "same-color-swap" },

  { SUM, "1 0 3 4 2", RULING_RIGHT, "every column adds up" },
  { SUM, "dfs 1\ndfs 2\n1 0 3 4 2", RULING_WRONG, "The right answer comes last" },
  { SUM, "7 1 0 3 4 2", RULING_WRONG, "must be 5 numbers" },
  { SUM, "1 0 3 4", RULING_WRONG, "must be 5 numbers" },
  { SUM, "1 0 3 4 5", RULING_WRONG, "E is 5, but the digits run from 0 to 4" },
  { SUM, "1 0 3 4 1", RULING_WRONG, "A and E are both 1" },
  { SUM, "1 3 0 4 2", RULING_WRONG,
    "Column 2 does not add up: E + C + carry = 2 + 0 + 1 = 3 ends in 3, but the sum has 1" },
  { "small/alphametic/order-matters.in", "0 4 3 2 1", RULING_RIGHT, "Right" },
  { "small/alphametic/no-solution.in", "-1", RULING_RIGHT, "no digits make this sum add up" },
  { "small/alphametic/no-solution.in", "2 0 1", RULING_WRONG, "Column 1 does not add up" },
  { "small/alphametic/opening.in", "-1", RULING_WRONG, "has a solution", "no-carry" },
  { CLASSIC, "9567+1085=10652", RULING_RIGHT, "Right" },
  { CLASSIC, "9567 + 1085 = 1065", RULING_WRONG, "a digit for each letter" },
  { CLASSIC, "9567 + 1085 = 10652 1", RULING_WRONG, "a digit for each letter" },
  { CLASSIC, "2817 + 368 = 3185", RULING_WRONG, "No word may begin with 0" },
  { CLASSIC, "9567 + 1084 = 10652", RULING_WRONG, "E is 5 in one place and 4 in another" },
  { CLASSIC, "2817 + 0368 = 03185", RULING_WRONG, "M is 0, but it is the first letter" },
  { CLASSIC, "9567 + 1085 = 10653", RULING_WRONG, "Column 1 does not add up" },

  { REWRITE, "3", RULING_RIGHT, "the shortest way takes 3 moves" },
  { REWRITE, "5", RULING_WRONG, "shorter way, of 3: abcd → xud → xy → xyz." },
  { REWRITE, "2", RULING_WRONG, "2 is too few" },
  { REWRITE, "NO ANSWER!", RULING_WRONG, "This way takes 3 moves: abcd → xud → xy → xyz." },
  { REWRITE, "NO ANSWER", RULING_WRONG, "exactly “NO ANSWER!”" },
  { "small/rewrite/eleven-steps.in", "NO ANSWER!", RULING_RIGHT, "cannot be reached" },
  { "small/rewrite/eleven-steps.in", "11", RULING_WRONG, "11 is more than 10", "eleven-moves" },
  { "small/rewrite/eleven-steps.in", "10", RULING_WRONG, "10 is wrong" },
  { "small/rewrite/start-is-target.in", "0", RULING_RIGHT, "0 moves" },
  { "small/rewrite/one-node-trap.in", "4", RULING_WRONG, "4 is too many", "one-node-turns" },

  { CHAIN, "23", RULING_RIGHT, "has length 23" },
  { CHAIN, "22", RULING_WRONG, "a chain of length 23, “atoucheatactactouchoose”." },
  { CHAIN, "2\n23", RULING_WRONG, "The right answer comes last" },
  { CHAIN, "2\n22", RULING_WRONG, "must be one number" },
  { CHAIN, "24", RULING_WRONG, "24 is too long" },
  { CHAIN, "4294967319", RULING_WRONG, "4294967319 is far too large" },
  { CHAIN, "atouch", RULING_WRONG, "must be one number" },
  { "small/chain/no-first-word.in", "5", RULING_WRONG, "no word begins with the start letter" },
  { "small/chain/shortest-overlap.in", "8", RULING_WRONG, "8 is too short", "longest-overlap" },
  { "small/chain/greedy-trap.in", "3", RULING_WRONG, "3 is too short", "greedy" },
};

static void
assert_culprit (const Check *check, const Case *wanted)
{
  g_assert_cmpint (check->n_culprits, ==, wanted->culprit != NULL);
  if (wanted->culprit == NULL)
    return;

  g_autofree char *description = check_describe_culprit (check, 0);
  g_autoptr (Setup) mistaken = setup_vary (check->setup, check->culprits[0].techniques);
  g_autofree char *answer = setup_find_answer (mistaken);

  assert_contains (description, wanted->culprit);
  g_assert_cmpstr (answer, ==, wanted->output);
}

static void
test_case (gconstpointer data)
{
  const Case *wanted = data;
  g_autoptr (Setup) setup = setup_from_data (wanted->input, "textbook");
  g_autoptr (Check) check = check_output (setup, wanted->output, (Limits){ 0 }, NULL);
  Moment evidence = check_get_moment (check);

  assert_contains (check->judgement.reason, wanted->reason);
  g_assert_cmpint (check->judgement.ruling, ==, wanted->ruling);
  assert_culprit (check, wanted);
  if (evidence.kind == EVENT_DONE)
    g_assert_true (path_equal (&evidence.path, &check->right.path));
}

static Ruling
rule (const char *input, const char *output, Limits limits)
{
  g_autoptr (Setup) setup = setup_from_data (input, "none");
  g_autoptr (Check) check = check_output (setup, output, limits, NULL);

  g_assert_nonnull (check->judgement.reason);
  return check->judgement.ruling;
}

static void
test_known_answers_are_right (void)
{
  g_auto (GStrv) inputs = data_list ("small", ".in");

  for (char **input = inputs; *input != NULL; input++)
    {
      g_autofree char *answer = data_read_answer (*input);

      g_assert_cmpint (rule (*input, answer, (Limits){ 0 }), ==, RULING_RIGHT);
    }
}

static void
test_any_solution_of_a_sum_is_right (void)
{
  g_autoptr (Setup) setup = setup_from_text ("alphametic", "A + B = C", "textbook");
  g_autofree char *first = setup_find_answer (setup);
  g_autoptr (Check) check = check_output (setup, "4 + 5 = 9", (Limits){ 0 }, NULL);

  g_assert_cmpstr (first, ==, "1 + 2 = 3");
  g_assert_cmpint (check->judgement.ruling, ==, RULING_RIGHT);
}

/* The limit ends the search at its first look at the clock. */
static void
test_stopped_search (void)
{
  Limits limits = { .seconds = 1e-6 };

  g_assert_cmpint (rule ("hard/chain/two-letters-20.in", "455", limits), ==, RULING_UNKNOWN);
  g_assert_cmpint (rule ("hard/chain/two-letters-20.in", "1", limits), ==, RULING_WRONG);
  g_assert_cmpint (rule ("hard/mayan/b35-c5-unsolvable.in", "-1", limits), ==, RULING_UNKNOWN);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strdup_printf ("/check/%s/%zu", cases[i].input, i);

      g_test_add_data_func (name, &cases[i], test_case);
    }
  g_test_add_func ("/check/known-answers-are-right", test_known_answers_are_right);
  g_test_add_func ("/check/any-solution-of-a-sum", test_any_solution_of_a_sum_is_right);
  g_test_add_func ("/check/stopped-search", test_stopped_search);
  return g_test_run ();
}
