#include "plain/maze.h"

#include <stdlib.h>
#include <string.h>

#define SIDE 24
#define NOT_FOUND (-1)

typedef struct
{
  int r, c;
  int depth;
  int cost;
  gint64 number;
} Node;

/* Rows and columns count from 1. */
typedef struct
{
  Plain *plain;
  const char *ask;
  const char *moves;
  int n_moves;
  const int *dr, *dc;
  int rows, columns;
  char **lines; /* the rows, from index 1 */
  int sr, sc, tr, tc;
  gboolean marked[SIDE][SIDE];
  gboolean on_path[SIDE][SIDE];
  int distance[SIDE][SIDE];
  int side[SIDE][SIDE]; /* 1 or 2 once that side has the cell */
  gint64 count;
  int best;
} Maze;

static gboolean
uses (const Maze *maze, const char *technique)
{
  return plain_uses (maze->plain, technique);
}

static gboolean
is_wall (const Maze *maze, int r, int c)
{
  return maze->lines[r][c - 1] == '#';
}

static gboolean
is_goal (const Maze *maze, int r, int c)
{
  return r == maze->tr && c == maze->tc && !is_wall (maze, r, c);
}

static const char *
refuse_cell (const Maze *maze, int r, int c)
{
  if (r < 1 || r > maze->rows || c < 1 || c > maze->columns)
    return "edge";
  if (uses (maze, "short-edge") && (r == maze->rows || c == maze->columns))
    return "short-edge";
  return is_wall (maze, r, c) ? "wall" : NULL;
}

static gint64
reach (Maze *maze, gint64 parent, const char *cut, int r, int c)
{
  return plain_reach (maze->plain, parent, cut, "%d,%d", r, c);
}

/* Whether open cells off the path lead from (r, c) to the goal. */
static gboolean
is_joined (const Maze *maze, int r, int c, gboolean seen[SIDE][SIDE])
{
  if (refuse_cell (maze, r, c) != NULL || maze->on_path[r][c] || seen[r][c])
    return FALSE;
  seen[r][c] = TRUE;
  if (is_goal (maze, r, c))
    return TRUE;
  for (int k = 0; k < maze->n_moves; k++)
    if (is_joined (maze, r + maze->dr[k], c + maze->dc[k], seen))
      return TRUE;
  return FALSE;
}

static gboolean
is_cut_off (const Maze *maze, int r, int c)
{
  gboolean seen[SIDE][SIDE] = { { FALSE } };

  return uses (maze, "cut-off") && maze->rows * maze->columns <= 64
         && !is_joined (maze, r, c, seen);
}

static const char *
refuse_step (const Maze *maze, int r, int c, int depth)
{
  const char *cut = refuse_cell (maze, r, c);

  if (cut != NULL)
    return cut;
  if (maze->marked[r][c])
    return "mark";
  if (uses (maze, "best-distance") && maze->distance[r][c] > 0 && depth >= maze->distance[r][c])
    return "best-distance";
  if (uses (maze, "best-way") && maze->best != NOT_FOUND && depth >= maze->best)
    return "best-way";
  if (is_cut_off (maze, r, c))
    return "cut-off";
  return NULL;
}

/* Returns TRUE to stop the whole search. */
static gboolean
walk (Maze *maze, int r, int c, int depth, gint64 node)
{
  gboolean fills = g_str_equal (maze->ask, "regions");
  gboolean counts = g_str_equal (maze->ask, "paths");
  gboolean ends = !fills && (is_goal (maze, r, c) || is_wall (maze, r, c));

  if (!fills && is_goal (maze, r, c) && (counts || maze->best == NOT_FOUND || depth < maze->best))
    {
      maze->count++;
      maze->best = depth;
      plain_log (maze->plain, "solution %" G_GINT64_FORMAT, node);
      if (uses (maze, "first-way"))
        return TRUE;
    }
  for (int k = 0; k < maze->n_moves && !ends; k++)
    {
      int x = r + maze->dr[k];
      int y = c + maze->dc[k];

      if (uses (maze, "bit-moves") && is_cut_off (maze, x, y))
        continue;

      const char *cut = refuse_step (maze, x, y, depth + 1);
      gint64 child = reach (maze, node, cut, x, y);

      if (cut != NULL)
        continue;
      maze->marked[x][y] = maze->on_path[x][y] = TRUE;
      maze->distance[x][y] = depth + 1;
      if (walk (maze, x, y, depth + 1, child))
        return TRUE;
      maze->on_path[x][y] = FALSE;
      maze->marked[x][y] = fills || uses (maze, "keep-marks");
    }
  plain_log (maze->plain, "backtrack %" G_GINT64_FORMAT, node);
  return FALSE;
}

static void
log_cell (Maze *maze, const char *event, int side, int r, int c)
{
  plain_log (maze->plain, "%s %s (%d, %d)", event, side == 0 ? "forward" : "backward", r, c);
}

