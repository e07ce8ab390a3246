/* Reading a maze: its forms, its faults, and its ties with the other puzzles. */
#include "document/detect.h"
#include "support/support.h"

#include <string.h>

static const struct
{
  const char *text;
  const char *clean;
} forms[] = {
  { "2 3\nS#.\n..T\n", "2 3\nS#.\n..T\n" },
  { ".#@\r\n*..  \r\n", "2 3\n.#S\nT..\n" },
  { "2\n.E\nS#\n", "2 2\n.T\nS#\n" },
  { "2 3\n...\n...\n", "2 3\nS..\n..T\n" },
  { "# # # #\n# S T #\n# # # #\n", "3 4\n####\n#ST#\n####\n" },
  { "####\n#ST#\n####\n", "3 4\n####\n#ST#\n####\n" },
  { "// 2 3\n// S#.\n// ..T\n", "2 3\nS#.\n..T\n" },
  { "走迷宫\n2 3\nS#.\n..T\n", "2 3\nS#.\n..T\n" },
  { "Sample Input\n2 3\nS#.\n..T\nSample Output\n3\n", "2 3\nS#.\n..T\n" },
  { "２ ３\nＳ＃．\n．．Ｔ\n", "2 3\nS#.\n..T\n" },
  { "2 3\n0 1 0\n0 0 0\n", "2 3\nS#.\n..T\n" },
  { "0 1 0\n0 0 0\n", "2 3\nS#.\n..T\n" },
  { "3\n001\n101\n100\n1 1 3 3\n", "3 3\nS.#\n#.#\n#.T\n" },
  { "2 4\n0 0 0 0\n1 1 1 1\n", "2 4\n....\n####\n1 1 2 4\n" },
  { "2 4\n0 0 0 0\n0 0 0 0\n1 1 1 1\n", "2 4\n....\n....\n1 1 1 1\n" },
  { "...\n.#.\n2 3 1 1\n", "2 3\nT..\n.#S\n" },
  { "moves=4\n1 1\n0\n", "1 1\n.\n1 1 1 1\n" },
  { "moves=4\n10\n00\n", "2 2\n#.\n..\n1 1 2 2\n" },
  { "2 2 1\n1 1 2 2\n1 2\n", "2 2 1\n1 1 2 2\n1 2\n" },
  { "ASK = Paths, moves=knight\nS#\n.T\n", "moves=knight\n2 2 1\n1 1 2 2\n1 2\n" },
  { "ask=way\n2 2 1\n1 1 2 2\n1 2\n", "2 2\nS#\n.T\n" },
  { "2 2\nW.\n.W\n", "2 2\nW.\n.W\n" },
  { "ask=regions\n.#\n#.\n", "moves=4\n2 2\nW.\n.W\n" },
  { "1 3\n@.* \n0 0\n", "1 3\nS.T\n" },
  { "1 3\n@.*\n2 1\n*\n@\n0 0\n", "1 3\nS.T\n2 1\nT\nS\n0 0\n" },
  { "1\n2\n.#\n..\n1 1 0 0\n", "2 2\nT#\n.S\n" },
  { "2\n1\n#\n0 0 0 0\n2\n..\n..\n0 1 1 0\n", "1 1\n#\n1 1 1 1\n2 2\n.S\nT.\n0 0\n" },
  { "moves=8\n1 1\n#\n1 1 1 1\n1 2\nST\n0 0\n", "moves=8\n1 1\n#\n1 1 1 1\n1 2\nST\n0 0\n" },
  { "moves=knight\n2 3 1 3\n", "moves=knight\n2 3\n..S\nT..\n" },
};

static const struct
{
  const char *text;
  int line;
  const char *cause;
} faults[] = {
  { "3 3\nS..\n.#\n..T\n", 3, "this row has 2 cells; expected 3" },
  { "S.\n.#.\n..T\n", 1, "this row has 2 cells; expected 3" },
  { "S..\n.#..\n", 2, "this row has 4 cells; expected 3" },
  { "###\n#ST#\n####\n", 1, "this row has 3 cells" },
  { "3 3\n0 0 0\n0 0\n0 0 0\n", 3, "this row has 2 cells" },
  { "3\n000\n00\n000\n1 1 3 3\n", 3, "this row has 2 cells" },
  { "2 3\nS..\n.ST\n", 3, "a second start, after the one on line 2" },
  { "S.T\n..*\n", 2, "a second goal" },
  { "2 3\n...\n...\n1 1 3 3\n", 4, "3 is out of range; expected a row from 1 to 2" },
  { "2\n00\n00\n0 0 1 1\n", 4, "0 is out of range" },
  { "2 3\nS..\n..T\n1 1 2 2\n", 4, "marked in the rows too" },
  { "3 3\nS..\n..T\n", 1, "the size is 3 × 3, but the rows below make 2 × 3" },
  { "2 4\nS..\n..T\n", 1, "the size is 2 × 4, but the rows below make 2 × 3" },
  { "2 3\nS.x\n..T\n", 2, "“x” is no cell" },
  { "S.x.\n..#T\n....\n", 1, "“x” is no cell" },
  { "2 3\n0 2 0\n0 0 0\n", 2, "“2” is no cell" },
  { "1001 5\n.....\n.....\n", 1, "from 1 to 1,000" },
  { "5 1001 0\n1 1 2 2\n", 1, "from 1 to 1,000" },
  { "2 2 1\n1 1 2 3\n1 2\n", 2, "expected a column from 1 to 2" },
  { "2 2 1\n1 1 2 2\n3 1\n", 3, "expected a row from 1 to 2" },
  { "3 3 3\n1 1 2 2\n1 2\n2 1\n", 1, "blocked cells is 3, but the list has 2" },
  { "1 2\n@*\n2 2\n@.\n.\n0 0\n", 5, "this row has 1 cell; expected 2" },
  { "3\n1\n.\n0 0 0 0\n", 1, "the count of the mazes, but the text has 1" },
  { "1\n2\n..\n..\n0 0 2 1\n", 5, "expected a row from 0 to 1" },
  { "moves=knight\n3 3 4 1\n", 2, "expected a row from 1 to 3" },
  { "ask=lakes\n..\n..\n", 1, "“lakes” is no question" },
  { "moves=6\n..\n..\n", 1, "“6” is no kind of move" },
  { "ask=way size=2\n..\n..\n", 1, "“size” is no whole option" },
};

