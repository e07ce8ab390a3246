#include "puzzles/rewrite/rules.h"

#include "puzzles/rewrite/counts.h"

#include <string.h>

G_STATIC_ASSERT (4 * MAX_STRING_LENGTH * (REWRITE_MAX_MOVES + 3) < MAX_STRING_BYTES);

#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, REWRITE_##technique)
#define SKIPPING (TECHNIQUE_BIT (REWRITE_FIRST_MATCH_ONLY) | TECHNIQUE_BIT (REWRITE_SKIP_OVERLAPS))

int
rewrite_get_limit (const RewritePlan *plan)
{
  return REWRITE_MAX_MOVES + USES (plan, ELEVEN_MOVES) - USES (plan, NINE_MOVES);
}

static BreadthOrder
order (gconstpointer plan)
{
  TechniqueSet techniques = ((const RewritePlan *) plan)->techniques;

  return (BreadthOrder){
    .max_moves = rewrite_get_limit (plan),
    .two_way = HAS_TECHNIQUE (techniques, REWRITE_TWO_WAY),
    .smaller_side = HAS_TECHNIQUE (techniques, REWRITE_SMALLER_SIDE),
    .one_node_turns = HAS_TECHNIQUE (techniques, REWRITE_ONE_NODE_TURNS),
  };
}

static Text
root (gconstpointer plan, Side side)
{
  const String *end = &((const RewritePlan *) plan)->input->ends.sides[side];

  return (Text){ end->text, end->length };
}

static gboolean
matches_at (const char *at, const String *pattern)
{
  return *at == *pattern->text
         && (pattern->length == 1 || memcmp (at, pattern->text, pattern->length) == 0);
}

/* Rules in file order; for each, matches from the left, overlapping ones included. */
static inline Move
find_match (const RewriteInput *input, Side side, Text text, Move from)
{
  gsize place = MOVE_PLACE (from);

  for (int rule = MOVE_RULE (from); rule < input->n_rules; rule++, place = 0)
    {
      const String *pattern = &input->rules[rule].sides[side];

      for (; place + pattern->length <= text.length; place++)
        if (matches_at (text.bytes + place, pattern))
          return REWRITE_MOVE (rule, (int) place);
    }
  return NO_MOVE;
}

/* The scan should go on at the very next place. Two mistakes jump further. */
static Move
next_move (gconstpointer data, Side side, Text text, Move after)
{
  const RewritePlan *plan = data;
  Move from = after + 1;

  if (G_UNLIKELY (plan->techniques & SKIPPING) && after != NO_MOVE)
    from = USES (plan, FIRST_MATCH_ONLY)
             ? REWRITE_MOVE (MOVE_RULE (after) + 1, 0)
             : after + (int) plan->input->rules[MOVE_RULE (after)].sides[side].length;
  return find_match (plan->input, side, text, from);
}

static gsize
apply (gconstpointer plan, Side side, Text text, Move move, char *result)
{
  const Pair *rule = &((const RewritePlan *) plan)->input->rules[MOVE_RULE (move)];
  const String *replacement = &rule->sides[OTHER_SIDE (side)];
  gsize place = MOVE_PLACE (move);
  gsize rest = place + rule->sides[side].length;

  memcpy (result, text.bytes, text.length);
  if (place + replacement->length != rest)
    memcpy (result + place + replacement->length, text.bytes + rest, text.length - rest);
  memcpy (result + place, replacement->text, replacement->length);
  return place + replacement->length + text.length - rest;
}

static Verdict
test (gconstpointer plan, Side side, Text text, int moves_left)
{
  const LetterCounts *counts = ((const RewritePlan *) plan)->counts;

  return counts != NULL && !letter_counts_allow (counts, side, text, moves_left)
           ? REWRITE_LETTER_COUNT
           : VERDICT_OPEN;
}

const BreadthRules rewrite_rules = { order, root, next_move, apply, test };

gpointer
rewrite_prepare (gconstpointer input, TechniqueSet techniques)
{
  gboolean counts_letters = HAS_TECHNIQUE (techniques, REWRITE_LETTER_COUNT);
  RewritePlan *plan = g_malloc0 (sizeof *plan + (counts_letters ? letter_counts_size (input) : 0));

  plan->input = input;
  plan->techniques = techniques;
  if (counts_letters)
    {
      plan->counts = (LetterCounts *) (plan + 1);
      letter_counts_init (plan->counts, input);
    }
  return plan;
}

char *
rewrite_string_at (const RewritePlan *plan, const Path *path, int length)
{
  Path prefix = path_prefix (path, length);

  return g_string_free (breadth_state_new (&rewrite_rules, plan, &prefix), FALSE);
}

Move
rewrite_next_skipped (const RewritePlan *plan, const Path *path, Move after)
{
  g_autofree char *string = rewrite_string_at (plan, path, path->length);
  Text text = { string, strlen (string) };
  Move tried = NO_MOVE;
  Move match = NO_MOVE;

  while ((match = find_match (plan->input, path->side, text, match + 1)) != NO_MOVE)
    if (match == next_move (plan, path->side, text, tried))
      tried = match;
    else if (match > after)
      break;
  return match;
}