static void
enqueue (Maze *maze, GArray *queue, int side, Node node)
{
  g_array_append_val (queue, node);
  maze->distance[node.r][node.c] = node.depth;
  if (!uses (maze, "late-mark"))
    maze->side[node.r][node.c] = side + 1;
}

/* Takes the front of @queue. Returns the moves of a way, if that finds one. */
static int
expand (Maze *maze, GArray *queue, int side, gboolean stops_at_goal)
{
  Node node = g_array_index (queue, Node, 0);

  g_array_remove_index (queue, 0);
  maze->side[node.r][node.c] = side + 1;
  log_cell (maze, "expand", side, node.r, node.c);
  for (int k = 0; k < maze->n_moves && !is_wall (maze, node.r, node.c); k++)
    {
      Node next = { node.r + maze->dr[k], node.c + maze->dc[k], node.depth + 1 };
      const char *cut = refuse_cell (maze, next.r, next.c);

      if (cut != NULL)
        reach (maze, node.number, cut, next.r, next.c);
      else if (maze->side[next.r][next.c] == side + 1)
        log_cell (maze, "duplicate", side, next.r, next.c);
      else if (maze->side[next.r][next.c] != 0)
        {
          log_cell (maze, "meet", side, next.r, next.c);
          return next.depth + maze->distance[next.r][next.c];
        }
      else
        {
          next.number = reach (maze, node.number, NULL, next.r, next.c);
          enqueue (maze, queue, side, next);
          if (stops_at_goal && is_goal (maze, next.r, next.c))
            return next.depth;
        }
    }
  return NOT_FOUND;
}

static int
expand_layer (Maze *maze, GArray *queue, int side, gboolean stops_at_goal)
{
  int found = NOT_FOUND;

  log_cell (maze, "layer", side, g_array_index (queue, Node, 0).r,
            g_array_index (queue, Node, 0).c);
  for (guint left = queue->len; left > 0 && found == NOT_FOUND; left--)
    found = expand (maze, queue, side, stops_at_goal);
  return found;
}

static Node
reach_root (Maze *maze, int r, int c)
{
  return (Node){ r, c, .number = plain_reach (maze->plain, NO_PARENT, NULL, "root") };
}

static int
search_one_way (Maze *maze)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Node));
  int found = is_goal (maze, maze->sr, maze->sc) ? 0 : NOT_FOUND;

  enqueue (maze, queue, 0, reach_root (maze, maze->sr, maze->sc));
  while (found == NOT_FOUND && queue->len > 0)
    found = expand_layer (maze, queue, 0, TRUE);
  if (found != NOT_FOUND)
    log_cell (maze, "solution", 0, maze->tr, maze->tc);
  return found;
}

static int
search_two_ways (Maze *maze)
{
  g_autoptr (GArray) ahead = g_array_new (FALSE, FALSE, sizeof (Node));
  g_autoptr (GArray) behind = g_array_new (FALSE, FALSE, sizeof (Node));
  int found = NOT_FOUND;

  enqueue (maze, ahead, 0, reach_root (maze, maze->sr, maze->sc));
  enqueue (maze, behind, 1, reach_root (maze, maze->tr, maze->tc));
  if (maze->sr == maze->tr && maze->sc == maze->tc)
    {
      log_cell (maze, "meet", 0, maze->tr, maze->tc);
      return is_goal (maze, maze->sr, maze->sc) ? 0 : NOT_FOUND;
    }
  while (found == NOT_FOUND && ahead->len > 0 && behind->len > 0)
    {
      if (behind->len < ahead->len)
        found = expand_layer (maze, behind, 1, FALSE);
      else
        found = expand_layer (maze, ahead, 0, FALSE);
    }
  return found;
}

static int
guess (const Maze *maze, int r, int c)
{
  int a = abs (r - maze->tr);
  int b = abs (c - maze->tc);
  int moves = 0;

  if (g_str_equal (maze->moves, "4"))
    moves = a + b;
  else if (g_str_equal (maze->moves, "8"))
    moves = MAX (a, b);
  else
    while (2 * moves < MAX (a, b) || 3 * moves < a + b)
      moves++;
  if (uses (maze, "triple-guess"))
    return 3 * moves;
  return uses (maze, "guess") ? moves : 0;
}

/* The lowest f, and of those the newest. */
static Node
take_best (GArray *open)
{
  guint best = 0;

  for (guint i = 1; i < open->len; i++)
    if (g_array_index (open, Node, i).cost <= g_array_index (open, Node, best).cost)
      best = i;

  Node node = g_array_index (open, Node, best);

  g_array_remove_index (open, best);
  return node;
}

