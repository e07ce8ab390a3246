/* The first half of drafting: the ways in which the lines of one sample might be described. */
#pragma once

#include <glib.h>

/* Texts of descriptions, the simplest first. Their ranges are as wide as can be, and only their
 * beginnings are known to fit @sample, so each has yet to be validated. */
GStrv list_layouts (const char *sample);
