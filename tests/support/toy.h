/* Whole searches for the wrong line, against a toy judge that asks for the sum of the numbers from
 * 1 to n. */
#pragma once

#include "programs/testing/tester.h"

#define N_INPUTS 24
#define FIRST_DRAWN 100

/* A program, and the inputs that it is held to. */
typedef struct
{
  const char *body;        /* it begins on line 4 */
  const char *definitions; /* on line 3, or NULL */
  int n_inputs;            /* or 0 for N_INPUTS */
  gboolean has_more;       /* the judge also draws inputs, from FIRST_DRAWN up */
  const char *name;        /* of its file, or NULL for a.c */
  int n_copies;            /* further inputs whose n is 1 */
} Toy;

/* All the reports on a program. @stop may be NULL, and is cancelled at the first of them. */
GPtrArray *test_toy (Toy toy, GCancellable *stop);

/* The report that comes once the search has ended. */
TestReport *find_line_of (Toy toy);
TestReport *find_line (const char *body);

void assert_first_edit (const TestReport *report, int line, const char *kind);
