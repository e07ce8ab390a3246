#include "app/window/search-actions.h"

#include "app/dialogs/bookmarks-dialog.h"
#include "app/dialogs/check-dialog.h"
#include "app/dialogs/dialogs.h"
#include "app/window/actions.h"

#include <glib/gi18n.h>

/* Actions that are one call on the tutor. */
static const struct
{
  const char *name;
  void (*call) (Tutor *tutor);
} calls[] = {
  { "step", tutor_step },
  { "step-back", tutor_step_back },
  { "step-over", tutor_step_over },
  { "step-out", tutor_step_out },
  { "retreat", tutor_retreat },
  { "undo", tutor_undo },
  { "redo", tutor_redo },
  { "ghost", tutor_toggle_ghost },
  { "go-to-loss", tutor_go_to_loss },
  { "hand-show", tutor_go_to_hand },
};

/* Actions whose state is a property of the visible page. */
static const struct
{
  const char *name;
  const char *property;
} flags[] = {
  { "edit", "editing" },
  { "code", "shows-code" },
  { "map", "shows-map" },
  { "swap", "swapped" },
};

static const char *
name_of (GSimpleAction *action)
{
  return g_action_get_name (G_ACTION (action));
}

static StTreeView *
get_tree (gpointer workspace)
{
  return st_page_get_tree (st_workspace_get_page (workspace));
}

static void
on_call (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    if (g_str_equal (calls[i].name, name_of (action)))
      calls[i].call (st_workspace_get_tutor (workspace));
}

/* A clicker has no other key to lead from the end of a lesson to the next. */
static void
on_advance (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);

  if (tutor_has_ended_lesson (tutor) && !tutor_is_moving (tutor))
    g_action_group_activate_action (G_ACTION_GROUP (st_workspace_get_window (workspace)),
                                    "next-lesson", NULL);
  else
    tutor_advance (tutor);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_step (st_workspace_get_tutor (workspace), 0);
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_step (st_workspace_get_tutor (workspace), ALL_STEPS);
}

static void
on_seek (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_step (st_workspace_get_tutor (workspace), g_variant_get_uint64 (parameter));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_set_playing (st_workspace_get_tutor (workspace), g_variant_get_boolean (parameter));
}

static void
on_skip (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_event (st_workspace_get_tutor (workspace),
                     g_str_has_suffix (name_of (action), "cut") ? EVENT_BIT (EVENT_CUT)
                                                                : SOLUTION_EVENTS,
                     g_str_has_prefix (name_of (action), "next"));
}

static void
on_next_unrestored (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  gtk_widget_activate_action (GTK_WIDGET (st_workspace_get_page (workspace)), "watch.unrestored",
                              NULL);
}

static void
on_speed (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_set_speed (st_workspace_get_tutor (workspace), g_variant_get_int32 (parameter));
}

static void
on_faster (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_set_speed (st_workspace_get_tutor (workspace),
                   tutor_get_speed (st_workspace_get_tutor (workspace)) + 1);
}

static void
on_slower (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_set_speed (st_workspace_get_tutor (workspace),
                   tutor_get_speed (st_workspace_get_tutor (workspace)) - 1);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_set_stopped (st_workspace_get_tutor (workspace),
                     walk_goes_on (tutor_get_walk (st_workspace_get_tutor (workspace))));
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_page_zoom (st_workspace_get_page (workspace), TRUE);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_page_zoom (st_workspace_get_page (workspace), FALSE);
}

static void
on_zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_page_reset_zoom (st_workspace_get_page (workspace));
}

static void
on_fold (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_tree_view_fold (get_tree (workspace), g_str_equal (name_of (action), "fold"));
}

static void
on_zoom_overview (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);

  walk_zoom_overview (tutor_get_walk (tutor), tutor_get_step (tutor),
                      g_str_has_suffix (name_of (action), "in") ? 4 : 0.25);
  tutor_update (tutor, CHANGE_PROGRESS);
}

static void
on_mode (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  for (Mode mode = 0; mode < N_MODES; mode++)
    if (g_str_equal (mode_name (mode), g_variant_get_string (parameter, NULL)))
      tutor_set_mode (st_workspace_get_tutor (workspace), mode);
}

static void
on_preset (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  Preset preset = PRESET_NONE;

  if (preset_from_name (g_variant_get_string (parameter, NULL), &preset))
    tutor_set_techniques (tutor, puzzle_get_preset (tutor_get_puzzle (tutor), preset));
}

static void
on_strategy (GSimpleAction *action, GVariant *name, gpointer data)
{
  Tutor *tutor = st_workspace_get_tutor (data);
  const Strategy *strategy =
    puzzle_find_strategy (tutor_get_puzzle (tutor), g_variant_get_string (name, NULL));

  if (strategy != NULL)
    tutor_set_strategy (tutor, strategy);
}

