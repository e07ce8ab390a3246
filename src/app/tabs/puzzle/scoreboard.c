#include "app/tabs/puzzle/scoreboard.h"

#include "app/tabs/puzzle/counters.h"
#include "text/format.h"

#include <glib/gi18n.h>

struct _StScoreboard
{
  StPane parent_instance;

  GtkLabel *counts;
  GtkLabel *key;
  GtkLabel *position;
  GtkWidget *next_lesson;
  gboolean shows_key;
};

G_DEFINE_FINAL_TYPE (StScoreboard, st_scoreboard, ST_TYPE_PANE)

/* The name of a mistake would give a lesson away. */
static const char *
name_cut (const Tutor *tutor, const Technique *technique)
{
  return technique->kind == TECHNIQUE_MISTAKE && tutor_is_discreet (tutor) ? _ ("The new cut")
                                                                           : _ (technique->title);
}

/* NULL if no cut is on. */
static char *
write_key (const Tutor *tutor)
{
  const Setup *setup = tutor->setup;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    {
      int badge = puzzle_get_badge (setup->puzzle, i);
      guint64 count = tutor->moment.counters.cuts[i];

      if (!HAS_TECHNIQUE (setup_get_cuts (setup), i))
        continue;
      if (text->len > 0)
        g_string_append (text, PHRASE_SEPARATOR);
      /* Translators: a cut's badge, its name, and how often it has cut. */
      g_string_append_printf (
        text, ngettext ("%1$s %2$s: %3$s cut", "%1$s %2$s: %3$s cuts", PLURAL (count)),
        CIRCLED (badge), name_cut (tutor, &setup->puzzle->techniques[i]), COUNT (count));
    }
  return g_string_free (text, text->len == 0);
}

static void
update_lesson (StScoreboard *self, const Tutor *tutor)
{
  int count = tutor_count_bookmarks (tutor);
  gboolean leads_on = tutor_has_ended_lesson (tutor);

  st_widget_show_if (self->next_lesson, leads_on);
  st_label_take_text (self->position, count > 0 && !leads_on ? g_strdup_printf (
                                        "%d / %d", tutor->navigation.bookmark + 1, count)
                                                             : NULL);
}

static void
st_scoreboard_update (StPane *pane, Tutor *tutor, Change changes)
{
  StScoreboard *self = ST_SCOREBOARD (pane);

  if (!(changes & (CHANGE_STEP | CHANGE_PROGRESS | CHANGE_NEWS | CHANGE_DRAFT)))
    return;

  g_autofree char *step = st_describe_step (tutor);
  g_autofree char *counts = st_describe_counts (tutor);

  st_label_take_phrases (self->counts, g_strconcat (step, PHRASE_SEPARATOR, counts, NULL));
  st_label_take_phrases (self->key, self->shows_key ? write_key (tutor) : NULL);
  update_lesson (self, tutor);
}

void
st_scoreboard_set_shows_key (StScoreboard *self, gboolean shows_key)
{
  self->shows_key = shows_key;
  st_pane_update (ST_PANE (self), CHANGE_NEWS);
}

static void
st_scoreboard_class_init (StScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_scoreboard_update;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("scoreboard.ui"));
  gtk_widget_class_bind_template_child (widget_class, StScoreboard, counts);
  gtk_widget_class_bind_template_child (widget_class, StScoreboard, key);
  gtk_widget_class_bind_template_child (widget_class, StScoreboard, position);
  gtk_widget_class_bind_template_child (widget_class, StScoreboard, next_lesson);
}

static void
st_scoreboard_init (StScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
