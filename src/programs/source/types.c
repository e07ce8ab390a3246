/* Types: reading the words that a declaration begins with, and working out the type of an
 * expression from those of its operands.
 *
 * No header is read, so a type of the library is only its name and its first two arguments. That is
 * enough to know that an item of a vector<string> is a string, and an item of that a character. */
#include "programs/source/parser.h"

#include <string.h>

#define CONSTANT_WORDS "const constexpr"
#define IDLE_WORDS                                                                                 \
  "volatile inline register mutable extern friend virtual explicit typename thread_local "         \
  "__inline __inline__ __extension__"
#define WORDS_WITH_BRACKETS "__attribute__ alignas __declspec"
#define INTEGER_WORDS "short int long signed unsigned __int128 __int64"
#define INTEGER_NAMES                                                                              \
  "size_t ptrdiff_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t __int128_t"
#define SEQUENCES "vector deque array list queue stack priority_queue set multiset unordered_set"

const DataType *
type_get_basic (DataTypeKind kind)
{
  static const DataType basic[] = {
    { TYPE_UNKNOWN, "" },   { TYPE_VOID, "" },    { TYPE_BOOLEAN, "" },
    { TYPE_CHARACTER, "" }, { TYPE_INTEGER, "" }, { TYPE_REAL, "" },
  };

  return &basic[kind];
}

const DataType *
type_add (Syntax *syntax, DataType type)
{
  DataType *copy = g_memdup2 (&type, sizeof type);

  if (copy->name == NULL)
    copy->name = "";
  g_ptr_array_add (syntax->types, copy);
  return copy;
}

gboolean
type_is_number (const DataType *type)
{
  return type->kind >= TYPE_BOOLEAN && type->kind <= TYPE_REAL;
}

gboolean
type_is_library (const DataType *type, const char *names)
{
  return type->kind == TYPE_LIBRARY && word_is_any (type->name, names);
}

static const DataType *
or_unknown (const DataType *type)
{
  return type != NULL ? type : type_get_basic (TYPE_UNKNOWN);
}

const DataType *
type_get_element (const DataType *type)
{
  if (type->kind == TYPE_ARRAY || type->kind == TYPE_POINTER || type_is_library (type, SEQUENCES))
    return or_unknown (type->item);
  if (type_is_library (type, "map unordered_map"))
    return or_unknown (type->second);
  if (type_is_library (type, "string"))
    return type_get_basic (TYPE_CHARACTER);
  if (type_is_library (type, "bitset"))
    return type_get_basic (TYPE_BOOLEAN);
  return type_get_basic (TYPE_UNKNOWN);
}

static DataTypeKind
get_kind_of_keyword (const Code *code, int at)
{
  if (code_is_any (code, at, INTEGER_WORDS))
    return TYPE_INTEGER;
  if (code_is (code, at, "char"))
    return TYPE_CHARACTER;
  if (code_is_any (code, at, "bool _Bool"))
    return TYPE_BOOLEAN;
  if (code_is_any (code, at, "float double"))
    return TYPE_REAL;
  if (code_is (code, at, "void"))
    return TYPE_VOID;
  return TYPE_UNKNOWN;
}

/* The name at @name, whose template arguments, if it has any, end before @end. */
static const DataType *
make_library_type (const Parser *parser, int name, int end)
{
  const Code *code = parser->code;
  DataType type = { TYPE_LIBRARY, code_text (code, name) };

  if (end > name + 1)
    {
      int close = end - 1;
      int comma = code_find_in_type (code, name + 2, close, ",");
      int next_comma = code_find_in_type (code, comma + 1, close, ",");

      type.item = parse_bare_type (parser, name + 2, comma);
      type.second = parse_bare_type (parser, comma + 1, next_comma);
    }
  return type_add (parser->syntax, type);
}

