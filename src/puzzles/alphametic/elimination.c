#include "puzzles/alphametic/elimination.h"

#include <string.h>

#define MAX_UNKNOWNS (MAX_LETTERS + MAX_COLUMNS)

/* Below it, no product of two weights overflows. */
#define MOST_WEIGHT ((gint64) 1 << 30)
/* Nearly every sum needs fewer tries than the first. The others get the second, in a better order.
 */
#define FIRST_TRIES 1000000
#define MOST_TRIES 20000000
/* The patterns of each level that an estimate follows. */
#define N_SAMPLED 256

/* A row of carries alone refuses more than a letter's, and a letter has more values to try than a
 * carry. The figures are the best of a few on random sums in base 26. */
#define CARRY_ROW_WEIGHT 4
#define LETTER_COST 4

typedef guint64 Unknowns;

/* The sums that some unknowns can make: multiples of @stride, from @least to @most. */
typedef struct
{
  gint64 least;
  gint64 most;
  gint64 stride;
} Reach;

/* An unknown that is no pivot is free, and each of its values is tried. */
typedef struct
{
  int unknown;
  guint32 changed;         /* the rows that have it */
  guint32 solved;          /* those whose pivot can then have only one value */
  Reach rest[MAX_COLUMNS]; /* of the unknowns that are still open */
} Level;

typedef struct
{
  gint64 rows[MAX_COLUMNS];
  guint32 taken; /* digits */
} Sums;

/* The unknowns are the letters, and then the carry out of each column. A row says that its weighted
 * sum of them is 0. Elimination gives each row a pivot: an unknown that no other row has. */
typedef struct
{
  int n_letters;
  int n_unknowns;
  int highest[MAX_UNKNOWNS];
  int n_rows;
  gint64 rows[MAX_COLUMNS][MAX_UNKNOWNS];
  int pivots[MAX_COLUMNS];
  Unknowns pivoted;
  int n_free;
  Level levels[MAX_UNKNOWNS];
  int values[MAX_LETTERS];
  int tries_left;
  guint32 digits[MAX_LETTERS];
} System;

static void
write_rows (System *self, const AlphameticPlan *plan)
{
  const AlphameticInput *input = &plan->input;
  gboolean top_may_carry = HAS_TECHNIQUE (plan->techniques, ALPHAMETIC_TOP_OVERFLOW);

  self->n_letters = input->n_letters;
  self->n_unknowns = input->n_letters + input->width - !top_may_carry;
  self->n_rows = input->width;
  for (int i = 0; i < self->n_unknowns; i++)
    self->highest[i] = i < input->n_letters ? input->base - 1 : 1;
  for (int column = 0; column < input->width; column++)
    {
      for (int letter = 0; letter < input->n_letters; letter++)
        self->rows[column][letter] = (gint64) plan->weights[column][letter];
      if (column > 0)
        self->rows[column][input->n_letters + column - 1] = 1;
      if (input->n_letters + column < self->n_unknowns)
        self->rows[column][input->n_letters + column] = -input->base;
    }
}

static gint64
common_divisor (gint64 a, gint64 b)
{
  return b == 0 ? ABS (a) : common_divisor (b, a % b);
}

/* Takes @unknown out of @row. Returns FALSE if the weights grow too large. */
static gboolean
cancel (const System *self, gint64 *row, const gint64 *other, int unknown)
{
  gint64 factor = row[unknown];
  gint64 divisor = 0;
  gboolean fits = TRUE;

  for (int i = 0; i < self->n_unknowns; i++)
    {
      row[i] = row[i] * other[unknown] - other[i] * factor;
      divisor = common_divisor (row[i], divisor);
    }
  for (int i = 0; i < self->n_unknowns && divisor != 0; i++)
    {
      row[i] /= divisor;
      fits &= ABS (row[i]) < MOST_WEIGHT;
    }
  return fits;
}

static void
negate (const System *self, gint64 *row)
{
  for (int i = 0; i < self->n_unknowns; i++)
    row[i] = -row[i];
}

/* A letter if the row has any left: the first, going round from @first_letter. Else its first
 * carry, or else -1. */
static int
choose_pivot (const System *self, int row, int first_letter)
{
  for (int i = 0; i < self->n_unknowns; i++)
    {
      int unknown = i < self->n_letters ? (first_letter + i) % self->n_letters : i;

      if (self->rows[row][unknown] != 0)
        return unknown;
    }
  return -1;
}

