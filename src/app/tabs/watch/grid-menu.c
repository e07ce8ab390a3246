#include "app/tabs/watch/grid-menu.h"

#include "watch/view/watched.h"

#include <glib/gi18n.h>

#define NO_MAP (-1)

static Board *
get_board (const Tutor *tutor)
{
  return watched_get_watch (&tutor->moment)->board;
}

static void
on_transposed (GSimpleAction *action, GVariant *state, gpointer tutor)
{
  g_simple_action_set_state (action, state);
  get_board (tutor)->is_transposed = g_variant_get_boolean (state);
  tutor_update (tutor, CHANGE_PICTURE);
}

static void
on_map (GSimpleAction *action, GVariant *state, gpointer tutor)
{
  Board *board = get_board (tutor);
  int index = g_variant_get_int32 (state);
  gboolean is_layer = index >= 0 && index < (int) board->layers->len;

  g_simple_action_set_state (action, state);
  board_set_map (board, is_layer ? &g_array_index (board->layers, BoardLayer, index) : NULL);
  tutor_update (tutor, CHANGE_PICTURE);
}

static void
on_shown (GSimpleAction *action, GVariant *state, gpointer button)
{
  gtk_widget_activate_action_variant (button, "watch.grid", state);
}

static void
add_action (GActionMap *map, const char *name, GVariant *state, GCallback on_change, gpointer data)
{
  gboolean is_switch = g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN);
  g_autoptr (GSimpleAction) action =
    g_simple_action_new_stateful (name, is_switch ? NULL : g_variant_get_type (state), state);

  g_signal_connect (action, "change-state", on_change, data);
  g_action_map_add_action (map, G_ACTION (action));
}

static void
append_map (GMenu *menu, const char *text, int index)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autofree char *action = g_strdup_printf ("grid.map(%d)", index);

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  g_menu_append (menu, label->str, action);
}

static void
append_corrections (GMenu *menu, const Board *board)
{
  g_autoptr (GMenu) maps = g_menu_new ();

  g_menu_append (menu, _ ("Swap Rows and Columns"), "grid.transposed");
  for (guint i = 0; i < board->layers->len; i++)
    append_map (maps, g_array_index (board->layers, BoardLayer, i).start->name, (int) i);
  append_map (maps, _ ("No Array"), NO_MAP);
  if (board->layers->len > 0)
    g_menu_append_section (menu, _ ("The Map Is In"), G_MENU_MODEL (maps));
}

void
grid_menu_attach (GtkMenuButton *button, Tutor *tutor)
{
  const Board *board = get_board (tutor);
  gboolean is_shown = tutor->setup->puzzle->pictures.leads;
  int map = board->map != NULL ? (int) (board->map - &g_array_index (board->layers, BoardLayer, 0))
                               : NO_MAP;
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  add_action (G_ACTION_MAP (group), "shown", g_variant_new_boolean (is_shown),
              G_CALLBACK (on_shown), button);
  add_action (G_ACTION_MAP (group), "transposed", g_variant_new_boolean (board->is_transposed),
              G_CALLBACK (on_transposed), tutor);
  add_action (G_ACTION_MAP (group), "map", g_variant_new_int32 (map), G_CALLBACK (on_map), tutor);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "grid", G_ACTION_GROUP (group));
  g_menu_append (menu, _ ("Draw the Grid"), "grid.shown");
  if (is_shown)
    append_corrections (menu, board);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}
