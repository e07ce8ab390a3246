/* Rewrite as the contest sets it. The target is picked from a layer of a small search, so that its
 * distance is known, and even a search from one end is quick. */
#include "puzzles/rewrite/parts.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_RULES 6
#define MOST_LENGTH 20
#define MOST_STRINGS 400
#define MOST_DEPTH (REWRITE_MAX_MOVES + 2)

/* The strings within reach, nearest first. */
typedef struct
{
  GPtrArray *strings;
  GHashTable *seen;
  guint ends[MOST_DEPTH + 1]; /* of each whole layer */
  int depth;
} Layers;

static char *
draw_string (Choices *choices, const char *alphabet, int least, int most)
{
  GString *text = g_string_new (NULL);
  int wanted = choose (choices, least, most);

  while ((int) text->len < least || choose_more (choices, text->len, wanted))
    g_string_append_c (text, alphabet[choose (choices, 0, (int) strlen (alphabet) - 1)]);
  return g_string_free (text, FALSE);
}

static void
add_results (Layers *layers, const char *string, const char *from, const char *to)
{
  for (const char *at = strstr (string, from); at != NULL; at = strstr (at + 1, from))
    {
      g_autofree char *result =
        g_strdup_printf ("%.*s%s%s", (int) (at - string), string, to, at + strlen (from));

      if (g_hash_table_contains (layers->seen, result))
        continue;
      g_hash_table_add (layers->seen, result);
      g_ptr_array_add (layers->strings, g_steal_pointer (&result));
    }
}

/* FALSE if the layer is empty or too large. @rules holds both sides of each. */
static gboolean
add_layer (Layers *layers, const GPtrArray *rules)
{
  guint end = layers->ends[layers->depth];

  for (guint i = layers->depth > 0 ? layers->ends[layers->depth - 1] : 0; i < end; i++)
    for (guint rule = 0; rule < rules->len; rule += 2)
      {
        if (layers->strings->len > MOST_STRINGS)
          return FALSE;
        add_results (layers, layers->strings->pdata[i], rules->pdata[rule], rules->pdata[rule + 1]);
      }
  if (layers->strings->len == end)
    return FALSE;
  layers->ends[++layers->depth] = layers->strings->len;
  return TRUE;
}

static char *
pick_target (Choices *choices, const Layers *layers)
{
  int depth = layers->depth;

  if (depth >= REWRITE_MAX_MOVES - 1 && choose_chance (choices, 70))
    depth = choose (choices, REWRITE_MAX_MOVES - 1, MIN (depth, REWRITE_MAX_MOVES + 1));
  else
    depth = choose (choices, (depth + 1) / 2, depth);

  guint first = layers->ends[depth - 1];
  guint count = layers->ends[depth] - first;
  guint offset = choose (choices, 0, (int) count - 1);

  for (guint i = 0; i < count; i++)
    if (strlen (layers->strings->pdata[first + (offset + i) % count]) <= MOST_LENGTH)
      return g_strdup (layers->strings->pdata[first + (offset + i) % count]);
  return NULL;
}

static char *
draw_target (Choices *choices, const char *alphabet, const char *start, const GPtrArray *rules)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Layers layers = { strings, seen, { 1 } };

  g_ptr_array_add (strings, g_strdup (start));
  g_hash_table_add (seen, strings->pdata[0]);
  while (layers.depth < MOST_DEPTH && add_layer (&layers, rules))
    continue;
  if (strings->len <= MOST_STRINGS && choose_chance (choices, layers.depth < 2 ? 4 : 15))
    return draw_string (choices, alphabet, 1, (int) strlen (start));
  return layers.depth > 1 || (layers.depth == 1 && choose_chance (choices, 20))
           ? pick_target (choices, &layers)
           : NULL;
}

static char *
draw (Choices *choices, int scale)
{
  static const char *const alphabets[] = { "ab", "abc", "abcd", "abcdef", "aA1", "01xy" };
  const char *alphabet = alphabets[choose_scaled (choices, 0, 5, MIN (2 * scale + 10, 100))];
  int n_rules = choose_scaled (choices, 1, MOST_RULES, MIN (2 * scale + 10, 100));
  int longest = choose (choices, 2, 3 + scale / 60);
  g_autofree char *start = draw_string (choices, alphabet, 1, 5 + scale * 15 / 100);
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func (g_free);

  while (rules->len == 0 || choose_more (choices, (int) rules->len / 2, n_rules))
    for (int side = 0; side < 2; side++)
      g_ptr_array_add (rules, draw_string (choices, alphabet, 1, longest));

  g_autofree char *target = draw_target (choices, alphabet, start, rules);

  if (target == NULL || g_str_equal (target, start))
    return NULL;

  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s %s\n", start, target);
  for (guint i = 0; i < rules->len; i += 2)
    g_string_append_printf (text, "%s %s\n", (char *) rules->pdata[i],
                            (char *) rules->pdata[i + 1]);
  return g_string_free (text, FALSE);
}

