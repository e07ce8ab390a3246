/* The life of a tab, and the slices of work that keep it up to date. */
#include "tutor/private.h"

#include "text/format.h"

#include <glib/gi18n.h>

#define SLICE (5 * G_TIME_SPAN_MILLISECOND)
#define HIDDEN_LEAD 100000
#define FIRST_SPEED 1

/* Milliseconds until the next slice. */
enum
{
  PAUSE_WORKING = 2,
  PAUSE_PLAYING = 15,
  PAUSE_EARLY = 20,
  PAUSE_WAITING = 100,
  PAUSE_FOREVER = G_MAXINT
};

static void
set_horizon (Walk *walk, guint64 steps)
{
  if (walk != NULL)
    timeline_set_horizon (walk->timeline, steps);
}

static void
set_horizons (Tutor *self)
{
  set_horizon (self->walk, self->visible ? ALL_STEPS : walk_get_step (self->walk) + HIDDEN_LEAD);
  set_horizon (self->loss != NULL ? self->loss->sound : NULL,
               self->visible && !self->walk->status.paused ? ALL_STEPS : 0);
  set_horizon (self->hand != NULL ? self->hand->probe : NULL,
               self->visible && self->mode == MODE_HAND ? ALL_STEPS : 0);
  if (self->ghost != NULL)
    ghost_search_set_paused (self->ghost, !self->visible || self->mode >= MODE_HAND);
}

/* All that belongs to the step on screen. */
static void
leave_step (Tutor *self)
{
  g_clear_pointer (&self->ghost, ghost_search_free);
  g_clear_pointer (&self->question, question_free);
  self->has_preview = FALSE;
  self->moment = moment_of_search (self->walk->problem, walk_get_search (self->walk));
  self->changes |= CHANGE_STEP | CHANGE_NEWS;
}

static void
prepare_mode (Tutor *self)
{
  if (self->mode == MODE_HAND && self->hand == NULL)
    self->hand = hand_new (self->walk->problem, self->limits);
  if (self->mode != MODE_COMPARE)
    g_clear_pointer (&self->comparison, comparison_free);
  else if (self->comparison == NULL)
    {
      self->comparison = comparison_new (self->walk->problem, self->limits);
      self->compared_rows = 0;
      comparison_start (self->comparison);
    }
}

void
tutor_restart (Tutor *self, TechniqueSet techniques, Errand errand)
{
  g_autoptr (Problem) problem = document_get_problem (self->draft->document, techniques);
  g_autoptr (Walk) old = self->walk;

  self->walk = walk_new_whole (problem, self->limits);
  g_clear_pointer (&self->loss, loss_free);
  g_clear_pointer (&self->comparison, comparison_free);
  g_clear_pointer (&self->feedback, g_free);
  if (errand != ERRAND_SWITCH)
    g_clear_pointer (&self->hand, hand_free);
  if (problem_get_mistakes (problem) != 0)
    self->loss = loss_new (problem, self->limits);
  self->playing = FALSE;
  self->errand = errand;
  self->awaits_loss = FALSE;
  saved_place_aim (&self->wanted, problem, self->walk->cursor);
  prepare_mode (self);
  leave_step (self);
  set_horizons (self);
  self->changes |= CHANGE_ALL;
}

Tutor *
tutor_new (const Puzzle *puzzle, Draft *draft, Limits limits)
{
  Tutor *self = g_new0 (Tutor, 1);
  const Example *first = puzzle->examples;

  self->puzzle = puzzle;
  self->limits = limits;
  self->speed = FIRST_SPEED;
  self->bookmark = NO_BOOKMARK;
  self->draft = draft != NULL ? draft
                              : draft_new (document_from_text (first->text, puzzle, NULL, NULL),
                                           (Origin){ ORIGIN_BUILT_IN, (char *) first->title });
  self->wanted = document_get_place (self->draft->document);
  tutor_restart (self,
                 self->wanted.has_techniques ? self->wanted.techniques
                                             : puzzle_get_preset (puzzle, PRESET_TEXTBOOK),
                 ERRAND_OPEN);
  tutor_update (self, 0);
  return self;
}

void
tutor_free (Tutor *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->ghost, ghost_search_free);
  g_clear_pointer (&self->loss, loss_free);
  g_clear_pointer (&self->hand, hand_free);
  g_clear_pointer (&self->comparison, comparison_free);
  g_clear_pointer (&self->question, question_free);
  saved_place_clear (&self->wanted);
  walk_free (self->walk);
  draft_free (self->draft);
  g_free (self->feedback);
  g_free (self->notice);
  g_free (self);
}

void
tutor_listen (Tutor *self, TutorListener listener, gpointer data)
{
  self->listener = listener;
  self->listener_data = data;
}

