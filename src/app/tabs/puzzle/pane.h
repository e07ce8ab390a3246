/* A part of a tab that shows its tutor, and is told when that changes. */
#pragma once

#include "tutor/tutor.h"

#include <adwaita.h>

#define UI_PATH(name) "/org/searchtutor/SearchTutor/" name

#define ST_TYPE_PANE (st_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (StPane, st_pane, ST, PANE, GtkBox)

struct _StPaneClass
{
  GtkBoxClass parent_class;

  /* The pane is there to be read, so in fast play it changes only a few times a second. */
  gboolean is_text;

  /* Optional: builds what depends on the kind of puzzle. */
  void (*bind) (StPane *pane, Tutor *tutor);
  void (*update) (StPane *pane, Tutor *tutor, Change changes);
};

/* Gives @tutor to every pane within @root, and adds them to @panes. */
void st_pane_bind_all (GtkWidget *root, Tutor *tutor, GPtrArray *panes);
void st_pane_update (StPane *pane, Change changes);
Tutor *st_pane_get_tutor (gpointer pane);

/* Too fast for each step to be read. */
gboolean st_is_playing_fast (const Tutor *tutor);

/* Small helpers for the panes. Those named "take" free the text, and hide the label if it is NULL.
 */
void st_label_take_text (GtkLabel *label, char *text);
void st_widget_set_class (gpointer widget, const char *name, gboolean on);
void st_widget_set_label (gpointer widget, const char *label);
void st_menu_button_set_label (GtkMenuButton *button, const char *label);

/* Adds an item that shows the user's @text as it is, and gives @target to @action. */
void st_menu_append_text (GMenu *menu, const char *text, const char *action, const char *target);

/* How much larger than usual its text is: at least 1. */
double st_widget_get_text_scale (gpointer widget);

/* For a button that has been given a label. */
void st_button_let_shrink (gpointer button);
void st_widget_show_if (gpointer widget, gboolean visible);

/* Scrolls so that @widget is in view, with @margin around it. @adjustment scrolls @content. */
void st_widget_reveal (gpointer widget, gpointer content, GtkAdjustment *adjustment, double margin);
void st_box_remove_all (GtkBox *box);
void st_list_box_remove_all (GtkListBox *list);
void st_flow_box_remove_all (GtkFlowBox *box);
