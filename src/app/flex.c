#include "app/flex.h"

struct _StFlex
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (StFlex, st_flex, ADW_TYPE_BIN)

static GtkSizeRequestMode
st_flex_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
st_flex_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
st_flex_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static void
st_flex_class_init (StFlexClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = st_flex_get_request_mode;
  widget_class->measure = st_flex_measure;
  widget_class->size_allocate = st_flex_size_allocate;
}

static void
st_flex_init (StFlex *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
