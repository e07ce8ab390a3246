/* The files that a command line names, which may come from another process and another folder. */
#pragma once

#include "app/window/window.h"

/* Opens each, and tells @command_line of those that fail. */
void arguments_open (StWindow *window, GApplicationCommandLine *command_line, const Launch *launch);
