/* The returns that leave an array other than their call found it. That is how a missing undo looks,
 * and a memo too. */
#pragma once

#include "watch/record/watch.h"

/* The first such return at step @from or after it, or NO_STEP. Past the first window it runs the
 * program, and gives up after some seconds. @reached is the first step that was not looked at. It
 * blocks, and may be on any thread. */
guint watch_find_unrestored (Watch *watch, guint from, guint *reached, GCancellable *cancellable);
