/* The strategies for each of the three questions, with their pseudo-code. */
#include "puzzles/maze/parts.h"

#include <glib/gi18n.h>

#define BIT(technique) TECHNIQUE_BIT (MAZE_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), BIT (technique)

/* Every strategy has a use for the edge and the walls, and nearly all can get the edge wrong. */
#define ALL_BUT(used) ((TechniqueSet) ~(BIT (EDGE) | BIT (WALL) | BIT (SHORT_EDGE) | (used)))

/* Most strategies refuse only the moves that the rules forbid, and those save no subtree. */
#define ABILITIES (USUAL_ABILITIES & ~CAN_SHOW_GHOSTS)

static const CodeLine breadth_code[] = {
  { 0, N_ ("mark the start, and queue it"), .without = BIT (LATE_MARK) },
  { 0, N_ ("put the start in the queue"), .with = BIT (LATE_MARK) },
  { 0, N_ ("while the queue is not empty:"), EVENT_BIT (EVENT_LAYER) },
  { 1, N_ ("take the cell at its front"), EVENT_BIT (EVENT_EXPAND) },
  { 1, N_ ("mark the cell"), 0, BIT (LATE_MARK) },
  { 1, N_ ("for each move:") },
  { 2, N_ ("if it leaves the maze: skip it"), MARKS_CUT (EDGE) },
  { 2, N_ ("if in the last row or column: skip it"), MARKS_CUT (SHORT_EDGE) },
  { 2, N_ ("if it ends on a wall: skip it"), MARKS_CUT (WALL) },
  { 2, N_ ("if the cell has a mark: skip it"), EVENT_BIT (EVENT_DUPLICATE) },
  { 2, N_ ("mark it, and queue it"), EVENT_BIT (EVENT_VISIT), .without = BIT (LATE_MARK) },
  { 2, N_ ("queue it"), EVENT_BIT (EVENT_VISIT), BIT (LATE_MARK) },
  { 2, N_ ("if it is the goal: stop"), EVENT_BIT (EVENT_SOLUTION) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine way_code[] = {
  { 0, N_ ("search(cell, distance):") },
  { 1, N_ ("if it is the goal: keep the way"), EVENT_BIT (EVENT_SOLUTION),
    .without = BIT (FIRST_WAY) },
  { 1, N_ ("if it is the goal: stop"), EVENT_BIT (EVENT_SOLUTION), BIT (FIRST_WAY) },
  { 1, N_ ("else for each move:") },
  { 2, N_ ("if it leaves the maze: skip it"), MARKS_CUT (EDGE) },
  { 2, N_ ("if in the last row or column: skip it"), MARKS_CUT (SHORT_EDGE) },
  { 2, N_ ("if it ends on a wall: skip it"), MARKS_CUT (WALL) },
  { 2, N_ ("if the cell has a mark: skip it"), MARKS_CUT (MARK) },
  { 2, N_ ("if it is no nearer than before: cut"), MARKS_CUT (BEST_DISTANCE) },
  { 2, N_ ("if it cannot beat the best way: cut"), MARKS_CUT (BEST_WAY) },
  { 2, N_ ("mark it, and search from it"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("rub its mark out"), EVENT_BIT (EVENT_BACKTRACK), .without = BIT (KEEP_MARKS) },
  { 2, N_ ("come back, and leave its mark"), EVENT_BIT (EVENT_BACKTRACK), BIT (KEEP_MARKS) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine two_way_code[] = {
  { 0, N_ ("queue the start, and the goal") },
  { 0, N_ ("for the side with the shorter queue:"), EVENT_BIT (EVENT_LAYER) },
  { 1, N_ ("take each cell of its layer:"), EVENT_BIT (EVENT_EXPAND) },
  { 2, N_ ("for each move:") },
  { 3, N_ ("if it leaves the maze: skip it"), MARKS_CUT (EDGE) },
  { 3, N_ ("if in the last row or column: skip it"), MARKS_CUT (SHORT_EDGE) },
  { 3, N_ ("if it ends on a wall: skip it"), MARKS_CUT (WALL) },
  { 3, N_ ("if this side has the cell: skip it"), EVENT_BIT (EVENT_DUPLICATE) },
  { 3, N_ ("if the other side has it: stop"), EVENT_BIT (EVENT_MEET) },
  { 3, N_ ("mark it, and queue it"), EVENT_BIT (EVENT_VISIT) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine a_star_code[] = {
  { 0, N_ ("put the start on the open list") },
  { 0, N_ ("take the cell with the lowest g + h:"), EVENT_BIT (EVENT_EXPAND),
    .without = BIT (TRIPLE_GUESS) },
  { 0, N_ ("take the cell with the lowest g + 3h:"), EVENT_BIT (EVENT_EXPAND), BIT (TRIPLE_GUESS) },
  { 1, N_ ("if it is the goal: stop"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("for each move:") },
  { 2, N_ ("if it leaves the maze: skip it"), MARKS_CUT (EDGE) },
  { 2, N_ ("if in the last row or column: skip it"), MARKS_CUT (SHORT_EDGE) },
  { 2, N_ ("if it ends on a wall: skip it"), MARKS_CUT (WALL) },
  { 2, N_ ("if it is stored with no more g: skip it"), EVENT_BIT (EVENT_DUPLICATE) },
  { 2, N_ ("store it, and put it on the list"), EVENT_BIT (EVENT_VISIT) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine paths_code[] = {
  { 0, N_ ("mark the start, and search from it"), .without = BIT (UNMARKED_START) },
  { 0, N_ ("search from the start"), .with = BIT (UNMARKED_START) },
  { 0, N_ ("search(cell):") },
  { 1, N_ ("if it is the goal: count the path"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("else for each move:") },
  { 2, N_ ("if its bit is not set: skip it"), .with = BIT (BIT_MOVES) | BIT (CUT_OFF) },
  { 2, N_ ("if it leaves the maze: skip it"), MARKS_CUT (EDGE) },
  { 2, N_ ("if in the last row or column: skip it"), MARKS_CUT (SHORT_EDGE) },
  { 2, N_ ("if it ends on a wall: skip it"), MARKS_CUT (WALL) },
  { 2, N_ ("if the cell has a mark: skip it"), MARKS_CUT (MARK) },
  { 2, N_ ("if it is cut off from the goal: cut"), MARKS_CUT (CUT_OFF) },
  { 2, N_ ("mark it, and search from it"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("rub its mark out"), EVENT_BIT (EVENT_BACKTRACK), .without = BIT (KEEP_MARKS) },
  { 2, N_ ("come back, and leave its mark"), EVENT_BIT (EVENT_BACKTRACK), BIT (KEEP_MARKS) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine regions_code[] = {
  { 0, N_ ("for each open cell with no mark:") },
  { 1, N_ ("count a region, and fill from it") },
  { 0, N_ ("fill(cell):") },
  { 1, N_ ("mark the cell"), EVENT_BIT (EVENT_VISIT) },
  { 1, N_ ("for each move:") },
  { 2, N_ ("if it leaves the maze: skip it"), MARKS_CUT (EDGE) },
  { 2, N_ ("if in the last row or column: skip it"), MARKS_CUT (SHORT_EDGE) },
  { 2, N_ ("if it ends on a wall: skip it"), MARKS_CUT (WALL) },
  { 2, N_ ("if the cell has a mark: skip it"), MARKS_CUT (MARK) },
  { 2, N_ ("fill from it") },
  { 1, N_ ("return, and leave the mark"), EVENT_BIT (EVENT_BACKTRACK) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine flood_code[] = {
  { 0, N_ ("for each open cell with no mark:") },
  { 1, N_ ("count a region, mark it, queue it"), .without = BIT (LATE_MARK) },
  { 1, N_ ("count a region, and queue the cell"), .with = BIT (LATE_MARK) },
  { 1, N_ ("while the queue is not empty:"), EVENT_BIT (EVENT_LAYER) },
  { 2, N_ ("take the cell at its front"), EVENT_BIT (EVENT_EXPAND) },
  { 2, N_ ("mark the cell"), 0, BIT (LATE_MARK) },
  { 2, N_ ("for each move:") },
  { 3, N_ ("if it leaves the maze: skip it"), MARKS_CUT (EDGE) },
  { 3, N_ ("if it ends on a wall: skip it"), MARKS_CUT (WALL) },
  { 3, N_ ("if the cell has a mark: skip it"), EVENT_BIT (EVENT_DUPLICATE) },
  { 3, N_ ("mark it, and queue it"), EVENT_BIT (EVENT_VISIT), .without = BIT (LATE_MARK) },
  { 3, N_ ("queue it"), EVENT_BIT (EVENT_VISIT), BIT (LATE_MARK) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

const Strategy maze_way_strategies[] = {
  {
    .name = "breadth",
    .title = N_ ("Breadth First"),
    .engine = &breadth_engine,
    .rules = &maze_breadth_rules,
    .scene = SCENE_BREADTH,
    .code = breadth_code,
    .abilities = ABILITIES,
    .unused = ALL_BUT (BIT (LATE_MARK)),
  },
  {
    .name = "depth",
    .title = N_ ("Depth First"),
    .engine = &depth_engine,
    .rules = &maze_way_rules,
    .scene = SCENE_DEPTH,
    .code = way_code,
    .abilities = USUAL_ABILITIES,
    .seeks_shorter = TRUE,
    .unused = ALL_BUT (BIT (MARK) | BIT (BEST_DISTANCE) | BIT (BEST_WAY) | BIT (KEEP_MARKS)
                       | BIT (FIRST_WAY)),
  },
  {
    .name = "two-way",
    .title = N_ ("Two-Way Breadth First"),
    .engine = &breadth_engine,
    .rules = &maze_two_way_rules,
    .scene = SCENE_BREADTH,
    .code = two_way_code,
    .abilities = ABILITIES,
    .unused = ALL_BUT (0),
  },
  {
    .name = "a-star",
    .title = N_ ("A*"),
    .engine = &best_first_engine,
    .rules = &maze_a_star_rules,
    .scene = SCENE_BEST_FIRST,
    .code = a_star_code,
    .abilities = ABILITIES,
    .unused = ALL_BUT (BIT (GUESS) | BIT (TRIPLE_GUESS)),
  },
  { NULL },
};

static const Strategy paths_strategies[] = {
  {
    .name = "depth",
    .title = N_ ("Depth First"),
    .program = "paths",
    .engine = &depth_engine,
    .rules = &maze_paths_rules,
    .scene = SCENE_DEPTH,
    .code = paths_code,
    .abilities = USUAL_ABILITIES,
    .unused = ALL_BUT (BIT (MARK) | BIT (CUT_OFF) | BIT (BIT_MOVES) | BIT (KEEP_MARKS)
                       | BIT (UNMARKED_START)),
  },
  { NULL },
};

static const Strategy regions_strategies[] = {
  {
    .name = "depth",
    .title = N_ ("Depth First"),
    .program = "regions-depth",
    .engine = &depth_engine,
    .rules = &maze_regions_rules,
    .scene = SCENE_DEPTH,
    .code = regions_code,
    .abilities = ABILITIES,
    .game = &maze_fill_game,
    .unused = ALL_BUT (BIT (MARK)),
  },
  {
    .name = "breadth",
    .title = N_ ("Breadth First"),
    .program = "regions-breadth",
    .engine = &breadth_engine,
    .rules = &maze_flood_rules,
    .scene = SCENE_BREADTH,
    .code = flood_code,
    .abilities = ABILITIES,
    .game = &maze_fill_game,
    .unused = ALL_BUT (BIT (LATE_MARK)) | BIT (SHORT_EDGE),
  },
  { NULL },
};

const Strategy *
maze_strategies_for (gconstpointer input)
{
  static const Strategy *const tables[N_ASKS] = { maze_way_strategies, paths_strategies,
                                                  regions_strategies };

  return tables[((const MazeInput *) input)->ask];
}
