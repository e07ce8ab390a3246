/* Text to be put into a program, between its tokens. Nothing is removed, so as long as the text has
 * no line break, every line keeps its number.
 *
 * The pieces may be given in any order. Those that meet at one token are nested properly: what
 * wraps the longer range lies outside, and of two that wrap the same range, the earlier does. */
#pragma once

#include "programs/source/syntax.h"

typedef struct Patch Patch;

Patch *patch_new (const Syntax *syntax);
void patch_free (Patch *patch);

/* Puts @before and @after around the tokens from @from up to @end. It copies them. */
void patch_wrap (Patch *patch, int from, int end, const char *before, const char *after);

/* These lie outside of all that wraps the token. */
void patch_before (Patch *patch, int token, const char *format, ...) G_GNUC_PRINTF (3, 4);
void patch_after (Patch *patch, int token, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Appends the whole preprocessed program, with the pieces in it. */
void patch_apply (Patch *patch, GString *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Patch, patch_free)
