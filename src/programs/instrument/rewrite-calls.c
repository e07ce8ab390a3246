/* The code that records the calls of the watched function.
 *
 * The function begins with stw_enter(), and with a variable whose cleanup is stw_leave(), so that
 * every way out of it is recorded. Each return first puts its line into that variable. Before each
 * call of the function, the caller logs its own choice and its locals. */
#include "programs/instrument/rewriter-private.h"

/* These may stand around the type of a result, as in "int inline read ()". */
#define NOT_OF_TYPE "static inline extern virtual friend register __inline __inline__"

static void
add_entry (Rewriter *self, const Routine *routine, const char *shared)
{
  g_autoptr (GString) arguments = g_string_new (NULL);

  if (self->level != LOG_NOTHING)
    probes_write_arguments (&self->probes, arguments);
  if (self->grid != NULL)
    {
      g_autofree char *width =
        grid_plan_write_width (self->grid, self->syntax, routine, routine->open);

      patch_after (self->patch, routine->open, "%sstw_place_call(%s,%s);", width,
                   self->grid->row->code, self->grid->column->code);
    }
  patch_after (self->patch, routine->open,
               "if(STW_DUE){%s%s}stw_enter(%d);"
               "unsigned stw_line __attribute__((cleanup(stw_leave)))=%d;",
               arguments->str, shared, rewriter_get_line (self, routine->at),
               rewriter_get_line (self, routine->close));
}

static gboolean
is_plain_value (const DataType *type)
{
  if (type_is_library (type, "pair tuple"))
    return (type->item == NULL || is_plain_value (type->item))
           && (type->second == NULL || is_plain_value (type->second));
  return type_is_number (type) || type_is_library (type, "string");
}

static char *
spell_result_type (const Code *code, const Routine *routine)
{
  GString *type = g_string_new (NULL);

  for (int at = routine->result_from; at < routine->result_end; at++)
    if (!code_is_any (code, at, NOT_OF_TYPE))
      g_string_append_printf (type, "%s ", code_text (code, at));
  return g_string_free (type, FALSE);
}

/* As in "function<int (int)> name = [&] (int n) {". */
static gboolean
is_lambda_for_number (const Code *code, const Routine *routine)
{
  int parameters_end = routine->at - 2;

  if (routine->captures == NOWHERE || routine->result_from < routine->result_end
      || !code_is (code, parameters_end, ")"))
    return FALSE;
  return code_is_any (code, code_at (code, parameters_end)->partner - 1,
                      "bool char short int long unsigned float double");
}

/* The type to keep a returned value in, or NULL if to keep it might change the program. */
static char *
choose_result_type (const Rewriter *self, const Statement *statement)
{
  const Routine *routine = statement->routine;
  const Code *code = self->syntax->code;

  if (self->level == LOG_NOTHING || statement->value == NULL || routine->gives_reference)
    return NULL;
  if (is_plain_value (routine->result))
    return spell_result_type (code, routine);
  if (is_lambda_for_number (code, routine) && statement->value->kind != EXPRESSION_LIST)
    return g_strdup ("auto");
  return NULL;
}

/* The variables are logged after the value is worked out, since that may call the function again.
 */
static void
add_exit (Rewriter *self, const Statement *statement, const char *shared)
{
  const Expression *value = statement->value;
  g_autofree char *type = choose_result_type (self, statement);

  patch_before (self->patch, statement->from, "if(stw_line=%d,0){}else ", statement->line);
  if (type == NULL)
    {
      patch_before (self->patch, statement->from, "if(STW_DUE&&__extension__({%s 0;})){}else ",
                    shared);
      return;
    }

  gboolean has_braces = code_is (self->syntax->code, value->from, "{");
  g_autofree char *before =
    g_strdup_printf (" __extension__({%s stw_result=%s", type, has_braces ? "" : "(");
  g_autofree char *after =
    g_strdup_printf ("%s;if(STW_DUE){__typeof__(stw_result) stw_given=stw_result;"
                     "STW_KEEP0(STW_RESULT,0,stw_given);%s}stw_result;})",
                     has_braces ? "" : ")", shared);

  patch_wrap (self->patch, value->from, value->end, before, after);
}

/* Whether another of @calls has the same arguments, so that only its line tells it from @call. */
static gboolean
has_twin (const Syntax *syntax, const GPtrArray *calls, const Expression *call)
{
  for (guint i = 0; i < calls->len; i++)
    {
      const Expression *other = calls->pdata[i];

      if (other->statement->line != call->statement->line
          && other->statement->routine == call->statement->routine
          && syntax_are_alike (syntax, other, call))
        return TRUE;
    }
  return FALSE;
}

/* In "f (f (n - 1))" what the outer call logs would be taken for that of the inner. */
static gboolean
has_inner_call (const Expression *expression, const Routine *routine)
{
  for (guint i = 0; i < expression->operands->len; i++)
    if (is_recursive_call (expression->operands->pdata[i], routine)
        || has_inner_call (expression->operands->pdata[i], routine))
      return TRUE;
  return FALSE;
}

/* The whole call goes into one block. After a mere comma, the compiler could run the code of both
 * calls in "f (a) + f (b)" before either call. */
static void
add_choice (Rewriter *self, const GPtrArray *calls, const Expression *call)
{
  g_autoptr (GString) code = g_string_new (NULL);

  if (call->statement->routine->is_constexpr || has_inner_call (call, call->callee))
    return;
  probes_write_surroundings (&self->probes, code, call);
  if (has_twin (self->syntax, calls, call))
    {
      g_autofree char *line = g_strdup_printf ("%d", call->statement->line);

      probes_write_value (&self->probes, code, STW_CHOICE, CHOICE_OF_LINE, line,
                          &(DataType){ TYPE_INTEGER });
    }
  if (code->len == 0)
    return;

  g_autofree char *before = g_strdup_printf (" __extension__({if(STW_DUE){%s}", code->str);

  patch_wrap (self->patch, call->from, call->end, before, ";})");
}

void
rewrite_calls (Rewriter *self)
{
  const Routine *routine = self->watched->routine;
  g_autoptr (GPtrArray) calls = syntax_list_calls (self->syntax, routine);
  g_autofree char *on_entry = rewriter_write_shared (self, routine, routine->open);

  add_entry (self, routine, on_entry);
  for (guint i = 0; i < routine->statements->len; i++)
    {
      const Statement *statement = routine->statements->pdata[i];
      g_autofree char *shared = NULL;

      if (statement->kind != STATEMENT_RETURN)
        continue;
      /* A local may hide a name here. */
      shared = rewriter_write_shared (self, routine, statement->from);
      add_exit (self, statement, shared);
    }

  g_autofree char *at_end = rewriter_write_shared (self, routine, routine->close - 1);

  patch_before (self->patch, routine->close, ";if(STW_DUE){%s}", at_end);
  /* A block gives a copy, where the function may give a reference. */
  for (guint i = 0; self->level == LOG_EVERYTHING && !routine->gives_reference && i < calls->len;
       i++)
    add_choice (self, calls, calls->pdata[i]);
}
