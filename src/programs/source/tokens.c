#include "programs/source/tokens.h"

#include "text/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define DEEPEST_BRACKET 500
#define LONGEST_TEMPLATE 200

typedef struct
{
  Code *code;
  const char *text;
  const char *at;
  const char *end;
  int line;
  int includes; /* how deep in headers */
  gboolean borrowed;
} Scanner;

static gboolean
is_word_byte (char byte)
{
  return g_ascii_isalnum (byte) || byte == '_' || byte == '$' || (guchar) byte >= 0x80;
}

static const char *
end_of_line (const Scanner *scanner)
{
  const char *end = memchr (scanner->at, '\n', scanner->end - scanner->at);

  return end != NULL ? end : scanner->end;
}

/* # LINE "FILE" FLAGS, where 1 enters a header, 2 leaves one and 3 marks a system header. */
static void
read_directive (Scanner *scanner)
{
  g_autofree char *line = g_strndup (scanner->at, end_of_line (scanner) - scanner->at);
  const char *flags = strrchr (line, '"');

  scanner->at = end_of_line (scanner);
  if (flags == NULL || line[1] != ' ' || !g_ascii_isdigit (line[2]))
    return;
  scanner->line = (int) MIN (g_ascii_strtoull (line + 2, NULL, 10), G_MAXINT / 2) - 1;
  scanner->includes += (strchr (flags, '1') != NULL) - (strchr (flags, '2') != NULL);
  scanner->borrowed = strchr (flags, '3') != NULL;
}

static const char *
skip_quoted (const char *at, const char *end)
{
  char quote = *at++;

  for (; at < end && *at != quote && *at != '\n'; at++)
    at += *at == '\\' && at + 1 < end;
  return at + (at < end && *at == quote);
}

static const char *
skip_raw_string (const char *at, const char *end)
{
  const char *open = memchr (at, '(', MIN (end - at, 18));

  if (open == NULL)
    return skip_quoted (at, end);

  g_autofree char *closing = g_strdup_printf (")%.*s\"", (int) (open - at - 1), at + 1);
  const char *close = g_strstr_len (open, end - open, closing);

  return close != NULL ? close + strlen (closing) : end;
}

static const char *
skip_number (const char *at, const char *end)
{
  for (at++; at < end; at++)
    if (!is_word_byte (*at) && *at != '.' && !(*at == '\'' && at + 1 < end && is_word_byte (at[1]))
        && !((*at == '+' || *at == '-') && strchr ("eEpP", at[-1]) != NULL))
      break;
  return at;
}

