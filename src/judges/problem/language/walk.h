/* The one interpreter of descriptions.
 *
 * A walk goes through a description's lines, works out each count and range, asks a Supplier for
 * each value, checks the rules, and writes the input. What it does depends only on the supplier:
 * one that reads a text validates, one that is random generates, and one that repeats an earlier
 * input with a piece left out shrinks. So the three cannot disagree on what is legal.
 */
#pragma once

#include "judges/problem/language/values.h"

typedef struct Walk Walk;

typedef enum
{
  FAULT_NONE,
  FAULT_SUPPLIER, /* it has its own account of what is wrong */
  FAULT_TOO_LARGE,
  FAULT_EMPTY_RANGE,
  FAULT_NEGATIVE_COUNT,
  FAULT_INDEX,
  FAULT_ARITHMETIC,
  FAULT_RULE,
  FAULT_CLOSING_LINE
} Fault;

/* The functions that give a number return FALSE to end the walk, or else one within the range. */
typedef struct
{
  /* How often a repetition that breaks a rule is tried. */
  int attempts;
  /* Where the cases are not counted: whether there is another after the first. */
  gboolean (*has_case) (Walk *walk);
  /* It is asked for every row, whether its length is free or not. */
  gboolean (*give_length) (Walk *walk, gint64 least, gint64 most, gint64 *length);
  gboolean (*give_value) (Walk *walk, gint64 least, gint64 most, gint64 *value);
  /* Both are optional. */
  void (*begin_line) (Walk *walk);
  gboolean (*end_repetition) (Walk *walk);
} Supplier;

/* How far a rule has got, within its line and its case. */
typedef struct
{
  GHashTable *seen; /* of "distinct" */
  gint64 *targets;  /* of "one": a value for each of its items */
  guint n_matches;
} RuleState;

struct Walk
{
  /* The caller sets these, and zeroes the rest. */
  const Description *description;
  const Supplier *supplier;
  gpointer data;
  guint most_values;

  /* Where it stands. */
  Values *values;
  guint case_index;
  const InputLine *line;
  RuleState *rules;
  guint n_repetitions;
  guint repetition;
  int attempt;
  const Item *item;
  guint length;
  guint place;

  /* The values and repetitions that it went through, with those that it took back. */
  guint64 work;
  /* Why it failed, and at which part of the description. */
  Fault fault;
  Span fault_span;
};

/* NULL if the input is not legal. */
Values *walk_run (Walk *walk);

/* Always returns FALSE. */
gboolean walk_fail (Walk *walk, Fault fault, Span span);

/* A sentence on the fault, which quotes the description. */
char *walk_describe_fault (const Walk *walk);

gboolean walk_evaluate (Walk *walk, const Expr *expr, gint64 *number);

/* The rules of the line that the walk is on. */
gboolean rules_begin (Walk *walk);
/* After a repetition. If it breaks a rule, the rules stay as they were before it. */
gboolean rules_check_repetition (Walk *walk);
/* After the last repetition. */
gboolean rules_check_line (Walk *walk);
void rules_end (Walk *walk);
