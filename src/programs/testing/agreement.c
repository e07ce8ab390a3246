/* Many problems answer a tiny input with a number under 10, and so does many a program for
 * something else. So five probes can match by chance.
 *
 * Here the program is run on two dozen small inputs whose answers vary. Each output is compared
 * with its own answer, and with the answers to other inputs. Chance does as well on the second as
 * on the first, so the agreement is the difference between the two.
 *
 * A little agreement is still ambiguous. It may come from a very wrong program, or from one whose
 * output merely grows with the first number of the input. What tells them apart is whether the
 * program reads the input to its end and no further, and passes the sample, as most homework does.
 */
#include "programs/testing/agreement.h"

#include "programs/testing/likeness.h"
#include "programs/testing/parallel.h"

#include <string.h>

#define MOST_INPUTS 24
#define MOST_WITH_ONE_ANSWER 2
#define MOST_BYTES 2000
#define N_SMALL_BATCHES 4
#define MOST_TIMEOUTS 3

/* Between these two agreements, it matters how the program reads. */
#define SLIGHT 0.03
#define AMPLE 0.4
#define READING_BONUS 0.12
/* That of a program whose every output is off by the same number. */
#define OFFSET_AGREEMENT 0.5
#define LEAST_WITH_OFFSET 8
#define SURPLUS "2 1 3\n1 2 2\n3 1 2\n2 3 1\n"

static gboolean
is_wanted (const GPtrArray *chosen, const TestInput *input)
{
  int n_alike = 0;

  if (input->excuse != NULL || strlen (input->text) + strlen (input->answer) > MOST_BYTES)
    return FALSE;
  for (guint i = 0; i < chosen->len; i++)
    {
      const TestInput *other = chosen->pdata[i];

      n_alike += g_str_equal (other->answer, input->answer);
    }
  return n_alike < MOST_WITH_ONE_ANSWER;
}

static GPtrArray *
choose_inputs (Suite *suite)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (int index = 0; index < N_SMALL_BATCHES && chosen->len < MOST_INPUTS; index++)
    {
      const GPtrArray *batch = suite_get_batch (suite, index);

      for (guint i = 0; i < batch->len && chosen->len < MOST_INPUTS; i++)
        if (is_wanted (chosen, batch->pdata[i]))
          g_ptr_array_add (chosen, batch->pdata[i]);
    }
  return chosen;
}

typedef struct
{
  Runner *runner;
  double seconds;
  const GPtrArray *inputs;
  /* For each input: how much more its output is like its own answer than like the others. */
  double gains[MOST_INPUTS];
  /* And the output, if the run ended as it should. */
  char *outputs[MOST_INPUTS];
  int n_timeouts;
  /* Whether any output changed when text was added to the input, or its last line was taken away.
   */
  int reads_past_end;
  int reads_last_line;
} Measurement;

static void
measure_input (guint index, gpointer data)
{
  Measurement *self = data;
  const TestInput *input = self->inputs->pdata[index];
  double by_chance = 0;

  if (g_atomic_int_get (&self->n_timeouts) >= MOST_TIMEOUTS)
    return;

  g_autoptr (Run) run = runner_run (self->runner, input->text, self->seconds);

  if (run == NULL)
    return;
  if (run->end == PROCESS_OUT_OF_TIME || run->end == PROCESS_TOO_MUCH_OUTPUT)
    g_atomic_int_inc (&self->n_timeouts);
  for (guint i = 0; i < self->inputs->len; i++)
    {
      const TestInput *other = self->inputs->pdata[i];

      if (i != index)
        by_chance += rate_likeness (run->output, other->answer) / (self->inputs->len - 1);
    }
  self->gains[index] = rate_likeness (run->output, input->answer) - by_chance;
  if (run_get_verdict (run) == TEST_PASSED)
    self->outputs[index] = g_strdup (run->output);
}

