/* An edit that mends the failing inputs, and breaks no other, is most likely on a wrong line.
 *
 * 1. gathering.c runs the program on more inputs, since its test ended at the first few failures.
 * 2. kinds.c lists some hundreds of edits, and sieve.c finds the few that do well on quick inputs.
 * 3. proof.c holds the best of those to all the inputs, and to the sanitizers.
 * 4. If the best edit leaves failures, all this is done again to the edited program, for up to
 * three edits. Failing that, the first edit is shown alone, but only if it mends many inputs and
 * breaks none.
 *
 * A wrong line misleads a student, so in every doubt the answer is none. */
#include "programs/edits/wrong-line.h"

#include "programs/edits/gathering.h"
#include "programs/edits/kinds.h"
#include "programs/edits/proof.h"
#include "programs/edits/sieve.h"
#include "programs/edits/writing.h"

#include <string.h>

#define MOST_TOKENS 8000
#define MOST_EDITS 3
#define MOST_PROOFS 5
#define MOST_OWN_BUILDS 4

/* What an edit must mend, if it does not mend all. */
#define LEAST_MENDED 10
#define LEAST_MENDED_EACH_BROKEN 4
/* If it is of a doubtful kind, it must also mend these shares of the failures and of all inputs. */
#define LEAST_MENDED_SHARE 0.25
#define LEAST_DOUBTFUL_SHARE 0.1

/* The share of the budget after which no new round begins. */
#define ROUND_SHARE 0.45

/* The search for one more edit. */
typedef struct
{
  Inquiry *inquiry;
  const Syntax *syntax;
  Clues clues;
  /* How the student's own program did, and how it does with the edits of the earlier rounds. */
  const GArray *first_inputs;
  const GArray *inputs;

  int n_proofs;
  /* The best so far, with a SuspectLine that holds only its edits. */
  Proof *best;
  SuspectLine *edits;
  /* The best leaves no failure, and is sound. */
  gboolean is_finished;
} Attempt;

/* The student's program as write_program() gives it, or NULL. */
static GBytes *
expand_macros (Inquiry *inquiry)
{
  BuildOptions options = { (const char *[]){ "-O0", "-E", "-dI", NULL } };
  g_autoptr (Build) build = inquiry_build (inquiry, inquiry->runner.program->source, options);

  if (build == NULL)
    return NULL;

  g_autoptr (GBytes) text = temp_folder_read (build->folder, build->product);
  g_autoptr (Code) code = code_new (g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL);

  if (code == NULL || code->count > MOST_TOKENS)
    return NULL;
  return write_program (code, NULL, 0);
}

static void
describe_edit (SuspectLine *suspect, const Code *code, const Edit *edit)
{
  g_autofree char *before = write_for_people (code, edit, FALSE);
  g_autofree char *after = write_for_people (code, edit, TRUE);

  g_debug ("Line %d (%s): %s => %s", edit->line, edit->kind->name, before, after);
  suspect_line_add_edit (suspect, edit->kind, edit->line, before, after);
}

static Proof *
prove_edits (const Attempt *attempt, const Edit *edits, guint count, Demand demand)
{
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (Change));

  for (guint i = 0; i < count; i++)
    g_array_append_vals (changes, edits[i].changes, edits[i].n_changes);

  g_autoptr (GBytes) source =
    write_program (attempt->syntax->code, &g_array_index (changes, Change, 0), (int) changes->len);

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

