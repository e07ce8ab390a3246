/* Edits of what a program prints. The right answers tell what to put there. */
#include "programs/edits/kinds.h"

#include <string.h>

#define LONGEST_TEXT 20
#define DIGITS "0123456789"
#define COMPARISONS "< <= > >= == !="

/* The answer of the failing input, if it is a few words or -1; otherwise NULL. */
static const char *
spell_verbal_answer (EditList *list)
{
  g_autofree char *answer = g_strchomp (g_strdup (list->clues.answer));

  if (strlen (answer) > LONGEST_TEXT || !g_regex_match_simple ("^(-1|[A-Za-z !.]+)$", answer, 0, 0))
    return NULL;
  return edit_list_format (list, "%s", answer);
}

static gboolean
is_printed (const Expression *value)
{
  const Expression *user = value->parent;

  if (user == NULL || value == expression_get_operand (user, 0))
    return FALSE;
  if (call_is_named (user, "printf puts"))
    return TRUE;
  while (expression_is (user, EXPRESSION_BINARY, "<<"))
    user = expression_get_operand (user, 0);
  return expression_is (user, EXPRESSION_NAME, "cout");
}

/* "NO ANSWER" for "NO ANSWER!", or "YES" for "Yes". */
void
correct_text (EditList *list, const Expression *expression)
{
  const char *text = expression->text;

  if (expression->kind != EXPRESSION_LITERAL || text[0] != '"' || !is_printed (expression))
    return;

  const char *answer = spell_verbal_answer (list);
  const char *line_end = g_str_has_suffix (text, "\\n\"") ? "\\n" : "";

  if (answer != NULL && g_ascii_strncasecmp (text + 1, answer, 2) == 0)
    edit_list_replace (list, expression, "\"%s%s\"", answer, line_end);
}

/* The right answer pads its numbers to a width, or gives them some decimals. */
void
copy_format (EditList *list, const Expression *expression)
{
  const Statement *statement = expression->statement;
  const char *answer = list->clues.answer;

  if (!is_printed (expression) || expression_is_constant (expression) || statement == NULL
      || statement->kind != STATEMENT_EXPRESSION)
    return;

  int n_spaces = (int) strspn (answer, " ");
  int width = n_spaces + (int) strspn (answer + n_spaces, DIGITS);
  int n_decimals = answer[width] == '.' ? (int) strspn (answer + width + 1, DIGITS) : 0;
  gboolean is_printf = expression->parent->kind == EXPRESSION_CALL;
  gboolean is_padded = expression->type->kind == TYPE_INTEGER && n_spaces > 0;
  gboolean is_rounded = expression->type->kind == TYPE_REAL && n_decimals > 0;
  const char *value = spell (list, expression);
  const char *text = NULL;

  if (is_rounded)
    text =
      edit_list_format (list, "__builtin_printf(\"%%.%df\\n\", (double) %s);", n_decimals, value);
  else if (is_padded && is_printf)
    text = edit_list_format (list, "printf(\"%%%dd\", (int) %s);", width, value);
  else if (is_padded)
    text = edit_list_format (list, "{ std::cout.width(%d); std::cout << %s; }", width, value);
  if (text != NULL)
    edit_list_add (list, change_statement (statement, text));
}

/* Whether the program has a check of its own for a @value that is too large. If that is wrong, a
 * second check would hide it. */
static gboolean
has_own_cap (EditList *list, const Expression *value)
{
  const Syntax *syntax = list->syntax;
  int largest = list->clues.largest_answer;

  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *test = syntax->expressions->pdata[i];

      if (!expression_is (test, EXPRESSION_BINARY, COMPARISONS))
        continue;

      const Expression *bound = expression_get_operand (test, 1);
      const char *text = spell (list, bound);
      gboolean is_small = g_ascii_string_to_signed (text, 10, -1, 1, NULL, NULL);

      if (g_ascii_string_to_signed (text, 10, largest - 1, largest + 1, NULL, NULL))
        return TRUE;
      if (expression_is_constant (bound) && !is_small
          && syntax_are_alike (syntax, expression_get_operand (test, 0), value))
        return TRUE;
    }
  return FALSE;
}

/* The program prints its "infinity", or a number of moves that the statement does not allow. */
void
add_cap (EditList *list, const Expression *expression)
{
  const Statement *statement = expression->statement;

  if (expression->type->kind != TYPE_INTEGER || !is_printed (expression) || statement == NULL)
    return;
  if (statement->kind != STATEMENT_EXPRESSION || !expression_is_pure (expression)
      || expression_is_constant (expression))
    return;

  const char *answer = spell_verbal_answer (list);

  if (answer == NULL || list->clues.largest_answer == 0 || has_own_cap (list, expression))
    return;

  const char *text = edit_list_format (list, "if (%s > %d) __builtin_puts(\"%s\"); else %s",
                                       spell (list, expression), list->clues.largest_answer, answer,
                                       spell_tokens (list, statement->from, statement->end));

  edit_list_add (list, change_statement (statement, text));
}

static gboolean
prints (const Statement *statement)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    if (is_printed (expressions->pdata[i]))
      return TRUE;
  return FALSE;
}

/* An if prints the answer, and the search goes on and prints another. */
void
stop_after_answer (EditList *list, const Statement *statement)
{
  const Statement *last = statement->body;

  if (statement->kind != STATEMENT_IF || last == NULL || !prints (last))
    return;
  if (last->children->len > 0)
    last = last->children->pdata[last->children->len - 1];
  if (last->kind == STATEMENT_RETURN || last->kind == STATEMENT_BREAK)
    {
      if (last->value == NULL)
        edit_list_add (list, change_statement (last, "__builtin_exit(0);"));
      return;
    }
  if (statement->routine->result->kind == TYPE_VOID)
    edit_list_add (list, change_after (last, "return;"));
  edit_list_add (list, change_after (last, "__builtin_exit(0);"));
}
