/* What stands outside the bodies of functions: namespaces, structs, globals, and the heads of
 * functions.
 *
 * A definition runs up to its first ; or {. If a name and round brackets come before the {, it is a
 * function. If it begins with struct or namespace, the braces hold more definitions. Anything else
 * is a declaration, and runs up to its semicolon. */
#include "programs/source/parser.h"

#define OLD_TYPE_WORDS "char short int long signed unsigned float double struct register"

/* Passes over "template <…>" and attributes. */
static int
skip_preamble (const Code *code, int at, int end)
{
  while (at < end)
    if (code_is_any (code, at, "template __attribute__"))
      at = code_skip_in_type (code, at + 1, end);
    else if (code_is (code, at, "["))
      at = code_skip (code, at);
    else
      break;
  return MIN (at, end);
}

/* The ( of the parameters, if the tokens are the head of a function; or NOWHERE. */
static int
find_parameters (const Code *code, int from, int end)
{
  for (int at = from; at < end && !code_is (code, at, "="); at = code_skip_in_type (code, at, end))
    if (code_is (code, at, "operator"))
      {
        /* The token after the word may be a ( itself, as in "operator () (…)". */
        int open = code_find (code, code_skip (code, at + 1), end, "(");

        return open < end ? open : NOWHERE;
      }
    else if (code_is (code, at, "(") && at > from && code_is_name (code, at - 1))
      return at;
  return NOWHERE;
}

/* The ( of "go (a, b) int a, b; {", as old C has it; or NOWHERE. */
static int
find_old_parameters (const Code *code, int from, int semicolon)
{
  int open = find_parameters (code, from, semicolon);

  if (open == NOWHERE || !code_is_name (code, open + 1))
    return NOWHERE;
  return code_is_any (code, code_skip (code, open), OLD_TYPE_WORDS) ? open : NOWHERE;
}

/* The { of the body, or else @end. In "Spot (int a) : x { a } { … }" the first braces are not it.
 */
static int
find_body (const Code *code, int parameters, int end)
{
  int brace = code_find (code, parameters, end, "{");

  if (code_find (code, parameters, brace, ":") == brace)
    return brace;
  while (brace < end && !code_is_any (code, brace - 1, ") }"))
    brace = code_find (code, code_skip (code, brace), end, "{");
  return brace;
}

/* The a of "a::name" or "a<…>::name", or NOWHERE. */
static int
find_qualifier (const Code *code, int from, int name)
{
  int at = name - 2;

  if (!code_is (code, name - 1, "::"))
    return NOWHERE;
  if (code_is (code, at, ">"))
    while (at >= from && !code_is (code, at + 1, "<"))
      at--;
  return at >= from ? at : NOWHERE;
}

Routine *
routine_add (const Parser *parser, int parameters, int open)
{
  Routine *routine = g_new (Routine, 1);

  *routine = (Routine){
    .name = "",
    .at = open,
    .captures = NOWHERE,
    .open = open,
    .close = code_at (parser->code, open)->partner,
    .result = type_get_basic (TYPE_UNKNOWN),
    .parameters = g_ptr_array_new (),
    .space = parser->space,
    .statements = g_ptr_array_new (),
    .expressions = g_ptr_array_new (),
    .reached = g_hash_table_new (NULL, NULL),
  };
  g_ptr_array_add (parser->syntax->routines, routine);
  if (parameters != NOWHERE)
    parse_parameters (parser, parameters, routine);
  return routine;
}

void
routine_set_result (const Parser *parser, Routine *routine, int from, int end)
{
  const DataType *type = parse_bare_type (parser, from, end);

  routine->result_from = from;
  routine->result_end = end;
  routine->gives_reference = code_find_in_type (parser->code, from, end, "& &&") < end;
  if (type != NULL)
    routine->result = type;
}

void
parse_body (const Parser *outer, Routine *routine)
{
  Parser parser = *outer;

  parser.space = routine->space;
  parser.structure = NULL;
  parser.routine = routine;
  parser.statement = NULL;
  routine->body = parse_statement (&parser, routine->open, routine->close + 1);
}

/* Its body is read later. Returns the token after that. */
static int
parse_function (const Parser *parser, int from, int parameters, int end)
{
  const Code *code = parser->code;
  int body = find_body (code, parameters, end);

  if (body >= end)
    return end;

  Routine *routine = routine_add (parser, parameters, body);
  int operator_word = code_find (code, from, parameters, "operator");
  int arrow = code_find (code, parameters, body, "->");

  routine->at = MIN (operator_word, parameters - 1);
  if (operator_word == parameters)
    routine->name = code_text (code, routine->at);
  routine->is_constexpr = code_find (code, from, parameters, "constexpr consteval") < parameters;
  routine->is_static = code_find (code, from, parameters, "static friend") < parameters;
  routine->owner = parser->structure;

  int qualifier = find_qualifier (code, from, routine->at);
  const DataType *owner =
    g_hash_table_lookup (parser->syntax->named_types, code_text (code, qualifier));

  if (owner != NULL)
    routine->owner = owner->structure;
  if (arrow < body)
    routine_set_result (parser, routine, arrow + 1, body);
  else
    routine_set_result (parser, routine, from, qualifier != NOWHERE ? qualifier : routine->at);
  return routine->close + 1;
}

