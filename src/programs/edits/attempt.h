/* The search for one more edit of a program. */
#pragma once

#include "programs/edits/kinds.h"
#include "programs/edits/proof.h"
#include "programs/edits/suspect.h"

/* How many edits may be shown together. */
#define MOST_SHOWN_EDITS 3

typedef struct
{
  Inquiry *inquiry;
  /* How the student's own program did, and how it does with the edits of the earlier attempts. */
  const GArray *first_inputs;
  const GArray *inputs;
  /* The set of the sources that have been proved, as GBytes. The attempts of one search share it.
   */
  GHashTable *proved;

  /* The best so far, or NULL; and a SuspectLine that holds only its edits. */
  Proof *best;
  SuspectLine *edits;
  /* The best leaves no failure, and is sound. */
  gboolean is_finished;

  /* These are set while the attempt is made. */
  const Syntax *syntax;
  Clues clues;
  int n_proofs;
} Attempt;

/* Whether it edits the student's own program, and not one that is edited already. */
static inline gboolean
is_first_round (const Attempt *attempt)
{
  return attempt->inputs == attempt->first_inputs;
}

/* @source is as write_program() gives it. This tries the likely edits on a few failing inputs. */
void attempt_make (Attempt *attempt, GBytes *source);

/* This tries the blind edits too, and on many failing inputs. */
void attempt_make_wide (Attempt *attempt, GBytes *source);

/* Whether the best edit leaves failures, but says enough to be shown alone. */
gboolean attempt_qualifies_in_part (const Attempt *attempt);

void attempt_clear (Attempt *attempt);
