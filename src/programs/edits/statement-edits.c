/* Edits of whole statements, and of the heads of ifs and loops. */
#include "programs/edits/kinds.h"
#include "programs/edits/searches.h"

#define MOST_SIZES 2

/* The if that has nothing but @statement to do, or NULL. */
static const Statement *
find_guard (const Statement *statement)
{
  const Statement *parent = statement->parent;

  if (parent != NULL && parent->kind == STATEMENT_BLOCK && parent->children->len == 1)
    return find_guard (parent);
  if (parent == NULL || parent->kind != STATEMENT_IF || parent->otherwise != NULL)
    return NULL;
  return parent;
}

/* If the jump of "if (…) return;" does harm, the line to blame is that of the condition. */
static void
delete_jump (EditList *list, const Statement *jump)
{
  const Statement *guard = find_guard (jump);

  if (guard == NULL || guard->condition == NULL)
    edit_list_add (list, change_statement (jump, ""));
  else if (!asks_own_function (guard->condition))
    edit_list_replace (list, guard->condition, "0");
}

void
delete_statement (EditList *list, const Statement *statement)
{
  gboolean is_jump = statement->kind == STATEMENT_BREAK || statement->kind == STATEMENT_CONTINUE
                     || statement->kind == STATEMENT_RETURN;
  gboolean ends_function = statement == statement_get_last (statement->routine->body);

  if (statement->kind == STATEMENT_EXPRESSION && statement->value->kind != EXPRESSION_OTHER)
    edit_list_add (list, change_statement (statement, ""));
  if (is_jump && !ends_function)
    delete_jump (list, statement);
}

void
force_condition (EditList *list, const Statement *statement)
{
  if (statement->kind != STATEMENT_IF || statement->condition == NULL
      || asks_own_function (statement->condition))
    return;
  edit_list_replace (list, statement->condition, "0");
  edit_list_replace (list, statement->condition, "1");
}

/* "if (can_go_up) … else if (can_go_down) …" tries only one of two moves. */
void
drop_else (EditList *list, const Statement *statement)
{
  const Statement *other = statement->otherwise;

  if (other == NULL || other->kind != STATEMENT_IF || !statement_is_in_block (statement))
    return;

  Change change = change_statement (statement, "");

  change.from = other->from - 1;
  change.end = other->from;
  edit_list_add (list, change);
}

static gboolean
is_read_from_input (const Syntax *syntax, const Variable *variable)
{
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *use = syntax->expressions->pdata[i];

      if (use->variable != variable)
        continue;

      const Expression *change = expression_find_change (use);

      if (change == NULL || change->kind == EXPRESSION_POSTFIX || change->kind == EXPRESSION_PREFIX)
        continue;
      if (change->kind != EXPRESSION_ASSIGNMENT
          || expression_get_operand (change, 1)->kind == EXPRESSION_CALL)
        return TRUE;
    }
  return FALSE;
}

static void
append_condition (EditList *list, const Expression *condition, const char *more)
{
  gboolean needs_brackets = expression_is (condition, EXPRESSION_BINARY, "|| ,")
                            || condition->kind == EXPRESSION_ASSIGNMENT
                            || condition->kind == EXPRESSION_CONDITIONAL;

  if (needs_brackets)
    edit_list_replace (list, condition, "(%s) && %s", spell (list, condition), more);
  else
    edit_list_replace (list, condition, "%s && %s", spell (list, condition), more);
}

/* The first numbers of the input are the likeliest sizes. */
static void
compare_with_sizes (EditList *list, const Expression *condition, const Variable *depth,
                    const GPtrArray *visible)
{
  int n_sizes = 0;

  for (guint i = 0; i < visible->len && n_sizes < MOST_SIZES; i++)
    {
      const Variable *size = visible->pdata[i];

      if (size->kind != VARIABLE_GLOBAL || size->type->kind != TYPE_INTEGER
          || !is_read_from_input (list->syntax, size))
        continue;
      n_sizes++;
      append_condition (list, condition,
                        edit_list_format (list, "%s == %s", depth->name, size->name));
      append_condition (list, condition,
                        edit_list_format (list, "%s > %s", depth->name, size->name));
    }
}

