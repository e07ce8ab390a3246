#include "app/widgets/wrap-bin.h"

struct _StWrapBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (StWrapBin, st_wrap_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode
st_wrap_bin_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
st_wrap_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
st_wrap_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static void
st_wrap_bin_class_init (StWrapBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = st_wrap_bin_get_request_mode;
  widget_class->measure = st_wrap_bin_measure;
  widget_class->size_allocate = st_wrap_bin_size_allocate;
}

static void
st_wrap_bin_init (StWrapBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
