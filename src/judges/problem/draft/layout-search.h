/* What layouts.c and layout-shapes.c share. */
#pragma once

#include <glib.h>

#define COST_OF_LINE 20
#define COST_OF_ITEM 10
/* A number on the first line is there for a reason, and most often it is a size. */
#define COST_OF_IDLE_NUMBER 8
#define COST_OF_CONSTANT 35

#define ANY_INTEGER "-1e18..1e18"
#define ANY_DECIMAL "-999999999.000000000..999999999.000000000"
#define ANY_CHARACTER "\"0-9A-Za-z!#$%&'()*+,./:;<=>?@[\\]^_`{|}~-\""

typedef enum
{
  WORD_INTEGER,
  WORD_DECIMAL,
  WORD_CHARACTER,
  WORD_STRING
} WordKind;

/* An integer on a line that is not repeated, which a later count or length may use. */
typedef struct
{
  char name[8];
  gint64 value;
  gboolean is_on_first_line;
  gboolean is_last_on_line;
  gboolean is_used;
} Number;

/* A description so far. It is copied at each choice, so that none has to be undone. */
typedef struct
{
  char text[2000];
  guint n_lines;
  guint next_line; /* of the sample */
  int cost;
  guint32 used_letters;
  guint n_spare_names;
  Number numbers[16];
  guint n_numbers;
} Layout;

typedef struct
{
  char *text;
  int cost;
} FoundLayout;

typedef struct
{
  GPtrArray *lines; /* of GStrv: the words of each line that is not blank */
  /* The lines are those of a case, so any beginning of them may be all of it. */
  gboolean is_in_case;
  /* A round notes the layouts whose costs are above the first, and up to the second. */
  int least_cost;
  int most_cost;
  guint n_steps;
  GArray *found;
} LayoutSearch;

/* Some lines of the sample, which one line of the description is to stand for. */
typedef struct
{
  GStrv *lines;
  guint n_lines;
  gboolean is_repeated;
  guint n_words; /* on each, or 0 if they differ */
} Block;

WordKind classify_word (const char *word);
void layout_append (Layout *layout, const char *text);

/* Gives its name, and adds its cost: earlier numbers are likelier sizes, as are unused ones. */
const char *layout_use_number (Layout *layout, guint index);

/* Tries each way to describe @block after @layout. */
void layout_try_shapes (LayoutSearch *search, const Layout *layout, const Block *block);

/* Notes @layout if it may be whole, and tries each block that may come next. */
void layout_go_on (LayoutSearch *search, const Layout *layout);
