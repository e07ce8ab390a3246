/* The inputs to which every edit is held, and how the student's own program does on each. */
#pragma once

#include "programs/edits/inquiry.h"

/* On fewer inputs than this, many edits are right by chance. */
#define LEAST_INPUTS 6

/* The KnownInputs that the test has @tried, and further ones that are quick to run. The failure
 * that the verdict shows comes first. */
GArray *gather_inputs (Inquiry *inquiry, const GArray *tried);

/* Adds more of the smallest inputs. Where a program has several bugs, only those show them one at a
 * time. */
void gather_small_inputs (Inquiry *inquiry, GArray *inputs);
