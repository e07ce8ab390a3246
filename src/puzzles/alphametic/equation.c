#include "puzzles/alphametic/equation.h"

#include "text/format.h"
#include "text/reader.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  ROLE_WORD,
  ROLE_PLUS,
  ROLE_MINUS,
  ROLE_TIMES,
  ROLE_EQUALS, /* or a rule under the rows */
} Role;

typedef struct
{
  Equation *equation;
  const GArray *tokens;
  gboolean has_equals; /* a sign that can be nothing else */
  guint n_left;        /* the words before it, once it is passed */
  guint n_minus;
  const Token *first_sign; /* the first plus or minus */
  const Token *late;       /* the first such sign after the equals sign, on a word's line */
  const Token *early;      /* and before it */
} Scan;

gboolean
token_is_sign (const Token *token, const char *signs)
{
  return g_utf8_strchr (signs, -1, g_utf8_get_char (token->text)) != NULL;
}

gboolean
tokens_have_sign (const GArray *tokens, const char *signs)
{
  for (guint i = 0; i < tokens->len; i++)
    if (token_is_sign (tokens_get (tokens, i), signs))
      return TRUE;
  return FALSE;
}

static const Token *
get_neighbor (const Scan *scan, guint index, int offset)
{
  guint other = index + offset;

  return other < scan->tokens->len
             && tokens_get (scan->tokens, other)->line == tokens_get (scan->tokens, index)->line
           ? tokens_get (scan->tokens, other)
           : NULL;
}

static gboolean
is_lone_dash (const Token *token)
{
  return token != NULL && token->length == 1 && token_is_sign (token, DASHES);
}

/* Several dashes are a rule, even with spaces between them. */
static gboolean
is_surely_equals (const Scan *scan, guint index)
{
  const Token *token = tokens_get (scan->tokens, index);

  if (is_lone_dash (token))
    return is_lone_dash (get_neighbor (scan, index, -1))
           || is_lone_dash (get_neighbor (scan, index, 1));
  return token_is_sign (token, "=" DASHES);
}

/* As in "AB x C", where a word could not stand. */
static gboolean
is_letter_for_times (const Scan *scan, guint index)
{
  const Token *next = get_neighbor (scan, index, 1);

  return g_ascii_strcasecmp (tokens_get (scan->tokens, index)->text, "x") == 0 && next != NULL
         && !token_is_sign (next, SIGNS) && scan->has_equals;
}

static Role
get_role (const Scan *scan, guint index)
{
  const Token *token = tokens_get (scan->tokens, index);

  if (is_surely_equals (scan, index))
    return ROLE_EQUALS;
  if (is_lone_dash (token))
    return token_is_whole_line (token) && !scan->has_equals ? ROLE_EQUALS : ROLE_MINUS;
  if (token_is_sign (token, PRODUCT_SIGNS) || is_letter_for_times (scan, index))
    return ROLE_TIMES;
  return token_is_sign (token, "+") ? ROLE_PLUS : ROLE_WORD;
}

static gboolean
fail_at (const Token *token, GError **error)
{
  return text_fail (
    error, token_get_span (token),
    _ ("“%s” is out of place; expected addends joined by “+”, then “=” and their sum"),
    BRIEF (token->text));
}

static gboolean
fail_to_be_one_sum (const Token *sign, GError **error)
{
  return text_fail (
    error, token_get_span (sign),
    _ (
      "this is neither one sum nor one difference; expected the form A + B + C = D, or A - B - C = D"));
}

/* In columns, the sign may stand beside any row, or beside the rule. */
static gboolean
add_operator (Scan *scan, guint index, gboolean is_minus, GError **error)
{
  const Token *sign = tokens_get (scan->tokens, index);
  guint words = scan->equation->words->len;

  if (scan->first_sign != NULL && is_minus != scan->equation->is_difference)
    return fail_to_be_one_sum (sign, error);
  if (scan->first_sign == NULL)
    scan->first_sign = sign;
  if (scan->n_left == 0 && words > 0)
    scan->early = sign;
  if (scan->n_left > 0 && words > scan->n_left && scan->late == NULL)
    scan->late = sign;
  scan->n_minus += is_minus;
  scan->equation->is_difference = is_minus;
  return TRUE;
}

