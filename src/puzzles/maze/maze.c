#include "puzzles/maze/maze.h"

#include "puzzles/maze/parts.h"

#include <glib/gi18n.h>

static const Example examples[] = {
  { N_ ("The shortest way"), "5 8\n"
                             "...#....\n"
                             ".#.#.##.\n"
                             "S#...#T.\n"
                             ".###.##.\n"
                             "........\n" },
  { N_ ("Counting paths"), "ask=paths\n3 4\nS...\n.#..\n...T\n" },
  { N_ ("Counting lakes"), "6 10\n"
                           "WW....WW..\n"
                           "WWW..W..W.\n"
                           ".W...W..W.\n"
                           "......WW..\n"
                           "..WW.....W\n"
                           "W..WW...WW\n" },
  { N_ ("A knight"),
    "moves=knight\n6 8\nS.......\n..#.....\n....#...\n.....#..\n...#....\n.......T\n" },
  { N_ ("Rooms to draw in"), "15 25\n"
                             "........#.......#........\n"
                             "........#.......#........\n"
                             "..S.....#................\n"
                             "........#.......#........\n"
                             "................#........\n"
                             "........#.......#........\n"
                             "........#.......#####.###\n"
                             "###.#########.###........\n"
                             "........#.......#........\n"
                             "........#.......#........\n"
                             "........#.......#...###..\n"
                             "................#...#T...\n"
                             "........#...........###..\n"
                             "........#.......#........\n"
                             "........#.......#........\n" },
  { N_ ("The open 6×6: over a million paths"), "6 6 0\n1 1 6 6\n" },
  { NULL, NULL },
};

