/* Whether a reference reads an input exactly is told from outside, so that it works in any
 * language. If more numbers after the input change the answer, it read past the end. If the answer
 * is the same without the last line, that line may have been left over. */
#include "judges/problem/reference.h"

#include "judges/problem/language/description.h"

#include <glib/gi18n.h>
#include <string.h>

#define N_INPUTS_FOR_DRAFT 10
#define DRAFT_SCALE 40
#define DRAFT_SECONDS 0.2
#define MOST_TIMEOUTS 2
#define MORE_NUMBERS "2 1 3 1 2 2 3 1\n1 2 1 3 3 2 1 2\n"
/* The drafts come likeliest first, so a later one has to do clearly better. */
#define LEAST_LEAD 5

typedef struct
{
  const Build *build;
  gsize memory;
  GCancellable *cancellable;
  int n_timeouts;
} DraftTrial;

Build *
build_problem_program (const Program *program, GHashTable *headers, gsize memory,
                       GCancellable *cancellable, GError **error)
{
  BuildOptions options = { .stack = memory, .files = headers, .cached = TRUE };
  g_autoptr (GError) cause = NULL;
  Build *build = build_new (program, &options, cancellable, &cause);

  if (build != NULL)
    return build;
  if (cause->domain != TEXT_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  int line = text_error_get_span (cause).line;
  g_autofree char *place =
    line > 0 ? g_strdup_printf ("%s:%d", program->path, line) : g_strdup (program->path);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               /* Translators: a file with its line, and the compiler's message. */
               _ ("A program of the problem itself does not build. %1$s: %2$s"), place,
               cause->message);
  return NULL;
}

gboolean
run_succeeded (const Run *run)
{
  return run->end == PROCESS_EXITED && run->status == 0;
}

/* NULL if it does not succeed. */
static char *
get_answer (DraftTrial *trial, const char *input)
{
  RunOptions options = { .seconds = DRAFT_SECONDS, .memory = trial->memory };
  g_autoptr (Run) run = run_new (trial->build, input, &options, trial->cancellable, NULL);

  if (run != NULL && run->end == PROCESS_OUT_OF_TIME)
    trial->n_timeouts++;
  if (run == NULL || !run_succeeded (run))
    return NULL;
  return g_steal_pointer (&run->output);
}

static char *
copy_without_last_line (const char *input)
{
  gsize length = strlen (input);

  if (length > 0)
    length--;
  while (length > 0 && input[length - 1] != '\n')
    length--;
  return g_strndup (input, length);
}

/* From 0 to 4. */
static int
rate_input (DraftTrial *trial, const char *input)
{
  g_autofree char *answer = get_answer (trial, input);

  if (answer == NULL)
    return 0;

  g_autofree char *longer = g_strconcat (input, MORE_NUMBERS, NULL);
  g_autofree char *shorter = copy_without_last_line (input);
  g_autofree char *longer_answer = get_answer (trial, longer);
  g_autofree char *shorter_answer = get_answer (trial, shorter);
  int rating = 1;

  if (g_strcmp0 (answer, longer_answer) == 0)
    rating += 2;
  if (g_strcmp0 (answer, shorter_answer) != 0)
    rating += 1;
  return rating;
}

static int
rate_draft (DraftTrial trial, const char *draft)
{
  g_autoptr (Description) description = description_parse (draft, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int rating = 0;

  for (int i = 0; i < N_INPUTS_FOR_DRAFT && trial.n_timeouts < MOST_TIMEOUTS; i++)
    {
      g_autofree char *input = description_draw (description, random, DRAFT_SCALE);

      if (input != NULL)
        rating += rate_input (&trial, input);
    }
  return rating;
}

guint
choose_draft (const char *const *drafts, const Build *reference, gsize memory,
              GCancellable *cancellable)
{
  DraftTrial trial = { reference, memory, cancellable };
  guint best = 0;

  if (drafts[1] == NULL)
    return best;

  int to_beat = rate_draft (trial, drafts[0]) + LEAST_LEAD;

  for (guint i = 1; drafts[i] != NULL && to_beat < 4 * N_INPUTS_FOR_DRAFT; i++)
    {
      int rating = rate_draft (trial, drafts[i]);

      if (rating <= to_beat)
        continue;
      best = i;
      to_beat = rating + LEAST_LEAD;
    }
  return best;
}
