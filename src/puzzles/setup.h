/* One input of one puzzle, with a strategy and a set of techniques: all that a search needs. It
 * never changes. */
#pragma once

#include "puzzles/puzzle.h"
#include "search/timeline/timeline.h"

typedef struct
{
  const Puzzle *puzzle;
  const Strategy *strategy;
  TechniqueSet techniques;
  gpointer input;
  gpointer plan;
  PathPool *paths; /* is shared with the setups that are varied from it */
} Setup;

/* Takes @input. The strategy is the puzzle's usual one, and stays as techniques vary. But a mistake
 * that is switched on brings a strategy that it can be made in, and the preset "best" the quickest.
 */
Setup *setup_new (const Puzzle *puzzle, gpointer input, TechniqueSet techniques);
Setup *setup_vary (const Setup *setup, TechniqueSet techniques);
Setup *setup_vary_preset (const Setup *setup, Preset preset);
/* Keeps its own strategy if none of that name can answer its input. */
Setup *setup_vary_strategy (const Setup *setup, const Strategy *strategy);
Setup *setup_vary_quickest (const Setup *setup);
Setup *setup_ref (const Setup *setup);
void setup_unref (Setup *setup);

TechniqueSet setup_get_mistakes (const Setup *setup);

/* The techniques that are on, and can refuse a node. */
TechniqueSet setup_get_cuts (const Setup *setup);
gboolean setup_can (const Setup *setup, Abilities ability);

/* Whether its nodes are states in a store, and whether they grow from the target too. */
gboolean setup_stores_states (const Setup *setup);
gboolean setup_has_two_roots (const Setup *setup);

/* Whether a line of its strategy's pseudo-code is in the program with its techniques. */
gboolean setup_runs_line (const Setup *setup, const CodeLine *line);

/* The empty path. One that may grow long should begin as this, and is then freed with the setup. */
Path setup_get_root (const Setup *setup);

SearchSpec setup_get_spec (const Setup *setup, Limits limits);

/* @spec is the setup's own, perhaps with another start. */
Timeline *setup_start_timeline (const Setup *setup, const SearchSpec *spec);

/* Searches to the end or to a limit. @counters and @cancellable may be NULL. */
Solution setup_solve (const Setup *setup, Limits limits, Counters *counters,
                      GCancellable *cancellable);

/* NULL unless the search was finished. */
char *setup_format_answer (const Setup *setup, const Solution *solution);

/* The same on one line, for people. */
char *setup_describe_answer (const Setup *setup, const Solution *solution);

/* What is right or wrong with the @words that a program printed. */
Judgement setup_judge_output (const Setup *setup, const GArray *words, const Solution *right);

/* The legal moves at the end of @path: an array of Move. */
GArray *setup_list_moves (const Setup *setup, const Path *path);
GArray *setup_list_hand_moves (const Setup *setup, const Path *path, int picked);

/* Those that a player can make: by the strategy's own game, or else all that no fixed cut refuses.
 */
GArray *setup_list_player_moves (const Setup *setup, const Path *path, int picked);

/* What the techniques say of the node at the end of @path, leaving repeats aside. */
Verdict setup_judge (const Setup *setup, const Path *path, int best_score);

/* 0 for a puzzle that keeps no score. */
int setup_get_score (const Setup *setup, const Path *path);
gboolean setup_has_score (const Setup *setup);

/* For people: the last move of @path, and the node at its end. */
char *setup_label_move (const Setup *setup, const Path *path);
char *setup_label_node (const Setup *setup, const Path *path);

/* A path as a file holds it. Reading returns FALSE if it had to stop at a move that is not legal.
 */
GStrv setup_write_path (const Setup *setup, const Path *path);
gboolean setup_read_path (const Setup *setup, const char *const *keys, Path *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Setup, setup_unref)
