/* Edits that keep an index inside its array, on the line where a sanitizer saw it outside. */
#include "programs/edits/kinds.h"

#include <string.h>

/* "x >= 0 && x < 310" for each index in @statement, or in its condition if it has one; or "" if
 * none of them is on the line that a sanitizer gave. */
static const char *
spell_range_check (EditList *list, const Statement *statement)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);
  g_autoptr (GString) check = g_string_new (NULL);
  gboolean is_on_line = FALSE;

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *access = expressions->pdata[i];

      if (access->kind != EXPRESSION_INDEX || access->statement != statement)
        continue;

      const Expression *length = expression_get_operand (access, 0)->type->length;
      const Expression *index = expression_get_operand (access, 1);

      if (length == NULL || expression_is_constant (index) || !expression_is_pure (index))
        continue;

      const char *part = edit_list_format (list, "%s >= 0 && %s < %s", spell (list, index),
                                           spell (list, index), spell (list, length));

      if (code_at (list->syntax->code, access->at)->line == list->clues.line)
        is_on_line = TRUE;
      if (strstr (check->str, part) == NULL)
        g_string_append_printf (check, "%s%s", check->len > 0 ? " && " : "", part);
    }
  return edit_list_format (list, "%s", is_on_line ? check->str : "");
}

/* "int cell = board[x][y];" may come before the check of x and y. */
static void
check_range_of_declaration (EditList *list, const Statement *statement)
{
  const char *check = spell_range_check (list, statement);

  if (*check != '\0' && statement_find_loop (statement) != NULL
      && statement_is_in_block (statement))
    edit_list_add (
      list, change_before (statement, edit_list_format (list, "if (!(%s)) continue;", check)));
}

/* If it is enough to keep off the cells outside an array, then the array is not too small, and a
 * larger one would only hide the missing check. */
void
check_range (EditList *list, const Statement *statement)
{
  const Expression *condition = statement->condition;

  if (statement->kind == STATEMENT_DECLARATION)
    check_range_of_declaration (list, statement);
  if (statement->kind != STATEMENT_IF || condition == NULL || statement->body == NULL)
    return;

  const char *check = spell_range_check (list, statement);
  const Statement *body = statement->body;
  const Statement *first = body->children->len > 0 ? body->children->pdata[0] : body;
  gboolean turns_away = first->kind == STATEMENT_CONTINUE || first->kind == STATEMENT_RETURN;
  const char *text = edit_list_format (list, turns_away ? "!(%s) || (%s)" : "%s && (%s)", check,
                                       spell (list, condition));
  Change change = change_tokens (condition->from, condition->end, text);

  change.statement = statement;
  if (*check != '\0')
    edit_list_add (list, change);
}
