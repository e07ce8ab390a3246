/* What the inputs say: where to look, and whether an edit has done more than luck would. */
#pragma once

#include "programs/edits/attempt.h"

Clues find_clues (const Attempt *attempt);

/* Whether @edit, which has this @proof, may be shown, or at least be built on by another. */
gboolean is_worth_keeping (const Attempt *attempt, const Proof *proof, const Edit *edit);

/* Whether it breaks nothing, and mends so much that it may be shown though it leaves failures. */
gboolean is_convincing (const Attempt *attempt, const Proof *proof, const EditKind *kind);
