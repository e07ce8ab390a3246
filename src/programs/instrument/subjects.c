#include "programs/instrument/subjects.h"

#define MOST_ROUTINES 400

/* Each outweighs all those before it. */
enum
{
  MERIT_ENTRANCE = 1 << 0, /* of functions that call each other, the one called from outside */
  MERIT_UNDOES = 1 << 1,
  MERIT_OUTERMOST = 1 << 2, /* no other search calls it, as one would a flood fill */
  MERIT_BRANCHES = 1 << 3,  /* unlike a function that prints a number, or a path */
};

typedef struct
{
  const Syntax *syntax;
  const Code *code;
  guint count;
  guint8 *calls;   /* by caller and callee */
  guint8 *reaches; /* the same, through any others */
} Graph;

static const Routine *
routine_at (const Graph *graph, guint index)
{
  return g_ptr_array_index (graph->syntax->routines, index);
}

static int
end_of (const Graph *graph, guint index)
{
  return code_at (graph->code, routine_at (graph, index)->body)->partner;
}

static gboolean
reaches (const Graph *graph, guint caller, guint callee)
{
  return graph->reaches[caller * graph->count + callee];
}

/* A lambda may be given itself as its first parameter, of the type auto. */
static gboolean
is_own_parameter (const Code *code, const Routine *routine, int at)
{
  if (routine->captures == NOWHERE || routine->parameters == NOWHERE)
    return FALSE;

  int end =
    code_find (code, routine->parameters + 1, code_at (code, routine->parameters)->partner, ",");

  return code_find (code, routine->parameters + 1, end, "auto") < end
         && code_is (code, at, code_text (code, end - 1));
}

/* Those of the brackets at @open. A comma in a template is not told from one between comparisons,
 * so it counts only for @most. */
static int
count_items (const Code *code, int open, gboolean most)
{
  int close = code_at (code, open)->partner;
  int items = close > open + 1;

  for (int at = open + 1; at < close;
       at = most ? code_skip (code, at) : code_skip_in_type (code, at, close))
    items += code_is (code, at, ",");
  return items;
}

/* A prototype may give them. */
static gboolean
has_defaults (const Code *code, const Routine *routine)
{
  for (int at = 0; at <= routine->name; at++)
    if (code_is (code, at + 1, "(") && code_is (code, at, code_text (code, routine->name))
        && code_is (code, code_find (code, at + 2, code_at (code, at + 1)->partner, "="), "="))
      return TRUE;
  return FALSE;
}

/* This tells overloads apart, as a max () of three from the one of two that it calls. A function
 * with "..." only walks along its arguments, as a fast reader does. */
static gboolean
suits_parameters (const Code *code, int open, const Routine *routine)
{
  int parameters = routine->parameters;
  int close = code_at (code, parameters)->partner;

  if (routine->captures != NOWHERE || code_is (code, close - 1, "void"))
    return TRUE;
  return code_find (code, parameters + 1, close, "...") == close
         && count_items (code, open, FALSE) <= count_items (code, parameters, TRUE)
         && (count_items (code, open, TRUE) >= count_items (code, parameters, FALSE)
             || has_defaults (code, routine));
}

static gboolean
is_call_of (const Graph *graph, int at, guint callee)
{
  const Code *code = graph->code;
  const Routine *routine = routine_at (graph, callee);
  int open = code_is (code, at + 1, "<") ? code_skip_in_type (code, at + 1, code->count) : at + 1;
  gboolean inside = at > routine->body && at < end_of (graph, callee);

  if (!code_is (code, open, "("))
    return FALSE;
  if (inside && is_own_parameter (code, routine, at))
    return TRUE;
  return routine->name != NOWHERE && at != routine->name
         && code_is (code, at, code_text (code, routine->name))
         && (routine->member || !code_is_any (code, at - 1, ". ->"))
         && !(code_is (code, at - 1, "::") && code_is (code, at - 2, "std"))
         && suits_parameters (code, open, routine);
}

static void
link_routines (Graph *graph)
{
  guint count = graph->count;

  for (guint caller = 0; caller < count; caller++)
    for (int at = routine_at (graph, caller)->body; at < end_of (graph, caller); at++)
      for (guint callee = 0; code_is_any (graph->code, at + 1, "( <") && callee < count; callee++)
        if (is_call_of (graph, at, callee))
          graph->calls[caller * count + callee] = graph->reaches[caller * count + callee] = TRUE;
  for (guint via = 0; via < count; via++)
    for (guint caller = 0; caller < count; caller++)
      for (guint callee = 0; reaches (graph, caller, via) && callee < count; callee++)
        graph->reaches[caller * count + callee] |= reaches (graph, via, callee);
}

static gboolean
are_mutual (const Graph *graph, guint a, guint b)
{
  return reaches (graph, a, b) && reaches (graph, b, a);
}

static gboolean
recurses_at (const Graph *graph, int at, guint index)
{
  for (guint callee = 0; callee < graph->count; callee++)
    if (are_mutual (graph, index, callee) && is_call_of (graph, at, callee))
      return TRUE;
  return FALSE;
}

