/* One run of a program on one input, and what the judge says of it. */
#pragma once

#include "programs/run.h"
#include "programs/testing/compare.h"

typedef enum
{
  TEST_PASSED,
  TEST_WRONG,
  TEST_CRASHED,
  TEST_TOO_SLOW,
  TEST_TOO_MUCH_MEMORY,
  TEST_NO_BUILD,
  TEST_UNKNOWN_PUZZLE,
  /* It failed on an input that a draft made, which may not be legal. */
  TEST_DIFFERS,
  N_TEST_VERDICTS
} TestVerdict;

/* How one built program is run. Threads may use it at once. */
typedef struct
{
  const Program *program;
  const Build *build;
  gsize memory;
  guint n_threads;
  GCancellable *cancellable;
  /* A run may pass its time limit by this share of it. */
  double grace;
  /* The lines of each input end in CR LF, as in the files of some judges. */
  gboolean uses_crlf;
  /* As in RunOptions. */
  const char *const *environment;
  /* The first reason why a run could not be made at all. */
  GError *error;
} Runner;

/* NULL if the run could not be made, and then the runner has an error. */
Run *runner_run (Runner *runner, const char *text, double seconds);

/* TEST_PASSED if the run ended as it should, whatever it printed. */
TestVerdict run_get_verdict (const Run *run);

/* A sentence for a run that did not end as it should, within these limits. */
char *run_describe_end (const Run *run, double seconds, gsize memory);

struct Trial
{
  TestInput *input;
  /* Of a long output, only the beginning is kept. */
  Run *run;
  TestVerdict verdict;
  /* The rest is for one that did not pass. */
  char *reason;
  Mismatch mismatch;
  /* As in OutputRuling. */
  const char *excuse;
  char *failed_case;
};

/* Runs the program, and judges the run. NULL if it could not be made. */
Trial *trial_new (Runner *runner, JudgeSession *session, TestInput *input, double seconds);
void trial_free (Trial *trial);

/* An empty array that owns the Trials in it. */
GPtrArray *trials_new (void);

/* Whether it is a wrong answer or a crash that counts. */
gboolean trial_is_fault (const Trial *trial);

/* Whether it needed too much time or memory, and that counts. */
gboolean trial_is_over_limit (const Trial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, trial_free)
