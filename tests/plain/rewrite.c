#include "plain/plain.h"

#include <string.h>

#define MOST_MOVES 10
#define NOT_MET (-1)

typedef struct
{
  gint64 node;
  int depth;
  char text[];
} Stored;

typedef struct
{
  const char *name;
  GHashTable *stored;
  GQueue queue;
} End;

typedef struct
{
  Plain *plain;
  gboolean two_way, smaller_side, one_node_turns, first_match_only, skip_overlaps;
  int most_moves;
  char **rules; /* left side, right side, left side… */
  End ends[2];
} Rewriting;

static void
store (End *end, const char *text, int depth, gint64 node)
{
  gsize size = strlen (text) + 1;
  Stored *stored = g_malloc (sizeof *stored + size);

  stored->node = node;
  stored->depth = depth;
  memcpy (stored->text, text, size);
  g_hash_table_insert (end->stored, stored->text, stored);
  g_queue_push_tail (&end->queue, stored);
}

/* This and the next two return the moves from the start to the target, or NOT_MET. */
static int
try_rule (Rewriting *self, int side, const Stored *from, int rule, const char *match)
{
  End *end = &self->ends[side];
  g_autofree char *before = g_strndup (from->text, match - from->text);
  g_autofree char *result = g_strconcat (before, self->rules[2 * rule + 1 - side],
                                         match + strlen (self->rules[2 * rule + side]), NULL);
  const Stored *twin = g_hash_table_lookup (self->ends[1 - side].stored, result);

  if (twin != NULL)
    {
      plain_log (self->plain, "meet %s %s", end->name, result);
      return from->depth + 1 + twin->depth;
    }
  if (g_hash_table_contains (end->stored, result))
    plain_log (self->plain, "duplicate %s %s", end->name, result);
  else
    store (
      end, result, from->depth + 1,
      plain_reach (self->plain, from->node, NULL, "%d@%ld", rule + 1, g_utf8_strlen (before, -1)));
  return NOT_MET;
}

/* Where the scan goes on after a match. */
static const char *
resume (const Rewriting *self, const char *match, const char *pattern)
{
  if (self->first_match_only)
    return match + strlen (match);
  return match + (self->skip_overlaps ? strlen (pattern) : 1);
}

static int
expand (Rewriting *self, int side, const Stored *from)
{
  int moves = NOT_MET;

  plain_log (self->plain, "expand %s %s", self->ends[side].name, from->text);
  for (int rule = 0; self->rules[2 * rule] != NULL; rule++)
    for (const char *match = from->text;
         moves == NOT_MET && (match = strstr (match, self->rules[2 * rule + side])) != NULL;
         match = resume (self, match, self->rules[2 * rule + side]))
      moves = try_rule (self, side, from, rule, match);
  return moves;
}

static const Stored *
first_in_queue (const Rewriting *self, int side)
{
  return self->ends[side].queue.head->data;
}

static int
take_turn (Rewriting *self, int side)
{
  GQueue *queue = &self->ends[side].queue;
  int moves = NOT_MET;

  plain_log (self->plain, "layer %s %s", self->ends[side].name, first_in_queue (self, side)->text);
  for (guint left = self->one_node_turns ? 1 : queue->length; left > 0 && moves == NOT_MET; left--)
    moves = expand (self, side, g_queue_pop_head (queue));
  return moves;
}

static int
choose_side (const Rewriting *self, int turn)
{
  if (!self->two_way)
    return 0;
  if (self->smaller_side && !self->one_node_turns)
    return self->ends[1].queue.length < self->ends[0].queue.length;
  return turn % 2;
}

static gboolean
can_go_on (const Rewriting *self, int turn)
{
  if (self->ends[0].queue.length == 0 || self->ends[1].queue.length == 0)
    return FALSE;
  if (self->one_node_turns)
    return first_in_queue (self, 0)->depth + first_in_queue (self, 1)->depth < self->most_moves;
  return turn < self->most_moves;
}

char *
plain_rewrite (Plain *plain, const char *text)
{
  g_auto (GStrv) words = plain_split (text);
  Rewriting self = { plain,
                     plain_uses (plain, "two-way"),
                     plain_uses (plain, "smaller-side"),
                     plain_uses (plain, "one-node-turns"),
                     plain_uses (plain, "first-match-only"),
                     plain_uses (plain, "skip-overlaps"),
                     MOST_MOVES + plain_uses (plain, "eleven-moves")
                       - plain_uses (plain, "nine-moves"),
                     words + 2,
                     { { "forward" }, { "backward" } } };
  int moves = g_str_equal (words[0], words[1]) ? 0 : NOT_MET;

  for (int side = 0; side < 2; side++)
    {
      self.ends[side].stored = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
      store (&self.ends[side], words[side], 0, plain_reach (plain, NO_PARENT, NULL, "root"));
    }
  if (moves == 0)
    plain_log (plain, "meet forward %s", words[0]);
  for (int turn = 0; moves == NOT_MET && can_go_on (&self, turn); turn++)
    moves = take_turn (&self, choose_side (&self, turn));
  plain_log (plain, "done");
  for (int side = 0; side < 2; side++)
    {
      g_queue_clear (&self.ends[side].queue);
      g_hash_table_unref (self.ends[side].stored);
    }
  return moves == NOT_MET || moves > self.most_moves ? g_strdup ("NO ANSWER!")
                                                     : g_strdup_printf ("%d", moves);
}
