#include "config.h"

#include "app/application.h"

#include "app/desktop.h"
#include "app/dialogs/dialogs.h"
#include "app/settings.h"
#include "app/window/window.h"
#include "platform/language.h"
#include "resources.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define USAGE_STATUS 2

struct _StApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (StApplication, st_application, ADW_TYPE_APPLICATION)

/* Leaves the program's name and the files in @arguments. With @help, --help prints and exits. */
static gboolean
parse_launch (Launch *launch, char ***arguments, gboolean help, GError **error)
{
  g_autofree char *step = NULL;
  const GOptionEntry entries[] = { { "step", 0, 0, G_OPTION_ARG_STRING, &step,
                                     N_ ("Open each file at this step"), "N" },
                                   G_OPTION_ENTRY_NULL };
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[FILE…]"));

  g_option_context_set_summary (context, _ ("Watch a search solve a puzzle, step by step."));
  g_option_context_set_help_enabled (context, help);
  g_option_context_set_main_group (context, options_new_group (&launch->options));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error)
      || !options_check_switches (&launch->options, launch->options.hints.puzzle, error))
    return FALSE;
  launch->has_step = step != NULL;
  return step == NULL || options_parse_count ("--step", step, &launch->step, error);
}

static StWindow *
get_window (StApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (ST_IS_WINDOW (link->data))
      return link->data;
  return st_window_new (GTK_APPLICATION (self), self->settings);
}

static void
open_argument (StWindow *window, GApplicationCommandLine *command_line, const char *argument,
               const Launch *launch)
{
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, argument);
  g_autofree char *complaint = st_window_open_file (window, file, launch);

  if (complaint == NULL)
    return;
  g_application_command_line_printerr (command_line, "%s\n", complaint);
  if (g_application_command_line_get_is_remote (command_line))
    g_application_command_line_set_exit_status (command_line, 1);
}

static int
st_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  Launch launch = { 0 };
  gboolean understood = parse_launch (&launch, &arguments, FALSE, NULL);
  StWindow *window = get_window (ST_APPLICATION (application));
  char **files = arguments + 1 + (g_strcmp0 (arguments[1], "--") == 0);

  gtk_window_present (GTK_WINDOW (window));
  if (understood)
    st_window_launch (window, &launch, *files != NULL);
  for (; understood && *files != NULL; files++)
    open_argument (window, command_line, *files, &launch);
  options_clear (&launch.options);
  return understood ? g_application_command_line_get_exit_status (command_line) : USAGE_STATUS;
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
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_shortcuts (GTK_WINDOW (get_window (self)));
}

static void
on_language (GSimpleAction *action, GVariant *language, gpointer self)
{
  g_autoptr (GError) error = NULL;

  if (settings_set_language (g_variant_get_string (language, NULL), &error))
    g_simple_action_set_state (action, language);
  st_window_toast (get_window (self),
                   error != NULL ? error->message : _ ("The language changes at the next start"));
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
    { "quit", on_quit },
    { "about", on_about },
    { "shortcuts", on_shortcuts },
    { "language", NULL, "s", "''", on_language },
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
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_autoptr (GError) error = NULL;
  Launch launch = { 0 };
  gboolean understood = parse_launch (&launch, &arguments, TRUE, &error);

  options_clear (&launch.options);
  if (!understood)
    g_printerr (_ ("search-tutor: %s\nRun “search-tutor --help” for the usage.\n"), error->message);
  else if (launch.options.version)
    printf ("search-tutor %s\n", PACKAGE_VERSION);
  else
    return -1;
  return understood ? 0 : USAGE_STATUS;
}

int
st_application_main (int argc, char **argv)
{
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

  return g_application_run (G_APPLICATION (application), argc, argv);
}
