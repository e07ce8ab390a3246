/* The programs of a class: loose files, or source/STUDENT/[TASK/]TASK.cpp as contests collect them.
 * Listing them runs nothing. */
#pragma once

#include "programs/testing/report.h"

typedef struct
{
  char *path;
  /* For people. */
  char *student;
  char *file;
  /* NULL until it is tested. */
  TestReport *report;
} Submission;

/* An array of Submission. */
GArray *roster_new (void);
void roster_add_file (GArray *roster, const char *path);

/* In the order of their names. A folder with no program is an error. */
gboolean roster_add_folder (GArray *roster, const char *path, GError **error);

GStrv roster_list_paths (const GArray *roster);

/* How many of the programs for a puzzle make one mistake. */
typedef struct
{
  const Puzzle *puzzle;
  int mistake;
  guint count;
  guint total;
} Tally;

/* An array of Tally, the commonest first. */
GArray *roster_tally (const GArray *roster);
guint roster_count (const GArray *roster, TestVerdict verdict);

static inline Submission *
roster_get (const GArray *roster, guint index)
{
  return &g_array_index (roster, Submission, index);
}
