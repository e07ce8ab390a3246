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
  if (self->playing)
    cursor_halt (self->walk->cursor);
  self->playing = FALSE;
}

void
tutor_set_playing (Tutor *self, gboolean playing)
{
  if (playing == self->playing)
    return;
  if (playing && self->mode >= MODE_HAND)
    tutor_set_mode (self, MODE_WATCH);
  if (playing && self->question != NULL)
    tutor_answer (self, NO_CHOICE);
  else if (playing && is_at_end (self))
    tutor_go_to_step (self, 0);
  else
    {
      tutor_let_go (self);
      cursor_halt (self->walk->cursor);
    }
  self->playing = playing;
  /* The first step comes soon, so that the key is seen to work. */
  self->played_until =
    g_get_monotonic_time () - G_USEC_PER_SEC * 3 / 4 / MAX (rates[self->speed], 1);
  tutor_update (self, CHANGE_MODE);
}

void
tutor_set_speed (Tutor *self, int speed)
{
  if (self->playing)
    cursor_halt (self->walk->cursor);
  self->speed = CLAMP (speed, 0, N_SPEEDS - 1);
  self->played_until = g_get_monotonic_time ();
  tutor_update (self, CHANGE_MODE);
}

void
tutor_play_on (Tutor *self)
{
  guint rate = rates[self->speed];
  gint64 now = g_get_monotonic_time ();
  guint64 due = (guint64) MIN (now - self->played_until, G_USEC_PER_SEC) * rate / G_USEC_PER_SEC;

  if (cursor_get_goal (self->walk->cursor) != NULL)
    return;
  if (is_at_end (self))
    {
      self->playing = FALSE;
      self->changes |= CHANGE_MODE;
      return;
    }
  if ((rate > 0 && due == 0) || tutor_ask (self))
    return;
  self->played_until = MAX (self->played_until + (gint64) (due * G_USEC_PER_SEC / MAX (rate, 1)),
                            now - G_USEC_PER_SEC / MAX (rate, 1));
  g_clear_pointer (&self->feedback, g_free);
  if (self->mode == MODE_PREDICT)
    due = 1;
  cursor_go_to_step (self->walk->cursor, due > 0 ? walk_get_step (self->walk) + due : ALL_STEPS);
}
