#include "judges/puzzle/neighbors.h"

#include <string.h>

#define MOST_NEIGHBORS 36
#define MOST_TEXTS 400

typedef struct
{
  const PuzzleJudge *judge;
  const char *center;
  GHashTable *seen;
  GPtrArray *inputs;
} Neighbors;

/* Puts @character at @at, in place of @length others. */
static void
add_edit (Neighbors *self, gsize at, gsize length, char character)
{
  const char *center = self->center;
  g_autofree char *text =
    g_strdup_printf ("%.*s%c%s", (int) at, center, character, center + at + length);

  if (self->inputs->len >= MOST_NEIGHBORS || g_hash_table_contains (self->seen, text))
    return;
  g_hash_table_add (self->seen, g_strdup (text));

  g_autofree char *tidy = tidy_input (self->judge, text);

  if (g_strcmp0 (tidy, text) != 0)
    return;

  TestInput *input = solve_input (self->judge, text, self->judge->contest->quick_nodes / 10);

  if (input != NULL)
    g_ptr_array_add (self->inputs, input);
}

/* At each place, each letter or digit that the input has is put in, or put over what is there. */
GPtrArray *
list_neighbors (JudgeSession *session, const TestInput *input)
{
  const char *text = input->text;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Neighbors self = { session_get_puzzle_judge (session), text, seen, test_inputs_new () };

  g_hash_table_add (seen, g_strdup (text));
  for (gsize at = 0; text[at] != '\0' && g_hash_table_size (seen) < MOST_TEXTS; at++)
    for (const char *used = text; *used != '\0'; used++)
      {
        if (!g_ascii_isalnum (*used) || strchr (text, *used) != used)
          continue;
        add_edit (&self, at, 0, *used);
        if (g_ascii_isalnum (text[at]))
          add_edit (&self, at, 1, *used);
      }
  return self.inputs;
}