static void
on_technique (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  int technique =
    puzzle_find_technique (tutor_get_puzzle (tutor), g_variant_get_string (parameter, NULL));

  if (technique >= 0)
    tutor_set_techniques (tutor, tutor_get_techniques (tutor) ^ TECHNIQUE_BIT (technique));
}

static void
on_answer (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_answer (st_workspace_get_tutor (workspace), g_variant_get_int32 (parameter));
}

static void
on_hand (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);

  if (tutor_get_mode (tutor) != MODE_HAND)
    return;
  if (parameter != NULL)
    hand_play (tutor_get_hand (tutor), g_variant_get_int32 (parameter));
  else if (g_str_equal (name_of (action), "hand-ask"))
    hand_ask (tutor_get_hand (tutor));
  else if (g_str_equal (name_of (action), "hand-undo"))
    hand_undo (tutor_get_hand (tutor));
  else
    hand_reset (tutor_get_hand (tutor));
  tutor_update (tutor, CHANGE_HAND);
}

static gboolean
parse_step (const char *text, guint64 *step)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) digits = g_string_new (plain);

  g_string_replace (digits, ",", "", 0);
  g_string_replace (digits, " ", "", 0);
  return g_ascii_string_to_unsigned (digits->str, 10, 0, G_MAXUINT64, step, NULL);
}

static gboolean
is_step (const char *text)
{
  return parse_step (text, NULL);
}

static void
go_to_typed_step (GtkWindow *window, const char *text, gpointer workspace)
{
  guint64 step = 0;

  if (parse_step (text, &step) && st_workspace_get_tutor (workspace) != NULL)
    tutor_go_to_step (st_workspace_get_tutor (workspace), step);
}

static void
on_go_to_step (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  ask_for_text (st_workspace_get_window (workspace), _ ("Go to Step"),
                _ ("Steps are counted from 0."), is_step, go_to_typed_step, workspace);
}

static void
look_up_typed (GtkWindow *window, const char *text, gpointer workspace)
{
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "look-up"))
    tutor_look_up (st_workspace_get_tutor (workspace), text);
}

static void
on_look_up (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  ask_for_text (st_workspace_get_window (workspace), _ ("Find a String"),
                _ ("Goes to the step at which a side stored it."), NULL, look_up_typed, workspace);
}

static void
on_bookmark (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  int index = tutor_add_bookmark (st_workspace_get_tutor (workspace));

  if (index != NO_BOOKMARK)
    st_bookmarks_dialog_show (st_workspace_get_page (workspace), index);
}

static void
on_bookmarks (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_bookmarks_dialog_show (st_workspace_get_page (workspace), NO_BOOKMARK);
}

static void
on_first_bookmark (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (tutor_count_bookmarks (st_workspace_get_tutor (workspace)) > 0)
    tutor_go_to_bookmark (st_workspace_get_tutor (workspace), 0);
}

static void
on_check (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_check_dialog_show (st_workspace_get_page (workspace));
}

static void
on_flag (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    if (g_str_equal (flags[i].name, name_of (action)))
      g_object_set (st_workspace_get_page (workspace), flags[i].property,
                    g_variant_get_boolean (parameter), NULL);
}

static const GActionEntry entries[] = {
  { "advance", on_advance },
  { "restart", on_restart },
  { "finish", on_finish },
  { "seek", NULL, "t", "uint64 0", on_seek },
  { "play", NULL, NULL, "false", on_play },
  { "next-cut", on_skip },
  { "previous-cut", on_skip },
  { "next-solution", on_skip },
  { "previous-solution", on_skip },
  { "next-unrestored", on_next_unrestored },
  { "speed", NULL, "i", "0", on_speed },
  { "faster", on_faster },
  { "slower", on_slower },
  { "stop", on_stop },
  { "zoom-in", on_zoom_in },
  { "zoom-out", on_zoom_out },
  { "zoom-reset", on_zoom_reset },
  { "fold", on_fold },
  { "unfold", on_fold },
  { "overview-in", on_zoom_overview },
  { "overview-out", on_zoom_overview },
  { "mode", NULL, "s", "'watch'", on_mode },
  { "preset", NULL, "s", "''", on_preset },
  { "strategy", NULL, "s", "''", on_strategy },
  { "technique", on_technique, "s" },
  { "answer", on_answer, "i" },
  { "hand-move", on_hand, "i" },
  { "hand-ask", on_hand },
  { "hand-undo", on_hand },
  { "hand-reset", on_hand },
  { "go-to-step", on_go_to_step },
  { "look-up", on_look_up },
  { "bookmark", on_bookmark },
  { "bookmarks", on_bookmarks },
  { "first-bookmark", on_first_bookmark },
  { "check-output", on_check },
};

