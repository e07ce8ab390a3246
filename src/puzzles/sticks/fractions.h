/* Whether pieces could make sticks even if a way to make a stick could be used half a time. */
#pragma once

#include "puzzles/sticks/pieces.h"

/* The longest stick that the test takes. */
#define LONGEST_TESTED_STICK 200

/* TRUE only if the pieces of @set surely cannot all be put into sticks of @length. */
gboolean fractions_rule_out (Pieces set, const guint8 lengths[MAX_PIECES], int length);
