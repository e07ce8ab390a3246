#include "app/window/keys.h"

typedef struct
{
  const char *action;
  const char *keys; /* as GtkShortcutTrigger parses them */
} Binding;

/* These work everywhere, and show in menus. */
static const Binding accelerators[] = {
  { "win.open", "<Control>o" },
  { "win.save", "<Control>s" },
  { "win.save-as", "<Control><Shift>s" },
  { "win.new-tab", "<Control>t" },
  { "win.close-tab", "<Control>w" },
  { "win.reopen-tab", "<Control><Shift>t" },
  { "app.quit", "<Control>q" },
  { "win.edit", "<Control>e" },
  { "win.bookmark", "<Control>d" },
  { "win.bookmarks", "<Control>b" },
  { "win.lessons", "<Control>l" },
  { "win.go-to-step", "<Control>g" },
  { "win.look-up", "<Control>f" },
  { "win.present", "F5" },
  { "win.map", "F8" },
  { "win.code", "F9" },
  { "win.mode::watch", "<Control>1" },
  { "win.mode::predict", "<Control>2" },
  { "win.mode::hand", "<Control>3" },
  { "win.mode::compare", "<Control>4" },
  { "win.new-puzzle::small", "<Control>n" },
  { "win.copy-tree", "<Control><Shift>c" },
  { "app.help", "F1" },
  { "app.shortcuts", "<Control>question" },
  { "win.zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add" },
  { "win.zoom-out", "<Control>minus|<Control>KP_Subtract" },
  { "win.zoom-reset", "<Control>0|<Control>KP_0" },
  { "win.undo", "<Control>z" },
  { "win.redo", "<Control><Shift>z|<Control>y" },
};

/* These come before a focused button, list or divider, which would swallow them. */
static const Binding early_keys[] = {
  { "win.play", "space" },
  { "win.advance", "Page_Down|KP_Page_Down" },
  { "win.retreat", "Page_Up|KP_Page_Up" },
};

/* These come after whatever has the focus. */
static const Binding late_keys[] = {
  { "win.step", "Right|KP_Right" },
  { "win.step-back", "Left|KP_Left" },
  { "win.step-over", "Down|KP_Down" },
  { "win.step-out", "Up|KP_Up" },
  { "win.restart", "Home|KP_Home" },
  { "win.finish", "End|KP_End" },
  { "win.next-cut", "c" },
  { "win.next-unrestored", "c" },
  { "win.previous-cut", "<Shift>c" },
  { "win.next-solution", "s" },
  { "win.previous-solution", "<Shift>s" },
  { "win.faster", "plus|equal|KP_Add" },
  { "win.slower", "minus|KP_Subtract" },
  { "win.ghost", "g" },
  { "win.fold", "f" },
  { "win.unfold", "u" },
  { "win.overview-in", "bracketright" },
  { "win.overview-out", "bracketleft" },
  { "win.paste", "<Control>v" },
  { "win.escape", "Escape" },
};

static gboolean
keeps_its_keys (GtkWidget *window)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return focus != NULL
         && (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus)
             || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL);
}

/* In a tab that has no search, a key is left to whatever has the focus. */
static gboolean
activate (GtkWidget *window, GVariant *target, gpointer action)
{
  return (!keeps_its_keys (window) || g_str_equal (action, "win.escape"))
         && g_action_group_get_action_enabled (G_ACTION_GROUP (window), strchr (action, '.') + 1)
         && gtk_widget_activate_action_variant (window, action, target);
}

/* A label that can be selected has the focus only so that a screen reader reads it. */
static gboolean
activate_on_label (GtkWidget *window, GVariant *target, gpointer action)
{
  return GTK_IS_LABEL (gtk_window_get_focus (GTK_WINDOW (window)))
         && activate (window, target, action);
}

static void
add_key (GtkEventController *controller, const char *keys, GtkShortcutFunc call, const char *action,
         GVariant *target)
{
  GtkShortcut *shortcut =
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                      gtk_callback_action_new (call, (gpointer) action, NULL));

  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
}

static GtkEventController *
add_controller (GtkWindow *self, GtkPropagationPhase phase, GtkShortcutFunc call,
                const Binding *bindings, gsize count)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < count; i++)
    add_key (controller, bindings[i].keys, call, bindings[i].action, NULL);
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
add_accelerator (GtkWindow *self, const char *action, const char *keys)
{
  g_auto (GStrv) list = g_strsplit (keys, "|", -1);

  gtk_application_set_accels_for_action (gtk_window_get_application (self), action,
                                         (const char *const *) list);
}

void
keys_add_to_window (GtkWindow *self)
{
  GtkEventController *late =
    add_controller (self, GTK_PHASE_BUBBLE, activate, late_keys, G_N_ELEMENTS (late_keys));

  add_controller (self, GTK_PHASE_CAPTURE, activate, early_keys, G_N_ELEMENTS (early_keys));
  add_controller (self, GTK_PHASE_CAPTURE, activate_on_label, late_keys, G_N_ELEMENTS (late_keys));
  g_object_set (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-label-select-on-focus", FALSE,
                NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    add_accelerator (self, accelerators[i].action, accelerators[i].keys);
  for (int i = 0; i < 9; i++)
    {
      g_autofree char *digit = g_strdup_printf ("%d|KP_%d", i + 1, i + 1);
      g_autofree char *with_alt = g_strdup_printf ("<Alt>%d", i + 1);
      g_autofree char *tab = g_strdup_printf ("win.tab(%d)", i);

      add_key (late, digit, activate, "win.answer", g_variant_new_int32 (i));
      add_accelerator (self, tab, with_alt);
    }
}
