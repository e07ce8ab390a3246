/* Edits that add what searches often lack: an undo, a mark or a reset. The new statement is put
 * together from pieces that the program already has. */
#include "programs/edits/kinds.h"
#include "programs/edits/searches.h"

/* Whether it calls a recursive function. */
static gboolean
recurses (const Statement *statement)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *call = expressions->pdata[i];

      if (is_recursive (call->callee))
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
  if (change->operands->len == 0 || !type_is_number (expression_get_operand (change, 0)->type))
    return NULL;

  const char *target = spell (list, expression_get_operand (change, 0));
  const Expression *value = expression_get_operand (change, 1);

  if (expression_is (change, EXPRESSION_ASSIGNMENT, "="))
    return edit_list_format (list, "%s = %s;", target, spell_earlier_value (value));
  for (gsize i = 0; i < G_N_ELEMENTS (opposites); i++)
    {
      if (!g_str_equal (change->text, opposites[i][0]))
        continue;
      if (value != NULL)
        return edit_list_format (list, "%s %s %s;", target, opposites[i][1], spell (list, value));
      if (expression_get_operand (change, 0)->type->kind != TYPE_BOOLEAN)
        return edit_list_format (list, "%s%s;", target, opposites[i][1]);
    }
  return NULL;
}

void
add_undo (EditList *list, const Statement *statement)
{
  if (statement->kind != STATEMENT_EXPRESSION || !is_repeated (statement))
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

/* The same mark as @mark, but at @spot; or NULL. */
static const char *
spell_mark (EditList *list, const Expression *mark, Spot spot)
{
  const Expression *array = expression_get_operand (expression_get_operand (mark, 0), 0);
  const char *value = spell (list, expression_get_operand (mark, 1));

  if (array->kind == EXPRESSION_NAME)
    return edit_list_format (list, "%s[%s] = %s;", array->text, spell (list, spot.x), value);
  if (array->kind != EXPRESSION_INDEX || expression_get_operand (array, 0)->kind != EXPRESSION_NAME
      || spot.y == NULL)
    return NULL;
  return edit_list_format (list, "%s[%s][%s] = %s;", expression_get_operand (array, 0)->text,
                           spell (list, spot.x), spell (list, spot.y), value);
}

/* A loop begins a search with each item in turn, and does not count that item as used. */
static void
count_first_item (EditList *list, const Statement *statement)
{
  const Syntax *syntax = list->syntax;
  const Statement *loop = statement_find_loop (statement);
  const Variable *counter = loop != NULL ? loop_get_counter (loop) : NULL;

  if (counter == NULL || statement->kind != STATEMENT_EXPRESSION
      || is_recursive (statement->routine) || !recurses (statement))
    return;
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *count = syntax->expressions->pdata[i];
      gboolean is_step = expression_is (count, EXPRESSION_POSTFIX, "++ --")
                         || expression_is (count, EXPRESSION_PREFIX, "++ --");

      if (!is_step || expression_get_operand (count, 0)->kind != EXPRESSION_INDEX)
        continue;

      const Variable *array =
        expression_get_operand (expression_get_operand (count, 0), 0)->variable;

      if (array == NULL || !syntax_sees (syntax, array, statement->routine, statement->from))
        continue;

      const char *item = edit_list_format (list, "%s[%s]", array->name, counter->name);
      const char *opposite = g_str_equal (count->text, "++") ? "--" : "++";
      const char *call = spell_statement (list, statement);
      const char *text =
        edit_list_format (list, "{ %s%s; %s %s%s; }", item, count->text, call, item, opposite);

      edit_list_add (list, change_statement (statement, text));
    }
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
      const Variable *array =
        is_mark (mark) ? expression_get_root (expression_get_operand (mark, 0)) : NULL;

      if (array == NULL || !syntax_sees (syntax, array, statement->routine, statement->from))
        continue;

      const char *text = spell_mark (list, mark, spot);

      if (text != NULL)
        edit_list_add (list, change_before (statement, text));
    }
  count_first_item (list, statement);
}

