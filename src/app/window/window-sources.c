/* Where puzzles come from: files, the clipboard, drops, examples, lessons and the generator. */
#include "app/window/window-private.h"

#include "app/dialogs/dialogs.h"
#include "app/dialogs/lessons-dialog.h"
#include "app/settings.h"
#include "text/format.h"
#include "tools/generate.h"

#include <glib/gi18n.h>

#define MOST_RECENT 8

static void
open_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  g_free (st_window_open_file (ST_WINDOW (window), file, NULL));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  choose_file_to_open (window, open_chosen);
}

static void
on_open_recent (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  open_chosen (window, file, NULL);
}

static void
on_read_otherwise (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  window_read_otherwise (window);
}

static gboolean
open_value (StWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    st_window_open_text (self, g_value_get_string (value), _ ("clipboard"));
  for (GSList *link = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
       link != NULL; link = link->next)
    open_chosen (GTK_WINDOW (self), link->data, NULL);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (StWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->page == NULL)
    return;
  if (value != NULL)
    open_value (self, value);
  else
    st_window_toast (self, _ ("The clipboard holds no text"));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_files =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (window));
}

static void
on_example (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const Puzzle *puzzle = tutor_get_puzzle (st_window_get_tutor (window));

  for (int i = 0; puzzle->examples[i].text != NULL; i++)
    if (i == g_variant_get_int32 (parameter))
      window_open_document (window,
                            document_from_text (puzzle->examples[i].text, puzzle, NULL, NULL),
                            ORIGIN_BUILT_IN, puzzle->examples[i].title);
}

static void
on_counterexample (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const Problem *problem = tutor_get_problem (st_window_get_tutor (window));
  const Technique *mistake = problem_get_first_mistake (problem);

  if (mistake == NULL)
    return;

  Document *document = document_from_text (mistake->counterexample, problem->puzzle, NULL, NULL);

  document_set_place (
    document, &(SavedPlace){ TRUE, puzzle_get_preset (problem->puzzle, PRESET_TEXTBOOK)
                                     | TECHNIQUE_BIT (mistake - problem->puzzle->techniques) });
  window_open_document (window, document, ORIGIN_BUILT_IN, mistake->title);
}

static void
open_lesson (StWindow *self, const char *id)
{
  g_autofree char *name = g_strconcat (LESSON_PREFIX, id, NULL);
  Document *document = lessons_load (id);

  st_banners_announce (st_page_get_banners (self->page), NULL, NULL, NULL);
  if (document != NULL)
    window_open_document (self, document, ORIGIN_BUILT_IN, name);
}

static void
on_lesson (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  open_lesson (window, g_variant_get_string (parameter, NULL));
}

static void
on_first_lesson (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_auto (GStrv) ids = lessons_list ();

  open_lesson (window, ids[0]);
}

/* After the last lesson comes their list. */
static void
on_next_lesson (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *current =
    tutor_get_draft (st_window_get_tutor (window))->origin.name + strlen (LESSON_PREFIX);
  g_auto (GStrv) ids = lessons_list ();
  char **next = ids;

  while (*next != NULL && strcmp (*next, current) <= 0)
    next++;
  if (*next != NULL)
    open_lesson (window, *next);
  else
    st_lessons_dialog_show (window, ST_WINDOW (window)->settings);
}

static void
on_lessons (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  st_lessons_dialog_show (window, ST_WINDOW (window)->settings);
}

typedef struct
{
  const Puzzle *puzzle;
  Size size;
} Order;

static void
generate (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  g_task_return_pointer (
    task, generate_puzzle (order->puzzle, order->size, g_random_int (), cancellable), g_free);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer window)
{
  const Order *order = g_task_get_task_data (G_TASK (result));
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), NULL);

  if (text != NULL)
    window_open_document (window, document_from_text (text, order->puzzle, NULL, NULL),
                          ORIGIN_UNSAVED, NULL);
}

/* The window cancels the task when it goes, and a cancelled task gives no text. */
static void
on_new_puzzle (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  StWindow *self = window;
  Order order = { tutor_get_puzzle (st_window_get_tutor (self)) };

  if (!size_from_name (g_variant_get_string (parameter, NULL), &order.size))
    return;
  g_cancellable_cancel (self->generating);
  g_clear_object (&self->generating);
  self->generating = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->generating, on_generated, self);

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
  g_task_run_in_thread (task, generate);
}

/* An underscore in a menu would be taken for a mnemonic. */
static void
append_to_menu (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
window_fill_recent_menu (StWindow *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (self->settings, "recent-files");

  g_menu_remove_all (self->recent_menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *path = g_filename_from_uri (*uri, NULL, NULL);
      g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

      if (name != NULL)
        append_to_menu (self->recent_menu, BRIEF (name), "win.open-recent",
                        g_variant_new_string (*uri));
    }
}

void
window_add_recent (StWindow *self, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  if (uri != NULL)
    settings_list_add (self->settings, "recent-files", uri, MOST_RECENT);
  window_fill_recent_menu (self);
}

void
window_fill_examples_menu (StWindow *self)
{
  const Example *examples = tutor_get_puzzle (st_window_get_tutor (self))->examples;

  g_menu_remove_all (self->examples_menu);
  for (int i = 0; examples[i].text != NULL; i++)
    append_to_menu (self->examples_menu, _ (examples[i].title), "win.example",
                    g_variant_new_int32 (i));
}

void
window_add_open_actions (StWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", on_open },
    { "open-recent", on_open_recent, "s" },
    { "read-otherwise", on_read_otherwise },
    { "paste", on_paste },
    { "example", on_example, "i" },
    { "counterexample", on_counterexample },
    { "lesson", on_lesson, "s" },
    { "first-lesson", on_first_lesson },
    { "next-lesson", on_next_lesson },
    { "lessons", on_lessons },
    { "new-puzzle", on_new_puzzle, "s" },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_drop_target_set_gtypes (drop, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
