#include "puzzles/alphametic/rules.h"

#include "puzzles/alphametic/candidates.h"
#include "puzzles/alphametic/elimination.h"
#include "search/depth/depth-loop.h"

#define UNKNOWN_CARRY (-1)
#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, ALPHAMETIC_##technique)
#define LOOKING_AHEAD                                                                              \
  (TECHNIQUE_BIT (ALPHAMETIC_FORCED_DIGIT) | TECHNIQUE_BIT (ALPHAMETIC_CARRY_CHAIN)                \
   | TECHNIQUE_BIT (ALPHAMETIC_FEWEST_OPTIONS) | TECHNIQUE_BIT (ALPHAMETIC_ELIMINATION))

/* The textbook's tests of one complete column. */
DEPTH_INLINE Verdict
test_column (const AlphameticPlan *plan, const AlphameticState *state, int column, int carry)
{
  int sum = column_sum (plan, state, column);
  int gap = column_result (plan, state, column) - plan->last_digit[sum];
  int needed_carry = gap < 0 ? gap + plan->input.base : gap;

  if (carry != UNKNOWN_CARRY && USES (plan, KNOWN_CARRY))
    {
      if (needed_carry != plan->last_digit[carry])
        return ALPHAMETIC_KNOWN_CARRY;
    }
  else if (USES (plan, EITHER_CARRY) && needed_carry >= plan->input.n_addends)
    return ALPHAMETIC_EITHER_CARRY;
  else if (carry == UNKNOWN_CARRY && USES (plan, NO_CARRY) && needed_carry != 0)
    return ALPHAMETIC_NO_CARRY;

  if (column == plan->input.width - 1 && USES (plan, TOP_CARRY) && !USES (plan, TOP_OVERFLOW)
      && sum + MAX (carry, 0) >= plan->input.base)
    return ALPHAMETIC_TOP_CARRY;
  return VERDICT_OPEN;
}

DEPTH_INLINE gboolean
column_fails (const AlphameticPlan *plan, AlphameticState *state, int column, int carry)
{
  state->column = column;
  state->verdict = (gint8) test_column (plan, state, column, carry);
  return IS_CUT (state->verdict);
}

/* Scans from the right. The parent has passed, so only two kinds of column can fail now: those
 * whose carry has just become known, and those of @touched, which hold the new letter. */
DEPTH_INLINE void
test_columns (const AlphameticPlan *plan, AlphameticState *state, guint32 touched)
{
  while (state->known < plan->input.width && column_is_complete (plan, state, state->known))
    {
      int total = column_sum (plan, state, state->known) + state->carry;

      if (column_fails (plan, state, state->known, state->carry))
        return;
      state->wrong |= plan->last_digit[total] != column_result (plan, state, state->known);
      state->carry = plan->carry_out[total];
      state->known++;
    }
  for (guint32 columns = touched & -BIT (state->known); columns != 0; columns &= columns - 1)
    if (column_is_complete (plan, state, LOWEST (columns))
        && column_fails (plan, state, LOWEST (columns), UNKNOWN_CARRY))
      return;
}

int
alphametic_find_impossible (const AlphameticPlan *plan, const AlphameticState *state)
{
  for (int letter = 0; letter < plan->input.n_letters; letter++)
    if (state->unassigned & BIT (letter) ? plan->possible[letter] == 0
                                         : !(plan->possible[letter] & BIT (state->digits[letter])))
      return letter;
  return NO_LETTER;
}

static void
look_ahead (const AlphameticPlan *plan, AlphameticState *state)
{
  Candidates candidates;

  if (USES (plan, ELIMINATION) && alphametic_find_impossible (plan, state) != NO_LETTER)
    {
      state->verdict = ALPHAMETIC_ELIMINATION;
      return;
    }
  candidates_find (plan, state, &candidates);
  if (IS_CUT (candidates.verdict))
    {
      state->verdict = (gint8) candidates.verdict;
      state->column = candidates.column;
    }
  else if (USES (plan, FEWEST_OPTIONS))
    state->next = (gint8) candidates_choose_letter (plan, state, &candidates);
}

