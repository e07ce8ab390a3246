#include "judges/registry.h"

#include "judges/problem/problem.h"

static void
add_puzzle (GPtrArray *judges, const Puzzle *puzzle)
{
  for (int format = 0; format < puzzle_count_formats (puzzle); format++)
    g_ptr_array_add (judges, (gpointer) judge_ref (puzzle_get_judge (puzzle, format)));
}

GPtrArray *
judges_list_all (void)
{
  GPtrArray *judges = judges_new ();

  for (guint i = 0; i < puzzle_count (); i++)
    add_puzzle (judges, puzzle_at (i));
  g_ptr_array_extend_and_steal (judges, problems_list_built_in ());
  return judges;
}

GPtrArray *
judges_list_for_puzzle (const Puzzle *puzzle)
{
  if (puzzle == NULL)
    return judges_list_all ();

  GPtrArray *judges = judges_new ();
  g_autoptr (GPtrArray) problems = problems_list_built_in ();

  add_puzzle (judges, puzzle);
  for (guint i = 0; i < problems->len; i++)
    if (g_strcmp0 (problem_get_puzzle_name (problems->pdata[i]), puzzle->id) == 0)
      g_ptr_array_add (judges, (gpointer) judge_ref (problems->pdata[i]));
  return judges;
}

const Judge *
judges_find (const char *id)
{
  g_autoptr (GPtrArray) judges = judges_list_all ();

  for (guint i = 0; i < judges->len; i++)
    {
      const Judge *judge = judges->pdata[i];

      if (g_strcmp0 (judge->id, id) == 0)
        return judge_ref (judge);
    }
  return NULL;
}
