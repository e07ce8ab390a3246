#include "search/stored/best-first-private.h"

#include "search/stored/stored.h"

#include <string.h>

/* A record and its place in the index take about four times the memory of its link. */
#define STORE_SHARE 0.78

/* It is saved only as far as its stacks are in use. */
typedef struct
{
  Progress progress;
  BestFirstMarks marks;
} Checkpoint;

static const BreadthRules *
moves_of (const SearchSpec *spec)
{
  return ((const BestFirstRules *) spec->rules)->moves;
}

static void
report (BestFirstSearch *self, EventKind kind, int depth, Verdict verdict)
{
  search_record (&self->search, (Event){ kind, depth, verdict, SIDE_FORWARD });
}

/* A second record of a state goes under another hash, so that a lookup always finds the first. */
static gboolean
add_record (BestFirstSearch *self, Text text, StoredState record, StateId worse, StateId under)
{
  StateId id = STATE_ID (SIDE_FORWARD, self->marks.count);
  guint64 node = counters_nodes (&self->search.progress.counters);
  guint32 hash = store_hash (text);

  record.node_low = (guint32) node;
  record.node_high = (guint8) (node >> 32);
  if (!store_add (self->store, SIDE_FORWARD, text, worse == NO_STATE ? hash : ~hash, record))
    return FALSE;
  if (self->marks.count % CHUNK_LINKS == 0)
    self->links->chunks[self->marks.count / CHUNK_LINKS] = g_new0 (Link, CHUNK_LINKS);
  link_of (self, id)->under = under;
  if (worse != NO_STATE)
    link_of (self, worse)->better = id;
  return TRUE;
}

/* Puts a state on the open list, in place of @worse if there is one. */
static gboolean
visit (BestFirstSearch *self, Text text, StoredState record, StateId worse)
{
  const SearchSpec *spec = &self->search.spec;
  BestFirstMarks *marks = &self->marks;
  int guess = ((const BestFirstRules *) spec->rules)->guess (spec->plan, text);
  int cost = MIN (record.depth + guess, N_COSTS - 1);
  gboolean replaces =
    worse != NO_STATE && best_first_get_standing (&self->search, worse) == STANDING_OPEN;

  while (marks->n_costs <= cost)
    marks->tops[marks->n_costs++] = NO_STATE;
  if (self->leads && !add_record (self, text, record, worse, marks->tops[cost]))
    {
      self->search.progress.outcome = OUTCOME_OUT_OF_MEMORY;
      return FALSE;
    }
  marks->tops[cost] = STATE_ID (SIDE_FORWARD, marks->count++);
  marks->least_cost = MIN (marks->least_cost, cost);
  marks->open += !replaces;
  report (self, EVENT_VISIT, record.depth, VERDICT_OPEN);
  return TRUE;
}

static void
visit_root (BestFirstSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  g_autoptr (GString) state = breadth_state_new (moves_of (spec), spec->plan, &spec->start);

  self->marks.stage = STAGE_CHOOSING;
  visit (self, (Text){ state->str, state->len },
         (StoredState){ .parent = NO_STATE, .move = NO_MOVE }, NO_STATE);
}

static void
end_search (BestFirstSearch *self, Outcome outcome)
{
  self->search.progress.outcome = outcome;
  report (self, EVENT_DONE, self->search.progress.event.depth, VERDICT_OPEN);
}

/* Drops the replaced nodes that have come to the top. The list must not be empty. */
static StateId *
find_best_top (BestFirstSearch *self)
{
  for (;;)
    {
      StateId *top = &self->marks.tops[self->marks.least_cost];

      if (*top == NO_STATE)
        self->marks.least_cost++;
      else if (get_better (self, *top) != NO_STATE)
        *top = link_of (self, *top)->under;
      else
        return top;
    }
}

/* The goal is known for the nearest only once it is taken from the list, and not when it is put on.
 */
static void
expand_best (BestFirstSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  BestFirstMarks *marks = &self->marks;
  StateId *top = find_best_top (self);
  Link *link = link_of (self, *top);
  int depth = store_get (self->store, *top)->depth;
  gboolean is_goal = moves_of (spec)->is_goal (spec->plan, store_get_text (self->store, *top));

  if (depth == MAX_DEPTH && !is_goal)
    {
      self->search.progress.outcome = OUTCOME_TOO_DEEP;
      return;
    }
  if (self->leads)
    {
      link->first_child = marks->count;
      link->turn = (guint32) self->search.progress.counters.events[EVENT_EXPAND] + 1;
    }
  marks->at = *top;
  marks->tried = NO_MOVE;
  marks->stage = is_goal ? STAGE_AT_GOAL : STAGE_EXPANDING;
  marks->open--;
  *top = link->under;
  report (self, EVENT_EXPAND, depth, VERDICT_OPEN);
}

static void
take_result (BestFirstSearch *self, Text source, Move move)
{
  const SearchSpec *spec = &self->search.spec;
  int depth = store_get (self->store, self->marks.at)->depth + 1;
  Text text = { self->result,
                moves_of (spec)->apply (spec->plan, SIDE_FORWARD, source, move, self->result) };
  Verdict verdict = moves_of (spec)->test (spec->plan, SIDE_FORWARD, text, ANY_MOVES);
  StateId twin =
    IS_CUT (verdict) ? NO_STATE : best_first_find_record (self, text, store_hash (text));

  if (IS_CUT (verdict))
    report (self, EVENT_CUT, depth, verdict);
  else if (twin != NO_STATE && store_get (self->store, twin)->depth <= depth)
    report (self, EVENT_DUPLICATE, depth, VERDICT_OPEN);
  else if (!visit (self, text,
                   (StoredState){ .parent = self->marks.at, .move = move, .depth = depth }, twin))
    return;
  self->marks.tried = move;
  self->marks.twin = twin;
}

