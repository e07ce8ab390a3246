#include "tools/paper/sheets.h"

#include "draw/shapes.h"
#include "scenes/tree/marks.h"
#include "scenes/tree/painter.h"
#include "text/format.h"
#include "tools/export.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* A4 in points, and the units that it is laid out in. */
#define PAGE_WIDTH 595
#define PAGE_HEIGHT 842
#define PAGE_SCALE 0.6
#define PAGE_MARGIN 30
#define HEAD_HEIGHT 38
#define LINE_HEIGHT 22
#define FOOT_HEIGHT (2 * LINE_HEIGHT)
#define PICTURE_WIDTH 250

/* More than a page holds, so that a long note is never laid out whole. */
#define MOST_CHARACTERS_A_PAGE 9000

struct Sheets
{
  char *title;
  GByteArray *bytes;
  cairo_surface_t *surface;
  cairo_t *cr; /* NULL between pages */
  Canvas canvas;
  Rect body;
  double used;
  int page;
  Setup *legend; /* with every technique that this page shows; or NULL */
};

Sheets *
sheets_new (const char *title)
{
  Sheets *self = g_new0 (Sheets, 1);
  Rect page = rect_inset ((Rect){ 0, 0, PAGE_WIDTH / PAGE_SCALE, PAGE_HEIGHT / PAGE_SCALE },
                          PAGE_MARGIN / PAGE_SCALE);

  self->title = g_strdup (title);
  self->body =
    (Rect){ page.x, page.y + HEAD_HEIGHT, page.width, page.height - HEAD_HEIGHT - FOOT_HEIGHT };
  self->bytes = g_byte_array_new ();
  self->surface =
    cairo_pdf_surface_create_for_stream (export_append, self->bytes, PAGE_WIDTH, PAGE_HEIGHT);
  return self;
}

static void
begin_page (Sheets *self)
{
  Point at = { self->body.x, self->body.y - HEAD_HEIGHT + 12 };

  self->cr = cairo_create (self->surface);
  self->used = 0;
  canvas_init (&self->canvas, self->cr, (Palette){ .high_contrast = TRUE });
  canvas_enter (&self->canvas, (Rect){ 0, 0, PAGE_WIDTH, PAGE_HEIGHT }, PAGE_SCALE);
  draw_label (
    &self->canvas, self->title, at,
    (Font){ 24, INK_TEXT, ALIGN_LEFT, .bold = TRUE, .max_width = self->body.width - 100 });
  draw_labelf (&self->canvas, (Point){ at.x + self->body.width, at.y },
               (Font){ 15, INK_DIM, ALIGN_RIGHT }, _ ("Page %d"), ++self->page);
}

static void
paint_foot (Sheets *self)
{
  g_autofree char *cuts = export_list_cuts (self->legend);
  Rect line = { self->body.x, self->body.y + self->body.height, self->body.width, LINE_HEIGHT };

  paint_legend (self->legend, &self->canvas, line);
  draw_label (&self->canvas, cuts, (Point){ line.x + 2, line.y + 1.5 * LINE_HEIGHT },
              font_fit (cuts, (Font){ 13, INK_DIM, ALIGN_LEFT }, line.width));
}

void
sheets_break (Sheets *self, const char *title)
{
  if (title != NULL)
    {
      g_free (self->title);
      self->title = g_strdup (title);
    }
  if (self->cr == NULL)
    return;
  if (self->legend != NULL)
    paint_foot (self);
  canvas_leave (&self->canvas);
  canvas_clear (&self->canvas);
  cairo_show_page (self->cr);
  export_end_drawing (g_steal_pointer (&self->cr), self->surface);
  g_clear_pointer (&self->legend, setup_unref);
}

void
sheets_free (Sheets *self)
{
  sheets_break (self, NULL);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_pointer (&self->bytes, g_byte_array_unref);
  g_free (self->title);
  g_free (self);
}

GBytes *
sheets_finish (Sheets *self, GError **error)
{
  sheets_break (self, NULL);
  return export_finish (g_steal_pointer (&self->surface), g_steal_pointer (&self->bytes), error);
}

Canvas *
sheets_get_canvas (Sheets *self)
{
  return &self->canvas;
}

double
sheets_get_width (const Sheets *self)
{
  return self->body.width;
}

double
sheets_share_rest (const Sheets *self, int count, int most)
{
  double least = self->body.height / most - 1;
  double room = self->body.height - (self->cr != NULL ? self->used : 0);

  room = room < least ? self->body.height : room;

  double fitting = floor (room / least);
  double more_pages = ceil (MAX (count - fitting, 0) / most);
  double fair_share = round (count * room / (room + more_pages * self->body.height));

  return floor (room / CLAMP (MAX (fair_share, count - more_pages * most), 1, fitting));
}

