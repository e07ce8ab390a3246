/* search-tutor-cli trace --program */
#include "cli/watching.h"

#include <errno.h>
#include <stdio.h>

typedef struct
{
  const Watching *watching;
  guint64 left;
  guint fetched; /* the step of the record up to which details have been asked for */
} Trace;

static const Caption *
fetch_caption (Trace *trace, guint step)
{
  StepCache *cache = trace->watching->watch->cache;

  if (step >= trace->fetched)
    trace->fetched = step_cache_fetch_from (cache, step, (guint) MIN (trace->left, G_MAXINT));
  return step_cache_get_caption (cache, step);
}

/* @caption is NULL if the program did not repeat itself. */
static void
add_visit (json_t *line, const Watch *watch, const Caption *caption)
{
  json_object_set_new (line, "move", json_text (caption != NULL ? caption->text : NULL));
  json_object_set_new (
    line, "choice",
    json_text (caption != NULL && *caption->choice != '\0' ? caption->choice : NULL));
  if (caption == NULL || watch->board == NULL)
    return;
  json_object_set_new (line, "cell",
                       json_pack ("[i, i]", caption->place.row, caption->place.column));
}

static void
add_node (json_t *line, Trace *trace, const Search *search)
{
  const WatchPlan *plan = search->spec.plan;
  EventKind kind = search->progress.event.kind;
  TreeNode node = search_get_node (search);

  json_object_set_new (line, "node", json_integer (node.node));
  json_object_set_new (line, "depth", json_integer (node.depth));
  if (search_get_step (search) < plan->lead)
    {
      json_object_set_new (line, "move", json_text ("main"));
      return;
    }

  const Caption *caption = fetch_caption (trace, (guint) search_get_step (search) - plan->lead);

  if (kind == EVENT_VISIT && node.parent != NO_NODE)
    json_object_set_new (line, "parent", json_integer (node.parent));
  if (kind == EVENT_VISIT)
    add_visit (line, plan->watch, caption);
  if (kind == EVENT_BACKTRACK)
    json_object_set_new (
      line, "value", json_text (caption != NULL && *caption->text != '\0' ? caption->text : NULL));
  if (caption != NULL)
    json_object_set_new (line, "line", json_integer (caption->line));
}

static gboolean
print_step (const Search *search, const Event *event, gpointer data)
{
  Trace *trace = data;
  g_autoptr (json_t) line = json_object ();

  json_object_set_new (line, "step", json_integer (search_get_step (search)));
  json_object_set_new (line, "event", json_text (event_kind_name (event->kind)));
  if (event->kind != EVENT_DONE)
    add_node (line, trace, search);
  print_json (line);
  if (ferror (stdout) && errno == EPIPE)
    {
      /* The reader has had enough, which is no fault. */
      clearerr (stdout);
      return TRUE;
    }
  trace->left--;
  return trace->left == 0 || ferror (stdout)
         || g_cancellable_is_cancelled (trace->watching->interrupt);
}

Status
watching_trace (Watching *watching, const Invocation *call, guint64 from, guint64 count)
{
  Status status = watching_start (watching, call, FALSE);

  if (status != STATUS_DONE)
    return status;

  g_autoptr (Setup) setup = watched_setup_new (watching->watch, FALSE);
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Search) search = search_new (&spec);
  Trace trace = { watching, count };

  search_run (search, from, NULL, NULL);
  search_run (search, count, print_step, &trace);
  return watching_report (watching);
}
