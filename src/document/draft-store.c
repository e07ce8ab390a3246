#include "document/draft-store.h"

#include "document/storage.h"
#include "text/decode.h"

#include <glib/gstdio.h>
#include <string.h>

/* A draft holds its text twice, and escaped. */
#define LARGEST_DRAFT (16 * MAX_FILE_SIZE)

struct DraftStore
{
  char *folder;
  GThreadPool *writer;
  int waiting; /* these two are atomic */
  int failing;
};

typedef struct
{
  char *path;
  char *data;
} Job;

static char *
get_path (const DraftStore *self, const Puzzle *puzzle)
{
  return g_strdup_printf ("%s/%s.puzzle", self->folder, puzzle->id);
}

static gboolean
write_draft (DraftStore *self, const char *path, const char *data, GError **error)
{
  g_mkdir_with_parents (self->folder, 0700);

  gboolean written = storage_write (path, data, strlen (data), error);

  g_atomic_int_set (&self->failing, !written);
  return written;
}

static void
do_job (gpointer data, gpointer shelf)
{
  DraftStore *self = shelf;
  g_autofree Job *job = data;

  write_draft (self, job->path, job->data, NULL);
  g_free (job->path);
  g_free (job->data);
  g_atomic_int_add (&self->waiting, -1);
}

DraftStore *
draft_store_new (void)
{
  DraftStore *self = g_new0 (DraftStore, 1);

  self->folder = g_build_filename (g_get_user_state_dir (), "search-tutor", NULL);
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
  g_free (self->folder);
  g_free (self);
}

Draft *
draft_store_load (DraftStore *self, const Puzzle *puzzle)
{
  g_autofree char *path = get_path (self, puzzle);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  g_autofree char *data = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return NULL;

  gboolean readable = S_ISREG (status.st_mode) && (gsize) status.st_size <= LARGEST_DRAFT
                      && g_file_get_contents (path, &data, NULL, NULL);
  Draft *draft = readable ? draft_read (data, puzzle) : NULL;

  if (draft == NULL)
    g_rename (path, aside);
  return draft;
}

void
draft_store_keep (DraftStore *self, const Draft *draft)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ get_path (self, draft->document->detection.puzzle), draft_write (draft) };
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (do_job, self, 1, FALSE, NULL);
  g_atomic_int_inc (&self->waiting);
  g_thread_pool_push (self->writer, job, NULL);
}

gboolean
draft_store_keep_now (DraftStore *self, const Draft *draft, GError **error)
{
  g_autofree char *path = get_path (self, draft->document->detection.puzzle);
  g_autofree char *data = draft_write (draft);

  finish_writes (self);
  return write_draft (self, path, data, error);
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
