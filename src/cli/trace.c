/* search-tutor-cli trace */
#include "cli/watching.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  const Setup *setup;
  guint64 left;
  GString *line;
} Trace;

/* An object for each of millions of lines is too slow, so Jansson only quotes the user's text. */
static void
add_text (Trace *trace, const char *key, const char *text)
{
  g_string_append_printf (trace->line, ",\"%s\":", key);
  json_quote (trace->line, text);
}

static void
add_count (Trace *trace, const char *key, guint64 count)
{
  g_string_append_printf (trace->line, ",\"%s\":%" G_GUINT64_FORMAT, key, count);
}

static void
add_node (Trace *trace, const Search *search, const Place *place)
{
  TreeNode node = search_get_node (search);
  const Setup *setup = trace->setup;

  if (node.node != NO_NODE)
    add_count (trace, "node", node.node);
  add_count (trace, "depth", node.depth);
  if (node.parent != NO_NODE && place->kind != EVENT_BACKTRACK && place->kind != EVENT_SOLUTION)
    {
      g_autofree char *move = setup->puzzle->move_name (setup->plan, &place->path);

      add_count (trace, "parent", node.parent);
      add_text (trace, "move", move);
    }
  if (place->kind == EVENT_CUT)
    add_text (trace, "technique", setup->puzzle->techniques[node.verdict].name);
}

static void
add_side (Trace *trace, const Place *place)
{
  g_autofree char *string = setup_label_node (trace->setup, &place->path);

  add_text (trace, "side", side_name (place->path.side));
  if (place->kind != EVENT_LAYER)
    add_text (trace, "string", string);
}

static gboolean
print_step (const Search *search, const Event *event, gpointer data)
{
  Trace *trace = data;
  Place place = search_get_place (search);

  g_string_printf (trace->line, "{\"step\":%" G_GUINT64_FORMAT ",\"event\":\"%s\"",
                   search_get_step (search), event_kind_name (event->kind));
  if (event->kind != EVENT_DONE)
    add_node (trace, search, &place);
  if (event->kind != EVENT_DONE && setup_stores_states (trace->setup))
    add_side (trace, &place);
  puts (g_string_append_c (trace->line, '}')->str);
  return --trace->left == 0 || ferror (stdout);
}

static gboolean
is_just_before (const Search *search, const Event *event, gpointer step)
{
  return search_get_step (search) + 1 == *(guint64 *) step;
}

static Status
print_trace (Invocation *call, guint64 from, guint64 count)
{
  SearchSpec spec = setup_get_spec (call->setup, call->options.limits);
  g_autoptr (Search) search = search_new (&spec);
  g_autoptr (GString) line = g_string_new (NULL);
  Trace trace = { call->setup, count, line };

  if (count == 0)
    return STATUS_DONE;
  if (from > 0)
    run_with_progress (search, is_just_before, &from);

  Outcome outcome = search_finish (search, print_step, &trace, NULL, NULL);

  return outcome == OUTCOME_RUNNING || outcome_is_finished (outcome)
           ? STATUS_DONE
           : report_stop (call, &search->progress);
}

Status
run_trace (Invocation *call, char ***arguments)
{
  g_autofree char *from_text = NULL;
  g_autofree char *count_text = NULL;
  g_auto (Watching) watching = { 0 };
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &from_text, N_ ("Begin at this step"), N_ ("STEP") },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_ ("Print at most this many steps"), "N" },
    PROGRAM_OPTION (watching),
    FUNCTION_OPTION (watching),
    NO_SANDBOX_OPTION,
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  guint64 from = 0;
  guint64 count = ALL_STEPS;
  Status status = invocation_parse (call, entries, TRUE, arguments);

  if (status != STATUS_DONE)
    return status;
  if ((from_text != NULL && !options_parse_count ("--from", from_text, &from, &error))
      || (count_text != NULL && !options_parse_count ("--count", count_text, &count, &error)))
    return report_usage ("%s", error->message);
  if (watching.program != NULL)
    return watching_trace (&watching, call, from, count);
  if (watching.function != NULL)
    return report_usage (_ ("%s is required"), "--program");
  status = invocation_load (call, PRESET_TEXTBOOK);
  return status == STATUS_DONE ? print_trace (call, from, count) : status;
}
