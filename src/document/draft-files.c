#include "document/draft-files.h"

#include "document/draft.h"
#include "text/decode.h"

#include <glib/gstdio.h>
#include <string.h>

/* A draft holds its text twice, and escaped. */
#define LARGEST_DRAFT (16 * MAX_FILE_SIZE)
#define SUFFIX ".tab"

enum
{
  FIELD_MARK,
  FIELD_KIND,
  FIELD_WORK,
  FIELD_REPLACED,
  N_FIELDS
};

void
kept_tab_clear (KeptTab *tab)
{
  g_free (tab->id);
  g_free (tab->kind);
  g_free (tab->work);
  g_free (tab->text);
}

static DraftFile *
draft_file_new (const char *path, KeptTab tab)
{
  DraftFile *self = g_new0 (DraftFile, 1);

  self->path = g_strdup (path);
  self->tab =
    (KeptTab){ g_strdup (tab.id), g_strdup (tab.kind), g_strdup (tab.work), g_strdup (tab.text) };
  return self;
}

void
draft_file_free (DraftFile *self)
{
  kept_tab_clear (&self->tab);
  g_free (self->path);
  g_free (self);
}

static void
add_to_name (const char *path, const char *suffix)
{
  g_autofree char *other = g_strconcat (path, suffix, NULL);

  g_rename (path, other);
}

void
draft_file_set_aside (const char *path)
{
  add_to_name (path, ".damaged");
}

void
draft_file_remove (const DraftFile *self)
{
  if (self->is_old_style)
    add_to_name (self->path, ".migrated");
  else
    g_remove (self->path);
}

static char *
read_text (const char *path)
{
  g_autofree char *text = NULL;
  GStatBuf status;

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_stat (path, &status) == 0
      && (gsize) status.st_size <= LARGEST_DRAFT && g_file_get_contents (path, &text, NULL, NULL)
      && g_utf8_validate (text, -1, NULL))
    return g_steal_pointer (&text);
  return NULL;
}

/* Adds the name of the file that it replaces to @replaced. */
static DraftFile *
read_file (const char *path, const char *name, GHashTable *replaced)
{
  g_autofree char *id = g_strndup (name, strcspn (name, "."));
  g_autofree char *text = read_text (path);
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", "\n", 2);
  g_auto (GStrv) fields = g_strsplit (*parts != NULL ? *parts : "", " ", -1);

  if (g_strv_length (parts) < 2 || g_strv_length (fields) < N_FIELDS
      || !g_str_equal (fields[FIELD_MARK], "#"))
    return NULL;
  g_hash_table_add (replaced, g_strdup (fields[FIELD_REPLACED]));
  return draft_file_new (path, (KeptTab){ id, fields[FIELD_KIND], fields[FIELD_WORK], parts[1] });
}

static DraftFile *
read_old_style (const char *path, const char *name)
{
  g_autofree char *id = g_strndup (name, strcspn (name, "."));
  g_autofree char *text = read_text (path);
  g_autoptr (Draft) draft = text != NULL ? draft_read (text, NULL) : NULL;

  if (draft == NULL)
    return NULL;

  g_autofree char *work = draft_digest_work (draft);
  DraftFile *self = draft_file_new (path, (KeptTab){ id, (char *) PUZZLE_DRAFT_KIND, work, text });

  self->is_old_style = TRUE;
  return self;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const DraftFile *first = *(DraftFile *const *) a;
  const DraftFile *second = *(DraftFile *const *) b;

  if (first->is_old_style != second->is_old_style)
    return first->is_old_style - second->is_old_style;
  return strcmp (second->path, first->path);
}

static GPtrArray *
read_all (const char *folder, GHashTable *replaced)
{
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) draft_file_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean is_old_style = g_str_has_suffix (name, ".puzzle");

      if (!is_old_style && !g_str_has_suffix (name, SUFFIX))
        continue;

      DraftFile *file =
        is_old_style ? read_old_style (path, name) : read_file (path, name, replaced);

      if (file != NULL)
        g_ptr_array_add (files, file);
      else
        draft_file_set_aside (path);
    }
  g_ptr_array_sort (files, compare_newest_first);
  return files;
}

/* Whether another version of its tab holds all the work that file @index does. */
static gboolean
is_redundant (const GPtrArray *files, guint index)
{
  const KeptTab *tab = &((const DraftFile *) files->pdata[index])->tab;

  for (guint i = 0; i < files->len; i++)
    {
      const KeptTab *other = &((const DraftFile *) files->pdata[i])->tab;
      gboolean has_same_work = g_str_equal (other->work, tab->work);

      if (!g_str_equal (other->id, tab->id))
        continue;
      /* Of two with the same work the newer stays, and any work is better than none. */
      if (has_same_work && i < index)
        return TRUE;
      if (!has_same_work && *tab->work == '\0')
        return TRUE;
    }
  return FALSE;
}

static void
drop (GPtrArray *files, guint index)
{
  draft_file_remove (files->pdata[index]);
  g_ptr_array_remove_index (files, index);
}

GPtrArray *
draft_files_load (const char *folder)
{
  g_autoptr (GHashTable) replaced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *files = read_all (folder, replaced);

  /* A crash can come between the write and the removal. */
  for (guint i = files->len; i-- > 0;)
    {
      g_autofree char *name = g_path_get_basename (((const DraftFile *) files->pdata[i])->path);

      if (g_hash_table_contains (replaced, name))
        drop (files, i);
    }
  for (guint i = files->len; i-- > 0;)
    if (is_redundant (files, i))
      drop (files, i);
  return files;
}

DraftFile *
draft_file_write (const char *folder, const KeptTab *tab, const DraftFile *replaced, GError **error)
{
  g_autofree char *name = g_strdup_printf ("%s.%" G_GINT64_FORMAT "-%08x" SUFFIX, tab->id,
                                           g_get_real_time (), g_random_int ());
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *old_name =
    replaced != NULL ? g_path_get_basename (replaced->path) : g_strdup ("");
  g_autofree char *data =
    g_strdup_printf ("# %s %s %s\n%s", tab->kind, tab->work, old_name, tab->text);

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents_full (
        path, data, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error))
    return NULL;
  if (replaced != NULL)
    draft_file_remove (replaced);
  return draft_file_new (path, *tab);
}

gboolean
draft_files_have_id (const char *folder, const char *id)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *prefix = g_strconcat (id, ".", NULL);

  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_prefix (name, prefix) && g_str_has_suffix (name, SUFFIX))
      return TRUE;
  return FALSE;
}
