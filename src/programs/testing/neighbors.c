#include "programs/testing/neighbors.h"

#include <string.h>

#define MOST_NEIGHBORS 36
#define MOST_TEXTS 400

typedef struct
{
  const Sample *center;
  GHashTable *seen;
  GPtrArray *samples;
} Neighbors;

/* Puts @character at @at, in place of @length others. */
static void
add_edit (Neighbors *self, gsize at, gsize length, char character)
{
  const char *whole = self->center->text;
  Task task = self->center->task;
  char *text = g_strdup_printf ("%.*s%c%s", (int) at, whole, character, whole + at + length);

  if (!g_hash_table_add (self->seen, text) || self->samples->len >= MOST_NEIGHBORS)
    return;

  g_autofree char *tidy = task_tidy (task, text);
  Sample *sample =
    g_strcmp0 (tidy, text) == 0 ? sample_new (task, text, task.contest->quick_nodes / 10) : NULL;

  if (sample != NULL)
    g_ptr_array_add (self->samples, sample);
}

GPtrArray *
list_neighbors (const Sample *sample)
{
  const char *text = sample->text;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Neighbors self = { sample, seen, g_ptr_array_new_with_free_func ((GDestroyNotify) sample_unref) };

  g_hash_table_add (seen, g_strdup (text));
  for (gsize at = 0; text[at] != '\0' && g_hash_table_size (seen) < MOST_TEXTS; at++)
    for (const char *used = text; *used != '\0'; used++)
      if (g_ascii_isalnum (*used) && strchr (text, *used) == used)
        {
          add_edit (&self, at, 0, *used);
          add_edit (&self, at, g_ascii_isalnum (text[at]), *used);
        }
  return self.samples;
}
