#include "app/tabs/test/problem-editor.h"

#include "app/dialogs/dialogs.h"
#include "app/tabs/puzzle/pane.h"
#include "app/tabs/test/test-job.h"
#include "app/widgets/text-field.h"
#include "judges/problem/language/description.h"
#include "platform/background-job.h"
#include "text/file-name.h"
#include "tools/problem-preview.h"

#include <glib/gi18n.h>

struct _StProblemEditor
{
  AdwBin parent_instance;

  GtkLabel *reference_name;
  GtkWidget *choose;
  StTextField *sample;
  StTextField *answer;
  StTextField *description;
  GtkSpinner *spinner;
  GtkEditable *title;
  GtkSpinButton *seconds;
  GtkSpinButton *mebibytes;
  GtkWidget *previews;
  GtkLabel *small_input;
  GtkLabel *medium_input;
  GtkLabel *large_input;
  GtkGrid *examples;

  char *folder;
  char *reference;
  char *drafted; /* the last draft; a description that differs from it is the user's own */
  guint32 seed;
  BackgroundJob *check;
  gboolean is_being_set;
  ProblemNeed text_need; /* what the last check found */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (StProblemEditor, st_problem_editor, ADW_TYPE_BIN)

ProblemForm
st_problem_editor_get_form (StProblemEditor *self)
{
  return (ProblemForm){ .folder = g_strdup (self->folder),
                        .reference = g_strdup (self->reference),
                        .sample = st_text_field_get_text (self->sample),
                        .answer = st_text_field_get_text (self->answer),
                        .description = st_text_field_get_text (self->description),
                        .title = g_strdup (gtk_editable_get_text (self->title)),
                        .seconds = gtk_spin_button_get_value (self->seconds),
                        .mebibytes = gtk_spin_button_get_value_as_int (self->mebibytes) };
}

ProblemNeed
st_problem_editor_get_need (StProblemEditor *self)
{
  return *self->reference == '\0' ? NEEDS_REFERENCE : self->text_need;
}

static void
tell_change (StProblemEditor *self)
{
  if (self->is_being_set)
    return;

  g_autofree char *sample = st_text_field_get_text (self->sample);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.draft",
                                 *self->reference != '\0' && *sample != '\0');
  g_signal_emit (self, changed_signal, 0);
}

static ProblemNeed
find_need (const ProblemPreview *preview)
{
  if (*preview->sample == '\0')
    return NEEDS_SAMPLE;
  if (preview->description_fault != NULL || preview->description == NULL
      || *preview->description == '\0')
    return NEEDS_DESCRIPTION;
  if (preview->sample_fault != NULL)
    return NEEDS_LEGAL_SAMPLE;
  return preview->is_draft ? NEEDS_CONFIRMING : NEEDS_NOTHING;
}

/* While a line is half typed, the last inputs stay, dimmed. */
static void
show_inputs (StProblemEditor *self, const ProblemPreview *preview)
{
  GtkLabel *labels[N_PREVIEWS] = { self->small_input, self->medium_input, self->large_input };

  gtk_widget_set_sensitive (self->previews, preview->description_fault == NULL);
  if (preview->description_fault != NULL)
    return;
  for (int i = 0; i < N_PREVIEWS; i++)
    gtk_label_set_text (labels[i], preview->inputs[i] != NULL ? preview->inputs[i] : "");
}

static void
on_checked (gpointer owner, gpointer data)
{
  StProblemEditor *self = owner;
  const ProblemPreview *preview = data;
  g_autofree char *shown = st_text_field_get_text (self->description);

  /* An edit starts another check, so only a new draft can differ from what is shown. */
  if (preview->description != NULL && !g_str_equal (preview->description, shown))
    {
      g_free (self->drafted);
      self->drafted = g_strdup (preview->description);
      st_text_field_set_text (self->description, self->drafted);
    }
  gtk_spinner_stop (self->spinner);
  st_text_field_show_fault (self->sample, preview->sample_fault);
  st_text_field_show_fault (self->description, preview->description_fault);
  show_inputs (self, preview);
  self->text_need = find_need (preview);
  tell_change (self);
  if (preview->reference_fault != NULL)
    {
      g_autofree char *name = file_basename_to_text (preview->reference);
      g_autofree char *message = text_error_describe (preview->reference_fault, name);

      show_error (GTK_WINDOW (gtk_widget_get_root (owner)), _ ("Cannot Run the Right Program"),
                  message);
    }
}

