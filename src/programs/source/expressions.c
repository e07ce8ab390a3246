/* Expressions, read by the precedence of their operators.
 *
 * parse_operation() reads one operand, and then takes each operator that binds at least as tightly
 * as it was asked for. For the right side of that operator it calls itself, and asks for a tighter
 * one. So in "a + b * c" the inner call takes the *, and in "a * b + c" it leaves the + alone.
 *
 * Each function is given where to begin, and the end of its result says how far it has read. */
#include "programs/source/parser.h"

enum
{
  NO_OPERATOR,
  PRECEDENCE_OF_COMMA,
  PRECEDENCE_OF_ASSIGNMENT
};

/* The index is the precedence. */
static const char *const operators[] = {
  "",          ",",     "? = += -= *= /= %= &= |= ^= <<= >>=",
  "||",        "&&",    "|",
  "^",         "&",     "== !=",
  "< <= > >=", "<< >>", "+ -",
  "* / %",
};

/* The operator at @at, by its usual sign. */
static const char *
get_operator (const Code *code, int at)
{
  gboolean touches_next = code_at (code, at)->end == code_at (code, at + 1)->start;

  if (code_is (code, at, ">") && code_is (code, at + 1, ">") && touches_next)
    return ">>";
  if (code_is (code, at, "and"))
    return "&&";
  if (code_is (code, at, "or"))
    return "||";
  if (code_is (code, at, "not"))
    return "!";
  if (code_is (code, at, "xor"))
    return "^";
  return code_text (code, at);
}

static int
get_precedence (const char *sign)
{
  for (int precedence = 1; precedence < (int) G_N_ELEMENTS (operators); precedence++)
    if (word_is_any (sign, operators[precedence]))
      return precedence;
  return NO_OPERATOR;
}

Expression *
expression_add (const Parser *parser, ExpressionKind kind, int from, int end, int at)
{
  Expression *expression = g_new (Expression, 1);

  *expression = (Expression){
    .kind = kind,
    .from = from,
    .end = end,
    .text = kind == EXPRESSION_OTHER ? "" : get_operator (parser->code, at),
    .at = at,
    .operands = g_ptr_array_new (),
    .statement = parser->statement,
    .type = type_get_basic (TYPE_UNKNOWN),
  };
  g_ptr_array_add (parser->syntax->expressions, expression);
  return expression;
}

/* It makes @expression long enough to hold the operand. */
void
expression_add_operand (Expression *expression, Expression *operand)
{
  operand->parent = expression;
  expression->end = MAX (expression->end, operand->end);
  g_ptr_array_add (expression->operands, operand);
}

/* Whether the brackets at @open are a cast, and not an operand. An unknown name is taken for a type
 * only if what follows cannot be an operator. */
static const DataType *
read_cast (const Parser *parser, int open, int end)
{
  const Code *code = parser->code;
  int close = code_at (code, open)->partner;

  if (!code_is (code, open, "(") || close + 1 >= end)
    return NULL;

  const DataType *type = parse_bare_type (parser, open + 1, close);
  gboolean operand_follows = code_at (code, close + 1)->kind == LEXEME_LITERAL
                             || code_is_name (code, close + 1) || code_is (code, close + 1, "{");

  if (type == NULL || (type->kind == TYPE_LIBRARY && !operand_follows))
    return NULL;
  return type;
}

static gboolean
is_prefix (const Parser *parser, int at)
{
  if (parser->syntax->is_cpp && code_is_any (parser->code, at, "new delete throw not"))
    return TRUE;
  return code_is_any (parser->code, at, "- + ! ~ * & ++ --");
}

/* An operand with the signs and casts before it. Where one is missing, it is an empty OTHER. */
static Expression *
parse_prefixed (const Parser *outer, int from, int end)
{
  Parser parser = *outer;

  parser.depth++;
  if (from >= end || parser.depth > DEEPEST_NESTING)
    return expression_add (&parser, EXPRESSION_OTHER, MIN (from, end), end, from);

  const DataType *cast = read_cast (&parser, from, end);

  if (cast == NULL && !is_prefix (&parser, from))
    return parse_operand (&parser, from, end);

  ExpressionKind kind = cast != NULL ? EXPRESSION_CAST : EXPRESSION_PREFIX;
  Expression *prefixed = expression_add (&parser, kind, from, code_skip (parser.code, from), from);

  expression_add_operand (prefixed, parse_prefixed (&parser, prefixed->end, end));
  expression_infer_type (prefixed);
  if (cast != NULL)
    prefixed->type = cast;
  return prefixed;
}

