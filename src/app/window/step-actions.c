/* The actions that move through a search. */
#include "app/dialogs/dialogs.h"
#include "app/window/actions.h"
#include "app/window/search-actions.h"

#include <glib/gi18n.h>

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_step (st_workspace_get_tutor (workspace));
}

static void
on_step_back (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_step_back (st_workspace_get_tutor (workspace));
}

static void
on_step_over (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_step_over (st_workspace_get_tutor (workspace));
}

static void
on_step_out (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_step_out (st_workspace_get_tutor (workspace));
}

/* A clicker has no other key to lead from the end of a lesson to the next. */
static void
on_advance (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);
  GActionGroup *window = G_ACTION_GROUP (st_workspace_get_window (workspace));

  if (tutor_has_ended_lesson (tutor) && !tutor_is_moving (tutor))
    g_action_group_activate_action (window, "next-lesson", NULL);
  else
    tutor_advance (tutor);
}

static void
on_retreat (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_retreat (st_workspace_get_tutor (workspace));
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
on_next_cut (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_event (st_workspace_get_tutor (workspace), EVENT_BIT (EVENT_CUT), TRUE);
}

static void
on_previous_cut (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_event (st_workspace_get_tutor (workspace), EVENT_BIT (EVENT_CUT), FALSE);
}

static void
on_next_solution (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_event (st_workspace_get_tutor (workspace), SOLUTION_EVENTS, TRUE);
}

static void
on_previous_solution (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_event (st_workspace_get_tutor (workspace), SOLUTION_EVENTS, FALSE);
}

static void
on_next_unrestored (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  GtkWidget *page = GTK_WIDGET (st_workspace_get_page (workspace));

  gtk_widget_activate_action (page, "watch.unrestored", NULL);
}

static void
on_go_to_loss (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_go_to_loss (st_workspace_get_tutor (workspace));
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_set_playing (st_workspace_get_tutor (workspace), g_variant_get_boolean (parameter));
}

static void
on_speed (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_set_speed (st_workspace_get_tutor (workspace), g_variant_get_int32 (parameter));
}

static void
on_faster (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);

  tutor_set_speed (tutor, tutor->playback.speed + 1);
}

static void
on_slower (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);

  tutor_set_speed (tutor, tutor->playback.speed - 1);
}

/* Stops the search that runs ahead, or lets a stopped one go on. */
static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  Tutor *tutor = st_workspace_get_tutor (workspace);

  tutor_set_stopped (tutor, walk_goes_on (tutor->walk));
}

/* A step may be typed with commas, spaces or full-width digits. */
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

static const GActionEntry entries[] = {
  { "step", on_step },
  { "step-back", on_step_back },
  { "step-over", on_step_over },
  { "step-out", on_step_out },
  { "advance", on_advance },
  { "retreat", on_retreat },
  { "restart", on_restart },
  { "finish", on_finish },
  { "seek", NULL, "t", "uint64 0", on_seek },
  { "next-cut", on_next_cut },
  { "previous-cut", on_previous_cut },
  { "next-solution", on_next_solution },
  { "previous-solution", on_previous_solution },
  { "next-unrestored", on_next_unrestored },
  { "go-to-loss", on_go_to_loss },
  { "play", NULL, NULL, "false", on_play },
  { "speed", NULL, "i", "0", on_speed },
  { "faster", on_faster },
  { "slower", on_slower },
  { "stop", on_stop },
  { "go-to-step", on_go_to_step },
  { "look-up", on_look_up },
};

static void
update (GActionMap *map, StPage *page, Change changes)
{
  const Tutor *tutor = st_pane_get_tutor (page);

  actions_set_state (map, "seek", g_variant_new_uint64 (walk_get_step (tutor->walk)));
  if (changes & CHANGE_MODE)
    {
      actions_set_state (map, "play", g_variant_new_boolean (tutor->playback.playing));
      actions_set_state (map, "speed", g_variant_new_int32 (tutor->playback.speed));
    }
  if (changes & CHANGE_SETUP)
    {
      gboolean can_skip = setup_can (tutor->setup, CAN_SKIP);

      actions_enable (map, "next-cut", can_skip);
      actions_enable (map, "previous-cut", can_skip);
      actions_enable (map, "next-solution", can_skip);
      actions_enable (map, "previous-solution", can_skip);
      actions_enable (map, "look-up", setup_can (tutor->setup, CAN_LOOK_UP));
      actions_enable (map, "next-unrestored", setup_can (tutor->setup, CAN_FIND_UNRESTORED));
    }
}

const ActionSet step_actions = { entries, G_N_ELEMENTS (entries), update };
