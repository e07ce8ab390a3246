/* Keeps every tab of a workspace as a draft, so that it comes back however the program ends. */
#pragma once

#include "app/tabs/workspace.h"

typedef struct Session Session;

/* Fills @workspace with the tabs of last time, or with those of a first start. */
Session *session_new (StWorkspace *workspace, GSettings *settings);
void session_free (Session *session);

/* Keeps all at once. If unsaved work could not be kept, it returns a sentence that says so. */
char *session_keep_now (Session *session);
