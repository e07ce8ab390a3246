#include "puzzles/alphametic/alphametic.h"

#include "puzzles/alphametic/parts.h"
#include "puzzles/alphametic/terms.h"

#include <glib/gi18n.h>

#define MOST_COLUMNS_IN_SIDE_PANE 12
#define OPENING "6\nBFEADA\nBACBAB\nAADCAC\n"
#define SET_OF(technique) TECHNIQUE_BIT (ALPHAMETIC_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), SET_OF (technique)

static const Example examples[] = {
  { N_ ("Six letters, three tests"), OPENING },
  { N_ ("The contest’s sample"), "5\nABCED\nBDACE\nEBBAA\n" },
  { "SEND + MORE = MONEY", "SEND + MORE = MONEY\n" },
  { N_ ("A sum with no solution"), "3\nAAB\nAAB\nCCC\n" },
  { N_ ("Base 18: 125 million steps"),
    "18\nEGQHBJRGMFIKNQGMLC\nGPKGKAGDJCMMOEDHQA\nCGRPJQHFHJODLOHNBF\n" },
  { NULL, NULL },
};

static const Technique techniques[N_ALPHAMETIC_TECHNIQUES] = {
  [ALPHAMETIC_RIGHT_TO_LEFT] = {
    .name = "right-to-left",
    .title = N_ ("Rightmost letters first"),
    .kind = TECHNIQUE_ORDER,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Assign the letters of the rightmost columns first."),
    .reason = N_ ("An order leaves nothing out. This one makes the carries known early."),
  },
  [ALPHAMETIC_KNOWN_CARRY] = {
    .name = "known-carry",
    .title = N_ ("Column, known carry"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut when a complete column, with its known carry, ends in the wrong digit."),
    .reason = N_ ("No letter that is still open can change this column or its carry."),
  },
  [ALPHAMETIC_EITHER_CARRY] = {
    .name = "either-carry",
    .title = N_ ("Column, either carry"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut when a complete column ends in the wrong digit, whatever carry arrives."),
    .reason = N_ ("Two addends carry 0 or 1, and both have been tried."),
  },
  [ALPHAMETIC_TOP_CARRY] = {
    .name = "top-carry",
    .title = N_ ("No carry out of the top"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .textbook = TRUE,
    .best = TRUE,
    .rule = N_ ("Cut when the leftmost column carries."),
    .reason = N_ ("The sum has no further digit, and a carry that arrives later only adds more."),
  },
  [ALPHAMETIC_HIGH_DIGITS_FIRST] = {
    .name = "high-digits-first",
    .title = N_ ("High digits first"),
    .kind = TECHNIQUE_ORDER,
    .rule = N_ ("Try each letter’s digits from the highest down."),
    .reason = N_ ("An order leaves nothing out. Whether this one helps depends on the input."),
  },
  [ALPHAMETIC_FORCED_DIGIT] = {
    .name = "forced-digit",
    .title = N_ ("Needed digit is taken"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when a column lacks one letter, and every digit that would complete it is taken."),
    .reason = N_ ("Every carry that the column can have is tried, and taken digits stay taken."),
  },
  [ALPHAMETIC_CARRY_CHAIN] = {
    .name = "carry-chain",
    .title = N_ ("Carries do not fit"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when a column cannot add up with the carries and digits that the other columns leave it."),
    .reason = N_ ("The carry out of one column is the carry into the next, so both must allow it."),
  },
  [ALPHAMETIC_FEWEST_OPTIONS] = {
    .name = "fewest-options",
    .title = N_ ("Fewest options first"),
    .kind = TECHNIQUE_ORDER,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Assign next the letter with the fewest digits still possible."),
    .reason = N_ ("An order leaves nothing out. This one keeps the tree narrow near its root."),
  },
  [ALPHAMETIC_ELIMINATION] = {
    .name = "elimination",
    .title = N_ ("Gaussian elimination"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_FEASIBILITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("In the contest’s form, first solve the columns as equations, for each pattern of carries. Cut a digit that no pattern gives its letter."),
    .reason = N_ ("Every solution has some pattern of carries, and makes the equation of each column true."),
  },
  [ALPHAMETIC_NO_CARRY] = {
    .name = "no-carry",
    .title = N_ ("Forget the carry"),
    .kind = TECHNIQUE_MISTAKE,
    .family = FAMILY_FEASIBILITY,
    .rule = N_ ("Cut when a complete column with an unknown carry is wrong without one."),
    .reason = N_ ("A carry may yet arrive from the right, and make the column right."),
    .counterexample = OPENING,
  },
  [ALPHAMETIC_TOP_OVERFLOW] = {
    .name = "top-overflow",
    .title = N_ ("Drop the top carry"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Check the last digit of each column, and drop a carry out of the leftmost."),
    .reason = N_ ("The sum has no digit for that carry, so it is less than the addends make."),
    .counterexample = "4\nCBBA\nDADA\nAADC\n",
  },
};

static const CodeLine code[] = {
  { 0, N_ ("search():") },
  { 1, N_ ("if all letters have digits: check"), EVENT_BIT (EVENT_SOLUTION),
    .without = SET_OF (TOP_OVERFLOW) },
  { 1, N_ ("if all have digits: check, less the top carry"), EVENT_BIT (EVENT_SOLUTION),
    SET_OF (TOP_OVERFLOW) },
  { 1, N_ ("take the next letter from the left"),
    .without = SET_OF (RIGHT_TO_LEFT) | SET_OF (FEWEST_OPTIONS) },
  { 1, N_ ("take the next letter from the right"), .with = SET_OF (RIGHT_TO_LEFT),
    .without = SET_OF (FEWEST_OPTIONS) },
  { 1, N_ ("take the letter with fewest options"), .with = SET_OF (FEWEST_OPTIONS) },
  { 1, N_ ("for each free digit:"), .without = SET_OF (HIGH_DIGITS_FIRST) },
  { 1, N_ ("for each free digit, highest first:"), .with = SET_OF (HIGH_DIGITS_FIRST) },
  { 2, N_ ("give the letter that digit") },
  { 2, N_ ("for each complete column:"), 0,
    SET_OF (KNOWN_CARRY) | SET_OF (EITHER_CARRY) | SET_OF (NO_CARRY) },
  { 3, N_ ("wrong with known carry: cut"), MARKS_CUT (KNOWN_CARRY) },
  { 3, N_ ("wrong with any carry: cut"), MARKS_CUT (EITHER_CARRY) },
  { 3, N_ ("wrong with no carry: cut"), MARKS_CUT (NO_CARRY) },
  { 2, N_ ("if the leftmost column carries: cut"), MARKS_CUT (TOP_CARRY),
    .without = SET_OF (TOP_OVERFLOW) },
  { 2, N_ ("if the equations forbid it: cut"), MARKS_CUT (ELIMINATION) },
  { 2, N_ ("if a needed digit is taken: cut"), MARKS_CUT (FORCED_DIGIT) },
  { 2, N_ ("if the carries do not fit: cut"), MARKS_CUT (CARRY_CHAIN) },
  { 2, N_ ("if search() succeeds: return"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("free the digit again"), EVENT_BIT (EVENT_BACKTRACK) },
  { 0, N_ ("print the digits, or -1"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static gboolean
is_large (gconstpointer plan)
{
  return ((const AlphameticPlan *) plan)->input.width > MOST_COLUMNS_IN_SIDE_PANE
         || terms_are_counted (plan);
}

static const View views[] = { { N_ ("Sum"), alphametic_paint, is_large }, { NULL, NULL, NULL } };

/* A student may assign any letter next. */
static void
list_hand_moves (gconstpointer data, const Path *path, int picked, GArray *moves)
{
  const AlphameticPlan *plan = data;
  AlphameticState state = alphametic_state_at (plan, path, path->length);

  for (int i = 0; i < plan->input.n_letters; i++)
    {
      int letter = plan->order[i];

      if (!(state.unassigned & BIT (letter)) || (picked != NO_PICK && picked != letter))
        continue;
      for (guint32 digits = legal_digits (plan, &state, letter); digits != 0; digits &= digits - 1)
        {
          Move move = ASSIGNMENT (letter, LOWEST (digits));

          g_array_append_val (moves, move);
        }
    }
}

static const Strategy strategies[] = { DEPTH_FIRST (&alphametic_rules, code), { NULL } };

const Puzzle alphametic_puzzle = {
  .id = "alphametic",
  .title = N_ ("Alphametic"),
  .judges = N_ ("NOIP 2004 · Luogu P1092"),
  .icon = "accessories-calculator-symbolic",
  .goal = N_ ("Give each letter its own digit, so that the sum is right. Click any letter, then a digit."),
  .order = N_ ("Letters are taken by columns from the left, each from the top, and digits from 0 up."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_ALPHAMETIC_TECHNIQUES,
  .strategies = strategies,
  .prepare = alphametic_prepare,
  .generate = alphametic_generate,
  .move_name = alphametic_move_name,
  .explain = alphametic_explain,
  .estimate = alphametic_estimate,
  .text = {
    .layout = N_ ("The base, then three rows of letters. Or one line, such as SEND + MORE = MONEY."),
    .parse = alphametic_parse,
    .owns_line = alphametic_owns_line,
    .format = alphametic_format,
    .answer = alphametic_answer,
    .judge = alphametic_judge,
  },
  .moves = {
    .by_hand = list_hand_moves,
  },
  .pictures = {
    .views = views,
    .grows = TRUE,
  },
  .contests = alphametic_contests,
};
