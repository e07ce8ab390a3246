/* What is particular to one puzzle's judges: their formats, what their statements leave open, and
 * the forms in which their known mistakes are really made. */
#include "judges/puzzle/draw.h"
#include "judges/puzzle/ruling.h"
#include "puzzles/queens/parts.h"
#include "puzzles/rewrite/parts.h"
#include "puzzles/tiles/parts.h"
#include "support/support.h"

#define ANY_NODES 1000000

static const PuzzleJudge *
get_judge (const char *puzzle, int format)
{
  return (const PuzzleJudge *) puzzle_get_judge (puzzle_find (puzzle), format);
}

/* "right", "wrong", or the excuse. */
static const char *
rule (const PuzzleJudge *judge, const char *text, const char *output)
{
  g_autoptr (TestInput) input = solve_input (judge, text, ANY_NODES);
  OutputRuling ruling = rule_on_output (&(JudgeSession){ &judge->judge }, input, output);

  g_free (ruling.reason);
  g_free (ruling.failed_case);
  if (ruling.excuse != NULL)
    return ruling.excuse;
  return ruling.is_right ? "right" : "wrong";
}

static void
test_boards_with_x (void)
{
  const char *board = "1 2 3 4 5 6 x 7 8\n";

  g_assert_cmpstr (rule (get_judge ("tiles", 1), board, "rr\n"), ==, "right");
  g_assert_cmpstr (rule (get_judge ("tiles", 1), board, "2\n"), ==, "wrong");
  g_assert_cmpstr (rule (get_judge ("tiles", 2), board, "2\n"), ==, "right");
  g_assert_cmpstr (rule (get_judge ("tiles", 2), board, "rr\n"), ==, "wrong");
  g_assert_cmpstr (rule (get_judge ("tiles", 2), "2 1 3 4 5 6 7 8 x\n", "-1\n"), ==, "right");
}

static void
test_lists_of_queens (void)
{
  const PuzzleJudge *hdu = get_judge ("queens", 1);

  g_assert_cmpstr (rule (hdu, "1\n8\n5\n0\n", "1\n92\n10\n"), ==, "right");
  g_assert_cmpstr (rule (hdu, "1\n8\n5\n0\n", "1\n93\n103\n"), ==, "wrong");
  g_assert_null (solve_input (hdu, "8\n", ANY_NODES));
  g_assert_null (solve_input (get_judge ("queens", 0), "8\n0\n", ANY_NODES));
}

static void
test_readings_of_chain (void)
{
  const PuzzleJudge *judge = get_judge ("chain", 0);

  g_assert_cmpstr (rule (judge, "2\naba\naba\na\n", "9\n"), ==, "right");
  assert_contains (rule (judge, "2\naba\naba\na\n", "5\n"), "listed twice");
  g_assert_cmpstr (rule (judge, "2\naba\naba\na\n", "7\n"), ==, "wrong");
  g_assert_cmpstr (rule (judge, "2\naa\naab\na\n", "5\n"), ==, "right");
  assert_contains (rule (judge, "2\naa\naab\na\n", "3\n"), "contains the other");
  g_assert_cmpstr (rule (judge, "2\naa\naab\na\n", "4\n"), ==, "wrong");
}

static void
test_colors_have_no_gap (void)
{
  const PuzzleJudge *judge = get_judge ("mayan", 0);
  g_autoptr (TestInput) closed = solve_input (judge, "1\n1 0\n2 0\n0\n0\n0\n", ANY_NODES);

  g_assert_nonnull (closed);
  g_assert_null (solve_input (judge, "1\n1 0\n3 0\n0\n0\n0\n", ANY_NODES));
  g_assert_null (solve_input (judge, "1\n2 0\n0\n0\n0\n0\n", ANY_NODES));
}

static guint64
count_nodes (const char *text, const char *techniques)
{
  g_autoptr (Setup) setup = setup_from_text ("rewrite", text, techniques);
  Counters counters;

  setup_solve (setup, (Limits){ 0 }, &counters, NULL);
  return counters_nodes (&counters);
}

/* The note states these figures. */
static void
test_hardest_rewrite (void)
{
  const Contest *contest = get_judge ("rewrite", 0)->contest;

  g_assert_cmpuint (count_nodes (contest->hardest, "none") / 10000, ==, 26);
  g_assert_cmpuint (count_nodes (contest->hardest, "textbook") / 1000, ==, 2);
  assert_contains (contest->hardest_note, "260,000");
}

