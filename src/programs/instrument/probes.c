#include "programs/instrument/probes.h"

#include "programs/instrument/runtime/layout.h"

#define MOST_DIMENSIONS 3

typedef struct
{
  Probes *probes;
  const Code *code;
  GString *text;
  gboolean argument;
} Writer;

static Writer
writer_new (Probes *probes, gboolean argument)
{
  return (Writer){ probes, probes->syntax->code, g_string_new (NULL), argument };
}

static gboolean
is_bit_field (const Code *code, const Declared *field)
{
  return code_is (code, field->name + 1, ":");
}

/* A number is copied first: to have its address taken would slow it, or be an error. */
static void
write_value (Writer *writer, const char *name, const char *value, const Declared *declared)
{
  GPtrArray *names = writer->argument ? writer->probes->arguments : writer->probes->variables;
  gboolean copied =
    declared->dimensions == 0
    && syntax_is_number (writer->probes->syntax, declared->type, declared->type_end);

  if (declared->pointer || declared->dimensions > MOST_DIMENSIONS || names->len >= STW_VARIABLES)
    return;
  if (copied)
    g_string_append_printf (writer->text, "{__typeof__(%s) stw_copy=%s;", value, value);
  g_string_append_printf (writer->text, "STW_KEEP%d(%s,%u,%s);%s", declared->dimensions,
                          writer->argument ? "STW_ARGUMENT" : "STW_VARIABLE", names->len,
                          copied ? "stw_copy" : value, copied ? "}" : "");
  g_ptr_array_add (names, g_utf8_make_valid (name, -1));
}

static void
write_fields (Writer *writer, const Structure *structure, const char *name, const char *value)
{
  for (guint i = 0; i < structure->fields->len; i++)
    {
      const Declared *field = declared_at (structure->fields, i);
      g_autofree char *full_name = g_strconcat (name, code_text (writer->code, field->name), NULL);
      g_autofree char *full_value =
        g_strconcat (value, code_text (writer->code, field->name), NULL);

      if (!is_bit_field (writer->code, field))
        write_value (writer, full_name, full_value, field);
    }
}

/* A struct gives a value for each field, so that an array in it is a grid like any other. */
static void
write_named (Writer *writer, const char *name, const char *value, const Declared *variable)
{
  const Structure *structure = syntax_find_structure (writer->probes->syntax, variable);
  g_autofree char *name_stem = g_strconcat (name, ".", NULL);
  g_autofree char *value_stem = g_strconcat (value, ".", NULL);

  if (structure == NULL || variable->dimensions > 0 || variable->pointer)
    write_value (writer, name, value, variable);
  else
    write_fields (writer, structure, name_stem, value_stem);
}

static void
write_variable (Writer *writer, const Declared *variable)
{
  const char *name = code_text (writer->code, variable->name);

  write_named (writer, name, name, variable);
}

static GArray *
list_parameters (const Code *code, const Routine *routine)
{
  GArray *parameters = declared_array_new ();

  if (routine->parameters != NOWHERE)
    declarations_read_parameters (code, routine->parameters, parameters);
  return parameters;
}

/* Old C names its parameters, and gives their types later or not at all. */
static void
write_bare_parameters (Writer *writer, const Routine *routine)
{
  const Code *code = writer->code;

  for (int at = routine->parameters + 1;
       code_is_name (code, at) && code_is_any (code, at + 1, ", )") && !code_is (code, at - 1, ")");
       at += 2)
    write_variable (writer, &(Declared){ at, at, at });
}

static gboolean
is_shared (const Declared *parameter)
{
  return parameter->dimensions > 0 || (parameter->reference && !parameter->constant);
}

char *
probes_write_arguments (Probes *probes, const Routine *routine)
{
  Writer writer = writer_new (probes, TRUE);
  g_autoptr (GArray) parameters = list_parameters (writer.code, routine);

  for (guint i = 0; i < parameters->len; i++)
    if (!is_shared (declared_at (parameters, i)))
      write_variable (&writer, declared_at (parameters, i));
  if (!probes->is_cpp)
    write_bare_parameters (&writer, routine);
  return g_string_free (writer.text, FALSE);
}

static gboolean
is_constant (const Syntax *syntax, int at)
{
  for (guint i = 0; i < syntax->globals->len; i++)
    if (code_is (syntax->code, at,
                 code_text (syntax->code, declared_at (syntax->globals, i)->name)))
      return declared_at (syntax->globals, i)->constant;
  return code_at (syntax->code, at)->kind == LEXEME_LITERAL;
}

/* Such a parameter is a pointer, and only its declaration tells how far it may be read. */
static void
write_array_parameter (Writer *writer, const Declared *parameter)
{
  const char *name = code_text (writer->code, parameter->name);
  int length = parameter->name + 2;
  g_autofree char *value = g_strconcat ("(*(stw_array*)", name, ")", NULL);

  if (!is_constant (writer->probes->syntax, length) || !code_is (writer->code, length + 1, "]")
      || parameter->dimensions < 2)
    return;
  g_string_append_printf (writer->text, "if(%s){typedef __typeof__(%s[0]) stw_array[%s];", name,
                          name, code_text (writer->code, length));
  write_value (writer, name, value, parameter);
  g_string_append_c (writer->text, '}');
}

