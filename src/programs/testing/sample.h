/* One input to try a program on, with its right answer. It never changes, so threads share it. */
#pragma once

#include "puzzles/contest.h"
#include "puzzles/setup.h"

/* A puzzle, in one of its judges' formats. */
typedef struct
{
  const Puzzle *puzzle;
  const Contest *contest;
} Task;

typedef struct
{
  Setup *setup;
  Solution right;
  char *text;
} Case;

typedef struct
{
  Task task;
  char *text;
  char *expected;
  GArray *cases; /* of Case; most inputs have one */
  /* If a failure on it is only worth a note: an untranslated sentence that says why. */
  const char *open;
  /* If it was drawn: what from. */
  GArray *choices;
  int scale;
  gboolean is_aimed; /* at a known mistake */
} Sample;

/* NULL unless @text is legal, with a textbook tree of at most @most_nodes. */
Sample *sample_new (Task task, const char *text, guint64 most_nodes);

/* For a text of any size, which need not be legal. NULL if it cannot be read or solved. */
Sample *sample_new_given (Task task, const char *text, GCancellable *cancellable);

/* Draws until one is legal and small enough. NULL if that takes too many tries, or at the first
 * text that is not @longer_than so many bytes, which then costs no solving. */
Sample *sample_draw (Task task, GRand *random, int scale, guint64 most_nodes, gsize longer_than);

Sample *sample_ref (Sample *sample);
void sample_unref (Sample *sample);

/* @text in the judge's exact layout, or NULL if it is no input. */
char *task_tidy (Task task, const char *text);

/* The outcome is OUTCOME_RUNNING past @most_nodes, so it never depends on the clock. */
Solution solve_within (const Setup *setup, guint64 most_nodes);

static inline const Case *
sample_get_case (const Sample *sample, guint index)
{
  return &g_array_index (sample->cases, Case, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sample, sample_unref)
