#include "puzzles/tiles/tiles.h"

#include "puzzles/tiles/parts.h"

#include <glib/gi18n.h>

#define SET_OF(technique) TECHNIQUE_BIT (TILES_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), SET_OF (technique)
#define HEURISTICS (TECHNIQUE_BIT (TILES_MANHATTAN) | TECHNIQUE_BIT (TILES_MISPLACED))
#define OF_GUESSING (HEURISTICS | TECHNIQUE_BIT (TILES_COUNT_BLANK))
#define OF_A_STAR TECHNIQUE_BIT (TILES_CLOSED_AT_PUSH)
#define OF_TWO_WAY TECHNIQUE_BIT (TILES_ONE_NODE_TURNS)
#define OF_DEEPENING (TECHNIQUE_BIT (TILES_NEVER_UNDO) | TECHNIQUE_BIT (TILES_SEEN_ANY_DEPTH))

static const Example examples[] = {
  { N_ ("The contest’s sample"), "283104765\n" },
  { N_ ("The way as letters"), "2 3 4 1 5 x 7 6 8\n" },
  { N_ ("A board that cannot be solved"), "213804765\n" },
  { N_ ("The farthest 3×3 board: 31 moves"), "8 6 7\n2 5 4\n3 0 1\n\n1 2 3\n4 5 6\n7 8 0\n" },
  { N_ ("Korf’s first 4×4 board: 57 moves"),
    "14 13 15 7\n11 12 9 5\n6 0 2 1\n4 8 10 3\n\n0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15\n" },
  { NULL, NULL },
};

