/* Writing Sticks, its cases, its moves and its answer. */
#include "puzzles/sticks/parts.h"

#include <string.h>

#define LONGEST_LIST 60

SticksInput *
sticks_input_new (const SticksCase *cases, int n_cases, gboolean ends_in_zero)
{
  SticksInput *input = g_atomic_rc_box_alloc0 (sizeof *input + n_cases * sizeof *cases);

  input->n_cases = n_cases;
  input->ends_in_zero = ends_in_zero || n_cases > 1;
  memcpy (input->cases, cases, n_cases * sizeof *cases);
  return input;
}

int
sticks_count_cases (gconstpointer input)
{
  return ((const SticksInput *) input)->n_cases;
}

gpointer
sticks_pick_case (gconstpointer input, int index)
{
  return sticks_input_new (&((const SticksInput *) input)->cases[index], 1, TRUE);
}

char *
sticks_write_cases (const SticksCase *cases, int n_cases, gboolean ends_in_zero)
{
  GString *text = g_string_new (NULL);

  for (const SticksCase *each = cases; each < cases + n_cases; each++)
    {
      g_string_append_printf (text, "%d\n", each->count);
      for (int i = 0; i < each->count; i++)
        g_string_append_printf (text, "%d%c", each->lengths[i], i + 1 < each->count ? ' ' : '\n');
    }
  return g_string_free (g_string_append (text, ends_in_zero ? "0\n" : ""), FALSE);
}

char *
sticks_format (gconstpointer data)
{
  const SticksInput *input = data;

  return sticks_write_cases (input->cases, input->n_cases, input->ends_in_zero);
}

char *
sticks_answer (gconstpointer plan, const Solution *solution)
{
  return g_strdup_printf ("%d", sticks_length_on (&solution->path));
}

char *
sticks_move_name (gconstpointer data, const Path *path)
{
  const SticksPlan *plan = data;

  if (path->length == 1)
    return g_strdup_printf ("L=%d", sticks_length_on (path));
  return g_strdup_printf ("%d", plan->lengths[sticks_last_piece (plan, path)]);
}

/* The second piece of 5 in the input is "5#2". */
char *
sticks_move_key (gconstpointer data, const Path *path)
{
  const SticksPlan *plan = data;
  int piece = sticks_last_piece (plan, path);
  int twins = 0;

  for (int earlier = 0; earlier < piece && piece != NO_PIECE; earlier++)
    twins += plan->lengths[earlier] == plan->lengths[piece];
  return twins > 0 ? g_strdup_printf ("%d#%d", plan->lengths[piece], twins + 1)
                   : sticks_move_name (plan, path);
}

char *
sticks_write_sticks (const SticksPlan *plan, const Path *path)
{
  GString *text = g_string_new (NULL);
  int laid = 0;

  for (int i = 1; i < path->length; i++)
    {
      int length = plan->lengths[plan->piece_of[path_get (path, i)]];

      if (i > 1)
        g_string_append (text, laid % sticks_length_on (path) == 0 ? ", " : "+");
      if (text->len > LONGEST_LIST)
        return g_string_free (g_string_append (text, "…"), FALSE);
      g_string_append_printf (text, "%d", length);
      laid += length;
    }
  return g_string_free (text, FALSE);
}
