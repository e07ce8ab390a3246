/* Edits that know nothing of searches, and so fit slips that nobody has thought of. There are many,
 * and each is seldom right, so only the wide search tries them. */
#include "programs/edits/kinds.h"
#include "programs/edits/searches.h"

#define MOST_OTHER_VALUES 6

static gboolean
has_numbers_only (const Expression *expression)
{
  for (guint i = 0; i < expression->operands->len; i++)
    if (!type_is_number (expression_get_operand (expression, i)->type))
      return FALSE;
  return TRUE;
}

void
change_operator (EditList *list, const Expression *expression)
{
  static const char *const pairs[][2] = {
    { "+", "-" },   { "-", "+" },   { "*", "+" },   { "/", "%" },   { "%", "/" },
    { "++", "--" }, { "--", "++" }, { "+=", "-=" }, { "-=", "+=" }, { "+=", "=" },
    { "=", "+=" },  { "&&", "||" }, { "||", "&&" }, { "==", "!=" }, { "!=", "==" },
    { "<", ">" },   { ">", "<" },   { "<=", ">=" }, { ">=", "<=" }, { "<", ">=" },
    { ">", "<=" },  { "!=", "<" },  { "!=", ">" },  { "<=", "==" }, { ">=", "==" },
  };
  const Statement *statement = expression->statement;

  if (statement == NULL || !has_numbers_only (expression))
    return;
  if (expression_is (expression, EXPRESSION_PREFIX, "!"))
    edit_list_add (list, change_sign (list, expression, ""));
  else if (statement->kind == STATEMENT_IF && statement->condition == expression)
    edit_list_replace (list, expression, "!(%s)", spell (list, expression));

  const Expression *first = expression_get_operand (expression, 0);

  /* A loop that runs the other way round has a kind of its own. */
  if (first == NULL || (statement->kind == STATEMENT_FOR && statement->step == expression))
    return;
  if (expression->kind == EXPRESSION_PREFIX
      && !expression_is (expression, EXPRESSION_PREFIX, "++ --"))
    return;
  if (expression->type->kind == TYPE_REAL && g_str_equal (expression->text, "/"))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_equal (expression->text, pairs[i][0]))
      edit_list_add (list, change_sign (list, expression, pairs[i][1]));
}

/* "sum / 2" becomes "sum", and "a + b" becomes "a" or "b". */
void
drop_term (EditList *list, const Expression *expression)
{
  if (!expression_is (expression, EXPRESSION_BINARY, "+ - * / %") || !has_numbers_only (expression))
    return;

  const Expression *left = expression_get_operand (expression, 0);
  const Expression *right = expression_get_operand (expression, 1);

  if (!expression_is_constant (left))
    edit_list_replace (list, expression, "%s", spell (list, left));
  if (!expression_is_constant (right) && expression_is (expression, EXPRESSION_BINARY, "+ *"))
    edit_list_replace (list, expression, "%s", spell (list, right));
}

/* Whether it is a whole number that is only read, and is not a mere part of a sum. */
static gboolean
is_replaceable (const Expression *value)
{
  const Expression *user = value->parent;

  if (value->type->kind != TYPE_INTEGER || !expression_is_pure (value))
    return FALSE;
  if (expression_find_change (value) != NULL || expression_is (user, EXPRESSION_PREFIX, "& -"))
    return FALSE;
  if (user != NULL && user->kind == EXPRESSION_CALL && !is_passed_by_value (value))
    return FALSE;
  if (value->kind == EXPRESSION_LITERAL)
    return !expression_is (user, EXPRESSION_BINARY, "+ - * /");
  return value->kind == EXPRESSION_NAME || expression_is (value, EXPRESSION_BINARY, "+ -");
}

/* A routine's own variables come first, and the last declared first of all. */
static int
compare_nearness (gconstpointer first, gconstpointer second)
{
  return (*(const Variable *const *) second)->at - (*(const Variable *const *) first)->at;
}

