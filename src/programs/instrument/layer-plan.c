/* An array is a layer of the grid if the position indexes it, the search can name it, and the added
 * code can tell how large it is. */
#include "programs/instrument/layer-plan.h"

#include "programs/instrument/runtime/layout.h"
#include "programs/instrument/steps.h"

#define TABLES "vector array deque"

typedef struct
{
  const Syntax *syntax;
  const Subject *subject;
  const FlatPlan *flat;
  GArray *layers;
} Planner;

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
trace_to_search (const Planner *planner, const Variable *variable)
{
  const Statement *body = get_search_body (planner->subject);

  for (guint hops = 0; variable != NULL && hops < planner->syntax->routines->len; hops++)
    {
      if (variable->kind == VARIABLE_GLOBAL)
        return variable;

      gboolean is_visible = syntax_sees (planner->syntax, variable, body->routine, body->from);

      if (variable->kind != VARIABLE_PARAMETER)
        return is_visible ? variable : NULL;

      /* An array parameter is only a pointer, so the array behind it is better, if it is global. */
      const Variable *argument = find_argument (planner->syntax, variable);
      gboolean is_better = argument != NULL && argument->kind == VARIABLE_GLOBAL
                           && variable->type->kind != TYPE_LIBRARY;

      if (is_visible && !is_better)
        return variable;
      variable = argument;
    }
  return NULL;
}

/* The array behind an array parameter, through any number of calls; or NULL. */
static const Variable *
find_original (const Syntax *syntax, const Variable *array)
{
  for (guint hops = 0; array != NULL && hops <= syntax->routines->len; hops++)
    {
      if (array->kind != VARIABLE_PARAMETER)
        return array;
      array = find_argument (syntax, array);
    }
  return NULL;
}

/* The length of "char g[][105]" is noted at the call that hands the array over. */
static gboolean
has_known_length (const Planner *planner, const LayerPlan *layer)
{
  if (!layer_is_pointer (layer))
    return TRUE;

  const Variable *argument = find_argument (planner->syntax, layer->variable);

  if (argument != NULL && argument->kind != VARIABLE_PARAMETER
      && argument->type->kind == TYPE_ARRAY)
    return TRUE;
  return layer->type->length != NULL && layer->layout == CELLS_IN_ROWS;
}

static gboolean
is_row (const DataType *type)
{
  return type->kind == TYPE_ARRAY || type_is_library (type, TABLES " string bitset");
}

/* Only marks and distances are shown of an array with states. "a[x][y][0]" is rather a field. */
static gboolean
has_plain_states (const LayerPlan *layer, const CellUse *use)
{
  const DataType *type = layer->type;

  for (int i = 0; i < 3; i++, type = type->item)
    if (type->kind != TYPE_ARRAY)
      return FALSE;
  return layer->is_written && layer->variable->kind != VARIABLE_PARAMETER
         && !expression_is_constant (use->state);
}

static gboolean
can_be_logged (const Planner *planner, const LayerPlan *layer, const CellUse *use)
{
  const DataType *type = layer->type;

  if (layer->root == NULL || !type_is_number (layer->cell_type)
      || !has_known_length (planner, layer))
    return FALSE;
  if (layer_has_states (layer))
    return has_plain_states (layer, use);
  if (layer->layout == CELLS_FLAT)
    return is_row (type) && planner->flat->width != NULL;
  return (type->kind == TYPE_ARRAY || type_is_library (type, TABLES))
         && is_row (type_get_element (type));
}

/* A constructor with arguments need not clear the arrays either. */
static gboolean
is_left_unset (const Variable *variable)
{
  return variable->kind == VARIABLE_LOCAL && !variable->is_static
         && !expression_is (variable->value, EXPRESSION_LIST, "{");
}

