#include "app/tabs/puzzle/step-bar.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_LEAD 40

struct _StStepBar
{
  StPane parent_instance;

  GtkLabel *sentence;
  GtkLabel *remark;
  GtkButton *ghost;
  GtkFlowBox *choices;
  gboolean plain;
  char *asked; /* the question that the choices are for, with its step */
};

G_DEFINE_FINAL_TYPE (StStepBar, st_step_bar, ST_TYPE_PANE)

/* Sentences begin with a label and a colon. It is made bold without markup, so the rest stays text.
 */
static void
embolden_lead (const char *text, PangoAttrList *attributes)
{
  const char *wide = strstr (text, "：");
  const char *narrow = strstr (text, ": ");
  const char *colon = wide != NULL && (narrow == NULL || wide < narrow) ? wide : narrow;

  if (colon != NULL && colon - text <= LONGEST_LEAD)
    {
      PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      bold->end_index = g_utf8_next_char (colon) - text;
      pango_attr_list_insert (attributes, bold);
    }
}

/* A line does not break inside “(2, 3) →”, “g + h” or “= 7”. */
static void
keep_terms_whole (const char *text, PangoAttrList *attributes)
{
  static GRegex *terms;
  g_autoptr (GMatchInfo) match = NULL;

  if (terms == NULL)
    terms = g_regex_new (
      "\\(\\d+, \\d+\\)( [←→])?|(= )?[0-9A-Za-z]{1,6} [+×] [0-9A-Za-z]{1,6}|= [0-9A-Za-z]", 0, 0,
      NULL);
  for (g_regex_match (terms, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);
      int start = 0;
      int end = 0;

      g_match_info_fetch_pos (match, 0, &start, &end);
      whole->start_index = start;
      whole->end_index = end;
      pango_attr_list_insert (attributes, whole);
    }
}

static void
style_sentence (GtkLabel *label)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  embolden_lead (gtk_label_get_text (label), attributes);
  keep_terms_whole (gtk_label_get_text (label), attributes);
  gtk_label_set_attributes (label, attributes);
}

static void
set_tone (StStepBar *self, const Tutor *tutor)
{
  Moment moment = tutor->mode == MODE_HAND ? hand_get_moment (tutor->sides.hand) : tutor->moment;
  /* A bar that flashed in three colors would be hard on the eyes. */
  Ink ink = tutor->quiz.question != NULL || st_is_playing_fast (tutor) ? INK_ACCENT
                                                                       : moment_get_ink (&moment);
  const Loss *loss = tutor->sides.loss;

  /* What a mistake accepts is no success. */
  if (ink == INK_SOLUTION && loss != NULL && loss->state == LOSS_FOUND
      && !tutor_keeps_secrets (tutor) && tutor->mode != MODE_HAND)
    ink = INK_BACKTRACK;
  st_widget_set_class (self, "cut", ink == INK_CUT);
  st_widget_set_class (self, "backtrack", ink == INK_BACKTRACK);
  st_widget_set_class (self, "solution", ink == INK_SOLUTION);
}

static char *
write_remark (const Tutor *tutor)
{
  if (tutor->mode == MODE_HAND)
    return NULL;
  if (tutor->sides.ghost != NULL)
    return ghost_search_describe (tutor->sides.ghost);
  if (tutor->quiz.feedback != NULL && tutor->quiz.asked > 0)
    /* Translators: a whole sentence on the last answer, then the score. */
    return g_strdup_printf (_ ("%1$s (%2$d of %3$d right)"), tutor->quiz.feedback,
                            tutor->quiz.answered_right, tutor->quiz.asked);
  if (tutor->quiz.feedback != NULL)
    return g_strdup (tutor->quiz.feedback);
  if (tutor->mode != MODE_PREDICT || tutor->quiz.question != NULL)
    return NULL;
  if (!tutor_is_at_last_step (tutor))
    return g_strdup (_ ("Step on. The tutor stops to ask before a telling step."));
  if (tutor->quiz.asked == 0)
    return g_strdup (_ ("The search has ended. Press Home to predict it from its first step."));
  return g_strdup_printf (_ ("The search has ended, with %1$d of %2$d right."),
                          tutor->quiz.answered_right, tutor->quiz.asked);
}

static void
add_choice (StStepBar *self, const char *text, int index)
{
  g_autofree char *numbered = g_strdup_printf ("%d. %s", index + 1, text);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", numbered, "focus-on-click", FALSE, NULL);

  st_button_let_shrink (button);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.answer");
  gtk_flow_box_append (self->choices, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
update_choices (StStepBar *self, const Tutor *tutor)
{
  const Question *question = tutor->quiz.question;
  g_autofree char *asked =
    question != NULL
      ? g_strdup_printf ("%" G_GUINT64_FORMAT "%s", walk_get_step (tutor->walk), question->text)
      : NULL;

  if (g_strcmp0 (asked, self->asked) == 0)
    return;
  g_free (self->asked);
  self->asked = g_steal_pointer (&asked);
  st_flow_box_remove_all (self->choices);
  st_widget_show_if (self->choices, question != NULL);
  for (guint i = 0; question != NULL && i < question->choices->len; i++)
    add_choice (self, g_ptr_array_index (question->choices, i), (int) i);
}

static void
st_step_bar_update (StPane *pane, Tutor *tutor, Change changes)
{
  StStepBar *self = ST_STEP_BAR (pane);

  if (!(changes & (CHANGE_STEP | CHANGE_NEWS | CHANGE_HAND | CHANGE_MODE)))
    return;
  st_label_take_text (self->sentence, tutor_get_sentence (tutor));
  style_sentence (self->sentence);
  st_label_take_text (self->remark, write_remark (tutor));
  set_tone (self, tutor);
  update_choices (self, tutor);
  st_widget_show_if (self->ghost,
                     !self->plain && mode_shows_search (tutor->mode) && tutor->quiz.question == NULL
                       && !tutor->playback.playing
                       && (ghost_can_show_skipped (&tutor->moment) || tutor->sides.ghost != NULL));
  gtk_button_set_label (self->ghost,
                        tutor->sides.ghost != NULL ? _ ("Hide") : _ ("Show What Was Skipped"));
}

void
st_step_bar_set_plain (StStepBar *self, gboolean plain)
{
  self->plain = plain;
  st_pane_update (ST_PANE (self), CHANGE_NEWS);
}

static void
st_step_bar_finalize (GObject *object)
{
  g_free (ST_STEP_BAR (object)->asked);
  G_OBJECT_CLASS (st_step_bar_parent_class)->finalize (object);
}

static void
st_step_bar_class_init (StStepBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_step_bar_finalize;
  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_step_bar_update;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("step-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, StStepBar, sentence);
  gtk_widget_class_bind_template_child (widget_class, StStepBar, remark);
  gtk_widget_class_bind_template_child (widget_class, StStepBar, ghost);
  gtk_widget_class_bind_template_child (widget_class, StStepBar, choices);
}

static void
st_step_bar_init (StStepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
