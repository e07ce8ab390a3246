#include "programs/edits/attempt.h"

#include "programs/edits/sieve.h"
#include "programs/edits/writing.h"

#include <string.h>

#define MOST_PROOFS 5
#define MOST_OWN_BUILDS 4
/* Failing inputs to sift with, after the first. */
#define MORE_SIFTINGS 2
#define MORE_WIDE_SIFTINGS 15

/* What an edit must mend, if it does not mend all. */
#define LEAST_MENDED 10
#define LEAST_MENDED_EACH_BROKEN 4
/* If it is of a doubtful kind, it must mend this share of all the inputs to be shown alone. Another
 * edit may build on it if it mends this share of the failures. */
#define LEAST_DOUBTFUL_SHARE 0.1
#define LEAST_MENDED_SHARE 0.25
/* If it spares work, it must mend this share of the failures to be shown alone. */
#define LEAST_SPARING_SHARE 0.7

static void
describe_edit (SuspectLine *suspect, const Code *code, const Edit *edit)
{
  g_autofree char *before = write_for_people (code, edit, FALSE);
  g_autofree char *after = write_for_people (code, edit, TRUE);

  g_debug ("Line %d (%s): %s => %s", edit->line, edit->kind->name, before, after);
  suspect_line_add_edit (suspect, edit->kind, edit->line, before, after);
}

static GBytes *
write_edited (const Attempt *attempt, const Edit *edits, guint count)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  for (guint i = 0; i < count; i++)
    g_array_append_vals (changes, edits[i].changes, edits[i].n_changes);
  return write_program (attempt->syntax->code, &g_array_index (changes, Change, 0),
                        (int) changes->len);
}

static Proof *
prove_edits (const Attempt *attempt, const Edit *edits, guint count, Demand demand)
{
  g_autoptr (GBytes) source = write_edited (attempt, edits, count);

  return proof_new (attempt->inquiry, source, attempt->inputs, demand);
}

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

/* Whether it breaks nothing, and mends too much for luck. */
static gboolean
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

static gboolean
has_convincing_best (const Attempt *attempt)
{
  return attempt->best != NULL
         && is_convincing (attempt, attempt->best, suspect_line_get_edit (attempt->edits, 0)->kind);
}

/* Takes @proof, and keeps it if it is the best so far. */
static void
consider (Attempt *attempt, Proof *taken, const Edit *edits, guint count)
{
  g_autoptr (Proof) proof = taken;
  g_autoptr (SuspectLine) described = suspect_line_new ();

  for (guint i = 0; i < count; i++)
    describe_edit (described, attempt->syntax->code, &edits[i]);
  g_debug ("It mends %u, leaves %u, and breaks %u; %.2f of the budget is spent", proof->mended,
           proof->unmended, proof->broken, inquiry_get_spent (attempt->inquiry));
  if (!proof->stands || proof->mended == 0)
    return;
  if (proof->mended < LEAST_MENDED_EACH_BROKEN * proof->broken)
    return;
  if (edits[0].kind->is_doubtful && !removes_doubt (attempt, proof, &edits[0]))
    return;
  proof->adds_no_fault = edits[0].kind->may_mend_part;
  /* An input on which the edited program is too slow is not mended. */
  if (proof->mended == known_inputs_count_failures (attempt->inputs) && proof->broken == 0)
    {
      attempt->is_finished = proof_is_sound (attempt->inquiry, proof, attempt->first_inputs);
      if (!attempt->is_finished)
        return;
    }
  else if (attempt->best != NULL && attempt->best->broken == 0
           && attempt->best->mended >= proof->mended
           && (has_convincing_best (attempt) || !is_convincing (attempt, proof, edits[0].kind)))
    return;
  attempt_clear (attempt);
  attempt->best = g_steal_pointer (&proof);
  attempt->edits = g_steal_pointer (&described);
}

/* One build with all of them shows whether any is of use. Two arrays may both be too small. */
static void
try_edits_together (Attempt *attempt, const Edit *edits, guint count)
{
  Demand demand = edits[0].kind->may_mend_part ? BREAK_NONE : MEND_ALL;
  g_autoptr (Proof) together = prove_edits (attempt, edits, count, demand);

  if (!together->stands || together->mended == 0)
    return;

  /* Its line is the one that is shown, so it must be known to have to do with the failures. */
  gboolean first_belongs = count == 1 || attempt->clues.line != 0;

  for (guint i = 0; count > 1 && i < MIN (count, MOST_OWN_BUILDS); i++)
    {
      Proof *alone = prove_edits (attempt, &edits[i], 1, demand);
      guint mended = alone->stands ? alone->mended : 0;

      if (i == 0 && mended > 0)
        first_belongs = TRUE;
      consider (attempt, alone, &edits[i], 1);
      if (attempt->is_finished || mended == together->mended)
        break;
    }
  if (!attempt->is_finished && first_belongs && count <= MOST_SHOWN_EDITS)
    consider (attempt, g_steal_pointer (&together), edits, count);
}

static void
try_own_builds (Attempt *attempt, Turn turn)
{
  g_autoptr (EditList) list = list_edits (attempt->syntax, attempt->clues, STOCK_BUILT);
  guint count = 0;

  for (guint first = 0; first < list->edits->len && !attempt->is_finished; first += count)
    {
      const Edit *edits = &g_array_index (list->edits, Edit, first);

      count = 1;
      while (first + count < list->edits->len && edits[count].kind == edits[0].kind)
        count++;
      if (edits[0].kind->turn == turn)
        try_edits_together (attempt, edits, count);
    }
}

