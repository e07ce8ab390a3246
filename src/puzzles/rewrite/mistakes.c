/* What a student's program with one-node-turns could print.
 *
 * Which meeting such a program finds first depends on four things that the tutor's own search has
 * fixed in one way. So the mistaken search is played here in all sixteen ways, and an answer fits
 * the mistake if any of them gives it. On most inputs all sixteen are right.
 */
#include "puzzles/rewrite/parts.h"

#include <string.h>

#define MOST_STRINGS 5000
#define NOT_MET (-1)
/* What a meeting may come to, at the most, while a way within the limit is still unseen. */
#define MOST_MOVES (REWRITE_MAX_MOVES + 2)

enum
{
  WAY_SHORTER_QUEUE = 1 << 0,  /* goes next; else the sides alternate */
  WAY_BACKWARD_FIRST = 1 << 1, /* at the start, and on a tie */
  WAY_BY_PLACE = 1 << 2,       /* each place with every rule; else each rule at every place */
  WAY_MEETS_LATE = 1 << 3,     /* as a string leaves its queue; else as it is made */
  N_WAYS = 1 << 4
};

/* One end of the search. Its queue is the part of @strings from @head on. */
typedef struct
{
  GHashTable *depths;
  GPtrArray *strings;
  guint head;
} Wave;

typedef struct
{
  const RewriteInput *input;
  int way;
  Wave waves[2];
} Play;

static int
get_depth (const Wave *wave, const char *string)
{
  gpointer depth = NULL;

  if (!g_hash_table_lookup_extended (wave->depths, string, NULL, &depth))
    return NOT_MET;
  return GPOINTER_TO_INT (depth);
}

static void
store (Wave *wave, const char *string, int depth)
{
  if (g_hash_table_contains (wave->depths, string))
    return;

  char *kept = g_strdup (string);

  g_ptr_array_add (wave->strings, kept);
  g_hash_table_insert (wave->depths, kept, GINT_TO_POINTER (depth));
}

/* Expands the front of the queue of @side. Returns the moves through a meeting, or NOT_MET. */
static int
take_turn (Play *play, Side side)
{
  Wave *own = &play->waves[side];
  const Wave *other = &play->waves[OTHER_SIDE (side)];
  const char *string = own->strings->pdata[own->head++];
  int depth = get_depth (own, string);
  int length = (int) strlen (string);
  int n_rules = play->input->n_rules;

  if ((play->way & WAY_MEETS_LATE) && get_depth (other, string) != NOT_MET)
    return depth + get_depth (other, string);
  for (int i = 0; i < n_rules * length; i++)
    {
      int rule = play->way & WAY_BY_PLACE ? i % n_rules : i / length;
      int place = play->way & WAY_BY_PLACE ? i / n_rules : i % length;
      const String *from = &play->input->rules[rule].sides[side];
      const String *to = &play->input->rules[rule].sides[OTHER_SIDE (side)];

      if (strncmp (string + place, from->text, from->length) != 0)
        continue;

      g_autofree char *result =
        g_strdup_printf ("%.*s%s%s", place, string, to->text, string + place + from->length);

      if (!(play->way & WAY_MEETS_LATE) && get_depth (other, result) != NOT_MET)
        return depth + 1 + get_depth (other, result);
      store (own, result, depth + 1);
    }
  return NOT_MET;
}

static guint
count_waiting (const Wave *wave)
{
  return wave->strings->len - wave->head;
}

static gboolean
can_go_on (const Play *play)
{
  int depths = 0;

  for (const Wave *wave = play->waves; wave < play->waves + 2; wave++)
    {
      if (count_waiting (wave) == 0 || wave->strings->len > MOST_STRINGS)
        return FALSE;
      depths += get_depth (wave, wave->strings->pdata[wave->head]);
    }
  return depths <= MOST_MOVES;
}

static Side
choose_side (const Play *play, int turn)
{
  Side first = play->way & WAY_BACKWARD_FIRST ? SIDE_BACKWARD : SIDE_FORWARD;
  Side second = OTHER_SIDE (first);

  if (!(play->way & WAY_SHORTER_QUEUE))
    return turn % 2 == 0 ? first : second;
  return count_waiting (&play->waves[second]) < count_waiting (&play->waves[first]) ? second
                                                                                    : first;
}

static int
play_in_way (const RewriteInput *input, int way)
{
  Play play = { input, way };
  int moves = NOT_MET;

  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      play.waves[side] = (Wave){ g_hash_table_new (g_str_hash, g_str_equal),
                                 g_ptr_array_new_with_free_func (g_free) };
      store (&play.waves[side], input->ends.sides[side].text, 0);
    }
  for (int turn = 0; moves == NOT_MET && can_go_on (&play); turn++)
    moves = take_turn (&play, choose_side (&play, turn));
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      g_hash_table_unref (play.waves[side].depths);
      g_ptr_array_unref (play.waves[side].strings);
    }
  return moves;
}

gboolean
rewrite_turns_could_give (const RewritePlan *plan, int moves)
{
  for (int way = 0; way < N_WAYS; way++)
    {
      int found = play_in_way (plan->input, way);

      /* A search that never meets is no sign of this mistake. */
      if (found == NOT_MET)
        continue;
      if (found > rewrite_get_limit (plan) ? moves == NO_ANSWER : moves == found)
        return TRUE;
    }
  return FALSE;
}
