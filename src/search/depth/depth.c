#include "search/depth/depth-loop.h"
#include "search/depth/depth-private.h"

#include <string.h>

/* A checkpoint is this, then the frames, then the path to the best solution. */
typedef struct
{
  Progress progress;
  DepthMarks marks;
} Checkpoint;

/* A test may look only at what the last move changed, so every node on the way is tested. */
static void
reach_root (DepthSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  g_autofree gpointer state = depth_state_new (spec->rules, spec->plan, &(Path){ 0 });
  Verdict verdict = depth_test_state (spec, state);

  for (int i = 0; i < spec->start.length && !IS_CUT (verdict); i++)
    {
      depth_apply_in_place (spec->rules, spec->plan, state, path_get (&spec->start, i));
      verdict = depth_test_state (spec, state);
    }
  self->frames[0].move = NO_MOVE;
  self->marks.due = IS_CUT (verdict) ? DUE_DONE : DUE_MOVE;
  depth_reach (self, spec->rules, depth_get_top (self, spec->rules), verdict);
}

static DepthDue
get_due_after_solution (const DepthSearch *self)
{
  const DepthRules *rules = rules_of (&self->search);

  if (rules->score == NULL && !rules->finds_all)
    return DUE_DONE;
  return self->marks.top == MAX_DEPTH && self->frames[MAX_DEPTH].untried != 0 ? DUE_TOO_DEEP
                                                                              : DUE_MOVE;
}

static void
keep_solution (DepthSearch *self)
{
  const DepthRules *rules = rules_of (&self->search);
  int top = self->marks.top;
  guint64 found = self->search.progress.counters.events[EVENT_SOLUTION];

  for (int depth = 0; depth <= top; depth++)
    self->best[depth] = depth_get_frame (&self->search, depth);
  self->marks.best_nodes = self->marks.best_open = top + 1;
  self->marks.due = get_due_after_solution (self);
  if (self->leads && found < MOST_KEPT_SOLUTIONS)
    depth_get_path (&self->search, &self->findings->first[found]);
  if (rules->score != NULL)
    self->search.progress.score = rules->score (state_at (self, top));
  search_record (&self->search, (Event){ EVENT_SOLUTION, top, VERDICT_SOLVED, SIDE_FORWARD });
}

static void
end_search (DepthSearch *self)
{
  self->search.progress.outcome = self->marks.best_nodes > 0 ? OUTCOME_SOLVED : OUTCOME_NO_SOLUTION;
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

static DepthSearch *
create (const SearchSpec *spec, SeenTable *seen, Findings *findings)
{
  const DepthRules *rules = spec->rules;
  DepthSearch *self = g_new0 (DepthSearch, 1);
  g_autofree gpointer root = depth_state_new (rules, spec->plan, &spec->start);

  self->search =
    (Search){ .progress.score = spec->score_to_beat, .engine = &depth_engine, .spec = *spec };
  self->marks = (DepthMarks){ .due = DUE_ROOT, .top = -1 };
  self->states = g_malloc0_n (MAX_DEPTH + 1, rules->state_size);
  self->seen = seen;
  self->findings = findings;
  memcpy (self->states, root, rules->state_size);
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

  return &create (&search->spec, seen_table_ref (leader->seen),
                  g_atomic_rc_box_acquire (leader->findings))
            ->search;
}

static void
destroy (Search *search)
{
  DepthSearch *self = (DepthSearch *) search;

  seen_table_unref (self->seen);
  g_atomic_rc_box_release (self->findings);
  g_free (self->states);
  g_free (self);
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  return search->progress.outcome == OUTCOME_RUNNING
         && rules_of (search)->run ((DepthSearch *) search, steps, observer, data);
}

static gsize
size_of_frames (const Progress *progress)
{
  return (progress->event.depth + 1) * sizeof (Frame);
}

static GBytes *
save (const Search *search)
{
  const DepthSearch *self = as_depth (search);
  gsize frames = size_of_frames (&search->progress);
  gsize best = self->marks.best_nodes * sizeof (TreeNode);
  gsize size = sizeof (Checkpoint) + frames + best;
  Checkpoint *checkpoint = g_malloc (size);

  *checkpoint = (Checkpoint){ search->progress, self->marks };
  memcpy (checkpoint + 1, self->frames, frames);
  memcpy ((guint8 *) (checkpoint + 1) + frames, self->best, best);
  return g_bytes_new_take (checkpoint, size);
}

/* States are not saved: the moves give them back. */
static void
restore (Search *search, GBytes *bytes)
{
  DepthSearch *self = (DepthSearch *) search;
  const Checkpoint *checkpoint = g_bytes_get_data (bytes, NULL);
  gsize frames = size_of_frames (&checkpoint->progress);

  search->progress = checkpoint->progress;
  self->marks = checkpoint->marks;
  memcpy (self->frames, checkpoint + 1, frames);
  memcpy (self->best, (const guint8 *) (checkpoint + 1) + frames,
          self->marks.best_nodes * sizeof (TreeNode));
  for (int depth = 1; depth <= search->progress.event.depth; depth++)
    rules_of (search)->apply (search->spec.plan, state_at (self, depth - 1),
                              self->frames[depth].move, state_at (self, depth));
}

static gsize
count_memory (const Search *leader)
{
  return seen_table_count_memory (as_depth (leader)->seen);
}

static const StackAccess stack = { depth_get_frame, depth_count_untried, depth_get_best };

const Engine depth_engine = {
  .list_moves = depth_list_moves,
  .judge = depth_judge,
  .get_score = depth_get_score,
  .start = start,
  .follow = follow,
  .free = destroy,
  .run = run,
  .save = save,
  .restore = restore,
  .checkpoint_memory = 32 * MEBIBYTE,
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
