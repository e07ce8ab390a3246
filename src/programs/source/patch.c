#include "programs/source/patch.h"

#define OUTERMOST G_MAXINT

typedef struct
{
  int token;
  gboolean is_after;
  int span;     /* the number of tokens that it wraps */
  guint number; /* in the order given */
  char *text;
} Piece;

struct Patch
{
  const Syntax *syntax;
  GArray *pieces;
};

static void
piece_clear (gpointer piece)
{
  g_free (((Piece *) piece)->text);
}

Patch *
patch_new (const Syntax *syntax)
{
  Patch *self = g_new (Patch, 1);

  self->syntax = syntax;
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_array_set_clear_func (self->pieces, piece_clear);
  return self;
}

void
patch_free (Patch *self)
{
  g_array_unref (self->pieces);
  g_free (self);
}

/* Takes @text. */
static void
add_piece (Patch *self, int token, gboolean is_after, int span, char *text)
{
  Piece piece = { token, is_after, span, self->pieces->len, text };

  g_array_append_val (self->pieces, piece);
}

void
patch_wrap (Patch *self, int from, int end, const char *before, const char *after)
{
  g_return_if_fail (from < end);

  add_piece (self, from, FALSE, end - from, g_strdup (before));
  add_piece (self, end - 1, TRUE, end - from, g_strdup (after));
}

void
patch_before (Patch *self, int token, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_piece (self, token, FALSE, OUTERMOST, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
patch_after (Patch *self, int token, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_piece (self, token, TRUE, OUTERMOST, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

/* Before a token the outer piece comes first, and after it the inner one does. */
static int
compare_pieces (gconstpointer first, gconstpointer second)
{
  const Piece *a = first;
  const Piece *b = second;

  if (a->token != b->token)
    return a->token - b->token;
  if (a->is_after != b->is_after)
    return a->is_after - b->is_after;
  if (a->span == OUTERMOST && b->span == OUTERMOST)
    return (int) a->number - (int) b->number;

  gboolean a_is_outer = a->span != b->span ? a->span > b->span : a->number < b->number;

  return a_is_outer == a->is_after ? 1 : -1;
}

void
patch_apply (Patch *self, GString *source)
{
  gsize length;
  const char *text = g_bytes_get_data (self->syntax->text, &length);
  gsize done = 0;

  g_array_sort (self->pieces, compare_pieces);
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const Piece *piece = &g_array_index (self->pieces, Piece, i);
      const Lexeme *token = code_at (self->syntax->code, piece->token);
      gsize offset = MAX (piece->is_after ? token->end : token->start, done);

      g_string_append_len (source, text + done, (gssize) (offset - done));
      g_string_append (source, piece->text);
      done = offset;
    }
  g_string_append_len (source, text + done, (gssize) (length - done));
}