/* The word struct, class, union or enum that a definition begins with, or else @end. */
static int
find_structure_word (const Code *code, int from, int end)
{
  while (from < end && code_is_any (code, from, "typedef static const"))
    from++;
  return code_is_any (code, from, "struct class union enum") ? MIN (from, end) : end;
}

gboolean
is_structure_definition (const Code *code, int from, int end)
{
  int word = find_structure_word (code, from, end);
  int brace = code_find (code, word, end, "{ ; = ( [");

  return brace < end && code_is (code, brace, "{");
}

static const DataType *
parse_members (const Parser *outer, int word, int open)
{
  const Code *code = outer->code;
  Structure *structure = g_new0 (Structure, 1);
  const DataType *type =
    type_add (outer->syntax, (DataType){ TYPE_STRUCTURE, .structure = structure });
  Parser parser = *outer;

  structure->name = code_is_name (code, word + 1) ? code_text (code, word + 1) : "";
  structure->open = open;
  structure->close = code_at (code, open)->partner;
  structure->is_union = code_is (code, word, "union");
  structure->is_plain =
    code_is (code, word, "struct") && open <= word + 2
    && code_find (code, open + 1, structure->close, "private protected") == structure->close;
  structure->fields = g_ptr_array_new ();
  g_ptr_array_add (outer->syntax->structures, structure);
  if (*structure->name != '\0')
    g_hash_table_insert (outer->syntax->named_types, (char *) structure->name, (gpointer) type);
  parser.structure = structure;
  parser.statement = NULL;
  parse_definitions (&parser, open + 1, structure->close);
  return type;
}

/* With the variables or the typedefs that follow its closing brace. */
int
parse_structure (const Parser *parser, int from, int end)
{
  const Code *code = parser->code;
  int word = find_structure_word (code, from, end);
  int open = code_find (code, word, end, "{");
  int after = code_skip (code, open);
  int semicolon = code_find (code, after, end, ";");
  Specifiers specifiers = { from, open, type_get_basic (TYPE_UNKNOWN), .is_sure = TRUE };

  specifiers.constant = code_find (code, from, word, "const") < word;
  if (!code_is (code, word, "enum"))
    specifiers.type = parse_members (parser, word, open);
  if (code_is (code, from, "typedef"))
    parse_aliases (parser, &specifiers, after, semicolon);
  else
    parse_declarators (parser, &specifiers, after, semicolon);
  return MIN (semicolon + 1, end);
}

/* Also extern "C" { … }, which adds no name. */
static int
parse_namespace (const Parser *outer, int word, int open)
{
  const Code *code = outer->code;
  g_autoptr (GString) space = g_string_new (outer->space);
  Parser parser = *outer;

  for (int at = word + 1; at < open; at = code_skip (code, at))
    if (code_is_name (code, at))
      g_string_append_printf (space, "%s::", code_text (code, at));
  parser.space = g_string_chunk_insert_const (code->texts, space->str);
  parse_definitions (&parser, open + 1, code_at (code, open)->partner);
  return code_skip (code, open);
}

/* Returns the token after it. */
static int
parse_definition (const Parser *parser, int from, int end)
{
  const Code *code = parser->code;
  int stop = code_find (code, from, end, "; {");
  gboolean has_braces = stop < end && code_is (code, stop, "{");
  int parameters =
    has_braces ? find_parameters (code, from, stop) : find_old_parameters (code, from, stop);

  if (parameters != NOWHERE)
    return parse_function (parser, from, parameters, end);
  if (has_braces && code_find (code, from, stop, "namespace") < stop)
    return parse_namespace (parser, from, stop);
  if (has_braces && code_is (code, from, "extern") && stop == from + 2)
    return parse_namespace (parser, from, stop);
  if (is_structure_definition (code, from, end))
    return parse_structure (parser, from, end);
  if (has_braces && (stop == from || code_is (code, from, "catch")))
    return code_skip (code, stop);

  int semicolon = code_find (code, from, end, ";");

  parse_declaration (parser, from, semicolon);
  return semicolon + 1;
}

void
parse_definitions (const Parser *parser, int from, int end)
{
  const Code *code = parser->code;

  while (from < end)
    if (code_is_any (code, from, "public private protected") && code_is (code, from + 1, ":"))
      from += 2;
    else
      from = parse_definition (parser, skip_preamble (code, from, end), end);
}
