/* The sentence of each step of a watched program. */
#include "watch/view/watched.h"

#include "watch/record/details.h"

#include <glib/gi18n.h>

#define NO_BREAK_SPACE "\u00a0"
#define LONGEST_OUTPUT 30

/* As in "dfs(x = 1, y = 2)". */
static char *
describe_call (const Moment *moment)
{
  Watch *watch = watched_get_watch (moment);
  g_autoptr (GPtrArray) arguments =
    details_get_arguments (watch->details, watched_get_origin (moment));
  GString *text = g_string_new (watch_get_subject (watch));

  g_string_append (text, arguments != NULL ? "(" : "(…");
  for (guint i = 0; arguments != NULL && i < arguments->len; i++)
    {
      const Value *argument = g_ptr_array_index (arguments, i);
      g_autofree char *value = value_describe (argument);

      g_string_append_printf (text, "%s%s = %s", i > 0 ? ", " : "", argument->name, BRIEF (value));
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

/* A dot or a space is quoted, or it would be lost in the sentence. */
static char *
describe_cell (const Value *value, guint row, guint column)
{
  Snippet cell = value_get_cell (value, row, column);

  if (*cell.text == '\0')
    return g_strdup ("∅");
  if (cell.text[1] == '\0' && !g_ascii_isalnum (*cell.text))
    return g_strdup_printf ("'%s'", cell.text);
  return g_strdup (cell.text);
}

/* It stays on one line. */
static void
describe_leftover (GString *text, const Value *before, const Value *after, guint row, guint column)
{
  g_autofree char *name = value_name_cell (after, row, column);
  g_autofree char *old = describe_cell (before, row, column);
  g_autofree char *new = describe_cell (after, row, column);

  /* Translators: a cell of an array, such as "used[2]", and two values. */
  g_string_printf (text, _ ("%1$s was %2$s, is now %3$s"), name, old, new);
  g_string_replace (text, " ", NO_BREAK_SPACE, 0);
}

static void
add_leftovers (GString *text, const Value *before, const Value *after, guint64 *count)
{
  for (guint row = 0; row < MAX (before->rows, after->rows); row++)
    for (guint column = 0; column < MAX (before->columns, after->columns); column++)
      if (value_cells_differ (before, after, row, column) && (*count)++ == 0)
        describe_leftover (text, before, after, row, column);
}

char *
watched_list_leftovers (const Moment *moment)
{
  if (moment->kind != EVENT_BACKTRACK)
    return NULL;

  Details *details = watched_get_watch (moment)->details;
  g_autoptr (GPtrArray) before = details_get_variables (details, watched_get_origin (moment));
  g_autoptr (GPtrArray) after = details_get_variables (details, watched_get_step (moment));
  GString *text = g_string_new (NULL);
  guint64 count = 0;

  for (guint i = 0; after != NULL && i < after->len; i++)
    {
      const Value *value = g_ptr_array_index (after, i);
      const Value *old = values_find_changed_array (before, value);

      if (old != NULL)
        add_leftovers (text, old, value, &count);
    }
  if (count > 1)
    /* Translators: it follows "used[2] was 0, is now 1", and counts the other such cells. */
    g_string_append_printf (text, _ (" (and %s more)"), COUNT (count - 1));
  return g_string_free (text, count == 0);
}

static char *
describe_return (const Moment *moment)
{
  const Caption *caption =
    details_get_caption (watched_get_watch (moment)->details, watched_get_step (moment));
  g_autofree char *call = describe_call (moment);

  if (caption == NULL)
    return g_strdup_printf (_ ("Return: %s is done."), call);
  if (*caption->text == '\0')
    return g_strdup_printf (_ ("Return: %1$s ends on line %2$d."), call, caption->line);
  return g_strdup_printf (_ ("Return: %1$s gives %2$s on line %3$d."), call, BRIEF (caption->text),
                          caption->line);
}

static char *
explain_return (const Moment *moment)
{
  g_autofree char *sentence = describe_return (moment);
  g_autofree char *leftovers = watched_list_leftovers (moment);

  if (leftovers == NULL)
    return g_steal_pointer (&sentence);
  /* Translators: a sentence about a return, and a phrase such as "used[2] was 0, is now 1". */
  return g_strdup_printf (
    _ (
      "%1$s %2$s. That is meant in a memo, or once the answer is found. Otherwise an undo may be missing."),
    sentence, leftovers);
}

static char *
explain_call (const Moment *moment)
{
  const WatchPlan *plan = moment->plan;
  const guint64 *events = moment->counters.events;
  g_autofree char *call = describe_call (moment);

  if (watched_get_origin (moment) == NO_STEP)
    return g_strdup_printf (_ ("Start: the program begins. Its calls of %s will hang from here."),
                            watch_get_subject (plan->watch));
  return g_strdup_printf (
    _ ("Call: %1$s, at depth %2$s."), call,
    COUNT (MAX (events[EVENT_VISIT] - events[EVENT_BACKTRACK], 1 + plan->lead) - 1 - plan->lead));
}

static char *
explain_queue (const Moment *moment)
{
  const QueueTree *tree = watched_get_watch (moment)->queue;
  guint32 above = tree->pushes[queue_tree_find_step (tree, watched_get_origin (moment))].parent;
  Path path = queue_tree_get_path (tree, above != NO_PUSH ? above : 0);
  g_autofree char *item = setup_label_node (moment->setup, &moment->path);
  g_autofree char *parent = above != NO_PUSH ? setup_label_node (moment->setup, &path) : NULL;

  if (moment->kind == EVENT_EXPAND)
    return g_strdup_printf (
      _ (
        "Pop: %s leaves the front of the queue. The pushes that follow are drawn as its children."),
      BRIEF (item));
  if (parent == NULL)
    return g_strdup_printf (_ ("Push: %s joins the queue, as a start."), BRIEF (item));
  return g_strdup_printf (_ ("Push: %1$s joins the queue, reached from %2$s."), BRIEF (item),
                          BRIEF (parent));
}

static char *
explain_end (const Watch *watch)
{
  g_autofree char *end = watch_describe_end (watch);
  g_autofree char *output = g_strstrip (
    g_strdelimit (g_strdup (watch->run != NULL ? watch->run->output : ""), "\r\n\t", ' '));

  if (watch->shape.steps < watch->steps)
    /* Translators: a sentence that says how the program ended. */
    return g_strdup_printf (_ ("End: the tree holds no more steps, but the program went on. %s"),
                            end);
  if (*output == '\0')
    return g_strdup_printf (_ ("End: %s"), end);
  return g_strdup_printf (_ ("End: %1$s It printed “%2$s”."), end,
                          format_brief (output, LONGEST_OUTPUT).text);
}

char *
watched_explain (const Moment *moment)
{
  if (moment->kind == EVENT_DONE)
    return explain_end (watched_get_watch (moment));
  if (watched_get_watch (moment)->queue != NULL)
    return explain_queue (moment);
  return moment->kind == EVENT_VISIT ? explain_call (moment) : explain_return (moment);
}