/* With "&& carry == 0" alone, the search would go on past its last depth. */
static void
turn_back_unless_zero (EditList *list, const Statement *choice, const Variable *parameter)
{
  if (choice->body == NULL || !can_spell_return (choice->routine))
    return;

  const Statement *body = choice->body;
  const Statement *first = body->children->len > 0 ? body->children->pdata[0] : body;
  const char *text =
    edit_list_format (list, "if (%s != 0) %s", parameter->name, spell_return (choice->routine));

  edit_list_add (list, change_before (first, text));
}

/* An if that ends a search too soon: it must also be at the last depth, or have nothing left. */
void
add_condition (EditList *list, const Statement *statement)
{
  const Routine *routine = statement->routine;

  if (statement->kind != STATEMENT_IF || statement->condition == NULL
      || statement_find_loop (statement) != NULL || !routine_reaches (routine, routine))
    return;

  g_autoptr (GPtrArray) visible = syntax_list_visible (list->syntax, routine, statement->from);

  for (guint i = 0; i < routine->parameters->len; i++)
    {
      const Variable *parameter = routine->parameters->pdata[i];

      if (!type_is_number (parameter->type)
          || expression_mentions (statement->condition, parameter))
        continue;
      append_condition (list, statement->condition,
                        edit_list_format (list, "%s == 0", parameter->name));
      compare_with_sizes (list, statement->condition, parameter, visible);
      turn_back_unless_zero (list, statement, parameter);
    }
}

/* The value of the counter in the last round. */
static const char *
spell_last_value (EditList *list, const Statement *loop)
{
  const char *bound = spell (list, expression_get_operand (loop->condition, 1));

  if (g_str_equal (loop->condition->text, "<"))
    return edit_list_format (list, "%s - 1", bound);
  if (g_str_equal (loop->condition->text, ">"))
    return edit_list_format (list, "%s + 1", bound);
  return bound;
}

static void
check_variable_after (EditList *list, const Statement *loop, const Variable *variable)
{
  const Variable *counter = loop_get_counter (loop);
  const Statement *next = statement_get_neighbor (loop, 1);
  const Statement *last = statement_get_last (loop->body);
  const char *leave = spell_return (loop->routine);
  const char *check = edit_list_format (list, "if (%s > 0) %s", variable->name, leave);

  /* What the function returns is its result, and no leftover. */
  if (next != NULL && next->kind == STATEMENT_RETURN && expression_mentions (next->value, variable))
    return;
  if (variable->at < loop->from && next != NULL)
    edit_list_add (list, change_before (next, check));
  /* One that the head declares is gone after the loop, so it is checked in the last round. */
  if (statement_holds (loop->start, variable->at) && counter != NULL)
    edit_list_add (
      list,
      change_after (last, edit_list_format (list, "if (%s == %s && %s > 0) %s", counter->name,
                                            spell_last_value (list, loop), variable->name, leave)));
}

/* A loop hands a value from round to round, such as a carry, and the last one is forgotten. */
void
check_leftover (EditList *list, const Statement *statement)
{
  if (!statement_is_loop (statement) || statement->body == NULL)
    return;
  if (!can_spell_return (statement->routine))
    return;

  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement->body);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *use = expressions->pdata[i];

      if (use->kind == EXPRESSION_NAME && use->variable != NULL && type_is_number (use->type)
          && expression_find_change (use) != NULL)
        check_variable_after (list, statement, use->variable);
    }
}

/* The a of "for (i = a; …" or "for (int i = a; …", or NULL. */
static const Expression *
get_first_value (const Statement *loop, const Variable *counter)
{
  if (loop->start == NULL)
    return NULL;
  if (statement_holds (loop->start, counter->at))
    return counter->value;

  const Expression *start = loop->start->value;

  if (!expression_is (start, EXPRESSION_ASSIGNMENT, "=")
      || expression_get_operand (start, 0)->variable != counter)
    return NULL;
  return expression_get_operand (start, 1);
}

void
reverse_loop (EditList *list, const Statement *statement)
{
  const Variable *counter = loop_get_counter (statement);
  const Expression *first = counter != NULL ? get_first_value (statement, counter) : NULL;

  if (first == NULL || first->kind == EXPRESSION_LIST
      || statement_has_word (list->syntax->code, statement, "cin scanf"))
    return;

  gboolean goes_up = g_str_equal (statement->step->text, "++");
  const char *condition =
    edit_list_format (list, "%s %s %s", counter->name, goes_up ? ">=" : "<=", spell (list, first));
  Change changes[] = {
    change_expression (list, first, spell_last_value (list, statement)),
    change_expression (list, statement->condition, condition),
    change_sign (list, statement->step, goes_up ? "--" : "++"),
  };

  edit_list_add_several (list, changes, G_N_ELEMENTS (changes));
}

