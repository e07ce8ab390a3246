/* The statements in the body of a function.
 *
 * The first token tells the kind. Each function here fills in one kind of Statement, and sets its
 * end. A variable that is declared in the head of an if or a loop lives as long as that statement,
 * whose end is not known until its body has been read; so its scope is shortened afterwards. */
#include "programs/source/parser.h"

static Statement *
statement_add (const Parser *parser, StatementKind kind, int from)
{
  Statement *statement = g_new (Statement, 1);

  *statement = (Statement){
    .kind = kind,
    .from = from,
    .end = from + 1,
    .line = code_at (parser->code, from)->line,
    .head = NOWHERE,
    .routine = parser->routine,
    .parent = parser->statement,
    .children = g_ptr_array_new (),
    .variables = g_ptr_array_new (),
  };
  g_ptr_array_add (parser->syntax->statements, statement);
  return statement;
}

/* A parser for the parts of @statement. */
static Parser
enter (const Parser *outer, Statement *statement)
{
  Parser parser = *outer;

  parser.statement = statement;
  parser.depth++;
  return parser;
}

/* A declaration or an expression, without what ends it. */
static void
parse_plain (const Parser *parser, int from, int end)
{
  Statement *statement = parser->statement;

  if (code_is_any (parser->code, from, "typedef using"))
    parse_declaration (parser, from, end);
  else if (is_declaration (parser, from, end))
    {
      statement->kind = STATEMENT_DECLARATION;
      parse_declaration (parser, from, end);
    }
  else if (from < end && !code_is_any (parser->code, from, "goto asm __asm__ static_assert"))
    {
      statement->kind = STATEMENT_EXPRESSION;
      statement->value = parse_expression (parser, from, end);
    }
}

/* A clause in the head of an if or a loop, or NULL if it is empty. */
static Statement *
parse_clause (const Parser *outer, int from, int end)
{
  if (from >= end)
    return NULL;

  Statement *clause = statement_add (outer, STATEMENT_OTHER, from);
  Parser parser = enter (outer, clause);

  clause->end = end;
  parse_plain (&parser, from, end);
  return clause;
}

/* "(condition)", "(int a = value)" or "(start; condition)". */
static void
parse_condition (const Parser *parser)
{
  Statement *statement = parser->statement;
  int from = statement->head + 1;
  int close = code_at (parser->code, statement->head)->partner;
  int semicolon = code_find (parser->code, from, close, ";");

  if (semicolon < close)
    {
      statement->start = parse_clause (parser, from, semicolon);
      statement->condition = parse_expression (parser, semicolon + 1, close);
    }
  else if (code_find (parser->code, from, close, "=") < close
           && is_declaration (parser, from, close))
    statement->start = parse_clause (parser, from, close);
  else
    statement->condition = parse_expression (parser, from, close);
}

static void
parse_range (const Parser *parser, int colon, int close)
{
  Statement *loop = parser->statement;

  loop->kind = STATEMENT_RANGE_FOR;
  loop->value = parse_expression (parser, colon + 1, close);
  loop->start = parse_clause (parser, loop->head + 1, colon);
  if (loop->value == NULL || loop->start == NULL
      || type_is_library (loop->value->type, "map unordered_map"))
    return;
  for (guint i = 0; i < loop->start->variables->len; i++)
    variable_infer_type (loop->start->variables->pdata[i], type_get_element (loop->value->type));
}

static void
parse_for_head (const Parser *parser)
{
  const Code *code = parser->code;
  Statement *loop = parser->statement;
  int close = code_at (code, loop->head)->partner;
  int first = code_find (code, loop->head + 1, close, ";");
  int second = code_find (code, first + 1, close, ";");

  if (first == close)
    {
      parse_range (parser, code_find (code, loop->head + 1, close, ":"), close);
      return;
    }
  loop->start = parse_clause (parser, loop->head + 1, first);
  loop->condition = parse_expression (parser, first + 1, second);
  loop->step = parse_expression (parser, second + 1, close);
}

static void
end_scope (const Statement *declaration, int end)
{
  for (guint i = 0; declaration != NULL && i < declaration->variables->len; i++)
    ((Variable *) declaration->variables->pdata[i])->scope_end = end;
}

/* Reads the statement at the present end of the parser's own, which then ends after it. */
static const Statement *
parse_part (const Parser *parser, int end)
{
  Statement *whole = parser->statement;

  if (whole->end >= end)
    return NULL;

  const Statement *part = parse_statement (parser, whole->end, end);

  whole->end = part->end;
  /* A case does not end the scope of a variable that is declared right after it. */
  if (whole->kind != STATEMENT_LABEL)
    end_scope (part, part->end);
  return part;
}

