#include "plain/tiles.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789ABCDEF"
#define LETTERS "ulrd"
#define NOT_FOUND (-1)
#define MOST_ROUNDS_TRIED 64

typedef struct
{
  Plain *plain;
  int side;
  char start[17];
  char goal[17];
  int cost[128][16]; /* of a digit in a cell */
  const char *guesser;
  gboolean hopeless;
  gboolean never_undo;
  gboolean meets_late; /* and a turn is one board */
  /* For deepening. */
  char board[17];
  int bound;
  GHashTable *seen; /* or NULL */
} Tiles;

typedef struct
{
  char board[17];
  gint64 number;
  int depth;
  int cost;
} Node;

/* The blank's cell after the move, or -1. */
static int
step_from (const Tiles *tiles, int blank, int move)
{
  static const int rows[] = { -1, 0, 0, 1 };
  static const int columns[] = { 0, -1, 1, 0 };
  int row = blank / tiles->side + rows[move];
  int column = blank % tiles->side + columns[move];

  return row < 0 || row >= tiles->side || column < 0 || column >= tiles->side
           ? -1
           : row * tiles->side + column;
}

static int
find (const char *board, char digit)
{
  return (int) strcspn (board, (char[]){ digit, 0 });
}

static void
swap (char *board, int a, int b)
{
  char kept = board[a];

  board[a] = board[b];
  board[b] = kept;
}

static int
guess (const Tiles *tiles, const char *board)
{
  int sum = 0;

  for (int cell = 0; board[cell] != '\0'; cell++)
    sum += tiles->cost[(int) board[cell]][cell];
  return sum;
}

/* Each move is a swap, and takes the blank to a cell of the other color on a chessboard. */
static gboolean
is_solvable (const Tiles *tiles)
{
  char board[17];
  int from = find (tiles->start, '0');
  int to = find (tiles->goal, '0');
  int swaps = from / tiles->side + from % tiles->side + to / tiles->side + to % tiles->side;

  g_strlcpy (board, tiles->start, sizeof board);
  for (int cell = 0; board[cell] != '\0'; cell++)
    if (board[cell] != tiles->goal[cell])
      {
        swap (board, cell, find (board, tiles->goal[cell]));
        swaps++;
      }
  return swaps % 2 == 0;
}

/* With no log this is the bare count, so that the benchmark's baseline pays for nothing else. */
static inline gint64
reach (Tiles *tiles, gint64 parent, const char *cut, int move)
{
  return tiles->plain->log != NULL ? plain_reach (tiles->plain, parent, cut, "%c", LETTERS[move])
                                   : tiles->plain->nodes++;
}

static int
deepen (Tiles *tiles, gint64 node, int depth, int left, int blank, int last)
{
  char *board = tiles->board;

  if (left == 0 && strcmp (board, tiles->goal) == 0)
    {
      plain_log (tiles->plain, "solution %" G_GINT64_FORMAT, node);
      return depth;
    }
  for (int move = 0; move < 4 && depth < tiles->bound; move++)
    {
      int cell = step_from (tiles, blank, move);

      if (cell < 0)
        continue;
      if (tiles->never_undo && move + last == 3)
        {
          reach (tiles, node, "never-undo", move);
          continue;
        }

      int tile = (int) (guchar) board[cell];
      int next = left + tiles->cost[tile][blank] - tiles->cost[tile][cell] + tiles->cost['0'][cell]
                 - tiles->cost['0'][blank];
      int found = NOT_FOUND;

      swap (board, blank, cell);
      if (depth + 1 + next > tiles->bound)
        reach (tiles, node, tiles->guesser, move);
      else if (tiles->seen != NULL && !g_hash_table_add (tiles->seen, g_strdup (board)))
        reach (tiles, node, "seen-any-depth", move);
      else
        found = deepen (tiles, reach (tiles, node, NULL, move), depth + 1, next, cell, move);
      if (found != NOT_FOUND)
        return found;
      swap (board, blank, cell);
    }
  if (tiles->plain->log != NULL)
    plain_log (tiles->plain, "backtrack %" G_GINT64_FORMAT, node);
  return NOT_FOUND;
}

