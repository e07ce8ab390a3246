/* The bounds that the extras compute cleverly, against brute force. */
#include "plain/ordinary.h"
#include "plain/random.h"
#include "puzzles/alphametic/solutions.h"
#include "puzzles/chain/bounds.h"
#include "puzzles/chain/islands.h"
#include "puzzles/mayan/shifts.h"
#include "support/support.h"

#include <stdlib.h>

#define MOST_USES 8

typedef struct
{
  int in[BOARD_WIDTH];
} Counts;

/* Takes away each choice of horizontal runs. What is left of a column must be nothing, unless the
 * column is tall enough for a vertical run. */
static gboolean
splits (const Counts *counts, Counts left)
{
  gboolean done = TRUE;

  for (int x = 0; x < BOARD_WIDTH; x++)
    done &= left.in[x] == 0 || counts->in[x] >= 3;
  for (int first = 0; first < BOARD_WIDTH && !done; first++)
    {
      Counts rest = left;

      for (int x = first; x < BOARD_WIDTH && rest.in[x]-- > 0 && !done; x++)
        done = x - first >= 2 && splits (counts, rest);
    }
  return done;
}

static void
list_counts (GArray *all, Counts counts, int x, int blocks)
{
  if (x == BOARD_WIDTH && blocks == 0)
    g_array_append_val (all, counts);
  for (int here = 0; x < BOARD_WIDTH && here <= blocks; here++)
    {
      counts.in[x] = here;
      list_counts (all, counts, x + 1, blocks - here);
    }
}

static int
shifts_between (const Counts *from, const Counts *to)
{
  int shifts = 0;

  for (int x = 0, crossing = 0; x < BOARD_WIDTH; x++)
    {
      crossing += from->in[x] - to->in[x];
      shifts += abs (crossing);
    }
  return shifts;
}

static void
check_shifts (const MayanPlan *plan, const Counts *counts, const GArray *goals)
{
  int fewest = NEVER_CLEARS;
  Cells blocks = 0;

  for (int x = 0; x < BOARD_WIDTH; x++)
    {
      if (counts->in[x] > BOARD_HEIGHT)
        return;
      blocks |= (CELL_BIT (counts->in[x]) - 1) << CELL (x, 0);
    }
  for (guint i = 0; i < goals->len; i++)
    fewest = MIN (fewest, shifts_between (counts, &g_array_index (goals, Counts, i)));
  g_assert_cmpint (mayan_shifts_needed (plan, blocks), ==, fewest);
}

static void
test_column_bound (void)
{
  g_autoptr (Setup) setup = setup_from_data ("small/mayan/sample.in", "best");

  for (int blocks = 0; blocks <= (g_test_thorough () ? 24 : 11); blocks++)
    {
      g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Counts));
      g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (Counts));

      list_counts (all, (Counts){ 0 }, 0, blocks);
      for (guint i = 0; i < all->len; i++)
        if (splits (&g_array_index (all, Counts, i), g_array_index (all, Counts, i)))
          g_array_append_val (goals, g_array_index (all, Counts, i));
      for (guint i = 0; i < all->len; i++)
        check_shifts (setup->plan, &g_array_index (all, Counts, i), goals);
    }
}

/* @words holds the word of each use, and then the last word of the chain. */
static int
best_assignment (const ChainPlan *plan, const int *words, int n_uses, int use, guint taken)
{
  if (use == n_uses)
    return 0;

  int best = best_assignment (plan, words, n_uses, use + 1, taken);

  for (int before = 0; before <= n_uses; before++)
    {
      int gain = plan->gains[words[before]][words[use]];

      if (before == use || gain == 0 || (taken >> before & 1))
        continue;
      gain += best_assignment (plan, words, n_uses, use + 1, taken | 1U << before);
      best = MAX (best, gain);
    }
  return best;
}

static int
longest_chain (const Setup *setup, const Path *path)
{
  g_autoptr (GArray) moves = setup_list_moves (setup, path);
  int longest = setup_get_score (setup, path);

  for (guint i = 0; i < moves->len; i++)
    {
      Path longer = *path;

      path_append (&longer, g_array_index (moves, Move, i));

      int length = longest_chain (setup, &longer);

      longest = MAX (longest, length);
    }
  return longest;
}

/* Returns whether the matching bound is the sharper of the two. */
static gboolean
check_chain_bounds (const Setup *setup, const Path *path)
{
  const ChainPlan *plan = setup->plan;
  ChainState state = chain_state_at (plan, path, path->length);
  int bound = chain_matching_bound (plan, &state);
  int words[2 * MAX_WORDS + 1];
  int n_uses = 0;

  for (int word = 0; word < plan->input->n_words; word++)
    for (int i = 0; i < chain_uses_left (&state, word); i++)
      if (chain_within_reach (plan, &state) & SLOT_BIT (word))
        words[n_uses++] = word;
  words[n_uses] = state.last;
  if (n_uses > MOST_USES)
    return FALSE;
  g_assert_cmpint (bound, ==, best_assignment (plan, words, n_uses, 0, 0));
  g_assert_cmpint (state.length + chain_island_bound (plan, &state), ==,
                   longest_chain (setup, path));
  g_assert_cmpint (chain_island_bound (plan, &state), <=, bound);
  g_assert_cmpint (bound, <=, chain_gain_bound (plan, &state));
  return bound < chain_gain_bound (plan, &state);
}

