/* What breadth-first rules say of a state, outside a search. */
#include "search/stored/breadth-private.h"

GString *
breadth_state_new (const BreadthRules *rules, gconstpointer plan, const Path *path)
{
  g_autofree char *result = g_malloc (MAX_STRING_BYTES);
  Text root = rules->root (plan, path->side);
  GString *state = g_string_new_len (root.bytes, (gssize) root.length);

  for (int i = 0; i < path->length; i++)
    {
      gsize length = rules->apply (plan, path->side, text_of (state), path_get (path, i), result);

      g_string_append_len (g_string_truncate (state, 0), result, (gssize) length);
    }
  return state;
}

void
breadth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves)
{
  const BreadthRules *rules = spec->rules;

  if (path->length >= MIN (rules->order (spec->plan).max_moves, MAX_DEPTH))
    return;

  g_autoptr (GString) state = breadth_state_new (rules, spec->plan, path);

  for (Move move = NO_MOVE;
       (move = rules->next_move (spec->plan, path->side, text_of (state), move)) != NO_MOVE;)
    g_array_append_val (moves, move);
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
