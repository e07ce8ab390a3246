#include "tutor/lesson.h"

#define LONGEST_WALK 60

/* Where the cursor stands, seen from a bookmark. Elsewhere is in another search. */
typedef enum
{
  STANDS_BEFORE = -1,
  STANDS_AT,
  STANDS_AFTER,
  STANDS_ELSEWHERE
} Relation;

static Relation
find_relation (const Document *document, int index, const Walk *walk)
{
  if (index < 0 || index >= bookmarks_count (document))
    return STANDS_ELSEWHERE;

  g_auto (SavedPlace) saved = bookmarks_get_place (document, index);
  guint64 step = saved.has_step ? saved.step : 0;
  Place place = { .kind = saved.event };

  if (!saved_place_is_in (&saved, walk->setup))
    return STANDS_ELSEWHERE;
  if (!saved.has_place)
    return (walk_get_step (walk) > step) - (walk_get_step (walk) < step);
  if (!setup_read_path (walk->setup, (const char *const *) saved.path, &place.path))
    place.kind = EVENT_VISIT;

  RankedPlace position = search_locate (walk_get_search (walk), &place);
  int order = search_compare (walk_get_search (walk), &position);

  /* A side that waits for its turn stays at its last place, while the search has moved on. */
  if (order == 0 && place.kind != EVENT_DONE
      && walk_get_search (walk)->progress.event.side != place.path.side)
    return STANDS_AFTER;
  return (order > 0) - (order < 0);
}

Mode
lesson_get_mode (const Document *document, int index)
{
  g_autofree char *name = index >= 0 ? bookmarks_get_mode (document, index) : NULL;

  return mode_from_name (name);
}

static guint64
get_step (const Document *document, int index)
{
  if (index < 0)
    return 0;

  g_auto (SavedPlace) saved = bookmarks_get_place (document, index);

  return saved.has_step ? saved.step : 0;
}

gboolean
lesson_is_far (const Document *document, int index)
{
  return get_step (document, index) > get_step (document, index - 1) + LONGEST_WALK;
}

void
lesson_keep_nodes (const Document *document, Walk *walk)
{
  for (int i = bookmarks_count (document) - 1; i >= 0; i--)
    {
      if (!bookmarks_get_keep (document, i))
        continue;

      g_auto (SavedPlace) saved = bookmarks_get_place (document, i);
      Path path = { 0 };

      if (saved.has_place && saved_place_is_in (&saved, walk->setup)
          && setup_read_path (walk->setup, (const char *const *) saved.path, &path))
        tree_model_keep (walk->model, &path);
    }
}

/* No step leads from one mode to another. */
static gboolean
is_a_walk (const Document *document, int index)
{
  Mode mode = lesson_get_mode (document, index);

  return !bookmarks_get_jump (document, index) && mode_shows_search (mode)
         && mode == lesson_get_mode (document, index - 1);
}

gboolean
lesson_walks_to (const Document *document, int index, const Walk *walk)
{
  return is_a_walk (document, index) && find_relation (document, index, walk) == STANDS_BEFORE;
}

gboolean
lesson_walks_back_from (const Document *document, int index, const Walk *walk)
{
  return is_a_walk (document, index) && find_relation (document, index - 1, walk) == STANDS_AFTER;
}

gboolean
lesson_is_at (const Document *document, int index, const Walk *walk)
{
  return find_relation (document, index, walk) == STANDS_AT;
}

int
lesson_follow (const Document *document, int index, const Walk *walk)
{
  int count = bookmarks_count (document);

  index = MIN (index, count - 1);
  if (lesson_is_at (document, index, walk))
    return index;
  for (int next = index + 1; next < count; next++)
    if (lesson_is_at (document, next, walk))
      return next;
    else if (index != NO_BOOKMARK && find_relation (document, next, walk) != STANDS_AFTER)
      break;
  /* A file can open in the middle of its lesson. */
  for (int passed = count - 1; passed >= 0 && index == NO_BOOKMARK; passed--)
    if (find_relation (document, passed, walk) == STANDS_AFTER)
      return passed;
  while (find_relation (document, index + 1, walk) == STANDS_AFTER
         && !bookmarks_get_jump (document, index + 1))
    index++;
  while (find_relation (document, index, walk) == STANDS_BEFORE
         && (index == 0 || find_relation (document, index - 1, walk) != STANDS_ELSEWHERE))
    index--;
  return index;
}

GArray *
lesson_list_steps (const Document *document, const Walk *walk)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint64));
  int count = bookmarks_count (document);

  for (int i = 0; i < count; i++)
    {
      g_auto (SavedPlace) saved = bookmarks_get_place (document, i);

      if (saved.has_step && saved_place_is_in (&saved, walk->setup))
        g_array_append_val (steps, saved.step);
    }
  return steps;
}
