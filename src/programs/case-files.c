/* Judges name their files in many ways, but in all of them one word tells an input from an answer,
 * and the rest of the path is the same for both. So each file gets a key, which is its path with
 * "@" in place of those words: data/input/x.in1 and data/output/x.ou1 both have data/@/x.@1.
 * An input and an answer with the same key belong together. */
#include "programs/case-files.h"

#include "programs/folder-list.h"

#include <string.h>

#define INPUT_WORDS "inputs?|in"
#define ANSWER_WORDS "outputs?|out|ou|answers?|ans|ok|expected"

/* The word stands last in a file's name, but for a number and a suffix that says nothing. */
#define IN_NAME(words) "(?<![a-z])(" words ")(?=[-_. ]?[0-9]*(\\.txt|\\.dat)?$)"
#define AS_FOLDER(words) "(?<![^/])(" words ")(?=/)"
#define PLAIN_FILE "/([^./]*|[^/]*\\.(txt|dat))$"

typedef struct
{
  GRegex *input_name;
  GRegex *answer_name;
  GRegex *in_input_folder;
  GRegex *in_answer_folder;
  GRegex *any_word;
} Patterns;

typedef enum
{
  ROLE_NONE,
  ROLE_INPUT,
  ROLE_ANSWER
} Role;

static GRegex *
compile (const char *pattern)
{
  return g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
}

static Patterns
patterns_new (void)
{
  return (Patterns){
    .input_name = compile (IN_NAME (INPUT_WORDS)),
    .answer_name = compile (IN_NAME (ANSWER_WORDS)),
    .in_input_folder = compile (AS_FOLDER (INPUT_WORDS) PLAIN_FILE),
    .in_answer_folder = compile (AS_FOLDER (ANSWER_WORDS) PLAIN_FILE),
    .any_word =
      compile (IN_NAME (INPUT_WORDS "|" ANSWER_WORDS) "|" AS_FOLDER (INPUT_WORDS "|" ANSWER_WORDS)),
  };
}

static void
patterns_clear (Patterns *patterns)
{
  g_regex_unref (patterns->input_name);
  g_regex_unref (patterns->answer_name);
  g_regex_unref (patterns->in_input_folder);
  g_regex_unref (patterns->in_answer_folder);
  g_regex_unref (patterns->any_word);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Patterns, patterns_clear)

/* A file's own name says more than that of its folder. */
static Role
find_role (const Patterns *patterns, const FoundFile *file)
{
  if (file->kind != FOUND_FILE)
    return ROLE_NONE;
  if (g_regex_match (patterns->input_name, file->name, 0, NULL))
    return ROLE_INPUT;
  if (g_regex_match (patterns->answer_name, file->name, 0, NULL))
    return ROLE_ANSWER;
  if (g_regex_match (patterns->in_input_folder, file->name, 0, NULL))
    return ROLE_INPUT;
  if (g_regex_match (patterns->in_answer_folder, file->name, 0, NULL))
    return ROLE_ANSWER;
  return ROLE_NONE;
}

static char *
make_key (const Patterns *patterns, const FoundFile *file)
{
  g_autofree char *lower = g_ascii_strdown (file->name, -1);

  return g_regex_replace_literal (patterns->any_word, lower, -1, 0, "@", 0, NULL);
}

/* From a key to a path. The first in order is kept, so x.ans wins over x.out, which beside it is
 * what some program has printed. */
static GHashTable *
collect_answers (const Patterns *patterns, const GPtrArray *files)
{
  GHashTable *answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = files->len; i > 0; i--)
    {
      const FoundFile *file = files->pdata[i - 1];

      if (find_role (patterns, file) == ROLE_ANSWER)
        g_hash_table_insert (answers, make_key (patterns, file), file->path);
    }
  return answers;
}

static void
case_file_free (gpointer data)
{
  CaseFile *file = data;

  g_free (file->name);
  g_free (file->input);
  g_free (file->answer);
  g_free (file);
}

GPtrArray *
case_files_list (const char *folder, GError **error)
{
  g_autoptr (GPtrArray) files = folder_list (folder, error);

  if (files == NULL)
    return NULL;

  g_auto (Patterns) patterns = patterns_new ();
  g_autoptr (GHashTable) answers = collect_answers (&patterns, files);
  GPtrArray *cases = g_ptr_array_new_with_free_func (case_file_free);

  for (guint i = 0; i < files->len; i++)
    {
      const FoundFile *file = files->pdata[i];

      if (find_role (&patterns, file) != ROLE_INPUT)
        continue;

      g_autofree char *key = make_key (&patterns, file);
      const char *answer = g_hash_table_lookup (answers, key);

      /* In the folder of a problem, this name is that of the description of its inputs. */
      if (answer == NULL && g_ascii_strcasecmp (file->name, "input.txt") == 0)
        continue;

      CaseFile found = { g_strdup (file->name), g_strdup (file->path), g_strdup (answer) };

      g_ptr_array_add (cases, g_memdup2 (&found, sizeof found));
    }
  return cases;
}