static Expression *parse_operation (const Parser *parser, int from, int end, int least);

/* The operator after @left, with its right side. */
static Expression *
parse_operator (const Parser *parser, Expression *left, int end)
{
  int at = left->end;
  Expression *whole = expression_add (parser, EXPRESSION_BINARY, left->from, at + 1, at);
  int precedence = get_precedence (whole->text);

  expression_add_operand (whole, left);
  if (g_str_equal (whole->text, ">>"))
    whole->end = MIN (whole->end + 1, end);
  if (g_str_equal (whole->text, "?"))
    {
      whole->kind = EXPRESSION_CONDITIONAL;
      expression_add_operand (whole,
                              parse_operation (parser, whole->end, end, PRECEDENCE_OF_COMMA));
      if (whole->end < end && code_is (parser->code, whole->end, ":"))
        whole->end++;
    }
  else if (precedence == PRECEDENCE_OF_ASSIGNMENT)
    whole->kind = EXPRESSION_ASSIGNMENT;

  /* "a = b = c" groups from the right, and all the others from the left. */
  int least = precedence == PRECEDENCE_OF_ASSIGNMENT ? precedence : precedence + 1;

  expression_add_operand (whole, parse_operation (parser, whole->end, end, least));
  expression_infer_type (whole);
  return whole;
}

static Expression *
parse_operation (const Parser *outer, int from, int end, int least)
{
  Parser parser = *outer;
  Expression *left = parse_prefixed (&parser, from, end);

  /* Each operator makes the tree one deeper. */
  for (parser.depth++; left->end < end && parser.depth < DEEPEST_NESTING; parser.depth++)
    {
      if (get_precedence (get_operator (parser.code, left->end)) < least)
        break;
      left = parse_operator (&parser, left, end);
    }
  return left;
}

Expression *
parse_expression (const Parser *parser, int from, int end)
{
  if (from >= end)
    return NULL;

  Expression *piece = parse_operation (parser, from, end, PRECEDENCE_OF_COMMA);

  if (piece->end >= end)
    return piece;

  /* Something was not understood. The calls and lambdas in the rest are still worth knowing. */
  Expression *whole = expression_add (parser, EXPRESSION_OTHER, from, end, from);

  expression_add_operand (whole, piece);
  while (piece->end < end)
    {
      piece = parse_operation (parser, piece->end, end, PRECEDENCE_OF_COMMA);
      expression_add_operand (whole, piece);
    }
  return whole;
}

/* "a < b, c > (d)" looks like a template too, but there a is a variable. */
int
parse_skip_name (const Parser *parser, int name, int end)
{
  const Code *code = parser->code;

  if (!parser->syntax->is_cpp || !code_is_name (code, name) || !code_is (code, name + 1, "<")
      || code_is_any (code, name - 1, ". ->"))
    return name + 1;

  int after = code_skip_in_type (code, name + 1, end);
  const Variable *variable =
    syntax_find_variable (parser->syntax, code_text (code, name), parser->routine, name);

  if (after == name + 2 || (variable != NULL && !code_is (code, name - 1, "::")))
    return name + 1;
  return code_is_any (code, after, "( { ::") ? after : name + 1;
}

int
parse_find_comma (const Parser *parser, int from, int end)
{
  while (from < end && !code_is (parser->code, from, ","))
    from = MAX (code_skip (parser->code, from), parse_skip_name (parser, from, end));
  return MIN (from, end);
}

void
expression_add_items (const Parser *parser, Expression *expression, int open)
{
  int close = code_at (parser->code, open)->partner;

  for (int from = open + 1; from < close;)
    {
      int comma = parse_find_comma (parser, from, close);

      if (comma > from)
        expression_add_operand (expression, parse_expression (parser, from, comma));
      from = comma + 1;
    }
  expression->end = close + 1;
}

Expression *
parse_list (const Parser *parser, int open)
{
  Expression *list = expression_add (parser, EXPRESSION_LIST, open, open + 1, open);

  expression_add_items (parser, list, open);
  return list;
}
