#include "puzzles/chain/rules.h"

#include "puzzles/chain/bounds.h"
#include "search/depth/depth-loop.h"

#include <string.h>

#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, CHAIN_##technique)

static void
root (gconstpointer plan, gpointer state)
{
  *(ChainState *) state = (ChainState){ .last = START_VERTEX };
}

static inline Slots
legal_moves (gconstpointer plan, gconstpointer node)
{
  const ChainState *state = node;

  return ((const ChainPlan *) plan)->followers[state->last] & ~state->spent;
}

Move
chain_greedy_choice (const ChainPlan *plan, const ChainState *state)
{
  const guint8 *gains = plan->gains[state->last];
  Move best = NO_MOVE;

  for (Words words = legal_moves (plan, state); words != 0; words &= words - 1)
    if (best == NO_MOVE || gains[FIRST_SLOT (words)] > gains[best])
      best = FIRST_SLOT (words);
  return best;
}

static inline Verdict
test_move (gconstpointer data, gconstpointer state, Move word)
{
  const ChainPlan *plan = data;

  return USES (plan, GREEDY) && word != chain_greedy_choice (plan, state) ? CHAIN_GREEDY
                                                                          : VERDICT_OPEN;
}

static inline void
apply (gconstpointer data, gconstpointer parent, Move word, gpointer child)
{
  const ChainPlan *plan = data;
  const ChainState *before = parent;

  *(ChainState *) child = (ChainState){
    .used = before->used | SLOT_BIT (word),
    .spent = before->spent | ((before->used | plan->single) & SLOT_BIT (word)),
    .last = word,
    .length = before->length + plan->gains[before->last][word],
  };
}

/* The length that the chain may reach, if @word comes next. */
static int
promise_of (const ChainPlan *plan, const ChainState *state, Move word)
{
  ChainState child;

  apply (plan, state, word, &child);
  return child.length + chain_sharpest_bound (plan, &child);
}

