/* The parts of a program's output and of the right answer that are worth showing: a few lines
 * around their first difference, with that difference marked. */
#pragma once

#include "programs/testing/report.h"

typedef struct
{
  /* Valid UTF-8, with "…" where lines or characters are left out. It may be empty. */
  char *text;
  /* The bytes of @text that are marked; none if both are 0. Where something is missing, a space
   * has been put in its place. */
  gsize mark_start;
  gsize mark_end;
} Passage;

typedef struct
{
  Passage output;
  Passage expected;
} Passages;

/* For a report with a failing input. Both passages begin at the same line and column, and each has
 * at most @most_lines lines of @most_columns characters, besides the "…". */
Passages passages_of_report (const TestReport *report, int most_lines, int most_columns);
void passages_clear (Passages *passages);

/* The heading for the expected output, which on a draft is only what the reference printed. */
const char *name_expected_output (const TestReport *report);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Passages, passages_clear)
