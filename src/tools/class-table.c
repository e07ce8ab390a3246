#include "tools/class-table.h"

#include "tools/test-target.h"

#include <glib/gi18n.h>

int
count_columns (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    width += 1 + g_unichar_iswide (g_utf8_get_char (at));
  return width;
}

static char *
describe_verdict (const TestReport *report)
{
  g_auto (GStrv) titles = test_report_list_mistakes (report, TRUE);

  if (*titles != NULL)
    return g_strjoinv (" · ", titles);
  if (report->is_at_risk && report->notes->len > 0)
    return g_strdup (report->notes->pdata[0]);
  return test_report_describe (report);
}

char *
describe_finding (const TestReport *report)
{
  g_autofree char *verdict = describe_verdict (report);

  if (report->suspect == NULL)
    return g_steal_pointer (&verdict);

  const SuspectEdit *edit = suspect_line_get_edit (report->suspect, 0);
  g_autofree char *line =
    g_strdup_printf (_ ("Line %1$d: %2$s"), edit->line, suspect_edit_get_title (edit));

  if (report->mistakes == 0)
    return g_steal_pointer (&line);
  return g_strjoin (" · ", line, verdict, NULL);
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
describe_verdicts (const Roster *roster, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (TestVerdict verdict = 0; verdict < N_TEST_VERDICTS; verdict++)
    {
      guint count = roster_count (roster, verdict);

      if (count == 0)
        continue;
      g_string_append (text, text->len > 0 ? separator : "");
      /* Translators: a verdict such as “Wrong answer”, and how many programs got it. */
      g_string_append_printf (text, C_ ("verdict count", "%1$s: %2$u"),
                              test_verdict_title (verdict), count);
    }
  return g_string_free (text, FALSE);
}

char *
describe_group (const FailureGroup *group)
{
  g_autofree char *title = judge_describe (group->report->judge);

  /* Translators: two counts of at least 2, and the title of a problem. */
  return g_strdup_printf (ngettext ("%1$u of %2$u programs for “%3$s” fails on the same input",
                                    "%1$u of %2$u programs for “%3$s” fail on the same input",
                                    group->members->len),
                          group->members->len, group->total, title);
}

char *
describe_suspect_group (const FailureGroup *group)
{
  g_autofree char *title = judge_describe (group->report->judge);

  return g_strdup_printf (
    ngettext ("%1$u of %2$u %3$s program: %4$s", "%1$u of %2$u %3$s programs: %4$s", group->total),
    group->members->len, group->total, title,
    suspect_edit_get_title (suspect_line_get_edit (group->report->suspect, 0)));
}

char *
list_students_of_group (const Roster *roster, const FailureGroup *group)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < group->members->len; i++)
    {
      if (i > 0)
        g_string_append (text, " · ");
      g_string_append (text,
                       roster_get (roster, g_array_index (group->members, guint, i))->student);
    }
  return g_string_free (text, FALSE);
}

char *
describe_outdated (const TestReport *outdated)
{
  /* Translators: a verdict such as “Wrong answer”. */
  return g_strdup_printf (_ ("Before the file changed, its verdict was “%s”."),
                          test_report_get_title (outdated));
}
