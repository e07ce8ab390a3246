/* Building a program as the contest does. The compiler sees a copy named "program.cpp" or the like,
 * and never the student's own name for it. */
#pragma once

#include "platform/sandbox.h"
#include "programs/file-names.h"
#include "programs/program.h"
#include "programs/temp-folder.h"

/* What the compiler took and said, whether or not the build succeeds. Both are added to. */
typedef struct
{
  double seconds;
  GString *errors; /* or NULL */
} BuildLog;

typedef struct
{
  /* More words for a C or C++ compiler, or NULL. They come last, so -O0 overrules -O2. With -E the
   * product is the preprocessed source. */
  const char *const *flags;
  /* The standard of an earlier build, or NULL for the contest's, and then newer ones. */
  const char *standard;
  /* Where a linker sets it; 0 for 128 MiB. */
  gsize stack;
  gboolean sanitized;
  /* If the program is a rewriting: the student's own source, which names the files that it opens.
   */
  GBytes *original;
  /* What is made is kept in the cache, as suits a reference that every test builds. */
  gboolean cached;
  /* Files to put beside the source, such as a header: from a plain name to GBytes. Or NULL. */
  GHashTable *files;
  BuildLog *log; /* or NULL */
} BuildOptions;

/* Threads may share it once it is made. */
typedef struct
{
  TempFolder *folder;
  /* "program.cpp", as messages and line markers have it. */
  const char *source_name;
  /* The name in @folder of what was made. */
  char *product;
  /* The flag that worked, or NULL. */
  const char *standard;
  /* The compiler's warnings, as valid text. */
  char *messages;
  /* The path of the compiler or the interpreter, or NULL. */
  char *tool;
  GStrv command;
  FileNames *files;
  gboolean sanitized;
  /* As in a ProcessRequest. */
  gboolean alone;
  /* For room.c. */
  GAsyncQueue *idle_rooms;
} Build;

/* @options may be NULL. A fault of the source is a TEXT_ERROR, whose line is 0 if the compiler gave
 * none; a missing compiler is PROGRAM_ERROR_NO_TOOL, and says what to install. */
Build *build_new (const Program *program, const BuildOptions *options, GCancellable *cancellable,
                  GError **error);
void build_free (Build *build);

/* Whether choosing a compiler could mend the build that ended in @error: there is none, or the one
 * that failed was chosen. @program may be NULL. */
gboolean build_wants_other_compiler (const Program *program, const GError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Build, build_free)