/* The weight of each pivot ends up positive. */
static gboolean
eliminate (System *self, int first_letter)
{
  for (int row = 0; row < self->n_rows; row++)
    {
      int pivot = choose_pivot (self, row, first_letter);

      if (pivot < 0)
        return FALSE;
      if (self->rows[row][pivot] < 0)
        negate (self, self->rows[row]);
      self->pivots[row] = pivot;
      self->pivoted |= SLOT_BIT (pivot);
      for (int other = 0; other < self->n_rows; other++)
        if (other != row && self->rows[other][pivot] != 0
            && !cancel (self, self->rows[other], self->rows[row], pivot))
          return FALSE;
    }
  return TRUE;
}

/* How far @unknown can move the sum of @row. */
static gint64
span_of (const System *self, int row, int unknown)
{
  return self->rows[row][unknown] * self->highest[unknown];
}

/* What the unknowns in @open can add to @row. */
static Reach
find_reach (const System *self, int row, Unknowns open)
{
  Reach reach = { 0 };

  for (; open != 0; open &= open - 1)
    {
      int unknown = FIRST_SLOT (open);
      gint64 span = span_of (self, row, unknown);

      reach.least += MIN (span, 0);
      reach.most += MAX (span, 0);
      reach.stride = common_divisor (self->rows[row][unknown], reach.stride);
    }
  return reach;
}

/* The one that takes most of the play out of the rows, so that a wrong pattern shows early. */
static int
choose_unknown (const System *self, Unknowns open)
{
  double merits[MAX_UNKNOWNS] = { 0 };
  Unknowns choices = open & ~self->pivoted;
  int best = FIRST_SLOT (choices);

  for (int row = 0; row < self->n_rows; row++)
    {
      Reach reach = find_reach (self, row, open);
      double weight = self->pivots[row] < self->n_letters ? 1 : CARRY_ROW_WEIGHT;

      for (int i = 0; i < self->n_unknowns && reach.most > reach.least; i++)
        merits[i] +=
          weight * (double) ABS (span_of (self, row, i)) / (double) (reach.most - reach.least);
    }
  for (int i = 0; i < self->n_unknowns; i++)
    {
      merits[i] /= i < self->n_letters ? LETTER_COST : 1;
      if ((choices & SLOT_BIT (i)) && merits[i] > merits[best])
        best = i;
    }
  return best;
}

/* Whether the other unknowns in @open are too light to move the pivot of @row by one. Where a
 * number is doubled, that is so long before they are all set. */
static gboolean
fixes_pivot (const System *self, int row, Unknowns open)
{
  int pivot = self->pivots[row];
  Reach others = find_reach (self, row, open & ~SLOT_BIT (pivot));

  return (open & SLOT_BIT (pivot)) && others.most - others.least < self->rows[row][pivot];
}

static void
plan_levels (System *self)
{
  for (Unknowns open = SLOT_BIT (self->n_unknowns) - 1; open & ~self->pivoted; self->n_free++)
    {
      Level *level = &self->levels[self->n_free];

      level->unknown = choose_unknown (self, open);
      open &= ~SLOT_BIT (level->unknown);
      for (int row = 0; row < self->n_rows; row++)
        {
          if (fixes_pivot (self, row, open))
            {
              level->solved |= BIT (row);
              open &= ~SLOT_BIT (self->pivots[row]);
            }
          level->rest[row] = find_reach (self, row, open);
          level->changed |= self->rows[row][level->unknown] != 0 ? BIT (row) : 0;
        }
    }
}

/* Returns FALSE if a letter gets a digit that is taken. */
static gboolean
set_unknown (System *self, int unknown, int value, Sums *sums)
{
  if (unknown >= self->n_letters)
    return TRUE;
  if (sums->taken & BIT (value))
    return FALSE;
  sums->taken |= BIT (value);
  self->values[unknown] = value;
  return TRUE;
}

static gboolean
solve_row (System *self, int row, Reach rest, Sums *sums)
{
  int pivot = self->pivots[row];
  gint64 weight = self->rows[row][pivot];
  gint64 room = -sums->rows[row] - rest.least;

  if (room < 0 || room >= weight * (self->highest[pivot] + 1))
    return FALSE;
  sums->rows[row] += room - room % weight;
  return set_unknown (self, pivot, (int) (room / weight), sums);
}

