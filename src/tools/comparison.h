/* The chosen search against others: each other strategy, no technique, and each technique switched.
 *
 * The rows are searched on all cores, the quick ones first, and share one cap on memory.
 */
#pragma once

#include "puzzles/setup.h"
#include "search/outline/outline.h"

#define DEFAULT_ROW_SECONDS 5

typedef struct Comparison Comparison;

typedef enum
{
  ROW_CHOSEN, /* the first */
  ROW_STRATEGY,
  ROW_PLAIN,
  ROW_SWITCH
} RowKind;

typedef struct
{
  RowKind kind;
  int technique; /* the one switched */
  Setup *setup;
  /* These are valid once the row is done. */
  Solution solution;
  Counters counters;
  double seconds;
  Outline *outline;
} ComparisonRow;

/* It begins to search at once. The time limit is for each row. */
Comparison *comparison_new (const Setup *setup, Limits limits);

/* Leaves the rest of the rows done, as far as they got, with the outcome "cancelled". */
void comparison_stop (Comparison *comparison);

/* Also stops it. */
void comparison_free (Comparison *comparison);

int comparison_count_rows (const Comparison *comparison);
const ComparisonRow *comparison_get_row (const Comparison *comparison, int index);
gboolean comparison_is_done (Comparison *comparison, int index);
int comparison_count_done (Comparison *comparison);

/* Blocks until more than @n_done rows are done, and so are all that take only an instant. */
void comparison_wait (Comparison *comparison, int n_done);

/* The most memory that its searches have held together. */
gsize comparison_get_peak_memory (Comparison *comparison);

char *comparison_row_get_title (const ComparisonRow *row);

/* The answer, or why there is none. */
char *comparison_row_get_result (const ComparisonRow *row);
/* In its place, that it is the same as that of @first or as good. @first may be NULL. */
char *comparison_row_weigh_result (const ComparisonRow *row, const ComparisonRow *first);

/* Its nodes, and their ratio to those of @first. Either may be only a bound, and says so. */
char *comparison_row_format_nodes (const ComparisonRow *row);
char *comparison_row_format_ratio (const ComparisonRow *row, const ComparisonRow *first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Comparison, comparison_free)