static int
judge_body (const Graph *graph, guint index)
{
  int merit = 0;
  int ways = 0;
  gboolean recursed = FALSE;

  for (int at = routine_at (graph, index)->body; at < end_of (graph, index); at++)
    {
      /* As often as not, "items[i].clear ()" in a clear () is that of a container. */
      gboolean recurses = recurses_at (graph, at, index) && !code_is (graph->code, at - 1, ".");

      ways += recurses || (!recursed && code_is_any (graph->code, at, "for while"));
      recursed |= recurses;
      if (recursed && code_is_any (graph->code, at, "= -- ++ -= ^= pop_back swap memcpy"))
        merit |= MERIT_UNDOES;
    }
  return merit | (recursed && ways > 1 ? MERIT_BRANCHES : 0);
}

/* The first front () of a routine, or its end. */
static int
find_front (const Graph *graph, guint index)
{
  int at = routine_at (graph, index)->body;

  while (at < end_of (graph, index)
         && !(code_is (graph->code, at, "front") && code_is (graph->code, at + 1, "(")))
    at++;
  return at;
}

/* Whether the block that takes the front of a queue in @caller leads to @callee. */
static gboolean
is_called_for_each_front (const Graph *graph, guint caller, guint callee)
{
  for (int at = find_front (graph, caller); at < end_of (graph, caller); at++)
    {
      if (code_is (graph->code, at, "}")
          && code_at (graph->code, at)->partner < find_front (graph, caller))
        break;
      for (guint via = 0; via < graph->count; via++)
        if ((via == callee || reaches (graph, via, callee)) && is_call_of (graph, at, via))
          return TRUE;
    }
  return FALSE;
}

static int
judge_function (const Graph *graph, guint index)
{
  int merit = MERIT_OUTERMOST;

  for (guint other = 0; other < graph->count; other++)
    if (are_mutual (graph, index, other))
      merit |= judge_body (graph, other);
    else if (reaches (graph, other, index))
      {
        if (reaches (graph, other, other) || is_called_for_each_front (graph, other, index))
          merit &= ~MERIT_OUTERMOST;
        if (graph->calls[other * graph->count + index])
          merit |= MERIT_ENTRANCE;
      }
  return merit;
}

static int
judge_queue (const Graph *graph)
{
  for (guint user = 0; user < graph->count; user++)
    for (guint other = 0; find_front (graph, user) < end_of (graph, user) && other < graph->count;
         other++)
      if (reaches (graph, other, other) && reaches (graph, other, user))
        return MERIT_BRANCHES;
  return MERIT_BRANCHES | MERIT_OUTERMOST | MERIT_UNDOES;
}

static void
subject_clear (gpointer subject)
{
  g_free (((Subject *) subject)->name);
}

static void
add_function (GArray *subjects, const Graph *graph, guint index)
{
  const Routine *routine = routine_at (graph, index);
  gboolean recurses = reaches (graph, index, index);

  if (routine->frozen
      || (!recurses && (routine->name == NOWHERE || code_is (graph->code, routine->name, "main"))))
    return;

  Subject subject = {
    g_utf8_make_valid (routine->name != NOWHERE ? code_text (graph->code, routine->name) : "lambda",
                       -1),
    routine, recurses, recurses ? judge_function (graph, index) : 0, 1
  };

  g_array_append_val (subjects, subject);
}

GArray *
subjects_find (const Syntax *syntax)
{
  guint count = MIN (syntax->routines->len, MOST_ROUTINES);
  g_autofree guint8 *calls = g_new0 (guint8, (gsize) count * count + 1);
  g_autofree guint8 *reached = g_new0 (guint8, (gsize) count * count + 1);
  Graph graph = { syntax, syntax->code, count, calls, reached };
  GArray *subjects = g_array_new (FALSE, FALSE, sizeof (Subject));

  g_array_set_clear_func (subjects, subject_clear);
  link_routines (&graph);
  for (guint i = 0; i < count; i++)
    add_function (subjects, &graph, i);
  if (syntax_find_queue (syntax) != NOWHERE)
    {
      Subject queue = { g_strdup (QUEUE_SUBJECT), NULL, TRUE, judge_queue (&graph), 1 };

      g_array_append_val (subjects, queue);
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
    return b->searches - a->searches;
  if ((a->calls > 0) != (b->calls > 0))
    return a->calls > 0 ? -1 : 1;
  if (a->merit != b->merit)
    return b->merit - a->merit;
  return (b->calls > a->calls) - (b->calls < a->calls);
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

const Subject *
subjects_choose (const GArray *subjects, const char *name)
{
  g_autoptr (GPtrArray) ranked = rank (subjects);

  for (guint i = 0; i < ranked->len; i++)
    {
      const Subject *subject = g_ptr_array_index (ranked, i);

      if (name == NULL ? subject->searches
                       : g_str_equal (name, subject->name)
                           || (subject->routine == NULL && g_str_equal (name, "queue")))
        return subject;
    }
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
      const Subject *subject = g_ptr_array_index (ranked, i);

      if (g_hash_table_add (seen, subject->name))
        g_strv_builder_add (names, subject->name);
    }
  return g_strv_builder_end (names);
}
