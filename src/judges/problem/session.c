#include "judges/problem/session.h"

#include "judges/problem/choose-draft.h"
#include "programs/cache.h"
#include "programs/testing/compare.h"
#include "programs/testing/trial.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define TOOL_MEMORY (1024 * MIB)
#define MOST_REMEMBERED_BYTES 200
/* Half of what a program may print, so that one which adds a space to each line still fits. */
#define MOST_ANSWER_BYTES (8 * MIB)
#define MOST_CHECKER_CHARACTERS 200

static const Build *
get_build (JudgeSession *session, ProgramRole role)
{
  ProblemRuns *runs = session->data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&runs->lock);
  GError *error = NULL;

  if (runs->builds[role] == NULL && g_atomic_pointer_get (&session->error) == NULL)
    runs->builds[role] =
      build_problem_program (runs->problem->programs[role], runs->problem->headers,
                             session->judge->memory, session->cancellable, &error);
  if (error != NULL)
    judge_session_fail (session, error);
  return runs->builds[role];
}

Run *
problem_run (JudgeSession *session, ProgramRole role, const char *input, RunOptions options)
{
  const Build *build = get_build (session, role);
  GError *error = NULL;

  if (build == NULL)
    return NULL;
  if (options.memory == 0)
    options.memory = TOOL_MEMORY;

  Run *run = run_new (build, input, &options, session->cancellable, &error);

  if (error != NULL)
    judge_session_fail (session, error);
  return run;
}

static const char *
get_file_name (const JudgeSession *session, ProgramRole role)
{
  const ProblemRuns *runs = session->data;

  return runs->problem->programs[role]->path;
}

/* Takes @message. */
static void
fail_with (JudgeSession *session, char *message)
{
  judge_session_fail (session, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message));
  g_free (message);
}

/* For a generator or a checker that did not end as it should. */
static void
fail_with_run (JudgeSession *session, ProgramRole role, const Run *run)
{
  g_autofree char *how = run_describe_end (run, PATIENT_SECONDS, TOOL_MEMORY);

  /* Translators: a file's name, and a sentence such as "It crashed." */
  fail_with (session, g_strdup_printf (_ ("The problem’s own %1$s failed. %2$s"),
                                       get_file_name (session, role), how));
}

static TestInput *
input_from_run (const JudgeSession *session, const char *text, const Run *run)
{
  const ProblemRuns *runs = session->data;
  TestInput *input = test_input_new (text, run->output);

  input->remark = problem_find_remark (runs->problem, run->errors);
  return input;
}

TestInput *
problem_answer (JudgeSession *session, const char *text, double seconds, ProcessEnd *end)
{
  RunOptions options = { .seconds = seconds, .memory = session->judge->memory };
  g_autoptr (Run) run = problem_run (session, ROLE_REFERENCE, text, options);

  if (run != NULL && end != NULL)
    *end = run->end;
  if (run == NULL || !run_succeeded (run))
    return NULL;
  return input_from_run (session, text, run);
}

static gboolean
was_refused (ProblemRuns *runs, const char *text)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&runs->lock);

  return g_hash_table_contains (runs->refused, text);
}

TestInput *
problem_answer_drawn (JudgeSession *session, const char *text)
{
  ProblemRuns *runs = session->data;
  ProcessEnd end = PROCESS_EXITED;

  if (was_refused (runs, text))
    return NULL;

  g_autoptr (TestInput) input = problem_answer (session, text, session->judge->seconds / 2, &end);

  if (input != NULL && strlen (input->answer) <= MOST_ANSWER_BYTES)
    return g_steal_pointer (&input);
  if (end == PROCESS_OUT_OF_TIME || end == PROCESS_OUT_OF_MEMORY || end == PROCESS_TOO_MUCH_OUTPUT)
    g_atomic_int_inc (&runs->n_timeouts);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&runs->lock);

  if (strlen (text) <= MOST_REMEMBERED_BYTES)
    g_hash_table_add (runs->refused, g_strdup (text));
  return NULL;
}

char *
problem_generate (JudgeSession *session, guint32 seed)
{
  g_autofree char *argument = g_strdup_printf ("%u", seed);
  RunOptions options = { .seconds = PATIENT_SECONDS,
                         .arguments = (const char *[]){ argument, NULL } };
  g_autoptr (Run) run = problem_run (session, ROLE_GENERATOR, "", options);

  if (run == NULL)
    return NULL;
  if (!run_succeeded (run))
    fail_with_run (session, ROLE_GENERATOR, run);
  else if (*run->output == '\0')
    fail_with (session, g_strdup_printf (_ ("The problem’s own %s printed nothing."),
                                         get_file_name (session, ROLE_GENERATOR)));
  else if (g_str_has_suffix (run->output, "\n"))
    return g_steal_pointer (&run->output);
  else
    return g_strconcat (run->output, "\n", NULL);
  return NULL;
}

static Run *
run_checker (JudgeSession *session, const TestInput *input, const char *output)
{
  static const char *const names[] = { "judge-input", "judge-output", "judge-answer", NULL };
  GError *error = NULL;
  g_autoptr (TempFolder) folder = temp_folder_new (&error);
  RunOptions options = { .seconds = PATIENT_SECONDS, .folder = folder, .arguments = names };

  if (folder == NULL || !temp_folder_write (folder, names[0], input->text, -1, &error)
      || !temp_folder_write (folder, names[1], output, -1, &error)
      || !temp_folder_write (folder, names[2], input->answer, -1, &error))
    {
      judge_session_fail (session, error);
      return NULL;
    }
  return problem_run (session, ROLE_CHECKER, "", options);
}

