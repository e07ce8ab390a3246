/* A program often has more than one recursion or queue: the search itself, a flood fill that it
 * calls, a function that prints the route. Each gets a merit from its source. A run then tells
 * which of them are called at all, and how often, and that settles what the source leaves open. */
#include "programs/instrument/subjects.h"

/* Each outweighs all those before it. */
enum
{
  MERIT_ENTRANCE = 1 << 0, /* of functions that call each other, the one called from outside */
  MERIT_UNDOES = 1 << 1,
  MERIT_OUTERMOST = 1 << 2, /* no other search calls it, as one would a flood fill */
  MERIT_BRANCHES = 1 << 3,  /* unlike a function that prints a number, or a route */
};

gboolean
is_recursive_call (const Expression *expression, const Routine *routine)
{
  return expression->kind == EXPRESSION_CALL && expression->callee != NULL
         && (expression->callee == routine || routine_reaches (expression->callee, routine));
}

static gboolean
is_change (const Expression *expression)
{
  return expression->kind == EXPRESSION_ASSIGNMENT || expression->kind == EXPRESSION_POSTFIX
         || expression_is (expression, EXPRESSION_PREFIX, "++ --")
         || call_is_named (expression, "swap memcpy")
         || call_get_object (expression, "pop_back") != NULL;
}

/* Whether a call may be made several times by one pass through its function. The call that prints a
 * route may stand in a loop too, but then the loop ends right after it. */
static gboolean
is_repeated (const Expression *call)
{
  const Statement *block = statement_get_block (call->statement);
  const Statement *last = block;

  if (block->children->len > 0)
    last = block->children->pdata[block->children->len - 1];
  return expression_find_loop (call) != NULL && last->kind != STATEMENT_BREAK;
}

/* As often as not, "items[i].clear ()" in a clear () is that of a container. */
static gboolean
may_be_of_container (const Expression *call)
{
  const Expression *object = call_get_object (call, call->callee->name);

  return object != NULL && object->type->kind == TYPE_UNKNOWN;
}

static int
judge_body (const Routine *routine)
{
  int merit = 0;
  int ways = 0;

  for (guint i = 0; i < routine->expressions->len; i++)
    {
      const Expression *expression = routine->expressions->pdata[i];

      if (is_recursive_call (expression, routine) && !may_be_of_container (expression))
        ways += is_repeated (expression) ? 2 : 1;
      else if (ways > 0 && is_change (expression))
        merit |= MERIT_UNDOES;
    }
  return ways > 1 ? merit | MERIT_BRANCHES : merit;
}

/* Whether @statement runs within the loop of a queue other than @own, which may be NULL. */
static gboolean
runs_within_queue (const Syntax *syntax, const GPtrArray *queues, const Queue *own,
                   const Statement *statement)
{
  g_autoptr (GPtrArray) expressions = statement_list_expressions (statement);

  for (guint i = 0; expressions->len > 0 && i < queues->len; i++)
    {
      g_autoptr (GHashTable) reached = queue_collect_reached (syntax, queues->pdata[i]);

      if (queues->pdata[i] != own && g_hash_table_contains (reached, expressions->pdata[0]))
        return TRUE;
    }
  return FALSE;
}

static gboolean
calls_directly (const Routine *caller, const Routine *callee)
{
  for (guint i = 0; i < caller->expressions->len; i++)
    if (((const Expression *) caller->expressions->pdata[i])->callee == callee)
      return TRUE;
  return FALSE;
}

static int
judge_function (const Syntax *syntax, const GPtrArray *queues, const Routine *routine)
{
  int merit = runs_within_queue (syntax, queues, NULL, routine->body) ? 0 : MERIT_OUTERMOST;

  for (guint i = 0; i < syntax->routines->len; i++)
    {
      const Routine *other = syntax->routines->pdata[i];

      if (!routine_reaches (other, routine))
        continue;
      if (routine_reaches (routine, other))
        {
          merit |= judge_body (other);
          continue;
        }
      if (routine_reaches (other, other))
        merit &= ~MERIT_OUTERMOST;
      if (calls_directly (other, routine))
        merit |= MERIT_ENTRANCE;
    }
  return merit;
}

static int
judge_queue (const Syntax *syntax, const GPtrArray *queues, const Queue *queue)
{
  const Statement *loop = queue->loops->pdata[0];

  if (runs_within_queue (syntax, queues, queue, loop))
    return MERIT_BRANCHES;
  for (guint i = 0; i < syntax->routines->len; i++)
    {
      const Routine *other = syntax->routines->pdata[i];

      if (routine_reaches (other, other) && routine_reaches (other, loop->routine))
        return MERIT_BRANCHES;
    }
  return MERIT_BRANCHES | MERIT_OUTERMOST | MERIT_UNDOES;
}

