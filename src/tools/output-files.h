/* Which files may be replaced. A slip such as `--csv *.c` must never cost a user's work. */
#pragma once

#include <glib.h>

/* Fails, with the cause, if @path is the source of a program or one of @inputs. @inputs ends with
 * NULL, and may be NULL. A file is known under any of its names. */
gboolean output_check (const char *path, const char *const *inputs, GError **error);

/* The same, but it also fails for any other file that holds something, unless output_write() has
 * written just that there. */
gboolean output_check_is_own (const char *path, const char *const *inputs, GError **error);

/* Writes @text as storage_write() does, and remembers that it has. */
gboolean output_write (const char *path, const char *text, GError **error);
