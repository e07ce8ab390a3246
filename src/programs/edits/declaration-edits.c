/* Edits of declarations, and others against what a sanitizer forbids. Each takes a build of its
 * own, so only those are offered for which there is a clue. */
#include "programs/edits/kinds.h"
#include "programs/edits/searches.h"

/* A queue in an array may be too short by far, and a board is seldom more than twice too small. */
#define ROW_FACTOR 16
#define BOARD_FACTOR 2
#define SPARE 10
/* A board this small has a fixed size. To make it larger would only hide a missing check. */
#define LARGEST_FIXED_BOARD 5
/* One this small may have been made for the sample, and be too small by far. */
#define LARGEST_SAMPLE_BOARD 20

static gboolean
is_used_on_line (const Syntax *syntax, const Variable *variable, int line)
{
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *use = syntax->expressions->pdata[i];

      if (use->variable == variable && code_at (syntax->code, use->at)->line == line)
        return TRUE;
    }
  return FALSE;
}

static gboolean
returns_a_value (const Routine *routine)
{
  for (guint i = 0; i < routine->statements->len; i++)
    {
      const Statement *statement = routine->statements->pdata[i];

      if (statement->kind == STATEMENT_RETURN && statement->value != NULL)
        return TRUE;
    }
  return FALSE;
}

/* Whether the code after it may run. It knows nothing of conditions, so any loop may end. */
static gboolean
may_fall_through (const Statement *statement)
{
  const GPtrArray *children = statement->children;

  if (statement->kind == STATEMENT_BLOCK && children->len > 0)
    return may_fall_through (children->pdata[children->len - 1]);
  if (statement->kind == STATEMENT_IF && statement->body != NULL && statement->otherwise != NULL)
    return may_fall_through (statement->body) || may_fall_through (statement->otherwise);
  return statement->kind != STATEMENT_RETURN;
}

static gboolean
only_computes (const Expression *value)
{
  return expression_is_pure (value) || call_is_named (value, "sqrt hypot pow abs fabs min max");
}

/* Where a way through @statement ends in a number, such as that of a call, this returns it. */
static void
return_last_values (EditList *list, const Statement *statement, GArray *changes)
{
  const Statement *last = statement_get_last (statement);

  if (last->kind == STATEMENT_IF && last->body != NULL)
    return_last_values (list, last->body, changes);
  if (last->otherwise != NULL)
    return_last_values (list, last->otherwise, changes);
  if (last->kind != STATEMENT_EXPRESSION || !type_is_number (last->value->type))
    return;

  const char *text = edit_list_format (list, "return %s", spell (list, last->value));
  Change change = change_tokens (last->from, last->value->end, text);

  change.statement = last;
  g_array_append_val (changes, change);
}

static void
add_last_values (EditList *list, const Statement *body)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  return_last_values (list, body, changes);
  if (changes->len > 0 && changes->len <= MOST_CHANGES)
    edit_list_add_several (list, &g_array_index (changes, Change, 0), (int) changes->len);
}

/* A missing return does its harm only in an optimized build, which the switched edits are not. */
void
add_return (EditList *list, const Statement *statement)
{
  const Routine *routine = statement->routine;
  const GPtrArray *children = statement->children;

  if (statement != routine->body || children->len == 0 || !type_is_number (routine->result)
      || routine->captures != NOWHERE || g_str_equal (routine->name, "main"))
    return;

  const Statement *last = children->pdata[children->len - 1];

  /* A function that only works out a value was meant to return it. */
  if (children->len == 1 && last->kind == STATEMENT_EXPRESSION && only_computes (last->value))
    {
      const char *text = edit_list_format (list, "return %s", spell (list, last->value));

      edit_list_add (list, change_tokens (last->from, last->value->end, text));
    }
  else if (!returns_a_value (routine))
    {
      int from = routine->result_from;

      while (code_is_any (list->syntax->code, from, "inline static"))
        from++;
      edit_list_add (list, change_tokens (from, routine->result_end, "void"));
    }
  else if (may_fall_through (statement))
    {
      Change change = change_tokens (routine->close, routine->close + 1, "return 0; }");

      edit_list_add (list, change);
      add_last_values (list, statement);
    }
}

static const char *
spell_larger (EditList *list, const Expression *length, int factor)
{
  gint64 value = 0;

  if (g_ascii_string_to_signed (spell (list, length), 10, 0, G_MAXINT, &value, NULL))
    return edit_list_format (list, "%" G_GINT64_FORMAT, factor * value + SPARE);
  if (factor == 1)
    return edit_list_format (list, "(%s) + %d", spell (list, length), SPARE);
  return edit_list_format (list, "%d * (%s) + %d", factor, spell (list, length), SPARE);
}

