#include "app/tabs/test/problem-tab.h"

#include "app/dialogs/dialogs.h"
#include "app/tabs/test/problem-editor.h"
#include "app/tabs/test/target-chooser.h"
#include "programs/program.h"
#include "text/file-name.h"

#include <glib/gi18n.h>

/* A draft of the tab holds the form as it is, and as it was saved. */
#define DRAFT_TYPE "(" PROBLEM_FORM_TYPE PROBLEM_FORM_TYPE ")"

struct _StProblemTab
{
  StTab parent_instance;

  GtkLabel *name;
  GtkLabel *folder;
  GtkWidget *tests;
  GtkLabel *advice;
  GtkButton *next;
  StProblemEditor *editor;

  ProblemForm saved;
};

G_DEFINE_FINAL_TYPE (StProblemTab, st_problem_tab, ST_TYPE_TAB)

const char *
st_problem_tab_get_folder (StProblemTab *self)
{
  return *self->saved.folder != '\0' ? self->saved.folder : NULL;
}

static gboolean
is_edited (StProblemTab *self)
{
  g_auto (ProblemForm) form = st_problem_editor_get_form (self->editor);

  return !problem_form_equal (&form, &self->saved);
}

gboolean
st_problem_tab_can_save (StProblemTab *self)
{
  return st_problem_editor_get_need (self->editor) >= NEEDS_CONFIRMING && is_edited (self);
}

static char *
make_title (StProblemTab *self)
{
  if (st_problem_tab_get_folder (self) == NULL)
    return g_strdup (_ ("New Problem"));
  return file_basename_to_text (self->saved.folder);
}

/* A sentence, and perhaps a button that does what it says. */
typedef struct
{
  const char *text;
  const char *label;
  const char *action;
} Advice;

static Advice
advise (StProblemTab *self)
{
  ProblemNeed need = st_problem_editor_get_need (self->editor);
  gboolean has_folder = st_problem_tab_get_folder (self) != NULL;

  if (need == NEEDS_REFERENCE && has_folder)
    return (Advice){
      _ (
        "With no right program, only the inputs in this folder are tried, against their own answers.")
    };
  if (need == NEEDS_REFERENCE)
    return (
      Advice){ _ ("First choose a program that solves the problem rightly, or drop it here.") };
  if (need == NEEDS_SAMPLE)
    return (Advice){ _ ("Now paste the sample input from the statement.") };
  if (need == NEEDS_DESCRIPTION)
    return (
      Advice){ _ ("Mend the description. Each of its lines stands for one line of the input.") };
  if (need == NEEDS_LEGAL_SAMPLE)
    return (Advice){ _ ("The description does not allow the sample. Mend one or the other.") };
  if (need == NEEDS_CONFIRMING)
    return (Advice){
      _ (
        "The description is a guess. Put in the statement’s limits and promises, and confirm it when all the inputs that it makes are legal."),
      _ ("_Confirm the Draft"), "problem.confirm"
    };
  if (is_edited (self))
    return (Advice){ _ ("The problem is ready. Save it, to test programs with it."), _ ("_Save"),
                     "problem.save" };
  return (Advice){
    _ (
      "To test a program or a class’s folder for this problem, drop it here. Students can test at home with this problem’s folder, but it holds your right program, which they can read.")
  };
}

static void
update (StProblemTab *self)
{
  Advice advice = advise (self);
  const char *folder = st_problem_tab_get_folder (self);

  st_label_take_text (self->name, make_title (self));
  st_label_take_text (self->folder,
                      folder != NULL ? file_name_to_text (folder) : g_strdup (_ ("Not saved yet")));
  gtk_label_set_text (self->advice, advice.text);
  st_widget_show_if (self->next, advice.action != NULL);
  if (advice.action != NULL)
    {
      gtk_button_set_label (self->next, advice.label);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next), advice.action);
    }
  st_widget_show_if (self->tests, folder != NULL);
  gtk_widget_set_sensitive (self->tests, !is_edited (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "problem.save", st_problem_tab_can_save (self));
  st_tab_tell (ST_TAB (self), CHANGE_DRAFT);
}

