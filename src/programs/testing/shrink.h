/* Making a failing input smaller, while it stays legal and fails in the same way. */
#pragma once

#include "programs/testing/trial.h"

/* Returns the smallest failure, which may be @failure. Every run is added to @trials. */
Trial *shrink (Bench *bench, Trial *failure, double seconds, GPtrArray *trials);

/* The same for a @failure that passed a limit. It tries only a few of the samples @suspects, which
 * it sorts. One that fails in another way counts too. */
Trial *shrink_slow (Bench *bench, Trial *failure, double seconds, GPtrArray *suspects,
                    GPtrArray *trials);

/* The order in which failures are preferred: the shorter text, and then the shorter solution. */
gboolean is_simpler (const Sample *sample, const Sample *other);
