/* Edits within one expression. Each keeps the types as they are, as far as the reader knows them,
 * since an edit that does not compile costs a second build. */
#include "programs/edits/kinds.h"

#include <string.h>

#define COMPARISONS "< <= > >= == !="
#define LEAST_GUESSED_ROUNDS 5
#define LARGEST_SMALL_NUMBER 999999999
#define MOST_OTHER_VARIABLES 3

static const Expression *
left_of (const Expression *expression)
{
  return expression_get_operand (expression, 0);
}

static const Expression *
right_of (const Expression *expression)
{
  return expression_get_operand (expression, 1);
}

/* The value of a literal in plain digits, or else -1. */
static int
read_small_number (const Expression *expression)
{
  gint64 value = -1;

  if (expression->kind == EXPRESSION_LITERAL)
    g_ascii_string_to_signed (expression->text, 10, 0, LARGEST_SMALL_NUMBER, &value, NULL);
  return (int) value;
}

void
drop_operand (EditList *list, const Expression *expression)
{
  if (!expression_is (expression, EXPRESSION_BINARY, "&& ||"))
    return;

  if (!asks_own_function (right_of (expression)))
    edit_list_replace (list, expression, "%s", spell (list, left_of (expression)));
  /* In "a && b && c", the inner && has already dropped each of a and b. */
  if (!expression_is (left_of (expression), EXPRESSION_BINARY, expression->text)
      && !asks_own_function (left_of (expression)))
    edit_list_replace (list, expression, "%s", spell (list, right_of (expression)));
}

void
move_boundary (EditList *list, const Expression *expression)
{
  static const char *const pairs[][2] = {
    { "<", "<=" }, { "<=", "<" }, { ">", ">=" }, { ">=", ">" }, { "==", ">=" }, { "==", "<=" },
  };

  if (!expression_is (expression, EXPRESSION_BINARY, COMPARISONS))
    return;

  DataTypeKind left = left_of (expression)->type->kind;

  if (!type_is_number (left_of (expression)->type) && !type_is_number (right_of (expression)->type))
    return;
  if (g_str_equal (expression->text, "==") && left != TYPE_INTEGER)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_equal (expression->text, pairs[i][0]))
      edit_list_add (list, change_sign (list, expression, pairs[i][1]));
}

/* "if (x = n)" and "seen[x] == 1;". */
void
exchange_equals (EditList *list, const Expression *expression)
{
  const Statement *statement = expression->statement;

  if (statement == NULL || !type_is_number (expression->type))
    return;
  if (expression_is (expression, EXPRESSION_ASSIGNMENT, "=")
      && expression_is_in_condition (expression) && expression_is_pure (right_of (expression)))
    edit_list_add (list, change_sign (list, expression, "=="));
  if (expression_is (expression, EXPRESSION_BINARY, "==") && statement->kind == STATEMENT_EXPRESSION
      && statement->value == expression)
    edit_list_add (list, change_sign (list, expression, "="));
}

/* Whether " + 1" may follow it, and is not the same as some other edit. */
static gboolean
may_be_shifted (const Expression *value)
{
  const Expression *user = value->parent;

  if (value->kind == EXPRESSION_BINARY && !expression_is (value, EXPRESSION_BINARY, "+ - * / %"))
    return FALSE;
  if (value->kind == EXPRESSION_ASSIGNMENT || value->kind == EXPRESSION_CONDITIONAL)
    return FALSE;
  if (expression_is (value, EXPRESSION_BINARY, "+ -") && read_small_number (right_of (value)) >= 0)
    return FALSE;
  if (user == NULL)
    return value->statement != NULL
           && (value->statement->kind == STATEMENT_RETURN
               || value->statement->kind == STATEMENT_DECLARATION);
  if (user->kind == EXPRESSION_CALL)
    return is_passed_by_value (value);
  if (user->kind == EXPRESSION_ASSIGNMENT || expression_is (user, EXPRESSION_BINARY, "== != <<"))
    return value == right_of (user);
  if (user->kind == EXPRESSION_INDEX)
    return value == right_of (user) && left_of (user)->type->kind == TYPE_LIBRARY;
  /* As in "sort (a, a + n)". */
  if (expression_is (user, EXPRESSION_BINARY, "+"))
    return left_of (user)->type->kind == TYPE_ARRAY;
  return user->kind == EXPRESSION_LIST;
}

