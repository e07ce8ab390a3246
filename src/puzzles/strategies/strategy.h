/* A way to search a puzzle: an engine, the rules for it, and the kind of scene that draws it. */
#pragma once

#include "search/search.h"

/* scenes/style.c has the table for each. */
typedef enum
{
  SCENE_DEPTH,      /* a tree that grows down and to the right */
  SCENE_BREADTH,    /* a column for each layer */
  SCENE_BEST_FIRST, /* a tree that grows wherever the best node is */
  N_SCENE_KINDS
} SceneKind;

/* The window offers only what a strategy can do. */
typedef enum
{
  CAN_PREDICT = 1 << 0,
  CAN_PLAY_BY_HAND = 1 << 1,
  CAN_COMPARE = 1 << 2,
  CAN_SHOW_GHOSTS = 1 << 3,
  CAN_LOOK_UP = 1 << 4,         /* a state, by its text */
  CAN_SKIP = 1 << 5,            /* to a cut or a solution */
  CAN_FIND_UNRESTORED = 1 << 6, /* a return that leaves an array changed */
  USUAL_ABILITIES = CAN_PREDICT | CAN_PLAY_BY_HAND | CAN_COMPARE | CAN_SHOW_GHOSTS | CAN_SKIP,
} Abilities;

/* A line of pseudo-code. The three sets say when it is a part of the program. */
typedef struct
{
  int indent;
  const char *text;
  EventSet events;         /* those that mark it */
  TechniqueSet techniques; /* one of these, if it has any, must be on; their cuts mark it */
  TechniqueSet with;       /* all of these must be on */
  TechniqueSet without;    /* all of these must be off */
} CodeLine;

/* A play by hand that is no path of the search, such as filling cells in any order. @played holds
 * the player's moves. It is won when no move is left. */
typedef struct
{
  void (*list_moves) (gconstpointer plan, const Path *played, GArray *moves);
  char *(*describe) (gconstpointer plan, const Path *played);
} HandGame;

/* The texts are untranslated. */
typedef struct
{
  const char *name;
  const char *title;
  const Engine *engine;
  gconstpointer rules;
  SceneKind scene;
  const CodeLine *code; /* ends with an empty one */
  Abilities abilities;
  TechniqueSet unused; /* the puzzle's techniques that mean nothing here */
  TechniqueSet guides; /* those that cut in other strategies, and here only steer */
  TechniqueSet rooted; /* those that hold only in a search from the puzzle's own start */
  int lead_in; /* how many of a path's first moves are the strategy's, and not the puzzle's */
  const char *program;  /* the name of its C++ file, if that is not its own name */
  const HandGame *game; /* optional */
  /* Whether it goes on past a solution, and counts only a shorter one as another. */
  gboolean seeks_shorter;
  /* For a strategy that lies above scenes/: the table that draws it, in place of @scene. */
  const struct SceneStyle *own_style;
} Strategy;

/* For the many puzzles that have just this one. */
#define DEPTH_FIRST(its_rules, its_code)                                                           \
  {                                                                                                \
    "depth", N_ ("Depth First"), &depth_engine, its_rules, SCENE_DEPTH, its_code, USUAL_ABILITIES  \
  }
