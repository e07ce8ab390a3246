#include "config.h"

#include "app/application.h"

#include "app/arguments.h"
#include "app/desktop.h"
#include "app/dialogs/dialogs.h"
#include "app/help.h"
#include "app/settings.h"
#include "app/window/window.h"
#include "platform/language.h"
#include "platform/system.h"
#include "resources.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define USAGE_STATUS 2

struct _StApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  gboolean restarts;
};

G_DEFINE_FINAL_TYPE (StApplication, st_application, ADW_TYPE_APPLICATION)

static StWindow *
get_window (StApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (ST_IS_WINDOW (link->data))
      return link->data;
  return st_window_new (GTK_APPLICATION (self), self->settings);
}

static int
st_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  g_auto (Launch) launch = { 0 };
  StWindow *window = get_window (ST_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  if (!launch_parse (&launch, (const char *const *) arguments, FALSE, NULL))
    return USAGE_STATUS;
  st_window_launch (window, &launch);
  arguments_open (window, command_line, &launch);
  return g_application_command_line_get_exit_status (command_line);
}

static void
st_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (get_window (ST_APPLICATION (application))));
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (GTK_WINDOW (get_window (self)));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_about (GTK_WINDOW (get_window (self)));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  help_show (GTK_WINDOW (get_window (self)));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_shortcuts (GTK_WINDOW (get_window (self)));
}

/* Whoever chooses a language may not read the present one, and only that one's catalog is loaded.
 */
static void
offer_restart (StWindow *window, const char *language)
{
  static const struct
  {
    const char *language;
    const char *text;
    const char *label;
  } offers[] = {
    { "en", "Restart to use English. Your tabs are kept.", "Restart" },
    { "zh_CN", "重新启动后改用简体中文，标签页都会保留。", "立即重启" },
    { "zh_TW", "重新啟動後改用繁體中文，分頁都會保留。", "立即重新啟動" },
  };
  const char *text = _ ("The language changes at the next start");
  const char *label = _ ("Restart Now");

  for (gsize i = 0; i < G_N_ELEMENTS (offers); i++)
    if (g_str_equal (offers[i].language, language))
      {
        text = offers[i].text;
        label = offers[i].label;
      }
  st_workspace_offer (st_window_get_workspace (window), text, label, "app.restart");
}

static void
on_language (GSimpleAction *action, GVariant *language, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (!settings_set_language (g_variant_get_string (language, NULL), &error))
    {
      st_window_toast (get_window (self), error->message);
      return;
    }
  g_simple_action_set_state (action, language);
  offer_restart (get_window (self), g_variant_get_string (language, NULL));
}

/* A window that stays has a question to ask, and the answer may be to go on working. */
static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (get_window (self)));

  gtk_window_close (window);
  ST_APPLICATION (self)->restarts = !gtk_widget_get_visible (GTK_WIDGET (window));
}

static void
apply_color_scheme (StApplication *self)
{
  g_autofree char *scheme = g_settings_get_string (self->settings, "color-scheme");
  AdwColorScheme forced =
    g_str_equal (scheme, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (scheme, "system") ? ADW_COLOR_SCHEME_DEFAULT
                                                                     : forced);
}

static void
add_actions (StApplication *self)
{
  static const GActionEntry entries[] = {
    { "quit", on_quit },           { "restart", on_restart },
    { "about", on_about },         { "help", on_help },
    { "shortcuts", on_shortcuts }, { "language", NULL, "s", "''", on_language },
  };
  g_autoptr (GAction) color_scheme = g_settings_create_action (self->settings, "color-scheme");
  g_autofree char *language = settings_get_language ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), color_scheme);
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "language")),
    g_variant_new_string (language));
}

static void
st_application_startup (GApplication *application)
{
  StApplication *self = ST_APPLICATION (application);
  g_autofree char *icons = installed_data_path ("icons");

  G_APPLICATION_CLASS (st_application_parent_class)->startup (application);
  desktop_adapt ();
  self->settings = settings_new ();
  g_signal_connect_swapped (self->settings, "changed::color-scheme",
                            G_CALLBACK (apply_color_scheme), self);
  apply_color_scheme (self);
  add_actions (self);
  gtk_icon_theme_add_search_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                  icons);
  gtk_window_set_default_icon_name (APP_ID);
}

static void
st_application_finalize (GObject *object)
{
  g_clear_object (&ST_APPLICATION (object)->settings);
  G_OBJECT_CLASS (st_application_parent_class)->finalize (object);
}

static void
st_application_class_init (StApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_application_finalize;
  G_APPLICATION_CLASS (klass)->startup = st_application_startup;
  G_APPLICATION_CLASS (klass)->activate = st_application_activate;
  G_APPLICATION_CLASS (klass)->command_line = st_application_command_line;
  g_resources_register (st_get_resource ());
}

static void
st_application_init (StApplication *self)
{
}

StApplication *
st_application_new (GApplicationFlags flags)
{
  return g_object_new (ST_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

/* Usage is checked here, where there may be no display and another instance may have the window.
 * Returns the exit status, or -1 to go on. */
static int
check_usage (char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (Launch) launch = { 0 };
  gboolean understood = launch_parse (&launch, (const char *const *) argv, TRUE, &error);

  if (!understood)
    g_printerr (_ ("search-tutor: %s\nRun “search-tutor --help” for the usage.\n"), error->message);
  else if (launch.options.version)
    printf ("search-tutor %s\n", PACKAGE_VERSION);
  else
    return -1;
  return understood ? 0 : USAGE_STATUS;
}

static void
start_again (GStrv environment)
{
  g_autofree char *program = system_get_program ();
  g_autoptr (GError) error = NULL;

  if (program != NULL
      && !g_spawn_async (NULL, (char *[]){ program, NULL }, environment, G_SPAWN_DEFAULT, NULL,
                         NULL, NULL, &error))
    g_printerr ("search-tutor: %s\n", error->message);
}

int
st_application_main (int argc, char **argv)
{
  g_auto (GStrv) environment = g_get_environ (); /* as it was before a language was set in it */
  g_autofree char *language = settings_get_language ();

  language_init (language);
  g_set_application_name (_ ("Search Tutor"));
  /* Every picture is painted by cairo anyway, and without a GPU this is by far the quickest way to
   * get it on screen. */
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  int status = check_usage (argv);

  if (status >= 0)
    return status;

  g_autoptr (StApplication) application = st_application_new (G_APPLICATION_DEFAULT_FLAGS);

  status = g_application_run (G_APPLICATION (application), argc, argv);
  if (application->restarts)
    start_again (environment);
  return status;
}
