/* An entry is one file, named by a hash of its key. It is written under another name and then
 * renamed, so that no reader sees half of it. It ends in a checksum, and is deleted if that does
 * not match. Reading an entry renews its date. When the folder is too large, the oldest entries go.
 */
#include "config.h"

#include "programs/cache.h"

#include "platform/process.h"
#include "platform/system.h"

#include <glib/gstdio.h>
#include <string.h>

#define MOST_BYTES (512 * (guint64) MIB)
/* An entry counts for at least this, which bounds their number too. */
#define LEAST_ENTRY_BYTES ((guint64) 64 * 1024)
#define TRIM_EVERY_BYTES (16 * (guint64) MIB)
#define CHUNK_BYTES ((gsize) 256 * 1024)

/* Fletcher's checksum, on words of 64 bits. GLib's are ten times slower, and a precompiled header
 * of 80 MB is checked while a student waits. */
typedef struct
{
  guint64 sum;
  guint64 sum_of_sums;
  guint64 length;
} Checksum;

static const Checksum checksum_of_nothing = { .sum = 1 };

/* Only the last bytes that are added may be other than a whole number of words. */
static void
add_to_checksum (Checksum *checksum, const char *bytes, gsize length)
{
  Checksum running = *checksum;

  for (gsize at = 0; at < length; at += sizeof (guint64))
    {
      guint64 word = 0;

      if (at + sizeof word <= length)
        memcpy (&word, bytes + at, sizeof word);
      else
        memcpy (&word, bytes + at, length - at);
      running.sum += word;
      running.sum_of_sums += running.sum;
    }
  running.length += length;
  *checksum = running;
}

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), GETTEXT_PACKAGE, "programs", NULL);
}

gboolean
cache_is_writable (void)
{
  g_autofree char *folder = get_folder ();

  g_mkdir_with_parents (folder, 0700);
  return system_may_write (folder);
}

static char *
get_path (const char *key, const char *suffix)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *whole_key = g_strconcat (PACKAGE_VERSION "\n", key, NULL);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, whole_key, -1);
  g_autofree char *name = g_strconcat (hash, suffix, NULL);

  return g_build_filename (folder, name, NULL);
}

/* Reads @length bytes into @checksum, and writes them to @copy unless that is NULL. */
static gboolean
pass_through (GInputStream *input, guint64 length, GOutputStream *copy, Checksum *checksum)
{
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);

  *checksum = checksum_of_nothing;
  while (checksum->length < length)
    {
      gsize wanted = MIN (CHUNK_BYTES, length - checksum->length);
      gsize got = 0;

      g_input_stream_read_all (input, chunk, wanted, &got, NULL, NULL);
      if (got != wanted)
        return FALSE;
      add_to_checksum (checksum, chunk, got);
      if (copy != NULL && !g_output_stream_write_all (copy, chunk, got, NULL, NULL, NULL))
        return FALSE;
    }
  return TRUE;
}

static GInputStream *
open_file (const char *path, guint64 *size)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return NULL;
  *size = status.st_size;
  return G_INPUT_STREAM (g_file_read (file, NULL, NULL));
}

static gboolean
is_intact (const char *path, GOutputStream *copy)
{
  guint64 size = 0;
  g_autoptr (GInputStream) input = open_file (path, &size);
  Checksum found;
  Checksum stored = { 0 };

  if (input == NULL || size < sizeof stored || size > MOST_BYTES)
    return FALSE;
  if (!pass_through (input, size - sizeof stored, copy, &found))
    return FALSE;
  g_input_stream_read_all (input, &stored, sizeof stored, NULL, NULL, NULL);
  return memcmp (&found, &stored, sizeof stored) == 0;
}

static void
renew_date (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  guint64 now = g_get_real_time () / G_USEC_PER_SEC;

  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, now, G_FILE_QUERY_INFO_NONE,
                               NULL, NULL);
}

static gboolean
use_entry (const char *path, GOutputStream *copy)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;
  if (!is_intact (path, copy))
    {
      g_remove (path);
      return FALSE;
    }
  renew_date (path);
  return TRUE;
}

GBytes *
cache_get (const char *key)
{
  g_autofree char *path = get_path (key, "");
  g_autoptr (GOutputStream) value = g_memory_output_stream_new_resizable ();

  if (!use_entry (path, value))
    return NULL;
  g_output_stream_close (value, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (value));
}

char *
cache_find_file (const char *key, const char *suffix)
{
  g_autofree char *path = get_path (key, suffix);

  return use_entry (path, NULL) ? g_steal_pointer (&path) : NULL;
}

typedef struct
{
  char *path;
  guint64 size;
  gint64 used;
} Entry;

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 a_used = ((const Entry *) a)->used;
  gint64 b_used = ((const Entry *) b)->used;

  return (a_used < b_used) - (a_used > b_used);
}

static void
trim (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  guint64 total = 0;

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      Entry entry = { g_build_filename (folder, name, NULL) };
      GStatBuf status = { 0 };

      g_stat (entry.path, &status);
      entry.size = MAX ((guint64) status.st_size, LEAST_ENTRY_BYTES);
      entry.used = status.st_mtime;
      g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_newest_first);
  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = &g_array_index (entries, Entry, i);

      total += entry->size;
      /* This leaves room for what comes before the next trim. */
      if (total > MOST_BYTES - TRIM_EVERY_BYTES)
        g_remove (entry->path);
      g_free (entry->path);
    }
}

/* A trim lists the whole folder, so after the first it waits until enough has been added. */
static void
trim_if_due (guint64 added)
{
  static GMutex lock;
  static guint64 since_trim = TRIM_EVERY_BYTES;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  since_trim += MAX (added, LEAST_ENTRY_BYTES);
  if (since_trim < TRIM_EVERY_BYTES)
    return;
  since_trim = 0;
  trim ();
}

static gboolean
write_entry (const char *path, GInputStream *value, guint64 length)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GOutputStream) output =
    G_OUTPUT_STREAM (g_file_create (file, G_FILE_CREATE_PRIVATE, NULL, NULL));
  Checksum checksum;

  if (output == NULL || !pass_through (value, length, output, &checksum))
    return FALSE;
  if (!g_output_stream_write_all (output, &checksum, sizeof checksum, NULL, NULL, NULL))
    return FALSE;
  return g_output_stream_close (output, NULL, NULL);
}

static void
store (const char *key, const char *suffix, GInputStream *value, guint64 length)
{
  if (length > MOST_BYTES / 2 || !cache_is_writable ())
    return;

  g_autofree char *path = get_path (key, suffix);
  g_autofree char *draft = g_strdup_printf ("%s.%08x", path, g_random_int ());

  if (write_entry (draft, value, length))
    g_rename (draft, path);
  g_remove (draft);
  trim_if_due (length);
}

void
cache_put (const char *key, GBytes *value)
{
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (value);

  store (key, "", input, g_bytes_get_size (value));
}

void
cache_put_file (const char *key, const char *suffix, const char *path)
{
  guint64 size = 0;
  g_autoptr (GInputStream) input = open_file (path, &size);

  if (input != NULL)
    store (key, suffix, input, size);
}