/* A recursion notes where it has been, or how soon it came there, and never looks at that. */
void
add_guard (EditList *list, const Statement *statement)
{
  const Expression *store = statement->value;

  if (statement->kind != STATEMENT_EXPRESSION || !is_repeated (statement)
      || !expression_is (store, EXPRESSION_ASSIGNMENT, "=") || !type_is_number (store->type))
    return;

  const Expression *cell = expression_get_operand (store, 0);
  const Expression *value = expression_get_operand (store, 1);
  gboolean is_in_loop = statement_find_loop (statement) != NULL;

  if (cell->kind != EXPRESSION_INDEX || !expression_is_pure (cell) || !expression_is_pure (value))
    return;
  if (!is_in_loop && !can_spell_return (statement->routine))
    return;
  if (!is_recursive (statement->routine)
      && !statement_has_word (list->syntax->code, statement_get_block (statement), "push"))
    return;

  const char *old = spell (list, cell);
  const char *new = spell (list, value);
  const char *leave = is_in_loop ? "continue;" : spell_return (statement->routine);
  const char *tests[] = { edit_list_format (list, "%s == %s", old, new),
                          edit_list_format (list, "%s <= %s", old, new),
                          edit_list_format (list, "%s > 0 && %s <= %s", old, old, new) };
  gsize n_tests = is_mark (store) ? 1 : G_N_ELEMENTS (tests);

  for (gsize i = 0; i < n_tests; i++)
    edit_list_add (
      list, change_before (statement, edit_list_format (list, "if (%s) %s", tests[i], leave)));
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

/* The variable that @expression adds to, as a sum or a list; or NULL. */
static const Variable *
find_growing (const Expression *expression)
{
  const Expression *target = call_get_object (expression, "push_back push append");

  if (expression_is (expression, EXPRESSION_ASSIGNMENT, "+=")
      || expression_is (expression, EXPRESSION_POSTFIX, "++"))
    target = expression_get_operand (expression, 0);
  return target != NULL && target->kind == EXPRESSION_NAME ? target->variable : NULL;
}

/* Whether @variable keeps its value from one run of @loop to the next. */
static gboolean
outlives (const Variable *variable, const Statement *loop)
{
  const Statement *outer = statement_find_loop (loop);

  if (outer != NULL)
    return variable->at < outer->from;
  return variable->kind == VARIABLE_GLOBAL && !g_str_equal (loop->routine->name, "main");
}

/* A loop builds up a sum or a list on what it left the last time. */
static void
reset_before_loop (EditList *list, const Statement *loop)
{
  if (!statement_is_loop (loop) || loop->body == NULL)
    return;

  g_autoptr (GPtrArray) expressions = statement_list_expressions (loop->body);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Variable *variable = find_growing (expressions->pdata[i]);

      if (variable == NULL || !outlives (variable, loop))
        continue;

      const char *reset = spell_reset (list, variable);

      if (reset != NULL)
        edit_list_add (list, change_before (loop, reset));
    }
}

void
add_reset (EditList *list, const Statement *statement)
{
  reset_before_loop (list, statement);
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

/* memset() is given too few bytes, or a value of which it uses only the last byte. */
void
correct_fill (EditList *list, const Expression *expression)
{
  if (!call_is_named (expression, "memset") || expression->operands->len != 4)
    return;

  const Variable *array = expression_get_operand (expression, 1)->variable;
  const Expression *value = expression_get_operand (expression, 2);

  if (array == NULL || array->type->kind != TYPE_ARRAY || array->kind == VARIABLE_PARAMETER)
    return;

  const char *name = spell (list, expression_get_operand (expression, 1));

  edit_list_replace (list, expression_get_operand (expression, 3), "sizeof(%s)", name);
  if (!expression_is (value, EXPRESSION_LITERAL, "0 false"))
    edit_list_replace (list, value, "0x3f");
}

/* With "found = dfs (next);" in a loop, only the last branch counts. */
void
gather_results (EditList *list, const Statement *statement)
{
  static const char *const signs[] = { "+=", "|=", "&=" };
  const Statement *loop = statement_find_loop (statement);
  const Expression *store = statement->value;

  if (loop == NULL || statement->kind != STATEMENT_EXPRESSION || !recurses (statement)
      || !expression_is (store, EXPRESSION_ASSIGNMENT, "="))
    return;
  if (store->type->kind != TYPE_INTEGER && store->type->kind != TYPE_BOOLEAN)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    edit_list_add (list, change_sign (list, store, signs[i]));
}
