/* The classic form at its full range, against trying every assignment. */
#include "puzzles/moment.h"
#include "support/support.h"
#include "tools/check.h"

#include <string.h>

#define ROUNDS 60
#define MOST_LETTERS 4
#define LONGEST_SENTENCE 230

static char *
make_numbers (GRand *random)
{
  static const int most_addends[] = { 2, 4, 12, 257 };
  int addends = g_rand_int_range (random, 1, most_addends[g_rand_int_range (random, 0, 4)]);
  gboolean is_difference = addends > 1 && g_rand_boolean (random);
  const char *sign = is_difference ? " - " : " + ";
  int first = g_rand_int_range (random, 0, 1000);
  int total = first + (g_rand_int_range (random, 0, 3) == 0);
  g_autoptr (GString) others = g_string_new (NULL);

  for (int i = 1; i < addends; i++)
    {
      int number = g_rand_int_range (random, 0, g_rand_boolean (random) ? 100 : 10000);

      g_string_append_printf (others, "%s%d", sign, number);
      total += number;
    }

  int lead = is_difference ? total : first;
  int result = is_difference ? first : total;

  return g_rand_boolean (random) ? g_strdup_printf ("%d%s = %d", lead, others->str, result)
                                 : g_strdup_printf ("%d = %d%s", result, lead, others->str);
}

/* Most occurrences of a few digits become letters. */
static char *
make_sum (GRand *random)
{
  char *text = make_numbers (random);
  int shift = g_rand_int_range (random, 0, 10);

  for (char *at = text; *at != '\0'; at++)
    if (g_ascii_isdigit (*at) && (*at + shift) % 10 < MOST_LETTERS
        && g_rand_int_range (random, 0, 8) > 0)
      *at = (char) ('A' + (*at + shift) % 10);
  if (strpbrk (text, G_CSET_A_2_Z) == NULL)
    *text = 'A';
  return text;
}

/* The left side less the right, or 1 if a word begins with a letter that is 0. */
static gint64
evaluate (char *const *words, const int digits[MOST_LETTERS])
{
  gint64 total = 0;

  for (int side = 1, sign = 1; *words != NULL; words++)
    {
      gint64 value = 0;

      if (strchr ("+-=", **words) != NULL)
        {
          side = **words == '=' ? -1 : side;
          sign = **words == '-' ? -1 : 1;
          continue;
        }
      for (const char *at = *words; *at != '\0'; at++)
        value = 10 * value + (g_ascii_isdigit (*at) ? *at - '0' : digits[*at - 'A']);
      if (g_ascii_isupper (**words) && digits[**words - 'A'] == 0 && (*words)[1] != '\0')
        return 1;
      total += value * side * sign;
    }
  return total;
}

static gboolean
can_be_solved (char *const *words, int digits[MOST_LETTERS], int letter, guint taken)
{
  if (letter == MOST_LETTERS)
    return evaluate (words, digits) == 0;
  for (digits[letter] = 0; digits[letter] < 10; digits[letter]++)
    if (!(taken >> digits[letter] & 1)
        && can_be_solved (words, digits, letter + 1, taken | 1U << digits[letter]))
      return TRUE;
  return FALSE;
}

static void
assert_solves (const Setup *setup, const char *text, const char *answer)
{
  g_auto (GStrv) numbers = g_strsplit (answer, " ", -1);
  g_autoptr (Check) check = check_output (setup, answer, (Limits){ 0 }, NULL);

  g_assert_cmpuint (strlen (answer), ==, strlen (text));
  for (gsize i = 0; text[i] != '\0'; i++)
    g_assert_true (g_ascii_isupper (text[i]) || text[i] == answer[i]);
  g_assert_cmpint (evaluate (numbers, (int[MOST_LETTERS]){ 0 }), ==, 0);
  g_assert_cmpint (check->judgement.ruling, ==, RULING_RIGHT);
}

static gboolean
assert_short_sentence (const Search *search, const Event *event, gpointer setup)
{
  Moment moment = moment_of_search (setup, search);
  g_autofree char *sentence = moment_explain (&moment);

  g_assert_cmpint (g_utf8_strlen (sentence, -1), <, LONGEST_SENTENCE);
  return FALSE;
}

static void
test_random_sums (void)
{
  static const char *const sets[] = { "none", "textbook", "best", "none carry-chain",
                                      "none either-carry forced-digit" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  int rounds = support_rounds (ROUNDS);
  int solved = 0;

  for (int round = 0; round < rounds; round++)
    {
      g_autofree char *text = make_sum (random);
      g_auto (GStrv) words = g_strsplit (text, " ", -1);
      gboolean solvable = can_be_solved (words, (int[MOST_LETTERS]){ 0 }, 0, 0);

      solved += solvable;
      for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
        {
          g_autoptr (Setup) setup = setup_from_text ("alphametic", text, sets[i]);
          g_autoptr (Search) search = setup_start_search (setup);
          g_autofree char *answer = setup_find_answer (setup);

          if (solvable == g_str_equal (answer, "-1"))
            g_error ("with %s, %s gives %s", sets[i], text, answer);
          if (solvable)
            assert_solves (setup, text, answer);
          search_run (search, 40, assert_short_sentence, setup);
        }
    }
  g_assert_cmpint (solved, >, rounds / 10);
  g_assert_cmpint (solved, <, rounds - rounds / 10);
}

static void
test_outputs (void)
{
  static const struct
  {
    const char *sum, *output, *reason;
  } cases[] = {
    { "SEND + MORE = MONEY", "9567\n1085\n10652\n", "Right" },
    { "SEND + MORE = MONEY", "  9567\n+ 1085\n------\n 10652\n", "Right" },
    { "SEND + MORE = MONEY", "9 5 6 7\n1 0 8 5\n1 0 6 5 2\n", "Right" },
    { "SEND + MORE = MONEY", "9567, 1085, 10652", "Right" },
    { "SEND + MORE = MONEY", "9567 + 1085 == 10652", "Right" },
    { "SEND + MORE = MONEY", "95671\n085\n10652\n", "a digit for each letter" },
    { "SEND + MORE = MONEY", "9567 - 1085 = 10652", "a digit for each letter" },
    { "SEND + MORE = MONEY", "9567\n1085\n10653\n", "Column 1 does not add up" },
    { "MONEY - MORE = SEND", "10652\n-1085\n-----\n9567", "Right" },
    { "MONEY - MORE = SEND", "10652 + 1085 = 9567", "a digit for each letter" },
    { "MONEY = SEND + MORE", "10652 9567 1085", "Right" },
    { "K8 + 1K = M4", "68 + 16 = 84", "Right" },
    { "K8 + 1K = M4", "67 + 16 = 83", "7 where the puzzle gives the digit 8" },
    { "A+A+A+A+A+A+B=BB", "1 1 1 1 1 1 2 22", "6×A + B = 6×1 + 2 = 8 ends in 8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Setup) setup = setup_from_text ("alphametic", cases[i].sum, "textbook");
      g_autoptr (Check) check = check_output (setup, cases[i].output, (Limits){ 0 }, NULL);

      assert_contains (check->judgement.reason, cases[i].reason);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/sums/random", test_random_sums);
  g_test_add_func ("/sums/outputs", test_outputs);
  return g_test_run ();
}
