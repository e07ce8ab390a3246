/* The words and signs of a sum as people write it, on one line or in columns. */
#pragma once

#include "text/source.h"

#define DASHES "-_—–―─━═￣"
#define PRODUCT_SIGNS "*×✕⨯·∙÷/^"
#define SIGNS "+=" DASHES PRODUCT_SIGNS

typedef struct
{
  GPtrArray *words; /* of Token, in the order written */
  gboolean has_signs;
  gboolean is_difference;
  gboolean result_first; /* the lone word stands before the equals sign */
} Equation;

/* Reads @tokens from @first on. With @needs_signs, words on one line must have a sign between. */
gboolean equation_read (Equation *equation, const Source *source, const GArray *tokens, guint first,
                        gboolean needs_signs, GError **error);
void equation_clear (Equation *equation);

gboolean token_is_sign (const Token *token, const char *signs);
gboolean tokens_have_sign (const GArray *tokens, const char *signs);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Equation, equation_clear)
