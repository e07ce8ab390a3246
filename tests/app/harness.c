#include "app/harness.h"

#include "app/application.h"
#include "app/settings.h"
#include "app/tabs/puzzle/editor.h"

#include <glib/gstdio.h>

#define MOST_TESTS 32

static Scratch home;
static StApplication *application;

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib drops its first table of quarks on purpose, once that is full. No suppression can name it,
 * so what the libraries allocate while they are loaded is not checked. */
static void (*const before_libraries) (void)
  __attribute__ ((section (".preinit_array"), used)) = __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

void
harness_init (int *argc, char ***argv)
{
  static const char *const folders[] = { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                         "XDG_STATE_HOME" };

  home = scratch_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home.path, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  support_init (argc, argv);
  application = st_application_new (G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

char *
state_path (const char *name)
{
  return g_build_filename (home.path, "search-tutor", name, NULL);
}

void
forget_tabs (void)
{
  Scratch state = { state_path (NULL) };
  g_autofree char *path = state_path (NULL);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    g_remove (path);
  g_mkdir_with_parents (path, 0700);
  scratch_clear (&state);
  g_mkdir_with_parents (path, 0700);
}

static void
forget_everything (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  forget_tabs ();
  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

static void
run_test (gconstpointer data)
{
  void (*const *test) (Desk * desk) = data;
  Desk desk = { NULL, settings_new (), scratch_new () };

  g_settings_set_int (desk.settings, "window-height", 768);
  launch (&desk, NULL);
  settle (&desk);
  (*test) (&desk);
  g_assert_null (find_dialog (ADW_TYPE_MESSAGE_DIALOG));
  if (desk.window != NULL)
    close_window (&desk);
  forget_everything (desk.settings);
  g_object_unref (desk.settings);
  scratch_clear (&desk.scratch);
}

void
harness_add (const char *path, void (*test) (Desk *desk))
{
  static void (*tests[MOST_TESTS]) (Desk * desk);
  static int count;

  g_assert_cmpint (count, <, MOST_TESTS);
  tests[count] = test;
  g_test_add_data_func (path, &tests[count++], run_test);
}

int
harness_run (void)
{
  int status = g_test_run ();

  g_clear_object (&application);
  scratch_clear (&home);
  return status;
}

void
launch (Desk *desk, const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  int status = 0;

  g_strv_builder_add (builder, "search-tutor");
  if (arguments != NULL)
    g_strv_builder_addv (builder, (const char **) arguments);

  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autoptr (GApplicationCommandLine) command_line =
    g_object_new (G_TYPE_APPLICATION_COMMAND_LINE, "arguments",
                  g_variant_new_bytestring_array ((const char *const *) words, -1), NULL);

  g_signal_emit_by_name (application, "command-line", command_line, &status);
  g_assert_cmpint (status, ==, 0);
  g_set_weak_pointer (&desk->window, find_dialog (ST_TYPE_WINDOW));
}

char *
launch_file (Desk *desk, const char *name, const char *text)
{
  char *path = scratch_write (&desk->scratch, name, text);

  launch (desk, ARGUMENTS (path));
  settle (desk);
  return path;
}

void
close_window (Desk *desk)
{
  gtk_window_close (GTK_WINDOW (desk->window));
  wait_until (desk->window == NULL);
}

void
activate (Desk *desk, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_name, &name, &target, NULL));
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (desk->window), name));
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), name, target);
}

void
wait_for_frame (gpointer widget)
{
  wait_until (gtk_widget_get_mapped (widget));

  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
}

static gboolean
is_idle (Desk *desk)
{
  return get_tutor (desk) == NULL || tutor_is_idle (get_tutor (desk));
}

void
settle (Desk *desk)
{
  do
    {
      wait_until (is_idle (desk));
      wait_for_frame (desk->window);
    }
  while (!is_idle (desk));
}

void
act (Desk *desk, const char *detailed_name)
{
  activate (desk, detailed_name);
  settle (desk);
}

void
seek (Desk *desk, guint64 step)
{
  g_action_group_activate_action (G_ACTION_GROUP (desk->window), "seek",
                                  g_variant_new_uint64 (step));
  settle (desk);
}

void
show_tab (Desk *desk, const char *puzzle_id)
{
  st_window_show_puzzle (desk->window, puzzle_find (puzzle_id));
  settle (desk);
}

Tutor *
get_tutor (Desk *desk)
{
  return st_window_get_tutor (desk->window);
}

guint64
get_step (Desk *desk)
{
  g_autoptr (GVariant) state =
    g_action_group_get_action_state (G_ACTION_GROUP (desk->window), "seek");

  g_assert_cmpuint (g_variant_get_uint64 (state), ==, walk_get_step (get_tutor (desk)->walk));
  return g_variant_get_uint64 (state);
}

gboolean
is_on (Desk *desk, const char *action)
{
  g_autoptr (GVariant) state =
    g_action_group_get_action_state (G_ACTION_GROUP (desk->window), action);

  return g_variant_get_boolean (state);
}

gboolean
is_marked_unsaved (Desk *desk)
{
  return g_str_has_prefix (gtk_window_get_title (GTK_WINDOW (desk->window)), "•");
}

void
assert_searches (Desk *desk, const char *text)
{
  const Setup *setup = get_tutor (desk)->setup;
  g_autofree char *searched = setup->puzzle->text.format (setup->input);

  g_assert_cmpstr (searched, ==, text);
}

gpointer
find_widget (gpointer root, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (root, type) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

gpointer
find_part (gpointer root, GType type, const char *id)
{
  return gtk_widget_get_template_child (find_widget (root, type), type, id);
}

gboolean
shows_text (gpointer root, const char *text)
{
  if (!gtk_widget_get_mapped (root))
    return FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (shows_text (child, text))
      return TRUE;
  return GTK_IS_LABEL (root) && strstr (gtk_label_get_text (root), text) != NULL;
}

GtkTextBuffer *
get_buffer (Desk *desk)
{
  return gtk_text_view_get_buffer (find_widget (
    find_widget (st_window_get_page (desk->window), ST_TYPE_EDITOR), GTK_TYPE_TEXT_VIEW));
}

void
type_text (Desk *desk, const char *text)
{
  gtk_text_buffer_begin_user_action (get_buffer (desk));
  gtk_text_buffer_set_text (get_buffer (desk), text, -1);
  gtk_text_buffer_end_user_action (get_buffer (desk));
}

void
move_pointer (gpointer widget, double x, double y)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
        g_signal_emit_by_name (controller, "motion", x, y);
    }
}

void
press_key (gpointer widget, guint key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers) && !handled; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", key, 0, 0, &handled);
    }
}

gpointer
find_dialog (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (link->data, type) && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

void
respond (const char *words, const char *response)
{
  wait_until (find_dialog (ADW_TYPE_MESSAGE_DIALOG) != NULL);

  g_autoptr (AdwMessageDialog) dialog = g_object_ref (find_dialog (ADW_TYPE_MESSAGE_DIALOG));
  g_autofree char *text = g_strjoin ("\n", adw_message_dialog_get_heading (dialog),
                                     adw_message_dialog_get_body (dialog), NULL);

  wait_for_frame (dialog);
  assert_contains (text, words);
  g_assert_true (adw_message_dialog_has_response (dialog, response));
  g_assert_true (adw_message_dialog_get_response_enabled (dialog, response));
  adw_message_dialog_response (dialog, response);
  gtk_window_destroy (GTK_WINDOW (dialog));
}
