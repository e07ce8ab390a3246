/* The inputs that students' programs are tested on, for every contest of the registry. */
#include "programs/testing/suite.h"
#include "programs/testing/trial.h"
#include "support/support.h"

static void
assert_legal (Task task, const char *text)
{
  g_autoptr (Sample) sample = sample_new (task, text, task.contest->most_nodes);
  g_autofree char *tidy = task_tidy (task, text);

  g_test_message ("%s", text);
  g_assert_nonnull (sample);
  g_assert_cmpstr (tidy, ==, text);
}

static void
test_fixed (gconstpointer data)
{
  const Task *task = data;
  const char *const *lists[] = { task->contest->traps, task->contest->heavy };

  for (int i = 0; i < N_PROBES; i++)
    assert_legal (*task, task->contest->probes[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *text = lists[i]; text != NULL && *text != NULL; text++)
      assert_legal (*task, *text);
}

static void
assert_drawn_again (const Sample *sample)
{
  g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree char *text =
    sample->task.contest->draw (&(Choices){ NULL, sample->choices, made }, sample->scale);

  g_assert_cmpstr (text, ==, sample->text);
}

/* Whatever the shrinker leaves of the choices must be safe to draw from. */
static void
draw_from_damaged (const Sample *sample)
{
  g_autoptr (GArray) given = g_array_copy (sample->choices);
  g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_remove_range (given, 0, g_test_rand_int_range (0, (int) given->len + 1));
  g_free (sample->task.contest->draw (&(Choices){ NULL, given, made }, sample->scale));
}

static void
test_drawn (gconstpointer data)
{
  g_autoptr (Suite) suite = suite_new (*(const Task *) data, 7, NULL);
  g_autoptr (Suite) twin = suite_new (*(const Task *) data, 7, NULL);
  guint count = suite_get_batch (suite, 0)->len;

  for (int index = 1; index < 4; index++)
    {
      const GPtrArray *batch = suite_get_batch (suite, index);

      g_assert_cmpuint (batch->len, ==, suite_get_batch (twin, index)->len);
      for (guint i = 0; i < batch->len; i++, count++)
        {
          const Sample *sample = batch->pdata[i];

          g_assert_cmpstr (sample->text, ==,
                           ((Sample *) suite_get_batch (twin, index)->pdata[i])->text);
          assert_drawn_again (sample);
          draw_from_damaged (sample);
        }
    }
  g_assert_cmpuint (count, >=, N_PROBES);
}

static void
assert_harmless (const Sample *sample, int mistake)
{
  const Contest *contest = sample->task.contest;
  const Case *first = sample_get_case (sample, 0);
  g_autoptr (Setup) setup =
    setup_vary (first->setup, first->setup->techniques | TECHNIQUE_BIT (mistake));
  Solution own = setup_solve (setup, (Limits){ 0 }, NULL, NULL);
  g_autofree char *answer = setup_format_answer (setup, &own);
  g_auto (Printed) printed = printed_read (answer, 0, 1);
  g_auto (Judgement) judgement = setup_judge_output (first->setup, printed.tokens, &first->right);

  g_test_message ("%s", sample->text);
  g_assert_true (
    judgement.ruling != RULING_WRONG
    || (contest->open_output != NULL
        && contest->open_output (first->setup->plan, printed.tokens, &first->right) != NULL));
}

static void
test_harmless (gconstpointer data)
{
  const Task *task = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int round = 0; round < support_rounds (60); round++)
    {
      g_autoptr (Sample) sample = sample_draw (*task, random, 100, task->contest->quick_nodes, 0);

      for (int mistake = 0; mistake < MAX_TECHNIQUES; mistake++)
        if (HAS_TECHNIQUE (task->contest->harmless, mistake))
          assert_harmless (sample, mistake);
    }
}

static void
test_guarantees (void)
{
  static const struct
  {
    const char *puzzle;
    const char *text;
  } illegal[] = {
    { "mayan", "6\n1 0\n0\n0\n0\n0\n" },
    { "mayan", "1\n0\n0\n0\n0\n0\n" },
    { "mayan", "1\n1 1 1 0\n0\n0\n0\n0\n" },
    { "alphametic", "SEND + MORE = MONEY\n" },
    { "alphametic", "2\nAB\nAB\nAB\n" },
    { "alphametic", "3\nAAA\nABC\nABC\n" },
    { "rewrite", "a b\n" },
    { "rewrite", "a b\na b\na c\na d\na e\na f\na g\na h\n" },
    { "rewrite", "aaaaaaaaaaaaaaaaaaaaa b\na b\n" },
    { "rewrite", "甲 乙\n甲 乙\n" },
    { "chain", "1\nat\nb\n" },
    { "chain", "2\nat\nTo\na\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (illegal); i++)
    {
      const Puzzle *puzzle = puzzle_find (illegal[i].puzzle);
      Task task = { puzzle, puzzle->contests };
      g_autoptr (Sample) given = sample_new_given (task, illegal[i].text, NULL);

      g_test_message ("%s", illegal[i].text);
      g_assert_null (sample_new (task, illegal[i].text, task.contest->most_nodes));
      g_assert_nonnull (given->open);
    }
}

static void
add_test (Task task, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/contests/%s/%d/%s", task.puzzle->id,
                                           (int) (task.contest - task.puzzle->contests), name);

  g_test_add_data_func_full (path, g_memdup2 (&task, sizeof task), test, g_free);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/contests/guarantees", test_guarantees);
  for (guint i = 0; i < puzzle_count (); i++)
    for (const Contest *each = puzzle_at (i)->contests; each != NULL && each->draw != NULL; each++)
      {
        add_test ((Task){ puzzle_at (i), each }, "fixed", test_fixed);
        add_test ((Task){ puzzle_at (i), each }, "drawn", test_drawn);
        if (each->harmless != 0)
          add_test ((Task){ puzzle_at (i), each }, "harmless", test_harmless);
      }
  return g_test_run ();
}
