/* Which tab a document goes to. It takes the place of another only where nothing is lost. */
#pragma once

#include "app/tabs/workspace.h"

/* The tab of the file or folder at @path, under any of its names, or NULL. */
StTab *tab_choice_find_path (StWorkspace *workspace, const char *path);

/* The selected tab if it is a new and empty one, or else NULL. */
StTab *tab_choice_find_empty (StWorkspace *workspace);

/* The tab that gives way to a document of @puzzle from @origin, or NULL. */
StTab *tab_choice_choose (StWorkspace *workspace, const Puzzle *puzzle, const Origin *origin);

/* Takes @document, and shows it in the place of @old or, if that is NULL, in a new tab. */
StPage *tab_choice_put (StWorkspace *workspace, Document *document, Origin origin, StTab *old);

/* Both at once, for a document that has no file. */
void tab_choice_open (StWorkspace *workspace, Document *document, OriginKind kind,
                      const char *name);

/* Selects a tab of @puzzle, which is opened if there is none. */
void tab_choice_show_puzzle (StWorkspace *workspace, const Puzzle *puzzle);