/* > always stands alone, since two of them may close two templates. */
static const char *
skip_mark (const char *at, const char *end)
{
  static const char *const marks[] = { "...", "::", "->", "==", "!=", "<=", "<<", "&&", "||", "++",
                                       "--",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if ((gsize) (end - at) >= strlen (marks[i]) && memcmp (at, marks[i], strlen (marks[i])) == 0)
      return at + strlen (marks[i]);
  return at + 1;
}

static gboolean
is_raw_prefix (const char *start, const char *end)
{
  gsize length = end - start;

  return end[-1] == 'R'
         && (length == 1 || (length == 2 && strchr ("LuU", *start) != NULL)
             || (length == 3 && memcmp (start, "u8", 2) == 0));
}

static LexemeKind
skip_lexeme (Scanner *scanner)
{
  const char *start = scanner->at;
  const char *end = scanner->end;

  if (*start == '"' || *start == '\'')
    scanner->at = skip_quoted (start, end);
  else if (g_ascii_isdigit (*start))
    scanner->at = skip_number (start, end);
  else if (!is_word_byte (*start) && *start != '\\')
    {
      scanner->at = skip_mark (start, end);
      return LEXEME_MARK;
    }
  else
    {
      while (scanner->at < end && (is_word_byte (*scanner->at) || *scanner->at == '\\'))
        scanner->at++;
      if (scanner->at == end || *scanner->at != '"' || !is_raw_prefix (start, scanner->at))
        return LEXEME_WORD;
      scanner->at = skip_raw_string (scanner->at, end);
    }
  return LEXEME_LITERAL;
}

/* GCC writes a letter outside ASCII as \U and eight digits. */
static char *
spell_word (const char *start, const char *end)
{
  GString *word = g_string_new (NULL);

  while (start < end)
    {
      gboolean escaped = end - start >= 10 && start[0] == '\\' && start[1] == 'U';
      g_autofree char *digits = escaped ? g_strndup (start + 2, 8) : NULL;
      gunichar letter = escaped ? (gunichar) g_ascii_strtoull (digits, NULL, 16) : 0;

      if (letter < 0x80 || !g_unichar_validate (letter))
        g_string_append_c (word, *start++);
      else
        {
          g_string_append_unichar (word, letter);
          start += 10;
        }
    }
  return g_string_free (word, FALSE);
}

static void
read_lexeme (Scanner *scanner)
{
  Code *code = scanner->code;
  const char *start = scanner->at;
  Lexeme lexeme = { skip_lexeme (scanner), .line = scanner->line, .partner = code->count++,
                    .borrowed = scanner->borrowed };

  lexeme.start = start - scanner->text;
  lexeme.end = scanner->at - scanner->text;

  g_autofree char *text = lexeme.kind == LEXEME_WORD ? spell_word (start, scanner->at)
                                                     : g_strndup (start, scanner->at - start);

  lexeme.text = g_string_chunk_insert (code->texts, text);
  g_array_append_val (code->lexemes, lexeme);
  for (; start < scanner->at; start++)
    scanner->line += *start == '\n';
}

static void
scan (Scanner *scanner)
{
  while (scanner->at < scanner->end)
    if (*scanner->at == '#' && (scanner->at == scanner->text || scanner->at[-1] == '\n'))
      read_directive (scanner);
    else if (g_ascii_isspace (*scanner->at) || *scanner->at == '\0')
      scanner->line += *scanner->at++ == '\n';
    else if (scanner->includes > 0)
      scanner->at = end_of_line (scanner);
    else
      read_lexeme (scanner);
}

static gboolean
refuse (const Code *code, int at, GError **error)
{
  return text_fail (error, (Span){ code_at (code, at)->line, 1, 0 },
                    _ ("the brackets here cannot be followed, so the program cannot be watched"));
}

static gboolean
pair_brackets (Code *code, GError **error)
{
  Lexeme *lexemes = (Lexeme *) (gpointer) code->lexemes->data;
  int open[DEEPEST_BRACKET];
  int depth = 0;

  for (int at = 0; at < code->count; at++)
    if (code_is_any (code, at, "( [ {"))
      {
        if (depth == DEEPEST_BRACKET)
          return refuse (code, at, error);
        open[depth++] = at;
      }
    else if (code_is_any (code, at, ") ] }"))
      {
        if (depth == 0 || strchr ("()[]{}", *lexemes[open[depth - 1]].text)[1] != *lexemes[at].text)
          return refuse (code, at, error);
        lexemes[at].partner = open[--depth];
        lexemes[open[depth]].partner = at;
      }
  return depth == 0 || refuse (code, open[depth - 1], error);
}

Code *
code_new (const char *text, gsize length, GError **error)
{
  g_autoptr (Code) code = g_new0 (Code, 1);
  Scanner scanner = { code, text, text, text + length, .line = 1 };

  code->lexemes = g_array_new (FALSE, FALSE, sizeof (Lexeme));
  code->texts = g_string_chunk_new (4096);
  scan (&scanner);
  return pair_brackets (code, error) ? g_steal_pointer (&code) : NULL;
}

void
code_free (Code *code)
{
  g_array_unref (code->lexemes);
  g_string_chunk_free (code->texts);
  g_free (code);
}

const Lexeme *
code_at (const Code *code, int at)
{
  static const Lexeme none = { LEXEME_END, "" };

  return at >= 0 && at < code->count ? &g_array_index (code->lexemes, Lexeme, at) : &none;
}

const char *
code_text (const Code *code, int at)
{
  return code_at (code, at)->text;
}

gboolean
code_is (const Code *code, int at, const char *text)
{
  return g_str_equal (code_text (code, at), text);
}

gboolean
code_is_any (const Code *code, int at, const char *choices)
{
  const char *text = code_text (code, at);
  gsize length = strlen (text);

  for (const char *found = choices; length > 0 && (found = strstr (found, text)) != NULL; found++)
    if ((found == choices || found[-1] == ' ') && (found[length] == ' ' || found[length] == '\0'))
      return TRUE;
  return FALSE;
}

gboolean
code_is_name (const Code *code, int at)
{
  return code_at (code, at)->kind == LEXEME_WORD
         && !code_is_any (code, at,
                          "if else for while do switch case default return goto break continue "
                          "sizeof catch try throw void bool _Bool char short int long signed "
                          "unsigned float double __int128 auto const volatile static extern inline "
                          "register constexpr struct class union enum typedef typename template "
                          "using namespace operator decltype noexcept alignas mutable friend "
                          "virtual __attribute__ __typeof__ __typeof typeof __asm__ asm __restrict "
                          "restrict __inline __inline__ __extension__ and or not");
}

int
code_skip (const Code *code, int at)
{
  return MAX (code_at (code, at)->partner, at) + 1;
}

int
code_skip_in_type (const Code *code, int at, int end)
{
  int depth = 0;

  if (!code_is (code, at, "<") || code_at (code, at - 1)->kind != LEXEME_WORD)
    return code_skip (code, at);
  for (int i = at; i < MIN (end, at + LONGEST_TEMPLATE) && !code_is (code, i, ";");
       i = code_skip (code, i))
    {
      depth += code_is (code, i, "<") - code_is (code, i, ">");
      if (depth == 0)
        return i + 1;
    }
  return at + 1;
}

int
code_find (const Code *code, int from, int end, const char *choices)
{
  while (from < end && !code_is_any (code, from, choices))
    from = code_skip (code, from);
  return MIN (from, end);
}

char *
code_join (const Code *code, int from, int end)
{
  GString *text = g_string_new (NULL);

  for (int at = from; at < end; at++)
    g_string_append_printf (text, at > from ? " %s" : "%s", code_text (code, at));
  return g_string_free (text, FALSE);
}
