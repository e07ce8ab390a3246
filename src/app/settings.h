/* The user's settings. */
#pragma once

#include <gio/gio.h>

/* Finds the schema beside the program, wherever that is installed. */
GSettings *settings_new (void);

gboolean settings_list_has (GSettings *settings, const char *key, const char *value);

/* Puts @value first in a list, which is then cut to @most entries. */
void settings_list_add (GSettings *settings, const char *key, const char *value, guint most);

void settings_add_recent (GSettings *settings, const char *path);
void settings_add_own_lesson (GSettings *settings, const char *path);

/* The language has a file of its own, since it must be known before any thread starts, and
 * GSettings starts one. It is empty for the system's. */
char *settings_get_language (void);
gboolean settings_set_language (const char *language, GError **error);
