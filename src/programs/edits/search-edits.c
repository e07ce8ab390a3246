/* Edits that add what searches often lack: an undo, a mark, a reset, or a smallest case. The new
 * statement is put together from pieces that the program already has. */
#include "programs/edits/kinds.h"

#include <string.h>

#define LONGEST_ANSWER 20

/* Where a search goes, as the x and y of "dfs (x, y)". The second may be NULL. */
typedef struct
{
  const Expression *x;
  const Expression *y;
} Spot;

static const Expression *
operand (const Expression *expression, guint index)
{
  return expression_get_operand (expression, index);
}

static gboolean
is_recursive (const Routine *routine)
{
  return routine != NULL && routine_reaches (routine, routine);
}

static gboolean
recurses (const Statement *statement)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *call = expressions->pdata[i];

      if (call->callee != NULL && routine_reaches (call->callee, statement->routine))
        return TRUE;
    }
  return FALSE;
}

/* The statement of the same block after which a change that @statement makes should be undone: the
 * last that recurses, or else the last of the undos that follow that one. NULL if none recurses. */
static const Statement *
find_place_of_undo (const Statement *statement)
{
  const GPtrArray *siblings = statement_get_block (statement)->children;
  const Statement *place = NULL;

  for (guint i = 0; i < siblings->len; i++)
    {
      const Statement *sibling = siblings->pdata[i];

      if (sibling->from <= statement->from)
        continue;

      gboolean follows = place != NULL && place->end == sibling->from;

      if (recurses (sibling) || (follows && sibling->kind == STATEMENT_EXPRESSION))
        place = sibling;
    }
  return place;
}

static const char *
spell_earlier_value (const Expression *value)
{
  if (expression_is (value, EXPRESSION_LITERAL, "true"))
    return "false";
  if (expression_is (value, EXPRESSION_LITERAL, "false"))
    return "true";
  if (expression_is (value, EXPRESSION_LITERAL, "0"))
    return "1";
  if (value->kind == EXPRESSION_LITERAL && value->type->kind == TYPE_CHARACTER)
    return "'.'";
  return "0";
}

/* The statement that takes @change back, or NULL. */
static const char *
spell_undo (EditList *list, const Expression *change)
{
  static const char *const opposites[][2] = {
    { "++", "--" }, { "--", "++" }, { "+=", "-=" }, { "-=", "+=" }, { "^=", "^=" }, { "|=", "^=" },
  };
  const Expression *container = call_get_object (change, "push_back");

  if (container != NULL)
    return edit_list_format (list, "%s.pop_back();", spell (list, container));
  if (call_is_named (change, "swap"))
    return edit_list_format (list, "%s;", spell (list, change));
  if (change->operands->len == 0 || !type_is_number (operand (change, 0)->type))
    return NULL;

  const char *target = spell (list, operand (change, 0));
  const Expression *value = operand (change, 1);

  if (expression_is (change, EXPRESSION_ASSIGNMENT, "="))
    return edit_list_format (list, "%s = %s;", target, spell_earlier_value (value));
  for (gsize i = 0; i < G_N_ELEMENTS (opposites); i++)
    {
      if (!g_str_equal (change->text, opposites[i][0]))
        continue;
      if (value != NULL)
        return edit_list_format (list, "%s %s %s;", target, opposites[i][1], spell (list, value));
      if (operand (change, 0)->type->kind != TYPE_BOOLEAN)
        return edit_list_format (list, "%s%s;", target, opposites[i][1]);
    }
  return NULL;
}

void
add_undo (EditList *list, const Statement *statement)
{
  if (statement->kind != STATEMENT_EXPRESSION || !is_recursive (statement->routine))
    return;

  const Statement *place = find_place_of_undo (statement);
  g_autoptr (GPtrArray) changes = statement_list_expressions (statement);

  for (guint i = 0; place != NULL && i < changes->len; i++)
    {
      const char *undo = spell_undo (list, changes->pdata[i]);

      if (undo != NULL)
        edit_list_add (list, change_after (place, undo));
    }
}

