/* The search as pseudo-code, and a real list of the current path or the queues. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_CODE_PANE (st_code_pane_get_type ())
G_DECLARE_FINAL_TYPE (StCodePane, st_code_pane, ST, CODE_PANE, StPane)

/* Folds the list away while a picture shows the same. The user can still open it. */
void st_code_pane_set_folded (StCodePane *pane, gboolean folded);
