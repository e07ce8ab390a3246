/* The inputs that are one character away from a failing one. A bug that only looks like a known
 * mistake is most likely to differ from it there, and they are quick even for a slow program. */
#pragma once

#include "judges/puzzle/cases.h"

/* Of legal inputs; a few dozen at most. */
GPtrArray *list_neighbors (JudgeSession *session, const TestInput *input);
