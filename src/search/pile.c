/* Each block has a shortcut that leads 1, 3, 7, 15, … blocks down. If the block below begins two
 * shortcuts in a row of the same length, the new one spans both. Otherwise it leads one block down.
 * Any block can then be reached in a few dozen hops, even in a pile of a million. */
#include "search/pile.h"

static const Pile *
choose_shortcut (const Pile *below)
{
  if (below == NULL || below->shortcut == NULL)
    return below;

  const Pile *middle = below->shortcut;
  int first = below->height - middle->height;
  int second = middle->height - pile_get_height (middle->shortcut);

  return first == second ? middle->shortcut : below;
}

Pile *
pile_push (Pile *below, gsize size, gsize *tally)
{
  Pile *pile = g_malloc (sizeof (Pile) + size);

  pile->below = below;
  pile->shortcut = choose_shortcut (below);
  pile->height = pile_get_height (below) + 1;
  pile->size = size;
  pile->tally = tally;
  g_atomic_ref_count_init (&pile->references);
  if (tally != NULL)
    g_atomic_pointer_add (tally, (gssize) size);
  return pile;
}

Pile *
pile_ref (const Pile *pile)
{
  Pile *shared = (Pile *) pile;

  if (shared != NULL)
    g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
pile_unref (Pile *pile)
{
  while (pile != NULL && g_atomic_ref_count_dec (&pile->references))
    {
      Pile *below = pile->below;

      if (pile->tally != NULL)
        g_atomic_pointer_add (pile->tally, -(gssize) pile->size);
      g_free (pile);
      pile = below;
    }
}

const Pile *
pile_get_bottom (const Pile *pile, int height)
{
  while (pile != NULL && pile->height > height)
    {
      if (pile_get_height (pile->shortcut) >= height)
        pile = pile->shortcut;
      else
        pile = pile->below;
    }
  return pile;
}
