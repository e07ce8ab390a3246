/* The tab in which a coach makes a problem, or looks at one: the editor, and above it the next
 * thing to do. It has the actions "problem.save" and "problem.confirm". */
#pragma once

#include "app/tabs/tab-kinds.h"

#define ST_TYPE_PROBLEM_TAB (st_problem_tab_get_type ())
G_DECLARE_FINAL_TYPE (StProblemTab, st_problem_tab, ST, PROBLEM_TAB, StTab)

extern const TabKind problem_tab_kind;

/* For a new problem, @folder is NULL. */
StTab *st_problem_tab_new (const char *folder);

/* NULL until it is saved. */
const char *st_problem_tab_get_folder (StProblemTab *self);

/* Whether it has changes, and is complete enough to be written. */
gboolean st_problem_tab_can_save (StProblemTab *self);

/* Makes @folder its folder, and writes it there. */
gboolean st_problem_tab_save_to (StProblemTab *self, const char *folder, GError **error);

/* A program that is dropped on a new problem becomes its right program. Returns whether @tab, which
 * may be of any kind or NULL, has taken @path so. */
gboolean st_problem_tab_take_program (StTab *tab, const char *path);
