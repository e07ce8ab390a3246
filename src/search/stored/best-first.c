/* The A* engine's table, its checkpoints, and the steps that are too rare for its loop. */
#include "search/stored/best-first-private.h"

/* A record, its bytes and its place in the index take about four times the memory of its link. */
#define STORE_SHARE 0.78

typedef struct
{
  Progress progress;
  BestFirstMarks marks;
  StateId tops[]; /* of the stacks that are in use */
} Checkpoint;

static const BreadthRules *
moves_of (const SearchSpec *spec)
{
  return ((const BestFirstRules *) spec->rules)->moves;
}

static void
make_room_for_tops (BestFirstSearch *self, int count)
{
  if (count <= self->n_tops)
    return;
  self->n_tops = 2 * count;
  self->tops = g_renew (StateId, self->tops, self->n_tops);
}

/* Widens the range of the stacks in use, with empty ones, until it takes in @cost. */
void
best_first_open_stack (BestFirstSearch *self, int cost)
{
  BestFirstMarks *marks = &self->marks;

  make_room_for_tops (self, cost + 1);
  if (marks->least_cost == marks->end_cost)
    marks->least_cost = marks->end_cost = cost;
  while (marks->least_cost > cost)
    self->tops[--marks->least_cost] = NO_STATE;
  while (marks->end_cost <= cost)
    self->tops[marks->end_cost++] = NO_STATE;
}

static void
visit_root (BestFirstSearch *self)
{
  const SearchSpec *spec = &self->stored.search.spec;
  g_autoptr (GString) state = breadth_state_new (moves_of (spec), spec->plan, &spec->start);
  MoveResult root = { NO_MOVE, VERDICT_OPEN, .text = { state->str, state->len } };

  self->marks.stage = BEST_FIRST_CHOOSING;
  stored_hash_result (moves_of (spec), &root);
  best_first_visit (self, spec->rules, &root, NO_STATE, 0, NO_STATE);
}

void
best_first_take_rare_step (BestFirstSearch *self)
{
  Progress *progress = &self->stored.search.progress;
  BestFirstStage stage = self->marks.stage;

  if (stage == BEST_FIRST_ROOT)
    visit_root (self);
  else if (stage == BEST_FIRST_AT_GOAL)
    {
      self->marks.stage = BEST_FIRST_FOUND;
      progress->score = progress->event.depth;
      best_first_report (self, EVENT_SOLUTION, progress->event.depth, VERDICT_SOLVED);
    }
  else
    {
      progress->outcome = stage == BEST_FIRST_FOUND ? OUTCOME_SOLVED : OUTCOME_NO_SOLUTION;
      best_first_report (self, EVENT_DONE, progress->event.depth, VERDICT_OPEN);
    }
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  BestFirstSearch *self = (BestFirstSearch *) search;
  const BestFirstRules *rules = search->spec.rules;
  gboolean paused = FALSE;

  stored_begin_run (&self->stored);
  if (rules->run != NULL)
    paused = rules->run (self, steps, observer, data);
  else
    paused = best_first_loop (self, rules, steps, observer, data);
  stored_end_run (&self->stored);
  return paused;
}

/* Takes @store and @links. */
static Search *
create (const SearchSpec *spec, Store *store, OpenLinks *links, gboolean leads)
{
  BestFirstSearch *self = g_new0 (BestFirstSearch, 1);
  Search search = { .engine = &best_first_engine, .spec = *spec };

  self->stored = (StoredSearch){ search, &best_first_kind, store, leads };
  self->marks = (BestFirstMarks){ .tried = NO_MOVE, .twin = NO_STATE };
  self->links = links;
  make_room_for_tops (self, 1);
  return &self->stored.search;
}

static Search *
start (const SearchSpec *spec)
{
  gsize memory = (gsize) (STORE_SHARE * (double) spec->limits.max_memory);

  return create (spec, stored_create_store (moves_of (spec), spec->plan, memory),
                 g_atomic_rc_box_new0 (OpenLinks), TRUE);
}

static Search *
follow (const Search *search)
{
  const BestFirstSearch *leader = as_best_first (search);

  return create (&search->spec, store_ref (leader->stored.store),
                 g_atomic_rc_box_acquire (leader->links), FALSE);
}

static void
clear_links (gpointer data)
{
  OpenLinks *links = data;

  for (int i = 0; i < MOST_STORE_CHUNKS && links->chunks[i] != NULL; i++)
    g_free (links->chunks[i]);
}

static gsize
count_memory (const Search *leader)
{
  return store_count_memory (stored_get_store (leader))
         + as_best_first (leader)->marks.count * sizeof (OpenLink);
}

static void
destroy (Search *search)
{
  BestFirstSearch *self = (BestFirstSearch *) search;

  store_unref (self->stored.store);
  g_atomic_rc_box_release_full (self->links, clear_links);
  g_free (self->tops);
  g_free (self);
}

static gsize
count_top_bytes (const BestFirstMarks *marks)
{
  return (marks->end_cost - marks->least_cost) * sizeof (StateId);
}

static GBytes *
save (const Search *search)
{
  const BestFirstSearch *self = as_best_first (search);
  gsize size = sizeof (Checkpoint) + count_top_bytes (&self->marks);
  Checkpoint *checkpoint = g_malloc (size);

  checkpoint->progress = search->progress;
  checkpoint->marks = self->marks;
  memcpy (checkpoint->tops, self->tops + self->marks.least_cost, count_top_bytes (&self->marks));
  return g_bytes_new_take (checkpoint, size);
}

static void
restore (Search *search, GBytes *bytes)
{
  BestFirstSearch *self = (BestFirstSearch *) search;
  const Checkpoint *checkpoint = g_bytes_get_data (bytes, NULL);

  search->progress = checkpoint->progress;
  self->marks = checkpoint->marks;
  make_room_for_tops (self, self->marks.end_cost);
  memcpy (self->tops + self->marks.least_cost, checkpoint->tops, count_top_bytes (&self->marks));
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
  .find = stored_find_node,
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
