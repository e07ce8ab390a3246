#include "text/error.h"

#include <string.h>

typedef struct
{
  Span span;
} TextErrorPrivate;

static void
text_error_private_init (TextErrorPrivate *priv)
{
  priv->span = START_OF_TEXT;
}

static void
text_error_private_copy (const TextErrorPrivate *source, TextErrorPrivate *copy)
{
  *copy = *source;
}

static void
text_error_private_clear (TextErrorPrivate *priv)
{
}

G_DEFINE_EXTENDED_ERROR (TextError, text_error)

Span
text_error_get_span (const GError *error)
{
  const TextErrorPrivate *priv =
    error->domain == TEXT_ERROR ? text_error_get_private (error) : NULL;

  return priv != NULL ? priv->span : (Span){ 0 };
}

void
text_error_set_span (GError *error, Span span)
{
  TextErrorPrivate *priv = error->domain == TEXT_ERROR ? text_error_get_private (error) : NULL;

  if (priv != NULL)
    priv->span = span;
}

G_GNUC_PRINTF (3, 0)
static GError *
create (TextError code, Span span, const char *format, va_list values)
{
  GError *error = g_error_new_valist (TEXT_ERROR, code, format, values);

  text_error_set_span (error, span);
  return error;
}

gboolean
text_fail (GError **error, Span span, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error, create (TEXT_ERROR_INVALID, span, format, values));
  va_end (values);
  return FALSE;
}

void
text_warn (GPtrArray *warnings, Span span, const char *format, ...)
{
  va_list values;

  if (warnings == NULL)
    return;
  va_start (values, format);
  g_ptr_array_add (warnings, create (TEXT_ERROR_GUESS, span, format, values));
  va_end (values);
}

GPtrArray *
text_warnings_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
}

char *
text_error_describe (const GError *error, const char *name)
{
  Span span = text_error_get_span (error);

  if (span.line == 0)
    return g_strdup_printf ("%s: %s", name, error->message);
  return g_strdup_printf ("%s:%d:%d: %s", name, span.line, span.column, error->message);
}

Span
span_step (Span place, const char *at)
{
  if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
    return (Span){ place.line + 1, 1, 0 };
  return (Span){ place.line, place.column + 1, 0 };
}

Span
span_after (const char *text, gsize length)
{
  Span span = START_OF_TEXT;
  const char *start = length >= 3 && strncmp (text, "\uFEFF", 3) == 0 ? text + 3 : text;

  for (const char *at = start; at < text + length; at = g_utf8_next_char (at))
    span = span_step (span, at);
  return span;
}
