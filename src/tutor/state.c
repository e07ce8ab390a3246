/* What a tab shows, for those who draw it. */
#include "tutor/private.h"

Document *
tutor_get_document (const Tutor *self)
{
  return self->draft != NULL ? self->draft->document : NULL;
}

int
tutor_count_bookmarks (const Tutor *self)
{
  return self->draft != NULL ? bookmarks_count (self->draft->document) : 0;
}

gboolean
tutor_has_ended_lesson (const Tutor *self)
{
  int count = tutor_count_bookmarks (self);

  return count > 0 && self->navigation.bookmark == count - 1
         && origin_get_lesson (&self->draft->origin) != NULL;
}

gboolean
tutor_is_moving (const Tutor *self)
{
  return cursor_get_goal (self->walk->cursor) != NULL;
}

gboolean
tutor_is_at_last_step (const Tutor *self)
{
  return self->moment.kind == EVENT_DONE;
}

Moment
tutor_get_pictured (const Tutor *self)
{
  if (self->mode == MODE_HAND)
    return hand_get_moment (self->sides.hand);
  if (self->quiz.question != NULL && self->quiz.question->has_preview && !self->has_preview)
    return self->quiz.question->preview;

  Moment moment = self->has_preview ? self->preview : self->moment;

  moment.discreet = tutor_is_discreet (self);
  if (self->sides.ghost != NULL && !self->has_preview)
    moment.lost = ghost_search_get_lost (self->sides.ghost);
  return moment;
}

char *
tutor_get_sentence (const Tutor *self)
{
  if (self->mode == MODE_HAND)
    return hand_describe (self->sides.hand);
  if (self->quiz.question != NULL)
    return g_strdup (self->quiz.question->text);

  Moment moment = self->moment;

  moment.discreet = tutor_is_discreet (self);
  return moment_explain (&moment);
}

/* Whoever edits a lesson is its author, and needs to see everything. */
gboolean
tutor_keeps_secrets (const Tutor *self)
{
  int count = tutor_count_bookmarks (self);

  return self->mode == MODE_PREDICT
         || (count > 1 && self->navigation.bookmark < count - 1 && !self->authoring);
}

gboolean
tutor_is_discreet (const Tutor *self)
{
  return self->mode != MODE_PREDICT && tutor_keeps_secrets (self);
}
