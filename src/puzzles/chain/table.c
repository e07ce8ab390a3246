/* The overlap table: a row for each word, and a column for each word that may follow it. */
#include "puzzles/chain/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <glib/gi18n.h>

#define HEAD_HEIGHT 18
#define FOOTER_HEIGHT 18
#define LEAST_FONT 7
#define LABEL_STRIDE 5

typedef struct
{
  const Moment *moment;
  Canvas *canvas;
  Rect first; /* the top left cell */
  double font_size;
} Table;

static gboolean
is_in_chain (const Path *path, int from, int to, int first_index)
{
  for (int i = MAX (first_index, 0); i < path->length; i++)
    if (chain_vertex_before (path, i) == from && path->moves[i] == to)
      return TRUE;
  return FALSE;
}

static void
paint_cell (const Table *table, int from, int to, Rect rect)
{
  const ChainPlan *plan = table->moment->plan;
  const Path *path = &table->moment->path;
  gboolean in_chain = is_in_chain (path, from, to, 0);
  Ink ink = is_in_chain (path, from, to, path->length - 1) || moment_is_solved (table->moment)
              ? moment_get_ink (table->moment)
              : INK_ACCENT;
  Ink edge_ink = table->font_size >= LEAST_FONT ? INK_MARKER : INK_DIM;
  Rect inner = rect_inset (rect, rect.height > 10 ? 1 : 0.3);

  if (plan->gains[from][to] == 0)
    draw_box (table->canvas, inner, 0, INK_SURFACE, 1);
  else
    draw_box (table->canvas, inner, 0, in_chain ? ink : edge_ink, 1);
  if (plan->gains[from][to] > 0 && table->font_size >= LEAST_FONT)
    draw_label (table->canvas, COUNT (chain_overlap (plan, from, to)), rect_center (rect),
                (Font){ table->font_size, in_chain ? INK_PAPER : INK_TEXT, .bold = in_chain });
  if (canvas_add_region (table->canvas, REGION_NOTE, PAIR_ID (from, to), rect))
    {
      draw_outline (table->canvas, inner, 0, (Pen){ INK_TEXT, 1.5, FALSE });
      canvas_set_tip (table->canvas, chain_explain_pair (plan, from, to));
    }
}

static void
paint_row (const Table *table, int row, double heading_width)
{
  const ChainPlan *plan = table->moment->plan;
  int from = row == 0 ? START_VERTEX : row - 1;
  Rect rect = table->first;
  Font font = { table->font_size, INK_TEXT, ALIGN_RIGHT, .max_width = heading_width };

  rect.y += row * rect.height;
  /* In a large table only every few rows have a heading, and the pointer gives the rest. */
  if (table->font_size < LEAST_FONT)
    font.size = 11;
  if (row == 0)
    draw_label (table->canvas, WORD (plan, from), (Point){ rect.x - 6, rect_center (rect).y },
                font);
  else if (table->font_size >= LEAST_FONT || row % LABEL_STRIDE == 0)
    draw_labelf (table->canvas, (Point){ rect.x - 6, rect_center (rect).y }, font, "%s %d",
                 WORD (plan, from), row);
  for (int to = 0; to < plan->input->n_words; to++)
    {
      paint_cell (table, from, to, rect);
      rect.x += rect.width;
    }
}

void
chain_paint_table (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  int count = ((const ChainPlan *) moment->plan)->input->n_words;
  double heading = MIN (area.width * 0.28, 170);
  double width = MIN ((area.width - heading) / count, 48);
  double height = CLAMP ((area.height - HEAD_HEIGHT - FOOTER_HEIGHT) / (count + 1), 1, 34);
  Table table = { moment,
                  canvas,
                  { area.x + (area.width + heading - width * count) / 2, area.y + HEAD_HEIGHT,
                    width, height },
                  MIN (15, MIN (height * 0.75, width * 0.7)) };
  int stride = width >= 14 ? 1 : LABEL_STRIDE;

  for (int to = stride - 1; to < count; to += stride)
    draw_label (canvas, COUNT (to + 1), (Point){ table.first.x + (to + 0.5) * width, area.y + 8 },
                (Font){ .size = MAX (table.font_size, 10), .ink = INK_DIM });
  for (int row = 0; row <= count; row++)
    paint_row (&table, row, heading - 8);
  draw_label (canvas, _ ("Letters shared when a column follows a row"),
              (Point){ rect_center (area).x, area.y + area.height - 6 },
              (Font){ 13, INK_DIM, .max_width = area.width });
}
