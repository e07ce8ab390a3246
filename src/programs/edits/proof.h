/* Holding an edited program to all the inputs, built as the contest builds it. */
#pragma once

#include "programs/edits/inquiry.h"

typedef struct
{
  GBytes *source;
  Build *build;
  /* How the edited program did, as KnownInputs. Those with an unknown outcome are left out. */
  GArray *inputs;
  /* It was run on every input, and met the demand. */
  gboolean stands;
  /* Of the inputs that failed before: how many now pass, and how many surely still fail. */
  guint mended;
  guint unmended;
  /* Of those that passed before: how many no longer do. */
  guint broken;
  /* One of the given inputs that it broke, or else one that it did not mend; or NULL. */
  const KnownInput *objection;
  /* The caller may set this for an edit that cannot make a program do anything forbidden. */
  gboolean adds_no_fault;
} Proof;

/* @inputs says how the program did before the edit. The runs end as soon as @demand is not met,
 * or it is clear that nothing is mended. */
Proof *proof_new (Inquiry *inquiry, GBytes *source, const GArray *inputs, Demand demand);
void proof_free (Proof *proof);

/* Whether the edited program has no new time-out on large inputs, and does nothing forbidden.
 * @inputs says how the student's own did. */
gboolean proof_is_sound (Inquiry *inquiry, const Proof *proof, const GArray *inputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Proof, proof_free)
