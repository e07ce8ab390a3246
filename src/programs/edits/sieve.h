/* Sifting hundreds of edits down to the few that are worth a build of their own. */
#pragma once

#include "programs/edits/edit.h"
#include "programs/edits/inquiry.h"

typedef struct Sieve Sieve;

/* @inputs is an array of KnownInput. It and @list must outlive the sieve. NULL if the edits cannot
 * be built, or there is no time for them. */
Sieve *sieve_new (Inquiry *inquiry, const EditList *list, const GArray *inputs);
void sieve_free (Sieve *sieve);

/* Tries the edits on one failing input. It may pause at an edit that looks right. It then returns
 * TRUE, and the next call goes on with it. */
gboolean sieve_sift_first (Sieve *sieve);

/* Tries the remaining edits on up to @count more failing inputs, while there is time. */
void sieve_sift_more (Sieve *sieve, guint count);

/* Drops the edits that break one of the longest passing inputs, as most edits do. After that, each
 * sifting costs far less. */
void sieve_narrow (Sieve *sieve);

/* Removes and returns the best edit that has met @demand so far, or NULL. */
const Edit *sieve_take_best (Sieve *sieve, Demand demand);

/* Holds the remaining edits to an input that has been the undoing of another. */
void sieve_add_input (Sieve *sieve, const KnownInput *known);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sieve, sieve_free)
