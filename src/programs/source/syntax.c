#include "programs/source/syntax.h"

#define SPECIFIERS "static inline extern virtual friend const register __inline __inline__"
#define NUMBER_WORDS                                                                               \
  "bool _Bool char short int long signed unsigned float double size_t int8_t int16_t int32_t "     \
  "int64_t uint8_t uint16_t uint32_t uint64_t"
#define LONGEST_LAMBDA_HEAD 40

typedef struct
{
  GArray *variables; /* where its variables go, or NULL */
  gboolean in_structure;
  const char *space; /* as that of a Declared */
} Scope;

static void read_scope (Syntax *self, int from, int end, Scope scope);
static int read_structure (Syntax *self, int from, int brace, int end, Scope scope);
static void read_code (Syntax *self, int from, int end, Routine *owner);

static void
routine_free (gpointer routine)
{
  g_array_unref (((Routine *) routine)->statements);
  g_free (routine);
}

static void
structure_free (gpointer structure)
{
  g_array_unref (((Structure *) structure)->fields);
  g_free (structure);
}

static void
add_routine (Syntax *self, Routine found)
{
  Routine *routine = g_memdup2 (&found, sizeof found);

  routine->statements = g_array_new (FALSE, FALSE, sizeof (int));
  g_ptr_array_add (self->routines, routine);
  read_code (self, found.body + 1, code_at (self->code, found.body)->partner, routine);
}

/* The { of the lambda whose [ is at @at, or NOWHERE. */
static int
find_lambda_body (const Code *code, int at)
{
  int after = code_skip (code, at);

  if (!code_is (code, at, "[") || code_is (code, at + 1, "[") || code_is (code, at - 1, "[")
      || code_is_any (code, at - 1, "] operator") || code_is_name (code, at - 1)
      || !code_is_any (code, after, "( { < -> mutable"))
    return NOWHERE;
  for (int seen = 0; seen < LONGEST_LAMBDA_HEAD; seen++, after = code_skip (code, after))
    if (code_is_any (code, after, "{ ; = ) ] }"))
      break;
  return code_is (code, after, "{") ? after : NOWHERE;
}

/* As in "name = [", "name ([" after a type, and "name = wrapper ([". */
static int
find_lambda_name (const Code *code, int at)
{
  if (code_is (code, at - 1, "(") && code_is (code, at - 3, "="))
    at -= 2;
  if (code_is (code, at - 1, "=")
      || (code_is_any (code, at - 1, "( {") && code_is (code, at - 3, ">")))
    return code_is_name (code, at - 2) ? at - 2 : NOWHERE;
  return NOWHERE;
}

static void
add_lambda (Syntax *self, int at, int body, const Routine *outer)
{
  const Code *code = self->code;
  int open = code_find (code, at, body, "(");
  int arrow = code_find (code, at, body, "->");

  add_routine (self, (Routine){
                       .name = find_lambda_name (code, at),
                       .parameters = open < arrow ? open : NOWHERE,
                       .body = body,
                       .result = MIN (arrow + 1, body),
                       .result_end = body,
                       .captures = at,
                       .frozen = (outer != NULL && outer->frozen)
                                 || code_find (code, at, body, "constexpr consteval") < body,
                       .outer = outer,
                     });
}

/* The { of a local struct, or of a function inside a function as GNU C has them; or NOWHERE. */
static int
find_inner_scope (const Code *code, int at, int end)
{
  int brace = code_is_any (code, at, "struct class union")
                ? code_find (code, at, end, "{ ; ( ) = , > *")
              : code_is_name (code, at) && code_is (code, at + 1, "(") ? code_skip (code, at + 1)
                                                                       : NOWHERE;

  return code_is (code, brace, "{") ? brace : NOWHERE;
}

