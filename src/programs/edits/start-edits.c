/* Edits for the cases that a program overlooks because they are so small: the numbers 0, 1 and 2,
 * and a start that is already the goal. */
#include "programs/edits/kinds.h"
#include "programs/edits/searches.h"

#include <string.h>

#define LONGEST_ANSWER 20

/* What @choice does, without the break that ends it. If that is nothing, the code after @loop must
 * be skipped instead. NULL if it cannot be. */
static const char *
spell_outcome (EditList *list, const Statement *choice, const Statement *loop)
{
  const Statement *body = choice->body;
  const Statement *last = statement_get_last (body);

  if (last->kind != STATEMENT_BREAK)
    return spell_tokens (list, body->from, body->end);
  if (body->children->len >= 2)
    return edit_list_format (list, "%s }", spell_tokens (list, body->from, last->from));
  if (statement_find_loop (loop) != NULL)
    return "continue;";
  return can_spell_return (loop->routine) ? spell_return (loop->routine) : NULL;
}

/* A loop that looks for a divisor finds none of 0 and 1. They get what a divisor would lead to. */
static void
add_smallest_before_loop (EditList *list, const Statement *loop)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (loop);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *rest = expressions->pdata[i];
      const Statement *choice = rest->statement;

      if (!expression_is (rest, EXPRESSION_BINARY, "%") || choice->kind != STATEMENT_IF)
        continue;
      if (choice->body == NULL || statement_find_loop (choice) != loop
          || !expression_mentions (loop->condition, expression_get_operand (rest, 1)->variable))
        continue;

      const char *number = spell (list, expression_get_operand (rest, 0));
      const char *outcome = spell_outcome (list, choice, loop);

      if (outcome != NULL && expression_get_operand (rest, 1)->variable != NULL)
        edit_list_add (
          list, change_before (loop, edit_list_format (list, "if (%s < 2) %s", number, outcome)));
    }
}

/* A loop reads a number, and what follows goes wrong if that is 0, as for a step of no length. */
static void
skip_zero (EditList *list, const Statement *statement)
{
  const Statement *reading = statement_get_neighbor (statement, -1);

  if (reading == NULL || reading->kind != STATEMENT_EXPRESSION
      || statement_find_loop (statement) == NULL)
    return;

  g_autoptr (GPtrArray) expressions = statement_list_expressions (reading);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *number = expressions->pdata[i];

      if (number->type->kind != TYPE_INTEGER || !is_input_target (number))
        continue;

      const char *text = edit_list_format (list, "if (%s == 0) continue;", spell (list, number));

      edit_list_add (list, change_before (statement, text));
    }
}

/* A function of one number, such as a test for primes, forgets 0 and 1, or the even prime. */
void
add_smallest_case (EditList *list, const Statement *statement)
{
  const Routine *routine = statement->routine;

  skip_zero (list, statement);
  if (statement_is_loop (statement))
    add_smallest_before_loop (list, statement);
  if (statement != routine->body || statement->children->len == 0 || routine->parameters->len != 1)
    return;

  const Variable *number = routine->parameters->pdata[0];
  const Statement *first = statement->children->pdata[0];

  if (number->type->kind != TYPE_INTEGER)
    return;

  const char *head = edit_list_format (list, "if (%s < 2) return", number->name);

  if (routine->result->kind == TYPE_VOID && !is_recursive (routine))
    edit_list_add (list, change_before (first, edit_list_format (list, "%s;", head)));
  for (int result = 0; result <= 1 && type_is_number (routine->result); result++)
    edit_list_add (list, change_before (first, edit_list_format (list, "%s %d;", head, result)));
  for (int result = 0; result <= 1 && type_is_number (routine->result); result++)
    {
      const char *text = edit_list_format (list, "if (%s == 2) return %d;", number->name, result);

      edit_list_add (list, change_before (first, text));
    }
}

static gboolean
is_visible_at (const EditList *list, const Expression *expression, const Statement *place)
{
  if (expression->kind == EXPRESSION_NAME)
    return expression->variable != NULL
           && syntax_sees (list->syntax, expression->variable, place->routine, place->from);
  for (guint i = 0; i < expression->operands->len; i++)
    if (!is_visible_at (list, expression_get_operand (expression, i), place))
      return FALSE;
  return TRUE;
}

