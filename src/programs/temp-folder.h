/* Temporary folders for a student's code, whose contents are not trusted afterwards. */
#pragma once

#include <gio/gio.h>

/* The path of a folder. */
typedef char TempFolder;

TempFolder *temp_folder_new (GError **error);

/* FALSE if something could not be removed. */
gboolean temp_folder_empty (const TempFolder *folder);

/* Removes the folder with all that is in it, and follows no link. */
void temp_folder_free (TempFolder *folder);

gboolean temp_folder_write (const TempFolder *folder, const char *name, const char *bytes,
                            gssize length, GError **error);

/* The names of its plain files: no links, pipes or folders. */
GStrv temp_folder_list (const TempFolder *folder);

/* NULL unless @name is a plain file. */
GBytes *temp_folder_read (const TempFolder *folder, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TempFolder, temp_folder_free)
