/* Every input in tests/data is detected as its own puzzle, and gives its known answer. */
#include "support/support.h"

static void
test_answer (gconstpointer relative)
{
  g_autoptr (Setup) setup = setup_from_data (relative, "best");
  g_auto (GStrv) parts = g_strsplit (relative, "/", -1);
  g_autofree char *expected = data_read_answer (relative);
  g_autofree char *answer = setup_find_answer (setup);

  g_assert_cmpstr (setup->puzzle->id, ==, parts[1]);
  g_assert_cmpstr (answer, ==, expected);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);

  g_auto (GStrv) inputs = data_list ("", ".in");

  g_assert_nonnull (inputs[0]);
  for (char **input = inputs; *input != NULL; input++)
    {
      g_autofree char *name = g_strconcat ("/answers/", *input, NULL);

      g_test_add_data_func (name, *input, test_answer);
    }
  return g_test_run ();
}