/* Reads a name such as "std::vector<int>" into @specifiers. Returns the token after it. */
static int
read_type_name (const Parser *parser, int at, int end, Specifiers *specifiers)
{
  const Code *code = parser->code;
  gboolean in_std = FALSE;
  int name = at;

  for (; at < end; at++)
    {
      name = at;
      at++;
      if (code_is (code, at, "<") && code_skip_in_type (code, at, end) > at + 1)
        at = code_skip_in_type (code, at, end);
      if (at + 1 >= end || !code_is (code, at, "::") || !code_is_name (code, at + 1))
        break;
      in_std |= code_is (code, name, "std");
    }

  const DataType *own = g_hash_table_lookup (parser->syntax->named_types, code_text (code, name));

  if (code_is_any (code, name, INTEGER_NAMES))
    own = type_get_basic (TYPE_INTEGER);
  else if (in_std)
    own = NULL;
  specifiers->is_sure = own != NULL;
  specifiers->type = own != NULL ? own : make_library_type (parser, name, at);
  return at;
}

static gboolean
can_name_type (const Parser *parser, int at)
{
  const Code *code = parser->code;

  if (!code_is_name (code, at))
    return FALSE;
  if (parser->syntax->is_cpp && code_is_any (code, at, "new delete this true false"))
    return FALSE;
  if (code_is_any (code, at - 1, "struct class union enum") || code_is (code, at + 1, "::"))
    return TRUE;
  return syntax_find_variable (parser->syntax, code_text (code, at), parser->routine, at) == NULL;
}

/* Adds the word at @at to @specifiers. Returns the token after it, or @at if it does not belong. */
static int
read_specifier (const Parser *parser, int at, int end, Specifiers *specifiers)
{
  const Code *code = parser->code;
  DataTypeKind kind = get_kind_of_keyword (code, at);

  specifiers->constant |= code_is_any (code, at, CONSTANT_WORDS);
  specifiers->is_static |= code_is_any (code, at, "static friend");
  if (code_is_any (code, at, CONSTANT_WORDS " static " IDLE_WORDS))
    return at + 1;
  if (code_is_any (code, at, WORDS_WITH_BRACKETS))
    return code_skip (code, at + 1);
  if (kind != TYPE_UNKNOWN)
    {
      /* In "unsigned char" and "long double", the word that is no integer decides. */
      if (specifiers->type == NULL || kind != TYPE_INTEGER)
        specifiers->type = type_get_basic (kind);
      specifiers->is_sure = TRUE;
      return at + 1;
    }
  if (specifiers->type != NULL)
    return at;
  if (code_is_any (code, at, "struct class union enum ::"))
    return at + 1;
  if (code_is_any (code, at, "auto decltype typeof __typeof __typeof__"))
    {
      specifiers->type = type_get_basic (TYPE_UNKNOWN);
      specifiers->is_sure = TRUE;
      specifiers->is_auto = code_is (code, at, "auto");
      return specifiers->is_auto ? at + 1 : code_skip (code, at + 1);
    }
  if (can_name_type (parser, at))
    return read_type_name (parser, at, end, specifiers);
  return at;
}

Specifiers
parse_specifiers (const Parser *parser, int from, int end)
{
  Specifiers specifiers = { from, from };

  while (specifiers.end < end)
    {
      int next = read_specifier (parser, specifiers.end, end, &specifiers);

      if (next == specifiers.end)
        break;
      specifiers.end = MIN (next, end);
    }
  return specifiers;
}

const DataType *
parse_bare_type (const Parser *parser, int from, int end)
{
  Specifiers specifiers = parse_specifiers (parser, from, end);
  const DataType *type = specifiers.type;

  for (int at = specifiers.end; type != NULL && at < end; at++)
    if (code_is (parser->code, at, "*"))
      type = type_add (parser->syntax, (DataType){ TYPE_POINTER, .item = type });
    else if (!code_is_any (parser->code, at, "& && const"))
      return NULL;
  return type;
}

