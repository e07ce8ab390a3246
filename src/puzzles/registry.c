/* The one place that names the puzzles. */
#include "puzzles/puzzle.h"

#include "puzzles/alphametic/alphametic.h"
#include "puzzles/chain/chain.h"
#include "puzzles/mayan/mayan.h"
#include "puzzles/maze/maze.h"
#include "puzzles/queens/queens.h"
#include "puzzles/rewrite/rewrite.h"
#include "puzzles/sticks/sticks.h"
#include "puzzles/tiles/tiles.h"

static const Puzzle *const puzzles[] = {
  &mayan_puzzle,  &alphametic_puzzle, &rewrite_puzzle, &chain_puzzle,
  &queens_puzzle, &sticks_puzzle,     &tiles_puzzle,   &maze_puzzle,
};

guint
puzzle_count (void)
{
  return G_N_ELEMENTS (puzzles);
}

const Puzzle *
puzzle_at (guint index)
{
  return puzzles[index];
}