/* Takes @form. The editor may round a limit, so what it then holds counts as saved. */
static void
show_saved (StProblemTab *self, ProblemForm form)
{
  st_problem_editor_set_form (self->editor, &form);
  problem_form_clear (&form);
  problem_form_clear (&self->saved);
  self->saved = st_problem_editor_get_form (self->editor);
  update (self);
}

gboolean
st_problem_tab_save_to (StProblemTab *self, const char *folder, GError **error)
{
  g_auto (ProblemForm) form = st_problem_editor_get_form (self->editor);

  if (!problem_form_save (&form, &self->saved, folder, error))
    return FALSE;
  remember_own_problem (folder);
  show_saved (self, problem_form_load (folder));
  st_tab_notify (ST_TAB (self), _ ("The problem was saved"));
  return TRUE;
}

static void
save_or_complain (GtkWindow *parent, StProblemTab *self, const char *folder)
{
  g_autoptr (GError) error = NULL;

  if (!st_problem_tab_save_to (self, folder, &error))
    show_error (parent, _ ("Cannot Save"), error->message);
}

static void
on_folder_named (GtkWindow *parent, GFile *file, gpointer self)
{
  const char *folder = g_file_peek_path (file);

  if (folder == NULL)
    show_error (parent, _ ("Cannot Save"), _ ("Choose a folder on this computer."));
  else if (g_file_test (folder, G_FILE_TEST_EXISTS))
    show_error (parent, _ ("Cannot Save"),
                _ ("A new problem needs a new folder. Choose another name."));
  else
    save_or_complain (parent, self, folder);
}

/* Beside the right program, and named after the title. */
static void
ask_for_folder (StProblemTab *self, GtkWindow *window, const ProblemForm *form)
{
  g_autoptr (GFile) reference = g_file_new_for_path (form->reference);
  g_autoptr (GFile) beside = g_file_get_parent (reference);
  g_autofree char *name = g_strdup (*form->title != '\0' ? form->title : _ ("New Problem"));

  choose_file_to_save (window, _ ("Name the Problem’s Folder"), beside,
                       g_strdelimit (name, "/\\:*?\"<>|", '-'), (const char *[]){ "*", NULL },
                       on_folder_named, g_object_ref (self), g_object_unref);
}

static void
save_in_place (GtkWindow *parent, const char *answer, gpointer self)
{
  g_autofree char *folder = g_strdup (st_problem_tab_get_folder (self));

  save_or_complain (parent, self, folder);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StProblemTab *self = ST_PROBLEM_TAB (widget);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  g_auto (ProblemForm) form = st_problem_editor_get_form (self->editor);
  const Response responses[] = { { "replace", _ ("_Overwrite"), .destructive = TRUE }, { NULL } };

  if (st_problem_tab_get_folder (self) == NULL)
    ask_for_folder (self, window, &form);
  else if (*self->saved.reference != '\0' && !g_str_equal (form.reference, self->saved.reference))
    ask_question (window, _ ("Replace the Right Program?"),
                  _ ("The one that is now in the problem’s folder will be lost."), responses,
                  save_in_place, g_object_ref (self), g_object_unref);
  else
    save_in_place (window, NULL, self);
}

static void
on_confirm (GtkWidget *widget, const char *action, GVariant *parameter)
{
  st_problem_editor_confirm (ST_PROBLEM_TAB (widget)->editor);
}

gboolean
st_problem_tab_take_program (StTab *tab, const char *path)
{
  if (!ST_IS_PROBLEM_TAB (tab) || st_problem_tab_get_folder (ST_PROBLEM_TAB (tab)) != NULL)
    return FALSE;

  StProblemEditor *editor = ST_PROBLEM_TAB (tab)->editor;

  if (language_of_name (path) == LANGUAGE_NONE
      || st_problem_editor_get_need (editor) != NEEDS_REFERENCE)
    return FALSE;
  st_problem_editor_set_reference (editor, path);
  return TRUE;
}

static void
st_problem_tab_describe (StTab *tab, TabInfo *info)
{
  StProblemTab *self = ST_PROBLEM_TAB (tab);

  info->title = make_title (self);
  info->path = g_strdup (st_problem_tab_get_folder (self));
  info->icon = "document-edit-symbolic";
  info->unsaved = is_edited (self);
}

