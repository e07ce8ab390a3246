/* Writes the code that logs a program's values, and keeps the names of what it logs. */
#pragma once

#include "programs/instrument/grid-plan.h"
#include "programs/instrument/suspects.h"

typedef struct
{
  const Syntax *syntax;
  const Subject *subject;
  const GridPlan *grid; /* or NULL */
  GHashTable *suspects; /* or NULL */
  LogNames *names;
  GHashTable *indices; /* of the variables so far, by their declaration and their name */
} Probes;

/* The index in the log of @variable under that name, or NOWHERE if there is no room for more. */
int probes_index_variable (Probes *probes, const Variable *variable, const char *name);

/* Each of these appends to @code. */

/* Logs what @value gives, as an STW_ARGUMENT, an STW_CHOICE or an STW_LOCAL. A struct of the
 * program gives an entry for each field. */
void probes_write_value (Probes *probes, GString *code, int kind, const char *name,
                         const char *value, const DataType *type);

/* Logs the changes of @variable, which the code @value names. */
void probes_write_variable (Probes *probes, GString *code, const Variable *variable,
                            const char *name, const char *value);

/* Whether it is the watched queue or a layer of the grid, which are logged in their own ways. */
gboolean probes_log_apart (const Probes *probes, const Variable *variable);

/* Members by which a C++ struct writes itself as text. They change neither its size nor how it is
 * initialized. */
void probes_write_structure (GString *code, const Structure *structure);

/* probe-layers.c */

/* Logs the changes of a layer of the grid. @qualifier goes before its name. */
void probes_write_layer (Probes *probes, GString *code, guint number, const char *qualifier);

/* probe-sites.c */

/* The parameters of the watched function that are copies or constant. */
void probes_write_arguments (Probes *probes, GString *code);

/* The choice and the locals at a call or a push. */
void probes_write_surroundings (Probes *probes, GString *code, const Expression *place);

/* The variables that outlive a step but are not global, as the token @at of @routine sees them. For
 * a function these are its reference parameters, its captures and the fields of its object. For a
 * queue they are the local arrays too. */
void probes_write_shared (Probes *probes, GString *code, const Routine *routine, int at);

void probes_write_globals (Probes *probes, GString *code);
