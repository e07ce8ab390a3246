#include "search/stored/breadth-private.h"

#include "search/stored/stored.h"

#include <string.h>

typedef struct
{
  Progress progress;
  BreadthMarks marks;
} Checkpoint;

static void
report (BreadthSearch *self, EventKind kind, int depth, Verdict verdict)
{
  search_record (&self->search, (Event){ kind, depth, verdict, self->marks.side });
}

/* A follower finds the record in place, since its leader has been here. */
static gboolean
visit (BreadthSearch *self, Text text, guint32 hash, StoredState record)
{
  const BreadthRules *rules = rules_of (&self->search);
  Frontier *frontier = &self->marks.frontiers[self->marks.side];
  guint64 node = counters_nodes (&self->search.progress.counters);

  record.node_low = (guint32) node;
  record.node_high = (guint8) (node >> 32);
  if (self->leads && !store_add (self->store, self->marks.side, text, hash, record))
    {
      self->search.progress.outcome = OUTCOME_OUT_OF_MEMORY;
      return FALSE;
    }
  frontier->count++;
  if (G_UNLIKELY (rules->is_goal != NULL) && rules->is_goal (self->search.spec.plan, text))
    self->marks.stage = BREADTH_AT_GOAL;
  report (self, EVENT_VISIT, record.depth,
          self->marks.stage == BREADTH_AT_GOAL ? VERDICT_SOLVED : VERDICT_OPEN);
  return TRUE;
}

static void
visit_root (BreadthSearch *self, Side side)
{
  const SearchSpec *spec = &self->search.spec;
  Path path = side == spec->start.side ? spec->start : (Path){ .side = side };
  g_autoptr (GString) state = breadth_state_new (spec->rules, spec->plan, &path);
  Text text = text_of (state);

  self->marks.side = side;
  visit (self, text, store_hash (text), (StoredState){ .parent = NO_STATE, .move = NO_MOVE });
}

static void
meet (BreadthSearch *self, StateId twin, int depth)
{
  self->marks.stage = BREADTH_MET;
  self->marks.twin = twin;
  self->search.progress.score = depth + store_get (self->store, twin)->depth;
  report (self, EVENT_MEET, depth, VERDICT_SOLVED);
}

static void
end_search (BreadthSearch *self)
{
  Progress *progress = &self->search.progress;
  gboolean solved = self->marks.stage >= BREADTH_FOUND && progress->score <= self->order.max_moves;

  progress->outcome = solved ? OUTCOME_SOLVED : OUTCOME_NO_SOLUTION;
  report (self, EVENT_DONE, progress->event.depth, VERDICT_OPEN);
}

static Side
choose_side (const BreadthSearch *self)
{
  const BreadthMarks *marks = &self->marks;

  if (self->search.spec.one_side)
    return self->search.spec.start.side;
  if (!self->order.two_way)
    return SIDE_FORWARD;
  if (self->order.smaller_side && !self->order.one_node_turns)
    return queue_length (marks, SIDE_BACKWARD) < queue_length (marks, SIDE_FORWARD) ? SIDE_BACKWARD
                                                                                    : SIDE_FORWARD;
  return marks->turns % 2 == 0 ? SIDE_FORWARD : SIDE_BACKWARD;
}

static void
begin_turn (BreadthSearch *self)
{
  BreadthMarks *marks = &self->marks;

  if (breadth_find_ending (self) != ENDING_NONE)
    {
      end_search (self);
      return;
    }

  Side side = choose_side (self);
  Frontier *frontier = &marks->frontiers[side];

  if (depth_of (self, side, frontier->head) == MAX_DEPTH)
    {
      self->search.progress.outcome = OUTCOME_TOO_DEEP;
      return;
    }
  marks->side = side;
  marks->turns++;
  marks->turn_end = self->order.one_node_turns ? frontier->head + 1 : frontier->count;
  frontier->at = frontier->head;
  frontier->tried = TRIED_LAYER;
  report (self, EVENT_LAYER, depth_of (self, marks->side, frontier->at), VERDICT_OPEN);
}

static gboolean
has_equal_roots (const BreadthSearch *self)
{
  Text start = store_get_text (self->store, STATE_ID (SIDE_FORWARD, 0));
  Text target = store_get_text (self->store, STATE_ID (SIDE_BACKWARD, 0));

  return start.length == target.length && memcmp (start.bytes, target.bytes, start.length) == 0;
}

static void
take_opening_step (BreadthSearch *self)
{
  guint64 step = self->search.progress.counters.steps;
  guint64 roots = breadth_has_two_roots (&self->search.spec) ? 2 : 1;

  if (step < roots)
    {
      visit_root (self, step == 0 ? SIDE_FORWARD : SIDE_BACKWARD);
      return;
    }
  self->marks.side = SIDE_FORWARD;
  self->marks.stage = BREADTH_TURNS;
  if (roots == 2 && has_equal_roots (self))
    meet (self, STATE_ID (SIDE_BACKWARD, 0), 0);
  else
    begin_turn (self);
}

/* The steps before the first turn, and after the last. */
static void
take_rare_step (BreadthSearch *self)
{
  Progress *progress = &self->search.progress;

  if (self->marks.stage == BREADTH_ROOTS)
    take_opening_step (self);
  else if (self->marks.stage == BREADTH_AT_GOAL)
    {
      self->marks.stage = BREADTH_FOUND;
      progress->score = progress->event.depth;
      report (self, EVENT_SOLUTION, progress->event.depth, VERDICT_SOLVED);
    }
  else
    end_search (self);
}