/* Statements and expressions. @owner is NULL outside a function. */
static void
read_code (Syntax *self, int from, int end, Routine *owner)
{
  const Code *code = self->code;

  for (int at = from; at < end; at++)
    {
      int lambda = find_lambda_body (code, at);
      int inner = owner != NULL ? find_inner_scope (code, at, end) : NOWHERE;

      if (lambda != NOWHERE)
        add_lambda (self, at, lambda, owner);
      else if (inner != NOWHERE && !code_is_name (code, at))
        read_structure (self, at, inner, end, (Scope){ NULL, FALSE });
      if (lambda != NOWHERE || inner != NOWHERE)
        at = code_at (code, MAX (lambda, inner))->partner;
      else if (owner != NULL && code_is_any (code, at, "if return"))
        g_array_append_val (owner->statements, at);
    }
}

static int
skip_specifiers (const Code *code, int at, int end)
{
  while (at < end)
    if (code_is_any (code, at, "template __attribute__"))
      at = code_skip_in_type (code, at + 1, end);
    else if (code_is_any (code, at, SPECIFIERS " ["))
      at = code_skip (code, at);
    else
      break;
  return MIN (at, end);
}

/* The ( of the parameters, if the tokens before a { are the head of a function; or NOWHERE. */
static int
find_parameters (const Code *code, int from, int brace)
{
  for (int at = from; at < brace && !code_is (code, at, "=");
       at = code_skip_in_type (code, at, brace))
    {
      if (code_is (code, at, "operator"))
        at = code_find (code, code_skip (code, at + 1), brace, "(");
      else if (!code_is_name (code, at - 1))
        continue;
      if (code_is (code, at, "("))
        return at;
    }
  return NOWHERE;
}

/* The a of "a::name" or "a<…>::name", or NOWHERE. */
static int
find_qualifier (const Code *code, int name)
{
  int at = name - 2;

  if (!code_is (code, name - 1, "::"))
    return NOWHERE;
  if (code_is (code, at, ">"))
    while (at >= 0 && !code_is (code, at + 1, "<"))
      at--;
  return at;
}

static void
add_function (Syntax *self, int from, int open, int body, Scope scope)
{
  const Code *code = self->code;
  gboolean named = code_find (code, from, open, "operator") == open;
  int arrow = code_find (code, open, body, "->");
  int start = open - 1;

  while (find_qualifier (code, start) >= from)
    start = find_qualifier (code, start);
  add_routine (self, (Routine){
                       .name = named ? open - 1 : NOWHERE,
                       .parameters = open,
                       .body = body,
                       .result = arrow < body ? arrow + 1 : skip_specifiers (code, from, start),
                       .result_end = arrow < body ? body : start,
                       .captures = NOWHERE,
                       .member = scope.in_structure || start < open - 1,
                       .frozen = code_find (code, from, open, "constexpr consteval") < open,
                     });
}

/* Returns the token after the function. Braces that give a member its value are not the body. */
static int
read_function (Syntax *self, int from, int open, int end, Scope scope)
{
  const Code *code = self->code;
  int body = code_find (code, open, end, "{");
  gboolean initializes = code_find (code, open, body, ":") < body;

  while (initializes && body < end && !code_is_any (code, body - 1, ") }"))
    body = code_find (code, code_skip (code, body), end, "{");
  if (body < end)
    add_function (self, from, open, body, scope);
  return code_skip (code, body);
}

/* The variables that follow the } of a struct have its name for their type. */
static void
read_instances (Syntax *self, const Structure *structure, int from, GArray *variables)
{
  const Code *code = self->code;

  for (int at = from; at < structure->semicolon;
       at = code_find (code, at, structure->semicolon, ",") + 1)
    {
      Declared item = { at, structure->name, structure->name + 1 };

      for (int i = at + 1; code_is (code, i, "["); i = code_skip (code, i))
        item.dimensions++;
      if (code_is_name (code, at))
        g_array_append_val (variables, item);
    }
}

