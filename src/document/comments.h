/* The comments of a .puzzle file. GKeyFile moves and loses them, differently in each version, so
 * here they travel as hidden keys of their group. Those just above a heading belong to its group.
 */
#pragma once

#include <glib.h>

/* Joins @lines into a text for GKeyFile to load. */
char *comments_hide (const char *const *lines);

/* The text of @keys. The groups of @sequence, which may be NULL, come in that order. */
char *comments_write_keys (GKeyFile *keys, const GPtrArray *sequence);

gboolean key_is_comment (const char *key);

/* Removes @group, and leaves its comments at the end of the file. */
void comments_outlive_group (GKeyFile *keys, const char *group);
