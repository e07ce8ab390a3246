/* The operands of an expression: a name, a literal, brackets or a lambda, and then whatever follows
 * it, as the "[i]", ".x" and "++" of "a[i].x++". */
#include "programs/source/parser.h"

#define LONGEST_LAMBDA_HEAD 40
#define TYPE_WORDS "bool char short int long signed unsigned float double __int128 void"

/* The { of the lambda whose [ is at @at, or NOWHERE. */
static int
find_lambda_body (const Code *code, int at, int end)
{
  int after = code_skip (code, at);

  if (!code_is (code, at, "[") || !code_is_any (code, after, "( { < -> mutable"))
    return NOWHERE;

  int body = code_find (code, after, MIN (end, code_skip (code, after) + LONGEST_LAMBDA_HEAD), "{");

  return body < end && code_is (code, body, "{") ? body : NOWHERE;
}

/* A lambda has the name of the variable that holds it: "name = [", "function<…> name ([", or
 * "name = wrapper ([". */
static int
find_lambda_name (const Code *code, int at)
{
  if (code_is (code, at - 1, "(") && code_is (code, at - 3, "="))
    at -= 2;

  gboolean is_assigned = code_is (code, at - 1, "=");
  gboolean is_given = code_is_any (code, at - 1, "( {") && code_is (code, at - 3, ">");

  if ((is_assigned || is_given) && code_is_name (code, at - 2))
    return at - 2;
  return NOWHERE;
}

static Expression *
parse_lambda (const Parser *parser, int at, int body)
{
  const Code *code = parser->code;
  int arrow = code_find (code, at, body, "->");
  int parameters = code_find (code, at, arrow, "(");
  int name = find_lambda_name (code, at);
  Routine *routine = routine_add (parser, parameters < arrow ? parameters : NOWHERE, body);
  Expression *lambda = expression_add (parser, EXPRESSION_LAMBDA, at, routine->close + 1, at);

  routine->name = code_text (code, name);
  routine->at = name != NOWHERE ? name : at;
  routine->captures = at;
  routine->outer = parser->routine;
  routine->is_constexpr = code_find (code, at, body, "constexpr consteval") < body;
  if (parser->routine != NULL && parser->routine->is_constexpr)
    routine->is_constexpr = TRUE;
  routine_set_result (parser, routine, MIN (arrow + 1, body), body);
  parse_body (parser, routine);
  lambda->callee = routine;
  return lambda;
}

/* The global of "::name" or "space::name". */
static const Variable *
find_qualified_variable (const Parser *parser, int name)
{
  const Code *code = parser->code;
  const GPtrArray *namesakes =
    g_hash_table_lookup (parser->syntax->namesakes, code_text (code, name));
  gboolean has_space = code_is_name (code, name - 2);
  g_autofree char *space = g_strconcat (code_text (code, name - 2), "::", NULL);

  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    {
      const Variable *variable = namesakes->pdata[i];
      gboolean fits =
        has_space ? g_str_has_suffix (variable->space, space) : *variable->space == '\0';

      if (variable->kind == VARIABLE_GLOBAL && fits)
        return variable;
    }
  return NULL;
}

/* Such as "n", "std::max" or "pair<int, int>". Its text is the last name. */
static Expression *
parse_name (const Parser *parser, int from, int end)
{
  const Code *code = parser->code;
  int name = code_is (code, from, "::") ? from + 1 : from;
  int after = parse_skip_name (parser, name, end);

  while (after + 1 < end && code_is (code, after, "::") && code_is_name (code, after + 1))
    {
      name = after + 1;
      after = parse_skip_name (parser, name, end);
    }

  Expression *expression = expression_add (parser, EXPRESSION_NAME, from, MIN (after, end), name);

  if (name > from)
    expression->variable = find_qualified_variable (parser, name);
  else
    expression->variable =
      syntax_find_variable (parser->syntax, expression->text, parser->routine, name);
  expression_infer_type (expression);
  if (code_is (code, name, "this") && parser->routine != NULL && parser->routine->owner != NULL)
    expression->type =
      type_add (parser->syntax, (DataType){ TYPE_STRUCTURE, .structure = parser->routine->owner });
  return expression;
}

/* Strings that follow each other are one. */
static Expression *
parse_literal (const Parser *parser, int from, int end)
{
  Expression *literal = expression_add (parser, EXPRESSION_LITERAL, from, from + 1, from);

  while (literal->end < end && *code_text (parser->code, literal->end) == '"')
    literal->end++;
  expression_infer_type (literal);
  return literal;
}

