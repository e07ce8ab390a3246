#include "draw/label.h"

#include "draw/log.h"
#include "platform/system.h"

#include <math.h>
#include <pango/pangocairo.h>

#define CACHED_LAYOUTS 4096
#define LONGEST_PLAIN_RUN 80
#define FAINTEST 0.005

/* Without hinting, text keeps its proportions at every zoom, so one layout serves them all. */
static PangoContext *
get_context (void)
{
  static PangoContext *context;

  if (context == NULL)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
    }
  return context;
}

static PangoLayout *
create_layout (const char *text, Font font, gboolean wrap)
{
  PangoLayout *layout = pango_layout_new (get_context ());
  PangoFontDescription *description = pango_font_description_new ();

  pango_font_description_set_family_static (description,
                                            font.mono ? system_look.mono : system_look.sans);
  pango_font_description_set_weight (description,
                                     font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (description, font.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);
  /* Or a line that runs from right to left would go to the far end of its width. */
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_text (layout, text, -1);
  if (font.max_width > 0)
    {
      pango_layout_set_width (layout, pango_units_from_double (font.max_width));
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_ellipsize (layout, wrap ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_MIDDLE);
    }
  return layout;
}

/* All that a layout depends on. */
typedef struct
{
  char *text;
  int half_points;
  int max_width;
  int style;
} LayoutKey;

static guint
hash_key (gconstpointer data)
{
  const LayoutKey *key = data;

  return g_str_hash (key->text) + 31 * (key->half_points + 31 * (guint) key->max_width)
         + key->style;
}

static gboolean
keys_are_equal (gconstpointer first, gconstpointer second)
{
  const LayoutKey *a = first;
  const LayoutKey *b = second;

  return a->half_points == b->half_points && a->max_width == b->max_width && a->style == b->style
         && g_str_equal (a->text, b->text);
}

static void
free_key (gpointer data)
{
  LayoutKey *key = data;

  g_free (key->text);
  g_free (key);
}

/* Laying text out costs far more than painting it, and each frame repeats most of the last. */
static PangoLayout *
get_layout (const char *text, Font font, gboolean wrap)
{
  static GHashTable *layouts;

  font.size = MAX (round (font.size * 2) / 2, 1);
  font.max_width = ceil (font.max_width);
  if (layouts == NULL)
    layouts = g_hash_table_new_full (hash_key, keys_are_equal, free_key, g_object_unref);

  int style = (font.bold ? 1 : 0) + (font.mono ? 2 : 0) + (wrap ? 4 : 0);
  LayoutKey key = { (char *) text, (int) (font.size * 2), (int) font.max_width, style };
  PangoLayout *layout = g_hash_table_lookup (layouts, &key);

  if (layout == NULL)
    {
      if (g_hash_table_size (layouts) >= CACHED_LAYOUTS)
        g_hash_table_remove_all (layouts);
      layout = create_layout (text, font, wrap);
      key.text = g_strdup (text);
      g_hash_table_insert (layouts, g_memdup2 (&key, sizeof key), layout);
    }
  return layout;
}

static Rect
extent_of (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  pango_layout_get_size (layout, &width, &height);
  return (Rect){ 0, 0, pango_units_to_double (width), pango_units_to_double (height) };
}

/* When cairo 1.16 puts a part of a Chinese font into a PDF, it breaks some of the characters. */
static gboolean
needs_outlines (const Canvas *canvas, const char *text)
{
  return cairo_surface_get_type (cairo_get_target (canvas->cr)) == CAIRO_SURFACE_TYPE_PDF
         && cells_in (text, -1) > g_utf8_strlen (text, -1);
}

static void
show (Canvas *canvas, PangoLayout *layout, Point corner, Ink ink)
{
  canvas_set_ink (canvas, ink, 1);
  if (needs_outlines (canvas, pango_layout_get_text (layout)))
    {
      cairo_move_to (canvas->cr, corner.x, corner.y);
      pango_cairo_layout_path (canvas->cr, layout);
      cairo_fill (canvas->cr);
      /* The text still lies on top, unseen, so that it can be found and copied. */
      canvas_set_ink (canvas, ink, FAINTEST);
    }
  cairo_move_to (canvas->cr, corner.x, corner.y);
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}

double
label_width (const char *text, Font font)
{
  return extent_of (get_layout (text, font, FALSE)).width;
}

Font
font_fit (const char *text, Font font, double width)
{
  font.max_width = 0;

  double wanted = label_width (text, font);

  if (wanted > width)
    font.size = floor (2 * font.size * MAX (width, 0) / wanted) / 2;
  return font;
}

/* Placed by its baseline, so that text in a fallback font lines up with its neighbors. */
double
draw_label (Canvas *canvas, const char *text, Point at, Font font)
{
  static const double shares[] = { [ALIGN_CENTER] = 0.5, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1 };
  PangoLayout *layout = get_layout (text, font, FALSE);
  double width = extent_of (layout).width;
  double baseline = pango_units_to_double (pango_layout_get_baseline (layout));

  at.x -= width * shares[font.align];
  show (canvas, layout, (Point){ at.x, at.y + 0.35 * font.size - baseline }, font.ink);
  canvas_log_label (canvas, text, (Rect){ at.x, at.y - 0.45 * font.size, width, 0.9 * font.size },
                    font.size, pango_layout_is_ellipsized (layout));
  return width;
}

double
draw_labelf (Canvas *canvas, Point at, Font font, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *text = g_strdup_vprintf (format, values);
  va_end (values);
  return draw_label (canvas, text, at, font);
}

Rect
paragraph_extent (const char *text, Font font)
{
  return extent_of (get_layout (text, font, TRUE));
}

void
draw_paragraph (Canvas *canvas, const char *text, Point corner, Font font)
{
  Rect extent = paragraph_extent (text, font);

  show (canvas, get_layout (text, font, TRUE), corner, font.ink);
  canvas_log_label (canvas, text, (Rect){ corner.x, corner.y, extent.width, extent.height },
                    font.size, FALSE);
}

void
draw_badge (Canvas *canvas, int number, Point center, double radius, Ink ink)
{
  draw_ring (canvas, center, radius, (Pen){ ink, radius / 7, FALSE });
  draw_labelf (canvas, center, (Font){ radius * 1.63, ink, .bold = TRUE }, "%d", number);
}

void
draw_bubble (Canvas *canvas, const char *text, Rect anchor, Rect area, double size)
{
  double margin = size * 0.7;
  Font font = { size, INK_PAPER, .max_width = CLAMP (area.width - 2 * margin - 8, 40, 26 * size) };
  Rect bubble = rect_inset (paragraph_extent (text, font), -margin);
  double below = anchor.y + anchor.height + 8;

  bubble.x = MAX (area.x + 4, MIN (rect_center (anchor).x - bubble.width / 2,
                                   area.x + area.width - bubble.width - 4));
  bubble.y = below + bubble.height <= area.y + area.height
               ? below
               : MAX (area.y, anchor.y - 8 - bubble.height);
  draw_box (canvas, bubble, 8, INK_TEXT, 0.94);
  draw_paragraph (canvas, text, (Point){ bubble.x + margin, bubble.y + margin }, font);
}

static int
cells_of (gunichar character)
{
  if (g_unichar_iszerowidth (character))
    return 0;
  return g_unichar_iswide (character) ? 2 : 1;
}

int
cells_in (const char *text, int n_characters)
{
  int cells = 0;

  for (const char *at = text; *at != '\0' && n_characters != 0;
       at = g_utf8_next_char (at), n_characters--)
    cells += cells_of (g_utf8_get_char (at));
  return cells;
}

gboolean
text_runs_leftward (const char *text)
{
  while (*text != '\0' && !g_unichar_isalpha (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  switch (g_unichar_get_script (g_utf8_get_char (text)))
    {
    case G_UNICODE_SCRIPT_ARABIC:
    case G_UNICODE_SCRIPT_HEBREW:
    case G_UNICODE_SCRIPT_NKO:
    case G_UNICODE_SCRIPT_SYRIAC:
    case G_UNICODE_SCRIPT_THAANA:
      return TRUE;
    default:
      return FALSE;
    }
}

CellRange
cells_locate (const char *text, int first, int count)
{
  int before = cells_in (text, first);
  int through = cells_in (text, first + count);

  return (CellRange){ text_runs_leftward (text) ? cells_in (text, -1) - through : before,
                      through - before };
}

/* The font gives plain letters one width, so a slight stretch puts them all on the grid at once. */
static void
draw_plain_cells (Canvas *canvas, const char *text, Point at, double cell, Font font)
{
  font.align = ALIGN_LEFT;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, at.x, at.y);
  cairo_scale (canvas->cr, MAX (cell, 0.1) / label_width ("m", font), 1);
  draw_label (canvas, text, (Point){ 0, 0 }, font);
  cairo_restore (canvas->cr);
}

void
draw_cells (Canvas *canvas, const char *text, Point at, double cell, Font font)
{
  Rect visible = canvas_get_visible (canvas);
  double way = text_runs_leftward (text) ? -1 : 1;

  font.align = ALIGN_CENTER;
  font.mono = TRUE;
  if (g_str_is_ascii (text) && strlen (text) <= LONGEST_PLAIN_RUN)
    {
      draw_plain_cells (canvas, text, at, cell, font);
      return;
    }
  at.x += way < 0 ? cells_in (text, -1) * cell : 0;
  for (const char *next = text; *next != '\0';)
    {
      const char *first = next;
      double width = cell * MAX (cells_of (g_utf8_get_char (first)), 1);
      Point center = { at.x + way * width / 2, at.y };

      do
        next = g_utf8_next_char (next);
      while (*next != '\0' && cells_of (g_utf8_get_char (next)) == 0);
      if (rect_overlaps (rect_around (center, width, font.size), visible))
        {
          g_autofree char *letter = g_strndup (first, next - first);

          draw_label (canvas, letter, center, font_fit (letter, font, width + 1));
        }
      at.x += way * width;
    }
}
