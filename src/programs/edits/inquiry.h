/* What the parts of one search for a wrong line share: the program, its judge, and the budget. */
#pragma once

#include "programs/testing/suite.h"
#include "programs/testing/trial.h"

/* An input, and how the program did on it. */
typedef struct
{
  TestInput *input;
  gboolean fails;
  gboolean crashes;
  double seconds;
} KnownInput;

typedef enum
{
  OUTCOME_RIGHT,
  OUTCOME_WRONG,
  /* It passed a limit, or could not be run, or the statement leaves the answer open. */
  OUTCOME_UNKNOWN
} Outcome;

/* What is asked of an edit. */
typedef enum
{
  MEND_ALL,
  BREAK_NONE,
  /* Two bugs can cancel out on a few inputs, and an edit that mends one of them breaks those. It is
   * never shown unless a later edit mends them again. */
  BREAK_FEW
} Demand;

typedef struct
{
  /* With the student's program and its build. */
  Runner runner;
  Suite *suite;
  JudgeSession *session;
  /* The judge's limit for a run. */
  double seconds;
  /* The input that the verdict shows. */
  TestInput *failure;
  /* The line on which the test saw the program do something forbidden, or 0. */
  int line;

  gint64 start_time;
  int spent_microseconds;
} Inquiry;

/* An empty array of KnownInput, which holds a reference to each input. */
GArray *known_inputs_new (void);
void known_inputs_add (GArray *inputs, KnownInput known);
guint known_inputs_count_failures (const GArray *inputs);

/* It adds only a trial that surely passed or surely failed. */
void known_inputs_add_trial (GArray *inputs, const Trial *trial);

/* The share of the budget that is used. It is 1 once the user has stopped the search. */
double inquiry_get_spent (Inquiry *inquiry);

/* Whether it is too late to begin a build or a long run. */
gboolean inquiry_is_ending (Inquiry *inquiry);

/* Builds @source in place of the student's, with their standard. @options->log may be NULL. NULL if
 * that fails. */
Build *inquiry_build (Inquiry *inquiry, GBytes *source, BuildOptions options);

/* Any thread may call it. @environment may be NULL, and so may the result. */
Trial *inquiry_run (Inquiry *inquiry, const Build *build, const char *const *environment,
                    TestInput *input, double seconds);

/* @trial may be NULL. */
Outcome trial_get_outcome (const Trial *trial);
