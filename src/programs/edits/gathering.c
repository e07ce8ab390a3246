#include "programs/edits/gathering.h"

/* With so many failures known, half of the further inputs are enough. */
#define PLENTY_OF_FAILURES 30
#define GATHERING_SECONDS 0.15
/* A program may loop for ever on many inputs, or take long to crash. Once such runs have taken
 * this long, a run may take only a little longer than the quickest. */
#define MOST_LOST_SECONDS 0.9
#define SPARE_SECONDS 0.02
/* Its share of the budget. */
#define GATHERING_SHARE 0.15
/* It has a smaller share once it knows this many inputs, and enough of them fail. */
#define PLENTY_OF_INPUTS 150
#define ENOUGH_FAILURES 20
#define SHORT_GATHERING_SHARE 0.025
#define SMALL_INPUTS_SHARE 0.04
/* All the inputs together may take the program this long. */
#define MOST_INPUT_SECONDS 1.0

typedef struct
{
  Inquiry *inquiry;
  GArray *inputs;
  /* The set of the inputs' texts that have been tried. */
  GHashTable *texts;
  double lost_seconds;
} Gathering;

static int
compare_seconds (gconstpointer first, gconstpointer second)
{
  double a = ((const KnownInput *) first)->seconds;
  double b = ((const KnownInput *) second)->seconds;

  return (a > b) - (a < b);
}

/* Every proof runs them all. The slowest go, but never the failure that the verdict shows. */
static void
drop_slow_inputs (const Inquiry *inquiry, GArray *inputs)
{
  g_autoptr (GArray) by_time = g_array_new (FALSE, FALSE, sizeof (KnownInput));
  double total = 0;
  double longest = 0;

  g_array_append_vals (by_time, inputs->data, inputs->len);
  g_array_sort (by_time, compare_seconds);
  for (guint i = 0; i < by_time->len && (total < MOST_INPUT_SECONDS || i < LEAST_INPUTS); i++)
    {
      longest = g_array_index (by_time, KnownInput, i).seconds;
      total += longest;
    }
  for (guint i = inputs->len; i > 0; i--)
    {
      const KnownInput *known = &g_array_index (inputs, KnownInput, i - 1);

      if (known->seconds > longest && known->input != inquiry->failure)
        g_array_remove_index (inputs, i - 1);
    }
}

/* The inputs grow, so the last ones cost the most, here and again in every proof. */
static double
get_share (const GArray *inputs)
{
  gboolean has_plenty =
    inputs->len >= PLENTY_OF_INPUTS && known_inputs_count_failures (inputs) >= ENOUGH_FAILURES;

  return has_plenty ? SHORT_GATHERING_SHARE : GATHERING_SHARE;
}

static double
choose_limit (const Gathering *gathering)
{
  double limit = GATHERING_SECONDS;

  if (gathering->lost_seconds < MOST_LOST_SECONDS)
    return limit;
  for (guint i = 0; i < gathering->inputs->len; i++)
    limit =
      MIN (limit, 2 * g_array_index (gathering->inputs, KnownInput, i).seconds + SPARE_SECONDS);
  return limit;
}

/* Runs the program on every @stride-th input of @batch, until @share of the budget is spent. */
static void
add_batch (Gathering *gathering, const GPtrArray *batch, guint stride, double share)
{
  Inquiry *inquiry = gathering->inquiry;

  for (guint i = 0; i < batch->len && inquiry_get_spent (inquiry) <= share; i += stride)
    {
      TestInput *input = batch->pdata[i];
      gboolean is_new = g_hash_table_add (gathering->texts, input->text);

      if (!is_new)
        continue;

      g_autoptr (Trial) trial =
        inquiry_run (inquiry, inquiry->runner.build, NULL, input, choose_limit (gathering));

      if (trial != NULL && trial->verdict == TEST_TOO_SLOW)
        gathering->lost_seconds = MOST_LOST_SECONDS;
      if (trial != NULL && trial->verdict == TEST_CRASHED)
        gathering->lost_seconds += trial->run->seconds;
      known_inputs_add_trial (gathering->inputs, trial);
    }
}

static void
add_drawn_inputs (Gathering *gathering)
{
  const GArray *inputs = gathering->inputs;

  for (int index = 1; index < N_BATCHES; index++)
    {
      guint stride = known_inputs_count_failures (inputs) >= PLENTY_OF_FAILURES ? 2 : 1;

      /* Those for speed are needed only by a problem with as few inputs as Queens has. */
      if (index == HEAVY_BATCH && inputs->len >= 2 * LEAST_INPUTS)
        return;
      if (inquiry_get_spent (gathering->inquiry) > get_share (inputs))
        return;
      add_batch (gathering, suite_get_batch (gathering->inquiry->suite, index), stride,
                 get_share (inputs));
    }
}

void
gather_small_inputs (Inquiry *inquiry, GArray *inputs)
{
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  Gathering gathering = { inquiry, inputs, texts };

  if (inquiry->session->judge->is_draft || inquiry_is_ending (inquiry))
    return;
  for (guint i = 0; i < inputs->len; i++)
    g_hash_table_add (texts, g_array_index (inputs, KnownInput, i).input->text);
  add_batch (&gathering, suite_get_small (inquiry->suite), 1,
             inquiry_get_spent (inquiry) + SMALL_INPUTS_SHARE);
}

/* What a draft has drawn may not be legal, so of its inputs only the given ones count. */
GArray *
gather_inputs (Inquiry *inquiry, const GArray *tried)
{
  gboolean is_draft = inquiry->session->judge->is_draft;
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *inputs = known_inputs_new ();

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < tried->len; i++)
      {
        const KnownInput *known = &g_array_index (tried, KnownInput, i);

        if ((pass == 0 && known->input != inquiry->failure)
            || (is_draft && !known->input->is_given))
          continue;

        gboolean is_new = g_hash_table_add (texts, known->input->text);

        if (is_new)
          known_inputs_add (inputs, *known);
      }
  if (!is_draft)
    add_drawn_inputs (&(Gathering){ inquiry, inputs, texts });
  /* A program that fails most inputs often has several bugs. */
  if (2 * known_inputs_count_failures (inputs) > inputs->len)
    gather_small_inputs (inquiry, inputs);
  drop_slow_inputs (inquiry, inputs);
  return inputs;
}
