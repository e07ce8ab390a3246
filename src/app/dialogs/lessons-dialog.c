#include "app/dialogs/lessons-dialog.h"

#include "app/settings.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define LESSON_FOLDER UI_PATH ("lessons/")

struct _StLessonsDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (StLessonsDialog, st_lessons_dialog, ADW_TYPE_WINDOW)

static int
compare_ids (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
lessons_list (void)
{
  GStrv ids = g_resources_enumerate_children (LESSON_FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (char **id = ids; *id != NULL; id++)
    (*id)[strcspn (*id, ".")] = '\0';
  qsort (ids, g_strv_length (ids), sizeof *ids, compare_ids);
  return ids;
}

Document *
lessons_load (const char *id)
{
  g_autofree char *path = g_strconcat (LESSON_FOLDER, id, ".puzzle", NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? document_from_bytes (bytes, (ReadHints){ 0 }, NULL, NULL) : NULL;
}

static void
on_chosen (StLessonsDialog *self, AdwActionRow *row)
{
  g_autoptr (GVariant) id =
    g_variant_ref_sink (g_variant_new_string (gtk_widget_get_name (GTK_WIDGET (row))));
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));
  g_action_group_activate_action (G_ACTION_GROUP (window), "lesson", id);
}

static GtkWidget *
create_row (StLessonsDialog *self, const char *id, int number, const Document *lesson,
            gboolean finished)
{
  g_autofree char *title = document_get_note (lesson, "Title");
  g_autofree char *notes = document_get_note (lesson, "Notes");
  g_autofree char *title_markup = g_markup_printf_escaped ("%d. %s", number, title);
  g_autofree char *notes_markup = g_markup_escape_text (notes, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", id, "title", title_markup, "subtitle",
                                 notes_markup, "activatable", TRUE, NULL);
  GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                  finished ? "object-select-symbolic" : "go-next-symbolic",
                                  "tooltip-text", finished ? _ ("Finished") : NULL, NULL);

  st_widget_set_class (mark, "success", finished);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), mark);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (on_chosen), self);
  return row;
}

static void
fill (StLessonsDialog *self, GSettings *settings)
{
  g_auto (GStrv) ids = lessons_list ();
  AdwPreferencesGroup *group = NULL;
  const Puzzle *puzzle = NULL;
  int finished = 0;
  int count = 0;

  for (; ids[count] != NULL; count++)
    {
      g_autoptr (Document) lesson = lessons_load (ids[count]);
      gboolean done = settings_list_has (settings, "finished-lessons", ids[count]);
      GtkWidget *row = create_row (self, ids[count], count + 1, lesson, done);

      if (lesson->detection.puzzle != puzzle)
        {
          puzzle = lesson->detection.puzzle;
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (puzzle->title), NULL);
          adw_preferences_page_add (self->page, group);
        }
      adw_preferences_group_add (group, row);
      if (!done && finished == count)
        gtk_window_set_focus (GTK_WINDOW (self), row);
      finished += done;
    }

  g_autofree char *subtitle = g_strdup_printf (_ ("%1$d of %2$d finished"), finished, count);

  adw_window_title_set_subtitle (self->title, subtitle);
}

void
st_lessons_dialog_show (GtkWindow *window, GSettings *settings)
{
  StLessonsDialog *self = g_object_new (ST_TYPE_LESSONS_DIALOG, "transient-for", window, NULL);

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
