/* Making a failing input smaller, while it stays legal and fails in the same way.
 *
 * Only the judge knows what a simpler input is, so it offers texts, one after another. The shrinker
 * gets each one's answer, runs the program on it, and keeps the last that failed. */
#pragma once

#include "programs/testing/trial.h"

/* For a judge's shrink(): whether @text, which may be NULL, fails and so is the new best. A text
 * that was offered before costs nothing. */
gboolean shrinker_try (Shrinker *shrinker, const char *text);

/* The same, for a judge that cannot tell from the text whether it is simpler. The program is run
 * only if test_input_is_simpler() says so. */
gboolean shrinker_try_if_simpler (Shrinker *shrinker, const char *text);

const TestInput *shrinker_get_best (const Shrinker *shrinker);

/* The share of its runs that it has used, from 0 to 1. */
double shrinker_get_progress (const Shrinker *shrinker);

/* Whether it will try no more. */
gboolean shrinker_is_spent (const Shrinker *shrinker);

/* Returns the smallest failure, which may be @failure. Every run is added to @trials. */
Trial *shrink_fault (Runner *runner, JudgeSession *session, Trial *failure, double seconds,
                     GPtrArray *trials);

/* The same for a @failure that passed a limit. It tries only a few of the inputs @suspects, which
 * it sorts. One that fails in another way counts too. */
Trial *shrink_slow (Runner *runner, JudgeSession *session, Trial *failure, double seconds,
                    GPtrArray *suspects, GPtrArray *trials);
