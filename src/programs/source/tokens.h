/* The tokens of a student's own code, in the output of a preprocessor. Headers are passed over.
 *
 * Any index may be asked about: one out of range is an empty token. */
#pragma once

#include <glib.h>

#define NOWHERE (-1)

typedef enum
{
  LEXEME_END,
  LEXEME_WORD,
  LEXEME_LITERAL,
  LEXEME_MARK
} LexemeKind;

typedef struct
{
  LexemeKind kind;
  const char *text;
  gsize start; /* in bytes of the preprocessed text */
  gsize end;
  int line;          /* in the student's file */
  int partner;       /* of a round, square or curly bracket; otherwise its own index */
  gboolean borrowed; /* it came out of a system header's macro */
} Lexeme;

typedef struct
{
  GArray *lexemes;
  GStringChunk *texts;
  int count;
  /* The program's own #include lines, if the text has them, as it does with the flag -dI. */
  GString *includes;
} Code;

/* Brackets that do not match, or lie too deep, are a TEXT_ERROR. */
Code *code_new (const char *text, gsize length, GError **error);
void code_free (Code *code);

const Lexeme *code_at (const Code *code, int at);
const char *code_text (const Code *code, int at);
gboolean code_is (const Code *code, int at, const char *text);

/* @choices are set apart by spaces, as in "++ --". */
gboolean word_is_any (const char *text, const char *choices);
gboolean code_is_any (const Code *code, int at, const char *choices);

/* A word that the language does not reserve. */
gboolean code_is_name (const Code *code, int at);

/* The token after this one or, if it opens a bracket, after its partner. */
int code_skip (const Code *code, int at);

/* The same, but it also skips the arguments of a template, if they end before @end. */
int code_skip_in_type (const Code *code, int at, int end);

/* The first of @choices that is in no bracket, or else @end. */
int code_find (const Code *code, int from, int end, const char *choices);

/* The same, but it also passes over the arguments of templates. */
int code_find_in_type (const Code *code, int from, int end, const char *choices);

/* The tokens on one line, with a space wherever the source has white space. */
char *code_join (const Code *code, int from, int end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Code, code_free)
