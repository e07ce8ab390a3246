/* The language of a problem's input.txt: reading it, its three jobs, and drafting it. */
#include "judges/description-properties.h"
#include "judges/problem/problem.h"
#include "support/support.h"

#define WHOLE_LANGUAGE                                                                             \
  "cases until 0 0:\n"                                                                             \
  "n=1..20 m=1..20 t=0..n*m-1\n"                                                                   \
  "n lines: g[m]=\".#S\"; one g='S'\n"                                                             \
  "x=1..n y=1..m; where g[x][y]!='#'\n"                                                            \
  "t lines: a=1..n b=1..m; distinct a b\n"

/* With the built-in problems, these use every form of the language. */
static const char *const examples[] = {
  WHOLE_LANGUAGE,
  "n=1..300\np[n]=1..n; distinct p\n",
  "n=1..50\nn lines: a=1..n; distinct a\n",
  "5 lines: a[0..7]=1..9 0\n",
  "n=1..9\nn lines: w[1..8]=\"a-c\" d=UP|DOWN x=-9.00..9.00\n",
  "cases until end:\nk=0..4 a[k]=-5..5 c=\"NESW\"\n",
  "t=1..4 most=2..9\nt cases:\nn=1..most\nn-1 lines: u=1..n v=1..n; where u<v; distinct u v\n",
  "n=0..3\nn lines: d[n]=A|B|CD\n-1 7\n",
  "n=1..100; where n>90\n",
};

static Description *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  Description *description = description_parse (text, &error);

  g_assert_no_error (error);
  return description;
}

static void
assert_error_is (const GError *error, const char *start)
{
  g_assert_nonnull (error);

  g_autofree char *message = text_error_describe (error, "f");

  if (!g_str_has_prefix (message + strlen ("f:"), start))
    g_test_fail_printf ("“%s” does not begin with “%s”", message, start);
}

