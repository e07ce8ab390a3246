/* search-tutor-cli test */
#include "config.h"

#include "cli/cli.h"

#include "cli/consent.h"
#include "cli/test-print.h"
#include "document/storage.h"
#include "judges/problem/problem.h"
#include "judges/registry.h"
#include "programs/case-files.h"
#include "programs/testing/tester.h"
#include "text/file-name.h"
#include "tools/class-csv.h"
#include "tools/failure.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define CLEAR_LINE "\r\033[K"

typedef struct
{
  gboolean json;
  gboolean find_line;
  char *seed;
  char *problem;
  char *cases;
  char *save;
  char *csv;
  GStrv paths;

  Roster *roster;
  GPtrArray *judges;
  GPtrArray *case_files;
  GArray *own;
  gboolean as_class;
  gboolean shows_progress;
  GMutex lock;
  guint printed;
  GCancellable *cancellable;
  int write_errno; /* once standard output has failed */
} Job;

static void
job_clear (Job *job)
{
  g_free (job->seed);
  g_free (job->problem);
  g_free (job->cases);
  g_free (job->save);
  g_free (job->csv);
  g_strfreev (job->paths);
  g_clear_pointer (&job->roster, roster_free);
  g_clear_pointer (&job->judges, g_ptr_array_unref);
  g_clear_pointer (&job->case_files, g_ptr_array_unref);
  for (guint i = 0; i < job->own->len; i++)
    {
      g_free (g_array_index (job->own, OwnInput, i).text);
      g_free (g_array_index (job->own, OwnInput, i).name);
      g_free (g_array_index (job->own, OwnInput, i).answer);
    }
  g_array_unref (job->own);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static Status
report_about (const GError *error, const char *path)
{
  g_autofree char *name = file_name_to_text (path);

  return report_error (error, name);
}

static Status
list_programs (Job *job)
{
  g_autoptr (GError) error = NULL;
  const char *culprit = NULL;

  job->roster = roster_new ((const char *const *) job->paths, &culprit, &error);
  if (job->roster == NULL)
    return report_about (error, culprit);
  job->as_class = job->paths[1] != NULL || g_file_test (job->paths[0], G_FILE_TEST_IS_DIR);
  return STATUS_DONE;
}

static Status
list_judges (Job *job, const Puzzle *puzzle)
{
  if (job->problem == NULL)
    {
      job->judges = judges_list_for_puzzle (puzzle);
      return STATUS_DONE;
    }
  if (puzzle != NULL)
    return report_usage (_ ("give --puzzle or --problem, but not both"));

  g_autoptr (GError) error = NULL;
  const Judge *problem = problem_load (job->problem, &error);

  if (problem == NULL)
    {
      g_printerr ("%s\n", error->message);
      return STATUS_BAD_INPUT;
    }
  job->judges = judges_new ();
  g_ptr_array_add (job->judges, (gpointer) problem);
  return STATUS_DONE;
}

static gboolean
read_as_puzzle (const char *path, ReadHints hints, OwnInput *input, GError **error)
{
  g_autoptr (GBytes) bytes = storage_read_regular (path, error);

  if (bytes == NULL)
    return FALSE;

  g_autoptr (Document) document = document_from_bytes (bytes, hints, NULL, error);

  if (document == NULL)
    return FALSE;
  input->judge = puzzle_get_judge (document->detection.puzzle, 0);
  input->text = g_strdup (document->text);
  return TRUE;
}

static char *
read_plainly (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return storage_read_input_file (file, error);
}

/* A judge's folder may hold the files of other tasks too, so one that cannot be read ends nothing.
 */
static void
read_case (Job *job, const CaseFile *file, ReadHints hints)
{
  g_autoptr (GError) error = NULL;
  OwnInput input = { NULL };

  if (hints.puzzle != NULL)
    read_as_puzzle (file->input, hints, &input, &error);
  else if (job->problem == NULL)
    read_as_puzzle (file->input, hints, &input, NULL);
  if (input.text == NULL && error == NULL)
    input.text = read_plainly (file->input, &error);
  if (input.text == NULL)
    {
      report_about (error, file->input);
      return;
    }
  input.name = g_strdup (file->name);
  if (file->answer != NULL)
    input.answer = read_plainly (file->answer, &error);
  if (error != NULL)
    report_about (error, file->answer);
  g_array_append_val (job->own, input);
}

static Status
read_cases (Job *job, ReadHints hints)
{
  g_autoptr (GError) error = NULL;

  job->case_files = case_files_list (job->cases, &error);
  if (job->case_files == NULL)
    return report_about (error, job->cases);
  if (job->case_files->len == 0)
    {
      g_set_error_literal (
        &error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        _ ("This folder holds no file that is named like an input, such as 1.in or input1.txt."));
      return report_about (error, job->cases);
    }
  for (guint i = 0; i < job->case_files->len; i++)
    read_case (job, job->case_files->pdata[i], hints);
  return job->own->len > 0 ? STATUS_DONE : STATUS_BAD_INPUT;
}

static void
show_progress (guint index, double share, guint tried, gpointer data)
{
  Job *job = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  if (!job->shows_progress)
    return;
  fputs (CLEAR_LINE, stderr);
  g_printerr (_ ("Program %1$u of %2$u: %3$u inputs tried"), index + 1, roster_size (job->roster),
              tried);
}

/* When the reader has left, as "head" does, only files are worth going on for. */
static void
check_output (Job *job)
{
  if ((fflush (stdout) == 0 && !ferror (stdout)) || job->write_errno != 0)
    return;
  job->write_errno = errno;
  if (job->csv == NULL && job->save == NULL)
    g_cancellable_cancel (job->cancellable);
}

static void
print_next (Job *job)
{
  guint index = job->printed++;
  const TestReport *report = roster_get (job->roster, index)->report;

  if (report == NULL)
    return;
  if (job->json)
    print_report_as_json (report);
  else if (job->as_class)
    print_row (job->roster, index);
  else
    print_report_in_full (report);
  if (job->find_line && !job->json && !job->as_class)
    print_suspect (report);
}

static gboolean
is_next_ready (const Job *job)
{
  if (job->printed == roster_size (job->roster))
    return FALSE;

  const TestReport *report = roster_get (job->roster, job->printed)->report;

  return report != NULL && !report->awaits_line;
}

/* Prints in the order of the list, as soon as that allows. */
static void
take_report (guint index, TestReport *report, gpointer data)
{
  Job *job = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  g_clear_pointer (&roster_get (job->roster, index)->report, test_report_unref);
  roster_get (job->roster, index)->report = test_report_ref (report);
  if (job->shows_progress)
    fputs (CLEAR_LINE, stderr);
  while (is_next_ready (job))
    print_next (job);
  if (job->shows_progress && job->find_line && job->printed < roster_size (job->roster))
    g_printerr ("%s", _ ("Looking for the wrong line…"));
  check_output (job);
}

/* All the files that the command reads. */
static GStrv
list_inputs (const Job *job)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < roster_size (job->roster); i++)
    g_strv_builder_add (paths, roster_get (job->roster, i)->path);
  for (guint i = 0; job->case_files != NULL && i < job->case_files->len; i++)
    g_strv_builder_add (paths, ((const CaseFile *) job->case_files->pdata[i])->input);
  return g_strv_builder_end (paths);
}

