/* Where a depth-first search with a mistake goes wrong. */
#include "scenes/tree/depth/depth.h"

/* Each move of a path is checked by a replay of those before it. Of a longer path, only the first
 * moves and the last one are. */
#define MOST_CHECKED_MOVES 1000

static gboolean
is_offered (const Setup *setup, const Path *path)
{
  Path parent = path_parent (path);
  g_autoptr (GArray) moves = setup_list_hand_moves (setup, &parent, NO_PICK);

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, Move, i) == path_last (path))
      return TRUE;
  return FALSE;
}

static gboolean
is_misplayed (const Setup *mistaken, const Setup *sound, const Path *path)
{
  for (int i = 0; i < mistaken->puzzle->n_techniques; i++)
    {
      const Technique *technique = &mistaken->puzzle->techniques[i];

      if (HAS_TECHNIQUE (mistaken->techniques, i) && technique->misplays != NULL
          && technique->misplays (mistaken->plan, path))
        return TRUE;
    }
  return setup_get_score (mistaken, path) < setup_get_score (sound, path);
}

/* Where the mistaken rules stop following @path: a move that they play wrongly, or the backtrack
 * from a node at which they never offer the next. Otherwise @place is the end of @path. */
static gboolean
find_misstep (const Setup *mistaken, const Setup *sound, const Path *path, Place *place)
{
  *place = (Place){ path_prefix (path, 0), EVENT_VISIT };
  while (place->path.length < path->length)
    {
      if (place->path.length == MOST_CHECKED_MOVES)
        place->path = path_parent (path);

      Path next = path_prefix (path, place->path.length + 1);

      if (!is_offered (mistaken, &next))
        {
          place->kind = EVENT_BACKTRACK;
          return TRUE;
        }
      place->path = next;
      if (is_misplayed (mistaken, sound, &next))
        return TRUE;
    }
  return FALSE;
}

/* Whether the search turns off to the solution @wrong before it comes to @place. */
static gboolean
ends_before (const Search *search, const Path *wrong, const Place *place)
{
  RankedPlace end = search_locate (search, &(Place){ *wrong, EVENT_SOLUTION });
  RankedPlace ranked = search_locate (search, place);
  int shared = path_shared_length (&end.slots, &ranked.slots);

  if (shared < MIN (end.slots.length, ranked.slots.length))
    return path_get (&end.slots, shared) < path_get (&ranked.slots, shared);
  return end.place.path.length < ranked.place.path.length;
}

/* A test may look only at what the last move changed, so every node on the way is tested. */
static gboolean
is_solution (const Setup *sound, const Path *path)
{
  for (int length = 0; length < MIN (path->length, MOST_CHECKED_MOVES); length++)
    {
      Path prefix = path_prefix (path, length);

      if (IS_CUT (setup_judge (sound, &prefix, 0)))
        return FALSE;
    }
  return setup_judge (sound, path, 0) == VERDICT_SOLVED;
}

/* The solution that came first was reached by a wrong move, or is none, or is out of order. */
static Place
blame_solution (const Setup *mistaken, const Setup *sound, const Path *wrong, const Path *right)
{
  Place place;

  if (find_misstep (mistaken, sound, wrong, &place))
    return place;
  if (!is_solution (sound, wrong))
    return (Place){ *wrong, EVENT_SOLUTION };
  return (Place){ path_prefix (wrong, MIN (path_shared_length (wrong, right) + 1, wrong->length)),
                  EVENT_VISIT };
}

/* Among the first few of a search that finds them all. */
static void
find_false_solution (const Setup *mistaken, const Setup *sound, const Solution *wrong, Place *place)
{
  for (int i = (int) MIN (wrong->count, MOST_KEPT_SOLUTIONS) - 1; i >= 0; i--)
    if (!is_solution (sound, &wrong->first[i]))
      *place = blame_solution (mistaken, sound, &wrong->first[i], &wrong->first[i]);
}

/* A search that goes on past its solutions ends at the root. */
static gboolean
has_stopped_at (const Walk *mistaken, const Solution *solution)
{
  return mistaken->status.progress.event.depth == solution->path.length;
}

/* The cursor stops by itself at a cut on the way to the right answer. */
void
depth_aim_at_loss (Walk *mistaken, const Setup *sound, const Solution *right)
{
  Solution wrong = walk_get_answer (mistaken);
  Place place;

  find_misstep (mistaken->setup, sound, &right->path, &place);
  if (!setup_has_score (sound) && wrong.count > 1)
    find_false_solution (mistaken->setup, sound, &wrong, &place);
  else if (!setup_has_score (sound) && wrong.outcome == OUTCOME_SOLVED
           && (right->outcome != OUTCOME_SOLVED
               || (has_stopped_at (mistaken, &wrong)
                   && ends_before (walk_get_search (mistaken), &wrong.path, &place))))
    place = blame_solution (mistaken->setup, sound, &wrong.path, &right->path);
  cursor_go_to_place (mistaken->cursor, &place);
}
