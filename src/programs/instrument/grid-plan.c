/* Each "A[e1][e2]" in the search votes for the origins of e1 and e2 as the row and the column, and
 * the pair with the most votes wins. cells.c has the other ways to index a board.
 *
 * Two arguments that index a table are not always a position: a knapsack has its memo[i][room]. So
 * a pair must also move as one does on a board. Small steps are added to both, and in a recursion
 * each is passed on, changed, in its own place. */
#include "programs/instrument/grid-plan.h"

typedef struct
{
  const Syntax *syntax;
  const Subject *subject;
  Origins *origins;
  GPtrArray *reached;
} Election;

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

/* The cell of a call is worked out at the very start of the function. */
static gboolean
is_known_on_entry (const Election *election, const Origin *origin)
{
  const Routine *routine = election->subject->routine;

  return routine == NULL || origin->divisor == NULL
         || syntax_sees (election->syntax, origin->divisor, routine, routine->open);
}

static gboolean
can_be_position (const Election *election, const Origin *origin)
{
  return is_passed_on (election, origin) && is_known_on_entry (election, origin);
}

static gboolean
agree (const CellUse *a, const CellUse *b)
{
  return a->row == b->row && a->column == b->column;
}

static const CellUse *
find_winner (const Election *election, const GArray *cells)
{
  const CellUse *winner = NULL;
  guint most = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      const CellUse *use = cells_get (cells, i);
      guint votes = 0;

      for (guint j = i; j < cells->len; j++)
        if (cells_get (cells, j)->suggests_board && agree (use, cells_get (cells, j)))
          votes++;
      if (votes > most && can_be_position (election, use->row)
          && can_be_position (election, use->column))
        {
          winner = use;
          most = votes;
        }
    }
  return winner;
}

/* The uses of the position that has the most votes. It is empty if there is none. */
static GArray *
elect (const Election *election)
{
  g_autoptr (GArray) all = cells_find (election->syntax, election->origins, election->reached);
  const CellUse *winner = find_winner (election, all);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (CellUse));

  for (guint i = 0; winner != NULL && i < all->len; i++)
    if (agree (winner, cells_get (all, i)))
      g_array_append_vals (cells, cells_get (all, i), 1);
  return cells;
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
is_written (const GArray *cells, const Variable *array)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const Expression *cell = cells_get (cells, i)->cell;

      if (expression_get_variable (cell) == array && cell_may_be_written (cell))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_memo (const GArray *cells, const Variable *array)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const Expression *cell = cells_get (cells, i)->cell;

      if (expression_get_variable (cell) == array
          && (is_returned (cell) || cell_is_bound_to_reference (cell)))
        return is_written (cells, array);
    }
  return FALSE;
}

/* A recurrence such as f (n - 1, k - 1) has a table, but no board. */
static gboolean
has_only_memos (const GArray *cells)
{
  if (cells_get (cells, 0)->row->uses_table || cells_get (cells, 0)->column->uses_table)
    return FALSE;
  for (guint i = 0; i < cells->len; i++)
    if (!is_memo (cells, expression_get_variable (cells_get (cells, i)->cell)))
      return FALSE;
  return TRUE;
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

/* Whether @test is an if at the top of @routine that gives up at once, or holds all the rest. */
static gboolean
turns_calls_away (const Routine *routine, const Statement *test)
{
  if (test->kind != STATEMENT_IF || test->parent != routine->body || test->body == NULL)
    return FALSE;

  const Statement *body = test->body;

  if (body->children->len == 1)
    body = body->children->pdata[0];
  if (body->kind == STATEMENT_RETURN)
    return body->value == NULL || expression_is (body->value, EXPRESSION_LITERAL, "0 false");
  return test == routine->body->children->pdata[routine->body->children->len - 1]
         && !guards_one_call (test);
}

/* Whether a cell of @array, or of any array if that is NULL, is tested before a call. */
static gboolean
tests_neighbors (const Routine *routine, const GArray *cells, const Variable *array)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const Expression *cell = cells_get (cells, i)->cell;
      const Statement *test = cell->statement;
      gboolean is_on_entry =
        test->parent == routine->body && !guards_one_call (test) && !statement_is_loop (test);
      gboolean is_test = expression_is_in_condition (cell) || test->routine != routine;

      if (is_test && !is_on_entry && (array == NULL || expression_get_variable (cell) == array))
        return TRUE;
    }
  return FALSE;
}

