/* What a student's program with one of two rare mistakes could print.
 *
 * Both mistakes give a longer way on only some boards, and on which ones depends on things that
 * the problem leaves free: the order of the four moves, and which of equally good boards goes
 * first. The tutor's own search is just one such order. So the mistaken search is played here in
 * many orders, and an answer fits the mistake if any of them gives it. On most boards none gives a
 * wrong one, and so a program with another fault soon fails to fit.
 */
#include "puzzles/tiles/parts.h"

#define N_ORDERS 150
/* For all the orders together. */
#define MOST_BOARDS 400000

typedef struct
{
  guint64 packed; /* first, so that a node is its own key */
  TileBoard board;
  int depth;
  int cost;    /* g + h */
  gint64 rank; /* among equal costs, the lowest goes first */
} Node;

/* One mistaken search. */
typedef struct
{
  const TilesPlan *plan;
  int order; /* from 0 to N_ORDERS - 1 */
  GRand *random;
  Move moves[N_DIRECTIONS];
  int boards_left;
} Play;

static GHashTable *
stored_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

/* NULL if the board is stored already. */
static Node *
store (Play *play, GHashTable *stored, const TileBoard *board, int depth)
{
  Node node = { tiles_pack (board), *board, depth };

  if (g_hash_table_contains (stored, &node))
    return NULL;

  Node *kept = g_memdup2 (&node, sizeof node);

  g_hash_table_add (stored, kept);
  play->boards_left--;
  return kept;
}

/* NULL if the move is illegal, or its board is stored already. */
static Node *
store_child (Play *play, GHashTable *stored, const Node *parent, Move move)
{
  TileBoard board = parent->board;

  if (!tiles_may_go_on (play->plan, &board, move, NO_MOVE))
    return NULL;
  tiles_slide (play->plan, &board, move);
  return store (play, stored, &board, parent->depth + 1);
}

/* The board as a number, which is how a program's own strings or numbers sort. */
static gint64
read_as_number (const Node *node, int cells)
{
  gint64 number = 0;

  for (int cell = 0; cell < cells; cell++)
    number = 10 * number + node->board.tiles[cell];
  return number;
}

/* Programs break a tie by g, up or down or not at all. After that comes the board itself, the time
 * of its arrival, or whatever their heap does. */
static gint64
rank_node (const Play *play, const Node *node)
{
  gint64 by_depth = (gint64) (play->order % 3 - 1) * node->depth * ((gint64) 1 << 56);
  int sign = play->order / 3 % 2 == 0 ? 1 : -1;

  if (play->order < 6)
    return by_depth + sign * read_as_number (node, play->plan->cells);
  if (play->order < N_ORDERS / 2)
    return by_depth + (gint64) sign * play->boards_left;
  return by_depth + g_rand_int (play->random);
}

static int
compare_nodes (gconstpointer first, gconstpointer second, gpointer data)
{
  const Node *a = first;
  const Node *b = second;

  if (a->cost != b->cost)
    return a->cost - b->cost;
  return (a->rank > b->rank) - (a->rank < b->rank);
}

/* A* that never opens a board again. Returns the moves, or -1. */
static int
play_closed_at_push (Play *play)
{
  g_autoptr (GHashTable) stored = stored_new ();
  g_autoptr (GSequence) open = g_sequence_new (NULL);

  g_sequence_append (open, store (play, stored, &play->plan->input->start, 0));
  while (!g_sequence_is_empty (open) && play->boards_left > 0)
    {
      const Node *best = g_sequence_get (g_sequence_get_begin_iter (open));

      if (best->packed == play->plan->packed_goal)
        return best->depth;
      g_sequence_remove (g_sequence_get_begin_iter (open));
      for (int i = 0; i < N_DIRECTIONS; i++)
        {
          Node *child = store_child (play, stored, best, play->moves[i]);

          if (child == NULL)
            continue;
          child->cost = child->depth + tiles_guess (play->plan, &child->board);
          child->rank = rank_node (play, child);
          g_sequence_insert_sorted (open, child, compare_nodes, NULL);
        }
    }
  return -1;
}

/* One end of a two-way search. Its queue is the part of @found from @head on. */
typedef struct
{
  GHashTable *stored;
  GPtrArray *found;
  guint head;
} Wave;

/* The moves through the front of the queue, if the other side has that board. Else -1. */
static int
meet_at_front (const Wave waves[2], Side side)
{
  const Node *front = waves[side].found->pdata[waves[side].head];
  const Node *twin = g_hash_table_lookup (waves[OTHER_SIDE (side)].stored, front);

  return twin != NULL ? front->depth + twin->depth : -1;
}

static void
expand_front (Play *play, Wave *wave)
{
  const Node *front = wave->found->pdata[wave->head++];

  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      Node *child = store_child (play, wave->stored, front, play->moves[i]);

      if (child != NULL)
        g_ptr_array_add (wave->found, child);
    }
}

static gboolean
has_front (const Wave *wave)
{
  return wave->head < wave->found->len;
}

static int
take_turns (Play *play, Wave waves[2])
{
  Side first = play->order / 3 % 2 == 0 ? SIDE_FORWARD : SIDE_BACKWARD;

  while (play->boards_left > 0 && has_front (&waves[0]) && has_front (&waves[1]))
    {
      int moves = meet_at_front (waves, first);

      if (moves < 0)
        moves = meet_at_front (waves, OTHER_SIDE (first));
      if (moves >= 0)
        return moves;
      expand_front (play, &waves[0]);
      expand_front (play, &waves[1]);
    }
  return -1;
}

/* Two-way search that looks for a meeting only as a board leaves its queue. */
static int
play_one_node_turns (Play *play)
{
  const TilesInput *input = play->plan->input;
  g_autoptr (GHashTable) ahead = stored_new ();
  g_autoptr (GHashTable) behind = stored_new ();
  g_autoptr (GPtrArray) from_start = g_ptr_array_new ();
  g_autoptr (GPtrArray) from_goal = g_ptr_array_new ();
  Wave waves[2] = { { ahead, from_start }, { behind, from_goal } };

  g_ptr_array_add (from_start, store (play, ahead, &input->start, 0));
  g_ptr_array_add (from_goal, store (play, behind, &input->goal, 0));
  return take_turns (play, waves);
}

/* Each six orders share one of the 24 ways to arrange the moves. */
static void
arrange_moves (Play *play)
{
  int number = play->order / 6;

  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      int other = number % (i + 1);

      play->moves[i] = play->moves[other];
      play->moves[other] = i;
      number /= i + 1;
    }
}

gboolean
tiles_mistake_could_give (const TilesPlan *plan, int moves)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Play play = { plan, 0, random, .boards_left = MOST_BOARDS };
  gboolean closes = HAS_TECHNIQUE (plan->techniques, TILES_CLOSED_AT_PUSH);

  if (!closes && !HAS_TECHNIQUE (plan->techniques, TILES_ONE_NODE_TURNS))
    return FALSE;
  /* Only A* has ties, which three orders in a row break in three ways. */
  for (; play.order < N_ORDERS && play.boards_left > 0; play.order += closes ? 1 : 3)
    {
      arrange_moves (&play);

      int found = closes ? play_closed_at_push (&play) : play_one_node_turns (&play);

      if (found == moves)
        return TRUE;
    }
  return FALSE;
}
