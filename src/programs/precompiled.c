/* Reading bits/stdc++.h is most of the time of a build. GCC can save its state after that header in
 * a file, which is good only for the same compiler and flags. Those files are kept in the cache.
 *
 * Making one takes longer than a build, so no build waits for it. The first build that lacks it
 * goes without, and orders it from a thread that makes them one at a time. That thread first waits
 * a little, to leave the processors to the test. A header that cannot be made, or that this
 * compiler cannot use, is noted in the cache, so that it is not tried in every session. */
#include "programs/precompiled.h"

#include "platform/system.h"
#include "programs/cache.h"
#include "programs/toolchain.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#define WAIT_SECONDS 3
#define MOST_ORDERS 4

#define SPACE "[ \\t\\r\\n]"
/* A backslash at the end of its line would make the next line a comment too. */
#define LINE_COMMENT "//(?:[^\\r\\n\\\\]|\\\\(?![ \\t]*[\\r\\n]))*+[\\r\\n]"
#define BLOCK_COMMENT "/\\*.*?\\*/"
#define INCLUDE(name) "#[ \\t]*include[ \\t]*[<\"](?:" name ")[>\"]"
#define STANDARD_HEADER "[a-z_]+|(?:stdio|stdlib|string)\\.h"

/* A #define or a #pragma before the header would change what the header means. */
static const char opening[] = "\\A(?:\\xef\\xbb\\xbf)?"
                              "(?>" SPACE "|" LINE_COMMENT "|" BLOCK_COMMENT
                              "|" INCLUDE (STANDARD_HEADER) ")*+" INCLUDE ("bits/stdc\\+\\+\\.h");

static struct
{
  GMutex lock;
  GHashTable *checked; /* from a key to its header, whose checksum was right */
  GHashTable *ordered; /* keys */
  GThreadPool *maker;
  GCancellable *stop;  /* ends the making */
  GCancellable *asker; /* of the last build that ordered one */
  gint64 start_time;
  GCond hurry;
} shop;

gboolean
precompiled_suits (GBytes *source)
{
  g_autoptr (GRegex) regex = g_regex_new (opening, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  gsize size;
  const char *text = g_bytes_get_data (source, &size);

  return size > 0 && g_regex_match_full (regex, text, (gssize) size, 0, 0, NULL, NULL);
}

/* Builds that differ only in their warnings share a header. */
static GStrv
drop_warnings (GStrv compiler)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **word = compiler; *word != NULL; word++)
    if (!g_regex_match_simple ("^-(w|W[a-z0-9=-]+)$", *word, G_REGEX_RAW, 0))
      g_strv_builder_add (words, *word);
  return g_strv_builder_end (words);
}

static char *
make_key (GStrv compiler)
{
  g_auto (GStrv) words = drop_warnings (compiler);
  g_autofree char *identity = toolchain_identify (words);

  return g_strconcat ("bits/stdc++.h\n", identity, NULL);
}

char *
precompiled_find (GStrv compiler)
{
  g_autofree char *key = make_key (compiler);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shop.lock);

  if (shop.checked == NULL)
    shop.checked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (g_hash_table_contains (shop.checked, key))
    return g_strdup (g_hash_table_lookup (shop.checked, key));

  char *path = cache_find_file (key, PRECOMPILED_SUFFIX);

  if (path != NULL)
    g_hash_table_insert (shop.checked, g_strdup (key), g_strdup (path));
  return path;
}

char *
precompiled_get_stem (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *plain_folder = system_plain_path (folder);
  g_autofree char *name = g_path_get_basename (path);

  name[strlen (name) - strlen (PRECOMPILED_SUFFIX)] = '\0';
  return g_build_filename (plain_folder, name, NULL);
}

void
precompiled_discard (GStrv compiler)
{
  g_autofree char *key = make_key (compiler);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shop.lock);
  const char *path = g_hash_table_lookup (shop.checked, key);

  if (path != NULL)
    g_remove (path);
  g_hash_table_remove (shop.checked, key);
}

typedef enum
{
  STEP_DONE,
  STEP_REFUSED,
  STEP_UNFINISHED /* as when it was cancelled, which says nothing about the next time */
} StepEnd;

