/* What a tab shows, for those who draw it. */
#include "tutor/private.h"

const Puzzle *
tutor_get_puzzle (const Tutor *self)
{
  return self->walk->setup->puzzle;
}

const Setup *
tutor_get_setup (const Tutor *self)
{
  return self->walk->setup;
}

TechniqueSet
tutor_get_techniques (const Tutor *self)
{
  return self->walk->setup->techniques;
}

Limits
tutor_get_limits (const Tutor *self)
{
  return self->limits;
}

Walk *
tutor_get_walk (const Tutor *self)
{
  return self->walk;
}

guint64
tutor_get_step (const Tutor *self)
{
  return walk_get_step (self->walk);
}

const Moment *
tutor_get_moment (const Tutor *self)
{
  return &self->moment;
}

Draft *
tutor_get_draft (const Tutor *self)
{
  return self->draft;
}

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

int
tutor_get_bookmark (const Tutor *self)
{
  return self->navigation.bookmark;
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

Mode
tutor_get_mode (const Tutor *self)
{
  return self->mode;
}

gboolean
tutor_shows_search (const Tutor *self)
{
  return mode_shows_search (self->mode);
}

gboolean
tutor_is_playing (const Tutor *self)
{
  return self->playback.playing;
}

int
tutor_get_speed (const Tutor *self)
{
  return self->playback.speed;
}

gboolean
tutor_has_preview (const Tutor *self)
{
  return self->has_preview;
}

const Quiz *
tutor_get_quiz (const Tutor *self)
{
  return &self->quiz;
}

const Question *
tutor_get_question (const Tutor *self)
{
  return self->quiz.question;
}

GhostSearch *
tutor_get_ghost (const Tutor *self)
{
  return self->sides.ghost;
}

const Loss *
tutor_get_loss (const Tutor *self)
{
  return self->sides.loss;
}

Hand *
tutor_get_hand (const Tutor *self)
{
  return self->sides.hand;
}

Comparison *
tutor_get_comparison (const Tutor *self)
{
  return self->sides.comparison;
}

const char *
tutor_get_notice (const Tutor *self)
{
  return self->updates.notice;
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
