/* Declarations of variables, parameters and typedefs.
 *
 * A declaration is some specifiers and a list of declarators. In "const int *a, b[3] = { 0 }" the
 * specifiers are "const int". Each declarator has a name, marks before it, brackets after it, and
 * perhaps a first value. */
#include "programs/source/parser.h"

#define MOST_DIMENSIONS 16

typedef struct
{
  int name; /* or NOWHERE */
  int end;  /* the token after its last [] */
  const DataType *type;
  gboolean reference;
} Declarator;

/* Reads the * and & from @declarator->end on. */
static void
read_marks (const Parser *parser, Declarator *declarator, int end)
{
  const Code *code = parser->code;

  for (; declarator->end < end; declarator->end++)
    if (code_is (code, declarator->end, "*"))
      declarator->type =
        type_add (parser->syntax, (DataType){ TYPE_POINTER, .item = declarator->type });
    else if (code_is_any (code, declarator->end, "& &&"))
      declarator->reference = TRUE;
    else if (!code_is_any (code, declarator->end, "const restrict __restrict __restrict__"))
      break;
}

/* "int a[2][3]" is an array of 2 arrays of 3, so the type is built from the last bracket. */
static void
read_dimensions (const Parser *parser, Declarator *declarator, int end)
{
  const Code *code = parser->code;
  int opens[MOST_DIMENSIONS];
  int count = 0;

  while (declarator->end < end && code_is (code, declarator->end, "[") && count < MOST_DIMENSIONS)
    {
      opens[count++] = declarator->end;
      declarator->end = code_skip (code, declarator->end);
    }
  for (int i = count - 1; i >= 0; i--)
    {
      DataType array = { TYPE_ARRAY, .item = declarator->type };

      array.length = parse_expression (parser, opens[i] + 1, code_at (code, opens[i])->partner);
      declarator->type = type_add (parser->syntax, array);
    }
}

/* As in "int (*rows)[9]" and "int (&board)[9][9]". */
static gboolean
is_name_in_brackets (const Code *code, int at)
{
  return code_is (code, at, "(") && code_is_any (code, at + 1, "* &") && code_is_name (code, at + 2)
         && code_is (code, at + 3, ")") && code_is (code, at + 4, "[");
}

static Declarator
read_declarator (const Parser *parser, const DataType *type, int from, int end)
{
  const Code *code = parser->code;
  Declarator declarator = { NOWHERE, from, type };

  read_marks (parser, &declarator, end);

  int at = declarator.end;

  if (at + 4 < end && is_name_in_brackets (code, at))
    {
      declarator.name = at + 2;
      declarator.end = at + 4;
      declarator.reference = code_is (code, at + 1, "&");
      read_dimensions (parser, &declarator, end);
      if (!declarator.reference)
        declarator.type =
          type_add (parser->syntax, (DataType){ TYPE_POINTER, .item = declarator.type });
    }
  else if (at < end && code_is_name (code, at) && !code_is (code, at + 1, "::"))
    {
      declarator.name = at;
      declarator.end = at + 1;
      read_dimensions (parser, &declarator, end);
    }
  return declarator;
}

static void
index_by_name (Syntax *syntax, Variable *variable)
{
  GPtrArray *namesakes = g_hash_table_lookup (syntax->namesakes, variable->name);

  if (namesakes == NULL)
    {
      namesakes = g_ptr_array_new ();
      g_hash_table_insert (syntax->namesakes, (char *) variable->name, namesakes);
    }
  g_ptr_array_add (namesakes, variable);
}

