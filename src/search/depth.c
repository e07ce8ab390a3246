#include "search/depth-loop.h"

#include <string.h>

/* A checkpoint is this, then the frames, then the path to the best solution. */
typedef struct
{
  Progress progress;
  DepthMarks marks;
} Checkpoint;

static guint8 *
state_at (const DepthSearch *self, int depth)
{
  return self->states + depth * self->search.spec.depth->state_size;
}

static void
apply_in_place (const DepthRules *rules, gconstpointer plan, gpointer state, Move move)
{
  g_autofree gpointer parent = g_memdup2 (state, rules->state_size);

  rules->apply (plan, parent, move, state);
}

gpointer
depth_state_new (const DepthRules *rules, gconstpointer plan, const Path *path)
{
  gpointer state = g_malloc0 (rules->state_size);

  rules->root (plan, state);
  for (int i = 0; i < path->length; i++)
    apply_in_place (rules, plan, state, path->moves[i]);
  return state;
}

int
depth_list_moves (const DepthRules *rules, gconstpointer plan, const Path *path, Move moves[64])
{
  g_autofree gpointer state = depth_state_new (rules, plan, path);
  int count = 0;

  for (Slots slots = rules->legal_moves (plan, state); slots != 0; slots &= slots - 1)
    moves[count++] = depth_move_in_slot (rules, plan, state, FIRST_SLOT (slots));
  return count;
}

static Verdict
test_state (const DepthRules *rules, gconstpointer plan, gconstpointer state, int best_score)
{
  Verdict verdict = rules->test (plan, state, best_score);

  return verdict == VERDICT_OPEN && rules->test_last != NULL
           ? rules->test_last (plan, state, best_score)
           : verdict;
}

Verdict
depth_judge (const DepthRules *rules, gconstpointer plan, const Path *path, int best_score)
{
  Path above = path_prefix (path, path->length - 1);
  g_autofree gpointer state = depth_state_new (rules, plan, &above);

  if (path->length > 0)
    {
      Verdict verdict =
        rules->test_move != NULL ? rules->test_move (plan, state, path_last (path)) : VERDICT_OPEN;

      if (IS_CUT (verdict))
        return verdict;
      apply_in_place (rules, plan, state, path_last (path));
    }
  return test_state (rules, plan, state, best_score);
}

/* A test may look only at what the last move changed, so every node on the way is tested. */
static void
reach_root (DepthSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  g_autofree gpointer state = depth_state_new (spec->depth, spec->plan, &(Path){ 0 });
  Verdict verdict = test_state (spec->depth, spec->plan, state, spec->score_to_beat);

  for (int i = 0; i < spec->start.length && !IS_CUT (verdict); i++)
    {
      apply_in_place (spec->depth, spec->plan, state, spec->start.moves[i]);
      verdict = test_state (spec->depth, spec->plan, state, spec->score_to_beat);
    }
  self->frames[0].move = NO_MOVE;
  self->marks.due = IS_CUT (verdict) ? DUE_DONE : DUE_MOVE;
  depth_reach (self, spec->depth, 0, verdict);
}

