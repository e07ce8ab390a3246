#include "app/tabs/puzzle/banners.h"

#include "document/cases.h"
#include "text/format.h"

#include <glib/gi18n.h>

/* A bar shows the opening of a note, and a popover the rest, as far as GTK lays it out quickly. */
#define BAR_LINES 3
#define BAR_CHARACTERS 360
#define POPOVER_LINES 2000
#define POPOVER_CHARACTERS 20000

struct _StBanners
{
  StPane parent_instance;

  GtkWidget *news_bar;
  GtkLabel *news;
  GtkButton *news_button;
  GtkWidget *lesson_bar;
  GtkLabel *note;
  GtkWidget *more;
  GtkTextBuffer *whole_note;
  GtkLabel *position;
  GtkWidget *lesson_buttons;
  GtkWidget *onward;
  GtkWidget *next_lesson;
  GtkWidget *mistake_bar;
  GtkLabel *loss;
  GtkWidget *go_to_loss;
  GtkWidget *expose;
  GtkWidget *fault_bar;
  GtkWidget *case_bar;
  GtkLabel *case_count;
  GtkDropDown *case_choice;
  gboolean listing_cases;
  gboolean plain;
  gboolean editing;
  gboolean is_welcome;
};

G_DEFINE_FINAL_TYPE (StBanners, st_banners, ST_TYPE_PANE)

void
st_banners_announce (StBanners *self, const char *text, const char *label, const char *action)
{
  self->is_welcome = g_strcmp0 (action, "win.first-lesson") == 0;
  st_widget_show_if (self->news_bar, text != NULL);
  st_label_take_text (self->news,
                      text != NULL ? format_opening (text, BAR_LINES, 2 * BAR_CHARACTERS) : NULL);
  st_widget_show_if (self->news_button, label != NULL);
  if (label == NULL)
    return;
  gtk_button_set_label (self->news_button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->news_button), action);
}

void
st_banners_introduce (StBanners *self, const char *text)
{
  st_banners_announce (self, text, NULL, NULL);
  self->is_welcome = TRUE;
  st_pane_update (ST_PANE (self), CHANGE_NEWS);
}

static void
on_dismiss (StBanners *self)
{
  st_banners_announce (self, NULL, NULL, NULL);
}

static char *
get_note (const Tutor *tutor)
{
  return tutor->navigation.bookmark >= 0
           ? bookmarks_get_note (tutor_get_document (tutor), tutor->navigation.bookmark)
           : document_get_note (tutor_get_document (tutor), "Notes");
}

static void
on_more (StBanners *self)
{
  g_autofree char *note = get_note (st_pane_get_tutor (self));
  g_autofree char *text = format_opening (note, POPOVER_LINES, POPOVER_CHARACTERS);

  gtk_text_buffer_set_text (self->whole_note, text, -1);
}

/* Before its first bookmark, a lesson's bar has the notes that would introduce it. */
static void
show_note (StBanners *self, const char *note)
{
  char *opening = format_opening (note, BAR_LINES, BAR_CHARACTERS);
  g_autofree char *as_news = format_opening (note, BAR_LINES, 2 * BAR_CHARACTERS);

  st_widget_show_if (self->more, !g_str_equal (opening, note));
  st_label_take_text (self->note, opening);
  if (self->is_welcome)
    st_widget_show_if (self->news_bar, !g_str_equal (as_news, gtk_label_get_text (self->news)));
}

static void
update_lesson (StBanners *self, const Tutor *tutor)
{
  const Document *document = tutor_get_document (tutor);
  int count = bookmarks_count (document);
  gboolean finished = tutor->navigation.bookmark == count - 1;
  g_autofree char *note = get_note (tutor);
  gboolean belongs = mode_shows_search (tutor->mode)
                     || tutor->mode == lesson_get_mode (document, tutor->navigation.bookmark);

  st_widget_show_if (self->lesson_bar, belongs && (count > 0 || *note != '\0'));
  st_widget_show_if (self->lesson_buttons, count > 0 && !self->plain);
  st_widget_show_if (self->onward, !finished);
  st_widget_show_if (self->next_lesson, tutor_has_ended_lesson (tutor));
  st_widget_set_class (self->note, "passed",
                       tutor->navigation.bookmark >= 0
                         && !lesson_is_at (document, tutor->navigation.bookmark, tutor->walk));
  show_note (self, note);
  st_label_take_text (self->position,
                      g_strdup_printf ("%d / %d", tutor->navigation.bookmark + 1, count));
}

