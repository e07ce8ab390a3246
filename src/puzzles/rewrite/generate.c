/* Random rules, and a target that a random walk from the start has reached. */
#include "puzzles/rewrite/parts.h"

#include <string.h>

static void
make_string (String *string, GRand *random, int least, int most)
{
  string->length = g_rand_int_range (random, least, most + 1);
  for (gsize i = 0; i < string->length; i++)
    string->text[i] = (char) ('a' + g_rand_int_range (random, 0, 3));
  string->text[string->length] = '\0';
}

static Move
pick_move (const RewritePlan *plan, const char *string, GRand *random)
{
  Text text = { string, strlen (string) };
  Move picked = NO_MOVE;
  int count = 0;

  for (Move move = NO_MOVE;
       (move = rewrite_rules.next_move (plan, SIDE_FORWARD, text, move)) != NO_MOVE;)
    if (g_rand_int_range (random, 0, ++count) == 0)
      picked = move;
  return picked;
}

char *
rewrite_generate (GRand *random, Size size)
{
  static const struct
  {
    int rules, length, moves;
  } shapes[N_SIZES] = { { 3, 3, 5 }, { 5, 7, 8 }, { 6, 14, 10 } };
  g_autofree RewriteInput *input = g_new0 (RewriteInput, 1);
  RewritePlan plan = { .input = input };
  String *target = &input->ends.sides[SIDE_BACKWARD];
  Path walk = { 0 };

  make_string (&input->ends.sides[SIDE_FORWARD], random, shapes[size].length,
               shapes[size].length + 1);
  while (input->n_rules < shapes[size].rules)
    {
      String *sides = input->rules[input->n_rules].sides;

      make_string (&sides[SIDE_FORWARD], random, 1, 2);
      make_string (&sides[SIDE_BACKWARD], random, 1, 2);
      input->n_rules += !g_str_equal (sides[SIDE_FORWARD].text, sides[SIDE_BACKWARD].text);
    }
  for (;;)
    {
      g_autofree char *string = rewrite_string_at (&plan, &walk, walk.length);
      Move move = pick_move (&plan, string, random);

      target->length = g_strlcpy (target->text, string, sizeof target->text);
      if (move == NO_MOVE || walk.length == shapes[size].moves)
        return rewrite_format (input);
      path_append (&walk, move);
    }
}
