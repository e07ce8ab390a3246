/* What the files of this folder share. */
#pragma once

#include "judges/problem/problem.h"

#define PROBLEM_GROUP "Problem"
#define CORNERS_GROUP "Corners"

typedef enum
{
  ROLE_REFERENCE,
  ROLE_GENERATOR,
  ROLE_CHECKER,
  N_ROLES
} ProgramRole;

/* A sample, or one of a judge's files. */
typedef struct
{
  char *name;
  char *text;
  char *answer; /* or NULL */
} GivenInput;

typedef struct
{
  Judge judge;
  char *folder; /* NULL if it is built in */
  char *summary;
  char *puzzle_name;
  GKeyFile *settings;
  /* Each may be NULL. The path is a file's plain name, for people. */
  Program *programs[N_ROLES];
  GHashTable *headers;
  GPtrArray *given; /* of GivenInput, the samples first */

  /* Both are NULL if there is no input.txt, and none was drafted. */
  char *description_text;
  Description *description;
  /* If it was drafted: the drafts among which the reference is to choose. */
  GStrv drafts;
} Problem;

extern const JudgeFunctions problem_functions;

void problem_clear (Judge *judge);
void problem_add_given (Problem *problem, const char *name, const char *text, const char *answer);

/* Reads @text, that of problem.ini, whose name for people is @path. */
gboolean problem_read_settings (Problem *problem, const char *text, const char *path,
                                GError **error);

/* The sentence for the first corner that the reference names in @errors, interned; or NULL. */
const char *problem_find_remark (const Problem *problem, const char *errors);

/* The role that a file of this name has in a problem's folder, or N_ROLES. */
ProgramRole role_of_file (const char *name);

/* Sets an error of G_IO_ERROR, and always returns FALSE. */
gboolean problem_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
