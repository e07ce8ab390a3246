/* The rules of Word chain, and its techniques. A move is the number of a word. */
#pragma once

#include "search/depth/depth.h"

#define MAX_WORDS 64
#define MAX_WORD_LENGTH 200

/* The vertex of the start letter in the overlap graph. */
#define START_VERTEX MAX_WORDS

enum
{
  CHAIN_GAIN_BOUND,
  CHAIN_SEEN_STATE,
  CHAIN_MATCHING_BOUND,
  CHAIN_BEST_BOUND_FIRST,
  CHAIN_NO_ISLANDS,
  CHAIN_LONGEST_OVERLAP,
  CHAIN_GREEDY,
  CHAIN_ONCE_ONLY,
  N_CHAIN_TECHNIQUES
};

typedef Slots Words;

typedef struct
{
  char text[4 * MAX_WORD_LENGTH + 1];
  int length; /* in characters */
} Word;

typedef struct
{
  int n_words;
  Word words[MAX_WORDS + 1]; /* the last is the start letter */
} ChainInput;

#define N_KNOWN_BOUNDS (1 << 14)

/* A bound, written by whichever thread needs it first. */
typedef struct
{
  Words used;
  Words spent;
  int lock;
  guint16 bound;
  guint8 last;
  guint8 filled;
} KnownBound;

/* The overlap graph. */
typedef struct
{
  const ChainInput *input;
  TechniqueSet techniques;
  Words single; /* those that one use spends: none, but for a mistake */
  Words followers[MAX_WORDS + 1];
  /* The letters that one word adds after another, or 0 where it cannot follow. */
  guint8 gains[MAX_WORDS + 1][MAX_WORDS];
  KnownBound known[]; /* N_KNOWN_BOUNDS of them, if a technique needs them */
} ChainPlan;

typedef struct
{
  Words used;  /* at least once */
  Words spent; /* as often as they may be */
  int last;
  int length;
} ChainState;

extern const DepthRules chain_rules;

gpointer chain_prepare (gconstpointer input, TechniqueSet techniques);
ChainState chain_state_at (const ChainPlan *plan, const Path *path, int length);

/* The shortest or longest suffix of @first that begins @second and is shorter than both, or 0. */
int words_overlap (const Word *first, const Word *second, gboolean longest);

/* Whether the last @length letters of @first are the first of @second. */
gboolean words_meet (const Word *first, const Word *second, int length);

/* The word that greedy would take. */
Move chain_greedy_choice (const ChainPlan *plan, const ChainState *state);

/* A word that could come next for the second time, were that allowed, or NO_MOVE. */
Move chain_find_denied (const ChainPlan *plan, const Path *path);

static inline int
chain_uses_left (const ChainState *state, int word)
{
  return 2 - (int) (state->used >> word & 1) - (int) (state->spent >> word & 1);
}

/* For an edge of the graph. The start letter overlaps the first word by itself. */
static inline int
chain_overlap (const ChainPlan *plan, int from, int to)
{
  return from == START_VERTEX ? 1 : plan->input->words[to].length - plan->gains[from][to];
}
