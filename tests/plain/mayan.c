#include "plain/plain.h"

#define WIDTH 5
#define HEIGHT 7
#define COLORS 10
#define MOST_MOVES 10

typedef struct
{
  int at[WIDTH][HEIGHT];
} Grid;

typedef struct
{
  int x, y, direction;
} Push;

typedef struct
{
  Plain *plain;
  gboolean color_count, mirror_move, same_color_swap, early_clear, left_first, no_cascade;
  int moves;
  int made; /* by the solution */
  Push pushes[MOST_MOVES];
} Game;

static void
fall (Grid *grid)
{
  for (int x = 0; x < WIDTH; x++)
    for (int y = 0, height = 0; y < HEIGHT; y++)
      {
        int color = grid->at[x][y];

        grid->at[x][y] = 0;
        if (color != 0)
          grid->at[x][height++] = color;
      }
}

static gboolean
clear_three (const Grid *grid, Grid *after, int x, int y, int dx, int dy)
{
  int color = grid->at[x][y];

  if (color == 0 || x + 2 * dx >= WIDTH || y + 2 * dy >= HEIGHT || grid->at[x + dx][y + dy] != color
      || grid->at[x + 2 * dx][y + 2 * dy] != color)
    return FALSE;
  for (int i = 0; i < 3; i++)
    after->at[x + i * dx][y + i * dy] = 0;
  return TRUE;
}

static gboolean
vanish (Grid *grid)
{
  Grid before = *grid;
  gboolean any = FALSE;

  for (int x = 0; x < WIDTH; x++)
    for (int y = 0; y < HEIGHT; y++)
      {
        any |= clear_three (&before, grid, x, y, 1, 0);
        any |= clear_three (&before, grid, x, y, 0, 1);
      }
  return any;
}

static Grid
play (const Game *game, Grid grid, Push push)
{
  int color = grid.at[push.x][push.y];

  grid.at[push.x][push.y] = grid.at[push.x + push.direction][push.y];
  grid.at[push.x + push.direction][push.y] = color;
  fall (&grid);
  while (vanish (&grid))
    {
      fall (&grid);
      if (game->no_cascade)
        break;
    }
  return grid;
}

static gboolean
is_clear (const Grid *grid)
{
  for (int x = 0; x < WIDTH; x++)
    if (grid->at[x][0] != 0)
      return FALSE;
  return TRUE;
}

static const char *
test_grid (const Game *game, const Grid *grid, int depth)
{
  int counts[COLORS + 1] = { 0 };

  if (!game->color_count || depth == game->moves)
    return NULL;
  for (int x = 0; x < WIDTH; x++)
    for (int y = 0; y < HEIGHT; y++)
      counts[grid->at[x][y]]++;
  for (int color = 1; color <= COLORS; color++)
    if (counts[color] == 1 || counts[color] == 2)
      return "color-count";
  return NULL;
}

static const char *
test_push (const Game *game, const Grid *grid, Push push)
{
  int neighbor = grid->at[push.x + push.direction][push.y];

  if (game->mirror_move && push.direction < 0 && neighbor != 0)
    return "mirror-move";
  if (game->same_color_swap && neighbor == grid->at[push.x][push.y])
    return "same-color-swap";
  return NULL;
}

static gboolean search (Game *game, const Grid *grid, int depth, gint64 node);

static gboolean
try_push (Game *game, const Grid *grid, int depth, gint64 parent, Push push)
{
  int to = push.x + push.direction;

  if (grid->at[push.x][push.y] == 0 || to < 0 || to >= WIDTH)
    return FALSE;

  const char *cut = test_push (game, grid, push);
  Grid after = cut == NULL ? play (game, *grid, push) : *grid;

  if (cut == NULL)
    cut = test_grid (game, &after, depth + 1);

  gint64 node = plain_reach (game->plain, parent, cut, "%d %d %d", push.x, push.y, push.direction);

  game->pushes[depth] = push;
  return cut == NULL && search (game, &after, depth + 1, node);
}

static gboolean
search (Game *game, const Grid *grid, int depth, gint64 node)
{
  int first = game->left_first ? -1 : 1;

  if ((depth == game->moves || game->early_clear) && is_clear (grid))
    {
      game->made = depth;
      plain_log (game->plain, "solution %" G_GINT64_FORMAT, node);
      return TRUE;
    }
  for (int x = 0; x < WIDTH && depth < game->moves; x++)
    for (int y = 0; y < HEIGHT; y++)
      if (try_push (game, grid, depth, node, (Push){ x, y, first })
          || try_push (game, grid, depth, node, (Push){ x, y, -first }))
        return TRUE;
  plain_log (game->plain, "backtrack %" G_GINT64_FORMAT, node);
  return FALSE;
}

static char *
write_pushes (const Game *game)
{
  GString *text = g_string_new (NULL);

  for (const Push *push = game->pushes; push < game->pushes + game->made; push++)
    g_string_append_printf (text, "%d %d %d\n", push->x, push->y, push->direction);
  return g_strchomp (g_string_free (text, FALSE));
}

char *
plain_mayan (Plain *plain, const char *text)
{
  g_auto (GStrv) words = plain_split (text);
  Game game = { plain,
                plain_uses (plain, "color-count"),
                plain_uses (plain, "mirror-move"),
                plain_uses (plain, "same-color-swap"),
                plain_uses (plain, "early-clear"),
                plain_uses (plain, "left-first"),
                plain_uses (plain, "no-cascade"),
                plain_number (words[0]) };
  Grid grid = { 0 };
  char **word = words + 1;

  for (int x = 0; x < WIDTH; x++, word++)
    for (int y = 0; plain_number (*word) != 0; y++)
      grid.at[x][y] = plain_number (*word++);

  const char *cut = test_grid (&game, &grid, 0);
  gint64 root = plain_reach (plain, NO_PARENT, cut, "root");
  gboolean solved = cut == NULL && search (&game, &grid, 0, root);

  plain_log (plain, "done");
  return solved ? write_pushes (&game) : g_strdup ("-1");
}
