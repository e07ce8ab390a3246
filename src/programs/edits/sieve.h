/* Sifting hundreds of edits down to the few that are worth a build of their own. */
#pragma once

#include "programs/edits/edit.h"
#include "programs/edits/inquiry.h"

#define MOST_SIFTINGS 3

typedef struct Sieve Sieve;

/* @inputs is an array of KnownInput. It and @list must outlive the sieve. NULL if the edits cannot
 * be built. */
Sieve *sieve_new (Inquiry *inquiry, const EditList *list, const GArray *inputs);
void sieve_free (Sieve *sieve);

/* Tries the edits on one more failing input, if there is one and there is time. The first sifting
 * may pause at an edit that looks right. It then returns TRUE, and the next call goes on with it.
 */
gboolean sieve_sift (Sieve *sieve);

/* Removes and returns the best edit that has met @demand so far, or NULL. */
const Edit *sieve_take_best (Sieve *sieve, Demand demand);

/* Holds the remaining edits to an input that has been the undoing of another. */
void sieve_add_input (Sieve *sieve, const KnownInput *known);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sieve, sieve_free)
