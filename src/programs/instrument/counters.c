#include "programs/instrument/counters.h"

static gboolean
is_one (const Expression *expression)
{
  return expression_is (expression_strip (expression), EXPRESSION_LITERAL, "1");
}

static gboolean
is_step (const Expression *expression, const char *signs)
{
  return expression_is (expression, EXPRESSION_PREFIX, signs)
         || expression_is (expression, EXPRESSION_POSTFIX, signs);
}

/* Whether it only shifts, wraps or steps its first operand. */
static gboolean
is_adjustment (const Expression *expression)
{
  if (expression_is (expression, EXPRESSION_BINARY, "+ -"))
    return expression_is_constant (expression_get_operand (expression, 1));
  return is_step (expression, "++ --") || expression_is (expression, EXPRESSION_BINARY, "% &")
         || expression->kind == EXPRESSION_ASSIGNMENT;
}

static const Variable *
find_plainly (const Expression *expression)
{
  expression = expression_strip (expression);
  while (is_adjustment (expression))
    expression = expression_strip (expression_get_operand (expression, 0));

  const Expression *vector = call_get_object (expression, "size");

  if (vector != NULL)
    return type_is_library (vector->type, "vector") ? vector->variable : NULL;
  return expression->type->kind == TYPE_INTEGER ? expression->variable : NULL;
}

const Variable *
counter_find (const Expression *expression, const Variable *original)
{
  const Variable *variable = find_plainly (expression);

  if (variable == NULL || original == NULL || variable->value == NULL)
    return variable;

  /* As in "int now = head++;". The variable of a for goes its own way, however it begins. */
  const Statement *declaration = variable->value->statement;
  gboolean is_copy = declaration != NULL && statement_get_block (declaration) != declaration
                     && statement_find_loop (declaration) != NULL
                     && find_plainly (variable->value) == original;

  return is_copy ? original : variable;
}

/* How many times @value adds 1, as in "(i + 1) % N" and "i % N + 1". */
static int
count_added_ones (const Expression *value)
{
  int count = 0;

  for (value = expression_strip (value); value->kind == EXPRESSION_BINARY;
       value = expression_strip (expression_get_operand (value, 0)))
    if (g_str_equal (value->text, "+") && is_one (expression_get_operand (value, 1)))
      count++;
    else if (!word_is_any (value->text, "% &"))
      return -1;
  return count;
}

static gboolean
is_under_test_of (const Expression *expression, const Variable *counter)
{
  const Statement *statement = expression->statement;

  if (statement == NULL)
    return FALSE;

  const Statement *outer = statement_get_block (statement)->parent;

  return outer != NULL && outer->kind == STATEMENT_IF
         && expression_mentions (outer->condition, counter);
}

static CountChange
classify_assignment (const Expression *assignment, const Variable *counter)
{
  const Expression *value = expression_get_operand (assignment, 1);

  if (word_is_any (assignment->text, "%= &="))
    return COUNT_WRAP;
  if (g_str_equal (assignment->text, "+=") && is_one (value))
    return COUNT_FORWARD;
  if (g_str_equal (assignment->text, "-=") && is_one (value))
    return COUNT_BACK;
  if (g_str_equal (assignment->text, "=") && find_plainly (value) == counter)
    {
      int ones = count_added_ones (value);

      if (ones == 0)
        return COUNT_WRAP;
      return ones == 1 ? COUNT_FORWARD : COUNT_OTHER;
    }
  if (word_is_any (assignment->text, "= -=") && expression_is_constant (value)
      && is_under_test_of (assignment, counter))
    return COUNT_WRAP;
  return COUNT_OTHER;
}

CountChange
counter_get_change (const Expression *expression, const Variable *counter)
{
  const Expression *vector =
    call_get_object (expression, "push_back emplace_back pop_back erase insert");
  const Expression *target = expression_get_operand (expression, 0);

  if (vector != NULL && vector->variable == counter)
    return call_get_object (expression, "push_back emplace_back") ? COUNT_FORWARD : COUNT_OTHER;
  if (target == NULL || expression_strip (target)->variable != counter)
    return COUNT_NONE;
  if (is_step (expression, "++"))
    return COUNT_FORWARD;
  if (is_step (expression, "--"))
    return COUNT_BACK;
  if (expression->kind == EXPRESSION_ASSIGNMENT)
    return classify_assignment (expression, counter);
  return COUNT_NONE;
}
