/* The open tabs, one of which is shown, and the notices that float over them.
 *
 * Signals, each with a tab: "tab-changed" (also with a Change), "tab-closed", and "confirm-close"
 * for one with unsaved work, which stays open unless st_workspace_discard() follows. "switched" and
 * "arranged" have no parameter.
 */
#pragma once

#include "app/tabs/tab.h"

#define ST_TYPE_WORKSPACE (st_workspace_get_type ())
G_DECLARE_FINAL_TYPE (StWorkspace, st_workspace, ST, WORKSPACE, AdwBin)

AdwTabView *st_workspace_get_view (StWorkspace *workspace);
GtkWindow *st_workspace_get_window (StWorkspace *workspace);

int st_workspace_count (StWorkspace *workspace);
StTab *st_workspace_get_nth (StWorkspace *workspace, int position);

/* -1 for a tab that is not among them. */
int st_workspace_locate (StWorkspace *workspace, StTab *tab);

/* The selected tab, and its page and tutor. Each may be NULL. */
StTab *st_workspace_get_tab (StWorkspace *workspace);
StPage *st_workspace_get_page (StWorkspace *workspace);
Tutor *st_workspace_get_tutor (StWorkspace *workspace);

/* A @position of -1, or past the end, is the end. */
void st_workspace_insert (StWorkspace *workspace, StTab *tab, int position);
void st_workspace_select (StWorkspace *workspace, StTab *tab);

/* Selects @tab, in the place of @old or, if that is NULL, at the end. */
void st_workspace_put (StWorkspace *workspace, StTab *tab, StTab *old);

/* The first may ask. When the last tab goes, a new one offers the puzzles. */
void st_workspace_close (StWorkspace *workspace, StTab *tab);
void st_workspace_discard (StWorkspace *workspace, StTab *tab);

/* No tab is shown, and so none works, while the workspace is not on screen. */
void st_workspace_set_on_screen (StWorkspace *workspace, gboolean on_screen);
void st_workspace_set_hides_icons (StWorkspace *workspace, gboolean hides_icons);
void st_workspace_set_presenting (StWorkspace *workspace, gboolean presenting);
void st_workspace_set_limits (StWorkspace *workspace, Limits limits);
void st_workspace_focus (StWorkspace *workspace);

/* @text is plain text. */
void st_workspace_toast (StWorkspace *workspace, const char *text);

/* The same, with a button. */
void st_workspace_offer (StWorkspace *workspace, const char *text, const char *label,
                         const char *action);
