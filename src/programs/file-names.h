/* The fixed names of the files that a contest program reads, as in freopen ("mayan.in", …). */
#pragma once

#include <glib.h>

/* One name too many does no harm, so comments and #ifdef are not looked at. @product, the built
 * program, has the names that macros put together. No name leads out of a folder. */
GStrv find_input_names (GBytes *source, GBytes *product);
