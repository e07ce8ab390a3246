/* Finding out which task a program is for, from its answers to a few inputs of each. */
#pragma once

#include "programs/testing/trial.h"

/* Among the contests of @puzzle, or of all if that is NULL. The puzzle of the result is NULL if it
 * is unclear. */
Task place_program (Bench *bench, const Program *program, const Puzzle *puzzle);
