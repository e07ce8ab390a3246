#include "programs/folder-list.h"

#include "platform/system.h"
#include "programs/program.h"
#include "text/file-name.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_ENTRIES 50000

typedef struct
{
  GPtrArray *found;
  GHashTable *entered; /* the real paths of the folders that are being listed */
  int entries;
} Lister;

typedef struct
{
  char *name;
  char *text;
  char *key; /* to sort by */
} Entry;

FoundFile *
found_file_new (FoundKind kind, const char *path, const char *name)
{
  FoundFile *file = g_new (FoundFile, 1);

  *file = (FoundFile){ kind, g_strdup (path), g_strdup (name) };
  return file;
}

void
found_file_free (FoundFile *file)
{
  g_free (file->path);
  g_free (file->name);
  g_free (file);
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_free (entry->text);
  g_free (entry->key);
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  return strcmp (((const Entry *) first)->key, ((const Entry *) second)->key);
}

static GArray *
read_entries (Lister *lister, GDir *folder)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, clear_entry);
  while (lister->entries <= MOST_ENTRIES)
    {
      const char *name = g_dir_read_name (folder);

      if (name == NULL)
        break;
      lister->entries++;
      if (*name == '.' || g_str_equal (name, "__MACOSX"))
        continue;

      Entry entry = { g_strdup (name), file_name_to_text (name) };

      entry.key = g_utf8_collate_key_for_filename (entry.text, -1);
      g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

static void list_entry (Lister *lister, const char *path, const char *name);

/* @name is empty for the folder at the top. */
static gboolean
list_folder (Lister *lister, const char *path, const char *name, GError **error)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, error);

  if (folder == NULL)
    return FALSE;

  g_autoptr (GArray) entries = read_entries (lister, folder);
  g_autofree char *real = system_resolve_path (path);

  if (real != NULL)
    g_hash_table_add (lister->entered, real);
  if (entries->len == 0 && *name != '\0')
    g_ptr_array_add (lister->found, found_file_new (FOUND_EMPTY_FOLDER, path, name));
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      g_autofree char *inner_path = g_build_filename (path, entry->name, NULL);
      g_autofree char *inner_name = g_build_path ("/", name, entry->text, NULL);

      list_entry (lister, inner_path, inner_name);
    }
  if (real != NULL)
    g_hash_table_remove (lister->entered, real);
  return TRUE;
}

static void
list_entry (Lister *lister, const char *path, const char *name)
{
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_ptr_array_add (lister->found, found_file_new (FOUND_FILE, path, name));
      return;
    }

  g_autofree char *real = system_resolve_path (path);
  gboolean is_listed = FALSE;

  if (real == NULL || !g_hash_table_contains (lister->entered, real))
    is_listed = list_folder (lister, path, name, NULL);
  if (!is_listed)
    g_ptr_array_add (lister->found, found_file_new (FOUND_UNREADABLE, path, name));
}

GPtrArray *
folder_list (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func ((GDestroyNotify) found_file_free);
  g_autoptr (GHashTable) entered = g_hash_table_new (g_str_hash, g_str_equal);
  Lister lister = { found, entered };

  if (!list_folder (&lister, folder, "", error))
    return NULL;
  if (lister.entries > MOST_ENTRIES)
    {
      g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                   _ ("This folder holds too much. The limit is %s files."), COUNT (MOST_ENTRIES));
      return NULL;
    }
  return g_steal_pointer (&found);
}
