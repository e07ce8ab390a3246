/* The letter-count cut.
 *
 * Wherever a rule is applied, it changes the counts of the letters by the same amounts. So the
 * changes that k moves can make are known before the search begins.
 */
#pragma once

#include "puzzles/rewrite/rules.h"

gsize letter_counts_size (const RewriteInput *input);

/* @counts must be zeroed. */
void letter_counts_init (LetterCounts *counts, const RewriteInput *input);

/* FALSE only if no @moves or fewer can give @text the letter counts of the other end. */
gboolean letter_counts_allow (const LetterCounts *counts, Side side, Text text, int moves);
