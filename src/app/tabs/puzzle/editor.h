/* The puzzle as text, checked as it is typed. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_EDITOR (st_editor_get_type ())
G_DECLARE_FINAL_TYPE (StEditor, st_editor, ST, EDITOR, StPane)
