#include "programs/edits/attempt.h"

#include "programs/edits/evidence.h"
#include "programs/edits/sieve.h"
#include "programs/edits/writing.h"

#define MOST_PROOFS 5
#define MOST_OWN_BUILDS 4
/* The share of the budget after which no rival is sought to an edit that can be shown. */
#define RIVALS_SHARE 0.4
/* Failing inputs to sift with, after the first. */
#define MORE_SIFTINGS 2
#define MORE_WIDE_SIFTINGS 15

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
  if (!is_worth_keeping (attempt, proof, &edits[0]))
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
may_prove_more (const Attempt *attempt)
{
  /* An edit that can be shown still needs time under the sanitizers. */
  if (has_convincing_best (attempt) && inquiry_get_spent (attempt->inquiry) > RIVALS_SHARE)
    return FALSE;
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

/* Most programs need no more than this: one edit that mends every failing input. */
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
