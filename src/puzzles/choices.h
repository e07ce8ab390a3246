/* The random choices from which a test input is made, kept so that they can be made again.
 *
 * An input is shrunk by dropping and lowering its choices, so a generator should make a low choice
 * mean a simple thing, and ask choose_more() before each item of a list.
 */
#pragma once

#include <glib.h>

typedef struct
{
  GRand *random;       /* or NULL, to repeat @given and then take the least of everything */
  const GArray *given; /* of int */
  GArray *made;        /* of int, each counted from its least value */
} Choices;

/* From @least to @most, both included. */
int choose (Choices *choices, int least, int most);

/* TRUE in @percent of the draws. */
gboolean choose_chance (Choices *choices, int percent);

/* Whether a list of @count items, which is meant to have @wanted, gets another. */
gboolean choose_more (Choices *choices, int count, int wanted);

/* From @least up to a bound that grows with @scale, and is @most at 100. */
int choose_scaled (Choices *choices, int least, int most, int scale);
