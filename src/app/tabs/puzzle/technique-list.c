#include "app/tabs/puzzle/technique-list.h"

#include "app/tabs/puzzle/counters.h"
#include "app/tabs/puzzle/technique-row.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define CONTEXT 4

struct _StTechniqueList
{
  StPane parent_instance;

  GtkWidget *strategy_row;
  GtkMenuButton *strategy;
  GtkMenuButton *preset;
  GtkAdjustment *adjustment;
  GtkWidget *lists;
  GtkListBox *usual;
  GtkExpander *extras_expander;
  GtkListBox *extras;
  GtkExpander *mistakes_expander;
  GtkListBox *mistakes;
  GtkLabel *estimate;
  StTechniqueRow *rows[MAX_TECHNIQUES];
  TechniqueSet shown;
  const Strategy *offered; /* the list that the menu has */
  gpointer latest;         /* the part that changed last, or NULL */
};

static guint reshaped_signal;

G_DEFINE_FINAL_TYPE (StTechniqueList, st_technique_list, ST_TYPE_PANE)

static gboolean
reveal_now (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  StTechniqueList *self = ST_TECHNIQUE_LIST (widget);

  if (self->latest != NULL && gtk_widget_get_mapped (self->latest))
    st_widget_reveal (self->latest, self->lists, self->adjustment, CONTEXT);
  return G_SOURCE_REMOVE;
}

/* The adjustment changes before the rows have their new places, so this waits for a frame. */
static void
reveal_latest (StTechniqueList *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_now, NULL, NULL);
}

static void
on_reshaped (StTechniqueList *self)
{
  g_signal_emit (self, reshaped_signal, 0);
}

static void
on_expanded (StTechniqueList *self, GParamSpec *pspec, GtkExpander *expander)
{
  self->latest = expander;
  on_reshaped (self);
}

static void
on_row_activated (StTechniqueList *self, StTechniqueRow *row)
{
  self->latest = row;
  st_technique_row_toggle_details (row);
  on_reshaped (self);
}

static GtkListBox *
choose_list (StTechniqueList *self, const Technique *technique)
{
  if (technique->kind == TECHNIQUE_MISTAKE)
    return self->mistakes;
  return technique->extra ? self->extras : self->usual;
}

static void
offer_strategies (StTechniqueList *self, const Setup *setup)
{
  const Strategy *strategies = puzzle_get_strategies (setup->puzzle, setup->input);

  if (strategies == self->offered)
    return;

  g_autoptr (GMenu) menu = g_menu_new ();

  self->offered = strategies;
  for (const Strategy *strategy = strategies; strategy->name != NULL; strategy++)
    {
      g_autofree char *action = g_strconcat ("win.strategy::", strategy->name, NULL);

      g_menu_append (menu, _ (strategy->title), action);
    }
  gtk_menu_button_set_menu_model (self->strategy, G_MENU_MODEL (menu));
  st_widget_show_if (self->strategy_row, puzzle_has_strategies (setup->puzzle));
}

static void
st_technique_list_bind (StPane *pane, Tutor *tutor)
{
  StTechniqueList *self = ST_TECHNIQUE_LIST (pane);

  for (int i = 0; i < tutor->setup->puzzle->n_techniques; i++)
    {
      GtkListBox *list = choose_list (self, &tutor->setup->puzzle->techniques[i]);

      self->rows[i] = st_technique_row_new (tutor, i);
      gtk_list_box_append (list, GTK_WIDGET (self->rows[i]));
      st_widget_show_if (list, TRUE);
    }
  self->shown = tutor->setup->techniques;
}