static const Technique techniques[N_TILES_TECHNIQUES] = {
  [TILES_PARITY] = {
    .name = "parity",
    .title = N_ ("Parity test"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut a board whose pairs of tiles out of order are odd where the goal’s are even, or the reverse. On 4×4, add the blank’s row."),
    .reason = N_ ("A move along a row changes no pair. One along a column passes 2 tiles, or on 4×4 passes 3 and changes the row."),
  },
  [TILES_NEVER_UNDO] = {
    .name = "never-undo",
    .title = N_ ("Never undo a move"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut a move that slides back the tile that has just moved."),
    .reason = N_ ("Both moves together change nothing, so no shortest way has them."),
  },
  [TILES_MANHATTAN] = {
    .name = "manhattan",
    .title = N_ ("Guess by distance"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_OPTIMALITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Take as h the Manhattan distance: the rows and columns from each tile to its home, added up."),
    .reason = N_ ("A move takes one tile one cell further, so h is never more than the moves still needed."),
  },
  [TILES_MISPLACED] = {
    .name = "misplaced",
    .title = N_ ("Guess by misplaced tiles"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_OPTIMALITY,
    .rule = N_ ("Take as h the number of tiles that are not at home. With both guesses on, the distance is used, since it is never less."),
    .reason = N_ ("Each of them has to move at least once, and a move takes only one tile."),
  },
  [TILES_COUNT_BLANK] = {
    .name = "count-blank",
    .title = N_ ("Count the blank too"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Add the blank to the guess h, as if it were a tile."),
    .reason = N_ ("A move then lowers h by up to 2, so h can be too high, and a longer way may be taken first."),
    .counterexample = "1 3 11 4\n5 2 10 7\n9 6 8 12\n13 14 0 15\n",
  },
  [TILES_SEEN_ANY_DEPTH] = {
    .name = "seen-any-depth",
    .title = N_ ("Seen, at any depth"),
    .kind = TECHNIQUE_MISTAKE,
    .family = FAMILY_SYMMETRY,
    .rule = N_ ("Cut a board that this round has seen before, however deep it was then."),
    .reason = N_ ("It may have been reached by a detour then, with too few moves left to get to the goal."),
    .counterexample = "104836275\n",
  },
  [TILES_CLOSED_AT_PUSH] = {
    .name = "closed-at-push",
    .title = N_ ("Closed when pushed"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("In A*, skip every board that has been on the open list, even if this way to it is shorter."),
    .reason = N_ ("That is safe in breadth-first search. But A* may first reach a board by a detour, and knows its shortest way only when it leaves the list."),
    .counterexample = "683104275\n",
  },
  [TILES_ONE_NODE_TURNS] = {
    .name = "one-node-turns",
    .title = N_ ("One board a turn"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("In two-way search, take one board from each queue at a time, and not a whole layer. Stop when one of the two is known to the other side."),
    .reason = N_ ("The other side may be part of the way into its next layer, while a shorter meeting still waits in a queue."),
    .counterexample = "813062745\n",
  },
};

static const CodeLine breadth_code[] = {
  { 0, N_ ("put the start in the queue") },
  { 0, N_ ("while the queue is not empty:"), EVENT_BIT (EVENT_LAYER) },
  { 1, N_ ("take the board at its front"), EVENT_BIT (EVENT_EXPAND) },
  { 1, N_ ("for each tile beside the blank:") },
  { 2, N_ ("if the parity is wrong: cut"), MARKS_CUT (PARITY) },
  { 2, N_ ("if the result is stored: skip it"), EVENT_BIT (EVENT_DUPLICATE) },
  { 2, N_ ("store it, and queue it"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("if it is the goal: stop"), EVENT_BIT (EVENT_SOLUTION) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine two_way_code[] = {
  { 0, N_ ("queue the start, and the goal") },
  { 0, N_ ("for the side with the shorter queue:"), EVENT_BIT (EVENT_LAYER),
    .without = OF_TWO_WAY },
  { 0, N_ ("for each side in turn:"), EVENT_BIT (EVENT_LAYER), OF_TWO_WAY },
  { 1, N_ ("take each board of its layer:"), EVENT_BIT (EVENT_EXPAND), .without = OF_TWO_WAY },
  { 1, N_ ("take one board from its queue:"), EVENT_BIT (EVENT_EXPAND), OF_TWO_WAY },
  { 2, N_ ("if the other side has it: stop"), EVENT_BIT (EVENT_MEET), OF_TWO_WAY },
  { 2, N_ ("for each tile beside the blank:") },
  { 3, N_ ("if the parity is wrong: cut"), MARKS_CUT (PARITY) },
  { 3, N_ ("if this side has the result: skip it"), EVENT_BIT (EVENT_DUPLICATE) },
  { 3, N_ ("if the other side has it: stop"), EVENT_BIT (EVENT_MEET), .without = OF_TWO_WAY },
  { 3, N_ ("store it, and queue it"), EVENT_BIT (EVENT_VISIT) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine deepening_code[] = {
  { 0, N_ ("for bound = 0, 1, 2, …: search(0)") },
  { 1, N_ ("if the parity is wrong: cut"), MARKS_CUT (PARITY) },
  { 0, N_ ("search(g):") },
  { 1, N_ ("if this is the goal: stop"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("if this round has seen it: cut"), MARKS_CUT (SEEN_ANY_DEPTH) },
  { 1, N_ ("if g = bound: return") },
  { 1, N_ ("for each tile beside the blank:") },
  { 2, N_ ("if it has just moved: cut"), MARKS_CUT (NEVER_UNDO) },
  { 2, N_ ("slide it, and search(g + 1)"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("slide it back"), EVENT_BIT (EVENT_BACKTRACK) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine a_star_code[] = {
  { 0, N_ ("put the start on the open list") },
  { 0, N_ ("take the node with the lowest g + h:"), EVENT_BIT (EVENT_EXPAND) },
  { 1, N_ ("where h counts the blank too"), .with = SET_OF (COUNT_BLANK) },
  { 1, N_ ("if it is the goal: stop"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("for each tile beside the blank:") },
  { 2, N_ ("if the parity is wrong: cut"), MARKS_CUT (PARITY) },
  { 2, N_ ("if it is stored with no more g: skip it"), EVENT_BIT (EVENT_DUPLICATE),
    .without = OF_A_STAR },
  { 2, N_ ("if the result is stored: skip it"), EVENT_BIT (EVENT_DUPLICATE), OF_A_STAR },
  { 2, N_ ("store it, and put it on the list"), EVENT_BIT (EVENT_VISIT) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const CodeLine ida_star_code[] = {
  { 0, N_ ("for each bound from h up: search(0)") },
  { 1, N_ ("if the parity is wrong: cut"), MARKS_CUT (PARITY) },
  { 0, N_ ("search(g):") },
  { 1, N_ ("if g + h > bound: cut"), EVENT_BIT (EVENT_CUT), HEURISTICS },
  { 2, N_ ("where h counts the blank too"), 0, HEURISTICS, .with = SET_OF (COUNT_BLANK) },
  { 1, N_ ("if this is the goal: stop"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("if this round has seen it: cut"), MARKS_CUT (SEEN_ANY_DEPTH) },
  { 1, N_ ("if g = bound: return"), .without = HEURISTICS },
  { 1, N_ ("for each tile beside the blank:") },
  { 2, N_ ("if it has just moved: cut"), MARKS_CUT (NEVER_UNDO) },
  { 2, N_ ("slide it, and search(g + 1)"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("slide it back"), EVENT_BIT (EVENT_BACKTRACK) },
  { 0, N_ ("print the answer"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const Strategy strategies[N_TILES_STRATEGIES + 1] = {
  [TILES_BREADTH] = {
    .name = "breadth",
    .title = N_ ("Breadth First"),
    .engine = &breadth_engine,
    .rules = &tiles_breadth_rules,
    .scene = SCENE_BREADTH,
    .code = breadth_code,
    .abilities = USUAL_ABILITIES | CAN_LOOK_UP,
    .unused = OF_GUESSING | OF_DEEPENING | OF_A_STAR | OF_TWO_WAY,
  },
  [TILES_TWO_WAY] = {
    .name = "two-way",
    .title = N_ ("Two-Way Breadth First"),
    .engine = &breadth_engine,
    .rules = &tiles_two_way_rules,
    .scene = SCENE_BREADTH,
    .code = two_way_code,
    .abilities = USUAL_ABILITIES | CAN_LOOK_UP,
    .unused = OF_GUESSING | OF_DEEPENING | OF_A_STAR,
  },
  [TILES_DEEPENING] = {
    .name = "deepening",
    .title = N_ ("Iterative Deepening"),
    .engine = &depth_engine,
    .rules = &tiles_deepening_rules,
    .scene = SCENE_DEPTH,
    .code = deepening_code,
    .abilities = USUAL_ABILITIES,
    .unused = OF_GUESSING | OF_A_STAR | OF_TWO_WAY,
    .lead_in = 1,
  },
  [TILES_A_STAR] = {
    .name = "a-star",
    .title = N_ ("A*"),
    .engine = &best_first_engine,
    .rules = &tiles_a_star_rules,
    .scene = SCENE_BEST_FIRST,
    .code = a_star_code,
    .abilities = USUAL_ABILITIES | CAN_LOOK_UP,
    .unused = OF_DEEPENING | OF_TWO_WAY,
    .guides = HEURISTICS,
  },
  [TILES_IDA_STAR] = {
    .name = "ida-star",
    .title = N_ ("IDA*"),
    .engine = &depth_engine,
    .rules = &tiles_deepening_rules,
    .scene = SCENE_DEPTH,
    .code = ida_star_code,
    .abilities = USUAL_ABILITIES,
    .unused = OF_A_STAR | OF_TWO_WAY,
    .lead_in = 1,
  },
};

/* The boards of 4×4 are too many to store. */
static const Strategy *
choose_strategy (gconstpointer input, gboolean quickest)
{
  return &strategies[quickest || ((const TilesInput *) input)->side > 3 ? TILES_IDA_STAR
                                                                        : TILES_BREADTH];
}

static const View views[] = { { N_ ("Board"), tiles_paint }, { NULL } };

const Puzzle tiles_puzzle = {
  .id = "tiles",
  .title = N_ ("Tiles"),
  .judges = N_ ("Luogu P1379 · POJ 1077 · AcWing 845"),
  .icon = "view-app-grid-symbolic",
  .goal = N_ ("Reach the goal in the fewest moves. Click a tile beside the blank to slide it."),
  .order = N_ ("The tile above the blank is tried first, then those to its left, to its right and below."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_TILES_TECHNIQUES,
  .strategies = strategies,
  .choose_strategy = choose_strategy,
  .prepare = tiles_prepare,
  .generate = tiles_generate,
  .move_name = tiles_move_name,
  .explain = tiles_explain,
  .estimate = tiles_estimate,
  .contests = tiles_contests,
  .text = {
    .layout = N_ ("A 3×3 or 4×4 board, with 0 or x for the blank. A second board is the goal."),
    .parse = tiles_parse,
    .format = tiles_format,
    .answer = tiles_answer,
    .judge = tiles_judge,
    .goal = tiles_write_goal,
  },
  .cases = { tiles_count_cases, tiles_pick_case },
  .moves = {
    .label = tiles_move_label,
    .state = tiles_state,
  },
  .pictures = {
    .views = views,
    .duration = tiles_duration,
    .paint_node = tiles_paint_node,
    .node_aspect = tiles_node_aspect,
    .node_scale = tiles_node_scale,
  },
};
