/* Quotes do not keep a spreadsheet from reading a cell as a formula, a number or a date. So a text
 * that it would change, such as =1+1, 007 or 7-12, gets an apostrophe before it. */
#include "tools/class-csv.h"

#include "tools/class-table.h"
#include "tools/output-files.h"
#include "tools/test-target.h"

#include <errno.h>
#include <glib/gi18n.h>

/* Without it, Excel takes the file for the system's legacy encoding. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Excel spills a cell of more than 32,767 characters into the next rows. */
#define LONGEST_CELL 30000

/* Excel in Chinese takes the full-width signs for the start of a formula too. */
#define FORMULA "^[\\p{Z}\\p{C}]*+[-=+@－＝＋＠]"
/* A whole number shows as it is up to 11 digits, and so does a row of numbers. */
#define SHOWN_AS_IT_IS "^(0|[1-9][0-9]{0,10}|[0-9]++( ++[0-9]++)++)$"
#define MONTH "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
#define NUMBER_OR_DATE "^(?=.*\\d)(" MONTH "|[ap]m?|[-+\\d .,:/%$¥￥()e年月日时時分秒])++$"
#define TRUTH "^ *(true|false)$"

enum
{
  COLUMN_STUDENT,
  COLUMN_FILE,
  COLUMN_PUZZLE,
  COLUMN_VERDICT,
  COLUMN_MISTAKES,
  COLUMN_REASON,
  COLUMN_LINE,
  COLUMN_INPUT,
  COLUMN_EXPECTED,
  COLUMN_OUTPUT,
  COLUMN_TRIED,
  COLUMN_SECONDS,
  COLUMN_NOTES,
  COLUMN_SUSPECT,
  COLUMN_EDIT,
  COLUMN_EVIDENCE,
  N_COLUMNS
};

static const char *const headings[N_COLUMNS] = {
  [COLUMN_STUDENT] = N_ ("Student"),
  [COLUMN_FILE] = N_ ("File"),
  [COLUMN_PUZZLE] = N_ ("Puzzle"),
  [COLUMN_VERDICT] = N_ ("Verdict"),
  [COLUMN_MISTAKES] = N_ ("Mistakes"),
  [COLUMN_REASON] = N_ ("Reason"),
  [COLUMN_LINE] = N_ ("Line"),
  [COLUMN_INPUT] = N_ ("Input"),
  [COLUMN_EXPECTED] = N_ ("Right answer"),
  [COLUMN_OUTPUT] = N_ ("It printed"),
  [COLUMN_TRIED] = N_ ("Inputs tried"),
  [COLUMN_SECONDS] = N_ ("Longest run (s)"),
  [COLUMN_NOTES] = N_ ("Notes"),
  [COLUMN_SUSPECT] = N_ ("Suspect line"),
  [COLUMN_EDIT] = N_ ("Kind of change"),
  [COLUMN_EVIDENCE] = N_ ("Evidence"),
};

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

static gboolean
would_be_changed (const char *text)
{
  if (matches (SHOWN_AS_IT_IS, text))
    return FALSE;
  return matches (FORMULA "|" NUMBER_OR_DATE "|" TRUTH, text);
}

static void
add_cell (GString *csv, const char *text, gboolean is_number)
{
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (text, -1));
  g_autoptr (GString) cell = g_string_new (valid);

  if (g_utf8_strlen (valid, -1) > LONGEST_CELL)
    {
      g_string_truncate (cell, g_utf8_offset_to_pointer (valid, LONGEST_CELL) - valid);
      g_string_append (cell, "…");
    }
  if (!is_number && would_be_changed (cell->str))
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s\"", cell->str);
}

/* A cell may be NULL. */
static void
add_row (GString *csv, const char *const cells[N_COLUMNS])
{
  for (int i = 0; i < N_COLUMNS; i++)
    {
      if (i > 0)
        g_string_append_c (csv, ',');
      add_cell (csv, cells[i] != NULL ? cells[i] : "", i == COLUMN_SECONDS);
    }
  g_string_append (csv, "\r\n");
}

