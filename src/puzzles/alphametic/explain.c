/* The sentence for each step of an Alphametic. For people, columns count from 1 at the right. */
#include "puzzles/alphametic/parts.h"

#include "puzzles/alphametic/candidates.h"
#include "puzzles/alphametic/terms.h"

#include <glib/gi18n.h>

/* A longer column is written in digits alone. */
#define MOST_NAMED_TERMS 5

static void
append_term (GString *text, int count, const char *value)
{
  g_string_append (text, text->len > 0 ? " + " : "");
  if (count > 1)
    g_string_append_printf (text, "%d×", count);
  g_string_append (text, value);
}

char *
alphametic_write_column (const AlphameticPlan *plan, const AlphameticState *state, int column,
                         int carry)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (GString) digits = g_string_new (NULL);
  int total = column_sum (plan, state, column) + MAX (carry, 0);
  int base = plan->input.base;
  int terms = 0;

  for (int row = 0, rows = terms_count_rows (plan); row < rows; row++)
    {
      Term term = terms_get (plan, column, row);

      if (term.letter == BLANK)
        continue;
      append_term (letters, term.count, LETTER (plan, term.letter));
      append_term (digits, term.count, COUNT (state->digits[term.letter]));
      terms += term.count > 1 && terms == 0 ? 2 : 1;
    }
  if (carry > 0 || terms == 0)
    {
      /* Translators: a term in a formula, as in "E + C + carry = 2 + 0 + 1". */
      append_term (letters, 1, _ ("carry"));
      append_term (digits, 1, COUNT (MAX (carry, 0)));
      terms++;
    }
  if (terms_are_counted (plan) && terms > MOST_NAMED_TERMS)
    g_string_assign (letters, digits->str);
  else if (terms > 1 && !g_string_equal (letters, digits))
    g_string_append_printf (letters, " = %s", digits->str);
  if (!g_str_equal (letters->str, COUNT (total)))
    g_string_append_printf (letters, " = %d", total);
  /* Numbers are written in base 10, which hides their last digit in any other. */
  if (total >= base && base != 10)
    g_string_append_printf (letters, " = %d×%d + %d", total / base, base, total % base);
  return g_strdup (letters->str);
}

static Snippet
name_result (const AlphameticPlan *plan, int column)
{
  int letter = plan->input.cells[column][plan->input.n_addends];

  if (letter != BLANK && letter >= plan->input.n_letters)
    return format_brief (_ ("the given digit"), BRIEF_LENGTH);
  return letter != BLANK ? format_character (plan->input.letters[letter])
                         : format_brief (_ ("the empty place"), BRIEF_LENGTH);
}

static guint32
possible_endings (const AlphameticPlan *plan, int digit)
{
  guint32 endings = 0;

  for (int carry = 0; carry < plan->input.n_addends; carry++)
    endings |= BIT (plan->last_digit[digit + carry]);
  return endings;
}

static char *
explain_column (const AlphameticPlan *plan, const AlphameticState *state, gboolean discreet)
{
  int column = state->column;
  gboolean counts_carry = state->verdict == ALPHAMETIC_KNOWN_CARRY
                          || (state->verdict == ALPHAMETIC_TOP_CARRY && column == state->known);
  int carry = counts_carry ? state->carry : 0;
  int digit = plan->last_digit[column_sum (plan, state, column) + carry];
  int result = column_result (plan, state, column);
  Snippet name = name_result (plan, column);
  g_autofree char *sum = alphametic_write_column (plan, state, column, carry);

  switch (state->verdict == ALPHAMETIC_NO_CARRY && discreet ? ALPHAMETIC_KNOWN_CARRY
                                                            : state->verdict)
    {
    case ALPHAMETIC_KNOWN_CARRY:
      return g_strdup_printf (
        _ ("Cut: in column %1$d, %2$s, which ends in %3$d. But %4$s is %5$d."), column + 1, sum,
        digit, name.text, result);
    case ALPHAMETIC_EITHER_CARRY:
      return g_strdup_printf (
        _ (
          "Cut: in column %1$d, %2$s. With a carry of at most %3$d, that ends in %4$s, but %5$s is %6$d."),
        column + 1, sum, plan->input.n_addends - 1,
        format_choices (possible_endings (plan, digit)).text, name.text, result);
    case ALPHAMETIC_TOP_CARRY:
      return g_strdup_printf (
        _ (
          "Cut: in the leftmost column, %1$s. In base %2$d that carries, and there is no column to carry into."),
        sum, plan->input.base);
    default:
      return g_strdup_printf (
        _ (
          "Wrong cut: in column %1$d, %2$s ends in %3$d and %4$s is %5$d. But a carry may yet arrive from the right."),
        column + 1, sum, digit, name.text, result);
    }
}

