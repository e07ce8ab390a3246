/* A C or C++ program as plain structs: its functions, structs, variables, statements and
 * expressions.
 *
 * The reader sees only the student's own tokens, and no header. So it knows std::vector by its name
 * alone, and it never fails on what it does not understand: that becomes a STATEMENT_OTHER, an
 * EXPRESSION_OTHER or a TYPE_UNKNOWN, and whoever changes the program leaves it as it is.
 *
 * Every place is the index of a token, and every range runs from @from up to, but not including,
 * @end. The Syntax owns all the structs, and none of them changes once it is read. */
#pragma once

#include "programs/source/tokens.h"

typedef struct DataType DataType;
typedef struct Expression Expression;
typedef struct Routine Routine;
typedef struct Statement Statement;
typedef struct Structure Structure;
typedef struct Variable Variable;

typedef enum
{
  TYPE_UNKNOWN,
  TYPE_VOID,
  TYPE_BOOLEAN,
  TYPE_CHARACTER,
  TYPE_INTEGER,
  TYPE_REAL,
  TYPE_ARRAY,
  TYPE_POINTER,
  TYPE_STRUCTURE, /* one of the program's own */
  TYPE_LIBRARY    /* any other name, such as string, vector or pair */
} DataTypeKind;

/* A typedef is replaced by what it stands for, and auto by the type of the first value. */
struct DataType
{
  DataTypeKind kind;
  const char *name;       /* of a library type, without its namespace; otherwise "" */
  const DataType *item;   /* of an array or a pointer, or a template's first argument; or NULL */
  const DataType *second; /* a template's second argument, or NULL */
  const Structure *structure;
  const Expression *length; /* of an array, or NULL for [] */
};

typedef enum
{
  VARIABLE_GLOBAL,
  VARIABLE_FIELD,
  VARIABLE_PARAMETER,
  VARIABLE_LOCAL
} VariableKind;

struct Variable
{
  VariableKind kind;
  const char *name;
  int at;        /* its name in its declaration */
  int type_from; /* the words that its declaration begins with, such as "const long long" */
  int type_end;
  const DataType *type;
  gboolean constant;
  gboolean reference;
  gboolean is_static;
  gboolean bit_field;
  /* Its first value, or NULL. Both "v (n, 0)" and "v { n, 0 }" give an EXPRESSION_LIST. */
  const Expression *value;
  int binding;       /* in "auto [x, y] = value" it is 0 for x and 1 for y; otherwise NOWHERE */
  int position;      /* of a parameter, from 0 */
  int scope_end;     /* it can be named from @at up to here */
  const char *space; /* the namespaces around it, as "a::b::", or "" */
  const Routine *routine; /* of a parameter or a local */
  const Structure *owner; /* of a field */
};

typedef enum
{
  EXPRESSION_OTHER,       /* its operands are the pieces that could be read, if any */
  EXPRESSION_LITERAL,     /* true and false too */
  EXPRESSION_NAME,        /* of a variable, a function or a type */
  EXPRESSION_BRACKETS,    /* (0) */
  EXPRESSION_CAST,        /* (type) 0 */
  EXPRESSION_PREFIX,      /* -0, !0, ++0 and the like */
  EXPRESSION_POSTFIX,     /* 0++ and 0-- */
  EXPRESSION_BINARY,      /* 0 + 1 and the like, with the comma */
  EXPRESSION_ASSIGNMENT,  /* 0 = 1, 0 += 1 and the like */
  EXPRESSION_CONDITIONAL, /* 0 ? 1 : 2 */
  EXPRESSION_INDEX,       /* 0[1] */
  EXPRESSION_MEMBER,      /* 0.name and 0->name */
  EXPRESSION_CALL,        /* 0 (1, 2, …) */
  EXPRESSION_LIST,        /* { 0, 1, … }, with or without a type before it */
  EXPRESSION_LAMBDA
} ExpressionKind;

