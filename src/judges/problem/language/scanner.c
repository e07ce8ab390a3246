/* The signs, words and expressions of a description. Expressions are read by precedence climbing:
 * read an operand, and then each operator that binds at least as tightly as the caller asks. */
#include "judges/problem/language/scanner.h"

#include <glib/gi18n.h>
#include <string.h>

/* This bounds how deep the reader and the interpreter recurse. */
#define MOST_OPERANDS 100

typedef struct
{
  const char *sign;
  ExprKind kind;
  int precedence;
} Operator;

/* A sign comes before any that it begins with. */
static const Operator operators[] = {
  { "||", EXPR_OR, 1 },        { "&&", EXPR_AND, 2 },           { "==", EXPR_EQUAL, 3 },
  { "!=", EXPR_NOT_EQUAL, 3 }, { "<=", EXPR_LESS_OR_EQUAL, 4 }, { ">=", EXPR_GREATER_OR_EQUAL, 4 },
  { "<", EXPR_LESS, 4 },       { ">", EXPR_GREATER, 4 },        { "+", EXPR_ADD, 5 },
  { "-", EXPR_SUBTRACT, 5 },   { "*", EXPR_MULTIPLY, 6 },       { "/", EXPR_DIVIDE, 6 },
  { "%", EXPR_REMAINDER, 6 },
};

static const Expr *scan_operations (Scanner *scanner, int least_precedence);

char
scanner_peek (const Scanner *scanner)
{
  return scanner->text[scanner->at];
}

void
scanner_skip_spaces (Scanner *scanner)
{
  while (scanner_peek (scanner) == ' ')
    scanner->at++;
}

static void
skip_allowed_spaces (Scanner *scanner)
{
  if (scanner->allows_spaces)
    scanner_skip_spaces (scanner);
}

gboolean
scanner_is_at_end (const Scanner *scanner)
{
  return scanner_peek (scanner) == '\0' || strncmp (scanner->text + scanner->at, "//", 2) == 0;
}

gboolean
scanner_take (Scanner *scanner, const char *sign)
{
  if (strncmp (scanner->text + scanner->at, sign, strlen (sign)) != 0)
    return FALSE;
  scanner->at += (int) strlen (sign);
  return TRUE;
}

gboolean
scanner_expect (Scanner *scanner, const char *sign)
{
  skip_allowed_spaces (scanner);
  if (scanner_take (scanner, sign))
    return TRUE;

  g_autofree char *message = NULL;

  if (scanner_peek (scanner) == ' ')
    message = g_strdup_printf (_ ("Expected “%s” here, with no space before it."), sign);
  else
    message = g_strdup_printf (_ ("Expected “%s” here."), sign);
  return scanner_fail (scanner, message);
}

char *
scanner_take_word (Scanner *scanner)
{
  int start = scanner->at;

  if (!g_ascii_isalpha (scanner_peek (scanner)))
    return NULL;
  while (g_ascii_isalnum (scanner_peek (scanner)) || scanner_peek (scanner) == '_')
    scanner->at++;
  return g_strndup (scanner->text + start, scanner->at - start);
}

Span
scanner_span_from (const Scanner *scanner, int start)
{
  int end = scanner->at;

  while (end > start && scanner->text[end - 1] == ' ')
    end--;
  return (Span){ scanner->number, start + 1, end - start };
}

gboolean
scanner_fail (const Scanner *scanner, const char *message)
{
  Span span = { scanner->number, scanner->at + 1, scanner_peek (scanner) != '\0' };

  return text_fail (scanner->error, span, "%s", message);
}

/* A number that is too large comes out as some other that is too large. */
static gint64
take_digits (Scanner *scanner)
{
  gint64 number = 0;

  for (; g_ascii_isdigit (scanner_peek (scanner)); scanner->at++)
    if (number > MOST_NUMBER / 10)
      number = MOST_NUMBER + 1;
    else
      number = number * 10 + (scanner_peek (scanner) - '0');
  return number;
}

