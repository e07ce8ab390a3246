/* The inputs of one judge during one test, in batches from small to large. A batch is made when it
 * is first wanted, and then serves a whole class. Any thread may call these. */
#pragma once

#include "programs/testing/judge.h"

#define FIXED_BATCH 0
#define N_DRAWN_BATCHES 10
#define HEAVY_BATCH (N_DRAWN_BATCHES + 1)
#define N_BATCHES (HEAVY_BATCH + 1)

typedef struct Suite Suite;

/* The user's own inputs, as the judge read them. */
typedef struct
{
  GPtrArray *first; /* of TestInput: the last failure, if there is one */
  GPtrArray *others;
  GPtrArray *untried; /* a sentence for each that cannot be used */
} OwnBatches;

/* This runs nothing. Once @cancellable is cancelled, which may be NULL, batches come out short. */
Suite *suite_new (const Judge *judge, guint32 seed, GCancellable *cancellable);
void suite_free (Suite *suite);

const Judge *suite_get_judge (const Suite *suite);

/* Each array of TestInput that these return stays the suite's. */
const GPtrArray *suite_get_probes (Suite *suite);

/* Makes the judge ready, the first time. The functions below need that, and the session must have
 * no error. */
JudgeSession *suite_begin (Suite *suite);

/* No input comes twice. */
const GPtrArray *suite_get_batch (Suite *suite, int index);

/* More inputs of the smallest sizes, which no test needs. Some may be in a batch too. */
const GPtrArray *suite_get_small (Suite *suite);

/* They are read at the first call. @others is an array of OwnInput, or NULL. */
const OwnBatches *suite_get_own (Suite *suite, const OwnInput *first, const GArray *others);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Suite, suite_free)
