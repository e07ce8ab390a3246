/* Random inputs at the contests' limits, such as anybody would make to try a program's speed. */
#pragma once

#include <glib.h>

/* 5 moves, and 12 to 35 blocks of 2 to 10 colors, with no line and at least 3 of each color. */
char *ordinary_mayan (GRand *random);

/* A right sum in base 26. In one of four, each addend has every digit once. */
char *ordinary_alphametic (GRand *random);

/* 6 rules with sides of 1 to 3 letters, and ends of up to 20, over 2 to 26 letters. Half of the
 * targets are made from the start by the rules. */
char *ordinary_rewrite (GRand *random);

/* 20 words of 2 to 10 letters, over 2 to 26. */
char *ordinary_chain (GRand *random);

/* Up to 65 pieces of 1 to 50. Half of the inputs are cut from equal sticks of 50 to 300. */
char *ordinary_sticks (GRand *random);

/* Any order of the 3×3 tiles, so half cannot be solved. */
char *ordinary_tiles (GRand *random);
