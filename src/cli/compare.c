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
  if (row->technique == NO_TECHNIQUE)
    return g_strdup (_ ("as chosen"));
  return g_strdup_printf (
    "--%s %s", HAS_TECHNIQUE (row->problem->techniques, row->technique) ? "with" : "without",
    row->problem->puzzle->techniques[row->technique].name);
}

static int
padding (const char *text, int width)
{
  return MAX (width - cells_in (text, -1), 1);
}

static void
print_line (const char *name, const char *nodes, const char *time, const char *answer)
{
  print_result ("%s%*s%*s%s%*s%s  %s\n", name, padding (name, 28), "", padding (nodes, 15), "",
                nodes, padding (time, 11), "", time, answer);
  fflush (stdout);
}

static void
print_row (const ComparisonRow *row)
{
  g_autofree char *name = name_row (row);
  g_autofree char *result = comparison_row_get_result (row);
  g_autofree char *nodes = g_strconcat (outcome_is_finished (row->solution.outcome) ? "" : "≥",
                                        COUNT (counters_nodes (&row->counters)), NULL);
  g_autofree char *answer = problem_get_mistakes (row->problem) != 0
                              ? g_strdup_printf (_ ("%s (with a mistake)"), result)
                              : g_strdup (result);

  print_line (name, nodes, format_seconds (row->seconds).text, answer);
}

static void
describe_row (json_t *object, const ComparisonRow *row)
{
  const Puzzle *puzzle = row->problem->puzzle;

  json_add_string (object, "switched",
                   row->technique != NO_TECHNIQUE ? puzzle->techniques[row->technique].name : NULL);

  json_t *techniques = json_add_array (object, "techniques");

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (row->problem->techniques, i))
      json_append_string (techniques, puzzle->techniques[i].name);
  json_add_boolean (object, "sound", problem_get_mistakes (row->problem) == 0);
  json_add_search (object, row->problem, &row->solution, &row->counters);
  json_add_number (object, "seconds", row->seconds);
}

static void
print_report (const Problem *problem, const Comparison *comparison)
{
  g_autoptr (json_t) report = json_object ();

  json_add_string (report, "puzzle", problem->puzzle->id);

  json_t *rows = json_add_array (report, "rows");

  for (int i = 0; i < comparison_count_rows (comparison); i++)
    describe_row (json_append_object (rows), comparison_get_row (comparison, i));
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

  g_autoptr (Comparison) comparison = comparison_new (call->problem, call->options.limits);
  const ComparisonRow *first = comparison_get_row (comparison, 0);

  if (!json)
    print_line (_ ("Techniques"), _ ("Nodes"), _ ("Time"), _ ("Answer"));
  for (int i = 0; i < comparison_count_rows (comparison); i++)
    {
      comparison_search_row (comparison);
      if (!json)
        print_row (comparison_get_row (comparison, i));
    }
  if (json)
    print_report (call->problem, comparison);
  if (outcome_is_finished (first->solution.outcome))
    return STATUS_DONE;
  return report_stop (
    call, &(Progress){ .counters = first->counters, .outcome = first->solution.outcome });
}
