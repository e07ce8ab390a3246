/* All that a folder holds, at any depth. Hidden files are left out, as in a file manager. */
#pragma once

#include <glib.h>

typedef enum
{
  FOUND_FILE,
  FOUND_EMPTY_FOLDER,
  FOUND_UNREADABLE /* a folder that may not be opened, or a link that leads nowhere or in a circle
                    */
} FoundKind;

typedef struct
{
  FoundKind kind;
  char *path;
  char *name; /* for people: its path within the folder, with "/" on any system */
} FoundFile;

/* An array of FoundFile in the order of their names, where 9 comes before 10. It fails if @folder
 * cannot be opened, or holds more than 50,000 files. */
GPtrArray *folder_list (const char *folder, GError **error);

FoundFile *found_file_new (FoundKind kind, const char *path, const char *name);
void found_file_free (FoundFile *file);
