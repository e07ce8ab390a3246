/* Running the compiler on the source that is in a build's folder. It is private to build.c. */
#pragma once

#include "programs/build.h"

/* @tool is from toolchain_find(). It sets the standard and the messages of @build. */
gboolean compile_program (Build *build, const Program *program, GStrv tool,
                          const BuildOptions *options, GCancellable *cancellable, GError **error);
