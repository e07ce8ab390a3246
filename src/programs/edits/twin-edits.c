/* Code for a board says most things twice: for the rows, and for the columns. A slip is then often
 * made twice too, and to mend one half of it may mend no input at all. These edits change both. */
#include "programs/edits/kinds.h"

#define ORDERINGS "< <= > >="

static const Expression *
get_bound (const Expression *comparison)
{
  return expression_get_operand (comparison, 1);
}

static void
change_bounds (EditList *list, const Expression *first, const char *first_bound,
               const Expression *second, const char *second_bound)
{
  Change changes[] = { change_expression (list, get_bound (first), first_bound),
                       change_expression (list, get_bound (second), second_bound) };

  edit_list_add_joined (list, changes, G_N_ELEMENTS (changes));
}

/* The condition of the for that is the first thing in the body of @loop, or NULL. */
static const Expression *
get_inner_condition (const Statement *loop)
{
  const Statement *inner = loop->body;

  if (inner != NULL && inner->children->len > 0)
    inner = inner->children->pdata[0];
  if (inner == NULL || inner->kind != STATEMENT_FOR)
    return NULL;
  return inner->condition;
}

/* The "y < m" for the "x < n" of "x < n && y < m", or of two loops in each other; or NULL. */
static const Expression *
find_twin (const Expression *comparison)
{
  const Statement *statement = comparison->statement;

  if (!expression_is (comparison, EXPRESSION_BINARY, ORDERINGS) || statement == NULL)
    return NULL;
  if (statement->kind == STATEMENT_FOR && statement->condition == comparison)
    {
      const Expression *inner = get_inner_condition (statement);

      return expression_is (inner, EXPRESSION_BINARY, comparison->text) ? inner : NULL;
    }

  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *other = expressions->pdata[i];

      if (other->statement == statement && other->from >= comparison->end
          && expression_is (other, EXPRESSION_BINARY, comparison->text))
        return other;
    }
  return NULL;
}

/* The m for the n of "cin >> n >> m", or NULL. */
static const Variable *
find_size_read_next (const Expression *size)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (size->statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *other = expressions->pdata[i];

      if (other->from > size->from && other->kind == EXPRESSION_NAME && is_input_target (other))
        return other->type->kind == TYPE_INTEGER ? other->variable : NULL;
    }
  return NULL;
}

static void
exchange_within (EditList *list, const Statement *statement, const Variable *a, const Variable *b)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));
  guint n_of_a = 0;

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *use = expressions->pdata[i];

      if (use->variable != a && use->variable != b)
        continue;
      if (expression_find_change (use) != NULL)
        return;

      Change change = change_sign (list, use, use->variable == a ? b->name : a->name);

      g_array_append_val (changes, change);
      n_of_a += use->variable == a;
    }
  if (n_of_a > 0 && n_of_a < changes->len)
    edit_list_add_joined (list, &g_array_index (changes, Change, 0), (int) changes->len);
}

/* Two numbers that are read together change places throughout one statement, however large. */
static void
exchange_sizes_as_read (EditList *list, const Expression *size)
{
  const GPtrArray *statements = list->syntax->statements;

  if (size->kind != EXPRESSION_NAME || size->type->kind != TYPE_INTEGER || size->statement == NULL)
    return;
  if (!is_input_target (size) || statement_find_loop (size->statement) != NULL)
    return;

  const Variable *other = find_size_read_next (size);

  /* The parts come before the whole, so that the smallest edit is the one that is shown. */
  for (guint i = statements->len; other != NULL && i > 0; i--)
    if (((const Statement *) statements->pdata[i - 1])->routine != NULL)
      exchange_within (list, statements->pdata[i - 1], size->variable, other);
}

/* "x <= m && y <= n". To read m and n the other way round may mend it too, but the bug is here. */
void
exchange_sizes (EditList *list, const Expression *expression)
{
  const Expression *twin = find_twin (expression);

  exchange_sizes_as_read (list, expression);
  if (twin == NULL || syntax_are_alike (list->syntax, get_bound (expression), get_bound (twin)))
    return;
  change_bounds (list, expression, spell (list, get_bound (twin)), twin,
                 spell (list, get_bound (expression)));
}

/* Both comparisons end one too soon or too late, or at a limit that is far too small. */
void
move_both_bounds (EditList *list, const Expression *expression)
{
  const Expression *twin = find_twin (expression);

  if (twin == NULL || !type_is_number (get_bound (expression)->type))
    return;

  gboolean is_strict = expression->text[1] == '\0';
  const char *sign = edit_list_format (list, "%c%s", expression->text[0], is_strict ? "=" : "");
  Change signs[] = { change_sign (list, expression, sign), change_sign (list, twin, sign) };
  const char *bound = spell (list, get_bound (expression));
  const char *twin_bound = spell (list, get_bound (twin));
  gint64 limit = 0;

  edit_list_add_joined (list, signs, G_N_ELEMENTS (signs));
  if (expression_is (expression, EXPRESSION_BINARY, "<= >"))
    change_bounds (list, expression, edit_list_format (list, "%s + 1", bound), twin,
                   edit_list_format (list, "%s + 1", twin_bound));
  if (g_str_equal (bound, twin_bound)
      && g_ascii_string_to_signed (bound, 10, LEAST_GUESSED_LIMIT, G_MAXINT16, &limit, NULL))
    {
      const char *larger = edit_list_format (list, "%d", (int) limit + 3);

      change_bounds (list, expression, larger, twin, larger);
    }
}

/* A loop over j never names j, but says "dx[i]" and "dy[i]" with the i of the loop around it. */
void
use_own_counter (EditList *list, const Statement *statement)
{
  const Statement *outer = statement_find_loop (statement);
  const Variable *own = loop_get_counter (statement);
  const Variable *other = outer != NULL ? loop_get_counter (outer) : NULL;

  if (own == NULL || other == NULL || statement->body == NULL)
    return;

  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement->body);
  Change changes[MOST_CHANGES];
  int count = 0;

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *use = expressions->pdata[i];

      if (use->variable == own || (use->variable == other && count == MOST_CHANGES))
        return;
      if (use->variable == other)
        changes[count++] = change_sign (list, use, own->name);
    }
  if (count > 0)
    edit_list_add_joined (list, changes, count);
}
