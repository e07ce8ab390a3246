/* A text that could mean two things says which was taken, and one of another problem is not solved
 * in silence. */
#include "document/cases.h"
#include "support/support.h"

#define ORDERED "1 2 3 4 5 6 7 8 0"
#define BLANK_FIRST "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"
#define GUESS "that is a guess"

typedef struct
{
  const char *text;
  const char *answers; /* of all the cases, with a space between */
  const char *warning; /* a part of one, or NULL if there must be none */
} Reading;

static char *
answer_each_case (Document *document)
{
  GString *answers = g_string_new (NULL);

  for (int i = 0; i < cases_count (document); i++)
    {
      cases_choose (document, i);

      g_autoptr (Setup) plain = document_get_setup (document, 0);
      g_autoptr (Setup) best = setup_vary_preset (plain, PRESET_BEST);
      g_autofree char *answer = setup_find_answer (best);

      g_string_append_printf (answers, "%s%s", i > 0 ? " " : "", answer);
    }
  return g_string_free (answers, FALSE);
}

/* What is saved must have the same answers. */
static void
assert_reading (const char *puzzle, const Reading *reading)
{
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) document = document_from_text (reading->text, NULL, warnings, &error);

  g_test_message ("%s", reading->text);
  g_assert_no_error (error);
  g_assert_cmpstr (document->detection.puzzle->id, ==, puzzle);

  g_autofree char *saved = document_write (document, "saved.in");
  g_autoptr (Document) again = document_from_text (saved, NULL, NULL, NULL);
  g_autofree char *answers = answer_each_case (document);
  g_autofree char *answers_again = answer_each_case (again);
  g_autoptr (GString) said = g_string_new (NULL);

  for (guint i = 0; i < warnings->len; i++)
    g_string_append (said, ((GError *) warnings->pdata[i])->message);
  g_assert_cmpstr (answers, ==, reading->answers);
  g_assert_cmpstr (answers_again, ==, reading->answers);
  if (reading->warning != NULL)
    assert_contains (said->str, reading->warning);
  else
    g_assert_cmpstr (said->str, ==, "");
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_test_message ("%.200s", text);
  g_assert_null (document_from_text (text, NULL, NULL, &error));

  g_autofree char *described = text_error_describe (error, "in");

  assert_contains (described, message);
}

static void
test_goals (void)
{
  static const Reading readings[] = {
    { "283104765\n", "4", NULL },
    { "1 2 3 4 5 6 x 7 8\n", "rr", NULL },
    { "2 8 3\n1 0 4\n7 6 5\n", "4", "taken to be 123804765; to give another" },
    { "1 2 3\n4 5 6\nx 7 8\n", "rr", "taken to be 123456780" },
    { "1 2 3\n4 5 6\n7 8 0\n", "-1", "cannot reach; to give another, such as 123456780" },
    { "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n", "-1", "such as " BLANK_FIRST },
    { "3\n1 2 3\n4 5 6\n0 7 8\n", "2", "taken to be 123456780" },
    { "3 3\n1 2 3\n4 5 6\n0 7 8\n", "2", "taken to be 123456780" },
    { "3\n1 2 3\n4 5 6\n0 7 8\n1 2 3\n4 5 6\n7 0 8\n", "1", NULL },
    { "4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n", "1", "14 15 0" },
    { "123456.78\n", "2", "taken to be 123456780" },
    { "1 2 3\n4 _ 6\n7 5 8\n", "2", "taken to be 123456780" },
    { "12345678.\n123.46758\n", "3", NULL },
    { "7 1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n", "1", "taken to be " BLANK_FIRST },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++)
    assert_reading ("tiles", &readings[i]);
}

static void
test_many_boards (void)
{
  static const Reading readings[] = {
    { "1 2 3 4 5 6 x 7 8\n1 2 3 4 5 6 7 x 8\n", "1", "if they are two cases, write 2" },
    { "123456x78\nGoal:\n1234567x8\n", "1", NULL },
    { "2\n1 2 3 4 5 6 x 7 8\n1 2 3 4 5 6 7 x 8\n", "rr r", "every board" },
    { "123456x78\n1234567x8\n21345678x\n", "rr r unsolvable", "every board" },
    { "3\n283104765\n123084765\n123804765\n", "4 1 0", "taken to be 123804765" },
    { "2\n123456078\n" ORDERED "\n123456708\n" ORDERED "\n", "2 1", NULL },
    { "1. 1 0 2 3 4 5 6 7 8\n2. 1 2 0 3 4 5 6 7 8\n", "1 2", "taken to be 012345678" },
    { "1 " BLANK_FIRST "\n2 4 1 2 3 0 5 6 7 8 9 10 11 12 13 14 15\n", "0 1", BLANK_FIRST },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++)
    assert_reading ("tiles", &readings[i]);
  assert_refused ("5\n283104765\n123084765\n123804765\n", "in:1:1: “5” does not fit");
  assert_refused ("283104765\n123084765\n123804766\n", "in:3:9: the tile 6 comes twice");
}

