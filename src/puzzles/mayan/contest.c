/* Mayan as the contest sets it. Boards are made by playing backward from an empty one. */
#include "puzzles/mayan/parts.h"

#define MOST_MOVES 5
#define MOST_BOARDS 128

typedef struct
{
  int count;
  Board boards[MOST_BOARDS];
} Boards;

/* A row of @across blocks, with a column of @up blocks through the one at @stem. */
typedef struct
{
  int across, up, stem, color;
} Shape;

/* What stays the same for all of one board. */
typedef struct
{
  int n_colors;
  int left, right; /* the columns that lines are put in: fewer make them taller */
  gboolean tall;
} Style;

static gboolean
put_shape (Board *board, Shape shape, int x, int y)
{
  for (int i = 0; i < shape.across; i++)
    if (!mayan_insert_block (board, x + i, y, shape.color))
      return FALSE;
  for (int i = 1; i < shape.up; i++)
    if (!mayan_insert_block (board, x + shape.stem, y, shape.color))
      return FALSE;
  return TRUE;
}

static Shape
draw_shape (Choices *choices, const Style *style)
{
  int color = choose (choices, 1, style->n_colors);
  int length = choose_chance (choices, 20) ? choose (choices, 4, 5) : 3;

  if (choose_chance (choices, 12))
    return (Shape){ length, 3, choose (choices, 0, length - 1), color };
  return choose_chance (choices, 45) ? (Shape){ 1, length, 0, color }
                                     : (Shape){ length, 1, 0, color };
}

/* The lists are in order of height. */
static gboolean
pick (Choices *choices, const Boards *options, gboolean high, Board *board)
{
  if (options->count == 0)
    return FALSE;
  *board = options->boards[choose (choices, high ? options->count * 2 / 3 : 0, options->count - 1)];
  return TRUE;
}

/* A shape that breaks up the lines that are there makes a cascade. */
static void
add_line (Choices *choices, const Style *style, Board *board)
{
  Shape shape = draw_shape (choices, style);
  gboolean breaks_up = !choose_chance (choices, 15);
  Boards options = { 0 };

  for (int y = 0; y < BOARD_HEIGHT; y++)
    for (int x = style->left; x + shape.across - 1 <= style->right; x++)
      {
        Board next = *board;

        if (put_shape (&next, shape, x, y)
            && (!breaks_up
                || __builtin_popcountll (board_lines (&next)) == shape.across + shape.up - 1))
          options.boards[options.count++] = next;
      }
  pick (choices, &options, style->tall && choose_chance (choices, 70), board);
}

static void
offer (Boards *options, const Board *board)
{
  if (board_lines (board) == 0 && options->count < MOST_BOARDS)
    options->boards[options->count++] = *board;
}

/* The top block of column @from came from height @y of column @to. */
static void
offer_lift (Boards *options, Board board, int from, int to, int y)
{
  int top = board_height (&board, from) - 1;

  if (top < 0 || y < top)
    return;

  int color = board_get (&board, CELL (from, top));

  board_remove (&board, CELL (from, top));
  if (mayan_insert_block (&board, to, y, color))
    offer (options, &board);
}

static gboolean
undo_move (Choices *choices, Board *board)
{
  Boards options = { 0 };

  for (int y = 0; y < BOARD_HEIGHT; y++)
    for (int x = 0; x < BOARD_WIDTH - 1; x++)
      {
        Board swapped = *board;

        board_swap (&swapped, CELL (x, y));
        if (y < board_height (board, x) && y < board_height (board, x + 1))
          offer (&options, &swapped);
        offer_lift (&options, *board, x, x + 1, y);
        offer_lift (&options, *board, x + 1, x, y);
      }
  return pick (choices, &options, FALSE, board);
}

static gboolean
undo_turn (Choices *choices, const Style *style, int most_lines, Board *board)
{
  Board earlier = *board;
  gboolean idle = board_blocks (board) != 0 && choose_chance (choices, 25);
  int n_lines = idle ? 0 : choose (choices, 1, most_lines);

  for (int i = 0; i < n_lines; i++)
    add_line (choices, style, &earlier);
  if (!undo_move (choices, &earlier))
    return FALSE;
  *board = earlier;
  return TRUE;
}

static Style
draw_style (Choices *choices)
{
  Style style = { .right = BOARD_WIDTH - 1, .n_colors = choose (choices, 1, N_COLORS) };

  style.tall = choose_chance (choices, 45);
  if (style.tall)
    {
      style.left = choose (choices, 0, 2);
      style.right = choose (choices, style.left + 2, BOARD_WIDTH - 1);
    }
  return style;
}

