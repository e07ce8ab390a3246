/* Where a breadth-first search with a mistake goes wrong. */
#include "scenes/tree/breadth/breadth.h"

#include "search/stored/breadth.h"

static void
free_state (gpointer state)
{
  g_string_free (state, TRUE);
}

/* The states of the way from the start to the target: an array of GString. */
static GPtrArray *
list_states_on_way (const BreadthRules *rules, const Setup *setup, const Solution *way)
{
  const Path *halves[] = { &way->path, &way->other_half };
  int moves = way->path.length + way->other_half.length;
  GPtrArray *states = g_ptr_array_new_with_free_func (free_state);

  g_ptr_array_set_size (states, moves + 1);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      const Path *half = halves[side];
      g_autoptr (GString) state = breadth_state_new (rules, setup->plan, &(Path){ side });

      /* The meeting point belongs to the forward half. */
      for (int i = 0; i < half->length + (side == SIDE_FORWARD); i++)
        {
          if (i > 0)
            breadth_state_apply (rules, setup->plan, side, state, path_get (half, i - 1));
          states->pdata[side == SIDE_FORWARD ? i : moves - i] =
            g_string_new_len (state->str, (gssize) state->len);
        }
    }
  return states;
}

/* The move from @state to @wanted, or NO_MOVE. */
static Move
find_move (const BreadthRules *rules, const Setup *setup, Side side, const GString *state,
           const GString *wanted)
{
  Text text = { state->str, state->len };

  for (Move move = rules->next_move (setup->plan, side, text, NO_MOVE); move != NO_MOVE;
       move = rules->next_move (setup->plan, side, text, move))
    {
      g_autoptr (GString) result = g_string_new_len (state->str, (gssize) state->len);

      breadth_state_apply (rules, setup->plan, side, result, move);
      if (g_string_equal (result, wanted))
        return move;
    }
  return NO_MOVE;
}

static gboolean
is_cut (const BreadthRules *rules, const Setup *setup, Side side, const GString *state)
{
  Text text = { state->str, state->len };

  return IS_CUT (rules->test (setup->plan, side, text, ANY_MOVES));
}

/* Whether @next, which is one move from the expanded state @id, stayed stored at a greater depth.
 */
static gboolean
keeps_longer_way (const Search *end, StateId id, const GString *next)
{
  const Store *store = stored_get_store (end);
  StateId twin = stored_find (end, (Text){ next->str, next->len });

  return twin != NO_STATE && STATE_SIDE (twin) == STATE_SIDE (id)
         && store_get (store, twin)->depth > store_get (store, id)->depth + 1;
}

gboolean
breadth_find_skip (const BreadthRules *rules, const Walk *mistaken, const Setup *sound,
                   const Solution *right, Place *place)
{
  if (right->outcome != OUTCOME_SOLVED)
    return FALSE;

  g_autoptr (Search) end = walk_follow_newest (mistaken);
  g_autoptr (GPtrArray) way = list_states_on_way (rules, sound, right);

  for (int i = 0; i < (int) way->len; i++)
    {
      const GString *state = g_ptr_array_index (way, i);
      StateId id = stored_find (end, (Text){ state->str, state->len });

      if (id == NO_STATE || stored_get_standing (end, id) != STANDING_EXPANDED)
        continue;

      int onward = STATE_SIDE (id) == SIDE_FORWARD ? i + 1 : i - 1;

      if (onward < 0 || onward >= (int) way->len)
        continue;

      const GString *next = g_ptr_array_index (way, onward);
      Move move = find_move (rules, mistaken->setup, STATE_SIDE (id), state, next);

      if (move != NO_MOVE && keeps_longer_way (end, id, next))
        {
          Path path = stored_get_path (end, id);

          *place = (Place){ path_child (&path, move), EVENT_DUPLICATE };
          return TRUE;
        }
      if (move != NO_MOVE && !is_cut (rules, mistaken->setup, STATE_SIDE (id), next))
        continue;
      *place = (Place){ stored_get_path (end, id), EVENT_EXPAND };
      if (move != NO_MOVE)
        *place = (Place){ path_child (&place->path, move), EVENT_CUT };
      return TRUE;
    }
  return FALSE;
}

/* If no move was skipped, the search has ended too soon or too late. */
void
breadth_aim_at_loss (Walk *mistaken, const Setup *sound, const Solution *right)
{
  const Progress *end = &mistaken->status.progress;
  Place place;

  if (breadth_find_skip (sound->strategy->rules, mistaken, sound, right, &place))
    cursor_go_to_place (mistaken->cursor, &place);
  else
    cursor_go_to_step (mistaken->cursor,
                       end->counters.steps - 1 - counters_sum (&end->counters, SOLUTION_EVENTS));
}