/* From "dfs (x, y)", "q.push ({ x, y })", "q.push (Node (x, y))" and the like. */
static Spot
find_spot_in (const Expression *group)
{
  guint first = group->kind == EXPRESSION_CALL ? 1 : 0;
  const Expression *x = operand (group, first);
  const Expression *y = operand (group, first + 1);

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

/* The spot to which @statement sends a search, by a call or through a queue. */
static Spot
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

/* Whether it is like "seen[x][y] = true". */
static gboolean
is_mark (const Expression *expression)
{
  return expression_is (expression, EXPRESSION_ASSIGNMENT, "=")
         && operand (expression, 0)->kind == EXPRESSION_INDEX && type_is_number (expression->type)
         && operand (expression, 1)->kind == EXPRESSION_LITERAL;
}

/* The same mark as @mark, but at @spot; or NULL. */
static const char *
spell_mark (EditList *list, const Expression *mark, Spot spot)
{
  const Expression *array = operand (operand (mark, 0), 0);
  const char *value = spell (list, operand (mark, 1));

  if (array->kind == EXPRESSION_NAME)
    return edit_list_format (list, "%s[%s] = %s;", array->text, spell (list, spot.x), value);
  if (array->kind != EXPRESSION_INDEX || operand (array, 0)->kind != EXPRESSION_NAME
      || spot.y == NULL)
    return NULL;
  return edit_list_format (list, "%s[%s][%s] = %s;", operand (array, 0)->text, spell (list, spot.x),
                           spell (list, spot.y), value);
}

/* Most often it is the start that is not marked. */
void
add_mark (EditList *list, const Statement *statement)
{
  const Syntax *syntax = list->syntax;
  Spot spot = find_spot (statement);

  for (guint i = 0; spot.x != NULL && i < syntax->expressions->len; i++)
    {
      const Expression *mark = syntax->expressions->pdata[i];
      const Variable *array = is_mark (mark) ? expression_get_root (operand (mark, 0)) : NULL;

      if (array == NULL || !syntax_sees (syntax, array, statement->routine, statement->from))
        continue;

      const char *text = spell_mark (list, mark, spot);

      if (text != NULL)
        edit_list_add (list, change_before (statement, text));
    }
}

/* Whether it is an outermost loop of main() that calls a function or has a loop of its own. */
static gboolean
may_loop_over_cases (const Statement *loop)
{
  if (!statement_is_loop (loop) || statement_find_loop (loop) != NULL
      || !g_str_equal (loop->routine->name, "main"))
    return FALSE;
  return loop->body != NULL && loop->body->children->len >= 3;
}

static const char *
spell_reset (EditList *list, const Variable *variable)
{
  const DataType *item = variable->type;
  const char *name = variable->name;

  while (item->kind == TYPE_ARRAY)
    item = item->item;
  if (type_is_number (variable->type))
    return edit_list_format (list, "%s = 0;", name);
  if (type_is_number (item))
    return edit_list_format (list, "__builtin_memset(%s, 0, sizeof %s);", name, name);
  if (type_is_library (variable->type, "queue stack priority_queue"))
    return edit_list_format (list, "while (!%s.empty()) %s.pop();", name, name);
  if (type_is_library (variable->type, "vector deque set map unordered_set unordered_map string"))
    return edit_list_format (list, "%s.clear();", name);
  return NULL;
}

void
add_reset (EditList *list, const Statement *statement)
{
  if (!may_loop_over_cases (statement))
    return;

  g_autoptr (GPtrArray) visible =
    syntax_list_visible (list->syntax, statement->routine, statement->from);

  for (guint i = 0; i < visible->len; i++)
    {
      const Variable *variable = visible->pdata[i];
      const char *reset = variable->constant ? NULL : spell_reset (list, variable);

      if (reset != NULL)
        edit_list_add (list, change_before (statement->body->children->pdata[0], reset));
    }
}

/* What @choice does, without the break that ends it; or NULL if that is nothing. */
static const char *
spell_outcome (EditList *list, const Statement *choice)
{
  const Statement *body = choice->body;
  const Statement *last = body;

  if (body->children->len > 0)
    last = body->children->pdata[body->children->len - 1];
  if (last->kind != STATEMENT_BREAK)
    return spell_tokens (list, body->from, body->end);
  if (body->children->len < 2)
    return NULL;
  return edit_list_format (list, "%s }", spell_tokens (list, body->from, last->from));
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
          || !expression_mentions (loop->step, operand (rest, 1)->variable))
        continue;

      const char *number = spell (list, operand (rest, 0));
      const char *outcome = spell_outcome (list, choice);

      if (outcome != NULL && operand (rest, 1)->variable != NULL)
        edit_list_add (
          list, change_before (loop, edit_list_format (list, "if (%s < 2) %s", number, outcome)));
    }
}