static void
test_slips (void)
{
  static const char *const slips[][2] = {
    { "", "1:1: Expected an item" },
    { "n=1..", "1:6: Expected a number or a name" },
    { "n = 1..5", "1:2: Expected “=” here, with no space" },
    { "n=5", "1:4: Expected “..”" },
    { "// 行数\n\nn=1..m", "3:6: “m” is not defined" },
    { "n=1..n", "1:6: “n” is not defined" },
    { "n=1..5 n=1..5", "1:8: “n” is defined already" },
    { "n=1..5,m=1..5", "1:7: Expected a space" },
    { "n=1..5\nn lines a=1..5", "2:8: Expected “:”" },
    { "n=1..5\nn lines: g[n]=\".#", "2:18: Expected “\"”" },
    { "n=1..5\nn lines: g[n]=\"墙\"", "2:16: Expected an ASCII" },
    { "c=\"z-a\"", "1:6: A range of characters" },
    { "d=UP|", "1:6: Expected a word" },
    { "x=0..1.5", "1:6: Both ends need" },
    { "x=0.5..2", "1:8: Both ends need" },
    { "x=0.0..1.0 y=0..x", "1:17: “x” has decimals" },
    { "n=1..1e19", "1:6: A number may be at most" },
    { "2 lines: g[2]=0..1\nx=1..2; where g[x]==0", "2:15: “g” takes 2 indexes" },
    { "n=1..5; when n>1", "1:9: Expected “where”" },
    { "n=1..5; where n=1", "1:16: Expected an operator" },
    { "n=1..5\nx=1..5; distinct n", "2:18: This rule takes" },
    { "3 lines: x=1..5 y=1..5; one x=y", "1:31: The values of “one”" },
    { "a[0..3]=1..9 b[2]=1..9", "1:14: Only single values" },
    { "t=1..5\nt cases:", "2:1: The lines of a case" },
    { "cases until 0:\ncases until end:\nn=1..5", "2:1: A description may have only one" },
    { "n=1..5\ndraft", "2:1: Only the first line" },
    { "n=5..1", "1:1: No legal input could be drawn. The range of “n=5..1” is empty." },
    { "n=1..5; where n>9", "1:9: No legal input could be drawn. “where n>9” does not hold." },
    { "a[9]=1..3; distinct a", "1:12: No legal input" },
    { "n=0..0 m=1..5/n", "1:13: No legal input could be drawn. “5/n” divides by 0" },
    { "n=1e18..1e18 m=1..n*n", "1:19: No legal input" },
    { "cases until 0:\nn=0..0", "1:1: No legal input could be drawn. A case begins" },
    { "n=1e9..1e9\nn lines: a=1..5", "2:1: No input with at most 100,000 values" },
    { "n=9000..9999\nn lines: g[n]=0..1", "2:10: No input with at most 100,000 values" },
    { "1e18 lines: a[0]=1..5", "1:1: No input with at most 100,000 values" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (description_parse (slips[i][0], &error));
      assert_error_is (error, slips[i][1]);
    }
}

static void
test_deep_expression (void)
{
  g_autofree char *brackets = g_strnfill (10000, '(');
  g_autofree char *text = g_strconcat ("n=1..", brackets, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (description_parse (text, &error));
  assert_error_is (error, "1:106: An expression may have at most");
}

static void
test_expressions (void)
{
  static const char *const cases[][2] = {
    { "2+3*4", "14\n" },          { "(2+3)*4", "20\n" },
    { "10-3-2", "5\n" },          { "-7/2", "-3\n" },
    { "-7%2", "-1\n" },           { "1e5+'A'", "100065\n" },
    { "1<2==1", "1\n" },          { "1||0&&0", "1\n" },
    { "0&&1/0", "0\n" },          { "!5+(2>=2)+(1<=0)+(3!=4)+(1>1)", "2\n" },
    { "min(3,max(1,2))", "2\n" }, { "abs(2-9)", "7\n" },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("x=%s..%s", cases[i][0], cases[i][0]);
      g_autoptr (Description) description = parse (text);
      g_autofree char *input = description_draw (description, random, 0);

      g_assert_cmpstr (input, ==, cases[i][1]);
    }
}

static void
test_as_typed (void)
{
  const char *text = "\xEF\xBB\xBF"
                     "draft\r\n\r\n n=1..5\t// 行数\r\nn lines： g[n]=“.#/” ； where g[1]!='/'\r\n";
  g_autoptr (Description) draft = parse (text);
  g_autofree char *confirmed_text = description_confirm (text);
  g_autoptr (Description) confirmed = parse (confirmed_text);
  g_autofree char *tidy =
    description_validate (confirmed, "\xEF\xBB\xBF 2 \r\n\r\n\t.#\r\n#/\r\n\x1A", NULL);

  g_assert_true (description_is_draft (draft));
  g_assert_false (description_is_draft (confirmed));
  g_assert_cmpstr (tidy, ==, "2\n.#\n#/\n");
}

static void
test_illegal_inputs (void)
{
  static const char *const cases[][2] = {
    { "", "1:1: The input ends where “n=1..20”" },
    { "1 2\n0", "1:4: The line ends where “t=0..n*m-1”" },
    { "1 2 0 7\n", "1:7: The description has nothing more" },
    { "1 2 2\n", "1:5: “2” does not fit" },
    { "1 2 0\nS\n", "2:1: The length of this is 1" },
    { "1 2 0\nSx\n", "2:2: “x” does not fit" },
    { "1 2 0\nSS\n", "2:1: “one g='S'” does not hold" },
    { "1 2 0\n..\n", "2:1: “one g='S'” does not hold" },
    { "1 2 0\nS#\n1 2\n0 0\n", "3:1: “where g[x][y]!='#'” does not hold" },
    { "1 3 2\nS..\n1 1\n1 2\n1 2\n0 0\n", "5:1: “distinct a b” does not hold" },
    { "1 1 0\nS\n1 1\n", "3:4: The input must end with the line “0 0”" },
    { "1 1 0\nS\n1 1\n0 0\n5\n", "5:1: The description ends before" },
  };
  g_autoptr (Description) description = parse (WHOLE_LANGUAGE);

  assert_is_legal (description, "1 1 0\nS\n1 1\n2 2 2\n.#\nS.\n2 2\n1 2\n2 1\n0 0\n");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (description_validate (description, cases[i][0], &error));
      assert_error_is (error, cases[i][1]);
    }
}

static void
test_decimals (void)
{
  g_autoptr (Description) description = parse ("x=-9.00..9.00 y=-9.0..9.00");
  g_autofree char *tidy = description_validate (description, "-0.05 3.50", NULL);

  g_assert_cmpstr (tidy, ==, "-0.05 3.5\n");
  g_assert_null (description_validate (description, "1.005 1", NULL));
  g_assert_null (description_validate (description, "9.01 1", NULL));
}

static GPtrArray *
list_descriptions (void)
{
  g_autoptr (GPtrArray) problems = problems_list_built_in ();
  GPtrArray *texts = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    g_ptr_array_add (texts, (gpointer) examples[i]);
  for (guint i = 0; i < problems->len; i++)
    g_ptr_array_add (texts, (gpointer) problem_get_description_text (problems->pdata[i]));
  return texts;
}

static void
test_jobs_agree (void)
{
  g_autoptr (GPtrArray) texts = list_descriptions ();
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < texts->len; i++)
    {
      g_autoptr (Description) description = parse (texts->pdata[i]);

      for (int round = 0; round < support_rounds (8); round++)
        {
          g_autofree char *input = description_draw (description, random, round * 10 % 80);

          g_assert_nonnull (input);
          check_jobs_agree (description, random, round * 10 % 80);
        }
    }
}

