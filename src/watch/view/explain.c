/* The sentence of each step of a watched program. */
#include "watch/record/unrestored.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>

#define NO_BREAK_SPACE "\u00a0"
#define LONGEST_OUTPUT 30
#define LONGEST_ITEM 60

/* As in "x = 1, y = 2". A part of an item may have no name. */
static char *
list_values (const GPtrArray *values)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < values->len; i++)
    {
      const Value *value = values->pdata[i];
      g_autofree char *described = value_describe (value);

      if (i > 0)
        g_string_append (text, ", ");
      if (*value->name != '\0')
        g_string_append_printf (text, "%s = ", value->name);
      g_string_append (text, BRIEF (described));
    }
  return g_string_free (text, FALSE);
}

/* As in "dfs(x = 1, y = 2)". */
static char *
describe_call (const Moment *moment)
{
  Watch *watch = watched_get_watch (moment);
  g_autoptr (GPtrArray) arguments =
    step_cache_get_values (watch->cache, watched_get_origin (moment), STW_ARGUMENT);
  g_autofree char *list = arguments != NULL ? list_values (arguments) : g_strdup ("…");

  return g_strdup_printf ("%s(%s)", watch_get_subject (watch), list);
}

/* As in "(x = 1, y = 2)", or "5". */
static char *
describe_item (Watch *watch, const Push *push)
{
  g_autoptr (GPtrArray) parts = step_cache_get_values (watch->cache, push->step, STW_ARGUMENT);

  if (parts == NULL)
    return g_strdup ("…");
  if (parts->len == 0)
    return g_strdup ("?");

  g_autofree char *list = list_values (parts);
  const Caption *caption = step_cache_get_caption (watch->cache, push->step);

  /* The caption has the values without their names. */
  if (g_utf8_strlen (list, -1) > LONGEST_ITEM && caption != NULL)
    return g_strdup (BRIEF (caption->text));
  return g_strdup_printf (parts->len > 1 ? "(%s)" : "%s", list);
}

/* NULL if the step has none, or has not arrived. */
static const char *
get_choice (Watch *watch, guint step)
{
  const Caption *caption = step_cache_get_caption (watch->cache, step);

  return caption != NULL && *caption->choice != '\0' ? caption->choice : NULL;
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

/* Its first cell. The phrase stays on one line. */
static GString *
describe_leftover (const Leftover *leftover)
{
  g_autofree char *name = value_name_cell (leftover->after, leftover->row, leftover->column);
  g_autofree char *old = describe_cell (leftover->before, leftover->row, leftover->column);
  g_autofree char *new = describe_cell (leftover->after, leftover->row, leftover->column);
  GString *text = g_string_new (NULL);

  /* Translators: a cell of an array, such as "used[2]", and two values. */
  g_string_printf (text, _ ("%1$s was %2$s, is now %3$s"), name, old, new);
  g_string_replace (text, " ", NO_BREAK_SPACE, 0);
  return text;
}

static Leftovers *
find_leftovers (const Moment *moment)
{
  if (moment->kind != EVENT_BACKTRACK)
    return NULL;
  return watch_find_leftovers (watched_get_watch (moment), watched_get_origin (moment),
                               watched_get_step (moment));
}

static char *
describe_leftovers (const Leftovers *leftovers)
{
  GString *text = describe_leftover (&g_array_index (leftovers->arrays, Leftover, 0));
  guint64 count = 0;

  for (guint i = 0; i < leftovers->arrays->len; i++)
    count += g_array_index (leftovers->arrays, Leftover, i).count;
  if (count > 1)
    /* Translators: it follows "used[2] was 0, is now 1", and counts the other such cells. */
    g_string_append_printf (text, _ (" (and %s more)"), COUNT (count - 1));
  return g_string_free (text, FALSE);
}

static char *
describe_return (const Moment *moment)
{
  const Caption *caption =
    step_cache_get_caption (watched_get_watch (moment)->cache, watched_get_step (moment));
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
  g_autoptr (Leftovers) leftovers = find_leftovers (moment);

  if (leftovers == NULL)
    return g_steal_pointer (&sentence);

  g_autofree char *cells = describe_leftovers (leftovers);

  if (g_array_index (leftovers->arrays, Leftover, 0).after->suspicion == SUSPECT_LIKELY)
    /* Translators: a sentence about a return, and a phrase such as "used[2] was 0, is now 1". */
    return g_strdup_printf (
      _ ("%1$s %2$s. The function undoes its other changes, so an undo may be missing."), sentence,
      cells);
  /* Translators: a sentence about a return, and a phrase such as "used[2] was 0, is now 1". */
  return g_strdup_printf (_ ("%1$s %2$s. If another branch may use it again, an undo is missing."),
                          sentence, cells);
}

static char *
explain_call (const Moment *moment)
{
  const WatchPlan *plan = moment->plan;
  guint origin = watched_get_origin (moment);

  if (origin == NO_STEP && plan->watch->shape.of_queue)
    return g_strdup (_ ("Start: the program begins. There is no tree of its queue."));
  if (origin == NO_STEP)
    return g_strdup_printf (_ ("Start: the program begins. Its calls of %s will hang from here."),
                            watch_get_subject (plan->watch));

  g_autofree char *call = describe_call (moment);
  const char *choice = get_choice (plan->watch, origin);
  Snippet depth = format_count ((guint) moment->path.length - plan->lead);

  if (choice == NULL)
    return g_strdup_printf (_ ("Call: %1$s, at depth %2$s."), call, depth.text);
  /* Translators: the last is what the caller chose, such as "i = 2". */
  return g_strdup_printf (_ ("Call: %1$s, at depth %2$s, for %3$s."), call, depth.text, choice);
}

static char *
explain_queue (const Moment *moment)
{
  Watch *watch = watched_get_watch (moment);
  const Push *pushes = watch->queue->pushes;
  const Push *push = &pushes[queue_tree_find_step (watch->queue, watched_get_origin (moment))];
  g_autofree char *item = describe_item (watch, push);

  if (moment->kind == EVENT_EXPAND)
    return g_strdup_printf (
      _ (
        "Pop: %s leaves the front of the queue. The pushes that follow are drawn as its children."),
      item);
  if (push->parent == NO_PUSH)
    return g_strdup_printf (_ ("Push: %s joins the queue, as a start."), item);

  const Caption *parent = step_cache_get_caption (watch->cache, pushes[push->parent].step);
  Snippet from = format_brief (parent != NULL ? parent->text : "…", BRIEF_LENGTH);
  const char *choice = get_choice (watch, push->step);

  if (choice == NULL)
    return g_strdup_printf (_ ("Push: %1$s joins the queue, reached from %2$s."), item, from.text);
  /* Translators: the last is what the program chose, such as "i = 2". */
  return g_strdup_printf (_ ("Push: %1$s joins the queue, reached from %2$s with %3$s."), item,
                          from.text, choice);
}

static char *
explain_end (const Watch *watch)
{
  g_autofree char *end = watch_describe_end (watch);
  g_autofree char *output = watch_get_output (watch);

  if (watch->shape.steps < watch->steps)
    /* Translators: a sentence that says how the program ended. */
    return g_strdup_printf (_ ("End: the tree holds no more steps, but the program went on. %s"),
                            end);
  g_strdelimit (output, "\r\n\t", ' ');
  g_strstrip (output);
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
  if (moment->kind == EVENT_VISIT)
    return explain_call (moment);
  return explain_return (moment);
}
