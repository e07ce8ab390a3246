/* Where a breadth-first search with a mistake goes wrong. */
#include "scenes/tree/breadth/breadth.h"

#include "search/stored/breadth.h"

/* State @index of the way from the start to the target. */
static GString *
get_state_on_way (const Setup *setup, const Solution *way, int index)
{
  int from_target = way->path.length + way->other_half.length - index;
  Path path = index <= way->path.length ? path_prefix (&way->path, index)
                                        : path_prefix (&way->other_half, from_target);

  return breadth_state_new (setup->strategy->rules, setup->plan, &path);
}

static gboolean
leads_to (const Setup *setup, const Path *path, const GString *wanted)
{
  g_autoptr (GArray) moves = setup_list_moves (setup, path);

  for (guint i = 0; i < moves->len; i++)
    {
      Path longer = *path;

      path_append (&longer, g_array_index (moves, Move, i));

      g_autoptr (GString) state = breadth_state_new (setup->strategy->rules, setup->plan, &longer);

      if (g_string_equal (state, wanted))
        return TRUE;
    }
  return FALSE;
}

/* Returns whether @search has expanded @state, and sets @path to its stored one. */
static gboolean
find_expanded (const Search *search, const GString *state, Path *path)
{
  Store *store = (Store *) breadth_search_get_store (search);
  Text text = { state->str, state->len };

  store_begin_reading (store);
  StateId id = store_find (store, text, store_hash (text));
  store_end_reading (store);

  if (id == NO_STATE
      || STATE_INDEX (id) >= breadth_search_get_marks (search)->frontiers[STATE_SIDE (id)].head)
    return FALSE;
  *path = store_get_path (store, id);
  return TRUE;
}

/* A state on the right way whose expansion left out the next one. */
static gboolean
find_skip (const Walk *mistaken, const Setup *sound, const Solution *right, Path *path)
{
  g_autoptr (Search) end = walk_follow_newest (mistaken);
  int moves = right->path.length + right->other_half.length;

  for (int i = 0; i <= moves && right->outcome == OUTCOME_SOLVED; i++)
    {
      g_autoptr (GString) state = get_state_on_way (sound, right, i);

      if (!find_expanded (end, state, path))
        continue;

      int onward = path->side == SIDE_FORWARD ? i + 1 : i - 1;
      g_autoptr (GString) next =
        onward >= 0 && onward <= moves ? get_state_on_way (sound, right, onward) : NULL;

      if (next != NULL && !leads_to (mistaken->setup, path, next))
        return TRUE;
    }
  return FALSE;
}

/* If no move was skipped, the search has ended too soon or too late. */
void
breadth_aim_at_loss (Walk *mistaken, const Setup *sound, const Solution *right)
{
  const Progress *end = &mistaken->status.progress;
  Place place = { .kind = EVENT_EXPAND };

  if (find_skip (mistaken, sound, right, &place.path))
    cursor_go_to_place (mistaken->cursor, &place);
  else
    cursor_go_to_step (mistaken->cursor,
                       end->counters.steps - 1 - counters_sum (&end->counters, SOLUTION_EVENTS));
}
