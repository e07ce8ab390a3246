/* A few lines of text to edit, in a fixed font, in which a fault can be marked at its place. It
 * emits "changed" when the user edits it. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_TEXT_FIELD (st_text_field_get_type ())
G_DECLARE_FINAL_TYPE (StTextField, st_text_field, ST, TEXT_FIELD, GtkBox)

/* @label names it for a screen reader, and @hint is shown while it is empty. */
void st_text_field_explain (StTextField *self, const char *label, const char *hint);

/* Long lines then wrap, so that no fault is out of view. */
void st_text_field_let_wrap (StTextField *self);

char *st_text_field_get_text (StTextField *self);

/* It can be undone with Ctrl+Z, but emits nothing. */
void st_text_field_set_text (StTextField *self, const char *text);

/* Underlines the place of @fault, and says what it is below the text. NULL takes that away. */
void st_text_field_show_fault (StTextField *self, const GError *fault);

/* The same two steps for any other text view. The first gives @tag to that place alone. */
void st_text_buffer_mark_fault (GtkTextBuffer *buffer, GtkTextTag *tag, const GError *fault);
char *describe_fault_with_place (const GError *fault);