static int
read_structure (Syntax *self, int from, int brace, int end, Scope scope)
{
  const Code *code = self->code;
  int close = code_at (code, brace)->partner;
  int kind = code_find (code, from, brace, "struct class union");
  gboolean aliased = code_is (code, from, "typedef");
  Structure found = { aliased ? close + 1 : kind + 1, close, code_find (code, close + 1, end, ";"),
                      .fields = declared_array_new () };
  gboolean named = code_is_name (code, found.name) && !code_is (code, kind, "union");

  found.plain = code_is (code, from + aliased, "struct") && brace <= kind + 2
                && (!aliased || found.semicolon == close + 2)
                && code_find (code, brace + 1, close, "private protected") == close;
  read_scope (self, brace + 1, close, (Scope){ found.fields, TRUE });
  if (named && !aliased && scope.variables != NULL)
    read_instances (self, &found, close + 1, scope.variables);
  if (named)
    g_ptr_array_add (self->structures, g_memdup2 (&found, sizeof found));
  else
    g_array_unref (found.fields);
  return found.semicolon + 1;
}

static void
read_statement (Syntax *self, int from, int end, Scope scope)
{
  const Code *code = self->code;

  if (code_is (code, from, "typedef") && syntax_is_number (self, from + 1, end - 1))
    g_hash_table_add (self->number_types, (char *) code_text (code, end - 1));
  else if (code_is (code, from, "using") && syntax_is_number (self, from + 3, end))
    g_hash_table_add (self->number_types, (char *) code_text (code, from + 1));
  else if (scope.variables != NULL && !(scope.in_structure && code_is (code, from, "static")))
    declarations_read (code, from, end, scope.variables);
  if (code_find (code, from, end, "constexpr static_assert") == end)
    read_code (self, from, end, NULL);
}

static void
read_namespace (Syntax *self, int keyword, int brace, Scope scope)
{
  g_autoptr (GString) space = g_string_new (scope.space);

  for (int at = keyword + 1; at < brace; at = code_skip (self->code, at))
    if (code_is_name (self->code, at))
      g_string_append_printf (space, "%s::", code_text (self->code, at));
  scope.space = g_string_chunk_insert (self->code->texts, space->str);
  read_scope (self, brace + 1, code_at (self->code, brace)->partner, scope);
}

/* The ( of "go (a, b) int a, b; {", as old C has it; or NOWHERE. */
static int
find_old_parameters (const Code *code, int from, int semicolon)
{
  int open = find_parameters (code, from, semicolon);

  return open != NOWHERE && code_is_name (code, open + 1)
             && code_is_any (code, code_skip (code, open), NUMBER_WORDS " struct register")
           ? open
           : NOWHERE;
}

/* Returns the token after it. */
static int
read_declaration (Syntax *self, int from, int end, Scope scope)
{
  const Code *code = self->code;
  int stop = code_find (code, from, end, "; {");
  gboolean braced = stop < end && code_is (code, stop, "{");
  int open = braced ? find_parameters (code, from, stop) : find_old_parameters (code, from, stop);
  int kind = skip_specifiers (code, from + code_is (code, from, "typedef"), stop);

  if (open != NOWHERE)
    return read_function (self, from, open, end, scope);
  if (braced
      && (code_is (code, kind, "namespace")
          || (code_is (code, from, "extern") && stop == from + 2)))
    {
      read_namespace (self, kind, stop, scope);
      return code_skip (code, stop);
    }
  if (braced && code_is_any (code, kind, "struct class union")
      && code_find (code, kind, stop, "=") == stop)
    return read_structure (self, from, stop, end, scope);
  if (braced && (stop == from || code_is (code, from, "catch")))
    return code_skip (code, stop);
  stop = code_find (code, from, end, ";");
  read_statement (self, from, stop, scope);
  return stop + 1;
}

static void
read_scope (Syntax *self, int from, int end, Scope scope)
{
  guint first = scope.variables != NULL ? scope.variables->len : 0;

  while (from < end)
    if (code_is_any (self->code, from, "public private protected")
        && code_is (self->code, from + 1, ":"))
      from += 2;
    else
      from = read_declaration (self, from, end, scope);
  for (guint i = first; scope.variables != NULL && i < scope.variables->len; i++)
    if (declared_at (scope.variables, i)->space == NULL)
      g_array_index (scope.variables, Declared, i).space = scope.space;
}

