/* Taking steps by the clock. */
#include "tutor/private.h"

static const guint rates[N_SPEEDS] = { 1, 2, 4, 8, 20, 60, 500, 10000, 200000, 5000000, 0 };

guint
speed_get_rate (int speed)
{
  return rates[speed];
}

static gboolean
is_at_end (const Tutor *self)
{
  return !walk_goes_on (self->walk)
         && walk_get_step (self->walk) + 1 >= self->walk->status.progress.counters.steps;
}

void
tutor_pause (Tutor *self)
{
  if (self->playback.playing)
    cursor_halt (self->walk->cursor);
  self->playback.playing = FALSE;
}

void
tutor_set_playing (Tutor *self, gboolean playing)
{
  if (playing == self->playback.playing)
    return;
  if (playing && !mode_shows_search (self->mode))
    tutor_set_mode (self, MODE_EXPLORE);
  if (playing && self->quiz.question != NULL)
    tutor_answer (self, NO_CHOICE);
  else if (playing && is_at_end (self))
    tutor_go_to_step (self, 0);
  else
    {
      tutor_let_go (self);
      cursor_halt (self->walk->cursor);
    }
  self->playback.playing = playing;
  /* The first step comes soon, so that the key is seen to work. */
  self->playback.played_until =
    g_get_monotonic_time () - G_USEC_PER_SEC * 3 / 4 / MAX (rates[self->playback.speed], 1);
  tutor_update (self, CHANGE_MODE);
}

void
tutor_set_speed (Tutor *self, int speed)
{
  if (self->playback.playing)
    cursor_halt (self->walk->cursor);
  self->playback.speed = CLAMP (speed, 0, N_SPEEDS - 1);
  self->playback.played_until = g_get_monotonic_time ();
  tutor_update (self, CHANGE_MODE);
}

void
tutor_play_on (Tutor *self)
{
  guint rate = rates[self->playback.speed];
  gint64 now = g_get_monotonic_time ();
  guint64 due =
    (guint64) MIN (now - self->playback.played_until, G_USEC_PER_SEC) * rate / G_USEC_PER_SEC;

  if (cursor_get_goal (self->walk->cursor) != NULL)
    return;
  if (is_at_end (self))
    {
      self->playback.playing = FALSE;
      self->updates.changes |= CHANGE_MODE;
      return;
    }
  if ((rate > 0 && due == 0) || tutor_ask (self))
    return;
  self->playback.played_until =
    MAX (self->playback.played_until + (gint64) (due * G_USEC_PER_SEC / MAX (rate, 1)),
         now - G_USEC_PER_SEC / MAX (rate, 1));
  quiz_drop_feedback (&self->quiz);
  if (self->mode == MODE_PREDICT)
    due = 1;

  guint64 goal = ALL_STEPS;

  if (due > 0)
    goal = MAX (walk_get_step (self->walk) + due, walk_get_next_step (self->walk));
  cursor_go_to_step (self->walk->cursor, goal);
}
