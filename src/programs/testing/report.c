#include "programs/testing/report.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *title;
} verdicts[N_TEST_VERDICTS] = {
  [TEST_PASSED] = { "passed", N_ ("No fault found") },
  [TEST_WRONG] = { "wrong", N_ ("Wrong answer") },
  [TEST_CRASHED] = { "crashed", N_ ("Crashed") },
  [TEST_TOO_SLOW] = { "too-slow", N_ ("Too slow") },
  [TEST_TOO_MUCH_MEMORY] = { "too-much-memory", N_ ("Too much memory") },
  [TEST_NO_BUILD] = { "no-build", N_ ("Does not build") },
  [TEST_UNKNOWN_PUZZLE] = { "unknown-puzzle", N_ ("Unknown puzzle") },
  [TEST_DIFFERS] = { "differs", N_ ("Differs from the reference") },
};

const char *
test_verdict_name (TestVerdict verdict)
{
  return verdicts[verdict].name;
}

const char *
test_verdict_title (TestVerdict verdict)
{
  return _ (verdicts[verdict].title);
}

TestReport *
test_report_new (const char *path)
{
  TestReport *report = g_atomic_rc_box_new0 (TestReport);

  report->path = g_strdup (path);
  report->notes = g_ptr_array_new_with_free_func (g_free);
  report->untried = g_ptr_array_new_with_free_func (g_free);
  return report;
}

TestReport *
test_report_ref (TestReport *report)
{
  return g_atomic_rc_box_acquire (report);
}

static void
clear_report (gpointer data)
{
  TestReport *report = data;

  g_clear_pointer (&report->suspect, suspect_line_free);
  if (report->earlier != NULL)
    {
      test_report_unref (report->earlier);
      return;
    }
  g_clear_pointer (&report->judge, judge_unref);
  for (int i = 0; i < N_LIKELY; i++)
    g_clear_pointer (&report->likely[i], judge_unref);
  g_free (report->path);
  g_free (report->reason);
  g_bytes_unref (report->source);
  g_free (report->input);
  g_free (report->expected);
  g_free (report->output);
  g_free (report->failed_case);
  g_ptr_array_unref (report->notes);
  g_ptr_array_unref (report->untried);
}

void
test_report_unref (TestReport *report)
{
  g_atomic_rc_box_release_full (report, clear_report);
}

TestReport *
test_report_with_suspect (TestReport *report, SuspectLine *suspect)
{
  TestReport *later = g_atomic_rc_box_dup (sizeof (TestReport), report);

  later->awaits_line = FALSE;
  later->suspect = suspect;
  later->earlier = test_report_ref (report);
  return later;
}

const char *
test_report_get_title (const TestReport *report)
{
  if (report->is_at_risk)
    return _ ("Right answers, but may score 0");
  return test_verdict_title (report->verdict);
}

char *
test_report_describe (const TestReport *report)
{
  if (report->line > 0)
    return g_strdup_printf (_ ("Line %1$d: %2$s"), report->line, report->reason);
  return g_strdup (report->reason);
}

GStrv
test_report_list_mistakes (const TestReport *report, gboolean titles)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();

  for (int i = 0; i < MOST_MISTAKES; i++)
    {
      if ((report->mistakes & 1U << i) == 0)
        continue;

      const KnownMistake *mistake = &report->judge->mistakes[i];

      g_strv_builder_add (list, titles ? _ (mistake->title) : mistake->name);
    }
  return g_strv_builder_end (list);
}