static void
update_mistake (StBanners *self, const Tutor *tutor)
{
  const Loss *loss = tutor->sides.loss;

  st_widget_show_if (self->mistake_bar,
                     loss != NULL && tutor->mode == MODE_EXPLORE && !tutor_keeps_secrets (tutor));
  if (loss == NULL)
    return;
  st_label_take_text (self->loss, loss_describe (loss, tutor->setup));
  st_widget_show_if (self->go_to_loss, loss->state == LOSS_FOUND && !self->plain);
  st_widget_show_if (self->expose, loss->state == LOSS_NONE && !self->plain);
}

static void
on_case_chosen (StBanners *self)
{
  if (!self->listing_cases)
    tutor_set_case (st_pane_get_tutor (self), (int) gtk_drop_down_get_selected (self->case_choice));
}

static void
list_cases (StBanners *self, guint count)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint number = 1; number <= count; number++)
    gtk_string_list_take (names, g_strdup_printf (_ ("Case %u"), number));
  gtk_drop_down_set_model (self->case_choice, G_LIST_MODEL (names));
  st_label_take_text (
    self->case_count,
    g_strdup_printf (ngettext ("This input holds %s case.", "This input holds %s cases.", count),
                     COUNT (count)));
}

static void
update_cases (StBanners *self, const Document *document)
{
  GListModel *names = gtk_drop_down_get_model (self->case_choice);
  guint count = cases_count (document);

  st_widget_show_if (self->case_bar, count > 1 && !self->plain);
  if (count == 1)
    return;
  self->listing_cases = TRUE;
  if (names == NULL || g_list_model_get_n_items (names) != count)
    list_cases (self, count);
  gtk_drop_down_set_selected (self->case_choice, cases_get_chosen (document));
  self->listing_cases = FALSE;
}

static void
st_banners_update (StPane *pane, Tutor *tutor, Change changes)
{
  StBanners *self = ST_BANNERS (pane);

  /* A welcome or an introduction has done its job once the user sets off. */
  if ((changes & CHANGE_STEP) && walk_get_step (tutor->walk) > 0 && self->is_welcome)
    on_dismiss (self);
  if (!(changes & (CHANGE_STEP | CHANGE_DRAFT | CHANGE_NEWS)))
    return;
  update_mistake (self, tutor);
  if (tutor->draft == NULL)
    return;
  update_lesson (self, tutor);
  update_cases (self, tutor_get_document (tutor));
  st_widget_show_if (self->fault_bar,
                     tutor->draft->fault != NULL && !self->editing && !self->plain);
}

void
st_banners_set_editing (StBanners *self, gboolean editing)
{
  self->editing = editing;
  st_pane_update (ST_PANE (self), CHANGE_NEWS);
}

void
st_banners_set_plain (StBanners *self, gboolean plain)
{
  self->plain = plain;
  if (plain)
    on_dismiss (self);
  st_pane_update (ST_PANE (self), CHANGE_NEWS);
}

static void
st_banners_class_init (StBannersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_banners_update;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("banners.ui"));
  gtk_widget_class_bind_template_child (widget_class, StBanners, news_bar);
  gtk_widget_class_bind_template_child (widget_class, StBanners, news);
  gtk_widget_class_bind_template_child (widget_class, StBanners, news_button);
  gtk_widget_class_bind_template_child (widget_class, StBanners, lesson_bar);
  gtk_widget_class_bind_template_child (widget_class, StBanners, note);
  gtk_widget_class_bind_template_child (widget_class, StBanners, position);
  gtk_widget_class_bind_template_child (widget_class, StBanners, lesson_buttons);
  gtk_widget_class_bind_template_child (widget_class, StBanners, mistake_bar);
  gtk_widget_class_bind_template_child (widget_class, StBanners, loss);
  gtk_widget_class_bind_template_child (widget_class, StBanners, go_to_loss);
  gtk_widget_class_bind_template_child (widget_class, StBanners, expose);
  gtk_widget_class_bind_template_child (widget_class, StBanners, onward);
  gtk_widget_class_bind_template_child (widget_class, StBanners, next_lesson);
  gtk_widget_class_bind_template_child (widget_class, StBanners, fault_bar);
  gtk_widget_class_bind_template_child (widget_class, StBanners, case_bar);
  gtk_widget_class_bind_template_child (widget_class, StBanners, case_count);
  gtk_widget_class_bind_template_child (widget_class, StBanners, case_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_case_chosen);
  gtk_widget_class_bind_template_child (widget_class, StBanners, more);
  gtk_widget_class_bind_template_child (widget_class, StBanners, whole_note);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
st_banners_init (StBanners *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
