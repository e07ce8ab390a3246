/* Finding the compiler of a language, and running it. */
#pragma once

#include "platform/process.h"
#include "programs/program.h"
#include "programs/temp-folder.h"

typedef struct
{
  const char *tool;
  /* The environment variable that names another, or NULL. */
  const char *variable;
  const char *source_name;
  /* The contest's first, and then newer ones. None for a language that has no such flag. */
  const char *standards[4];
} Toolchain;

/* @language is not LANGUAGE_NONE or LANGUAGE_EXECUTABLE. */
const Toolchain *toolchain_get (Language language);

/* The tool's path, with any words that follow it in CC or CXX. */
GStrv toolchain_find (const Toolchain *toolchain, GError **error);

/* Text for a key of the cache, which changes with @command and with the tool that it begins with.
 */
char *toolchain_identify (GStrv command);

/* Runs @command in a sandbox, in @folder. It may also read the file @readable, if not NULL. */
ProcessResult *toolchain_run (GStrv command, const TempFolder *folder, const char *readable,
                              GCancellable *cancellable, GError **error);

gboolean toolchain_succeeded (const ProcessResult *result);
