/* The top of a tab that tests: its name, what to test for, Test or Stop, and the progress.
 * The buttons use the actions "test.start" and "test.stop" of the tab. */
#pragma once

#include "app/tabs/test/target-chooser.h"

#include <adwaita.h>

#define ST_TYPE_TEST_BAR (st_test_bar_get_type ())
G_DECLARE_FINAL_TYPE (StTestBar, st_test_bar, ST, TEST_BAR, GtkBox)

void st_test_bar_set_path (StTestBar *self, const char *path);

/* One more button, before its own. */
GtkWidget *st_test_bar_add_button (StTestBar *self, const char *label, const char *action);

StTargetChooser *st_test_bar_get_chooser (StTestBar *self);

/* @label is that of the Test button, which stands out if it is @wanted. */
void st_test_bar_show_idle (StTestBar *self, const char *label, gboolean wanted);
void st_test_bar_show_progress (StTestBar *self, double share);
