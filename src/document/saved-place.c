#include "document/saved-place.h"

#include "document/keys.h"
#include "search/engine.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define MOST_WARNINGS 20
/* A place that lies deeper is saved as its step alone, which keeps files small and quick to open.
 */
#define MOST_SAVED_MOVES 500

typedef struct
{
  GKeyFile *keys;
  const char *group;
  const char *text;
  GPtrArray *warnings;
} Group;

/* Finding a place means reading the text again, so a file of endless faults gets only the first. */
static GPtrArray *
get_warnings (const Group *group)
{
  return group->warnings != NULL && group->warnings->len < MOST_WARNINGS ? group->warnings : NULL;
}

static Span
locate (const Group *group, const char *key)
{
  return get_warnings (group) != NULL && group->text != NULL
           ? keys_locate (group->text, group->group, key)
           : START_OF_TEXT;
}

static char *
read_word (const Group *group, const char *key)
{
  char *value = g_key_file_get_value (group->keys, group->group, key, NULL);

  return value != NULL ? g_strstrip (value) : NULL;
}

static void
read_techniques (SavedPlace *saved, const Group *group, const Puzzle *puzzle)
{
  g_autofree char *list = read_word (group, "Techniques");
  g_auto (GStrv) names = list != NULL ? g_strsplit_set (list, ";, ", -1) : NULL;

  saved->has_techniques = names != NULL;
  saved->techniques = puzzle_get_fixed (puzzle);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      int technique = puzzle_find_technique (puzzle, names[i]);

      if (technique >= 0)
        saved->techniques |= TECHNIQUE_BIT (technique);
      else if (*names[i] != '\0')
        text_warn (get_warnings (group), locate (group, "Techniques"),
                   _ ("“%1$s” is no technique of %2$s, and was left out"), BRIEF (names[i]),
                   _ (puzzle->title));
    }
}

static void
read_strategy (SavedPlace *saved, const Group *group, const Puzzle *puzzle)
{
  g_autofree char *name = read_word (group, "Strategy");
  g_autofree char *lower = name != NULL ? g_ascii_strdown (name, -1) : NULL;

  saved->strategy = name != NULL ? puzzle_find_strategy (puzzle, lower) : NULL;
  if (name != NULL && saved->strategy == NULL)
    text_warn (get_warnings (group), locate (group, "Strategy"),
               _ ("“%1$s” is no strategy of %2$s, and was left out"), BRIEF (name),
               _ (puzzle->title));
}

static void
read_step (SavedPlace *saved, const Group *group)
{
  g_autofree char *step = read_word (group, "Step");

  saved->has_step =
    step != NULL && g_ascii_string_to_unsigned (step, 10, 0, G_MAXUINT64, &saved->step, NULL);
  if (step != NULL && !saved->has_step)
    text_warn (get_warnings (group), locate (group, "Step"),
               _ ("“%s” is not the number of a step, and was left out"), BRIEF (step));
}

static void
read_place (SavedPlace *saved, const Group *group)
{
  g_autofree char *event = read_word (group, "Event");

  saved->event = EVENT_VISIT;
  if (event != NULL && !event_kind_from_name (event, &saved->event))
    text_warn (get_warnings (group), locate (group, "Event"),
               _ ("“%s” is not the name of an event, and was left out"), BRIEF (event));
  if (!keys_has_stray_backslash (group->keys, group->group, "Path"))
    saved->path = g_key_file_get_string_list (group->keys, group->group, "Path", NULL, NULL);
  saved->has_place = saved->path != NULL || saved->event == EVENT_DONE;
  if (saved->path == NULL)
    saved->path = g_new0 (char *, 1);

  guint length = g_strv_length (saved->path);

  for (guint i = 0; i < length; i++)
    g_strstrip (saved->path[i]);
  if (length > 0 && *saved->path[length - 1] == '\0')
    g_clear_pointer (&saved->path[length - 1], g_free);
}

SavedPlace
saved_place_read (GKeyFile *keys, const char *name, const Puzzle *puzzle, const char *text,
                  GPtrArray *warnings)
{
  Group group = { keys, name, text, warnings };
  SavedPlace saved = { 0 };

  read_techniques (&saved, &group, puzzle);
  read_strategy (&saved, &group, puzzle);
  read_step (&saved, &group);
  read_place (&saved, &group);
  return saved;
}

static void
write_techniques (TechniqueSet techniques, GKeyFile *keys, const char *group, const Puzzle *puzzle)
{
  const char *names[MAX_TECHNIQUES] = { NULL };
  gsize count = 0;

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (techniques, i) && !puzzle->techniques[i].fixed)
      names[count++] = puzzle->techniques[i].name;
  g_key_file_set_string_list (keys, group, "Techniques", names, count);
}

void
saved_place_write (const SavedPlace *saved, GKeyFile *keys, const char *group, const Puzzle *puzzle)
{
  if (saved->strategy != NULL && puzzle_has_strategies (puzzle))
    g_key_file_set_string (keys, group, "Strategy", saved->strategy->name);
  if (saved->has_techniques)
    write_techniques (saved->techniques, keys, group, puzzle);
  g_key_file_remove_key (keys, group, "Step", NULL);
  g_key_file_remove_key (keys, group, "Path", NULL);
  g_key_file_remove_key (keys, group, "Event", NULL);
  if (saved->has_step)
    g_key_file_set_uint64 (keys, group, "Step", saved->step);
  if (saved->has_place && saved->event != EVENT_DONE)
    g_key_file_set_string_list (keys, group, "Path", (const char *const *) saved->path,
                                g_strv_length (saved->path));
  if (saved->has_place && !(NODE_EVENTS & EVENT_BIT (saved->event)))
    g_key_file_set_string (keys, group, "Event", event_kind_name (saved->event));
}

SavedPlace
saved_place_of_search (const Setup *setup, const Search *search)
{
  Place place = search_get_place (search);
  gboolean has_place = place.path.length <= MOST_SAVED_MOVES || place.kind == EVENT_DONE;

  /* The moves of a watched program cannot be read back from their names. */
  if (search->engine->list_moves == NULL)
    return (
      SavedPlace){ .has_techniques = TRUE, .has_step = TRUE, .step = search_get_step (search) };
  if (place.path.length > MOST_SAVED_MOVES)
    place.path = path_prefix (&place.path, 0);
  return (SavedPlace){ TRUE,
                       setup->techniques,
                       TRUE,
                       search_get_step (search),
                       has_place,
                       place.kind,
                       setup_write_path (setup, &place.path),
                       setup->strategy };
}

gboolean
saved_place_is_in (const SavedPlace *saved, const Setup *setup)
{
  return saved->techniques == setup->techniques
         && (saved->strategy == NULL || g_str_equal (saved->strategy->name, setup->strategy->name));
}

void
saved_place_clear (SavedPlace *saved)
{
  g_clear_pointer (&saved->path, g_strfreev);
}

gboolean
saved_place_aim (const SavedPlace *saved, const Setup *setup, Cursor *cursor)
{
  Place place = { .kind = saved->event };

  if (!saved->has_place)
    {
      cursor_go_to_step (cursor, saved->has_step ? saved->step : 0);
      return TRUE;
    }

  gboolean whole = place.kind == EVENT_DONE
                   || setup_read_path (setup, (const char *const *) saved->path, &place.path);

  if (!whole)
    place.kind = EVENT_VISIT;
  cursor_go_to_place (cursor, &place);
  return whole;
}
