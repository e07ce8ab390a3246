/* Reading what compilers, sanitizers and interpreters say about a program. */
#pragma once

#include "text/error.h"

int diagnostics_count_errors (const char *messages);

/* Sets a TEXT_ERROR from the first error in a compiler's @messages. Always returns FALSE. */
gboolean diagnostics_fail (const char *messages, GError **error);

/* The groups of the first match of @pattern, in which ^ and $ hold at each line; or NULL. */
GStrv diagnostics_match (const char *messages, const char *pattern);