static StepEnd
run_step (GStrv compiler, const char *const *more, const TempFolder *folder, const char *readable)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_addv (words, (const char **) compiler);
  g_strv_builder_addv (words, (const char **) more);

  g_auto (GStrv) command = g_strv_builder_end (words);
  g_autoptr (ProcessResult) result = toolchain_run (command, folder, readable, shop.stop, NULL);

  if (result == NULL || strstr (result->errors->str, "No space left") != NULL)
    return STEP_UNFINISHED;
  return toolchain_succeeded (result) ? STEP_DONE : STEP_REFUSED;
}

static StepEnd
compile_header (GStrv compiler, const char *key)
{
  const char *words[] = { "-x", "c++-header", "all.h", "-o", "all.gch", NULL };
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);

  if (folder == NULL)
    return STEP_UNFINISHED;
  if (!temp_folder_write (folder, "all.h", "#include <bits/stdc++.h>\n", -1, NULL))
    return STEP_UNFINISHED;

  g_autofree char *header = g_build_filename (folder, "all.gch", NULL);
  StepEnd end = run_step (compiler, words, folder, NULL);

  if (end == STEP_DONE && !g_file_test (header, G_FILE_TEST_IS_REGULAR))
    return STEP_REFUSED;
  if (end == STEP_DONE)
    cache_put_file (key, PRECOMPILED_SUFFIX, header);
  return end;
}

/* Clang, for one, makes a header that it cannot use once the source is gone. */
static StepEnd
try_header (GStrv compiler)
{
  g_autofree char *header = precompiled_find (compiler);
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);

  if (header == NULL || folder == NULL)
    return STEP_UNFINISHED;
  if (!temp_folder_write (folder, "use.cpp", "std::vector<int> numbers;\n", -1, NULL))
    return STEP_UNFINISHED;

  g_autofree char *stem = precompiled_get_stem (header);
  const char *words[] = { "-include", stem, "-fsyntax-only", "use.cpp", NULL };

  return run_step (compiler, words, folder, header);
}

static void
await_turn (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shop.lock);

  while (g_get_monotonic_time () < shop.start_time)
    g_cond_wait_until (&shop.hurry, &shop.lock, shop.start_time);
}

static void
make (gpointer order, gpointer unused)
{
  g_auto (GStrv) compiler = order;
  g_autofree char *key = make_key (compiler);
  g_autoptr (GBytes) refusal = cache_get (key);

  if (refusal != NULL || !cache_is_writable ())
    return;
  await_turn ();

  /* Another of our processes may have made it meanwhile. */
  g_autofree char *header = precompiled_find (compiler);

  if (header != NULL)
    return;

  StepEnd end = compile_header (compiler, key);

  if (end == STEP_DONE)
    end = try_header (compiler);
  if (end != STEP_REFUSED)
    return;
  precompiled_discard (compiler);
  refusal = g_bytes_new_static ("refused", strlen ("refused"));
  cache_put (key, refusal);
}

static void
on_asker_cancelled (GCancellable *asker, gpointer unused)
{
  g_cancellable_cancel (shop.stop);
}

/* A command ends soon after its verdict. If it left at once, the header would never be made. */
static void
finish_orders (void)
{
  g_mutex_lock (&shop.lock);
  shop.start_time = 0;
  g_cond_signal (&shop.hurry);
  if (shop.asker != NULL)
    g_cancellable_connect (shop.asker, G_CALLBACK (on_asker_cancelled), NULL, NULL);
  g_mutex_unlock (&shop.lock);
  g_thread_pool_free (shop.maker, FALSE, TRUE);
}

static void
open_shop (void)
{
  shop.ordered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  shop.stop = g_cancellable_new ();
  shop.start_time = g_get_monotonic_time () + (gint64) WAIT_SECONDS * G_USEC_PER_SEC;
  shop.maker = g_thread_pool_new (make, NULL, 1, FALSE, NULL);
  atexit (finish_orders);
}

void
precompiled_order (GStrv compiler, GCancellable *cancellable)
{
  g_autofree char *key = make_key (compiler);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&shop.lock);

  if (shop.maker == NULL)
    open_shop ();
  if (g_hash_table_contains (shop.ordered, key) || g_hash_table_size (shop.ordered) >= MOST_ORDERS)
    return;
  g_hash_table_add (shop.ordered, g_steal_pointer (&key));
  g_set_object (&shop.asker, cancellable);
  g_thread_pool_push (shop.maker, drop_warnings (compiler), NULL);
}
