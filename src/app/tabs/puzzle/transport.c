#include "app/tabs/puzzle/transport.h"

#include "app/tabs/puzzle/counters.h"
#include "app/widgets/tail-row.h"
#include "scenes/style.h"
#include "text/format.h"

#include <glib/gi18n.h>

struct _StTransport
{
  StPane parent_instance;

  StTailRow *row;
  GtkButton *play;
  GtkButton *skip;
  GtkMenuButton *speed;
  GtkLabel *step;
  GtkLabel *counts;
};

G_DEFINE_FINAL_TYPE (StTransport, st_transport, ST_TYPE_PANE)

static char *
describe_speed (int speed)
{
  guint rate = speed_get_rate (speed);

  return rate == 0 ? g_strdup (_ ("Full speed"))
                   : g_strdup_printf (ngettext ("%s step/s", "%s steps/s", rate), COUNT (rate));
}

static int
measure_text (GtkLabel *label, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (label), text);
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* Two lines of counts, each as long as the number of steps. */
static void
reserve_room (StTransport *self, const Tutor *tutor)
{
  g_autoptr (GRegex) numbers = g_regex_new ("[0-9][0-9,]*", 0, 0, NULL);
  Snippet most = format_count (tutor->walk->status.progress.counters.steps);
  g_autofree char *step =
    g_regex_replace_literal (numbers, gtk_label_get_text (self->step), -1, 0, most.text, 0, NULL);
  g_autofree char *counts =
    g_regex_replace_literal (numbers, gtk_label_get_text (self->counts), -1, 0, most.text, 0, NULL);

  st_tail_row_set_needed (
    self->row, MAX (measure_text (self->step, step), measure_text (self->counts, counts) * 7 / 10));
}

/* A lesson or a question must not be told that no cut will come. */
static gboolean
may_have_cuts (const Tutor *tutor)
{
  const Progress *ahead = &tutor->walk->status.progress;

  if (outcome_is_finished (ahead->outcome) && !tutor_keeps_secrets (tutor))
    return ahead->counters.events[EVENT_CUT] > 0;
  return setup_get_cuts (tutor->setup) != 0;
}

/* The button skips to what this search has most to show of. */
static void
update_skip (StTransport *self, const Tutor *tutor)
{
  const char *label = style_of (tutor->setup)->step_out_title;
  const char *action = label != NULL ? "win.step-out" : "win.next-solution";

  if (may_have_cuts (tutor))
    {
      label = N_ ("Next Cut");
      action = "win.next-cut";
    }
  if (setup_can (tutor->setup, CAN_FIND_UNRESTORED))
    {
      /* Translators: goes to the next return that leaves an array other than its call found it. */
      label = N_ ("Next Unrestored");
      action = "win.next-unrestored";
    }
  if (g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (self->skip)), action) == 0)
    return;
  g_object_set (self->skip, "label", label != NULL ? _ (label) : _ ("Next Solution"), "action-name",
                action, NULL);
  st_button_let_shrink (self->skip);
}

static void
st_transport_update (StPane *pane, Tutor *tutor, Change changes)
{
  StTransport *self = ST_TRANSPORT (pane);

  if (changes & (CHANGE_SETUP | CHANGE_PROGRESS))
    update_skip (self, tutor);
  if (changes & CHANGE_MODE)
    {
      g_autofree char *speed = describe_speed (tutor->playback.speed);

      gtk_button_set_icon_name (self->play, tutor->playback.playing
                                              ? "media-playback-pause-symbolic"
                                              : "media-playback-start-symbolic");
      st_menu_button_set_label (self->speed, speed);
    }
  if (changes & (CHANGE_STEP | CHANGE_PROGRESS))
    {
      st_label_take_text (self->step, st_describe_step (tutor));
      st_label_take_phrases (self->counts, st_describe_counts (tutor));
    }
  if (changes & CHANGE_PROGRESS)
    reserve_room (self, tutor);
}

static void
st_transport_class_init (StTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_transport_update;
  g_type_ensure (ST_TYPE_TAIL_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("transport.ui"));
  gtk_widget_class_bind_template_child (widget_class, StTransport, row);
  gtk_widget_class_bind_template_child (widget_class, StTransport, play);
  gtk_widget_class_bind_template_child (widget_class, StTransport, skip);
  gtk_widget_class_bind_template_child (widget_class, StTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, StTransport, step);
  gtk_widget_class_bind_template_child (widget_class, StTransport, counts);
}

static void
st_transport_init (StTransport *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int speed = 0; speed < N_SPEEDS; speed++)
    {
      g_autofree char *label = describe_speed (speed);
      g_autofree char *action = g_strdup_printf ("win.speed(%d)", speed);

      g_menu_append (menu, label, action);
    }
  gtk_menu_button_set_menu_model (self->speed, G_MENU_MODEL (menu));
}
