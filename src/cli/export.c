/* search-tutor-cli export */
#include "cli/watching.h"

#include "document/bookmarks.h"
#include "document/storage.h"
#include "text/format.h"
#include "tools/export.h"
#include "tools/output-files.h"
#include "tools/paper/handout.h"
#include "tools/paper/worksheet.h"

#include <glib/gi18n.h>
#include <string.h>

/* A .puzzle file is searched only to give its place in both ways, and either alone will do. */
#define PLACE_SECONDS 3

typedef struct
{
  char *path;
  ExportView view;
  SavedPlace saved;
} Order;

static Status
write_bytes (const Order *order, GBytes *bytes, const GError *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (order->path);

  if (bytes != NULL
      && storage_write (order->path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                        &error))
    return STATUS_DONE;
  return report_error (bytes != NULL ? error : cause, name);
}

static Status
write_document (const Invocation *call, const Order *order)
{
  char *text = document_write (call->document, order->path);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;

  if (!document_check_size (g_bytes_get_size (bytes), &error))
    return write_bytes (order, NULL, error);
  if (path_is_contest_file (order->path) && document_has_extras (call->document))
    g_printerr (_ ("%s: warning: the contest format leaves out titles, notes and bookmarks\n"),
                call->name);
  if (!output_write (order->path, text, &error))
    return write_bytes (order, NULL, error);
  return STATUS_DONE;
}

static Status
write_handout (const Invocation *call, const Order *order)
{
  g_autoptr (Handout) handout = handout_new (call->document, call->options.limits);
  g_autoptr (GError) error = NULL;
  Ticker *ticker = ticker_start ();

  while (handout_work (handout, G_MAXINT64))
    g_usleep (1000);
  ticker_stop (ticker);

  g_autoptr (GBytes) bytes = handout_finish (handout, &error);
  g_autofree char *warning = handout_get_warning (handout);

  if (warning != NULL)
    g_printerr (_ ("%1$s: warning: %2$s\n"), call->name, warning);

  return write_bytes (order, bytes, error);
}

static Status
write_worksheet (const Invocation *call, const Order *order)
{
  g_autoptr (GError) error = NULL;
  Ticker *ticker = ticker_start ();
  g_autoptr (GBytes) bytes =
    worksheet_write (call->document, call->setup, call->options.limits, &error);

  ticker_stop (ticker);
  return bytes != NULL ? write_bytes (order, bytes, NULL) : report_error (error, call->name);
}

static Status
write_with_place (const Invocation *call, const Order *order, const SavedPlace *saved)
{
  bookmarks_pin_techniques (call->document, saved->techniques);
  document_set_place (call->document, saved);
  return path_is_puzzle_file (order->path) ? write_document (call, order)
                                           : write_handout (call, order);
}

static Status
write_step (const Invocation *call, const Order *order, Walk *walk)
{
  g_autoptr (GError) error = NULL;
  g_auto (SavedPlace) here = saved_place_of_search (walk->setup, walk_get_search (walk));

  if (path_is_puzzle_file (order->path) || order->view == EXPORT_HANDOUT)
    return write_with_place (call, order, &here);

  g_autoptr (GBytes) bytes =
    export_step (walk, order->view, export_format_of_path (order->path), &error);

  return write_bytes (order, bytes, error);
}

static Limits
choose_limits (const Invocation *call, const Order *order)
{
  Limits limits = call->options.limits;

  if (path_is_puzzle_file (order->path) && limits.seconds == 0)
    limits.seconds = PLACE_SECONDS;
  return limits;
}

static Status
search_and_write (const Invocation *call, const Order *order)
{
  g_autoptr (Walk) walk = walk_new_whole (call->setup, choose_limits (call, order));

  saved_place_aim (&order->saved, call->setup, walk->cursor);

  gboolean exact = settle_with_progress (walk) == ARRIVAL_EXACT;

  walk_poll (walk);
  if (!exact && !walk_goes_on (walk) && !outcome_is_finished (walk->status.progress.outcome))
    return path_is_puzzle_file (order->path) ? write_with_place (call, order, &order->saved)
                                             : report_stop (call, &walk->status.progress);
  if (!exact)
    g_printerr (
      _ ("%1$s: warning: the search has no such place, so the nearest is used: step %2$s\n"),
      call->name, COUNT (walk_get_step (walk)));
  if (order->view == EXPORT_MAP)
    {
      Ticker *ticker = ticker_start ();

      timeline_wait (walk->timeline);
      ticker_stop (ticker);
    }
  return write_step (call, order, walk);
}