static Snippet
format_carries (Range carries)
{
  Snippet text = format_count (carries.least);

  if (carries.most > carries.least)
    /* Translators: the second is for a range of carries. */
    g_snprintf (text.text, sizeof text.text,
                carries.most == carries.least + 1 ? _ ("%1$s or %2$d") : _ ("%1$s to %2$d"),
                COUNT (carries.least), carries.most);
  return text;
}

static char *
explain_lookahead (const AlphameticPlan *plan, const AlphameticState *state)
{
  int column = state->column;
  Candidates candidates;

  candidates_find (plan, state, &candidates);

  Snippet in = format_carries (candidates.carries[column]);
  Snippet out = format_carries (candidates.carries[column + 1]);

  if (state->verdict == ALPHAMETIC_CARRY_CHAIN)
    return g_strdup_printf (
      _ (
        "Cut: the other columns need column %1$d to take a carry of %2$s and give one of %3$s. No digits still possible do that."),
      column + 1, in.text, out.text);

  int letter = LOWEST (plan->letters_in[column] & state->unassigned);
  guint32 needed = candidates_get_needed (plan, state, &candidates, column);

  if (needed == 0)
    return g_strdup_printf (
      _ (
        "Cut: column %1$d lacks only %2$s, and with a carry of %3$s in and %4$s out, no digit completes it."),
      column + 1, LETTER (plan, letter), in.text, out.text);
  if (needed & state->free_digits)
    return g_strdup_printf (
      _ (
        "Cut: column %1$d lacks only %2$s. The only free digit that fits is 0, and a word cannot begin with 0."),
      column + 1, LETTER (plan, letter));
  return g_strdup_printf (
    ngettext (
      "Cut: column %1$d lacks only %2$s, which would have to be %3$s. That digit is taken.",
      "Cut: column %1$d lacks only %2$s, which would have to be %3$s. Those digits are taken.",
      __builtin_popcount (needed)),
    column + 1, LETTER (plan, letter), format_choices (needed).text);
}

static char *
explain_elimination (const AlphameticPlan *plan, const AlphameticState *state)
{
  int letter = alphametic_find_impossible (plan, state);

  if (plan->possible[letter] == 0)
    return g_strdup (_ (
      "Cut: solved as equations, the columns give no pattern of carries in which each letter has its own digit."));
  return g_strdup_printf (
    _ (
      "Cut: solved as equations, with every pattern of carries, the columns let %1$s be only %2$s, and not %3$d."),
    LETTER (plan, letter), format_choices (plan->possible[letter]).text, state->digits[letter]);
}

static char *
explain_visit (const AlphameticPlan *plan, const Path *path, const AlphameticState *state)
{
  if (path->length == 0)
    return g_strdup_printf (
      _ (
        "Start: give each letter its own digit from 0 to %1$d, so that the sum is right. %2$s comes first."),
      plan->input.base - 1, LETTER (plan, state->next));

  g_autofree char *move = alphametic_move_name (plan, path);

  if (state->unassigned == 0)
    return g_strdup_printf (_ ("Try %s: now every letter has a digit, so check the whole sum."),
                            move);
  if (!HAS_TECHNIQUE (plan->techniques, ALPHAMETIC_FEWEST_OPTIONS))
    return g_strdup_printf (_ ("Try %1$s: no test refuses it, so go on to %2$s."), move,
                            LETTER (plan, state->next));

  Candidates candidates;

  candidates_find (plan, state, &candidates);

  int count = __builtin_popcount (candidates.digits[state->next]);

  return g_strdup_printf (
    ngettext (
      "Try %1$s: no test refuses it. Go on to %2$s, which has the fewest options: %3$d digit.",
      "Try %1$s: no test refuses it. Go on to %2$s, which has the fewest options: %3$d digits.",
      count),
    move, LETTER (plan, state->next), count);
}

