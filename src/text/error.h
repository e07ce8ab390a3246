/* Errors and warnings that point into the user's text. */
#pragma once

#include <glib.h>

#define TEXT_ERROR (text_error_quark ())

typedef enum
{
  TEXT_ERROR_INVALID,
  TEXT_ERROR_GUESS
} TextError;

/* Lines and columns count characters from 1, in the text as the user has it. */
typedef struct
{
  int line;
  int column;
  int length;
} Span;

#define START_OF_TEXT ((Span){ 1, 1, 0 })

GQuark text_error_quark (void);

/* Always returns FALSE, so that a reader can return its result. */
gboolean text_fail (GError **error, Span span, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Adds a GError to @warnings, which may be NULL. */
void text_warn (GPtrArray *warnings, Span span, const char *format, ...) G_GNUC_PRINTF (3, 4);
GPtrArray *text_warnings_new (void);

/* The line is 0 for an error of another domain. */
Span text_error_get_span (const GError *error);
void text_error_set_span (GError *error, Span span);

/* "NAME:LINE:COLUMN: message" */
char *text_error_describe (const GError *error, const char *name);

/* The place after the character @at, which is at @place. */
Span span_step (Span place, const char *at);

/* The span just past the first @length bytes of the UTF-8 @text. */
Span span_after (const char *text, gsize length);
