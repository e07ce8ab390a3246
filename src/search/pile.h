/* A stack of blocks that many owners can share, on any thread.
 *
 * A block never changes once it is pushed, and points to the one below it. So a pointer to the top
 * block stands for the whole pile, and two piles that begin alike share their lower blocks. NULL is
 * the empty pile. Long paths and deep stacks are kept in piles, which makes them cheap to copy.
 */
#pragma once

#include <glib.h>
#include <stddef.h>

typedef struct Pile Pile;

struct Pile
{
  Pile *below;
  const Pile *shortcut; /* to a block further down: see pile.c */
  int height;           /* in blocks, this one included */
  gatomicrefcount references;
  gsize size;
  gsize *tally;
  max_align_t bytes[];
};

/* Puts a block of @size bytes on @below, and takes the caller's reference to that. The caller fills
 * the block in before anyone else sees it. *@tally, unless it is NULL, counts the block's bytes for
 * as long as the block lives. */
Pile *pile_push (Pile *below, gsize size, gsize *tally);

/* Both take NULL too. */
Pile *pile_ref (const Pile *pile);
void pile_unref (Pile *pile);

/* The lowest @height blocks, in a time that grows with the logarithm of the pile's height. */
const Pile *pile_get_bottom (const Pile *pile, int height);

static inline int
pile_get_height (const Pile *pile)
{
  return pile != NULL ? pile->height : 0;
}
