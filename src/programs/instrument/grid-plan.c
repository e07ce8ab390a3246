/* Each "A[e1][e2]" in the search votes for the origins of e1 and e2 as the row and the column, and
 * the pair with the most votes wins.
 *
 * Two arguments that index a table are not always a position: a knapsack has its memo[i][room]. So
 * a pair must also move as one does on a board. Small steps are added to both, and in a recursion
 * each is passed on, changed, in its own place. */
#include "programs/instrument/grid-plan.h"

#include "programs/instrument/runtime/layout.h"

#define TABLES "vector array deque"

typedef struct
{
  const Expression *cell; /* the whole of "A[e1][e2]" */
  const Origin *row;
  const Origin *column;
} Vote;

typedef struct
{
  const Syntax *syntax;
  const Subject *subject;
  Origins *origins;
  GPtrArray *reached;
  GArray *votes;
} Election;

static const Expression *
get_array (const Expression *cell)
{
  return expression_get_operand (expression_get_operand (cell, 0), 0);
}

/* In "maze[z][x][y]" all three indices move, and no flat board shows that. */
static gboolean
has_third_axis (const Election *election, const Expression *cell)
{
  const Expression *array = get_array (cell);
  const Expression *outer = cell->parent;

  if (array->kind == EXPRESSION_INDEX
      && origin_moves (origins_find (election->origins, expression_get_operand (array, 1))))
    return TRUE;
  return outer != NULL && outer->kind == EXPRESSION_INDEX
         && expression_get_operand (outer, 0) == cell
         && origin_moves (origins_find (election->origins, expression_get_operand (outer, 1)));
}

static void
collect_votes (Election *election)
{
  for (guint i = 0; i < election->reached->len; i++)
    {
      const Expression *cell = election->reached->pdata[i];
      const Expression *row = expression_get_operand (cell, 0);

      if (cell->kind != EXPRESSION_INDEX || row->kind != EXPRESSION_INDEX)
        continue;

      Vote vote = { cell, origins_find (election->origins, expression_get_operand (row, 1)),
                    origins_find (election->origins, expression_get_operand (cell, 1)) };

      if (vote.row != vote.column && origin_moves (vote.row) && origin_moves (vote.column)
          && !has_third_axis (election, cell))
        g_array_append_val (election->votes, vote);
    }
}

