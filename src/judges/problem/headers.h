/* The files that a problem's programs take from beside them, such as testlib.h. */
#pragma once

#include "programs/program.h"

/* A table from a file's name to its GBytes, as BuildOptions takes. */
GHashTable *headers_new (void);

/* Adds each file beside @program that it includes or imports, and those that they do. */
void headers_collect (GHashTable *headers, const Program *program);
