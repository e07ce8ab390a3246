#include "app/window/actions.h"

static GSimpleAction *
find (GActionMap *map, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (map, name));
}

static void
stop_if_disabled (GAction *action)
{
  if (!g_action_get_enabled (action))
    g_signal_stop_emission_by_name (action, "change-state");
}

void
actions_add (GActionMap *map, const GActionEntry *entries, gsize count, gpointer data)
{
  for (gsize i = 0; i < count; i++)
    {
      GActionEntry entry = entries[i];

      entry.change_state = NULL;
      g_action_map_add_action_entries (map, &entry, 1, data);
      if (entries[i].change_state == NULL)
        continue;
      g_signal_connect (find (map, entry.name), "change-state", G_CALLBACK (stop_if_disabled),
                        NULL);
      g_signal_connect (find (map, entry.name), "change-state",
                        G_CALLBACK (entries[i].change_state), data);
    }
}

void
actions_enable (GActionMap *map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (find (map, name), enabled);
}

void
actions_enable_all (GActionMap *map, const GActionEntry *entries, gsize count, gboolean enabled)
{
  for (gsize i = 0; i < count; i++)
    actions_enable (map, entries[i].name, enabled);
}

void
actions_set_state (GActionMap *map, const char *name, GVariant *state)
{
  g_simple_action_set_state (find (map, name), state);
}