/* Returns FALSE if the node has no move left. */
static gboolean
try_next_move (BestFirstSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  Text source = store_get_text (self->store, self->marks.at);
  Move move = moves_of (spec)->next_move (spec->plan, SIDE_FORWARD, source, self->marks.tried);

  if (move != NO_MOVE)
    take_result (self, source, move);
  return move != NO_MOVE;
}

static void
take_step (Search *search)
{
  BestFirstSearch *self = (BestFirstSearch *) search;
  BestFirstMarks *marks = &self->marks;
  Progress *progress = &search->progress;

  if (marks->stage == STAGE_EXPANDING && try_next_move (self))
    return;
  if (marks->stage == STAGE_ROOT)
    visit_root (self);
  else if (marks->stage == STAGE_AT_GOAL)
    {
      marks->stage = STAGE_FOUND;
      progress->score = progress->event.depth;
      report (self, EVENT_SOLUTION, progress->event.depth, VERDICT_SOLVED);
    }
  else if (marks->stage == STAGE_FOUND)
    end_search (self, OUTCOME_SOLVED);
  else if (marks->open == 0)
    end_search (self, OUTCOME_NO_SOLUTION);
  else
    expand_best (self);
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  BestFirstSearch *self = (BestFirstSearch *) search;

  return stored_search_run (search, self->leads ? NULL : self->store, take_step, steps, observer,
                            data);
}

static Search *
create (const SearchSpec *spec, Store *store, Links *links, gboolean leads)
{
  BestFirstSearch *self = g_new0 (BestFirstSearch, 1);

  self->search = (Search){ .engine = &best_first_engine, .spec = *spec };
  self->marks = (BestFirstMarks){ .tried = NO_MOVE, .twin = NO_STATE, .least_cost = N_COSTS };
  self->store = store;
  self->links = links;
  self->leads = leads;
  return &self->search;
}

static Search *
start (const SearchSpec *spec)
{
  return create (spec, store_new ((gsize) (STORE_SHARE * (double) spec->limits.max_memory)),
                 g_atomic_rc_box_new0 (Links), TRUE);
}

static Search *
follow (const Search *search)
{
  const BestFirstSearch *leader = as_best_first (search);

  return create (&search->spec, store_ref (leader->store), g_atomic_rc_box_acquire (leader->links),
                 FALSE);
}

static void
clear_links (gpointer data)
{
  Links *links = data;

  for (int i = 0; i < MAX_LINK_CHUNKS && links->chunks[i] != NULL; i++)
    g_free (links->chunks[i]);
}

static gsize
count_memory (const Search *leader)
{
  return store_count_memory (as_best_first (leader)->store)
         + as_best_first (leader)->marks.count * sizeof (Link);
}

static void
destroy (Search *search)
{
  store_unref (as_best_first (search)->store);
  g_atomic_rc_box_release_full (as_best_first (search)->links, clear_links);
  g_free (search);
}

static GBytes *
save (const Search *search)
{
  Checkpoint checkpoint = { search->progress, as_best_first (search)->marks };

  return g_bytes_new (&checkpoint, offsetof (Checkpoint, marks.tops)
                                     + checkpoint.marks.n_costs * sizeof (StateId));
}

static void
restore (Search *search, GBytes *bytes)
{
  Checkpoint checkpoint = { 0 };

  memcpy (&checkpoint, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  search->progress = checkpoint.progress;
  ((BestFirstSearch *) search)->marks = checkpoint.marks;
}

static SearchSpec
as_breadth_first (const SearchSpec *spec)
{
  return (SearchSpec){ &breadth_engine, moves_of (spec), spec->plan };
}

static void
list_moves (const SearchSpec *spec, const Path *path, GArray *moves)
{
  SearchSpec plain = as_breadth_first (spec);

  breadth_engine.list_moves (&plain, path, moves);
}

static Verdict
judge (const SearchSpec *spec, const Path *path)
{
  SearchSpec plain = as_breadth_first (spec);

  return breadth_engine.judge (&plain, path);
}

static const StoreAccess store_access = {
  .find = best_first_find,
  .count_layer = best_first_count_layer,
  .over = EVENT_BIT (EVENT_EXPAND),
  .out = SOLUTION_EVENTS,
};

const Engine best_first_engine = {
  .list_moves = list_moves,
  .judge = judge,
  .start = start,
  .follow = follow,
  .free = destroy,
  .run = run,
  .save = save,
  .restore = restore,
  .checkpoint_memory = 8 * MEBIBYTE,
  .get_path = best_first_get_path,
  .get_node = best_first_get_node,
  .get_details = best_first_get_details,
  .get_solution = best_first_get_solution,
  .locate = best_first_locate,
  .compare = best_first_compare,
  .estimate = best_first_estimate,
  .count_memory = count_memory,
  .outlining = &stored_outlining,
  .store = &store_access,
};
