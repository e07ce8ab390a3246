#include "puzzles/sticks/sticks.h"

#include "puzzles/sticks/parts.h"

#include <glib/gi18n.h>

#define SET_OF(technique) TECHNIQUE_BIT (STICKS_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), SET_OF (technique)
#define GREEDY_TRAP "9\n15 3 2 11 4 1 8 8 8\n"

static const Example examples[] = {
  { N_ ("Every cut at work"), "7\n8 2 3 7 9 8 5\n" },
  { N_ ("The contest’s sample"), "9\n5 2 1 5 2 1 5 2 1\n" },
  { N_ ("A stick that must be reopened"), GREEDY_TRAP },
  { N_ ("Two cases in one file"), "9\n5 2 1 5 2 1 5 2 1\n4\n1 2 3 4\n0\n" },
  { N_ ("Many pieces: 275,000 steps"),
    "48\n2 42 32 29 26 19 35 34 29 18 29 44 41 20 26 15 17 29 25 40 23 31 20 46 23 35 38 42 36 8 10 18 30 24 34 15 30 27 41 45 22 45 40 49 50 23 13 34\n" },
  { NULL, NULL },
};

static const Technique techniques[N_STICKS_TECHNIQUES] = {
  [STICKS_LONGEST_FIRST] = {
    .name = "longest-first",
    .title = N_ ("Longest pieces first"),
    .kind = TECHNIQUE_ORDER,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Sort the list of pieces, from the longest to the shortest."),
    .reason = N_ ("An order leaves nothing out. Long pieces fit in few places, so the tree is narrow near its root."),
  },
  [STICKS_LIST_ORDER] = {
    .name = "list-order",
    .title = N_ ("Pieces in list order"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Within a stick, cut a piece that comes earlier in the list than the one before it."),
    .reason = N_ ("The same pieces make the same stick in any order, and one of those orders is the list’s."),
  },
  [STICKS_SAME_LENGTH] = {
    .name = "same-length",
    .title = N_ ("Same length again"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut a piece as long as one that has just failed at this place."),
    .reason = N_ ("In a solution, two pieces of one length can change places."),
  },
  [STICKS_FIRST_PIECE] = {
    .name = "first-piece",
    .ends_loop = TRUE,
    .title = N_ ("First piece fails"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("When the first piece of an empty stick fails, try no other there."),
    .reason = N_ ("That piece must go into some stick, and the empty sticks are all alike."),
  },
  [STICKS_LAST_PIECE] = {
    .name = "last-piece",
    .ends_loop = TRUE,
    .title = N_ ("Exact fit fails"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("When a piece that completes a stick fails, try no other there."),
    .reason = N_ ("If a solution filled the gap with other pieces, they could change places with this one, which has their total length."),
  },
  [STICKS_CANNOT_FILL] = {
    .name = "cannot-fill",
    .title = N_ ("Gap cannot be filled"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when no choice of the pieces that may follow adds up to what the stick lacks."),
    .reason = N_ ("A knapsack table lists every sum that those pieces can make."),
  },
  [STICKS_SEEN_STATE] = {
    .name = "seen-state",
    .title = N_ ("Same pieces left"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("When a stick is finished, cut if the pieces that are left have already failed with this length."),
    .reason = N_ ("How the finished sticks were made changes nothing for the rest."),
  },
  [STICKS_FEW_SHORT] = {
    .name = "few-short",
    .title = N_ ("Too few short pieces"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Before a stick is begun, add up the gaps of at most some size beside the pieces over half a stick. Cut if the pieces of at most that size come to less."),
    .reason = N_ ("Each of those long pieces needs a stick of its own, and only pieces that are no longer than its gap can fill it."),
  },
  [STICKS_PRICE_BOUND] = {
    .name = "price-bound",
    .title = N_ ("Pieces cost too much"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Before a stick is begun, let a linear program put a price on each length of piece. Cut if the pieces that are left cost more than the sticks can, even if each is the dearest that they make."),
    .reason = N_ ("Whatever the prices are, the sticks of a solution cost just what their pieces do."),
  },
  [STICKS_NEVER_REOPEN] = {
    .name = "never-reopen",
    .title = N_ ("Never reopen a stick"),
    .kind = TECHNIQUE_MISTAKE,
    .family = FAMILY_FEASIBILITY,
    .rule = N_ ("Keep the first way that finishes a stick. If a later stick fails, give up the length."),
    .reason = N_ ("A finished stick may hold the very pieces that a later one needs."),
    .counterexample = GREEDY_TRAP,
  },
};

static const CodeLine code[] = {
  { 0, N_ ("for each length that divides the sum:") },
  { 1, N_ ("if search(…) succeeds: print it"), EVENT_BIT (EVENT_DONE) },
  { 0, N_ ("search(what the stick lacks):") },
  { 1, N_ ("if no piece is left: succeed"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("if it is full: open the next") },
  { 1, N_ ("if no pieces add up to it: cut"), MARKS_CUT (CANNOT_FILL) },
  { 1, N_ ("if short pieces are too few: cut"), MARKS_CUT (FEW_SHORT) },
  { 1, N_ ("if these pieces failed before: cut"), MARKS_CUT (SEEN_STATE) },
  { 1, N_ ("if the pieces cost too much: cut"), MARKS_CUT (PRICE_BOUND) },
  { 1, N_ ("for each piece that fits:"), .without = SET_OF (LONGEST_FIRST) },
  { 1, N_ ("for each piece that fits, longest first:"), .with = SET_OF (LONGEST_FIRST) },
  { 2, N_ ("if before the last piece: cut"), MARKS_CUT (LIST_ORDER) },
  { 2, N_ ("if its length just failed: cut"), MARKS_CUT (SAME_LENGTH) },
  { 2, N_ ("lay it, and search(the rest)"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("take it back"), EVENT_BIT (EVENT_BACKTRACK) },
  { 2, N_ ("if it began the stick: give up"), MARKS_CUT (FIRST_PIECE) },
  { 2, N_ ("if it filled the stick: give up"), MARKS_CUT (LAST_PIECE) },
  { 2, N_ ("if the stick got full: give up"), MARKS_CUT (NEVER_REOPEN) },
  { 0, NULL },
};

static const View views[] = { { N_ ("Sticks"), sticks_paint, sticks_needs_room },
                              { NULL, NULL, NULL } };

/* A stick that a student has begun need not be in list order. */
static const Strategy strategies[] = {
  { "depth", N_ ("Depth First"), &depth_engine, &sticks_rules, SCENE_DEPTH, code, USUAL_ABILITIES,
    .rooted = TECHNIQUE_BIT (STICKS_LIST_ORDER) },
  { NULL },
};

const Puzzle sticks_puzzle = {
  .id = "sticks",
  .title = N_ ("Sticks"),
  .judges = N_ ("Luogu P1120 · POJ 1011"),
  .icon = "edit-cut-symbolic",
  .goal = N_ ("Join all the pieces into sticks of one length, as short as can be. Click a length, then pieces."),
  .order = N_ ("Lengths are tried from the shortest up, and the pieces that fit in the order of the list."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_STICKS_TECHNIQUES,
  .strategies = strategies,
  .prepare = sticks_prepare,
  .generate = sticks_generate,
  .move_name = sticks_move_name,
  .explain = sticks_explain,
  .estimate = sticks_estimate,
  .text = {
    .layout = N_ ("The number of pieces, then their lengths. More cases may follow, and then a 0."),
    .parse = sticks_parse,
    .format = sticks_format,
    .answer = sticks_answer,
    .judge = sticks_judge,
  },
  .cases = {
    .count = sticks_count_cases,
    .pick = sticks_pick_case,
  },
  .moves = {
    .key = sticks_move_key,
    .rate = sticks_rate,
  },
  .pictures = {
    .views = views,
    .grows = TRUE,
    .duration = sticks_duration,
  },
  .contests = sticks_contests,
};