static gboolean
is_first_round (const Attempt *attempt)
{
  return attempt->inputs == attempt->first_inputs;
}

static gboolean
may_prove_more (const Attempt *attempt)
{
  return !attempt->is_finished && attempt->n_proofs < MOST_PROOFS
         && !inquiry_is_ending (attempt->inquiry);
}

/* Proves the best edit that meets @demand in the sieve, and is new. FALSE if there is none. */
static gboolean
prove_next_edit (Attempt *attempt, Sieve *sieve, Demand demand)
{
  const Edit *edit = may_prove_more (attempt) ? sieve_take_best (sieve, demand) : NULL;

  if (edit == NULL)
    return FALSE;

  gboolean is_new = g_hash_table_add (attempt->proved, write_edited (attempt, edit, 1));

  if (!is_new)
    return prove_next_edit (attempt, sieve, demand);

  gboolean may_break = demand != MEND_ALL && is_first_round (attempt);
  Proof *proof = prove_edits (attempt, edit, 1, may_break ? BREAK_FEW : BREAK_NONE);
  const KnownInput *objection = proof->objection;

  attempt->n_proofs++;
  consider (attempt, proof, edit, 1);
  if (objection != NULL && (demand == MEND_ALL || !has_convincing_best (attempt)))
    sieve_add_input (sieve, objection);
  return TRUE;
}

/* Most programs need no more than this: an edit that mends the first failing input, and all others.
 */
static void
try_whole_repairs (Attempt *attempt, Sieve *sieve)
{
  gboolean is_paused = TRUE;

  while (is_paused && may_prove_more (attempt))
    {
      is_paused = sieve_sift_first (sieve);
      while (prove_next_edit (attempt, sieve, MEND_ALL))
        continue;
    }
}

static void
try_switched_edits (Attempt *attempt)
{
  g_autoptr (EditList) list = list_edits (attempt->syntax, attempt->clues, STOCK_SWITCHED);
  g_autoptr (Sieve) sieve = sieve_new (attempt->inquiry, list, attempt->inputs);

  if (sieve == NULL)
    return;
  try_whole_repairs (attempt, sieve);
  if (attempt->best != NULL || !may_prove_more (attempt))
    return;

  /* No edit mends all, so there may be two bugs. Other inputs may show only one of them. */
  sieve_sift_more (sieve, MORE_SIFTINGS);

  gboolean goes_on = TRUE;

  while (goes_on && (attempt->best == NULL || attempt->best->broken > 0))
    goes_on = prove_next_edit (attempt, sieve, BREAK_NONE);
  if (attempt->best == NULL && is_first_round (attempt))
    prove_next_edit (attempt, sieve, BREAK_FEW);
}

static void
try_likely_edits (Attempt *attempt)
{
  gboolean is_first = is_first_round (attempt);

  if (is_first && attempt->clues.line != 0)
    try_own_builds (attempt, TURN_USUAL);
  /* After a missing return, other edits wait for the next round, in which the program is sound. */
  if (attempt->best == NULL)
    {
      try_own_builds (attempt, TURN_FIRST);
      if (!attempt->is_finished)
        try_switched_edits (attempt);
    }
  if (is_first && attempt->clues.line == 0 && !attempt->is_finished)
    try_own_builds (attempt, TURN_USUAL);
  if (is_first && !attempt->is_finished)
    try_own_builds (attempt, TURN_LAST);
}

/* A bug may show alone on only one failing input in ten, and a few siftings then miss it. */
static void
try_all_edits (Attempt *attempt)
{
  if (attempt->clues.has_few_failures)
    return;

  g_autoptr (EditList) list = list_edits (attempt->syntax, attempt->clues, STOCK_WIDE);
  g_autoptr (Sieve) sieve = sieve_new (attempt->inquiry, list, attempt->inputs);

  if (sieve == NULL)
    return;
  sieve_narrow (sieve);
  try_whole_repairs (attempt, sieve);
  if (attempt->is_finished)
    return;
  sieve_sift_more (sieve, MORE_WIDE_SIFTINGS);

  gboolean goes_on = TRUE;

  while (goes_on && !has_convincing_best (attempt))
    goes_on = prove_next_edit (attempt, sieve, BREAK_NONE);
}

static Clues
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

static void
read_and_try (Attempt *attempt, GBytes *source, void (*try_edits) (Attempt *))
{
  gboolean is_cpp = attempt->inquiry->runner.program->language == LANGUAGE_CPP;
  g_autoptr (Syntax) syntax = syntax_new (source, is_cpp, NULL);

  if (syntax == NULL)
    return;
  attempt->syntax = syntax;
  attempt->clues = find_clues (attempt);
  try_edits (attempt);
  attempt->syntax = NULL;
}

void
attempt_make (Attempt *attempt, GBytes *source)
{
  read_and_try (attempt, source, try_likely_edits);
}

void
attempt_make_wide (Attempt *attempt, GBytes *source)
{
  read_and_try (attempt, source, try_all_edits);
}

gboolean
attempt_qualifies_in_part (const Attempt *attempt)
{
  return has_convincing_best (attempt)
         && proof_is_sound (attempt->inquiry, attempt->best, attempt->inputs);
}

void
attempt_clear (Attempt *attempt)
{
  g_clear_pointer (&attempt->best, proof_free);
  g_clear_pointer (&attempt->edits, suspect_line_free);
}
