/* The preprocessor has already removed comments and expanded macros. It also writes a line marker
 * wherever it enters or leaves a header. By these markers the scanner knows the student's own line
 * numbers, and which lines to pass over. When all tokens are read, each bracket is told its
 * partner, so that any reader can jump over a bracket in one step. */
#include "programs/source/tokens.h"

#include "text/error.h"

#include <glib/gi18n.h>
#include <string.h>

#define DEEPEST_BRACKET 500
#define LONGEST_TEMPLATE 200
#define ESCAPE_LENGTH 10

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

/* A line marker is # LINE "FILE" FLAGS. The flag 1 enters a header, 2 leaves one, and 3 marks text
 * from a system header. Other directives, such as #pragma, are passed over. */
static void
read_directive (Scanner *scanner)
{
  g_autofree char *line = g_strndup (scanner->at, end_of_line (scanner) - scanner->at);
  const char *flags = strrchr (line, '"');

  scanner->at = end_of_line (scanner);
  if (scanner->includes == 0 && g_str_has_prefix (line, "#include"))
    g_string_append_printf (scanner->code->includes, "%s\n", line);
  if (flags == NULL || line[1] != ' ' || !g_ascii_isdigit (line[2]))
    return;

  guint64 next_line = g_ascii_strtoull (line + 2, NULL, 10);

  /* The marker's own line break is still to be counted. */
  scanner->line = (int) MIN (next_line, G_MAXINT / 2) - 1;
  if (strchr (flags, '1') != NULL)
    scanner->includes++;
  if (strchr (flags, '2') != NULL)
    scanner->includes--;
  scanner->borrowed = strchr (flags, '3') != NULL;
}

static const char *
skip_quoted (const char *at, const char *end)
{
  char quote = *at;

  for (at++; at < end && *at != '\n'; at++)
    {
      if (*at == quote)
        return at + 1;
      if (*at == '\\' && at + 1 < end)
        at++;
    }
  return at;
}

/* R"tag(…)tag", from its first quote. */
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
    {
      gboolean is_separator = *at == '\'' && at + 1 < end && is_word_byte (at[1]);
      gboolean is_exponent_sign = (*at == '+' || *at == '-') && strchr ("eEpP", at[-1]) != NULL;

      if (!is_word_byte (*at) && *at != '.' && !is_separator && !is_exponent_sign)
        break;
    }
  return at;
}

/* >> stays two tokens, since it may close two templates. */
static const char *
skip_mark (const char *at, const char *end)
{
  static const char *const marks[] = {
    "...", "<<=", ">>=", "::", "->", "==", "!=", "<=", ">=", "<<", "&&",
    "||",  "++",  "--",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      gsize length = strlen (marks[i]);

      if ((gsize) (end - at) >= length && memcmp (at, marks[i], length) == 0)
        return at + length;
    }
  return at + 1;
}

gboolean
word_is_any (const char *text, const char *choices)
{
  gsize length = strlen (text);

  if (length == 0)
    return FALSE;
  for (const char *found = strstr (choices, text); found != NULL; found = strstr (found + 1, text))
    {
      gboolean begins = found == choices || found[-1] == ' ';
      gboolean ends = found[length] == ' ' || found[length] == '\0';

      if (begins && ends)
        return TRUE;
    }
  return FALSE;
}

/* A word, or a string with a prefix such as L or R. */
static LexemeKind
skip_word (Scanner *scanner)
{
  const char *start = scanner->at;

  while (scanner->at < scanner->end && (is_word_byte (*scanner->at) || *scanner->at == '\\'))
    scanner->at++;
  if (scanner->at == scanner->end || (*scanner->at != '"' && *scanner->at != '\''))
    return LEXEME_WORD;

  g_autofree char *prefix = g_strndup (start, scanner->at - start);

  if (word_is_any (prefix, "R LR uR UR u8R"))
    scanner->at = skip_raw_string (scanner->at, scanner->end);
  else if (word_is_any (prefix, "L u U u8"))
    scanner->at = skip_quoted (scanner->at, scanner->end);
  else
    return LEXEME_WORD;
  return LEXEME_LITERAL;
}

static LexemeKind
skip_lexeme (Scanner *scanner)
{
  const char *start = scanner->at;
  const char *end = scanner->end;
  gboolean is_fraction = *start == '.' && start + 1 < end && g_ascii_isdigit (start[1]);

  if (*start == '"' || *start == '\'')
    {
      scanner->at = skip_quoted (start, end);
      return LEXEME_LITERAL;
    }
  if (g_ascii_isdigit (*start) || is_fraction)
    {
      scanner->at = skip_number (start, end);
      return LEXEME_LITERAL;
    }
  if (is_word_byte (*start) || *start == '\\')
    return skip_word (scanner);
  scanner->at = skip_mark (start, end);
  return LEXEME_MARK;
}