static int
search_best_first (Maze *maze)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Node));

  enqueue (maze, open, 0, reach_root (maze, maze->sr, maze->sc));
  while (open->len > 0)
    {
      Node node = take_best (open);

      if (node.depth > maze->distance[node.r][node.c])
        continue;
      log_cell (maze, "expand", 0, node.r, node.c);
      if (is_goal (maze, node.r, node.c))
        {
          log_cell (maze, "solution", 0, node.r, node.c);
          return node.depth;
        }
      for (int k = 0; k < maze->n_moves && !is_wall (maze, node.r, node.c); k++)
        {
          Node next = { node.r + maze->dr[k], node.c + maze->dc[k], node.depth + 1 };
          const char *cut = refuse_cell (maze, next.r, next.c);

          if (cut == NULL && maze->side[next.r][next.c] != 0
              && maze->distance[next.r][next.c] <= next.depth)
            {
              log_cell (maze, "duplicate", 0, next.r, next.c);
              continue;
            }
          next.number = reach (maze, node.number, cut, next.r, next.c);
          next.cost = next.depth + guess (maze, next.r, next.c);
          if (cut == NULL)
            enqueue (maze, open, 0, next);
        }
    }
  return NOT_FOUND;
}

static int
count_regions (Maze *maze, gboolean by_depth)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Node));
  gint64 root = plain_reach (maze->plain, NO_PARENT, NULL, "root");
  int regions = 0;

  for (int r = 1; r <= maze->rows; r++)
    for (int c = 1; c <= maze->columns; c++)
      {
        if (is_wall (maze, r, c) || maze->marked[r][c] || maze->side[r][c] != 0)
          continue;

        Node seed = { r, c, .number = reach (maze, root, NULL, r, c) };

        regions++;
        maze->marked[r][c] = TRUE;
        if (by_depth)
          walk (maze, r, c, 0, seed.number);
        else
          enqueue (maze, queue, 0, seed);
        while (queue->len > 0)
          expand_layer (maze, queue, 0, FALSE);
      }
  if (by_depth)
    plain_log (maze->plain, "backtrack %" G_GINT64_FORMAT, root);
  return regions;
}

static gint64
search (Maze *maze, const char *strategy)
{
  if (g_str_equal (maze->ask, "regions"))
    return count_regions (maze, g_str_equal (strategy, "depth"));
  if (g_str_equal (strategy, "breadth"))
    return search_one_way (maze);
  if (g_str_equal (strategy, "two-way"))
    return search_two_ways (maze);
  if (g_str_equal (strategy, "a-star"))
    return search_best_first (maze);
  maze->marked[maze->sr][maze->sc] = !uses (maze, "unmarked-start");
  maze->on_path[maze->sr][maze->sc] = maze->marked[maze->sr][maze->sc];
  walk (maze, maze->sr, maze->sc, 0, reach_root (maze, maze->sr, maze->sc).number);
  return g_str_equal (maze->ask, "paths") ? maze->count : maze->best;
}

char *
plain_maze (Plain *plain, const char *text, const char *strategy)
{
  static const int dr[3][8] = { { -1, 0, 1, 0 },
                                { -1, -1, 0, 1, 1, 1, 0, -1 },
                                { -2, -1, 1, 2, 2, 1, -1, -2 } };
  static const int dc[3][8] = { { 0, 1, 0, -1 },
                                { 0, 1, 1, 1, 0, -1, -1, -1 },
                                { 1, 2, 2, 1, -1, -2, -2, -1 } };
  g_auto (GStrv) words = plain_split (text);
  int gait = g_str_equal (words[3], "knight") ? 2 : g_str_equal (words[3], "8");
  Maze maze = { plain,
                words[1],
                words[3],
                gait == 0 ? 4 : 8,
                dr[gait],
                dc[gait],
                plain_number (words[4]),
                plain_number (words[5]),
                words + 5,
                .best = NOT_FOUND };
  char **ends = words + 6 + maze.rows;

  g_assert_cmpint (MAX (maze.rows, maze.columns), <, SIDE);
  maze.sr = plain_number (ends[0]);
  maze.sc = plain_number (ends[1]);
  maze.tr = plain_number (ends[2]);
  maze.tc = plain_number (ends[3]);

  gint64 answer = search (&maze, strategy);

  plain_log (plain, "done");
  return g_strdup_printf ("%" G_GINT64_FORMAT, answer);
}

char *
random_maze (GRand *random, const char *ask, const char *moves, int most_side)
{
  int rows = g_rand_int_range (random, 1, most_side + 1);
  int columns = g_rand_int_range (random, 1, most_side + 1);
  int percent = g_rand_int_range (random, 0, g_str_equal (ask, "regions") ? 90 : 45);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "ask=%s moves=%s\n%d %d\n", ask, moves, rows, columns);
  for (int r = 0; r < rows; r++)
    {
      for (int c = 0; c < columns; c++)
        g_string_append_c (text, g_rand_int_range (random, 0, 100) < percent ? '#' : '.');
      g_string_append_c (text, '\n');
    }
  for (int i = 0; i < 4; i++)
    g_string_append_printf (text, "%d%c",
                            g_rand_int_range (random, 1, (i % 2 == 0 ? rows : columns) + 1),
                            i < 3 ? ' ' : '\n');
  return g_string_free (text, FALSE);
}
