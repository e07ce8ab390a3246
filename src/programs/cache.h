/* What took long to make, kept between sessions in the user's cache folder. Anything may be gone
 * the next time, and a failure to keep it is no error. Every function may be called from any
 * thread. No sandbox can write to that folder. */
#pragma once

#include <gio/gio.h>

/* @key is any text that holds all that the value depends on. NULL if it is absent or damaged. */
GBytes *cache_get (const char *key);
void cache_put (const char *key, GBytes *value);

/* The same for a large file that another program reads in place. Its name ends in @suffix, and a
 * checksum follows its contents. */
char *cache_find_file (const char *key, const char *suffix);
void cache_put_file (const char *key, const char *suffix, const char *path);

/* Makes the folder, if need be. */
gboolean cache_is_writable (void);
