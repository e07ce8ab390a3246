/* One run of a program on one sample, and how it went. */
#pragma once

#include "programs/run.h"
#include "programs/testing/sample.h"

typedef enum
{
  TEST_PASSED,
  TEST_WRONG,
  TEST_CRASHED,
  TEST_TOO_SLOW,
  TEST_TOO_MUCH_MEMORY,
  TEST_NO_BUILD,
  TEST_UNKNOWN_PUZZLE,
  N_TEST_VERDICTS
} TestVerdict;

typedef struct
{
  Sample *sample;
  Run *run;
  TestVerdict verdict;
  /* Unless it passed: a sentence, and the case that it is about. */
  char *reason;
  guint failed_case;
  /* If this is only worth a note: an untranslated sentence that says why. */
  const char *open;
} Trial;

/* What the runs of one program share. Threads may use it at once. */
typedef struct
{
  const Build *build;
  gsize memory;
  guint n_threads;
  GCancellable *cancellable;
  /* The first reason why a run could not be made at all. */
  GError *error;
  /* A run may pass its time limit by this share of it. */
  double grace;
} Bench;

/* NULL if the run could not be made. */
Trial *trial_new (Bench *bench, Sample *sample, double seconds);
void trial_free (Trial *trial);

/* Whether it is a wrong answer or a crash that counts. */
gboolean trial_is_fault (const Trial *trial);

/* What a program printed for one case, as `check` reads it. */
typedef struct
{
  Source *source;
  GArray *tokens;
} Printed;

Printed printed_read (const char *output, guint index, guint n_cases);
gboolean printed_equal (const Printed *first, const Printed *second);
void printed_clear (Printed *printed);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Printed, printed_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, trial_free)
