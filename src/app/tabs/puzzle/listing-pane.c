#include "app/tabs/puzzle/listing-pane.h"

#include "app/dialogs/dialogs.h"
#include "app/widgets/source-view.h"
#include "app/widgets/whole-lines.h"
#include "document/storage.h"
#include "puzzles/listing.h"

#include <glib/gi18n.h>

struct _StListingPane
{
  StPane parent_instance;

  StSourceView *view;
  GtkLabel *note;
  Listing *listing;
  TechniqueSet techniques;
};

G_DEFINE_FINAL_TYPE (StListingPane, st_listing_pane, ST_TYPE_PANE)

/* NULL if the program has all the techniques that are on. */
static char *
describe_missing (const Listing *listing, TechniqueSet techniques)
{
  TechniqueSet missing = techniques & ~listing_get_techniques (listing);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (int i = 0; i < listing->puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (missing, i))
      g_string_append_printf (titles, "%s%s", titles->len > 0 ? C_ ("list", ", ") : "",
                              _ (listing->puzzle->techniques[i].title));
  return missing != 0 ? g_strdup_printf (_ ("Only in the pseudo-code: %s"), titles->str) : NULL;
}

static void
load (StListingPane *self, const Setup *setup)
{
  g_clear_pointer (&self->listing, listing_free);
  self->listing = listing_new (setup);
  self->techniques = setup->techniques;
  if (self->listing == NULL)
    return;

  g_autofree char *text = listing_format_shown (self->listing, setup->techniques);

  st_source_view_set_text (self->view, text, self->listing->path);
  st_label_take_text (
    self->note, describe_missing (self->listing, setup->techniques & ~setup->strategy->unused));
}

static void
refresh (StListingPane *self)
{
  const Moment *moment = &st_pane_get_tutor (self)->moment;

  if (self->listing == NULL || !listing_serves (self->listing, moment->setup)
      || self->techniques != moment->setup->techniques)
    load (self, moment->setup);
  if (self->listing != NULL)
    st_source_view_mark_line (self->view, listing_find_line (self->listing, moment) + 1);
}

static void
write_program (GtkWindow *parent, GFile *file, gpointer text)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GError) error = NULL;

  if (path == NULL || !storage_write (path, text, strlen (text), &error))
    show_error (parent, _ ("Could Not Save the Program"),
                error != NULL ? error->message : _ ("Choose a folder on this computer."));
}

static void
on_save (StListingPane *self)
{
  static const char *const patterns[] = { "*.cpp", NULL };
  g_autofree char *name = g_strconcat (self->listing->puzzle->id, ".cpp", NULL);

  choose_file_to_save (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                       _ ("Save This Program"), NULL, name, patterns, write_program,
                       listing_format_program (self->listing, self->techniques), g_free);
}

static void
st_listing_pane_update (StPane *pane, Tutor *tutor, Change changes)
{
  if ((changes & CHANGE_STEP) && gtk_widget_get_mapped (GTK_WIDGET (pane)))
    refresh (ST_LISTING_PANE (pane));
}

static void
st_listing_pane_finalize (GObject *object)
{
  g_clear_pointer (&ST_LISTING_PANE (object)->listing, listing_free);
  G_OBJECT_CLASS (st_listing_pane_parent_class)->finalize (object);
}

static void
st_listing_pane_class_init (StListingPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_listing_pane_finalize;
  ST_PANE_CLASS (klass)->is_text = TRUE;
  ST_PANE_CLASS (klass)->update = st_listing_pane_update;
  g_type_ensure (ST_TYPE_SOURCE_VIEW);
  g_type_ensure (ST_TYPE_WHOLE_LINES);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("listing-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, StListingPane, view);
  gtk_widget_class_bind_template_child (widget_class, StListingPane, note);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
st_listing_pane_init (StListingPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
