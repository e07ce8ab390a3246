/* A set of pieces, by their places in the list. There can be one more of them than a word has bits.
 */
#pragma once

#include "search/depth/depth.h"

#define MAX_PIECES 65
#define LONGEST_PIECE 50
#define MAX_TOTAL (MAX_PIECES * LONGEST_PIECE)
#define NO_PIECE MAX_PIECES

typedef struct
{
  Slots pages[2];
} Pieces;

static inline gboolean
pieces_has (Pieces set, int piece)
{
  return (set.pages[piece / PAGE_SLOTS] & SLOT_BIT (piece % PAGE_SLOTS)) != 0;
}

static inline void
pieces_flip (Pieces *set, int piece)
{
  set->pages[piece / PAGE_SLOTS] ^= SLOT_BIT (piece % PAGE_SLOTS);
}

static inline Pieces
pieces_in_both (Pieces a, Pieces b)
{
  return (Pieces){ { a.pages[0] & b.pages[0], a.pages[1] & b.pages[1] } };
}

static inline int
pieces_count (Pieces set)
{
  return COUNT_SLOTS (set.pages[0]) + COUNT_SLOTS (set.pages[1]);
}

/* The first of @set from place @from on, or NO_PIECE. */
static inline int
pieces_first (Pieces set, int from)
{
  if (from < PAGE_SLOTS && set.pages[0] >> from != 0)
    return from + FIRST_SLOT (set.pages[0] >> from);
  return from <= PAGE_SLOTS && set.pages[1] != 0 ? PAGE_SLOTS : NO_PIECE;
}

/* Whether some pieces of @set, from place @from on, add up to @total. */
gboolean pieces_can_make (Pieces set, int from, const guint8 lengths[MAX_PIECES], int total);
