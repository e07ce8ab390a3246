/* Whether a program's outputs follow a judge's answers, or only happen to look like them. */
#pragma once

#include "programs/testing/suite.h"
#include "programs/testing/trial.h"

/* About 0 for a program that has nothing to do with the judge of @suite, and near 1 for a right
 * one. This makes the judge ready, so it is for a few candidates only. */
double measure_agreement (Runner *runner, Suite *suite, double seconds);
