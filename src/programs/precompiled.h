/* A precompiled bits/stdc++.h, with which most students' programs build several times faster. Each
 * @compiler is a compiler with the flags of a build, but with no file and no flag for the linker.
 */
#pragma once

#include <gio/gio.h>

#define PRECOMPILED_SUFFIX ".gch"

/* Whether @source means the same if that header is included before its first line. */
gboolean precompiled_suits (GBytes *source);

/* The path of the header, or NULL if there is none yet. */
char *precompiled_find (GStrv compiler);

/* The word that follows -include. GCC adds the suffix itself. */
char *precompiled_get_stem (const char *path);

/* Has it made in the background. This program does not exit before that is done, unless
 * @cancellable is cancelled. */
void precompiled_order (GStrv compiler, GCancellable *cancellable);

/* Deletes one that the compiler could not use. */
void precompiled_discard (GStrv compiler);