static gboolean
is_short (EditList *list, const DataType *array)
{
  if (array->length == NULL)
    return FALSE;
  return g_ascii_string_to_signed (spell (list, array->length), 10, 0, LARGEST_FIXED_BOARD, NULL,
                                   NULL);
}

static int
choose_board_factor (EditList *list, const Expression *length)
{
  gboolean is_tiny =
    g_ascii_string_to_signed (spell (list, length), 10, 0, LARGEST_SAMPLE_BOARD, NULL, NULL);

  return is_tiny ? ROW_FACTOR : BOARD_FACTOR;
}

static void
add_larger_array (EditList *list, const Variable *variable)
{
  const DataType *type = variable->type;
  gboolean is_table = variable->value != NULL && variable->value->operands->len > 1;
  Change changes[MOST_CHANGES];
  int count = 0;

  if (type->kind != TYPE_ARRAY || is_table || variable->kind == VARIABLE_PARAMETER)
    return;
  if (type->item->kind == TYPE_ARRAY && is_short (list, type))
    return;

  /* "queue[5000][2]" is one row, of pairs. */
  gboolean is_row = type->item->kind != TYPE_ARRAY || is_short (list, type->item);

  for (; type->kind == TYPE_ARRAY && count < (is_row ? 1 : MOST_CHANGES); type = type->item)
    {
      const Expression *length = type->length;

      /* The length of a typedef is not this variable's own. */
      if (length == NULL || length->from < variable->at)
        return;

      int factor = is_row ? ROW_FACTOR : choose_board_factor (list, length);

      changes[count++] =
        change_tokens (length->from, length->end, spell_larger (list, length, factor));
    }
  edit_list_add_several (list, changes, count);
}

/* The 1000 of "vector<int> v (1000)". */
static void
add_larger_vector (EditList *list, const Variable *variable)
{
  if (!type_is_library (variable->type, "vector") || variable->value == NULL
      || !code_is (list->syntax->code, variable->at + 1, "("))
    return;

  const Expression *length = expression_get_operand (variable->value, 0);

  if (length != NULL && length->type->kind == TYPE_INTEGER)
    edit_list_add (
      list, change_tokens (length->from, length->end, spell_larger (list, length, BOARD_FACTOR)));
}

static gboolean
have_one_length (const Syntax *syntax, const Variable *a, const Variable *b)
{
  if (a->type->length == NULL || b->type->length == NULL)
    return FALSE;
  return syntax_are_alike (syntax, a->type->length, b->type->length);
}

/* With no line from a sanitizer, any array may be the one. A sanitizer stops at the first array
 * that is too small, so those of the same length follow it. */
void
enlarge_array (EditList *list, const Variable *variable)
{
  const Syntax *syntax = list->syntax;

  if (list->clues.line != 0 && !is_used_on_line (syntax, variable, list->clues.line))
    return;
  add_larger_array (list, variable);
  if (list->clues.line != 0)
    add_larger_vector (list, variable);
  for (guint i = 0; i < syntax->variables->len; i++)
    if (have_one_length (syntax, variable, syntax->variables->pdata[i]))
      add_larger_array (list, syntax->variables->pdata[i]);
}

