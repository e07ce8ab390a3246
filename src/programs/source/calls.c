/* Which function a call means, and which functions reach which.
 *
 * A call is matched by its name and by the number of its arguments, but not by their types. That
 * tells a max() of three from the max() of two that it calls. If several functions still fit, the
 * nearest is taken: the caller itself, or else one of the caller's struct or namespace. */
#include "programs/source/parser.h"

static const Routine *
get_caller (const Expression *call)
{
  return call->statement != NULL ? call->statement->routine : NULL;
}

/* A function with "..." only walks along its arguments, as a fast reader of input does. To take
 * that for a recursion would make it look like a search. */
static gboolean
takes_arguments (const Syntax *syntax, const Routine *routine, int count)
{
  if (routine->captures != NOWHERE)
    return TRUE;
  if (routine->is_variadic || count > routine->n_parameters)
    return FALSE;
  return count == routine->n_parameters || !syntax->is_cpp
         || g_hash_table_contains (syntax->with_defaults, routine->name);
}

/* @function is what stands before the brackets of a call. */
static gboolean
can_mean (const Syntax *syntax, const Expression *function, const Routine *routine)
{
  const Variable *variable = function->variable;

  if (!g_str_equal (function->text, routine->name))
    return FALSE;
  if (function->kind == EXPRESSION_MEMBER)
    {
      const DataType *object = expression_get_operand (function, 0)->type;

      if (object->kind == TYPE_POINTER)
        object = object->item;
      return routine->owner != NULL
             && (object->structure == routine->owner || object->kind == TYPE_UNKNOWN);
    }
  if (function->kind != EXPRESSION_NAME || code_is (syntax->code, function->from, "std"))
    return FALSE;
  if (routine->captures != NOWHERE)
    return variable != NULL && syntax_sees (syntax, variable, routine->outer, routine->at);

  /* A constructor is no function that can be called. */
  return variable == NULL
         && (routine->owner == NULL || !g_str_equal (routine->owner->name, routine->name));
}

static int
rank_callee (const Syntax *syntax, const Expression *function, const Routine *routine)
{
  const Routine *caller = get_caller (function);

  if (function->kind == EXPRESSION_NAME && function->at > function->from)
    {
      g_autofree char *space = g_strconcat (code_text (syntax->code, function->at - 2), "::", NULL);

      return g_str_has_suffix (routine->space, space) ? 2 : 1;
    }
  if (caller == NULL)
    return 1;
  if (caller == routine)
    return 4;
  if (caller->owner != routine->owner)
    return 1;
  return g_str_equal (caller->space, routine->space) ? 3 : 2;
}

/* In "[&] (auto &&self, int n) { self (self, n - 1); }" the lambda is given itself. */
static const Routine *
find_self_call (const Syntax *syntax, const Expression *function)
{
  const Variable *variable = function->variable;

  if (variable == NULL || variable->kind != VARIABLE_PARAMETER || variable->position > 0
      || variable->routine->captures == NOWHERE)
    return NULL;
  if (code_find (syntax->code, variable->type_from, variable->at, "auto") == variable->at)
    return NULL;
  return variable->routine;
}

const Routine *
find_callee (const Syntax *syntax, const Expression *call)
{
  const Expression *function = expression_get_operand (call, 0);
  const Routine *best = find_self_call (syntax, function);
  int best_rank = 0;

  if (best != NULL)
    return best;
  for (guint i = 0; i < syntax->routines->len; i++)
    {
      const Routine *routine = syntax->routines->pdata[i];

      if (!can_mean (syntax, function, routine)
          || !takes_arguments (syntax, routine, (int) call->operands->len - 1))
        continue;

      int rank = rank_callee (syntax, function, routine);

      if (rank > best_rank)
        {
          best = routine;
          best_rank = rank;
        }
    }
  return best;
}

