/* A libFuzzer target for a problem's input.txt. The bytes are a description, a zero byte, and an
 * input, which is also drafted from. tests/fuzz/run builds and runs it. */
#include "../judges/description-properties.h"

/* NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  gsize used = MIN (strlen (text) + 1, size);
  g_autofree char *input = g_strndup ((const char *) data + used, size - used);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) size);

  check_any_description (text, input, random);
  if (size % 8 == 0)
    check_any_sample (input);
  return 0;
}
