/* Making a problem's folder. */
#pragma once

#include "programs/program.h"

/* The likeliest draft of input.txt for @samples. If @reference is not NULL it is built and run, to
 * choose among the drafts, so call this on a thread and only when the user asks. */
char *problem_draft_description (const char *const *samples, const Program *reference,
                                 GCancellable *cancellable, GError **error);

typedef struct
{
  const Program *reference; /* the headers that it includes from beside it are copied too */
  const char *description;
  const char *sample;
  /* The rest may be NULL or 0. */
  const char *sample_answer;
  const char *title;
  double seconds;
  gsize memory;
} ProblemParts;

/* Writes them into @folder, which is made if it is missing. It refuses a folder that holds anything
 * but a problem. Of a problem that is there, it keeps the other files and settings. */
gboolean problem_save (const char *folder, const ProblemParts *parts, GError **error);
