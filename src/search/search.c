#include "search/engine.h"

/* A step takes from nanoseconds to a fraction of a millisecond, so the number of steps between two
 * looks at the clock follows what they cost. */
#define SHORTEST_BATCH 4
#define LONGEST_BATCH 2048
#define BATCH_TIME 200
#define HEARTBEAT_TIME (100 * G_TIME_SPAN_MILLISECOND)

Search *
search_new (const SearchSpec *spec)
{
  SearchSpec whole = *spec;

  if (whole.limits.max_memory == 0)
    whole.limits.max_memory = DEFAULT_MAX_MEMORY;

  Search *search = whole.engine->start (&whole);

  search->tracer = path_tracer_new (spec->paths);
  return search;
}

Search *
search_follow (const Search *leader)
{
  Search *search = leader->engine->follow (leader);

  search->tracer = path_tracer_ref (leader->tracer);
  return search;
}

Search *
search_duplicate (const Search *search)
{
  Search *copy = search_follow (search);

  search_copy (copy, search);
  return copy;
}

void
search_free (Search *search)
{
  path_tracer_unref (search->tracer);
  search->engine->free (search);
}

Path
search_trace_path (const Search *search, Side side, guint64 node, int depth, PathClimb climb)
{
  Path path = path_tracer_trace (search->tracer, node, depth, climb, search);

  path.side = side;
  return path;
}

gboolean
search_run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  return search->engine->run (search, steps, observer, data);
}

gboolean
search_run_until (Search *search, guint64 steps, gint64 deadline, Observer observer, gpointer data)
{
  guint64 batch = SHORTEST_BATCH;
  gint64 now = g_get_monotonic_time ();

  while (steps > 0 && search->progress.outcome == OUTCOME_RUNNING)
    {
      gint64 before = now;
      guint64 count = MIN (steps, batch);

      if (search_run (search, count, observer, data))
        return TRUE;
      steps -= count;
      now = g_get_monotonic_time ();
      if (now >= deadline)
        break;
      batch = now - before < BATCH_TIME ? MIN (batch * 4, LONGEST_BATCH) : SHORTEST_BATCH;
    }
  return FALSE;
}

Outcome
search_finish (Search *search, Observer observer, gpointer data, Heartbeat heartbeat,
               GCancellable *cancellable)
{
  gint64 start = g_get_monotonic_time ();
  double limit = search->spec.limits.seconds * G_USEC_PER_SEC;
  gint64 end = limit > 0 ? start + (gint64) limit : G_MAXINT64;
  Outcome *outcome = &search->progress.outcome;

  for (gint64 now = start; *outcome == OUTCOME_RUNNING;)
    {
      gboolean paused =
        search_run_until (search, ALL_STEPS, MIN (now + HEARTBEAT_TIME, end), observer, data);

      if (paused || *outcome != OUTCOME_RUNNING)
        break;
      now = g_get_monotonic_time ();
      if (now >= end)
        *outcome = OUTCOME_OUT_OF_TIME;
      else if (g_cancellable_is_cancelled (cancellable))
        *outcome = OUTCOME_CANCELLED;
      else if (heartbeat != NULL)
        heartbeat (search, (double) (now - start) / G_USEC_PER_SEC);
    }
  return *outcome;
}

GBytes *
search_save (const Search *search)
{
  return search->engine->save (search);
}

void
search_restore (Search *search, GBytes *checkpoint)
{
  search->engine->restore (search, checkpoint);
}

void
search_copy (Search *search, const Search *from)
{
  g_autoptr (GBytes) checkpoint = search_save (from);

  search_restore (search, checkpoint);
}

guint64
search_get_step (const Search *search)
{
  return MAX (search->progress.counters.steps, 1) - 1;
}

Place
search_get_place (const Search *search)
{
  Place place = { .kind = search->progress.event.kind };

  search->engine->get_path (search, &place.path);
  return place;
}

TreeNode
search_get_node (const Search *search)
{
  TreeNode node;

  search->engine->get_node (search, &node);
  return node;
}

StepDetails
search_get_details (const Search *search)
{
  StepDetails details = { 0 };

  search->engine->get_details (search, &details);
  return details;
}

Solution
search_get_answer (const Search *search)
{
  Solution solution = { .outcome = search->progress.outcome,
                        .score = search->progress.score,
                        .other_half.side = SIDE_BACKWARD };

  if (search->engine->get_solution != NULL)
    search->engine->get_solution (search, &solution);
  return solution;
}

guint64
search_find_state (const Search *search, Text state)
{
  const StoreAccess *store = search->engine->store;

  if (store == NULL || store->find == NULL)
    return NO_NODE;
  return store->find (search, state);
}

RankedPlace
search_locate (const Search *search, const Place *place)
{
  RankedPlace position = { .place = *place };

  if (search->engine->locate != NULL)
    search->engine->locate (search, &position);
  return position;
}

int
search_compare (const Search *search, const RankedPlace *position)
{
  gboolean done = search->progress.event.kind == EVENT_DONE;

  if (search->progress.counters.steps == 0)
    return -1;
  if (position->place.kind == EVENT_DONE)
    return done ? 0 : -1;
  return done ? 1 : search->engine->compare (search, position);
}

double
search_estimate (const Search *search)
{
  return outcome_is_finished (search->progress.outcome) ? 1 : search->engine->estimate (search);
}

gsize
search_count_memory (const Search *leader)
{
  return leader->engine->count_memory != NULL ? leader->engine->count_memory (leader) : 0;
}
