/* The breadth-first engine's table, and the steps that are too rare for its loop: the roots, the
 * beginning of a turn, the solution and the end.
 *
 * The queues are ranges of the store, which only grows. So a checkpoint is a few numbers. */
#include "search/stored/breadth-private.h"

typedef struct
{
  Progress progress;
  BreadthMarks marks;
} Checkpoint;

static const SearchSpec *
spec_of (const BreadthSearch *self)
{
  return &self->stored.search.spec;
}

static void
report (BreadthSearch *self, EventKind kind, int depth, Verdict verdict)
{
  search_record (&self->stored.search, (Event){ kind, depth, verdict, self->marks.side });
}

/* Where the sides meet late, each has hashes of its own, and so finds only its own states. */
static guint32
hash_on_side (const BreadthSearch *self, Side side, Text text)
{
  guint32 hash = text_hash (text);

  return self->order.meets_late && side == SIDE_BACKWARD ? ~hash : hash;
}

static void
visit_root (BreadthSearch *self, Side side)
{
  const SearchSpec *spec = spec_of (self);
  Path path = side == spec->start.side ? spec->start : (Path){ .side = side };
  g_autoptr (GString) state = breadth_state_new (spec->rules, spec->plan, &path);
  Expansion nothing = { spec->plan, side, &self->marks.frontiers[side], NO_STATE };
  MoveResult root = { NO_MOVE, VERDICT_OPEN, .text = text_of (state) };

  self->marks.side = side;
  root.hash = hash_on_side (self, side, root.text);
  /* Both roots may be the same state. */
  breadth_visit (self, spec->rules, &nothing, &root,
                 side == SIDE_FORWARD
                   || stored_look_up (&self->stored, spec->rules, &root) == NO_STATE);
}

void
breadth_search_meet (BreadthSearch *self, StateId twin, int depth)
{
  self->marks.stage = BREADTH_MET;
  self->marks.twin = twin;
  self->stored.search.progress.score = depth + store_get (self->stored.store, twin)->depth;
  report (self, EVENT_MEET, depth, VERDICT_SOLVED);
}

static void
end_search (BreadthSearch *self)
{
  Progress *progress = &self->stored.search.progress;
  gboolean found = self->marks.stage >= BREADTH_FOUND && progress->score <= self->order.max_moves;

  progress->outcome = found || self->order.roots_in_turn ? OUTCOME_SOLVED : OUTCOME_NO_SOLUTION;
  report (self, EVENT_DONE, progress->event.depth, VERDICT_OPEN);
}

/* Of roots in turn, finds the next that is neither cut nor stored. */
static gboolean
find_next_root (BreadthSearch *self, MoveResult *root)
{
  const SearchSpec *spec = spec_of (self);
  const BreadthRules *rules = spec->rules;
  Text loop = store_get_text (self->stored.store, STATE_ID (SIDE_FORWARD, 0));

  for (Move move = rules->next_move (spec->plan, SIDE_FORWARD, loop, self->marks.root_move);
       move != NO_MOVE; move = rules->next_move (spec->plan, SIDE_FORWARD, loop, move))
    {
      *root = stored_make_result (rules, spec->plan, SIDE_FORWARD, loop, move, ANY_MOVES,
                                  self->ahead.bytes);
      stored_hash_result (rules, root);
      if (!IS_CUT (root->verdict)
          && breadth_hide_future (self, stored_look_up (&self->stored, rules, root)) == NO_STATE)
        return TRUE;
    }
  return FALSE;
}

static void
take_next_root (BreadthSearch *self)
{
  BreadthMarks *marks = &self->marks;
  Frontier *frontier = &marks->frontiers[SIDE_FORWARD];
  Expansion loop = { spec_of (self)->plan, SIDE_FORWARD, frontier, STATE_ID (SIDE_FORWARD, 0),
                     .depth = 1 };
  MoveResult root;

  if (!find_next_root (self, &root))
    {
      end_search (self);
      return;
    }
  if (!breadth_visit (self, spec_of (self)->rules, &loop, &root, TRUE))
    return;
  if (marks->stage == BREADTH_TURNS)
    marks->stage = BREADTH_NEW_ROOT;
  marks->root_move = root.move;
  marks->root_index = frontier->count - 1;
  frontier->at = 0;
  frontier->tried = root.move;
  self->stored.search.progress.score++;
}

static Side
choose_side (const BreadthSearch *self)
{
  const BreadthMarks *marks = &self->marks;

  if (spec_of (self)->one_side)
    return spec_of (self)->start.side;
  if (!self->order.two_way)
    return SIDE_FORWARD;
  if (self->order.smaller_side && !self->order.one_node_turns)
    return queue_length (marks, SIDE_BACKWARD) < queue_length (marks, SIDE_FORWARD) ? SIDE_BACKWARD
                                                                                    : SIDE_FORWARD;
  return marks->turns % 2 == 0 ? SIDE_FORWARD : SIDE_BACKWARD;
}

