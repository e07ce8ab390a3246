/* The simpler inputs that a puzzle offers to the shrinker. */
#pragma once

#include "judges/puzzle/cases.h"

void simplify_input (JudgeSession *session, Shrinker *shrinker);
