#include "programs/instrument/steps.h"

/* As by "dx[0] = -1; dx[1] = 1;": it has several changes, and each names its entry by a number. */
static gboolean
is_filled_by_hand (const Syntax *syntax, const Variable *array)
{
  int changes = 0;

  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *mention = syntax->expressions->pdata[i];

      if (mention->variable != array
          || expression_find_change (expression_get_access (mention)) == NULL)
        continue;
      if (mention->parent->kind != EXPRESSION_INDEX
          || !expression_is_constant (expression_get_operand (mention->parent, 1)))
        return FALSE;
      changes++;
    }
  return changes > 1;
}

static gboolean
is_table (const Syntax *syntax, const Variable *variable)
{
  /* "= { 0 }" only clears an array, and "v (n, 0)" only sizes one. */
  if (expression_is (variable->value, EXPRESSION_LIST, "{") && variable->value->operands->len > 1)
    return TRUE;
  return variable->type->kind == TYPE_ARRAY && is_filled_by_hand (syntax, variable);
}

gboolean
reads_table (const Syntax *syntax, const Expression *expression)
{
  if (expression->variable != NULL && is_table (syntax, expression->variable))
    return TRUE;
  for (guint i = 0; i < expression->operands->len; i++)
    if (reads_table (syntax, expression->operands->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
is_small_step (const Syntax *syntax, const Expression *expression)
{
  expression = expression_strip (expression);
  if (expression_is_constant (expression) || reads_table (syntax, expression))
    return TRUE;
  /* The "d[0]" of "for (auto &d : directions)". */
  if (expression->kind == EXPRESSION_INDEX)
    return expression_get_operand (expression, 1)->kind == EXPRESSION_LITERAL
           && is_small_step (syntax, expression_get_operand (expression, 0));
  if (expression->kind == EXPRESSION_NAME)
    return expression->variable != NULL && expression->variable->kind == VARIABLE_LOCAL;
  for (guint i = 0; i < expression->operands->len; i++)
    if (is_small_step (syntax, expression->operands->pdata[i]))
      return TRUE;
  return FALSE;
}

/* The m of "m + 2". */
static const Expression *
strip_margin (const Expression *width)
{
  width = expression_strip (width);
  if (expression_is (width, EXPRESSION_BINARY, "+")
      && expression_get_operand (width, 1)->kind == EXPRESSION_LITERAL)
    return expression_strip (expression_get_operand (width, 0));
  return width;
}

gboolean
is_width (const Expression *expression)
{
  const Expression *width = strip_margin (expression);

  return width->operands->len == 0
         && (width->kind == EXPRESSION_LITERAL || width->variable != NULL);
}

const Variable *
width_get_variable (const Expression *width)
{
  return strip_margin (width)->variable;
}

gboolean
is_fixed_direction (const Routine *routine, const Expression *expression)
{
  const Variable *parameter = expression->variable;

  if (routine == NULL || parameter == NULL || parameter->kind != VARIABLE_PARAMETER
      || parameter->routine != routine)
    return FALSE;
  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *call = routine->expressions->pdata[i];
      const Expression *argument =
        call->callee == routine ? call_get_argument (call, parameter) : NULL;

      if (argument != NULL && argument->variable != parameter)
        return FALSE;
    }
  return TRUE;
}