/* Where the parser stands tells whether it is a field, a local, a parameter or a global. */
static Variable *
add_variable (const Parser *parser, const Specifiers *specifiers, const Declarator *declarator)
{
  Variable *variable = g_new (Variable, 1);

  *variable = (Variable){
    .kind = VARIABLE_GLOBAL,
    .name = code_text (parser->code, declarator->name),
    .at = declarator->name,
    .type_from = specifiers->from,
    .type_end = specifiers->end,
    .type = declarator->type,
    .constant = specifiers->constant,
    .reference = declarator->reference,
    .is_static = specifiers->is_static,
    .binding = NOWHERE,
    .scope_end = parser->scope_end,
    .space = parser->space,
    .routine = parser->routine,
    .owner = parser->structure,
  };
  if (parser->structure != NULL)
    {
      variable->kind = VARIABLE_FIELD;
      g_ptr_array_add (parser->structure->fields, variable);
    }
  else if (parser->statement != NULL)
    {
      variable->kind = VARIABLE_LOCAL;
      g_ptr_array_add (parser->statement->variables, variable);
    }
  else if (parser->routine != NULL)
    {
      variable->kind = VARIABLE_PARAMETER;
      g_ptr_array_add (parser->routine->parameters, variable);
    }
  g_ptr_array_add (parser->syntax->variables, variable);
  index_by_name (parser->syntax, variable);
  return variable;
}

static const DataType *
get_type_of_part (const DataType *whole, int index)
{
  if (whole->structure != NULL && index < (int) whole->structure->fields->len)
    return ((const Variable *) whole->structure->fields->pdata[index])->type;
  if (whole->kind == TYPE_ARRAY || type_is_library (whole, "array") || index == 0)
    return whole->item;
  return index == 1 ? whole->second : NULL;
}

/* For a variable that is declared with auto. @whole is the type of what it is given. */
void
variable_infer_type (Variable *variable, const DataType *whole)
{
  const DataType *type = whole;

  if (variable->binding != NOWHERE)
    type = get_type_of_part (whole, variable->binding);
  else if (whole->kind == TYPE_ARRAY && !variable->reference)
    return;
  if (type != NULL && variable->type->kind == TYPE_UNKNOWN)
    variable->type = type;
}

/* What follows a declarator: "= value", "(arguments)" or "{ items }". */
static const Expression *
parse_first_value (const Parser *parser, int at, int end)
{
  if (at >= end)
    return NULL;
  if (code_is (parser->code, at, "="))
    return parse_expression (parser, at + 1, end);
  if (code_is_any (parser->code, at, "( {"))
    return parse_list (parser, at);
  return NULL;
}

/* "auto [x, y] = value", from its [ on. */
static void
parse_bindings (const Parser *parser, const Specifiers *specifiers, Declarator declarator, int end)
{
  const Code *code = parser->code;
  int close = code_at (code, declarator.end)->partner;
  const Expression *value = parse_first_value (parser, close + 1, end);
  int index = 0;

  for (declarator.name = declarator.end + 1; declarator.name < close; declarator.name += 2)
    {
      Variable *variable = add_variable (parser, specifiers, &declarator);

      variable->binding = index++;
      variable->value = value;
      if (value != NULL)
        variable_infer_type (variable, value->type);
    }
}

/* Whether the brackets at @open hold parameters, as in "int f (int)", and no arguments, as in
 * "vector<int> v (n)". Inside a function, prototypes are rare; outside, such variables are. */
static gboolean
is_prototype (const Parser *parser, int open)
{
  const Code *code = parser->code;
  int close = code_at (code, open)->partner;

  if (!code_is (code, open, "("))
    return FALSE;
  if (close == open + 1 || parser->structure != NULL)
    return TRUE;

  Specifiers first = parse_specifiers (parser, open + 1, close);

  if (first.type == NULL || code_is_any (code, first.end, "( {"))
    return FALSE;
  return first.is_sure || parser->routine == NULL;
}

static void
note_defaults (const Parser *parser, int open)
{
  int close = code_at (parser->code, open)->partner;

  if (code_find (parser->code, open + 1, close, "=") < close)
    g_hash_table_add (parser->syntax->with_defaults, (char *) code_text (parser->code, open - 1));
}

static void
parse_one_variable (const Parser *parser, const Specifiers *specifiers, int from, int end)
{
  const Code *code = parser->code;
  Declarator declarator = read_declarator (parser, specifiers->type, from, end);

  if (declarator.name == NOWHERE)
    {
      if (specifiers->is_auto && declarator.end < end && code_is (code, declarator.end, "["))
        parse_bindings (parser, specifiers, declarator, end);
      return;
    }
  if (is_prototype (parser, declarator.end))
    {
      note_defaults (parser, declarator.end);
      return;
    }

  Variable *variable = add_variable (parser, specifiers, &declarator);

  variable->bit_field = parser->structure != NULL && code_is (code, declarator.end, ":");
  variable->value = parse_first_value (parser, declarator.end, end);
  if (specifiers->is_auto && variable->value != NULL)
    variable_infer_type (variable, variable->value->type);
}

