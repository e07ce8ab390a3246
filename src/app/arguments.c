#include "app/arguments.h"

#include "app/tabs/watch/watch-tab.h"
#include "platform/system.h"
#include "text/decode.h"

#include <glib/gi18n.h>

/* The standard input of a command line, on its way in. That command waits until this is freed. */
typedef struct
{
  GWeakRef window;
  GApplicationCommandLine *command_line;
  char data[MAX_FILE_SIZE + 1];
} Piped;

/* Takes @complaint, which may be NULL. */
static void
report (GApplicationCommandLine *command_line, char *complaint)
{
  if (complaint == NULL)
    return;
  g_application_command_line_printerr (command_line, "%s\n", complaint);
  if (g_application_command_line_get_is_remote (command_line))
    g_application_command_line_set_exit_status (command_line, 1);
  g_free (complaint);
}

static void
open_piped (Piped *piped, gsize size)
{
  g_autoptr (StWindow) window = g_weak_ref_get (&piped->window);
  g_autoptr (GBytes) bytes = g_bytes_new (piped->data, size);
  g_auto (GStrv) words = g_application_command_line_get_arguments (piped->command_line, NULL);
  g_auto (Launch) launch = { 0 };

  if (window != NULL && launch_parse (&launch, (const char *const *) words, FALSE, NULL))
    report (piped->command_line,
            st_window_open_bytes (window, bytes, _ ("standard input"), &launch));
}

static void
on_piped (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autofree Piped *piped = data;
  g_autoptr (GError) error = NULL;
  gsize size = 0;

  if (g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &size, &error))
    open_piped (piped, size);
  else
    report (piped->command_line, text_error_describe (error, _ ("standard input")));
  g_weak_ref_clear (&piped->window);
  g_object_unref (piped->command_line);
}

/* FALSE if @argument does not name it, or there is none. */
static gboolean
read_standard_input (StWindow *window, GApplicationCommandLine *command_line, const char *argument)
{
  static const char *const names[] = { "-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0", NULL };
  g_autoptr (GInputStream) stream =
    g_strv_contains (names, argument) ? g_application_command_line_get_stdin (command_line) : NULL;

  if (stream == NULL)
    return FALSE;

  Piped *piped = g_new (Piped, 1);

  g_weak_ref_init (&piped->window, window);
  piped->command_line = g_object_ref (command_line);
  g_input_stream_read_all_async (stream, piped->data, sizeof piped->data, G_PRIORITY_DEFAULT, NULL,
                                 on_piped, piped);
  return TRUE;
}

/* GIO would take "P1019:sample.in" for a URI, and would cancel ".." against the name of a link. */
static GFile *
find_file (GApplicationCommandLine *command_line, const char *argument)
{
  const char *here = g_application_command_line_get_cwd (command_line);
  g_autofree char *path = g_path_is_absolute (argument) || here == NULL
                            ? g_strdup (argument)
                            : g_build_filename (here, argument, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = system_resolve_path (folder);
  g_autofree char *name = g_path_get_basename (path);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) && g_uri_peek_scheme (argument) != NULL
      && (strstr (argument, "://") != NULL || g_str_has_prefix (argument, "file:/")))
    return g_file_new_for_uri (argument);
  if (real_folder == NULL)
    return g_file_new_for_path (path);
  return G_IS_DIR_SEPARATOR (path[strlen (path) - 1])
           ? g_file_new_for_path (real_folder)
           : g_file_new_build_filename (real_folder, name, NULL);
}

/* An input that cannot be read leaves the tab to ask for another. */
static void
watch_program (StWindow *window, GApplicationCommandLine *command_line, const Launch *launch)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) program = find_file (command_line, launch->program);
  g_autoptr (GFile) file =
    launch->files != NULL ? find_file (command_line, launch->files[0]) : NULL;
  g_autofree char *name = file != NULL ? g_file_get_parse_name (file) : NULL;
  StTab *tab = st_watch_tab_new (
    g_file_is_native (program) ? g_file_peek_path (program) : launch->program, NULL);
  g_autofree char *complaint =
    file != NULL && !st_watch_tab_open_input (ST_WATCH_TAB (tab), file, &error)
      ? text_error_describe (error, name)
      : NULL;

  st_watch_tab_aim (ST_WATCH_TAB (tab), launch->function, launch->step);
  st_workspace_put (st_window_get_workspace (window), tab, NULL);
  if (complaint != NULL)
    st_window_toast (window, complaint);
  report (command_line, g_steal_pointer (&complaint));
}

void
arguments_open (StWindow *window, GApplicationCommandLine *command_line, const Launch *launch)
{
  if (launch->program != NULL)
    {
      watch_program (window, command_line, launch);
      return;
    }
  for (char **argument = launch->files; argument != NULL && *argument != NULL; argument++)
    if (!read_standard_input (window, command_line, *argument))
      {
        g_autoptr (GFile) file = find_file (command_line, *argument);

        report (command_line, st_window_open_file (window, file, launch));
      }
}
