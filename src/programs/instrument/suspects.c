/* An array that a call leaves changed may lack an undo, but most are harmless. So the source is
 * asked what each array is for:
 *
 * - It is undone if it is changed before the recursive call, and changed back after it.
 * - It is a mark if it is set before the call, and some test asks whether it is set: "!used[i]".
 *
 * An array that is undone is suspect wherever it stays changed. So is a mark, if the function
 * undoes something else. If the function undoes nothing, it either has forgotten to, or it means to
 * visit each place once, as a flood fill does. It is taken to have forgotten only if it builds
 * something up from call to call, or counts its ways to a goal. */
#include "programs/instrument/suspects.h"

#include "programs/instrument/subjects.h"

#define CONTAINERS "vector deque list array stack set map unordered_set unordered_map bitset"
#define ADDING "push_back emplace_back push emplace insert set"
#define REMOVING "pop_back pop erase reset"

typedef struct
{
  gboolean is_set_before;  /* a recursive call */
  gboolean counts_down;    /* before it */
  gboolean is_undone;      /* after one */
  gboolean is_tested;      /* for being set */
  gboolean keeps_best;     /* as in "if (best[at] <= cost) return;" */
  gboolean is_returned;    /* as a memo is */
  gboolean marks_argument; /* its index is what the call is about, as in "seen[x][y]" */
} Facts;

typedef struct
{
  const Syntax *syntax;
  const Routine *routine;
  const GridPlan *grid; /* or NULL */
  GHashTable *facts;    /* by Variable */
} Inquiry;

/* The assignment or the call that changes the array which @mention names; or NULL. */
static const Expression *
find_change (const Expression *mention)
{
  const Expression *access = expression_get_access (mention);

  if (expression_is (access, EXPRESSION_MEMBER, ADDING " " REMOVING))
    return access->parent;
  return expression_find_change (access);
}

static gboolean
is_tested (const Expression *mention)
{
  const Expression *access = expression_get_access (mention);
  const Expression *user = access->parent;

  if (expression_is (access, EXPRESSION_MEMBER, "count find test contains"))
    return TRUE;
  if (access == mention || access->kind == EXPRESSION_MEMBER)
    if (access->variable == NULL || !type_is_number (access->type))
      return FALSE;
  if (user == NULL)
    return expression_is_in_condition (access);
  if (expression_is (user, EXPRESSION_BINARY, "== != < <= > >="))
    return expression_is_constant (expression_get_operand (user, 0))
           || expression_is_constant (expression_get_operand (user, 1));
  return expression_is (user, EXPRESSION_PREFIX, "!")
         || expression_is (user, EXPRESSION_BINARY, "&& || | &");
}

static gboolean
is_compared_with_variable (const Expression *mention)
{
  const Expression *user = expression_get_access (mention)->parent;

  return expression_is (user, EXPRESSION_BINARY, "< <= > >=")
         && !expression_is_constant (expression_get_operand (user, 0))
         && !expression_is_constant (expression_get_operand (user, 1));
}

/* Whether @change, which comes after a recursive call, puts something back. To add up the results
 * of the calls, or to keep the best, does not. */
static gboolean
is_undo (const Expression *change, const Facts *facts)
{
  if (change->kind == EXPRESSION_CALL)
    return call_get_object (change, ADDING) == NULL;
  if (word_is_any (change->text, "++ += |="))
    return facts->counts_down;
  if (!g_str_equal (change->text, "="))
    return TRUE;

  const Expression *value = expression_strip (expression_get_operand (change, 1));

  while (expression_is (value, EXPRESSION_ASSIGNMENT, "="))
    value = expression_get_operand (value, 1);
  return expression_is_constant (value) || value->kind == EXPRESSION_NAME;
}

/* Whether @statement makes a recursive call before the token @before. */
static gboolean
holds_recursive_call (const Statement *statement, int before)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *call = expressions->pdata[i];

      if (call->from < before && is_recursive_call (call, statement->routine))
        return TRUE;
    }
  return FALSE;
}

/* Whether a recursive call can have been made on the way to @place. One in the other branch of an
 * if cannot. */
static gboolean
has_earlier_call (const Expression *place)
{
  const Statement *inner = place->statement;

  if (holds_recursive_call (inner, place->from))
    return TRUE;
  for (; inner->parent != NULL; inner = inner->parent)
    for (guint i = 0; i < inner->parent->children->len; i++)
      if (holds_recursive_call (inner->parent->children->pdata[i], inner->from))
        return TRUE;
  return FALSE;
}

