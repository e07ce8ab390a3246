#include "programs/edits/inquiry.h"

/* The budget is processor time, so that a busy machine finds the same line. The clock is a second
 * limit, for a system that takes long to start a program and does not count that time. */
#define MOST_CPU_SECONDS 15.0
#define MOST_CLOCK_SECONDS 60.0
/* A build, or a run that meets its limit, may need the rest. */
#define LAST_BEGINNING 0.8
/* A run is ended a little after its limit, and that limit cannot be 0. */
#define SPARE_SECONDS 0.2
#define LEAST_SECONDS 0.01
/* What a run costs the tutor itself. */
#define SECONDS_AROUND_RUN 0.0005

static void
clear_known_input (gpointer data)
{
  test_input_unref (((KnownInput *) data)->input);
}

GArray *
known_inputs_new (void)
{
  GArray *inputs = g_array_new (FALSE, FALSE, sizeof (KnownInput));

  g_array_set_clear_func (inputs, clear_known_input);
  return inputs;
}

void
known_inputs_add (GArray *inputs, KnownInput known)
{
  test_input_ref (known.input);
  g_array_append_val (inputs, known);
}

guint
known_inputs_count_failures (const GArray *inputs)
{
  guint count = 0;

  for (guint i = 0; i < inputs->len; i++)
    if (g_array_index (inputs, KnownInput, i).fails)
      count++;
  return count;
}

void
known_inputs_add_trial (GArray *inputs, const Trial *trial)
{
  Outcome outcome = trial_get_outcome (trial);

  if (outcome == OUTCOME_UNKNOWN || trial->input->excuse != NULL)
    return;
  known_inputs_add (inputs, (KnownInput){ .input = trial->input,
                                          .fails = outcome == OUTCOME_WRONG,
                                          .crashes = trial->run->end == PROCESS_CRASHED,
                                          .seconds = trial->run->seconds });
}

double
inquiry_get_spent (Inquiry *inquiry)
{
  double cpu = (double) g_atomic_int_get (&inquiry->spent_microseconds) / G_USEC_PER_SEC;
  double clock = (double) (g_get_monotonic_time () - inquiry->start_time) / G_USEC_PER_SEC;

  if (g_cancellable_is_cancelled (inquiry->runner.cancellable))
    return 1;
  return MAX (cpu / MOST_CPU_SECONDS, clock / MOST_CLOCK_SECONDS);
}

gboolean
inquiry_is_ending (Inquiry *inquiry)
{
  return inquiry_get_spent (inquiry) >= LAST_BEGINNING;
}

static void
spend (Inquiry *inquiry, double seconds)
{
  g_atomic_int_add (&inquiry->spent_microseconds, (int) (seconds * G_USEC_PER_SEC));
}

Build *
inquiry_build (Inquiry *inquiry, GBytes *source, BuildOptions options)
{
  const Program *student = inquiry->runner.program;
  g_autoptr (Program) program = program_new (student->path, student->language, source);
  BuildLog own_log = { 0 };

  if (inquiry_is_ending (inquiry))
    return NULL;
  if (options.log == NULL)
    options.log = &own_log;
  options.standard = inquiry->runner.build->standard;
  options.stack = inquiry->runner.memory;
  options.original = student->source;

  Build *build = build_new (program, &options, inquiry->runner.cancellable, NULL);

  spend (inquiry, options.log->seconds);
  return build;
}

Trial *
inquiry_run (Inquiry *inquiry, const Build *build, const char *const *environment, TestInput *input,
             double seconds)
{
  Runner runner = inquiry->runner;

  runner.build = build;
  runner.environment = environment;
  /* A sanitizer needs memory of its own. */
  if (build->sanitized)
    runner.memory *= 4;

  /* Every thread may begin such a run at once. */
  double seconds_left = MOST_CPU_SECONDS * (1 - inquiry_get_spent (inquiry));
  double own_share = MAX (seconds_left / MAX (runner.n_threads, 1) - SPARE_SECONDS, LEAST_SECONDS);
  Trial *trial = trial_new (&runner, inquiry->session, input, MIN (seconds, own_share));

  g_clear_error (&runner.error);
  if (trial != NULL)
    spend (inquiry, trial->run->seconds + SECONDS_AROUND_RUN);
  return trial;
}

Outcome
trial_get_outcome (const Trial *trial)
{
  if (trial == NULL)
    return OUTCOME_UNKNOWN;
  if (trial->verdict == TEST_PASSED)
    return OUTCOME_RIGHT;
  return trial_is_fault (trial) ? OUTCOME_WRONG : OUTCOME_UNKNOWN;
}
