/* The names that a declaration introduces. What is not plainly a variable is left out. */
#pragma once

#include "programs/source/tokens.h"

typedef struct
{
  int name; /* this and the next two are tokens */
  int type;
  int type_end;
  int dimensions;
  gboolean constant;
  gboolean pointer;
  gboolean reference;
  const char *space; /* of a global: its namespaces, as "a::b::", or "" */
} Declared;

GArray *declared_array_new (void);

/* Adds the variables of a statement, given without its semicolon. Those already in @declared help
 * to tell a variable with arguments from a function. */
void declarations_read (const Code *code, int from, int end, GArray *declared);

/* Adds the parameters in the brackets at @open. */
void declarations_read_parameters (const Code *code, int open, GArray *declared);

static inline const Declared *
declared_at (const GArray *declared, guint index)
{
  return &g_array_index (declared, Declared, index);
}
