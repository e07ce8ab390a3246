#include "programs/testing/classmates.h"

#include <string.h>

#define LEAST_WITNESSES 2

/* Its file's name without the suffix, in lower case. */
static char *
get_stem (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_ascii_strdown (name, (gssize) strcspn (name, "."));
}

/* In a contest with several tasks, files of one name are for one task, and the rest say nothing of
 * it. Where no other file has this name, the files are named for their students, and all count. */
static GPtrArray *
list_judges_of_peers (const char *const *paths, const Judge *const *judges, guint index)
{
  g_autofree char *stem = get_stem (paths[index]);
  g_autoptr (GPtrArray) namesakes = g_ptr_array_new ();
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *other = get_stem (paths[i]);

      g_ptr_array_add (all, (gpointer) judges[i]);
      if (g_str_equal (other, stem))
        g_ptr_array_add (namesakes, (gpointer) judges[i]);
    }
  return g_ptr_array_ref (namesakes->len > 1 ? namesakes : all);
}

static guint
count_same (const GPtrArray *judges, const Judge *judge)
{
  guint count = 0;

  for (guint i = 0; i < judges->len; i++)
    count += judge_is_same (judges->pdata[i], judge);
  return count;
}

const Judge *
ask_classmates (const char *const *paths, const Judge *const *judges, guint index)
{
  g_autoptr (GPtrArray) peers = list_judges_of_peers (paths, judges, index);
  const Judge *commonest = NULL;
  guint most = 0;
  guint n_known = 0;

  for (guint i = 0; i < peers->len; i++)
    {
      const Judge *judge = peers->pdata[i];

      if (judge == NULL)
        continue;
      n_known++;
      if (judge_is_same (judge, commonest))
        continue;

      guint count = count_same (peers, judge);

      if (count > most)
        {
          commonest = judge;
          most = count;
        }
    }
  /* It must be that of half of them all, and of three in four of those that are known. */
  if (most < LEAST_WITNESSES || 2 * most < peers->len || 4 * most < 3 * n_known)
    return NULL;
  return commonest;
}
