/* Asking the reference which of several drafts is right. */
#pragma once

#include "programs/program.h"

/* The one among @drafts whose inputs @reference reads exactly, or else the first. NULL if the
 * reference does not build. */
const char *choose_draft (const char *const *drafts, const Program *reference, GHashTable *headers,
                          GCancellable *cancellable, GError **error);
