/* search-tutor-cli profile */
#include "cli/watching.h"

#include "text/format.h"

#define MOST_DEPTHS 40

static json_t *
describe_grid (const Board *board)
{
  if (board == NULL)
    return json_null ();

  json_t *arrays = json_array ();
  json_t *rows = json_pack ("[i, i]", board->box.first_row, board->box.last_row);
  json_t *columns = json_pack ("[i, i]", board->box.first_column, board->box.last_column);

  for (guint i = 0; i < board->layers->len; i++)
    {
      const BoardLayer *layer = &g_array_index (board->layers, BoardLayer, i);

      json_array_append_new (arrays, json_text (layer->array));
    }
  return json_pack ("{s:o, s:o, s:o}", "arrays", arrays, "rows", rows, "columns", columns);
}

static json_t *
describe_lines (const Watch *watch)
{
  g_autoptr (GArray) sites = watch_list_lines (watch);
  json_t *lines = json_array ();

  for (guint i = 0; i < sites->len; i++)
    {
      const Site *site = &g_array_index (sites, Site, i);
      json_t *line = json_object ();

      json_object_set_new (line, "line", json_integer (site->line));
      json_object_set_new (line, "kind", json_string (site->kind == SITE_IF ? "if" : "return"));
      json_object_set_new (line, "reached", json_integer (site->reached));
      json_object_set_new (line, "taken", json_integer (site->taken));
      json_array_append_new (lines, line);
    }
  return lines;
}

static json_t *
describe_depths (const Watch *watch)
{
  json_t *depths = json_array ();

  for (guint i = 0; i < watch->calls_by_depth->len; i++)
    json_array_append_new (depths,
                           json_integer (g_array_index (watch->calls_by_depth, guint64, i)));
  return depths;
}

static void
print_as_json (const Watch *watch)
{
  static const char *const statuses[] = { "finished", "crashed", "stopped" };
  g_autoptr (json_t) root = json_object ();
  g_autofree char *output = watch_get_output (watch);

  json_object_set_new (root, "status", json_text (statuses[watch_get_status (watch)]));
  json_object_set_new (root, "output", json_text (output));
  json_object_set_new (root, "function",
                       json_text (watch->recorder->of_queue ? NULL : watch_get_subject (watch)));
  json_object_set_new (root, "calls", json_integer (watch->calls));
  json_object_set_new (root, "calls_by_depth", describe_depths (watch));
  json_object_set_new (root, "lines", describe_lines (watch));
  json_object_set_new (root, "seconds", json_real (watch->run != NULL ? watch->run->seconds : 0));
  json_object_set_new (root, "grid", describe_grid (watch->board));
  print_json (root);
}

/* A deep recursion is given in bands of depths. */
static void
print_depths (const GArray *calls)
{
  guint band = (calls->len + MOST_DEPTHS - 1) / MOST_DEPTHS;

  print_result ("\n%s\n", _ ("By depth:"));
  for (guint from = 0; from < calls->len; from += band)
    {
      guint to = MIN (from + band, calls->len);
      guint64 sum = 0;
      g_autofree char *depths =
        to > from + 1 ? g_strdup_printf ("%u-%u", from, to - 1) : g_strdup_printf ("%u", from);

      for (guint depth = from; depth < to; depth++)
        sum += g_array_index (calls, guint64, depth);
      print_result ("%*s %15s\n", band > 1 ? 15 : 6, depths, COUNT (sum));
    }
}

static void
print_lines (const Watch *watch)
{
  g_autoptr (GArray) lines = watch_list_lines (watch);

  print_result ("\n%s\n", _ ("By line, the times taken and the times reached:"));
  for (guint i = 0; i < lines->len; i++)
    {
      const Site *site = &g_array_index (lines, Site, i);

      print_result ("%6d  %-6s %15s", site->line, site->kind == SITE_IF ? "if" : "return",
                    COUNT (site->taken));
      if (site->kind == SITE_IF)
        print_result (" %15s", COUNT (site->reached));
      if (site->kind == SITE_IF && site->taken == 0)
        print_result ("  %s", _ ("never true"));
      print_result ("\n");
    }
}

static void
print_output (const Watch *watch)
{
  g_autofree char *text = g_strchomp (watch_get_output (watch));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  print_result ("\n%s\n", _ ("Output:"));
  for (char **line = lines; *line != NULL; line++)
    {
      print_plainly (*line);
      print_result ("\n");
    }
}

static void
print_for_people (const Watch *watch)
{
  const Board *board = watch->board;

  if (!watch->recorder->of_queue)
    print_result (_ ("Calls of %1$s: %2$s\n"), watch_get_subject (watch), COUNT (watch->calls));
  else if (watch->doubt_line == 0)
    print_result (_ ("Items pushed to the queue %1$s: %2$s\n"), watch_get_subject (watch),
                  COUNT (watch->calls));
  if (board != NULL)
    print_result (_ ("Grid: rows %1$d to %2$d, columns %3$d to %4$d\n"), board->box.first_row,
                  board->box.last_row, board->box.first_column, board->box.last_column);
  if (watch->calls > 0)
    print_depths (watch->calls_by_depth);
  print_lines (watch);
  print_output (watch);
}

Status
run_profile (Invocation *call, char ***arguments)
{
  g_auto (Watching) watching = { 0 };
  g_auto (GStrv) files = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON, with the counts"), NULL },
    FUNCTION_OPTION (watching),
    NO_SANDBOX_OPTION,
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_ ("PROGRAM [INPUT]") },
    G_OPTION_ENTRY_NULL,
  };
  Status status = invocation_parse_for_program (call, entries, arguments);

  if (status != STATUS_DONE)
    return status;
  if (files == NULL)
    return report_usage (_ ("%s is required"), _ ("PROGRAM"));
  if (g_strv_length (files) > 2)
    return report_usage (_ ("“%s” is one argument too many"), files[2]);
  if (options_name_techniques (&call->options))
    g_printerr (_ ("warning: a student’s program has no techniques to switch\n"));
  watching.program = g_strdup (files[0]);
  if (files[1] != NULL && !g_str_equal (files[1], "-"))
    {
      call->path = files[1];
      g_free (call->name);
      call->name = g_filename_display_name (files[1]);
    }
  status = watching_start (&watching, call, TRUE);
  if (status != STATUS_DONE)
    return status;
  if (json)
    print_as_json (watching.watch);
  else
    print_for_people (watching.watch);
  return watching_report (&watching);
}
