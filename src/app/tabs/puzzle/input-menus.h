/* The small menus of a puzzle, each of which rewrites its text. Most puzzles have none. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_INPUT_MENUS (st_input_menus_get_type ())
G_DECLARE_FINAL_TYPE (StInputMenus, st_input_menus, ST, INPUT_MENUS, StPane)
