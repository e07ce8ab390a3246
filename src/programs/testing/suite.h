/* The inputs of a task, in batches from small to large. A batch is made when it is first wanted,
 * and then serves a whole class. */
#pragma once

#include "programs/testing/sample.h"

/* The fixed inputs, ten batches of random ones, and those for speed. */
#define N_BATCHES 12
#define SPEED_BATCH (N_BATCHES - 1)

typedef struct Suite Suite;

/* Once @cancellable is cancelled, which may be NULL, the batches come out short. */
Suite *suite_new (Task task, guint32 seed, GCancellable *cancellable);
void suite_free (Suite *suite);

/* An array of Sample, which the suite keeps. No input comes twice. Any thread may ask. */
const GPtrArray *suite_get_batch (Suite *suite, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Suite, suite_free)