gboolean
scan_integer (Scanner *scanner, gint64 *number)
{
  int start = scanner->at;
  gint64 exponent = 0;

  if (!g_ascii_isdigit (scanner_peek (scanner)))
    return scanner_fail (scanner, _ ("Expected a number here."));
  *number = take_digits (scanner);
  if (scanner_peek (scanner) == 'e' && g_ascii_isdigit (scanner->text[scanner->at + 1]))
    {
      scanner->at++;
      exponent = take_digits (scanner);
    }
  if (exponent > 18 || *number > MOST_NUMBER / power_of_ten ((int) exponent))
    return text_fail (scanner->error, scanner_span_from (scanner, start),
                      _ ("A number may be at most 1e18."));
  *number *= power_of_ten ((int) exponent);
  return TRUE;
}

static const Expr *
keep_expr (Description *description, Expr expr)
{
  Expr *kept = g_memdup2 (&expr, sizeof expr);

  g_ptr_array_add (description->exprs, kept);
  return kept;
}

const Expr *
number_expr_new (Description *description, gint64 number, Span span)
{
  return keep_expr (description, (Expr){ EXPR_NUMBER, number, .span = span });
}

/* Keeps @expr, which began at @start. */
static const Expr *
finish_expr (Scanner *scanner, Expr expr, int start)
{
  expr.span = scanner_span_from (scanner, start);
  return keep_expr (scanner->description, expr);
}

Item *
description_find_item (const Description *description, const char *name)
{
  for (guint i = 0; i < description->items->len; i++)
    {
      Item *item = description->items->pdata[i];

      /* An item has its bounds once it has been read to its end. */
      if (item->most != NULL && g_strcmp0 (item->name, name) == 0)
        return item;
    }
  return NULL;
}

Item *
scan_known_name (Scanner *scanner)
{
  int start = scanner->at;
  g_autofree char *name = scanner_take_word (scanner);

  if (name == NULL)
    {
      scanner_fail (scanner, _ ("Expected a name here."));
      return NULL;
    }

  Item *item = description_find_item (scanner->description, name);

  if (item == NULL)
    text_fail (scanner->error, scanner_span_from (scanner, start),
               _ ("“%s” is not defined before this place."), name);
  return item;
}

/* An expression, and then @sign. */
static const Expr *
scan_up_to (Scanner *scanner, const char *sign)
{
  const Expr *expr = scan_operations (scanner, 1);

  if (expr == NULL || !scanner_expect (scanner, sign))
    return NULL;
  return expr;
}

static const Expr *
scan_name (Scanner *scanner)
{
  int start = scanner->at;
  const Item *item = scan_known_name (scanner);

  if (item == NULL)
    return NULL;
  if (item->decimals > 0)
    {
      text_fail (scanner->error, scanner_span_from (scanner, start),
                 _ ("“%s” has decimals, so it cannot be used in an expression."), item->name);
      return NULL;
    }

  gboolean needs_repetition = item->line != scanner->line && item->line->count != NULL;
  gboolean needs_place = item->longest != NULL;
  guint n_wanted = needs_repetition + needs_place;
  const Expr *indexes[2] = { NULL };
  guint n_indexes = 0;

  while (scanner_take (scanner, "["))
    {
      const Expr *index = scan_up_to (scanner, "]");

      if (index == NULL)
        return NULL;
      indexes[MIN (n_indexes, 1)] = index;
      n_indexes++;
    }
  if (n_indexes != n_wanted)
    {
      text_fail (
        scanner->error, scanner_span_from (scanner, start),
        ngettext ("“%1$s” takes %2$u index here.", "“%1$s” takes %2$u indexes here.", n_wanted),
        item->name, n_wanted);
      return NULL;
    }

  Expr expr = { EXPR_NAME, .item = item };

  if (needs_repetition)
    expr.left = indexes[0];
  if (needs_place)
    expr.right = indexes[n_wanted - 1];
  return finish_expr (scanner, expr, start);
}

