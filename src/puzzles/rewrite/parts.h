/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/contest.h"
#include "puzzles/moment.h"
#include "puzzles/rewrite/rules.h"
#include "text/format.h"

/* format.c */
gpointer rewrite_parse (Reader *reader, GError **error);
gboolean rewrite_owns_line (const Suspect *suspect);
char *rewrite_format (gconstpointer input);
char *rewrite_answer (gconstpointer plan, const Solution *solution);
char *rewrite_move_name (gconstpointer plan, const Path *path);
Move rewrite_read_move (gconstpointer plan, const Path *path, const char *key);
char *rewrite_move_label (gconstpointer plan, const Path *path);

/* "ab → c", or "↶ ab → c" as the backward side uses it, with sides of at most @most characters. */
char *rewrite_write_rule (const RewritePlan *plan, int rule, Side side, int most);

/* The place of move @index of @path, in characters. */
int rewrite_place_of (const RewritePlan *plan, const Path *path, int index);

/* The two halves of a solution, as one path forward from the start. */
Path rewrite_join (const Solution *solution);

/* contest.c */
extern const Contest rewrite_contests[];

/* generate.c */
char *rewrite_generate (GRand *random, Size size);

/* judge.c */
Judgement rewrite_judge (gconstpointer plan, const GArray *words, const Solution *right);

/* explain.c */
char *rewrite_explain (const Moment *moment);

/* "a×2 b×1" */
char *rewrite_write_counts (const char *string);

/* estimate.c */
double rewrite_estimate (gconstpointer plan, char **formula);

/* picture.c */
void rewrite_paint (const Moment *moment, Canvas *canvas, Rect area, double time);

/* mistakes.c: whether one-node-turns gives @moves, which may be NO_ANSWER, in some order. */
#define NO_ANSWER (-1)
gboolean rewrite_turns_could_give (const RewritePlan *plan, int moves);
