/* A board is most often a table, a[x][y]. It may also have a third index for a direction or a set
 * of keys, or lie in a flat array.
 *
 * A flat array shows its width m in one of two ways. Its index is worked out as x * m + y, right
 * there, in a variable or in a helper. Or the position is one number, which moves by 1 and by m. */
#include "programs/instrument/cells.h"

#include "programs/instrument/steps.h"

/* An index is followed through this many variables and helpers. */
#define MOST_DETOURS 3

typedef struct
{
  const Syntax *syntax;
  Origins *origins;
  const GPtrArray *reached;
} Finder;

static const Expression *
get_stripped (const Expression *expression, guint index)
{
  return expression_strip (expression_get_operand (expression, index));
}

/* In "maze[z][x][y]" all three indices move alike, and no flat board shows that. A direction turns
 * by 1, while the position moves by a table. */
static gboolean
is_third_axis (const Finder *finder, const CellUse *use, const Expression *index)
{
  const Origin *third = origins_find (finder->origins, index);

  if (!origin_moves (third))
    return FALSE;
  return third->uses_table || !use->row->uses_table || !use->column->uses_table;
}

/* @cell has two indices, and may have more on either side. */
static gboolean
read_table (const Finder *finder, const Expression *cell, CellUse *use)
{
  const Expression *row = expression_get_operand (cell, 0);
  const Expression *outer = cell->parent;

  if (row->kind != EXPRESSION_INDEX)
    return FALSE;
  *use = (CellUse){ .cell = cell, .array = expression_get_operand (row, 0) };
  use->row = origins_find (finder->origins, expression_get_operand (row, 1));
  use->column = origins_find (finder->origins, expression_get_operand (cell, 1));
  if (use->row == NULL || use->column == NULL)
    return FALSE;
  use->suggests_board = TRUE;
  if (use->array->kind == EXPRESSION_INDEX)
    {
      use->layout = CELLS_AFTER_STATE;
      use->state = expression_get_operand (use->array, 1);
      use->array = expression_get_operand (use->array, 0);
      use->suggests_board = !is_third_axis (finder, use, use->state);
    }
  if (outer != NULL && outer->kind == EXPRESSION_INDEX && expression_get_operand (outer, 0) == cell)
    {
      use->layout = CELLS_BEFORE_STATE;
      use->state = expression_get_operand (outer, 1);
      use->array = expression_get_operand (row, 0);
      use->cell = outer;
      use->suggests_board &= !is_third_axis (finder, use, use->state);
    }
  return TRUE;
}

/* What a variable is given, or what a helper of one statement returns; otherwise NULL. */
static const Expression *
find_definition (const Finder *finder, const Expression *name)
{
  if (name->kind == EXPRESSION_CALL && name->callee != NULL
      && name->callee->body->children->len == 1)
    return ((const Statement *) name->callee->body->children->pdata[0])->value;
  if (name->kind != EXPRESSION_NAME || name->variable == NULL)
    return NULL;
  if (name->variable->value != NULL)
    return name->variable->value;
  for (guint i = 0; i < finder->reached->len; i++)
    {
      const Expression *assignment = finder->reached->pdata[i];

      if (expression_is (assignment, EXPRESSION_ASSIGNMENT, "=")
          && expression_get_operand (assignment, 0)->variable == name->variable)
        return expression_get_operand (assignment, 1);
    }
  return NULL;
}

/* The -1 of "x - 1". It is 0 if no literal is added. */
static int
get_shift (const Expression *sum)
{
  if (!expression_is (sum, EXPRESSION_BINARY, "+ -")
      || get_stripped (sum, 1)->kind != EXPRESSION_LITERAL)
    return 0;

  int size = (int) g_ascii_strtoll (get_stripped (sum, 1)->text, NULL, 0);

  return g_str_equal (sum->text, "+") ? size : -size;
}

/* Takes in "x * m" or "m * x". */
static void
read_product (const Finder *finder, const Expression *product, CellUse *use)
{
  for (guint i = 0; i < 2; i++)
    {
      const Origin *row = origins_find (finder->origins, get_stripped (product, i));
      const Expression *width = get_stripped (product, 1 - i);

      if (!origin_moves (row) || !is_width (width))
        continue;
      use->row = row;
      use->flattening.width = width;
      use->flattening.row_shift = get_shift (get_stripped (product, i));
    }
}

/* Takes in the terms of a sum such as "(x - 1) * m + y + dy[i]". */
static void
read_terms (const Finder *finder, const Expression *sum, CellUse *use)
{
  if (expression_is (sum, EXPRESSION_BINARY, "*"))
    read_product (finder, sum, use);
  else if (expression_is (sum, EXPRESSION_BINARY, "+ -"))
    {
      use->flattening.column_shift += get_shift (sum);
      read_terms (finder, get_stripped (sum, 0), use);
      if (g_str_equal (sum->text, "+"))
        read_terms (finder, get_stripped (sum, 1), use);
    }
  else if (use->column == NULL)
    use->column = origins_find (finder->origins, sum);
}

static gboolean
read_formula (const Finder *finder, const Expression *cell, CellUse *use)
{
  const Expression *index = expression_get_operand (cell, 1);

  for (int i = 0; index != NULL && i < MOST_DETOURS; i++)
    {
      index = expression_strip (index);
      *use = (CellUse){ cell, expression_get_operand (cell, 0), .layout = CELLS_FLAT,
                        .suggests_board = TRUE };
      read_terms (finder, index, use);
      if (use->row != NULL && use->column != NULL)
        return TRUE;
      index = find_definition (finder, index);
    }
  return FALSE;
}