/* A local array without a first value, or an array in such a local struct. */
static gboolean
may_hold_garbage (const Syntax *syntax, const Variable *array)
{
  array = find_original (syntax, array);
  if (array == NULL || array->type->kind != TYPE_ARRAY || array->value != NULL
      || array->type->item->kind == TYPE_LIBRARY)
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
describe_layer (const Planner *planner, const CellUse *use)
{
  const Expression *cell = use->cell;
  const Expression *array = use->array;
  gboolean has_field = cell->parent != NULL && cell->parent->kind == EXPRESSION_MEMBER;
  LayerPlan layer = {
    .field = has_field ? g_strconcat (".", cell->parent->text, NULL) : g_strdup (""),
    .cell_type = has_field ? cell->parent->type : cell->type,
    .layout = use->layout,
    .is_written = cell_may_be_written (cell),
  };

  if (array->kind == EXPRESSION_NAME)
    layer.variable = layer.root = trace_to_search (planner, array->variable);
  else if (array->kind == EXPRESSION_MEMBER
           && expression_get_operand (array, 0)->kind == EXPRESSION_NAME)
    {
      layer.variable = array->variable;
      layer.root = expression_get_root (array);
    }
  if (layer.variable == NULL)
    return layer;
  layer.type = layer.variable->type;
  layer.may_hold_garbage = may_hold_garbage (planner->syntax, layer.variable);
  if (array->kind == EXPRESSION_NAME)
    layer.array = g_strdup (layer.variable->name);
  else
    layer.array = syntax_spell (planner->syntax, array);
  return layer;
}

static void
add_layer (Planner *planner, const CellUse *use)
{
  g_auto (LayerPlan) layer = describe_layer (planner, use);

  if (layer.variable == NULL || !can_be_logged (planner, &layer, use))
    return;
  for (guint i = 0; i < planner->layers->len; i++)
    {
      LayerPlan *known = &g_array_index (planner->layers, LayerPlan, i);

      if (known->variable == layer.variable && g_str_equal (known->field, layer.field))
        {
          known->is_written |= layer.is_written;
          return;
        }
    }
  if (planner->layers->len == STW_LAYERS)
    return;
  g_array_append_val (planner->layers, layer);
  layer = (LayerPlan){ NULL }; /* The plan owns its strings now. */
}

/* The width as the search itself can name it. A helper may have it as a parameter. */
static void
name_width (const Planner *planner, FlatPlan *flat)
{
  const Expression *width = flat->flattening.width;
  const Variable *named = width_get_variable (width);

  flat->variable = trace_to_search (planner, named);
  if (flat->variable == named)
    flat->width = syntax_spell (planner->syntax, width);
  else if (flat->variable != NULL && width->kind == EXPRESSION_NAME)
    flat->width = g_strdup (flat->variable->name);
}

/* Rounded down, also below 0. */
static int
find_middle (int least, int most)
{
  return least + (most - least) / 2;
}

/* In "a[(x - 1) * m + y]" the 1 may be a step to the row above, or the rows may count from it. But
 * the neighbors lie on both sides of a cell, so the middle of all the shifts is the cell's own. */
static void
plan_flattening (const Planner *planner, const GArray *cells, FlatPlan *flat)
{
  Flattening least = { NULL, G_MAXINT, G_MAXINT };
  Flattening most = { NULL, G_MININT, G_MININT };

  for (guint i = 0; i < cells->len; i++)
    {
      Flattening used = cells_get (cells, i)->flattening;

      if (cells_get (cells, i)->layout != CELLS_FLAT)
        continue;
      if (flat->flattening.width == NULL)
        flat->flattening.width = used.width;
      least.row_shift = MIN (least.row_shift, used.row_shift);
      least.column_shift = MIN (least.column_shift, used.column_shift);
      most.row_shift = MAX (most.row_shift, used.row_shift);
      most.column_shift = MAX (most.column_shift, used.column_shift);
    }
  if (flat->flattening.width == NULL)
    return;
  flat->flattening.row_shift = find_middle (least.row_shift, most.row_shift);
  flat->flattening.column_shift = find_middle (least.column_shift, most.column_shift);
  name_width (planner, flat);
}

/* Whether @use is of a flat array whose rows are not as long as those of the first. */
static gboolean
has_other_width (const Planner *planner, const CellUse *use)
{
  const Expression *width = use->flattening.width;

  if (use->layout != CELLS_FLAT
      || syntax_are_alike (planner->syntax, width, planner->flat->flattening.width))
    return FALSE;
  return width->kind != EXPRESSION_NAME || planner->flat->flattening.width->kind != EXPRESSION_NAME
         || trace_to_search (planner, width->variable) != planner->flat->variable;
}

GArray *
layer_plans_new (const Syntax *syntax, const Subject *subject, const GArray *cells, FlatPlan *flat)
{
  Planner planner = { syntax, subject, flat, g_array_new (FALSE, FALSE, sizeof (LayerPlan)) };

  g_array_set_clear_func (planner.layers, layer_clear);
  plan_flattening (&planner, cells, flat);
  for (guint i = 0; i < cells->len; i++)
    if (!has_other_width (&planner, cells_get (cells, i)))
      add_layer (&planner, cells_get (cells, i));
  return planner.layers;
}
