#include "tutor/ghost.h"

#include "scenes/style.h"
#include "text/format.h"

#include <glib/gi18n.h>

/* A picture that changed with every poll could not be looked at. */
#define PICTURE_INTERVAL G_USEC_PER_SEC

struct GhostSearch
{
  Walk *walk; /* NULL for a lost answer */
  Ghost ghost;
  Solution lost;
  int shortest;       /* solution so far, in a search for ever shorter ones; or 0 */
  int skipped_length; /* from the root, of the last solution under the cut; or 0 */
  gboolean complete;
  gint64 pictured_at;
};

/* A fixed cut is a rule of the puzzle, so nothing lies beyond it. */
static gboolean
can_be_lifted (const Setup *setup, Verdict verdict)
{
  return IS_CUT (verdict) && !setup->puzzle->techniques[verdict].fixed;
}

gboolean
ghost_can_show_skipped (const Moment *moment)
{
  return moment->kind == EVENT_CUT && setup_can (moment->setup, CAN_SHOW_GHOSTS)
         && can_be_lifted (moment->setup, moment->verdict);
}

/* Switches off the cut of @moment, and then each other cut that refuses the same node. */
static Setup *
lift_cuts (const Moment *moment)
{
  TechniqueSet techniques = moment->setup->techniques & ~setup_get_mistakes (moment->setup);
  Verdict verdict = moment->verdict;
  Setup *setup = NULL;

  do
    {
      techniques &= ~TECHNIQUE_BIT (verdict);
      g_clear_pointer (&setup, setup_unref);
      setup = setup_vary (moment->setup, techniques);
      verdict = setup_judge (setup, &moment->path, moment->solution.score);
    }
  while (can_be_lifted (moment->setup, verdict));
  return setup;
}

GhostSearch *
ghost_search_new_skipped (const Moment *moment, Limits limits)
{
  g_return_val_if_fail (can_be_lifted (moment->setup, moment->verdict), NULL);

  GhostSearch *self = g_new0 (GhostSearch, 1);
  g_autoptr (Setup) setup = lift_cuts (moment);
  SearchSpec spec = setup_get_spec (setup, limits);

  spec.start = moment->path;
  spec.score_to_beat = setup_has_score (setup) ? moment->solution.score : 0;
  spec.one_side = TRUE;
  if (setup->strategy->seeks_shorter && moment->counters.events[EVENT_SOLUTION] > 0)
    self->shortest = moment->solution.path.length;
  self->walk = walk_new (setup, &spec);
  cursor_go_to_step (self->walk->cursor, ALL_STEPS);
  return self;
}

GhostSearch *
ghost_search_new_lost (const Moment *moment, const Solution *right)
{
  Ghost ghost = style_of (moment->setup)->picture_lost (moment, right);

  /* A shorter way may leave the current path anywhere. The tree has no place for that, but a
   * picture that leads has. */
  gboolean is_pictured = moment->setup->puzzle->pictures.leads
                         && moment->setup->strategy->seeks_shorter
                         && right->outcome == OUTCOME_SOLVED;

  if (ghost.nodes == NULL && ghost.labels == NULL && !is_pictured)
    return NULL;

  GhostSearch *self = g_new0 (GhostSearch, 1);

  self->ghost = ghost;
  self->lost = *right;
  self->ghost.solved = self->complete = TRUE;
  return self;
}

void
ghost_search_free (GhostSearch *self)
{
  g_clear_pointer (&self->walk, walk_free);
  ghost_clear (&self->ghost);
  g_free (self);
}

static void
picture (GhostSearch *self)
{
  const Search *search = walk_get_search (self->walk);

  ghost_clear (&self->ghost);
  self->ghost = style_of (self->walk->setup)->picture_skipped (self->walk);
  self->ghost.solved = counters_sum (&search->progress.counters, SOLUTION_EVENTS) > 0;
  if (self->ghost.solved)
    self->skipped_length = search->spec.start.length + search_get_answer (search).path.length;
  self->pictured_at = g_get_monotonic_time ();
}

gboolean
ghost_search_work (GhostSearch *self, gint64 deadline)
{
  if (self->complete)
    return FALSE;

  gboolean changed = walk_poll (self->walk);
  Arrival arrival = cursor_work (self->walk->cursor, deadline);

  self->complete = cursor_get_goal (self->walk->cursor) == NULL;
  if (self->complete
      || (arrival != ARRIVAL_NONE
          && g_get_monotonic_time () - self->pictured_at > PICTURE_INTERVAL))
    picture (self);
  return walk_poll (self->walk) || changed || self->complete;
}

gboolean
ghost_search_is_counting (const GhostSearch *self)
{
  return !self->complete;
}

void
ghost_search_set_paused (GhostSearch *self, gboolean paused)
{
  if (self->walk != NULL)
    timeline_set_horizon (self->walk->timeline, paused ? 0 : ALL_STEPS);
}

Ghost
ghost_search_get_ghost (const GhostSearch *self)
{
  return self->ghost;
}

const Solution *
ghost_search_get_lost (const GhostSearch *self)
{
  return self->walk == NULL ? &self->lost : NULL;
}

guint64
ghost_search_get_count (const GhostSearch *self)
{
  guint64 nodes = self->walk != NULL ? counters_nodes (&self->walk->status.progress.counters) : 0;

  return nodes - MIN (nodes, nodes > 0 && setup_has_two_roots (self->walk->setup) ? 2 : 1);
}

char *
ghost_search_describe (const GhostSearch *self)
{
  if (self->walk == NULL)
    return g_strdup (_ ("Here the right answer is lost. Its path is drawn dashed, in green."));

  const Progress *progress = &self->walk->status.progress;
  gboolean scored = setup_has_score (self->walk->setup);
  guint64 count = ghost_search_get_count (self);

  if (self->skipped_length >= self->shortest && self->shortest > 0)
    return g_strdup_printf (
      _ ("The best way found past this cut takes %1$d, which does not beat %2$d."),
      self->skipped_length, self->shortest);
  /* The picture may lag behind the count, and the length of its solution with it. */
  if (self->shortest > 0 ? self->skipped_length > 0
                         : counters_sum (&progress->counters, SOLUTION_EVENTS) > 0)
    return scored ? g_strdup_printf (
             _ ("This cut skipped a result of %d, which beats the best so far!"), progress->score)
                  : g_strdup (_ ("This cut skipped a solution!"));
  if (!outcome_is_finished (progress->outcome))
    return g_strdup_printf (
      ngettext ("This cut skipped at least %s node. None counted so far is a solution.",
                "This cut skipped at least %s nodes. None counted so far is a solution.",
                PLURAL (count)),
      COUNT (count));
  if (count == 0)
    return g_strdup (
      _ ("Nothing lies below this node, so the cut saved only the node’s own work."));
  return g_strdup_printf (
    scored ? ngettext ("This cut skipped %s node, and it does not beat the best so far.",
                       "This cut skipped %s nodes, and none beats the best so far.", PLURAL (count))
           : ngettext ("This cut skipped %s node, and it is no solution.",
                       "This cut skipped %s nodes, and none is a solution.", PLURAL (count)),
    COUNT (count));
}