static gboolean
is_legal_pair (const Pair *pair)
{
  for (int side = 0; side < 2; side++)
    if (pair->sides[side].length == 0 || pair->sides[side].length > MOST_LENGTH
        || !g_str_is_ascii (pair->sides[side].text) || strchr (pair->sides[side].text, ' ') != NULL)
      return FALSE;
  return TRUE;
}

static gboolean
is_legal (const char *text, gconstpointer data)
{
  const RewriteInput *input = data;

  for (int i = 0; i < input->n_rules; i++)
    if (!is_legal_pair (&input->rules[i]))
      return FALSE;
  return input->n_rules >= 1 && input->n_rules <= MOST_RULES && is_legal_pair (&input->ends);
}

static const char *
open_input (gconstpointer plan, const Solution *right)
{
  if (right->outcome != OUTCOME_SOLVED)
    return NULL;
  if (right->score == 0)
    return N_ ("The statement does not say what to print when the start is the target.");

  Path way = rewrite_join (right);

  for (int length = 1; length < way.length; length++)
    {
      g_autofree char *string = rewrite_string_at (plan, &way, length);

      if (strlen (string) > MOST_LENGTH)
        return N_ ("The statement does not say whether a string on the way may be longer than 20.");
    }
  return NULL;
}

/* Returns FALSE unless the output is a number of moves, or says that there is no answer. */
static gboolean
read_moves (const GArray *words, int *moves)
{
  *moves = NO_ANSWER;
  if (words->len == 2)
    return g_str_equal (tokens_get (words, 0)->text, "NO")
           && g_str_equal (tokens_get (words, 1)->text, "ANSWER!");
  return words->len == 1 && token_to_int (tokens_get (words, 0), moves) && *moves >= 0;
}

static gboolean
accepts (gconstpointer data, const GArray *words, const Solution *own)
{
  const RewritePlan *plan = data;
  TechniqueSet skipping =
    TECHNIQUE_BIT (REWRITE_FIRST_MATCH_ONLY) | TECHNIQUE_BIT (REWRITE_SKIP_OVERLAPS);
  int moves = 0;

  if (!read_moves (words, &moves))
    return FALSE;
  /* Many programs with eleven-moves get only part of the way into the eleventh layer: they test
   * for the target before they test the depth, and stop at the first string that is too deep. */
  if (moves == NO_ANSWER && own->outcome == OUTCOME_SOLVED && own->score > REWRITE_MAX_MOVES)
    return TRUE;
  if (!HAS_TECHNIQUE (plan->techniques, REWRITE_ONE_NODE_TURNS)
      || !HAS_TECHNIQUE (plan->techniques, REWRITE_TWO_WAY) || (plan->techniques & skipping) != 0)
    return FALSE;
  return rewrite_turns_could_give (plan, moves);
}

static const char *const traps[] = {
  "a a\na b\n",
  ("a c\na bbbbbbbbbbbbbbbbbbbb\nbb bbb\nbbbbbbbbbbbbbbbbbbbb xbbbbbbbbbbbbbbbbbbx\n"
   "xb xxb\nxxbbbbbbbbbbbbbbbbbb c\ncx c\n"),
  "a accccccccc\na ac\n",
  "a acccccccccc\na ac\n",
  "a accccccccccc\na ac\n",
  "bb bab\nb ab\n",
  "ccc cb\ncc b\n",
  "a c\na b\na c\n",
  "a c\na b\nb a\n",
  "a b\na a\na b\n",
  "a g\nf g\ne f\nd e\nc d\nb c\na b\n",
  "bb aabbb\nab bb\nb aa\nab baa\n",
  "abcdefghijklmnopqrst ABCDEFGHIJKLMNOPQRST\nabcdefghijklmnopqrst ABCDEFGHIJKLMNOPQRST\n",
  NULL,
};

/* Few strings and very many ways to them. */
static const char *const heavy[] = {
  "aaaaaaaaaaaa bbbbbbbbbbbb\na b\nb a\n",
  "aaaaaaaaaaaaaa bbbbbbbbbbaaaa\na b\nb a\n",
  NULL,
};

const Contest rewrite_contests[] = {
  {
    .hints = (const char *const[]){ "no answer", "1032", "rewrite", "字串变换", "字串變換", NULL },
    .seconds = 1,
    .quick_nodes = 2000,
    .most_nodes = 20000,
    .variants = TECHNIQUE_BIT (REWRITE_TWO_WAY) | TECHNIQUE_BIT (REWRITE_SMALLER_SIDE),
    .probes = { "abcd xyz\nabc xu\nud y\ny yz\n", "ab cd\na c\nb d\n", "ab xy\na c\n",
                "a f\na b\nb c\nc d\nd e\ne f\n", "hello jello\nh j\n" },
    .traps = traps,
    .heavy = heavy,
    .hardest = "xxxxxxxy yyyyyyyyyyyx\nxy yyy\nyyx xy\nyx xxx\nyx yyx\nxx yxy\nxx xyx\n",
    .hardest_note = N_ (
      "Only some judges have an input like it. There a search from the start alone stores about 260,000 strings, and a two-way search, from both ends at once, a few thousand."),
    .draw = draw,
    .is_legal = is_legal,
    .open_input = open_input,
    .accepts = accepts,
  },
  { 0 },
};