static void
test_sizes_grow (void)
{
  g_autoptr (Description) description = parse ("n=1..2000\np[n]=1..n; distinct p\n");
  g_autoptr (Description) vast = parse ("n=1..1e9 m=1..1e9\nn lines: g[m]=\".#\"\n");
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  gboolean reached_limit = FALSE;

  for (int i = 0; i < 5; i++)
    {
      g_autofree char *small = description_draw (description, random, 0);
      g_autofree char *large = description_draw (description, random, 100);

      g_assert_cmpint (g_ascii_strtoll (small, NULL, 10), <=, 3);
      reached_limit |= g_str_has_prefix (large, "2000\n");
    }
  g_assert_true (reached_limit);

  g_autofree char *cut_down = description_draw (vast, random, 100);

  g_assert_cmpuint (strlen (cut_down), <=, (gsize) 2 * MOST_INPUT_VALUES);
}

static void
test_wide_open (void)
{
  g_autoptr (Description) maze =
    parse ("n=1..2 m=1..3\nn lines: g[m]=\".#ST\"; one g='S'; one g='T'\n"
           "x=1..n y=1..m u=1..n v=1..m");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *input = description_draw (maze, random, SCALE_WIDE_OPEN);

  g_assert_cmpstr (input, ==, "2 3\nS..\n..T\n1 1 2 3\n");
}

/* The moves from the first cell to the last of a grid of 21 by 21, or -1. */
static int
count_moves (const char *grid)
{
  static const int steps[] = { -22, -1, 1, 22 };
  int moves[21 * 22] = { 0 };
  int queue[21 * 22] = { 0 };
  int tail = grid[0] == '.';

  moves[0] = tail;
  for (int head = 0; head < tail; head++)
    for (int way = 0; way < 4; way++)
      {
        int next = queue[head] + steps[way];

        if (next < 0 || next >= 21 * 22 || grid[next] != '.' || moves[next] > 0)
          continue;
        moves[next] = moves[queue[head]] + 1;
        queue[tail++] = next;
      }
  return moves[21 * 22 - 2] - 1;
}