/* Whether the block of @place makes another recursive call after it. */
static gboolean
has_later_call (const Inquiry *inquiry, const Expression *place)
{
  g_autoptr (GPtrArray) expressions =
    statement_list_expressions (statement_get_block (place->statement));

  for (guint i = 0; i < expressions->len; i++)
    {
      const Expression *call = expressions->pdata[i];

      if (call->from >= place->from && is_recursive_call (call, inquiry->routine))
        return TRUE;
    }
  return FALSE;
}

/* Whether @index is a parameter of the function or a field of one, or is given to a recursive call.
 */
static gboolean
is_argument (const Inquiry *inquiry, const Expression *index)
{
  const Variable *root = index->kind != EXPRESSION_INDEX ? expression_get_root (index) : NULL;

  if (root != NULL && root->kind == VARIABLE_PARAMETER)
    return TRUE;
  for (guint i = 0; i < inquiry->routine->expressions->len; i++)
    {
      const Expression *call = inquiry->routine->expressions->pdata[i];

      for (guint j = 1; is_recursive_call (call, inquiry->routine) && j < call->operands->len; j++)
        if (syntax_are_alike (inquiry->syntax, call->operands->pdata[j], index))
          return TRUE;
    }
  return FALSE;
}

/* As "seen[x * m + y] = true" does. A Sudoku writes its choice there instead. */
static gboolean
marks_grid (const Inquiry *inquiry, const Variable *array, const Expression *change)
{
  if (inquiry->grid == NULL || change->kind != EXPRESSION_ASSIGNMENT
      || !expression_is_constant (expression_get_operand (change, 1)))
    return FALSE;
  for (guint i = 0; i < inquiry->grid->layers->len; i++)
    if (g_array_index (inquiry->grid->layers, LayerPlan, i).variable == array)
      return TRUE;
  return FALSE;
}

/* @place is @mention itself, or the call in the function that leads to it. */
static void
note_change (const Inquiry *inquiry, Facts *facts, const Expression *mention,
             const Expression *place)
{
  const Expression *change = find_change (mention);
  const Expression *element = mention->parent;

  if (change == NULL)
    return;
  if (has_earlier_call (place) && !has_later_call (inquiry, place))
    {
      facts->is_undone |= facts->is_set_before && is_undo (change, facts);
      return;
    }
  facts->is_set_before = TRUE;
  facts->counts_down |= word_is_any (change->text, "-- -=");
  facts->marks_argument |= marks_grid (inquiry, mention->variable, change);
  if (element->kind == EXPRESSION_INDEX
      && is_argument (inquiry, expression_get_operand (element, 1)))
    facts->marks_argument = TRUE;
}

static void
note_mention (Inquiry *inquiry, const Expression *mention, const Expression *place)
{
  const Variable *variable = mention->variable;

  if (variable == NULL
      || (variable->type->kind != TYPE_ARRAY && !type_is_library (variable->type, CONTAINERS)))
    return;
  if (!g_hash_table_contains (inquiry->facts, variable))
    g_hash_table_insert (inquiry->facts, (gpointer) variable, g_new0 (Facts, 1));

  Facts *facts = g_hash_table_lookup (inquiry->facts, variable);

  facts->is_tested |= is_tested (mention);
  facts->keeps_best |= is_compared_with_variable (mention);
  if (mention == place && mention->statement->kind == STATEMENT_RETURN
      && mention->statement->value == expression_get_access (mention))
    facts->is_returned = TRUE;
  note_change (inquiry, facts, mention, place);
}

static void
note_helper (Inquiry *inquiry, const Expression *call)
{
  g_autoptr (GPtrArray) reached = syntax_list_reached (inquiry->syntax, call->callee->body);

  for (guint i = 0; i < reached->len; i++)
    if (((const Expression *) reached->pdata[i])->statement->routine != inquiry->routine)
      note_mention (inquiry, reached->pdata[i], call);
}

/* As "step + 1" and "length + size[i]" do. A coordinate, which indexes an array of two dimensions,
 * moves and does not build up. */
static gboolean
builds_up (const Routine *routine, const Variable *parameter)
{
  gboolean grows = FALSE;

  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *expression = routine->expressions->pdata[i];
      gboolean is_table = expression->kind == EXPRESSION_INDEX
                          && expression_get_operand (expression, 0)->kind == EXPRESSION_INDEX;

      if (is_table && expression_mentions (expression, parameter))
        return FALSE;
      if (expression->kind != EXPRESSION_CALL || expression->callee != routine)
        continue;

      const Expression *argument = call_get_argument (expression, parameter);

      if (expression_is (argument, EXPRESSION_BINARY, "+ -")
          && expression_mentions (argument, parameter))
        grows = TRUE;
    }
  return grows;
}

