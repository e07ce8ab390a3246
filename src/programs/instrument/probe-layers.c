/* Writes the code that logs a layer of the grid, with the macros of runtime/layers.inc. Whatever
 * the layout of the array, that code gives its rows, its columns, and the value of one cell. */
#include "programs/instrument/probes.h"

/* Each is code. */
typedef struct
{
  char *sample; /* any cell, for its type */
  char *rows;
  char *columns; /* of the row stw_row */
  char *cell;    /* at stw_row and stw_column */
  char *guard;   /* an if that goes before it all, or NULL */
} Reading;

static void
reading_clear (Reading *reading)
{
  g_free (reading->sample);
  g_free (reading->rows);
  g_free (reading->columns);
  g_free (reading->cell);
  g_free (reading->guard);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

/* The type of the cells in the log, as the runtime's constant and as C. */
static const char *
spell_cell_type (const DataType *cell)
{
  if (cell->kind == TYPE_CHARACTER)
    return "STW_CHAR,char";
  if (cell->kind == TYPE_BOOLEAN)
    return "STW_BOOL,char";
  if (cell->kind == TYPE_REAL)
    return "STW_REAL,double";
  return "STW_SIGNED,stw_number";
}

/* Code for the number of items of @array. That of a string counts the zero at its end, which then
 * shows what "nothing" is. */
static char *
spell_length (const char *array, const DataType *type)
{
  if (type->kind == TYPE_ARRAY)
    return g_strdup_printf ("sizeof(%s)/sizeof(%s[0])", array, array);
  return g_strdup_printf ("%s.size()+%d", array, type_is_library (type, "string"));
}

/* The same for a whole layer. The length of a parameter is that of the array which it was last
 * given, or else what its declaration says. */
static char *
spell_layer_length (const Probes *self, guint number, const char *array)
{
  const LayerPlan *layer = &g_array_index (self->grid->layers, LayerPlan, number);

  if (!layer_is_pointer (layer))
    return spell_length (array, layer->type);
  if (layer->type->length == NULL)
    return g_strdup_printf ("stw_lengths[%u]", number);

  g_autofree char *declared = syntax_spell (self->syntax, layer->type->length);

  return g_strdup_printf ("(stw_lengths[%u]?stw_lengths[%u]:(%s))", number, number, declared);
}

static Reading
read_rows (const LayerPlan *layer, const char *array, const char *length)
{
  g_autofree char *row = g_strconcat (array, "[stw_row]", NULL);

  return (Reading){ .sample = g_strconcat (array, "[0][0]", layer->field, NULL),
                    .rows = g_strdup (length),
                    .columns = spell_length (row, type_get_element (layer->type)),
                    .cell = g_strconcat (row, "[stw_column]", layer->field, NULL) };
}

/* The rows are a little longer than the width, and what lies beside the board reads as "nothing".
 * That is the last item of an array. A vector has no unused end, and gets 0. */
static Reading
read_flat (const FlatPlan *flat, const LayerPlan *layer, const char *array, const char *length)
{
  g_autofree char *nothing = layer->type->kind == TYPE_ARRAY
                               ? g_strdup_printf ("%s[%s-1]%s", array, length, layer->field)
                               : g_strdup ("0");

  return (Reading){
    .sample = g_strconcat (array, "[0]", layer->field, NULL),
    .rows = g_strdup_printf ("(%s)/stw_width+3", length),
    .columns = g_strdup ("stw_width+2"),
    .cell = g_strdup_printf ("STW_FLAT(%d,%d,%d,(%s),(%s[stw_at]%s),(%s))",
                             flat->flattening.row_shift, flat->flattening.column_shift,
                             flat->first_column, length, array, layer->field, nothing),
    .guard = g_strdup_printf ("if(stw_width>0&&%s>0)", length),
  };
}

static Reading
read_states (const LayerPlan *layer, const char *array, guint number)
{
  g_autofree char *second = g_strconcat (array, "[0]", NULL);
  g_autofree char *third = g_strconcat (second, "[0]", NULL);
  g_autofree char *first_length = spell_length (array, layer->type);
  g_autofree char *second_length = spell_length (second, layer->type->item);
  g_autofree char *third_length = spell_length (third, layer->type->item->item);
  g_autofree char *last = g_strdup_printf ("%s[%s-1][%s-1][%s-1]%s", array, first_length,
                                           second_length, third_length, layer->field);
  const char *rows = first_length;
  const char *columns = second_length;
  const char *states = third_length;
  const char *indices = "[stw_row][stw_column][stw_state]";

  if (layer->layout == CELLS_AFTER_STATE)
    {
      states = first_length;
      rows = second_length;
      columns = third_length;
      indices = "[stw_state][stw_row][stw_column]";
    }
  return (Reading){
    .sample = g_strconcat (third, "[0]", layer->field, NULL),
    .rows = g_strdup (rows),
    .columns = g_strdup (columns),
    .cell =
      g_strdup_printf ("STW_LEAST((%s),(%s%s%s),(%s))", states, array, indices, layer->field, last),
    .guard = g_strdup_printf ("if(stw_has_few_states(%u,%s))", number, states),
  };
}

static Reading
read_layer (const Probes *self, guint number, const char *qualifier)
{
  const LayerPlan *layer = &g_array_index (self->grid->layers, LayerPlan, number);
  g_autofree char *array = g_strconcat (qualifier, layer->array, NULL);
  g_autofree char *length = spell_layer_length (self, number, array);

  if (layer->layout == CELLS_FLAT)
    return read_flat (&self->grid->flat, layer, array, length);
  if (layer_has_states (layer))
    return read_states (layer, array, number);
  return read_rows (layer, array, length);
}

/* Returns its index in the log, or NOWHERE. An array with states is also logged whole, so its layer
 * needs a name of its own. */
static int
index_layer (Probes *self, guint number)
{
  const LayerPlan *layer = &g_array_index (self->grid->layers, LayerPlan, number);
  g_autofree char *array = g_strconcat (layer->array, layer->field, NULL);
  g_autofree char *name = NULL;

  if (!layer_has_states (layer))
    name = g_strdup (array);
  else if (layer->cell_type->kind == TYPE_BOOLEAN)
    name = g_strdup_printf ("any(%s)", array);
  else
    name = g_strdup_printf ("min(%s)", array);

  int index = probes_index_variable (self, layer->variable, name);

  if (index == NOWHERE)
    return NOWHERE;

  LoggedVariable *logged = &g_array_index (self->names->variables, LoggedVariable, index);

  logged->layer = (int) number;
  logged->is_written = layer->is_written;
  logged->may_hold_garbage = layer->may_hold_garbage;
  if (logged->array == NULL)
    logged->array = g_utf8_make_valid (array, -1);
  if (layer_has_states (layer))
    logged->suspicion = SUSPECT_NOT;
  return index;
}

void
probes_write_layer (Probes *self, GString *code, guint number, const char *qualifier)
{
  const LayerPlan *layer = &g_array_index (self->grid->layers, LayerPlan, number);
  g_auto (Reading) reading = read_layer (self, number, qualifier);
  int index = index_layer (self, number);

  if (index == NOWHERE)
    return;
  if (reading.guard != NULL)
    g_string_append (code, reading.guard);
  g_string_append_printf (
    code, "{typedef __typeof__(%s+0) stw_number;STW_LAYER(%u,%d,%d,%s,(%s),(%s),(%s))}",
    reading.sample, number, index, !layer_has_states (layer), spell_cell_type (layer->cell_type),
    reading.rows, reading.columns, reading.cell);
}
