/* The rows of a class's two lists: one for each program, and one for each thing to teach. */
#pragma once

#include "tools/class-table.h"

#include <adwaita.h>

/* The width, in characters, for the column of their names. */
int measure_students (const Roster *roster);

GtkWidget *make_heading_row (int name_width);

/* The contents of a row. */
GtkWidget *make_submission_row (const Submission *submission, int name_width);

/* Their buttons use the actions "class.show" and "class.open" of the tab, with the number of a
 * program. */
GtkWidget *make_tally_row (const Roster *roster, const Tally *tally);
GtkWidget *make_suspect_row (const Roster *roster, const FailureGroup *group);
GtkWidget *make_group_row (const Roster *roster, const FailureGroup *group);
