#include "config.h"

#include "programs/program.h"

#include "platform/process.h"
#include "text/decode.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SOURCE_MIB 1
#define MOST_EXECUTABLE_MIB 64

G_DEFINE_QUARK (program_error, program_error)

static const struct
{
  const char *suffix;
  Language language;
} suffixes[] = {
  { ".c", LANGUAGE_C },        { ".cpp", LANGUAGE_CPP },   { ".cc", LANGUAGE_CPP },
  { ".cxx", LANGUAGE_CPP },    { ".c++", LANGUAGE_CPP },   { ".py", LANGUAGE_PYTHON },
  { ".pas", LANGUAGE_PASCAL }, { ".pp", LANGUAGE_PASCAL },
};

/* Cuts off what may follow the suffix: ".txt" from Notepad, or the compiler's name in an export of
 * the judge Hydro, as in ".cc.cc14o2" and ".py.pypy3". */
static void
drop_second_suffix (char *name)
{
  char *dot = strrchr (name, '.');

  if (dot == NULL || !g_utf8_validate (dot, -1, NULL))
    return;
  if (g_regex_match_simple ("^\\.(txt|cc?[0-9][0-9a-z]*|(py|pypy)[23])$", dot, 0, 0))
    *dot = '\0';
}

Language
language_of_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  drop_second_suffix (lower);
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (g_str_has_suffix (lower, suffixes[i].suffix))
      return suffixes[i].language;
  return LANGUAGE_NONE;
}

Program *
program_new (const char *path, Language language, GBytes *source)
{
  Program *program = g_new (Program, 1);

  *program = (Program){ g_strdup (path), language, g_bytes_ref (source) };
  return program;
}

void
program_free (Program *program)
{
  g_free (program->path);
  g_bytes_unref (program->source);
  g_free (program);
}

char *
program_get_text (const Program *program)
{
  g_autoptr (GArray) readings = decode_bytes (program->source, NULL, NULL);
  gsize size;
  const char *bytes = g_bytes_get_data (program->source, &size);

  if (readings != NULL)
    return g_strdup (g_array_index (readings, Decoding, 0).text);
  return g_utf8_make_valid (size > 0 ? bytes : "", (gssize) size);
}

static Language
find_language (const char *path, GFileInfo *info, GError **error)
{
  Language language = language_of_name (path);

  if (language == LANGUAGE_NONE && g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
    language = LANGUAGE_EXECUTABLE;
  if (language == LANGUAGE_NONE || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    {
      g_set_error_literal (
        error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
        _ ("This is not a program. Its name should end in .cpp, .c, .py or .pas."));
      return LANGUAGE_NONE;
    }

  int most = language == LANGUAGE_EXECUTABLE ? MOST_EXECUTABLE_MIB : MOST_SOURCE_MIB;

  if ((gsize) g_file_info_get_size (info) > most * MIB)
    {
      g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                   _ ("This program is larger than the limit of %d MiB."), most);
      return LANGUAGE_NONE;
    }
  return language;
}

Program *
program_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, "standard::type,standard::size", G_FILE_QUERY_INFO_NONE, NULL, error);

  if (info == NULL)
    return NULL;

  Language language = find_language (path, info, error);

  if (language == LANGUAGE_NONE)
    return NULL;

  g_autoptr (GBytes) source = g_file_load_bytes (file, NULL, NULL, error);

  if (source == NULL)
    return NULL;
  return program_new (path, language, source);
}