/* The mistake takes a state from both queues at once. So the backward side does not yet see what
 * the forward one has just made of its own state. */
static void
look_for_late_twin (BreadthSearch *self)
{
  BreadthMarks *marks = &self->marks;
  const Store *store = self->stored.store;
  Text text = store_get_text (store, STATE_ID (marks->side, marks->frontiers[marks->side].at));
  guint32 hash = hash_on_side (self, OTHER_SIDE (marks->side), text);
  StateId twin = breadth_hide_future (self, text_index_find (store->texts, text, hash));
  StateId partner = STATE_ID (SIDE_FORWARD, marks->frontiers[SIDE_FORWARD].at);

  if (twin == NO_STATE || store_get (store, twin)->parent == partner)
    return;
  marks->twin = twin;
  marks->stage = BREADTH_AT_TWIN;
}

static void
meet_late (BreadthSearch *self)
{
  Frontier *frontier = &self->marks.frontiers[self->marks.side];

  frontier->head++;
  frontier->tried = TRIED_EXPAND;
  breadth_search_meet (self, self->marks.twin, depth_of (self, self->marks.side, frontier->at));
}

static void
begin_turn (BreadthSearch *self)
{
  BreadthMarks *marks = &self->marks;

  marks->stage = BREADTH_TURNS;
  if (self->order.roots_in_turn && queue_length (marks, SIDE_FORWARD) == 0)
    {
      take_next_root (self);
      return;
    }
  if (breadth_find_ending (self) != ENDING_NONE)
    {
      end_search (self);
      return;
    }

  Side side = choose_side (self);
  Frontier *frontier = &marks->frontiers[side];

  marks->side = side;
  marks->turns++;
  marks->turn_end = self->order.one_node_turns ? frontier->head + 1 : frontier->count;
  frontier->at = frontier->head;
  frontier->tried = TRIED_LAYER;
  if (self->order.meets_late)
    look_for_late_twin (self);
  report (self, EVENT_LAYER, depth_of (self, side, frontier->at), VERDICT_OPEN);
}

static gboolean
has_equal_roots (const BreadthSearch *self)
{
  Text start = store_get_text (self->stored.store, STATE_ID (SIDE_FORWARD, 0));
  Text target = store_get_text (self->stored.store, STATE_ID (SIDE_BACKWARD, 0));

  return start.length == target.length && memcmp (start.bytes, target.bytes, start.length) == 0;
}

static void
take_opening_step (BreadthSearch *self)
{
  guint64 step = self->stored.search.progress.counters.steps;
  guint64 roots = breadth_has_two_roots (spec_of (self)) ? 2 : 1;

  if (step < roots)
    {
      visit_root (self, step == 0 ? SIDE_FORWARD : SIDE_BACKWARD);
      return;
    }
  self->marks.side = SIDE_FORWARD;
  /* The loop over roots in turn never waits in the queue. */
  if (self->order.roots_in_turn)
    self->marks.frontiers[SIDE_FORWARD].head = 1;
  if (roots == 2 && !self->order.meets_late && has_equal_roots (self))
    breadth_search_meet (self, STATE_ID (SIDE_BACKWARD, 0), 0);
  else
    begin_turn (self);
}

static void
report_solution (BreadthSearch *self)
{
  Progress *progress = &self->stored.search.progress;

  self->marks.stage = BREADTH_FOUND;
  progress->score = progress->event.depth;
  report (self, EVENT_SOLUTION, progress->event.depth, VERDICT_SOLVED);
}

void
breadth_search_take_rare_step (BreadthSearch *self)
{
  switch (self->marks.stage)
    {
    case BREADTH_ROOTS:
      take_opening_step (self);
      break;
    case BREADTH_TURNS:
    case BREADTH_NEW_ROOT:
      begin_turn (self);
      break;
    case BREADTH_AT_TWIN:
      meet_late (self);
      break;
    case BREADTH_AT_GOAL:
      report_solution (self);
      break;
    default:
      end_search (self);
      break;
    }
}

static void
hash_result (BreadthSearch *self, int index)
{
  if (index < 0 || IS_CUT (self->ahead.results[index].verdict))
    return;

  MoveResult *result = &self->ahead.results[index];

  result->hash = hash_on_side (self, self->marks.side, result->text);
  text_index_prefetch_slot (self->stored.store->texts, result->hash);
}

