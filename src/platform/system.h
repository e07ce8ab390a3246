/* What each operating system does in its own way. system-linux.c and system-windows.c fill it in.
 */
#pragma once

#include <glib.h>

typedef struct
{
  const char *sans; /* these two are lists of font families, for Pango and for CSS */
  const char *mono;
  gboolean widgets_need_fonts; /* GTK's own choice lacks Chinese */
  gboolean windows_overflow;   /* nothing keeps a new window within the screen */
} SystemLook;

extern const SystemLook system_look;

/* Call this first in main(). It makes the standard streams carry UTF-8 and bare line feeds, and
 * returns the arguments as GLib names files. */
GStrv system_start (char **argv);

/* The file of the running program, or NULL. */
char *system_get_program (void);

/* The file that @path leads to through any links, or NULL if there is none. */
char *system_resolve_path (const char *path);

/* GLib's name for the file that a C program means by the bytes @name, or NULL. */
char *system_name_from_c (const char *name);

/* A path to the same file that GCC can read, if there is one. On Windows that is the 8.3 name,
 * which has no spaces and no Chinese. A disk need not keep such names. */
char *system_plain_path (const char *path);

/* Sets errno, if not. */
gboolean system_may_write (const char *path);

/* Lengthens a file with zeros that take no room, and no time to write. */
gboolean system_extend_file (const char *path, gsize size, GError **error);

/* bindtextdomain(), for a folder of any name. */
void system_bind_catalogs (const char *domain, const char *folder);