static void
test_matching_bound (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  int sharper = 0;

  for (int round = 0; round < support_rounds (200); round++)
    {
      g_autofree char *text = random_chain (random);
      g_autoptr (Setup) setup = setup_from_text ("chain", text, "best");

      for (Path path = { 0 };;)
        {
          g_autoptr (GArray) moves = setup_list_moves (setup, &path);

          sharper += check_chain_bounds (setup, &path);
          if (moves->len == 0)
            break;
          path_append (&path, g_array_index (moves, Move, g_rand_int (random) % moves->len));
        }
    }
  g_assert_cmpint (sharper, >, 100);
}

/* Each long word can follow itself, but a chain can enter only one of them. */
static void
test_island (void)
{
  g_autoptr (Setup) setup = setup_from_text ("chain", "4\nax\nay\nxoooox\nyoooooy\na\n", "best");
  ChainState root = chain_state_at (setup->plan, &(Path){ 0 }, 0);
  g_autoptr (GArray) moves = setup_list_moves (setup, &(Path){ 0 });

  g_assert_cmpuint (chain_find_island (setup->plan, &root), ==, 0);
  g_assert_cmpint (chain_island_bound (setup->plan, &root), ==, 14);
  g_assert_cmpint (chain_matching_bound (setup->plan, &root), >, 14);
  g_assert_cmpint (g_array_index (moves, Move, 0), ==, 1);
}

/* Against the older bounds, which are slower but share nothing with it but the assignment. */
static void
test_islands_of_many_words (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  int islands = 0;

  for (int round = 0; round < support_rounds (60); round++)
    {
      g_autofree char *twenty = ordinary_chain (random);
      g_auto (GStrv) lines = g_strsplit (twenty, "\n", -1);
      g_autofree char *words = g_strjoinv ("\n", lines + 10);
      g_autofree char *text = g_strconcat ("11\n", words, NULL);
      g_autoptr (Setup) best = setup_from_text ("chain", text, "best");
      g_autoptr (Setup) older =
        setup_from_text ("chain", text, "best -no-islands -best-bound-first");
      ChainState root = chain_state_at (best->plan, &(Path){ 0 }, 0);

      g_assert_cmpint (setup_solve (best, (Limits){ 0 }, NULL, NULL).score, ==,
                       setup_solve (older, (Limits){ 0 }, NULL, NULL).score);
      islands += chain_find_island (best->plan, &root) != 0;
    }
  g_assert_cmpint (islands, >, 5);
}

/* The digits that elimination leaves are those of the solutions, which the search finds without it.
 */
static void
test_elimination (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int round = 0; round < 6; round++)
    {
      g_autofree char *text = ordinary_alphametic (random);
      g_autoptr (Setup) with = setup_from_text ("alphametic", text, "best");
      g_autoptr (Setup) without = setup_from_text ("alphametic", text, "best -elimination");
      Solution solution = setup_solve (without, (Limits){ 0 }, NULL, NULL);
      const AlphameticPlan *plan = with->plan;
      gboolean is_only = alphametic_count_solutions (with->input, 2) == 1;

      g_assert_cmpint (solution.path.length, ==, MAX_LETTERS);
      for (int place = 0; place < MAX_LETTERS; place++)
        {
          Move move = path_get (&solution.path, place);
          guint32 digit = BIT (MOVE_DIGIT (move));

          g_assert_cmphex (plan->possible[MOVE_LETTER (move)] & (is_only ? ~0U : digit), ==, digit);
        }
    }
}

/* A number of 26 digits added to itself. Digit 0 is written A, 1 is B, and so on. */
static char *
draw_doubling (GRand *random)
{
  char number[MAX_LETTERS + 1] = "";
  char twice[MAX_LETTERS + 1] = "";

  for (guint32 used = 0; used != BIT (MAX_LETTERS) - 1;)
    {
      used = 0;
      for (int column = MAX_LETTERS - 1, carry = 0; column >= 0; column--)
        {
          int digit = g_rand_int_range (random, 0, column > 0 ? MAX_LETTERS : MAX_LETTERS / 2);
          int sum = 2 * digit + carry;

          number[column] = (char) ('A' + digit);
          twice[column] = (char) ('A' + sum % MAX_LETTERS);
          carry = sum / MAX_LETTERS;
          used |= BIT (digit) | BIT (sum % MAX_LETTERS);
        }
    }
  return g_strdup_printf ("26\n%s\n%s\n%s\n", number, number, twice);
}

/* These leave many letters free, and elimination must still finish within its tries. */
static void
test_elimination_of_doubling (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 500; round++)
    {
      g_autofree char *text = draw_doubling (random);
      g_autoptr (Setup) setup = setup_from_text ("alphametic", text, "best");
      const AlphameticPlan *plan = setup->plan;
      int narrowed = 0;

      for (int letter = 0; letter < MAX_LETTERS; letter++)
        {
          g_assert_cmphex (plan->possible[letter] & BIT (letter), !=, 0);
          narrowed += __builtin_popcount (plan->possible[letter]) < MAX_LETTERS / 2;
        }
      g_assert_cmpint (narrowed, >, MAX_LETTERS / 2);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/bounds/column-bound", test_column_bound);
  g_test_add_func ("/bounds/matching-bound", test_matching_bound);
  g_test_add_func ("/bounds/island", test_island);
  g_test_add_func ("/bounds/islands-of-many-words", test_islands_of_many_words);
  g_test_add_func ("/bounds/elimination", test_elimination);
  g_test_add_func ("/bounds/elimination-of-doubling", test_elimination_of_doubling);
  return g_test_run ();
}
