/* What the tabs of a program and of a class share. */
#pragma once

#include "app/tabs/tab.h"
#include "programs/testing/report.h"

/* Opens the failing input beside @tab, at the step where the program's mistake goes wrong. */
void open_failure (StTab *tab, const TestReport *report);

/* A button for the lesson that teaches @mistake, or NULL if there is none. */
GtkWidget *make_lesson_button (const Puzzle *puzzle, int mistake);

/* A label that wraps. */
GtkWidget *make_paragraph (const char *text, const char *style);

/* The style class that colors its verdict. */
const char *report_get_style (const TestReport *report);
