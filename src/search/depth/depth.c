/* The depth-first engine's table, and the steps that are too rare for its loop: the root, a
 * solution and the end. */
#include "search/depth/depth-loop.h"
#include "search/depth/depth-private.h"

static void
reach_root (DepthSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  Verdict verdict = depth_judge_start (spec);

  self->frames[0].move = NO_MOVE;
  self->marks.due = IS_CUT (verdict) ? DUE_DONE : DUE_MOVE;
  depth_reach (self, spec->rules, depth_get_top (self, spec->rules), verdict);
}

void
depth_search_find_next_root (DepthSearch *self, Move after)
{
  const DepthRules *rules = rules_of (&self->search);

  self->marks.next_root = rules->next_root (self->search.spec.plan, self->states, after);
  self->frames[0].untried = self->marks.next_root != NO_MOVE ? SLOT_BIT (0) : 0;
}

static gboolean
goes_past_solutions (const SearchSpec *spec)
{
  const DepthRules *rules = spec->rules;

  if (rules->stops_at_first != NULL && rules->stops_at_first (spec->plan))
    return FALSE;
  return rules->score != NULL || rules->finds_all;
}

static void
keep_solution (DepthSearch *self)
{
  const DepthRules *rules = rules_of (&self->search);
  int top = self->marks.top;
  guint64 found = self->search.progress.counters.events[EVENT_SOLUTION];

  g_clear_pointer (&self->frozen_closed, pile_unref);
  self->marks.best_nodes = top + 1;
  self->marks.best_open = top + 1;
  self->marks.due = goes_past_solutions (&self->search.spec) ? DUE_MOVE : DUE_DONE;
  if (self->leads && found < MOST_KEPT_SOLUTIONS)
    depth_get_path (&self->search, &self->findings->first[found]);
  if (rules->score != NULL)
    self->search.progress.score = rules->score (depth_search_get_state (&self->search));
  search_record (&self->search, (Event){ EVENT_SOLUTION, top, VERDICT_SOLVED, SIDE_FORWARD });
}

static void
end_search (DepthSearch *self)
{
  gboolean solved = self->marks.best_nodes > 0 || self->takes_roots;

  self->search.progress.outcome = solved ? OUTCOME_SOLVED : OUTCOME_NO_SOLUTION;
  search_record (&self->search,
                 (Event){ EVENT_DONE, MAX (self->marks.top, 0), VERDICT_OPEN, SIDE_FORWARD });
}

gboolean
depth_search_take_rare_step (DepthSearch *self)
{
  if (self->marks.due == DUE_TOO_DEEP)
    self->search.progress.outcome = OUTCOME_TOO_DEEP;
  if (self->search.progress.outcome != OUTCOME_RUNNING)
    return FALSE;
  if (self->marks.due == DUE_ROOT)
    reach_root (self);
  else if (self->marks.due == DUE_SOLUTION)
    keep_solution (self);
  else
    end_search (self);
  return TRUE;
}

/* Takes @seen and @findings. */
static DepthSearch *
create (const SearchSpec *spec, SeenTable *seen, Findings *findings)
{
  const DepthRules *rules = spec->rules;
  DepthSearch *self = g_new0 (DepthSearch, 1);

  self->search =
    (Search){ .progress.score = spec->score_to_beat, .engine = &depth_engine, .spec = *spec };
  self->marks = (DepthMarks){ .due = DUE_ROOT, .top = -1 };
  self->state_bytes = depth_count_state_bytes (rules, spec->plan);
  /* The root's state comes first. Where states are copied, there is room for a window of them. */
  self->states = g_realloc (depth_state_new (rules, spec->plan, &spec->start),
                            self->state_bytes + (gsize) STACK_WINDOW * rules->state_size);
  self->seen = seen;
  self->findings = findings;
  self->takes_roots = rules->next_root != NULL && spec->start.length == 0;
  return self;
}

static Search *
start (const SearchSpec *spec)
{
  DepthSearch *self =
    create (spec, seen_table_new (spec->limits.max_memory / 2), g_atomic_rc_box_new0 (Findings));

  self->leads = TRUE;
  return &self->search;
}

static Search *
follow (const Search *search)
{
  const DepthSearch *leader = as_depth (search);
  DepthSearch *self = create (&search->spec, seen_table_ref (leader->seen),
                              g_atomic_rc_box_acquire (leader->findings));

  return &self->search;
}

static void
destroy (Search *search)
{
  DepthSearch *self = (DepthSearch *) search;

  pile_unref (self->frozen);
  pile_unref (self->frozen_closed);
  seen_table_unref (self->seen);
  g_atomic_rc_box_release (self->findings);
  g_free (self->states);
  g_free (self);
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  if (search->progress.outcome != OUTCOME_RUNNING)
    return FALSE;
  return rules_of (search)->run ((DepthSearch *) search, steps, observer, data);
}

static gsize
count_memory (const Search *leader)
{
  const DepthSearch *self = as_depth (leader);

  return seen_table_count_memory (self->seen)
         + (gsize) g_atomic_pointer_get (&self->findings->frozen_bytes);
}

static const StackAccess stack = {
  .get_frame = depth_get_frame,
  .count_untried = depth_count_untried,
  .count_best = depth_count_best,
  .get_best_frame = depth_get_best_frame,
};

const Engine depth_engine = {
  .list_moves = depth_list_moves,
  .judge = depth_judge,
  .get_score = depth_get_score,
  .start = start,
  .follow = follow,
  .free = destroy,
  .run = run,
  .save = depth_stack_save,
  .restore = depth_stack_restore,
  .checkpoint_memory = 32 * MEBIBYTE,
  .count_kept = depth_stack_count_kept,
  .get_path = depth_get_path,
  .get_node = depth_get_node,
  .get_details = depth_get_details,
  .get_solution = depth_get_solution,
  .locate = depth_locate,
  .compare = depth_compare,
  .estimate = depth_estimate,
  .count_memory = count_memory,
  .outlining = &nested_outlining,
  .stack = &stack,
};
