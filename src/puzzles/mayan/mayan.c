#include "puzzles/mayan/mayan.h"

#include "puzzles/mayan/parts.h"

#include <glib/gi18n.h>

#define SET_OF(technique) TECHNIQUE_BIT (MAYAN_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), SET_OF (technique)

#define SAME_COLOR_TRAP "2\n1 0\n1 1 0\n0\n1 0\n0\n"

static const Example examples[] = {
  { N_ ("Two colors, two moves"), "2\n1 0\n2 1 2 1 0\n0\n2 0\n2 0\n" },
  { N_ ("The contest’s sample"), "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n" },
  { N_ ("A board with no solution"), "3\n1 0\n1 0\n2 0\n1 2 0\n1 2 0\n" },
  { N_ ("A swap that changes nothing"), SAME_COLOR_TRAP },
  { N_ ("A full board: 30 million steps"),
    "5\n1 2 1 3 3 2 2 0\n3 2 3 3 1 1 3 0\n1 3 1 2 3 1 2 0\n2 2 1 2 3 3 1 0\n2 2 3 3 2 2 3 0\n" },
  { NULL, NULL },
};

static const Technique techniques[N_MAYAN_TECHNIQUES] = {
  [MAYAN_COLOR_COUNT] = {
    .name = "color-count",
    .title = N_ ("Too few of a color"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut when some color has exactly 1 or 2 blocks left."),
    .reason = N_ ("A line needs 3 blocks, and no move adds any."),
  },
  [MAYAN_MIRROR_MOVE] = {
    .name = "mirror-move",
    .title = N_ ("The same swap twice"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut a move to the left onto a block."),
    .reason = N_ ("The neighbor’s move to the right is the same swap. It comes first in lexicographic order, so it is the one that an answer would use."),
  },
  [MAYAN_SEEN_STATE] = {
    .name = "seen-state",
    .title = N_ ("Board seen before"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut a board that has already failed with the same number of moves left."),
    .reason = N_ ("The same board and the same moves left give the same subtree."),
  },
  [MAYAN_COLUMN_BOUND] = {
    .name = "column-bound",
    .title = N_ ("Too far to line up"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when the colors need more shifts between columns than the moves left can make."),
    .reason = N_ ("Falling never changes a block’s column, and a move shifts at most one block each of two colors."),
  },
  [MAYAN_SAME_COLOR_SWAP] = {
    .name = "same-color-swap",
    .title = N_ ("Skip same-color swaps"),
    .kind = TECHNIQUE_MISTAKE,
    .family = FAMILY_SYMMETRY,
    .rule = N_ ("Cut a move that swaps two blocks of one color."),
    .reason = N_ ("It changes nothing, but it may be needed to make exactly n moves."),
    .counterexample = SAME_COLOR_TRAP,
  },
  [MAYAN_EARLY_CLEAR] = {
    .name = "early-clear",
    .title = N_ ("Accept an early clear"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Take an empty board as a solution, even with moves left."),
    .reason = N_ ("The answer must have exactly n moves, and an empty board has no move to make."),
    .counterexample = "2\n1 0\n0\n1 0\n1 0\n0\n",
  },
  [MAYAN_LEFT_FIRST] = {
    .name = "left-first",
    .title = N_ ("Left before right"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Push each block to the left first, and then to the right."),
    .reason = N_ ("The answer is the smallest in an order that puts 1, the right, before -1."),
    .counterexample = "2\n0\n1 0\n1 1 0\n0\n0\n",
  },
  [MAYAN_NO_CASCADE] = {
    .name = "no-cascade",
    .title = N_ ("Vanish only once"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("After a move, let lines vanish once. New lines wait for the next move."),
    .reason = N_ ("Blocks that fall can make a new line, and that vanishes in the same move."),
    .counterexample = "1\n2 0\n1 2 0\n1 2 0\n0\n1 0\n",
    .misplays = mayan_left_a_line,
  },
};

static const CodeLine code[] = {
  { 0, N_ ("search(board, moves left):") },
  { 1, N_ ("if no move is left:"), .without = SET_OF (EARLY_CLEAR) },
  { 1, N_ ("if no move or no block is left:"), .with = SET_OF (EARLY_CLEAR) },
  { 2, N_ ("return whether the board is clear"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("if a color has 1 or 2 blocks: cut"), MARKS_CUT (COLOR_COUNT) },
  { 1, N_ ("if too many shifts are needed: cut"), MARKS_CUT (COLUMN_BOUND) },
  { 1, N_ ("if this board failed before: cut"), MARKS_CUT (SEEN_STATE) },
  { 1, N_ ("for each block, by x and then y:") },
  { 2, N_ ("for right, then left:"), .without = SET_OF (LEFT_FIRST) },
  { 2, N_ ("for left, then right:"), .with = SET_OF (LEFT_FIRST) },
  { 3, N_ ("if left onto a block: cut"), MARKS_CUT (MIRROR_MOVE) },
  { 3, N_ ("if both have one color: cut"), MARKS_CUT (SAME_COLOR_SWAP) },
  { 3, N_ ("save the board") },
  { 3, N_ ("push, fall and vanish"), EVENT_BIT (EVENT_VISIT), .without = SET_OF (NO_CASCADE) },
  { 3, N_ ("push, fall, and vanish once"), EVENT_BIT (EVENT_VISIT), SET_OF (NO_CASCADE) },
  { 3, N_ ("if search(…) succeeds: return") },
  { 3, N_ ("restore the board"), EVENT_BIT (EVENT_BACKTRACK) },
  { 0, N_ ("print the moves, or -1"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const View views[] = { { N_ ("Board"), mayan_paint, NULL }, { NULL, NULL, NULL } };

static const Strategy strategies[] = { DEPTH_FIRST (&mayan_rules, code), { NULL } };

const Puzzle mayan_puzzle = {
  .id = "mayan",
  .title = N_ ("Mayan"),
  .judges = N_ ("NOIP 2011 · Luogu P1312"),
  .icon = "view-grid-symbolic",
  .goal = N_ ("Clear the board with exactly the moves that are left. Click a block, then an arrow."),
  .order = N_ ("Blocks are taken by columns from the left, each from the bottom, and go right before left."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_MAYAN_TECHNIQUES,
  .strategies = strategies,
  .prepare = mayan_prepare,
  .generate = mayan_generate,
  .move_name = mayan_move_name,
  .explain = mayan_explain,
  .estimate = mayan_estimate,
  .text = {
    .layout = N_ ("The number of moves, then 5 columns: colors from the bottom, each column ended by 0."),
    .parse = mayan_parse,
    .format = mayan_format,
    .answer = mayan_answer,
    .judge = mayan_judge,
  },
  .moves = {
    .label = mayan_move_label,
  },
  .pictures = {
    .views = views,
    .duration = mayan_duration,
    .paint_node = mayan_paint_node,
    .node_aspect = mayan_node_aspect,
  },
  .editor = {
    .paint = mayan_paint_editor,
    .edit = mayan_edit,
  },
  .contests = mayan_contests,
};
