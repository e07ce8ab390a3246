/* The life of a tab: its search, its mode, and what is pointed at. */
#include "tutor/private.h"

#define HIDDEN_LEAD 100000
#define FIRST_SPEED 1

void
tutor_set_pace (Tutor *self)
{
  /* A comparison needs the cores and the memory. */
  gboolean yields = self->mode == MODE_COMPARE && self->navigation.errand != ERRAND_BOOKMARK;

  timeline_set_horizon (self->walk->timeline, self->visible && !yields
                                                ? ALL_STEPS
                                                : walk_get_step (self->walk) + HIDDEN_LEAD);
  side_searches_set_pace (&self->sides, self->walk, self->mode, self->visible);
}

void
tutor_leave_step (Tutor *self)
{
  g_clear_pointer (&self->sides.ghost, ghost_search_free);
  quiz_drop_question (&self->quiz);
  self->has_preview = FALSE;
  self->lit_node = NO_NODE;
  self->moment = moment_of_search (self->setup, walk_get_search (self->walk));
  self->updates.changes |= CHANGE_STEP | CHANGE_NEWS;
}

static void
start_search (Tutor *self, const Setup *setup, Errand errand)
{
  g_autoptr (Walk) old = self->walk;

  self->walk = walk_new_whole (setup, self->limits);
  self->setup = self->walk->setup;
  /* An edit can change the question to one that has no moves to play. */
  if (self->mode == MODE_HAND && !setup_can (setup, CAN_PLAY_BY_HAND))
    self->mode = MODE_EXPLORE;
  if (self->draft != NULL)
    lesson_keep_nodes (self->draft->document, self->walk);
  if (errand != ERRAND_SWITCH)
    g_clear_pointer (&self->sides.hand, hand_free);
  side_searches_restart (&self->sides, setup, self->limits);
  quiz_drop_feedback (&self->quiz);
  self->playback.playing = FALSE;
  self->navigation.errand = errand;
  self->navigation.awaits_loss = FALSE;
  saved_place_aim (&self->navigation.wanted, setup, self->walk->cursor);
  side_searches_prepare (&self->sides, self->mode, setup, self->limits);
  tutor_leave_step (self);
  tutor_set_pace (self);
  self->updates.changes |= CHANGE_ALL;
}

void
tutor_restart (Tutor *self, const Strategy *strategy, TechniqueSet techniques, Errand errand)
{
  g_autoptr (Setup) setup =
    !self->is_fixed ? document_get_setup_at (
      self->draft->document, &(SavedPlace){ .techniques = techniques, .strategy = strategy })
                    : setup_vary (self->setup, techniques);

  start_search (self, setup, errand);
}

void
tutor_start_document (Tutor *self)
{
  const Document *document = self->draft->document;
  SavedPlace *wanted = &self->navigation.wanted;

  saved_place_clear (wanted);
  *wanted = document_get_place (document);
  self->navigation.bookmark = NO_BOOKMARK;
  tutor_restart (self, wanted->strategy,
                 wanted->has_techniques
                   ? wanted->techniques
                   : puzzle_get_preset (document->detection.puzzle, PRESET_TEXTBOOK),
                 ERRAND_OPEN);
}

static Tutor *
allocate (Limits limits)
{
  Tutor *self = g_new0 (Tutor, 1);

  self->limits = limits;
  self->playback.speed = FIRST_SPEED;
  self->navigation.bookmark = NO_BOOKMARK;
  return self;
}

Tutor *
tutor_new (const Puzzle *puzzle, Draft *draft, Limits limits)
{
  Tutor *self = allocate (limits);
  const Example *first = puzzle->examples;

  self->draft = draft != NULL ? draft
                              : draft_new (document_from_text (first->text, puzzle, NULL, NULL),
                                           (Origin){ ORIGIN_BUILT_IN, (char *) first->title });
  tutor_start_document (self);
  tutor_update (self, 0);
  return self;
}

Tutor *
tutor_new_fixed (const Setup *setup, Draft *draft, Limits limits)
{
  Tutor *self = allocate (limits);

  self->is_fixed = TRUE;
  self->draft = draft;
  if (draft != NULL)
    self->navigation.wanted = document_get_place (draft->document);
  start_search (self, setup, draft != NULL ? ERRAND_OPEN : ERRAND_NONE);
  tutor_update (self, 0);
  return self;
}

void
tutor_set_setup (Tutor *self, const Setup *setup)
{
  g_return_if_fail (self->is_fixed);

  tutor_let_go (self);
  start_search (self, setup, ERRAND_NONE);
  tutor_update (self, 0);
}

