/* Queens as its two judges set it. Luogu has only eight inputs. HDU has a list that ends in 0, and
 * asks for the counts alone. */
#include "puzzles/queens/parts.h"

#define LEAST_QUEENS 6
#define MOST_QUEENS 13
#define MOST_QUICK_QUEENS 10
#define MOST_AT_HDU 10
#define MOST_CASES 4

/* The sum and the difference of two variables as indexes, as in up[row + i] && down[row - i + n].
 */
#define DIAGONALS                                                                                  \
  "\\[\\s*([a-z]\\w*)\\s*\\+\\s*([a-z]\\w*)[^][]{0,6}\\].{0,40}?\\[[^][]{0,12}\\b(\\1\\s*-\\s*\\2|\\2\\s*-\\s*\\1)\\b"

static char *
draw (Choices *choices, int scale)
{
  return queens_write_cases (
    &(QueensInput){ choose_scaled (choices, LEAST_QUEENS, MOST_QUICK_QUEENS, scale) }, 1);
}

static gboolean
is_legal (const char *text, gconstpointer data)
{
  const QueensInput *input = data;

  return !input->is_listed && input->n >= LEAST_QUEENS && input->n <= MOST_QUEENS;
}

/* A second case finds what the first has left in the program's globals. */
static char *
draw_list (Choices *choices, int scale)
{
  QueensInput cases[MOST_CASES];
  int wanted = choose (choices, 1, MOST_CASES);
  int count = 0;

  while (count == 0 || choose_more (choices, count, wanted))
    cases[count++] = (QueensInput){ choose_scaled (choices, 1, MOST_AT_HDU - 2, scale), TRUE };
  return queens_write_cases (cases, count);
}

static gboolean
is_legal_in_list (const char *text, gconstpointer input)
{
  return ((const QueensInput *) input)->n <= MOST_AT_HDU;
}

static GStrv
split (const char *text)
{
  g_autoptr (Source) source = source_new_untitled (text);
  QueensInput *cases = source->lines->len > 0 ? queens_parse (&(Reader){ source }, NULL) : NULL;

  if (cases == NULL)
    return NULL;

  int count = queens_count_cases (cases);
  GStrv texts = cases->is_listed ? g_new0 (char *, count + 1) : NULL;

  for (int i = 0; texts != NULL && i < count; i++)
    texts[i] = queens_write_cases (&cases[i], 1);
  g_atomic_rc_box_release (cases);
  return texts;
}

/* With only its rising diagonals left marked, a program still finds one solution for 7. In every
 * other case it does not matter which of the three arrays are left marked. */
static gboolean
accepts (gconstpointer data, const GArray *words, const Solution *own)
{
  const QueensPlan *plan = data;

  if (!HAS_TECHNIQUE (plan->techniques, QUEENS_NO_UNDO) || plan->n != 7)
    return FALSE;
  return words->len > 0 && g_str_equal (tokens_get (words, words->len - 1)->text, "1");
}

/* A count of 0 has many causes. */
static TechniqueSet
confirm (TechniqueSet mistakes, const char *source)
{
  if (queens_source_lacks_undo (source))
    return mistakes;
  return mistakes & ~TECHNIQUE_BIT (QUEENS_NO_UNDO);
}

static const char *const heavy[] = { "11\n", "12\n", "13\n", NULL };

const Contest queens_contests[] = {
  {
    .hints = (const char *const[]){ "queen", "1219", "checker", "皇后", NULL },
    .idiom = DIAGONALS,
    .seconds = 1,
    .quick_nodes = 400000,
    .most_nodes = 61000000,
    .probes = { "6\n", "7\n", "8\n", "9\n", "10\n" },
    .heavy = heavy,
    .draw = draw,
    .is_legal = is_legal,
    .accepts = accepts,
    .confirm = confirm,
  },
  {
    .hints = (const char *const[]){ "queen", "2553", "皇后", NULL },
    .idiom = DIAGONALS,
    .seconds = 1,
    .quick_nodes = 100000,
    .most_nodes = 4000000,
    /* None begins with 1 or 5, for which even a broken program for Luogu prints something. */
    .probes = { "8\n1\n5\n0\n", "4\n6\n0\n", "7\n4\n0\n", "8\n7\n0\n", "6\n5\n0\n" },
    .traps = (const char *const[]){ "2\n3\n0\n", "9\n10\n0\n", "8\n8\n1\n0\n", NULL },
    .draw = draw_list,
    .is_legal = is_legal_in_list,
    .split = split,
    .accepts = accepts,
    .confirm = confirm,
  },
  { 0 },
};
