/* A file as the input of a watched program, which may be for any problem. */
#pragma once

#include <gio/gio.h>

#define MAX_INPUT_SIZE ((gsize) 32 * 1024 * 1024)

/* What a judge would give the program: the bytes with no byte order mark and plain line ends, or
 * the contest format of a .puzzle file. It need not be UTF-8. @path is "-" for standard input. */
char *program_input_read (const char *path, GError **error);

/* For the window, which must not wait on a pipe or a device. */
char *program_input_read_file (GFile *file, GError **error);
