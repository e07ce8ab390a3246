#include "config.h"

#include "app/dialogs/dialogs.h"

#include "app/tabs/puzzle/pane.h"
#include "tools/output-files.h"

#include <glib/gi18n.h>

#define OPEN_ERROR "open-error"
#define LONG_BODY 300

typedef struct
{
  GtkWindow *parent;
  FileCallback on_file;
  AnswerCallback on_answer;
  gpointer data;
  GDestroyNotify release;
  gboolean (*is_valid) (const char *text);
} Pending;

static void
pending_free (gpointer data)
{
  Pending *pending = data;

  if (pending->release != NULL)
    pending->release (pending->data);
  g_free (pending);
}

static Pending *
attach (gpointer dialog, Pending pending)
{
  Pending *copy = g_memdup2 (&pending, sizeof pending);

  g_object_set_data_full (dialog, "pending", copy, pending_free);
  return copy;
}

/* The chooser has asked before replacing a file, but one click must not cost a student's source. */
static gboolean
refuse_if_source (GtkWindow *parent, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (path == NULL || output_check (path, NULL, &error))
    return FALSE;
  show_error (parent, _ ("Cannot Save"), error->message);
  return TRUE;
}

static void
on_file_response (GtkFileChooser *chooser, int response, Pending *pending)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);
  gboolean is_saving = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;

  for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (is_saving && refuse_if_source (pending->parent, file))
        continue;
      pending->on_file (pending->parent, file, pending->data);
    }
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *patterns != NULL; patterns++)
    gtk_file_filter_add_pattern (filter, *patterns);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
run_chooser (GtkFileChooserNative *chooser, Pending pending)
{
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("All Files"), (const char *[]){ "*", NULL });
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_response), attach (chooser, pending));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
choose_files_to_open (GtkWindow *parent, const char *const *patterns, FileCallback callback,
                      gpointer data)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (_ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("Puzzles and Programs"), patterns);
  run_chooser (chooser, (Pending){ parent, callback, .data = data });
}

void
choose_one (GtkWindow *parent, const char *title, gboolean folder, FileCallback callback,
            gpointer data, GDestroyNotify release)
{
  GtkFileChooserAction action =
    folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN;

  run_chooser (gtk_file_chooser_native_new (title, parent, action, NULL, NULL),
               (Pending){ parent, callback, .data = data, .release = release });
}

void
choose_file_to_save (GtkWindow *parent, const char *title, GFile *folder, const char *name,
                     const char *const *patterns, FileCallback callback, gpointer data,
                     GDestroyNotify release)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *formats = g_strjoinv (", ", (char **) patterns);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  add_filter (GTK_FILE_CHOOSER (chooser), formats, patterns);
  run_chooser (chooser, (Pending){ parent, callback, .data = data, .release = release });
}

static void
forget_error (GObject *parent)
{
  g_object_set_data (parent, OPEN_ERROR, NULL);
}

/* Many bad files can come at once, and their dialogs would stack up. */
static gboolean
join_open_error (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *open = g_object_get_data (G_OBJECT (parent), OPEN_ERROR);

  if (open == NULL || !g_str_equal (adw_message_dialog_get_heading (open), heading))
    return FALSE;

  const char *old = adw_message_dialog_get_body (open);
  g_autofree char *joined =
    g_strconcat (old, "\n\n", g_utf8_strlen (old, -1) < LONG_BODY ? body : "…", NULL);

  if (!g_str_has_suffix (old, "\n…"))
    adw_message_dialog_set_body (open, joined);
  return TRUE;
}

void
show_error (GtkWindow *parent, const char *heading, const char *body)
{
  if (join_open_error (parent, heading, body))
    return;

  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  g_object_set_data (G_OBJECT (parent), OPEN_ERROR, dialog);
  g_signal_connect_object (dialog, "unmap", G_CALLBACK (forget_error), parent, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_response (AdwMessageDialog *dialog, const char *response, Pending *pending)
{
  GtkWidget *entry = adw_message_dialog_get_extra_child (dialog);

  /* The answer may close the parent, and GTK would then reach for it when the dialog goes. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  if (!g_str_equal (response, "cancel"))
    pending->on_answer (pending->parent,
                        entry != NULL ? gtk_editable_get_text (GTK_EDITABLE (entry)) : response,
                        pending->data);
}

static AdwMessageDialog *
create_question (const char *heading, const char *body, const Response *responses, Pending pending)
{
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG (adw_message_dialog_new (pending.parent, heading, body));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "cancel");
  for (; responses->id != NULL; responses++)
    {
      adw_message_dialog_add_response (dialog, responses->id, responses->label);
      adw_message_dialog_set_response_appearance (dialog, responses->id,
                                                  responses->destructive ? ADW_RESPONSE_DESTRUCTIVE
                                                                         : ADW_RESPONSE_SUGGESTED);
      if (!responses->destructive)
        adw_message_dialog_set_default_response (dialog, responses->id);
    }
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), attach (dialog, pending));
  return dialog;
}

void
ask_question (GtkWindow *parent, const char *heading, const char *body, const Response *responses,
              AnswerCallback callback, gpointer data, GDestroyNotify release)
{
  gtk_window_present (GTK_WINDOW (create_question (
    heading, body, responses, (Pending){ parent, NULL, callback, data, release })));
}

static void
on_typed (GtkEditable *entry, AdwMessageDialog *dialog)
{
  const Pending *pending = g_object_get_data (G_OBJECT (dialog), "pending");
  const char *text = gtk_editable_get_text (entry);
  gboolean valid = *text != '\0' && (pending->is_valid == NULL || pending->is_valid (text));

  adw_message_dialog_set_response_enabled (dialog, "go", valid);
  st_widget_set_class (entry, "error", !valid && *text != '\0');
}

void
ask_for_text (GtkWindow *parent, const char *heading, const char *body,
              gboolean (*is_valid) (const char *text), AnswerCallback callback, gpointer data)
{
  const Response responses[] = { { "go", _ ("_Go") }, { NULL } };
  AdwMessageDialog *dialog = create_question (
    heading, body, responses, (Pending){ parent, NULL, callback, data, .is_valid = is_valid });
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);

  st_widget_set_label (entry, heading);
  g_signal_connect (entry, "changed", G_CALLBACK (on_typed), dialog);
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_set_response_enabled (dialog, "go", FALSE);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

void
show_about (GtkWindow *parent)
{
  adw_show_about_window (
    parent, "application-name", _ ("Search Tutor"), "application-icon", APP_ID, "version",
    PACKAGE_VERSION, "comments",
    _ (
      "See how search works, on puzzles from programming contests such as NOIP. The Chinese translations were written by a model."),
    NULL);
}

void
show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (UI_PATH ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, parent);
  gtk_window_present (window);
}
