/* What the programs of a class have in common: a mistake, or an input that breaks them. */
#pragma once

#include "programs/testing/roster.h"

/* How many of the programs for a puzzle make one mistake. */
typedef struct
{
  const Judge *judge;
  int mistake;
  guint count;
  guint total;
} Tally;

/* An array of Tally, the commonest first. */
GArray *roster_tally (const Roster *roster);

/* Two or more programs for one problem that fail alike. */
typedef struct
{
  const TestReport *report; /* of the first of them */
  GArray *members;          /* their numbers in the roster, as guint */
  guint total;              /* of the programs for that problem */
} FailureGroup;

/* Each returns an array of FailureGroup, the largest first. The members of the first have the same
 * smallest failing input, and no mistake named. Those of the second need the same kind of edit. */
GArray *roster_group_failures (const Roster *roster);
GArray *roster_group_suspects (const Roster *roster);
