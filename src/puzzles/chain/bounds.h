/* Upper bounds on the letters that a chain can still gain. */
#pragma once

#include "puzzles/chain/rules.h"

/* The words with a use left that the chain can get to. */
Words chain_within_reach (const ChainPlan *plan, const ChainState *state);

/* Every use left of a word within reach adds its most. */
int chain_gain_bound (const ChainPlan *plan, const ChainState *state);

/* The same, but no two uses may follow the same use of a word. */
int chain_matching_bound (const ChainPlan *plan, const ChainState *state);
