#include "app/tabs/watch/input-box.h"

#include "app/dialogs/dialogs.h"
#include "app/tabs/puzzle/puzzle-tab.h"
#include "app/tabs/workspace.h"
#include "document/storage.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define LONGEST_EDITED 60000
#define PREVIEW 2000

struct _StInputBox
{
  GtkBox parent_instance;

  GtkMenuButton *tabs;
  GtkTextView *view;
  GtkWidget *too_long;
  char *whole; /* the text, if the view has only its start */
  char *uri;   /* of the file that @whole came from, or NULL */
};

static guint changed_signal;
static guint failed_signal;

G_DEFINE_FINAL_TYPE (StInputBox, st_input_box, GTK_TYPE_BOX)

static void
show_text (StInputBox *self, const char *text, GFile *file)
{
  gboolean editable = strlen (text) <= LONGEST_EDITED && g_utf8_validate (text, -1, NULL);
  g_autofree char *shown =
    g_utf8_make_valid (text, editable ? -1 : (gssize) MIN (strlen (text), PREVIEW));

  g_free (self->whole);
  self->whole = editable ? NULL : g_strdup (text);
  g_free (self->uri);
  self->uri = editable || file == NULL ? NULL : g_file_get_uri (file);
  gtk_text_view_set_editable (self->view, editable);
  gtk_widget_set_visible (self->too_long, !editable);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), shown, -1);
}

void
st_input_box_set_text (StInputBox *self, const char *text)
{
  show_text (self, text, NULL);
}

gboolean
st_input_box_open (StInputBox *self, GFile *file, GError **error)
{
  g_autofree char *text = storage_read_input_file (file, error);

  if (text != NULL)
    show_text (self, text, file);
  return text != NULL;
}

/* A judge's input ends with a newline, and some fast readers never stop without one. */
char *
st_input_box_get_text (StInputBox *self)
{
  g_autofree char *text = NULL;

  if (self->whole != NULL)
    return g_strdup (self->whole);
  g_object_get (gtk_text_view_get_buffer (self->view), "text", &text, NULL);

  GString *tidied = g_string_new (text);

  g_string_replace (tidied, "\r\n", "\n", 0);
  if (tidied->len > 0 && !g_str_has_suffix (tidied->str, "\n"))
    g_string_append_c (tidied, '\n');
  return g_string_free (tidied, FALSE);
}

static void
on_text_changed (StInputBox *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
read_file (StInputBox *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *message =
    st_input_box_open (self, file, &error) ? NULL : text_error_describe (error, name);

  if (message != NULL)
    g_signal_emit (self, failed_signal, 0, message);
}

void
st_input_box_write_draft (StInputBox *self, GKeyFile *keys, const char *group)
{
  g_autofree char *text = self->whole == NULL ? st_input_box_get_text (self) : NULL;

  if (self->uri != NULL)
    g_key_file_set_string (keys, group, "InputFile", self->uri);
  else
    g_key_file_set_string (keys, group, "Input", text != NULL ? text : self->whole);
}

void
st_input_box_read_draft (StInputBox *self, GKeyFile *keys, const char *group)
{
  g_autofree char *text = g_key_file_get_string (keys, group, "Input", NULL);
  g_autofree char *uri = g_key_file_get_string (keys, group, "InputFile", NULL);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  if (file != NULL)
    read_file (self, file);
  else if (text != NULL)
    st_input_box_set_text (self, text);
}

/* The box may have gone while the file was being chosen. */
static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  g_autoptr (StInputBox) self = g_weak_ref_get (g_object_get_data (G_OBJECT (window), "input-box"));

  if (self != NULL)
    read_file (self, file);
}

static void
free_weak_ref (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const patterns[] = { "*.in", "*.txt", "*.puzzle", NULL };
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GWeakRef *ref = g_new (GWeakRef, 1);

  g_weak_ref_init (ref, widget);
  g_object_set_data_full (G_OBJECT (window), "input-box", ref, free_weak_ref);
  choose_files_to_open (window, patterns, on_file_chosen, NULL);
}

static void
on_take (GtkWidget *widget, const char *action, GVariant *parameter)
{
  st_input_box_set_text (ST_INPUT_BOX (widget), g_variant_get_string (parameter, NULL));
  gtk_widget_grab_focus (widget);
}

static void
add_tab (GMenu *menu, StTab *tab)
{
  const Draft *draft = st_puzzle_tab_get_draft (tab);

  if (draft == NULL)
    return;

  g_auto (TabInfo) info = st_tab_describe (tab);
  g_autoptr (Setup) setup = document_get_setup (draft->document, 0);
  g_autofree char *text = setup->puzzle->text.format (setup->input);

  st_menu_append_text (menu, BRIEF (info.title), "input.take", text);
}

static void
list_tabs (GtkMenuButton *button, gpointer data)
{
  StWorkspace *workspace =
    ST_WORKSPACE (gtk_widget_get_ancestor (GTK_WIDGET (button), ST_TYPE_WORKSPACE));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < st_workspace_count (workspace); i++)
    add_tab (menu, st_workspace_get_nth (workspace, i));
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("No puzzle is open"), "input.none");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static gboolean
st_input_box_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_INPUT_BOX (widget)->view));
}

static void
st_input_box_finalize (GObject *object)
{
  g_free (ST_INPUT_BOX (object)->whole);
  g_free (ST_INPUT_BOX (object)->uri);
  G_OBJECT_CLASS (st_input_box_parent_class)->finalize (object);
}

static void
st_input_box_class_init (StInputBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_input_box_finalize;
  widget_class->grab_focus = st_input_box_grab_focus;
  changed_signal = g_signal_new ("changed", ST_TYPE_INPUT_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", ST_TYPE_INPUT_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_install_action (widget_class, "input.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "input.take", "s", on_take);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("input-box.ui"));
  gtk_widget_class_bind_template_child (widget_class, StInputBox, tabs);
  gtk_widget_class_bind_template_child (widget_class, StInputBox, view);
  gtk_widget_class_bind_template_child (widget_class, StInputBox, too_long);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
st_input_box_init (StInputBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->tabs, list_tabs, NULL, NULL);
}
