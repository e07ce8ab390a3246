/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/chain/rules.h"
#include "puzzles/contest.h"
#include "puzzles/moment.h"
#include "text/format.h"

#define WORD(plan, word) BRIEF ((plan)->input->words[word].text)

/* The id of the region of an edge, or of a pair of words that has none. */
#define PAIR_ID(from, to) ((guint64) ((from) + 1) * (MAX_WORDS + 1) + (to))

/* format.c */
gpointer chain_parse (Reader *reader, GError **error);
gboolean chain_owns_line (const Suspect *suspect);
char *chain_format (gconstpointer input);
char *chain_answer (gconstpointer plan, const Solution *solution);
char *chain_move_name (gconstpointer plan, const Path *path);
char *chain_move_key (gconstpointer plan, const Path *path);

/* The chain, with each overlap written once. */
char *chain_spell (const ChainPlan *plan, const Path *path);

/* The letters that two words share on their edge. */
Snippet chain_shared_letters (const ChainPlan *plan, int from, int to);

/* contest.c */
extern const Contest chain_contests[];

/* generate.c */
char *chain_generate (GRand *random, Size size);

/* explain.c */
char *chain_explain (const Moment *moment);
char *chain_explain_pair (const ChainPlan *plan, int from, int to);
double chain_estimate (gconstpointer plan, char **formula);

/* judge.c */
Judgement chain_judge (gconstpointer plan, const GArray *words, const Solution *right);

/* picture.c, graph.c, table.c and dot.c */
void chain_paint (const Moment *moment, Canvas *canvas, Rect area, double time);
void chain_paint_graph (const Moment *moment, Canvas *canvas, Rect area, double time);
void chain_paint_table (const Moment *moment, Canvas *canvas, Rect area, double time);
gboolean chain_graph_is_too_dense (gconstpointer plan);
char *chain_graph_dot (const Moment *moment);

/* The vertex before word @index of @path. */
static inline int
chain_vertex_before (const Path *path, int index)
{
  return index > 0 ? path_get (path, index - 1) : START_VERTEX;
}
