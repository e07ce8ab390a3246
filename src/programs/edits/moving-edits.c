/* Edits that put a statement of the program in another place. */
#include "programs/edits/kinds.h"

/* In tokens. A longer statement is not copied to another place. */
#define LONGEST_MOVED 40

static gboolean
is_movable (const Statement *statement)
{
  if (statement == NULL || statement->end - statement->from > LONGEST_MOVED)
    return FALSE;
  return statement->kind == STATEMENT_EXPRESSION || statement->kind == STATEMENT_IF;
}

/* The variable that it sets, if that is all that it does; or NULL. */
static const Variable *
get_only_target (const Statement *statement)
{
  const Expression *value = statement->value;

  if (statement->kind != STATEMENT_EXPRESSION || value->kind != EXPRESSION_ASSIGNMENT)
    return NULL;
  if (!expression_is_pure (expression_get_operand (value, 1)))
    return NULL;
  return expression_get_root (expression_get_operand (value, 0));
}

static gboolean
order_may_matter (const Statement *first, const Statement *second)
{
  const Variable *a = get_only_target (first);
  const Variable *b = get_only_target (second);

  return a == NULL || b == NULL || expression_mentions (second->value, a)
         || expression_mentions (first->value, b);
}

/* Whether all its names mean the same just before @place. */
static gboolean
means_the_same_at (const EditList *list, const Statement *statement, const Statement *place)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *name = expressions->pdata[i];

      if (name->kind == EXPRESSION_NAME && name->variable != NULL
          && !syntax_sees (list->syntax, name->variable, place->routine, place->from))
        return FALSE;
    }
  return TRUE;
}

static void
add_move (EditList *list, const Statement *moved, Change insertion)
{
  Change changes[] = { change_statement (moved, ""), insertion };

  changes[1].text = spell_statement (list, moved);
  edit_list_add_several (list, changes, G_N_ELEMENTS (changes));
}

static gboolean
may_end_body (const Statement *statement)
{
  if (statement->kind == STATEMENT_RETURN)
    return statement->value == NULL;
  return statement->kind > STATEMENT_RETURN
         || (statement->kind == STATEMENT_EXPRESSION && is_movable (statement));
}

/* It changes places with the next statement. Or a brace stands a statement too early or too late.
 */
void
move_statement (EditList *list, const Statement *statement)
{
  const Statement *next = statement_get_neighbor (statement, 1);
  const Statement *last = statement->body != NULL ? statement_get_last (statement->body) : NULL;

  if (is_movable (last) && last->kind == STATEMENT_EXPRESSION && last != statement->body
      && means_the_same_at (list, last, statement))
    add_move (list, last, change_after (statement, NULL));
  if (next == NULL || statement->kind == STATEMENT_DECLARATION
      || next->kind == STATEMENT_DECLARATION)
    return;
  if (last != NULL && may_end_body (next))
    add_move (list, next, change_after (last, NULL));
  if (!order_may_matter (statement, next) || next->kind >= STATEMENT_RETURN)
    return;
  if (is_movable (statement))
    add_move (list, statement, change_after (next, NULL));
  else if (is_movable (next))
    add_move (list, next, change_before (statement, NULL));
}
