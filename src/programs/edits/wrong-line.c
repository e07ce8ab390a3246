/* An edit that mends the failing inputs, and breaks no other, is most likely on a wrong line.
 *
 * 1. gathering.c runs the program on more inputs, since its test ended at the first few failures.
 * 2. attempt.c looks for an edit. kinds.c lists some hundreds, sieve.c finds the few that do well
 * on quick inputs, and proof.c holds the best of those to all the inputs, and to the sanitizers.
 * 3. If the best edit leaves failures, the edited program gets an attempt of its own, for up to
 *    three edits. Failing that, the first edit is shown alone, but only if it mends many inputs and
 *    breaks none.
 * 4. If there is still nothing to show, the time that is left goes to a wider first attempt.
 *
 * A wrong line misleads a student, so in every doubt the answer is none. */
#include "programs/edits/wrong-line.h"

#include "programs/edits/attempt.h"
#include "programs/edits/gathering.h"
#include "programs/edits/writing.h"

#define MOST_TOKENS 8000

/* The share of the budget after which no further edit is looked for. */
#define ROUND_SHARE 0.45

/* No small edit helps a program that is not written yet. */
static gboolean
may_print (const Code *code)
{
  for (int at = 0; at < code->count; at++)
    if (code_at (code, at)->kind == LEXEME_WORD
        && g_regex_match_simple ("cout|print|put[sc]|write|ofstream", code_text (code, at), 0, 0))
      return TRUE;
  return FALSE;
}

/* The student's program as write_program() gives it; or NULL if it is not worth a search. */
static GBytes *
expand_macros (Inquiry *inquiry)
{
  BuildOptions options = { (const char *[]){ "-O0", "-E", "-dI", NULL } };
  g_autoptr (Build) build = inquiry_build (inquiry, inquiry->runner.program->source, options);

  if (build == NULL)
    return NULL;

  g_autoptr (GBytes) text = temp_folder_read (build->folder, build->product);
  g_autoptr (Code) code = code_new (g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL);

  if (code == NULL || code->count > MOST_TOKENS || !may_print (code))
    return NULL;
  return write_program (code, NULL, 0);
}

static void
copy_edits (SuspectLine *suspect, const SuspectLine *from, gboolean are_doubtful)
{
  for (guint i = 0; i < from->edits->len; i++)
    {
      const SuspectEdit *edit = suspect_line_get_edit (from, i);

      if (edit->kind->is_doubtful == are_doubtful)
        suspect_line_add_edit (suspect, edit->kind, edit->line, edit->before, edit->after);
    }
}

static SuspectLine *
make_suspect (const Attempt *attempts, int count)
{
  SuspectLine *suspect = suspect_line_new ();

  suspect->failures = known_inputs_count_failures (attempts[0].inputs);
  suspect->passes = attempts[0].inputs->len - suspect->failures;
  for (int i = 0; i < count; i++)
    suspect->fixes += attempts[i].best->mended - attempts[i].best->broken;
  /* The first edit is the one that is pointed at, so those of a doubtful kind come last. */
  for (int i = 0; i < count; i++)
    copy_edits (suspect, attempts[i].edits, FALSE);
  for (int i = 0; i < count; i++)
    copy_edits (suspect, attempts[i].edits, TRUE);
  return suspect;
}

/* The first of @attempts has been made. This makes the others, each for the program that the one
 * before has edited. NULL unless the edits together mend all. */
static SuspectLine *
add_edits (Attempt *attempts)
{
  const Attempt *first = &attempts[0];

  for (int i = 1; i < MOST_SHOWN_EDITS; i++)
    {
      const Proof *before = attempts[i - 1].best;

      if (before == NULL || inquiry_get_spent (first->inquiry) > ROUND_SHARE)
        return NULL;
      attempts[i] = (Attempt){ first->inquiry, first->inputs, before->inputs, first->proved };
      attempt_make (&attempts[i], before->source);
      if (!attempts[i].is_finished)
        continue;

      g_autoptr (SuspectLine) suspect = make_suspect (attempts, i + 1);

      return suspect->fixes == suspect->failures ? g_steal_pointer (&suspect) : NULL;
    }
  return NULL;
}

/* What can be shown once the attempt @first has been made, or NULL. It clears that attempt. */
static SuspectLine *
follow_up (Attempt first)
{
  Attempt attempts[MOST_SHOWN_EDITS] = { 0 };

  attempts[0] = first;

  /* This comes before the further attempts, which may use up the budget. */
  gboolean may_stand_alone = first.is_finished || attempt_qualifies_in_part (&first);
  SuspectLine *suspect = first.is_finished ? NULL : add_edits (attempts);

  if (suspect == NULL && may_stand_alone)
    suspect = make_suspect (attempts, 1);
  for (int i = 0; i < MOST_SHOWN_EDITS; i++)
    attempt_clear (&attempts[i]);
  return suspect;
}

static SuspectLine *
search (Inquiry *inquiry, GBytes *source, GArray *inputs)
{
  g_autoptr (GHashTable) proved =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Attempt likely = { inquiry, inputs, inputs, proved };
  Attempt wide = likely;

  g_debug ("%u of %u inputs fail; %.2f of the budget is spent",
           known_inputs_count_failures (inputs), inputs->len, inquiry_get_spent (inquiry));
  attempt_make (&likely, source);

  SuspectLine *suspect = follow_up (likely);

  if (suspect != NULL)
    return suspect;
  gather_small_inputs (inquiry, inputs);
  attempt_make_wide (&wide, source);
  return follow_up (wide);
}

SuspectLine *
find_wrong_line (Inquiry *inquiry, const GArray *tried)
{
  inquiry->start_time = g_get_monotonic_time ();

  g_autoptr (GBytes) source = expand_macros (inquiry);
  g_autoptr (GArray) inputs = source != NULL ? gather_inputs (inquiry, tried) : NULL;
  SuspectLine *suspect = NULL;

  if (inputs != NULL && inputs->len >= LEAST_INPUTS)
    suspect = search (inquiry, source, inputs);
  g_debug ("The search took %.2f s", (double) inquiry->spent_microseconds / G_USEC_PER_SEC);
  return suspect;
}
