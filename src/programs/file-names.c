/* The names are found by patterns in the source, such as a string after "open (". An input file
 * too many does no harm, so the input is offered under every name that turns up, even in a comment.
 * What we tell the student must be true, however. So a name counts as opened only if it is also a
 * string of the built program, which has no comments and no code that #ifdef left out.
 *
 * The patterns work on bytes. They avoid \s and \w within a name, since those also match some of
 * the bytes of a Chinese character. */
#include "programs/file-names.h"

#include <string.h>

#define MOST_NAMES 12

#define NAME "([^\"'/:\\\\%\\x00-\\x1f]{1,60})"
#define QUOTED "[\"'](?:\\./|\\.\\\\\\\\)?" NAME "[\"']"
#define LETTER "[A-Za-z0-9_\\x80-\\xff]"
#define LETTER_OR_DOT "[A-Za-z0-9_.\\x80-\\xff-]"
#define REOPENED_AS(stream) "freopen\\s*\\(\\s*" QUOTED "\\s*,\\s*\"[^\"]*\"\\s*,\\s*" stream
/* It has a folder in it, and that is neither "." nor /dev. */
#define PATH "(?!\\.[/\\\\]|/dev/)([^\"'\\n]{0,200}[/\\\\][^\"'/\\\\\\n]{1,60})"

static const char *const input_patterns[] = {
  "open\\s*\\(\\s*" QUOTED "\\s*(?:,\\s*[\"']r|,\\s*(?:std::)?ios(?:_base)?::in|\\))",
  "ifstream\\s+\\w+\\s*[({]\\s*" QUOTED,
  "(?i)assign\\s*\\(\\s*input\\s*,\\s*" QUOTED,
  "(?i)[\"'](" LETTER LETTER_OR_DOT "{0,60}\\.in|in(?:put)?\\d*\\.txt)[\"']",
};

static const char outside_pattern[] =
  "(?:open\\s*\\(|fstream\\s+\\w+\\s*[({]|(?i:assign)\\s*\\(\\s*\\w+\\s*,)\\s*r?[\"']" PATH "[\"']";

/* Adds the first group of each match, followed by @suffix, unless @names has it already. */
static void
add_matches (GPtrArray *names, GBytes *bytes, const char *pattern, const char *suffix)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return;
  g_regex_match_full (regex, text, (gssize) size, 0, 0, &match, NULL);
  while (g_match_info_matches (match) && names->len < MOST_NAMES)
    {
      g_autofree char *stem = g_match_info_fetch (match, 1);
      g_autofree char *name = g_strconcat (stem, suffix, NULL);

      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, g_steal_pointer (&name));
      g_match_info_next (match, NULL);
    }
}

static GPtrArray *
list_matches (GBytes *bytes, const char *pattern)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  add_matches (names, bytes, pattern, "");
  return names;
}

static gboolean
holds_text (GBytes *bytes, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = strlen (text);

  for (gsize at = 0; at + length <= size; at++)
    if (data[at] == text[0] && memcmp (data + at, text, length) == 0)
      return TRUE;
  return FALSE;
}

static char *
find_first_built (const GPtrArray *names, GBytes *product)
{
  for (guint i = 0; i < names->len; i++)
    if (holds_text (product, names->pdata[i]))
      return g_strdup (names->pdata[i]);
  return NULL;
}

/* As in name + ".in", or "%s.in". */
static gboolean
joins_a_name (GBytes *source)
{
  g_autoptr (GPtrArray) found = list_matches (source, "(?:[\"']|%s|\\})(\\.in)[\"']");

  return found->len > 0;
}

static void
find_inputs (FileNames *self, GBytes *source, GBytes *product)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (input_patterns); i++)
    add_matches (found, source, input_patterns[i], "");
  /* Only the built program has the names that macros put together. */
  add_matches (found, product, "(?<![A-Za-z0-9_%./\\\\-])(\\w[\\w.-]{0,60}\\.in)\\x00", "");
  if (joins_a_name (source))
    add_matches (found, source, "[\"'](" LETTER "{2,60})[\"']", ".in");

  for (guint i = 0; i < found->len; i++)
    {
      const char *name = found->pdata[i];

      if (*name != '.' && !g_str_has_suffix (name, ".out"))
        g_ptr_array_add (kept, (char *) name);
    }
  self->inputs = g_strdupv ((GStrv) kept->pdata);
  self->input = find_first_built (kept, product);
}

static char *
find_reopened (GBytes *source, GBytes *product, const char *pattern)
{
  g_autoptr (GPtrArray) found = list_matches (source, pattern);

  return find_first_built (found, product);
}

static char *
find_outside (GBytes *source, GBytes *product)
{
  g_autoptr (GPtrArray) found = list_matches (source, outside_pattern);

  for (guint i = 0; i < found->len; i++)
    {
      const char *written = found->pdata[i];
      g_autofree char *compiled = g_strcompress (written);

      if (holds_text (product, compiled) || holds_text (product, written))
        {
          g_autoptr (GString) path = g_string_new (written);

          g_string_replace (path, "\\\\", "\\", 0);
          return g_strdup (path->str);
        }
    }
  return NULL;
}

FileNames *
file_names_find (GBytes *source, GBytes *product)
{
  FileNames *self = g_new0 (FileNames, 1);

  find_inputs (self, source, product);
  self->output = find_reopened (source, product, REOPENED_AS ("stdout"));
  self->log = find_reopened (source, product, REOPENED_AS ("stderr"));
  self->outside = find_outside (source, product);
  return self;
}

void
file_names_free (FileNames *self)
{
  g_strfreev (self->inputs);
  g_free (self->input);
  g_free (self->output);
  g_free (self->log);
  g_free (self->outside);
  g_free (self);
}

/* As queen.out does with queen.in, and output.txt with input.txt. */
static gboolean
pairs_with_an_input (const FileNames *self, const char *name)
{
  for (char **input = self->inputs; *input != NULL; input++)
    {
      g_autoptr (GString) pair = g_string_new (*input);

      if (g_str_has_suffix (*input, ".in"))
        g_string_overwrite (pair, pair->len - strlen ("in"), "out");
      else
        g_string_replace (pair, "in", "out", 1);
      if (g_str_equal (pair->str, name))
        return TRUE;
    }
  return FALSE;
}

AnswerRank
file_names_rank (const FileNames *self, const char *name)
{
  if (g_strcmp0 (name, self->output) == 0 || pairs_with_an_input (self, name))
    return ANSWER_SURELY;
  if (*name == '.' || g_strcmp0 (name, self->log) == 0)
    return ANSWER_NEVER;
  if (g_regex_match_simple ("debug|dbg|\\b(log|err|errors?|trace|te?mp)\\d*\\b", name,
                            G_REGEX_RAW | G_REGEX_CASELESS, 0))
    return ANSWER_NEVER;
  /* Beside queen.in, the answer would be in queen.out and in no other .out file. */
  if (g_str_has_suffix (name, ".out") && self->input == NULL)
    return ANSWER_LIKELY;
  if (g_str_has_suffix (name, ".out") || g_str_has_suffix (name, ".ans"))
    return ANSWER_IF_NOTHING_PRINTED;
  return ANSWER_IF_NO_OTHER;
}