void
tutor_notify (Tutor *self, char *notice)
{
  g_free (self->notice);
  self->notice = notice;
  self->changes |= CHANGE_NOTICE;
}

static void
finish_errand (Tutor *self, Arrival arrival)
{
  Errand errand = self->errand;

  self->errand = ERRAND_NONE;
  if (errand == ERRAND_LOSS)
    self->ghost = ghost_search_new_lost (&self->moment, &self->loss->right);
  if (errand == ERRAND_HAND && arrival == ARRIVAL_NEAREST)
    tutor_notify (self, g_strdup (hand_explain_parting (self->hand, &self->moment)));
  if ((errand == ERRAND_OPEN || errand == ERRAND_BOOKMARK) && arrival == ARRIVAL_NEAREST)
    tutor_notify (
      self, g_strdup (_ ("The saved place is not in this search, so the nearest one is shown")));
  if (errand == ERRAND_LOOK_UP)
    tutor_notify (self, g_strdup_printf (self->moment.path.side == SIDE_FORWARD
                                           ? _ ("The forward side stored it, at step %s")
                                           : _ ("The backward side stored it, at step %s"),
                                         COUNT (walk_get_step (self->walk))));
  if (errand != ERRAND_BOOKMARK)
    self->bookmark = lesson_follow (self->draft->document, self->bookmark, self->walk);
}

static void
move_cursor (Tutor *self, gint64 deadline)
{
  guint64 before = walk_get_step (self->walk);
  Arrival arrival = cursor_work (self->walk->cursor, deadline);

  if (arrival == ARRIVAL_NONE)
    return;
  self->changes |= CHANGE_TREE | CHANGE_PROGRESS;
  if (arrival == ARRIVAL_NEVER)
    {
      tutor_notify (self, g_strdup (_ ("There is no such step in that direction")));
      return;
    }
  if (walk_get_step (self->walk) != before || self->errand == ERRAND_LOSS)
    leave_step (self);
  walk_poll (self->walk);
  walk_keep_step_in_overview (self->walk);
  if (arrival != ARRIVAL_PASSING)
    finish_errand (self, arrival);
}

static gboolean
poll_side_work (Tutor *self, gint64 deadline)
{
  int rows = self->comparison != NULL ? comparison_count_done (self->comparison) : 0;

  if (self->loss != NULL && loss_poll (self->loss, self->walk))
    self->changes |= CHANGE_NEWS;
  if (self->awaits_loss)
    tutor_aim_at_loss (self);
  if (self->ghost != NULL && ghost_search_work (self->ghost, deadline))
    self->changes |= CHANGE_NEWS | CHANGE_TREE;
  if (self->hand != NULL && self->hand->probe != NULL && walk_poll (self->hand->probe))
    self->changes |= CHANGE_NEWS;
  if (rows != self->compared_rows)
    self->changes |= CHANGE_NEWS;
  self->compared_rows = rows;
  return (self->loss != NULL && self->loss->state == LOSS_SEARCHING)
         || (self->mode < MODE_HAND && self->ghost != NULL
             && ghost_search_is_counting (self->ghost))
         || (self->mode == MODE_HAND && self->hand != NULL && self->hand->probe != NULL
             && walk_goes_on (self->hand->probe))
         || (self->comparison != NULL && rows < comparison_count_rows (self->comparison));
}

/* Returns how long the next slice can wait. */
static int
work (Tutor *self)
{
  Walk *walk = self->walk;
  gint64 deadline = g_get_monotonic_time () + SLICE;
  gboolean busy = FALSE;

  if (walk_poll (walk))
    self->changes |= CHANGE_PROGRESS;
  if (self->playing)
    tutor_play_on (self);
  move_cursor (self, deadline);
  if (self->changes & CHANGE_PROGRESS)
    walk_update_overview (walk);
  if (tree_model_work (walk->model, deadline))
    {
      self->changes |= CHANGE_TREE;
      busy = TRUE;
    }
  if (surveyor_work (walk->surveyor, deadline))
    {
      self->changes |= CHANGE_PROGRESS;
      busy = TRUE;
    }

  gboolean waits = poll_side_work (self, deadline);

  if (!self->visible)
    return PAUSE_FOREVER;
  if (busy || (cursor_get_goal (walk->cursor) != NULL && !cursor_is_waiting (walk->cursor)))
    return PAUSE_WORKING;
  if (self->playing && speed_get_rate (self->speed) > 0)
    return PAUSE_PLAYING;
  if (!waits && !walk_goes_on (walk) && cursor_get_goal (walk->cursor) == NULL && !self->playing)
    return PAUSE_FOREVER;
  return walk->status.seconds < 0.1 ? PAUSE_EARLY : PAUSE_WAITING;
}

static gboolean
on_timer (gpointer data)
{
  Tutor *self = data;

  self->timer = 0;
  tutor_update (self, 0);
  return G_SOURCE_REMOVE;
}

