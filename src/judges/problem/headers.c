#include "judges/problem/headers.h"

#include "document/storage.h"

#define MOST_HEADERS 100
/* Only plain names, so that a program from a stranger gets no file outside its folder. */
#define C_INCLUDE "#[ \t]*include[ \t]*\"(?:\\./)?([^\"/\\\\:\r\n]+)\""
#define PASCAL_INCLUDE "(?i)\\{\\$i(?:nclude)? +([\\w.-]+) *\\}"
#define PYTHON_IMPORT "\\b(?:import|from) +(\\w+)"

typedef struct
{
  GHashTable *headers;
  const char *folder;
  GRegex *mention;
  const char *suffix; /* which a mention leaves out */
} Collecting;

static void collect_mentioned (Collecting *self, GBytes *source);

GHashTable *
headers_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

static void
collect_file (Collecting *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  if (g_hash_table_contains (self->headers, name)
      || g_hash_table_size (self->headers) == MOST_HEADERS
      || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return;

  GBytes *header = storage_read_regular (path, NULL);

  if (header == NULL)
    return;
  g_hash_table_insert (self->headers, g_strdup (name), header);
  collect_mentioned (self, header);
}

static void
collect_mentioned (Collecting *self, GBytes *source)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (source, &size);
  g_autoptr (GMatchInfo) match = NULL;

  if (size == 0)
    return;
  g_regex_match_full (self->mention, text, (gssize) size, 0, 0, &match, NULL);
  while (g_match_info_matches (match))
    {
      g_autofree char *mentioned = g_match_info_fetch (match, 1);
      g_autofree char *name = g_strconcat (mentioned, self->suffix, NULL);

      collect_file (self, name);
      g_match_info_next (match, NULL);
    }
}

void
headers_collect (GHashTable *headers, const Program *program)
{
  g_autofree char *folder = g_path_get_dirname (program->path);
  const char *pattern = C_INCLUDE;
  const char *suffix = "";

  if (program->language == LANGUAGE_PASCAL)
    pattern = PASCAL_INCLUDE;
  if (program->language == LANGUAGE_PYTHON)
    {
      pattern = PYTHON_IMPORT;
      suffix = ".py";
    }

  g_autoptr (GRegex) mention = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  Collecting self = { headers, folder, mention, suffix };

  collect_mentioned (&self, program->source);
}
