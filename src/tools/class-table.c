#include "tools/class-table.h"

#include <glib/gi18n.h>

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
    tally->count, tally->total, tally->judge->title,
    _ (tally->judge->mistakes[tally->mistake].title));
}

char *
describe_verdicts (const Roster *roster)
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