/* One block more, which mostly leaves no solution. */
static void
spoil (Choices *choices, const Style *style, Board *board)
{
  int x = choose (choices, 0, BOARD_WIDTH - 1);
  int y = choose (choices, 0, board_height (board, x));

  mayan_insert_block (board, x, y, draw_shape (choices, style).color);
}

/* The statement numbers the colors from 1, with no gap. Their order stays. */
static Board
close_gaps (const Board *board)
{
  Board closed = { 0 };
  int next = 1;

  for (int color = 1; color <= N_COLORS; color++)
    {
      Cells cells = board_blocks_of (board, color);

      for (Cells left = cells; left != 0; left &= left - 1)
        board_set (&closed, __builtin_ctzll (left), next);
      next += cells != 0;
    }
  return closed;
}

static gboolean
has_gap (const Board *board)
{
  for (int color = 1; color < N_COLORS; color++)
    if (board_count (board, color) == 0 && board_count (board, color + 1) > 0)
      return TRUE;
  return FALSE;
}

static char *
draw (Choices *choices, int scale)
{
  Style style = draw_style (choices);
  int turns = choose_scaled (choices, 1, MOST_MOVES, scale);
  int most_lines = 2 + scale / 15;
  MayanInput input = { 0 };

  for (int i = 0; choose_more (choices, input.moves, turns) && i < 8 * MOST_MOVES; i++)
    input.moves += undo_turn (choices, &style, MAX (most_lines * 2 / (turns + 1), 2), &input.board);
  if (choose_chance (choices, 15))
    spoil (choices, &style, &input.board);
  if (choose_chance (choices, 30))
    input.moves += choose (choices, -1, 2);
  input.moves = CLAMP (input.moves, 1, MOST_MOVES);
  input.board = close_gaps (&input.board);
  return mayan_format (&input);
}

static gboolean
is_legal (const char *text, gconstpointer data)
{
  const MayanInput *input = data;

  return input->moves <= MOST_MOVES && board_blocks (&input->board) != 0
         && board_lines (&input->board) == 0 && !has_gap (&input->board);
}

/* After an early clear, many programs still print n lines: the rest is what their array held. */
static gboolean
accepts (gconstpointer data, const GArray *words, const Solution *own)
{
  const MayanPlan *plan = data;
  g_auto (Judgement) judgement = mayan_judge (plan, words, own);

  return own->outcome == OUTCOME_SOLVED && own->path.length < plan->input->moves
         && (int) words->len == 3 * plan->input->moves && path_equal (&judgement.path, &own->path);
}

static const char *const traps[] = {
  "1\n1 0\n0\n0\n0\n0\n",
  "3\n1 0\n0\n0\n1 0\n1 0\n",
  "5\n1 0\n1 0\n0\n1 0\n0\n",
  /* All ten colors. */
  "3\n3 1 1 2 3 3 0\n4 2 2 1 4 4 0\n7 5 5 6 7 7 0\n8 6 6 5 8 0\n9 10 10 8 10 9 9 0\n",
  "2\n0\n0\n2 1 2 1 2 1 1 0\n0\n1 0\n",
  "2\n0\n0\n0\n1 2 1 2 1 1 2 0\n2 1 2 1 2 2 0\n",
  "1\n1 0\n1 0\n2 1 0\n1 2 2 0\n1 0\n",
  "2\n1 2 1 2 1 2 1 0\n2 1 2 1 2 1 2 0\n1 2 1 2 1 2 1 0\n2 1 2 1 2 1 2 0\n1 2 1 2 1 2 1 0\n",
  NULL,
};

static const char *const heavy[] = {
  "5\n2 2 0\n1 1 5 1 4 3 2 0\n5 3 2 4 2 4 0\n5 3 2 0\n0\n",
  "5\n1 2 3 4 4 0\n1 3 4 3 3 1 1 0\n4 4 2 2 1 5 5 0\n1 3 5 0\n4 3 0\n",
  NULL,
};

const Contest mayan_contests[] = {
  {
    .hints = (const char *const[]){ "mayan", "1312", "玛雅", "瑪雅", NULL },
    .seconds = 3,
    .quick_nodes = 40000,
    .most_nodes = 5000000,
    .probes = { "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n", "1\n1 0\n1 0\n0\n1 0\n0\n",
                "1\n1 0\n2 0\n0\n0\n0\n", "1\n1 2 1 1 0\n2 1 2 2 0\n0\n0\n0\n",
                "2\n3 0\n0\n1 2 0\n0\n2 0\n" },
    .traps = traps,
    .heavy = heavy,
    .draw = draw,
    .is_legal = is_legal,
    .accepts = accepts,
  },
  { 0 },
};
