#include "document/lessons.h"

#include "document/bookmarks.h"

#include <stdlib.h>
#include <string.h>

#define LESSON_FOLDER "/org/searchtutor/SearchTutor/lessons/"

/* Made from lessons.xml. */
GResource *lessons_get_resource (void);

static int
compare_ids (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
lessons_list (void)
{
  GStrv ids = g_resource_enumerate_children (lessons_get_resource (), LESSON_FOLDER, 0, NULL);

  for (char **id = ids; *id != NULL; id++)
    (*id)[strcspn (*id, ".")] = '\0';
  qsort (ids, g_strv_length (ids), sizeof *ids, compare_ids);
  return ids;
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
