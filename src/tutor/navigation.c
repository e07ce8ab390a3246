/* The ways to move through a search. */
#include "tutor/private.h"

#include "text/format.h"
#include "text/source.h"

#include <glib/gi18n.h>
#include <string.h>

void
tutor_let_go (Tutor *self)
{
  saved_place_clear (&self->navigation.wanted);
  self->navigation.wanted = (SavedPlace){ 0 };
  self->navigation.errand = ERRAND_NONE;
  self->navigation.awaits_loss = FALSE;
  quiz_drop_question (&self->quiz);
  quiz_drop_feedback (&self->quiz);
  self->updates.changes |= CHANGE_NEWS | CHANGE_PICTURE;
}

/* Moving through the search is no use while something else is on screen. */
static Cursor *
take_over (Tutor *self)
{
  if (!mode_shows_search (self->mode))
    tutor_set_mode (self, MODE_EXPLORE);
  tutor_let_go (self);
  self->playback.playing = FALSE;
  self->updates.changes |= CHANGE_MODE;
  return self->walk->cursor;
}

void
tutor_go_to_step (Tutor *self, guint64 step)
{
  cursor_go_to_step (take_over (self), step);
  tutor_update (self, 0);
}

void
tutor_go_to_node (Tutor *self, guint64 node)
{
  cursor_go_to_node (take_over (self), node);
  tutor_update (self, 0);
}

void
tutor_go_to_place (Tutor *self, const Place *place)
{
  cursor_go_to_place (take_over (self), place);
  tutor_update (self, 0);
}

void
tutor_go_to_event (Tutor *self, EventSet kinds, gboolean forward)
{
  (forward ? cursor_go_to_next : cursor_go_to_previous) (take_over (self), kinds);
  tutor_update (self, 0);
}

void
tutor_step_over (Tutor *self)
{
  cursor_step_over (take_over (self));
  tutor_update (self, 0);
}

void
tutor_step_out (Tutor *self)
{
  cursor_step_out (take_over (self));
  tutor_update (self, 0);
}

/* Presses that come faster than the steps add up. */
static guint64
get_intended_step (const Tutor *self)
{
  const Goal *goal = cursor_get_goal (self->walk->cursor);
  gboolean is_near =
    goal != NULL && goal->kind == GOAL_STEP
    && goal->count < timeline_get_status (self->walk->timeline).progress.counters.steps;

  return is_near ? goal->count : walk_get_step (self->walk);
}

gboolean
tutor_ask (Tutor *self)
{
  if (self->mode != MODE_PREDICT || !quiz_ask (&self->quiz, self->walk))
    return FALSE;
  self->playback.playing = FALSE;
  self->updates.changes |= CHANGE_NEWS | CHANGE_PICTURE | CHANGE_MODE;
  return TRUE;
}

void
tutor_answer (Tutor *self, int choice)
{
  if (!quiz_accepts (&self->quiz, choice))
    return;

  char *feedback = quiz_mark (&self->quiz, choice);

  cursor_go_to_step (take_over (self), walk_get_step (self->walk) + 1);
  self->quiz.feedback = feedback;
  tutor_update (self, 0);
}

/* One press may pass over several steps, on its way to @goal, but never over a bookmark. */
static void
step_toward (Tutor *self, guint64 goal)
{
  const Document *document = tutor_get_document (self);
  guint64 step = walk_get_step (self->walk);
  g_autoptr (GArray) marked = NULL;

  if (document != NULL)
    marked = lesson_list_steps (document, self->walk);
  for (guint i = 0; marked != NULL && i < marked->len; i++)
    {
      guint64 mark = g_array_index (marked, guint64, i);

      if (MIN (step, goal) < mark && mark < MAX (step, goal))
        goal = mark;
    }
  tutor_go_to_step (self, goal);
}

void
tutor_step (Tutor *self)
{
  if (self->quiz.question != NULL)
    tutor_answer (self, NO_CHOICE);
  else if (tutor_ask (self))
    tutor_update (self, 0);
  else if (tutor_is_moving (self))
    tutor_go_to_step (self, get_intended_step (self) + 1);
  else
    step_toward (self, walk_get_next_step (self->walk));
}

void
tutor_step_back (Tutor *self)
{
  if (tutor_is_moving (self))
    tutor_go_to_step (self, MAX (get_intended_step (self), 1) - 1);
  else
    step_toward (self, walk_get_previous_step (self->walk));
}

/* A student who has chosen Predict stays in it through a lesson that names no mode. */
static Mode
choose_mode (const Tutor *self, int index)
{
  Mode mode = lesson_get_mode (self->draft->document, index);

  return mode == MODE_EXPLORE && self->mode == MODE_PREDICT
             && lesson_get_mode (self->draft->document, self->navigation.bookmark) == MODE_EXPLORE
           ? MODE_PREDICT
           : mode;
}

