/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/alphametic/rules.h"
#include "puzzles/contest.h"
#include "puzzles/moment.h"
#include "text/format.h"

#define LETTER(plan, letter) CHARACTER ((plan)->input.letters[letter])

/* parse.c */
gpointer alphametic_parse (Reader *reader, GError **error);
gboolean alphametic_owns_line (const Suspect *suspect);

/* format.c */
char *alphametic_format (gconstpointer input);
char *alphametic_answer (gconstpointer plan, const Solution *solution);
char *alphametic_move_name (gconstpointer plan, const Path *path);

/* The members of a set of digits or carries: "3 or 4". */
Snippet format_choices (guint32 set);

/* contest.c */
extern const Contest alphametic_contests[];

/* generate.c */
char *alphametic_generate (GRand *random, Size size);

/* judge.c */
Judgement alphametic_judge (gconstpointer plan, const GArray *words, const Solution *right);

/* The first complete column from the right that cannot be right, or -1. */
int alphametic_find_wrong_column (const AlphameticPlan *plan, const AlphameticState *state);

/* explain.c */
char *alphametic_explain (const Moment *moment);
double alphametic_estimate (gconstpointer plan, char **formula);

/* "E + C = 2 + 0 = 2", with the carry if it is more than 0. */
char *alphametic_write_column (const AlphameticPlan *plan, const AlphameticState *state, int column,
                               int carry);

/* picture.c */
void alphametic_paint (const Moment *moment, Canvas *canvas, Rect area, double time);