static const Technique techniques[N_MAZE_TECHNIQUES] = {
  [MAZE_EDGE] = {
    .name = "edge",
    .title = N_ ("Edge"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .fixed = TRUE,
    .rule = N_ ("Refuse a move that leaves the maze."),
    .reason = N_ ("No cell is there. A program must test this first, before it reads its arrays."),
  },
  [MAZE_WALL] = {
    .name = "wall",
    .title = N_ ("Wall"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .fixed = TRUE,
    .rule = N_ ("Refuse a move that ends on a wall."),
    .reason = N_ ("A way has only open cells."),
  },
  [MAZE_MARK] = {
    .name = "mark",
    .title = N_ ("Mark"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .fixed = TRUE,
    .rule = N_ ("Mark each cell on arriving, and refuse a move to a cell with a mark."),
    .reason = N_ ("No cell is wanted twice. Without marks, the search would go back and forth for ever."),
  },
  [MAZE_BEST_DISTANCE] = {
    .name = "best-distance",
    .title = N_ ("No nearer than before"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_OPTIMALITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Keep each cell’s best distance, and cut a move that does not beat it."),
    .reason = N_ ("The search has already gone on from that cell, with a start at least as good."),
  },
  [MAZE_BEST_WAY] = {
    .name = "best-way",
    .title = N_ ("Cannot beat the best way"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_OPTIMALITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut a move that makes the thread as long as the best way so far."),
    .reason = N_ ("Going on can only make it longer."),
  },
  [MAZE_CUT_OFF] = {
    .name = "cut-off",
    .title = N_ ("Cut off from the goal"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("In a maze of up to 64 cells, cut a move to a cell that the walls and the thread have cut off from the goal."),
    .reason = N_ ("A path cannot cross itself, so none that goes there can end at the goal."),
  },
  [MAZE_BIT_MOVES] = {
    .name = "bit-moves",
    .title = N_ ("Moves as bits"),
    .kind = TECHNIQUE_ORDER,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Where the cut-off test is on, keep the cells that pass it as the bits of one word, and try only the moves to those."),
    .reason = N_ ("Each move that is left out would have been refused."),
  },
  [MAZE_GUESS] = {
    .name = "guess",
    .title = N_ ("Guess as if without walls"),
    .kind = TECHNIQUE_ORDER,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Take as h the moves to the goal if there were no walls, or for a knight a bound below that. Without this, h is 0."),
    .reason = N_ ("A wall can only make a way longer, so h is never more than the moves still needed."),
  },
  [MAZE_KEEP_MARKS] = {
    .name = "keep-marks",
    .title = N_ ("Never rub a mark out"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Leave a cell’s mark on it when the search comes back from there."),
    .reason = N_ ("Another path may need the same cell, and now finds it closed."),
    .counterexample = "ask=paths\n2 2\nS.\n.T\n",
  },
  [MAZE_UNMARKED_START] = {
    .name = "unmarked-start",
    .title = N_ ("Leave the start unmarked"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Mark each cell that a move ends on, but not the start."),
    .reason = N_ ("A path can then pass the start a second time, and is counted too."),
    .counterexample = "ask=paths\n1 3\n.ST\n",
    .misplays = maze_returns_to_start,
  },
  [MAZE_LATE_MARK] = {
    .name = "late-mark",
    .title = N_ ("Mark on leaving the queue"),
    .kind = TECHNIQUE_MISTAKE,
    .only_slows = TRUE,
    .rule = N_ ("Mark a cell when it leaves the queue, and not when it enters."),
    .reason = N_ ("While a cell waits, each neighbor queues it again, and so does each copy of a neighbor. The answer holds, but the queue explodes."),
    .counterexample = "2 3\nS..\n..T\n",
  },
  [MAZE_FIRST_WAY] = {
    .name = "first-way",
    .title = N_ ("Stop at the first way"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Take the first way that depth first finds for the shortest."),
    .reason = N_ ("Depth first follows the order of the moves, however far around that leads."),
    .counterexample = "2 2\nS.\nT.\n",
    .misplays = maze_stops_at_goal,
  },
  [MAZE_SHORT_EDGE] = {
    .name = "short-edge",
    .title = N_ ("Edge off by one"),
    .kind = TECHNIQUE_MISTAKE,
    .family = FAMILY_FEASIBILITY,
    .rule = N_ ("Count from 1, but allow only a row less than R and a column less than C."),
    .reason = N_ ("Row R and column C are in the maze too, and no move can reach them."),
    .counterexample = "1 2\nST\n",
  },
  [MAZE_TRIPLE_GUESS] = {
    .name = "triple-guess",
    .title = N_ ("Triple the guess"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Take as h three times the moves to the goal if there were no walls."),
    .reason = N_ ("The guess is then too high, so the goal may leave the open list before a shorter way is tried."),
    .counterexample = "2 5\nS....\n...#T\n",
  },
};

static const char *
get_variant (gconstpointer input)
{
  static const char *const words[N_GAITS] = { "moves=4", "moves=8", "moves=knight" };

  return words[((const MazeInput *) input)->gait];
}

static const View views[] = {
  { .title = N_ ("Maze"), .paint = maze_paint, .find_node = maze_find_node, .drag = maze_drag },
  { NULL },
};

const Puzzle maze_puzzle = {
  .id = "maze",
  .title = N_ ("Maze"),
  .judges = N_ ("Grids · Luogu P1605, P1746, P1596"),
  .icon = "mark-location-symbolic",
  .goal = N_ ("Find a way from S to T that keeps off the walls. Click a cell with a ring to move there."),
  .order = N_ ("Moves are tried clockwise, beginning at the top."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_MAZE_TECHNIQUES,
  .strategies = maze_way_strategies,
  .strategies_for = maze_strategies_for,
  .prepare = maze_prepare,
  .generate = maze_generate,
  .move_name = maze_move_name,
  .explain = maze_explain,
  .estimate = maze_estimate,
  .menus = maze_menus,
  .text = {
    .layout = N_ ("Rows of . for open and # for a wall, with S and T for the ends. Or drag in the picture."),
    .parse = maze_parse,
    .owns_line = maze_owns_line,
    .format = maze_format,
    .variant = get_variant,
    .answer = maze_answer,
    .judge = maze_judge,
  },
  .cases = {
    .count = maze_count_cases,
    .pick = maze_pick_case,
  },
  .moves = {
    .label = maze_label,
    .state = maze_label,
    .root = maze_label,
    .rate = maze_rate,
  },
  .pictures = {
    .views = views,
    .leads = TRUE,
    .duration = maze_duration,
  },
};
