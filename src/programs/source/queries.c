/* Small questions about statements and expressions, for all who look at a program. */
#include "programs/source/syntax.h"

const Expression *
expression_get_operand (const Expression *expression, guint index)
{
  return index < expression->operands->len ? expression->operands->pdata[index] : NULL;
}

gboolean
expression_is (const Expression *expression, ExpressionKind kind, const char *texts)
{
  return expression != NULL && expression->kind == kind && word_is_any (expression->text, texts);
}

const Expression *
expression_strip (const Expression *expression)
{
  while (expression->kind == EXPRESSION_BRACKETS || expression->kind == EXPRESSION_CAST)
    expression = expression->operands->pdata[0];
  return expression;
}

/* Whether it names a part of its first operand. */
static gboolean
is_part (const Expression *expression)
{
  return expression->kind == EXPRESSION_INDEX || expression->kind == EXPRESSION_MEMBER
         || expression->kind == EXPRESSION_BRACKETS
         || expression_is (expression, EXPRESSION_PREFIX, "*");
}

const Variable *
expression_get_root (const Expression *expression)
{
  while (is_part (expression))
    expression = expression->operands->pdata[0];
  return expression->kind == EXPRESSION_NAME ? expression->variable : NULL;
}

const Variable *
expression_get_variable (const Expression *expression)
{
  while (is_part (expression) && expression->kind != EXPRESSION_MEMBER)
    expression = expression->operands->pdata[0];
  return expression->variable;
}

const Expression *
expression_get_access (const Expression *expression)
{
  while (expression->parent != NULL && is_part (expression->parent)
         && expression_get_operand (expression->parent, 0) == expression)
    expression = expression->parent;
  return expression;
}

/* Whether it is "cin >> a >> b", and no shift of a number. */
static gboolean
is_input (const Expression *expression)
{
  if (!expression_is (expression, EXPRESSION_BINARY, ">>"))
    return FALSE;
  while (expression_is (expression, EXPRESSION_BINARY, ">>"))
    expression = expression->operands->pdata[0];
  return expression_is (expression, EXPRESSION_NAME, "cin")
         || type_is_library (expression->type, "ifstream istream istringstream stringstream");
}

const Expression *
expression_find_change (const Expression *access)
{
  const Expression *user = access->parent;

  if (user == NULL)
    return NULL;

  gboolean is_first = expression_get_operand (user, 0) == access;

  if (user->kind == EXPRESSION_ASSIGNMENT && is_first)
    return user;
  if (user->kind == EXPRESSION_POSTFIX || expression_is (user, EXPRESSION_PREFIX, "++ --"))
    return user;
  if (!is_first && (is_input (user) || call_is_named (user, "swap")))
    return user;
  if (call_is_named (user, "memcpy strcpy") && expression_get_operand (user, 1) == access)
    return user;
  if (expression_is (user, EXPRESSION_PREFIX, "&") && user->parent != NULL
      && call_is_named (user->parent, "scanf fscanf sscanf"))
    return user->parent;
  return NULL;
}

gboolean
expression_is_pure (const Expression *expression)
{
  switch (expression->kind)
    {
    case EXPRESSION_OTHER:
    case EXPRESSION_POSTFIX:
    case EXPRESSION_ASSIGNMENT:
    case EXPRESSION_CALL:
    case EXPRESSION_LAMBDA:
      return FALSE;
    default:
      break;
    }
  if (expression_is (expression, EXPRESSION_PREFIX, "++ -- new delete throw"))
    return FALSE;
  /* On anything but a number, << and >> write and read. */
  if (expression_is (expression, EXPRESSION_BINARY, "<< >>") && !type_is_number (expression->type))
    return FALSE;
  for (guint i = 0; i < expression->operands->len; i++)
    if (!expression_is_pure (expression->operands->pdata[i]))
      return FALSE;
  return TRUE;
}

gboolean
expression_is_constant (const Expression *expression)
{
  const Variable *variable = expression->variable;

  switch (expression->kind)
    {
    case EXPRESSION_LITERAL:
      return TRUE;
    case EXPRESSION_NAME:
      /* A constant in a function may be made from a variable. Only a literal is trusted there. */
      if (variable == NULL || !variable->constant || variable->value == NULL)
        return FALSE;
      return variable->kind != VARIABLE_LOCAL || variable->value->kind == EXPRESSION_LITERAL;
    case EXPRESSION_BRACKETS:
    case EXPRESSION_CAST:
    case EXPRESSION_PREFIX:
    case EXPRESSION_BINARY:
      break;
    default:
      return FALSE;
    }
  for (guint i = 0; i < expression->operands->len; i++)
    if (!expression_is_constant (expression->operands->pdata[i]))
      return FALSE;
  return TRUE;
}

gboolean
expression_holds (const Expression *expression, int at)
{
  return expression != NULL && at >= expression->from && at < expression->end;
}

gboolean
statement_holds (const Statement *statement, int at)
{
  return statement != NULL && at >= statement->from && at < statement->end;
}

gboolean
expression_is_in_condition (const Expression *expression)
{
  return expression->statement != NULL
         && expression_holds (expression->statement->condition, expression->from);
}

gboolean
expression_mentions (const Expression *expression, const Variable *variable)
{
  if (expression == NULL)
    return FALSE;
  if (expression->variable == variable)
    return TRUE;
  for (guint i = 0; i < expression->operands->len; i++)
    if (expression_mentions (expression->operands->pdata[i], variable))
      return TRUE;
  return FALSE;
}

const Statement *
statement_get_block (const Statement *statement)
{
  if (statement->parent != NULL && statement->parent->kind == STATEMENT_BLOCK)
    return statement->parent;
  return statement;
}

gboolean
statement_is_loop (const Statement *statement)
{
  return statement->kind >= STATEMENT_WHILE && statement->kind <= STATEMENT_RANGE_FOR;
}

const Statement *
statement_find_loop (const Statement *statement)
{
  for (const Statement *outer = statement->parent; outer != NULL; outer = outer->parent)
    if (statement_is_loop (outer) && statement_holds (outer->body, statement->from))
      return outer;
  return NULL;
}

const Statement *
expression_find_loop (const Expression *expression)
{
  const Statement *statement = expression->statement;

  if (statement == NULL)
    return NULL;
  /* The condition and the step of a loop are repeated, but its range is not. */
  if (statement_is_loop (statement) && statement->kind != STATEMENT_RANGE_FOR)
    return statement;
  return statement_find_loop (statement);
}

GPtrArray *
statement_list_expressions (const Statement *statement)
{
  const GPtrArray *all = statement->routine->expressions;
  GPtrArray *inside = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (statement_holds (statement, ((const Expression *) all->pdata[i])->from))
      g_ptr_array_add (inside, all->pdata[i]);
  return inside;
}
