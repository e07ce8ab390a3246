/* Helpers for the window's actions, which many tabs share and not every tab can serve. */
#pragma once

#include <gio/gio.h>

/* As g_action_map_add_action_entries(), but a disabled action ignores requests for a state too. */
void actions_add (GActionMap *map, const GActionEntry *entries, gsize count, gpointer data);

void actions_enable (GActionMap *map, const char *name, gboolean enabled);
void actions_enable_all (GActionMap *map, const GActionEntry *entries, gsize count,
                         gboolean enabled);
void actions_set_state (GActionMap *map, const char *name, GVariant *state);
