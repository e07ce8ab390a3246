#include "puzzles/moment.h"

Moment
moment_of_node (const Problem *problem, const Path *path, Verdict verdict)
{
  return (Moment){
    .problem = problem,
    .plan = problem->plan,
    .kind = IS_CUT (verdict) ? EVENT_CUT : EVENT_VISIT,
    .verdict = verdict,
    .path = *path,
    .picked = NO_PICK,
  };
}

Moment
moment_of_solution (const Problem *problem, const Solution *solution)
{
  Moment moment = moment_of_node (problem, &solution->path, VERDICT_OPEN);

  moment.kind = EVENT_DONE;
  moment.solution = *solution;
  return moment;
}

static QueuePreview
preview_queue (const Search *search, Side side)
{
  const Frontier *frontier = &breadth_search_get_marks (search)->frontiers[side];
  QueuePreview queue = { .length = frontier->count - frontier->head };

  queue.n_shown = (int) MIN (queue.length, QUEUE_PREVIEW);
  for (int i = 0; i < queue.n_shown; i++)
    queue.shown[i] =
      store_get_text (breadth_search_get_store (search), RECORD_ID (side, frontier->head + i));
  return queue;
}

static void
add_breadth_details (Moment *moment, const Search *search)
{
  if (moment->kind == EVENT_DUPLICATE || moment->kind == EVENT_MEET)
    moment->twin =
      store_get_path (breadth_search_get_store (search), breadth_search_get_marks (search)->twin);
  moment->queues[SIDE_FORWARD] = preview_queue (search, SIDE_FORWARD);
  moment->queues[SIDE_BACKWARD] = preview_queue (search, SIDE_BACKWARD);
  moment->ending = breadth_search_get_ending (search);
}

static void
add_depth_details (Moment *moment, const Search *search)
{
  TreeNode node = search_get_node (search);

  moment->below = node.end - node.node - 1;
  moment->seen_at = as_depth_search (search)->marks.seen_at;
}

Moment
moment_of_search (const Problem *problem, const Search *search)
{
  Place place = search_get_place (search);
  Moment moment = moment_of_node (problem, &place.path, search->progress.event.verdict);

  moment.kind = place.kind;
  moment.solution = search_get_answer (search);
  moment.counters = search->progress.counters;
  if (moment.kind == EVENT_DONE)
    moment.path = moment.solution.path;
  if (search->spec.breadth != NULL)
    add_breadth_details (&moment, search);
  else
    add_depth_details (&moment, search);
  return moment;
}

char *
moment_explain (const Moment *moment)
{
  return moment->problem->puzzle->explain (moment);
}

const Technique *
moment_get_technique (const Moment *moment)
{
  return moment->kind == EVENT_CUT ? &moment->problem->puzzle->techniques[moment->verdict] : NULL;
}

gboolean
moment_is_cut_by (const Moment *moment, int technique)
{
  return moment->kind == EVENT_CUT && moment->verdict == technique;
}

gboolean
moment_is_solved (const Moment *moment)
{
  return (SOLUTION_EVENTS & EVENT_BIT (moment->kind)) != 0
         || (moment->kind == EVENT_DONE && moment->solution.outcome == OUTCOME_SOLVED);
}

Ink
moment_get_ink (const Moment *moment)
{
  if (moment_is_solved (moment))
    return INK_SOLUTION;
  if (moment->kind == EVENT_CUT)
    return INK_CUT;
  if (moment->kind == EVENT_BACKTRACK || moment->kind == EVENT_DUPLICATE)
    return INK_BACKTRACK;
  if (moment->kind == EVENT_DONE)
    return INK_DIM;
  return moment->path.side == SIDE_BACKWARD ? INK_BACKWARD : INK_ACCENT;
}

int
moment_find_code_line (const Moment *moment)
{
  const CodeLine *code = moment->problem->puzzle->code;

  /* No move reaches a root, so it belongs to the line that everything begins with. */
  if (moment->kind == EVENT_VISIT && moment->path.length == 0)
    return 0;
  for (int i = 0; code[i].text != NULL; i++)
    if ((code[i].events & EVENT_BIT (moment->kind))
        && (moment->kind != EVENT_CUT || HAS_TECHNIQUE (code[i].techniques, moment->verdict)))
      return i;
  return 0;
}
