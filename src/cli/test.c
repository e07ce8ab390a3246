/* search-tutor-cli test */
#include "config.h"

#include "cli/cli.h"

#include "cli/test-print.h"
#include "document/storage.h"
#include "programs/testing/tester.h"
#include "tools/class-table.h"
#include "tools/failure.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define CLEAR_LINE "\r\033[K"

typedef struct
{
  gboolean json;
  char *seed;
  char *cases;
  char *save;
  char *csv;
  GStrv paths;

  GArray *roster;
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
  g_free (job->cases);
  g_free (job->save);
  g_free (job->csv);
  g_strfreev (job->paths);
  g_array_unref (job->roster);
  for (guint i = 0; i < job->own->len; i++)
    {
      g_free (g_array_index (job->own, OwnInput, i).text);
      g_free (g_array_index (job->own, OwnInput, i).name);
    }
  g_array_unref (job->own);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static Status
report_about (const GError *error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return report_error (error, name);
}

static Status
list_programs (Job *job)
{
  for (char **path = job->paths; *path != NULL; path++)
    {
      gboolean is_folder = g_file_test (*path, G_FILE_TEST_IS_DIR);
      g_autoptr (GError) error = NULL;
      g_autoptr (Program) program = is_folder ? NULL : program_load (*path, &error);

      if (is_folder ? !roster_add_folder (job->roster, *path, &error) : program == NULL)
        return report_about (error, *path);
      if (!is_folder)
        roster_add_file (job->roster, *path);
      job->as_class |= is_folder || job->roster->len > 1;
    }
  return STATUS_DONE;
}

static Status
read_case (Job *job, const char *path, ReadHints hints)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = storage_read_regular (path, &error);
  g_autoptr (Document) document =
    bytes != NULL ? document_from_bytes (bytes, hints, NULL, &error) : NULL;

  if (document == NULL)
    return report_about (error, path);

  OwnInput input = { document->detection.puzzle, g_strdup (document->text),
                     g_filename_display_basename (path) };

  g_array_append_val (job->own, input);
  return STATUS_DONE;
}

static Status
read_cases (Job *job, ReadHints hints)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = g_dir_open (job->cases, 0, &error);
  Status status = STATUS_DONE;

  if (folder == NULL)
    return report_about (error, job->cases);
  for (const char *name; status == STATUS_DONE && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (job->cases, name, NULL);
      g_autofree char *lower = g_ascii_strdown (name, -1);

      if (g_str_has_suffix (lower, ".in") && *name != '.')
        status = read_case (job, path, hints);
    }
  if (status != STATUS_DONE || job->own->len > 0)
    return status;
  g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("This folder holds no file that ends in .in."));
  return report_about (error, job->cases);
}

static void
show_progress (guint index, double share, guint tried, gpointer data)
{
  Job *job = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  if (!job->shows_progress)
    return;
  fputs (CLEAR_LINE, stderr);
  g_printerr (_ ("Program %1$u of %2$u: %3$u inputs tried"), index + 1, job->roster->len, tried);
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

/* In the order of the list, as soon as that allows. */
static void
take_report (guint index, TestReport *report, gpointer data)
{
  Job *job = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);

  roster_get (job->roster, index)->report = test_report_ref (report);
  if (job->shows_progress)
    fputs (CLEAR_LINE, stderr);
  for (; job->printed < job->roster->len; job->printed++)
    {
      const TestReport *next = roster_get (job->roster, job->printed)->report;

      if (next == NULL)
        break;
      if (job->json)
        print_report_as_json (next);
      else if (job->as_class)
        print_row (job->roster, job->printed);
      else
        print_report_in_full (next);
    }
  check_output (job);
}