/* A program may take added text for one more case, so more output after the old is no change. */
static gboolean
changes_output (const Measurement *self, guint index, const char *text)
{
  g_autoptr (Run) run = runner_run (self->runner, text, self->seconds);

  return run != NULL && !g_str_has_prefix (run->output, self->outputs[index]);
}

static void
try_other_endings (guint index, gpointer data)
{
  Measurement *self = data;
  const TestInput *input = self->inputs->pdata[index];

  if (self->outputs[index] == NULL || g_atomic_int_get (&self->reads_past_end))
    return;

  g_autofree char *longer = g_strconcat (input->text, SURPLUS, NULL);
  g_autofree char *shorter = g_strchomp (g_strdup (input->text));
  char *last_break = strrchr (shorter, '\n');
  gboolean has_changed = changes_output (self, index, longer);

  if (has_changed)
    g_atomic_int_set (&self->reads_past_end, TRUE);
  if (last_break == NULL || g_atomic_int_get (&self->reads_last_line))
    return;
  last_break[1] = '\0';
  has_changed = changes_output (self, index, shorter);
  if (has_changed)
    g_atomic_int_set (&self->reads_last_line, TRUE);
}

static gboolean
has_several_lines (const TestInput *input)
{
  return strchr (input->text, '\n') != strrchr (input->text, '\n');
}

/* The first input is the statement's sample. */
static gboolean
passes_sample (const Measurement *self)
{
  const TestInput *sample = self->inputs->pdata[0];
  OutputComparison loosely = { .by_words = TRUE };

  return self->outputs[0] != NULL
         && compare_outputs (self->outputs[0], sample->answer, loosely) == MISMATCH_NONE;
}

static double
weigh_reading (Measurement *self, double agreement)
{
  if (agreement < SLIGHT || agreement >= AMPLE)
    return agreement;
  parallel_for (self->inputs->len, self->runner->n_threads, try_other_endings, self);

  /* An input of one line has no last line to take away. */
  gboolean stops_early = has_several_lines (self->inputs->pdata[0]) && !self->reads_last_line;

  if (self->reads_past_end || stops_early)
    return agreement / 2;
  if (self->reads_last_line && passes_sample (self))
    return agreement + READING_BONUS;
  return agreement;
}

static gboolean
read_number (const char *text, gint64 *number)
{
  g_autofree char *word = g_strstrip (g_strdup (text));

  return g_ascii_string_to_signed (word, 10, G_MININT32, G_MAXINT32, number, NULL);
}

/* Whether every output is its answer plus one and the same number, as when a program counts cells
 * for moves. The answers vary, so that is no chance. */
static gboolean
has_constant_offset (const Measurement *self)
{
  gint64 offset = 0;

  for (guint i = 0; i < self->inputs->len; i++)
    {
      const TestInput *input = self->inputs->pdata[i];
      gint64 printed = 0;
      gint64 right = 0;

      if (self->outputs[i] == NULL)
        return FALSE;
      if (!read_number (self->outputs[i], &printed) || !read_number (input->answer, &right))
        return FALSE;
      if (i == 0)
        offset = printed - right;
      if (printed - right != offset)
        return FALSE;
    }
  return self->inputs->len >= LEAST_WITH_OFFSET;
}

double
measure_agreement (Runner *runner, Suite *suite, double seconds)
{
  JudgeSession *session = suite_begin (suite);

  if (g_atomic_pointer_get (&session->error) != NULL)
    return 0;

  g_autoptr (GPtrArray) inputs = choose_inputs (suite);
  Measurement self = { runner, seconds, inputs };
  double agreement = 0;

  parallel_for (inputs->len, runner->n_threads, measure_input, &self);
  for (guint i = 0; i < inputs->len; i++)
    agreement += self.gains[i] / inputs->len;
  agreement = weigh_reading (&self, agreement);
  if (has_constant_offset (&self))
    agreement = MAX (agreement, OFFSET_AGREEMENT);
  for (guint i = 0; i < inputs->len; i++)
    g_free (self.outputs[i]);
  return agreement;
}
