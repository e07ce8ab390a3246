/* search-tutor-cli compare */
#include "cli/cli.h"

#include "draw/label.h"
#include "text/format.h"
#include "tools/comparison.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *
name_row (const ComparisonRow *row)
{
  if (row->kind == ROW_CHOSEN)
    return g_strdup (_ ("as chosen"));
  if (row->kind == ROW_STRATEGY)
    return g_strdup_printf ("--strategy %s", row->setup->strategy->name);
  if (row->kind == ROW_PLAIN)
    return g_strdup ("--preset none");
  return g_strdup_printf (
    "--%s %s", HAS_TECHNIQUE (row->setup->techniques, row->technique) ? "with" : "without",
    row->setup->puzzle->techniques[row->technique].name);
}

static int
padding (const char *text, int width)
{
  return MAX (width - cells_in (text, -1), 1);
}

static void
print_line (const char *name, const char *nodes, const char *ratio, const char *time,
            const char *answer)
{
  print_result ("%s%*s%*s%s%*s%s%*s%s  %s\n", name, padding (name, 28), "", padding (nodes, 15), "",
                nodes, padding (ratio, 12), "", ratio, padding (time, 11), "", time, answer);
  fflush (stdout);
}

/* @first is NULL until it is done. */
static void
print_row (const ComparisonRow *row, const ComparisonRow *first)
{
  g_autofree char *name = name_row (row);
  g_autofree char *result = comparison_row_get_result (row);
  g_autofree char *nodes = comparison_row_format_nodes (row);
  g_autofree char *ratio = first != NULL ? comparison_row_format_ratio (row, first) : g_strdup ("");
  g_autofree char *answer = setup_get_mistakes (row->setup) != 0
                              ? g_strdup_printf (_ ("%s (with a mistake)"), result)
                              : g_strdup (result);

  print_line (name, nodes, ratio, format_seconds (row->seconds).text, answer);
}

static void
wait_for_rows (Comparison *comparison, int n_known)
{
  Ticker *ticker = ticker_start ();

  comparison_wait (comparison, n_known);
  ticker_stop (ticker);
}

/* The rows that take only an instant come in order, and then each other one as it ends. */
static void
print_table (Comparison *comparison)
{
  int n_rows = comparison_count_rows (comparison);
  g_autofree gboolean *printed = g_new0 (gboolean, n_rows);

  print_line (_ ("Techniques"), _ ("Nodes"), _ ("Ratio"), _ ("Time"), _ ("Answer"));
  for (int n_printed = 0; n_printed < n_rows;)
    {
      wait_for_rows (comparison, n_printed);
      for (int i = 0; i < n_rows; i++)
        if (!printed[i] && comparison_is_done (comparison, i))
          {
            print_row (comparison_get_row (comparison, i),
                       printed[0] ? comparison_get_row (comparison, 0) : NULL);
            printed[i] = TRUE;
            n_printed++;
          }
    }
}

static json_t *
describe_row (const ComparisonRow *row)
{
  const Puzzle *puzzle = row->setup->puzzle;
  const char *switched = row->kind == ROW_SWITCH ? puzzle->techniques[row->technique].name : NULL;
  json_t *object = json_object ();
  json_t *techniques = json_array ();

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (row->setup->techniques, i))
      json_array_append_new (techniques, json_string (puzzle->techniques[i].name));
  json_object_set_new (object, "switched", json_text (switched));
  json_object_set_new (object, "techniques", techniques);
  json_object_set_new (object, "strategy", json_string (row->setup->strategy->name));
  json_object_set_new (object, "sound", json_boolean (setup_get_mistakes (row->setup) == 0));
  json_add_search (object, row->setup, &row->solution, &row->counters);
  json_object_set_new (object, "seconds", json_real (row->seconds));
  return object;
}

static void
print_report (const Setup *setup, Comparison *comparison)
{
  g_autoptr (json_t) report = json_object ();
  json_t *rows = json_array ();
  json_t *strategies = json_array ();

  json_object_set_new (report, "puzzle", json_string (setup->puzzle->id));
  json_object_set_new (report, "rows", rows);
  json_object_set_new (report, "none", json_object ());
  json_object_set_new (report, "strategies", strategies);
  wait_for_rows (comparison, G_MAXINT);
  for (int i = 0; i < comparison_count_rows (comparison); i++)
    {
      const ComparisonRow *row = comparison_get_row (comparison, i);

      if (row->kind == ROW_CHOSEN || row->kind == ROW_SWITCH)
        json_array_append_new (rows, describe_row (row));
      if (row->kind == ROW_CHOSEN || row->kind == ROW_STRATEGY)
        json_array_append_new (strategies, describe_row (row));
      if (row->kind == ROW_PLAIN)
        json_object_set_new (report, "none", describe_row (row));
    }
  print_json (report);
}

/* That a switch makes the search too long is a result. Only the first row decides the status. */
Status
run_compare (Invocation *call, char ***arguments)
{
  gboolean json = FALSE;
  Status status = invocation_open_for_report (call, arguments, PRESET_TEXTBOOK, &json);

  if (status != STATUS_DONE)
    return status;

  g_autoptr (Comparison) comparison = comparison_new (call->setup, call->options.limits);
  const ComparisonRow *first = comparison_get_row (comparison, 0);

  if (json)
    print_report (call->setup, comparison);
  else
    print_table (comparison);
  if (outcome_is_finished (first->solution.outcome))
    return STATUS_DONE;
  return report_stop (
    call, &(Progress){ .counters = first->counters, .outcome = first->solution.outcome });
}
