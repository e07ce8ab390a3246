/* One step, with all that its sentence and its pictures are made from. */
#pragma once

#include "puzzles/setup.h"

struct Moment
{
  const Setup *setup;
  gconstpointer plan;
  EventKind kind;
  Verdict verdict;
  Path path;         /* at the last step, the solution's */
  Solution solution; /* the best so far */
  Counters counters;
  gboolean discreet; /* the sentence must not give away that a technique is a mistake */

  const Solution *lost; /* the right answer, if a mistake loses it here and that is shown */

  /* A position that the student made, which can be played on. */
  gboolean by_hand;
  int picked;

  StepDetails details;

  /* For a picture that shows more than the path, such as which states are stored. It is NULL for a
   * node outside a search. Whoever keeps a moment must keep this search at its step. */
  const Search *search;
};

/* The moment holds no reference to @setup. */
Moment moment_of_search (const Setup *setup, const Search *search);

/* The node at the end of @path, as it was when it was reached. */
Moment moment_of_node (const Setup *setup, const Path *path, Verdict verdict);
Moment moment_of_solution (const Setup *setup, const Solution *solution);

char *moment_explain (const Moment *moment);

/* The technique that cut the node, or NULL. */
const Technique *moment_get_technique (const Moment *moment);
gboolean moment_is_cut_by (const Moment *moment, int technique);
gboolean moment_is_solved (const Moment *moment);

/* The ink of the step, by the table of the tree's states. */
Ink moment_get_ink (const Moment *moment);

/* The line of the puzzle's pseudo-code that takes the step, or -1. */
int moment_find_code_line (const Moment *moment);
