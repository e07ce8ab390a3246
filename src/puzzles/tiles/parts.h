/* What the files of this folder give to its table, and to each other. */
#pragma once

#include "puzzles/contest.h"
#include "puzzles/moment.h"
#include "puzzles/tiles/rules.h"
#include "text/format.h"

typedef enum
{
  TILES_BREADTH,
  TILES_TWO_WAY,
  TILES_DEEPENING,
  TILES_A_STAR,
  TILES_IDA_STAR,
  N_TILES_STRATEGIES
} TilesStrategy;

static inline TilesStrategy
tiles_strategy_of (const Moment *moment)
{
  return (TilesStrategy) (moment->setup->strategy - moment->setup->puzzle->strategies);
}

/* contest.c */
extern const Contest tiles_contests[];

/* parse.c */
gpointer tiles_parse (Reader *reader, GError **error);
int tiles_count_cases (gconstpointer input);
gpointer tiles_pick_case (gconstpointer input, int index);

/* The goal that goes without saying for one board. */
TileBoard tiles_get_usual_goal (TilesForm form, int side);

/* format.c */
char *tiles_format (gconstpointer input);
char *tiles_write_case (const TilesInput *input);
char *tiles_write_goal (gconstpointer input);
char *tiles_answer (gconstpointer plan, const Solution *solution);
char *tiles_move_name (gconstpointer plan, const Path *path);
char *tiles_move_label (gconstpointer plan, const Path *path);
char *tiles_state (gconstpointer plan, const Path *path);

/* The slides from the start to the goal, with no bound before them and both halves joined. */
Path tiles_get_way (const Solution *solution);

/* The tile that the last move of @path slides. */
int tiles_get_moved (const TilesPlan *plan, const Path *path);

/* generate.c */
char *tiles_generate (GRand *random, Size size);

/* Whether @move is legal, and does not undo @last. */
gboolean tiles_may_go_on (const TilesPlan *plan, const TileBoard *board, Move move, Move last);

/* judge.c */
Judgement tiles_judge (gconstpointer plan, const GArray *words, const Solution *right);
gboolean tiles_reaches_goal (const TilesPlan *plan, const GArray *words);

/* mistakes.c: whether closed-at-push or one-node-turns, if it is on, gives @moves in some order. */
gboolean tiles_mistake_could_give (const TilesPlan *plan, int moves);

/* explain.c and explain-rounds.c */
char *tiles_explain (const Moment *moment);
char *tiles_explain_round (const Moment *moment);
double tiles_estimate (gconstpointer plan, char **formula);

/* picture.c */
void tiles_paint (const Moment *moment, Canvas *canvas, Rect area, double time);
double tiles_duration (const Moment *moment);

/* board.c */
Rect tiles_get_cell (const TilesPlan *plan, Rect square, int cell);
void tiles_paint_tile (const TilesPlan *plan, Canvas *canvas, Rect rect, int tile,
                       gboolean is_home);

/* All but the tile @without, which may be BLANK. */
void tiles_paint_board (const TilesPlan *plan, const TileBoard *board, int without, Canvas *canvas,
                        Rect square);
void tiles_paint_node (gconstpointer plan, const Path *path, Canvas *canvas, Rect area);
double tiles_node_aspect (gconstpointer plan);
double tiles_node_scale (gconstpointer plan);

/* panel.c: what the strategy keeps, under the board. */
void tiles_paint_panel (const Moment *moment, Canvas *canvas, Rect area);