static Status
save_failures (const Job *job)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) inputs = list_inputs (job);

  for (guint i = 0; i < roster_size (job->roster); i++)
    {
      const Submission *submission = roster_get (job->roster, i);

      if (submission->report == NULL || submission->report->input == NULL)
        continue;

      g_autoptr (GError) error = NULL;
      g_autofree char *stem =
        failure_choose_stem (submission, job->save, (const char *const *) inputs, taken);

      if (!failure_save (submission->report, stem, &error))
        return report_about (error, job->save);
      if (!job->as_class && !job->json)
        print_saved (stem);
    }
  return STATUS_DONE;
}

/* Also after Ctrl+C, for the programs that were finished by then. */
static Status
conclude (Job *job)
{
  g_autoptr (GError) error = NULL;

  if (roster_count_tested (job->roster) == 0)
    return STATUS_DONE;
  while (job->printed < roster_size (job->roster))
    print_next (job);
  if (job->as_class && !job->json)
    print_summary (job->roster);
  else
    print_notes_aside (job->roster);
  if (job->csv != NULL && !class_csv_save (job->roster, job->csv, &error))
    return report_about (error, job->csv);
  if (job->save != NULL)
    return save_failures (job);
  return STATUS_DONE;
}

/* Before the long wait, and not after it. */
static Status
prepare_outputs (const Job *job)
{
  g_autoptr (GError) error = NULL;

  if (job->save != NULL && g_mkdir_with_parents (job->save, 0777) != 0)
    {
      g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
      return report_about (error, job->save);
    }
  if (job->csv != NULL && !class_csv_check_path (job->csv, &error))
    return report_about (error, job->csv);
  return STATUS_DONE;
}