static gboolean
is_condition_of_if (const Expression *test)
{
  const Statement *statement = test->statement;

  return statement != NULL && statement->kind == STATEMENT_IF && statement->condition == test;
}

/* "x == n && y == m", but asked of @start; or NULL. */
static const char *
spell_goal_by_place (EditList *list, const Expression *test, Spot start, const Statement *place)
{
  if (!expression_is (test, EXPRESSION_BINARY, "&&")
      || !expression_is (expression_get_operand (test, 0), EXPRESSION_BINARY, "==")
      || !expression_is (expression_get_operand (test, 1), EXPRESSION_BINARY, "=="))
    return NULL;

  Spot goal = { expression_get_operand (expression_get_operand (test, 0), 1),
                expression_get_operand (expression_get_operand (test, 1), 1) };

  if (goal.x->type->kind != TYPE_INTEGER || goal.y->type->kind != TYPE_INTEGER)
    return NULL;
  if (!is_visible_at (list, goal.x, place) || !is_visible_at (list, goal.y, place))
    return NULL;
  return edit_list_format (list, "%s == %s && %s == %s", spell (list, goal.x),
                           spell (list, start.x), spell (list, goal.y), spell (list, start.y));
}

/* The same where a place is one number, as in "if (floor == goal) return steps;". */
static const char *
spell_goal_by_number (EditList *list, const Expression *test, Spot start, const Statement *place)
{
  if (!is_condition_of_if (test) || !expression_is (test, EXPRESSION_BINARY, "=="))
    return NULL;
  /* "1 == n" would hide any bug that shows only on the smallest input. */
  if (expression_is_constant (start.x))
    return NULL;

  const Expression *goal = expression_get_operand (test, 1);

  if (goal->kind != EXPRESSION_NAME || goal->type->kind != TYPE_INTEGER)
    return NULL;
  if (!is_visible_at (list, goal, place) || syntax_are_alike (list->syntax, goal, start.x))
    return NULL;
  return edit_list_format (list, "%s == %s", spell (list, start.x), spell (list, goal));
}

/* The same for a test of one cell, such as "!struck[x][y]" or "time[x][y] == NEVER". */
static const char *
spell_goal_by_cell (EditList *list, const Expression *test, Spot start, const Statement *place)
{
  const Expression *cell = test;

  if (test->kind == EXPRESSION_INDEX && !is_condition_of_if (test))
    return NULL;

  gboolean is_compared = expression_is (test, EXPRESSION_BINARY, "== != < <= > >=")
                         && is_visible_at (list, expression_get_operand (test, 1), place);

  if (is_compared || expression_is (test, EXPRESSION_PREFIX, "!"))
    cell = expression_get_operand (test, 0);
  if (cell->kind != EXPRESSION_INDEX || expression_get_operand (cell, 0)->kind != EXPRESSION_INDEX)
    return NULL;

  const Expression *board = expression_get_operand (expression_get_operand (cell, 0), 0);

  if (!is_visible_at (list, board, place))
    return NULL;
  return edit_list_format (list, "%s[%s][%s]%s%s", spell_tokens (list, test->from, board->end),
                           spell (list, start.x), spell (list, start.y), is_compared ? " " : "",
                           spell_tokens (list, cell->end, test->end));
}

/* The same for "is_goal (x, y)". */
static const char *
spell_goal_by_call (EditList *list, const Expression *test, Spot start, const Statement *place)
{
  const Routine *asked = test->kind == EXPRESSION_CALL ? test->callee : NULL;

  if (asked == NULL || asked->n_parameters != 2 || asked->at > place->from || is_recursive (asked)
      || !expression_is_in_condition (test))
    return NULL;
  return edit_list_format (list, "%s(%s, %s)", asked->name, spell (list, start.x),
                           spell (list, start.y));
}

