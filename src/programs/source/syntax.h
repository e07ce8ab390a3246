/* The functions, structs and globals of a program, as far as tokens alone tell them. Code that fits
 * no pattern is in none of the lists, and so is left as it is. All places are tokens. */
#pragma once

#include "programs/source/declarations.h"

#define NOWHERE (-1)

typedef struct Routine Routine;

/* A function or a lambda. */
struct Routine
{
  int name; /* or NOWHERE */
  int parameters;
  int body;
  int result; /* its type, which is empty where it is not known */
  int result_end;
  int captures; /* the [ of a lambda, or NOWHERE */
  gboolean member;
  gboolean frozen; /* it is constexpr, so nothing can be added */
  const Routine *outer;
  GArray *statements; /* of int: each if and return of its own */
};

typedef struct
{
  int name;
  int close;
  int semicolon;
  gboolean plain; /* anyone may read its fields */
  GArray *fields;
} Structure;

typedef struct
{
  Code *code;
  GPtrArray *routines;
  GPtrArray *structures; /* and classes; all that have a name */
  GArray *globals;
  GHashTable *number_types; /* the names that stand for numbers */
} Syntax;

/* Takes @code. */
Syntax *syntax_new (Code *code);
void syntax_free (Syntax *syntax);

/* Whether the tokens are the type of a number. */
gboolean syntax_is_number (const Syntax *syntax, int from, int end);
/* The type of @variable, if that is one plain struct; or NULL. */
const Structure *syntax_find_structure (const Syntax *syntax, const Declared *variable);

/* The struct that is "this" in @routine, or NULL. */
const Structure *syntax_find_owner (const Syntax *syntax, const Routine *routine);

/* Whether the token is the name of std::queue, where it can be replaced. */
gboolean syntax_is_queue (const Syntax *syntax, int at);

/* The first token of the global declaration that holds the first queue, or NOWHERE. */
int syntax_find_queue (const Syntax *syntax);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Syntax, syntax_free)
