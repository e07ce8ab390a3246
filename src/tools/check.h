/* Judging what a student's own program printed, and naming the mistake that prints the same. */
#pragma once

#include "puzzles/moment.h"

typedef struct
{
  int technique;
  TechniqueSet techniques; /* a set with which it gives that output */
} Culprit;

typedef struct
{
  Setup *setup; /* with the best techniques */
  Solution right;
  Judgement judgement;
  int n_culprits;
  Culprit culprits[MAX_TECHNIQUES];
} Check;

/* Searches, so the window calls it on a thread. @cancellable may be NULL. */
Check *check_output (const Setup *setup, const char *output, Limits limits,
                     GCancellable *cancellable);
void check_free (Check *check);

/* The picture that goes with the judgement. */
Moment check_get_moment (const Check *check);
char *check_describe_culprit (const Check *check, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Check, check_free)