static void
make_preview (gpointer preview, GCancellable *cancellable)
{
  problem_preview_make (preview, cancellable);
}

/* Takes @description. With NULL it is drafted, with the help of @reference unless that is NULL. */
static void
start_check (StProblemEditor *self, char *description, const char *reference)
{
  static const BackgroundSteps steps = { make_preview, on_checked,
                                         (GDestroyNotify) problem_preview_free };
  ProblemPreview preview = { st_text_field_get_text (self->sample), description,
                             g_strdup (reference), self->seed };

  gtk_spinner_set_spinning (self->spinner, reference != NULL);
  background_job_start (&self->check, &steps, g_memdup2 (&preview, sizeof preview), self);
}

static void
check_texts (StProblemEditor *self)
{
  start_check (self, st_text_field_get_text (self->description), NULL);
  tell_change (self);
}

static void
on_sample_changed (StProblemEditor *self)
{
  g_autofree char *description = st_text_field_get_text (self->description);

  if (*description != '\0' && g_strcmp0 (description, self->drafted) != 0)
    {
      check_texts (self);
      return;
    }
  start_check (self, NULL, NULL);
  tell_change (self);
}

static void
draft_with_reference (gpointer self)
{
  start_check (self, NULL, ST_PROBLEM_EDITOR (self)->reference);
}

static void
on_draft (GtkWidget *widget, const char *action, GVariant *parameter)
{
  confirm_running (widget, draft_with_reference);
}

static void
on_other_inputs (StProblemEditor *self)
{
  self->seed++;
  check_texts (self);
}

void
st_problem_editor_confirm (StProblemEditor *self)
{
  g_autofree char *draft = st_text_field_get_text (self->description);
  g_autofree char *confirmed = description_confirm (draft);

  st_text_field_set_text (self->description, confirmed);
  check_texts (self);
}

void
st_problem_editor_set_reference (StProblemEditor *self, const char *path)
{
  g_free (self->reference);
  self->reference = g_strdup (path);
  if (*path != '\0')
    st_label_take_text (self->reference_name, file_basename_to_text (path));
  else
    gtk_label_set_text (self->reference_name, _ ("None yet"));
  st_widget_set_class (self->choose, "suggested-action", *path == '\0' && *self->folder == '\0');
  tell_change (self);
}

static void
on_reference_chosen (GtkWindow *parent, GFile *file, gpointer data)
{
  StProblemEditor *self = data;
  const char *path = g_file_peek_path (file);

  if (path == NULL || gtk_widget_get_root (data) == NULL)
    return;
  if (language_of_name (path) == LANGUAGE_NONE)
    {
      show_error (parent, _ ("Cannot Use This File"),
                  _ ("This is not a program. Its name should end in .cpp, .c, .py or .pas."));
      return;
    }
  st_problem_editor_set_reference (self, path);
  gtk_widget_grab_focus (GTK_WIDGET (self->sample));
}

static void
on_choose (StProblemEditor *self)
{
  choose_one (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Choose a Right Program"),
              FALSE, on_reference_chosen, g_object_ref (self), g_object_unref);
}

void
st_problem_editor_set_form (StProblemEditor *self, const ProblemForm *form)
{
  self->is_being_set = TRUE;
  g_free (self->folder);
  self->folder = g_strdup (form->folder);
  st_problem_editor_set_reference (self, form->reference);
  st_text_field_set_text (self->sample, form->sample);
  st_text_field_set_text (self->answer, form->answer);
  st_text_field_set_text (self->description, form->description);
  gtk_editable_set_text (self->title, form->title);
  gtk_spin_button_set_value (self->seconds, form->seconds);
  gtk_spin_button_set_value (self->mebibytes, form->mebibytes);
  self->is_being_set = FALSE;
  start_check (self, g_strdup (form->description), NULL);
}

