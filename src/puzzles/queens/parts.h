/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/contest.h"
#include "puzzles/moment.h"
#include "puzzles/queens/rules.h"
#include "text/format.h"

typedef enum
{
  LINE_NONE = 0,
  LINE_COLUMN = 1 << 0,
  LINE_RISING = 1 << 1,
  LINE_FALLING = 1 << 2,
  LINE_DIAGONALS = LINE_RISING | LINE_FALLING,
  LINE_ANY = LINE_COLUMN | LINE_DIAGONALS,
} Lines;

/* Two queens, by their rows, and the line that they share. */
typedef struct
{
  Lines line;
  int upper;
  int lower;
} Attack;

/* attacks.c: on the queen of @row from the nearest above; and the first on the whole board. */
Attack queens_find_attack (const Path *path, int row, Lines lines);
Attack queens_find_first_attack (const Path *path, Lines lines);

/* The attack that the step turns on, if it may be told. */
Attack queens_get_evidence (const Moment *moment);
gboolean queens_missed_a_diagonal (gconstpointer plan, const Path *path);

/* contest.c */
extern const Contest queens_contests[];

/* parse.c */
gpointer queens_parse (Reader *reader, GError **error);
int queens_count_cases (gconstpointer input);
gpointer queens_pick_case (gconstpointer input, int index);

/* format.c */
char *queens_write_cases (const QueensInput *cases, int count);
char *queens_format (gconstpointer input);
char *queens_generate (GRand *random, Size size);
char *queens_answer (gconstpointer plan, const Solution *solution);
char *queens_move_name (gconstpointer plan, const Path *path);
char *queens_move_label (gconstpointer plan, const Path *path);

/* How many solutions the answer has above its count. */
guint queens_count_shown (const QueensPlan *plan, const Solution *solution);

/* "2 4 1 3" */
char *queens_write_columns (const Path *path);

/* "(2, 4)": the row and the column of a queen, from 1. */
Snippet queens_name_square (const Path *path, int row);

#define SQUARE(path, row) (queens_name_square (path, row).text)

/* judge.c */
Judgement queens_judge (gconstpointer plan, const GArray *words, const Solution *right);

/* undo.c */
gboolean queens_source_lacks_undo (const char *source);

/* explain.c */
char *queens_explain (const Moment *moment);
double queens_estimate (gconstpointer plan, char **formula);

/* picture.c */
void queens_paint (const Moment *moment, Canvas *canvas, Rect area, double time);
void queens_paint_node (gconstpointer plan, const Path *path, Canvas *canvas, Rect area);
double queens_node_aspect (gconstpointer plan);
