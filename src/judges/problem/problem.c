/* A loaded problem, and what may be asked of it. */
#include "judges/problem/problem-private.h"

#include <string.h>

gboolean
problem_fail (GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, values));
  va_end (values);
  return FALSE;
}

/* @text may be NULL. */
static char *
copy_with_final_newline (const char *text)
{
  if (text == NULL || *text == '\0' || g_str_has_suffix (text, "\n"))
    return g_strdup (text);
  return g_strconcat (text, "\n", NULL);
}

void
problem_add_given (Problem *problem, const char *name, const char *text, const char *answer)
{
  GivenInput *given = g_new (GivenInput, 1);

  given->name = g_strdup (name);
  given->text = copy_with_final_newline (text);
  given->answer = copy_with_final_newline (answer);
  g_ptr_array_add (problem->given, given);
}

void
problem_clear (Judge *judge)
{
  Problem *problem = (Problem *) judge;

  g_free ((char *) judge->id);
  g_free ((char *) judge->title);
  g_free ((char *) judge->idiom);
  g_free ((char *) judge->fingerprint);
  g_strfreev ((GStrv) judge->hints);
  g_free (problem->folder);
  g_free (problem->summary);
  g_free (problem->puzzle_name);
  g_key_file_unref (problem->settings);
  for (int role = 0; role < N_ROLES; role++)
    g_clear_pointer (&problem->programs[role], program_free);
  g_hash_table_unref (problem->headers);
  for (guint i = 0; i < problem->given->len; i++)
    {
      GivenInput *given = problem->given->pdata[i];

      g_free (given->name);
      g_free (given->text);
      g_free (given->answer);
      g_free (given);
    }
  g_ptr_array_unref (problem->given);
  g_free (problem->description_text);
  g_clear_pointer (&problem->description, description_free);
  g_strfreev (problem->drafts);
}

ProgramRole
role_of_file (const char *name)
{
  static const struct
  {
    const char *start;
    ProgramRole role;
  } roles[] = {
    { "reference.", ROLE_REFERENCE },
    { "std.", ROLE_REFERENCE },
    { "gen.", ROLE_GENERATOR },
    { "checker.", ROLE_CHECKER },
  };

  if (language_of_name (name) == LANGUAGE_NONE)
    return N_ROLES;
  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (g_ascii_strncasecmp (name, roles[i].start, strlen (roles[i].start)) == 0)
      return roles[i].role;
  return N_ROLES;
}

gboolean
problem_is_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  if (folder == NULL)
    return FALSE;
  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    if (role_of_file (name) == ROLE_REFERENCE || g_ascii_strcasecmp (name, "problem.ini") == 0)
      return TRUE;
  return FALSE;
}

gboolean
judge_is_problem (const Judge *judge)
{
  return judge != NULL && judge->functions == &problem_functions;
}

/* For any other judge, a problem that has nothing. */
static const Problem *
get_problem (const Judge *judge)
{
  static const Problem none = { 0 };

  if (!judge_is_problem (judge))
    return &none;
  return (const Problem *) judge;
}

const char *
problem_get_summary (const Judge *judge)
{
  return get_problem (judge)->summary;
}

const char *
problem_get_puzzle_name (const Judge *judge)
{
  return get_problem (judge)->puzzle_name;
}

const char *
problem_get_folder (const Judge *judge)
{
  return get_problem (judge)->folder;
}

const char *
problem_get_description_text (const Judge *judge)
{
  return get_problem (judge)->description_text;
}

const char *
problem_get_sample (const Judge *judge)
{
  const GPtrArray *given = get_problem (judge)->given;

  if (given == NULL || given->len == 0)
    return NULL;
  return ((const GivenInput *) given->pdata[0])->text;
}

GArray *
problem_find_grids (const Judge *judge, const char *input)
{
  const Description *description = get_problem (judge)->description;

  if (description == NULL)
    return g_array_new (FALSE, FALSE, sizeof (InputGrid));
  return description_find_grids (description, input);
}