static gboolean
could_give (const char *board, const char *techniques, int moves)
{
  g_autoptr (Setup) setup = setup_from_text ("tiles", board, techniques);

  return tiles_mistake_could_give (setup->plan, moves);
}

static void
test_rare_mistakes_of_tiles (void)
{
  /* The first takes 9 moves, and the tutor's own order finds that even with the mistake. */
  g_assert_true (could_give ("804231765", "textbook one-node-turns", 11));
  g_assert_true (could_give ("804231765", "textbook one-node-turns", 9));
  g_assert_false (could_give ("804231765", "textbook closed-at-push", 11));
  g_assert_true (could_give ("813076452", "textbook closed-at-push", 17));
  g_assert_false (could_give ("813076452", "textbook one-node-turns", 17));
  g_assert_false (could_give ("283104765", "textbook closed-at-push", 6));
}

static void
test_missing_undo (void)
{
  static const char *const lacking[] = {
    "if (ok) { a[r] = i; c[i] = d[r + i] = e[r - i + n] = 1; dfs (r + 1); }",
    "{ c[i]=true; d[r+i]=true; e[r-i+n]=true; go(r+1); c[i]=false; d[r+i]=false; }",
    "{ b[0][i]++, b[1][r+i]++; dfs(1+r); b[0][i]--; /* b[1][r+i]--; */ }",
    "{ mark (r, i, 1); dfs (r + 1); }",
    "{ can[i] = 0; if (r == n) { print (); } else dfs (r + 1); }",
  };
  static const char *const whole[] = {
    "if (ok) { a[r] = i; c[i] = d[r + i] = 1; dfs (r + 1); c[i] = d[r + i] = 0; }",
    "{ can[i] = false; dfs (r + 1); can[i] = true; }",
    "{ mark (r, i, 1); dfs (r + 1); mark (r, i, -1); }",
    "{ a[r] = i; if (c[i] == 0 && safe (r)) dfs (r + 1); }",
    "",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lacking); i++)
    g_assert_true (queens_source_lacks_undo (lacking[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (whole); i++)
    g_assert_false (queens_source_lacks_undo (whole[i]));
}

/* Such a program prints 11 only where the target is the first string of its layer. */
static void
test_eleventh_layer_in_part (void)
{
  const Contest *contest = get_judge ("rewrite", 0)->contest;
  g_auto (Printed) none = printed_read ("NO ANSWER!\n", 0, 1);
  g_autoptr (Setup) eleven = setup_from_text ("rewrite", "a accccccccccc\na ac", "eleven-moves");
  g_autoptr (Setup) ten = setup_from_text ("rewrite", "a acccccccccc\na ac", "eleven-moves");
  Solution far = solve_within (eleven, ANY_NODES);
  Solution near = solve_within (ten, ANY_NODES);

  g_assert_true (contest->accepts (eleven->plan, none.words, &far));
  g_assert_false (contest->accepts (ten->plan, none.words, &near));
}

/* The way takes 3 moves. A program that looks for a meeting only as a string leaves the shorter
 * queue prints 4. */
static void
test_turns_in_other_orders (void)
{
  g_autoptr (Setup) setup =
    setup_from_text ("rewrite", "bbb a\nb a\nab b\nba a\n", "textbook one-node-turns");

  g_assert_true (rewrite_turns_could_give (setup->plan, 3));
  g_assert_true (rewrite_turns_could_give (setup->plan, 4));
  g_assert_false (rewrite_turns_could_give (setup->plan, 2));
  g_assert_false (rewrite_turns_could_give (setup->plan, NO_ANSWER));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/formats/boards-with-x", test_boards_with_x);
  g_test_add_func ("/formats/lists-of-queens", test_lists_of_queens);
  g_test_add_func ("/formats/readings-of-chain", test_readings_of_chain);
  g_test_add_func ("/formats/colors-have-no-gap", test_colors_have_no_gap);
  g_test_add_func ("/formats/hardest-rewrite", test_hardest_rewrite);
  g_test_add_func ("/formats/rare-mistakes-of-tiles", test_rare_mistakes_of_tiles);
  g_test_add_func ("/formats/missing-undo", test_missing_undo);
  g_test_add_func ("/formats/eleventh-layer-in-part", test_eleventh_layer_in_part);
  g_test_add_func ("/formats/turns-in-other-orders", test_turns_in_other_orders);
  return g_test_run ();
}
