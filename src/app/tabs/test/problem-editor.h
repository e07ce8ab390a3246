/* The fields of a problem, beside a few inputs that its description allows. It drafts that
 * description from the sample until the user takes it over. It emits "changed" after each edit, and
 * again when that has been checked. Only the action "editor.draft" runs a program. */
#pragma once

#include "tools/problem-form.h"

#include <adwaita.h>

#define ST_TYPE_PROBLEM_EDITOR (st_problem_editor_get_type ())
G_DECLARE_FINAL_TYPE (StProblemEditor, st_problem_editor, ST, PROBLEM_EDITOR, AdwBin)

/* The first thing that is still to be done. */
typedef enum
{
  NEEDS_REFERENCE,
  NEEDS_SAMPLE,
  NEEDS_DESCRIPTION, /* it is empty, or has a slip */
  NEEDS_LEGAL_SAMPLE,
  NEEDS_CONFIRMING,
  NEEDS_NOTHING
} ProblemNeed;

ProblemNeed st_problem_editor_get_need (StProblemEditor *self);

ProblemForm st_problem_editor_get_form (StProblemEditor *self);
void st_problem_editor_set_form (StProblemEditor *self, const ProblemForm *form);

void st_problem_editor_set_reference (StProblemEditor *self, const char *path);

/* Takes away the line "draft". */
void st_problem_editor_confirm (StProblemEditor *self);

/* Ends what it has started. */
void st_problem_editor_stop (StProblemEditor *self);