static int
search_in_rounds (Tiles *tiles)
{
  gboolean in_twos =
    g_strcmp0 (tiles->guesser, "manhattan") == 0 && !plain_uses (tiles->plain, "count-blank");
  int first = guess (tiles, tiles->start);
  int found = NOT_FOUND;

  plain_reach (tiles->plain, NO_PARENT, tiles->hopeless ? "parity" : NULL, "root");
  for (int round = 0; round < MOST_ROUNDS_TRIED && found == NOT_FOUND && !tiles->hopeless; round++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      g_hash_table_add (seen, g_strdup (tiles->start));
      g_strlcpy (tiles->board, tiles->start, sizeof tiles->board);
      tiles->seen = plain_uses (tiles->plain, "seen-any-depth") ? seen : NULL;
      tiles->bound = first + round * (in_twos ? 2 : 1);
      found = deepen (tiles, plain_reach (tiles->plain, 0, NULL, "bound=%d", tiles->bound), 0,
                      first, find (tiles->start, '0'), -9);
    }
  tiles->seen = NULL;
  return found;
}

static Node *
store (Tiles *tiles, GPtrArray *all, GHashTable *stored, const char *board, const Node *parent,
       int move)
{
  Node *node = g_new0 (Node, 1);

  g_strlcpy (node->board, board, sizeof node->board);
  node->number = parent != NULL ? reach (tiles, parent->number, NULL, move)
                                : plain_reach (tiles->plain, NO_PARENT, NULL, "root");
  node->depth = parent != NULL ? parent->depth + 1 : 0;
  node->cost = node->depth + guess (tiles, board);
  g_ptr_array_add (all, node);
  g_hash_table_replace (stored, node->board, node);
  return node;
}

/* Returns FALSE if the move is illegal, or is cut. */
static gboolean
slide (Tiles *tiles, const Node *node, int move, char *result)
{
  int blank = find (node->board, '0');
  int cell = step_from (tiles, blank, move);

  if (cell < 0)
    return FALSE;
  g_strlcpy (result, node->board, sizeof node->board);
  swap (result, blank, cell);
  if (tiles->hopeless)
    reach (tiles, node->number, "parity", move);
  return !tiles->hopeless;
}

typedef struct
{
  const char *name;
  GHashTable *stored;
  GQueue queue;
  const Node *front_twin; /* for one-node-turns: the other side had the front of the queue */
} Wave;

static int
expand (Tiles *tiles, GPtrArray *all, Wave *own, const Wave *other)
{
  const Node *node = g_queue_pop_head (&own->queue);
  char board[17];

  if (own->front_twin != NULL)
    {
      plain_log (tiles->plain, "meet %s %s", own->name, node->board);
      return node->depth + own->front_twin->depth;
    }
  plain_log (tiles->plain, "expand %s %s", own->name, node->board);
  for (int move = 0; move < 4; move++)
    {
      if (!slide (tiles, node, move, board))
        continue;

      const Node *twin = other != NULL ? g_hash_table_lookup (other->stored, board) : NULL;

      if (twin != NULL && !tiles->meets_late)
        {
          plain_log (tiles->plain, "meet %s %s", own->name, board);
          return node->depth + 1 + twin->depth;
        }
      if (g_hash_table_contains (own->stored, board))
        plain_log (tiles->plain, "duplicate %s %s", own->name, board);
      else
        g_queue_push_tail (&own->queue, store (tiles, all, own->stored, board, node, move));
      if (other == NULL && strcmp (board, tiles->goal) == 0)
        return node->depth + 1;
    }
  return NOT_FOUND;
}

static int
search_in_layers (Tiles *tiles, gboolean two_way)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) ahead = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) behind = g_hash_table_new (g_str_hash, g_str_equal);
  Wave waves[2] = { { "forward", ahead }, { "backward", behind } };
  int found = strcmp (tiles->start, tiles->goal) == 0 && !tiles->meets_late ? 0 : NOT_FOUND;
  int turns = 0;

  g_queue_push_tail (&waves[0].queue, store (tiles, all, ahead, tiles->start, NULL, 0));
  if (two_way)
    g_queue_push_tail (&waves[1].queue, store (tiles, all, behind, tiles->goal, NULL, 0));
  if (two_way && found == 0)
    plain_log (tiles->plain, "meet forward %s", tiles->goal);
  while (found == NOT_FOUND && waves[0].queue.length > 0 && (!two_way || waves[1].queue.length > 0))
    {
      int shorter = two_way && waves[1].queue.length < waves[0].queue.length;
      int side = tiles->meets_late ? turns++ % 2 : shorter;
      const Node *first = g_queue_peek_head (&waves[side].queue);

      for (int each = 0; each < 2 && tiles->meets_late && side == 0; each++)
        waves[each].front_twin = g_hash_table_lookup (
          waves[1 - each].stored, ((Node *) g_queue_peek_head (&waves[each].queue))->board);
      plain_log (tiles->plain, "layer %s %s", waves[side].name, first->board);
      for (guint left = tiles->meets_late ? 1 : waves[side].queue.length;
           left > 0 && found == NOT_FOUND; left--)
        found = expand (tiles, all, &waves[side], two_way ? &waves[1 - side] : NULL);
    }
  if (!two_way && found != NOT_FOUND)
    plain_log (tiles->plain, "solution forward %s", tiles->goal);
  g_queue_clear (&waves[0].queue);
  g_queue_clear (&waves[1].queue);
  return found;
}