/* The digits in the comments above are the indices of the operands. */
struct Expression
{
  ExpressionKind kind;
  int from;
  int end;
  /* The operator, the name, the member's name or the literal; and the token of that. "and", "or"
   * and "not" are given as their signs. Only >> takes two tokens. */
  const char *text;
  int at;
  GPtrArray *operands;
  const Expression *parent;   /* or NULL */
  const Statement *statement; /* the innermost, or NULL outside the body of a function */
  const DataType *type;       /* never NULL */
  const Variable *variable;   /* that a name or a member stands for, or NULL */
  const Routine *callee;      /* of a call of one of the program's own functions, or of a lambda */
};

typedef enum
{
  STATEMENT_OTHER, /* such as a typedef, a goto, or a lone semicolon; a try has children */
  STATEMENT_BLOCK,
  STATEMENT_DECLARATION,
  STATEMENT_EXPRESSION,
  STATEMENT_IF,
  STATEMENT_SWITCH,
  STATEMENT_LABEL, /* a case, a default or a label. Its body is the statement after the colon. */
  STATEMENT_WHILE,
  STATEMENT_DO,
  STATEMENT_FOR,
  STATEMENT_RANGE_FOR,
  STATEMENT_RETURN,
  STATEMENT_BREAK,
  STATEMENT_CONTINUE
} StatementKind;

/* Parts that a statement lacks are NULL, and lists are empty. */
struct Statement
{
  StatementKind kind;
  int from;
  int end; /* past its semicolon or its brace */
  int line;
  int head; /* the ( after if, switch, while or for; otherwise NOWHERE */
  const Routine *routine;
  const Statement *parent;
  const Statement *start; /* the first clause in the head, or a declaration that is the condition */
  const Expression *condition;
  const Expression *step;  /* the last clause of a for */
  const Expression *value; /* of an expression statement or a return; or the range of a for */
  const Statement *body;
  const Statement *otherwise; /* after else */
  GPtrArray *children;        /* of a block */
  GPtrArray *variables;       /* of a declaration */
};

/* A function or a lambda. */
struct Routine
{
  const char *name; /* "" for an operator, or a lambda that no variable holds */
  int at;           /* its name, or else its first token */
  int captures;     /* the [ of a lambda, or NOWHERE */
  int open;         /* the braces of its body */
  int close;
  int result_from; /* the type of its result, which is empty where it is not written */
  int result_end;
  const DataType *result;
  gboolean gives_reference;
  gboolean is_constexpr; /* so nothing can be added to it */
  gboolean is_static;    /* a static or a friend in a struct, so it has no "this" */
  gboolean is_variadic;
  int n_parameters;      /* those without a name too */
  GPtrArray *parameters; /* those with a name */
  const char *space;
  const Structure *owner; /* of a method */
  const Routine *outer;   /* of a lambda in a function */
  const Statement *body;
  /* In the order of the source, and a whole before its parts. A lambda in it has its own. */
  GPtrArray *statements;
  GPtrArray *expressions;
  GHashTable *reached; /* the set of routines that it calls, directly or through others */
};

/* A struct, a class or a union. */
struct Structure
{
  const char *name; /* or "" */
  int open;
  int close;
  gboolean is_union;
  gboolean is_plain; /* a struct with no base, whose fields anyone may read */
  GPtrArray *fields;
};

/* The lists are in the order of the source. */
typedef struct
{
  GBytes *text;
  gboolean is_cpp;
  Code *code;
  GPtrArray *routines;
  GPtrArray *structures;
  GPtrArray *variables;
  GPtrArray *statements;
  GPtrArray *expressions;

  /* For this folder alone. */
  GPtrArray *types;
  GHashTable *named_types;   /* from the name of a struct or a typedef to its DataType */
  GHashTable *namesakes;     /* from a name to all the variables that have it */
  GHashTable *with_defaults; /* the names of functions that have default arguments */
} Syntax;

/* @text is what "g++ -E" or "gcc -E" gives. It fails only as code_new() does. */
Syntax *syntax_new (GBytes *text, gboolean is_cpp, GError **error);
void syntax_free (Syntax *syntax);

/* The variable that @name stands for at the token @at of @routine, which may be NULL; or NULL. */
const Variable *syntax_find_variable (const Syntax *syntax, const char *name,
                                      const Routine *routine, int at);