static Status
run_job (Job *job, const Options *given, guint64 seed)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = roster_list_paths (job->roster);
  TestOptions options = { .judges = job->judges,
                          .seed = (guint32) (seed ^ seed >> 32),
                          .seconds = given->limits.seconds,
                          .memory = given->limits.max_memory,
                          .own = job->own,
                          .finds_lines = job->find_line,
                          .progress = show_progress,
                          .done = take_report,
                          .data = job };

  job->cancellable = cancellable;
  cancel_on_interrupt (cancellable);
  job->shows_progress = g_log_writer_supports_color (fileno (stderr));
  test_programs ((const char *const *) paths, &options, cancellable, &error);
  if (job->shows_progress)
    fputs (CLEAR_LINE, stderr);

  Status status = conclude (job);

  if (error != NULL && job->write_errno == 0)
    g_printerr ("search-tutor-cli: %s\n", error->message);
  if (status != STATUS_DONE)
    return status;
  if (error != NULL)
    return g_cancellable_is_cancelled (cancellable) ? STATUS_STOPPED : STATUS_BAD_INPUT;
  if (roster_count (job->roster, TEST_PASSED) < roster_size (job->roster))
    return STATUS_WRONG;
  return STATUS_DONE;
}

Status
run_test (Invocation *call, char ***arguments)
{
  g_auto (Job) job = { .own = g_array_new (FALSE, FALSE, sizeof (OwnInput)) };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &job.json, N_ ("Print a line of JSON for each program"),
      NULL },
    { "problem", 0, 0, G_OPTION_ARG_FILENAME, &job.problem,
      N_ ("Test for the problem in a folder, or for a built-in one"), N_ ("FOLDER|NAME") },
    { "find-line", 0, 0, G_OPTION_ARG_NONE, &job.find_line,
      N_ ("Look for the wrong line of a program that fails"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &job.seed, N_ ("Try other random inputs"), "N" },
    { "cases", 0, 0, G_OPTION_ARG_FILENAME, &job.cases, N_ ("Try a judge’s input files too"),
      N_ ("FOLDER") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &job.save,
      N_ ("Write each failing input there, as .in and as .puzzle"), N_ ("FOLDER") },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &job.csv, N_ ("Write the results as a spreadsheet"),
      N_ ("OUT") },
    NO_SANDBOX_OPTION,
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &job.paths, NULL,
      N_ ("PROGRAM|FOLDER…") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  guint64 seed = 0;
  Status status = invocation_parse_for_program (call, entries, arguments);

  if (status != STATUS_DONE)
    return status;
  if (job.seed != NULL && !options_parse_count ("--seed", job.seed, &seed, &error))
    return report_usage ("%s", error->message);
  if (job.paths == NULL)
    return report_usage (_ ("a program or a folder is missing"));
  if (options_name_techniques (&call->options))
    return report_usage (_ ("a student’s program has no techniques to switch"));
  status = list_judges (&job, call->options.hints.puzzle);
  if (status == STATUS_DONE)
    status = list_programs (&job);
  if (status == STATUS_DONE && job.cases != NULL)
    status = read_cases (&job, call->options.hints);
  if (status == STATUS_DONE)
    status = consent_check ();
  if (status == STATUS_DONE)
    status = prepare_outputs (&job);
  if (status == STATUS_DONE)
    status = run_job (&job, &call->options, seed);
  /* The write failed on another thread, and the caller reports why. */
  errno = job.write_errno;
  return status;
}
