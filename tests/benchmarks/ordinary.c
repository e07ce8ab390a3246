/* No ordinary input is too hard: seeded random inputs at the contests' limits, with the preset
 * "best", by processor time. "--count=N" sets how many of each puzzle, and "-p /ordinary/KIND"
 * chooses one.
 */
#include "plain/ordinary.h"
#include "support/support.h"

#include <time.h>

#define QUICK_SECONDS 1.0
#define QUICK_SHARE 0.995
#define MOST_SECONDS 5.0

typedef struct
{
  const char *puzzle;
  char *(*make) (GRand *random);
  gboolean is_always_quick;
} Kind;

static const Kind kinds[] = {
  { "mayan", ordinary_mayan },         { "alphametic", ordinary_alphametic, TRUE },
  { "rewrite", ordinary_rewrite },     { "chain", ordinary_chain },
  { "sticks", ordinary_sticks, TRUE }, { "tiles", ordinary_tiles },
};

static int count = 1000;
static int first_seed = 0;

static double
now (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static gboolean
is_late (const Search *search, const Event *event, gpointer start)
{
  return search->progress.counters.steps % 1024 == 0 && now () - *(double *) start > MOST_SECONDS;
}

/* A search that is stopped, for time or memory, counts as one that took too long. */
static double
time_input (const Kind *kind, int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree char *text = kind->make (random);
  double start = now ();
  g_autoptr (Setup) setup = setup_from_text (kind->puzzle, text, "best");
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, ALL_STEPS, is_late, &start);

  double seconds = now () - start;
  gboolean finished = outcome_is_finished (search->progress.outcome);

  if (seconds > QUICK_SECONDS / 2 || !finished)
    g_test_message ("seed %d %s %.2f s: %s", seed, finished ? "takes" : "is stopped after", seconds,
                    g_strdelimit (text, "\n", '/'));
  return finished ? seconds : MAX (seconds, 2 * MOST_SECONDS);
}

static void
measure (gconstpointer data)
{
  const Kind *kind = data;
  g_autofree double *times = g_new (double, count);
  int quick = 0;

  for (int i = 0; i < count; i++)
    {
      times[i] = time_input (kind, first_seed + i);
      quick += times[i] <= QUICK_SECONDS;
    }
  sort_doubles (times, count);
  g_test_message ("%d of %d in 1 s; median %.4f s, nine in ten %.3f s, longest %.2f s", quick,
                  count, times[count / 2], times[count * 9 / 10], times[count - 1]);
  if (quick < (kind->is_always_quick ? 1 : QUICK_SHARE) * count || times[count - 1] > MOST_SECONDS)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "count", 0, 0, G_OPTION_ARG_INT, &count, "Inputs of each puzzle", "N" },
    { "first", 0, 0, G_OPTION_ARG_INT, &first_seed, "The first seed", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  support_init (&argc, &argv);
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || count < 1)
    {
      g_printerr ("Usage: %s [-p /ordinary/KIND] [--count=N] [--first=SEED]\n", argv[0]);
      return 2;
    }
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    {
      g_autofree char *name = g_strconcat ("/ordinary/", kind->puzzle, NULL);

      g_test_add_data_func (name, kind, measure);
    }
  return g_test_run ();
}
