/* The overlap table: a row for each word, and a column for each word that may follow it. The row
 * of the chain's last word stands out, and in it the words that may come next. */
#include "puzzles/chain/graph.h"

#include <glib/gi18n.h>

#define HEAD_HEIGHT 18
#define FOOTER_HEIGHT 20
#define LEAST_FONT 7
#define LABEL_STRIDE 5

typedef struct
{
  GraphStep step;
  Canvas *canvas;
  Rect first; /* the top left cell */
  double heading;
  double font_size;
} Table;

/* The last place of an edge in the chain, or -1. */
static int
find_link (const Path *path, int from, int to)
{
  int index = path->length - 1;

  while (index >= 0 && (chain_vertex_before (path, index) != from || path_get (path, index) != to))
    index--;
  return index;
}

static void
paint_edge (const Table *table, int from, int to, Rect rect)
{
  const GraphStep *step = &table->step;
  int link = find_link (&step->moment->path, from, to);
  Font font = { table->font_size, INK_DIM };

  if (link >= 0 && link == step->moment->path.length - 1)
    {
      draw_box (table->canvas, rect, 2, graph_get_link_pen (step, link).ink, 1);
      font = (Font){ font.size, INK_PAPER, .bold = TRUE };
    }
  else if (from == step->state.last && graph_is_next (step, to))
    {
      draw_box (table->canvas, rect, 2, INK_MARKER, 1);
      font = (Font){ font.size, INK_TEXT, .bold = TRUE };
    }
  else if (link >= 0)
    {
      font = (Font){ font.size, graph_get_link_pen (step, link).ink, .bold = TRUE };
      draw_box (table->canvas, rect, 2, font.ink, 0.16);
    }
  else
    draw_box (table->canvas, rect, 0, font.size >= LEAST_FONT ? INK_SURFACE : INK_LINE, 1);
  if (chain_overlap (step->plan, from, to) > 9)
    font.size = MIN (font.size, rect.width * 0.68);
  if (table->font_size >= LEAST_FONT)
    draw_label (table->canvas, COUNT (chain_overlap (step->plan, from, to)), rect_center (rect),
                font);
}

static void
paint_cell (const Table *table, int from, int to, Rect rect)
{
  Rect inner = rect_inset (rect, rect.height > 10 ? 0.7 : 0.3);

  if (graph_has_edge (table->step.plan, from, to))
    paint_edge (table, from, to, inner);
  else
    draw_box (table->canvas, inner, 0, INK_SURFACE, 0.45);
  if (canvas_add_region (table->canvas, REGION_NOTE, PAIR_ID (from, to), rect))
    {
      draw_outline (table->canvas, inner, 0, (Pen){ INK_TEXT, 1.5, FALSE });
      canvas_set_tip (table->canvas, chain_explain_pair (table->step.plan, from, to));
    }
}

/* In a large table only every few rows have a heading, and the pointer gives the rest. */
static void
paint_heading (const Table *table, int row, int vertex, Rect rect)
{
  double size = MAX (table->font_size, 10);
  Point number = { rect.x - 4, rect_center (rect).y };
  Rect word = { rect.x - table->heading, rect.y + 1, table->heading - 1.3 * size - 7,
                rect.height - 2 };

  if (row > 0 && (table->font_size >= LEAST_FONT || row % LABEL_STRIDE == 0))
    draw_label (
      table->canvas, COUNT (row), number,
      (Font){ MIN (size, MAX (table->font_size, rect.height * 4)), INK_DIM, ALIGN_RIGHT });
  if (table->font_size >= LEAST_FONT)
    graph_paint_vertex (&table->step, table->canvas, vertex, word, table->font_size, FALSE);
}

static void
paint_row (const Table *table, int row)
{
  int count = table->step.plan->input->n_words;
  int from = row == 0 ? START_VERTEX : row - 1;
  Rect rect = table->first;

  rect.y += row * rect.height;
  paint_heading (table, row, from, rect);
  for (int to = 0; to < count; to++)
    paint_cell (table, from, to,
                (Rect){ rect.x + to * rect.width, rect.y, rect.width, rect.height });
  rect.width *= count;
  if (from == table->step.state.last)
    draw_outline (table->canvas, rect, 3, (Pen){ graph_get_link_pen (&table->step, -1).ink, 1.8 });
}

static void
paint_column_numbers (const Table *table)
{
  Rect first = table->first;
  int stride = first.width >= 11 ? 1 : LABEL_STRIDE;
  double size = stride == 1 ? MIN (MAX (table->font_size, 10), first.width * 0.7) : 10;

  for (int to = stride - 1; to < table->step.plan->input->n_words; to += stride)
    draw_label (table->canvas, COUNT (to + 1),
                (Point){ first.x + (to + 0.5) * first.width, first.y - HEAD_HEIGHT / 2.0 },
                (Font){ size, graph_is_next (&table->step, to) ? INK_TEXT : INK_DIM });
}

void
chain_paint_table (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  const char *caption = _ ("Letters shared when a column follows a row");
  int count = ((const ChainPlan *) moment->plan)->input->n_words;
  double heading = MIN (area.width * (count > 9 ? 0.27 : 0.38), 200);
  double width = MIN ((area.width - heading - 1) / count, 56);
  double height = CLAMP ((area.height - HEAD_HEIGHT - FOOTER_HEIGHT) / (count + 1), 1, 40);
  double spare = area.height - HEAD_HEIGHT - FOOTER_HEIGHT - height * (count + 1);
  Table table = { graph_describe (moment),
                  canvas,
                  { area.x + (area.width + heading - width * count) / 2,
                    area.y + HEAD_HEIGHT + spare / 2, width, height },
                  heading,
                  MIN (MIN (18, heading / 7), MIN (height * 0.76, width * 0.9)) };

  paint_column_numbers (&table);
  for (int row = 0; row <= count; row++)
    paint_row (&table, row);
  draw_label (canvas, caption,
              (Point){ rect_center (area).x, area.y + area.height - spare / 2 - 8 },
              font_fit (caption, (Font){ 14, INK_DIM }, area.width));
}
