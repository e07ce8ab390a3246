/* The input for a watched program: typed, opened, or taken from a puzzle's tab. It emits "changed",
 * and "failed" with a message. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_INPUT_BOX (st_input_box_get_type ())
G_DECLARE_FINAL_TYPE (StInputBox, st_input_box, ST, INPUT_BOX, GtkBox)

/* @text need not be UTF-8. */
void st_input_box_set_text (StInputBox *box, const char *text);
char *st_input_box_get_text (StInputBox *box);

/* Whether it is all in the box. One that is too long or not UTF-8 can only be replaced. */
gboolean st_input_box_is_editable (StInputBox *box);