/* Where every failing input has the answer 1, "best = 1" mends them all, wherever the bug is. */
static gboolean
only_gives_the_answer (const Attempt *attempt, const Edit *edit)
{
  int number = read_positive (edit->changes[0].text);

  for (guint i = 0; i < attempt->inputs->len; i++)
    {
      const KnownInput *known = &g_array_index (attempt->inputs, KnownInput, i);

      if (known->fails && read_positive (known->input->answer) != number)
        return FALSE;
    }
  return number > 0;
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
  if (edits[0].kind->is_doubtful && proof->mended < count_convincing (attempt))
    return;

  gboolean is_small_part = proof->mended < LEAST_MENDED_SHARE * (proof->mended + proof->unmended);

  if (is_small_part && (edits[0].kind->is_doubtful || proof->mended < LEAST_MENDED))
    return;
  if (proof->mended < LEAST_MENDED_EACH_BROKEN * proof->broken)
    return;
  if (edits[0].kind->is_doubtful && only_gives_the_answer (attempt, &edits[0]))
    return;
  if (proof->unmended == 0 && proof->broken == 0)
    {
      attempt->is_finished = proof_is_sound (attempt->inquiry, proof, attempt->first_inputs);
      if (!attempt->is_finished)
        return;
    }
  else if (attempt->best != NULL && attempt->best->broken == 0
           && attempt->best->mended >= proof->mended)
    return;
  g_clear_pointer (&attempt->best, proof_free);
  g_clear_pointer (&attempt->edits, suspect_line_free);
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
  if (!attempt->is_finished && first_belongs && count <= MOST_EDITS)
    consider (attempt, g_steal_pointer (&together), edits, count);
}

