#include "document/draft-store.h"

#include "document/draft-files.h"
#include "document/storage.h"

#include <string.h>

/* Only one thread at a time uses the tables and the order: the writer, while there is one. */
struct DraftStore
{
  char *folder;
  char *order_path;
  char *order;          /* the IDs, one a line, as last read or written; or NULL */
  GHashTable *files;    /* from an ID to the DraftFile that this instance read or wrote last */
  GHashTable *authored; /* the IDs of the tabs whose work was changed in this instance */
  GThreadPool *writer;
  int waiting; /* these two are atomic */
  int failing;
};

typedef struct
{
  void (*run) (DraftStore *store, const KeptTab *tab);
  KeptTab tab;
} Job;

DraftStore *
draft_store_new (void)
{
  DraftStore *self = g_new0 (DraftStore, 1);

  self->folder = g_build_filename (g_get_user_state_dir (), "search-tutor", NULL);
  self->order_path = g_build_filename (self->folder, "order", NULL);
  self->files =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) draft_file_free);
  self->authored = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

static void
finish_writes (DraftStore *self)
{
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}

void
draft_store_free (DraftStore *self)
{
  finish_writes (self);
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->authored);
  g_free (self->order);
  g_free (self->order_path);
  g_free (self->folder);
  g_free (self);
}

static guint
find_rank (char **ids, const DraftFile *file)
{
  guint rank = 0;

  while (ids[rank] != NULL && !g_str_equal (ids[rank], file->tab.id))
    rank++;
  return rank;
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer ids)
{
  return (int) find_rank (ids, *(DraftFile *const *) a)
         - (int) find_rank (ids, *(DraftFile *const *) b);
}

static void
free_kept_tab (gpointer tab)
{
  kept_tab_clear (tab);
  g_free (tab);
}

static KeptTab
copy_tab (const KeptTab *tab)
{
  return (KeptTab){ g_strdup (tab->id), g_strdup (tab->kind), g_strdup (tab->work),
                    g_strdup (tab->text) };
}

/* Takes @file. A second version of a tab becomes a tab of its own. */
static KeptTab *
adopt (DraftStore *self, DraftFile *file)
{
  KeptTab *copy = g_new (KeptTab, 1);

  if (g_hash_table_contains (self->files, file->tab.id))
    {
      g_free (file->tab.id);
      file->tab.id = g_compute_checksum_for_string (G_CHECKSUM_MD5, file->path, -1);
    }
  g_hash_table_replace (self->files, file->tab.id, file);
  *copy = copy_tab (&file->tab);
  return copy;
}

GPtrArray *
draft_store_load (DraftStore *self)
{
  g_autoptr (GPtrArray) files = draft_files_load (self->folder);
  GPtrArray *tabs = g_ptr_array_new_with_free_func (free_kept_tab);

  if (g_file_test (self->order_path, G_FILE_TEST_IS_REGULAR))
    g_file_get_contents (self->order_path, &self->order, NULL, NULL);

  g_auto (GStrv) ids = g_strsplit (self->order != NULL ? self->order : "", "\n", -1);

  g_ptr_array_sort_with_data (files, compare_ranks, ids);
  while (files->len > 0)
    g_ptr_array_add (tabs, adopt (self, g_ptr_array_steal_index (files, 0)));
  return tabs;
}

gboolean
draft_store_has_order (DraftStore *self)
{
  finish_writes (self);
  return self->order != NULL;
}

void
draft_store_set_aside (DraftStore *self, const char *id)
{
  finish_writes (self);
  draft_file_set_aside (((const DraftFile *) g_hash_table_lookup (self->files, id))->path);
  g_hash_table_remove (self->files, id);
}

static gboolean
is_named_after (const DraftFile *file, const char *id)
{
  g_autofree char *name = g_path_get_basename (file->path);

  return !file->is_old_style && g_str_has_prefix (name, id);
}

/* Where another instance has gone on with a tab that was only looked at here, it knows better. */
static gboolean
needs_writing (DraftStore *self, const DraftFile *old, const KeptTab *tab)
{
  if (old == NULL)
    return TRUE;
  if (g_file_test (old->path, G_FILE_TEST_EXISTS))
    return !is_named_after (old, tab->id) || !g_str_equal (old->tab.text, tab->text);
  return g_hash_table_contains (self->authored, tab->id)
         || !draft_files_have_id (self->folder, tab->id);
}

static gboolean
write_tab (DraftStore *self, const KeptTab *tab, GError **error)
{
  const DraftFile *old = g_hash_table_lookup (self->files, tab->id);

  if (!g_str_equal (old != NULL ? old->tab.work : "", tab->work))
    g_hash_table_add (self->authored, g_strdup (tab->id));
  if (!needs_writing (self, old, tab))
    return TRUE;

  DraftFile *file = draft_file_write (self->folder, tab, old, error);

  if (file != NULL)
    g_hash_table_replace (self->files, file->tab.id, file);
  g_atomic_int_set (&self->failing, file == NULL);
  return file != NULL;
}

static void
keep (DraftStore *self, const KeptTab *tab)
{
  write_tab (self, tab, NULL);
}

static void
forget (DraftStore *self, const KeptTab *tab)
{
  const DraftFile *file = g_hash_table_lookup (self->files, tab->id);

  if (file != NULL)
    draft_file_remove (file);
  g_hash_table_remove (self->files, tab->id);
}

static void
keep_order (DraftStore *self, const KeptTab *list)
{
  if (g_strcmp0 (list->text, self->order) == 0)
    return;
  g_mkdir_with_parents (self->folder, 0700);
  if (!storage_write (self->order_path, list->text, strlen (list->text), NULL))
    return;
  g_free (self->order);
  self->order = g_strdup (list->text);
}

static void
do_job (gpointer data, gpointer store)
{
  g_autofree Job *job = data;

  job->run (store, &job->tab);
  kept_tab_clear (&job->tab);
  g_atomic_int_add (&((DraftStore *) store)->waiting, -1);
}

static void
push_job (DraftStore *self, Job job)
{
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (do_job, self, 1, FALSE, NULL);
  g_atomic_int_inc (&self->waiting);
  g_thread_pool_push (self->writer, g_memdup2 (&job, sizeof job), NULL);
}

void
draft_store_keep (DraftStore *self, const KeptTab *tab)
{
  push_job (self, (Job){ keep, copy_tab (tab) });
}

void
draft_store_forget (DraftStore *self, const char *id)
{
  push_job (self, (Job){ forget, { .id = g_strdup (id) } });
}

void
draft_store_keep_order (DraftStore *self, const char *const *ids)
{
  push_job (self, (Job){ keep_order, { .text = g_strjoinv ("\n", (char **) ids) } });
}

gboolean
draft_store_keep_now (DraftStore *self, const KeptTab *tab, GError **error)
{
  finish_writes (self);
  return write_tab (self, tab, error);
}

gboolean
draft_store_is_writing (DraftStore *self)
{
  return g_atomic_int_get (&self->waiting) > 0;
}

gboolean
draft_store_is_failing (DraftStore *self)
{
  return g_atomic_int_get (&self->failing);
}
