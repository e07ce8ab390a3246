/* A puzzle on offer: its picture, its goal, its judges and its examples. */
#pragma once

#include "puzzles/puzzle.h"

#include <adwaita.h>

#define ST_TYPE_PUZZLE_CARD (st_puzzle_card_get_type ())
G_DECLARE_FINAL_TYPE (StPuzzleCard, st_puzzle_card, ST, PUZZLE_CARD, GtkFlowBoxChild)

GtkWidget *st_puzzle_card_new (const Puzzle *puzzle);
