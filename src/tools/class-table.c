#include "tools/class-table.h"

#include "document/storage.h"

#include <glib/gi18n.h>
#include <string.h>

/* Without it, Excel takes the file for the system's legacy encoding. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

int
count_columns (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    width += 1 + g_unichar_iswide (g_utf8_get_char (at));
  return width;
}

char *
describe_finding (const TestReport *report)
{
  g_auto (GStrv) titles = test_report_list_mistakes (report, TRUE);

  return *titles != NULL ? g_strjoinv (" · ", titles) : test_report_describe (report);
}

char *
describe_tally (const Tally *tally)
{
  /* Translators: as in “7 of 31 Mayan programs”, and the title of the mistake that they make. */
  return g_strdup_printf (
    ngettext ("%1$u of %2$u %3$s program: %4$s", "%1$u of %2$u %3$s programs: %4$s", tally->total),
    tally->count, tally->total, _ (tally->puzzle->title),
    _ (tally->puzzle->techniques[tally->mistake].title));
}

char *
describe_verdicts (const GArray *roster)
{
  GString *text = g_string_new (NULL);

  for (TestVerdict verdict = 0; verdict < N_TEST_VERDICTS; verdict++)
    {
      guint count = roster_count (roster, verdict);

      if (count == 0)
        continue;
      g_string_append (text, text->len > 0 ? " · " : "");
      /* Translators: a verdict such as “Wrong answer”, and how many programs got it. */
      g_string_append_printf (text, C_ ("verdict count", "%1$s: %2$u"),
                              test_verdict_title (verdict), count);
    }
  return g_string_free (text, FALSE);
}

/* Excel in Chinese takes the full-width signs for the start of a formula too. */
static gboolean
could_be_formula (const char *text)
{
  while (*text != '\0' && !g_unichar_isgraph (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text != '\0' && g_utf8_strchr ("=+-@＝＋－＠", -1, g_utf8_get_char (text)) != NULL;
}

static void
add_row (GString *csv, const char *const *cells, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *valid = g_utf8_make_valid (cells[i] != NULL ? cells[i] : "", -1);
      g_autoptr (GString) cell = g_string_new (g_strchomp (valid));

      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_printf (csv, "\"%s%s\"%s", could_be_formula (valid) ? "'" : "", cell->str,
                              i + 1 < count ? "," : "\r\n");
    }
}

static void
add_submission (GString *csv, const Submission *submission)
{
  const TestReport *report = submission->report;
  g_auto (GStrv) titles = test_report_list_mistakes (report, TRUE);
  g_autofree char *mistakes = g_strjoinv (" · ", titles);
  g_autofree char *line = report->line > 0 ? g_strdup_printf ("%d", report->line) : NULL;
  g_autofree char *tried = g_strdup_printf ("%u", report->tried);
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];
  const char *cells[] = {
    submission->student,
    submission->file,
    report->puzzle != NULL ? _ (report->puzzle->title) : NULL,
    test_verdict_title (report->verdict),
    mistakes,
    report->reason,
    line,
    report->input,
    report->expected,
    report->output,
    tried,
    g_ascii_formatd (seconds, sizeof seconds, "%.2f", report->seconds),
  };

  add_row (csv, cells, G_N_ELEMENTS (cells));
}

gboolean
class_table_save (const GArray *roster, const char *path, GError **error)
{
  const char *heads[] = { _ ("Student"),    _ ("File"),         _ ("Puzzle"),
                          _ ("Verdict"),    _ ("Mistakes"),     _ ("Reason"),
                          _ ("Line"),       _ ("Input"),        _ ("Right answer"),
                          _ ("It printed"), _ ("Inputs tried"), _ ("Longest run (s)") };
  g_autoptr (GString) csv = g_string_new (BYTE_ORDER_MARK);

  add_row (csv, heads, G_N_ELEMENTS (heads));
  for (guint i = 0; i < roster->len; i++)
    if (roster_get (roster, i)->report != NULL)
      add_submission (csv, roster_get (roster, i));
  return storage_write (path, csv->str, csv->len, error);
}
