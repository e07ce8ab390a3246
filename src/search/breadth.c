#include "search/breadth-private.h"

#include <string.h>

typedef struct
{
  Progress progress;
  BreadthMarks marks;
} Checkpoint;

char *
breadth_string_new (const BreadthRules *rules, gconstpointer plan, const Path *path)
{
  g_autofree char *result = g_malloc (MAX_STRING_BYTES);
  Text root = rules->root (plan, path->side);
  char *string = g_strndup (root.bytes, root.length);

  for (int i = 0; i < path->length; i++)
    {
      gsize length =
        rules->apply (plan, path->side, (Text){ string, strlen (string) }, path->moves[i], result);

      g_free (string);
      string = g_strndup (result, length);
    }
  return string;
}

static void
report (BreadthSearch *self, EventKind kind, int depth, Verdict verdict)
{
  search_record (&self->search, (Event){ kind, depth, verdict, self->marks.side });
}

static guint32
queue_length (const BreadthMarks *marks, Side side)
{
  return marks->frontiers[side].count - marks->frontiers[side].head;
}

/* A follower finds the record in place, since its leader has been here. */
static gboolean
visit (BreadthSearch *self, Text text, guint32 hash, Record record)
{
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
  frontier->layer_size[record.depth]++;
  report (self, EVENT_VISIT, record.depth, VERDICT_OPEN);
  return TRUE;
}

static void
visit_root (BreadthSearch *self, Side side)
{
  const SearchSpec *spec = &self->search.spec;
  Path path = side == spec->start.side ? spec->start : (Path){ .side = side };
  g_autofree char *string = breadth_string_new (spec->breadth, spec->plan, &path);
  Text text = { string, strlen (string) };

  self->marks.side = side;
  visit (self, text, store_hash (text), (Record){ .parent = NO_RECORD, .move = NO_MOVE });
}

static void
meet (BreadthSearch *self, RecordId twin, int depth)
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
  gboolean solved = self->marks.stage == BREADTH_MET && progress->score <= self->order.max_moves;

  progress->outcome = solved ? OUTCOME_SOLVED : OUTCOME_NO_SOLUTION;
  report (self, EVENT_DONE, progress->event.depth, VERDICT_OPEN);
}

static BreadthEnding
find_ending (const BreadthSearch *self)
{
  const BreadthMarks *marks = &self->marks;
  int moves = marks->turns;

  if (queue_length (marks, SIDE_FORWARD) == 0)
    return ENDING_FORWARD_EMPTY;
  if (queue_length (marks, SIDE_BACKWARD) == 0)
    return ENDING_BACKWARD_EMPTY;
  if (self->order.one_node_turns)
    moves = depth_of (self, SIDE_FORWARD, marks->frontiers[SIDE_FORWARD].head)
            + depth_of (self, SIDE_BACKWARD, marks->frontiers[SIDE_BACKWARD].head);
  return moves >= self->order.max_moves ? ENDING_TOO_MANY_MOVES : ENDING_NONE;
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

  if (find_ending (self) != ENDING_NONE)
    {
      end_search (self);
      return;
    }
  marks->side = choose_side (self);
  marks->turns++;

  Frontier *frontier = &marks->frontiers[marks->side];

  marks->turn_end = self->order.one_node_turns ? frontier->head + 1 : frontier->count;
  frontier->at = frontier->head;
  frontier->tried = TRIED_LAYER;
  report (self, EVENT_LAYER, depth_of (self, marks->side, frontier->at), VERDICT_OPEN);
}

static void
take_opening_step (BreadthSearch *self)
{
  guint64 step = self->search.progress.counters.steps;

  if (step < 2)
    {
      visit_root (self, step == 0 ? SIDE_FORWARD : SIDE_BACKWARD);
      return;
    }

  Text start = store_get_text (self->store, RECORD_ID (SIDE_FORWARD, 0));
  Text target = store_get_text (self->store, RECORD_ID (SIDE_BACKWARD, 0));

  self->marks.side = SIDE_FORWARD;
  self->marks.stage = BREADTH_TURNS;
  if (start.length == target.length && memcmp (start.bytes, target.bytes, start.length) == 0)
    meet (self, RECORD_ID (SIDE_BACKWARD, 0), 0);
  else
    begin_turn (self);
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
  Side side = self->marks.side;
  const Frontier *frontier = &self->marks.frontiers[side];
  Text text = store_get_text (self->store, RECORD_ID (side, frontier->at));
  Lookahead *ahead = &self->ahead;
  Move move = frontier->tried;
  gsize used = 0;

  ahead->next = ahead->count = 0;
  ahead->depth = depth_of (self, side, frontier->at) + 1;
  while (ahead->count < LOOKAHEAD && used <= MAX_STRING_BYTES
         && (move = spec->breadth->next_move (spec->plan, side, text, move)) != NO_MOVE)
    {
      Result *result = &ahead->results[ahead->count++];
      char *bytes = ahead->bytes + used;

      result->move = move;
      result->text = (Text){ bytes, spec->breadth->apply (spec->plan, side, text, move, bytes) };
      result->verdict =
        spec->breadth->test (spec->plan, side, result->text, self->order.max_moves - ahead->depth);
      used += result->text.length;
      /* Text that was written just now is slow to read. */
      hash_result (self, ahead->count - 3);
    }
  hash_result (self, ahead->count - 2);
  hash_result (self, ahead->count - 1);
  for (int i = 0; i < RECORDS_AHEAD; i++)
    prefetch_twin (self, i);
}

