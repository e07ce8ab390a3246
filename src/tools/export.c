#include "tools/export.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "scenes/tree/marks.h"
#include "scenes/tree/painter.h"
#include "text/format.h"
#include "tools/loss.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MARGIN 20
#define LEGEND_HEIGHT 26
#define LEAST_TREE_WIDTH 720
#define MAP_WIDTH 1100
#define MAP_LEVEL 24
#define PNG_SCALE 2
#define MOST_PIXELS_ACROSS 12000

/* A tree of up to so many nodes is exported whole. */
#define WHOLE_TREE 200
#define USUAL_LEAVES 24

static const char *const view_names[N_EXPORT_VIEWS] = { "tree",    "puzzle",    "graph", "map",
                                                        "handout", "worksheet", "grid" };

typedef struct
{
  Moment moment;
  Scene *scene;     /* either this */
  const View *view; /* or this */
  Rect area;
  char *sentence;
  Font font;
  Map map; /* or this */
} Figure;

const char *
export_view_name (ExportView view)
{
  return view_names[view];
}

gboolean
export_view_from_name (const char *name, ExportView *view)
{
  for (ExportView each = 0; each < N_EXPORT_VIEWS; each++)
    if (g_str_equal (name, view_names[each]))
      {
        *view = each;
        return TRUE;
      }
  return FALSE;
}

gboolean
export_view_has_pages (ExportView view)
{
  return view == EXPORT_HANDOUT || view == EXPORT_WORKSHEET;
}

ExportFormat
export_format_of_path (const char *path)
{
  static const char *const extensions[FORMAT_UNKNOWN] = { ".svg", ".pdf", ".png", ".dot" };
  g_autofree char *lower = g_ascii_strdown (path, -1);
  ExportFormat format = 0;

  while (format < FORMAT_UNKNOWN && !g_str_has_suffix (lower, extensions[format]))
    format++;
  return format;
}

static const char *
find_objection (const Puzzle *puzzle, ExportView view, ExportFormat format)
{
  if (format == FORMAT_UNKNOWN)
    return _ ("the name has no known extension; expected .svg, .pdf, .png or .dot");
  if (view == EXPORT_GRAPH && puzzle->pictures.graph_dot == NULL)
    return _ ("this puzzle has no graph; expected another view, such as tree or map");
  if (view == EXPORT_GRID && !puzzle->pictures.leads)
    return _ ("this search walks no grid; expected another view, such as tree or map");
  if (export_view_has_pages (view) && format != FORMAT_PDF)
    return _ ("a handout or a worksheet has pages; expected a name that ends in .pdf");
  if (view == EXPORT_MAP && format == FORMAT_DOT)
    return _ ("the map is a picture; expected .svg, .pdf or .png");
  return (view == EXPORT_PUZZLE || view == EXPORT_GRID) && format == FORMAT_DOT
           ? _ ("the puzzle is a picture; expected .svg, .pdf or .png")
           : NULL;
}

gboolean
export_check (const Puzzle *puzzle, ExportView view, ExportFormat format, GError **error)
{
  const char *objection = find_objection (puzzle, view, format);

  if (objection != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, objection);
  return objection == NULL;
}

/* The cursor's trail always covers a tree this small, and is left as it is. */
static Scene *
create_scene (Walk *walk)
{
  guint64 nodes = counters_nodes (&walk_get_search (walk)->progress.counters);
  SceneRequest request = {
    walk->setup,
    walk->cursor,
    walk->model,
    walk->layers,
    .width = LEAST_TREE_WIDTH,
    .height = 360,
    .zoom = 1,
    .leaves = nodes <= WHOLE_TREE ? WHOLE_TREE : USUAL_LEAVES,
  };

  return scene_new (&request);
}

static void
paint_figure (const Figure *figure, cairo_t *cr)
{
  g_auto (Canvas) canvas = { 0 };
  Rect area = figure->area;
  double bottom = area.y + area.height;

  canvas_init (&canvas, cr, EXPORT_PALETTE);
  canvas_set_ink (&canvas, INK_PAPER, 1);
  cairo_paint (cr);
  if (figure->scene != NULL)
    {
      scene_paint (figure->scene, &canvas, area,
                   &(Shot){ rect_center (figure->scene->bounds), NULL, 1 });
      paint_legend (figure->moment.setup, &canvas,
                    (Rect){ area.x, bottom, area.width, LEGEND_HEIGHT });
      bottom += LEGEND_HEIGHT;
    }
  else if (figure->map.outline != NULL)
    map_paint (&figure->map, &canvas, area);
  else
    figure->view->paint (&figure->moment, &canvas, area, 1);
  draw_paragraph (&canvas, figure->sentence, (Point){ area.x, bottom + MARGIN / 2.0 },
                  figure->font);
}

cairo_status_t
export_append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static const cairo_user_data_key_t failure_key;