void
breadth_search_look_ahead (BreadthSearch *self)
{
  const SearchSpec *spec = spec_of (self);
  const BreadthRules *rules = spec->rules;
  Side side = self->marks.side;
  const Frontier *frontier = &self->marks.frontiers[side];
  Text text = store_get_text (self->stored.store, STATE_ID (side, frontier->at));
  int moves_left = self->order.max_moves - depth_of (self, side, frontier->at) - 1;
  Lookahead *ahead = &self->ahead;
  Move move = frontier->tried;
  gsize used = 0;

  ahead->next = 0;
  ahead->count = 0;
  while (ahead->count < LOOKAHEAD && used <= MAX_STRING_BYTES)
    {
      move = rules->next_move (spec->plan, side, text, move);
      if (move == NO_MOVE)
        break;

      MoveResult *result = &ahead->results[ahead->count++];

      *result =
        stored_make_result (rules, spec->plan, side, text, move, moves_left, ahead->bytes + used);
      used += result->text.length;
      /* Bytes that were written just now are slow to read as words, so hashing lags two behind. */
      hash_result (self, ahead->count - 3);
    }
  hash_result (self, ahead->count - 2);
  hash_result (self, ahead->count - 1);
  for (int i = 0; i < MIN (ahead->count, TEXTS_AHEAD); i++)
    if (!IS_CUT (ahead->results[i].verdict))
      text_index_prefetch_text (self->stored.store->texts, ahead->results[i].hash);
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  BreadthSearch *self = (BreadthSearch *) search;
  const BreadthRules *rules = search->spec.rules;
  gboolean paused = FALSE;

  if (search->progress.outcome != OUTCOME_RUNNING)
    return FALSE;
  stored_begin_run (&self->stored);
  if (rules->run != NULL)
    paused = rules->run (self, steps, observer, data);
  else
    paused = breadth_take_steps (self, rules, steps, observer, data);
  stored_end_run (&self->stored);
  return paused;
}

/* Takes @store. */
static Search *
create (const SearchSpec *spec, Store *store, gboolean leads)
{
  const BreadthRules *rules = spec->rules;
  BreadthSearch *self = g_new0 (BreadthSearch, 1);

  self->stored =
    (StoredSearch){ { .engine = &breadth_engine, .spec = *spec }, &breadth_kind, store, leads };
  self->order = rules->order (spec->plan);
  self->order.max_moves -= spec->start.length;
  if (spec->start.length > 0)
    self->order.roots_in_turn = FALSE;
  self->marks.frontiers[SIDE_FORWARD].tried = TRIED_NOTHING;
  self->marks.frontiers[SIDE_BACKWARD].tried = TRIED_NOTHING;
  self->marks.twin = NO_STATE;
  self->marks.root_move = NO_MOVE;
  return &self->stored.search;
}

static Search *
start (const SearchSpec *spec)
{
  return create (spec, stored_create_store (spec->rules, spec->plan, spec->limits.max_memory),
                 TRUE);
}

static Search *
follow (const Search *leader)
{
  return create (&leader->spec, store_ref (as_breadth (leader)->stored.store), FALSE);
}

static void
destroy (Search *search)
{
  store_unref (as_breadth (search)->stored.store);
  g_free (search);
}

static GBytes *
save (const Search *search)
{
  Checkpoint checkpoint = { search->progress, as_breadth (search)->marks };

  return g_bytes_new (&checkpoint, sizeof checkpoint);
}

static void
restore (Search *search, GBytes *bytes)
{
  BreadthSearch *self = (BreadthSearch *) search;
  const Checkpoint *checkpoint = g_bytes_get_data (bytes, NULL);

  search->progress = checkpoint->progress;
  self->marks = checkpoint->marks;
  self->ahead.next = 0;
  self->ahead.count = 0;
}

static gsize
count_memory (const Search *leader)
{
  return store_count_memory (stored_get_store (leader));
}

static const StoreAccess store_access = {
  .find = stored_find_node,
  .count_layer = breadth_count_layer,
  .has_two_roots = breadth_has_two_roots,
  .over = EVENT_BIT (EVENT_EXPAND) | EVENT_BIT (EVENT_LAYER),
  .out = EVENT_BIT (EVENT_LAYER),
};

const Engine breadth_engine = {
  .list_moves = breadth_list_moves,
  .judge = breadth_judge,
  .start = start,
  .follow = follow,
  .free = destroy,
  .run = run,
  .save = save,
  .restore = restore,
  /* Its checkpoints are small, and it needs the memory for its states. */
  .checkpoint_memory = 8 * MEBIBYTE,
  .get_path = breadth_get_path,
  .get_node = breadth_get_node,
  .get_details = breadth_get_details,
  .get_solution = breadth_get_solution,
  .locate = breadth_locate,
  .compare = breadth_compare,
  .estimate = breadth_estimate,
  .count_memory = count_memory,
  .outlining = &stored_outlining,
  .store = &store_access,
};
