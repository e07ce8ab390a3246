#include "programs/edits/evidence.h"

#include <string.h>

/* What an edit must mend, if it does not mend all. */
#define LEAST_MENDED 10
#define LEAST_MENDED_EACH_BROKEN 4
/* If it is of a doubtful kind, it must mend this share of all the inputs to be shown alone. Another
 * edit may build on it if it mends this share of the failures. */
#define LEAST_DOUBTFUL_SHARE 0.1
#define LEAST_MENDED_SHARE 0.25
/* If it spares work, it must mend this share of the failures to be shown alone. */
#define LEAST_SPARING_SHARE 0.7

/* What an edit of a doubtful kind must mend. Queens has only eight inputs. */
static guint
count_convincing (const Attempt *attempt)
{
  return MIN (LEAST_MENDED, attempt->inputs->len / 2);
}

/* The answer if it is one number above 0, and otherwise 0. */
static int
read_positive (const char *answer)
{
  g_autofree char *text = g_strstrip (g_strdup (answer));
  gint64 value = 0;

  g_ascii_string_to_signed (text, 10, 1, G_MAXINT - 1, &value, NULL);
  return (int) value;
}

/* Where every failing input has the answer 1, "best = 1" mends them all, wherever the bug is. A
 * blind edit can do the same with any variable that is 1 there. */
static gboolean
only_gives_the_answer (const Attempt *attempt, const Edit *edit)
{
  int number = read_positive (edit->kind->is_blind ? attempt->clues.answer : edit->changes[0].text);

  for (guint i = 0; i < attempt->inputs->len; i++)
    {
      const KnownInput *known = &g_array_index (attempt->inputs, KnownInput, i);

      if (known->fails && read_positive (known->input->answer) != number)
        return FALSE;
    }
  return number > 0;
}

/* An edit that makes a program say "no way" to everything mends all inputs that have no way. So the
 * edited program must also be right on many inputs with other answers than its commonest. */
static gboolean
gives_varied_answers (const Proof *proof)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_right = 0;
  guint commonest = 0;

  for (guint i = 0; i < proof->inputs->len; i++)
    {
      const KnownInput *known = &g_array_index (proof->inputs, KnownInput, i);

      if (known->fails)
        continue;

      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, known->input->answer)) + 1;

      g_hash_table_insert (counts, known->input->answer, GUINT_TO_POINTER (count));
      commonest = MAX (commonest, count);
      n_right++;
    }
  return n_right - commonest >= LEAST_MENDED;
}

/* Whether it changes what is read, or which value is printed. The answer can then be a number of
 * the input, as it is for the simplest inputs. */
static gboolean
may_bypass_work (const Code *code, const Change *change)
{
  const Statement *statement = change->statement;

  if (statement == NULL || statement->kind != STATEMENT_EXPRESSION)
    return FALSE;
  if (statement_has_word (code, statement, "cin scanf"))
    return TRUE;
  return statement_has_word (code, statement, "cout printf")
         && code_is_any (code, change->from - 1, "<< ,");
}

static double
get_mended_share (const Proof *proof)
{
  return (double) proof->mended / (proof->mended + proof->unmended);
}

/* Whether an edit of a doubtful kind has done more than luck would. */
static gboolean
removes_doubt (const Attempt *attempt, const Proof *proof, const Edit *edit)
{
  if (proof->mended < count_convincing (attempt) || only_gives_the_answer (attempt, edit))
    return FALSE;
  if (proof->unmended == 0)
    return TRUE;
  if (may_bypass_work (attempt->syntax->code, &edit->changes[0]))
    return FALSE;
  return proof->mended >= LEAST_DOUBTFUL_SHARE * attempt->inputs->len
         || get_mended_share (proof) >= LEAST_MENDED_SHARE;
}

gboolean
is_worth_keeping (const Attempt *attempt, const Proof *proof, const Edit *edit)
{
  if (!proof->stands || proof->mended == 0)
    return FALSE;
  if (proof->mended < LEAST_MENDED_EACH_BROKEN * proof->broken)
    return FALSE;
  return !edit->kind->is_doubtful || removes_doubt (attempt, proof, edit);
}

gboolean
is_convincing (const Attempt *attempt, const Proof *proof, const EditKind *kind)
{
  if (proof->mended < LEAST_MENDED || proof->broken > 0)
    return FALSE;
  /* Such an edit can dodge most of a bug that seldom shows, as by leaving out one direction. */
  if (kind->is_doubtful && proof->mended < LEAST_DOUBTFUL_SHARE * attempt->inputs->len)
    return FALSE;
  if (kind->spares_work && get_mended_share (proof) < LEAST_SPARING_SHARE)
    return FALSE;
  return kind->is_of_output || gives_varied_answers (proof);
}

Clues
find_clues (const Attempt *attempt)
{
  const TestInput *shortest = NULL;
  Clues clues = { .line = attempt->inquiry->line };

  for (guint i = 0; i < attempt->inputs->len; i++)
    {
      const KnownInput *known = &g_array_index (attempt->inputs, KnownInput, i);
      int answer = read_positive (known->input->answer);

      clues.largest_answer = MAX (clues.largest_answer, answer);
      if (known->fails
          && (shortest == NULL || strlen (known->input->text) < strlen (shortest->text)))
        shortest = known->input;
    }
  if (shortest == NULL || is_first_round (attempt))
    shortest = attempt->inquiry->failure;
  clues.answer = shortest->answer;
  clues.has_few_failures =
    known_inputs_count_failures (attempt->inputs) < count_convincing (attempt);
  return clues;
}
