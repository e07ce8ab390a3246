/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/contest.h"
#include "puzzles/moment.h"
#include "puzzles/sticks/rules.h"
#include "text/format.h"

/* parse.c */
gpointer sticks_parse (Reader *reader, GError **error);

/* format.c */
SticksInput *sticks_input_new (const SticksCase *cases, int n_cases, gboolean ends_in_zero);
int sticks_count_cases (gconstpointer input);
gpointer sticks_pick_case (gconstpointer input, int index);
char *sticks_write_cases (const SticksCase *cases, int n_cases, gboolean ends_in_zero);
char *sticks_format (gconstpointer input);
char *sticks_answer (gconstpointer plan, const Solution *solution);
char *sticks_move_name (gconstpointer plan, const Path *path);
char *sticks_move_key (gconstpointer plan, const Path *path);

/* The sticks on @path, the last perhaps unfinished: "5+1, 2+2+2". Many are cut short. */
char *sticks_write_sticks (const SticksPlan *plan, const Path *path);

/* generate.c */
char *sticks_generate (GRand *random, Size size);

/* contest.c */
extern const Contest sticks_contests[];

/* judge.c */
Judgement sticks_judge (gconstpointer plan, const GArray *words, const Solution *right);

/* explain.c */
char *sticks_explain (const Moment *moment);
char *sticks_rate (gconstpointer plan, const Path *path);
double sticks_estimate (gconstpointer plan, char **formula);

/* The piece because of which a cut refuses the last one of its path, or NO_PIECE. */
int sticks_find_witness (const Moment *moment);

/* What a cut by few-short has found. */
Shortage sticks_get_shortage (const Moment *moment);

/* picture.c and lengths.c */
void sticks_paint_lengths (const Moment *moment, Canvas *canvas, Rect area);
void sticks_paint (const Moment *moment, Canvas *canvas, Rect area, double time);
double sticks_duration (const Moment *moment);
gboolean sticks_needs_room (gconstpointer plan);

/* The length of the sticks on @path, or 0 if it is not chosen. */
static inline int
sticks_length_on (const Path *path)
{
  return path->length > 0 ? MOVE_LENGTH (path_get (path, 0)) : 0;
}

/* The piece that the last move of @path lays, or NO_PIECE. */
static inline int
sticks_last_piece (const SticksPlan *plan, const Path *path)
{
  return path->length > 1 ? plan->piece_of[path_last (path)] : NO_PIECE;
}
