/* The watched program is the student's own, with the files of runtime/ before it and small pieces
 * of code put in. This file adds what every watched program gets: a counter for each if and return.
 * rewrite-calls.c and rewrite-queue.c add the recording of the tree.
 *
 * A counter goes in as "if (STW_COUNT (n)) {} else", whose condition is never true. That can stand
 * before any statement without braces, and leaves a later else to its own if. */
#include "programs/instrument/rewriter-private.h"

#include "programs/instrument/watch-resources.h"

const char *
rewriter_get_runtime (const char *name)
{
  g_autofree char *path = g_strconcat ("/watch/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (watch_get_resource (), path, 0, NULL);

  /* It lies in the program itself, and ends with a zero. */
  return g_bytes_get_data (bytes, NULL);
}

int
rewriter_get_line (const Rewriter *self, int token)
{
  return code_at (self->syntax->code, token)->line;
}

char *
rewriter_write_shared (Rewriter *self, const Routine *routine, int at)
{
  GString *code = g_string_new (NULL);

  if (self->level == LOG_EVERYTHING)
    probes_write_shared (&self->probes, code, routine, at);
  return g_string_free (code, FALSE);
}

void
rewriter_add_before (Rewriter *self, const Statement *statement, const char *code)
{
  g_autofree char *before = g_strconcat ("{", code, NULL);

  patch_wrap (self->patch, statement->from, statement->end, before, "}");
}

void
rewriter_add_after (Rewriter *self, const Statement *statement, const char *code)
{
  g_autofree char *after = g_strconcat (code, "}", NULL);

  /* Braces would end the scope of what a declaration declares. */
  if (statement->kind == STATEMENT_DECLARATION)
    patch_after (self->patch, statement->end - 1, "%s", code);
  else
    patch_wrap (self->patch, statement->from, statement->end, "{", after);
}

void
rewriter_add_before_expression (Rewriter *self, const Expression *expression, const char *code)
{
  g_autofree char *before = g_strdup_printf ("(__extension__({%s;}),", code);

  patch_wrap (self->patch, expression->from, expression->end, before, ")");
}

/* Returns its first counter. Sites past the last counter share a spare one. */
static guint
add_site (Rewriter *self, Site site)
{
  site.line = rewriter_get_line (self, site.token);
  site.counter = 2 * self->result->sites->len;
  if (site.counter + 2 < STW_COUNTERS)
    g_array_append_val (self->result->sites, site);
  return site.counter;
}

static gboolean
is_only_continue (const Statement *statement)
{
  if (statement == NULL)
    return FALSE;
  if (statement->kind == STATEMENT_BLOCK && statement->children->len == 1)
    return is_only_continue (statement->children->pdata[0]);
  return statement->kind == STATEMENT_CONTINUE;
}

/* Such an if runs for every choice of a search, and its counters are most of the cost. */
static gboolean
is_plain_skip (const Statement *statement)
{
  return is_only_continue (statement->body) && statement->start == NULL
         && statement->condition != NULL && expression_is_pure (statement->condition);
}

/* A condition may declare a variable, or never end. So only that of a plain skip is touched: it
 * counts the times that it is false, and then each test adds to one counter and not to two.
 *
 * GCC takes a continue to be rare, and would move its counter out of the loop, with a jump there
 * and a jump back. But a search skips most of its choices. */
static void
count_if (Rewriter *self, const Statement *statement)
{
  const Code *code = self->syntax->code;

  if (code_at (code, statement->from)->borrowed)
    return;

  Site site = { SITE_IF, statement->from, .counts_misses = is_plain_skip (statement) };
  guint counter = add_site (self, site);
  int head_end = code_at (code, statement->head)->partner;

  if (site.counts_misses)
    {
      g_autofree char *after = g_strdup_printf (")||STW_COUNT(%u)", counter);

      patch_before (self->patch, statement->from, " if(STW_REACH(%d)){}else ", statement->line);
      patch_wrap (self->patch, statement->condition->from, statement->condition->end, "(", after);
    }
  else
    patch_before (self->patch, statement->from, " if(STW_TEST(%u,%d)){}else ", counter,
                  statement->line);
  patch_after (self->patch, head_end, " if(STW_COUNT(%u)){}else ", counter + 1);
  if (is_only_continue (statement->body))
    patch_after (self->patch, head_end, " if(STW_USUAL){}else ");
}

static void
count_return (Rewriter *self, const Statement *statement)
{
  Site site = { SITE_RETURN, statement->from };

  if (statement->routine == self->watched->routine)
    {
      site.on_success = is_return_on_success (statement);
      site.ends_search = is_return_that_ends_search (statement);
    }
  patch_before (self->patch, statement->from, " if(STW_COUNT(%u)){}else ", add_site (self, site));
}

static gboolean
is_value_used (const Syntax *syntax, const Routine *routine)
{
  g_autoptr (GPtrArray) calls = syntax_list_calls (syntax, routine);

  for (guint i = 0; i < calls->len; i++)
    {
      const Expression *call = calls->pdata[i];

      if (call->parent != NULL || call->statement->kind != STATEMENT_EXPRESSION)
        return TRUE;
    }
  return FALSE;
}

/* To run off the end is undefined in C++, and there the optimizer would drop the count too. C only
 * minds if the value is used. */
static void
count_missing_return (Rewriter *self, const Routine *routine)
{
  if (routine->is_constexpr || !type_is_number (routine->result) || routine->gives_reference
      || g_str_equal (routine->name, "main"))
    return;
  if (!self->syntax->is_cpp && !is_value_used (self->syntax, routine))
    return;
  patch_before (self->patch, routine->close, ";return STW_COUNT(%u);",
                add_site (self, (Site){ SITE_NO_RETURN, routine->close }));
}

static void
count_statements (Rewriter *self)
{
  for (guint i = 0; i < self->syntax->statements->len; i++)
    {
      const Statement *statement = self->syntax->statements->pdata[i];

      if (statement->routine->is_constexpr)
        continue;
      if (statement->kind == STATEMENT_IF)
        count_if (self, statement);
      else if (statement->kind == STATEMENT_RETURN)
        count_return (self, statement);
    }
}

/* Whether code may stand before it. That is not so for the body of a function, a clause in a head,
 * or a label, which a jump would pass. */
static gboolean
can_be_counted (const Statement *statement)
{
  const Statement *parent = statement->parent;

  return parent != NULL && parent->start != statement && parent->kind != STATEMENT_OTHER
         && statement->kind != STATEMENT_LABEL && !statement->routine->is_constexpr;
}

/* It counts the first statement that begins on @line, or else the innermost that goes on there. */
static void
count_line (Rewriter *self, int line)
{
  const Statement *found = NULL;

  for (guint i = 0; i < self->syntax->statements->len; i++)
    {
      const Statement *statement = self->syntax->statements->pdata[i];
      gboolean has_line =
        statement->line <= line && rewriter_get_line (self, statement->end - 1) >= line;

      if (has_line && can_be_counted (statement) && (found == NULL || found->line < line))
        found = statement;
    }
  if (found == NULL)
    return;

  guint counter = add_site (self, (Site){ SITE_LINE, found->from });

  /* An if would end the scope of a declaration. */
  if (found->parent->kind == STATEMENT_BLOCK || found->kind == STATEMENT_DECLARATION)
    patch_before (self->patch, found->from, "(void)STW_COUNT(%u);", counter);
  else
    patch_before (self->patch, found->from, " if(STW_COUNT(%u)){}else ", counter);
}

/* The counts tell whether another subject would have been the better one to watch. */
static void
count_subject (Rewriter *self, const Subject *subject, guint index)
{
  const Queue *queue = subject->queue;

  if (queue == NULL)
    {
      Site site = { SITE_SUBJECT, subject->routine->open, .subject = index };

      patch_after (self->patch, site.token, "(void)STW_COUNT(%u);", add_site (self, site));
      return;
    }
  for (guint i = 0; i < queue->loops->len; i++)
    {
      const Statement *loop = queue->loops->pdata[i];
      Site site = { SITE_SUBJECT, loop->body->from, .subject = index };

      patch_before (self->patch, site.token, " if(STW_COUNT(%u)){}else ", add_site (self, site));
    }
}

/* A struct with neither a name nor a variable may have no functions. */
static void
describe_structures (Rewriter *self)
{
  for (guint i = 0; i < self->syntax->structures->len; i++)
    {
      const Structure *structure = self->syntax->structures->pdata[i];
      gboolean is_anonymous =
        *structure->name == '\0' && code_is (self->syntax->code, structure->close + 1, ";");
      g_autoptr (GString) code = g_string_new (NULL);

      if (structure->is_union || is_anonymous)
        continue;
      probes_write_structure (code, structure);
      patch_before (self->patch, structure->close, "%s", code->str);
    }
}

/* At each call that gives a whole array to the parameter that is this layer. */
static void
note_lengths (Rewriter *self, guint number)
{
  const LayerPlan *layer = &g_array_index (self->grid->layers, LayerPlan, number);

  if (!layer_is_pointer (layer))
    return;

  g_autoptr (GPtrArray) calls = syntax_list_calls (self->syntax, layer->variable->routine);

  for (guint i = 0; i < calls->len; i++)
    {
      const Expression *array = call_get_argument (calls->pdata[i], layer->variable);

      if (array == NULL || array->kind != EXPRESSION_NAME || array->type->kind != TYPE_ARRAY
          || array->variable->kind == VARIABLE_PARAMETER)
        continue;

      g_autofree char *name = syntax_spell (self->syntax, array);
      g_autofree char *code =
        g_strdup_printf ("stw_lengths[%u]=sizeof(%s)/sizeof(%s[0])", number, name, name);

      rewriter_add_before_expression (self, calls->pdata[i], code);
    }
}

static GBytes *
assemble (Rewriter *self)
{
  const Queue *queue = self->watched->queue;
  GString *source = g_string_new (NULL);

  g_string_append (source, rewriter_get_runtime ("layout"));
  g_string_append (source, rewriter_get_runtime ("system"));
  g_string_append (source, rewriter_get_runtime ("record"));
  g_string_append (source, rewriter_get_runtime (self->syntax->is_cpp ? "values-cpp" : "values-c"));
  if (self->grid != NULL)
    g_string_append (source, rewriter_get_runtime ("layers"));
  if (queue != NULL)
    g_string_append (source, rewriter_get_runtime ("queue"));
  if (queue != NULL && !queue->is_from_library)
    g_string_append (source, rewriter_get_runtime ("array-queue"));
  g_string_append (source, "#line 1\n");
  patch_apply (self->patch, source);
  g_string_append (source, "\nstatic void stw_keep_globals(void){");
  if (self->level == LOG_EVERYTHING)
    probes_write_globals (&self->probes, source);
  g_string_append (source, "}\n");
  return g_string_free_to_bytes (source);
}

static void
add_all_code (Rewriter *self, const GArray *subjects)
{
  for (guint i = 0; i < subjects->len; i++)
    {
      const Subject *subject = &g_array_index (subjects, Subject, i);

      if (subject->searches && subject != self->watched)
        count_subject (self, subject, i);
    }
  count_statements (self);
  for (guint i = 0; self->grid != NULL && i < self->grid->layers->len; i++)
    note_lengths (self, i);
  if (self->watched->queue != NULL)
    rewrite_queue (self);
  else
    rewrite_calls (self);
  for (guint i = 0; i < self->syntax->routines->len; i++)
    count_missing_return (self, self->syntax->routines->pdata[i]);
  if (self->syntax->is_cpp && self->level != LOG_NOTHING)
    describe_structures (self);
}

Rewriting *
rewriting_new (const Syntax *syntax, const GArray *subjects, const Subject *watched, LogLevel level,
               int sought_line)
{
  g_autoptr (GridPlan) grid = level == LOG_EVERYTHING ? grid_plan_new (syntax, watched) : NULL;
  g_autoptr (GHashTable) suspects =
    watched->routine != NULL ? find_suspects (syntax, watched->routine, grid) : NULL;
  g_autoptr (GHashTable) indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (Patch) patch = patch_new (syntax);
  Rewriting *result = g_new0 (Rewriting, 1);

  result->sites = g_array_new (FALSE, FALSE, sizeof (Site));
  result->names = log_names_new ();
  result->has_grid = grid != NULL;
  result->tests_on_entry = grid != NULL && grid->tests_on_entry;

  Probes probes = { syntax, watched, grid, suspects, result->names, indices };
  Rewriter self = { syntax, watched, level, grid, probes, patch, result };

  count_line (&self, sought_line);
  add_all_code (&self, subjects);
  result->source = assemble (&self);
  return result;
}