/* GCC writes a letter outside ASCII as \U and eight digits. Gives that letter, or else 0. */
static gunichar
read_escaped_letter (const char *at, const char *end)
{
  if (end - at < ESCAPE_LENGTH || at[0] != '\\' || at[1] != 'U')
    return 0;

  g_autofree char *digits = g_strndup (at + 2, ESCAPE_LENGTH - 2);
  gunichar letter = (gunichar) g_ascii_strtoull (digits, NULL, 16);

  return letter >= 0x80 && g_unichar_validate (letter) ? letter : 0;
}

static char *
spell_word (const char *start, const char *end)
{
  GString *word = g_string_new (NULL);

  while (start < end)
    {
      gunichar letter = read_escaped_letter (start, end);

      if (letter == 0)
        g_string_append_c (word, *start++);
      else
        {
          g_string_append_unichar (word, letter);
          start += ESCAPE_LENGTH;
        }
    }
  return g_string_free (word, FALSE);
}

static void
read_lexeme (Scanner *scanner)
{
  Code *code = scanner->code;
  const char *start = scanner->at;
  Lexeme lexeme = { .line = scanner->line, .partner = code->count, .borrowed = scanner->borrowed };

  lexeme.kind = skip_lexeme (scanner);
  lexeme.start = start - scanner->text;
  lexeme.end = scanner->at - scanner->text;

  g_autofree char *text = lexeme.kind == LEXEME_WORD ? spell_word (start, scanner->at)
                                                     : g_strndup (start, scanner->at - start);

  lexeme.text = g_string_chunk_insert (code->texts, text);
  g_array_append_val (code->lexemes, lexeme);
  code->count++;
  /* A raw string may hold line breaks. */
  for (; start < scanner->at; start++)
    if (*start == '\n')
      scanner->line++;
}

static void
scan (Scanner *scanner)
{
  while (scanner->at < scanner->end)
    if (*scanner->at == '#' && (scanner->at == scanner->text || scanner->at[-1] == '\n'))
      read_directive (scanner);
    else if (*scanner->at == '\n')
      {
        scanner->line++;
        scanner->at++;
      }
    else if (g_ascii_isspace (*scanner->at) || *scanner->at == '\0')
      scanner->at++;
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
brackets_match (const Lexeme *open, const Lexeme *close)
{
  const char pair[] = { *open->text, *close->text, '\0' };

  return word_is_any (pair, "() [] {}");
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
        if (depth == 0 || !brackets_match (&lexemes[open[depth - 1]], &lexemes[at]))
          return refuse (code, at, error);
        depth--;
        lexemes[at].partner = open[depth];
        lexemes[open[depth]].partner = at;
      }
  if (depth > 0)
    return refuse (code, open[depth - 1], error);
  return TRUE;
}

Code *
code_new (const char *text, gsize length, GError **error)
{
  g_autoptr (Code) code = g_new0 (Code, 1);
  Scanner scanner = { code, text, text, text + length, .line = 1 };

  code->lexemes = g_array_new (FALSE, FALSE, sizeof (Lexeme));
  code->texts = g_string_chunk_new (4096);
  code->includes = g_string_new (NULL);
  scan (&scanner);
  if (!pair_brackets (code, error))
    return NULL;
  return g_steal_pointer (&code);
}

void
code_free (Code *code)
{
  g_array_unref (code->lexemes);
  g_string_chunk_free (code->texts);
  g_string_free (code->includes, TRUE);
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
  return word_is_any (code_text (code, at), choices);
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
  end = MIN (end, at + LONGEST_TEMPLATE);
  for (int i = at; i < end && !code_is_any (code, i, "; || ) ] }"); i = code_skip (code, i))
    {
      if (code_is (code, i, "<"))
        depth++;
      if (code_is (code, i, ">"))
        depth--;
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

int
code_find_in_type (const Code *code, int from, int end, const char *choices)
{
  while (from < end && !code_is_any (code, from, choices))
    from = code_skip_in_type (code, from, end);
  return MIN (from, end);
}

char *
code_join (const Code *code, int from, int end)
{
  GString *text = g_string_new (NULL);

  for (int at = from; at < end; at++)
    {
      if (at > from && code_at (code, at - 1)->end < code_at (code, at)->start)
        g_string_append_c (text, ' ');
      g_string_append (text, code_text (code, at));
    }
  return g_string_free (text, FALSE);
}
