/* Tiles as its three judges set it. Luogu asks for the number of moves, and POJ for the moves.
 * AcWing has POJ's input, and asks for their number. */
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

  return tiles_write_case (&input);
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
  return tiles_write_case (&input);
}

static gboolean
is_legal_count (const char *text, gconstpointer data)
{
  const TilesInput *input = data;
  g_autofree TilesPlan *plan = tiles_prepare (input, 0);

  return input->form == FORM_COUNT && input->side == 3 && plan->solvable
         && tiles_count_cases (input) == 1;
}

static gboolean
is_one_board_with_x (const char *text, gconstpointer input)
{
  return ((const TilesInput *) input)->form == FORM_WAY && tiles_count_cases (input) == 1;
}

/* The goal itself would need an empty line, which the statement does not speak of. */
static gboolean
is_legal_way (const char *text, gconstpointer data)
{
  const TilesInput *input = data;

  return is_one_board_with_x (text, input)
         && memcmp (&input->start, &input->goal, sizeof input->goal) != 0;
}

static const char *
allow_longer_way (gconstpointer plan, const GArray *words, const Solution *right)
{
  return tiles_reaches_goal (plan, words)
           ? N_ ("The way is not the shortest, which POJ 1077 does not ask for.")
           : NULL;
}

static void
want_way (gpointer input)
{
  ((TilesInput *) input)->wanted = WANTS_WAY;
}

static void
want_count (gpointer input)
{
  ((TilesInput *) input)->wanted = WANTS_COUNT;
}

static gboolean
accepts (gconstpointer plan, const GArray *words, const Solution *own)
{
  int moves = 0;

  if (words->len != 1 || !token_to_int (tokens_get (words, 0), &moves))
    return FALSE;
  /* Any other length is not worth the many searches. */
  if (moves < 0 || (moves - tiles_get_way (own).length) % 2 != 0)
    return FALSE;
  return tiles_mistake_could_give (plan, moves);
}

/* After the goal and its neighbors come boards for the two rare mistakes. closed-at-push shows on
 * about one deep board in twenty. one-node-turns shows on a few of all the boards, and on others
 * for each order of the moves. Each order that mistakes.c plays, and that errs on any board within
 * 16 moves, errs on one of these. */
static const char *const luogu_traps[] = {
  "123804765\n", "103824765\n", "123864705\n", "813076452\n", "832705641\n", "230764518\n",
  "136075482\n", "580142763\n", "804231765\n", "803614275\n", "804312765\n", "273014685\n",
  "152830746\n", "123657804\n", "123576804\n", "283074615\n", "142850736\n", "143285706\n",
  "183742605\n", "183620754\n", "134260785\n", "143026875\n", "813062745\n", "102683745\n",
  "203146785\n", NULL,
};

static const char *const acwing_traps[] = {
  "1 2 3 4 5 6 7 8 x\n", "7 2 3 x 5 8 1 6 4\n",
  "1 6 5 4 8 3 7 x 2\n", "4 1 3 8 x 6 5 7 2\n",
  "1 x 8 4 2 3 7 5 6\n", "1 2 3 x 4 5 6 7 8\n",
  "1 x 5 4 3 8 7 6 2\n", "2 3 5 1 7 x 8 4 6\n",
  "4 3 6 2 1 8 7 x 5\n", "4 1 6 7 3 2 5 x 8\n",
  "1 x 4 5 2 3 7 8 6\n", "1 5 3 x 4 6 2 7 8\n",
  "1 8 6 4 x 2 7 3 5\n", "1 6 2 5 3 x 4 7 8\n",
  "2 6 5 1 x 3 4 7 8\n", "7 2 3 x 4 5 8 1 6\n",
  "3 x 6 4 2 1 7 5 8\n", "1 2 3 x 4 8 5 7 6\n",
  "5 x 1 2 3 4 7 8 6\n", "1 3 6 8 2 x 5 7 4\n",
  "x 4 5 2 3 1 7 8 6\n", NULL,
};

#define RARE (TECHNIQUE_BIT (TILES_CLOSED_AT_PUSH) | TECHNIQUE_BIT (TILES_ONE_NODE_TURNS))
#define GUESSES (TECHNIQUE_BIT (TILES_MANHATTAN) | TECHNIQUE_BIT (TILES_MISPLACED))

const Contest tiles_contests[] = {
  {
    .hints = (const char *const[]){ "1379", "123804765", "八数码", "八數碼", NULL },
    .seconds = 1,
    .quick_nodes = 12000,
    .most_nodes = ALL_BOARDS,
    .variants = GUESSES,
    .harmless = TECHNIQUE_BIT (TILES_COUNT_BLANK),
    .rare = RARE,
    .always_solvable = TRUE,
    .probes = { "283104765\n", "123084765\n", "023184765\n", "283164705\n", "283164750\n" },
    .traps = luogu_traps,
    .heavy = (const char *const[]){ "567408321\n", NULL },
    .draw = draw_count,
    .is_legal = is_legal_count,
    .accepts = accepts,
  },
  {
    .hints = (const char *const[]){ "1077", "eight", "unsolvable", NULL },
    .seconds = 1,
    .quick_nodes = 12000,
    .most_nodes = ALL_BOARDS,
    .harmless = TECHNIQUE_BIT (TILES_COUNT_BLANK) | TECHNIQUE_BIT (TILES_SEEN_ANY_DEPTH) | RARE,
    .probes = { "2 3 4 1 5 x 7 6 8\n", "1 2 3 4 5 6 7 x 8\n", "1 2 3 4 5 x 7 8 6\n",
                "1 2 3 x 4 6 7 5 8\n", "2 1 3 4 5 6 7 8 x\n" },
    .heavy = (const char *const[]){ "8 6 7 2 5 4 3 x 1\n", NULL },
    .draw = draw_way,
    .is_legal = is_legal_way,
    .adapt = want_way,
    .open_output = allow_longer_way,
  },
  {
    .hints = (const char *const[]){ "845", "12345678x", "八数码", "八數碼", NULL },
    .seconds = 1,
    .quick_nodes = 12000,
    .most_nodes = ALL_BOARDS,
    .variants = GUESSES,
    .rare = RARE,
    .probes = { "2 3 4 1 5 x 7 6 8\n", "1 2 3 4 5 6 7 x 8\n", "4 1 3 x 2 6 7 5 8\n",
                "1 2 3 x 4 6 7 5 8\n", "4 1 2 7 5 3 8 x 6\n" },
    .traps = acwing_traps,
    .heavy = (const char *const[]){ "8 6 7 2 5 4 3 x 1\n", "2 1 3 4 5 6 7 8 x\n", NULL },
    .draw = draw_way,
    .is_legal = is_one_board_with_x,
    .adapt = want_count,
    .accepts = accepts,
  },
  { 0 },
};