/* As in "if (g[x][y] == '#') return;". The map then says who is turned away. Marks say so only if
 * nothing else is tested first, since a memo is asked on entry too. */
static gboolean
tests_cell_on_entry (const Routine *routine, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const Expression *cell = cells_get (cells, i)->cell;
      const Variable *array = expression_get_variable (cell);

      if (expression_is_in_condition (cell) && turns_calls_away (routine, cell->statement)
          && !tests_neighbors (routine, cells, is_written (cells, array) ? NULL : array))
        return TRUE;
    }
  return FALSE;
}

static gboolean
tests_on_entry (const Routine *routine, const GArray *cells)
{
  const CellUse *use = cells_get (cells, 0);

  for (guint i = 0; i < routine->body->children->len; i++)
    {
      const Statement *statement = routine->body->children->pdata[i];

      if (statement->kind == STATEMENT_IF && statement->condition != NULL
          && !guards_one_call (statement)
          && (tests_range (statement->condition, use->row->root)
              || tests_range (statement->condition, use->column->root)))
        return TRUE;
    }
  return tests_cell_on_entry (routine, cells);
}

/* The cell "x * m + y" may have a column from 1 to m. A test such as "y <= m" shows that. */
static int
find_first_column (const Election *election, const GridPlan *plan)
{
  const Flattening *flattening = &plan->flat.flattening;

  if (flattening->row_shift < 0 || flattening->column_shift < 0)
    return 1;
  for (guint i = 0; i < election->reached->len; i++)
    {
      const Expression *test = election->reached->pdata[i];

      if (expression_is (test, EXPRESSION_BINARY, "<= >")
          && origins_find (election->origins, expression_get_operand (test, 0)) == plan->column
          && syntax_are_alike (election->syntax, expression_get_operand (test, 1),
                               flattening->width))
        return 1;
    }
  return 0;
}

GridPlan *
grid_plan_new (const Syntax *syntax, const Subject *subject)
{
  g_autoptr (Origins) origins = origins_new (syntax, subject);
  g_autoptr (GPtrArray) reached = subject_list_reached (syntax, subject);
  Election election = { syntax, subject, origins, reached };
  g_autoptr (GArray) cells = elect (&election);

  if (cells->len == 0 || has_only_memos (cells))
    return NULL;

  GridPlan *self = g_new0 (GridPlan, 1);

  self->row = cells_get (cells, 0)->row;
  self->column = cells_get (cells, 0)->column;
  self->tests_on_entry = subject->routine != NULL && tests_on_entry (subject->routine, cells);
  self->layers = layer_plans_new (syntax, subject, cells, &self->flat);
  if (self->flat.width != NULL)
    self->flat.first_column = find_first_column (&election, self);
  self->origins = g_steal_pointer (&origins);
  return self;
}

void
grid_plan_free (GridPlan *self)
{
  g_array_unref (self->layers);
  g_free (self->flat.width);
  origins_free (self->origins);
  g_free (self);
}

char *
grid_plan_write_width (const GridPlan *self, const Syntax *syntax, const Routine *routine, int at)
{
  const Variable *variable = self->flat.variable;

  if (self->flat.width == NULL
      || (variable != NULL && !syntax_sees (syntax, variable, routine, at)))
    return g_strdup ("");
  return g_strdup_printf ("stw_width=(%s);", self->flat.width);
}