/* Noise gives ways of about 40 moves. */
static void
test_corridors (void)
{
  g_autoptr (Description) description = parse ("21 lines: g[21]=\".#\"");
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  int n_long = 0;
  int n_shut = 0;

  for (int i = 0; i < 100; i++)
    {
      g_autofree char *grid = description_draw (description, random, 50);
      int moves = count_moves (grid);

      n_long += moves >= 80;
      n_shut += moves < 0;
    }
  g_assert_cmpint (n_long, >=, 5);
  g_assert_cmpint (n_shut, >=, 5);
}

typedef struct
{
  const char *pattern; /* an input fails if it matches */
  char *best;
} Failure;

static OfferResult
keep_if_failing (const char *input, gpointer data)
{
  Failure *failure = data;

  if (!g_regex_match_simple (failure->pattern, input, 0, 0))
    return OFFER_REFUSED;
  g_free (failure->best);
  failure->best = g_strdup (input);
  return OFFER_KEPT;
}

static void
test_shrinking (void)
{
  static const char *const cases[][4] = {
    { "n=1..9 m=1..9\nn lines: g[m]=\".#S\"; one g='S'", "4 5\n#..#.\n.#S#.\n#.#.#\n.....\n", "S#",
      "1 2\nS#\n" },
    { "n=1..9\nn lines: g[n]=\".#x\"", "4\n...x\n.##.\n#...\n..#.\n", "x", "1\nx\n" },
    { "n=1..9\na[n]=-999..999", "6\n5 -80 731 2 0 44\n", "[1-9][0-9][0-9]", "1\n100\n" },
    { "n=1..9\nn lines: g[n]=\".#\"\nx=1..n y=1..n; where g[x][y]=='#'",
      "4\n....\n....\n....\n..#.\n4 3\n", "", "1\n#\n1 1\n" },
    { "t=1..5\nt cases:\nw[1..9]=\"a-z\"", "3\nhello\nquiz\nworld\n", "z", "1\nz\n" },
    { "cases until 0:\nn=1..99", "5\n77\n9\n0\n", "[1-9][0-9]", "10\n0\n" },
    { "x=-9.00..9.00 d=UP|DOWN", "-7.25 DOWN\n", "^-[2-9]", "-2 UP\n" },
    { "n=1..9\nn lines: k=0..5 a[k]=1..9", "2\n3 1 2 3\n4 5 6 8 7\n", "8", "1\n1 8\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Description) description = parse (cases[i][0]);
      Failure failure = { cases[i][2] };

      description_shrink (description, cases[i][1], keep_if_failing, &failure);
      g_assert_cmpstr (failure.best, ==, cases[i][3]);
      g_free (failure.best);
    }
}

static void
test_grids (void)
{
  g_autoptr (Description) description = parse (WHOLE_LANGUAGE);
  g_autoptr (GArray) grids =
    description_find_grids (description, "1 1 0\nS\n1 1\n2 3 1\n.#.\nS..\n2 2\n1 2\n0 0\n");
  InputGrid second = { 4, 2, 3, FALSE };

  g_assert_cmpuint (grids->len, ==, 2);
  g_assert_cmpmem (&g_array_index (grids, InputGrid, 1), sizeof second, &second, sizeof second);
}

static void
test_drafts (void)
{
  static const char *const cases[][2] = {
    { "3 4\n.#..\nS..#\n#.T.\n", "n=1..5 m=1..5\nn lines: g[m]=\".#ST\"; one g='S'; one g='T'\n" },
    { "3\n001\n101\n100\n1 1 3 3\n",
      "n=1..5\nn lines: g[n]=\"01\"\nx=1..n y=1..n z=1..n w=1..n\n" },
    { "4 2\n1 2 30\n3 4 7\n", "n=1..5 m=1..5\nm lines: x=1..n y=1..n z=1..50\n" },
    { "6\r\n5 -3 8 1 9 2\r\n", "n=1..10\na[n]=-10..10\n" },
    { "2\n1.25 3\n-2 0.5\n", "n=1..5\nn lines: x=-5.00..5.00 y=0.0..5.0\n" },
    { "2 3\n.#.\n...\n1 2\n#.\n0 0\n", "cases until 0 0:\nn=1..5 m=1..5\nn lines: g[m]=\".#\"\n" },
    { "2\n5\n1 9 3 4 7\n4\n8 6 2 2\n", "t=1..5\nt cases:\nn=1..5\na[n]=1..10\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) drafts = drafts_from_samples ((const char *[]){ cases[i][0], NULL }, NULL);

      g_assert_cmpstr (drafts[0] + strlen ("draft\n"), ==, cases[i][1]);
    }

  /* The first alone could be a grid of 3 by 3. */
  const char *two[] = { "3 3\n1 2 5\n2 3 4\n1 3 2\n", "4 2\n1 4 9\n2 3 1\n", NULL };
  g_auto (GStrv) drafts = drafts_from_samples (two, NULL);

  assert_contains (drafts[0], "\nm lines: x=1..n y=1..n z=1..10\n");
  g_assert_null (drafts_from_samples ((const char *[]){ " \n", NULL }, NULL));
}

/* Cuts, repeats or replaces a few short pieces. */
static char *
damage (const char *text, GRand *random)
{
  static const char *const pieces[] = { "..", "[", "]", "=", "\"", "'", ";", " ",  "\n",   "0",
                                        "9",  "-", "n", "|", "*",  "/", "(", "墙", "\xFF", "1e3" };
  GString *damaged = g_string_new (text);

  for (int n_left = g_rand_int_range (random, 1, 3); n_left > 0; n_left--)
    {
      int at = g_rand_int_range (random, 0, (int) damaged->len + 1);
      int length = g_rand_int_range (random, 0, 3);

      g_string_erase (damaged, at, MIN (length, (int) damaged->len - at));
      if (g_rand_boolean (random))
        g_string_insert (damaged, at, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
    }
  return g_string_free (damaged, FALSE);
}

static void
test_damaged_texts (void)
{
  g_autoptr (GPtrArray) texts = list_descriptions ();
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  int n_accepted = 0;

  for (guint i = 0; i < texts->len; i++)
    {
      g_autoptr (Description) sound = parse (texts->pdata[i]);
      g_autofree char *legal = description_draw (sound, random, 10);

      for (int round = 0; round < support_rounds (20); round++)
        {
          g_autofree char *text = damage (texts->pdata[i], random);
          g_autofree char *input = damage (legal, random);

          n_accepted += check_any_description (text, input, random);
          if (round % 20 == 0)
            check_any_sample (input);
        }
    }
  g_assert_cmpint (n_accepted, >, 50);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/descriptions/slips", test_slips);
  g_test_add_func ("/descriptions/deep-expression", test_deep_expression);
  g_test_add_func ("/descriptions/expressions", test_expressions);
  g_test_add_func ("/descriptions/as-typed", test_as_typed);
  g_test_add_func ("/descriptions/illegal-inputs", test_illegal_inputs);
  g_test_add_func ("/descriptions/decimals", test_decimals);
  g_test_add_func ("/descriptions/jobs-agree", test_jobs_agree);
  g_test_add_func ("/descriptions/sizes-grow", test_sizes_grow);
  g_test_add_func ("/descriptions/wide-open", test_wide_open);
  g_test_add_func ("/descriptions/corridors", test_corridors);
  g_test_add_func ("/descriptions/shrinking", test_shrinking);
  g_test_add_func ("/descriptions/grids", test_grids);
  g_test_add_func ("/descriptions/drafts", test_drafts);
  g_test_add_func ("/descriptions/damaged-texts", test_damaged_texts);
  return g_test_run ();
}
