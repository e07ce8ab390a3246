/* The browser of the lessons that come with the program. */
#pragma once

#include "app/tabs/puzzle/pane.h"
#include "document/lessons.h"

#define ST_TYPE_LESSONS_DIALOG (st_lessons_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StLessonsDialog, st_lessons_dialog, ST, LESSONS_DIALOG, AdwWindow)

void st_lessons_dialog_show (GtkWindow *window, GSettings *settings);
