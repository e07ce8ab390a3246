/* The input for a watched program: typed, opened, or taken from a puzzle's tab. It emits "changed",
 * and "failed" with a message. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_INPUT_BOX (st_input_box_get_type ())
G_DECLARE_FINAL_TYPE (StInputBox, st_input_box, ST, INPUT_BOX, GtkBox)

/* @text need not be UTF-8. */
void st_input_box_set_text (StInputBox *box, const char *text);
char *st_input_box_get_text (StInputBox *box);

gboolean st_input_box_open (StInputBox *box, GFile *file, GError **error);

/* A text that is too long to edit, or not UTF-8, is kept as the name of its file. */
void st_input_box_write_draft (StInputBox *box, GKeyFile *keys, const char *group);
void st_input_box_read_draft (StInputBox *box, GKeyFile *keys, const char *group);
