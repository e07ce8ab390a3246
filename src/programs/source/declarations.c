#include "programs/source/declarations.h"

#define QUALIFIERS "const constexpr volatile static inline register struct class enum typename"

GArray *
declared_array_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Declared));
}

static int
find_in_type (const Code *code, int from, int end, const char *choices)
{
  while (from < end && !code_is_any (code, from, choices))
    from = code_skip_in_type (code, from, end);
  return MIN (from, end);
}

/* Whether the tokens can be a type and nothing else, unlike "cin >>" or "return". */
static gboolean
is_type (const Code *code, int from, int end)
{
  gboolean named = FALSE;

  for (int at = from; at < end; at = code_skip_in_type (code, at, end))
    {
      if (code_is_any (code, at,
                       "return else do goto case throw delete new typedef using template extern "
                       "friend operator namespace"))
        return FALSE;
      if (code_at (code, at)->kind == LEXEME_WORD)
        named |= !code_is_any (code, at, QUALIFIERS);
      else if (!code_is (code, at, "::")
               && !(code_is (code, at, "<") && code_skip_in_type (code, at, end) > at + 1))
        return FALSE;
    }
  return named && !code_is (code, end - 1, "::");
}

static gboolean
is_declared (const Code *code, const GArray *declared, int at)
{
  for (guint i = 0; i < declared->len; i++)
    if (code_is (code, at, code_text (code, declared_at (declared, i)->name)))
      return TRUE;
  return FALSE;
}

static gboolean
is_function (const Code *code, int after_name, const GArray *declared)
{
  return code_is (code, after_name, "(") && code_at (code, after_name + 1)->kind != LEXEME_LITERAL
         && !is_declared (code, declared, after_name + 1);
}

/* Reads what stands around the name. Returns the first token of that. */
static int
read_declarator (const Code *code, int from, Declared *item)
{
  int start = item->name;

  for (; start > from && code_is_any (code, start - 1, "* & && __restrict"); start--)
    {
      item->pointer |= code_is (code, start - 1, "*");
      item->reference |= code_is_any (code, start - 1, "& &&");
    }
  for (int at = item->name + 1; code_is (code, at, "["); at = code_skip (code, at))
    item->dimensions++;
  return start;
}

static void
read_list (const Code *code, int from, int end, GArray *declared, gboolean parameter)
{
  Declared first = { .type = from, .type_end = from };

  for (int at = from; at < end; at = find_in_type (code, at, end, ",") + 1)
    {
      Declared item = first;

      item.name = find_in_type (code, at, end, ", = [ ( { :") - 1;

      int start = read_declarator (code, at, &item);

      if (at == from)
        {
          if (!is_type (code, from, start))
            return;
          item.type_end = first.type_end = start;
          item.constant = first.constant =
            find_in_type (code, from, start, "const constexpr") < start;
        }
      if (code_is_name (code, item.name) && (at == from || start == at)
          && !(parameter ? code_is (code, item.name + 1, "(")
                         : is_function (code, item.name + 1, declared)))
        g_array_append_val (declared, item);
    }
}

void
declarations_read (const Code *code, int from, int end, GArray *declared)
{
  read_list (code, from, end, declared, FALSE);
}

void
declarations_read_parameters (const Code *code, int open, GArray *declared)
{
  int close = code_at (code, open)->partner;

  for (int at = open + 1; at < close; at = find_in_type (code, at, close, ",") + 1)
    read_list (code, at, find_in_type (code, at, close, ","), declared, TRUE);
}
