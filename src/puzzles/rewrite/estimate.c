/* The size of Rewrite's search with no cuts and no check for duplicates.
 *
 * Strings grow and shrink, so the matches in the start say little. This is Knuth's estimate: along
 * a random way down, the product of the choices met is, on average, the size of each layer.
 */
#include "puzzles/rewrite/parts.h"

#include <math.h>
#include <string.h>

#define WAYS 48
#define MOST_MATCHES 100000
#define SEED 2002
#define TERMS_SHOWN 3

/* Counts the moves at the end of @path, and appends one of them. */
static int
take_random_move (const RewritePlan *plan, Path *path, GRand *random)
{
  g_autofree char *string = rewrite_string_at (plan, path, path->length);
  Text text = { .bytes = string, .length = strlen (string) };
  Move chosen = NO_MOVE;
  int count = 0;

  for (Move move = NO_MOVE;
       (move = rewrite_rules.next_move (plan, SIDE_FORWARD, text, move)) != NO_MOVE;)
    if (g_rand_int_range (random, 0, ++count) == 0)
      chosen = move;
  if (count > 0)
    path_append (path, chosen);
  return count;
}

static void
estimate_layers (const RewritePlan *plan, double layers[REWRITE_MAX_MOVES + 1])
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  int ways = 0;

  for (int matches = 0; ways < WAYS && matches < MOST_MATCHES; ways++)
    {
      Path path = { .side = SIDE_FORWARD };
      double size = 1;

      for (int layer = 1; layer <= REWRITE_MAX_MOVES && size > 0; layer++)
        {
          int count = take_random_move (plan, &path, random);

          matches += count;
          size *= count;
          layers[layer] += size;
        }
    }
  for (int layer = 1; layer <= REWRITE_MAX_MOVES; layer++)
    layers[layer] = round (layers[layer] / ways);
}

/* "1 + 2 + 3 + …" */
static double
add_layers (const double layers[REWRITE_MAX_MOVES + 1], char **formula)
{
  GString *terms = g_string_new ("1");
  double total = 1;

  for (int layer = 1; layer <= REWRITE_MAX_MOVES && layers[layer] > 0; layer++)
    {
      total += layers[layer];
      if (layer <= TERMS_SHOWN)
        g_string_append_printf (terms, " + %s", layer < TERMS_SHOWN ? COUNT (layers[layer]) : "…");
    }
  *formula = g_string_free (terms, FALSE);
  return total;
}

double
rewrite_estimate (gconstpointer plan, char **formula)
{
  double layers[REWRITE_MAX_MOVES + 1] = { 1 };

  estimate_layers (plan, layers);

  double branching = pow (layers[REWRITE_MAX_MOVES], 1.0 / REWRITE_MAX_MOVES);

  if (branching < 2)
    return add_layers (layers, formula);
  *formula = g_strdup (format_power ((int) round (branching), REWRITE_MAX_MOVES).text);
  return pow (round (branching), REWRITE_MAX_MOVES);
}
