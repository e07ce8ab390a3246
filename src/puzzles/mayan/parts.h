/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/contest.h"
#include "puzzles/mayan/rules.h"
#include "puzzles/moment.h"

/* format.c */
gpointer mayan_parse (Reader *reader, GError **error);
char *mayan_format (gconstpointer input);
char *mayan_answer (gconstpointer plan, const Solution *solution);
char *mayan_move_name (gconstpointer plan, const Path *path);
char *mayan_move_label (gconstpointer plan, const Path *path);

/* contest.c */
extern const Contest mayan_contests[];

/* generate.c */
char *mayan_generate (GRand *random, Size size);

/* Lifts the blocks from @y up to make room. FALSE if the column is full, or lower than @y. */
gboolean mayan_insert_block (Board *board, int x, int y, int color);

/* judge.c */
Judgement mayan_judge (gconstpointer plan, const GArray *words, const Solution *right);

/* explain.c */
const char *mayan_color_name (int color);
char *mayan_explain (const Moment *moment);
double mayan_estimate (gconstpointer plan, char **formula);

/* picture.c */
void mayan_paint (const Moment *moment, Canvas *canvas, Rect area, double time);
double mayan_duration (const Moment *moment);
void mayan_paint_node (gconstpointer plan, const Path *path, Canvas *canvas, Rect area);
double mayan_node_aspect (gconstpointer plan);

/* editor.c */
void mayan_paint_editor (gconstpointer input, int picked, Canvas *canvas, Rect area);
char *mayan_edit (gconstpointer input, guint64 region, int picked);
