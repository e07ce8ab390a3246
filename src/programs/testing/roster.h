/* The programs of a class, however its folders are laid out. Every file that is found becomes a
 * submission, or is accounted for in a note. Listing them runs nothing. */
#pragma once

#include "programs/testing/report.h"

typedef struct
{
  char *path;
  /* These three are for people. The name is its path within the class. */
  char *name;
  char *student;
  char *file;
  /* NULL until it is tested. */
  TestReport *report;
  /* In its place, the report on what the file held before it was changed; or NULL. */
  TestReport *outdated;
} Submission;

typedef struct
{
  char *name; /* of the file or folder within the class, or NULL if it is about many */
  char *text;
} RosterNote;

typedef struct
{
  GArray *submissions;
  GArray *notes; /* of RosterNote */
} Roster;

/* Lists the programs and the folders in @paths. To find no program is an error. On an error,
 * @culprit, which may be NULL, is set to the path that it is about. */
Roster *roster_new (const char *const *paths, const char **culprit, GError **error);
Roster *roster_new_empty (void);
void roster_free (Roster *roster);

GStrv roster_list_paths (const Roster *roster);

/* Moves the reports of @old to the submissions of @roster that have the same paths. */
void roster_take_reports (Roster *roster, Roster *old);

/* How many have been tested, and how many of those got @verdict. */
guint roster_count_tested (const Roster *roster);
guint roster_count (const Roster *roster, TestVerdict verdict);

static inline guint
roster_size (const Roster *roster)
{
  return roster->submissions->len;
}

static inline Submission *
roster_get (const Roster *roster, guint index)
{
  return &g_array_index (roster->submissions, Submission, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Roster, roster_free)
