#include "puzzles/chain/bounds.h"

#include "puzzles/chain/assignment.h"
#include "puzzles/chain/islands.h"

G_STATIC_ASSERT (MAX_USES < MAX_ASSIGNED && MAX_USES * MAX_WORD_LENGTH + BARRED < 0);

Words
chain_within_reach (const ChainPlan *plan, const ChainState *state)
{
  Words reached = 0;
  Words fresh = plan->followers[state->last] & ~state->spent;

  while (fresh != 0)
    {
      int word = FIRST_SLOT (fresh);

      reached |= SLOT_BIT (word);
      fresh = (fresh | plan->followers[word]) & ~state->spent & ~reached;
    }
  return reached;
}

int
chain_gain_bound (const ChainPlan *plan, const ChainState *state)
{
  Words reach = chain_within_reach (plan, state);
  guint8 most[MAX_WORDS];
  int bound = 0;

  for (int word = 0; word < MAX_WORDS; word++)
    most[word] = plan->gains[state->last][word];
  for (Words earlier = reach; earlier != 0; earlier &= earlier - 1)
    {
      const guint8 *gains = plan->gains[FIRST_SLOT (earlier)];

      for (int word = 0; word < MAX_WORDS; word++)
        most[word] = MAX (most[word], gains[word]);
    }
  for (; reach != 0; reach &= reach - 1)
    bound += most[FIRST_SLOT (reach)] * chain_uses_left (state, FIRST_SLOT (reach));
  return bound;
}

Uses
chain_list_uses (const ChainPlan *plan, const ChainState *state)
{
  Uses uses = { 0 };

  for (Words reach = chain_within_reach (plan, state); reach != 0; reach &= reach - 1)
    for (int i = 0; i < chain_uses_left (state, FIRST_SLOT (reach)); i++)
      uses.words[uses.count++] = FIRST_SLOT (reach);
  uses.words[uses.count] = state->last;
  return uses;
}

int
chain_matching_bound (const ChainPlan *plan, const ChainState *state)
{
  Uses uses = chain_list_uses (plan, state);
  g_autofree Assignment *assignment = assignment_new (uses.count + 1);

  for (int use = 0; use < uses.count; use++)
    for (int before = 0; before <= uses.count; before++)
      if (before != use)
        assignment_row (assignment, use)[before] = plan->gains[uses.words[before]][uses.words[use]];
  assignment_solve (assignment);
  return assignment->total;
}

static int
compute_sharpest (const ChainPlan *plan, const ChainState *state)
{
  if (HAS_TECHNIQUE (plan->techniques, CHAIN_NO_ISLANDS))
    return chain_island_bound (plan, state);
  if (HAS_TECHNIQUE (plan->techniques, CHAIN_MATCHING_BOUND))
    return chain_matching_bound (plan, state);
  return chain_gain_bound (plan, state);
}

static KnownBound *
find_memo (const ChainPlan *plan, const ChainState *state)
{
  const guint64 odd = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  guint64 hash = ((state->used * odd + state->spent) * odd + state->last) * odd;

  return (KnownBound *) &plan->known[(hash >> 32) % N_KNOWN_BOUNDS];
}

/* No lock is held while a bound is computed, so a replay never waits for the search. */
int
chain_sharpest_bound (const ChainPlan *plan, const ChainState *state)
{
  KnownBound *memo = find_memo (plan, state);
  int bound = -1;

  g_bit_lock (&memo->lock, 0);
  if (memo->filled && memo->used == state->used && memo->spent == state->spent
      && memo->last == state->last)
    bound = memo->bound;
  g_bit_unlock (&memo->lock, 0);
  if (bound >= 0)
    return bound;

  bound = compute_sharpest (plan, state);
  g_bit_lock (&memo->lock, 0);
  memo->used = state->used;
  memo->spent = state->spent;
  memo->last = state->last;
  memo->bound = bound;
  memo->filled = TRUE;
  g_bit_unlock (&memo->lock, 0);
  return bound;
}
