/* What is wrong with a student's answer to an Alphametic. Any solution is right. */
#include "puzzles/alphametic/parts.h"

#include "puzzles/alphametic/rows.h"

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
      Move earlier = path_get (path, i);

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

/* The numbers of an output, where a sign that the puzzle lacks stays in as a fault. */
static GArray *
split_numbers (const AlphameticInput *input, const GArray *words)
{
  GArray *numbers = tokens_new ();

  for (guint i = 0; i < words->len; i++)
    if (tokens_get (words, i)->start == 0)
      tokens_add_line (numbers, tokens_get (words, i)->line, LIST_SEPARATORS, "+=" DASHES);
  for (guint i = numbers->len; i-- > 0;)
    {
      const Token *token = tokens_get (numbers, i);

      if (token_is_sign (token, "=") || token_is_sign (token, input->is_difference ? DASHES : "+")
          || (token_is_sign (token, DASHES) && token->length > 1))
        g_array_remove_index (numbers, i);
    }
  return numbers;
}

static int
measure_row (const AlphameticInput *input, int row)
{
  int length = 0;

  while (length < input->width && input->cells[length][row] != BLANK)
    length++;
  return length;
}

/* All the digits, if there is a number for each word, or a single digit for each cell. */
static char *
join_digits (const AlphameticInput *input, const GArray *numbers)
{
  g_autoptr (GString) digits = g_string_new (NULL);
  gboolean is_word_for_word = (int) numbers->len == input->n_addends + 1;
  gsize cells = 0;

  for (guint i = 0; i < numbers->len; i++)
    g_string_append (digits, tokens_get (numbers, i)->text);
  for (int place = 0; place <= input->n_addends; place++)
    {
      int length = measure_row (input, rows_get_written (input, place));

      cells += length;
      is_word_for_word = is_word_for_word && tokens_get (numbers, place)->length == length;
    }
  if (digits->len != cells || strspn (digits->str, G_CSET_DIGITS) != cells)
    return NULL;
  return is_word_for_word || numbers->len == cells ? g_strdup (digits->str) : NULL;
}

static Judgement
fill_cell (const AlphameticPlan *plan, Path *path, int letter, int digit)
{
  if (letter < plan->input.n_letters)
    return assign (plan, path, letter, digit);
  if (letter == GIVEN (digit))
    return (Judgement){ RULING_RIGHT };
  return judgement_new (RULING_WRONG,
                        _ ("The output has %1$d where the puzzle gives the digit %2$d."), digit,
                        letter - GIVEN (0));
}

static Judgement
read_equation (const AlphameticPlan *plan, const GArray *words, Path *path)
{
  const AlphameticInput *input = &plan->input;
  g_autoptr (GArray) numbers = split_numbers (input, words);
  g_autofree char *digits = join_digits (input, numbers);
  const char *next = digits;
  Judgement judgement = { RULING_RIGHT };

  if (digits == NULL)
    return judgement_new (
      RULING_WRONG,
      _ (
        "The answer must be the sum with a digit for each letter, such as 12 + 34 = 46; or -1. No word may begin with 0."));
  for (int place = 0; place <= input->n_addends; place++)
    {
      int row = rows_get_written (input, place);

      for (int column = measure_row (input, row) - 1;
           column >= 0 && judgement.ruling == RULING_RIGHT; column--)
        judgement = fill_cell (plan, path, input->cells[column][row], *next++ - '0');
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