static void
shift_literal (EditList *list, const Expression *literal, int value)
{
  const Expression *user = literal->parent;
  gboolean is_flag = user != NULL && left_of (user)->type->kind == TYPE_BOOLEAN;

  if (!is_flag || value == 0)
    edit_list_replace (list, literal, "%d", value + 1);
  if (!is_flag || value == 1)
    edit_list_replace (list, literal, "%d", value - 1);
  /* A table of directions may have a wrong sign. */
  if (literal->statement == NULL && user != NULL && user->kind == EXPRESSION_LIST && value > 0)
    edit_list_replace (list, literal, "-%d", value);
  if (literal->statement == NULL && expression_is (user, EXPRESSION_PREFIX, "-"))
    edit_list_replace (list, user, "%d", value);
}

void
shift_by_one (EditList *list, const Expression *expression)
{
  const Expression *user = expression->parent;
  int value = read_small_number (expression);

  /* There a 0 may stand for a pointer. */
  if (user != NULL && call_get_object (user, "tie") != NULL)
    return;
  if (expression_is (expression, EXPRESSION_LITERAL, "true"))
    edit_list_replace (list, expression, "false");
  else if (expression_is (expression, EXPRESSION_LITERAL, "false"))
    edit_list_replace (list, expression, "true");
  else if (value >= 0 && value < LEAST_INFINITY)
    shift_literal (list, expression, value);
  else if (expression->kind != EXPRESSION_LITERAL && expression->type->kind == TYPE_INTEGER
           && may_be_shifted (expression))
    {
      edit_list_replace (list, expression, "%s + 1", spell (list, expression));
      edit_list_replace (list, expression, "%s - 1", spell (list, expression));
    }
}

/* "at += length" and "at = found + word.size ()" skip the matches that overlap. */
void
shorten_stride (EditList *list, const Expression *expression)
{
  gboolean is_sum = expression_is (expression, EXPRESSION_BINARY, "+");
  const Expression *store = is_sum ? expression->parent : expression;

  if (!is_sum && !expression_is (expression, EXPRESSION_ASSIGNMENT, "+="))
    return;
  if (expression_is_constant (right_of (expression)) || expression_find_loop (expression) == NULL)
    return;

  gboolean moves_counter = expression_is (store, EXPRESSION_ASSIGNMENT, "= +=")
                           && left_of (store)->kind == EXPRESSION_NAME
                           && left_of (store)->type->kind == TYPE_INTEGER;

  if (moves_counter || (store != NULL && call_get_object (store, "find") != NULL))
    edit_list_replace (list, right_of (expression), "1");
}

void
enlarge_constant (EditList *list, const Expression *expression)
{
  const Expression *user = expression->parent;
  gboolean is_compared = expression_is (user, EXPRESSION_BINARY, "< <= > >=");
  gboolean is_stored = user == NULL || expression_is (user, EXPRESSION_ASSIGNMENT, "=");
  gboolean is_sought = expression_is (user, EXPRESSION_BINARY, "== !=");
  gint64 value = read_small_number (expression);

  /* As in 0x7fffff, which was meant to have more digits. */
  if (expression->kind == EXPRESSION_LITERAL && g_str_has_prefix (expression->text, "0x"))
    g_ascii_string_to_signed (expression->text + 2, 16, 0, LARGEST_SMALL_NUMBER, &value, NULL);
  if (expression->kind == EXPRESSION_LITERAL
      && g_regex_match_simple ("^\\d[eE][1-8]$", expression->text, 0, 0))
    value = (gint64) g_ascii_strtod (expression->text, NULL);
  /* An array often has a few spare cells, but not twice as many. */
  if (value >= LEAST_GUESSED_LIMIT && value <= G_MAXINT16 && is_compared)
    edit_list_replace (list, expression, "%d", (int) value + 3);
  /* As in "rounds = 9", for a loop that should go on until nothing changes. */
  if (value >= LEAST_GUESSED_ROUNDS && value < LEAST_INFINITY && is_stored)
    edit_list_replace (list, expression, "%d", 100 * (int) value);
  if (value >= 2 && is_compared)
    edit_list_replace (list, expression, "%d", 2 * (int) value);
  if (value >= LEAST_INFINITY && (is_compared || is_stored || is_sought))
    edit_list_replace (list, expression, G_STRINGIFY (AMPLE_INFINITY));
}

