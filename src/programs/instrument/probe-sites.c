/* Which values are logged where: the arguments on entry, the choice and the locals at a call or a
 * push, and the variables that outlive a step. A name is only used where it surely compiles, and
 * surely holds something. */
#include "programs/instrument/probes.h"

#define MOST_LOCALS 16
#define SHOWN_TYPES                                                                                \
  "string pair tuple vector deque list array stack queue set multiset map unordered_set "          \
  "unordered_map bitset"

static gboolean
is_shared_parameter (const Variable *parameter)
{
  return parameter->type->kind == TYPE_ARRAY || (parameter->reference && !parameter->constant);
}

/* A board that is passed by value, or as a constant, would only crowd the label. */
void
probes_write_arguments (Probes *self, GString *code)
{
  const GPtrArray *parameters = self->subject->routine->parameters;

  for (guint i = 0; i < parameters->len; i++)
    {
      const Variable *parameter = parameters->pdata[i];

      if (!is_shared_parameter (parameter) && !probes_log_apart (self, parameter))
        probes_write_value (self, code, STW_ARGUMENT, parameter->name, parameter->name,
                            parameter->type);
    }
}

static gboolean
has_fixed_size (const Variable *variable)
{
  for (const DataType *type = variable->type; type->kind == TYPE_ARRAY; type = type->item)
    if (type->length != NULL && !expression_is_constant (type->length))
      return FALSE;
  return TRUE;
}

static gboolean
is_mentioned_between (const Routine *routine, const Variable *variable, int from, int end)
{
  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *expression = routine->expressions->pdata[i];

      if (expression->variable == variable && expression->from >= from && expression->from < end)
        return TRUE;
    }
  return FALSE;
}

/* Whether a local holds something worth showing at the token @at. One that has no first value and
 * has not been named since holds only garbage. */
static gboolean
is_worth_showing (const Variable *local, int at)
{
  const DataType *type = local->type;

  if (expression_holds (local->value, at) || !has_fixed_size (local))
    return FALSE;
  if (local->value != NULL && local->value->kind == EXPRESSION_LIST && local->constant)
    return FALSE;
  if (type->kind == TYPE_LIBRARY)
    return type_is_library (type, SHOWN_TYPES);
  if (!type_is_number (type) && type->kind != TYPE_ARRAY && type->kind != TYPE_STRUCTURE)
    return FALSE;
  return local->value != NULL || local->kind == VARIABLE_PARAMETER
         || is_mentioned_between (local->routine, local, local->at, at);
}

static gboolean
is_collection (const DataType *type)
{
  return type->kind == TYPE_ARRAY
         || (type->kind == TYPE_LIBRARY && !type_is_library (type, "string pair tuple"));
}

/* What a for runs through: the variables of a range, or else the first that its last clause names.
 */
static void
add_loop_variables (GPtrArray *variables, const Statement *loop)
{
  const Expression *step = loop->step;

  if (loop->kind == STATEMENT_RANGE_FOR && loop->start != NULL)
    for (guint i = 0; i < loop->start->variables->len; i++)
      g_ptr_array_insert (variables, (int) i, loop->start->variables->pdata[i]);
  while (step != NULL && step->operands->len > 0)
    step = expression_get_operand (step, 0);
  if (step != NULL && step->variable != NULL && type_is_number (step->variable->type))
    g_ptr_array_insert (variables, 0, (gpointer) step->variable);
}

/* The outermost first. For a queue, only the loops within a round choose a child. */
static GPtrArray *
list_choices (const Probes *self, const Expression *place)
{
  const Queue *queue = self->subject->queue;
  GPtrArray *choices = g_ptr_array_new ();

  for (const Statement *loop = statement_find_loop (place->statement); loop != NULL;
       loop = statement_find_loop (loop))
    {
      if (queue != NULL && g_ptr_array_find (queue->loops, loop, NULL))
        break;
      add_loop_variables (choices, loop);
    }
  return choices;
}

/* The locals of a function with a queue stay the same from step to step, so its arrays are logged
 * as variables. The parameters of the watched function are logged as its arguments. */
static gboolean
is_logged_as_local (const Probes *self, const Variable *variable, const Routine *routine)
{
  if (variable->routine != routine || variable->kind == VARIABLE_FIELD)
    return FALSE;
  if (variable->kind == VARIABLE_PARAMETER
      && (routine == self->subject->routine || variable->type->kind == TYPE_ARRAY))
    return FALSE;
  if (self->subject->queue != NULL && is_collection (variable->type))
    return FALSE;
  return !probes_log_apart (self, variable);
}

void
probes_write_surroundings (Probes *self, GString *code, const Expression *place)
{
  const Routine *routine = place->statement->routine;
  g_autoptr (GPtrArray) choices = list_choices (self, place);
  g_autoptr (GPtrArray) visible = syntax_list_visible (self->syntax, routine, place->from);
  int room = MOST_LOCALS;

  for (guint i = 0; i < choices->len; i++)
    {
      const Variable *choice = choices->pdata[i];

      if (g_ptr_array_remove (visible, (gpointer) choice))
        probes_write_value (self, code, STW_CHOICE, choice->name, choice->name, choice->type);
    }
  /* Where there are too many, the innermost matter most. */
  for (guint i = visible->len; i > 0; i--)
    {
      const Variable *local = visible->pdata[i - 1];

      if (room > 0 && is_logged_as_local (self, local, routine)
          && is_worth_showing (local, place->from))
        room--;
      else
        g_ptr_array_remove_index (visible, i - 1);
    }
  for (guint i = 0; i < visible->len; i++)
    {
      const Variable *local = visible->pdata[i];

      probes_write_value (self, code, STW_LOCAL, local->name, local->name, local->type);
    }
}

