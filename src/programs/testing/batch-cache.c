/* Each batch is one entry of the cache, packed as a GVariant. Its key holds all that the batch
 * depends on, so an entry is never out of date: it is only no longer asked for. */
#include "config.h"

#include "programs/testing/batch-cache.h"

#include "platform/system.h"
#include "programs/cache.h"

#include <glib/gstdio.h>

#define MOST_BYTES ((gsize) 32 * 1024 * 1024)

/* The text, the answer, the excuse and the remark or "", is_given, is_aimed, the depth and the
 * recipe. */
#define INPUT_TYPE "(ayayayaybbiai)"

/* Another build of the tutor may draw other inputs, so its own file's size and time count too. */
static char *
make_key (const Judge *judge, guint32 seed, int index)
{
  g_autofree char *tutor = system_get_program ();
  GStatBuf status;

  if (judge->fingerprint == NULL || tutor == NULL || g_stat (tutor, &status) != 0)
    return NULL;

  return g_strdup_printf ("inputs %s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s %s %s %u %d",
                          PACKAGE_VERSION, (gint64) status.st_size, (gint64) status.st_mtime,
                          g_get_language_names ()[0], judge->id, judge->fingerprint, seed, index);
}

static GVariant *
pack_input (const TestInput *input)
{
  GVariantBuilder recipe = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("ai"));

  for (guint i = 0; input->recipe != NULL && i < input->recipe->len; i++)
    g_variant_builder_add (&recipe, "i", g_array_index (input->recipe, int, i));
  return g_variant_new ("(^ay^ay^ay^aybbiai)", input->text, input->answer,
                        input->excuse != NULL ? input->excuse : "",
                        input->remark != NULL ? input->remark : "", input->is_given,
                        input->is_aimed, input->depth, &recipe);
}

static TestInput *
unpack_input (GVariant *batch, gsize index)
{
  TestInput *input = test_input_new (NULL, NULL);
  g_autofree char *excuse = NULL;
  g_autofree char *remark = NULL;
  g_autoptr (GVariant) recipe = NULL;
  gsize length = 0;

  g_variant_get_child (batch, index, "(^ay^ay^ay^aybbi@ai)", &input->text, &input->answer, &excuse,
                       &remark, &input->is_given, &input->is_aimed, &input->depth, &recipe);
  if (*excuse != '\0')
    input->excuse = g_intern_string (excuse);
  if (*remark != '\0')
    input->remark = g_intern_string (remark);

  const int *numbers = g_variant_get_fixed_array (recipe, &length, sizeof (int));

  if (length > 0)
    {
      input->recipe = g_array_new (FALSE, FALSE, sizeof (int));
      g_array_append_vals (input->recipe, numbers, length);
    }
  return input;
}

GPtrArray *
batch_cache_load (const Judge *judge, guint32 seed, int index)
{
  g_autofree char *key = make_key (judge, seed, index);
  g_autoptr (GBytes) bytes = key != NULL ? cache_get (key) : NULL;

  if (bytes == NULL)
    return NULL;

  g_autoptr (GVariant) packed =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE ("a" INPUT_TYPE), bytes, FALSE));
  GPtrArray *batch = test_inputs_new ();

  for (gsize i = 0; i < g_variant_n_children (packed); i++)
    g_ptr_array_add (batch, unpack_input (packed, i));
  return batch;
}

void
batch_cache_store (const Judge *judge, guint32 seed, int index, const GPtrArray *batch)
{
  g_autofree char *key = make_key (judge, seed, index);

  if (key == NULL)
    return;

  GVariantBuilder inputs = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" INPUT_TYPE));

  for (guint i = 0; i < batch->len; i++)
    g_variant_builder_add_value (&inputs, pack_input (batch->pdata[i]));

  g_autoptr (GVariant) packed = g_variant_ref_sink (g_variant_builder_end (&inputs));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (packed);

  if (g_bytes_get_size (bytes) <= MOST_BYTES)
    cache_put (key, bytes);
}