void
quote_digit (EditList *list, const Expression *expression)
{
  const Expression *user = expression->parent;
  const char *text = expression->text;

  if (expression->kind != EXPRESSION_LITERAL || user == NULL)
    return;
  if (!expression_is (user, EXPRESSION_BINARY, COMPARISONS) && user->kind != EXPRESSION_ASSIGNMENT)
    return;
  if (strlen (text) == 1 && left_of (user)->type->kind == TYPE_CHARACTER)
    edit_list_replace (list, expression, "'%s'", text);
  if (strlen (text) == 3 && text[0] == '\'' && g_ascii_isdigit (text[1]))
    edit_list_replace (list, expression, "%c", text[1]);
}

/* Whether both are numbers of one kind, or the addresses of such. */
static gboolean
are_exchangeable (const Expression *a, const Expression *b)
{
  if (expression_is (a, EXPRESSION_PREFIX, "&") && expression_is (b, EXPRESSION_PREFIX, "&"))
    return are_exchangeable (left_of (a), left_of (b));
  return type_is_number (a->type) && a->type->kind == b->type->kind;
}

static void
exchange (EditList *list, const Expression *a, const Expression *b)
{
  if (!are_exchangeable (a, b) || syntax_are_alike (list->syntax, a, b))
    return;

  g_autofree char *between = code_join (list->syntax->code, a->end, b->from);
  const char *space = *between == ']' ? "" : " ";
  Change change = change_expression (list, a->parent, NULL);

  change.from = a->from;
  change.end = b->end;
  change.text = edit_list_format (list, "%s%s%s%s%s", spell (list, b), *between == ',' ? "" : space,
                                  between, space, spell (list, a));
  if (change.site.from <= change.from && change.site.end >= change.end)
    edit_list_add (list, change);
}

/* Two neighbors in a call, a list, "a[x][y]", "cin >> x >> y" or "x - y". */
void
exchange_two (EditList *list, const Expression *expression)
{
  if (expression->kind == EXPRESSION_CALL || expression->kind == EXPRESSION_LIST)
    {
      guint first = expression->kind == EXPRESSION_CALL ? 1 : 0;

      if (call_is_named (expression, "min max swap memset"))
        return;
      for (guint i = first; i + 1 < expression->operands->len; i++)
        exchange (list, expression->operands->pdata[i], expression->operands->pdata[i + 1]);
      return;
    }

  gboolean may_be_chain =
    expression->kind == EXPRESSION_INDEX || expression_is (expression, EXPRESSION_BINARY, ">>");

  if (may_be_chain && left_of (expression)->kind == expression->kind
      && g_str_equal (left_of (expression)->text, expression->text))
    exchange (list, right_of (left_of (expression)), right_of (expression));
}

static int
count_dimensions (const DataType *type)
{
  return type->kind == TYPE_ARRAY ? 1 + count_dimensions (type->item) : 0;
}

static gboolean
have_one_type (EditList *list, const Variable *a, const Variable *b)
{
  return a->type->kind == b->type->kind && count_dimensions (a->type) == count_dimensions (b->type)
         && g_str_equal (spell_tokens (list, a->type_from, a->type_end),
                         spell_tokens (list, b->type_from, b->type_end));
}

static gboolean
is_loop_counter (const Code *code, const Variable *variable)
{
  return code_is (code, variable->type_from - 2, "for");
}

