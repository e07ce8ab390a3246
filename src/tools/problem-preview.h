/* What a coach sees while typing a description: its slips, and a few of the inputs that it allows.
 */
#pragma once

#include "programs/program.h"

#define N_PREVIEWS 3

typedef struct
{
  /* What is asked. */
  char *sample;
  char *description; /* if NULL, it is set to a draft from the sample */
  char *reference;   /* the path of a program to run for a better draft, or NULL */
  guint32 seed;

  /* What is found. Each may be NULL. */
  GError *sample_fault;
  GError *description_fault;
  GError *reference_fault;
  gboolean is_draft;
  char *inputs[N_PREVIEWS]; /* the openings of a small, a medium and a large one */
} ProblemPreview;

/* It may take a moment, so the window calls it on a thread. It runs a program only if a reference
 * is given. */
void problem_preview_make (ProblemPreview *preview, GCancellable *cancellable);
void problem_preview_free (ProblemPreview *preview);