static gboolean
add_word (Scan *scan, guint index, gboolean needs_signs, GError **error)
{
  const Token *word = tokens_get (scan->tokens, index);
  const Token *before = get_neighbor (scan, index, -1);
  guint words = scan->equation->words->len;
  gboolean follows_result = scan->n_left > 0 && words > scan->n_left;

  if (follows_result && scan->n_left > 1 && scan->late != NULL)
    return fail_to_be_one_sum (scan->late, error);
  if ((follows_result && scan->late == NULL)
      || (needs_signs && words > 0 && before != NULL && !token_is_sign (before, SIGNS)))
    return fail_at (word, error);
  g_ptr_array_add (scan->equation->words, (gpointer) word);
  return TRUE;
}

/* A rule may be doubled, and may underline the result as well. */
static gboolean
add_equals (Scan *scan, guint index, GError **error)
{
  const Token *sign = tokens_get (scan->tokens, index);
  guint words = scan->equation->words->len;
  gboolean is_underline = index + 1 == scan->tokens->len && token_is_whole_line (sign);

  if (words == 0 || (scan->n_left > 0 && words > scan->n_left && !is_underline))
    return fail_at (sign, error);
  if (scan->n_left == 0)
    scan->n_left = words;
  return TRUE;
}

static gboolean
add_token (Scan *scan, guint index, gboolean needs_signs, GError **error)
{
  Role role = get_role (scan, index);

  scan->equation->has_signs |= role != ROLE_WORD;
  if (role == ROLE_TIMES)
    return text_fail (
      error, token_get_span (tokens_get (scan->tokens, index)),
      _ ("a product or a quotient cannot be solved; expected a sum or a difference"));
  if (role == ROLE_WORD)
    return add_word (scan, index, needs_signs, error);
  return role == ROLE_EQUALS ? add_equals (scan, index, error)
                             : add_operator (scan, index, role == ROLE_MINUS, error);
}

/* In columns, the last row is the result even with no rule above it. */
static gboolean
has_result (const Scan *scan)
{
  const Token *const *words = (const Token *const *) scan->equation->words->pdata;
  guint count = scan->equation->words->len;

  if (scan->n_left > 0)
    return count > scan->n_left;
  return count > 2 && words[count - 2]->line != words[count - 1]->line;
}

static gboolean
check_signs (const Scan *scan, const Source *source, GError **error)
{
  const Equation *equation = scan->equation;

  if (!has_result (scan))
    return text_fail (error, source_get_end (source),
                      _ ("the text ends here; expected “=” and the sum"));
  if (scan->first_sign != NULL && equation->words->len == 2)
    return fail_at (scan->first_sign, error);
  if (equation->result_first && scan->early != NULL)
    return fail_at (scan->early, error);
  if (equation->is_difference && scan->n_minus != equation->words->len - 2)
    return fail_to_be_one_sum (scan->first_sign, error);
  return TRUE;
}

gboolean
equation_read (Equation *equation, const Source *source, const GArray *tokens, guint first,
               gboolean needs_signs, GError **error)
{
  Scan scan = { equation, tokens };

  *equation = (Equation){ g_ptr_array_new () };
  for (guint i = first; i < tokens->len; i++)
    scan.has_equals |= is_surely_equals (&scan, i);
  for (guint i = first; i < tokens->len; i++)
    if (!add_token (&scan, i, needs_signs, error))
      return FALSE;
  equation->result_first = scan.n_left == 1 && equation->words->len > 2;
  return !equation->has_signs || check_signs (&scan, source, error);
}

void
equation_clear (Equation *equation)
{
  g_clear_pointer (&equation->words, g_ptr_array_unref);
}
