/* What lies under a watched program's source: its variables, its output, and its calls by depth. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_FINDINGS (st_findings_get_type ())
G_DECLARE_FINAL_TYPE (StFindings, st_findings, ST, FINDINGS, StPane)

GtkWidget *st_findings_get_switcher (StFindings *findings);