/* Most nodes are cut by the first column that their letter completes. Solving that column once for
 * all digits spares those nodes the work of being made. */
DEPTH_INLINE void
find_misfits (const AlphameticPlan *plan, AlphameticState *state)
{
  guint32 columns = plan->columns_of[state->next];

  while (columns != 0
         && (plan->letters_in[LOWEST (columns)] & state->unassigned) != BIT (state->next))
    columns &= columns - 1;
  if (columns == 0)
    return;

  int column = LOWEST (columns);
  int rest =
    column_sum (plan, state, column) + plan->input.base - column_result (plan, state, column);
  int weight = plan->weights[column][state->next] + plan->input.base;
  const guint32 *by_carry = &plan->fitting[plan->last_digit[weight]][plan->last_digit[rest]];

  if (column == state->known && USES (plan, KNOWN_CARRY))
    {
      state->misfits = ~by_carry[plan->last_digit[state->carry]];
      state->misfit_verdict = ALPHAMETIC_KNOWN_CARRY;
    }
  else if (USES (plan, EITHER_CARRY))
    {
      state->misfits = ~(guint32) 0;
      state->misfit_verdict = ALPHAMETIC_EITHER_CARRY;
      for (int carry = 0; carry < MIN (plan->input.n_addends, plan->input.base); carry++)
        state->misfits &= ~by_carry[carry];
    }
}

static inline void
choose_letter (const AlphameticPlan *plan, AlphameticState *state)
{
  while (!(state->unassigned & BIT (plan->order[state->in_order])))
    state->in_order++;
  state->next = (gint8) plan->order[state->in_order];
  if (plan->techniques & LOOKING_AHEAD)
    look_ahead (plan, state);
  find_misfits (plan, state);
}

static void
root (gconstpointer data, gpointer node)
{
  const AlphameticPlan *plan = data;
  AlphameticState *state = node;

  *state = (AlphameticState){ .unassigned = BIT (plan->input.n_letters) - 1,
                              .free_digits = BIT (plan->input.base) - 1,
                              .verdict = VERDICT_OPEN };
  for (int digit = 0; plan->input.classic && digit < CLASSIC_BASE; digit++)
    state->digits[GIVEN (digit)] = digit;
  /* A column of given digits is complete from the start. */
  test_columns (plan, state, BIT (plan->input.width) - 1);
  if (!IS_CUT (state->verdict))
    choose_letter (plan, state);
}

static inline Slots
legal_moves (gconstpointer data, gconstpointer node)
{
  const AlphameticPlan *plan = data;
  const AlphameticState *state = node;
  guint32 digits = state->unassigned != 0 ? legal_digits (plan, state, state->next) : 0;
  Slots mirrored = 0;

  if (!USES (plan, HIGH_DIGITS_FIRST))
    return digits;
  for (; digits != 0; digits &= digits - 1)
    mirrored |= SLOT_BIT (plan->input.base - 1 - LOWEST (digits));
  return mirrored;
}

static inline Move
move_in_slot (gconstpointer data, gconstpointer state, int slot)
{
  const AlphameticPlan *plan = data;

  return ASSIGNMENT (((const AlphameticState *) state)->next,
                     USES (plan, HIGH_DIGITS_FIRST) ? plan->input.base - 1 - slot : slot);
}

static inline Verdict
test_move (gconstpointer plan, gconstpointer node, Move move)
{
  const AlphameticState *state = node;

  return (int) MOVE_LETTER ((guint) move) == state->next
             && (state->misfits & BIT (MOVE_DIGIT ((guint) move)))
           ? state->misfit_verdict
           : VERDICT_OPEN;
}

