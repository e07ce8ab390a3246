/* Each batch is one file. Its name is a checksum of all that the batch depends on, so a file is
 * never out of date: it is only no longer asked for, and goes when the folder is full. The file
 * holds a checksum of its contents, and then the inputs as a GVariant. */
#include "config.h"

#include "programs/testing/batch-cache.h"

#include "platform/system.h"

#include <glib/gstdio.h>
#include <string.h>

#define MOST_FOLDER_BYTES ((goffset) 64 * 1024 * 1024)
#define MOST_FILE_BYTES (MOST_FOLDER_BYTES / 4)
#define CHECKSUM G_CHECKSUM_MD5
#define CHECKSUM_LENGTH 32

/* The text, the answer, the excuse and the remark or "", is_given, is_aimed, the depth and the
 * recipe. */
#define INPUT_TYPE "(ayayayaybbiai)"

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), "search-tutor", "inputs", NULL);
}

/* Another build of the tutor may draw other inputs, so its own file's size and time count too. */
static char *
get_path (const Judge *judge, guint32 seed, int index)
{
  g_autofree char *tutor = system_get_program ();
  GStatBuf status;

  if (judge->fingerprint == NULL || tutor == NULL || g_stat (tutor, &status) != 0)
    return NULL;

  g_autofree char *key =
    g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s %s %s %u %d", PACKAGE_VERSION,
                     (gint64) status.st_size, (gint64) status.st_mtime, g_get_language_names ()[0],
                     judge->id, judge->fingerprint, seed, index);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA1, key, -1);
  g_autofree char *folder = get_folder ();

  return g_build_filename (folder, name, NULL);
}

static GVariant *
pack_input (const TestInput *input)
{
  GVariantBuilder recipe = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("ai"));

  for (guint i = 0; input->recipe != NULL && i < input->recipe->len; i++)
    g_variant_builder_add (&recipe, "i", g_array_index (input->recipe, int, i));
  return g_variant_new ("(^ay^ay^ay^aybbiai)", input->text, input->answer,
                        input->excuse != NULL ? input->excuse : "",
                        input->remark != NULL ? input->remark : "", input->is_given,
                        input->is_aimed, input->depth, &recipe);
}

static TestInput *
unpack_input (const GVariant *batch, gsize index)
{
  TestInput *input = test_input_new (NULL, NULL);
  g_autofree char *excuse = NULL;
  g_autofree char *remark = NULL;
  g_autoptr (GVariant) recipe = NULL;
  gsize length = 0;

  g_variant_get_child ((GVariant *) batch, index, "(^ay^ay^ay^aybbi@ai)", &input->text,
                       &input->answer, &excuse, &remark, &input->is_given, &input->is_aimed,
                       &input->depth, &recipe);
  if (*excuse != '\0')
    input->excuse = g_intern_string (excuse);
  if (*remark != '\0')
    input->remark = g_intern_string (remark);

  const int *numbers = g_variant_get_fixed_array (recipe, &length, sizeof (int));

  if (length > 0)
    {
      input->recipe = g_array_new (FALSE, FALSE, sizeof (int));
      g_array_append_vals (input->recipe, numbers, length);
    }
  return input;
}

GPtrArray *
batch_cache_load (const Judge *judge, guint32 seed, int index)
{
  g_autofree char *path = get_path (judge, seed, index);
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (path == NULL || !g_file_get_contents (path, &contents, &size, NULL) || size < CHECKSUM_LENGTH)
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new (contents + CHECKSUM_LENGTH, size - CHECKSUM_LENGTH);
  g_autofree char *checksum = g_compute_checksum_for_bytes (CHECKSUM, bytes);

  if (memcmp (checksum, contents, CHECKSUM_LENGTH) != 0)
    return NULL;

  g_autoptr (GVariant) packed =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE ("a" INPUT_TYPE), bytes, FALSE));
  GPtrArray *batch = test_inputs_new ();

  for (gsize i = 0; i < g_variant_n_children (packed); i++)
    g_ptr_array_add (batch, unpack_input (packed, i));
  return batch;
}

typedef struct
{
  char *path;
  goffset size;
  gint64 time;
} CachedFile;

static void
clear_cached_file (gpointer data)
{
  g_free (((CachedFile *) data)->path);
}

static int
compare_newest_first (gconstpointer first, gconstpointer second)
{
  const CachedFile *one = first;
  const CachedFile *other = second;

  return (one->time < other->time) - (one->time > other->time);
}

static GArray *
list_files (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GArray *files = g_array_new (FALSE, FALSE, sizeof (CachedFile));
  const char *name;

  g_array_set_clear_func (files, clear_cached_file);
  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      CachedFile file = { g_build_filename (folder, name, NULL) };
      GStatBuf status = { 0 };

      g_stat (file.path, &status);
      /* Even a small file takes up a block of the disk, and time to list. */
      file.size = MAX (status.st_size, 32 * 1024);
      file.time = status.st_mtime;
      g_array_append_val (files, file);
    }
  return files;
}

static void
remove_oldest_files (const char *folder)
{
  g_autoptr (GArray) files = list_files (folder);
  goffset total = 0;

  g_array_sort (files, compare_newest_first);
  for (guint i = 0; i < files->len; i++)
    {
      const CachedFile *file = &g_array_index (files, CachedFile, i);

      total += file->size;
      if (total > MOST_FOLDER_BYTES)
        g_unlink (file->path);
    }
}

void
batch_cache_store (const Judge *judge, guint32 seed, int index, const GPtrArray *batch)
{
  g_autofree char *path = get_path (judge, seed, index);
  g_autofree char *folder = get_folder ();

  if (path == NULL || g_mkdir_with_parents (folder, 0700) != 0)
    return;

  GVariantBuilder inputs = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" INPUT_TYPE));

  for (guint i = 0; i < batch->len; i++)
    g_variant_builder_add_value (&inputs, pack_input (batch->pdata[i]));

  g_autoptr (GVariant) packed = g_variant_ref_sink (g_variant_builder_end (&inputs));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (packed);
  gssize size = (gssize) g_bytes_get_size (bytes);

  if (size > MOST_FILE_BYTES)
    return;

  g_autofree char *checksum = g_compute_checksum_for_bytes (CHECKSUM, bytes);
  g_autoptr (GString) contents = g_string_new (checksum);

  if (size > 0)
    g_string_append_len (contents, g_bytes_get_data (bytes, NULL), size);
  g_file_set_contents_full (path, contents->str, (gssize) contents->len,
                            G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
  remove_oldest_files (folder);
}
