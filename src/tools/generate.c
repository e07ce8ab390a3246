#include "tools/generate.h"

#include "document/detect.h"

/* Nodes of the textbook's tree. */
static const struct
{
  const char *name;
  guint64 least;
  guint64 most;
} sizes[N_SIZES] = { { "small", 15, 150 },
                     { "medium", 1000, 20000 },
                     { "large", 100000, 3000000 } };

gboolean
size_from_name (const char *name, Size *size)
{
  for (Size each = 0; each < N_SIZES; each++)
    if (g_str_equal (name, sizes[each].name))
      {
        *size = each;
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_too_large (const Search *search, const Event *event, gpointer most)
{
  return counters_nodes (&search->progress.counters) > *(guint64 *) most;
}

/* Only counts decide, never the clock, so that a seed gives one puzzle on every machine. */
static gboolean
is_worth_watching (const Setup *setup, Size size)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Search) search = search_new (&spec);
  const Counters *counters = &search->progress.counters;
  guint64 most = sizes[size].most;

  search_run (search, ALL_STEPS, is_too_large, &most);
  return search->progress.outcome == OUTCOME_SOLVED
         && counters_nodes (counters) >= sizes[size].least
         && counters_sum (counters, EVENT_BIT (EVENT_BACKTRACK) | EVENT_BIT (EVENT_DUPLICATE)) >= 3;
}

char *
generate_puzzle (const Puzzle *puzzle, Size size, guint32 seed, GCancellable *cancellable)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  while (!g_cancellable_is_cancelled (cancellable))
    {
      g_autofree char *text = puzzle->generate (random, size);
      g_autoptr (Setup) setup =
        setup_read (puzzle, text, puzzle_get_preset (puzzle, PRESET_TEXTBOOK), NULL, NULL);

      if (setup != NULL && is_worth_watching (setup, size))
        return g_steal_pointer (&text);
    }
  return NULL;
}
