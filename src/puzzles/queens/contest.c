/* Queens as the contest sets it. It has only eight inputs. */
#include "puzzles/queens/parts.h"

#define LEAST_QUEENS 6
#define MOST_QUEENS 13
#define MOST_QUICK_QUEENS 10

/* The sum and the difference of two variables as indexes, as in up[row + i] && down[row - i + n].
 */
#define DIAGONALS                                                                                  \
  "\\[\\s*([a-z]\\w*)\\s*\\+\\s*([a-z]\\w*)[^][]{0,6}\\].{0,40}?\\[[^][]{0,12}\\b(\\1\\s*-\\s*\\2|\\2\\s*-\\s*\\1)\\b"

static char *
draw (Choices *choices, int scale)
{
  return queens_format (
    &(QueensInput){ choose_scaled (choices, LEAST_QUEENS, MOST_QUICK_QUEENS, scale) });
}

static gboolean
is_legal (const char *text, gconstpointer input)
{
  int n = ((const QueensInput *) input)->n;

  return n >= LEAST_QUEENS && n <= MOST_QUEENS;
}

static const char *const heavy[] = { "11\n", "12\n", "13\n", NULL };

const Contest queens_contests[] = {
  {
    .hints = (const char *const[]){ "queen", "1219", "checker", "皇后", NULL },
    .idiom = DIAGONALS,
    .seconds = 1,
    .quick_nodes = 400000,
    .most_nodes = 61000000,
    .always_solvable = TRUE,
    .probes = { "6\n", "7\n", "8\n", "9\n", "10\n" },
    .heavy = heavy,
    .draw = draw,
    .is_legal = is_legal,
  },
  { 0 },
};
