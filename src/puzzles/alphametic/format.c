/* Writing an Alphametic, its moves and its answer. */
#include "puzzles/alphametic/parts.h"

#include "puzzles/alphametic/rows.h"

#include <glib/gi18n.h>

static const char *
get_sign_before (const AlphameticInput *input, int place)
{
  if (!input->classic)
    return "\n";
  if (place == (input->result_first ? 1 : input->n_addends))
    return " = ";
  return input->is_difference ? " - " : " + ";
}

/* Writes each letter as itself, or as its digit if @digits is not NULL. */
static GString *
write_rows (const AlphameticInput *input, const guint8 *digits)
{
  GString *text = g_string_new (NULL);

  for (int place = 0; place <= input->n_addends; place++)
    {
      g_string_append (text, place > 0 ? get_sign_before (input, place) : "");
      for (int column = input->width - 1; column >= 0; column--)
        {
          int letter = input->cells[column][rows_get_written (input, place)];

          if (letter != BLANK)
            g_string_append_unichar (text, digits != NULL ? (gunichar) '0' + digits[letter]
                                                          : input->letters[letter]);
        }
    }
  return text;
}

char *
alphametic_format (gconstpointer data)
{
  const AlphameticInput *input = data;
  g_autoptr (GString) rows = write_rows (input, NULL);

  return input->classic ? g_strdup_printf ("%s\n", rows->str)
                        : g_strdup_printf ("%d\n%s\n", input->base, rows->str);
}

char *
alphametic_answer (gconstpointer data, const Solution *solution)
{
  const AlphameticPlan *plan = data;

  if (solution->outcome != OUTCOME_SOLVED)
    return g_strdup ("-1");

  AlphameticState state = alphametic_state_at (plan, &solution->path, solution->path.length);

  if (plan->input.classic)
    return g_string_free (write_rows (&plan->input, state.digits), FALSE);

  GString *text = g_string_new (NULL);

  for (int letter = 0; letter < plan->input.n_letters; letter++)
    g_string_append_printf (text, "%s%d", letter > 0 ? " " : "", state.digits[letter]);
  return g_string_free (text, FALSE);
}

char *
alphametic_move_name (gconstpointer data, const Path *path)
{
  const AlphameticPlan *plan = data;
  Move move = path_last (path);

  return g_strdup_printf ("%s=%d", LETTER (plan, MOVE_LETTER (move)), MOVE_DIGIT (move));
}

Snippet
format_choices (guint32 set)
{
  Snippet snippet = { "" };
  Snippet both;

  for (; (set & (set - 1)) != 0; set &= set - 1)
    {
      g_strlcat (snippet.text, *snippet.text != '\0' ? ", " : "", sizeof snippet.text);
      g_strlcat (snippet.text, COUNT (LOWEST (set)), sizeof snippet.text);
    }
  if (*snippet.text == '\0')
    return set != 0 ? format_count (LOWEST (set)) : snippet;
  /* Translators: a list of digits, and its last. */
  g_snprintf (both.text, sizeof both.text, _ ("%1$s or %2$d"), snippet.text, LOWEST (set));
  return both;
}