/* Returns FALSE if some row can no longer come to 0. */
static gboolean
add_value (System *self, const Level *level, int value, Sums *sums)
{
  for (guint32 rows = level->changed | level->solved; rows != 0; rows &= rows - 1)
    {
      int row = LOWEST (rows);
      Reach rest = level->rest[row];

      sums->rows[row] += value * self->rows[row][level->unknown];
      if ((level->solved & BIT (row)) && !solve_row (self, row, rest, sums))
        return FALSE;

      gint64 sum = sums->rows[row];

      if (sum + rest.least > 0 || sum + rest.most < 0
          || (rest.stride > 1 && sum % rest.stride != 0))
        return FALSE;
    }
  return TRUE;
}

static void
try_patterns (System *self, int n_set, const Sums *sums)
{
  const Level *level = &self->levels[n_set];

  if (n_set == self->n_free)
    {
      for (int letter = 0; letter < self->n_letters; letter++)
        self->digits[letter] |= BIT (self->values[letter]);
      return;
    }
  for (int value = 0; value <= self->highest[level->unknown] && self->tries_left-- > 0; value++)
    {
      Sums next = *sums;

      if (set_unknown (self, level->unknown, value, &next) && add_value (self, level, value, &next))
        try_patterns (self, n_set + 1, &next);
    }
}

/* NULL if elimination fails. */
static System *
system_new (const AlphameticPlan *plan, int first_letter)
{
  g_autofree System *self = g_new0 (System, 1);

  write_rows (self, plan);
  if (!eliminate (self, first_letter))
    return NULL;
  plan_levels (self);
  return g_steal_pointer (&self);
}

/* Adds the patterns that follow from @sums to @next, which holds a random sample of all @count. */
static void
sample_children (System *self, const Level *level, const Sums *sums, GRand *random, Sums *next,
                 int *count)
{
  for (int value = 0; value <= self->highest[level->unknown]; value++)
    {
      Sums child = *sums;

      if (!set_unknown (self, level->unknown, value, &child)
          || !add_value (self, level, value, &child))
        continue;

      int place = *count < N_SAMPLED ? *count : g_rand_int_range (random, 0, *count + 1);

      if (place < N_SAMPLED)
        next[place] = child;
      ++*count;
    }
}

/* About how many tries try_patterns() would make. A sample of each level's patterns shows by how
 * much the next level is larger. */
static double
estimate_tries (System *self)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree Sums *sample = g_new0 (Sums, N_SAMPLED);
  g_autofree Sums *next = g_new (Sums, N_SAMPLED);
  int n_sampled = 1;
  double patterns = 1;
  double tries = 0;

  for (const Level *level = self->levels; level < self->levels + self->n_free && n_sampled > 0;
       level++)
    {
      int count = 0;

      for (int i = 0; i < n_sampled; i++)
        sample_children (self, level, &sample[i], random, next, &count);
      tries += patterns * (self->highest[level->unknown] + 1);
      patterns *= (double) count / n_sampled;
      n_sampled = MIN (count, N_SAMPLED);
      memcpy (sample, next, n_sampled * sizeof *next);
    }
  return tries;
}

/* The choice of pivots can change the work a hundredfold. */
static int
find_best_first_letter (const AlphameticPlan *plan)
{
  double fewest = G_MAXDOUBLE;
  int best = 0;

  for (int letter = 0; letter < plan->input.n_letters; letter++)
    {
      g_autofree System *self = system_new (plan, letter);
      double tries = self != NULL ? estimate_tries (self) : G_MAXDOUBLE;

      if (tries < fewest)
        {
          fewest = tries;
          best = letter;
        }
    }
  return best;
}

/* Returns FALSE, and leaves @digits alone, if that needs more than @most_tries. */
static gboolean
narrow_within (const AlphameticPlan *plan, int first_letter, int most_tries,
               guint32 digits[MAX_LETTERS])
{
  g_autofree System *self = system_new (plan, first_letter);

  if (self == NULL)
    return FALSE;
  self->tries_left = most_tries;
  try_patterns (self, 0, &(Sums){ 0 });
  if (self->tries_left < 0)
    return FALSE;
  memcpy (digits, self->digits, sizeof self->digits);
  return TRUE;
}

void
elimination_narrow (const AlphameticPlan *plan, guint32 digits[MAX_LETTERS])
{
  if (plan->input.base < 2)
    return;

  gboolean is_done = narrow_within (plan, 0, FIRST_TRIES, digits);

  if (!is_done)
    narrow_within (plan, find_best_first_letter (plan), MOST_TRIES, digits);
}
