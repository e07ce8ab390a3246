/* The names of files, for people. */
#pragma once

#include <glib.h>

/* @path as UTF-8. A zip that was made on Windows leaves names in GBK or Big5, and each part of
 * the path is read as such if it is not UTF-8. */
char *file_name_to_text (const char *path);

/* The same for its last part alone. */
char *file_basename_to_text (const char *path);
