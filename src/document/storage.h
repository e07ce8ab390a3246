/* Reading files within the size limit, and writing them whole or not at all. */
#pragma once

#include <gio/gio.h>

/* @path is "-" for standard input. */
GBytes *storage_read (const char *path, GError **error);

/* For the window, which must not wait on a pipe or a device. */
GBytes *storage_read_regular (const char *path, GError **error);

/* Fails if it is more than may be read. */
gboolean storage_check_size (gsize size, GError **error);

/* @text as UTF-8, with the line ends and the byte order mark of the file at @path. Sets @recoded,
 * which may be NULL, if that file has another encoding. */
GBytes *storage_match_form (const char *path, const char *text, gboolean *recoded);

/* On failure the old file is as it was. Its links, its owner and its permissions are kept. */
gboolean storage_write (const char *path, const char *data, gsize size, GError **error);

char *storage_fingerprint (GBytes *bytes);

/* Whether the file is there, and holds something other than what had @fingerprint. */
gboolean storage_has_changed (const char *path, const char *fingerprint);
