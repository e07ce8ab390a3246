/* The slices of work that keep a tab up to date, and what its listener is told. */
#include "tutor/private.h"

#include <glib/gi18n.h>

#define SLICE (5 * G_TIME_SPAN_MILLISECOND)

/* Milliseconds until the next slice. */
enum
{
  PAUSE_WORKING = 2,
  PAUSE_PLAYING = 15,
  PAUSE_EARLY = 20,
  PAUSE_WAITING = 100,
  PAUSE_FOREVER = G_MAXINT
};

void
tutor_listen (Tutor *self, TutorListener listener, gpointer data)
{
  self->updates.listener = listener;
  self->updates.listener_data = data;
}

void
tutor_notify (Tutor *self, char *notice)
{
  g_free (self->updates.notice);
  self->updates.notice = notice;
  self->updates.changes |= CHANGE_NOTICE;
}

/* Every arrival puts another search on screen, even at the same step, and the old one moves on. */
static void
renew_searches (Tutor *self)
{
  Question *question = self->quiz.question;

  self->moment.search = walk_get_search (self->walk);
  if (question != NULL && question->preview.search != NULL)
    question->preview.search = self->moment.search;
}

static void
move_cursor (Tutor *self, gint64 deadline)
{
  guint64 before = walk_get_step (self->walk);
  Arrival arrival = cursor_work (self->walk->cursor, deadline);

  if (arrival == ARRIVAL_NONE)
    return;
  renew_searches (self);
  self->updates.changes |= CHANGE_TREE | CHANGE_PROGRESS;
  if (arrival == ARRIVAL_NEVER)
    {
      tutor_notify (self, g_strdup (_ ("There is no such step in that direction")));
      return;
    }
  if (walk_get_step (self->walk) != before || self->navigation.errand == ERRAND_LOSS)
    tutor_leave_step (self);
  walk_poll (self->walk);
  walk_keep_step_in_overview (self->walk);
  if (arrival != ARRIVAL_PASSING)
    tutor_finish_errand (self, arrival);
}

static void
poll_side_searches (Tutor *self, gint64 deadline)
{
  if (side_searches_poll (&self->sides, self->walk))
    self->updates.changes |= CHANGE_NEWS;
  if (self->navigation.awaits_loss)
    tutor_aim_at_loss (self);
  if (self->sides.ghost != NULL && ghost_search_work (self->sides.ghost, deadline))
    self->updates.changes |= CHANGE_NEWS | CHANGE_TREE;
}

/* Returns how long the map can wait. */
static int
work_on_map (Tutor *self, gint64 deadline)
{
  if (!self->shows_map || !self->visible || self->mode != MODE_EXPLORE)
    return PAUSE_FOREVER;

  Mapper *mapper = walk_need_mapper (self->walk);

  if (mapper_work (mapper, deadline))
    self->updates.changes |= CHANGE_MAP;
  if (mapper_is_busy (mapper))
    return PAUSE_WORKING;
  return mapper_is_settled (mapper) || self->walk->status.working ? PAUSE_FOREVER : PAUSE_EARLY;
}

/* Returns how long the next slice can wait. */
static int
work (Tutor *self)
{
  Walk *walk = self->walk;
  gint64 deadline = g_get_monotonic_time () + SLICE;
  gboolean busy = FALSE;

  if (walk_poll (walk))
    self->updates.changes |= CHANGE_PROGRESS;
  if (self->playback.playing)
    tutor_play_on (self);
  move_cursor (self, deadline);
  if (self->updates.changes & CHANGE_PROGRESS)
    walk_update_overview (walk);
  if (tree_model_work (walk->model, deadline))
    {
      self->updates.changes |= CHANGE_TREE;
      busy = TRUE;
    }
  if (surveyor_work (walk->surveyor, deadline))
    {
      self->updates.changes |= CHANGE_PROGRESS;
      busy = TRUE;
    }
  poll_side_searches (self, deadline);

  gboolean waits = side_searches_go_on (&self->sides, self->mode);

  if (!self->visible)
    return PAUSE_FOREVER;
  if (busy || (cursor_get_goal (walk->cursor) != NULL && !cursor_is_waiting (walk->cursor)))
    return PAUSE_WORKING;
  if (self->playback.playing && speed_get_rate (self->playback.speed) > 0)
    return PAUSE_PLAYING;
  if (!waits && !walk_goes_on (walk) && cursor_get_goal (walk->cursor) == NULL
      && !self->playback.playing)
    return PAUSE_FOREVER;
  return walk->status.seconds < 0.1 ? PAUSE_EARLY : PAUSE_WAITING;
}

static gboolean
on_timer (gpointer data)
{
  Tutor *self = data;

  self->updates.timer = 0;
  tutor_update (self, 0);
  return G_SOURCE_REMOVE;
}

static void
schedule (Tutor *self, int pause)
{
  g_clear_handle_id (&self->updates.timer, g_source_remove);
  if (pause != PAUSE_FOREVER)
    self->updates.timer = g_timeout_add (pause, on_timer, self);
}

void
tutor_update (Tutor *self, Change changes)
{
  self->updates.changes |= changes;
  /* A listener may act on the tutor. What it changes is told in the next slice. */
  if (self->updates.telling)
    {
      schedule (self, 0);
      return;
    }
  if (changes & (CHANGE_MODE | CHANGE_NEWS | CHANGE_HAND))
    tutor_set_pace (self);

  int pause = work (self);
  int map_pause = work_on_map (self, g_get_monotonic_time () + SLICE);

  g_clear_handle_id (&self->updates.timer, g_source_remove);
  changes = self->updates.changes;
  self->updates.changes = 0;
  self->updates.telling = TRUE;
  if (changes != 0 && self->updates.listener != NULL)
    self->updates.listener (changes, self->updates.listener_data);
  self->updates.telling = FALSE;
  /* Counted from here, the pause is one in which the window can paint. */
  if (self->updates.timer == 0)
    schedule (self, MIN (pause, map_pause));
}

void
tutor_wake (Tutor *self)
{
  if (self->updates.timer == 0)
    schedule (self, PAUSE_WORKING);
}

gboolean
tutor_is_idle (const Tutor *self)
{
  return self->updates.timer == 0;
}
