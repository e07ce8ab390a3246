#include "puzzles/moment.h"

Moment
moment_of_node (const Setup *setup, const Path *path, Verdict verdict)
{
  return (Moment){
    .setup = setup,
    .plan = setup->plan,
    .kind = IS_CUT (verdict) ? EVENT_CUT : EVENT_VISIT,
    .verdict = verdict,
    .path = *path,
    .picked = NO_PICK,
  };
}

Moment
moment_of_solution (const Setup *setup, const Solution *solution)
{
  Moment moment = moment_of_node (setup, &solution->path, VERDICT_OPEN);

  moment.kind = EVENT_DONE;
  moment.solution = *solution;
  return moment;
}

Moment
moment_of_search (const Setup *setup, const Search *search)
{
  Place place = search_get_place (search);
  Moment moment = moment_of_node (setup, &place.path, search->progress.event.verdict);

  moment.search = search;
  moment.kind = place.kind;
  moment.solution = search_get_answer (search);
  moment.counters = search->progress.counters;
  if (moment.kind == EVENT_DONE)
    moment.path = moment.solution.path;
  moment.details = search_get_details (search);
  return moment;
}

char *
moment_explain (const Moment *moment)
{
  return moment->setup->puzzle->explain (moment);
}

const Technique *
moment_get_technique (const Moment *moment)
{
  return moment->kind == EVENT_CUT ? &moment->setup->puzzle->techniques[moment->verdict] : NULL;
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

static gboolean
takes_step (const CodeLine *line, const Moment *moment)
{
  /* No move reaches a root, so it belongs to the line that everything begins with. */
  if (moment->kind == EVENT_VISIT && moment->path.length == 0)
    return TRUE;
  if (moment->kind == EVENT_CUT && !HAS_TECHNIQUE (line->techniques, moment->verdict))
    return FALSE;
  return (line->events & EVENT_BIT (moment->kind)) != 0;
}

int
moment_find_code_line (const Moment *moment)
{
  const CodeLine *code = moment->setup->strategy->code;

  for (int i = 0; code[i].text != NULL; i++)
    if (setup_runs_line (moment->setup, &code[i]) && takes_step (&code[i], moment))
      return i;
  return -1;
}
