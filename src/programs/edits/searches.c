#include "programs/edits/searches.h"

gboolean
is_recursive (const Routine *routine)
{
  return routine != NULL && routine_reaches (routine, routine);
}

gboolean
is_repeated (const Statement *statement)
{
  return statement_find_loop (statement) != NULL || is_recursive (statement->routine);
}

/* From "dfs (x, y)", "q.push ({ x, y })", "q.push (Node (x, y))" and the like. */
static Spot
find_spot_in (const Expression *group)
{
  guint first = group->kind == EXPRESSION_CALL ? 1 : 0;
  const Expression *x = expression_get_operand (group, first);
  const Expression *y = expression_get_operand (group, first + 1);

  if (x == NULL)
    return (Spot){ NULL };
  x = expression_strip (x);
  if (x->variable != NULL && !type_is_number (x->type) && x->variable->value != NULL)
    x = x->variable->value;
  if (x->kind == EXPRESSION_LIST || (x->kind == EXPRESSION_CALL && !type_is_number (x->type)))
    return x->from < group->end && x != group ? find_spot_in (x) : (Spot){ NULL };
  if (x->type->kind != TYPE_INTEGER || !expression_is_pure (x))
    return (Spot){ NULL };
  if (y != NULL && (y->type->kind != TYPE_INTEGER || !expression_is_pure (y)))
    y = NULL;
  return (Spot){ x, y };
}

Spot
find_spot (const Statement *statement)
{
  if (statement->kind != STATEMENT_EXPRESSION && statement->kind != STATEMENT_IF)
    return (Spot){ NULL };

  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *group = expressions->pdata[i];
      gboolean is_call = group->kind == EXPRESSION_CALL && group->callee != NULL;
      gboolean is_push = call_get_object (group, "push push_back emplace") != NULL;

      if (group->statement == statement && (is_call || is_push || group->kind == EXPRESSION_LIST))
        return find_spot_in (group);
    }
  return (Spot){ NULL };
}

gboolean
is_mark (const Expression *expression)
{
  return expression_is (expression, EXPRESSION_ASSIGNMENT, "=")
         && expression_get_operand (expression, 0)->kind == EXPRESSION_INDEX
         && type_is_number (expression->type)
         && expression_get_operand (expression, 1)->kind == EXPRESSION_LITERAL;
}

gboolean
may_loop_over_cases (const Statement *loop)
{
  if (!statement_is_loop (loop) || statement_find_loop (loop) != NULL
      || !g_str_equal (loop->routine->name, "main"))
    return FALSE;
  return loop->body != NULL && loop->body->children->len >= 3;
}

const char *
spell_return (const Routine *routine)
{
  return routine->result->kind == TYPE_VOID ? "return;" : "return 0;";
}

gboolean
can_spell_return (const Routine *routine)
{
  return routine->result->kind == TYPE_VOID || type_is_number (routine->result);
}