static char *
describe_estimate (const Tutor *tutor)
{
  const Progress *ahead = &tutor->walk->status.progress;
  g_autofree char *formula = NULL;
  Snippet size = format_magnitude (tutor->setup->puzzle->estimate (tutor->setup->plan, &formula));

  if (tutor_keeps_secrets (tutor))
    return g_strdup ("");
  if (!outcome_is_finished (ahead->outcome))
    return g_strdup_printf (_ ("Estimate: %1$s ≈ %2$s"), formula, size.text);
  return g_strdup_printf (ngettext ("Estimate: %1$s ≈ %2$s · Real: %3$s node",
                                    "Estimate: %1$s ≈ %2$s · Real: %3$s nodes",
                                    PLURAL (counters_nodes (&ahead->counters))),
                          formula, size.text, COUNT (counters_nodes (&ahead->counters)));
}

static void
unfold (StTechniqueList *self, const Technique *technique)
{
  if (technique->kind == TECHNIQUE_MISTAKE)
    gtk_expander_set_expanded (self->mistakes_expander, TRUE);
  else if (technique->extra)
    gtk_expander_set_expanded (self->extras_expander, TRUE);
}

/* A technique that is on must not be out of sight, nor a switch that a bookmark has moved. */
static void
update_choice (StTechniqueList *self, const Tutor *tutor)
{
  TechniqueSet techniques = tutor->setup->techniques;
  Preset preset = PRESET_NONE;

  st_menu_button_set_label (self->preset,
                            puzzle_match_preset (tutor->setup->puzzle, techniques, &preset)
                              ? preset_title (preset)
                              : _ ("Custom"));
  for (int i = 0; i < tutor->setup->puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (techniques, i))
      unfold (self, &tutor->setup->puzzle->techniques[i]);
  for (int i = 0; i < tutor->setup->puzzle->n_techniques; i++)
    if ((techniques ^ self->shown) == TECHNIQUE_BIT (i)
        || HAS_TECHNIQUE (techniques & ~self->shown, i))
      self->latest = self->rows[i];
  if (techniques != self->shown)
    reveal_latest (self);
  self->shown = techniques;
}

static void
update_strategy (StTechniqueList *self, const Setup *setup)
{
  gboolean has_extras = FALSE;

  offer_strategies (self, setup);
  st_menu_button_set_label (self->strategy, _ (setup->strategy->title));
  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    {
      gboolean is_used = !HAS_TECHNIQUE (setup->strategy->unused, i);

      st_widget_show_if (self->rows[i], is_used);
      has_extras |= is_used && setup->puzzle->techniques[i].extra;
    }
  st_widget_show_if (self->extras_expander, has_extras);
  if (puzzle_has_strategies (setup->puzzle))
    on_reshaped (self);
}

static void
st_technique_list_update (StPane *pane, Tutor *tutor, Change changes)
{
  StTechniqueList *self = ST_TECHNIQUE_LIST (pane);

  if (changes & CHANGE_SETUP)
    {
      update_choice (self, tutor);
      update_strategy (self, tutor->setup);
    }
  for (int i = 0; i < tutor->setup->puzzle->n_techniques && (changes & (CHANGE_STEP | CHANGE_NEWS));
       i++)
    st_technique_row_update (self->rows[i]);
  /* The name of a mistake would give a lesson away. */
  st_widget_show_if (
    self->mistakes_expander,
    (puzzle_get_kind (tutor->setup->puzzle, TECHNIQUE_MISTAKE) & ~tutor->setup->strategy->unused)
        != 0
      && !tutor_is_discreet (tutor));
  if (changes & CHANGE_PROGRESS)
    st_label_take_phrases (self->estimate, describe_estimate (tutor));
}

static void
st_technique_list_class_init (StTechniqueListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ST_PANE_CLASS (klass)->bind = st_technique_list_bind;
  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_technique_list_update;
  reshaped_signal = g_signal_new ("reshaped", ST_TYPE_TECHNIQUE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("technique-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, strategy_row);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, strategy);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, preset);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, adjustment);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, lists);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, usual);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, extras_expander);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, extras);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, mistakes_expander);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, mistakes);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueList, estimate);
  gtk_widget_class_bind_template_callback (widget_class, on_expanded);
  gtk_widget_class_bind_template_callback (widget_class, on_reshaped);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, reveal_latest);
}

static void
st_technique_list_init (StTechniqueList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
