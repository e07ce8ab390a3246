/* Random lists of real words, which begin and end in few enough ways to overlap often. */
#include "puzzles/chain/parts.h"

static const char *const vocabulary[] = {
  "area",   "atlas", "after",  "agent",  "alone",  "anchor", "earth",  "east",  "eleven", "enter",
  "escape", "extra", "chart",  "chase",  "cheer",  "chain",  "nature", "near",  "nest",   "north",
  "notes",  "ninja", "rain",   "reach",  "rest",   "river",  "route",  "rules", "search", "seen",
  "solve",  "start", "stream", "state",  "target", "teach",  "thorn",  "trace", "trees",  "tutor",
  "heart",  "hedge", "hours",  "hunter", "match",  "memory", "meet",   "moves",
};

char *
chain_generate (GRand *random, Size size)
{
  static const int least_words[N_SIZES] = { 4, 7, 12 };
  g_autofree ChainInput *input = g_new0 (ChainInput, 1);
  Words taken = 0;

  for (int wanted = least_words[size] + g_rand_int_range (random, 0, 3 + (int) size);
       input->n_words < wanted;)
    {
      int choice = g_rand_int_range (random, 0, G_N_ELEMENTS (vocabulary));

      if (!(taken & SLOT_BIT (choice)))
        g_strlcpy (input->words[input->n_words++].text, vocabulary[choice],
                   sizeof input->words[0].text);
      taken |= SLOT_BIT (choice);
    }
  input->words[START_VERTEX].text[0] = input->words[0].text[0];
  return chain_format (input);
}
