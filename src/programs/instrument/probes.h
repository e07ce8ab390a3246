/* The code that logs a program's arguments and variables. */
#pragma once

#include "programs/source/syntax.h"

typedef struct
{
  const Syntax *syntax;
  gboolean is_cpp;
  /* The names of what the code so far logs, by index. */
  GPtrArray *arguments;
  GPtrArray *variables;
} Probes;

/* The parameters that are copies or constant. */
char *probes_write_arguments (Probes *probes, const Routine *routine);

/* What a call can change for its caller, globals aside: parameters that are references or arrays,
 * what a lambda captures by reference, and the fields of its own object. */
char *probes_write_shared (Probes *probes, const Routine *routine);

char *probes_write_globals (Probes *probes);

/* Members by which a C++ struct writes itself as text. They change neither its size nor how it is
 * initialized. */
char *probes_write_structure (const Probes *probes, const Structure *structure);