/* The step given, or else the file's own, or else the last. */
static Status
export_loaded (const Invocation *call, Order *order)
{
  g_autoptr (GError) error = NULL;

  if (path_is_contest_file (order->path))
    return write_document (call, order);
  if (!path_is_puzzle_file (order->path) && export_format_of_path (order->path) == FORMAT_UNKNOWN)
    return report_usage (
      _ ("%s: the name has no known extension; expected .svg, .pdf, .png, .dot, .in or .puzzle"),
      order->path);
  if (!path_is_puzzle_file (order->path)
      && !export_check (call->setup->puzzle, order->view, export_format_of_path (order->path),
                        &error))
    return report_usage ("%s: %s", order->path, error->message);
  if (order->view == EXPORT_WORKSHEET && !path_is_puzzle_file (order->path))
    return write_worksheet (call, order);
  if (!order->saved.has_step)
    order->saved = document_get_place (call->document);
  if (!order->saved.has_step && !order->saved.has_place)
    {
      order->saved.has_place = TRUE;
      order->saved.event = EVENT_DONE;
    }
  order->saved.has_techniques = TRUE;
  order->saved.techniques = call->setup->techniques;

  Status status = search_and_write (call, order);

  saved_place_clear (&order->saved);
  return status;
}

/* After `-o *.in`, the output is an input of the user's that this command does not read. */
static Status
check_output (const char *path, const char *input, const char *program)
{
  const char *const inputs[] = { input, program, NULL };
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;

  if (path_is_contest_file (path))
    output_check_is_own (path, inputs, &error);
  else
    output_check (path, inputs, &error);
  return error != NULL ? report_error (error, name) : STATUS_DONE;
}

Status
run_export (Invocation *call, char ***arguments)
{
  g_autofree char *path = NULL;
  g_autofree char *step = NULL;
  g_autofree char *view = NULL;
  g_auto (Watching) watching = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("The file to write: .svg, .pdf, .png, .dot, .in or .puzzle"), N_ ("OUT") },
    { "step", 0, 0, G_OPTION_ARG_STRING, &step,
      N_ ("The step to show; by default the file’s own, or else the last"), "N" },
    { "view", 0, 0, G_OPTION_ARG_STRING, &view,
      N_ ("tree (the default), puzzle, graph, grid, map, handout or worksheet"), N_ ("NAME") },
    PROGRAM_OPTION (watching),
    FUNCTION_OPTION (watching),
    NO_SANDBOX_OPTION,
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  Status status = invocation_parse (call, entries, TRUE, arguments);
  Order order = { path, EXPORT_TREE, { .has_step = step != NULL } };

  if (status != STATUS_DONE)
    return status;
  if (path == NULL)
    return report_usage (_ ("%s is required"), "-o");
  if (view != NULL && !export_view_from_name (view, &order.view))
    return report_usage (_ ("%1$s cannot be “%2$s”; expected %3$s"), "--view", view,
                         "tree, puzzle, graph, grid, map, handout, worksheet");
  if (step != NULL && !options_parse_count ("--step", step, &order.saved.step, &error))
    return report_usage ("%s", error->message);
  status = check_output (path, call->path, watching.program);
  if (status != STATUS_DONE)
    return status;
  if (watching.program != NULL)
    return watching_export (&watching, call, path, order.view,
                            step != NULL ? order.saved.step : ALL_STEPS);
  if (watching.function != NULL)
    return report_usage (_ ("%s is required"), "--program");
  status = invocation_load (call, PRESET_TEXTBOOK);
  return status == STATUS_DONE ? export_loaded (call, &order) : status;
}