/* Whether its bare name stands for @variable there. */
gboolean syntax_sees (const Syntax *syntax, const Variable *variable, const Routine *routine,
                      int at);

/* All the variables for which that is true. */
GPtrArray *syntax_list_visible (const Syntax *syntax, const Routine *routine, int at);

/* An expression as the source has it, on one line. */
char *syntax_spell (const Syntax *syntax, const Expression *expression);

/* Whether two expressions have the same tokens. */
gboolean syntax_are_alike (const Syntax *syntax, const Expression *a, const Expression *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Syntax, syntax_free)

/* types.c */

gboolean type_is_number (const DataType *type);

/* Whether it is a library type with one of @names, such as "queue deque". */
gboolean type_is_library (const DataType *type, const char *names);

/* What indexing gives, for an array, a pointer, a string or a container. Otherwise it is unknown.
 */
const DataType *type_get_element (const DataType *type);

/* calls.c */

/* Whether @caller calls @callee, directly or through others. A recursion reaches itself. */
gboolean routine_reaches (const Routine *caller, const Routine *callee);

/* The expressions that can run while @statement does: its own, and then those of all the other
 * routines that it reaches. */
GPtrArray *syntax_list_reached (const Syntax *syntax, const Statement *statement);

/* The innermost loop that repeats @expression. Where its own routine has none, these are the loops
 * around the calls that lead to it. */
GPtrArray *syntax_list_loops (const Syntax *syntax, const Expression *expression);

/* The calls of @routine, in the bodies of all routines. */
GPtrArray *syntax_list_calls (const Syntax *syntax, const Routine *routine);

/* What @call gives for @parameter, or NULL. */
const Expression *call_get_argument (const Expression *call, const Variable *parameter);

/* The q of "q.push (x)", if @expression calls a member with one of @names; otherwise NULL. */
const Expression *call_get_object (const Expression *expression, const char *names);

/* Whether @expression calls a function with one of @names. A "std::" before it does not count. */
gboolean call_is_named (const Expression *expression, const char *names);

/* queries.c */

/* NULL if there is no such operand. */
const Expression *expression_get_operand (const Expression *expression, guint index);

/* Whether it is of @kind, and its text is one of @texts. It may be NULL. */
gboolean expression_is (const Expression *expression, ExpressionKind kind, const char *texts);

/* Without the brackets and casts around it. */
const Expression *expression_strip (const Expression *expression);

/* The variable a, for each of a, a[i], a[i].x and *a; otherwise NULL. */
const Variable *expression_get_root (const Expression *expression);

/* The same, but the field for a member: it gives q for both q[i] and s.q[i]. */
const Variable *expression_get_variable (const Expression *expression);

/* The whole of "a[i].x", from any of its beginnings. */
const Expression *expression_get_access (const Expression *expression);

/* The assignment, ++, --, swap or read of input that changes @access; or NULL. */
const Expression *expression_find_change (const Expression *access);

/* Whether it changes nothing and calls nothing, so that it may be worked out once more. */
gboolean expression_is_pure (const Expression *expression);

/* Whether it is made of literals and constants alone. */
gboolean expression_is_constant (const Expression *expression);

/* Whether the token @at lies in it. It may be NULL. */
gboolean expression_holds (const Expression *expression, int at);
gboolean statement_holds (const Statement *statement, int at);

/* Whether it lies in the condition of an if, a switch or a loop. */
gboolean expression_is_in_condition (const Expression *expression);

/* Whether @variable is named anywhere in it. It may be NULL. */
gboolean expression_mentions (const Expression *expression, const Variable *variable);

gboolean statement_is_loop (const Statement *statement);

/* The block that has @statement among its children, or else @statement itself. Two statements with
 * the same result run one after the other. */
const Statement *statement_get_block (const Statement *statement);

/* The innermost loop that repeats @expression, within its routine; or NULL. */
const Statement *expression_find_loop (const Expression *expression);

/* The innermost loop that has @statement in its body, or NULL. */
const Statement *statement_find_loop (const Statement *statement);

/* The expressions in @statement and in its parts, but not those in a lambda. */
GPtrArray *statement_list_expressions (const Statement *statement);