static char *
st_problem_tab_write_draft (StTab *tab)
{
  StProblemTab *self = ST_PROBLEM_TAB (tab);
  g_auto (ProblemForm) form = st_problem_editor_get_form (self->editor);
  GVariant *forms[] = { problem_form_pack (&form), problem_form_pack (&self->saved) };
  g_autoptr (GVariant) draft =
    g_variant_ref_sink (g_variant_new_tuple (forms, G_N_ELEMENTS (forms)));

  return g_variant_print (draft, FALSE);
}

/* The folder may have been edited in another program. */
static void
st_problem_tab_set_shown (StTab *tab, gboolean shown)
{
  StProblemTab *self = ST_PROBLEM_TAB (tab);
  const char *folder = st_problem_tab_get_folder (self);

  if (shown && folder != NULL && !is_edited (self) && g_file_test (folder, G_FILE_TEST_IS_DIR))
    show_saved (self, problem_form_load (folder));
}

static void
st_problem_tab_close (StTab *tab)
{
  st_problem_editor_stop (ST_PROBLEM_TAB (tab)->editor);
}

static gboolean
st_problem_tab_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_PROBLEM_TAB (widget)->editor));
}

static void
st_problem_tab_finalize (GObject *object)
{
  problem_form_clear (&ST_PROBLEM_TAB (object)->saved);
  G_OBJECT_CLASS (st_problem_tab_parent_class)->finalize (object);
}

static void
st_problem_tab_class_init (StProblemTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_problem_tab_finalize;
  widget_class->grab_focus = st_problem_tab_grab_focus;
  ST_TAB_CLASS (klass)->describe = st_problem_tab_describe;
  ST_TAB_CLASS (klass)->write_draft = st_problem_tab_write_draft;
  ST_TAB_CLASS (klass)->set_shown = st_problem_tab_set_shown;
  ST_TAB_CLASS (klass)->close = st_problem_tab_close;
  gtk_widget_class_install_action (widget_class, "problem.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "problem.confirm", NULL, on_confirm);
  g_type_ensure (ST_TYPE_PROBLEM_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("problem-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StProblemTab, name);
  gtk_widget_class_bind_template_child (widget_class, StProblemTab, folder);
  gtk_widget_class_bind_template_child (widget_class, StProblemTab, tests);
  gtk_widget_class_bind_template_child (widget_class, StProblemTab, advice);
  gtk_widget_class_bind_template_child (widget_class, StProblemTab, next);
  gtk_widget_class_bind_template_child (widget_class, StProblemTab, editor);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
st_problem_tab_init (StProblemTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_saved (self, problem_form_new ());
}

StTab *
st_problem_tab_new (const char *folder)
{
  StProblemTab *self = g_object_new (ST_TYPE_PROBLEM_TAB, NULL);

  if (folder != NULL)
    {
      remember_own_problem (folder);
      show_saved (self, problem_form_load (folder));
    }
  return ST_TAB (self);
}

static StTab *
restore (const char *text)
{
  g_autoptr (GVariant) draft =
    g_variant_parse (G_VARIANT_TYPE (DRAFT_TYPE), text, NULL, NULL, NULL);

  if (draft == NULL)
    return NULL;

  StProblemTab *self = g_object_new (ST_TYPE_PROBLEM_TAB, NULL);
  g_autoptr (GVariant) edited = g_variant_get_child_value (draft, 0);
  g_autoptr (GVariant) saved = g_variant_get_child_value (draft, 1);
  g_auto (ProblemForm) form = problem_form_unpack (edited);

  show_saved (self, problem_form_unpack (saved));
  st_problem_editor_set_form (self->editor, &form);
  return ST_TAB (self);
}

static StTab *
open_path (const char *path, const Launch *launch, GError **error)
{
  return st_problem_tab_new (path);
}

const TabKind problem_tab_kind = {
  .name = "problem",
  .get_type = st_problem_tab_get_type,
  .restore = restore,
  .accepts = folder_is_only_a_problem,
  .open = open_path,
};