static Expression *
parse_brackets (const Parser *parser, int open)
{
  int close = code_at (parser->code, open)->partner;
  gboolean holds_block = code_is (parser->code, open + 1, "{") && parser->routine != NULL;
  Expression *brackets = expression_add (parser, EXPRESSION_OTHER, open, close + 1, open);

  /* GNU C allows "({ statements })". */
  if (holds_block)
    parse_statement (parser, open + 1, close);
  else if (close > open + 1)
    {
      brackets->kind = EXPRESSION_BRACKETS;
      expression_add_operand (brackets, parse_expression (parser, open + 1, close));
      expression_infer_type (brackets);
    }
  return brackets;
}

static Expression *
parse_primary (const Parser *parser, int from, int end)
{
  const Code *code = parser->code;
  int lambda_body = find_lambda_body (code, from, end);

  if (code_at (code, from)->kind == LEXEME_LITERAL || code_is_any (code, from, "true false"))
    return parse_literal (parser, from, end);
  if (code_is_name (code, from) || code_is_any (code, from, ":: " TYPE_WORDS))
    return parse_name (parser, from, end);
  if (code_is (code, from, "("))
    return parse_brackets (parser, from);
  if (code_is (code, from, "{"))
    return parse_list (parser, from);
  if (lambda_body != NOWHERE)
    return parse_lambda (parser, from, lambda_body);

  /* The operand of sizeof is never worked out, so it is no use of a variable. */
  int after = code_skip (code, from);

  if (code_is_any (code, from, "sizeof decltype") && after < end)
    after = code_skip (code, after);
  return expression_add (parser, EXPRESSION_OTHER, from, after, from);
}

/* Gives the type of "Spot (x, y)" and "Spot { x, y }". */
static void
note_construction (const Parser *parser, Expression *whole, const Expression *name)
{
  if (name->kind != EXPRESSION_NAME || name->variable != NULL || whole->callee != NULL)
    return;

  Specifiers specifiers = parse_specifiers (parser, name->from, name->end);

  if (specifiers.is_sure)
    whole->type = specifiers.type;
}

static Expression *
parse_call (const Parser *parser, Expression *function)
{
  int open = function->end;
  Expression *call = expression_add (parser, EXPRESSION_CALL, function->from, open, open);

  expression_add_operand (call, function);
  expression_add_items (parser, call, open);
  call->callee = find_callee (parser->syntax, call);
  expression_infer_type (call);
  note_construction (parser, call, function);
  return call;
}

/* The name of the type stays in the Syntax, as an expression with no parent. */
static Expression *
parse_typed_list (const Parser *parser, const Expression *name)
{
  Expression *list = parse_list (parser, name->end);

  list->from = name->from;
  note_construction (parser, list, name);
  return list;
}

/* @operand with the one thing that follows it, or NULL if nothing does. */
static Expression *
parse_suffix (const Parser *parser, Expression *operand, int end)
{
  const Code *code = parser->code;
  int at = operand->end;
  Expression *whole = NULL;

  if (code_is (code, at, "("))
    return parse_call (parser, operand);
  if (code_is (code, at, "{") && operand->kind == EXPRESSION_NAME)
    return parse_typed_list (parser, operand);
  if (code_is_any (code, at, "++ --"))
    whole = expression_add (parser, EXPRESSION_POSTFIX, operand->from, at + 1, at);
  else if (code_is_any (code, at, ". ->") && at + 1 < end && code_is_name (code, at + 1))
    whole = expression_add (parser, EXPRESSION_MEMBER, operand->from, at + 2, at + 1);
  else if (code_is (code, at, "[") && !code_is (code, at + 1, "]"))
    whole = expression_add (parser, EXPRESSION_INDEX, operand->from, code_skip (code, at), at);
  else
    return NULL;
  expression_add_operand (whole, operand);
  if (whole->kind == EXPRESSION_INDEX)
    expression_add_operand (whole, parse_expression (parser, at + 1, whole->end - 1));
  expression_infer_type (whole);
  return whole;
}

Expression *
parse_operand (const Parser *outer, int from, int end)
{
  Parser parser = *outer;
  Expression *operand = parse_primary (&parser, from, end);

  /* Each suffix, such as [i] or .x, makes the tree one level deeper. */
  for (parser.depth++; operand->end < end && parser.depth < DEEPEST_NESTING; parser.depth++)
    {
      Expression *longer = parse_suffix (&parser, operand, end);

      if (longer == NULL)
        break;
      operand = longer;
    }
  return operand;
}