static char *
join_notes (const TestReport *report)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < report->notes->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) report->notes->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
add_tested (GString *csv, const Submission *submission)
{
  const TestReport *report = submission->report;
  g_auto (GStrv) titles = test_report_list_mistakes (report, TRUE);
  g_autofree char *mistakes = g_strjoinv (" · ", titles);
  g_autofree char *line = report->line > 0 ? g_strdup_printf ("%d", report->line) : NULL;
  g_autofree char *tried = g_strdup_printf ("%u", report->tried);
  g_autofree char *notes = join_notes (report);
  g_autofree char *problem = report->judge != NULL ? judge_describe (report->judge) : NULL;
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];
  const char *cells[N_COLUMNS] = {
    [COLUMN_STUDENT] = submission->student,
    [COLUMN_FILE] = submission->file,
    [COLUMN_PUZZLE] = problem,
    [COLUMN_VERDICT] = test_report_get_title (report),
    [COLUMN_MISTAKES] = mistakes,
    [COLUMN_REASON] = report->reason,
    [COLUMN_LINE] = line,
    [COLUMN_INPUT] = report->input,
    [COLUMN_EXPECTED] = report->expected,
    [COLUMN_OUTPUT] = report->output,
    [COLUMN_TRIED] = tried,
    [COLUMN_SECONDS] = g_ascii_formatd (seconds, sizeof seconds, "%.2f", report->seconds),
    [COLUMN_NOTES] = notes,
  };
  g_autofree char *number = NULL;
  g_autofree char *evidence = NULL;

  if (report->suspect != NULL)
    {
      number = g_strdup_printf ("%d", suspect_line_get_number (report->suspect));
      evidence = suspect_line_describe (report->suspect);
      cells[COLUMN_SUSPECT] = number;
      cells[COLUMN_EDIT] = suspect_edit_get_title (suspect_line_get_edit (report->suspect, 0));
      cells[COLUMN_EVIDENCE] = evidence;
    }
  add_row (csv, cells);
}

static void
add_untested (GString *csv, const Submission *submission)
{
  g_autofree char *change =
    submission->outdated != NULL ? describe_outdated (submission->outdated) : NULL;
  const char *cells[N_COLUMNS] = {
    [COLUMN_STUDENT] = submission->student,
    [COLUMN_FILE] = submission->file,
    [COLUMN_VERDICT] = _ ("Not tested"),
    [COLUMN_NOTES] = change,
  };

  add_row (csv, cells);
}

static void
add_note (GString *csv, const RosterNote *note)
{
  const char *cells[N_COLUMNS] = { [COLUMN_FILE] = note->name, [COLUMN_NOTES] = note->text };

  add_row (csv, cells);
}

gboolean
class_csv_check_path (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *lower = g_ascii_strdown (path, -1);

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror (ENOENT));
      return FALSE;
    }
  if (g_str_has_suffix (lower, ".csv"))
    return output_check (path, NULL, error);
  return output_check_is_own (path, NULL, error);
}

gboolean
class_csv_save (const Roster *roster, const char *path, GError **error)
{
  g_autoptr (GString) csv = g_string_new (BYTE_ORDER_MARK);
  const char *titles[N_COLUMNS];

  if (!class_csv_check_path (path, error))
    return FALSE;
  for (int i = 0; i < N_COLUMNS; i++)
    titles[i] = _ (headings[i]);
  add_row (csv, titles);
  for (guint i = 0; i < roster_size (roster); i++)
    {
      if (roster_get (roster, i)->report != NULL)
        add_tested (csv, roster_get (roster, i));
      else
        add_untested (csv, roster_get (roster, i));
    }
  for (guint i = 0; i < roster->notes->len; i++)
    add_note (csv, &g_array_index (roster->notes, RosterNote, i));
  return output_write (path, csv->str, error);
}
