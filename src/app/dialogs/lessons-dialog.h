/* The lessons that come with the program, and their browser. */
#pragma once

#include "app/panes/pane.h"

#define ST_TYPE_LESSONS_DIALOG (st_lessons_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StLessonsDialog, st_lessons_dialog, ST, LESSONS_DIALOG, AdwWindow)

void st_lessons_dialog_show (GtkWindow *window, GSettings *settings);

/* Their ids, in order. */
GStrv lessons_list (void);

/* NULL if there is no such lesson. */
Document *lessons_load (const char *id);
