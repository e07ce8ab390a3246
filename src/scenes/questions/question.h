/* A question about the next step, made from the engine's own next event. */
#pragma once

#include "scenes/walk.h"

#define NO_CHOICE (-1)

typedef struct
{
  char *text;
  GPtrArray *choices;
  int right;
  guint also_right; /* a bit for each cut that applies too, but is tested later */
  char *reason;     /* beyond the next step's own sentence */
  /* What to picture meanwhile, if not the current step. */
  gboolean has_preview;
  Moment preview;
} Question;

/* NULL if the next step is not a telling one, or has not been searched yet. */
Question *question_new (const Walk *walk);
void question_free (Question *question);

gboolean question_is_right (const Question *question, int choice);

/* What to say of @choice, which may be NO_CHOICE, once the step has been taken. */
char *question_judge (const Question *question, int choice);

/* For the kinds of scene, which put the questions. */
typedef struct
{
  const Setup *setup;
  const Search *search;
  Moment next;
  guint dice; /* varies the questions, but is the same whenever the step is */
} Asker;

/* Takes both texts. */
Question *question_create (char *text, char *reason);
void question_add_choice (Question *question, const char *text, gboolean right);

/* A choice for each cut that is on, but for those that end a loop. */
void question_add_cuts (Question *question, const Asker *asker);
void question_preview_node (Question *question, const Asker *asker);

/* Where states are stored: what becomes of the next result. */
Question *question_about_result (const Asker *asker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Question, question_free)