/* Whether @sum is "p + step" or "p - step", as @sign says. */
static gboolean
is_move_of (const Finder *finder, const Expression *sum, const Origin *position, const char *sign)
{
  return expression_is (sum, EXPRESSION_BINARY, sign)
         && origins_find (finder->origins, expression_get_operand (sum, 0)) == position;
}

static gboolean
is_among (const Finder *finder, const Expression *step, const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    if (syntax_are_alike (finder->syntax, step, steps->pdata[i]))
      return TRUE;
  return FALSE;
}

/* The m, if the steps go both ways by 1 and by m; otherwise NULL. */
static const Expression *
choose_stride (const Finder *finder, const GPtrArray *forward, const GPtrArray *back)
{
  const Expression *stride = NULL;
  gboolean has_one = FALSE;

  for (guint i = 0; i < back->len; i++)
    {
      const Expression *step = back->pdata[i];

      if (!is_among (finder, step, forward))
        continue;
      if (expression_is (step, EXPRESSION_LITERAL, "1"))
        has_one = TRUE;
      else if (stride == NULL && is_width (step))
        stride = step;
    }
  return has_one ? stride : NULL;
}

/* As in "{ 1, -1, m, -m }". */
static const Expression *
find_stride_in_list (const Finder *finder, const Expression *list)
{
  g_autoptr (GPtrArray) forward = g_ptr_array_new ();
  g_autoptr (GPtrArray) back = g_ptr_array_new ();

  for (guint i = 0; i < list->operands->len; i++)
    {
      const Expression *step = get_stripped (list, i);

      if (expression_is (step, EXPRESSION_PREFIX, "-"))
        g_ptr_array_add (back, (gpointer) get_stripped (step, 0));
      else
        g_ptr_array_add (forward, (gpointer) step);
    }
  return choose_stride (finder, forward, back);
}

static const Expression *
find_stride (const Finder *finder, const Origin *position)
{
  g_autoptr (GPtrArray) forward = g_ptr_array_new ();
  g_autoptr (GPtrArray) back = g_ptr_array_new ();

  for (guint i = 0; i < finder->reached->len; i++)
    {
      const Expression *sum = finder->reached->pdata[i];

      if (is_move_of (finder, sum, position, "+"))
        g_ptr_array_add (forward, (gpointer) get_stripped (sum, 1));
      else if (is_move_of (finder, sum, position, "-"))
        g_ptr_array_add (back, (gpointer) get_stripped (sum, 1));
    }
  for (guint i = 0; i < forward->len; i++)
    {
      const Variable *table = expression_get_variable (forward->pdata[i]);

      if (table != NULL && expression_is (table->value, EXPRESSION_LIST, "{"))
        return find_stride_in_list (finder, table->value);
    }
  return choose_stride (finder, forward, back);
}

/* A walk along a line may go by 1 and by 5 too. So a stride that is a literal counts only if the
 * program also divides by it. */
static gboolean
read_number (const Finder *finder, const Expression *cell, CellUse *use)
{
  const Origin *position = origins_find (finder->origins, expression_get_operand (cell, 1));

  if (position == NULL)
    return FALSE;

  const Expression *stride = find_stride (finder, position);
  Packing packing = position->unpacked_by;

  if (packing.width == NULL && stride != NULL && stride->kind != EXPRESSION_LITERAL)
    packing.width = stride;
  if (packing.width == NULL)
    return FALSE;
  *use = (CellUse){ cell, expression_get_operand (cell, 0), .layout = CELLS_FLAT };
  use->row = origins_unpack (finder->origins, position, packing, "/");
  use->column = origins_unpack (finder->origins, position, packing, "%");
  use->flattening =
    (Flattening){ packing.width, -packing.first_row, packing.first_number - packing.first_row };
  use->suggests_board = stride != NULL && syntax_are_alike (finder->syntax, stride, packing.width);
  return TRUE;
}

static gboolean
read_cell (const Finder *finder, const Expression *cell, CellUse *use)
{
  const Expression *outer = cell->parent;

  if (expression_get_operand (cell, 0)->kind == EXPRESSION_INDEX)
    return read_table (finder, cell, use);
  if (outer != NULL && outer->kind == EXPRESSION_INDEX && expression_get_operand (outer, 0) == cell)
    return FALSE;
  if (read_formula (finder, cell, use))
    return TRUE;
  return read_number (finder, cell, use);
}

/* The tiles of a sliding puzzle are a part of the queue's item, and no board that it walks. */
static gboolean
is_part_of_item (const Finder *finder, const Expression *array)
{
  const Origin *origin = origins_find (finder->origins, array);

  return origin != NULL && (origin->root == NULL || origin->root->kind != VARIABLE_PARAMETER);
}

GArray *
cells_find (const Syntax *syntax, Origins *origins, const GPtrArray *reached)
{
  Finder finder = { syntax, origins, reached };
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (CellUse));

  for (guint i = 0; i < reached->len; i++)
    {
      const Expression *cell = reached->pdata[i];
      CellUse use;

      if (cell->kind != EXPRESSION_INDEX || !read_cell (&finder, cell, &use))
        continue;
      if (is_part_of_item (&finder, use.array))
        use.suggests_board = FALSE;
      if (use.row != use.column && origin_moves (use.row) && origin_moves (use.column))
        g_array_append_val (cells, use);
    }
  return cells;
}

gboolean
cell_is_bound_to_reference (const Expression *cell)
{
  const GPtrArray *declared = cell->statement->variables;

  return declared->len > 0 && ((const Variable *) declared->pdata[0])->reference;
}

gboolean
cell_may_be_written (const Expression *cell)
{
  return expression_find_change (expression_get_access (cell)) != NULL
         || cell_is_bound_to_reference (cell);
}
