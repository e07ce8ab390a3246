/* A puzzle's solution in contest-style C++, with the lines that each technique adds.
 *
 * It is a file in the puzzle's folder, named in listings.xml: STRATEGY.cpp, or else textbook.cpp.
 * Where two-way search is a technique, one-way.cpp is the program without it.
 * A line may end in "//:" and some words, which are never shown:
 *
 *   NAME      the line is there only while that technique is on
 *   !NAME     only while it is off
 *   A|B       only while one of these holds, each of them a NAME or a !NAME
 *   KEY=VALUE only for an input of that variant, as in "moves=8"
 *   @EVENT    it is marked at such a step; @root is the visit of a root. Of several lines that are
 *             there, the first is. A cut marks the line whose first NAME is its technique.
 *
 * The words of a line "//: if WORDS" belong to all the lines from there to "//: end".
 *
 * A run of lines with the same first NAME gets a comment that names the technique, unless that is
 * always on. The comments of the files are translated on screen, and so are listed in
 * listing-comments.h too.
 */
#pragma once

#include "puzzles/moment.h"

#define NO_LISTING_LINE (-1)

typedef struct
{
  char *text;
  int technique; /* the first that it needs, or -1 */
  TechniqueSet needs;
  TechniqueSet excludes;
  TechniqueSet one_on;  /* if these two have any, one of the first must be on, */
  TechniqueSet one_off; /* or one of the second off */
  EventSet events;
  gboolean marks_root;
  gboolean is_heading; /* the comment that names @technique; @text is its indent */
} ListingLine;

typedef struct
{
  const Puzzle *puzzle;
  char *path;          /* tells one listing from another */
  const char *variant; /* and so does this, which may be NULL */
  GArray *lines;
} Listing;

/* NULL if the setup has no program. */
Listing *listing_new (const Setup *setup);
void listing_free (Listing *listing);

/* Whether it is the one that listing_new() gives for @setup. */
gboolean listing_serves (const Listing *listing, const Setup *setup);

/* The line that takes the step, in the program with the step's techniques. The first is 0. */
int listing_find_line (const Listing *listing, const Moment *moment);

/* Those that some line depends on. The program does without the rest. */
TechniqueSet listing_get_techniques (const Listing *listing);

/* The program with just these techniques, for the screen: its comments are translated. */
char *listing_format_shown (const Listing *listing, TechniqueSet techniques);

/* The same for a file. It is ASCII, which every editor reads alike. */
char *listing_format_program (const Listing *listing, TechniqueSet techniques);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Listing, listing_free)