static void
hash_result (BreadthSearch *self, int index)
{
  if (index < 0 || IS_CUT (self->ahead.results[index].verdict))
    return;

  Result *result = &self->ahead.results[index];

  result->hash = store_hash (result->text);
  store_prefetch_slot (self->store, result->hash);
}

static void
prefetch_twin (const BreadthSearch *self, int index)
{
  if (index < self->ahead.count && !IS_CUT (self->ahead.results[index].verdict))
    store_prefetch_record (self->store, self->ahead.results[index].hash);
}

static void
look_ahead (BreadthSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  const BreadthRules *rules = spec->rules;
  Side side = self->marks.side;
  const Frontier *frontier = &self->marks.frontiers[side];
  Text text = store_get_text (self->store, STATE_ID (side, frontier->at));
  Lookahead *ahead = &self->ahead;
  Move move = frontier->tried;
  gsize used = 0;

  ahead->next = ahead->count = 0;
  ahead->depth = depth_of (self, side, frontier->at) + 1;
  while (ahead->count < LOOKAHEAD && used <= MAX_STRING_BYTES
         && (move = rules->next_move (spec->plan, side, text, move)) != NO_MOVE)
    {
      Result *result = &ahead->results[ahead->count++];
      char *bytes = ahead->bytes + used;

      result->move = move;
      result->text = (Text){ bytes, rules->apply (spec->plan, side, text, move, bytes) };
      result->verdict =
        rules->test (spec->plan, side, result->text, self->order.max_moves - ahead->depth);
      used += result->text.length;
      /* Text that was written just now is slow to read. */
      hash_result (self, ahead->count - 3);
    }
  hash_result (self, ahead->count - 2);
  hash_result (self, ahead->count - 1);
  for (int i = 0; i < RECORDS_AHEAD; i++)
    prefetch_twin (self, i);
}

static void
take_result (BreadthSearch *self, const Result *result)
{
  Side side = self->marks.side;
  Frontier *frontier = &self->marks.frontiers[side];
  int depth = self->ahead.depth;
  StateId twin =
    IS_CUT (result->verdict) ? NO_STATE : find_stored (self, result->text, result->hash);

  if (IS_CUT (result->verdict))
    report (self, EVENT_CUT, depth, result->verdict);
  else if (twin == NO_STATE)
    {
      StoredState record = { .parent = STATE_ID (side, frontier->at),
                             .move = result->move,
                             .depth = depth };

      if (!visit (self, result->text, result->hash, record))
        return;
    }
  else if (STATE_SIDE (twin) == side)
    report (self, EVENT_DUPLICATE, depth, VERDICT_OPEN);
  else
    meet (self, twin, depth);
  self->marks.twin = twin;
  frontier->tried = result->move;
}

static void
take_step (Search *search)
{
  BreadthSearch *self = (BreadthSearch *) search;
  Frontier *frontier = &self->marks.frontiers[self->marks.side];
  Lookahead *ahead = &self->ahead;

  if (self->marks.stage != BREADTH_TURNS)
    {
      take_rare_step (self);
      return;
    }

  if (frontier->tried >= TRIED_EXPAND && ahead->next == ahead->count)
    look_ahead (self);
  if (ahead->next < ahead->count)
    {
      prefetch_twin (self, ahead->next + RECORDS_AHEAD);
      take_result (self, &ahead->results[ahead->next++]);
    }
  else if (frontier->head < self->marks.turn_end)
    {
      frontier->at = frontier->head++;
      frontier->tried = TRIED_EXPAND;
      report (self, EVENT_EXPAND, depth_of (self, self->marks.side, frontier->at), VERDICT_OPEN);
    }
  else
    begin_turn (self);
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  const BreadthSearch *self = as_breadth (search);

  return stored_search_run (search, self->leads ? NULL : self->store, take_step, steps, observer,
                            data);
}

static BreadthSearch *
create (const SearchSpec *spec, Store *store)
{
  BreadthSearch *self = g_new0 (BreadthSearch, 1);

  self->search = (Search){ .engine = &breadth_engine, .spec = *spec };
  self->order = rules_of (&self->search)->order (spec->plan);
  self->order.max_moves -= spec->start.length;
  self->marks.frontiers[SIDE_FORWARD].tried = TRIED_NOTHING;
  self->marks.frontiers[SIDE_BACKWARD].tried = TRIED_NOTHING;
  self->marks.twin = NO_STATE;
  self->store = store;
  return self;
}

static Search *
start (const SearchSpec *spec)
{
  BreadthSearch *self = create (spec, store_new (spec->limits.max_memory));

  self->leads = TRUE;
  return &self->search;
}

static Search *
follow (const Search *leader)
{
  return &create (&leader->spec, store_ref (as_breadth (leader)->store))->search;
}

static void
destroy (Search *search)
{
  store_unref (as_breadth (search)->store);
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
  self->ahead.next = self->ahead.count = 0;
}

static const StoreAccess store_access = {
  .find = breadth_find,
  .count_layer = breadth_count_layer,
  .has_two_roots = breadth_has_two_roots,
  .over = EVENT_BIT (EVENT_EXPAND) | EVENT_BIT (EVENT_LAYER),
  .out = EVENT_BIT (EVENT_LAYER),
};

static gsize
count_memory (const Search *leader)
{
  return store_count_memory (((const BreadthSearch *) leader)->store);
}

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
