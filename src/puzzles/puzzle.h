/* What a kind of puzzle gives the rest of the program, and the registry of all kinds.
 *
 * An "input" is a puzzle as read, in a box of g_atomic_rc_box_alloc(). A "plan" is an input made
 * ready for a set of techniques, in one block for g_free(). Only the puzzle looks inside either.
 * Functions marked "optional" may be NULL, and fixed texts are untranslated.
 */
#pragma once

#include "draw/canvas.h"
#include "puzzles/strategies/strategy.h"
#include "puzzles/technique.h"
#include "text/reader.h"
#include "text/trimming.h"

#define NO_PICK (-1)

typedef struct Contest Contest;
typedef struct Moment Moment;

typedef struct
{
  const char *title;
  const char *text;
} Example;

/* A picture of the puzzle. @time runs from 0 to 1 while the step is animated. */
typedef struct
{
  const char *title;
  void (*paint) (const Moment *moment, Canvas *canvas, Rect area, double time);
  /* Optional: whether it is too crowded for the side pane. */
  gboolean (*needs_room) (gconstpointer plan);
  /* Optional: whether it is too dense to read, so that the window opens on the next view. */
  gboolean (*is_too_dense) (gconstpointer plan);
  /* Optional: the node that a region with this id stands for, or NO_NODE. Pointing at the region
   * lights that node in the tree. A click on a REGION_NODE goes there, and so does one on a
   * REGION_CELL that changes nothing. */
  guint64 (*find_node) (const Moment *moment, guint64 id);
  /* Optional: the text of the puzzle after the pointer was pressed on the first of these
   * REGION_CELL, and dragged over the others. */
  char *(*drag) (gconstpointer input, const guint64 *ids, guint count);
} View;

typedef enum
{
  RULING_RIGHT,
  RULING_WRONG,
  RULING_UNKNOWN
} Ruling;

/* What is said of the output of a student's program. */
typedef struct
{
  Ruling ruling;
  char *reason;
  gboolean shows_solution; /* the evidence is the right answer, not @path */
  Path path;
} Judgement;

typedef enum
{
  SIZE_SMALL,
  SIZE_MEDIUM,
  SIZE_LARGE,
  N_SIZES
} Size;

/* The puzzle and its answer as text. */
typedef struct
{
  const char *layout; /* how it is written, in a sentence */
  gpointer (*parse) (Reader *reader, GError **error);
  /* Optional: whether a line that looks like a title is a part of this puzzle. */
  OwnsLine owns_line;
  char *(*format) (gconstpointer input);
  /* Optional: the word, such as "moves=8", that chooses among lines of its C++. See listing.h. */
  const char *(*variant) (gconstpointer input);
  /* As a judge expects it, without the last newline. */
  char *(*answer) (gconstpointer plan, const Solution *solution);
  Judgement (*judge) (gconstpointer plan, const GArray *words, const Solution *right);
  /* Optional, where the text may leave the goal out: the one that was taken. */
  char *(*goal) (gconstpointer input);
} PuzzleText;

/* Optional, where one input may hold many cases. A plan of such an input is for the first. */
typedef struct
{
  int (*count) (gconstpointer input);
  /* A new input, of case @index alone. */
  gpointer (*pick) (gconstpointer input, int index);
} PuzzleCases;

/* All optional: where a move's name, and the search's own moves, will not do. */
typedef struct
{
  /* The last move of @path in a file, and on screen. */
  char *(*key) (gconstpointer plan, const Path *path);
  char *(*label) (gconstpointer plan, const Path *path);
  /* The state at the end of @path, which a strategy that stores states calls its nodes by. */
  char *(*state) (gconstpointer plan, const Path *path);
  /* What any other strategy calls its root, if not "Start". */
  char *(*root) (gconstpointer plan, const Path *path);
  /* Where a node has too many moves to name them all: the one that @key may mean. */
  Move (*read) (gconstpointer plan, const Path *path, const char *key);
  /* The moves by hand, where they are more than the search tries. */
  void (*by_hand) (gconstpointer plan, const Path *path, int picked, GArray *moves);
  /* What to say of a solution by hand, where not every one is the answer. */
  char *(*rate) (gconstpointer plan, const Path *path);
} PuzzleMoves;