/* As "if (x == n && y == m) { ways++; return; }" does. */
static gboolean
counts_ways (const Routine *routine)
{
  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *expression = routine->expressions->pdata[i];
      const Statement *block = statement_get_block (expression->statement);

      if (!word_is_any (expression->text, "++ +=") || block->children->len == 0
          || block == routine->body)
        continue;

      const Statement *last = block->children->pdata[block->children->len - 1];

      if (last->kind == STATEMENT_RETURN)
        return TRUE;
    }
  return FALSE;
}

static gboolean
explores_paths (const Inquiry *inquiry)
{
  const Routine *routine = inquiry->routine;
  const GridPlan *grid = inquiry->grid;

  for (guint i = 0; i < routine->parameters->len; i++)
    {
      const Variable *parameter = routine->parameters->pdata[i];
      gboolean is_position =
        grid != NULL && (parameter == grid->row->root || parameter == grid->column->root);

      if (!is_position && builds_up (routine, parameter))
        return TRUE;
    }
  return counts_ways (routine);
}

static Suspicion
judge (const Inquiry *inquiry, const Facts *facts, gboolean undoes_anything, gboolean has_memo)
{
  if (facts->is_undone && !facts->is_returned)
    return SUSPECT_LIKELY;
  if (!facts->is_set_before || !facts->is_tested || facts->keeps_best || has_memo)
    return SUSPECT_NOT;
  if (undoes_anything)
    return SUSPECT_LIKELY;
  if (facts->marks_argument && !explores_paths (inquiry))
    return SUSPECT_NOT;
  return SUSPECT_POSSIBLE;
}

static void
gather_facts (Inquiry *inquiry)
{
  const Routine *routine = inquiry->routine;

  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *expression = routine->expressions->pdata[i];

      if (expression->kind == EXPRESSION_CALL && expression->callee != NULL
          && expression->callee != routine)
        note_helper (inquiry, expression);
      note_mention (inquiry, expression, expression);
    }
}

GHashTable *
find_suspects (const Syntax *syntax, const Routine *routine, const GridPlan *grid)
{
  g_autoptr (GHashTable) all_facts = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Inquiry inquiry = { syntax, routine, grid, all_facts };
  GHashTable *suspects = g_hash_table_new (NULL, NULL);
  gboolean undoes_anything = FALSE;
  gboolean has_memo = FALSE;
  GHashTableIter iter;
  gpointer variable;
  Facts *facts;

  gather_facts (&inquiry);
  g_hash_table_iter_init (&iter, all_facts);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &facts))
    {
      undoes_anything |= facts->is_undone && !facts->is_returned;
      has_memo |= facts->is_returned;
    }
  g_hash_table_iter_init (&iter, all_facts);
  while (g_hash_table_iter_next (&iter, &variable, (gpointer *) &facts))
    g_hash_table_insert (suspects, variable,
                         GINT_TO_POINTER (judge (&inquiry, facts, undoes_anything, has_memo)));
  return suspects;
}

/* It stands under an if that either makes the call itself, or comes after a call in its block. */
gboolean
is_return_on_success (const Statement *statement)
{
  const Statement *test = statement_get_block (statement)->parent;

  if (test == NULL || test->kind != STATEMENT_IF)
    return FALSE;
  if (holds_recursive_call (test, statement->from))
    return TRUE;

  const Statement *block = statement_get_block (test);

  return block != statement->routine->body && holds_recursive_call (block, test->from);
}

static gboolean
returns_if_set (const Routine *routine, const Variable *flag)
{
  for (guint i = 0; i < routine->statements->len; i++)
    {
      const Statement *statement = routine->statements->pdata[i];
      const Statement *test = statement_get_block (statement)->parent;

      if (statement->kind == STATEMENT_RETURN && test != NULL && test->kind == STATEMENT_IF
          && expression_mentions (test->condition, flag))
        return TRUE;
    }
  return FALSE;
}

gboolean
is_return_that_ends_search (const Statement *statement)
{
  const GPtrArray *siblings = statement_get_block (statement)->children;

  for (guint i = 0; i < siblings->len; i++)
    {
      const Expression *assignment = ((const Statement *) siblings->pdata[i])->value;

      if (!expression_is (assignment, EXPRESSION_ASSIGNMENT, "=")
          || !expression_is (expression_get_operand (assignment, 1), EXPRESSION_LITERAL, "1 true"))
        continue;

      const Variable *flag = expression_get_operand (assignment, 0)->variable;

      if (flag != NULL && flag->kind != VARIABLE_LOCAL && returns_if_set (statement->routine, flag))
        return TRUE;
    }
  return FALSE;
}