/* An if, a switch, a while or a for. */
static void
parse_headed (const Parser *parser, int head, int end)
{
  Statement *statement = parser->statement;

  statement->head = head;
  statement->end = code_skip (parser->code, head);
  if (statement->kind == STATEMENT_FOR)
    parse_for_head (parser);
  else
    parse_condition (parser);
  statement->body = parse_part (parser, end);
  if (statement->kind == STATEMENT_IF && statement->end < end
      && code_is (parser->code, statement->end, "else"))
    {
      statement->end++;
      statement->otherwise = parse_part (parser, end);
    }
  end_scope (statement->start, statement->end);
}

static void
parse_do (const Parser *parser, int end)
{
  const Code *code = parser->code;
  Statement *loop = parser->statement;

  loop->body = parse_part (parser, end);
  if (loop->end + 1 >= end || !code_is (code, loop->end, "while")
      || !code_is (code, loop->end + 1, "("))
    return;
  loop->head = loop->end + 1;
  parse_condition (parser);
  loop->end = MIN (code_find (code, loop->head, end, ";") + 1, end);
}

static void
parse_block (const Parser *outer)
{
  Statement *block = outer->statement;
  int close = code_at (outer->code, block->from)->partner;
  Parser parser = *outer;

  parser.scope_end = close;
  block->end = close + 1;
  for (int at = block->from + 1; at < close;)
    {
      Statement *child = parse_statement (&parser, at, close);

      g_ptr_array_add (block->children, child);
      at = child->end;
    }
}

static void
parse_try (const Parser *parser, int end)
{
  const Code *code = parser->code;
  Statement *statement = parser->statement;

  while (statement->end < end && code_is (code, statement->end, "{"))
    {
      g_ptr_array_add (statement->children, (gpointer) parse_part (parser, end));
      if (statement->end + 1 < end && code_is (code, statement->end, "catch"))
        statement->end = code_skip (code, statement->end + 1);
    }
}

/* Returns the token that ends it: a semicolon, or the brace of a function inside a function, as
 * GNU C has them. */
static int
find_end_of_plain (const Code *code, int from, int end)
{
  int stop = code_find (code, from, end, "; = {");
  int parameters = code_at (code, stop - 1)->partner;

  if (stop < end && code_is (code, stop, "{") && code_is (code, stop - 1, ")") && parameters > from
      && code_is_name (code, parameters - 1))
    return code_at (code, stop)->partner;
  return code_find (code, from, end, ";");
}

/* A statement that holds no others. */
static void
parse_simple (const Parser *parser, int end)
{
  const Code *code = parser->code;
  Statement *statement = parser->statement;
  int last = find_end_of_plain (code, statement->from, end);

  statement->end = MIN (last + 1, end);
  if (parser->depth > DEEPEST_NESTING || (last < end && code_is (code, last, "}")))
    return;
  if (code_is (code, statement->from, "break"))
    statement->kind = STATEMENT_BREAK;
  else if (code_is (code, statement->from, "continue"))
    statement->kind = STATEMENT_CONTINUE;
  else if (code_is (code, statement->from, "return"))
    {
      statement->kind = STATEMENT_RETURN;
      statement->value = parse_expression (parser, statement->from + 1, last);
    }
  else
    parse_plain (parser, statement->from, last);
}

static StatementKind
get_compound_kind (const Code *code, int at, int end)
{
  static const struct
  {
    const char *word;
    StatementKind kind;
  } headed[] = {
    { "if", STATEMENT_IF },
    { "switch", STATEMENT_SWITCH },
    { "while", STATEMENT_WHILE },
    { "for", STATEMENT_FOR },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (headed); i++)
    if (code_is (code, at, headed[i].word) && code_find (code, at, end, "(") < MIN (at + 3, end))
      return headed[i].kind;
  if (code_is (code, at, "{"))
    return STATEMENT_BLOCK;
  if (code_is (code, at, "do"))
    return STATEMENT_DO;
  if (code_is_any (code, at, "case default")
      || (code_is_name (code, at) && code_is (code, at + 1, ":")))
    return STATEMENT_LABEL;
  return STATEMENT_OTHER;
}

Statement *
parse_statement (const Parser *outer, int from, int end)
{
  const Code *code = outer->code;
  StatementKind kind =
    outer->depth < DEEPEST_NESTING ? get_compound_kind (code, from, end) : STATEMENT_OTHER;
  Statement *statement = statement_add (outer, kind, from);
  Parser parser = enter (outer, statement);

  if (kind == STATEMENT_BLOCK)
    parse_block (&parser);
  else if (kind == STATEMENT_DO)
    parse_do (&parser, end);
  else if (kind == STATEMENT_LABEL)
    {
      statement->end = MIN (code_find (code, from, end, ":") + 1, end);
      statement->body = parse_part (&parser, end);
    }
  else if (kind != STATEMENT_OTHER)
    parse_headed (&parser, code_find (code, from, end, "("), end);
  else if (code_is (code, from, "try") && parser.depth < DEEPEST_NESTING)
    parse_try (&parser, end);
  else if (is_structure_definition (code, from, end))
    {
      statement->kind = STATEMENT_DECLARATION;
      statement->end = parse_structure (&parser, from, end);
    }
  else
    parse_simple (&parser, end);
  return statement;
}
