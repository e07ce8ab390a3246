/* The rules of Maze, and its techniques.
 *
 * The maze lies inside a border two cells wide, so that even a knight's move ends on a cell, and a
 * move is one addition. A cell is its number on this larger board. A move holds its direction and
 * the cell that it ends on, so the last move of a path tells where the path is, however long.
 */
#pragma once

#include "puzzles/maze/input.h"
#include "search/depth/depth.h"
#include "search/stored/best-first.h"

#define BORDER 2
#define MOST_DIRECTIONS 8

/* In place of a direction, for the move that begins a region. */
#define SEED MOST_DIRECTIONS

/* The root of a search for regions stands for the scan over all cells. It is in the border. */
#define SCAN_CELL 0

#define CELL_BITS 20
#define MAZE_MOVE(direction, cell) ((direction) << CELL_BITS | (cell))
#define MOVE_DIRECTION(move) ((move) >> CELL_BITS)
#define MOVE_CELL(move) ((move) & ((1 << CELL_BITS) - 1))

/* The technique "cut-off" keeps a set of cells in one word. */
#define MOST_CELLS_IN_A_SET 64
#define MOST_BORDERED_CELLS_IN_A_SET ((1 + 2 * BORDER) * (MOST_CELLS_IN_A_SET + 2 * BORDER))

enum
{
  MAZE_EDGE,
  MAZE_WALL,
  MAZE_MARK,
  MAZE_BEST_DISTANCE,
  MAZE_BEST_WAY,
  MAZE_CUT_OFF,
  MAZE_BIT_MOVES,
  MAZE_GUESS,
  MAZE_KEEP_MARKS,
  MAZE_UNMARKED_START,
  MAZE_LATE_MARK,
  MAZE_FIRST_WAY,
  MAZE_SHORT_EDGE,
  MAZE_TRIPLE_GUESS,
  N_MAZE_TECHNIQUES
};

#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, MAZE_##technique)

/* A bit for each cell of a small maze, row by row. */
typedef guint64 CellSet;

typedef struct
{
  CellSet open;
  CellSet movers[MOST_DIRECTIONS]; /* the cells from which this move stays on the board */
  int turns[MOST_DIRECTIONS];      /* how far it rotates their bits to the left */
  CellSet alone[MOST_BORDERED_CELLS_IN_A_SET];  /* the set of just this cell */
  CellSet around[MOST_BORDERED_CELLS_IN_A_SET]; /* and of those that it has a move to */
} CellSets;

typedef struct
{
  const MazeInput *input;
  TechniqueSet techniques;
  guint serial; /* no two plans have the same */
  int width;    /* with the border */
  int n_cells;
  int n_directions;
  int offsets[MOST_DIRECTIONS];
  int start;
  int goal;
  gboolean is_shut[2]; /* the start, or the goal, is a wall */
  gboolean marks_stay; /* they are not rubbed out on the way back */
  gboolean cuts_off;   /* that technique is on, and the maze is small enough for it */
  CellSets sets;
  gint8 ground[]; /* for each cell: VERDICT_OPEN, or the technique that refuses a move to it */
} MazePlan;

/* plan.c */
gpointer maze_prepare (gconstpointer data, TechniqueSet techniques);

/* h: the moves from @cell to the goal if there were no walls, or a bound below that. */
int maze_guess (const MazePlan *plan, int cell);

/* The first open cell after @cell, row by row, as the move that begins a region; or NO_MOVE. */
Move maze_find_seed (const MazePlan *plan, int cell);

/* The cell at the end of @path, and the one that its last move left. */
int maze_get_cell (const MazePlan *plan, const Path *path);
int maze_get_source (const MazePlan *plan, Move move);

static inline int
maze_cell_at (const MazePlan *plan, Spot spot)
{
  return (spot.row + BORDER) * plan->width + spot.column + BORDER;
}

static inline Spot
maze_spot_of (const MazePlan *plan, int cell)
{
  return (Spot){ cell / plan->width - BORDER, cell % plan->width - BORDER };
}

/* depth-rules.c */

/* A mark is 0 where there is none. Otherwise its low bits are 1 + the direction that came here. */
#define MARK_DIRECTION(mark) (((mark) &15) - 1)
#define MARK_ON_THREAD 16
#define MARK_REGION_SHIFT 5
#define MARK_REGION(mark) ((mark) >> MARK_REGION_SHIFT)
#define N_REGION_COLORS 8

#define NO_WAY G_MAXINT

typedef struct
{
  int at;
  int depth;
  int regions;        /* begun so far */
  int shortest;       /* way so far, or NO_WAY */
  gboolean is_record; /* the last move found that way */
  /* For "cut-off": at each depth, the free cells from which the goal can still be reached. */
  CellSet reach[MOST_CELLS_IN_A_SET + 2];
  /* A mark for each cell. For the way, each cell's best distance follows. */
  guint8 marks[];
} MazeState;

/* The fewest moves that @cell has been reached in, or NO_WAY. */
int maze_get_best_distance (const MazePlan *plan, const MazeState *state, int cell);

extern const DepthRules maze_way_rules;
extern const DepthRules maze_paths_rules;
extern const DepthRules maze_regions_rules;

/* stored-rules.c. A state is the number of its cell. */
extern const BreadthRules maze_breadth_rules;
extern const BreadthRules maze_two_way_rules;
extern const BreadthRules maze_flood_rules;
extern const BestFirstRules maze_a_star_rules;
