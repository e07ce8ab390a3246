/* Reading problem.ini. */
#include "judges/problem/problem-private.h"

#include "platform/process.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SECONDS 60
#define MOST_MEBIBYTES 4096

typedef struct
{
  Problem *problem;
  const char *text;
  const char *path;
  GError **error;
} Settings;

/* A unit that may follow a number, and what it is worth. The list ends with a NULL name. */
typedef struct
{
  const char *name;
  double factor;
} Unit;

/* GKeyFile does not tell where a key is. */
static int
find_line_of_key (const char *text, const char *key)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    if (g_str_has_prefix (g_strchug (lines[i]), key))
      return i + 1;
  return 1;
}

static gboolean
fail_at_key (const Settings *self, const char *key, const char *message)
{
  return problem_fail (self->error, "%s:%d: %s", self->path, find_line_of_key (self->text, key),
                       message);
}

/* In the user's language if the file has that. NULL if it is missing or empty. */
static char *
get_text (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *text = g_key_file_get_locale_string (file, group, key, NULL, NULL);

  if (text == NULL)
    return NULL;
  g_strstrip (text);
  if (*text == '\0')
    return NULL;
  return g_steal_pointer (&text);
}

/* Leaves @number as it is if the key is missing, and returns FALSE if it is no such number. */
static gboolean
read_number (const Settings *self, const char *key, const Unit *units, double *number)
{
  g_autofree char *text = get_text (self->problem->settings, PROBLEM_GROUP, key);
  char *rest = NULL;

  if (text == NULL)
    return TRUE;
  *number = g_ascii_strtod (text, &rest);
  if (rest == text)
    return FALSE;
  g_strchug (rest);
  for (const Unit *unit = units; unit->name != NULL; unit++)
    if (g_ascii_strcasecmp (rest, unit->name) == 0)
      {
        *number *= unit->factor;
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_limits (const Settings *self)
{
  static const Unit times[] = { { "", 1 }, { "s", 1 }, { "ms", 0.001 }, { NULL } };
  static const Unit sizes[] = { { "", 1 },      { "M", 1 },      { "MB", 1 }, { "MiB", 1 },
                                { "GB", 1024 }, { "GiB", 1024 }, { NULL } };
  Judge *judge = &self->problem->judge;
  double mebibytes = (double) judge->memory / (double) MIB;
  gboolean is_read = read_number (self, "TimeLimit", times, &judge->seconds);

  if (!is_read || !(judge->seconds >= 0.01 && judge->seconds <= MOST_SECONDS))
    return fail_at_key (self, "TimeLimit",
                        _ ("TimeLimit must be a number of seconds, from 0.01 to 60."));
  is_read = read_number (self, "MemoryLimit", sizes, &mebibytes);
  if (!is_read || !(mebibytes >= 8 && mebibytes <= MOST_MEBIBYTES))
    return fail_at_key (self, "MemoryLimit",
                        _ ("MemoryLimit must be a number of MiB, from 8 to 4096."));
  judge->memory = (gsize) mebibytes * MIB;
  return TRUE;
}

static gboolean
read_comparison (const Settings *self)
{
  static const Unit no_unit[] = { { "", 1 }, { NULL } };
  OutputComparison *comparison = &self->problem->judge.comparison;
  g_autofree char *way = get_text (self->problem->settings, PROBLEM_GROUP, "Compare");
  gboolean is_read = read_number (self, "Tolerance", no_unit, &comparison->tolerance);

  if (!is_read || !(comparison->tolerance >= 0 && comparison->tolerance < 1))
    return fail_at_key (self, "Tolerance", _ ("Tolerance must be a number below 1, such as 1e-6."));
  if (way == NULL || g_ascii_strcasecmp (way, "lines") == 0)
    return TRUE;
  if (g_ascii_strcasecmp (way, "words") != 0)
    return fail_at_key (self, "Compare", _ ("Compare must be “lines” or “words”."));
  comparison->by_words = TRUE;
  return TRUE;
}

/* A misspelt key would leave a limit at its default, and nobody would know. */
static gboolean
check_keys (const Settings *self)
{
  static const char *const known[] = { "Title",   "Summary",   "TimeLimit", "MemoryLimit",
                                       "Compare", "Tolerance", "Hints",     "Idiom",
                                       "Puzzle",  NULL };
  g_auto (GStrv) keys = g_key_file_get_keys (self->problem->settings, PROBLEM_GROUP, NULL, NULL);

  if (keys == NULL)
    return problem_fail (self->error, "%s:1: %s", self->path,
                         _ ("The line “[Problem]” is missing."));
  for (int i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *name = g_strndup (keys[i], strcspn (keys[i], "["));

      if (g_strv_contains (known, name))
        continue;

      g_autofree char *message = g_strdup_printf (
        _ ("“%s” is not a key. Expected Title, TimeLimit, MemoryLimit, Compare or Tolerance."),
        BRIEF (name));

      return fail_at_key (self, keys[i], message);
    }
  return TRUE;
}

/* Small inputs with their answers, which would otherwise take two files each. */
static void
read_examples (Problem *problem)
{
  g_auto (GStrv) groups = g_key_file_get_groups (problem->settings, NULL);

  for (int i = 0; groups[i] != NULL; i++)
    {
      g_autofree char *input = g_key_file_get_string (problem->settings, groups[i], "Input", NULL);
      g_autofree char *answer =
        g_key_file_get_string (problem->settings, groups[i], "Answer", NULL);

      if (g_str_has_prefix (groups[i], "Example") && input != NULL)
        problem_add_given (problem, groups[i], input, answer);
    }
}

gboolean
problem_read_settings (Problem *problem, const char *text, const char *path, GError **error)
{
  Settings self = { problem, text, path, error };
  GKeyFile *file = problem->settings;

  if (!g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, error))
    {
      g_prefix_error (error, "%s: ", path);
      return FALSE;
    }
  if (!check_keys (&self) || !read_limits (&self) || !read_comparison (&self))
    return FALSE;
  problem->judge.title = get_text (file, PROBLEM_GROUP, "Title");
  problem->judge.hints =
    (const char *const *) g_key_file_get_string_list (file, PROBLEM_GROUP, "Hints", NULL, NULL);
  problem->judge.idiom = g_key_file_get_value (file, PROBLEM_GROUP, "Idiom", NULL);
  problem->summary = get_text (file, PROBLEM_GROUP, "Summary");
  problem->puzzle_name = get_text (file, PROBLEM_GROUP, "Puzzle");
  read_examples (problem);
  return TRUE;
}

const char *
problem_find_remark (const Problem *problem, const char *errors)
{
  g_auto (GStrv) corners = g_key_file_get_keys (problem->settings, CORNERS_GROUP, NULL, NULL);
  g_auto (GStrv) named = g_strsplit_set (errors, "\r\n", -1);

  for (int i = 0; corners != NULL && corners[i] != NULL; i++)
    if (g_strv_contains ((const char *const *) named, corners[i]))
      {
        g_autofree char *remark = get_text (problem->settings, CORNERS_GROUP, corners[i]);

        return g_intern_string (remark);
      }
  return NULL;
}