Syntax *
syntax_new (Code *code)
{
  Syntax *self = g_new0 (Syntax, 1);

  self->code = code;
  self->routines = g_ptr_array_new_with_free_func (routine_free);
  self->structures = g_ptr_array_new_with_free_func (structure_free);
  self->globals = declared_array_new ();
  self->number_types = g_hash_table_new (g_str_hash, g_str_equal);
  read_scope (self, 0, code->count, (Scope){ self->globals, FALSE, "" });
  return self;
}

void
syntax_free (Syntax *self)
{
  g_ptr_array_unref (self->routines);
  g_ptr_array_unref (self->structures);
  g_array_unref (self->globals);
  g_hash_table_unref (self->number_types);
  code_free (self->code);
  g_free (self);
}

gboolean
syntax_is_number (const Syntax *self, int from, int end)
{
  gboolean named = FALSE;

  for (int at = from; at < end; at++)
    if (code_is_any (self->code, at, NUMBER_WORDS)
        || g_hash_table_contains (self->number_types, code_text (self->code, at)))
      named = TRUE;
    else if (!code_is_any (self->code, at, SPECIFIERS " std ::"))
      return FALSE;
  return named;
}

const Structure *
syntax_find_structure (const Syntax *self, const Declared *variable)
{
  const char *name = code_text (self->code, variable->type_end - 1);
  const Structure *found = NULL;

  for (guint i = 0; i < self->structures->len; i++)
    {
      const Structure *structure = g_ptr_array_index (self->structures, i);

      if (!code_is (self->code, structure->name, name))
        continue;
      if (found != NULL || !structure->plain)
        return NULL;
      found = structure;
    }
  return found;
}

/* Whether @word is among those before the name at @at, in its declaration. */
static gboolean
is_declared_with (const Code *code, int at, const char *word)
{
  for (; at >= 0 && !code_is_any (code, at, "; { }"); at--)
    if (code_is (code, at, word))
      return TRUE;
  return FALSE;
}

const Structure *
syntax_find_owner (const Syntax *self, const Routine *routine)
{
  const Code *code = self->code;
  const char *qualifier = code_text (code, find_qualifier (code, routine->name));

  for (guint i = 0; routine->member && i < self->structures->len; i++)
    {
      const Structure *structure = g_ptr_array_index (self->structures, i);
      int at = code_at (code, structure->close)->partner + 1;
      gboolean inside = routine->name >= at && routine->name < structure->close;

      at = code_find (code, at, structure->close, code_text (code, routine->name));
      if (at < structure->close && (inside || code_is (code, structure->name, qualifier)))
        return is_declared_with (code, at, "static") || is_declared_with (code, at, "friend")
                 ? NULL
                 : structure;
    }
  return NULL;
}

gboolean
syntax_is_queue (const Syntax *self, int at)
{
  const Code *code = self->code;
  gboolean qualified = code_is (code, at - 1, "::");

  return code_is (code, at, "queue") && (!qualified || code_is (code, at - 2, "std"))
         && code_is (code, at + 1, qualified && code_is (code, at - 3, "using") ? ";" : "<");
}

int
syntax_find_queue (const Syntax *self)
{
  const Code *code = self->code;
  int first = NOWHERE;
  int start = 0;

  for (int at = code->count - 1; at >= 0; at--)
    if (syntax_is_queue (self, at))
      first = at;
    else if (code_is (code, at, "queue") && !code_is (code, at - 1, "."))
      return NOWHERE; /* the program has something of its own by that name */
  for (int at = 0; code_skip (code, at) <= first; at = code_skip (code, at))
    if (code_is (code, at, ";") || (code_is (code, at, "{") && code_is (code, at - 1, ")")))
      start = code_skip (code, at);
  return first != NOWHERE ? start : NOWHERE;
}