static const struct
{
  const char *text;
  const char *puzzle;
  guint warnings;
} ties[] = {
  { "2 2\n0 0\n1 0\n", "maze", 1 },
  { "0 0\n1 0\n", "rewrite", 1 },
  { "1\n1\n", "sticks", 0 },
  { "2\n11\n10\n", "maze", 1 },
  { "S..\n...\n", "maze", 1 },
  { "10\n", "queens", 0 },
  { "3\n0 1 0\n1 0 1\n0 1 0\n", "maze", 1 },
  { "3 3 1 1\n", "sticks", 1 },
  { "6 1 2\n3 4 5 6\n", "sticks", 1 },
};

static void
test_forms (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Setup) setup = setup_read (NULL, forms[i].text, 0, NULL, &error);

      g_test_message ("%s", forms[i].text);
      g_assert_no_error (error);
      g_assert_cmpstr (setup->puzzle->id, ==, "maze");

      g_autofree char *clean = setup->puzzle->text.format (setup->input);

      g_assert_cmpstr (clean, ==, forms[i].clean);
    }
}

/* Naming the puzzle or not must make no difference. */
static void
assert_refused (const char *text, int line, const char *cause)
{
  const Puzzle *named[] = { NULL, puzzle_find ("maze") };

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (setup_read (named[i], text, 0, NULL, &error));
      assert_contains (error->message, cause);
      g_assert_cmpint (text_error_get_span (error).line, ==, line);
    }
}

static void
test_faults (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_test_message ("%s", faults[i].text);
      assert_refused (faults[i].text, faults[i].line, faults[i].cause);
    }
}

static char *
write_open_maze (int rows, int columns)
{
  g_autofree char *row = g_strnfill (columns, '.');
  GString *text = g_string_new (NULL);

  for (int i = 0; i < rows; i++)
    g_string_append_printf (text, "%s\n", row);
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *wide = write_open_maze (2, 1001);
  g_autofree char *high = write_open_maze (1001, 2);
  g_autofree char *largest = write_open_maze (1000, 1000);
  g_autoptr (Setup) setup = setup_read (NULL, largest, 0, NULL, NULL);
  g_autofree char *answer = setup_find_answer (setup);

  assert_refused (wide, 1, "this row has 1,001 cells");
  assert_refused (high, 1001, "at most 1,000 rows");
  g_assert_cmpstr (answer, ==, "1998");
}

static void
test_ties (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ties); i++)
    {
      g_autoptr (GPtrArray) warnings = text_warnings_new ();
      g_autoptr (Setup) setup = setup_read (NULL, ties[i].text, 0, warnings, NULL);

      g_test_message ("%s", ties[i].text);
      g_assert_nonnull (setup);
      g_assert_cmpstr (setup->puzzle->id, ==, ties[i].puzzle);
      g_assert_cmpuint (warnings->len, ==, ties[i].warnings);
    }
}

static void
assert_answers (const char *text, const char *expected)
{
  const Puzzle *maze = puzzle_find ("maze");
  g_autoptr (Setup) whole = setup_read (maze, text, 0, NULL, NULL);
  g_autoptr (GString) answers = g_string_new (NULL);

  for (int i = 0; i < maze->cases.count (whole->input); i++)
    {
      g_autoptr (Setup) one = setup_new (maze, maze->cases.pick (whole->input, i), 0);
      g_autofree char *answer = setup_find_answer (one);

      g_string_append_printf (answers, "%s;", answer);
    }
  g_assert_cmpstr (answers->str, ==, expected);
}

/* Inputs of 一本通 1251 and 1215, and of Luogu P1443. */
static void
test_judges (void)
{
  assert_answers ("6 5\n.*.#.\n.#...\n..##.\n.....\n.#...\n....@\n1 3\n@#*\n1 2\n*@\n0 0\n",
                  "8;-1;1;");
  assert_answers ("2\n3\n.##\n..#\n#..\n0 0 2 2\n5\n.....\n###.#\n..#..\n###..\n...#.\n0 0 4 0\n",
                  "4;-1;");
  assert_answers ("3 3 1 1\n", "4;");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/maze-reading/forms", test_forms);
  g_test_add_func ("/maze-reading/faults", test_faults);
  g_test_add_func ("/maze-reading/limits", test_limits);
  g_test_add_func ("/maze-reading/judges", test_judges);
  g_test_add_func ("/maze-reading/ties", test_ties);
  return g_test_run ();
}
