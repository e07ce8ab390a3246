#include "programs/edits/gathering.h"

/* With so many failures known, half of the further inputs are enough. */
#define PLENTY_OF_FAILURES 30
#define GATHERING_SECONDS 0.15
/* Its share of the budget. */
#define GATHERING_SHARE 0.15
/* It has a smaller share once it knows this many inputs, and enough of them fail. */
#define PLENTY_OF_INPUTS 150
#define ENOUGH_FAILURES 20
#define SHORT_GATHERING_SHARE 0.04
/* All the inputs together may take the program this long. */
#define MOST_INPUT_SECONDS 1.0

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
static gboolean
may_gather_more (Inquiry *inquiry, const GArray *inputs)
{
  gboolean has_plenty =
    inputs->len >= PLENTY_OF_INPUTS && known_inputs_count_failures (inputs) >= ENOUGH_FAILURES;

  return inquiry_get_spent (inquiry) <= (has_plenty ? SHORT_GATHERING_SHARE : GATHERING_SHARE);
}

static void
add_drawn_inputs (Inquiry *inquiry, GArray *inputs, GHashTable *texts)
{
  for (int index = 1; index < N_BATCHES; index++)
    {
      /* Those for speed are needed only by a problem with as few inputs as Queens has. */
      if (index == HEAVY_BATCH && inputs->len >= 2 * LEAST_INPUTS)
        return;
      if (!may_gather_more (inquiry, inputs))
        return;

      const GPtrArray *batch = suite_get_batch (inquiry->suite, index);
      guint stride = known_inputs_count_failures (inputs) >= PLENTY_OF_FAILURES ? 2 : 1;

      for (guint i = 0; i < batch->len && may_gather_more (inquiry, inputs); i += stride)
        {
          TestInput *input = batch->pdata[i];

          if (g_hash_table_contains (texts, input->text))
            continue;

          g_autoptr (Trial) trial =
            inquiry_run (inquiry, inquiry->runner.build, NULL, input, GATHERING_SECONDS);

          known_inputs_add_trial (inputs, trial);
        }
    }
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
          known_inputs_add (inputs, known->input, known->fails, known->seconds);
      }
  if (!is_draft)
    add_drawn_inputs (inquiry, inputs, texts);
  drop_slow_inputs (inquiry, inputs);
  return inputs;
}
