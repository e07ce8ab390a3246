#include "app/dialogs/lessons-dialog.h"

#include "app/settings.h"
#include "document/bookmarks.h"
#include "document/storage.h"
#include "tools/watch-file.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>

#define LONGEST_TITLE 100

struct _StLessonsDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (StLessonsDialog, st_lessons_dialog, ADW_TYPE_WINDOW)

/* A row's name is the parameter of the window's @action. */
static void
choose (AdwActionRow *row, const char *action)
{
  g_autoptr (GVariant) name =
    g_variant_ref_sink (g_variant_new_string (gtk_widget_get_name (GTK_WIDGET (row))));
  GtkWindow *self = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (row)));
  GtkWindow *window = gtk_window_get_transient_for (self);

  gtk_window_close (self);
  g_action_group_activate_action (G_ACTION_GROUP (window), action, name);
}

static GtkWidget *
create_row (const char *action, const char *name, const char *title, const char *subtitle,
            gboolean finished)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", name, "title", title_markup,
                                 "subtitle", subtitle_markup, "activatable", TRUE, NULL);
  GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                  finished ? "object-select-symbolic" : "go-next-symbolic",
                                  "tooltip-text", finished ? _ ("Finished") : NULL, NULL);

  st_widget_set_class (mark, "success", finished);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), mark);
  g_signal_connect (row, "activated", G_CALLBACK (choose), (gpointer) action);
  return row;
}

static GtkWidget *
create_lesson_row (const char *id, int number, gboolean finished)
{
  g_autoptr (Document) lesson = lessons_load (id);
  g_autofree char *name = document_get_note (lesson, "Title");
  g_autofree char *notes = document_get_note (lesson, "Notes");
  g_autofree char *title = g_strdup_printf ("%d. %s", number, name);
  g_autofree char *subtitle =
    g_strdup_printf ("%s · %s", _ (lesson->detection.puzzle->title), notes);

  return create_row ("lesson", id, title, subtitle, finished);
}

static AdwPreferencesGroup *
add_group (StLessonsDialog *self, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (self->page, group);
  return group;
}

static void
fill (StLessonsDialog *self, GSettings *settings)
{
  g_auto (GStrv) ids = lessons_list ();
  AdwPreferencesGroup *group = NULL;
  int finished = 0;
  int count = 0;

  for (; ids[count] != NULL; count++)
    {
      gboolean done = settings_list_has (settings, "finished-lessons", ids[count]);
      GtkWidget *row = create_lesson_row (ids[count], count + 1, done);

      if (lessons_get_new_topic (count) != NULL)
        group = add_group (self, lessons_get_new_topic (count));
      adw_preferences_group_add (group, row);
      if (!done && finished == count)
        gtk_window_set_focus (GTK_WINDOW (self), row);
      finished += done;
    }

  g_autofree char *subtitle = g_strdup_printf (_ ("%1$d of %2$d finished"), finished, count);

  adw_window_title_set_subtitle (self->title, subtitle);
}

/* NULL if the file is out of reach just now, as on a stick that is not plugged in, or is no lesson
 * any more. */
static GtkWidget *
create_own_row (const char *uri)
{
  g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);
  g_autoptr (GBytes) bytes = path != NULL ? storage_read_regular (path, NULL) : NULL;
  ReadHints hints = { bytes != NULL && watch_file_is_at (path) ? watched_get_puzzle () : NULL };
  g_autoptr (Document) lesson =
    bytes != NULL ? document_from_bytes (bytes, hints, NULL, NULL) : NULL;

  if (lesson == NULL || bookmarks_count (lesson) == 0)
    return NULL;

  g_autofree char *title = document_get_note (lesson, "Title");
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *place = g_filename_display_name (path);
  g_autofree char *subtitle =
    g_strdup_printf ("%s · %s", _ (lesson->detection.puzzle->title), place);
  g_autofree char *short_title =
    g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_TITLE));

  return create_row ("open-recent", uri, *title != '\0' ? short_title : name, subtitle, FALSE);
}

/* They come first: whoever has made one is looking for it. */
static void
fill_own (StLessonsDialog *self, GSettings *settings)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, "own-lessons");
  AdwPreferencesGroup *group = NULL;

  for (char **uri = uris; *uri != NULL; uri++)
    {
      GtkWidget *row = create_own_row (*uri);

      if (row != NULL && group == NULL)
        group = add_group (self, _ ("Your Lessons"));
      if (row != NULL)
        adw_preferences_group_add (group, row);
    }
}

void
st_lessons_dialog_show (GtkWindow *window, GSettings *settings)
{
  StLessonsDialog *self = g_object_new (ST_TYPE_LESSONS_DIALOG, "transient-for", window, NULL);

  fill_own (self, settings);
  fill (self, settings);
  gtk_window_present (GTK_WINDOW (self));
}

static void
st_lessons_dialog_class_init (StLessonsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("lessons-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, StLessonsDialog, title);
  gtk_widget_class_bind_template_child (widget_class, StLessonsDialog, page);
}

static void
st_lessons_dialog_init (StLessonsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