/* Any whole number gives way to 0, to 1, or to one of the nearest variables. */
void
use_other_value (EditList *list, const Expression *expression)
{
  const Statement *statement = expression->statement;

  if (!is_replaceable (expression))
    return;
  if (!expression_is (expression, EXPRESSION_LITERAL, "0"))
    edit_list_replace (list, expression, "0");
  if (!expression_is (expression, EXPRESSION_LITERAL, "1"))
    edit_list_replace (list, expression, "1");
  if (statement == NULL)
    return;

  g_autoptr (GPtrArray) visible =
    syntax_list_visible (list->syntax, statement->routine, statement->from);
  int count = 0;

  g_ptr_array_sort (visible, compare_nearness);
  for (guint i = 0; i < visible->len && count < MOST_OTHER_VALUES; i++)
    {
      const Variable *other = visible->pdata[i];

      if (other->type->kind != TYPE_INTEGER || other->constant || other == expression->variable)
        continue;
      edit_list_replace (list, expression, "%s", other->name);
      count++;
    }
}

/* The code goes on after a branch that should have been its last. */
void
add_jump (EditList *list, const Statement *statement)
{
  if (statement->kind != STATEMENT_IF || statement->body == NULL)
    return;

  const Statement *last = statement_get_last (statement->body);

  if (last->kind >= STATEMENT_RETURN)
    return;
  if (statement->routine->result->kind == TYPE_VOID)
    edit_list_add (list, change_after (last, "return;"));
  if (statement_find_loop (statement) == NULL)
    return;
  edit_list_add (list, change_after (last, "break;"));
  edit_list_add (list, change_after (last, "continue;"));
}

static gboolean
is_integer_name (const Expression *expression)
{
  return expression != NULL && expression->kind == EXPRESSION_NAME
         && expression->type->kind == TYPE_INTEGER;
}

/* The two names of "a[x][y]", or the first two of "f (x, y)" or "{ x, y }"; or two NULLs. */
static Spot
get_named_place (const Expression *expression)
{
  const Expression *first = expression_get_operand (expression, 0);
  guint n_skipped = expression->kind == EXPRESSION_CALL ? 1 : 0;
  Spot place = { NULL };

  if (expression->kind == EXPRESSION_INDEX && first->kind == EXPRESSION_INDEX)
    place = (Spot){ expression_get_operand (first, 1), expression_get_operand (expression, 1) };
  if (expression->kind == EXPRESSION_CALL || expression->kind == EXPRESSION_LIST)
    place = (Spot){ expression_get_operand (expression, n_skipped),
                    expression_get_operand (expression, n_skipped + 1) };
  return is_integer_name (place.x) && is_integer_name (place.y) ? place : (Spot){ NULL };
}

static gboolean
are_named_alike (Spot a, Spot b)
{
  return a.x != NULL && g_str_equal (a.x->text, b.x->text) && g_str_equal (a.y->text, b.y->text);
}

/* Wherever the place @old is named from there up to the token @end, @new is named instead. */
static void
replace_place (EditList *list, Spot old, Spot new, int end)
{
  const GPtrArray *expressions = old.x->statement->routine->expressions;
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  for (guint i = 0; i < expressions->len; i++)
    {
      Spot place = get_named_place (expressions->pdata[i]);

      if (!are_named_alike (place, old) || place.x->from < old.x->from || place.y->end > end)
        continue;

      Change both[] = { change_sign (list, place.x, new.x->text),
                        change_sign (list, place.y, new.y->text) };

      g_array_append_vals (changes, both, G_N_ELEMENTS (both));
    }
  edit_list_add_joined (list, &g_array_index (changes, Change, 0), (int) changes->len);
}

static gboolean
is_seen_from (const EditList *list, const Expression *name, const Expression *user)
{
  return syntax_sees (list->syntax, name->variable, user->statement->routine, user->from);
}

/* "seen[x][y]" was meant to be "seen[nx][ny]": here, in the rest of the statement, or in the rest
 * of the block. */
void
use_other_place (EditList *list, const Expression *expression)
{
  const Statement *statement = expression->statement;
  Spot old = get_named_place (expression);

  if (old.x == NULL || statement == NULL || is_input_target (expression))
    return;

  const GPtrArray *expressions = statement->routine->expressions;

  for (guint i = 0; i < expressions->len; i++)
    {
      Spot new = get_named_place (expressions->pdata[i]);

      if (new.x == NULL || are_named_alike (new, old) || !is_seen_from (list, new.x, expression)
          || !is_seen_from (list, new.y, expression))
        continue;
      replace_place (list, old, new, expression->end);
      replace_place (list, old, new, statement->end);
      replace_place (list, old, new, statement_get_block (statement)->end);
    }
}
