/* What is wrong with a student's answer to an Alphametic. Any solution is right. */
#include "puzzles/alphametic/parts.h"

#include <glib/gi18n.h>
#include <string.h>

int
alphametic_find_wrong_column (const AlphameticPlan *plan, const AlphameticState *state)
{
  const AlphameticInput *input = &plan->input;
  gboolean known = TRUE;

  for (int column = 0; column < input->width; column++)
    {
      known &= column_is_complete (plan, state, column);
      if (!column_is_complete (plan, state, column))
        continue;

      int total = column_sum (plan, state, column) + (known ? carry_into (plan, state, column) : 0);
      int gap =
        (column_result (plan, state, column) - total % input->base + input->base) % input->base;

      if (gap >= (known ? 1 : input->n_addends)
          || (column == input->width - 1 && total >= input->base))
        return column;
    }
  return -1;
}

/* The ruling is "right" if the assignment is legal, or has been made already. */
static Judgement
assign (const AlphameticPlan *plan, Path *path, int letter, int digit)
{
  if (digit < 0 || digit >= plan->input.base)
    return judgement_new (RULING_WRONG, _ ("%1$s is %2$d, but the digits run from 0 to %3$d."),
                          LETTER (plan, letter), digit, plan->input.base - 1);
  if (digit == 0 && (plan->input.nonzero & BIT (letter)))
    return judgement_new (RULING_WRONG, _ ("%s is 0, but it is the first letter of a word."),
                          LETTER (plan, letter));
  for (int i = 0; i < path->length; i++)
    {
      Move earlier = path->moves[i];

      if (earlier == ASSIGNMENT (letter, digit))
        return (Judgement){ RULING_RIGHT };
      if (MOVE_LETTER (earlier) == letter)
        return judgement_new (RULING_WRONG, _ ("%1$s is %2$d in one place and %3$d in another."),
                              LETTER (plan, letter), MOVE_DIGIT (earlier), digit);
      if (MOVE_DIGIT (earlier) == digit)
        return judgement_new (
          RULING_WRONG, _ ("%1$s and %2$s are both %3$d, but each letter needs its own digit."),
          LETTER (plan, MOVE_LETTER (earlier)), LETTER (plan, letter), digit);
    }
  path_append (path, ASSIGNMENT (letter, digit));
  return (Judgement){ RULING_RIGHT };
}

static Judgement
read_digits (const AlphameticPlan *plan, const GArray *words, Path *path)
{
  Judgement judgement = { RULING_RIGHT };
  int count = plan->input.n_letters;

  for (int letter = 0; letter < count && judgement.ruling == RULING_RIGHT; letter++)
    {
      int digit = 0;

      if ((int) words->len != count || !token_to_int (tokens_get (words, letter), &digit))
        return judgement_new (
          RULING_WRONG,
          ngettext ("The answer must be %d number, the digit of A; or -1.",
                    "The answer must be %d numbers, the digits of A, B, C… in that order; or -1.",
                    count),
          count);
      judgement = assign (plan, path, letter, digit);
    }
  return judgement;
}

static int
find_letter (const AlphameticInput *input, const char *at)
{
  for (int letter = 0; letter < input->n_letters; letter++)
    if (input->letters[letter] == g_utf8_get_char (at))
      return letter;
  return NO_LETTER;
}

/* Whether @given is @shape without its spaces, and with a digit for each letter. */
static gboolean
has_shape (const AlphameticInput *input, const char *shape, const char *given)
{
  for (const char *at = shape; *at != '\n'; at = g_utf8_next_char (at))
    {
      if (*at == ' ')
        continue;
      if (find_letter (input, at) != NO_LETTER ? !g_ascii_isdigit (*given) : *given != *at)
        return FALSE;
      given++;
    }
  return *given == '\0';
}

static Judgement
read_equation (const AlphameticPlan *plan, const GArray *words, Path *path)
{
  g_autofree char *shape = alphametic_format (&plan->input);
  g_autoptr (GString) given = g_string_new (NULL);
  Judgement judgement = { RULING_RIGHT };

  for (guint i = 0; i < words->len; i++)
    g_string_append (given, tokens_get (words, i)->text);
  if (!has_shape (&plan->input, shape, given->str))
    return judgement_new (
      RULING_WRONG,
      _ (
        "The answer must be the sum with a digit for each letter, such as 12 + 34 = 46; or -1. No word may begin with 0."));

  const char *next = given->str;

  for (const char *at = shape; *at != '\n' && judgement.ruling == RULING_RIGHT;
       at = g_utf8_next_char (at))
    {
      if (find_letter (&plan->input, at) != NO_LETTER)
        judgement = assign (plan, path, find_letter (&plan->input, at), *next - '0');
      next += *at != ' ';
    }
  return judgement;
}

static Judgement
judge_sum (const AlphameticPlan *plan, const Path *path)
{
  AlphameticState state = alphametic_state_at (plan, path, path->length);
  int column = alphametic_find_wrong_column (plan, &state);

  if (column < 0)
    return judgement_new (RULING_RIGHT, _ ("Right: every column adds up."));

  int carry = carry_into (plan, &state, column);
  int last_digit = plan->last_digit[column_sum (plan, &state, column) + carry];
  g_autofree char *sum = alphametic_write_column (plan, &state, column, carry);

  if (last_digit == column_result (plan, &state, column))
    return judgement_new (
      RULING_WRONG, _ ("Column %1$d does not add up: %2$s carries out of the leftmost column."),
      column + 1, sum);
  return judgement_new (
    RULING_WRONG, _ ("Column %1$d does not add up: %2$s ends in %3$d, but the sum has %4$d there."),
    column + 1, sum, last_digit, column_result (plan, &state, column));
}

static Judgement
judge_no_solution (const Solution *right)
{
  if (right->outcome == OUTCOME_NO_SOLUTION)
    return judgement_new (RULING_RIGHT, _ ("Right: no digits make this sum add up."));
  if (right->outcome != OUTCOME_SOLVED)
    return (Judgement){ RULING_UNKNOWN };

  Judgement judgement =
    judgement_new (RULING_WRONG, _ ("This sum has a solution, so -1 is wrong."));

  judgement.shows_solution = TRUE;
  return judgement;
}

Judgement
alphametic_judge (gconstpointer data, const GArray *words, const Solution *right)
{
  const AlphameticPlan *plan = data;
  Path path = { 0 };

  if (words->len == 1 && g_str_equal (tokens_get (words, 0)->text, "-1"))
    return judge_no_solution (right);

  Judgement judgement =
    plan->input.classic ? read_equation (plan, words, &path) : read_digits (plan, words, &path);

  if (judgement.ruling == RULING_RIGHT)
    judgement = judge_sum (plan, &path);
  judgement.path = path;
  return judgement;
}