static gboolean
is_in_a_length (const Syntax *syntax, const Variable *constant)
{
  for (guint i = 0; i < syntax->variables->len; i++)
    {
      const Variable *array = syntax->variables->pdata[i];

      if (expression_mentions (array->type->length, constant))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_in_a_condition (const Syntax *syntax, const Variable *constant)
{
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *use = syntax->expressions->pdata[i];

      if (use->variable == constant && expression_is_in_condition (use))
        return TRUE;
    }
  return FALSE;
}

/* The N of "int a[N]" may also end the loops that fill the array. A larger array alone does not
 * help then. A constant that is no length may be an "infinity" that is too small. */
void
raise_limit (EditList *list, const Variable *variable)
{
  const Expression *value = variable->value;

  if (!variable->constant || variable->type->kind != TYPE_INTEGER || value == NULL)
    return;

  gboolean is_length = is_in_a_length (list->syntax, variable);
  double number = value->kind == EXPRESSION_LITERAL ? g_ascii_strtod (value->text, NULL) : 0;

  if (is_length && is_in_a_condition (list->syntax, variable))
    edit_list_add (list, change_tokens (value->from, value->end, spell_larger (list, value, 1)));
  else if (is_length && list->clues.line != 0)
    {
      const char *larger = spell_larger (list, value, choose_board_factor (list, value));

      edit_list_add (list, change_tokens (value->from, value->end, larger));
    }
  if (!is_length && number >= LEAST_INFINITY && number < AMPLE_INFINITY / 2.0)
    edit_list_add (list, change_tokens (value->from, value->end, G_STRINGIFY (AMPLE_INFINITY)));
}

/* "if (steps > 200) return;" cuts a recursion short on the largest inputs alone. Those are too slow
 * for the switched edits. */
void
raise_depth_limit (EditList *list, const Expression *expression)
{
  if (!expression_is (expression, EXPRESSION_BINARY, "< <= > >=") || expression->statement == NULL
      || !is_recursive (expression->statement->routine))
    return;

  const Variable *depth = expression_get_operand (expression, 0)->variable;
  const Expression *limit = expression_get_operand (expression, 1);

  if (depth == NULL || depth->kind != VARIABLE_PARAMETER)
    return;
  if (!g_ascii_string_to_signed (spell (list, limit), 10, LEAST_INFINITY, G_MAXINT16, NULL, NULL))
    return;

  Change change = change_tokens (limit->from, limit->end, spell_larger (list, limit, BOARD_FACTOR));

  change.statement = expression->statement;
  edit_list_add (list, change);
}

/* Whether it is given a value of @kind, and on @line unless that is 0. */
static gboolean
is_given (const Syntax *syntax, const Variable *variable, DataTypeKind kind, int line)
{
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *value = syntax->expressions->pdata[i];
      const Expression *user = value->parent;
      gboolean is_assigned = user != NULL && user->kind == EXPRESSION_ASSIGNMENT
                             && expression_get_operand (user, 1) == value
                             && expression_get_root (expression_get_operand (user, 0)) == variable;

      if (value->type->kind != kind || expression_is_constant (value))
        continue;
      if (line != 0 && code_at (syntax->code, value->at)->line != line)
        continue;
      if (is_assigned || value == variable->value)
        return TRUE;
    }
  return FALSE;
}

/* An int that is given a fraction becomes a double, and one that overflows a long long. */
void
widen_type (EditList *list, const Variable *variable)
{
  const Syntax *syntax = list->syntax;
  int at = variable->type_from;
  int line = list->clues.line;

  if (variable->type_end != at + 1 || !code_is (syntax->code, at, "int"))
    return;

  /* A number that stands alone in the input is a count, even where the answers have fractions. */
  gboolean is_part = variable->kind == VARIABLE_FIELD || variable->type->kind == TYPE_ARRAY;
  gboolean may_read_fractions = is_part && is_read_into (syntax, variable)
                                && g_regex_match_simple ("^\\d+\\.\\d", list->clues.answer, 0, 0);

  if (is_given (syntax, variable, TYPE_REAL, 0) || may_read_fractions)
    edit_list_add (list, change_tokens (at, at + 1, "double"));
  else if (line != 0 && is_given (syntax, variable, TYPE_INTEGER, line))
    edit_list_add (list, change_tokens (at, at + 1, "long long"));
}

/* "Node &now = q.front ();" names a place that the pop after it gives back. */
void
copy_front (EditList *list, const Variable *variable)
{
  int sign = variable->at - 1;

  if (variable->value == NULL || call_get_object (variable->value, "front top back") == NULL)
    return;
  if (code_is (list->syntax->code, sign, "&"))
    edit_list_add (list, change_tokens (sign, sign + 1, ""));
}

/* Whether the first thing that the program does with it is to read it, or to add to it. */
static gboolean
is_read_first (const Variable *variable)
{
  const GPtrArray *expressions = variable->routine->expressions;

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *use = expressions->pdata[i];

      if (use->variable != variable)
        continue;

      const Expression *access = expression_get_access (use);
      const Expression *user = access->parent;

      /* A function that gets it, or its address, may fill it. */
      if (!type_is_number (access->type) || expression_is (user, EXPRESSION_PREFIX, "&")
          || expression_is (user, EXPRESSION_BINARY, ">>"))
        return FALSE;
      if (user != NULL && user->kind == EXPRESSION_CALL)
        return FALSE;
      if (!expression_is (user, EXPRESSION_ASSIGNMENT, "="))
        return TRUE;
      return expression_mentions (expression_get_operand (user, 1), variable);
    }
  return FALSE;
}

/* Unlike a global variable, a local one does not begin as 0. */
void
give_first_value (EditList *list, const Variable *variable)
{
  const Code *code = list->syntax->code;
  int end = variable->at + 1;

  if (variable->kind != VARIABLE_LOCAL || variable->value != NULL || variable->is_static
      || variable->routine == NULL || !is_read_first (variable))
    return;
  while (code_is (code, end, "["))
    end = code_skip (code, end);
  if (!code_is_any (code, end, ", ;"))
    return;

  const char *zero = variable->type->kind == TYPE_ARRAY ? "{ 0 }" : "0";
  const char *text = edit_list_format (list, " = %s%s", zero, code_text (code, end));

  edit_list_add (list, change_tokens (end, end + 1, text));
}