/* The store may hold strings from the leader's future, which a follower must not see. */
static RecordId
find_stored (const BreadthSearch *self, Text text, guint32 hash)
{
  RecordId id = store_find (self->store, text, hash);

  return id != NO_RECORD && RECORD_INDEX (id) < self->marks.frontiers[RECORD_SIDE (id)].count
           ? id
           : NO_RECORD;
}

static void
take_result (BreadthSearch *self, const Result *result)
{
  Side side = self->marks.side;
  Frontier *frontier = &self->marks.frontiers[side];
  int depth = self->ahead.depth;
  RecordId twin =
    IS_CUT (result->verdict) ? NO_RECORD : find_stored (self, result->text, result->hash);

  if (IS_CUT (result->verdict))
    report (self, EVENT_CUT, depth, result->verdict);
  else if (twin == NO_RECORD)
    {
      Record record = { .parent = RECORD_ID (side, frontier->at),
                        .move = result->move,
                        .depth = depth };

      if (!visit (self, result->text, result->hash, record))
        return;
    }
  else if (RECORD_SIDE (twin) == side)
    report (self, EVENT_DUPLICATE, depth, VERDICT_OPEN);
  else
    meet (self, twin, depth);
  self->marks.twin = twin;
  frontier->tried = result->move;
}

static void
take_step (BreadthSearch *self)
{
  Frontier *frontier = &self->marks.frontiers[self->marks.side];
  Lookahead *ahead = &self->ahead;

  if (self->marks.stage == BREADTH_ROOTS)
    {
      take_opening_step (self);
      return;
    }
  if (self->marks.stage == BREADTH_MET)
    {
      end_search (self);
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
  BreadthSearch *self = (BreadthSearch *) search;
  gboolean paused = FALSE;

  if (!self->leads)
    store_begin_reading (self->store);
  for (; steps > 0 && !paused && search->progress.outcome == OUTCOME_RUNNING; steps--)
    {
      take_step (self);
      if (observer != NULL && search->progress.outcome != OUTCOME_OUT_OF_MEMORY)
        paused = observer (search, &search->progress.event, data);
    }
  if (!self->leads)
    store_end_reading (self->store);
  return paused;
}

static BreadthSearch *
create (const Engine *engine, const SearchSpec *spec, Store *store)
{
  BreadthSearch *self = g_new0 (BreadthSearch, 1);

  self->search = (Search){ .engine = engine, .spec = *spec };
  self->order = spec->breadth->order (spec->plan);
  self->order.max_moves -= spec->start.length;
  self->marks.frontiers[SIDE_FORWARD].tried = TRIED_NOTHING;
  self->marks.frontiers[SIDE_BACKWARD].tried = TRIED_NOTHING;
  self->marks.twin = NO_RECORD;
  self->store = store;
  return self;
}

static Search *
follow (const Search *leader)
{
  return &create (leader->engine, &leader->spec, store_ref (as_breadth (leader)->store))->search;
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

const BreadthMarks *
breadth_search_get_marks (const Search *search)
{
  return &as_breadth (search)->marks;
}

const Store *
breadth_search_get_store (const Search *search)
{
  return as_breadth (search)->store;
}

BreadthEnding
breadth_search_get_ending (const Search *search)
{
  if (search->progress.outcome != OUTCOME_NO_SOLUTION)
    return ENDING_NONE;
  return as_breadth (search)->marks.stage == BREADTH_MET ? ENDING_TOO_MANY_MOVES
                                                         : find_ending (as_breadth (search));
}

RecordId
breadth_search_get_record (const Search *search)
{
  const BreadthMarks *marks = &as_breadth (search)->marks;
  const Frontier *frontier = &marks->frontiers[marks->side];

  return RECORD_ID (marks->side, search->progress.event.kind == EVENT_VISIT ? frontier->count - 1
                                                                            : frontier->at);
}

RecordId
breadth_search_find (const Search *search, const char *string)
{
  const BreadthSearch *self = as_breadth (search);
  Text text = { string, strlen (string) };

  store_begin_reading (self->store);
  RecordId id = find_stored (self, text, store_hash (text));
  store_end_reading (self->store);
  return id;
}

Search *
breadth_search_new (const SearchSpec *spec)
{
  static const Engine engine = {
    follow,
    destroy,
    run,
    save,
    restore,
    breadth_get_path,
    breadth_get_node,
    breadth_get_solution,
    breadth_locate,
    breadth_compare,
    breadth_estimate,
  };
  BreadthSearch *self = create (&engine, spec, store_new (spec->limits.max_memory));

  self->leads = TRUE;
  return &self->search;
}
