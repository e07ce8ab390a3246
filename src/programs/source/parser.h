/* What the files of the reader share. Nothing outside this folder includes it.
 *
 * Each parse_…() function takes a range of tokens, and adds what it finds to the Syntax. */
#pragma once

#include "programs/source/syntax.h"

/* Statements or expressions that lie deeper are not read, so that no source can fill the stack. */
#define DEEPEST_NESTING 400

/* Where the reader is. To enter a scope, it makes a copy and changes that. */
typedef struct
{
  Syntax *syntax;
  const Code *code;
  const char *space;
  Structure *structure; /* whose members are being read, or NULL */
  Routine *routine;     /* or NULL */
  Statement *statement; /* or NULL */
  int scope_end;
  int depth;
} Parser;

/* The words that a declaration begins with. */
typedef struct
{
  int from;
  int end;
  const DataType *type; /* NULL if the words are no type */
  gboolean constant;
  gboolean is_static;
  gboolean is_auto;
  gboolean is_sure; /* it is a keyword or a type of the program, and no mere unknown name */
} Specifiers;

/* types.c */
const DataType *type_get_basic (DataTypeKind kind);
const DataType *type_add (Syntax *syntax, DataType type);
Specifiers parse_specifiers (const Parser *parser, int from, int end);
/* A type that names no variable, as in a cast. NULL unless it fills the whole range. */
const DataType *parse_bare_type (const Parser *parser, int from, int end);
/* Sets the type of @expression from those of its operands, and the variable of a member. */
void expression_infer_type (Expression *expression);

/* definitions.c. They return the token after what they have read. */
void parse_definitions (const Parser *parser, int from, int end);
gboolean is_structure_definition (const Code *code, int from, int end);
int parse_structure (const Parser *parser, int from, int end);
Routine *routine_add (const Parser *parser, int parameters, int open);
void routine_set_result (const Parser *parser, Routine *routine, int from, int end);
void parse_body (const Parser *parser, Routine *routine);

/* declarations.c. The ranges leave out the semicolon. */
gboolean is_declaration (const Parser *parser, int from, int end);
void parse_declaration (const Parser *parser, int from, int end);
void parse_declarators (const Parser *parser, const Specifiers *specifiers, int from, int end);
void parse_aliases (const Parser *parser, const Specifiers *specifiers, int from, int end);
void parse_parameters (const Parser *parser, int open, Routine *routine);
void variable_infer_type (Variable *variable, const DataType *whole);

/* statements.c. It reads one statement, which ends at @end at the latest. */
Statement *parse_statement (const Parser *parser, int from, int end);

/* expressions.c. An empty range gives NULL. */
Expression *parse_expression (const Parser *parser, int from, int end);
/* The items in the brackets at @open, as an EXPRESSION_LIST. */
Expression *parse_list (const Parser *parser, int open);
/* The comma that ends the item at @from, or else @end. One in "pair<int, int> ()" does not. */
int parse_find_comma (const Parser *parser, int from, int end);
/* The token after the template arguments of the name at @name, or else the one after the name. */
int parse_skip_name (const Parser *parser, int name, int end);
Expression *expression_add (const Parser *parser, ExpressionKind kind, int from, int end, int at);
void expression_add_operand (Expression *expression, Expression *operand);
void expression_add_items (const Parser *parser, Expression *expression, int open);

/* operands.c. It reads one operand with all that follows it, such as "a[i].x++". */
Expression *parse_operand (const Parser *parser, int from, int end);

/* calls.c */
const Routine *find_callee (const Syntax *syntax, const Expression *call);

/* Once all is read: gives each call its callee, and each routine the set of those that it reaches.
 */
void link_calls (Syntax *syntax);