OutputRuling
problem_rule (JudgeSession *session, TestInput *input, const char *output)
{
  const ProblemRuns *runs = session->data;

  if (runs->problem->programs[ROLE_CHECKER] == NULL)
    return (OutputRuling){ .is_right = FALSE };

  g_autoptr (Run) run = run_checker (session, input, output);

  /* The session has failed if there is no ruling, and no student is blamed. */
  if (run == NULL || run_succeeded (run))
    return (OutputRuling){ .is_right = TRUE };
  if (run->end != PROCESS_EXITED && run->end != PROCESS_CRASHED)
    {
      fail_with_run (session, ROLE_CHECKER, run);
      return (OutputRuling){ .is_right = TRUE };
    }

  g_autofree char *said = g_strconcat (run->errors, run->output, NULL);

  g_strstrip (said);
  said[strcspn (said, "\r\n")] = '\0';
  if (*said == '\0' || run->end == PROCESS_CRASHED)
    return (OutputRuling){ .reason = g_strdup (_ ("The problem’s checker refuses its output.")) };

  g_autofree char *opening = format_opening (said, 1, MOST_CHECKER_CHARACTERS);

  return (OutputRuling){ .reason = g_strdup_printf (
                           _ ("The problem’s checker refuses its output: “%s”"), opening) };
}

/* A sentence on what the reference does wrong on @given, or NULL. */
static char *
find_fault_of_reference (JudgeSession *session, const GivenInput *given)
{
  const Judge *judge = session->judge;
  RunOptions options = { .seconds = MAX (PATIENT_SECONDS, judge->seconds),
                         .memory = judge->memory };
  g_autoptr (Run) run = problem_run (session, ROLE_REFERENCE, given->text, options);

  if (run == NULL)
    return NULL;
  if (!run_succeeded (run))
    return run_describe_end (run, options.seconds, options.memory);

  const ProblemRuns *runs = session->data;
  const char *answer = given->answer != NULL ? given->answer : run->output;
  g_autoptr (TestInput) input = test_input_new (given->text, answer);
  Mismatch mismatch = compare_outputs (run->output, answer, judge->comparison);

  /* The checker is asked even if they are the same, so that a broken one is found here. */
  if (runs->problem->programs[ROLE_CHECKER] != NULL)
    return problem_rule (session, input, run->output).reason;
  if (mismatch == MISMATCH_NONE)
    return NULL;
  return describe_mismatch (run->output, answer, judge->comparison, mismatch);
}

/* Or else every program would pass, on no input at all. */
static void
check_accepts_some (JudgeSession *session)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int scale = 0; scale <= 100; scale += 5)
    {
      g_autoptr (TestInput) input = problem_draw (session, &(DrawRequest){ random, 0, scale });

      if (input != NULL)
        return;
    }
  if (!g_cancellable_is_cancelled (session->cancellable))
    fail_with (
      session,
      g_strdup_printf (
        _ (
          "The problem’s reference, %s, accepts none of the inputs that were drawn. It must exit with 0, within half the time limit."),
        get_file_name (session, ROLE_REFERENCE)));
}

static void
check_reference (JudgeSession *session)
{
  const ProblemRuns *runs = session->data;
  g_autofree char *key = g_strconcat ("sound problem ", session->judge->fingerprint, NULL);
  g_autoptr (GBytes) known = cache_get (key);

  if (known != NULL)
    return;
  for (guint i = 0; i < runs->problem->given->len && session->error == NULL; i++)
    {
      const GivenInput *given = runs->problem->given->pdata[i];
      g_autofree char *fault = find_fault_of_reference (session, given);

      if (fault != NULL)
        fail_with (
          session,
          /* Translators: two files' names, and a sentence such as "It crashed." */
          g_strdup_printf (_ ("The problem’s reference, %1$s, fails on its own %2$s. %3$s"),
                           get_file_name (session, ROLE_REFERENCE), given->name, fault));
    }
  if (runs->problem->given->len == 0)
    check_accepts_some (session);
  if (session->error != NULL || g_cancellable_is_cancelled (session->cancellable))
    return;
  known = g_bytes_new_static ("yes", 3);
  cache_put (key, known);
}

static gboolean
adopt_best_draft (JudgeSession *session, GError **error)
{
  ProblemRuns *runs = session->data;
  const Problem *problem = runs->problem;
  const char *best =
    choose_draft ((const char *const *) problem->drafts, problem->programs[ROLE_REFERENCE],
                  problem->headers, session->cancellable, error);

  if (best == NULL)
    return FALSE;
  runs->draft = description_parse (best, NULL);
  runs->description = runs->draft;
  return TRUE;
}

gboolean
problem_begin (JudgeSession *session, GError **error)
{
  ProblemRuns *runs = g_new0 (ProblemRuns, 1);
  const Problem *problem = (const Problem *) session->judge;

  runs->problem = problem;
  runs->description = problem->description;
  runs->refused = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  runs->most_scale = SCALE_WIDE_OPEN;
  g_mutex_init (&runs->lock);
  session->data = runs;
  if (problem->programs[ROLE_REFERENCE] == NULL && problem->given->len == 0)
    return problem_fail (
      error,
      _ ("“%s” is not a problem: it has neither a reference.cpp nor inputs with their answers."),
      session->judge->id);
  if (problem->programs[ROLE_REFERENCE] == NULL)
    return TRUE;
  check_reference (session);
  if (problem->drafts == NULL || session->error != NULL)
    return TRUE;
  return adopt_best_draft (session, error);
}

void
problem_end (JudgeSession *session)
{
  ProblemRuns *runs = session->data;

  for (int role = 0; role < N_ROLES; role++)
    g_clear_pointer (&runs->builds[role], build_free);
  g_clear_pointer (&runs->draft, description_free);
  g_hash_table_unref (runs->refused);
  g_mutex_clear (&runs->lock);
  g_clear_pointer (&session->data, g_free);
}
