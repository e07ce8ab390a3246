/* Queens as text: its input, its moves and its answer. */
#include "puzzles/queens/parts.h"

char *
queens_write_cases (const QueensInput *cases, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%d\n", cases[i].n);
  if (cases->is_listed)
    g_string_append (text, "0\n");
  return g_string_free (text, FALSE);
}

char *
queens_format (gconstpointer input)
{
  return queens_write_cases (input, queens_count_cases (input));
}

char *
queens_generate (GRand *random, Size size)
{
  static const int least[N_SIZES] = { 4, 7, 10 };

  return queens_write_cases (&(QueensInput){ least[size] + g_rand_int_range (random, 0, 3) }, 1);
}

char *
queens_write_columns (const Path *path)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < path->length; row++)
    g_string_append_printf (text, "%s%d", row > 0 ? " " : "", path_get (path, row) + 1);
  return g_string_free (text, FALSE);
}

guint
queens_count_shown (const QueensPlan *plan, const Solution *solution)
{
  return plan->is_listed ? 0 : (guint) MIN (solution->count, MOST_KEPT_SOLUTIONS);
}

char *
queens_answer (gconstpointer plan, const Solution *found)
{
  Solution all = queens_add_mirror_images (plan, found);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < queens_count_shown (plan, &all); i++)
    {
      g_autofree char *columns = queens_write_columns (&all.first[i]);

      g_string_append_printf (text, "%s\n", columns);
    }
  g_string_append_printf (text, "%" G_GUINT64_FORMAT, all.count);
  return g_string_free (text, FALSE);
}

char *
queens_move_name (gconstpointer plan, const Path *path)
{
  return g_strdup_printf ("%d", path_last (path) + 1);
}

Snippet
queens_name_square (const Path *path, int row)
{
  Snippet name;

  g_snprintf (name.text, sizeof name.text, "(%d, %d)", row + 1, path_get (path, row) + 1);
  return name;
}

char *
queens_move_label (gconstpointer plan, const Path *path)
{
  return g_strdup (SQUARE (path, path->length - 1));
}
