/* A program is read in two passes. The first reads all that stands outside the bodies of functions:
 * globals, structs and the heads of functions. The second reads the bodies. So a method knows the
 * fields that come after it, and a call knows a function that is defined later.
 *
 * There is no tree of scopes. A variable knows the range of tokens in which it can be named, and of
 * two with one name, the one that is declared nearer wins. */
#include "programs/source/parser.h"

#include <string.h>

#define NOT_VISIBLE G_MININT
#define RANK_OF_FOREIGN_GLOBAL (-2000000)
#define RANK_OF_GLOBAL (-1000000)

static void
routine_free (gpointer data)
{
  Routine *routine = data;

  g_ptr_array_unref (routine->parameters);
  g_ptr_array_unref (routine->statements);
  g_ptr_array_unref (routine->expressions);
  g_hash_table_unref (routine->reached);
  g_free (routine);
}

static void
structure_free (gpointer data)
{
  Structure *structure = data;

  g_ptr_array_unref (structure->fields);
  g_free (structure);
}

static void
statement_free (gpointer data)
{
  Statement *statement = data;

  g_ptr_array_unref (statement->children);
  g_ptr_array_unref (statement->variables);
  g_free (statement);
}

static void
expression_free (gpointer data)
{
  Expression *expression = data;

  g_ptr_array_unref (expression->operands);
  g_free (expression);
}

static int
compare_routines (gconstpointer a, gconstpointer b)
{
  return (*(const Routine *const *) a)->open - (*(const Routine *const *) b)->open;
}

static int
compare_variables (gconstpointer a, gconstpointer b)
{
  return (*(const Variable *const *) a)->at - (*(const Variable *const *) b)->at;
}

static int
compare_statements (gconstpointer a, gconstpointer b)
{
  return (*(const Statement *const *) a)->from - (*(const Statement *const *) b)->from;
}

/* Of two that begin alike, the longer holds the other, and so comes first. */
static int
compare_expressions (gconstpointer first, gconstpointer second)
{
  const Expression *a = *(const Expression *const *) first;
  const Expression *b = *(const Expression *const *) second;

  if (a->from != b->from)
    return a->from - b->from;
  return b->end - a->end;
}

static void
sort_lists (Syntax *self)
{
  g_ptr_array_sort (self->routines, compare_routines);
  g_ptr_array_sort (self->variables, compare_variables);
  g_ptr_array_sort (self->statements, compare_statements);
  g_ptr_array_sort (self->expressions, compare_expressions);
  for (guint i = 0; i < self->statements->len; i++)
    {
      Statement *statement = self->statements->pdata[i];

      g_ptr_array_add (statement->routine->statements, statement);
    }
  for (guint i = 0; i < self->expressions->len; i++)
    {
      Expression *expression = self->expressions->pdata[i];

      if (expression->statement != NULL)
        g_ptr_array_add (expression->statement->routine->expressions, expression);
    }
}

static void
parse_program (Syntax *self)
{
  Parser parser = { self, self->code, .space = "", .scope_end = self->code->count };

  parse_definitions (&parser, 0, self->code->count);
  /* The list grows as it is read, since a body may hold lambdas and structs with methods. */
  for (guint i = 0; i < self->routines->len; i++)
    {
      Routine *routine = self->routines->pdata[i];

      if (routine->body == NULL)
        parse_body (&parser, routine);
    }
  sort_lists (self);
  link_calls (self);
}

Syntax *
syntax_new (GBytes *text, gboolean is_cpp, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (text, &size);
  Code *code = code_new (size > 0 ? bytes : "", size, error);

  if (code == NULL)
    return NULL;

  Syntax *self = g_new0 (Syntax, 1);

  self->text = g_bytes_ref (text);
  self->is_cpp = is_cpp;
  self->code = code;
  self->routines = g_ptr_array_new_with_free_func (routine_free);
  self->structures = g_ptr_array_new_with_free_func (structure_free);
  self->variables = g_ptr_array_new_with_free_func (g_free);
  self->statements = g_ptr_array_new_with_free_func (statement_free);
  self->expressions = g_ptr_array_new_with_free_func (expression_free);
  self->types = g_ptr_array_new_with_free_func (g_free);
  self->named_types = g_hash_table_new (g_str_hash, g_str_equal);
  self->namesakes =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->with_defaults = g_hash_table_new (g_str_hash, g_str_equal);
  parse_program (self);
  return self;
}

void
syntax_free (Syntax *self)
{
  g_ptr_array_unref (self->routines);
  g_ptr_array_unref (self->structures);
  g_ptr_array_unref (self->variables);
  g_ptr_array_unref (self->statements);
  g_ptr_array_unref (self->expressions);
  g_ptr_array_unref (self->types);
  g_hash_table_unref (self->named_types);
  g_hash_table_unref (self->namesakes);
  g_hash_table_unref (self->with_defaults);
  code_free (self->code);
  g_bytes_unref (self->text);
  g_free (self);
}

/* A field is as near as the brace of its struct or, in a method that is defined outside the struct,
 * as the name of that method. */
static int
rank_field (const Variable *field, const Routine *routine, int at)
{
  if (at > field->owner->open && at < field->owner->close)
    return field->owner->open;
  for (; routine != NULL; routine = routine->outer)
    if (routine->owner == field->owner)
      return routine->at;
  return NOT_VISIBLE;
}

/* Of the variables with one name, that with the highest rank is meant. A global of another
 * namespace comes last, as if that namespace were in use. */
static int
rank_variable (const Variable *variable, const Routine *routine, int at)
{
  if (variable->kind == VARIABLE_FIELD)
    return rank_field (variable, routine, at);
  if (at < variable->at || at >= variable->scope_end)
    return NOT_VISIBLE;
  if (variable->kind != VARIABLE_GLOBAL)
    return variable->at;
  if (!g_str_has_prefix (routine != NULL ? routine->space : "", variable->space))
    return RANK_OF_FOREIGN_GLOBAL;
  return RANK_OF_GLOBAL + (int) strlen (variable->space);
}

const Variable *
syntax_find_variable (const Syntax *self, const char *name, const Routine *routine, int at)
{
  const GPtrArray *namesakes = g_hash_table_lookup (self->namesakes, name);
  const Variable *best = NULL;
  int best_rank = NOT_VISIBLE;

  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    {
      int rank = rank_variable (namesakes->pdata[i], routine, at);

      if (rank > best_rank)
        {
          best = namesakes->pdata[i];
          best_rank = rank;
        }
    }
  return best;
}

gboolean
syntax_sees (const Syntax *self, const Variable *variable, const Routine *routine, int at)
{
  return syntax_find_variable (self, variable->name, routine, at) == variable;
}

GPtrArray *
syntax_list_visible (const Syntax *self, const Routine *routine, int at)
{
  GPtrArray *visible = g_ptr_array_new ();

  for (guint i = 0; i < self->variables->len; i++)
    if (syntax_sees (self, self->variables->pdata[i], routine, at))
      g_ptr_array_add (visible, self->variables->pdata[i]);
  return visible;
}

char *
syntax_spell (const Syntax *self, const Expression *expression)
{
  return code_join (self->code, expression->from, expression->end);
}

gboolean
syntax_are_alike (const Syntax *self, const Expression *a, const Expression *b)
{
  if (a->end - a->from != b->end - b->from)
    return FALSE;
  for (int i = 0; i < a->end - a->from; i++)
    if (!code_is (self->code, a->from + i, code_text (self->code, b->from + i)))
      return FALSE;
  return TRUE;
}
