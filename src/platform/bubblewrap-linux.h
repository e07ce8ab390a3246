/* Confining a command with bubblewrap. It sees only the files that are named, and has no network
 * and no sight of other processes. */
#pragma once

#include <glib.h>

/* Adds the words that go before the command, which becomes process 1 of the sandbox. */
void bubblewrap_add_words (GStrvBuilder *words, const char *folder, GStrv readable,
                           gboolean with_proc);
