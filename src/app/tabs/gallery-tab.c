#include "app/tabs/gallery-tab.h"

#include "app/tabs/puzzle-card.h"

#include <glib/gi18n.h>

struct _StGalleryTab
{
  StTab parent_instance;

  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (StGalleryTab, st_gallery_tab, ST_TYPE_TAB)

StTab *
st_gallery_tab_new (void)
{
  return g_object_new (ST_TYPE_GALLERY_TAB, NULL);
}

static void
st_gallery_tab_describe (StTab *tab, TabInfo *info)
{
  info->title = g_strdup (_ ("New Tab"));
}

static void
st_gallery_tab_class_init (StGalleryTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ST_TAB_CLASS (klass)->describe = st_gallery_tab_describe;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("gallery-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, StGalleryTab, cards);
}

static void
st_gallery_tab_init (StGalleryTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < puzzle_count (); i++)
    gtk_flow_box_append (self->cards, st_puzzle_card_new (puzzle_at (i)));
}