static double
make_room (Sheets *self, double height)
{
  if (self->cr != NULL && self->used > 0 && self->used + height > self->body.height)
    sheets_break (self, NULL);
  if (self->cr == NULL)
    begin_page (self);
  return self->body.height - self->used;
}

Rect
sheets_take (Sheets *self, double height)
{
  double room = make_room (self, height);
  Rect block = { self->body.x, self->body.y + self->used, self->body.width, MIN (height, room) };

  if (self->used > 0)
    draw_line (&self->canvas, (Point){ block.x, block.y },
               (Point){ block.x + block.width, block.y }, (Pen){ INK_LINE, 0.6, FALSE });
  self->used += block.height;
  return (Rect){ block.x, block.y + SHEET_GAP / 2.0, block.width, block.height - SHEET_GAP };
}

/* The start of @text that fits in @height, up to a space if there is one near its end. */
static char *
fit_text (const char *text, Font font, double height)
{
  glong length = 0;

  for (const char *at = text; *at != '\0' && length < MOST_CHARACTERS_A_PAGE;
       at = g_utf8_next_char (at))
    length++;

  char *part = g_utf8_substring (text, 0, length);

  for (double needed; length > 1 && (needed = paragraph_extent (part, font).height) > height;)
    {
      length = MAX (1, (glong) ((double) length * MIN (height / needed, 0.98)));
      *g_utf8_offset_to_pointer (part, length) = '\0';
    }

  char *space = strrchr (part, ' ');

  if (text[strlen (part)] != '\0' && space != NULL && strlen (space) < BRIEF_LENGTH)
    space[1] = '\0';
  return part;
}

const char *
sheets_write (Sheets *self, const char *text, Font font)
{
  font.max_width = self->body.width;

  g_autofree char *part = fit_text (text, font, make_room (self, 4 * font.size) - SHEET_GAP / 2.0);
  const char *rest = text + strlen (part);

  draw_paragraph (&self->canvas, part, (Point){ self->body.x, self->body.y + self->used }, font);
  self->used += paragraph_extent (part, font).height + SHEET_GAP / 2.0;
  if (*rest != '\0')
    sheets_break (self, NULL);
  return rest;
}

static void
add_legend (Sheets *self, const Setup *setup)
{
  g_autoptr (Setup) before = self->legend;

  self->legend = setup_vary (setup, setup->techniques | (before != NULL ? before->techniques : 0));
}

/* In a tall block the pictures stand above the rest. */
Rect
sheets_paint_pictures (Sheets *self, const Moment *moment, gboolean leads, Rect area)
{
  const View *views = moment->setup->puzzle->pictures.views;
  int count = views[1].paint != NULL ? 2 : 1;
  gboolean is_tall = area.height > area.width;
  gboolean is_wide = leads || (views[0].needs_room != NULL && views[0].needs_room (moment->plan));
  double usual = MAX (PICTURE_WIDTH, area.height * 0.6) * (is_wide ? 1.5 : 1);
  double width = is_tall ? area.width / count : MIN (usual, 0.52 * area.width / count);
  double height = is_tall ? area.height * 0.36 : area.height;

  for (int i = 0; i < count; i++)
    views[i].paint (moment, &self->canvas, (Rect){ area.x + i * width, area.y, width, height }, 1);
  if (is_tall)
    return (Rect){ area.x, area.y + height + SHEET_GAP, area.width,
                   area.height - height - SHEET_GAP };
  width = count * width + SHEET_GAP;
  return (Rect){ area.x + width, area.y, area.width - width, area.height };
}

void
sheets_paint_tree (Sheets *self, Scene *scene, Rect area)
{
  scene->scale = CLAMP (MIN (area.width / scene->bounds.width, area.height / scene->bounds.height),
                        LABEL_ZOOM, 1.2);
  scene_paint (scene, &self->canvas, area,
               &(Shot){ scene_get_focus (scene, area.width, area.height), NULL, 1 });
  add_legend (self, scene->setup);
}

void
sheets_paint_text (Sheets *self, const char *text, Font font, Rect *area)
{
  font.max_width = area->width;

  double height = *text != '\0' ? paragraph_extent (text, font).height + SHEET_GAP / 3.0 : 0;

  draw_paragraph (&self->canvas, text, (Point){ area->x, area->y }, font);
  area->y += height;
  area->height -= height;
}
