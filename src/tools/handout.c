#include "tools/handout.h"

#include "document/bookmarks.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "scenes/marks.h"
#include "scenes/painter.h"
#include "text/format.h"
#include "tools/export.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

/* A4 on its side, in points, and the units that it is laid out in. */
#define PAGE_WIDTH 842
#define PAGE_HEIGHT 595
#define PAGE_SCALE 0.72
#define PAGE_MARGIN 36
#define PICTURE_WIDTH 340
#define GAP 18
#define LEGEND_HEIGHT 24
#define MOST_NOTE_HEIGHT 260

struct Handout
{
  Document *document;
  Limits limits;
  int page;
  Walk *walk;
  gboolean aimed;
  int strayed; /* the first page whose place does not exist, from 1; or 0 */
  GByteArray *bytes;
  cairo_surface_t *surface;
};

Handout *
handout_new (const Document *document, Limits limits)
{
  Handout *self = g_new0 (Handout, 1);
  g_autofree char *data = document_write (document, ".puzzle");

  self->document = document_from_text (data, NULL, NULL, NULL);
  self->limits = limits;
  self->bytes = g_byte_array_new ();
  self->surface =
    cairo_pdf_surface_create_for_stream (export_append, self->bytes, PAGE_WIDTH, PAGE_HEIGHT);
  return self;
}

void
handout_free (Handout *self)
{
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->bytes, g_byte_array_unref);
  g_clear_pointer (&self->walk, walk_free);
  document_free (self->document);
  g_free (self);
}

static int
count_pages (const Handout *self)
{
  return MAX (bookmarks_count (self->document), 1);
}

static void
cut_top (Rect *area, double height)
{
  area->y += height;
  area->height -= height;
}

static void
paint_heading (const Handout *self, Canvas *canvas, Rect *area)
{
  g_autofree char *title = document_get_note (self->document, "Title");
  Point at = { area->x, area->y + 12 };

  draw_label (canvas, *title != '\0' ? title : _ (self->walk->problem->puzzle->title), at,
              (Font){ 24, INK_TEXT, ALIGN_LEFT, .bold = TRUE, .max_width = area->width - 300 });
  at.x += area->width;
  draw_labelf (canvas, at, (Font){ 15, INK_DIM, ALIGN_RIGHT }, _ ("Step %1$s · page %2$d of %3$d"),
               COUNT (walk_get_step (self->walk)), self->page + 1, count_pages (self));
  cut_top (area, 40);
}

static void
paint_note (const Handout *self, Canvas *canvas, Rect *area)
{
  g_autofree char *note = bookmarks_count (self->document) > 0
                            ? bookmarks_get_note (self->document, self->page)
                            : document_get_note (self->document, "Notes");
  Font font = { 19, INK_TEXT, .max_width = area->width };

  while (font.size > 6 && paragraph_extent (note, font).height > MOST_NOTE_HEIGHT)
    font.size--;
  draw_paragraph (canvas, note, (Point){ area->x, area->y }, font);
  cut_top (area, *note != '\0' ? paragraph_extent (note, font).height + GAP : 0);
}

static void
paint_sentence (const Moment *moment, Canvas *canvas, Rect *area)
{
  g_autofree char *sentence = moment_explain (moment);
  g_autofree char *cuts = export_list_cuts (moment->problem);
  Font font = { 17, INK_TEXT, .max_width = area->width - 2 * GAP };
  double height = paragraph_extent (sentence, font).height + GAP;
  Rect box = { area->x, area->y + area->height - height, area->width, height };

  draw_outline (canvas, box, 8, (Pen){ INK_LINE, 1, FALSE });
  draw_paragraph (canvas, sentence, (Point){ box.x + GAP, box.y + GAP / 2.0 }, font);
  draw_label (canvas, cuts, (Point){ area->x + PICTURE_WIDTH + GAP + 2, box.y - 16 },
              (Font){ 13, INK_DIM, ALIGN_LEFT, .max_width = area->width - PICTURE_WIDTH - GAP });
  area->height -= height + 28;
}

