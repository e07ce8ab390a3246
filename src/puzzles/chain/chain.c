#include "puzzles/chain/chain.h"

#include "puzzles/chain/parts.h"

#include <glib/gi18n.h>

#define SET_OF(technique) TECHNIQUE_BIT (CHAIN_##technique)
#define MARKS_CUT(technique) EVENT_BIT (EVENT_CUT), SET_OF (technique)
#define MOST_WORDS_IN_SIDE_PANE 7

static const Example examples[] = {
  { N_ ("The contest’s sample"), "5\nat\ntouch\ncheat\nchoose\ntact\na\n" },
  { N_ ("Branches that cannot win"), "4\nate\nelephant\ntest\ntea\na\n" },
  { N_ ("Chinese idioms"), "6\n一心一意\n意气风发\n发扬光大\n大同小异\n异口同声\n意味深长\n一\n" },
  { N_ ("Seven words: 1.9 billion nodes"),
    "7\naba\nacca\naddda\naeeeea\nafffffa\nagggggga\nahhhhhhha\na\n" },
  { NULL, NULL },
};

static const Technique techniques[N_CHAIN_TECHNIQUES] = {
  [CHAIN_GAIN_BOUND] = {
    .name = "gain-bound",
    .title = N_ ("Cannot beat the best"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_OPTIMALITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when the chain would not beat the best so far, even if every use left within reach added its most."),
    .reason = N_ ("The bound is never less than what the chain can really gain."),
  },
  [CHAIN_SEEN_STATE] = {
    .name = "seen-state",
    .title = N_ ("Ending seen before"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_SYMMETRY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when a chain at least as long had the same last word and the same uses left."),
    .reason = N_ ("Both chains can go on in exactly the same ways."),
  },
  [CHAIN_MATCHING_BOUND] = {
    .name = "matching-bound",
    .title = N_ ("One predecessor each"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_OPTIMALITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut when the chain would not beat the best so far, even with the best choice of a predecessor for each use left."),
    .reason = N_ ("In a real chain no two words follow the same one, so it is one of the choices that the bound weighs."),
  },
  [CHAIN_BEST_BOUND_FIRST] = {
    .name = "best-bound-first",
    .title = N_ ("Most promising first"),
    .kind = TECHNIQUE_ORDER,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Try first the word after which the bound is highest. The bound is the sharpest one that is on."),
    .reason = N_ ("An order leaves nothing out. This one finds a long chain early, and a long best makes every bound cut more."),
  },
  [CHAIN_NO_ISLANDS] = {
    .name = "no-islands",
    .title = N_ ("No islands"),
    .kind = TECHNIQUE_CUT,
    .family = FAMILY_OPTIMALITY,
    .best = TRUE,
    .extra = TRUE,
    .rule = N_ ("Cut as with one predecessor each, but count a group of words that only follow one another only if the chain enters it."),
    .reason = N_ ("A real chain either enters such an island at one of its words or leaves it out, and the bound weighs each case."),
  },
  [CHAIN_LONGEST_OVERLAP] = {
    .name = "longest-overlap",
    .title = N_ ("Longest overlap"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Join two words by their longest overlap."),
    .reason = N_ ("A longer overlap adds fewer letters."),
    .counterexample = "1\nababab\na\n",
  },
  [CHAIN_GREEDY] = {
    .name = "greedy",
    .title = N_ ("Greedy"),
    .kind = TECHNIQUE_MISTAKE,
    .family = FAMILY_OPTIMALITY,
    .rule = N_ ("Follow only the word that adds the most letters."),
    .reason = N_ ("The word that adds the most now may end the chain."),
    .counterexample = "2\naa\naab\na\n",
  },
  [CHAIN_ONCE_ONLY] = {
    .name = "once-only",
    .title = N_ ("Each word only once"),
    .kind = TECHNIQUE_MISTAKE,
    .rule = N_ ("Use each word at most once."),
    .reason = N_ ("Each word may be used twice, so it needs a count of uses, not a flag."),
    .counterexample = "2\nat\ntea\na\n",
  },
};

static const CodeLine code[] = {
  { 0, N_ ("find each pair’s shortest overlap"), .without = SET_OF (LONGEST_OVERLAP) },
  { 0, N_ ("find each pair’s longest overlap"), .with = SET_OF (LONGEST_OVERLAP) },
  { 0, N_ ("search(last word, length):") },
  { 1, N_ ("if length > best: best = length"), EVENT_BIT (EVENT_SOLUTION) },
  { 1, N_ ("if length + gains ≤ best: cut"), MARKS_CUT (GAIN_BOUND) },
  { 1, N_ ("if this ending was seen: cut"), MARKS_CUT (SEEN_STATE) },
  { 1, N_ ("if length + matching ≤ best: cut"), MARKS_CUT (MATCHING_BOUND) },
  { 1, N_ ("if length + matching with no islands ≤ best: cut"), MARKS_CUT (NO_ISLANDS) },
  { 1, N_ ("for each word that can follow:"), .without = SET_OF (BEST_BOUND_FIRST) },
  { 1, N_ ("for each next word, highest bound first:"), .with = SET_OF (BEST_BOUND_FIRST) },
  { 2, N_ ("if it was used twice: skip it"), .without = SET_OF (ONCE_ONLY) },
  { 2, N_ ("if it was used: skip it"), .with = SET_OF (ONCE_ONLY) },
  { 2, N_ ("if another adds more: cut"), MARKS_CUT (GREEDY) },
  { 2, N_ ("count one use of it") },
  { 2, N_ ("search(word, length + its gain)"), EVENT_BIT (EVENT_VISIT) },
  { 2, N_ ("give the use back"), EVENT_BIT (EVENT_BACKTRACK) },
  { 0, N_ ("print best"), EVENT_BIT (EVENT_DONE) },
  { 0, NULL },
};

static gboolean
has_many_words (gconstpointer plan)
{
  return ((const ChainPlan *) plan)->input->n_words > MOST_WORDS_IN_SIDE_PANE;
}

static const View views[] = {
  { N_ ("Chain"), chain_paint, NULL },
  { N_ ("Overlap Graph"), chain_paint_graph, has_many_words, chain_graph_is_too_dense },
  { N_ ("Table"), chain_paint_table, has_many_words },
  { NULL, NULL, NULL },
};

static const Strategy strategies[] = { DEPTH_FIRST (&chain_rules, code), { NULL } };

const Puzzle chain_puzzle = {
  .id = "chain",
  .title = N_ ("Word Chain"),
  .judges = N_ ("NOIP 2000 · Luogu P1019"),
  .icon = "insert-link-symbolic",
  .goal = N_ ("Make the longest chain. Click the next word; each may be used twice."),
  .order = N_ ("Words are tried in the order of the input."),
  .examples = examples,
  .techniques = techniques,
  .n_techniques = N_CHAIN_TECHNIQUES,
  .strategies = strategies,
  .prepare = chain_prepare,
  .generate = chain_generate,
  .move_name = chain_move_name,
  .explain = chain_explain,
  .estimate = chain_estimate,
  .text = {
    .layout = N_ ("The number of words, then one word a line, then the start letter."),
    .parse = chain_parse,
    .owns_line = chain_owns_line,
    .format = chain_format,
    .answer = chain_answer,
    .judge = chain_judge,
  },
  .moves = {
    .key = chain_move_key,
  },
  .pictures = {
    .views = views,
    .grows = TRUE,
    .graph_dot = chain_graph_dot,
  },
  .contests = chain_contests,
};
