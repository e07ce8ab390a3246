/* The inputs of a puzzle: the fixed ones, the random ones, and those for speed. */
#pragma once

#include "judges/puzzle/cases.h"

GPtrArray *list_probes (const Judge *judge);
GPtrArray *list_fixed_inputs (JudgeSession *session);
GPtrArray *list_heavy_inputs (JudgeSession *session, guint32 seed);

/* The recipe of a drawn input is its scale, and then its choices. */
TestInput *draw_input (JudgeSession *session, const DrawRequest *request);
