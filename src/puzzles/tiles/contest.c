/* Tiles as its two judges set it: Luogu asks for the number of moves, and POJ for the moves. */
#include "puzzles/tiles/parts.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SHUFFLES 40
#define ALL_BOARDS 200000

static TilesInput
draw_board (Choices *choices, int scale, TilesForm form)
{
  TileBoard goal = tiles_get_usual_goal (form, 3);
  TilesInput input = { form, 3, goal, goal };
  g_autofree TilesPlan *plan = tiles_prepare (&input, 0);
  int wanted = choose_scaled (choices, 4, MOST_SHUFFLES, scale);
  Move last = NO_MOVE;

  for (int count = 0; choose_more (choices, count, wanted); count++)
    {
      Move move = choose (choices, 0, N_DIRECTIONS - 1);

      while (!tiles_may_go_on (plan, &input.start, move, last))
        move = (move + 1) % N_DIRECTIONS;
      tiles_slide (plan, &input.start, move);
      last = move;
    }
  return input;
}

static char *
draw_count (Choices *choices, int scale)
{
  TilesInput input = draw_board (choices, scale, FORM_COUNT);

  return tiles_format (&input);
}

/* A plain program visits every board before it gives up, so few of these cannot be solved. */
static char *
draw_way (Choices *choices, int scale)
{
  TilesInput input = draw_board (choices, scale, FORM_WAY);
  int first = tiles_find (&input.start, 1);
  int second = tiles_find (&input.start, 2);

  if (choose_chance (choices, 2))
    {
      input.start.tiles[first] = 2;
      input.start.tiles[second] = 1;
    }
  return tiles_format (&input);
}

static gboolean
is_legal_count (const char *text, gconstpointer data)
{
  const TilesInput *input = data;
  g_autofree TilesPlan *plan = tiles_prepare (input, 0);

  return input->form == FORM_COUNT && input->side == 3 && plan->solvable;
}

/* The goal itself would need an empty line, which the statement does not speak of. */
static gboolean
is_legal_way (const char *text, gconstpointer data)
{
  const TilesInput *input = data;

  return input->form == FORM_WAY && memcmp (&input->start, &input->goal, sizeof input->goal) != 0;
}

static const char *
allow_longer_way (gconstpointer plan, const GArray *words, const Solution *right)
{
  return tiles_reaches_goal (plan, words)
           ? N_ ("The way is not the shortest, which POJ 1077 does not ask for.")
           : NULL;
}

const Contest tiles_contests[] = {
  {
    .hints = (const char *const[]){ "1379", "123804765", "八数码", "八數碼", NULL },
    .seconds = 1,
    .quick_nodes = 12000,
    .most_nodes = ALL_BOARDS,
    .harmless = TECHNIQUE_BIT (TILES_COUNT_BLANK),
    .always_solvable = TRUE,
    .probes = { "283104765\n", "123084765\n", "023184765\n", "283164705\n", "283164750\n" },
    .traps = (const char *const[]){ "123804765\n", "103824765\n", "123864705\n", NULL },
    .heavy = (const char *const[]){ "567408321\n", NULL },
    .draw = draw_count,
    .is_legal = is_legal_count,
  },
  {
    .hints = (const char *const[]){ "1077", "eight", "unsolvable", NULL },
    .seconds = 1,
    .quick_nodes = 12000,
    .most_nodes = ALL_BOARDS,
    .harmless = TECHNIQUE_BIT (TILES_COUNT_BLANK) | TECHNIQUE_BIT (TILES_SEEN_ANY_DEPTH),
    .probes = { "2 3 4 1 5 x 7 6 8\n", "1 2 3 4 5 6 7 x 8\n", "1 2 3 4 5 x 7 8 6\n",
                "1 2 3 x 4 6 7 5 8\n", "2 1 3 4 5 6 7 8 x\n" },
    .heavy = (const char *const[]){ "8 6 7 2 5 4 3 x 1\n", NULL },
    .draw = draw_way,
    .is_legal = is_legal_way,
    .open_output = allow_longer_way,
  },
  { 0 },
};
