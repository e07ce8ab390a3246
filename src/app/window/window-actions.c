/* The actions that move through the visible tab's search, and change how it is shown. */
#include "app/window/window-private.h"

#include "app/dialogs/bookmarks-dialog.h"
#include "app/dialogs/check-dialog.h"
#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25
#define LARGE_SCREEN 1050

static const char *const mode_names[N_MODES] = { "watch", "predict", "hand", "compare" };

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
  { "advance", tutor_advance },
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
} flags[] = { { "edit", "editing" },
              { "code", "shows-code" },
              { "swap", "swapped" },
              { "present", "presenting" } };

static const char *
name_of (GSimpleAction *action)
{
  return g_action_get_name (G_ACTION (action));
}

static StTreeView *
get_tree (gpointer window)
{
  return st_page_get_tree (st_window_get_page (window));
}

static void
on_call (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    if (g_str_equal (calls[i].name, name_of (action)))
      calls[i].call (st_window_get_tutor (window));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_go_to_step (st_window_get_tutor (window), 0);
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_go_to_step (st_window_get_tutor (window), ALL_STEPS);
}

static void
on_seek (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_go_to_step (st_window_get_tutor (window), g_variant_get_uint64 (parameter));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_set_playing (st_window_get_tutor (window), g_variant_get_boolean (parameter));
}

static void
on_skip (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_go_to_event (st_window_get_tutor (window),
                     g_str_has_suffix (name_of (action), "cut") ? EVENT_BIT (EVENT_CUT)
                                                                : SOLUTION_EVENTS,
                     g_str_has_prefix (name_of (action), "next"));
}

static void
on_speed (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_set_speed (st_window_get_tutor (window), g_variant_get_int32 (parameter));
}

static void
on_faster (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_set_speed (st_window_get_tutor (window),
                   tutor_get_speed (st_window_get_tutor (window)) + 1);
}

static void
on_slower (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_set_speed (st_window_get_tutor (window),
                   tutor_get_speed (st_window_get_tutor (window)) - 1);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_set_stopped (st_window_get_tutor (window),
                     walk_goes_on (tutor_get_walk (st_window_get_tutor (window))));
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  st_tree_view_zoom (get_tree (window), ZOOM_STEP);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  st_tree_view_zoom (get_tree (window), 1 / ZOOM_STEP);
}

static void
on_zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  st_tree_view_reset_zoom (get_tree (window));
}

static void
on_fold (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  st_tree_view_fold (get_tree (window), g_str_equal (name_of (action), "fold"));
}

static void
on_zoom_overview (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Tutor *tutor = st_window_get_tutor (window);

  walk_zoom_overview (tutor_get_walk (tutor), tutor_get_step (tutor),
                      g_str_has_suffix (name_of (action), "in") ? 4 : 0.25);
  tutor_update (tutor, CHANGE_PROGRESS);
}

static void
on_mode (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (Mode mode = 0; mode < N_MODES; mode++)
    if (g_str_equal (mode_names[mode], g_variant_get_string (parameter, NULL)))
      tutor_set_mode (st_window_get_tutor (window), mode);
}

static void
on_preset (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Tutor *tutor = st_window_get_tutor (window);
  Preset preset = PRESET_NONE;

  if (preset_from_name (g_variant_get_string (parameter, NULL), &preset))
    tutor_set_techniques (tutor, puzzle_get_preset (tutor_get_puzzle (tutor), preset));
}

static void
on_technique (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Tutor *tutor = st_window_get_tutor (window);
  int technique =
    puzzle_find_technique (tutor_get_puzzle (tutor), g_variant_get_string (parameter, NULL));

  if (technique >= 0)
    tutor_set_techniques (tutor, tutor_get_techniques (tutor) ^ TECHNIQUE_BIT (technique));
}

static void
on_tab (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if ((guint) g_variant_get_int32 (parameter) < puzzle_count ())
    st_window_show_puzzle (window, puzzle_at (g_variant_get_int32 (parameter)));
}

static void
on_answer (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tutor_answer (st_window_get_tutor (window), g_variant_get_int32 (parameter));
}