DEPTH_INLINE void
apply (gconstpointer data, gconstpointer parent, Move move, gpointer child)
{
  const AlphameticPlan *plan = data;
  const AlphameticState *before = parent;
  AlphameticState *state = child;
  guint letter = MOVE_LETTER ((guint) move);
  guint digit = MOVE_DIGIT ((guint) move);

  *state = *before;
  state->digits[letter] = digit;
  state->unassigned = before->unassigned & ~BIT (letter);
  state->free_digits = before->free_digits & ~BIT (digit);
  state->misfits = 0;
  state->verdict = VERDICT_OPEN;
  test_columns (plan, state, plan->columns_of[letter]);
  if (IS_CUT (state->verdict))
    return;
  if (state->unassigned != 0)
    choose_letter (plan, state);
  else if (!state->wrong && (state->carry == 0 || USES (plan, TOP_OVERFLOW)))
    state->verdict = VERDICT_SOLVED;
}

static inline Verdict
test (gconstpointer plan, gconstpointer state, int best_score)
{
  return ((const AlphameticState *) state)->verdict;
}

static gboolean
run (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &alphametic_rules, steps, observer, data);
}

const DepthRules alphametic_rules = {
  .state_size = sizeof (AlphameticState),
  .any_order = TRUE,
  .root = root,
  .legal_moves = legal_moves,
  .move_in_slot = move_in_slot,
  .test_move = test_move,
  .apply = apply,
  .test = test,
  .run = run,
};

/* Also puts the letters in order of first appearance, each column from the top. */
static void
index_column (AlphameticPlan *plan, int column, int *n_ordered)
{
  for (int row = 0; row <= plan->input.n_addends; row++)
    {
      int letter = plan->input.cells[column][row];
      int weight = row < plan->input.n_addends ? 1 : -1;

      if (letter == BLANK)
        continue;
      plan->weights[column][letter] = (gint16) (plan->weights[column][letter] + weight);
      if (letter >= plan->input.n_letters)
        {
          plan->given_sums[column] =
            (gint16) (plan->given_sums[column] + weight * (letter - GIVEN (0)));
          continue;
        }
      if (plan->columns_of[letter] == 0)
        plan->order[(*n_ordered)++] = letter;
      plan->columns_of[letter] |= BIT (column);
      plan->letters_in[column] |= BIT (letter);
    }
}

static void
tabulate (AlphameticPlan *plan)
{
  int base = plan->input.base;

  g_assert (base > 0);
  for (int total = 0; total < (plan->input.n_addends + 2) * base && total < MAX_COLUMN_SUM; total++)
    {
      plan->last_digit[total] = total % base;
      plan->carry_out[total] = total / base;
    }
  for (int weight = 0; weight < base; weight++)
    for (int digit = 0; digit < base; digit++)
      for (int rest = weight * (base - digit) % base; rest < 2 * base; rest += base)
        plan->fitting[weight][rest] |= BIT (digit);
}

gpointer
alphametic_prepare (gconstpointer input, TechniqueSet techniques)
{
  AlphameticPlan *plan = g_new0 (AlphameticPlan, 1);
  int n_ordered = 0;

  plan->input = *(const AlphameticInput *) input;
  plan->techniques = techniques;
  for (int i = 0; i < plan->input.width; i++)
    index_column (plan, USES (plan, RIGHT_TO_LEFT) ? i : plan->input.width - 1 - i, &n_ordered);
  tabulate (plan);
  for (int letter = 0; letter < plan->input.n_letters; letter++)
    plan->possible[letter] = BIT (plan->input.base) - 1;
  if (USES (plan, ELIMINATION) && !plan->input.classic)
    elimination_narrow (plan, plan->possible);
  return plan;
}

AlphameticState
alphametic_state_at (const AlphameticPlan *plan, const Path *path, int length)
{
  Path prefix = path_prefix (path, length);
  g_autofree AlphameticState *state = depth_state_new (&alphametic_rules, plan, &prefix);

  return *state;
}

int
carry_into (const AlphameticPlan *plan, const AlphameticState *state, int column)
{
  int carry = 0;

  for (int i = 0; i < column; i++)
    carry = plan->carry_out[column_sum (plan, state, i) + carry];
  return carry;
}
