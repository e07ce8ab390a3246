#include "judges/puzzle/ruling.h"

#include <string.h>

/* No puzzle's answer comes near this, and its reader is not made for megabytes. */
#define MOST_OUTPUT ((gsize) 64 * 1024)

/* Each case but the last has one line, and the last has all that is left. */
Printed
printed_read (const char *output, guint index, guint n_cases)
{
  Source *source = source_new_untitled (output);
  GArray *words = tokens_new ();
  guint end = source->lines->len;

  if (index + 1 < n_cases)
    end = MIN (index + 1, end);
  for (guint i = index; i < end; i++)
    tokens_add_line (words, source_get_line (source, i), "", "");
  return (Printed){ source, words };
}

gboolean
printed_equal (const Printed *first, const Printed *second)
{
  if (first->words->len != second->words->len)
    return FALSE;
  for (guint i = 0; i < first->words->len; i++)
    if (!g_str_equal (tokens_get (first->words, i)->text, tokens_get (second->words, i)->text))
      return FALSE;
  return TRUE;
}

void
printed_clear (Printed *printed)
{
  g_array_unref (printed->words);
  source_free (printed->source);
}

/* A puzzle reads an output as forgivingly as a typed answer. So what it takes for another right
 * answer, such as another shortest way, must also be written just as the tutor's own is: with
 * digits, letters and spaces in the same places. */
static gboolean
is_written_alike (const char *output, const char *answer)
{
  g_autofree char *one = trim_output (output);
  g_autofree char *other = trim_output (answer);

  if (strlen (one) != strlen (other))
    return FALSE;
  for (gsize i = 0; one[i] != '\0'; i++)
    {
      gboolean are_digits = g_ascii_isdigit (one[i]) && g_ascii_isdigit (other[i]);
      gboolean are_letters = g_ascii_islower (one[i]) && g_ascii_islower (other[i]);

      if (one[i] != other[i] && !are_digits && !are_letters)
        return FALSE;
    }
  return TRUE;
}

/* Only the answer's text was kept, so the case is solved again. */
OutputRuling
rule_on_case (JudgeSession *session, const char *text, const GArray *words)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  g_autoptr (Setup) textbook = read_case (judge, text);
  g_autoptr (Setup) setup = setup_vary_preset (textbook, PRESET_BEST);
  Solution right = solve_patiently (setup, session->cancellable);

  if (words->len == 0 || !outcome_is_finished (right.outcome))
    return (OutputRuling){ .is_right = FALSE };

  /* Not setup_judge_output(), which gives advice on the strength of this one output. */
  g_auto (Judgement) judgement = judge->puzzle->text.judge (setup->plan, words, &right);
  OutputRuling ruling = { .is_right = judgement.ruling == RULING_RIGHT };

  if (ruling.is_right)
    return ruling;
  ruling.reason = g_steal_pointer (&judgement.reason);
  if (judge->contest->open_output != NULL)
    ruling.excuse = judge->contest->open_output (setup->plan, words, &right);
  return ruling;
}

OutputRuling
rule_on_output (JudgeSession *session, TestInput *input, const char *output)
{
  g_auto (GStrv) cases = split_cases (session_get_puzzle_judge (session), input->text);
  guint n_cases = g_strv_length (cases);

  if (strlen (output) > MOST_OUTPUT)
    return (OutputRuling){ .is_right = FALSE };
  for (guint i = 0; i < n_cases; i++)
    {
      g_auto (Printed) printed = printed_read (output, i, n_cases);
      g_auto (Printed) answer = printed_read (input->answer, i, n_cases);

      if (printed_equal (&printed, &answer))
        continue;

      OutputRuling ruling = rule_on_case (session, cases[i], printed.words);

      if (ruling.is_right)
        continue;
      ruling.failed_case = g_strdup (cases[i]);
      return ruling;
    }
  return (OutputRuling){ .is_right = is_written_alike (output, input->answer) };
}
