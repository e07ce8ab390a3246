/* Testing students' programs: building each, finding its judge, and looking for an input that
 * breaks it. */
#pragma once

#include "programs/testing/report.h"

#define DEFAULT_TEST_MEMORY (128 * MIB)

/* All but the judges and done() may be zero. */
typedef struct
{
  /* The Judges that the programs may be for; at least one. If they are all of one puzzle or
   * problem, every program is held to that. */
  GPtrArray *judges;
  guint32 seed;
  /* These two overrule the judge's limits. */
  double seconds;
  gsize memory;
  const GArray *own; /* of OwnInput */
  /* The last failure, which is tried first. */
  OwnInput first;
  /* After all the verdicts, the wrong lines are looked for. A report that awaits its line is then
   * followed by a second one. */
  gboolean finds_lines;

  /* These are called on any thread, and for several programs at once. */
  void (*progress) (guint index, double share, guint tried, gpointer data);
  void (*done) (guint index, TestReport *report, gpointer data);
  gpointer data;
} TestOptions;

/* Blocks until each of @paths has been reported, or all is cancelled. It fails only if programs
 * cannot be run here at all, or if a judge is at fault. */
gboolean test_programs (const char *const *paths, const TestOptions *options,
                        GCancellable *cancellable, GError **error);
