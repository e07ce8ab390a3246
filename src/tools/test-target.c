#include "tools/test-target.h"

#include "judges/problem/problem.h"
#include "judges/registry.h"
#include "text/file-name.h"

#include <string.h>

gboolean
target_is_folder (const char *target)
{
  return target != NULL && g_path_is_absolute (target);
}

/* Not by problem_load(), which would prefer a folder of that name in the current one. */
static GPtrArray *
list_named (const char *name)
{
  g_autoptr (GPtrArray) all = judges_list_all ();
  GPtrArray *named = judges_new ();

  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (((const Judge *) all->pdata[i])->id, name))
      g_ptr_array_add (named, (gpointer) judge_ref (all->pdata[i]));
  return named;
}

GPtrArray *
target_list_judges (const char *target, GError **error)
{
  if (target == NULL)
    return judges_list_all ();

  g_autoptr (GPtrArray) judges = list_named (target);

  if (judges->len > 0)
    return g_steal_pointer (&judges);

  const Judge *problem = problem_load (target, error);

  if (problem == NULL)
    return NULL;
  g_ptr_array_add (judges, (gpointer) problem);
  return g_steal_pointer (&judges);
}

char *
target_of_judge (const Judge *judge)
{
  const char *folder = problem_get_folder (judge);

  if (folder != NULL)
    return g_canonicalize_filename (folder, NULL);
  return g_strdup (judge->id);
}

char *
target_guess_for_class (const Roster *roster, const char *folder)
{
  g_autofree char *description = g_build_filename (folder, "input.txt", NULL);
  const Judge *own = NULL;
  guint count = 0;

  for (guint i = 0; i < roster_size (roster); i++)
    {
      const TestReport *report = roster_get (roster, i)->report;

      if (report == NULL || report->judge == NULL || problem_get_folder (report->judge) == NULL)
        continue;
      own = report->judge;
      count++;
    }
  /* A folder whose files are mostly new may hold the next homework by now. */
  if (own != NULL && 2 * count > roster_size (roster))
    return target_of_judge (own);
  if (!g_file_test (description, G_FILE_TEST_IS_REGULAR))
    return NULL;

  g_autoptr (GPtrArray) judges = target_list_judges (folder, NULL);

  return judges != NULL ? g_strdup (folder) : NULL;
}

char *
judge_describe (const Judge *judge)
{
  gboolean is_built_in_problem = judge_is_problem (judge) && problem_get_folder (judge) == NULL;

  if (is_built_in_problem && strstr (judge->title, judge->id) == NULL)
    return g_strconcat (judge->id, " ", judge->title, NULL);
  return g_strdup (judge->title);
}

char *
target_describe (const char *target)
{
  g_autoptr (GPtrArray) judges = target_list_judges (target, NULL);

  if (judges == NULL)
    return file_basename_to_text (target);
  return judge_describe (judges->pdata[0]);
}
