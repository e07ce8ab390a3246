/* Reading files within the size limit, and writing them whole or not at all. */
#pragma once

#include <gio/gio.h>

/* @path is "-" for standard input. */
GBytes *storage_read (const char *path, GError **error);

/* For the window, which must not wait on a pipe or a device. */
GBytes *storage_read_regular (const char *path, GError **error);

/* On failure the old file is as it was. A link is followed, and permissions are kept. */
gboolean storage_write (const char *path, const char *data, gsize size, GError **error);

char *storage_fingerprint (GBytes *bytes);

/* Whether the file is there, and holds something other than what had @fingerprint. */
gboolean storage_has_changed (const char *path, const char *fingerprint);
