/* The tab that watches a student's program: first a place for its input, and then its search. */
#pragma once

#include "app/tabs/tab-kinds.h"

#define ST_TYPE_WATCH_TAB (st_watch_tab_get_type ())
G_DECLARE_FINAL_TYPE (StWatchTab, st_watch_tab, ST, WATCH_TAB, StTab)

extern const TabKind watch_tab_kind;

/* Only for when the user has asked to run the program: given an @input, the tab does so once it is
 * shown. With NULL, it asks for one. */
StTab *st_watch_tab_new (const char *path, const char *input);

/* For its first search. @function may be NULL. */
void st_watch_tab_aim (StWatchTab *tab, const char *function, guint64 step);

/* Its first search opens on the first step after the program has reached @line. */
void st_watch_tab_aim_at_line (StWatchTab *tab, int line);

/* Takes the input from @file, and so runs when it is shown. */
gboolean st_watch_tab_open_input (StWatchTab *tab, GFile *file, GError **error);

gboolean st_watch_tab_is_running (StWatchTab *tab);

/* What a save writes. The second brings it up to date first, and fails if no file could hold it. */
const Draft *st_watch_tab_get_draft (StWatchTab *tab);
Draft *st_watch_tab_prepare_save (StWatchTab *tab, GError **error);