/* As by "x += dx[i];". */
static gboolean
is_changed_in_place (const Variable *parameter)
{
  for (guint i = 0; i < parameter->routine->expressions->len; i++)
    {
      const Expression *mention = parameter->routine->expressions->pdata[i];

      if (mention->variable == parameter && expression_find_change (mention) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* Whether some call gives the parameter of @origin a new value that is made from its old one. */
static gboolean
is_passed_on (const Election *election, const Origin *origin)
{
  const Variable *parameter = origin->root;

  if (election->subject->routine == NULL || !type_is_number (parameter->type))
    return TRUE;
  for (guint i = 0; i < election->reached->len; i++)
    {
      const Expression *call = election->reached->pdata[i];

      if (call->kind != EXPRESSION_CALL || call->callee != election->subject->routine)
        continue;

      const Expression *argument = call_get_argument (call, parameter);
      const Origin *given = argument != NULL ? origins_find (election->origins, argument) : NULL;

      if (given != NULL && given->root == parameter
          && (argument->variable != parameter || is_changed_in_place (parameter)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
agree (const Vote *a, const Vote *b)
{
  return a->row == b->row && a->column == b->column;
}

static const Vote *
get_vote (const Election *election, guint index)
{
  return &g_array_index (election->votes, Vote, index);
}

static const Vote *
find_winner (const Election *election)
{
  const Vote *winner = NULL;
  guint most = 0;

  for (guint i = 0; i < election->votes->len; i++)
    {
      const Vote *vote = get_vote (election, i);
      guint count = 0;

      for (guint j = i; j < election->votes->len; j++)
        if (agree (vote, get_vote (election, j)))
          count++;
      if (count > most && is_passed_on (election, vote->row)
          && is_passed_on (election, vote->column))
        {
          winner = vote;
          most = count;
        }
    }
  return winner;
}

/* As in "int &known = f[i][j];". */
static gboolean
is_bound_to_reference (const Expression *cell)
{
  const GPtrArray *declared = cell->statement->variables;

  return declared->len > 0 && ((const Variable *) declared->pdata[0])->reference;
}

static gboolean
may_be_written (const Expression *cell)
{
  return expression_find_change (expression_get_access (cell)) != NULL
         || is_bound_to_reference (cell);
}

/* As in "return f[i][j];" and "return f[i][j] = …;". */
static gboolean
is_returned (const Expression *cell)
{
  const Expression *access = expression_get_access (cell);

  return cell->statement->kind == STATEMENT_RETURN
         && (access->parent == NULL || expression_find_change (access) != NULL);
}

static gboolean
is_memo (const Election *election, const Variable *array)
{
  gboolean gives_result = FALSE;
  gboolean is_written = FALSE;

  for (guint i = 0; i < election->votes->len; i++)
    {
      const Expression *cell = get_vote (election, i)->cell;

      if (expression_get_variable (cell) != array)
        continue;
      gives_result |= is_returned (cell) || is_bound_to_reference (cell);
      is_written |= may_be_written (cell);
    }
  return gives_result && is_written;
}

/* A recurrence such as f (n - 1, k - 1) has a table, but no board. */
static gboolean
has_only_memos (const Election *election, const Vote *winner)
{
  if (winner->row->uses_table || winner->column->uses_table)
    return FALSE;
  for (guint i = 0; i < election->votes->len; i++)
    if (agree (winner, get_vote (election, i))
        && !is_memo (election, expression_get_variable (get_vote (election, i)->cell)))
      return FALSE;
  return TRUE;
}

static const Statement *
get_search_body (const Subject *subject)
{
  if (subject->routine != NULL)
    return subject->routine->body;
  return ((const Statement *) subject->queue->loops->pdata[0])->body;
}

/* What a parameter is given, if a call names a variable for it; otherwise NULL. */
static const Variable *
find_argument (const Syntax *syntax, const Variable *parameter)
{
  g_autoptr (GPtrArray) calls = syntax_list_calls (syntax, parameter->routine);

  for (guint i = 0; i < calls->len; i++)
    {
      const Expression *argument = call_get_argument (calls->pdata[i], parameter);

      if (argument != NULL && argument->kind == EXPRESSION_NAME && argument->variable != parameter)
        return argument->variable;
    }
  return NULL;
}

/* A helper knows the board by the name of its parameter. This gives the variable that the search
 * itself can name, or NULL. */
static const Variable *
trace_to_search (const Election *election, const Variable *variable)
{
  const Statement *body = get_search_body (election->subject);

  for (guint hops = 0; variable != NULL && hops < election->syntax->routines->len; hops++)
    {
      if (variable->kind == VARIABLE_GLOBAL)
        return variable;

      gboolean is_visible = syntax_sees (election->syntax, variable, body->routine, body->from);

      if (variable->kind != VARIABLE_PARAMETER)
        return is_visible ? variable : NULL;

      /* An array parameter is only a pointer, so the array behind it is better, if it is global. */
      const Variable *argument = find_argument (election->syntax, variable);
      gboolean is_better = argument != NULL && argument->kind == VARIABLE_GLOBAL
                           && variable->type->kind != TYPE_LIBRARY;

      if (is_visible && !is_better)
        return variable;
      variable = argument;
    }
  return NULL;
}

/* Whether the added code can tell how large it is, and its cells are numbers. */
static gboolean
can_be_logged (const LayerPlan *layer)
{
  const DataType *rows = layer->type;
  const DataType *row = type_get_element (rows);
  gboolean has_no_length = rows->kind == TYPE_ARRAY && rows->length == NULL;

  if (layer->root == NULL || (has_no_length && layer->variable->kind == VARIABLE_PARAMETER))
    return FALSE;
  return (rows->kind == TYPE_ARRAY || type_is_library (rows, TABLES))
         && (row->kind == TYPE_ARRAY || type_is_library (row, TABLES " string bitset"))
         && type_is_number (layer->cell_type);
}

static gboolean
is_left_unset (const Variable *variable)
{
  return variable->kind == VARIABLE_LOCAL && !variable->is_static && variable->value == NULL;
}

/* A local array without a first value, or an array in such a local struct. */
static gboolean
may_hold_garbage (const Syntax *syntax, const Variable *array)
{
  if (array->type->kind != TYPE_ARRAY || array->value != NULL)
    return FALSE;
  for (guint i = 0; array->kind == VARIABLE_FIELD && i < syntax->variables->len; i++)
    {
      const Variable *object = syntax->variables->pdata[i];

      if (object->type->structure == array->owner && is_left_unset (object))
        return TRUE;
    }
  return is_left_unset (array);
}

static void
layer_clear (gpointer data)
{
  LayerPlan *layer = data;

  g_free (layer->array);
  g_free (layer->field);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LayerPlan, layer_clear)

static LayerPlan
describe_layer (const Election *election, const Expression *cell)
{
  const Expression *array = get_array (cell);
  gboolean has_field = cell->parent != NULL && cell->parent->kind == EXPRESSION_MEMBER;
  LayerPlan layer = {
    .field = has_field ? g_strconcat (".", cell->parent->text, NULL) : g_strdup (""),
    .cell_type = has_field ? cell->parent->type : cell->type,
    .is_written = may_be_written (cell),
  };

  if (array->kind == EXPRESSION_NAME)
    layer.variable = layer.root = trace_to_search (election, array->variable);
  else if (array->kind == EXPRESSION_MEMBER
           && expression_get_operand (array, 0)->kind == EXPRESSION_NAME)
    {
      layer.variable = array->variable;
      layer.root = expression_get_root (array);
    }
  if (layer.variable == NULL)
    return layer;
  layer.type = layer.variable->type;
  layer.may_hold_garbage = may_hold_garbage (election->syntax, layer.variable);
  if (array->kind == EXPRESSION_NAME)
    layer.array = g_strdup (layer.variable->name);
  else
    layer.array = syntax_spell (election->syntax, array);
  return layer;
}

static void
add_layer (GridPlan *plan, const Election *election, const Expression *cell)
{
  g_auto (LayerPlan) layer = describe_layer (election, cell);

  if (layer.variable == NULL || !can_be_logged (&layer))
    return;
  for (guint i = 0; i < plan->layers->len; i++)
    {
      LayerPlan *known = &g_array_index (plan->layers, LayerPlan, i);

      if (known->variable == layer.variable && g_str_equal (known->field, layer.field))
        {
          known->is_written |= layer.is_written;
          return;
        }
    }
  if (plan->layers->len == STW_LAYERS)
    return;
  g_array_append_val (plan->layers, layer);
  layer = (LayerPlan){ NULL }; /* The plan owns its strings now. */
}

/* Whether @test asks if the position is out of range, itself or through a helper. */
static gboolean
tests_range (const Expression *test, const Variable *parameter)
{
  if (test->kind == EXPRESSION_CALL || expression_is (test, EXPRESSION_BINARY, "< <= > >="))
    for (guint i = 0; i < test->operands->len; i++)
      if (expression_get_operand (test, i)->variable == parameter)
        return TRUE;
  for (guint i = 0; i < test->operands->len; i++)
    if (tests_range (test->operands->pdata[i], parameter))
      return TRUE;
  return FALSE;
}

/* "if (x < n) go (x + 1, y);" tests the neighbor, and not the cell itself. */
static gboolean
guards_one_call (const Statement *test)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (test);
  int calls = 0;

  for (guint i = 0; i < expressions->len; i++)
    if (is_recursive_call (expressions->pdata[i], test->routine))
      calls += expression_find_loop (expressions->pdata[i]) != NULL ? 2 : 1;
  return calls == 1;
}

static gboolean
tests_on_entry (const Routine *routine, const Vote *winner)
{
  for (guint i = 0; routine != NULL && i < routine->body->children->len; i++)
    {
      const Statement *statement = routine->body->children->pdata[i];

      if (statement->kind == STATEMENT_IF && statement->condition != NULL
          && !guards_one_call (statement)
          && (tests_range (statement->condition, winner->row->root)
              || tests_range (statement->condition, winner->column->root)))
        return TRUE;
    }
  return FALSE;
}

GridPlan *
grid_plan_new (const Syntax *syntax, const Subject *subject)
{
  g_autoptr (Origins) origins = origins_new (syntax, subject);
  g_autoptr (GPtrArray) reached = subject_list_reached (syntax, subject);
  g_autoptr (GArray) votes = g_array_new (FALSE, FALSE, sizeof (Vote));
  Election election = { syntax, subject, origins, reached, votes };

  collect_votes (&election);

  const Vote *winner = find_winner (&election);

  if (winner == NULL || has_only_memos (&election, winner))
    return NULL;

  GridPlan *self = g_new0 (GridPlan, 1);

  self->row = winner->row;
  self->column = winner->column;
  self->tests_on_entry = tests_on_entry (subject->routine, winner);
  self->layers = g_array_new (FALSE, FALSE, sizeof (LayerPlan));
  g_array_set_clear_func (self->layers, layer_clear);
  for (guint i = 0; i < votes->len; i++)
    if (agree (winner, get_vote (&election, i)))
      add_layer (self, &election, get_vote (&election, i)->cell);
  self->origins = g_steal_pointer (&origins);
  return self;
}

void
grid_plan_free (GridPlan *self)
{
  g_array_unref (self->layers);
  origins_free (self->origins);
  g_free (self);
}