static GActionMap *
get_map (StWorkspace *self)
{
  return G_ACTION_MAP (st_workspace_get_window (self));
}

static void
set_state (StWorkspace *self, const char *name, GVariant *state)
{
  actions_set_state (get_map (self), name, state);
}

static void
enable (StWorkspace *self, const char *name, gboolean enabled)
{
  actions_enable (get_map (self), name, enabled);
}

static void
enable_all (StWorkspace *self, const Tutor *tutor)
{
  static const char *const needing_a_draft[] = { "edit", "bookmark", "bookmarks", "check-output" };

  actions_enable_all (get_map (self), entries, G_N_ELEMENTS (entries), tutor != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    enable (self, calls[i].name, tutor != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    enable (self, flags[i].name, tutor != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (needing_a_draft); i++)
    enable (self, needing_a_draft[i], tutor != NULL && tutor_get_draft (tutor) != NULL);
}

static void
sync_mode (StWorkspace *self, const Tutor *tutor)
{
  set_state (self, "play", g_variant_new_boolean (tutor_is_playing (tutor)));
  set_state (self, "speed", g_variant_new_int32 (tutor_get_speed (tutor)));
  set_state (self, "mode", g_variant_new_string (mode_name (tutor_get_mode (tutor))));
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      gboolean on = FALSE;

      g_object_get (st_workspace_get_page (self), flags[i].property, &on, NULL);
      set_state (self, flags[i].name, g_variant_new_boolean (on));
    }
}

static void
sync_setup (StWorkspace *self, const Tutor *tutor)
{
  Preset preset = PRESET_NONE;

  set_state (self, "preset",
             g_variant_new_string (
               puzzle_match_preset (tutor_get_puzzle (tutor), tutor_get_techniques (tutor), &preset)
                 ? preset_name (preset)
                 : ""));
  set_state (self, "strategy", g_variant_new_string (tutor_get_setup (tutor)->strategy->name));
  enable (self, "look-up", setup_can (tutor_get_setup (tutor), CAN_LOOK_UP));
  enable (self, "next-unrestored", setup_can (tutor_get_setup (tutor), CAN_FIND_UNRESTORED));
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].activate == on_skip)
      enable (self, entries[i].name, setup_can (tutor_get_setup (tutor), CAN_SKIP));
  enable (self, "swap", st_page_can_swap (st_workspace_get_page (self)));
}

static void
sync_tutor (StWorkspace *self, const Tutor *tutor, Change changes)
{
  const Draft *draft = tutor_get_draft (tutor);
  const Hand *hand = tutor_get_mode (tutor) == MODE_HAND ? tutor_get_hand (tutor) : NULL;

  set_state (self, "seek", g_variant_new_uint64 (tutor_get_step (tutor)));
  if (changes & CHANGE_MODE)
    sync_mode (self, tutor);
  if (changes & CHANGE_PROBLEM)
    sync_setup (self, tutor);
  enable (self, "undo",
          (draft != NULL && draft->undo->len > 0) || (hand != NULL && hand->path.length > 0));
  enable (self, "redo",
          (draft != NULL && draft->redo->len > 0)
            || (hand != NULL && hand->played.length > hand->path.length));
  enable (self, "hand-undo", hand != NULL && hand->path.length > 0);
  enable (self, "hand-reset", hand != NULL && hand->path.length > 0);
}

static void
on_tab_changed (StWorkspace *self, StTab *tab, Change changes)
{
  const Tutor *tutor = st_workspace_get_tutor (self);

  if (tab != st_workspace_get_tab (self) || st_workspace_get_window (self) == NULL)
    return;
  if (changes & CHANGE_PROBLEM)
    enable_all (self, tutor);
  if (tutor != NULL)
    sync_tutor (self, tutor, changes);
  else
    set_state (self, "play", g_variant_new_boolean (FALSE));
}

static void
on_switched (StWorkspace *self)
{
  on_tab_changed (self, st_workspace_get_tab (self), CHANGE_ALL);
}

void
search_actions_add (StWorkspace *self)
{
  GActionMap *map = get_map (self);

  actions_add (map, entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    actions_add (map, &(GActionEntry){ calls[i].name, on_call }, 1, self);
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    actions_add (map, &(GActionEntry){ flags[i].name, NULL, NULL, "false", on_flag }, 1, self);
  g_signal_connect (self, "tab-changed", G_CALLBACK (on_tab_changed), NULL);
  g_signal_connect (self, "switched", G_CALLBACK (on_switched), NULL);
  on_switched (self);
}
