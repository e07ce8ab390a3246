#include "app/tabs/test/target-chooser.h"

#include "app/dialogs/dialogs.h"
#include "app/settings.h"
#include "app/tabs/puzzle/pane.h"
#include "judges/problem/problem.h"
#include "judges/registry.h"
#include "text/file-name.h"
#include "tools/test-target.h"

#include <glib/gi18n.h>
#include <string.h>

#define OWN_PROBLEMS "own-problems"
#define MOST_OWN_PROBLEMS 20

/* What a row carries. */
#define TARGET "target"
#define SECTION "section"
#define WORDS "words"

struct _StTargetChooser
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *title;
  GtkEditable *search;
  GtkListBox *list;

  char *target;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (StTargetChooser, st_target_chooser, ADW_TYPE_BIN)

void
remember_own_problem (const char *folder)
{
  g_autoptr (GSettings) settings = settings_new ();
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);

  if (uri != NULL)
    settings_list_add (settings, OWN_PROBLEMS, uri, MOST_OWN_PROBLEMS);
}

const char *
st_target_chooser_get_target (StTargetChooser *self)
{
  return self->target;
}

void
st_target_chooser_set_target (StTargetChooser *self, const char *target)
{
  char *copy = g_strdup (target);

  g_free (self->target);
  self->target = copy;
  if (copy != NULL)
    st_label_take_text (self->title, target_describe (copy));
  else
    gtk_label_set_text (self->title, _ ("Detect the Problem"));
}

void
st_target_chooser_open (StTargetChooser *self)
{
  gtk_menu_button_popup (self->button);
}

static void
choose (StTargetChooser *self, const char *target)
{
  st_target_chooser_set_target (self, target);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                  "single-line-mode", TRUE, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

typedef struct
{
  const char *section; /* a string that lasts, or NULL */
  const char *target;
  const char *title;
  const char *subtitle;     /* may be NULL */
  const char *const *hints; /* more words that find it; may be NULL */
} Offer;

static char *
list_words (const Offer *offer)
{
  g_autoptr (GString) words = g_string_new (offer->title);

  if (offer->subtitle != NULL)
    g_string_append_printf (words, " %s", offer->subtitle);
  for (int i = 0; offer->hints != NULL && offer->hints[i] != NULL; i++)
    g_string_append_printf (words, " %s", offer->hints[i]);
  return g_utf8_casefold (words->str, -1);
}

static void
add_row (StTargetChooser *self, const Offer *offer)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *row =
    g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", offer->subtitle, NULL);
  gboolean is_chosen = g_strcmp0 (offer->target, self->target) == 0;

  gtk_box_append (GTK_BOX (box), make_label (offer->title, is_chosen ? "heading" : "body"));
  if (offer->subtitle != NULL)
    {
      GtkWidget *subtitle = make_label (offer->subtitle, "caption");

      gtk_widget_add_css_class (subtitle, "dim-label");
      gtk_box_append (GTK_BOX (box), subtitle);
    }
  g_object_set_data_full (G_OBJECT (row), TARGET, g_strdup (offer->target), g_free);
  g_object_set_data_full (G_OBJECT (row), WORDS, list_words (offer), g_free);
  g_object_set_data (G_OBJECT (row), SECTION, (gpointer) offer->section);
  gtk_list_box_append (self->list, row);
}

static void
add_own_problems (StTargetChooser *self)
{
  g_autoptr (GSettings) settings = settings_new ();
  g_auto (GStrv) uris = g_settings_get_strv (settings, OWN_PROBLEMS);

  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *folder = g_filename_from_uri (*uri, NULL, NULL);

      if (folder == NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
        continue;

      g_autofree char *title = target_describe (folder);
      g_autofree char *place = file_name_to_text (folder);

      add_row (self, &(Offer){ _ ("Your Problems"), folder, title, place });
    }
}

