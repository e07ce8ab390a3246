/* The results of a class as a spreadsheet. */
#pragma once

#include "programs/testing/roster.h"

/* Fails if the table cannot go to @path, or would replace a file that is no table. */
gboolean class_csv_check_path (const char *path, GError **error);

/* CSV that Excel opens rightly in any locale, and in which all text stays text. Each program has a
 * row, tested or not, and so has each note on the files. */
gboolean class_csv_save (const Roster *roster, const char *path, GError **error);
