/* The bound of no-islands.
 *
 * An assignment of predecessors is the chain, plus closed loops. A loop that shares a word with the
 * chain can be spliced into it. Any other is on an island: a group of words that only follow one
 * another. A real chain either enters that group at one of its words, or leaves it all out, so the
 * bound is the best of those cases. A case may have islands too, and is then split in its turn.
 */
#pragma once

#include "puzzles/chain/rules.h"

/* It is exact, unless it has to give up splitting. */
int chain_island_bound (const ChainPlan *plan, const ChainState *state);

/* The smallest island of the best assignment, if it has one. */
Words chain_find_island (const ChainPlan *plan, const ChainState *state);
