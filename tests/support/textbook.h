/* The textbook's programs, standing in for students'. */
#pragma once

#include "puzzles/contest.h"
#include "puzzles/listing.h"
#include "support/support.h"

/* Those that can make an answer wrong in its first contest. */
static inline TechniqueSet
textbook_get_mistakes (const Puzzle *puzzle)
{
  if (puzzle->contests == NULL)
    return 0;
  return puzzle_get_kind (puzzle, TECHNIQUE_MISTAKE) & ~puzzle->contests->harmless;
}

/* Writes the program for @puzzle with @mistakes, after the text @head. Returns its path. */
static inline char *
textbook_write (const Scratch *scratch, const char *name, const char *head, const Puzzle *puzzle,
                TechniqueSet mistakes)
{
  g_autoptr (Setup) right = setup_from_text (puzzle->id, puzzle->contests->probes[0], "textbook");
  /* A mistake may need another strategy. */
  g_autoptr (Setup) setup = setup_vary (right, right->techniques | mistakes);
  g_autoptr (Listing) listing = listing_new (setup);
  g_autofree char *code = listing_format_program (listing, setup->techniques);
  g_autofree char *source = g_strconcat (head, code, NULL);

  return scratch_write (scratch, name, source);
}
