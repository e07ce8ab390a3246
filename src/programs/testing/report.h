/* What a test found out about one program, and the words for it. */
#pragma once

#include "programs/edits/suspect.h"
#include "programs/testing/guess.h"

typedef struct TestReport TestReport;

struct TestReport
{
  char *path;
  /* What it was tested against, or NULL. Then @likely has a few that it may be for, and NULL. */
  const Judge *judge;
  const Judge *likely[N_LIKELY];
  TestVerdict verdict;
  /* It passed, but the contest may still give it 0. The first notes say why. */
  gboolean is_at_risk;
  char *reason;
  int line; /* or 0 */
  gboolean wants_other_compiler;
  GBytes *source; /* as it was tested, or NULL */

  /* The smallest failing input, or NULL. */
  char *input;
  char *expected;
  char *output;
  /* The case of it that fails, as a text that the tutor reads. */
  char *failed_case;
  MistakeSet mistakes;
  /* The search that behaves like the program, or else the textbook's. */
  guint32 techniques;

  GPtrArray *notes; /* of sentences */
  /* A sentence for each of the user's own inputs that could not be tried. */
  GPtrArray *untried;
  guint tried;
  double seconds;

  /* Its wrong line is still to be looked for. Unless that is stopped, another report follows. */
  gboolean awaits_line;
  SuspectLine *suspect; /* or NULL */
  /* For report.c: the report that owns all the other fields, or NULL. */
  TestReport *earlier;
};

TestReport *test_report_new (const char *path);
TestReport *test_report_ref (TestReport *report);
void test_report_unref (TestReport *report);

/* A report never changes once it is handed over, so this makes a new one. It takes @suspect, which
 * may be NULL. */
TestReport *test_report_with_suspect (TestReport *report, SuspectLine *suspect);

/* The title of its verdict, which for a pass that is at risk says so. */
const char *test_report_get_title (const TestReport *report);

/* Its sentence, after its line if it has one. */
char *test_report_describe (const TestReport *report);

/* The names of its mistakes, or their titles in the user's language. */
GStrv test_report_list_mistakes (const TestReport *report, gboolean titles);

const char *test_verdict_name (TestVerdict verdict);
const char *test_verdict_title (TestVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestReport, test_report_unref)
