/* Word chain as the contest sets it. Words are cut from one another, so that they overlap in many
 * ways and contain each other. */
#include "puzzles/chain/parts.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_WORDS 20
#define MOST_LETTERS 12
#define MOST_STEPS 20000000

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

/* The ways to read the statement other than the tutor's. They can be combined. */
enum
{
  READ_ONCE_LISTED = 1 << 0,  /* a word that is listed twice may still be used only twice */
  READ_NONE_INSIDE = 1 << 1,  /* of two different neighbors, neither may stand inside the other */
  READ_NONE_AT_ENDS = 1 << 2, /* or at least not at its start or its end */
  N_READINGS = (READ_NONE_AT_ENDS | READ_ONCE_LISTED) + 1
};

static gboolean
holds (const char *word, const char *part, int reading)
{
  if (g_str_equal (word, part))
    return FALSE;
  if (reading & READ_NONE_INSIDE)
    return strstr (word, part) != NULL;
  return (reading & READ_NONE_AT_ENDS)
         && (g_str_has_prefix (word, part) || g_str_has_suffix (word, part));
}

static gboolean
may_follow (const Word *words, int from, int to, int reading)
{
  for (int earlier = 0; earlier < to && (reading & READ_ONCE_LISTED); earlier++)
    if (g_str_equal (words[earlier].text, words[to].text))
      return FALSE;
  if (from == START_VERTEX)
    return TRUE;
  return !holds (words[from].text, words[to].text, reading)
         && !holds (words[to].text, words[from].text, reading);
}

/* Each reading only takes edges out of the overlap graph. -1 if it takes none, or takes too long.
 */
static int
solve_as_read (const ChainInput *input, int reading)
{
  g_autofree ChainPlan *plan = chain_prepare (input, 0);
  gboolean differs = FALSE;

  for (int from = 0; from <= START_VERTEX; from++)
    for (int to = 0; to < input->n_words; to++)
      if (plan->gains[from][to] != 0 && !may_follow (input->words, from, to, reading))
        {
          plan->gains[from][to] = 0;
          plan->followers[from] &= ~SLOT_BIT (to);
          differs = TRUE;
        }
  if (!differs)
    return -1;

  g_autoptr (Search) search = search_new (&(SearchSpec){ &depth_engine, &chain_rules, plan });

  search_run (search, MOST_STEPS, NULL, NULL);
  return outcome_is_finished (search->progress.outcome) ? search->progress.score : -1;
}

static const char *
open_output (gconstpointer plan, const GArray *words, const Solution *right)
{
  const ChainInput *input = ((const ChainPlan *) plan)->input;
  int length = 0;

  if (words->len != 1 || !token_to_int (tokens_get (words, 0), &length) || length <= 0
      || length > right->score)
    return NULL;
  if (solve_as_read (input, READ_ONCE_LISTED) == length)
    return N_ (
      "The statement does not say whether a word that is listed twice may be used four times.");
  for (int reading = READ_NONE_INSIDE; reading < N_READINGS; reading++)
    if (solve_as_read (input, reading) == length)
      return N_ (
        "The statement can be read to forbid two neighbors of which one contains the other.");
  return NULL;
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
    .open_output = open_output,
  },
  { 0 },
};