static void
schedule (Tutor *self, int pause)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (pause != PAUSE_FOREVER)
    self->timer = g_timeout_add (pause, on_timer, self);
}

void
tutor_update (Tutor *self, Change changes)
{
  self->changes |= changes;
  /* A listener may act on the tutor. What it changes is told in the next slice. */
  if (self->telling)
    {
      schedule (self, 0);
      return;
    }
  if (changes & (CHANGE_MODE | CHANGE_NEWS | CHANGE_HAND))
    set_horizons (self);
  int pause = work (self);

  g_clear_handle_id (&self->timer, g_source_remove);
  changes = self->changes;
  self->changes = 0;
  self->telling = TRUE;
  if (changes != 0 && self->listener != NULL)
    self->listener (changes, self->listener_data);
  self->telling = FALSE;
  /* Counted from here, the pause is one in which the window can paint. */
  if (self->timer == 0)
    schedule (self, pause);
}

void
tutor_wake (Tutor *self)
{
  if (self->timer == 0)
    schedule (self, PAUSE_WORKING);
}

gboolean
tutor_is_idle (const Tutor *self)
{
  return self->timer == 0;
}

void
tutor_set_visible (Tutor *self, gboolean visible)
{
  self->visible = visible;
  if (!visible)
    tutor_pause (self);
  tutor_update (self, CHANGE_MODE | CHANGE_PROGRESS);
}

void
tutor_set_mode (Tutor *self, Mode mode)
{
  if (mode == self->mode)
    return;
  self->mode = mode;
  tutor_pause (self);
  self->has_preview = self->awaits_loss = FALSE;
  self->asked = self->answered_right = 0;
  g_clear_pointer (&self->question, question_free);
  g_clear_pointer (&self->feedback, g_free);
  prepare_mode (self);
  tutor_ask (self);
  tutor_update (self, CHANGE_MODE | CHANGE_NEWS | CHANGE_HAND | CHANGE_PICTURE | CHANGE_TREE
                        | CHANGE_PROGRESS);
}

void
tutor_set_swapped (Tutor *self, gboolean swapped)
{
  self->swapped = swapped;
}

void
tutor_set_stopped (Tutor *self, gboolean stopped)
{
  timeline_set_paused (self->walk->timeline, stopped);
  if (self->loss != NULL && !stopped)
    timeline_set_paused (self->loss->sound->timeline, FALSE);
  walk_poll (self->walk);
  tutor_update (self, CHANGE_PROGRESS | CHANGE_NEWS);
}

void
tutor_toggle_ghost (Tutor *self)
{
  if (self->ghost != NULL)
    g_clear_pointer (&self->ghost, ghost_search_free);
  else if (self->moment.kind == EVENT_CUT)
    self->ghost = ghost_search_new_skipped (&self->moment, self->limits);
  tutor_pause (self);
  tutor_update (self, CHANGE_NEWS | CHANGE_TREE | CHANGE_MODE);
}

void
tutor_preview (Tutor *self, const Path *path, Verdict verdict)
{
  if (path == NULL && !self->has_preview)
    return;
  self->has_preview = path != NULL;
  if (path != NULL)
    {
      self->preview = moment_of_node (self->walk->problem, path, verdict);
      self->preview.solution.path = self->moment.solution.path;
      self->preview.solution.score = self->moment.solution.score;
    }
  tutor_update (self, CHANGE_PICTURE);
}

void
tutor_drop_preview (Tutor *self)
{
  if (!self->has_preview)
    return;
  self->has_preview = FALSE;
  self->changes |= CHANGE_PICTURE;
  tutor_wake (self);
}

Moment
tutor_get_pictured (const Tutor *self)
{
  if (self->mode == MODE_HAND)
    return hand_get_moment (self->hand);
  if (self->has_preview)
    return self->preview;
  return self->question != NULL && self->question->has_preview ? self->question->preview
                                                               : self->moment;
}

char *
tutor_get_sentence (const Tutor *self)
{
  if (self->mode == MODE_HAND)
    return hand_describe (self->hand);
  if (self->question != NULL)
    return g_strdup (self->question->text);

  Moment moment = self->moment;

  moment.discreet = tutor_is_discreet (self);
  return moment_explain (&moment);
}

/* Whoever edits a lesson is its author, and needs to see everything. */
gboolean
tutor_keeps_secrets (const Tutor *self)
{
  int count = bookmarks_count (self->draft->document);

  return self->mode == MODE_PREDICT
         || (count > 1 && self->bookmark < count - 1 && !self->authoring);
}

gboolean
tutor_is_discreet (const Tutor *self)
{
  return self->mode != MODE_PREDICT && tutor_keeps_secrets (self);
}
