#include "document/lessons.h"

#include "document/bookmarks.h"

#include <glib/gi18n.h>

#define LESSON_FOLDER "/org/searchtutor/SearchTutor/lessons/"

/* Made from lessons.xml. */
GResource *lessons_get_resource (void);

/* In teaching order. Users' progress is stored by id, so an id never changes, and a number in one
 * says nothing of its place. */
static const struct
{
  const char *id;
  const char *topic; /* that it begins, or NULL */
} lessons[] = {
  { "maze-recursion", N_ ("Depth First, on a Maze") },
  { "maze-marks" },
  { "maze-wave", N_ ("Breadth First, on a Maze") },
  { "maze-first-way" },
  { "maze-late-mark" },
  { "maze-two-waves" },
  { "maze-a-star" },
  { "00-first-search", N_ ("Backtracking") },
  { "01-try-fail-undo" },
  { "02-color-cut", N_ ("Cuts, Right and Wrong") },
  { "03-same-swap-twice" },
  { "04-wrong-cut" },
  { "05-check-early", N_ ("Checking Early, and the Order of Search") },
  { "06-order-matters" },
  { "07-forgotten-carry" },
  { "08-send-more-money" },
  { "09-layer-by-layer", N_ ("Breadth-First Search") },
  { "10-meet-in-the-middle" },
  { "11-one-node-turns" },
  { "12-words-to-graph", N_ ("Searching for the Best") },
  { "13-shortest-overlap" },
  { "14-greed" },
  { "15-cannot-win" },
  { "16-same-stick-twice", N_ ("Cuts That Need a Proof") },
  { "17-when-to-give-up" },
  { "18-deeper-each-round", N_ ("Iterative Deepening and A*") },
  { "19-a-better-guess" },
  { "20-higher-and-higher" },
  { "21-a-star-or-ida-star" },
  { "22-test-your-program", N_ ("Your Own Program") },
  { "23-reading-the-map" },
};

GStrv
lessons_list (void)
{
  GStrv ids = g_new0 (char *, G_N_ELEMENTS (lessons) + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    ids[i] = g_strdup (lessons[i].id);
  return ids;
}

const char *
lessons_get_new_topic (int index)
{
  return lessons[index].topic != NULL ? _ (lessons[index].topic) : NULL;
}

const char *
lessons_get_next (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (g_strcmp0 (lessons[i].id, id) == 0)
      return i + 1 < G_N_ELEMENTS (lessons) ? lessons[i + 1].id : NULL;
  return lessons[0].id;
}

Document *
lessons_load (const char *id)
{
  g_autofree char *path = g_strconcat (LESSON_FOLDER, id, ".puzzle", NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (lessons_get_resource (), path, 0, NULL);

  return bytes != NULL ? document_from_bytes (bytes, (ReadHints){ 0 }, NULL, NULL) : NULL;
}

static gboolean
switches_on (const Document *lesson, int technique)
{
  for (int i = 0; i < bookmarks_count (lesson); i++)
    {
      g_auto (SavedPlace) place = bookmarks_get_place (lesson, i);

      if (HAS_TECHNIQUE (place.techniques, technique))
        return TRUE;
    }
  return FALSE;
}

char *
lessons_find_mistake (const Puzzle *puzzle, int mistake)
{
  g_auto (GStrv) ids = lessons_list ();

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (Document) lesson = lessons_load (*id);

      if (lesson->detection.puzzle == puzzle && switches_on (lesson, mistake))
        return g_strdup (*id);
    }
  return NULL;
}
