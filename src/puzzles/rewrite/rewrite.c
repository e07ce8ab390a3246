#include "puzzles/rewrite/rewrite.h"

#include "puzzles/rewrite/parts.h"

#include <glib/gi18n.h>

#define SET_OF(technique) TECHNIQUE_BIT (REWRITE_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), SET_OF (technique)

static const Example examples[] = {
  { N_ ("Three rules, five moves"), "aca ccbca\na b\nb bb\nb ca\n" },
  { N_ ("The contest’s sample"), "abcd xyz\nabc xu\nud y\ny yz\n" },
  { N_ ("Meeting in the middle"), "ab bbbaaa\na ab\nb ba\nab ba\n" },
  { N_ ("A target 11 moves away"), "aaaaaaaaaaa bbbbbbbbbbb\na b\n" },
  { N_ ("Ten flips: a million strings"),
    "aaaaaaaaaaaaaaaaaaaa bcbcbcbcbcaaaaaaaaaa\na b\nb a\na c\nc a\nb c\nc b\n" },
  { NULL, NULL },
};

static const Technique techniques[N_REWRITE_TECHNIQUES] = {
  [REWRITE_TWO_WAY] = {
    .name = "two-way",
    .title = N_ ("Search from both ends"),
    .kind = TECHNIQUE_ORDER,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Let a second side search backward from the target."),
    .reason = N_ ("Every way from the start to the target has a middle, and two shallow trees are smaller than one deep one."),
  },
  [REWRITE_SMALLER_SIDE] = {
    .name = "smaller-side",
    .title = N_ ("Smaller side first"),
    .kind = TECHNIQUE_ORDER,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Give the next turn to the side with the shorter queue."),
    .reason = N_ ("A whole layer on either side makes the ways found one move longer, so take the cheaper."),
  },
  [REWRITE_LETTER_COUNT] = {
    .name = "letter-count",
    .title = N_ ("Letters cannot add up"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when no choice of rules can turn the string’s letter counts into those of the other end in the moves left."),
    .reason = N_ ("A rule changes the counts by the same amounts wherever it is applied."),
  },
  [REWRITE_ONE_NODE_TURNS] = {
    .name = "one-node-turns",
    .title = N_ ("One string a turn"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Let a turn expand one string, not a whole layer."),
    .reason = N_ ("With layers half expanded, the first meeting need not be the shortest."),
    .counterexample = "bbb a\nb a\nab b\nba a\n",
  },
  [REWRITE_ELEVEN_MOVES] = {
    .name = "eleven-moves",
    .title = N_ ("Allow 11 moves"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Take one turn too many, and accept a way of 11 moves."),
    .reason = N_ ("Past 10 moves the answer is “NO ANSWER!”. A string at distance 10 must not be expanded."),
    .counterexample = "a aaaaaaaaaaaa\na aa\n",
  },
  [REWRITE_NINE_MOVES] = {
    .name = "nine-moves",
    .title = N_ ("Allow only 9 moves"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Give up one turn early, after ways of 9 moves."),
    .reason = N_ ("A way of exactly 10 moves is allowed."),
    .counterexample = "a aaaaaaaaaaa\na aa\n",
  },
  [REWRITE_FIRST_MATCH_ONLY] = {
    .name = "first-match-only",
    .title = N_ ("First match only"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Apply each rule only at its leftmost match."),
    .reason = N_ ("A rule may be applied at any match, and a later one gives another string."),
    .counterexample = "aba abb\na b\n",
  },
  [REWRITE_SKIP_OVERLAPS] = {
    .name = "skip-overlaps",
    .title = N_ ("Skip overlapping matches"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("After a match, go on looking past its end."),
    .reason = N_ ("Matches can overlap: “aa” is in “aaa” twice. The scan must go on at the next letter."),
    .counterexample = "aaa ab\naa b\n",
  },
};

static const CodeLine code[] = {
  { 0, N_ ("put the start in the queue"), .without = SET_OF (TWO_WAY) },
  { 0, N_ ("while the queue is not empty:"), EVENT_BIT (EVENT_LAYER), .without = SET_OF (TWO_WAY) },
  { 1, N_ ("take the string at its front"), EVENT_BIT (EVENT_EXPAND), .without = SET_OF (TWO_WAY) },

  { 0, N_ ("queue the start, and the target"), .with = SET_OF (TWO_WAY) },
  { 0, N_ ("for each side in turn:"), EVENT_BIT (EVENT_LAYER), SET_OF (TWO_WAY),
    .without = SET_OF (SMALLER_SIDE) },
  { 0, N_ ("for the side with the shorter queue:"), EVENT_BIT (EVENT_LAYER),
    .with = SET_OF (TWO_WAY) | SET_OF (SMALLER_SIDE) },
  { 1, N_ ("take each string of its layer in turn"), EVENT_BIT (EVENT_EXPAND), SET_OF (TWO_WAY),
    .without = SET_OF (ONE_NODE_TURNS) },
  { 1, N_ ("take one string from its queue"), EVENT_BIT (EVENT_EXPAND),
    .with = SET_OF (TWO_WAY) | SET_OF (ONE_NODE_TURNS) },

  { 1, N_ ("if 10 moves are used up: stop"),
    .without = SET_OF (ELEVEN_MOVES) | SET_OF (NINE_MOVES) },
  { 1, N_ ("if 10 moves are used up: stop"), .with = SET_OF (ELEVEN_MOVES) | SET_OF (NINE_MOVES) },
  { 1, N_ ("if 11 moves are used up: stop"), .with = SET_OF (ELEVEN_MOVES),
    .without = SET_OF (NINE_MOVES) },
  { 1, N_ ("if 9 moves are used up: stop"), .with = SET_OF (NINE_MOVES),
    .without = SET_OF (ELEVEN_MOVES) },
  { 1, N_ ("for each rule and match:"),
    .without = SET_OF (FIRST_MATCH_ONLY) | SET_OF (SKIP_OVERLAPS) },
  { 1, N_ ("for each rule, at its first match:"), .with = SET_OF (FIRST_MATCH_ONLY) },
  { 1, N_ ("for each rule and separate match:"), .with = SET_OF (SKIP_OVERLAPS),
    .without = SET_OF (FIRST_MATCH_ONLY) },
  { 2, N_ ("if the letters cannot fit: cut"), MARKS_CUT (LETTER_COUNT) },
  { 2, N_ ("if it is a duplicate: skip it"), EVENT_BIT (EVENT_DUPLICATE) },
  { 2, N_ ("if it is the target: stop"), EVENT_BIT (EVENT_MEET), .without = SET_OF (TWO_WAY) },
  { 2, N_ ("if the other side has it: stop"), EVENT_BIT (EVENT_MEET), SET_OF (TWO_WAY) },
  { 2, N_ ("store it and queue it"), EVENT_BIT (EVENT_VISIT) },
  { 0, N_ ("print the moves, or NO ANSWER!"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static const View views[] = { { N_ ("Strings"), rewrite_paint, NULL }, { NULL, NULL, NULL } };

static void
list_hand_moves (gconstpointer plan, const Path *path, int picked, GArray *moves)
{
  g_autofree char *string = rewrite_string_at (plan, path, path->length);
  Text text = { string, strlen (string) };

  if (path->length >= REWRITE_MAX_MOVES)
    return;
  for (Move move = NO_MOVE;
       (move = rewrite_rules.next_move (plan, path->side, text, move)) != NO_MOVE;)
    if (picked == NO_PICK || MOVE_RULE (move) == picked)
      g_array_append_val (moves, move);
}

static const Strategy strategies[] = {
  {
    .name = "breadth",
    .title = N_ ("Breadth First"),
    .engine = &breadth_engine,
    .rules = &rewrite_rules,
    .scene = SCENE_BREADTH,
    .code = code,
    .abilities = USUAL_ABILITIES | CAN_LOOK_UP,
    /* It measures the way to the puzzle's own start. */
    .rooted = TECHNIQUE_BIT (REWRITE_LETTER_COUNT),
  },
  { NULL },
};

static char *
rewrite_state (gconstpointer plan, const Path *path)
{
  return rewrite_string_at (plan, path, path->length);
}

const Puzzle rewrite_puzzle = {
  .id = "rewrite",
  .title = N_ ("Rewrite"),
  .judges = N_ ("NOIP 2002 · Luogu P1032"),
  .icon = "edit-find-replace-symbolic",
  .goal = N_ ("Turn the start into the target in at most 10 moves. Click a rule, then a marked place."),
  .order = N_ ("Rules are tried in the order of the input, each at its matches from left to right."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_REWRITE_TECHNIQUES,
  .strategies = strategies,
  .prepare = rewrite_prepare,
  .generate = rewrite_generate,
  .move_name = rewrite_move_name,
  .explain = rewrite_explain,
  .estimate = rewrite_estimate,
  .text = {
    .layout = N_ ("The start and the target on the first line, then one rule a line: what to find, and what to put there."),
    .parse = rewrite_parse,
    .owns_line = rewrite_owns_line,
    .format = rewrite_format,
    .answer = rewrite_answer,
    .judge = rewrite_judge,
  },
  .moves = {
    .label = rewrite_move_label,
    .read = rewrite_read_move,
    .by_hand = list_hand_moves,
    .state = rewrite_state,
  },
  .pictures = {
    .views = views,
    .grows = TRUE,
  },
  .contests = rewrite_contests,
};