/* The lowest f, and of those the newest. */
static Node *
take_best (GPtrArray *open)
{
  guint best = 0;

  for (guint i = 1; i < open->len; i++)
    if (((Node *) open->pdata[i])->cost <= ((Node *) open->pdata[best])->cost)
      best = i;
  return g_ptr_array_remove_index (open, best);
}

static int
search_best_first (Tiles *tiles)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  g_autoptr (GHashTable) stored = g_hash_table_new (g_str_hash, g_str_equal);
  char board[17];

  g_ptr_array_add (open, store (tiles, all, stored, tiles->start, NULL, 0));
  while (open->len > 0)
    {
      const Node *node = take_best (open);

      plain_log (tiles->plain, "expand forward %s", node->board);
      if (strcmp (node->board, tiles->goal) == 0)
        {
          plain_log (tiles->plain, "solution forward %s", node->board);
          return node->depth;
        }
      for (int move = 0; move < 4; move++)
        {
          if (!slide (tiles, node, move, board))
            continue;

          Node *twin = g_hash_table_lookup (stored, board);

          if (twin != NULL
              && (twin->depth <= node->depth + 1 || plain_uses (tiles->plain, "closed-at-push")))
            {
              plain_log (tiles->plain, "duplicate forward %s", board);
              continue;
            }
          g_ptr_array_remove (open, twin);
          g_ptr_array_add (open, store (tiles, all, stored, board, node, move));
        }
    }
  return NOT_FOUND;
}

static void
set_costs (Tiles *tiles)
{
  int side = tiles->side;

  if (plain_uses (tiles->plain, "misplaced"))
    tiles->guesser = "misplaced";
  if (plain_uses (tiles->plain, "manhattan"))
    tiles->guesser = "manhattan";
  for (int home = 0; home < side * side && tiles->guesser != NULL; home++)
    for (int cell = 0; cell < side * side; cell++)
      if (tiles->goal[home] != '0' || plain_uses (tiles->plain, "count-blank"))
        tiles->cost[(int) tiles->goal[home]][cell] =
          plain_uses (tiles->plain, "manhattan")
            ? abs (cell / side - home / side) + abs (cell % side - home % side)
            : cell != home;
}

char *
plain_tiles (Plain *plain, const char *text, const char *strategy)
{
  g_auto (GStrv) words = plain_split (text);
  int cells = (int) g_strv_length (words) / 2;
  Tiles tiles = { plain, cells == 9 ? 3 : 4, .never_undo = plain_uses (plain, "never-undo") };
  int found = NOT_FOUND;

  for (int cell = 0; cell < cells; cell++)
    {
      tiles.start[cell] = DIGITS[plain_number (words[cell])];
      tiles.goal[cell] = DIGITS[plain_number (words[cells + cell])];
    }
  tiles.meets_late = plain_uses (plain, "one-node-turns");
  tiles.hopeless = plain_uses (plain, "parity") && !is_solvable (&tiles);
  if (g_str_has_suffix (strategy, "-star"))
    set_costs (&tiles);
  if (g_str_equal (strategy, "a-star"))
    found = search_best_first (&tiles);
  else if (g_str_equal (strategy, "deepening") || g_str_equal (strategy, "ida-star"))
    found = search_in_rounds (&tiles);
  else
    found = search_in_layers (&tiles, g_str_equal (strategy, "two-way"));
  plain_log (plain, "done");
  return g_strdup_printf ("%d", found);
}
