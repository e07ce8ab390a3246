/* Word chain as the contest sets it. Words are cut from one another, so that they overlap in many
 * ways and contain each other. */
#include "puzzles/chain/parts.h"

#include <string.h>

#define MOST_WORDS 20
#define MOST_LETTERS 12

static const char *
pick_word (Choices *choices, const GPtrArray *words)
{
  return words->pdata[choose (choices, 0, (int) words->len - 1)];
}

static char *
draw_word (Choices *choices, const GPtrArray *words, int n_letters, int longest)
{
  GString *word = g_string_new (NULL);
  int wanted = choose (choices, 1, longest);

  if (words->len > 0 && choose_chance (choices, 50))
    {
      const char *other = pick_word (choices, words);
      int length = (int) strlen (other);

      g_string_append (word, other + length - choose (choices, 1, length));
    }
  while (word->len == 0 || choose_more (choices, (int) word->len, wanted))
    g_string_append_c (word, (char) ('a' + choose (choices, 0, n_letters - 1)));
  return g_string_free (word, FALSE);
}

static char *
draw (Choices *choices, int scale)
{
  int n_words = choose_scaled (choices, 2, MOST_WORDS, MIN (scale * scale / 70 + 3, 100));
  int n_letters = choose (choices, 2 + n_words * n_words / 30, MIN (3 + 2 * n_words, 26));
  int longest = choose_scaled (choices, 3, MOST_LETTERS, scale);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  GString *text = g_string_new (NULL);

  while (words->len == 0 || choose_more (choices, (int) words->len, n_words))
    {
      char *word = draw_word (choices, words, n_letters, longest);

      g_ptr_array_insert (words, (int) words->len - choose (choices, 0, (int) words->len), word);
    }
  g_string_append_printf (text, "%u\n", words->len);
  for (guint i = 0; i < words->len; i++)
    g_string_append_printf (text, "%s\n", (char *) words->pdata[i]);
  g_string_append_printf (text, "%c\n", *pick_word (choices, words));
  return g_string_free (text, FALSE);
}

static gboolean
is_legal (const char *text, gconstpointer data)
{
  const ChainInput *input = data;
  gboolean starts = FALSE;

  for (int i = 0; i < input->n_words; i++)
    {
      const char *word = input->words[i].text;

      if (word[strspn (word, "abcdefghijklmnopqrstuvwxyz")] != '\0')
        return FALSE;
      starts |= *word == *input->words[START_VERTEX].text;
    }
  return starts && input->n_words <= MOST_WORDS;
}

static const char *const traps[] = {
  "1\na\na\n",
  "1\naa\na\n",
  "1\naaa\na\n",
  "2\nat\natide\na\n",
  "2\ncat\nat\nc\n",
  "2\nab\naa\na\n",
  "3\nab\nba\nab\na\n",
  "2\nabcd\ncdcdx\na\n",
  "20\ntu\nst\nrs\nqr\npq\nop\nno\nmn\nlm\nkl\njk\nij\nhi\ngh\nfg\nef\nde\ncd\nbc\nab\na\n",
  "20\nab\nbc\ncd\nde\nef\nfg\ngh\nhi\nij\njk\nkl\nlm\nmn\nno\nop\npq\nqr\nrs\nsz\nzebra\nz\n",
  NULL,
};

/* Words that all follow one another. */
static const char *const heavy[] = {
  "5\narea\naroma\nagenda\nalgebra\nantenna\na\n",
  NULL,
};

const Contest chain_contests[] = {
  {
    .hints = (const char *const[]){ "chain", "1019", "dragon", "solitaire", "接龙", "接龍", NULL },
    .seconds = 1,
    .quick_nodes = 5000,
    .most_nodes = 1000000,
    .probes = { "5\nat\ntouch\ncheat\nchoose\ntact\na\n", "1\nelephants\ne\n",
                "2\nsearching\ngardener\ns\n", "3\nmountain\nnotebook\nkingfisher\nm\n",
                "2\nbutterfly\ncaterpillar\nc\n" },
    .traps = traps,
    .heavy = heavy,
    .draw = draw,
    .is_legal = is_legal,
  },
  { 0 },
};
