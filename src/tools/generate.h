/* New puzzles that are solvable and worth watching. */
#pragma once

#include "puzzles/setup.h"

/* The same seed gives the same text. Returns NULL only if it is cancelled. */
char *generate_puzzle (const Puzzle *puzzle, Size size, guint32 seed, GCancellable *cancellable);

gboolean size_from_name (const char *name, Size *size);
