/* Naming the mistakes of a program from all its runs. */
#pragma once

#include "judges/puzzle/cases.h"

/* A session remembers what each mistake would print, since a class asks the same many times. */
gboolean evidence_begin (JudgeSession *session, GError **error);
void evidence_end (JudgeSession *session);

Evidence evidence_weigh (JudgeSession *session, GBytes *source, const GPtrArray *trials,
                         const Trial *shown);
