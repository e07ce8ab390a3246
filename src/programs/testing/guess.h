/* Finding out which judge a program is for, from its answers to a few inputs of each. */
#pragma once

#include "programs/testing/suite.h"
#include "programs/testing/trial.h"

#define N_LIKELY 3

typedef struct
{
  /* The best of the candidates, even where nothing speaks for it. */
  Suite *best;
  /* Whether it is good enough, and well ahead of the others. */
  gboolean is_clear;
  /* Whether the program's answers bear that out, and not just its name or their shape. */
  gboolean is_borne_out;
  /* The best few for which anything speaks, and then NULL. */
  const Judge *likely[N_LIKELY];
  /* If it crashed or passed a limit on nearly every input: one of them. Its suite owns it. */
  const TestInput *fatal_input;
} Guess;

/* @suites has one for each candidate. @favorite is asked early, and may be NULL. */
Guess guess_judge (Runner *runner, const GPtrArray *suites, const Judge *favorite);
