#include "puzzles/chain/bounds.h"

#define MAX_USES (2 * MAX_WORDS)
#define NOBODY (-1)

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

/* The assignment of uses to their predecessors, by the Hungarian method. Each use has a wage and
 * each predecessor a price, which together are never less than the gain of that pair. */
typedef struct
{
  const ChainPlan *plan;
  int n_uses;
  guint8 words[MAX_USES + 1]; /* of each use, and last of all the end of the chain */
  int wages[MAX_USES];
  int prices[MAX_USES + 1];
  int follower[MAX_USES + 1];
} Market;

/* An alternating path from the use that is being placed, for each predecessor. */
typedef struct
{
  int slack[MAX_USES + 1];
  int via[MAX_USES + 1];
  gboolean taken[MAX_USES + 1];
} Paths;

static int
gain_of (const Market *market, int predecessor, int use)
{
  return predecessor != use ? market->plan->gains[market->words[predecessor]][market->words[use]]
                            : 0;
}

/* Offers every predecessor to @use, reached at @distance. Returns the nearest, a free one on a tie.
 */
static int
relax (const Market *market, Paths *paths, int use, int via, int distance)
{
  int nearest = 0;
  int least = G_MAXINT;

  for (int i = 0; i <= market->n_uses; i++)
    {
      if (paths->taken[i])
        continue;

      int slack = distance + market->wages[use] + market->prices[i] - gain_of (market, i, use);

      if (via == NOBODY || slack < paths->slack[i])
        {
          paths->slack[i] = slack;
          paths->via[i] = via;
        }

      int rank = 2 * paths->slack[i] + (market->follower[i] != NOBODY);

      if (rank < least)
        {
          least = rank;
          nearest = i;
        }
    }
  return nearest;
}

static void
place_use (Market *market, int use)
{
  Paths paths;

  for (int i = 0; i <= market->n_uses; i++)
    paths.taken[i] = FALSE;

  int end = relax (market, &paths, use, NOBODY, 0);

  while (market->follower[end] != NOBODY)
    {
      paths.taken[end] = TRUE;
      end = relax (market, &paths, market->follower[end], end, paths.slack[end]);
    }
  market->wages[use] -= paths.slack[end];
  for (int i = 0; i <= market->n_uses; i++)
    if (paths.taken[i])
      {
        market->prices[i] += paths.slack[end] - paths.slack[i];
        market->wages[market->follower[i]] -= paths.slack[end] - paths.slack[i];
      }
  for (; end != NOBODY; end = paths.via[end])
    market->follower[end] = paths.via[end] != NOBODY ? market->follower[paths.via[end]] : use;
}

int
chain_matching_bound (const ChainPlan *plan, const ChainState *state)
{
  Market market = { .plan = plan };
  int bound = 0;

  for (Words reach = chain_within_reach (plan, state); reach != 0; reach &= reach - 1)
    for (int i = 0; i < chain_uses_left (state, FIRST_SLOT (reach)); i++)
      market.words[market.n_uses++] = FIRST_SLOT (reach);
  market.words[market.n_uses] = state->last;
  for (int i = 0; i <= market.n_uses; i++)
    market.follower[i] = NOBODY;
  for (int use = 0; use < market.n_uses; use++)
    place_use (&market, use);
  for (int i = 0; i <= market.n_uses; i++)
    if (market.follower[i] != NOBODY)
      bound += gain_of (&market, i, market.follower[i]);
  return bound;
}
