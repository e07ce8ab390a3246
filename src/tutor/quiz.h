/* Predict: the question about the next step, and how the student has done so far. */
#pragma once

#include "scenes/questions/question.h"

typedef struct
{
  Question *question; /* these two may be NULL */
  char *feedback;     /* on the question that led to this step */
  int asked;
  int answered_right;
} Quiz;

/* Puts the question about @walk's next step, unless one stands. Returns whether there is one. */
gboolean quiz_ask (Quiz *quiz, Walk *walk);

/* Whether a question stands, and @choice is one of its choices or NO_CHOICE. */
gboolean quiz_accepts (const Quiz *quiz, int choice);

/* Counts the answer, and returns what to say of it. */
char *quiz_mark (Quiz *quiz, int choice);

void quiz_drop_question (Quiz *quiz);
void quiz_drop_feedback (Quiz *quiz);

/* Drops both, and the score. */
void quiz_clear (Quiz *quiz);
