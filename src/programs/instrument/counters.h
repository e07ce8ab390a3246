/* Variables that count, such as the head and the tail of a queue that is written by hand. */
#pragma once

#include "programs/source/syntax.h"

typedef enum
{
  COUNT_NONE,    /* the expression does not change the counter */
  COUNT_FORWARD, /* by one, as "i++" or "i = (i + 1) % N" */
  COUNT_BACK,
  COUNT_WRAP, /* as "i %= N" or "if (i == N) i = 0" */
  COUNT_OTHER
} CountChange;

/* The variable i, for each of "i", "++i", "i + 1" and "i++ % N", and the vector v for "v.size ()";
 * otherwise NULL. A local that begins as a copy of @original stands for that. */
const Variable *counter_find (const Expression *expression, const Variable *original);

/* What @expression itself does to @counter. */
CountChange counter_get_change (const Expression *expression, const Variable *counter);