/* What gives the right answer of the failing input at @place, and skips the search; or NULL. */
static const char *
spell_answering (EditList *list, const Statement *place)
{
  g_autofree char *answer = g_strchomp (g_strdup (list->clues.answer));
  const Routine *routine = place->routine;
  const char *leave = "return;";

  if (strlen (answer) > LONGEST_ANSWER || !g_regex_match_simple ("^[\\w !-]+$", answer, 0, 0))
    return NULL;
  if (statement_find_loop (place) != NULL)
    leave = "continue;";
  else if (g_str_equal (routine->name, "main"))
    leave = "return 0;";
  else if (routine->result->kind != TYPE_VOID)
    {
      gboolean is_number = g_ascii_string_to_signed (answer, 10, -1, G_MAXINT, NULL, NULL);

      if (!type_is_number (routine->result))
        return NULL;
      /* For a word such as "Yes", the function only says that it has found the goal. */
      return is_number ? edit_list_format (list, "return %s;", answer) : "return 1;";
    }
  return edit_list_format (list, "{ __builtin_puts(\"%s\"); %s }", answer, leave);
}

/* It may be one of several things that commas join. NULL if there is none. */
static const Expression *
find_mark (const Statement *statement)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    if (is_mark (expressions->pdata[i]))
      return expressions->pdata[i];
  return NULL;
}

/* A search begins with a call, with a push, or with a mark such as "steps[x][y] = 0". */
static Spot
find_start (const Statement *statement)
{
  const Expression *mark = statement->kind == STATEMENT_EXPRESSION ? find_mark (statement) : NULL;

  if (mark == NULL)
    return find_spot (statement);

  const Expression *cell = expression_get_operand (mark, 0);
  const Expression *row = expression_get_operand (cell, 0);

  if (!expression_is_pure (cell))
    return (Spot){ NULL };
  if (row->kind == EXPRESSION_INDEX)
    return (Spot){ expression_get_operand (row, 1), expression_get_operand (cell, 1) };
  return (Spot){ expression_get_operand (cell, 1) };
}

/* @test, but asked of @start; or NULL if it does not look like a test for the goal. */
static const char *
spell_goal (EditList *list, const Expression *test, Spot start, const Statement *place)
{
  const char *goal = NULL;

  if (start.y != NULL)
    goal = spell_goal_by_place (list, test, start, place);
  if (start.y != NULL && goal == NULL)
    goal = spell_goal_by_cell (list, test, start, place);
  if (start.y != NULL && goal == NULL)
    goal = spell_goal_by_call (list, test, start, place);
  if (goal == NULL)
    goal = spell_goal_by_number (list, test, start, place);
  return goal;
}

/* However the search is written, four numbers that end the input may be its start and its goal. */
static void
compare_places_as_read (EditList *list, const Statement *statement)
{
  const Statement *reading = statement_get_neighbor (statement, -1);

  if (reading == NULL || reading->kind != STATEMENT_EXPRESSION)
    return;

  g_autoptr (GPtrArray) expressions = statement_list_expressions (reading);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const char *answering = spell_answering (list, statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *number = expressions->pdata[i];

      if (number->type->kind == TYPE_INTEGER && is_input_target (number))
        g_ptr_array_add (names, (gpointer) spell (list, number));
    }
  if (names->len != 4 || answering == NULL)
    return;

  const char *const *name = (const char *const *) names->pdata;
  const char *text = edit_list_format (list, "if (%s == %s && %s == %s) %s", name[0], name[2],
                                       name[1], name[3], answering);

  edit_list_add (list, change_before (statement, text));
}

/* A search that only asks whether a neighbor is the goal never asks that of the start. */
void
add_goal_at_start (EditList *list, const Statement *statement)
{
  const Statement *loop = statement_find_loop (statement);
  Spot start = find_start (statement);

  if (is_recursive (statement->routine) || (loop != NULL && !may_loop_over_cases (loop)))
    return;
  compare_places_as_read (list, statement);
  if (start.x == NULL)
    return;

  const char *answering = spell_answering (list, statement);

  for (guint i = 0; answering != NULL && i < list->syntax->expressions->len; i++)
    {
      const Expression *test = list->syntax->expressions->pdata[i];
      const char *goal = spell_goal (list, test, start, statement);

      if (goal == NULL)
        continue;

      const char *text = edit_list_format (list, "if (%s) %s", goal, answering);

      edit_list_add (list, change_before (statement, text));
    }
}