/* A puzzle has a judge for each of its formats, but only one row. */
static void
add_built_in (StTargetChooser *self, const GPtrArray *judges, gboolean problems)
{
  const char *section = problems ? _ ("Built-in Problems") : _ ("Puzzles");

  for (guint i = 0; i < judges->len; i++)
    {
      const Judge *judge = judges->pdata[i];

      if (judge_is_problem (judge) != problems
          || (i > 0 && judge_is_same (judge, judges->pdata[i - 1])))
        continue;

      g_autofree char *title = judge_describe (judge);

      add_row (self,
               &(Offer){ section, judge->id, title, problem_get_summary (judge), judge->hints });
    }
}

/* The list is made when it is opened, since the user's own problems come and go. */
static void
on_opened (StTargetChooser *self)
{
  g_autoptr (GPtrArray) judges = judges_list_all ();

  gtk_editable_set_text (self->search, "");
  st_list_box_remove_all (self->list);
  add_row (self, &(Offer){ .title = _ ("Detect the Problem"),
                           .subtitle = _ ("From the answers that the program gives") });
  add_own_problems (self);
  add_built_in (self, judges, FALSE);
  add_built_in (self, judges, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static gboolean
matches_search (GtkListBoxRow *row, gpointer data)
{
  StTargetChooser *self = data;
  g_autofree char *typed = g_utf8_casefold (gtk_editable_get_text (self->search), -1);
  g_auto (GStrv) terms = g_strsplit (typed, " ", -1);

  for (char **term = terms; *term != NULL; term++)
    if (strstr (g_object_get_data (G_OBJECT (row), WORDS), *term) == NULL)
      return FALSE;
  return TRUE;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *section = g_object_get_data (G_OBJECT (row), SECTION);
  const char *above = before != NULL ? g_object_get_data (G_OBJECT (before), SECTION) : NULL;

  if (g_strcmp0 (section, above) == 0)
    gtk_list_box_row_set_header (row, NULL);
  else
    gtk_list_box_row_set_header (row, make_label (section, "section"));
}

static void
on_search_changed (StTargetChooser *self)
{
  gtk_list_box_invalidate_filter (self->list);
}

static void
on_row_activated (StTargetChooser *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->button);
  choose (self, g_object_get_data (G_OBJECT (row), TARGET));
}

/* Enter takes the first row that is found. */
static void
on_search_activated (StTargetChooser *self)
{
  for (int i = 0; gtk_list_box_get_row_at_index (self->list, i) != NULL; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, i);

      if (matches_search (row, self))
        {
          on_row_activated (self, row);
          return;
        }
    }
}

static void
close_list (StTargetChooser *self)
{
  gtk_menu_button_popdown (self->button);
}

static void
on_folder_chosen (GtkWindow *parent, GFile *file, gpointer self)
{
  const char *folder = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (folder == NULL)
    return;

  g_autoptr (GPtrArray) judges = target_list_judges (folder, &error);

  if (judges == NULL)
    {
      show_error (parent, _ ("Cannot Open This Problem"), error->message);
      return;
    }
  remember_own_problem (folder);
  choose (self, folder);
}

static void
on_open_folder (StTargetChooser *self)
{
  close_list (self);
  choose_one (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Choose a Problem’s Folder"),
              TRUE, on_folder_chosen, g_object_ref (self), g_object_unref);
}

static void
on_new_problem (StTargetChooser *self)
{
  close_list (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.new-problem", NULL);
}

static void
st_target_chooser_finalize (GObject *object)
{
  g_free (ST_TARGET_CHOOSER (object)->target);
  G_OBJECT_CLASS (st_target_chooser_parent_class)->finalize (object);
}

static void
st_target_chooser_class_init (StTargetChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_target_chooser_finalize;
  changed_signal = g_signal_new ("changed", ST_TYPE_TARGET_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("target-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, StTargetChooser, button);
  gtk_widget_class_bind_template_child (widget_class, StTargetChooser, title);
  gtk_widget_class_bind_template_child (widget_class, StTargetChooser, search);
  gtk_widget_class_bind_template_child (widget_class, StTargetChooser, list);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_open_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_new_problem);
  gtk_widget_class_bind_template_callback (widget_class, close_list);
}

static void
st_target_chooser_init (StTargetChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->list, matches_search, self, NULL);
  gtk_list_box_set_header_func (self->list, update_header, NULL, NULL);
  st_target_chooser_set_target (self, NULL);
}