/* Such a parameter is a pointer, and only its declaration tells how far it may be read. Few
 * programs mean the length of a list there, so only tables are read. */
static void
write_array_parameter (Probes *self, GString *code, const Variable *parameter)
{
  const Expression *length = parameter->type->length;

  if (length == NULL || !has_fixed_size (parameter) || parameter->type->item->kind != TYPE_ARRAY)
    return;

  g_autofree char *rows = syntax_spell (self->syntax, length);
  g_autofree char *value = g_strconcat ("*(stw_array*)", parameter->name, NULL);

  g_string_append_printf (code, "if(%s){typedef __typeof__(%s[0]) stw_array[%s];", parameter->name,
                          parameter->name, rows);
  probes_write_variable (self, code, parameter, parameter->name, value);
  g_string_append_c (code, '}');
}

/* Whether @routine may name a variable of a function around it, and sees the changes of that. */
static gboolean
captures_all (const Syntax *syntax, const Routine *routine)
{
  return code_is (syntax->code, routine->captures + 1, "&")
         && code_is (syntax->code, routine->captures + 2, "]");
}

/* The fields of a global object are shown with the globals. */
static gboolean
has_global_instance (const Syntax *syntax, const Structure *structure)
{
  for (guint i = 0; i < syntax->variables->len; i++)
    {
      const Variable *variable = syntax->variables->pdata[i];

      if (variable->kind == VARIABLE_GLOBAL && variable->type->structure == structure)
        return structure->is_plain;
    }
  return FALSE;
}

/* A method that is defined outside its struct does not say there whether it is static. One that
 * names a field is not. */
static gboolean
has_object (const Routine *routine)
{
  for (guint i = 0; routine->owner != NULL && i < routine->expressions->len; i++)
    {
      const Expression *name = routine->expressions->pdata[i];

      if (name->kind == EXPRESSION_NAME && name->variable != NULL
          && name->variable->kind == VARIABLE_FIELD && !name->variable->is_static)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_shared (const Probes *self, const Variable *variable, const Routine *routine, int at)
{
  if (variable->kind == VARIABLE_GLOBAL || variable->constant)
    return FALSE;
  if (variable->kind == VARIABLE_FIELD)
    return !variable->is_static && !variable->bit_field && variable->owner == routine->owner
           && has_object (routine) && !has_global_instance (self->syntax, variable->owner);
  if (variable->routine != routine)
    return captures_all (self->syntax, routine) && is_worth_showing (variable, at)
           && is_mentioned_between (routine, variable, routine->open, routine->close);
  if (variable->kind == VARIABLE_PARAMETER && is_shared_parameter (variable))
    return TRUE;
  return self->subject->queue != NULL && is_collection (variable->type)
         && is_worth_showing (variable, at);
}

static gboolean
can_name (const Probes *self, const Variable *variable, const Routine *routine, int at)
{
  if (!syntax_sees (self->syntax, variable, routine, at) || expression_holds (variable->value, at))
    return FALSE;
  if (variable->kind == VARIABLE_FIELD)
    return has_object (routine);
  return variable->routine == routine || captures_all (self->syntax, routine)
         || is_mentioned_between (routine, variable, routine->open, routine->close);
}

void
probes_write_shared (Probes *self, GString *code, const Routine *routine, int at)
{
  g_autoptr (GPtrArray) visible = syntax_list_visible (self->syntax, routine, at);

  for (guint i = 0; self->grid != NULL && i < self->grid->layers->len; i++)
    {
      const Variable *root = g_array_index (self->grid->layers, LayerPlan, i).root;

      if (root->kind != VARIABLE_GLOBAL && can_name (self, root, routine, at))
        probes_write_layer (self, code, i, "");
    }
  for (guint i = 0; i < visible->len; i++)
    {
      const Variable *variable = visible->pdata[i];

      if (!is_shared (self, variable, routine, at))
        continue;
      if (variable->kind == VARIABLE_PARAMETER && variable->type->kind == TYPE_ARRAY
          && !variable->reference)
        write_array_parameter (self, code, variable);
      else
        probes_write_variable (self, code, variable, variable->name, variable->name);
    }
}

static gboolean
has_namesake (const Syntax *syntax, const Variable *global)
{
  for (guint i = 0; i < syntax->variables->len; i++)
    {
      const Variable *other = syntax->variables->pdata[i];

      if (other != global && other->kind == VARIABLE_GLOBAL
          && g_str_equal (other->name, global->name))
        return TRUE;
    }
  return FALSE;
}

/* In C++ a name such as "left" or "count" may also be one of std, so it is given in full. */
static char *
spell_qualifier (const Syntax *syntax, const Variable *global)
{
  return g_strconcat (syntax->is_cpp ? " ::" : "", global->space, NULL);
}

void
probes_write_globals (Probes *self, GString *code)
{
  for (guint i = 0; self->grid != NULL && i < self->grid->layers->len; i++)
    {
      const Variable *root = g_array_index (self->grid->layers, LayerPlan, i).root;
      g_autofree char *qualifier = spell_qualifier (self->syntax, root);

      if (root->kind == VARIABLE_GLOBAL)
        probes_write_layer (self, code, i, qualifier);
    }
  for (guint i = 0; i < self->syntax->variables->len; i++)
    {
      const Variable *global = self->syntax->variables->pdata[i];

      if (global->kind != VARIABLE_GLOBAL || global->constant
          || self->names->variables->len == STW_VARIABLES)
        continue;

      g_autofree char *qualifier = spell_qualifier (self->syntax, global);
      g_autofree char *value = g_strconcat (qualifier, global->name, NULL);
      g_autofree char *name =
        g_strconcat (has_namesake (self->syntax, global) ? global->space : "", global->name, NULL);

      probes_write_variable (self, code, global, name, value);
    }
}