/* What follows "min(" or "max(". */
static const Expr *
scan_pair (Scanner *scanner, ExprKind kind, int start)
{
  Expr expr = { kind, .left = scan_up_to (scanner, ",") };

  if (expr.left == NULL)
    return NULL;
  scanner_skip_spaces (scanner);
  expr.right = scan_up_to (scanner, ")");
  if (expr.right == NULL)
    return NULL;
  return finish_expr (scanner, expr, start);
}

/* What follows the opening quote. */
static const Expr *
scan_character (Scanner *scanner, int start)
{
  char character = scanner_peek (scanner);

  if (!g_ascii_isgraph (character))
    {
      scanner_fail (scanner, _ ("Expected an ASCII letter, digit or sign here."));
      return NULL;
    }
  scanner->at++;
  if (!scanner_expect (scanner, "'"))
    return NULL;
  return finish_expr (scanner, (Expr){ EXPR_NUMBER, character }, start);
}

/* @operand is NULL if it could not be read. */
static const Expr *
finish_unary (Scanner *scanner, ExprKind kind, const Expr *operand, int start)
{
  if (operand == NULL)
    return NULL;
  return finish_expr (scanner, (Expr){ kind, .left = operand }, start);
}

static const Expr *
scan_operand (Scanner *scanner)
{
  skip_allowed_spaces (scanner);

  int start = scanner->at;
  gint64 number = 0;

  scanner->n_operands++;
  if (scanner->n_operands > MOST_OPERANDS)
    {
      scanner_fail (scanner, _ ("An expression may have at most 100 parts."));
      return NULL;
    }
  if (scanner_take (scanner, "-"))
    return finish_unary (scanner, EXPR_NEGATE, scan_operand (scanner), start);
  if (scanner_take (scanner, "!"))
    return finish_unary (scanner, EXPR_NOT, scan_operand (scanner), start);
  if (scanner_take (scanner, "abs("))
    return finish_unary (scanner, EXPR_ABS, scan_up_to (scanner, ")"), start);
  if (scanner_take (scanner, "min("))
    return scan_pair (scanner, EXPR_MIN, start);
  if (scanner_take (scanner, "max("))
    return scan_pair (scanner, EXPR_MAX, start);
  if (scanner_take (scanner, "("))
    return scan_up_to (scanner, ")");
  if (scanner_take (scanner, "'"))
    return scan_character (scanner, start);
  if (g_ascii_isalpha (scanner_peek (scanner)))
    return scan_name (scanner);
  if (!g_ascii_isdigit (scanner_peek (scanner)))
    {
      scanner_fail (scanner, _ ("Expected a number or a name here."));
      return NULL;
    }
  if (!scan_integer (scanner, &number))
    return NULL;
  return finish_expr (scanner, (Expr){ EXPR_NUMBER, number }, start);
}

static const Operator *
take_operator (Scanner *scanner, int least_precedence)
{
  skip_allowed_spaces (scanner);
  if (scanner_is_at_end (scanner))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    if (operators[i].precedence >= least_precedence && scanner_take (scanner, operators[i].sign))
      return &operators[i];
  return NULL;
}

static const Expr *
scan_operations (Scanner *scanner, int least_precedence)
{
  skip_allowed_spaces (scanner);

  int start = scanner->at;
  const Expr *left = scan_operand (scanner);

  while (left != NULL)
    {
      const Operator *next = take_operator (scanner, least_precedence);

      if (next == NULL)
        break;

      const Expr *right = scan_operations (scanner, next->precedence + 1);

      if (right == NULL)
        return NULL;
      left = finish_expr (scanner, (Expr){ next->kind, .left = left, .right = right }, start);
    }
  return left;
}

const Expr *
scan_expr (Scanner *scanner)
{
  scanner->n_operands = 0;
  return scan_operations (scanner, 1);
}

void
mark_sizes (Description *description, const Expr *expr, gboolean as_count)
{
  if (expr == NULL)
    return;
  if (expr->kind != EXPR_NAME)
    {
      mark_sizes (description, expr->left, as_count);
      mark_sizes (description, expr->right, as_count);
      return;
    }

  Item *item = description->items->pdata[expr->item->index];

  item->is_count |= as_count;
  item->is_bound |= !as_count;
}
