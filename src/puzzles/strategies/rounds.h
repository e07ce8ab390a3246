/* The sentences that are true of iterative deepening and of IDA* in any puzzle. */
#pragma once

#include "puzzles/moment.h"

/* For the first step of a round, and for its last. Only IDA* @guesses. */
char *rounds_explain_start (const Moment *moment, gboolean guesses);
char *rounds_explain_end (const Moment *moment);

/* Why no way is shorter than the solution of @moment. */
char *rounds_explain_shortest (const Moment *moment);
