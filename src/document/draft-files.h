/* The files of the draft store. Each is one version of one tab, named ID.TIME-RANDOM.tab: a line of
 * comment with its kind, its work and the file that it replaces, and then its text. */
#pragma once

#include "document/draft-store.h"

typedef struct
{
  KeptTab tab;
  char *path;
  gboolean is_old_style; /* as version 1.0 wrote it */
} DraftFile;

void draft_file_free (DraftFile *file);

/* Every file within @folder that holds work of its own, the newest first. The others are removed,
 * and damaged ones are set aside. */
GPtrArray *draft_files_load (const char *folder);

/* Writes @tab and then removes @replaced, which may be NULL. */
DraftFile *draft_file_write (const char *folder, const KeptTab *tab, const DraftFile *replaced,
                             GError **error);

void draft_file_remove (const DraftFile *file);
void draft_file_set_aside (const char *path);
gboolean draft_files_have_id (const char *folder, const char *id);
