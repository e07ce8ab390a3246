/* Saves the tab of a puzzle or of a watched program, after asking about whatever a save would lose,
 * and asks before an unsaved tab closes. */
#pragma once

#include "app/tabs/workspace.h"

typedef struct Saver Saver;

Saver *saver_new (StWorkspace *workspace, GActionMap *map, GSettings *settings);
void saver_free (Saver *saver);

/* Saves the selected tab. */
void saver_save_to (Saver *saver, const char *path);

/* For a file that is made from @tab. The folder may be NULL. */
char *suggest_file_name (StTab *tab, const char *extension);
GFile *suggest_folder (StTab *tab);
