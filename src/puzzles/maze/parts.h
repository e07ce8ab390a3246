/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/maze/rules.h"
#include "puzzles/moment.h"
#include "text/format.h"

/* strategies.c */
extern const Strategy maze_way_strategies[];
const Strategy *maze_strategies_for (gconstpointer input);

/* moves.c. "(2, 4)": the row and the column, from 1. */
Snippet maze_name_cell (const MazePlan *plan, int cell);

#define CELL(plan, cell) (maze_name_cell (plan, cell).text)

char *maze_move_name (gconstpointer plan, const Path *path);
char *maze_label (gconstpointer data, const Path *path);
char *maze_rate (gconstpointer data, const Path *path);
char *maze_answer (gconstpointer data, const Solution *solution);
double maze_estimate (gconstpointer data, char **formula);
gboolean maze_returns_to_start (gconstpointer data, const Path *path);
gboolean maze_stops_at_goal (gconstpointer data, const Path *path);

/* The moves of the way, in both its halves. */
int maze_count_moves (const Solution *solution);

/* The moves or -1, the paths, or the regions. */
gint64 maze_get_answer (const MazePlan *plan, const Solution *solution);

gboolean maze_is_a_star (const Moment *moment);

/* The marks as they are at the step, or NULL if it is not one of a search by depth first. */
const MazeState *maze_get_state (const Moment *moment);

/* edit.c */
extern const InputMenu maze_menus[];
char *maze_drag (gconstpointer data, const guint64 *ids, guint count);

/* explain.c, and explain-stored.c for the steps of a queue or an open list */
char *maze_explain (const Moment *moment);
char *maze_explain_stored (const Moment *moment);

/* fill.c */
extern const HandGame maze_fill_game;

/* For each cell, the region that the player has marked it for, from 1; or 0. */
int *maze_number_regions (const MazePlan *plan, const Path *played, int *count);

/* generate.c */
char *maze_generate (GRand *random, Size size);

/* judge.c */
Judgement maze_judge (gconstpointer data, const GArray *words, const Solution *right);

/* picture.c */
void maze_paint (const Moment *moment, Canvas *canvas, Rect area, double time);
double maze_duration (const Moment *moment);
guint64 maze_find_node (const Moment *moment, guint64 id);

/* Where @cell is on the thread of a search by depth first, or -1. */
int maze_find_depth (const Moment *moment, int cell);