void
parse_declarators (const Parser *parser, const Specifiers *specifiers, int from, int end)
{
  while (from < end)
    {
      int comma = parse_find_comma (parser, from, end);

      parse_one_variable (parser, specifiers, from, comma);
      from = comma + 1;
    }
}

void
parse_aliases (const Parser *parser, const Specifiers *specifiers, int from, int end)
{
  while (from < end)
    {
      int comma = code_find (parser->code, from, end, ",");
      Declarator alias = read_declarator (parser, specifiers->type, from, comma);

      if (alias.name != NOWHERE)
        g_hash_table_insert (parser->syntax->named_types,
                             (char *) code_text (parser->code, alias.name), (gpointer) alias.type);
      from = comma + 1;
    }
}

/* "a * b;" could be either. It is taken for a declaration unless a is a variable. */
gboolean
is_declaration (const Parser *parser, int from, int end)
{
  const Code *code = parser->code;
  Specifiers specifiers = parse_specifiers (parser, from, end);
  int at = specifiers.end;

  if (specifiers.type == NULL)
    return FALSE;
  while (at < end && code_is_any (code, at, "* & && const"))
    at++;
  if (specifiers.is_auto && code_is (code, at, "["))
    return TRUE;
  if (specifiers.is_sure && is_name_in_brackets (code, at))
    return TRUE;
  if (at >= end || !code_is_name (code, at))
    return FALSE;
  if (specifiers.is_sure || at == specifiers.end)
    return TRUE;
  return code_is_any (code, at + 1, "= ; , [ ( { :");
}

void
parse_declaration (const Parser *parser, int from, int end)
{
  const Code *code = parser->code;

  if (code_is (code, from, "using"))
    {
      const DataType *type = parse_bare_type (parser, from + 3, end);

      if (code_is (code, from + 2, "=") && type != NULL)
        g_hash_table_insert (parser->syntax->named_types, (char *) code_text (code, from + 1),
                             (gpointer) type);
      return;
    }

  gboolean is_typedef = code_is (code, from, "typedef");
  Specifiers specifiers = parse_specifiers (parser, is_typedef ? from + 1 : from, end);

  if (specifiers.type == NULL || code_is (code, from, "extern"))
    return;
  if (is_typedef)
    parse_aliases (parser, &specifiers, specifiers.end, end);
  else
    parse_declarators (parser, &specifiers, specifiers.end, end);
}

static void
parse_parameter (const Parser *parser, int from, int end)
{
  Specifiers specifiers = parse_specifiers (parser, from, end);
  Declarator declarator = { NOWHERE };

  if (!parser->syntax->is_cpp && end == from + 1 && code_is_name (parser->code, from))
    {
      /* Old C names its parameters, and gives their types later or not at all. */
      specifiers.end = from;
      declarator = (Declarator){ from, end, type_get_basic (TYPE_UNKNOWN) };
    }
  else if (specifiers.type != NULL)
    declarator = read_declarator (parser, specifiers.type, specifiers.end, end);
  if (declarator.name != NOWHERE && !code_is (parser->code, declarator.end, "("))
    add_variable (parser, &specifiers, &declarator)->position = parser->routine->n_parameters;
}

void
parse_parameters (const Parser *outer, int open, Routine *routine)
{
  const Code *code = outer->code;
  int close = code_at (code, open)->partner;
  Parser parser = *outer;

  parser.structure = NULL;
  parser.statement = NULL;
  parser.routine = routine;
  parser.scope_end = routine->close;
  note_defaults (&parser, open);
  routine->is_variadic = code_find (code, open + 1, close, "...") < close;
  if (code_is (code, open + 1, "void") && close == open + 2)
    return;
  for (int from = open + 1; from < close; routine->n_parameters++)
    {
      int comma = code_find_in_type (code, from, close, ",");

      parse_parameter (&parser, from, comma);
      from = comma + 1;
    }
}
