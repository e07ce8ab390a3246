/* Upper bounds on the letters that a chain can still gain. */
#pragma once

#include "puzzles/chain/rules.h"

#define MAX_USES (2 * MAX_WORDS)

/* The word of each use left within reach, in file order, and after them the chain's last word. */
typedef struct
{
  int count;
  guint8 words[MAX_USES + 1];
} Uses;

Uses chain_list_uses (const ChainPlan *plan, const ChainState *state);

/* The words with a use left that the chain can get to. */
Words chain_within_reach (const ChainPlan *plan, const ChainState *state);

/* Every use left of a word within reach adds its most. */
int chain_gain_bound (const ChainPlan *plan, const ChainState *state);

/* The same, but no two uses may follow the same use of a word. */
int chain_matching_bound (const ChainPlan *plan, const ChainState *state);

/* The sharpest bound that is on, or else the gain bound. It is remembered, since the order asks
 * for it many times. The plan must use best-bound-first or no-islands. */
int chain_sharpest_bound (const ChainPlan *plan, const ChainState *state);
