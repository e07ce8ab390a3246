/* Reading one line of a description, from left to right. A function that fails sets the scanner's
 * error, and returns NULL or FALSE. */
#pragma once

#include "judges/problem/language/syntax.h"

typedef struct
{
  Description *description;
  InputLine *line; /* the one being read */
  const char *text;
  int number; /* of the line, from 1 */
  int at;
  gboolean allows_spaces; /* within an expression */
  int n_operands;         /* of the expression so far */
  GError **error;
} Scanner;

char scanner_peek (const Scanner *scanner);
void scanner_skip_spaces (Scanner *scanner);

/* At the end of the line, or at its comment. */
gboolean scanner_is_at_end (const Scanner *scanner);

/* Steps over @sign if that comes next. */
gboolean scanner_take (Scanner *scanner, const char *sign);
/* The same, but it is an error if something else does. */
gboolean scanner_expect (Scanner *scanner, const char *sign);

/* The name or word that comes next, or NULL, which is no error. */
char *scanner_take_word (Scanner *scanner);

/* From @start up to where it stands. */
Span scanner_span_from (const Scanner *scanner, int start);
/* An error at the character where it stands. */
gboolean scanner_fail (const Scanner *scanner, const char *message);

/* Digits, perhaps with an exponent as in 1e5. */
gboolean scan_integer (Scanner *scanner, gint64 *number);
const Expr *scan_expr (Scanner *scanner);
/* A name that has been defined. */
Item *scan_known_name (Scanner *scanner);
/* Adds the item that comes next to the scanner's line. */
gboolean scan_item (Scanner *scanner);

const Expr *number_expr_new (Description *description, gint64 number, Span span);
Item *description_find_item (const Description *description, const char *name);

/* Marks the names in @expr as counts, or else as bounds. */
void mark_sizes (Description *description, const Expr *expr, gboolean as_count);
