/* A puzzle as one judge sets it: its guarantees, and the inputs that a student's program is tried
 * on. Texts are in that judge's exact format, with a final newline. */
#pragma once

#include "puzzles/choices.h"
#include "puzzles/puzzle.h"

#define N_PROBES 5

struct Contest
{
  /* Words in lower case that a file's name or its source may hold, such as "p1312". */
  const char *const *hints;
  /* Optional: a regular expression for code that few programs for anything else have. */
  const char *idiom;
  double seconds;
  /* The largest textbook tree, in nodes: of the hundreds of random inputs, and of one for speed. */
  guint64 quick_nodes;
  guint64 most_nodes;
  /* The techniques in which right programs differ, and that change what a mistake prints. */
  TechniqueSet variants;
  /* The mistakes that this judge cannot fail a program for, so no input is aimed at them. */
  TechniqueSet harmless;
  /* Those that random inputs too seldom show. The traps are aimed at them. */
  TechniqueSet rare;
  /* Then a program that finds no solution may print anything. */
  gboolean always_solvable;

  /* Tiny inputs with different answers, which tell that a program is for this contest. The first
   * is the statement's sample. */
  const char *probes[N_PROBES];
  /* Corner cases, and inputs for speed. Each list ends with NULL, and is optional. The mistakes'
   * counterexamples are tried too. */
  const char *const *traps;
  const char *const *heavy;
  /* Optional: an input for speed of a kind that only some judges have. A failure on it is only a
   * note, with this untranslated sentence. */
  const char *hardest;
  const char *hardest_note;

  /* An input aimed at the corners, larger as @scale goes from 0 to 100. It may be illegal or NULL,
   * and is then drawn again. */
  char *(*draw) (Choices *choices, int scale);
  /* Whether it keeps the guarantees. @text is all of the input, and @input one case of it. */
  gboolean (*is_legal) (const char *text, gconstpointer input);

  /* The rest is optional. The input in this judge's format, if that is not the puzzle's own. */
  char *(*write) (gconstpointer input);
  /* Changes an input that has just been read, where this judge asks another thing of it. */
  void (*adapt) (gpointer input);
  /* Where an input has many cases, each answered on one line: a text for each. */
  GStrv (*split) (const char *text);
  /* If the statement leaves this input, or this wrong output, open: an untranslated sentence that
   * says so. It then gives a note and no failure. */
  const char *(*open_input) (gconstpointer plan, const Solution *right);
  const char *(*open_output) (gconstpointer plan, const GArray *words, const Solution *right);
  /* Whether a program with the mistakes of @plan could print these words, where the textbook's
   * search with them ends at @own, solved or not. It may search in another order, or print in
   * another way. */
  gboolean (*accepts) (gconstpointer plan, const GArray *words, const Solution *own);
  /* Where many other faults print just what a mistake does: those of @mistakes that the program's
   * @source bears out. Only they can be named. */
  TechniqueSet (*confirm) (TechniqueSet mistakes, const char *source);
};
