#include "puzzles/queens/queens.h"

#include "puzzles/queens/parts.h"

#include <glib/gi18n.h>

#define SET_OF(technique) TECHNIQUE_BIT (QUEENS_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), SET_OF (technique)

static const Example examples[] = {
  { N_ ("Four queens"), "4\n" },
  { N_ ("The contest’s sample"), "6\n" },
  { N_ ("The chessboard"), "8\n" },
  { N_ ("A board with no solution"), "3\n" },
  { N_ ("Thirteen queens: 65 million steps"), "13\n" },
  { NULL, NULL },
};

static const Technique techniques[N_QUEENS_TECHNIQUES] = {
  [QUEENS_SAME_COLUMN] = {
    .name = "same-column",
    .title = N_ ("Column is taken"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut a queen whose column already holds one."),
    .reason = N_ ("The two attack each other, and no queen in a later row can change that."),
  },
  [QUEENS_SAME_DIAGONAL] = {
    .name = "same-diagonal",
    .title = N_ ("Diagonal is taken"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut a queen with the same row + column, or the same row − column, as one above."),
    .reason = N_ ("The two attack each other, and no queen in a later row can change that."),
  },
  [QUEENS_FREE_COLUMNS] = {
    .name = "free-columns",
    .title = N_ ("Free columns only"),
    .kind = TECHNIQUE_ORDER,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Find all the free squares of a row at once, with bit masks, and try no others."),
    .reason = N_ ("The two cuts would refuse every other square, one at a time."),
  },
  [QUEENS_MIRROR] = {
    .name = "mirror",
    .title = N_ ("Mirror image"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut if the first queen off the middle column stands in the right half, and count every solution twice."),
    .reason = N_ ("Swapping left and right turns each solution into another, which begins in the other half."),
  },
  [QUEENS_ONE_DIAGONAL] = {
    .name = "one-diagonal",
    .title = N_ ("Test one diagonal"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("For the diagonals, test only row + column."),
    .reason = N_ ("A queen has two diagonals. On the other one, it is row − column that stays the same."),
    .counterexample = "4\n",
    .misplays = queens_missed_a_diagonal,
  },
  [QUEENS_NO_UNDO] = {
    .name = "no-undo",
    .title = N_ ("Never free the lines"),
    .kind = TECHNIQUE_MISTAKE,
    .family = FAMILY_FEASIBILITY,
    .rule = N_ ("After taking a queen back, leave its column or its diagonals marked as taken."),
    .reason = N_ ("A queen that is gone attacks nothing. Each mark that is set before the recursive call must be cleared after it."),
    .counterexample = "4\n",
  },
};

static const CodeLine code[] = {
  { 0, N_ ("search(row):") },
  { 1, N_ ("if every row has a queen: count it"), EVENT_BIT (EVENT_SOLUTION),
    .with = SET_OF (SAME_COLUMN) | SET_OF (SAME_DIAGONAL) },
  { 1, N_ ("if all queens stand, and are safe: count it"), EVENT_BIT (EVENT_SOLUTION),
    .without = SET_OF (SAME_COLUMN) },
  { 1, N_ ("if all queens stand, and are safe: count it"), EVENT_BIT (EVENT_SOLUTION),
    .with = SET_OF (SAME_COLUMN), .without = SET_OF (SAME_DIAGONAL) },
  { 1, N_ ("else for each column:") },
  { 2, N_ ("if the column is taken: cut"), MARKS_CUT (SAME_COLUMN) },
  { 2, N_ ("if a diagonal is taken: cut"), MARKS_CUT (SAME_DIAGONAL),
    .without = SET_OF (ONE_DIAGONAL) },
  { 2, N_ ("if row + column is taken: cut"), MARKS_CUT (SAME_DIAGONAL),
    .with = SET_OF (ONE_DIAGONAL) },
  { 2, N_ ("if it is a mirror image: cut"), MARKS_CUT (MIRROR) },
  { 2, N_ ("if an old mark is left: cut"), MARKS_CUT (NO_UNDO) },
  { 2, N_ ("place the queen, mark its lines") },
  { 2, N_ ("search(row + 1)"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("take it back, free its lines"), EVENT_BIT (EVENT_BACKTRACK),
    .without = SET_OF (NO_UNDO) },
  { 2, N_ ("take it back, and leave its marks"), EVENT_BIT (EVENT_BACKTRACK), SET_OF (NO_UNDO) },
  { 0, N_ ("print 3 solutions, and the count"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const View views[] = { { N_ ("Board"), queens_paint, NULL }, { NULL, NULL, NULL } };

/* A board begun by hand may lie in the right half, or have a queen on a square that is not free. */
static const Strategy strategies[] = {
  { "depth", N_ ("Depth First"), &depth_engine, &queens_rules, SCENE_DEPTH, code, USUAL_ABILITIES,
    .rooted = TECHNIQUE_BIT (QUEENS_MIRROR) | TECHNIQUE_BIT (QUEENS_FREE_COLUMNS) },
  { NULL },
};

const Puzzle queens_puzzle = {
  .id = "queens",
  .title = N_ ("Queens"),
  .judges = N_ ("USACO · Luogu P1219 · HDU 2553"),
  .icon = "starred-symbolic",
  .goal = N_ ("Put a queen in each row, so that no two share a column or a diagonal. Click a square in the next row."),
  .order = N_ ("The columns of a row are tried from left to right."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_QUEENS_TECHNIQUES,
  .strategies = strategies,
  .contests = queens_contests,
  .prepare = queens_prepare,
  .generate = queens_generate,
  .move_name = queens_move_name,
  .explain = queens_explain,
  .estimate = queens_estimate,
  .text = {
    .layout = N_ ("The number of queens, from 1 to 20."),
    .parse = queens_parse,
    .format = queens_format,
    .answer = queens_answer,
    .judge = queens_judge,
  },
  .cases = { queens_count_cases, queens_pick_case },
  .moves = {
    .label = queens_move_label,
  },
  .pictures = {
    .views = views,
    .grows = TRUE,
    .paint_node = queens_paint_node,
    .node_aspect = queens_node_aspect,
  },
};
