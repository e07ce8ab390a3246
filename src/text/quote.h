/* Keeping the user's text as text inside other languages. */
#pragma once

#include <glib.h>

/* A string of the DOT language, with its quotes. */
char *quote_for_dot (const char *text);
