/* Playing a puzzle by hand, for every kind of puzzle. */
#pragma once

#include "scenes/walk.h"

typedef struct
{
  Setup *rules; /* with no technique, so that every legal move is allowed */
  Limits limits;
  Path path;
  Path played; /* the path, and after it the moves that were undone */
  int picked;
  Walk *probe; /* the search from this position, once it has been asked for */
} Hand;

Hand *hand_new (const Setup *setup, Limits limits);
void hand_free (Hand *hand);

/* These return FALSE, and do nothing, if they cannot. */
gboolean hand_play (Hand *hand, Move move);
gboolean hand_undo (Hand *hand);
gboolean hand_redo (Hand *hand);
void hand_reset (Hand *hand);

/* Picking the same again puts it down. */
void hand_pick (Hand *hand, int picked);

/* "Can this still be solved?" */
void hand_ask (Hand *hand);

Moment hand_get_moment (const Hand *hand);
GArray *hand_list_moves (const Hand *hand);
/* Whether the moves are a path of the search. Only then can it go on from them, or show them. */
gboolean hand_follows_search (const Hand *hand);
gboolean hand_has_solved (const Hand *hand);
char *hand_describe (const Hand *hand);

/* The moves as a path of @walk. Of a search in rounds, that is in the round that solves it, or else
 * in the one on screen. */
Path hand_place_in (const Hand *hand, const Walk *walk);

/* Why the search follows the moves no further than to @moment. */
const char *hand_explain_parting (const Hand *hand, const Moment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Hand, hand_free)
