/* What a coach fills in to make a problem, and how it goes to and from a folder. Nothing here runs
 * a program. */
#pragma once

#include <glib.h>

/* No string is NULL; one that is not filled in is empty. */
typedef struct
{
  char *folder;    /* a path */
  char *reference; /* the path of the right program */
  char *sample;
  char *answer;
  char *description;
  char *title;
  double seconds;
  int mebibytes;
} ProblemForm;

#define PROBLEM_FORM_TYPE "(ayayssssdi)"

ProblemForm problem_form_new (void);
void problem_form_clear (ProblemForm *form);

/* As much of @folder as can be read, so that a slip in it can be mended. */
ProblemForm problem_form_load (const char *folder);

/* Of the settings it writes those that differ from @saved, and the folder keeps the others. */
gboolean problem_form_save (const ProblemForm *form, const ProblemForm *saved, const char *folder,
                            GError **error);

/* To and from a floating GVariant of PROBLEM_FORM_TYPE. */
GVariant *problem_form_pack (const ProblemForm *form);
ProblemForm problem_form_unpack (GVariant *packed);
gboolean problem_form_equal (const ProblemForm *form, const ProblemForm *other);

/* Whether @folder is a problem and nothing more. One with students' programs in it is a class. */
gboolean folder_is_only_a_problem (const char *folder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ProblemForm, problem_form_clear)
