/* The tab of a puzzle. It is only a draft until it is first shown. */
#pragma once

#include "app/tabs/tab-kinds.h"

#define ST_TYPE_PUZZLE_TAB (st_puzzle_tab_get_type ())
G_DECLARE_FINAL_TYPE (StPuzzleTab, st_puzzle_tab, ST, PUZZLE_TAB, StTab)

extern const TabKind puzzle_tab_kind;

/* Takes @draft. */
StTab *st_puzzle_tab_new (Draft *draft);

/* NULL if @tab is NULL, or of another kind. */
Draft *st_puzzle_tab_get_draft (StTab *tab);

/* Starts its search, if it has not been shown yet. */
StPage *st_puzzle_tab_start (StPuzzleTab *tab);

/* Catches up with what other programs have done to its file, where that loses nothing. */
void st_puzzle_tab_check_file (StPuzzleTab *tab);

/* Shows what the file holds now, which can be undone. */
gboolean st_puzzle_tab_reload (StPuzzleTab *tab, GError **error);