static void
subject_clear (gpointer data)
{
  Subject *subject = data;

  g_free (subject->name);
  g_clear_pointer (&subject->queue, queue_free);
}

static void
add_function (GArray *subjects, const Syntax *syntax, const GPtrArray *queues,
              const Routine *routine)
{
  Subject subject = { .routine = routine,
                      .searches = routine_reaches (routine, routine),
                      .calls = 1 };
  gboolean has_name = *routine->name != '\0';

  if (routine->is_constexpr)
    return;
  if (!subject.searches && (!has_name || g_str_equal (routine->name, "main")))
    return;
  subject.name = g_utf8_make_valid (has_name ? routine->name : "lambda", -1);
  if (subject.searches)
    subject.merit = judge_function (syntax, queues, routine);
  g_array_append_val (subjects, subject);
}

/* A queue has the name of its variable. If that is taken, the line of its loop is added: "q:31". */
static char *
name_queue (const GArray *subjects, const Queue *queue)
{
  const Variable *variable = queue->variables->pdata[0];
  const Statement *loop = queue->loops->pdata[0];
  g_autofree char *name = g_utf8_make_valid (variable->name, -1);

  for (guint i = 0; i < subjects->len; i++)
    if (g_str_equal (g_array_index (subjects, Subject, i).name, name))
      return g_strdup_printf ("%s:%d", name, loop->line);
  return g_steal_pointer (&name);
}

GArray *
subjects_find (const Syntax *syntax)
{
  GArray *subjects = g_array_new (FALSE, FALSE, sizeof (Subject));
  g_autoptr (GPtrArray) queues = g_ptr_array_new ();

  g_array_set_clear_func (subjects, subject_clear);
  find_library_queues (syntax, queues);
  find_array_queues (syntax, queues);
  for (guint i = 0; i < syntax->routines->len; i++)
    add_function (subjects, syntax, queues, syntax->routines->pdata[i]);
  for (guint i = 0; i < queues->len; i++)
    {
      Queue *queue = queues->pdata[i];
      Subject subject = { name_queue (subjects, queue), .queue = queue, .searches = TRUE,
                          .merit = judge_queue (syntax, queues, queue), .calls = 1 };

      g_array_append_val (subjects, subject);
    }
  return subjects;
}

/* Negative if the first is the better. */
static int
compare_subjects (gconstpointer first, gconstpointer second)
{
  const Subject *a = *(const Subject *const *) first;
  const Subject *b = *(const Subject *const *) second;

  if (a->searches != b->searches)
    return a->searches ? -1 : 1;
  if ((a->calls > 0) != (b->calls > 0))
    return a->calls > 0 ? -1 : 1;
  if (a->merit != b->merit)
    return b->merit - a->merit;
  if (a->calls != b->calls)
    return a->calls > b->calls ? -1 : 1;
  return 0;
}

static GPtrArray *
rank (const GArray *subjects)
{
  GPtrArray *ranked = g_ptr_array_new ();

  for (guint i = 0; i < subjects->len; i++)
    g_ptr_array_add (ranked, &g_array_index (subjects, Subject, i));
  g_ptr_array_sort (ranked, compare_subjects);
  return ranked;
}

static gboolean
answers_to (const Subject *subject, const char *name)
{
  if (name == NULL)
    return subject->searches;
  if (subject->queue != NULL && (g_str_equal (name, QUEUE_SUBJECT) || g_str_equal (name, "queue")))
    return TRUE;
  return g_str_equal (name, subject->name);
}

const Subject *
subjects_choose (const GArray *subjects, const char *name)
{
  g_autoptr (GPtrArray) ranked = rank (subjects);

  for (guint i = 0; i < ranked->len; i++)
    if (answers_to (ranked->pdata[i], name))
      return ranked->pdata[i];
  return NULL;
}

GStrv
subjects_list_names (const GArray *subjects)
{
  g_autoptr (GPtrArray) ranked = rank (subjects);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < ranked->len; i++)
    {
      const Subject *subject = ranked->pdata[i];

      if (g_hash_table_add (seen, subject->name))
        g_strv_builder_add (names, subject->name);
    }
  return g_strv_builder_end (names);
}

GPtrArray *
subject_list_reached (const Syntax *syntax, const Subject *subject)
{
  if (subject->routine != NULL)
    return syntax_list_reached (syntax, subject->routine->body);

  GPtrArray *reached = g_ptr_array_new ();

  for (guint i = 0; i < subject->queue->loops->len; i++)
    g_ptr_array_extend_and_steal (reached,
                                  syntax_list_reached (syntax, subject->queue->loops->pdata[i]));
  return reached;
}
