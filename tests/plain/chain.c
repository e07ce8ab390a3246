#include "plain/plain.h"

#define MOST_WORDS 64

typedef struct
{
  Plain *plain;
  gboolean greedy;
  int most_uses;
  int count;
  char **words;
  /* What a word adds after another, or 0. The last row is for the start letter. */
  int gains[MOST_WORDS + 1][MOST_WORDS];
  int uses[MOST_WORDS];
  int best;
} Chain;

static int
find_gain (const char *first, const char *second, gboolean longest)
{
  int length = (int) g_utf8_strlen (second, -1);
  int shorter = MIN ((int) g_utf8_strlen (first, -1), length);

  for (int i = 1; i < shorter; i++)
    {
      int overlap = longest ? shorter - i : i;
      g_autofree char *prefix = g_utf8_substring (second, 0, overlap);

      if (g_str_has_suffix (first, prefix))
        return length - overlap;
    }
  return 0;
}

static int
gain_now (const Chain *chain, int last, int word)
{
  return chain->uses[word] < chain->most_uses ? chain->gains[last][word] : 0;
}

static int
find_greediest (const Chain *chain, int last)
{
  int choice = 0;

  for (int word = 1; word < chain->count; word++)
    if (gain_now (chain, last, word) > gain_now (chain, last, choice))
      choice = word;
  return choice;
}

static void
search (Chain *chain, int last, int length, gint64 node)
{
  if (length > chain->best)
    {
      chain->best = length;
      plain_log (chain->plain, "solution %" G_GINT64_FORMAT, node);
    }
  for (int word = 0; word < chain->count; word++)
    {
      if (gain_now (chain, last, word) == 0)
        continue;

      const char *cut = chain->greedy && word != find_greediest (chain, last) ? "greedy" : NULL;
      gint64 child = plain_reach (chain->plain, node, cut, "%s", chain->words[word]);

      if (cut != NULL)
        continue;
      chain->uses[word]++;
      search (chain, word, length + chain->gains[last][word], child);
      chain->uses[word]--;
    }
  plain_log (chain->plain, "backtrack %" G_GINT64_FORMAT, node);
}

char *
plain_chain (Plain *plain, const char *text)
{
  g_auto (GStrv) words = plain_split (text);
  Chain chain = { plain, plain_uses (plain, "greedy"), plain_uses (plain, "once-only") ? 1 : 2,
                  plain_number (words[0]), words + 1 };
  gboolean longest = plain_uses (plain, "longest-overlap");

  for (int to = 0; to < chain.count; to++)
    {
      if (g_str_has_prefix (chain.words[to], chain.words[chain.count]))
        chain.gains[MOST_WORDS][to] = (int) g_utf8_strlen (chain.words[to], -1);
      for (int from = 0; from < chain.count; from++)
        chain.gains[from][to] = find_gain (chain.words[from], chain.words[to], longest);
    }
  search (&chain, MOST_WORDS, 0, plain_reach (plain, NO_PARENT, NULL, "root"));
  plain_log (plain, "done");
  return g_strdup_printf ("%d", chain.best);
}
