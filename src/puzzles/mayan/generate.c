/* Random boards, made by playing backward from an empty one so that many of them can be cleared. */
#include "puzzles/mayan/parts.h"

gboolean
mayan_insert_block (Board *board, int x, int y, int color)
{
  int height = board_height (board, x);

  if (height == BOARD_HEIGHT || y > height)
    return FALSE;
  for (int above = height; above > y; above--)
    board_set (board, CELL (x, above), board_get (board, CELL (x, above - 1)));
  board_set (board, CELL (x, y), color);
  return TRUE;
}

static gboolean
insert_line (Board *board, GRand *random, int color)
{
  gboolean across = g_rand_int_range (random, 0, 3) > 0;
  int x = g_rand_int_range (random, 0, across ? BOARD_WIDTH - 2 : BOARD_WIDTH);
  int y = g_rand_int_range (random, 0, board_height (board, x) + 1);

  for (int i = 0; i < 3; i++)
    if (!mayan_insert_block (board, across ? x + i : x, y, color))
      return FALSE;
  return TRUE;
}

/* The move that undoes this one swaps back, or drops a top block back where it was. */
static gboolean
take_move_back (Board *board, GRand *random)
{
  int x = g_rand_int_range (random, 0, BOARD_WIDTH - 1);
  int left = board_height (board, x);
  int right = board_height (board, x + 1);
  int y = g_rand_int_range (random, 0, MAX (left, right) + 1);

  if (y < MIN (left, right))
    {
      board_swap (board, CELL (x, y));
      return TRUE;
    }

  int from = left <= right ? x : x + 1;
  int to = left <= right ? x + 1 : x;

  if (board_height (board, from) == 0
      || (board_height (board, to) == 0 && board_height (board, from) > 1))
    return FALSE;

  int top = CELL (from, board_height (board, from) - 1);
  int color = board_get (board, top);

  board_remove (board, top);
  return mayan_insert_block (board, to, MAX (y, CELL_Y (top)), color);
}

static void
take_turn_back (Board *board, GRand *random, int lines, int colors)
{
  for (int attempt = 0; attempt < 400; attempt++)
    {
      Board earlier = *board;
      gboolean fits = TRUE;

      for (int i = 0; i < lines && fits; i++)
        fits = insert_line (&earlier, random, g_rand_int_range (random, 1, colors + 1));
      if (fits && take_move_back (&earlier, random) && board_lines (&earlier) == 0)
        {
          *board = earlier;
          return;
        }
    }
}

char *
mayan_generate (GRand *random, Size size)
{
  static const struct
  {
    int moves, most_lines, colors;
  } shapes[N_SIZES] = { { 2, 1, 2 }, { 3, 2, 4 }, { 5, 2, 6 } };
  MayanInput input = { .moves = shapes[size].moves };

  for (int move = 0; move < input.moves; move++)
    take_turn_back (&input.board, random, g_rand_int_range (random, 1, shapes[size].most_lines + 1),
                    shapes[size].colors);
  return mayan_format (&input);
}