static const DataType *
infer_literal (const char *text)
{
  if (word_is_any (text, "true false"))
    return type_get_basic (TYPE_BOOLEAN);
  if (g_str_has_suffix (text, "'"))
    return type_get_basic (TYPE_CHARACTER);
  if (strchr (text, '"') != NULL)
    return type_get_basic (TYPE_UNKNOWN);
  if (strpbrk (text, "xX") == NULL && strpbrk (text, ".eE") != NULL)
    return type_get_basic (TYPE_REAL);
  return type_get_basic (TYPE_INTEGER);
}

static const DataType *
infer_member (Expression *member, const DataType *object)
{
  if (object->kind == TYPE_POINTER)
    object = object->item;
  if (type_is_library (object, "pair") && g_str_equal (member->text, "first"))
    return object->item;
  if (type_is_library (object, "pair") && g_str_equal (member->text, "second"))
    return object->second;
  for (guint i = 0; object->structure != NULL && i < object->structure->fields->len; i++)
    {
      const Variable *field = object->structure->fields->pdata[i];

      if (g_str_equal (field->name, member->text))
        {
          member->variable = field;
          return field->type;
        }
    }
  return NULL;
}

static const DataType *
infer_call (const Expression *call)
{
  const Expression *container = call_get_object (call, "front back top at");

  if (call->callee != NULL)
    return call->callee->result;
  if (container != NULL)
    return type_get_element (container->type);
  if (call_get_object (call, "size length") != NULL || call_is_named (call, "strlen"))
    return type_get_basic (TYPE_INTEGER);
  if (call_get_object (call, "empty") != NULL)
    return type_get_basic (TYPE_BOOLEAN);
  if (call_is_named (call, "abs min max move") && call->operands->len > 1)
    return expression_get_operand (call, 1)->type;
  return NULL;
}

static const DataType *
infer_arithmetic (const DataType *left, const DataType *right)
{
  if (!type_is_number (left) || !type_is_number (right))
    return NULL;
  if (left->kind == TYPE_REAL || right->kind == TYPE_REAL)
    return type_get_basic (TYPE_REAL);
  return type_get_basic (TYPE_INTEGER);
}

static const DataType *
infer_operation (const Expression *expression, const DataType *first, const DataType *last)
{
  if (word_is_any (expression->text, "! && || == != < <= > >="))
    return type_get_basic (TYPE_BOOLEAN);
  if (word_is_any (expression->text, "++ -- ,"))
    return last;
  if (expression_is (expression, EXPRESSION_PREFIX, "*"))
    return type_get_element (first);
  if (expression_is (expression, EXPRESSION_PREFIX, "& new delete throw"))
    return NULL;
  return infer_arithmetic (first, last);
}

/* NULL if it is not known. */
static const DataType *
infer (Expression *expression)
{
  if (expression->kind == EXPRESSION_LITERAL)
    return infer_literal (expression->text);
  if (expression->variable != NULL)
    return expression->variable->type;
  if (expression->operands->len == 0)
    return NULL;

  const DataType *first = expression_get_operand (expression, 0)->type;
  const DataType *last = expression_get_operand (expression, expression->operands->len - 1)->type;

  switch (expression->kind)
    {
    case EXPRESSION_BRACKETS:
    case EXPRESSION_ASSIGNMENT:
      return first;
    case EXPRESSION_CONDITIONAL:
      return last;
    case EXPRESSION_INDEX:
      return type_get_element (first);
    case EXPRESSION_MEMBER:
      return infer_member (expression, first);
    case EXPRESSION_CALL:
      return infer_call (expression);
    case EXPRESSION_PREFIX:
    case EXPRESSION_POSTFIX:
    case EXPRESSION_BINARY:
      return infer_operation (expression, first, last);
    default:
      return NULL;
    }
}

void
expression_infer_type (Expression *expression)
{
  expression->type = or_unknown (infer (expression));
}