void
tutor_go_to_bookmark (Tutor *self, int index)
{
  Mode mode = choose_mode (self, index);

  take_over (self);
  tutor_enter_mode (self, mode);
  tutor_let_go (self);
  self->navigation.wanted = bookmarks_get_place (self->draft->document, index);
  self->navigation.bookmark = index;
  self->navigation.errand = ERRAND_BOOKMARK;
  if (!saved_place_is_in (&self->navigation.wanted, self->setup))
    tutor_restart (self, self->navigation.wanted.strategy, self->navigation.wanted.techniques,
                   ERRAND_BOOKMARK);
  else
    saved_place_aim (&self->navigation.wanted, self->setup, self->walk->cursor);
  tutor_update (self, 0);
}

void
tutor_advance (Tutor *self)
{
  const Document *document = tutor_get_document (self);
  int next = self->navigation.bookmark + 1;

  if (self->quiz.question != NULL || next >= tutor_count_bookmarks (self)
      || lesson_walks_to (document, next, self->walk))
    tutor_step (self);
  else
    tutor_go_to_bookmark (self, next);
}

void
tutor_retreat (Tutor *self)
{
  const Document *document = tutor_get_document (self);
  int index = self->navigation.bookmark;

  if (index > 0 && lesson_is_at (document, index, self->walk)
      && !lesson_walks_back_from (document, index, self->walk))
    tutor_go_to_bookmark (self, index - 1);
  else
    tutor_step_back (self);
}

void
tutor_aim_at_loss (Tutor *self)
{
  if (self->sides.loss == NULL || self->sides.loss->state != LOSS_FOUND)
    return;
  take_over (self);
  loss_aim (self->sides.loss, self->walk);
  self->navigation.errand = ERRAND_LOSS;
}

void
tutor_go_to_loss (Tutor *self)
{
  tutor_aim_at_loss (self);
  tutor_update (self, 0);
}

void
tutor_show_loss (Tutor *self, TechniqueSet techniques)
{
  take_over (self);
  tutor_set_mode (self, MODE_EXPLORE);
  tutor_set_techniques (self, techniques);
  self->navigation.awaits_loss = TRUE;
  tutor_update (self, 0);
}

void
tutor_go_to_hand (Tutor *self)
{
  if (self->sides.hand == NULL || !hand_follows_search (self->sides.hand))
    return;

  Place place = { hand_place_in (self->sides.hand, self->walk), EVENT_VISIT };

  cursor_go_to_place (take_over (self), &place);
  self->navigation.errand = ERRAND_HAND;
  tutor_update (self, 0);
}

void
tutor_look_up (Tutor *self, const char *string)
{
  g_autoptr (Search) newest = walk_follow_newest (self->walk);
  g_autoptr (Source) source = source_new_untitled (string);
  const char *clean = source->lines->len > 0 ? source_get_line (source, 0)->text : "";
  guint64 node = search_find_state (newest, (Text){ clean, strlen (clean) });

  if (node == NO_NODE)
    {
      tutor_notify (self, g_strdup_printf (walk_goes_on (self->walk)
                                             ? _ ("Neither side has stored “%s” so far")
                                             : _ ("Neither side stored “%s”"),
                                           BRIEF (clean)));
      tutor_update (self, 0);
      return;
    }
  cursor_go_to_node (take_over (self), node);
  self->navigation.errand = ERRAND_LOOK_UP;
  tutor_update (self, 0);
}

static void
enter_saved_mode (Tutor *self)
{
  Mode mode = lesson_get_mode (self->draft->document, self->navigation.bookmark);

  if (mode != MODE_EXPLORE
      && lesson_is_at (self->draft->document, self->navigation.bookmark, self->walk))
    tutor_enter_mode (self, mode);
}

void
tutor_finish_errand (Tutor *self, Arrival arrival)
{
  Errand errand = self->navigation.errand;

  self->navigation.errand = ERRAND_NONE;
  if (errand == ERRAND_LOSS)
    self->sides.ghost = ghost_search_new_lost (&self->moment, &self->sides.loss->right);
  if (errand == ERRAND_HAND && arrival == ARRIVAL_NEAREST)
    tutor_notify (self, g_strdup (hand_explain_parting (self->sides.hand, &self->moment)));
  if ((errand == ERRAND_OPEN || errand == ERRAND_BOOKMARK) && arrival == ARRIVAL_NEAREST)
    tutor_notify (
      self, g_strdup (_ ("The saved place is not in this search, so the nearest one is shown")));
  if (errand == ERRAND_LOOK_UP)
    tutor_notify (self, g_strdup_printf (self->moment.path.side == SIDE_FORWARD
                                           ? _ ("The forward side stored it, at step %s")
                                           : _ ("The backward side stored it, at step %s"),
                                         COUNT (walk_get_step (self->walk))));
  if (errand != ERRAND_BOOKMARK && self->draft != NULL)
    self->navigation.bookmark =
      lesson_follow (self->draft->document, self->navigation.bookmark, self->walk);
  if (errand == ERRAND_OPEN && self->draft != NULL)
    enter_saved_mode (self);
}
