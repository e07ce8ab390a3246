/* A description once it has been read: lines of items, with rules on them. Only this folder and
 * draft/ see it. */
#pragma once

#include "judges/problem/language/description.h"

/* Every number, and every step of an expression, stays within this, so no sum of two overflows. */
#define MOST_NUMBER G_GINT64_CONSTANT (1000000000000000000)
#define MOST_DECIMALS 9

typedef struct Item Item;
typedef struct InputLine InputLine;
typedef struct Expr Expr;

typedef enum
{
  EXPR_NUMBER,
  EXPR_NAME,
  EXPR_NEGATE,
  EXPR_NOT,
  EXPR_ABS,
  EXPR_MIN,
  EXPR_MAX,
  EXPR_MULTIPLY,
  EXPR_DIVIDE,
  EXPR_REMAINDER,
  EXPR_ADD,
  EXPR_SUBTRACT,
  EXPR_LESS,
  EXPR_LESS_OR_EQUAL,
  EXPR_GREATER,
  EXPR_GREATER_OR_EQUAL,
  EXPR_EQUAL,
  EXPR_NOT_EQUAL,
  EXPR_AND,
  EXPR_OR
} ExprKind;

struct Expr
{
  ExprKind kind;
  gint64 number;
  const Item *item;
  /* The operands. For a name: the index of its repetition and that of its place, each or NULL. */
  const Expr *left;
  const Expr *right;
  Span span;
};

typedef enum
{
  ITEM_NUMBERS,
  ITEM_CHARACTERS,
  ITEM_WORDS
} ItemKind;

/* One value on a line, or a row of them. All values are held as integers: a character or a word as
 * its index in the item's list, and 1.25 as 125 if the item has two decimals. */
struct Item
{
  guint index; /* among all items */
  const InputLine *line;
  char *name; /* NULL for a fixed number */
  Span span;
  ItemKind kind;
  const Expr *least;
  const Expr *most;
  int decimals;
  GPtrArray *symbols; /* the characters or the words, as strings */
  /* Both are NULL for a single value, and they are the same for a row of fixed length. */
  const Expr *shortest;
  const Expr *longest;

  /* Its name is used in a count or a length; or in an upper bound. Either makes it a size. */
  gboolean is_count;
  gboolean is_bound;
};

typedef enum
{
  RULE_WHERE,
  RULE_DISTINCT,
  RULE_ONE
} RuleKind;

typedef struct
{
  guint index; /* among the rules of its line */
  RuleKind kind;
  Span span;
  const Expr *condition; /* of "where" */
  GPtrArray *items;      /* of "distinct" and "one" */
  GPtrArray *targets;    /* of "one": an Expr for each item */
} Rule;

struct InputLine
{
  const Expr *count; /* NULL unless it is repeated */
  gboolean is_in_case;
  GPtrArray *items;
  GPtrArray *rules;
};

typedef enum
{
  CASES_NONE,
  CASES_COUNTED,
  CASES_UNTIL_LINE,
  CASES_UNTIL_END
} CasesKind;

struct Description
{
  gboolean is_draft;
  GStrv source; /* its lines in plain ASCII, with a byte for each column */
  GPtrArray *lines;
  GPtrArray *items;
  GPtrArray *exprs; /* only so that they are freed */

  CasesKind cases;
  Span cases_span;
  const Expr *n_cases;
  char *closing_line; /* such as "0 0\n" */
};

/* Reads the syntax, and does not ask whether any input is legal. */
Description *description_read (const char *text, GError **error);

/* The lines of @text with one byte for each character. Spaces and signs that an input method types
 * in their wide forms become the plain ones, and any other foreign character becomes DEL. */
GStrv split_plain_lines (const char *text);

/* @expr may be NULL. @item is NULL to ask for any name. */
gboolean expr_mentions (const Expr *expr, const Item *item);

gboolean item_has_free_length (const Item *item);
gboolean item_is_size (const Item *item);
gboolean item_is_grid (const Item *item);

/* What a value of @item is worth in an expression, and back again. The second gives -1 for a
 * character or a word that is not listed. */
gint64 item_to_number (const Item *item, gint64 value);
gint64 item_from_number (const Item *item, gint64 number);

void item_append_value (const Item *item, gint64 value, GString *text);
gint64 power_of_ten (int exponent);
