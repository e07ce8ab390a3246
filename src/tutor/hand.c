#include "tutor/hand.h"

#include <glib/gi18n.h>

Hand *
hand_new (const Setup *setup, Limits limits)
{
  Hand *self = g_new0 (Hand, 1);
  g_autoptr (Setup) bare = setup_vary_preset (setup, PRESET_NONE);

  self->rules = setup_vary_strategy (bare, puzzle_get_strategies (setup->puzzle, setup->input));
  self->path = self->played = setup_get_root (setup);
  self->limits = limits;
  self->picked = NO_PICK;
  return self;
}

static void
forget_position (Hand *self)
{
  g_clear_pointer (&self->probe, walk_free);
  self->picked = NO_PICK;
}

void
hand_free (Hand *self)
{
  forget_position (self);
  setup_unref (self->rules);
  g_free (self);
}

gboolean
hand_follows_search (const Hand *self)
{
  return self->rules->strategy->game == NULL;
}

gboolean
hand_has_solved (const Hand *self)
{
  if (!hand_follows_search (self))
    {
      g_autoptr (GArray) moves = setup_list_player_moves (self->rules, &self->path, NO_PICK);

      return moves->len == 0;
    }
  return !setup_has_score (self->rules)
         && setup_judge (self->rules, &self->path, 0) == VERDICT_SOLVED;
}

static GArray *
list_moves (const Hand *self, int picked)
{
  if (hand_has_solved (self))
    return g_array_new (FALSE, FALSE, sizeof (Move));
  return setup_list_player_moves (self->rules, &self->path, picked);
}

GArray *
hand_list_moves (const Hand *self)
{
  return list_moves (self, self->picked);
}

gboolean
hand_play (Hand *self, Move move)
{
  g_autoptr (GArray) moves = list_moves (self, NO_PICK);

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, Move, i) == move)
      {
        path_append (&self->path, move);
        self->played = self->path;
        forget_position (self);
        return TRUE;
      }
  return FALSE;
}

static gboolean
go_to_move (Hand *self, int length)
{
  if (length < 0 || length > self->played.length)
    return FALSE;
  self->path = path_prefix (&self->played, length);
  forget_position (self);
  return TRUE;
}

gboolean
hand_undo (Hand *self)
{
  return go_to_move (self, self->path.length - 1);
}

gboolean
hand_redo (Hand *self)
{
  return go_to_move (self, self->path.length + 1);
}

void
hand_reset (Hand *self)
{
  go_to_move (self, 0);
}

void
hand_pick (Hand *self, int picked)
{
  self->picked = picked != self->picked ? picked : NO_PICK;
}

void
hand_ask (Hand *self)
{
  g_autoptr (Setup) best = setup_vary_preset (self->rules, PRESET_BEST);
  g_autoptr (Setup) setup = setup_vary (best, best->techniques & ~best->strategy->rooted);
  SearchSpec spec = setup_get_spec (setup, self->limits);

  spec.start = self->path;
  g_clear_pointer (&self->probe, walk_free);
  self->probe = walk_new (setup, &spec);
}

Moment
hand_get_moment (const Hand *self)
{
  Solution solution = { OUTCOME_SOLVED, self->path.length, self->path, { SIDE_BACKWARD } };
  gboolean has_solved = hand_has_solved (self);
  Moment moment = has_solved ? moment_of_solution (self->rules, &solution)
                             : moment_of_node (self->rules, &self->path, VERDICT_OPEN);

  if (has_solved && hand_follows_search (self))
    return moment;
  moment.by_hand = TRUE;
  moment.picked = self->picked;
  return moment;
}

Path
hand_place_in (const Hand *self, const Walk *walk)
{
  Solution answer = walk_get_answer (walk);
  Path path =
    answer.outcome == OUTCOME_SOLVED ? answer.path : search_get_place (walk_get_search (walk)).path;

  if (path.length < walk->setup->strategy->lead_in)
    return path;
  path = path_prefix (&path, walk->setup->strategy->lead_in);
  path.side = self->path.side;
  for (int i = 0; i < self->path.length; i++)
    path_append (&path, path_get (&self->path, i));
  return path;
}

static gboolean
has_played_any (const Hand *self, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    for (int played = 0; played < self->path.length; played++)
      if (path_get (&self->path, played) == g_array_index (moves, Move, i))
        return TRUE;
  return FALSE;
}

const char *
hand_explain_parting (const Hand *self, const Moment *moment)
{
  if (moment->kind == EVENT_CUT)
    return _ ("This cut removes your moves from the search");
  if (setup_stores_states (moment->setup))
    return _ ("This is as far as the search follows your moves");

  g_autoptr (GArray) moves = setup_list_moves (moment->setup, &moment->path);

  return has_played_any (self, moves)
           ? _ ("The search ends before it tries your next move")
           : _ ("From here the search takes its moves in another order than yours");
}

static char *
describe_probe (const Hand *self)
{
  Solution best = walk_get_answer (self->probe);
  int moves = best.path.length + best.other_half.length - self->probe->setup->strategy->lead_in;

  if (walk_goes_on (self->probe))
    return g_strdup (_ ("Searching: trying every way to go on from your position…"));
  if (!outcome_is_finished (best.outcome))
    return g_strdup (_ ("Not known: the search from your position was stopped at a limit."));
  if (setup_has_score (self->rules))
    return g_strdup_printf (_ ("At best: from your %1$d, you can still get to %2$d."),
                            setup_get_score (self->rules, &self->path), best.score);
  if (best.outcome == OUTCOME_NO_SOLUTION)
    return g_strdup (self->path.length > 0
                       ? _ ("No: no way on from here solves it. Undo a move, and ask again.")
                       : _ ("No: this puzzle has no solution."));
  return g_strdup_printf (ngettext ("Yes: it can still be solved, with %d more move.",
                                    "Yes: it can still be solved, with %d more moves.", moves),
                          moves);
}

char *
hand_describe (const Hand *self)
{
  if (!hand_follows_search (self))
    return self->rules->strategy->game->describe (self->rules->plan, &self->path);

  g_autoptr (GArray) moves = list_moves (self, NO_PICK);
  int count = self->path.length;

  if (hand_has_solved (self) && self->rules->puzzle->moves.rate != NULL)
    return self->rules->puzzle->moves.rate (self->rules->plan, &self->path);
  if (hand_has_solved (self))
    return g_strdup_printf (
      ngettext ("Solved: you did it in %d move.", "Solved: you did it in %d moves.", count), count);
  if (self->probe != NULL)
    return describe_probe (self);
  if (moves->len == 0 && setup_has_score (self->rules))
    return g_strdup_printf (
      _ ("No move is left: you got to %d. Undo some moves, and try for more."),
      setup_get_score (self->rules, &self->path));
  if (moves->len == 0)
    return g_strdup (
      _ ("Dead end: no move is left, and it is not solved. Undo a move: that is backtracking."));
  if (count == 0)
    return g_strdup (_ (self->rules->puzzle->goal));

  g_autofree char *move = setup_label_move (self->rules, &self->path);

  return g_strdup_printf (_ ("Your move %1$d: %2$s. What next?"), count, move);
}
