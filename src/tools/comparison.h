/* The chosen techniques against each one switched the other way, searched on a thread. */
#pragma once

#include "puzzles/problem.h"
#include "search/outline.h"

#define DEFAULT_ROW_SECONDS 5
#define NO_TECHNIQUE (-1)

typedef struct Comparison Comparison;

typedef struct
{
  int technique; /* the one switched, or NO_TECHNIQUE in the first row */
  Problem *problem;
  /* These are valid once the row is done. */
  Solution solution;
  Counters counters;
  double seconds;
  Outline *outline;
} ComparisonRow;

Comparison *comparison_new (const Problem *problem, Limits limits);

/* Searches on a thread of its own, or here and now for one more row. */
void comparison_start (Comparison *comparison);
void comparison_search_row (Comparison *comparison);

void comparison_stop (Comparison *comparison);

/* Also stops it. */
void comparison_free (Comparison *comparison);

int comparison_count_rows (const Comparison *comparison);

/* Rows are done in order. A stop leaves the rest done, with the outcome "cancelled". */
int comparison_count_done (const Comparison *comparison);
const ComparisonRow *comparison_get_row (const Comparison *comparison, int index);

char *comparison_row_get_title (const ComparisonRow *row);

/* The answer, or why there is none. */
char *comparison_row_get_result (const ComparisonRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Comparison, comparison_free)