static void
add_callees (GPtrArray *todo, GHashTable *reached, const Routine *caller)
{
  for (guint i = 0; i < caller->expressions->len; i++)
    {
      const Expression *call = caller->expressions->pdata[i];

      if (call->kind != EXPRESSION_CALL || call->callee == NULL)
        continue;
      if (g_hash_table_add (reached, (gpointer) call->callee))
        g_ptr_array_add (todo, (gpointer) call->callee);
    }
}

/* Breadth first, from @routine to all that it calls, and on to all that those call. */
static void
find_reached_routines (Routine *routine)
{
  g_autoptr (GPtrArray) todo = g_ptr_array_new ();

  g_ptr_array_add (todo, routine);
  for (guint next = 0; next < todo->len; next++)
    add_callees (todo, routine->reached, todo->pdata[next]);
}

void
link_calls (Syntax *syntax)
{
  /* A lambda may have been called before it was read. */
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      Expression *call = syntax->expressions->pdata[i];

      if (call->kind == EXPRESSION_CALL && call->callee == NULL)
        call->callee = find_callee (syntax, call);
    }
  for (guint i = 0; i < syntax->routines->len; i++)
    find_reached_routines (syntax->routines->pdata[i]);
}

gboolean
routine_reaches (const Routine *caller, const Routine *callee)
{
  return g_hash_table_contains (caller->reached, callee);
}

static gboolean
any_call_reaches (const GPtrArray *expressions, guint count, const Routine *routine)
{
  for (guint i = 0; i < count; i++)
    {
      const Expression *call = expressions->pdata[i];

      if (call->kind == EXPRESSION_CALL && call->callee != NULL
          && (call->callee == routine || routine_reaches (call->callee, routine)))
        return TRUE;
    }
  return FALSE;
}

GPtrArray *
syntax_list_reached (const Syntax *syntax, const Statement *statement)
{
  GPtrArray *reached = statement_list_expressions (statement);
  guint n_own = reached->len;

  for (guint i = 0; i < syntax->routines->len; i++)
    {
      const Routine *routine = syntax->routines->pdata[i];

      if (routine != statement->routine && any_call_reaches (reached, n_own, routine))
        g_ptr_array_extend (reached, routine->expressions, NULL, NULL);
    }
  return reached;
}

GPtrArray *
syntax_list_calls (const Syntax *syntax, const Routine *routine)
{
  GPtrArray *calls = g_ptr_array_new ();

  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      Expression *call = syntax->expressions->pdata[i];

      if (call->kind == EXPRESSION_CALL && call->callee == routine && call->statement != NULL)
        g_ptr_array_add (calls, call);
    }
  return calls;
}

GPtrArray *
syntax_list_loops (const Syntax *syntax, const Expression *expression)
{
  GPtrArray *loops = g_ptr_array_new ();
  g_autoptr (GPtrArray) todo = g_ptr_array_new ();
  g_autoptr (GHashTable) left = g_hash_table_new (NULL, NULL);

  g_ptr_array_add (todo, (gpointer) expression);
  for (guint next = 0; next < todo->len; next++)
    {
      const Statement *loop = expression_find_loop (todo->pdata[next]);
      const Routine *routine = get_caller (todo->pdata[next]);

      if (loop != NULL)
        g_ptr_array_add (loops, (gpointer) loop);
      else if (routine != NULL && g_hash_table_add (left, (gpointer) routine))
        g_ptr_array_extend_and_steal (todo, syntax_list_calls (syntax, routine));
    }
  return loops;
}

const Expression *
call_get_argument (const Expression *call, const Variable *parameter)
{
  return expression_get_operand (call, parameter->position + 1);
}

const Expression *
call_get_object (const Expression *expression, const char *names)
{
  if (expression->kind != EXPRESSION_CALL)
    return NULL;

  const Expression *function = expression_get_operand (expression, 0);

  if (!expression_is (function, EXPRESSION_MEMBER, names))
    return NULL;
  return expression_get_operand (function, 0);
}

gboolean
call_is_named (const Expression *expression, const char *names)
{
  return expression->kind == EXPRESSION_CALL
         && expression_is (expression_get_operand (expression, 0), EXPRESSION_NAME, names);
}
