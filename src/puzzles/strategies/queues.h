/* What is true of breadth first and of A* in any puzzle, and the sentences that say it. */
#pragma once

#include "puzzles/moment.h"

/* Whether a second search grows from the target. With two roots, the target may also just wait. */
gboolean setup_is_two_way (const Setup *setup);

/* Why no way is shorter than the solution of @moment. */
char *queues_explain_shortest (const Moment *moment);

/* Why the side with the shorter queue begins a turn. */
char *queues_explain_turn (const Moment *moment);

/* Why A* expands this node, whose h is @guess. */
char *queues_explain_choice (const Moment *moment, int guess);