/* A loop counts from 0, and the array that it walks from 1; or the other way round. */
void
shift_loop (EditList *list, const Statement *statement)
{
  const Variable *counter = loop_get_counter (statement);
  const Expression *first = counter != NULL ? get_first_value (statement, counter) : NULL;

  if (first == NULL)
    return;

  const Expression *condition = statement->condition;
  gboolean is_from_0 = expression_is (first, EXPRESSION_LITERAL, "0");
  gboolean is_from_1 = expression_is (first, EXPRESSION_LITERAL, "1");

  if (!(is_from_0 && g_str_equal (condition->text, "<"))
      && !(is_from_1 && g_str_equal (condition->text, "<=")))
    return;

  Change changes[] = { change_expression (list, first, is_from_0 ? "1" : "0"),
                       change_sign (list, condition, is_from_0 ? "<=" : "<") };

  edit_list_add_several (list, changes, G_N_ELEMENTS (changes));
}

static gboolean
is_own_call (const Expression *expression)
{
  if (expression_is (expression, EXPRESSION_PREFIX, "!"))
    expression = expression_get_operand (expression, 0);
  return expression != NULL && expression->kind == EXPRESSION_CALL && expression->callee != NULL
         && type_is_number (expression->type);
}

/* "if (clear ()) fall ();" and "clear ();" become loops. */
void
repeat_call (EditList *list, const Statement *statement)
{
  const Statement *next = statement_get_neighbor (statement, 1);

  if (statement->kind == STATEMENT_IF && statement->otherwise == NULL
      && is_own_call (statement->condition)
      && !statement_has_word (list->syntax->code, statement, "return break continue"))
    {
      Change change = change_statement (statement, "while");

      change.end = change.from + 1;
      edit_list_add (list, change);
    }
  if (statement->kind != STATEMENT_EXPRESSION || !is_own_call (statement->value))
    return;

  const char *head = edit_list_format (list, "while (%s)", spell (list, statement->value));

  edit_list_add (list, change_statement (statement, edit_list_format (list, "%s;", head)));
  if (next != NULL && next->kind == STATEMENT_EXPRESSION)
    {
      const char *loop = edit_list_format (list, "%s %s", head, spell_statement (list, next));
      Change changes[] = { change_statement (statement, loop), change_statement (next, "") };

      edit_list_add_several (list, changes, G_N_ELEMENTS (changes));
    }
}

/* "if (steps == 10) { puts ("No"); return 0; }" gives up the whole search, and not only this state.
 * A state that is still in the queue has to leave it. */
static void
give_up_one_round (EditList *list, const Statement *choice)
{
  const Statement *body = choice->body;
  const Statement *next = statement_get_neighbor (choice, 1);

  if (body == NULL || !statement_has_word (list->syntax->code, body, "return break exit"))
    return;
  if (body->children->len > 1)
    edit_list_add (list, change_statement (body, "continue;"));
  if (next != NULL && next->kind == STATEMENT_EXPRESSION
      && call_get_object (next->value, "pop pop_front") != NULL)
    {
      const char *text = edit_list_format (list, "{ %s continue; }", spell_statement (list, next));

      edit_list_add (list, change_statement (body, text));
    }
}

void
change_jump (EditList *list, const Statement *statement)
{
  if (statement_find_loop (statement) == NULL)
    return;
  if (statement->kind == STATEMENT_IF)
    give_up_one_round (list, statement);
  if (statement->kind == STATEMENT_BREAK || statement->kind == STATEMENT_RETURN)
    edit_list_add (list, change_statement (statement, "continue;"));
  if (statement->kind == STATEMENT_CONTINUE)
    edit_list_add (list, change_statement (statement, "break;"));
  /* The code after the loop may take a break in the last round for a success. */
  if (statement->kind == STATEMENT_BREAK && can_spell_return (statement->routine))
    edit_list_add (list, change_statement (statement, spell_return (statement->routine)));
}