void
st_problem_editor_stop (StProblemEditor *self)
{
  background_job_drop (&self->check);
}

static void
add_examples (GtkGrid *grid)
{
  static const char *const examples[][2] = {
    { "n=1..20 k=1..n", N_ ("two integers on a line") },
    { "a[n]=0..100", N_ ("n integers on a line") },
    { "n lines: x=1..9 y=1..9", N_ ("n lines of two integers") },
    { "n lines: g[m]=\".#S\"", N_ ("a grid of n by m characters") },
    { "…; one g='S'", N_ ("with exactly one S") },
    { "…; where g[x][y]!='#'", N_ ("the cell (x, y) is no #") },
    { "…; distinct x y", N_ ("no pair occurs twice") },
    { "w[1..8]=\"a-z\"", N_ ("a word of 1 to 8 letters") },
    { "t cases:", N_ ("the lines below, t times") },
    { "cases until 0 0:", N_ ("the same, until a line “0 0”") },
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (examples); i++)
    {
      GtkWidget *code = g_object_new (GTK_TYPE_LABEL, "label", examples[i][0], "xalign", 0.0F,
                                      "selectable", TRUE, "can-focus", FALSE, NULL);
      GtkWidget *meaning = g_object_new (GTK_TYPE_LABEL, "label", _ (examples[i][1]), "xalign",
                                         0.0F, "wrap", TRUE, NULL);

      gtk_widget_add_css_class (code, "monospace");
      gtk_widget_add_css_class (meaning, "dim-label");
      gtk_grid_attach (grid, code, 0, i, 1, 1);
      gtk_grid_attach (grid, meaning, 1, i, 1, 1);
    }
}

static gboolean
st_problem_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_PROBLEM_EDITOR (widget)->sample));
}

static void
st_problem_editor_dispose (GObject *object)
{
  st_problem_editor_stop (ST_PROBLEM_EDITOR (object));
  G_OBJECT_CLASS (st_problem_editor_parent_class)->dispose (object);
}

static void
st_problem_editor_finalize (GObject *object)
{
  StProblemEditor *self = ST_PROBLEM_EDITOR (object);

  g_free (self->folder);
  g_free (self->reference);
  g_free (self->drafted);
  G_OBJECT_CLASS (st_problem_editor_parent_class)->finalize (object);
}

static void
st_problem_editor_class_init (StProblemEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_problem_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_problem_editor_finalize;
  widget_class->grab_focus = st_problem_editor_grab_focus;
  changed_signal = g_signal_new ("changed", ST_TYPE_PROBLEM_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "editor.draft", NULL, on_draft);
  g_type_ensure (ST_TYPE_TEXT_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("problem-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, reference_name);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, choose);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, sample);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, answer);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, description);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, spinner);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, title);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, seconds);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, mebibytes);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, previews);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, small_input);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, medium_input);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, large_input);
  gtk_widget_class_bind_template_child (widget_class, StProblemEditor, examples);
  gtk_widget_class_bind_template_callback (widget_class, on_choose);
  gtk_widget_class_bind_template_callback (widget_class, on_sample_changed);
  gtk_widget_class_bind_template_callback (widget_class, check_texts);
  gtk_widget_class_bind_template_callback (widget_class, tell_change);
  gtk_widget_class_bind_template_callback (widget_class, on_other_inputs);
}

static void
st_problem_editor_init (StProblemEditor *self)
{
  self->folder = g_strdup ("");
  self->reference = g_strdup ("");
  self->text_need = NEEDS_SAMPLE;
  self->is_being_set = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->is_being_set = FALSE;
  st_text_field_explain (self->sample, _ ("Sample Input"), _ ("Paste it here"));
  st_text_field_explain (self->answer, _ ("Sample Output"),
                         _ ("Optional. It checks the right program."));
  st_text_field_explain (self->description, _ ("What a Legal Input Looks Like"),
                         _ ("A draft appears here when you paste the sample"));
  st_text_field_let_wrap (self->description);
  add_examples (self->examples);
}
