#include "tutor/quiz.h"

gboolean
quiz_ask (Quiz *self, Walk *walk)
{
  if (self->question == NULL && cursor_get_goal (walk->cursor) == NULL)
    self->question = question_new (walk);
  if (self->question != NULL)
    quiz_drop_feedback (self);
  return self->question != NULL;
}

gboolean
quiz_accepts (const Quiz *self, int choice)
{
  return self->question != NULL && choice >= NO_CHOICE
         && choice < (int) self->question->choices->len;
}

char *
quiz_mark (Quiz *self, int choice)
{
  self->asked += choice != NO_CHOICE;
  self->answered_right += question_is_right (self->question, choice);
  return question_judge (self->question, choice);
}

void
quiz_drop_question (Quiz *self)
{
  g_clear_pointer (&self->question, question_free);
}

void
quiz_drop_feedback (Quiz *self)
{
  g_clear_pointer (&self->feedback, g_free);
}

void
quiz_clear (Quiz *self)
{
  quiz_drop_question (self);
  quiz_drop_feedback (self);
  self->asked = self->answered_right = 0;
}
