#include "tutor/side-searches.h"

void
side_searches_restart (SideSearches *self, const Setup *setup, Limits limits)
{
  g_clear_pointer (&self->loss, loss_free);
  g_clear_pointer (&self->comparison, comparison_free);
  if (setup_get_mistakes (setup) != 0)
    self->loss = loss_new (setup, limits);
}

void
side_searches_prepare (SideSearches *self, Mode mode, const Setup *setup, Limits limits)
{
  if (mode == MODE_HAND && self->hand == NULL)
    self->hand = hand_new (setup, limits);
  if (mode != MODE_COMPARE)
    g_clear_pointer (&self->comparison, comparison_free);
  else if (self->comparison == NULL)
    {
      self->comparison = comparison_new (setup, limits);
      self->compared_rows = 0;
    }
}

void
side_searches_hide (SideSearches *self)
{
  if (self->comparison != NULL
      && comparison_count_done (self->comparison) < comparison_count_rows (self->comparison))
    g_clear_pointer (&self->comparison, comparison_free);
}

static Walk *
get_probe (const SideSearches *self)
{
  return self->hand != NULL ? self->hand->probe : NULL;
}

static void
let_run (Walk *walk, gboolean runs)
{
  if (walk != NULL)
    timeline_set_horizon (walk->timeline, runs ? ALL_STEPS : 0);
}

void
side_searches_set_pace (SideSearches *self, const Walk *walk, Mode mode, gboolean visible)
{
  let_run (self->loss != NULL ? self->loss->sound : NULL,
           visible && !walk->status.paused && mode != MODE_COMPARE);
  let_run (get_probe (self), visible && mode == MODE_HAND);
  if (self->ghost != NULL)
    ghost_search_set_paused (self->ghost, !visible || !mode_shows_search (mode));
}

gboolean
side_searches_poll (SideSearches *self, Walk *walk)
{
  int rows = self->comparison != NULL ? comparison_count_done (self->comparison) : 0;
  gboolean news = rows != self->compared_rows;

  self->compared_rows = rows;
  news |= self->loss != NULL && loss_poll (self->loss, walk);
  news |= get_probe (self) != NULL && walk_poll (get_probe (self));
  return news;
}

gboolean
side_searches_go_on (const SideSearches *self, Mode mode)
{
  return (self->loss != NULL && self->loss->state == LOSS_SEARCHING && mode != MODE_COMPARE)
         || (mode_shows_search (mode) && self->ghost != NULL
             && ghost_search_is_counting (self->ghost))
         || (mode == MODE_HAND && get_probe (self) != NULL && walk_goes_on (get_probe (self)))
         || (self->comparison != NULL
             && self->compared_rows < comparison_count_rows (self->comparison));
}

void
side_searches_clear (SideSearches *self)
{
  g_clear_pointer (&self->ghost, ghost_search_free);
  g_clear_pointer (&self->loss, loss_free);
  g_clear_pointer (&self->hand, hand_free);
  g_clear_pointer (&self->comparison, comparison_free);
}