static void
on_hand (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  Tutor *tutor = st_window_get_tutor (window);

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
go_to_typed_step (GtkWindow *window, const char *text, gpointer data)
{
  guint64 step = 0;

  if (parse_step (text, &step))
    tutor_go_to_step (st_window_get_tutor (ST_WINDOW (window)), step);
}

static void
on_go_to_step (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_text (window, _ ("Go to Step"), _ ("Steps are counted from 0."), is_step,
                go_to_typed_step);
}

static void
look_up_typed (GtkWindow *window, const char *text, gpointer data)
{
  if (problem_can (tutor_get_problem (st_window_get_tutor (ST_WINDOW (window))), CAN_LOOK_UP))
    tutor_look_up (st_window_get_tutor (ST_WINDOW (window)), text);
}

static void
on_look_up (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_text (window, _ ("Find a String"), _ ("Goes to the step at which a side stored it."),
                NULL, look_up_typed);
}

static void
on_bookmark (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  int index = tutor_add_bookmark (st_window_get_tutor (window));

  if (index != NO_BOOKMARK)
    st_bookmarks_dialog_show (window, index);
}

static void
on_bookmarks (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  st_bookmarks_dialog_show (window, NO_BOOKMARK);
}

static void
on_first_bookmark (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (tutor_count_bookmarks (st_window_get_tutor (window)) > 0)
    tutor_go_to_bookmark (st_window_get_tutor (window), 0);
}

static void
on_check (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  st_check_dialog_show (window);
}

static gboolean
is_on_large_screen (GtkWidget *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
    surface != NULL ? gdk_display_get_monitor_at_surface (gtk_widget_get_display (window), surface)
                    : NULL;
  GdkRectangle screen = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  return screen.height >= LARGE_SCREEN;
}

static void
set_presenting (StWindow *self, gboolean presenting)
{
  for (guint i = 0; i < puzzle_count (); i++)
    g_object_set (st_window_get_page_of (self, puzzle_at (i)), "presenting", presenting, NULL);
  st_widget_show_if (self->header, !presenting);
  st_widget_set_class (self, "presenting", presenting);
  st_widget_set_class (self, "large-screen", is_on_large_screen (GTK_WIDGET (self)));
  if (presenting)
    gtk_window_fullscreen (GTK_WINDOW (self));
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
  st_page_focus (self->page);
}

static void
on_flag (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (g_str_equal (name_of (action), "present"))
    set_presenting (window, g_variant_get_boolean (parameter));
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    if (g_str_equal (flags[i].name, name_of (action)))
      g_object_set (st_window_get_page (window), flags[i].property,
                    g_variant_get_boolean (parameter), NULL);
}

static void
on_escape (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_action_group_change_action_state (window, "edit", g_variant_new_boolean (FALSE));
  if (gtk_widget_has_css_class (window, "presenting"))
    set_presenting (window, FALSE);
}

void
window_add_search_actions (StWindow *self)
{
  static const GActionEntry entries[] = {
    { "restart", on_restart },
    { "finish", on_finish },
    { "seek", NULL, "t", "uint64 0", on_seek },
    { "play", NULL, NULL, "false", on_play },
    { "next-cut", on_skip },
    { "previous-cut", on_skip },
    { "next-solution", on_skip },
    { "previous-solution", on_skip },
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
    { "technique", on_technique, "s" },
    { "tab", on_tab, "i" },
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
    { "escape", on_escape },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self), &(GActionEntry){ calls[i].name, on_call },
                                     1, self);
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    g_action_map_add_action_entries (
      G_ACTION_MAP (self), &(GActionEntry){ flags[i].name, NULL, NULL, "false", on_flag }, 1, self);
}

static void
set_state (StWindow *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (st_window_get_action (self, name), state);
}

static void
enable (StWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (st_window_get_action (self, name), enabled);
}

static void
sync_mode (StWindow *self, const Tutor *tutor)
{
  set_state (self, "play", g_variant_new_boolean (tutor_is_playing (tutor)));
  set_state (self, "speed", g_variant_new_int32 (tutor_get_speed (tutor)));
  set_state (self, "mode", g_variant_new_string (mode_names[tutor_get_mode (tutor)]));
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      gboolean on = FALSE;

      g_object_get (self->page, flags[i].property, &on, NULL);
      set_state (self, flags[i].name, g_variant_new_boolean (on));
    }
}

static void
sync_problem (StWindow *self, const Tutor *tutor)
{
  Preset preset = PRESET_NONE;

  set_state (self, "preset",
             g_variant_new_string (
               puzzle_match_preset (tutor_get_puzzle (tutor), tutor_get_techniques (tutor), &preset)
                 ? preset_name (preset)
                 : ""));
  enable (self, "look-up", problem_can (tutor_get_problem (tutor), CAN_LOOK_UP));
  enable (self, "swap", tutor_get_puzzle (tutor)->pictures.views[1].paint != NULL);
  enable (self, "export-graph", tutor_get_puzzle (tutor)->pictures.graph_dot != NULL);
  enable (self, "copy-graph", tutor_get_puzzle (tutor)->pictures.graph_dot != NULL);
}

void
window_sync_actions (StWindow *self, Change changes)
{
  const Tutor *tutor = st_window_get_tutor (self);
  const Hand *hand = tutor_get_mode (tutor) == MODE_HAND ? tutor_get_hand (tutor) : NULL;

  set_state (self, "seek", g_variant_new_uint64 (tutor_get_step (tutor)));
  if (changes & CHANGE_MODE)
    sync_mode (self, tutor);
  if (changes & CHANGE_PROBLEM)
    sync_problem (self, tutor);
  enable (self, "undo",
          tutor_get_draft (tutor)->undo->len > 0 || (hand != NULL && hand->path.length > 0));
  enable (self, "redo",
          tutor_get_draft (tutor)->redo->len > 0
            || (hand != NULL && hand->played > hand->path.length));
  enable (self, "next-lesson",
          g_str_has_prefix (tutor_get_draft (tutor)->origin.kind == ORIGIN_BUILT_IN
                              ? tutor_get_draft (tutor)->origin.name
                              : "",
                            LESSON_PREFIX));
  enable (self, "hand-undo", hand != NULL && hand->path.length > 0);
  enable (self, "hand-reset", hand != NULL && hand->path.length > 0);
}