/* How far apart two variables are in the student's mind, or NOWHERE if they would not be mixed up.
 * Those that are mixed up are declared together, are both counters, or are named like x and nx. Or
 * one is worked out from the other. */
static int
measure_distance (const Code *code, const Variable *a, const Variable *b)
{
  gboolean are_parameters = a->kind == VARIABLE_PARAMETER && b->kind == VARIABLE_PARAMETER;
  gboolean are_counters = is_loop_counter (code, a) && is_loop_counter (code, b);
  const char *longer = strlen (a->name) > strlen (b->name) ? a->name : b->name;
  const char *shorter = longer == a->name ? b->name : a->name;

  if (strlen (longer) == strlen (shorter) + 1 && strstr (longer, shorter) != NULL)
    return 3;
  if (expression_mentions (a->value, b) || expression_mentions (b->value, a))
    return 3;
  if (a->type_from == b->type_from || are_parameters || are_counters)
    return ABS (a->at - b->at);
  return NOWHERE;
}

static GPtrArray *
list_candidates (EditList *list, const Expression *use)
{
  if (use->kind == EXPRESSION_MEMBER)
    return g_ptr_array_copy (use->variable->owner->fields, NULL, NULL);
  return syntax_list_visible (list->syntax, use->statement->routine, use->at);
}

/* Removes the nearest of @candidates that could stand for @variable, and returns it; or NULL. */
static const Variable *
take_nearest (EditList *list, GPtrArray *candidates, const Variable *variable)
{
  const Variable *nearest = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < candidates->len; i++)
    {
      const Variable *other = candidates->pdata[i];
      int distance = measure_distance (list->syntax->code, variable, other);

      if (other == variable || distance == NOWHERE || distance >= least)
        continue;
      if (have_one_type (list, variable, other))
        {
          nearest = other;
          least = distance;
        }
    }
  g_ptr_array_remove (candidates, (gpointer) nearest);
  return nearest;
}

void
use_other_variable (EditList *list, const Expression *expression)
{
  const Variable *variable = expression->variable;

  if (variable == NULL || expression->statement == NULL)
    return;
  if (!type_is_number (variable->type) && variable->type->kind != TYPE_ARRAY)
    return;
  if (expression->kind == EXPRESSION_MEMBER && variable->owner == NULL)
    return;
  if (variable->type->kind == TYPE_ARRAY && expression_get_access (expression) == expression)
    return;

  g_autoptr (GPtrArray) candidates = list_candidates (list, expression);

  for (int i = 0; i < MOST_OTHER_VARIABLES; i++)
    {
      const Variable *other = take_nearest (list, candidates, variable);

      if (other == NULL)
        return;
      edit_list_add (list, change_sign (list, expression, other->name));
    }
}

/* "best = value" keeps the smaller or the larger, and min and max change places. */
void
keep_extreme (EditList *list, const Expression *expression)
{
  const Statement *statement = expression->statement;

  if (call_is_named (expression, "min max") && expression->callee == NULL)
    {
      const Expression *name = left_of (expression);
      Change change = change_expression (list, expression, "min");

      change.from = name->at;
      change.end = name->at + 1;
      if (g_str_equal (name->text, "min"))
        change.text = "max";
      edit_list_add (list, change);
    }
  if (!expression_is (expression, EXPRESSION_ASSIGNMENT, "=") || statement == NULL
      || statement->kind != STATEMENT_EXPRESSION || statement->value != expression)
    return;

  const Expression *value = right_of (expression);
  const Variable *target = expression_get_root (left_of (expression));

  if (!type_is_number (expression->type) || !type_is_number (value->type) || target == NULL
      || !expression_is_pure (value) || expression_is_constant (value))
    return;
  if (target->kind != VARIABLE_GLOBAL && statement_find_loop (statement) == NULL)
    return;

  const char *old = spell (list, left_of (expression));
  const char *new = spell (list, value);

  edit_list_replace (list, value, "%s < %s ? %s : %s", new, old, new, old);
  edit_list_replace (list, value, "%s > %s ? %s : %s", new, old, new, old);
}