static void
paint_pictures (const Moment *moment, Canvas *canvas, Rect area)
{
  const View *views = moment->problem->puzzle->pictures.views;
  double share = views[1].paint != NULL ? 0.42 : 1;

  views[0].paint (moment, canvas, (Rect){ area.x, area.y, area.width, area.height * share }, 1);
  cut_top (&area, area.height * share + 6);
  if (views[1].paint != NULL)
    views[1].paint (moment, canvas, area, 1);
}

static void
paint_tree (Walk *walk, Canvas *canvas, Rect area)
{
  SceneRequest request = { walk->problem,
                           walk->cursor,
                           walk->model,
                           .width = area.width,
                           .height = area.height - LEGEND_HEIGHT,
                           .zoom = 1 };
  g_autoptr (Scene) scene = scene_new (&request);

  scene->scale =
    CLAMP (MIN (request.width / scene->bounds.width, request.height / scene->bounds.height),
           LABEL_ZOOM, 1);
  scene_paint (scene, canvas, (Rect){ area.x, area.y, request.width, request.height },
               &(Shot){ scene_get_focus (scene, request.width, request.height), NULL, 1 });
  paint_legend (walk->problem, canvas,
                (Rect){ area.x, area.y + request.height, area.width, LEGEND_HEIGHT });
}

static void
paint_page (const Handout *self)
{
  cairo_t *cr = cairo_create (self->surface);
  g_auto (Canvas) canvas = { 0 };
  Moment moment = moment_of_search (self->walk->problem, walk_get_search (self->walk));

  moment.discreet = self->page + 1 < count_pages (self);
  canvas_init (&canvas, cr, (Palette){ .high_contrast = TRUE });

  Rect area =
    rect_inset (canvas_enter (&canvas, (Rect){ 0, 0, PAGE_WIDTH, PAGE_HEIGHT }, PAGE_SCALE),
                PAGE_MARGIN / PAGE_SCALE);

  paint_heading (self, &canvas, &area);
  paint_note (self, &canvas, &area);
  paint_sentence (&moment, &canvas, &area);
  paint_pictures (&moment, &canvas, (Rect){ area.x, area.y, PICTURE_WIDTH, area.height });
  paint_tree (
    self->walk, &canvas,
    (Rect){ area.x + PICTURE_WIDTH + GAP, area.y, area.width - PICTURE_WIDTH - GAP, area.height });
  canvas_leave (&canvas);
  cairo_show_page (cr);
  cairo_destroy (cr);
}

static void
aim (Handout *self)
{
  const Document *document = self->document;
  g_auto (SavedPlace) saved = bookmarks_count (document) > 0
                                ? bookmarks_get_place (document, self->page)
                                : document_get_place (document);

  if (self->walk == NULL || self->walk->problem->techniques != saved.techniques)
    {
      g_autoptr (Problem) problem = document_get_problem (document, saved.techniques);

      g_clear_pointer (&self->walk, walk_free);
      self->walk = walk_new_whole (problem, self->limits);
    }
  saved_place_aim (&saved, self->walk->problem, self->walk->cursor);
  self->aimed = TRUE;
}

gboolean
handout_work (Handout *self, gint64 deadline)
{
  if (!self->aimed)
    aim (self);
  Arrival arrival = cursor_work (self->walk->cursor, deadline);

  if (cursor_get_goal (self->walk->cursor) != NULL)
    return TRUE;
  if (arrival != ARRIVAL_EXACT && self->strayed == 0)
    self->strayed = self->page + 1;
  paint_page (self);
  self->aimed = FALSE;
  return ++self->page < count_pages (self);
}

char *
handout_get_warning (const Handout *self)
{
  if (self->strayed == 0)
    return NULL;
  return g_strdup_printf (
    _ ("The search does not reach the place of page %d, so the nearest is shown"), self->strayed);
}

GBytes *
handout_finish (Handout *self, GError **error)
{
  return export_finish (g_steal_pointer (&self->surface), g_steal_pointer (&self->bytes), error);
}