static int
count_uses (const Code *code, int from, int end, int name)
{
  int uses = 0;

  for (int at = from; at < end; at++)
    uses += code_is (code, at, code_text (code, name)) && !code_is_any (code, at - 1, ". ->");
  return uses;
}

/* The variables of the outer function that are in scope at the lambda. */
static GArray *
list_outer_variables (const Code *code, const Routine *lambda)
{
  GArray *variables = list_parameters (code, lambda->outer);
  int start = lambda->outer->body + 1;

  for (int at = start; at < lambda->captures;)
    {
      gboolean encloses = code_at (code, at)->partner > lambda->captures;
      gboolean ends_block =
        code_is (code, at, "{") && code_is_any (code, at - 1, ") else do ; { }");

      if (code_is (code, at, ";"))
        declarations_read (code, start, at, variables);
      if (code_is (code, at, ";") || ends_block || encloses)
        start = encloses ? at + 1 : code_skip (code, at);
      at = encloses ? at + 1 : code_skip (code, at);
    }
  return variables;
}

/* An array whose length is a variable suits no template. */
static gboolean
has_fixed_size (const Code *code, const Declared *variable, const GArray *others)
{
  int end = variable->name + 1;

  while (code_is (code, end, "["))
    end = code_skip (code, end);
  for (guint i = 0; i < others->len; i++)
    if (!declared_at (others, i)->constant
        && count_uses (code, variable->name + 1, end, declared_at (others, i)->name) > 0)
      return FALSE;
  return TRUE;
}

static void
write_captures (Writer *writer, const Routine *lambda)
{
  const Code *code = writer->code;
  g_autoptr (GArray) variables = list_outer_variables (code, lambda);

  for (guint i = 0; i < variables->len; i++)
    {
      const Declared *variable = declared_at (variables, i);

      if (!variable->constant && !code_is (code, variable->name, code_text (code, lambda->name))
          && count_uses (code, lambda->body, code_at (code, lambda->body)->partner, variable->name)
               > 0
          && count_uses (code, lambda->captures, lambda->body, variable->name) == 0
          && has_fixed_size (code, variable, variables)
          && has_fixed_size (code, variable, writer->probes->syntax->globals))
        write_variable (writer, variable);
    }
}

/* Those of a global object are shown already. */
static void
write_members (Writer *writer, const Routine *routine)
{
  const Syntax *syntax = writer->probes->syntax;
  const Structure *owner = syntax_find_owner (syntax, routine);

  for (guint i = 0; owner != NULL && i < syntax->globals->len; i++)
    {
      const Declared *global = declared_at (syntax->globals, i);

      if (global->dimensions == 0 && !global->pointer
          && syntax_find_structure (syntax, global) == owner)
        return;
    }
  if (owner != NULL)
    write_fields (writer, owner, "", "this->");
}

char *
probes_write_shared (Probes *probes, const Routine *routine)
{
  Writer writer = writer_new (probes, FALSE);
  g_autoptr (GArray) parameters = list_parameters (writer.code, routine);

  for (guint i = 0; i < parameters->len; i++)
    if (declared_at (parameters, i)->dimensions > 0)
      write_array_parameter (&writer, declared_at (parameters, i));
    else if (is_shared (declared_at (parameters, i)))
      write_variable (&writer, declared_at (parameters, i));
  if (routine->outer != NULL && code_is (writer.code, routine->captures + 1, "&")
      && code_is (writer.code, routine->captures + 2, "]"))
    write_captures (&writer, routine);
  write_members (&writer, routine);
  return g_string_free (writer.text, FALSE);
}

static gboolean
has_namesake (const Syntax *syntax, const Declared *global)
{
  for (guint i = 0; i < syntax->globals->len; i++)
    {
      const Declared *other = declared_at (syntax->globals, i);

      if (other != global
          && code_is (syntax->code, other->name, code_text (syntax->code, global->name)))
        return TRUE;
    }
  return FALSE;
}

char *
probes_write_globals (Probes *probes)
{
  Writer writer = writer_new (probes, FALSE);
  const GArray *globals = probes->syntax->globals;

  for (guint i = 0; i < globals->len && probes->variables->len < STW_VARIABLES; i++)
    {
      const Declared *global = declared_at (globals, i);
      const char *name = code_text (writer.code, global->name);
      g_autofree char *full_name = g_strconcat (global->space, name, NULL);
      /* A name such as "left" or "count" may also be one of std. */
      g_autofree char *value = g_strconcat (probes->is_cpp ? " ::" : "", full_name, NULL);

      if (!global->constant)
        write_named (&writer, has_namesake (probes->syntax, global) ? full_name : name, value,
                     global);
    }
  return g_string_free (writer.text, FALSE);
}

char *
probes_write_structure (const Probes *probes, const Structure *structure)
{
  GString *text =
    g_string_new ("public:typedef void stw_shown;void stw_show()const{stw_put_char('(');");
  int written = 0;

  for (guint i = 0; i < structure->fields->len; i++)
    if (!declared_at (structure->fields, i)->pointer)
      g_string_append_printf (
        text, "stw_put_field(\"%s\",this->%s);", written++ > 0 ? ", " : "",
        code_text (probes->syntax->code, declared_at (structure->fields, i)->name));
  g_string_append (text, "stw_put_char(')');}");
  return g_string_free (g_string_truncate (text, written > 0 ? text->len : 0), FALSE);
}
