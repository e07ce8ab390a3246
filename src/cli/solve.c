/* search-tutor-cli solve */
#include "cli/cli.h"

#include "document/cases.h"

static gboolean
watch_depth (const Search *search, const Event *event, gpointer data)
{
  int *deepest = data;

  if (G_UNLIKELY (event->depth > *deepest))
    *deepest = event->depth;
  return FALSE;
}

static void
add_sides (json_t *report, const Setup *setup, const Search *search, const Solution *solution)
{
  StepDetails details = search_get_details (search);
  g_autofree char *meeting =
    solution->outcome == OUTCOME_SOLVED ? setup_label_node (setup, &solution->path) : NULL;

  json_object_set_new (report, "forward", json_integer (details.stored[SIDE_FORWARD]));
  json_object_set_new (report, "backward", json_integer (details.stored[SIDE_BACKWARD]));
  json_object_set_new (report, "meeting", json_text (meeting));
}

static void
print_report (const Invocation *call, const Search *search, const Solution *solution, int deepest)
{
  const Setup *setup = call->setup;
  g_autoptr (json_t) report = json_object ();

  json_object_set_new (report, "puzzle", json_text (setup->puzzle->id));
  if (cases_count (call->document) > 1)
    json_object_set_new (report, "case", json_integer (cases_get_chosen (call->document) + 1));
  if (setup->puzzle->text.goal != NULL)
    {
      g_autofree char *goal = setup->puzzle->text.goal (setup->input);

      json_object_set_new (report, "goal", json_text (goal));
    }
  json_add_search (report, setup, solution, &search->progress.counters);
  if (setup_has_two_roots (setup))
    add_sides (report, setup, search, solution);
  json_object_set_new (report, "strategy", json_text (setup->strategy->name));
  json_object_set_new (report, "visited",
                       json_integer (search->progress.counters.events[EVENT_VISIT]));
  json_object_set_new (report, "depth", json_integer (deepest));
  print_json (report);
}

static Status
solve_case (const Invocation *call, gboolean json)
{
  SearchSpec spec = setup_get_spec (call->setup, call->options.limits);
  g_autoptr (Search) search = search_new (&spec);
  int deepest = 0;

  /* A search that nobody observes is quicker. */
  run_with_progress (search, json ? watch_depth : NULL, &deepest);

  Solution solution = search_get_answer (search);
  g_autofree char *answer = setup_format_answer (call->setup, &solution);

  if (json)
    print_report (call, search, &solution, deepest);
  else if (answer != NULL)
    print_result ("%s\n", answer);
  return answer != NULL ? STATUS_DONE : report_stop (call, &search->progress);
}

/* A case that is stopped ends the run, so that no answer stands on another's line. */
static Status
solve_each_case (Invocation *call, gboolean json)
{
  Status status = STATUS_DONE;

  for (int i = 0; i < cases_count (call->document) && status == STATUS_DONE; i++)
    {
      g_autoptr (Setup) previous = call->setup;

      cases_choose (call->document, i);
      call->setup = document_get_setup (call->document, previous->techniques);
      status = solve_case (call, json);
    }
  return status;
}

Status
run_solve (Invocation *call, char ***arguments)
{
  gboolean json = FALSE;
  Status status = invocation_open_for_report (call, arguments, PRESET_BEST, &json);

  if (status != STATUS_DONE)
    return status;
  if (cases_count (call->document) == 1 || cases_has_choice (call->document))
    return solve_case (call, json);
  return solve_each_case (call, json);
}
