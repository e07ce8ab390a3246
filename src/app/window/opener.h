/* Reads files and text into tabs. */
#pragma once

#include "app/launch.h"
#include "app/tabs/workspace.h"

typedef struct Opener Opener;

Opener *opener_new (StWorkspace *workspace, GActionMap *map, GSettings *settings);
void opener_free (Opener *opener);

/* If it cannot, each says so and returns the message. @launch may be NULL. */
char *opener_open_file (Opener *opener, GFile *file, const Launch *launch);
char *opener_open_bytes (Opener *opener, GBytes *bytes, const char *name, const Launch *launch);

/* Gives the selected tab the techniques and the step that @launch asks for. */
void opener_apply (Opener *opener, const Launch *launch);
