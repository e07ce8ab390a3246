/* What a row of a comparison says. */
#include "text/format.h"
#include "tools/comparison.h"
#include "tools/loss.h"

#include <glib/gi18n.h>

char *
comparison_row_get_title (const ComparisonRow *row)
{
  const Setup *setup = row->setup;

  if (row->kind == ROW_CHOSEN
      && puzzle_get_strategies (setup->puzzle, setup->input)[1].name != NULL)
    return g_strdup_printf (_ ("%s, as chosen"), _ (setup->strategy->title));
  if (row->kind == ROW_CHOSEN)
    return g_strdup (_ ("As chosen"));
  if (row->kind == ROW_STRATEGY)
    return g_strdup (_ (setup->strategy->title));
  if (row->kind == ROW_PLAIN)
    return g_strdup (_ ("With no technique"));
  return g_strdup_printf (HAS_TECHNIQUE (setup->techniques, row->technique) ? _ ("With “%s”")
                                                                            : _ ("Without “%s”"),
                          _ (setup->puzzle->techniques[row->technique].title));
}

static const char *
describe_stop (Outcome outcome)
{
  if (outcome == OUTCOME_TOO_DEEP)
    return _ ("stopped at the depth limit");
  if (outcome == OUTCOME_OUT_OF_MEMORY)
    return _ ("stopped at the memory limit");
  return outcome == OUTCOME_OUT_OF_TIME ? _ ("stopped at the time limit") : _ ("stopped");
}

char *
comparison_row_get_result (const ComparisonRow *row)
{
  char *answer = setup_describe_answer (row->setup, &row->solution);

  return answer != NULL ? answer : g_strdup (describe_stop (row->solution.outcome));
}

char *
comparison_row_weigh_result (const ComparisonRow *row, const ComparisonRow *first)
{
  g_autofree char *result = comparison_row_get_result (row);

  if (first == NULL || row == first || !outcome_is_finished (row->solution.outcome)
      || !outcome_is_finished (first->solution.outcome))
    return g_steal_pointer (&result);

  g_autofree char *first_result = comparison_row_get_result (first);

  if (g_str_equal (result, first_result))
    return g_strdup (C_ ("answer", "the same"));
  if (setup_get_mistakes (first->setup) == 0
      && answer_is_as_good (row->setup, &row->solution, first->setup, &first->solution))
    return g_strdup (C_ ("answer", "just as good"));
  return g_steal_pointer (&result);
}

char *
comparison_row_format_nodes (const ComparisonRow *row)
{
  return g_strconcat (outcome_is_finished (row->solution.outcome) ? "" : "≥",
                      COUNT (counters_nodes (&row->counters)), NULL);
}

char *
comparison_row_format_ratio (const ComparisonRow *row, const ComparisonRow *first)
{
  gboolean finished = outcome_is_finished (row->solution.outcome);
  gboolean first_finished = outcome_is_finished (first->solution.outcome);
  double nodes = (double) counters_nodes (&row->counters);
  double first_nodes = (double) counters_nodes (&first->counters);
  const char *bound = finished ? "≤" : "≥";

  if (row == first || (!finished && !first_finished) || nodes == 0 || first_nodes == 0)
    return g_strdup ("");
  return g_strconcat (finished == first_finished ? "" : bound,
                      format_ratio (nodes / first_nodes).text, NULL);
}
