/* The actions that open what comes with the program: examples, lessons and generated puzzles. */
#pragma once

#include "app/tabs/workspace.h"

typedef struct Library Library;

/* It keeps @examples_menu filled with those of the selected tab's puzzle. */
Library *library_new (StWorkspace *workspace, GActionMap *map, GSettings *settings,
                      GMenu *examples_menu);
void library_free (Library *library);
