#include "programs/testing/input.h"

#include <string.h>

TestInput *
test_input_new (const char *text, const char *answer)
{
  TestInput *input = g_atomic_rc_box_new0 (TestInput);

  input->text = g_strdup (text);
  input->answer = g_strdup (answer);
  return input;
}

TestInput *
test_input_ref (TestInput *input)
{
  return g_atomic_rc_box_acquire (input);
}

static void
clear_input (gpointer data)
{
  TestInput *input = data;

  g_free (input->text);
  g_free (input->answer);
  g_clear_pointer (&input->recipe, g_array_unref);
}

void
test_input_unref (TestInput *input)
{
  g_atomic_rc_box_release_full (input, clear_input);
}

GPtrArray *
test_inputs_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) test_input_unref);
}

gboolean
test_input_is_simpler (const TestInput *input, const TestInput *other)
{
  gsize length = strlen (input->text);
  gsize other_length = strlen (other->text);

  if (length != other_length)
    return length < other_length;
  if (input->depth != other->depth)
    return input->depth < other->depth;
  return strcmp (input->text, other->text) < 0;
}
