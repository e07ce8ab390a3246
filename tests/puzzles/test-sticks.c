/* Sticks: its text, its many cases, its check, and its largest inputs. */
#include "document/cases.h"
#include "support/tutoring.h"
#include "tools/check.h"

#define SAMPLE "9\n5 2 1 5 2 1 5 2 1\n"
#define SECOND "4\n1 2 3 4\n"
#define TRAP "9\n15 3 2 11 4 1 8 8 8\n"

static char *
answer_each (Document *document)
{
  GString *answers = g_string_new (NULL);

  for (int i = 0; i < cases_count (document); i++)
    {
      cases_choose (document, i);

      g_autoptr (Setup) setup =
        document_get_setup (document, puzzle_get_preset (puzzle_find ("sticks"), PRESET_BEST));
      g_autofree char *answer = setup_find_answer (setup);

      g_string_append_printf (answers, "%s%s", i > 0 ? " " : "", answer);
    }
  return g_string_free (answers, FALSE);
}

/* @kind is NULL to have it detected. */
static void
assert_reads (const char *text, const char *kind, const char *expected, const char *warning)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (Document) document =
    document_from_text (text, kind != NULL ? puzzle_find (kind) : NULL, warnings, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (document->detection.puzzle->id, ==, "sticks");

  g_autofree char *answers = answer_each (document);

  g_assert_cmpstr (answers, ==, expected);
  g_assert_cmpuint (warnings->len, ==, warning != NULL);
  if (warning != NULL)
    assert_contains (((GError *) warnings->pdata[0])->message, warning);
}

static void
test_reading (void)
{
  assert_reads (SAMPLE, NULL, "6", NULL);
  assert_reads (TRAP, NULL, "20", NULL);
  assert_reads (SAMPLE "0\n", NULL, "6", NULL);
  assert_reads (SAMPLE SECOND "1\n7\n0", NULL, "6 5 7", NULL);
  assert_reads ("样例输入\r\n９\r\n5，2，1，5，2，1，5，2，1\r\n", NULL, "6", NULL);
  assert_reads ("5\n3\n1\n2\n2\n4\n", NULL, "4", NULL);
  assert_reads ("6\n3 3 2\n2 2\n2\n", "sticks", "7", NULL);
  assert_reads ("2 3 3 3 1 2 3 0", "sticks", "3 3", NULL);
  assert_reads (SAMPLE SECOND, NULL, "6 5", "the 0 that should end them is missing");
  assert_reads ("4\n60 2 1 3\n", NULL, "3", "1 piece is longer than 50");
  assert_reads ("3\n51 99 70\n", NULL, "0", "3 pieces are longer than 50");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    int line;
    const char *message;
  } faults[] = {
    { "9\n5 2 1 5 2 1 5 2\n", 2, "the list ends after 8 pieces; expected 9, as line 1 says" },
    { "9\n5 2 1 5 2 1 5 2\n0\n", 2, "the list ends after 8 pieces" },
    { "9\n5 2 1 5 2 1 5 2\n" SECOND "0\n", 2, "the list ends after 8 pieces" },
    { SAMPLE "4\n1 2 3\n0\n", 4, "the list ends after 3 pieces; expected 4, as line 3 says" },
    { "5\n5 2 1 5 2 1 5\n", 2,
      "“1” is more than the list should hold; expected it to end after 5" },
    { "3\n1 2 3 1 5\n0\n", 2, "“1” is more than the list should hold" },
    { "5\n5 2 x 5 2\n", 2, "“x” is not a number; expected the length of a piece" },
    { "5\n5 2 -1 5 2\n", 2, "-1 is out of range" },
    { "5\n5 2 0 5 2\n", 2, "0 is out of range" },
    { "66\n1 2 3\n", 1, "from 1 to 65, which is the limit" },
    { SAMPLE "0\n" SECOND, 4, "“4” comes after the final 0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", faults[i].text);
      g_assert_null (document_from_text (faults[i].text, NULL, NULL, &error));
      assert_contains (error->message, faults[i].message);
      g_assert_cmpint (text_error_get_span (error).line, ==, faults[i].line);
    }
}

static char *
repeat (const char *head, const char *part, int times, const char *tail)
{
  GString *text = g_string_new (head);

  while (times-- > 0)
    g_string_append (text, part);
  return g_string_free (g_string_append (text, tail), FALSE);
}

/* The last piece has the 65th slot, and the cases have more than 10,000 numbers. */
static void
test_largest (void)
{
  g_autofree char *pieces = repeat ("65\n", "50 ", 63, "49 1\n");
  g_autofree char *cases = repeat ("", SAMPLE, 1200, SECOND "0\n");
  g_autofree char *answers = repeat ("", "6 ", 1200, "5");
  g_autofree char *too_many = repeat ("", SAMPLE, 5100, "0\n");
  g_autoptr (GError) error = NULL;

  assert_reads (pieces, NULL, "50", NULL);
  assert_reads (cases, NULL, answers, NULL);
  g_assert_null (document_from_text (too_many, NULL, NULL, &error));
  assert_contains (error->message, "10,000 lines");
}