static void
keep_solution (DepthSearch *self)
{
  const DepthRules *rules = self->search.spec.depth;
  int top = self->marks.top;

  for (int depth = 0; depth <= top; depth++)
    self->best[depth] = depth_search_get_frame (self, depth);
  self->marks.best_nodes = self->marks.best_open = top + 1;
  self->marks.due = rules->score != NULL ? DUE_MOVE : DUE_DONE;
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

void
depth_search_take_rare_step (DepthSearch *self)
{
  if (self->marks.due == DUE_ROOT)
    reach_root (self);
  else if (self->marks.due == DUE_SOLUTION)
    keep_solution (self);
  else
    end_search (self);
}

TreeNode
depth_search_get_frame (const DepthSearch *self, int depth)
{
  const Frame *frame = &self->frames[depth];

  return (TreeNode){
    .node = frame->node,
    .parent = depth > 0 ? frame[-1].node : NO_NODE,
    .step = frame->step,
    .end = counters_nodes (&self->search.progress.counters),
    .move = frame->move,
    .depth = depth,
    .verdict = frame->verdict,
  };
}

Slots
depth_search_get_legal_moves (const DepthSearch *self, int depth)
{
  return self->search.spec.depth->legal_moves (self->search.spec.plan, state_at (self, depth));
}

static DepthSearch *
create (const Engine *engine, const SearchSpec *spec, SeenTable *seen)
{
  DepthSearch *self = g_new0 (DepthSearch, 1);
  g_autofree gpointer root = depth_state_new (spec->depth, spec->plan, &spec->start);

  self->search = (Search){ .progress.score = spec->score_to_beat, .engine = engine, .spec = *spec };
  self->marks = (DepthMarks){ .due = DUE_ROOT, .top = -1 };
  self->states = g_malloc0_n (MAX_DEPTH + 1, spec->depth->state_size);
  self->seen = seen;
  memcpy (self->states, root, spec->depth->state_size);
  return self;
}

static Search *
follow (const Search *leader)
{
  return &create (leader->engine, &leader->spec, seen_table_ref (as_depth_search (leader)->seen))
            ->search;
}

static void
destroy (Search *search)
{
  DepthSearch *self = (DepthSearch *) search;

  seen_table_unref (self->seen);
  g_free (self->states);
  g_free (self);
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  return search->progress.outcome == OUTCOME_RUNNING
         && search->spec.depth->run ((DepthSearch *) search, steps, observer, data);
}

static gsize
size_of_frames (const Progress *progress)
{
  return (progress->event.depth + 1) * sizeof (Frame);
}

static GBytes *
save (const Search *search)
{
  const DepthSearch *self = as_depth_search (search);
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
    search->spec.depth->apply (search->spec.plan, state_at (self, depth - 1),
                               self->frames[depth].move, state_at (self, depth));
}

static void
get_path (const Search *search, Path *path)
{
  for (int depth = 1; depth <= search->progress.event.depth; depth++)
    path_append (path, as_depth_search (search)->frames[depth].move);
}

static void
get_node (const Search *search, TreeNode *node)
{
  *node = depth_search_get_frame (as_depth_search (search), search->progress.event.depth);
}

static void
get_solution (const Search *search, Path *path, Path *other_half)
{
  const DepthSearch *self = as_depth_search (search);

  for (int depth = 1; depth < self->marks.best_nodes; depth++)
    path_append (path, self->best[depth].move);
}

/* The slot whose move is the one at @index of @wanted or, if order does not matter, any of them. */
static int
find_slot (const SearchSpec *spec, gconstpointer state, const Path *wanted, int index)
{
  const DepthRules *rules = spec->depth;
  int first = rules->any_order ? 0 : index;
  int last = rules->any_order ? wanted->length - 1 : index;

  for (Slots slots = rules->legal_moves (spec->plan, state); slots != 0; slots &= slots - 1)
    for (int i = first; i <= last; i++)
      if (depth_move_in_slot (rules, spec->plan, state, FIRST_SLOT (slots)) == wanted->moves[i])
        return FIRST_SLOT (slots);
  return -1;
}

static void
locate (const Search *search, Position *position)
{
  const SearchSpec *spec = &search->spec;
  g_autofree gpointer state = g_memdup2 (as_depth_search (search)->states, spec->depth->state_size);
  Path wanted = position->place.path;
  Path *found = &position->place.path;

  for (found->length = 0; found->length < wanted.length;)
    {
      int slot = find_slot (spec, state, &wanted, found->length);

      if (slot < 0)
        break;
      position->slots[found->length] = slot;
      path_append (found, depth_move_in_slot (spec->depth, spec->plan, state, slot));
      apply_in_place (spec->depth, spec->plan, state, path_last (found));
    }
}

/* The events of one node come in this order, with its children before the last. */
static int
rank_of (EventKind kind)
{
  if (kind == EVENT_BACKTRACK)
    return 2;
  return kind == EVENT_SOLUTION ? 1 : 0;
}

static int
compare (const Search *search, const Position *position)
{
  const Event *event = &search->progress.event;
  const Frame *frames = as_depth_search (search)->frames;
  int length = position->place.path.length;

  for (int i = 0; i < MIN (length, event->depth); i++)
    if (frames[i + 1].slot != position->slots[i])
      return frames[i + 1].slot - position->slots[i];
  if (event->depth > length)
    return position->place.kind == EVENT_BACKTRACK ? -1 : 1;
  /* A cut stands for all that would have happened at its node and below. */
  if (event->kind == EVENT_CUT)
    return 0;
  if (event->depth < length)
    return event->kind == EVENT_BACKTRACK ? 1 : -1;
  return rank_of (event->kind) - rank_of (position->place.kind);
}

/* Supposes that the children of a node have subtrees of one size. */
static double
estimate (const Search *search)
{
  const DepthSearch *self = as_depth_search (search);
  double done = 0;
  double share = 1;

  for (int depth = 0; depth < self->marks.top; depth++)
    {
      int all = COUNT_SLOTS (depth_search_get_legal_moves (self, depth));

      share /= all;
      done += share * (all - COUNT_SLOTS (self->frames[depth].untried) - 1);
    }
  return done;
}

Search *
depth_search_new (const SearchSpec *spec)
{
  static const Engine engine = {
    follow,   destroy,      run,    save,    restore,  get_path,
    get_node, get_solution, locate, compare, estimate,
  };
  DepthSearch *self = create (&engine, spec, seen_table_new (spec->limits.max_memory / 2));

  self->leads = TRUE;
  return &self->search;
}
