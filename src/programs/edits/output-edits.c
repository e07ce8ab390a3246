/* Edits of what a program prints. The right answers tell what to put there. */
#include "programs/edits/kinds.h"
#include "programs/edits/searches.h"

#include <string.h>

#define LONGEST_TEXT 20
#define ROOMY_CAP 9999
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

static gboolean
prints (const Statement *statement)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    if (is_printed (expressions->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean
is_printing (const Statement *statement)
{
  return statement->kind == STATEMENT_EXPRESSION && statement->routine != NULL
         && prints (statement);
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

/* The statement that prints @expression as the right answer has its numbers: padded to a width, or
 * with some decimals. NULL if there is none. */
static const char *
spell_formatted (EditList *list, const Expression *expression)
{
  const Statement *statement = expression->statement;
  const char *answer = list->clues.answer;

  if (!is_printed (expression) || expression_is_constant (expression) || statement == NULL
      || statement->kind != STATEMENT_EXPRESSION)
    return NULL;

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
  return text;
}

/* A row is often printed by two statements, one of them for its first value. So the edit is also
 * made together with those before it. */
void
copy_format (EditList *list, const Expression *expression)
{
  const char *text = spell_formatted (list, expression);

  if (text == NULL)
    return;

  const GPtrArray *expressions = expression->statement->routine->expressions;
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  edit_list_add (list, change_statement (expression->statement, text));
  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *value = expressions->pdata[i];
      const char *formatted =
        value->from <= expression->from ? spell_formatted (list, value) : NULL;

      if (formatted == NULL)
        continue;

      Change change = change_statement (value->statement, formatted);

      g_array_append_val (changes, change);
    }
  edit_list_add_joined (list, &g_array_index (changes, Change, 0), (int) changes->len);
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

  /* The inputs at hand may all have small answers, so the first limit leaves more room. */
  int limits[] = { MAX (list->clues.largest_answer, ROOMY_CAP), list->clues.largest_answer };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      const char *text = edit_list_format (list, "if (%s > %d) __builtin_puts(\"%s\"); else %s",
                                           spell (list, expression), limits[i], answer,
                                           spell_statement (list, statement));

      edit_list_add (list, change_statement (statement, text));
    }
}

/* A loop prints the answer once it finds it, and nothing is printed if it never does. */
void
add_no_answer (EditList *list, const Statement *statement)
{
  if (!statement_is_loop (statement) || statement->parent != statement->routine->body
      || !prints (statement))
    return;

  const char *answer = spell_verbal_answer (list);

  if (answer != NULL)
    edit_list_add (
      list, change_after (statement, edit_list_format (list, "__builtin_puts(\"%s\");", answer)));
}

/* An if prints the answer, and the search goes on and prints another. */
void
stop_after_answer (EditList *list, const Statement *statement)
{
  if (statement->kind != STATEMENT_IF || statement->body == NULL || !prints (statement->body))
    return;

  const Statement *last = statement_get_last (statement->body);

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

/* After @place, it prints @separator in the way that @printing prints. */
static void
separate_after (EditList *list, const Statement *place, const Statement *printing,
                const char *separator)
{
  const char *text =
    code_find (list->syntax->code, printing->from, printing->end, "cout") < printing->end
      ? edit_list_format (list, "std::cout << \"%s\";", separator)
      : edit_list_format (list, "printf(\"%s\");", separator);

  edit_list_add (list, change_after (place, text));
}

/* What a loop prints runs together: the values of a row, or the rows. */
void
add_separator (EditList *list, const Statement *statement)
{
  const Statement *loop = statement_find_loop (statement);

  if (!is_printing (statement))
    return;
  if (loop == NULL)
    return;
  separate_after (list, statement, statement, " ");
  separate_after (list, statement, statement, "\\n");
  separate_after (list, loop, statement, "\\n");
}

/* printf ("best %d by %s\n", a, b) prints only one of its values. */
static void
print_one_value (EditList *list, const Expression *call)
{
  const Expression *format = expression_get_operand (call, 1);

  if (format == NULL || format->kind != EXPRESSION_LITERAL)
    return;

  g_autoptr (GRegex) regex = g_regex_new ("%[-\\d.]*l*[dfsu]", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match (regex, format->text, 0, &match);
  for (guint i = 2; i < call->operands->len && g_match_info_matches (match); i++)
    {
      g_autofree char *conversion = g_match_info_fetch (match, 0);
      const char *value = spell (list, expression_get_operand (call, i));

      edit_list_replace (list, call, "printf(\"%s\\n\", %s)", conversion, value);
      g_match_info_next (match, NULL);
    }
}

/* While another is left, to delete one of them mends no input. So this deletes all that print
 * between the tokens @from and @end. */
static void
delete_prints (EditList *list, int from, int end, gboolean only_repeated)
{
  const GPtrArray *statements = list->syntax->statements;
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  for (guint i = 0; i < statements->len; i++)
    {
      const Statement *statement = statements->pdata[i];

      if (statement->from < from || statement->end > end || !is_printing (statement))
        continue;
      if (only_repeated && !is_repeated (statement))
        continue;

      Change change = change_statement (statement, "");

      g_array_append_val (changes, change);
    }
  if (changes->len > 0)
    edit_list_add_joined (list, &g_array_index (changes, Change, 0), (int) changes->len);
}

/* The program prints more than the answer: a label, a second value, prompts, or a trace. */
void
drop_output (EditList *list, const Statement *statement)
{
  if (!is_printing (statement))
    return;
  if (call_is_named (statement->value, "printf"))
    print_one_value (list, statement->value);
  for (const Expression *part = statement->value; expression_is (part, EXPRESSION_BINARY, "<<");
       part = expression_get_operand (part, 0))
    {
      const Expression *value = expression_get_operand (part, 1);

      if (is_printed (value) && !expression_is_constant (value)
          && value->type->kind != TYPE_UNKNOWN)
        edit_list_replace (list, statement->value, "std::cout << %s << std::endl",
                           spell (list, value));
    }

  int end = list->syntax->code->count;

  delete_prints (list, statement->from, statement->end, FALSE);
  delete_prints (list, 0, end, TRUE);
  delete_prints (list, 0, statement->from, FALSE);
  delete_prints (list, statement->end, end, FALSE);
}