static void
test_chosen_case (void)
{
  const char *text = SAMPLE SECOND "0\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) second =
    document_from_bytes (bytes, (ReadHints){ .case_number = 2 }, NULL, NULL);
  g_autofree char *file = document_write (second, "a.puzzle");
  g_autofree char *contest = document_write (second, "a.in");
  g_autoptr (Document) again = document_from_text (file, NULL, NULL, NULL);
  g_autoptr (Setup) setup = document_get_setup (again, 0);
  g_autofree char *answer = setup_find_answer (setup);

  g_assert_cmpstr (answer, ==, "5");
  g_assert_cmpstr (contest, ==, text);
  g_assert_true (document_set_text (again, SAMPLE, NULL, NULL));
  g_assert_cmpint (cases_get_chosen (again), ==, 0);
  g_assert_null (document_from_bytes (bytes, (ReadHints){ .case_number = 3 }, NULL, &error));
  assert_contains (error->message, "the input holds 2 cases");
}

static void
test_check (void)
{
  static const struct
  {
    const char *output;
    const char *reason;
    int culprits;
  } outputs[] = {
    { "20", "Right: the shortest sticks have length 20." },
    { "30", "30 is too long: the pieces make sticks of 20, as 15+3+2, 11+8+1, 8+8+4.", 1 },
    { "60", "60 is too long" },
    { "15", "the pieces cannot all be put into sticks of that length" },
    { "12", "no stick can be shorter than the longest piece, 15" },
    { "25", "25 does not divide 60" },
    { "20 20", "must be one number" },
  };
  g_autoptr (Setup) setup = setup_from_text ("sticks", TRAP, "textbook");

  for (gsize i = 0; i < G_N_ELEMENTS (outputs); i++)
    {
      g_autoptr (Check) check = check_output (setup, outputs[i].output, (Limits){ 0 }, NULL);

      assert_contains (check->judgement.reason, outputs[i].reason);
      g_assert_cmpint (check->judgement.ruling, ==, i == 0 ? RULING_RIGHT : RULING_WRONG);
      g_assert_cmpint (check->n_culprits, ==, outputs[i].culprits);
    }
}

/* @keys are moves as a file holds them. */
static char *
play (const char *keys, gboolean asks)
{
  g_autoptr (Setup) setup = setup_from_text ("sticks", SECOND, "textbook");
  g_auto (GStrv) moves = g_strsplit (keys, " ", -1);
  Hand *hand = hand_new (setup, (Limits){ 0 });
  Path path;

  g_assert_true (setup_read_path (setup, (const char *const *) moves, &path));
  for (int i = 0; i < path.length; i++)
    g_assert_true (hand_play (hand, path_get (&path, i)));
  if (asks)
    {
      hand_ask (hand);
      timeline_wait (hand->probe->timeline);
      walk_poll (hand->probe);
    }

  char *sentence = hand_describe (hand);

  hand_free (hand);
  return sentence;
}

static void
test_by_hand (void)
{
  g_autofree char *shortest = play ("L=5 1 4 2 3", FALSE);
  g_autofree char *longer = play ("L=10 1 2 3 4", FALSE);
  g_autofree char *out_of_order = play ("L=5 1", TRUE);
  g_autofree char *stuck = play ("L=5 1 2", TRUE);

  assert_contains (shortest, "Solved: the pieces make sticks of 5");
  assert_contains (longer, "only if every shorter length fails");
  assert_contains (out_of_order, "Yes: it can still be solved, with 3 more moves");
  assert_contains (stuck, "No: ");
}

static void
test_choices_differ (void)
{
  g_autoptr (Tutor) tutor =
    open_tab (document_from_text (TRAP, NULL, NULL, NULL), "longest-first same-length");
  int asked = 0;

  finish_work (tutor);
  for (guint64 step = 0; step < 100; step++)
    {
      go_to (tutor, step);

      g_autoptr (Question) question = question_new (tutor->walk);
      guint first = 0;

      for (guint i = 0; question != NULL && i < question->choices->len; i++)
        {
          g_ptr_array_find_with_equal_func (question->choices, question->choices->pdata[i],
                                            g_str_equal, &first);
          g_assert_cmpuint (first, ==, i);
        }
      asked += question != NULL;
    }
  g_assert_cmpint (asked, >, 20);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/sticks/reading", test_reading);
  g_test_add_func ("/sticks/refusals", test_refusals);
  g_test_add_func ("/sticks/largest", test_largest);
  g_test_add_func ("/sticks/chosen-case", test_chosen_case);
  g_test_add_func ("/sticks/check", test_check);
  g_test_add_func ("/sticks/by-hand", test_by_hand);
  g_test_add_func ("/sticks/choices-differ", test_choices_differ);
  return g_test_run ();
}
