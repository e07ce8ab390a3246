/* search-tutor-cli solve */
#include "cli/cli.h"

static gboolean
watch_depth (const Search *search, const Event *event, gpointer data)
{
  int *deepest = data;

  if (G_UNLIKELY (event->depth > *deepest))
    *deepest = event->depth;
  return FALSE;
}

static void
add_sides (json_t *report, const Problem *problem, const Search *search, const Solution *solution)
{
  StepDetails details = search_get_details (search);
  g_autofree char *meeting =
    solution->outcome == OUTCOME_SOLVED ? problem_label_node (problem, &solution->path) : NULL;

  json_add_count (report, "forward", details.stored[SIDE_FORWARD]);
  json_add_count (report, "backward", details.stored[SIDE_BACKWARD]);
  json_add_string (report, "meeting", meeting);
}

static void
print_report (const Problem *problem, const Search *search, const Solution *solution, int deepest)
{
  g_autoptr (json_t) report = json_object ();

  json_add_string (report, "puzzle", problem->puzzle->id);
  json_add_search (report, problem, solution, &search->progress.counters);
  if (problem_has_two_roots (problem))
    add_sides (report, problem, search, solution);
  json_add_string (report, "strategy", problem->strategy->name);
  json_add_count (report, "visited", search->progress.counters.events[EVENT_VISIT]);
  json_add_count (report, "depth", deepest);
  print_json (report);
}

Status
run_solve (Invocation *call, char ***arguments)
{
  gboolean json = FALSE;
  Status status = invocation_open_for_report (call, arguments, PRESET_BEST, &json);

  if (status != STATUS_DONE)
    return status;

  SearchSpec spec = problem_get_spec (call->problem, call->options.limits);
  g_autoptr (Search) search = search_new (&spec);
  int deepest = 0;

  run_with_progress (search, watch_depth, &deepest);

  Solution solution = search_get_answer (search);
  g_autofree char *answer = problem_format_answer (call->problem, &solution);

  if (json)
    print_report (call->problem, search, &solution, deepest);
  else if (answer != NULL)
    print_result ("%s\n", answer);
  return answer != NULL ? STATUS_DONE : report_stop (call, &search->progress);
}