static char *
explain_backtrack (const AlphameticPlan *plan, const Path *path, const AlphameticState *state)
{
  if (path->length == 0)
    return g_strdup_printf (
      _ ("Backtrack: every digit for %s has failed, so nothing is left to try."),
      LETTER (plan, state->next));

  g_autofree char *move = alphametic_move_name (plan, path);
  int digit = MOVE_DIGIT (path_last (path));

  if (state->unassigned == 0)
    return g_strdup_printf (
      _ ("Backtrack: column %1$d does not add up. Take back %2$s, and %3$d is free again."),
      alphametic_find_wrong_column (plan, state) + 1, move, digit);
  return g_strdup_printf (
    _ ("Backtrack: no digit for %1$s works. Take back %2$s, and %3$d is free again."),
    LETTER (plan, state->next), move, digit);
}

static char *
explain_solution (const AlphameticPlan *plan, const AlphameticState *state, gboolean discreet)
{
  int top = plan->input.width - 1;

  if (state->carry == 0)
    return g_strdup (
      _ ("Solution: every column adds up, and nothing carries out of the leftmost."));
  if (discreet)
    return g_strdup (_ ("Solution: every column ends in the right digit."));

  g_autofree char *sum = alphametic_write_column (plan, state, top, carry_into (plan, state, top));

  return g_strdup_printf (
    _ (
      "Wrong solution: in the leftmost column, %1$s. That carries %2$d, which is dropped, though the sum has no digit for it."),
    sum, state->carry);
}

/* For a sum that is too long to repeat. */
static char *
list_assignments (const AlphameticPlan *plan, const Path *path)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < path->length; i++)
    g_string_append_printf (text, "%s%s=%d", i > 0 ? ", " : "",
                            LETTER (plan, MOVE_LETTER (path_get (path, i))),
                            MOVE_DIGIT (path_get (path, i)));
  return g_string_free (text, FALSE);
}

char *
alphametic_explain (const Moment *moment)
{
  const AlphameticPlan *plan = moment->plan;
  AlphameticState state = alphametic_state_at (plan, &moment->path, moment->path.length);
  g_autofree char *answer = terms_are_counted (plan)
                              ? list_assignments (plan, &moment->solution.path)
                              : setup_describe_answer (moment->setup, &moment->solution);

  switch (moment->kind)
    {
    case EVENT_CUT:
      if (moment->verdict == ALPHAMETIC_ELIMINATION)
        return explain_elimination (plan, &state);
      return moment_get_technique (moment)->extra ? explain_lookahead (plan, &state)
                                                  : explain_column (plan, &state, moment->discreet);
    case EVENT_BACKTRACK:
      return explain_backtrack (plan, &moment->path, &state);
    case EVENT_SOLUTION:
      return explain_solution (plan, &state, moment->discreet);
    case EVENT_DONE:
      return moment_is_solved (moment)
               ? g_strdup_printf (_ ("Done: the answer is %s."), answer)
               : g_strdup (
                 _ ("Done: the search found no digits that make the sum right. The answer is -1."));
    default:
      return explain_visit (plan, &moment->path, &state);
    }
}

double
alphametic_estimate (gconstpointer data, char **formula)
{
  const AlphameticInput *input = &((const AlphameticPlan *) data)->input;
  int unused = input->base - input->n_letters;
  double assignments = 1;

  for (int digits = input->base; digits > unused; digits--)
    assignments *= digits;
  *formula = unused > 1 ? g_strdup_printf ("%d!/%d!", input->base, unused)
                        : g_strdup_printf ("%d!", input->base);
  return assignments;
}