static void
try_own_builds (Attempt *attempt, Turn turn)
{
  g_autoptr (EditList) list = list_edits (attempt->syntax, attempt->clues, TRUE);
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

static void
prove_best_edits (Attempt *attempt, Sieve *sieve, Demand demand)
{
  gboolean may_break = demand != MEND_ALL && is_first_round (attempt);

  while (!attempt->is_finished && attempt->n_proofs < MOST_PROOFS)
    {
      const Edit *edit = sieve_take_best (sieve, demand);

      if (edit == NULL)
        return;

      Proof *proof = prove_edits (attempt, edit, 1, may_break ? BREAK_FEW : BREAK_NONE);
      const KnownInput *objection = proof->objection;
      gboolean is_clean = proof->stands && proof->broken == 0;

      attempt->n_proofs++;
      consider (attempt, proof, edit, 1);
      if (demand == BREAK_FEW || (demand == BREAK_NONE && attempt->best != NULL && is_clean))
        return;
      if (objection != NULL)
        sieve_add_input (sieve, objection);
    }
}

static void
try_switched_edits (Attempt *attempt)
{
  g_autoptr (EditList) list = list_edits (attempt->syntax, attempt->clues, FALSE);
  g_autoptr (Sieve) sieve = sieve_new (attempt->inquiry, list, attempt->inputs);

  if (sieve == NULL)
    return;

  gboolean is_paused = TRUE;

  while (is_paused && !attempt->is_finished && attempt->n_proofs < MOST_PROOFS)
    {
      is_paused = sieve_sift (sieve);
      prove_best_edits (attempt, sieve, MEND_ALL);
    }
  if (attempt->best != NULL || attempt->n_proofs == MOST_PROOFS)
    return;
  /* No edit mends all, so there may be two bugs. Other inputs may show only one of them. */
  for (int i = 1; i < MOST_SIFTINGS; i++)
    sieve_sift (sieve);
  prove_best_edits (attempt, sieve, BREAK_NONE);
  if (attempt->best == NULL && is_first_round (attempt))
    prove_best_edits (attempt, sieve, BREAK_FEW);
}

static void
find_next_edit (Attempt *attempt, GBytes *source)
{
  gboolean is_first = is_first_round (attempt);
  gboolean is_cpp = attempt->inquiry->runner.program->language == LANGUAGE_CPP;
  g_autoptr (Syntax) syntax = syntax_new (source, is_cpp, NULL);

  if (syntax == NULL)
    return;
  attempt->syntax = syntax;
  attempt->clues.has_few_failures =
    known_inputs_count_failures (attempt->inputs) < count_convincing (attempt);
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
  attempt->syntax = NULL;
}

static void
attempt_clear (Attempt *attempt)
{
  g_clear_pointer (&attempt->best, proof_free);
  g_clear_pointer (&attempt->edits, suspect_line_free);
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

static gboolean
qualifies_alone (const Attempt *first)
{
  if (first->best == NULL || first->best->mended < LEAST_MENDED || first->best->broken > 0)
    return FALSE;

  /* Such an edit can dodge most of a bug that seldom shows, as by leaving out one direction. */
  gboolean is_doubtful = suspect_line_get_edit (first->edits, 0)->kind->is_doubtful;

  if (is_doubtful && first->best->mended < LEAST_DOUBTFUL_SHARE * first->inputs->len)
    return FALSE;
  return gives_varied_answers (first->best)
         && proof_is_sound (first->inquiry, first->best, first->inputs);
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

/* That of the shortest input that fails, or else @otherwise. */
static const char *
find_missed_answer (const GArray *inputs, const char *otherwise)
{
  const TestInput *shortest = NULL;

  for (guint i = 0; i < inputs->len; i++)
    {
      const KnownInput *known = &g_array_index (inputs, KnownInput, i);

      if (known->fails
          && (shortest == NULL || strlen (known->input->text) < strlen (shortest->text)))
        shortest = known->input;
    }
  return shortest != NULL ? shortest->answer : otherwise;
}

static int
find_largest_answer (const GArray *inputs)
{
  int largest = 0;

  for (guint i = 0; i < inputs->len; i++)
    {
      int answer = read_positive (g_array_index (inputs, KnownInput, i).input->answer);

      largest = MAX (largest, answer);
    }
  return largest;
}

/* Fills in @attempts, each for the program that the one before has edited. */
static SuspectLine *
make_attempts (Attempt *attempts, GBytes *source)
{
  Inquiry *inquiry = attempts[0].inquiry;

  find_next_edit (&attempts[0], source);
  if (attempts[0].is_finished)
    return make_suspect (attempts, 1);

  /* This comes before the next rounds, which may use up the budget. */
  gboolean has_fallback = qualifies_alone (&attempts[0]);

  for (int i = 1; i < MOST_EDITS; i++)
    {
      const Proof *before = attempts[i - 1].best;

      if (before == NULL || inquiry_get_spent (inquiry) > ROUND_SHARE)
        break;
      attempts[i] = (Attempt){ inquiry, .clues = attempts[0].clues,
                               .first_inputs = attempts[0].inputs, .inputs = before->inputs };
      attempts[i].clues.answer = find_missed_answer (before->inputs, inquiry->failure->answer);
      find_next_edit (&attempts[i], before->source);
      if (!attempts[i].is_finished)
        continue;

      g_autoptr (SuspectLine) suspect = make_suspect (attempts, i + 1);

      if (suspect->fixes == suspect->failures)
        return g_steal_pointer (&suspect);
      break;
    }
  return has_fallback ? make_suspect (attempts, 1) : NULL;
}

SuspectLine *
find_wrong_line (Inquiry *inquiry, const GArray *tried, int line)
{
  inquiry->start_time = g_get_monotonic_time ();

  g_autoptr (GArray) inputs = gather_inputs (inquiry, tried);
  g_autoptr (GBytes) source = inputs->len >= LEAST_INPUTS ? expand_macros (inquiry) : NULL;
  Clues clues = { inquiry->failure->answer, line, .largest_answer = find_largest_answer (inputs) };
  Attempt attempts[MOST_EDITS] = { { inquiry, NULL, clues, inputs, inputs } };

  if (source == NULL)
    return NULL;
  g_debug ("%u of %u inputs fail; %.2f of the budget is spent",
           known_inputs_count_failures (inputs), inputs->len, inquiry_get_spent (inquiry));

  SuspectLine *suspect = make_attempts (attempts, source);

  for (int i = 0; i < MOST_EDITS; i++)
    attempt_clear (&attempts[i]);
  g_debug ("The search took %.2f s", (double) inquiry->spent_microseconds / G_USEC_PER_SEC);
  return suspect;
}
