/* The code that is written here calls the macros STW_KEEP0 to STW_KEEP3, whose digit is the number
 * of dimensions. They are in runtime/. It runs only at the steps that are logged.
 * Pointers are left out, since nothing tells how far they may be read. */
#include "programs/instrument/probes.h"

#define MOST_DIMENSIONS 3

int
probes_index_variable (Probes *self, const Variable *variable, const char *name)
{
  g_autofree char *key = g_strdup_printf ("%d %s", variable->at, name);
  GArray *variables = self->names->variables;
  gpointer index = GUINT_TO_POINTER (variables->len);

  if (g_hash_table_lookup_extended (self->indices, key, NULL, &index))
    return GPOINTER_TO_INT (index);
  if (variables->len == STW_VARIABLES)
    return NOWHERE;

  LoggedVariable logged = { g_utf8_make_valid (name, -1), SUSPECT_NOT, NO_LAYER };

  if (self->suspects != NULL)
    logged.suspicion = GPOINTER_TO_INT (g_hash_table_lookup (self->suspects, variable));
  g_hash_table_insert (self->indices, g_steal_pointer (&key), GUINT_TO_POINTER (variables->len));
  g_array_append_val (variables, logged);
  return (int) variables->len - 1;
}

static int
index_value (Probes *self, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  guint index;

  if (g_ptr_array_find_with_equal_func (self->names->values, valid, g_str_equal, &index))
    return (int) index;
  g_ptr_array_add (self->names->values, g_steal_pointer (&valid));
  return (int) self->names->values->len - 1;
}

/* NOWHERE for a pointer, or an array of them. */
static int
count_dimensions (const DataType *type)
{
  int dimensions = 0;

  for (; type->kind == TYPE_ARRAY; type = type->item)
    dimensions++;
  if (type->kind == TYPE_POINTER || dimensions > MOST_DIMENSIONS)
    return NOWHERE;
  return dimensions;
}

/* A number is copied first: to have its address taken would slow it, or be an error. */
static void
write_keep (GString *code, int kind, int index, const char *value, const DataType *type)
{
  if (type_is_number (type))
    g_string_append_printf (code, "{__typeof__(%s) stw_copy=%s;STW_KEEP0(%d,%d,stw_copy);}", value,
                            value, kind, index);
  else
    g_string_append_printf (code, "STW_KEEP%d(%d,%d,(%s));", count_dimensions (type), kind, index,
                            value);
}

static gboolean
has_open_fields (const DataType *type)
{
  return type->structure != NULL && type->structure->is_plain;
}

static gboolean
is_shown_field (const Variable *field)
{
  return !field->is_static && !field->bit_field;
}

/* The ".x" of a field after a name, or just "x" after an empty one. */
static char *
name_field (const char *name, const Variable *field)
{
  return g_strconcat (name, *name != '\0' ? "." : "", field->name, NULL);
}

void
probes_write_value (Probes *self, GString *code, int kind, const char *name, const char *value,
                    const DataType *type)
{
  if (count_dimensions (type) == NOWHERE)
    return;
  if (!has_open_fields (type))
    {
      write_keep (code, kind, index_value (self, name), value, type);
      return;
    }
  for (guint i = 0; i < type->structure->fields->len; i++)
    {
      const Variable *field = type->structure->fields->pdata[i];
      g_autofree char *field_name = name_field (name, field);
      g_autofree char *field_value = g_strconcat (value, ".", field->name, NULL);

      if (is_shown_field (field) && field->type->structure != type->structure && !field->reference)
        probes_write_value (self, code, kind, field_name, field_value, field->type);
    }
}

gboolean
probes_log_apart (const Probes *self, const Variable *variable)
{
  const Queue *queue = self->subject->queue;

  for (guint i = 0; self->grid != NULL && i < self->grid->layers->len; i++)
    {
      const LayerPlan *layer = &g_array_index (self->grid->layers, LayerPlan, i);

      if (layer->variable == variable && !layer_has_states (layer))
        return TRUE;
    }
  return queue != NULL && g_ptr_array_find (queue->variables, variable, NULL);
}

static void
write_plain_variable (Probes *self, GString *code, const Variable *variable, const char *name,
                      const char *value)
{
  if (count_dimensions (variable->type) == NOWHERE || probes_log_apart (self, variable))
    return;

  int index = probes_index_variable (self, variable, name);

  if (index != NOWHERE)
    write_keep (code, STW_VARIABLE, index, value, variable->type);
}

/* A struct gives a variable for each field, so that an array in it is a table like any other. */
void
probes_write_variable (Probes *self, GString *code, const Variable *variable, const char *name,
                       const char *value)
{
  if (!has_open_fields (variable->type))
    {
      write_plain_variable (self, code, variable, name, value);
      return;
    }
  for (guint i = 0; i < variable->type->structure->fields->len; i++)
    {
      const Variable *field = variable->type->structure->fields->pdata[i];
      g_autofree char *field_name = name_field (name, field);
      g_autofree char *field_value = g_strconcat (value, ".", field->name, NULL);

      if (is_shown_field (field))
        write_plain_variable (self, code, field, field_name, field_value);
    }
}

void
probes_write_structure (GString *code, const Structure *structure)
{
  g_autoptr (GString) fields = g_string_new (NULL);

  for (guint i = 0; i < structure->fields->len; i++)
    {
      const Variable *field = structure->fields->pdata[i];

      if (!field->is_static && count_dimensions (field->type) != NOWHERE)
        g_string_append_printf (fields, "stw_put_field(\"%s\",this->%s);",
                                fields->len > 0 ? ", " : "(", field->name);
    }
  if (fields->len > 0)
    g_string_append_printf (
      code, "public:typedef void stw_shown;void stw_show()const{%sstw_put_char(')');}",
      fields->str);
}
