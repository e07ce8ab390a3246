/* Changing what a tab searches: its file, its text, its techniques and its bookmarks. */
#include "tutor/private.h"

#include "document/cases.h"

#include <glib/gi18n.h>

#define PAST_EVERY_STEP G_MAXINT64

/* After an edit in the picture, a small search is waited for, so that the next frame shows it. */
#define MOST_AWAITED_STEPS 50000

static void
want (Tutor *self, SavedPlace saved)
{
  saved_place_clear (&self->navigation.wanted);
  self->navigation.wanted = saved;
}

static gboolean
has_wanted_place (const Tutor *self)
{
  return self->navigation.wanted.has_place || self->navigation.wanted.has_step;
}

void
tutor_record_place (Tutor *self)
{
  if (self->draft == NULL)
    return;

  g_auto (SavedPlace) here = saved_place_of_search (self->setup, walk_get_search (self->walk));
  SavedPlace pending = self->navigation.wanted;
  Document *document = self->draft->document;

  bookmarks_pin_techniques (document, here.techniques);
  pending.has_techniques = TRUE;
  pending.techniques = here.techniques;
  pending.strategy = here.strategy;
  document_set_place (
    document, self->navigation.errand != ERRAND_NONE && has_wanted_place (self) ? &pending : &here);
}

void
tutor_open (Tutor *self, Document *document, Origin origin)
{
  tutor_record_place (self);
  draft_replace (self->draft, document, origin);
  self->authoring = FALSE;
  if (bookmarks_count (document) > 0)
    self->mode = MODE_EXPLORE;
  tutor_start_document (self);
  tutor_update (self, 0);
}

static gboolean
puzzle_has_changed (const Tutor *self)
{
  if (self->is_fixed)
    return FALSE;

  g_autofree char *searched = self->setup->puzzle->text.format (self->setup->input);
  gpointer input = cases_get_input (self->draft->document);
  g_autofree char *written = self->setup->puzzle->text.format (input);

  g_atomic_rc_box_release (input);
  return !g_str_equal (searched, written);
}

static void
follow_input (Tutor *self)
{
  if (puzzle_has_changed (self))
    {
      want (self, (SavedPlace){ 0 });
      tutor_restart (self, self->setup->strategy, self->setup->techniques, ERRAND_NONE);
    }
  tutor_update (self, CHANGE_DRAFT);
}

void
tutor_set_text (Tutor *self, const char *text, gboolean keystroke)
{
  tutor_record_place (self);
  draft_set_text (self->draft, text, keystroke);
  self->authoring = TRUE;
  follow_input (self);
}

/* At its first step a search shows nothing that an edit could change, so that goes to the end too.
 */
static guint64
choose_step_after_edit (const Tutor *self)
{
  guint64 step = walk_get_step (self->walk);
  const Goal *goal = cursor_get_goal (self->walk->cursor);

  if (goal != NULL && goal->kind == GOAL_STEP)
    return goal->count;
  if (step == 0 || tutor_is_at_last_step (self))
    return PAST_EVERY_STEP;
  return step;
}

void
tutor_redraw_puzzle (Tutor *self, const char *text)
{
  guint64 step = choose_step_after_edit (self);

  if (cases_count (self->draft->document) > 1)
    tutor_notify (self, g_strdup (_ ("Only this case is kept. Undo brings the others back.")));
  tutor_record_place (self);
  draft_set_text (self->draft, text, TRUE);
  self->authoring = TRUE;
  if (puzzle_has_changed (self))
    {
      want (self, (SavedPlace){ .has_step = TRUE, .step = step });
      tutor_restart (self, self->setup->strategy, self->setup->techniques, ERRAND_NONE);
      timeline_set_horizon (self->walk->timeline, MOST_AWAITED_STEPS);
      timeline_wait (self->walk->timeline);
      tutor_set_pace (self);
    }
  tutor_update (self, CHANGE_DRAFT);
}

void
tutor_set_case (Tutor *self, int index)
{
  cases_choose (self->draft->document, index);
  follow_input (self);
}

/* The place outlives several switches in a row, so that switching back returns to it. */
void
tutor_restart_in_place (Tutor *self, const Setup *setup)
{
  if (!self->navigation.wanted.has_place)
    want (self, saved_place_of_search (self->setup, walk_get_search (self->walk)));
  tutor_restart (self, setup->strategy, setup->techniques, ERRAND_SWITCH);
  tutor_update (self, 0);
}

void
tutor_set_techniques (Tutor *self, TechniqueSet techniques)
{
  g_autoptr (Setup) setup = setup_vary (self->setup, techniques);

  if (setup != self->setup)
    tutor_restart_in_place (self, setup);
}

void
tutor_set_strategy (Tutor *self, const Strategy *strategy)
{
  g_autoptr (Setup) setup = setup_vary_strategy (self->setup, strategy);

  if (setup != self->setup)
    tutor_restart_in_place (self, setup);
}

void
tutor_set_limits (Tutor *self, Limits limits)
{
  self->limits = limits;
  g_clear_pointer (&self->sides.hand, hand_free);
  tutor_restart_in_place (self, self->setup);
}

static void
travel (Tutor *self, gboolean (*in_hand) (Hand *hand), gboolean (*in_draft) (Draft *draft))
{
  if (in_hand != NULL && self->mode == MODE_HAND && in_hand (self->sides.hand))
    {
      tutor_update (self, CHANGE_HAND);
      return;
    }
  tutor_record_place (self);
  if (self->draft == NULL || !in_draft (self->draft))
    return;
  if (puzzle_has_changed (self))
    tutor_start_document (self);
  tutor_bookmarks_changed (self);
}

void
tutor_undo (Tutor *self)
{
  travel (self, hand_undo, draft_undo);
}

void
tutor_undo_edit (Tutor *self)
{
  travel (self, NULL, draft_undo);
}

void
tutor_redo (Tutor *self)
{
  travel (self, hand_redo, draft_redo);
}

int
tutor_add_bookmark (Tutor *self)
{
  if (self->draft == NULL)
    return NO_BOOKMARK;

  Document *document = self->draft->document;
  g_auto (SavedPlace) here = saved_place_of_search (self->setup, walk_get_search (self->walk));
  int index = self->navigation.bookmark + 1;

  if (bookmarks_count (document) >= MAX_BOOKMARKS)
    {
      tutor_notify (self, g_strdup (_ ("A file cannot hold any more bookmarks")));
      tutor_update (self, 0);
      return NO_BOOKMARK;
    }
  draft_begin_edit (self->draft, FALSE);
  bookmarks_insert (document, index, &here);
  if (self->swapped)
    bookmarks_set_swapped (document, index);
  if (self->shows_map)
    bookmarks_set_shows_map (document, index);
  if (self->mode != MODE_EXPLORE)
    bookmarks_set_mode (document, index, mode_name (self->mode));
  if (lesson_is_far (document, index))
    bookmarks_set_jump (document, index, TRUE);
  self->navigation.bookmark = index;
  tutor_bookmarks_changed (self);
  return index;
}

void
tutor_bookmarks_changed (Tutor *self)
{
  self->authoring = TRUE;
  self->navigation.bookmark =
    lesson_follow (self->draft->document, self->navigation.bookmark, self->walk);
  tutor_update (self, CHANGE_DRAFT | CHANGE_PROGRESS | CHANGE_NEWS);
}
