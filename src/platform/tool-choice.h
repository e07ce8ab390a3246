/* The compiler that the user has chosen, which both programs then prefer to any that they find. */
#pragma once

#include <gio/gio.h>

/* @path is a g++, or any other file of its folder. */
gboolean tool_choose (const char *path, GError **error);

/* The tool of this name in the chosen folder, or NULL. */
char *tool_find_chosen (const char *name);
