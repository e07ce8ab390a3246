/* Small random inputs, solvable and not, in the clean form that the plain solvers read. */
#pragma once

#include <glib.h>

char *random_mayan (GRand *random);
char *random_alphametic (GRand *random);
char *random_classic_sum (GRand *random);
char *random_rewrite (GRand *random);
char *random_chain (GRand *random);
char *random_queens (GRand *random);
char *random_sticks (GRand *random);
