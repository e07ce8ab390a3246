/* Batches of inputs with their answers, kept in the user's cache folder. They are the same for
 * every student, and to make them often takes longer than to run a program on them.
 *
 * A judge with no fingerprint has none kept. */
#pragma once

#include "programs/testing/judge.h"

/* An array of TestInput. NULL if the batch is not there, or is damaged. */
GPtrArray *batch_cache_load (const Judge *judge, guint32 seed, int index);

void batch_cache_store (const Judge *judge, guint32 seed, int index, const GPtrArray *batch);
