/* A question about the next step, made from the engine's own next event. */
#pragma once

#include "scenes/walk.h"

#define NO_CHOICE (-1)

typedef struct
{
  char *text;
  GPtrArray *choices;
  int right;
  char *reason; /* beyond the next step's own sentence */
  /* What to picture meanwhile, if not the current step. */
  gboolean has_preview;
  Moment preview;
} Question;

/* NULL if the next step is not a telling one, or has not been searched yet. */
Question *question_new (const Walk *walk);
void question_free (Question *question);

/* What to say of @choice, which may be NO_CHOICE, once the step has been taken. */
char *question_judge (const Question *question, int choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Question, question_free)