/* All but the views are optional. */
typedef struct
{
  const View *views; /* the first is always shown; ends with an empty one */
  /* Whether the only view is the main picture, and leaves the side pane to the tree. */
  gboolean leads;
  /* Whether the first view starts empty, so that the solution tells more of an input than the
   * start. */
  gboolean grows;
  /* How long the first view takes to show a step, in seconds. */
  double (*duration) (const Moment *moment);
  /* A small picture of a node's state, and its height for a width of 1. */
  void (*paint_node) (gconstpointer plan, const Path *path, Canvas *canvas, Rect area);
  double (*node_aspect) (gconstpointer plan);
  /* How much larger than usual that picture must be to be read. */
  double (*node_scale) (gconstpointer plan);
  /* The second view, in the DOT language. */
  char *(*graph_dot) (const Moment *moment);
} PuzzlePictures;

/* Optional: a picture to edit. A click on one of its REGION_EDIT gives new text, or NULL. */
typedef struct
{
  void (*paint) (gconstpointer input, int picked, Canvas *canvas, Rect area);
  char *(*edit) (gconstpointer input, guint64 region, int picked);
} PuzzleEditor;

/* A part of the input that the window offers as a menu. */
typedef struct
{
  const char *title;
  const char *const *choices; /* ends with NULL */
  int (*get) (gconstpointer input);
  /* The text of the puzzle with another choice. */
  char *(*choose) (gconstpointer input, int choice);
} InputMenu;

typedef struct
{
  const char *id;
  const char *title;
  const char *judges; /* its contest, and its number at the online judges */
  const char *icon;
  const char *goal;        /* the task, in a sentence */
  const char *order;       /* in which moves are tried with no technique, in a sentence */
  const Example *examples; /* the first is the one to open on; ends with an empty one */
  const Technique *techniques;
  int n_techniques;
  const Strategy *strategies; /* ends with an empty one */
  /* Optional, where inputs ask different questions: the strategies for one. Each has a namesake
   * among those above, which stands for it in commands and files. */
  const Strategy *(*strategies_for) (gconstpointer input);
  /* Optional, where the first is not always the one to watch, or the quickest. */
  const Strategy *(*choose_strategy) (gconstpointer input, gboolean quickest);

  gpointer (*prepare) (gconstpointer input, TechniqueSet techniques);
  /* Optional: frees what an input holds, before its box is. */
  GDestroyNotify clear_input;
  char *(*generate) (GRand *random, Size size);
  /* The last move of @path, as a trace gives it. */
  char *(*move_name) (gconstpointer plan, const Path *path);
  char *(*explain) (const Moment *moment);
  /* The rough size of the search with no cuts, and the formula for it. */
  double (*estimate) (gconstpointer plan, char **formula);

  PuzzleText text;
  PuzzleCases cases;
  PuzzleMoves moves;
  PuzzlePictures pictures;
  PuzzleEditor editor;
  const InputMenu *menus; /* optional; ends with an empty one */
  /* Optional: what students' programs are tested by, one for each format; ends with an empty one.
   */
  const Contest *contests;
} Puzzle;

/* In the order of the tabs. */
guint puzzle_count (void);
const Puzzle *puzzle_at (guint index);
const Puzzle *puzzle_find (const char *id);
char *puzzle_list_ids (void);

/* NULL if it has none of that name. */
const Strategy *puzzle_find_strategy (const Puzzle *puzzle, const char *name);
const Strategy *strategies_find (const Strategy *strategies, const char *name);
gboolean puzzle_has_strategies (const Puzzle *puzzle);

/* Those that can answer @input; ends with an empty one. */
const Strategy *puzzle_get_strategies (const Puzzle *puzzle, gconstpointer input);

/* The number of a technique, or -1. */
int puzzle_find_technique (const Puzzle *puzzle, const char *name);
TechniqueSet puzzle_get_preset (const Puzzle *puzzle, Preset preset);
gboolean puzzle_match_preset (const Puzzle *puzzle, TechniqueSet techniques, Preset *preset);
/* The techniques that cannot be switched off. */
TechniqueSet puzzle_get_fixed (const Puzzle *puzzle);
TechniqueSet puzzle_get_kind (const Puzzle *puzzle, TechniqueKind kind);

/* The number that marks a technique's cuts in the tree, or 0 if it makes none. */
int puzzle_get_badge (const Puzzle *puzzle, int technique);

Judgement judgement_new (Ruling ruling, const char *format, ...) G_GNUC_PRINTF (2, 3);
void judgement_clear (Judgement *judgement);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Judgement, judgement_clear)
