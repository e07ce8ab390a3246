/* One technique: its switch, its family, its cuts so far and, when opened, its rule and reason. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_TECHNIQUE_ROW (st_technique_row_get_type ())
G_DECLARE_FINAL_TYPE (StTechniqueRow, st_technique_row, ST, TECHNIQUE_ROW, GtkListBoxRow)

StTechniqueRow *st_technique_row_new (Tutor *tutor, int technique);
void st_technique_row_update (StTechniqueRow *row);
void st_technique_row_toggle_details (StTechniqueRow *row);
