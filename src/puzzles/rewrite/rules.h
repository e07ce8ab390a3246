/* The rules of Rewrite, and its techniques.
 *
 * Strings are searched as UTF-8, in which a match of bytes is a match of characters. A move's place
 * counts bytes; only what is shown counts characters.
 */
#pragma once

#include "search/stored/breadth.h"

#define MAX_RULES 64
#define MAX_STRING_LENGTH 200
#define REWRITE_MAX_MOVES 10

#define REWRITE_MOVE(rule, place) ((rule) << 16 | (place))
#define MOVE_RULE(move) ((move) >> 16)
#define MOVE_PLACE(move) ((move) &0xFFFF)

enum
{
  REWRITE_TWO_WAY,
  REWRITE_SMALLER_SIDE,
  REWRITE_LETTER_COUNT,
  REWRITE_ONE_NODE_TURNS,
  REWRITE_ELEVEN_MOVES,
  REWRITE_NINE_MOVES,
  REWRITE_FIRST_MATCH_ONLY,
  REWRITE_SKIP_OVERLAPS,
  N_REWRITE_TECHNIQUES
};

typedef struct
{
  gsize length; /* in bytes */
  char text[4 * MAX_STRING_LENGTH + 1];
} String;

/* Indexed by side: the start and the target, or what each side matches of a rule. */
typedef struct
{
  String sides[2];
} Pair;

typedef struct
{
  Pair ends;
  int n_rules;
  Pair rules[MAX_RULES];
} RewriteInput;

typedef struct LetterCounts LetterCounts;

typedef struct
{
  const RewriteInput *input;
  TechniqueSet techniques;
  LetterCounts *counts; /* in the same block, or NULL */
} RewritePlan;

extern const BreadthRules rewrite_rules;

gpointer rewrite_prepare (gconstpointer input, TechniqueSet techniques);

/* The string after the first @length moves of @path. */
char *rewrite_string_at (const RewritePlan *plan, const Path *path, int length);

/* The most moves that the search allows: 10, but for a mistake. */
int rewrite_get_limit (const RewritePlan *plan);

/* The first match after @after that a mistake passes over at the end of @path, or NO_MOVE. */
Move rewrite_next_skipped (const RewritePlan *plan, const Path *path, Move after);
