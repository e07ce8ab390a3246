#include "puzzles/choices.h"

static int
record (Choices *choices, int drawn, int most)
{
  guint at = choices->made->len;

  if (choices->random == NULL)
    drawn = at < choices->given->len ? MIN (g_array_index (choices->given, int, at), most) : 0;
  g_array_append_val (choices->made, drawn);
  return drawn;
}

int
choose (Choices *choices, int least, int most)
{
  int range = MAX (most - least, 0);
  int drawn = choices->random != NULL ? g_rand_int_range (choices->random, 0, range + 1) : 0;

  return least + record (choices, drawn, range);
}

gboolean
choose_chance (Choices *choices, int percent)
{
  return record (
    choices, choices->random != NULL && g_rand_int_range (choices->random, 0, 100) < percent, 1);
}

gboolean
choose_more (Choices *choices, int count, int wanted)
{
  return count < wanted && record (choices, TRUE, 1);
}

int
choose_scaled (Choices *choices, int least, int most, int scale)
{
  return choose (choices, least, least + ((most - least) * scale + 99) / 100);
}