static char *
repeat_line (const char *line, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (text, line);
  return g_string_free (text, FALSE);
}

/* Nine large boards have as many cells as sixteen small ones. */
static void
test_numbers_of_boards (void)
{
  static const struct
  {
    const char *line;
    int count;
  } lists[] = { { BLANK_FIRST "\n", 9 }, { ORDERED "\n", 16 }, { BLANK_FIRST "\n", 1000 } };
  g_autofree char *too_many = repeat_line (ORDERED "\n", 1001);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autofree char *text = repeat_line (lists[i].line, lists[i].count);
      g_autoptr (Document) document = document_from_text (text, NULL, NULL, NULL);
      g_autofree char *saved = document_write (document, "saved.in");
      g_autoptr (Document) again = document_from_text (saved, NULL, NULL, NULL);

      g_assert_cmpint (cases_count (document), ==, lists[i].count);
      g_assert_cmpint (cases_count (again), ==, lists[i].count);
    }
  assert_refused (too_many, "more than 1,000 cases");
}

static void
test_lists_of_queens (void)
{
  assert_reading ("queens", &(Reading){ "1\n8\n5\n0\n", "1 92 10", NULL });
  assert_reading ("queens", &(Reading){ "6\n0\n", "4", NULL });
  assert_reading ("queens", &(Reading){ "6 4 7 0\n", "4 2 40", GUESS });
  assert_reading ("sticks", &(Reading){ "2\n6\n7\n0\n", "13", "could also be Queens" });
  assert_refused ("Queens\n8\n21\n0\n", "in:3:1: 21 is out of range");
}

static void
test_html (void)
{
  static const Reading sticks[] = {
    { "<h2>Input</h2><p>A count.<br>Then 3 &lt; 4.</p>\n"
      "<pre><code class=\"language-input1\">4\n1 2 3 4\n</code></pre>\n"
      "<pre><code class=\"language-output1\">5</code></pre>",
      "5", NULL },
    { "<html><style>p { margin: 0 }</style><!-- <pre>1</pre> --><div>Sample Input</div>"
      "<div><PRE>4<br>1&nbsp;2 3 4</PRE></div><div>Sample Output</div><pre>5</pre></html>",
      "5", NULL },
    { "<h3>输入 #1</h3><p>4</p><p><b>1</b> 2 3 4</p><h3>输出 #1</h3><p>5</p>", "5", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sticks); i++)
    assert_reading ("sticks", &sticks[i]);
  assert_reading ("rewrite", &(Reading){ "<pre>a&lt; a&#x26;\n&#60; &amp;</pre>", "1", NULL });
  assert_reading ("rewrite", &(Reading){ "<p> </p>\n< </\n", "1", NULL });
  assert_refused ("<h2>Sample Input</h2>\n<pre><code>4\n1 <i>2</i> 3 -4</code></pre>", "in:3:14:");
  assert_refused ("<h2>Description</h2><p>Cut the rods.</p><h2>Input Format</h2><p>A count.</p>",
                  "no sample input was found");
}

static void
test_other_problems (void)
{
  static const char *const unknown[] = {
    "4 5\n1 2 3\n2 3 4\n1 3 9\n", "3\n1 2\n3 4\n5 6\n", "5 2\n1 2 3 4 5\n", "1.5 2.5 3.5\n",
    "4\n1 7\n2 6\n3 8\n4 9\n",
  };

  assert_reading ("rewrite", &(Reading){ "50 3\n20 7\n35 12\n", "NO ANSWER!", "are numbers" });
  assert_reading ("rewrite", &(Reading){ "kitten sitting\n", "NO ANSWER!", GUESS });
  assert_reading ("rewrite", &(Reading){ "Ann 90\nBob 80\n", "NO ANSWER!", "no rule applies" });
  assert_reading ("rewrite", &(Reading){ "12 -> 22\n1 -> 2\n", "1", NULL });
  assert_reading ("sticks", &(Reading){ "3 4 2 2\n", "4", GUESS });
  assert_reading ("chain", &(Reading){ "2\nadd\nsub\n7\n", "0", GUESS });
  for (gsize i = 0; i < G_N_ELEMENTS (unknown); i++)
    assert_refused (unknown[i], "none of the puzzles");
}

static void
test_named_kind_is_no_guess (void)
{
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (Document) sticks =
    document_from_text ("3 4 2 2\n", puzzle_find ("sticks"), warnings, NULL);

  g_assert_nonnull (sticks);
  g_assert_cmpuint (warnings->len, ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/guesses/goals", test_goals);
  g_test_add_func ("/guesses/many-boards", test_many_boards);
  g_test_add_func ("/guesses/numbers-of-boards", test_numbers_of_boards);
  g_test_add_func ("/guesses/lists-of-queens", test_lists_of_queens);
  g_test_add_func ("/guesses/html", test_html);
  g_test_add_func ("/guesses/other-problems", test_other_problems);
  g_test_add_func ("/guesses/named-kind-is-no-guess", test_named_kind_is_no_guess);
  return g_test_run ();
}
