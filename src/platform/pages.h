/* Memory that is about to be filled. */
#pragma once

#include <glib.h>

/* Asks for @size bytes at @memory to be mapped in large pages, where the system does that on
 * request. Touching 24 MB for the first time then takes a dozen page faults, and not six thousand.
 * It is only a hint, and changes no contents. */
void pages_prefer_large (gpointer memory, gsize size);
