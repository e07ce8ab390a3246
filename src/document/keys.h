/* The key file inside a .puzzle file, with the places in its text that GKeyFile does not give. */
#pragma once

#include "text/error.h"

#define MAIN_GROUP "Search Tutor"

gboolean keys_are_in (const char *text);
GKeyFile *keys_parse (const char *text, GError **error);

/* Where the value of a key begins or, if it is not there, its group. */
Span keys_locate (const char *text, const char *group, const char *key);

/* Turns a span within the unescaped value of a key into one within @text. */
Span keys_locate_within (const char *text, const char *group, const char *key, Span inner);

/* Of a group that comes twice in @text. */
void keys_warn_of_repeats (const char *text, GPtrArray *warnings);

/* GLib 2.74 logs a warning on reading a value with two stray backslashes, so ask this first. */
gboolean keys_has_stray_backslash (GKeyFile *keys, const char *group, const char *key);

/* Moves all keys, translations and comments too, in place of those of @to. */
void keys_rename_group (GKeyFile *keys, const char *from, const char *to);

/* Sets the translation that the user sees, if there is one, and otherwise the key itself. */
void keys_set_text (GKeyFile *keys, const char *group, const char *key, const char *text);

/* In the user's language, and never NULL. */
char *keys_get_text (GKeyFile *keys, const char *group, const char *key);
