#include "app/tabs/watch/margin.h"

#include "text/format.h"

#include <glib/gi18n.h>

struct _StMargin
{
  GtkSourceGutterRendererText parent_instance;

  GArray *sites;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (StMargin, st_margin, GTK_SOURCE_TYPE_GUTTER_RENDERER_TEXT)

static gboolean
never_fired (const Site *site)
{
  return site->kind == SITE_IF && site->taken == 0;
}

/* Of several on a line, a test that never fired says most, and then any test. */
static int
rank_site (const Site *site)
{
  if (never_fired (site))
    return 2;
  return site->kind == SITE_IF ? 1 : 0;
}

const Site *
st_margin_get_site (StMargin *self, int line)
{
  const Site *best = NULL;

  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *site = &g_array_index (self->sites, Site, i);

      if (site->line == line && (best == NULL || rank_site (site) > rank_site (best)))
        best = site;
    }
  return best;
}

/* As 9999, 12k or 1.9G. */
static Snippet
shorten (guint64 count)
{
  const char *unit = "kMGTPE";
  guint64 tenths = count / 100;
  Snippet text;

  for (; tenths >= 10000; tenths /= 1000)
    unit++;
  if (count < 10000)
    g_snprintf (text.text, sizeof text, "%u", (guint) count);
  else if (tenths < 100)
    g_snprintf (text.text, sizeof text, "%u.%u%c", (guint) tenths / 10, (guint) tenths % 10, *unit);
  else
    g_snprintf (text.text, sizeof text, "%u%c", (guint) tenths / 10, *unit);
  return text;
}

/* A right program has tests that never fire too, so they stand out without alarm. */
static const char *
choose_look (const Site *site)
{
  if (site->reached == 0)
    return "foreground='#77767b'";
  return never_fired (site) ? "weight='bold' background='#77767b' background_alpha='20%'" : "";
}

static char *
write_markup (const Site *site)
{
  const char *look = choose_look (site);

  if (site->kind == SITE_RETURN)
    return g_strdup_printf ("<span %s>%s</span>", look, shorten (site->taken).text);
  return g_strdup_printf ("<span %s>%s/%s</span>", look, shorten (site->taken).text,
                          shorten (site->reached).text);
}

static void
st_margin_query_data (GtkSourceGutterRenderer *renderer, GtkSourceGutterLines *lines, guint line)
{
  const Site *site = st_margin_get_site (ST_MARGIN (renderer), (int) line + 1);
  g_autofree char *markup = site != NULL ? write_markup (site) : g_strdup ("");

  gtk_source_gutter_renderer_text_set_markup (GTK_SOURCE_GUTTER_RENDERER_TEXT (renderer), markup,
                                              -1);
}

static gboolean
st_margin_query_activatable (GtkSourceGutterRenderer *renderer, GtkTextIter *iter,
                             GdkRectangle *area)
{
  return st_margin_get_site (ST_MARGIN (renderer), gtk_text_iter_get_line (iter) + 1) != NULL;
}

static void
st_margin_activate (GtkSourceGutterRenderer *renderer, GtkTextIter *iter, GdkRectangle *area,
                    guint button, GdkModifierType modifiers, int presses)
{
  g_signal_emit (renderer, chosen_signal, 0, gtk_text_iter_get_line (iter) + 1);
}

static void
describe_site (GString *text, const Site *site)
{
  if (site->kind == SITE_RETURN)
    g_string_append_printf (text, _ ("Times this return was taken: %s"), COUNT (site->taken));
  else
    g_string_append_printf (text, _ ("Times this “if” was true: %1$s of %2$s"), COUNT (site->taken),
                            COUNT (site->reached));
  g_string_append_c (text, '\n');
}

const char *
st_margin_get_advice (StMargin *self, int line)
{
  const Site *site = st_margin_get_site (self, line);

  if (site == NULL)
    return NULL;
  if (site->taken > 0)
    return _ ("Click to go to the next time.");
  if (site->reached == 0)
    return _ ("This input never leads here.");
  return _ ("It is never true on this input, which need not be a fault.");
}

static gboolean
st_margin_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  StMargin *self = ST_MARGIN (widget);
  GtkTextView *view =
    GTK_TEXT_VIEW (gtk_source_gutter_renderer_get_view (GTK_SOURCE_GUTTER_RENDERER (self)));
  g_autoptr (GString) text = g_string_new (NULL);
  GtkTextIter iter;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_LEFT, x, y, NULL, &y);
  gtk_text_view_get_line_at_y (view, &iter, y, NULL);
  for (guint i = 0; i < self->sites->len; i++)
    if (g_array_index (self->sites, Site, i).line == gtk_text_iter_get_line (&iter) + 1)
      describe_site (text, &g_array_index (self->sites, Site, i));
  if (text->len == 0)
    return FALSE;
  g_string_append (text, st_margin_get_advice (self, gtk_text_iter_get_line (&iter) + 1));
  gtk_tooltip_set_text (tooltip, text->str);
  return TRUE;
}

/* The font is that of the view, which grows in a presentation. */
static void
st_margin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  StMargin *self = ST_MARGIN (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);

  *minimum = *natural = 0;
  for (guint i = 0; orientation == GTK_ORIENTATION_HORIZONTAL && i < self->sites->len; i++)
    {
      g_autofree char *markup = write_markup (&g_array_index (self->sites, Site, i));
      int width;

      pango_layout_set_markup (layout, markup, -1);
      pango_layout_get_pixel_size (layout, &width, NULL);
      *minimum = *natural =
        MAX (*minimum,
             width + 2 * gtk_source_gutter_renderer_get_xpad (GTK_SOURCE_GUTTER_RENDERER (self)));
    }
}

StMargin *
st_margin_new (GtkSourceView *view, const Watch *watch)
{
  StMargin *self = g_object_new (ST_TYPE_MARGIN, "xalign", 1.0F, "yalign", 0.5F, "xpad", 4,
                                 "has-tooltip", TRUE, NULL);

  self->sites = watch_list_lines (watch);
  gtk_widget_add_css_class (GTK_WIDGET (self), "counts");
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT),
                            GTK_SOURCE_GUTTER_RENDERER (self), -40);
  return self;
}

static void
st_margin_finalize (GObject *object)
{
  g_array_unref (ST_MARGIN (object)->sites);
  G_OBJECT_CLASS (st_margin_parent_class)->finalize (object);
}

static void
st_margin_class_init (StMarginClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_margin_finalize;
  GTK_WIDGET_CLASS (klass)->measure = st_margin_measure;
  GTK_WIDGET_CLASS (klass)->query_tooltip = st_margin_query_tooltip;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->query_data = st_margin_query_data;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->query_activatable = st_margin_query_activatable;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->activate = st_margin_activate;
  chosen_signal = g_signal_new ("chosen", ST_TYPE_MARGIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
st_margin_init (StMargin *self)
{
}