/* Forty students may each have a mayan.cpp. */
static char *
name_failure (const Submission *submission, GHashTable *taken)
{
  const char *dot = strrchr (submission->file, '.');
  g_autofree char *stem = dot != NULL ? g_strndup (submission->file, dot - submission->file)
                                      : g_strdup (submission->file);
  g_autofree char *base = g_str_equal (stem, submission->student)
                            ? g_strdup (stem)
                            : g_strconcat (submission->student, "-", stem, NULL);
  char *name = g_strdup (base);

  for (int i = 2; !g_hash_table_add (taken, g_utf8_casefold (name, -1)); i++)
    {
      g_free (name);
      name = g_strdup_printf ("%s-%d", base, i);
    }
  return name;
}

static Status
save_results (const Job *job)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) error = NULL;

  if (job->csv != NULL && !class_table_save (job->roster, job->csv, &error))
    return report_about (error, job->csv);
  for (guint i = 0; job->save != NULL && i < job->roster->len; i++)
    {
      const Submission *submission = roster_get (job->roster, i);
      g_autofree char *name = name_failure (submission, taken);

      if (submission->report->input != NULL
          && !failure_save (submission->report, job->save, name, &error))
        return report_about (error, job->save);
    }
  return roster_count (job->roster, TEST_PASSED) == job->roster->len ? STATUS_DONE : STATUS_WRONG;
}

/* Before the long wait, and not after it. */
static Status
prepare_outputs (const Job *job)
{
  g_autofree char *beside = job->csv != NULL ? g_path_get_dirname (job->csv) : NULL;
  gboolean no_folder = job->save != NULL && g_mkdir_with_parents (job->save, 0777) != 0;
  g_autoptr (GError) error =
    g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (no_folder ? errno : ENOENT));

  if (no_folder)
    return report_about (error, job->save);
  if (beside != NULL && !g_file_test (beside, G_FILE_TEST_IS_DIR))
    return report_about (error, job->csv);
  return STATUS_DONE;
}

static Status
run_job (Job *job, const Options *given, guint64 seed)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = roster_list_paths (job->roster);
  TestOptions options = { .puzzle = given->hints.puzzle,
                          .seed = (guint32) (seed ^ seed >> 32),
                          .seconds = given->limits.seconds,
                          .memory = given->limits.max_memory,
                          .own = job->own,
                          .progress = show_progress,
                          .done = take_report,
                          .data = job };

  if (sandbox_warning () != NULL)
    g_printerr ("search-tutor-cli: %s\n", sandbox_warning ());
  job->cancellable = cancellable;
  cancel_on_interrupt (cancellable);
  job->shows_progress = g_log_writer_supports_color (fileno (stderr));
  if (!test_programs ((const char *const *) paths, &options, cancellable, &error))
    {
      if (job->write_errno == 0)
        g_printerr ("%ssearch-tutor-cli: %s\n", job->shows_progress ? CLEAR_LINE : "",
                    error->message);
      return g_cancellable_is_cancelled (cancellable) ? STATUS_STOPPED : STATUS_BAD_INPUT;
    }
  if (job->as_class && !job->json)
    print_summary (job->roster);
  return save_results (job);
}

Status
run_test (Invocation *call, char ***arguments)
{
  g_auto (Job) job = { .roster = roster_new (),
                       .own = g_array_new (FALSE, FALSE, sizeof (OwnInput)) };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &job.json, N_ ("Print a line of JSON for each program"),
      NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &job.seed, N_ ("Try other random inputs"), "N" },
    { "cases", 0, 0, G_OPTION_ARG_FILENAME, &job.cases, N_ ("Try the .in files of a folder too"),
      N_ ("FOLDER") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &job.save,
      N_ ("Write each failing input there, as .in and as .puzzle"), N_ ("FOLDER") },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &job.csv, N_ ("Write the results as a spreadsheet"),
      N_ ("OUT") },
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
  status = list_programs (&job);
  if (status == STATUS_DONE && job.cases != NULL)
    status = read_cases (&job, call->options.hints);
  if (status == STATUS_DONE)
    status = prepare_outputs (&job);
  if (status == STATUS_DONE)
    status = run_job (&job, &call->options, seed);
  /* The write failed on another thread, and the caller reports why. */
  errno = job.write_errno;
  return status;
}
