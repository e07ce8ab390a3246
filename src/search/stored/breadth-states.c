/* What breadth-first rules say of a state, outside a search. */
#include "search/stored/breadth-private.h"

void
breadth_state_apply (const BreadthRules *rules, gconstpointer plan, Side side, GString *state,
                     Move move)
{
  char result[MAX_STRING_BYTES];
  gsize length = rules->apply (plan, side, text_of (state), move, result);

  g_string_truncate (state, 0);
  g_string_append_len (state, result, (gssize) length);
}

GString *
breadth_state_new (const BreadthRules *rules, gconstpointer plan, const Path *path)
{
  g_autofree Move *moves = path_list_moves (path);
  Text root = rules->root (plan, path->side);
  GString *state = g_string_new_len (root.bytes, (gssize) root.length);

  for (int i = 0; i < path->length; i++)
    breadth_state_apply (rules, plan, path->side, state, moves[i]);
  return state;
}

void
breadth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves)
{
  const BreadthRules *rules = spec->rules;

  if (path->length >= rules->order (spec->plan).max_moves)
    return;

  g_autoptr (GString) state = breadth_state_new (rules, spec->plan, path);
  Move move = rules->next_move (spec->plan, path->side, text_of (state), NO_MOVE);

  while (move != NO_MOVE)
    {
      g_array_append_val (moves, move);
      move = rules->next_move (spec->plan, path->side, text_of (state), move);
    }
}

gboolean
breadth_has_two_roots (const SearchSpec *spec)
{
  return ((const BreadthRules *) spec->rules)->is_goal == NULL;
}

static gboolean
is_other_end (const SearchSpec *spec, Side side, const GString *state)
{
  const BreadthRules *rules = spec->rules;

  if (rules->is_goal != NULL)
    return rules->is_goal (spec->plan, text_of (state));

  g_autoptr (GString) end =
    breadth_state_new (rules, spec->plan, &(Path){ .side = OTHER_SIDE (side) });

  return g_string_equal (state, end);
}

Verdict
breadth_judge (const SearchSpec *spec, const Path *path)
{
  const BreadthRules *rules = spec->rules;
  g_autoptr (GString) state = breadth_state_new (rules, spec->plan, path);

  if (is_other_end (spec, path->side, state))
    return VERDICT_SOLVED;
  return rules->test (spec->plan, path->side, text_of (state),
                      rules->order (spec->plan).max_moves - path->length);
}