/* A function of one number, such as a test for primes, forgets 0 and 1. */
void
add_smallest_case (EditList *list, const Statement *statement)
{
  const Routine *routine = statement->routine;

  if (statement->kind == STATEMENT_FOR)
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
}

static gboolean
is_visible_at (const EditList *list, const Expression *expression, const Statement *place)
{
  if (expression->kind == EXPRESSION_NAME)
    return expression->variable != NULL
           && syntax_sees (list->syntax, expression->variable, place->routine, place->from);
  for (guint i = 0; i < expression->operands->len; i++)
    if (!is_visible_at (list, operand (expression, i), place))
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
      || !expression_is (operand (test, 0), EXPRESSION_BINARY, "==")
      || !expression_is (operand (test, 1), EXPRESSION_BINARY, "=="))
    return NULL;

  Spot goal = { operand (operand (test, 0), 1), operand (operand (test, 1), 1) };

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

  const Expression *goal = operand (test, 1);

  if (goal->kind != EXPRESSION_NAME || goal->type->kind != TYPE_INTEGER)
    return NULL;
  if (!is_visible_at (list, goal, place) || syntax_are_alike (list->syntax, goal, start.x))
    return NULL;
  return edit_list_format (list, "%s == %s", spell (list, start.x), spell (list, goal));
}

/* The same for the whole condition of an if, such as "!struck[x][y]" or "time[x][y] == NEVER". */
static const char *
spell_goal_by_cell (EditList *list, const Expression *test, Spot start, const Statement *place)
{
  const Expression *cell = test;

  if (!is_condition_of_if (test))
    return NULL;

  gboolean is_compared = expression_is (test, EXPRESSION_BINARY, "== != < <= > >=")
                         && is_visible_at (list, operand (test, 1), place);

  if (is_compared || expression_is (test, EXPRESSION_PREFIX, "!"))
    cell = operand (test, 0);
  if (cell->kind != EXPRESSION_INDEX || operand (cell, 0)->kind != EXPRESSION_INDEX)
    return NULL;

  const Expression *board = operand (operand (cell, 0), 0);

  if (!is_visible_at (list, board, place))
    return NULL;
  return edit_list_format (list, "%s[%s][%s]%s%s", spell_tokens (list, test->from, board->end),
                           spell (list, start.x), spell (list, start.y), is_compared ? " " : "",
                           spell_tokens (list, cell->end, test->end));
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

      if (!is_number || !type_is_number (routine->result))
        return NULL;
      return edit_list_format (list, "return %s;", answer);
    }
  return edit_list_format (list, "{ __builtin_puts(\"%s\"); %s }", answer, leave);
}

/* A search begins with a call, with a push, or with a mark such as "steps[x][y] = 0". */
static Spot
find_start (const Statement *statement)
{
  if (statement->kind != STATEMENT_EXPRESSION || !is_mark (statement->value))
    return find_spot (statement);

  const Expression *cell = operand (statement->value, 0);
  const Expression *row = operand (cell, 0);

  if (!expression_is_pure (cell))
    return (Spot){ NULL };
  if (row->kind == EXPRESSION_INDEX)
    return (Spot){ operand (row, 1), operand (cell, 1) };
  return (Spot){ operand (cell, 1) };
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
  if (goal == NULL)
    goal = spell_goal_by_number (list, test, start, place);
  return goal;
}

/* A search that only asks whether a neighbor is the goal never asks that of the start. */
void
add_goal_at_start (EditList *list, const Statement *statement)
{
  const Statement *loop = statement_find_loop (statement);
  Spot start = find_start (statement);

  if (start.x == NULL || is_recursive (statement->routine)
      || (loop != NULL && !may_loop_over_cases (loop)))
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
