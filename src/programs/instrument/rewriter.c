#include "programs/instrument/rewriter.h"

#include "programs/instrument/probes.h"
#include "programs/instrument/runtime/layout.h"
#include "programs/instrument/watch-resources.h"

#include <string.h>

/* These may stand after the type of a result, as in "int inline read ()". */
#define NOT_OF_TYPE "static inline extern virtual friend register __inline __inline__"

typedef struct
{
  gsize offset;
  char *text;
} Insertion;

typedef struct
{
  const RewriteOrder *order;
  const Code *code;
  Rewriting *result;
  GArray *insertions;
  Probes probes;
  char *shared; /* logs what the watched function shares with its caller */
} Rewriter;

static void
insertion_clear (gpointer insertion)
{
  g_free (((Insertion *) insertion)->text);
}

static void insert (Rewriter *self, gsize offset, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
insert (Rewriter *self, gsize offset, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  Insertion insertion = { offset, g_strdup_vprintf (format, arguments) };

  va_end (arguments);
  g_array_append_val (self->insertions, insertion);
}

static gsize
before (const Rewriter *self, int token)
{
  return code_at (self->code, token)->start;
}

static gsize
after (const Rewriter *self, int token)
{
  return code_at (self->code, token)->end;
}

static int
line_of (const Rewriter *self, int token)
{
  return code_at (self->code, token)->line;
}

/* Returns its first counter. Sites past the last counter share a spare one. */
static guint
add_site (Rewriter *self, SiteKind kind, int token, guint subject)
{
  guint counter = 2 * self->result->sites->len;
  Site site = { kind, token, line_of (self, token), subject, counter };

  if (counter + 2 < STW_COUNTERS)
    g_array_append_val (self->result->sites, site);
  return counter;
}

static gboolean
is_watched (const Rewriter *self, const Routine *routine)
{
  return routine == self->order->watched->routine;
}

static gboolean
gives_number (const Rewriter *self, const Routine *routine)
{
  return syntax_is_number (self->order->syntax, routine->result, routine->result_end);
}

/* An "if … else" that takes a statement can stand wherever the statement did, and leaves a later
 * else to its own if. So the condition, which may declare a variable, is never touched. */
static void
rewrite_if (Rewriter *self, int at)
{
  int open = at + 1 + code_is (self->code, at + 1, "constexpr");

  if (!code_is (self->code, open, "(") || code_at (self->code, at)->borrowed)
    return;

  guint counter = add_site (self, SITE_IF, at, 0);

  insert (self, before (self, at), " if(STW_TEST(%u,%d)){}else ", counter, line_of (self, at));
  insert (self, after (self, code_at (self->code, open)->partner), " if(STW_COUNT(%u)){}else ",
          counter + 1);
}

static gboolean
gives_plain_value (const Rewriter *self, const Routine *routine)
{
  const Code *code = self->code;
  gboolean named = FALSE;

  for (int at = routine->result; at < routine->result_end; at++)
    if (code_is_any (code, at, "string pair tuple")
        || syntax_is_number (self->order->syntax, at, at + 1))
      named = TRUE;
    else if (!code_is_any (code, at, "std :: < > , const " NOT_OF_TYPE))
      return FALSE;
  return named;
}

static char *
spell_result_type (const Code *code, const Routine *routine)
{
  GString *type = g_string_new (NULL);

  for (int at = routine->result; at < routine->result_end; at++)
    if (!code_is_any (code, at, NOT_OF_TYPE))
      g_string_append_printf (type, "%s ", code_text (code, at));
  return g_string_free (type, FALSE);
}

/* The type to keep a returned value in, or NULL if to keep it might change the program. */
static char *
choose_result_type (const Rewriter *self, const Routine *routine, int value)
{
  const Code *code = self->code;
  int wrapper = routine->name - 2;

  if (self->order->log == LOG_NOTHING)
    return NULL;
  if (gives_plain_value (self, routine))
    return spell_result_type (code, routine);
  if (routine->captures == NOWHERE || routine->result < routine->result_end
      || code_is (code, value, "{") || !code_is (code, wrapper, ")"))
    return NULL;
  /* As in "function<int (int)> name = [&] (int n) {". */
  wrapper = code_at (code, wrapper)->partner;
  return syntax_is_number (self->order->syntax, wrapper - 1, wrapper) ? g_strdup ("auto") : NULL;
}

static void
rewrite_watched_return (Rewriter *self, const Routine *routine, int at, guint counter)
{
  const Code *code = self->code;
  int end = code_find (code, at, code->count, "; } )");
  g_autofree char *type = end > at + 1 ? choose_result_type (self, routine, at + 1) : NULL;
  gboolean braced = code_is (code, at + 1, "{");

  insert (self, before (self, at), " if(STW_COUNT(%u)){}else if(stw_line=%d,0){}else ", counter,
          line_of (self, at));
  if (type == NULL || !code_is (code, end, ";"))
    {
      insert (self, before (self, at), "if(STW_DUE&&__extension__({%s 0;})){}else ", self->shared);
      return;
    }
  insert (self, after (self, at), " __extension__({%s stw_result=%s", type, braced ? "" : "(");
  insert (self, before (self, end),
          "%s;if(STW_DUE){__typeof__(stw_result) stw_given=stw_result;"
          "STW_KEEP0(STW_RESULT,0,stw_given);%s}stw_result;})",
          braced ? "" : ")", self->shared);
}

static void
rewrite_return (Rewriter *self, const Routine *routine, int at)
{
  guint counter = add_site (self, SITE_RETURN, at, 0);

  if (is_watched (self, routine))
    rewrite_watched_return (self, routine, at, counter);
  else
    insert (self, before (self, at), " if(STW_COUNT(%u)){}else ", counter);
}

static void
add_guard (Rewriter *self, const Routine *routine)
{
  int close = code_at (self->code, routine->body)->partner;
  g_autofree char *arguments = self->order->log != LOG_NOTHING
                                 ? probes_write_arguments (&self->probes, routine)
                                 : g_strdup ("");

  insert (self, after (self, routine->body),
          "if(STW_DUE){%s%s}stw_enter(%d);"
          "unsigned stw_line __attribute__((cleanup(stw_leave)))=%d;",
          arguments, self->shared,
          line_of (self, routine->name != NOWHERE ? routine->name : routine->body),
          line_of (self, close));
}

/* To run off the end is undefined in C++, and there the optimizer would drop the count too. C only
 * minds if the value is used. */
static void
rewrite_end (Rewriter *self, const Routine *routine)
{
  int close = code_at (self->code, routine->body)->partner;

  if (is_watched (self, routine))
    insert (self, before (self, close), ";if(STW_DUE){%s}", self->shared);
  if (self->order->is_cpp && gives_number (self, routine)
      && !code_is (self->code, routine->name, "main"))
    insert (self, before (self, close), ";return STW_COUNT(%u);",
            add_site (self, SITE_NO_RETURN, close, 0));
}

static void
rewrite_routine (Rewriter *self, const Routine *routine)
{
  if (is_watched (self, routine))
    add_guard (self, routine);
  for (guint i = 0; i < routine->statements->len; i++)
    {
      int at = g_array_index (routine->statements, int, i);

      if (code_is (self->code, at, "if"))
        rewrite_if (self, at);
      else
        rewrite_return (self, routine, at);
    }
  rewrite_end (self, routine);
}

static void
count_subjects (Rewriter *self)
{
  for (guint i = 0; i < self->order->subjects->len; i++)
    {
      const Subject *subject = &g_array_index (self->order->subjects, Subject, i);

      if (subject->routine != NULL && subject->searches && subject != self->order->watched)
        insert (self, after (self, subject->routine->body), "(void)STW_COUNT(%u);",
                add_site (self, SITE_SUBJECT, subject->routine->body, i));
    }
}

static const char *
get_runtime (const char *name)
{
  g_autofree char *path = g_strconcat ("/watch/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (watch_get_resource (), path, 0, NULL);

  /* It lies in the program itself, and ends with a zero. */
  return g_bytes_get_data (bytes, NULL);
}

/* The first token of the "a.b[i]" that ends at @last, or NOWHERE if it is anything less plain. */
static int
find_object (const Code *code, int last)
{
  for (;; last -= 2)
    {
      while (code_is (code, last, "]"))
        last = code_at (code, last)->partner - 1;
      if (!code_is_name (code, last))
        return NOWHERE;
      if (!code_is_any (code, last - 1, ". -> ::"))
        return last;
    }
}

/* push () learns its line from a default argument, which emplace () cannot have. */
static void
note_emplace (Rewriter *self, int at)
{
  int object =
    code_is_any (self->code, at - 1, ". ->") ? find_object (self->code, at - 2) : NOWHERE;

  if (object == NOWHERE)
    return;
  insert (self, before (self, object), "((void)(stw_emplace_line=%d),", line_of (self, at));
  insert (self, after (self, at - 2), ")");
}

static void
replace_queues (Rewriter *self)
{
  int start = syntax_find_queue (self->order->syntax);

  insert (self, before (self, start), "\n%s\n#line %d\n", get_runtime ("queue"),
          line_of (self, start));
  for (int at = start; at < self->code->count; at++)
    if (syntax_is_queue (self->order->syntax, at))
      insert (self, before (self, at), "stw_");
    else if (code_is (self->code, at, "emplace"))
      note_emplace (self, at);
  g_ptr_array_add (self->probes.arguments, g_strdup (""));
}

static void
describe_structures (Rewriter *self)
{
  const GPtrArray *structures = self->order->syntax->structures;

  for (guint i = 0; i < structures->len; i++)
    {
      const Structure *structure = g_ptr_array_index (structures, i);
      g_autofree char *writer = probes_write_structure (&self->probes, structure);

      insert (self, before (self, structure->close), "%s", writer);
    }
}

static int
compare_insertions (gconstpointer first, gconstpointer second)
{
  const Insertion *a = first;
  const Insertion *b = second;

  return (a->offset > b->offset) - (a->offset < b->offset);
}

/* The sort is stable, so insertions at one place keep their order. */
static void
merge (Rewriter *self, GString *source)
{
  gsize length;
  const char *text = g_bytes_get_data (self->order->text, &length);
  gsize done = 0;

  g_array_sort (self->insertions, compare_insertions);
  for (guint i = 0; i < self->insertions->len; i++)
    {
      const Insertion *insertion = &g_array_index (self->insertions, Insertion, i);

      g_string_append_len (source, text + done, (gssize) (insertion->offset - done));
      g_string_append (source, insertion->text);
      done = insertion->offset;
    }
  g_string_append_len (source, text + done, (gssize) (length - done));
}

static GBytes *
assemble (Rewriter *self)
{
  const char *parts[] = { "layout", "system", "record",
                          self->order->is_cpp ? "values-cpp" : "values-c" };
  GString *source = g_string_new (NULL);
  g_autofree char *globals =
    self->order->log == LOG_EVERYTHING ? probes_write_globals (&self->probes) : g_strdup ("");

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_string_append (source, get_runtime (parts[i]));
  g_string_append (source, "#line 1\n");
  merge (self, source);
  g_string_append_printf (source, "\nstatic void stw_keep_globals(void){%s}\n", globals);
  return g_string_free_to_bytes (source);
}

Rewriting *
rewriting_new (const RewriteOrder *order)
{
  Rewriting *result = g_new0 (Rewriting, 1);
  g_autoptr (GArray) insertions = g_array_new (FALSE, FALSE, sizeof (Insertion));
  const Routine *watched = order->watched->routine;

  result->sites = g_array_new (FALSE, FALSE, sizeof (Site));
  result->arguments = g_ptr_array_new_with_free_func (g_free);
  result->variables = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (insertions, insertion_clear);

  Rewriter self = { order,
                    order->syntax->code,
                    result,
                    insertions,
                    { order->syntax, order->is_cpp, result->arguments, result->variables } };
  g_autofree char *shared = watched != NULL && order->log == LOG_EVERYTHING
                              ? probes_write_shared (&self.probes, watched)
                              : g_strdup ("");

  self.shared = shared;
  if (order->is_cpp && order->log != LOG_NOTHING)
    describe_structures (&self);
  count_subjects (&self);
  for (guint i = 0; i < order->syntax->routines->len; i++)
    if (!((const Routine *) g_ptr_array_index (order->syntax->routines, i))->frozen)
      rewrite_routine (&self, g_ptr_array_index (order->syntax->routines, i));
  if (watched == NULL)
    replace_queues (&self);
  result->source = assemble (&self);
  return result;
}

void
rewriting_free (Rewriting *self)
{
  g_clear_pointer (&self->source, g_bytes_unref);
  g_array_unref (self->sites);
  g_ptr_array_unref (self->arguments);
  g_ptr_array_unref (self->variables);
  g_free (self);
}