/* The word with @rank more promising ones before it. Equal ones stay in file order. */
static Move
find_by_promise (const ChainPlan *plan, const ChainState *state, int rank)
{
  int promises[MAX_WORDS];
  Move sorted[MAX_WORDS] = { 0 };
  int count = 0;

  for (Words words = legal_moves (plan, state); words != 0; words &= words - 1)
    {
      Move word = FIRST_SLOT (words);
      int place = count++;

      promises[word] = promise_of (plan, state, word);
      for (; place > 0 && promises[sorted[place - 1]] < promises[word]; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = word;
    }
  return sorted[rank];
}

static inline Move
move_in_slot (gconstpointer data, gconstpointer state, int slot)
{
  const ChainPlan *plan = data;

  if (G_LIKELY (!USES (plan, BEST_BOUND_FIRST)))
    return slot;
  return find_by_promise (plan, state,
                          COUNT_SLOTS (legal_moves (plan, state) & (SLOT_BIT (slot) - 1)));
}

static inline Verdict
test (gconstpointer data, gconstpointer node, int best)
{
  const ChainPlan *plan = data;
  const ChainState *state = node;

  if (state->length > best)
    return VERDICT_SOLVED;
  if (USES (plan, GAIN_BOUND) && best > 0 && state->length + chain_gain_bound (plan, state) <= best)
    return CHAIN_GAIN_BOUND;
  return VERDICT_OPEN;
}

static inline Verdict
test_last (gconstpointer data, gconstpointer node, int best)
{
  const ChainPlan *plan = data;
  const ChainState *state = node;

  if (!(USES (plan, MATCHING_BOUND) || USES (plan, NO_ISLANDS)) || best == 0)
    return VERDICT_OPEN;
  if (USES (plan, MATCHING_BOUND) && state->length + chain_matching_bound (plan, state) <= best)
    return CHAIN_MATCHING_BOUND;
  if (USES (plan, NO_ISLANDS) && state->length + chain_sharpest_bound (plan, state) <= best)
    return CHAIN_NO_ISLANDS;
  return VERDICT_OPEN;
}

static inline int
score (gconstpointer state)
{
  return ((const ChainState *) state)->length;
}

static inline Verdict
seen_key (gconstpointer data, gconstpointer node, SeenKey *key)
{
  const ChainPlan *plan = data;
  const ChainState *state = node;

  if (!USES (plan, SEEN_STATE))
    return VERDICT_OPEN;
  *key = (SeenKey){ { state->used, state->spent, state->last } };
  return CHAIN_SEEN_STATE;
}

/* With no technique, as in the textbook, the loop need not ask about any. */
static const DepthRules bare_rules = {
  .state_size = sizeof (ChainState),
  .root = root,
  .legal_moves = legal_moves,
  .apply = apply,
  .test = test,
  .score = score,
};

static gboolean
run (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  if (((const ChainPlan *) search->search.spec.plan)->techniques == 0)
    return depth_loop (search, &bare_rules, steps, observer, data);
  return depth_loop (search, &chain_rules, steps, observer, data);
}

const DepthRules chain_rules = {
  .state_size = sizeof (ChainState),
  .root = root,
  .legal_moves = legal_moves,
  .move_in_slot = move_in_slot,
  .test_move = test_move,
  .apply = apply,
  .test = test,
  .score = score,
  .seen_key = seen_key,
  .test_last = test_last,
  .run = run,
};

gboolean
words_meet (const Word *first, const Word *second, int length)
{
  return g_str_has_prefix (second->text,
                           g_utf8_offset_to_pointer (first->text, first->length - length));
}

int
words_overlap (const Word *first, const Word *second, gboolean longest)
{
  const char *end = first->text + strlen (first->text);
  const char *suffix = end;
  int overlap = 0;

  for (int length = 1; length < MIN (first->length, second->length) && (longest || overlap == 0);
       length++)
    {
      suffix = g_utf8_prev_char (suffix);
      if (strncmp (suffix, second->text, end - suffix) == 0)
        overlap = length;
    }
  return overlap;
}

static void
add_edge (ChainPlan *plan, int from, int to, int gain)
{
  plan->followers[from] |= SLOT_BIT (to);
  plan->gains[from][to] = gain;
}

gpointer
chain_prepare (gconstpointer data, TechniqueSet techniques)
{
  const ChainInput *input = data;
  const Word *words = input->words;
  gboolean remembers = HAS_TECHNIQUE (techniques, CHAIN_BEST_BOUND_FIRST)
                       || HAS_TECHNIQUE (techniques, CHAIN_NO_ISLANDS);
  ChainPlan *plan =
    g_malloc0 (sizeof *plan + (remembers ? N_KNOWN_BOUNDS * sizeof (KnownBound) : 0));

  plan->input = input;
  plan->techniques = techniques;
  plan->single = USES (plan, ONCE_ONLY) ? ~(Words) 0 : 0;
  for (int to = 0; to < input->n_words; to++)
    {
      if (g_str_has_prefix (words[to].text, words[START_VERTEX].text))
        add_edge (plan, START_VERTEX, to, words[to].length);
      for (int from = 0; from < input->n_words; from++)
        {
          int overlap = words_overlap (&words[from], &words[to], USES (plan, LONGEST_OVERLAP));

          if (overlap > 0)
            add_edge (plan, from, to, words[to].length - overlap);
        }
    }
  return plan;
}

ChainState
chain_state_at (const ChainPlan *plan, const Path *path, int length)
{
  Path prefix = path_prefix (path, length);
  g_autofree ChainState *state = depth_state_new (&chain_rules, plan, &prefix);

  return *state;
}

Move
chain_find_denied (const ChainPlan *plan, const Path *path)
{
  ChainState state = chain_state_at (plan, path, path->length);
  Words denied = plan->followers[state.last] & state.used & plan->single;

  return denied != 0 ? FIRST_SLOT (denied) : NO_MOVE;
}
