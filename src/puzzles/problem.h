/* One input of one puzzle, with a strategy and a set of techniques: all that a search needs. It
 * never changes. */
#pragma once

#include "puzzles/puzzle.h"
#include "search/timeline.h"

typedef struct
{
  const Puzzle *puzzle;
  const Strategy *strategy;
  TechniqueSet techniques;
  gpointer input;
  gpointer plan;
} Problem;

/* Takes @input. The strategy is the puzzle's usual one, and stays as techniques vary. But a mistake
 * that is switched on brings a strategy that it can be made in, and the preset "best" the quickest.
 */
Problem *problem_new (const Puzzle *puzzle, gpointer input, TechniqueSet techniques);
Problem *problem_vary (const Problem *problem, TechniqueSet techniques);
Problem *problem_vary_preset (const Problem *problem, Preset preset);
Problem *problem_vary_strategy (const Problem *problem, const Strategy *strategy);
Problem *problem_vary_quickest (const Problem *problem);
Problem *problem_ref (const Problem *problem);
void problem_unref (Problem *problem);

TechniqueSet problem_get_mistakes (const Problem *problem);

/* The techniques that are on, and can refuse a node. */
TechniqueSet problem_get_cuts (const Problem *problem);
gboolean problem_can (const Problem *problem, Abilities ability);

/* Whether its nodes are states in a store, and whether they grow from the target too. */
gboolean problem_stores_states (const Problem *problem);
gboolean problem_has_two_roots (const Problem *problem);

SearchSpec problem_get_spec (const Problem *problem, Limits limits);

/* @spec is the problem's own, perhaps with another start. */
Timeline *problem_start_timeline (const Problem *problem, const SearchSpec *spec);

/* Searches to the end or to a limit. @counters and @cancellable may be NULL. */
Solution problem_solve (const Problem *problem, Limits limits, Counters *counters,
                        GCancellable *cancellable);

/* NULL unless the search was finished. */
char *problem_format_answer (const Problem *problem, const Solution *solution);

/* The same on one line, for people. */
char *problem_describe_answer (const Problem *problem, const Solution *solution);

/* What is right or wrong with the @words that a program printed. */
Judgement problem_judge_output (const Problem *problem, const GArray *words, const Solution *right);

/* The legal moves at the end of @path: an array of Move. */
GArray *problem_list_moves (const Problem *problem, const Path *path);
GArray *problem_list_hand_moves (const Problem *problem, const Path *path, int picked);

/* What the techniques say of the node at the end of @path, leaving repeats aside. */
Verdict problem_judge (const Problem *problem, const Path *path, int best_score);

/* 0 for a puzzle that keeps no score. */
int problem_get_score (const Problem *problem, const Path *path);
gboolean problem_has_score (const Problem *problem);

/* For people: the last move of @path, and the node at its end. */
char *problem_label_move (const Problem *problem, const Path *path);
char *problem_label_node (const Problem *problem, const Path *path);

/* A path as a file holds it. Reading returns FALSE if it had to stop at a move that is not legal.
 */
GStrv problem_write_path (const Problem *problem, const Path *path);
gboolean problem_read_path (const Problem *problem, const char *const *keys, Path *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Problem, problem_unref)
