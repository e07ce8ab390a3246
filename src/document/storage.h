/* Reading files within the size limit, and writing them whole or not at all. */
#pragma once

#include <gio/gio.h>

#define MAX_INPUT_SIZE ((gsize) 32 * 1024 * 1024)

/* @path is "-" for standard input. */
GBytes *storage_read (const char *path, GError **error);

/* For the window, which must not wait on a pipe or a device. */
GBytes *storage_read_regular (const char *path, GError **error);

/* An input for a program, which may be for any problem, as a judge would give it: the bytes with no
 * byte order mark and plain line ends, or the contest format of a .puzzle file. It need not be
 * UTF-8. @path is "-" for standard input. */
char *storage_read_input (const char *path, GError **error);

/* The same for the window. */
char *storage_read_input_file (GFile *file, GError **error);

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
