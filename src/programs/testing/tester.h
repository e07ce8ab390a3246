/* Testing students' programs: building each, finding its puzzle, and looking for an input that
 * breaks it. */
#pragma once

#include "programs/testing/report.h"

#define DEFAULT_TEST_MEMORY (128 * MIB)

/* An input of the user's own. */
typedef struct
{
  const Puzzle *puzzle;
  char *text;
  char *name; /* of its file, for people; or NULL */
} OwnInput;

/* All may be zero. */
typedef struct
{
  const Puzzle *puzzle;
  guint32 seed;
  double seconds;
  gsize memory;
  const GArray *own; /* of OwnInput */
  /* The last failure, which is tried first. */
  OwnInput first;

  /* These are called on any thread, and for several programs at once. */
  void (*progress) (guint index, double share, guint tried, gpointer data);
  void (*done) (guint index, TestReport *report, gpointer data);
  gpointer data;
} TestOptions;

/* Blocks until each of @paths has been reported, or all is cancelled. It fails only if programs
 * cannot be run here at all. */
gboolean test_programs (const char *const *paths, const TestOptions *options,
                        GCancellable *cancellable, GError **error);