void
tutor_free (Tutor *self)
{
  g_clear_handle_id (&self->updates.timer, g_source_remove);
  side_searches_clear (&self->sides);
  quiz_clear (&self->quiz);
  saved_place_clear (&self->navigation.wanted);
  walk_free (self->walk);
  if (!self->is_fixed)
    draft_free (self->draft);
  g_free (self->updates.notice);
  g_free (self);
}

void
tutor_set_visible (Tutor *self, gboolean visible)
{
  self->visible = visible;
  if (visible)
    side_searches_prepare (&self->sides, self->mode, self->setup, self->limits);
  else
    {
      tutor_pause (self);
      side_searches_hide (&self->sides);
    }
  tutor_update (self, CHANGE_MODE | CHANGE_PROGRESS | CHANGE_NEWS);
}

static gboolean
holds_much_memory (const Tutor *self)
{
  gsize cap = self->limits.max_memory > 0 ? self->limits.max_memory : DEFAULT_MAX_MEMORY;
  gsize memory = timeline_get_status (self->walk->timeline).memory;

  if (self->sides.loss != NULL)
    memory += timeline_get_status (self->sides.loss->sound->timeline).memory;
  return memory > cap / 16;
}

void
tutor_enter_mode (Tutor *self, Mode mode)
{
  static const Abilities needed[N_MODES] = {
    [MODE_PREDICT] = CAN_PREDICT, [MODE_HAND] = CAN_PLAY_BY_HAND, [MODE_COMPARE] = CAN_COMPARE
  };

  if (mode == self->mode || (needed[mode] != 0 && !setup_can (self->setup, needed[mode])))
    return;
  self->mode = mode;
  tutor_pause (self);
  self->has_preview = self->navigation.awaits_loss = FALSE;
  quiz_clear (&self->quiz);
  /* A comparison has the whole cap. The search is done again afterwards, up to the same place. */
  if (mode == MODE_COMPARE && holds_much_memory (self))
    tutor_restart_in_place (self, self->setup);
  side_searches_prepare (&self->sides, self->mode, self->setup, self->limits);
  tutor_ask (self);
  self->updates.changes |=
    CHANGE_MODE | CHANGE_NEWS | CHANGE_HAND | CHANGE_PICTURE | CHANGE_TREE | CHANGE_PROGRESS;
}

void
tutor_set_mode (Tutor *self, Mode mode)
{
  if (mode == self->mode)
    return;
  tutor_enter_mode (self, mode);
  tutor_update (self, 0);
}

void
tutor_set_swapped (Tutor *self, gboolean swapped)
{
  self->swapped = swapped;
}

void
tutor_set_shows_map (Tutor *self, gboolean shows_map)
{
  if (shows_map == self->shows_map)
    return;
  self->shows_map = shows_map;
  tutor_update (self, CHANGE_MAP);
}

void
tutor_zoom_map (Tutor *self, const OutlineRoot *root)
{
  if (self->walk->mapper != NULL)
    mapper_zoom (self->walk->mapper, root);
  tutor_update (self, CHANGE_MAP);
}

void
tutor_set_stopped (Tutor *self, gboolean stopped)
{
  timeline_set_paused (self->walk->timeline, stopped);
  if (self->sides.loss != NULL && !stopped)
    timeline_set_paused (self->sides.loss->sound->timeline, FALSE);
  walk_poll (self->walk);
  tutor_update (self, CHANGE_PROGRESS | CHANGE_NEWS);
}

void
tutor_toggle_ghost (Tutor *self)
{
  if (self->sides.ghost != NULL)
    g_clear_pointer (&self->sides.ghost, ghost_search_free);
  else if (ghost_can_show_skipped (&self->moment))
    self->sides.ghost = ghost_search_new_skipped (&self->moment, self->limits);
  tutor_pause (self);
  tutor_update (self, CHANGE_NEWS | CHANGE_TREE | CHANGE_MODE | CHANGE_PICTURE);
}

void
tutor_preview (Tutor *self, const Path *path, Verdict verdict)
{
  if (path == NULL && !self->has_preview)
    return;
  self->has_preview = path != NULL;
  if (path != NULL)
    {
      self->preview = moment_of_node (self->setup, path, verdict);
      self->preview.solution.path = self->moment.solution.path;
      self->preview.solution.score = self->moment.solution.score;
    }
  tutor_update (self, CHANGE_PICTURE);
}

void
tutor_light_node (Tutor *self, guint64 node)
{
  if (node == self->lit_node)
    return;
  self->lit_node = node;
  tutor_update (self, CHANGE_PICTURE);
}

void
tutor_drop_preview (Tutor *self)
{
  if (!self->has_preview)
    return;
  self->has_preview = FALSE;
  self->updates.changes |= CHANGE_PICTURE;
  tutor_wake (self);
}