/* A surface does not learn by itself that a drawing on it, or a copy of it, has failed. */
static void
note_failure (cairo_surface_t *surface, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS)
    cairo_surface_set_user_data (surface, &failure_key, GINT_TO_POINTER (status), NULL);
}

void
export_end_drawing (cairo_t *cr, cairo_surface_t *surface)
{
  note_failure (surface, cairo_status (cr));
  cairo_destroy (cr);
}

GBytes *
export_finish (cairo_surface_t *surface, GByteArray *bytes, GError **error)
{
  cairo_surface_finish (surface);

  cairo_status_t noted = GPOINTER_TO_INT (cairo_surface_get_user_data (surface, &failure_key));
  cairo_status_t status = noted != CAIRO_STATUS_SUCCESS ? noted : cairo_surface_status (surface);
  g_autoptr (GBytes) result = g_byte_array_free_to_bytes (bytes);

  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer (&result);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("this cannot be written: %s"),
               cairo_status_to_string (status));
  return NULL;
}

static cairo_surface_t *
create_surface (ExportFormat format, double width, double height, GByteArray *bytes)
{
  if (format == FORMAT_SVG)
    return cairo_svg_surface_create_for_stream (export_append, bytes, width, height);
  if (format == FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream (export_append, bytes, width, height);

  double scale = MIN (PNG_SCALE, MOST_PIXELS_ACROSS / MAX (width, height));
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_RGB24, (int) ceil (width * scale), (int) ceil (height * scale));

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

char *
export_list_cuts (const Setup *setup)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (setup_get_cuts (setup), i))
      g_string_append_printf (text, "%s %s    ", CIRCLED (puzzle_get_badge (setup->puzzle, i)),
                              _ (setup->puzzle->techniques[i].title));
  return g_string_free (text, FALSE);
}

static char *
write_caption (const Figure *figure)
{
  const Setup *setup = figure->moment.setup;
  g_autofree char *sentence = moment_explain (&figure->moment);
  g_autofree char *cuts = export_list_cuts (setup);
  GString *text = g_string_new (NULL);

  if (figure->scene != NULL && *cuts != '\0')
    g_string_append_printf (text, "%s\n", cuts);
  g_string_append (text, sentence);
  if (setup_may_be_wrong (setup))
    g_string_append_printf (text, "\n⚠ %s",
                            _ ("A mistake is on, so this search is not to be trusted."));
  return g_string_free (text, FALSE);
}

static GBytes *
render (Figure *figure, ExportFormat format, GError **error)
{
  g_autofree char *sentence = write_caption (figure);
  GByteArray *bytes = g_byte_array_new ();

  figure->sentence = sentence;
  figure->font = (Font){ 17, INK_TEXT, .max_width = figure->area.width };

  double below =
    paragraph_extent (sentence, figure->font).height + (figure->scene != NULL ? LEGEND_HEIGHT : 0);
  cairo_surface_t *surface =
    create_surface (format, ceil (figure->area.width + 2 * MARGIN),
                    ceil (figure->area.height + below + 2.5 * MARGIN), bytes);
  cairo_t *cr = cairo_create (surface);

  paint_figure (figure, cr);
  export_end_drawing (cr, surface);
  if (format == FORMAT_PNG)
    note_failure (surface, cairo_surface_write_to_png_stream (surface, export_append, bytes));
  figure->sentence = NULL;
  return export_finish (surface, bytes, error);
}

static void
add_map (Figure *figure, Walk *walk)
{
  figure->map = mapper_take_map (walk_need_mapper (walk));
  figure->map.current = walk_get_search (walk);
  figure->map.is_fixed = TRUE;
  figure->area.width = MAP_WIDTH;
  figure->area.height =
    CLAMP (MAP_LEVEL * outline_count_levels (figure->map.outline), 280, 640) + 80;
}

GBytes *
export_step (Walk *walk, ExportView view, ExportFormat format, GError **error)
{
  const Puzzle *puzzle = walk->setup->puzzle;
  g_autoptr (Scene) scene = view == EXPORT_TREE ? create_scene (walk) : NULL;
  Figure figure = { moment_of_search (walk->setup, walk_get_search (walk)),
                    scene,
                    &puzzle->pictures.views[view == EXPORT_GRAPH ? 1 : 0],
                    { MARGIN, MARGIN, view == EXPORT_GRAPH || view == EXPORT_GRID ? 860 : 560,
                      500 } };

  if (format == FORMAT_DOT)
    {
      char *dot =
        scene != NULL ? scene_write_dot (scene) : puzzle->pictures.graph_dot (&figure.moment);

      return g_bytes_new_take (dot, strlen (dot));
    }
  if (scene != NULL)
    figure.area = (Rect){ MARGIN, MARGIN, MAX (scene->bounds.width + MARGIN, LEAST_TREE_WIDTH),
                          scene->bounds.height };
  if (view == EXPORT_MAP)
    add_map (&figure, walk);
  return render (&figure, format, error);
}
