#include "document/bookmarks.h"

#include "document/keys.h"
#include "text/format.h"

#include <string.h>

#define PREFIX "Bookmark "
#define GROUP(index) (name_group (index).text)

/* Bookmarks wait under numbers from here on while others take their places. */
#define SPARE 1000000000

static Snippet
name_group (int index)
{
  Snippet name;

  g_snprintf (name.text, sizeof name.text, PREFIX "%d", index + 1);
  return name;
}

/* Negative for a group that is no bookmark. */
static gint64
number_of (const char *group)
{
  gint64 number = -1;

  if (g_str_has_prefix (group, PREFIX))
    g_ascii_string_to_signed (group + strlen (PREFIX), 10, 0, SPARE - 1, &number, NULL);
  return number;
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (int) (number_of (*(const char *const *) a) - number_of (*(const char *const *) b));
}

GPtrArray *
bookmarks_list_groups (const Document *document)
{
  g_auto (GStrv) all = g_key_file_get_groups (document->keys, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; all[i] != NULL; i++)
    if (number_of (all[i]) >= 0)
      g_ptr_array_add (groups, g_strdup (all[i]));
  g_ptr_array_sort (groups, compare_groups);
  return groups;
}

void
bookmarks_renumber (Document *document)
{
  g_autoptr (GPtrArray) groups = bookmarks_list_groups (document);
  int count = (int) groups->len;
  int first = 0;

  while (first < count && g_str_equal (g_ptr_array_index (groups, first), GROUP (first)))
    first++;
  for (int i = first; i < count; i++)
    keys_rename_group (document->keys, g_ptr_array_index (groups, i), GROUP (SPARE + i));
  for (int i = first; i < count; i++)
    keys_rename_group (document->keys, GROUP (SPARE + i), GROUP (i));
}

int
bookmarks_count (const Document *document)
{
  int count = 0;

  while (g_key_file_has_group (document->keys, GROUP (count)))
    count++;
  return count;
}

SavedPlace
bookmarks_get_place (const Document *document, int index)
{
  SavedPlace saved =
    saved_place_read (document->keys, GROUP (index), document->detection.puzzle, NULL, NULL);
  g_auto (SavedPlace) general = document_get_place (document);

  if (!saved.has_techniques)
    saved.techniques = general.has_techniques
                         ? general.techniques
                         : puzzle_get_preset (document->detection.puzzle, PRESET_TEXTBOOK);
  if (saved.strategy == NULL && puzzle_has_strategies (document->detection.puzzle))
    {
      g_autoptr (Setup) setup = document_get_setup (document, saved.techniques);

      saved.strategy = setup->strategy;
    }
  return saved;
}

void
bookmarks_set_place (Document *document, int index, const SavedPlace *saved)
{
  saved_place_write (saved, document->keys, GROUP (index), document->detection.puzzle);
}

char *
bookmarks_get_note (const Document *document, int index)
{
  return keys_get_text (document->keys, GROUP (index), "Note");
}

void
bookmarks_set_note (Document *document, int index, const char *note)
{
  keys_set_text (document->keys, GROUP (index), "Note", note);
}

gboolean
bookmarks_get_jump (const Document *document, int index)
{
  return g_key_file_get_boolean (document->keys, GROUP (index), "Jump", NULL);
}

void
bookmarks_set_jump (Document *document, int index, gboolean jump)
{
  g_key_file_set_boolean (document->keys, GROUP (index), "Jump", jump);
}

gboolean
bookmarks_get_swapped (const Document *document, int index)
{
  return g_key_file_get_boolean (document->keys, GROUP (index), "Swap", NULL);
}

void
bookmarks_set_swapped (Document *document, int index)
{
  g_key_file_set_boolean (document->keys, GROUP (index), "Swap", TRUE);
}

gboolean
bookmarks_get_shows_map (const Document *document, int index)
{
  return g_key_file_get_boolean (document->keys, GROUP (index), "Map", NULL);
}

void
bookmarks_set_shows_map (Document *document, int index)
{
  g_key_file_set_boolean (document->keys, GROUP (index), "Map", TRUE);
}

char *
bookmarks_get_mode (const Document *document, int index)
{
  return g_key_file_get_string (document->keys, GROUP (index), "Mode", NULL);
}

void
bookmarks_set_mode (Document *document, int index, const char *mode)
{
  g_key_file_set_string (document->keys, GROUP (index), "Mode", mode);
}

gboolean
bookmarks_get_keep (const Document *document, int index)
{
  return g_key_file_get_boolean (document->keys, GROUP (index), "Keep", NULL);
}

void
bookmarks_insert (Document *document, int index, const SavedPlace *saved)
{
  for (int i = bookmarks_count (document); i > index; i--)
    keys_rename_group (document->keys, GROUP (i - 1), GROUP (i));
  bookmarks_set_note (document, index, "");
  bookmarks_set_place (document, index, saved);
}

void
bookmarks_remove (Document *document, int index)
{
  g_key_file_remove_group (document->keys, GROUP (index), NULL);
  bookmarks_renumber (document);
}

void
bookmarks_swap (Document *document, int first, int second)
{
  keys_rename_group (document->keys, GROUP (first), GROUP (SPARE));
  keys_rename_group (document->keys, GROUP (second), GROUP (first));
  keys_rename_group (document->keys, GROUP (SPARE), GROUP (second));
}

void
bookmarks_pin_techniques (Document *document, TechniqueSet next)
{
  for (int i = bookmarks_count (document) - 1; i >= 0; i--)
    {
      g_auto (SavedPlace) bookmark = bookmarks_get_place (document, i);
      gboolean lacks_strategy =
        bookmark.strategy != NULL
        && !g_key_file_has_key (document->keys, GROUP (i), "Strategy", NULL);

      if (!lacks_strategy && (bookmark.has_techniques || bookmark.techniques == next))
        continue;
      bookmark.has_techniques = TRUE;
      bookmarks_set_place (document, i, &bookmark);
    }
}
