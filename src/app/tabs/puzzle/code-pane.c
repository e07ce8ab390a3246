#include "app/tabs/puzzle/code-pane.h"

#include "app/tabs/puzzle/listing-pane.h"
#include "app/widgets/whole-lines.h"
#include "puzzles/listing.h"
#include "scenes/style.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define INDENT 12
#define CONTEXT 24

struct _StCodePane
{
  StPane parent_instance;

  GtkWidget *languages;
  GtkListBox *code;
  GtkExpander *heading;
  GtkListView *list;
  GtkStringList *entries;
  GArray *nodes;            /* of guint64, for each entry */
  const Strategy *strategy; /* whose pseudo-code is listed */
  gboolean is_folded;       /* as the page last asked */
};

G_DEFINE_FINAL_TYPE (StCodePane, st_code_pane, ST_TYPE_PANE)

static void
reveal_marked_line (StCodePane *self)
{
  int marked = moment_find_code_line (&st_pane_get_tutor (self)->moment);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->code, marked);

  if (row != NULL)
    st_widget_reveal (row, self->code, gtk_list_box_get_adjustment (self->code), CONTEXT);
}

static void
reveal_newest_entry (StCodePane *self)
{
  if (self->nodes->len > 0 && style_of (st_pane_get_tutor (self)->setup)->frontier_grows_at_end)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                self->nodes->len - 1);
}

static gboolean
reveal_later (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    reveal_newest_entry (self);
  return G_SOURCE_REMOVE;
}

/* The list cannot scroll before it has a height, nor in the midst of a layout. */
static void
on_list_resized (StCodePane *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, reveal_later, g_object_ref (self), g_object_unref);
}

static void
st_code_pane_bind (StPane *pane, Tutor *tutor)
{
  StCodePane *self = ST_CODE_PANE (pane);
  g_autoptr (Listing) listing = listing_new (tutor->setup);

  st_widget_show_if (self->languages, listing != NULL);
  g_signal_connect_object (gtk_list_box_get_adjustment (self->code), "changed",
                           G_CALLBACK (reveal_marked_line), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)),
                           "notify::page-size", G_CALLBACK (on_list_resized), self,
                           G_CONNECT_SWAPPED);
}

/* Every line has a row, and those that the program lacks are hidden. */
static void
add_row (StCodePane *self, const Setup *setup, const CodeLine *line)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (line->text), "xalign", 0.0F, "wrap",
                                   TRUE, "margin-start", line->indent * INDENT, NULL);
  GtkWidget *revealer = g_object_new (GTK_TYPE_REVEALER, "child", label, "reveal-child",
                                      setup_runs_line (setup, line), NULL);

  gtk_list_box_append (self->code, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", revealer,
                                                 "activatable", FALSE, NULL));
}

static void
follow_strategy (StCodePane *self, const Setup *setup)
{
  if (setup->strategy == self->strategy)
    return;
  self->strategy = setup->strategy;
  st_list_box_remove_all (self->code);
  for (const CodeLine *line = setup->strategy->code; line->text != NULL; line++)
    add_row (self, setup, line);
  gtk_expander_set_label (self->heading, _ (style_of (setup)->frontier_title));
}

/* A line that a technique has just brought slides in. */
static void
mark_code (StCodePane *self, const Tutor *tutor)
{
  const CodeLine *code = tutor->setup->strategy->code;
  int marked = moment_find_code_line (&tutor->moment);

  for (int i = 0; code[i].text != NULL; i++)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->code, i);
      gboolean runs = setup_runs_line (tutor->setup, &code[i]);

      st_widget_show_if (row, runs);
      gtk_revealer_set_reveal_child (GTK_REVEALER (gtk_list_box_row_get_child (row)), runs);
      st_widget_set_class (row, "marked", i == marked);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, i == marked,
                                   -1);
    }
}

/* The entries that stay are left alone, so that the one with the focus keeps it. */
static void
replace_entries (StCodePane *self, GPtrArray *texts)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->entries));
  guint same = 0;

  while (same < MIN (count, texts->len)
         && g_str_equal (gtk_string_list_get_string (self->entries, same),
                         g_ptr_array_index (texts, same)))
    same++;
  g_ptr_array_add (texts, NULL);
  gtk_string_list_splice (self->entries, same, count - same,
                          (const char *const *) texts->pdata + same);
}

static void
refresh (StCodePane *self)
{
  const Tutor *tutor = st_pane_get_tutor (self);
  g_autoptr (GArray) frontier = style_list_frontier (&tutor->moment, walk_get_search (tutor->walk));
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  follow_strategy (self, tutor->setup);
  mark_code (self, tutor);
  reveal_marked_line (self);
  g_array_set_size (self->nodes, 0);
  for (guint i = 0; i < frontier->len; i++)
    {
      const FrontierEntry *entry = &g_array_index (frontier, FrontierEntry, i);

      g_ptr_array_add (texts, entry->text);
      g_array_append_val (self->nodes, entry->node);
    }
  replace_entries (self, texts);
  reveal_newest_entry (self);
}

void
st_code_pane_set_folded (StCodePane *self, gboolean folded)
{
  if (folded != self->is_folded)
    gtk_expander_set_expanded (self->heading, !folded);
  self->is_folded = folded;
}

static void
on_activate (StCodePane *self, guint position)
{
  if (position < self->nodes->len && g_array_index (self->nodes, guint64, position) != NO_NODE)
    tutor_go_to_node (st_pane_get_tutor (self), g_array_index (self->nodes, guint64, position));
}

static void
st_code_pane_update (StPane *pane, Tutor *tutor, Change changes)
{
  if ((changes & CHANGE_STEP) && gtk_widget_get_mapped (GTK_WIDGET (pane)))
    refresh (ST_CODE_PANE (pane));
}

static void
st_code_pane_finalize (GObject *object)
{
  g_array_unref (ST_CODE_PANE (object)->nodes);
  G_OBJECT_CLASS (st_code_pane_parent_class)->finalize (object);
}

static void
st_code_pane_class_init (StCodePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_code_pane_finalize;
  ST_PANE_CLASS (klass)->bind = st_code_pane_bind;
  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_code_pane_update;
  g_type_ensure (ST_TYPE_LISTING_PANE);
  g_type_ensure (ST_TYPE_WHOLE_LINES);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("code-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, StCodePane, languages);
  gtk_widget_class_bind_template_child (widget_class, StCodePane, code);
  gtk_widget_class_bind_template_child (widget_class, StCodePane, heading);
  gtk_widget_class_bind_template_child (widget_class, StCodePane, list);
  gtk_widget_class_bind_template_child (widget_class, StCodePane, entries);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
st_code_pane_init (StCodePane *self)
{
  self->nodes = g_array_new (FALSE, FALSE, sizeof (guint64));
  gtk_widget_init_template (GTK_WIDGET (self));
}
