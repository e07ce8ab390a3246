/* What is wrong with an output that differs from the answer, in the puzzle's own words. */
#pragma once

#include "judges/puzzle/cases.h"

OutputRuling rule_on_output (JudgeSession *session, TestInput *input, const char *output);

/* For the @words that were printed for the one case @text, however they were laid out. */
OutputRuling rule_on_case (JudgeSession *session, const char *text, const GArray *words);

/* What a program printed for one case, as `check` reads it. */
typedef struct
{
  Source *source;
  GArray *words; /* of Token */
} Printed;

Printed printed_read (const char *output, guint index, guint n_cases);
gboolean printed_equal (const Printed *first, const Printed *second);
void printed_clear (Printed *printed);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Printed, printed_clear)
