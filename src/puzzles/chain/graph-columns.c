/* Painting a large overlap graph. Edges that lead to all the words of a group run as one, and fan
 * out. */
#include "puzzles/chain/columns.h"

#include "draw/cache.h"

#include <math.h>

#define FAINT_EDGES 40
#define MOST_FAINT_EDGES 240

static int
get_facing (const Columns *columns, int vertex)
{
  return columns->panels[columns->panel_of[vertex]].facing;
}

/* It leaves and arrives level. Within a column, the longer it is the farther it bulges. */
static Curve
join (const Columns *columns, Point from, int from_facing, Point to, int to_facing)
{
  double far = fabs (to.y - from.y);
  double inner = from_facing > 0 ? MAX (from.x, to.x) : MIN (from.x, to.x);
  double bulge = inner + from_facing * MIN (2 * columns->size + 0.35 * far, 0.65 * columns->strip);
  double middle = from_facing == to_facing ? bulge : (from.x + to.x) / 2;

  return (Curve){ from, { middle, from.y }, { middle, to.y }, to };
}

/* Edges leave a word a little below those that arrive, which also opens a loop. */
static Point
get_port (const Columns *columns, int vertex, gboolean leaving)
{
  Point port = columns->ports[vertex];

  return (Point){ port.x, port.y + (leaving ? 0.26 : -0.14) * MIN (columns->pitch, 28) };
}

static Curve
route (const Columns *columns, int from, int to)
{
  return join (columns, get_port (columns, from, TRUE), get_facing (columns, from),
               get_port (columns, to, FALSE), get_facing (columns, to));
}

static Point
get_junction (const Columns *columns, const Panel *panel)
{
  return (Point){ columns->ports[FIRST_SLOT (panel->members)].x
                    + panel->facing * MIN (columns->strip * 0.2, 3 * columns->size),
                  rect_center (panel->rect).y };
}

static gboolean
is_bundled (const Columns *columns, int from, const Panel *panel)
{
  return COUNT_SLOTS (panel->members) > 1
         && (panel->members & ~columns->step->plan->followers[from]) == 0;
}

static void
paint_fan (const Columns *columns, Canvas *canvas, const Panel *panel, Pen pen)
{
  Point junction = get_junction (columns, panel);

  draw_disc (canvas, junction, 2.5, pen.ink, 1);
  for (Words words = panel->members; words != 0; words &= words - 1)
    {
      Point port = get_port (columns, FIRST_SLOT (words), FALSE);

      draw_arrow (canvas, curve_between (junction, port, 0), pen);
    }
}

/* Returns the number of curves. With no @canvas, it only counts them. */
static int
trace_edges_into (const Columns *columns, Canvas *canvas, const Panel *panel)
{
  Pen pen = { INK_LINE, 1, FALSE };
  int bundles = 0;
  int singles = 0;

  for (int i = 0; i < columns->order.count; i++)
    {
      int from = columns->order.vertices[i];
      gboolean bundled = is_bundled (columns, from, panel);
      Words words = bundled ? 0 : columns->step->plan->followers[from] & panel->members;

      bundles += bundled;
      singles += COUNT_SLOTS (words);
      if (canvas != NULL && bundled)
        draw_curve (canvas,
                    join (columns, get_port (columns, from, TRUE), get_facing (columns, from),
                          get_junction (columns, panel), panel->facing),
                    pen);
      for (; canvas != NULL && words != 0; words &= words - 1)
        draw_arrow (canvas, route (columns, from, FIRST_SLOT (words)), pen);
    }
  if (canvas != NULL && bundles > 0)
    paint_fan (columns, canvas, panel, pen);
  return bundles + singles;
}

/* The more edges there are, the fainter each. Past a point they would be only a gray wash. */
static void
paint_background (Canvas *canvas, Rect area, gconstpointer data)
{
  const Columns *columns = data;
  double opacity = canvas->opacity;
  int curves = 0;

  for (int i = 0; i < columns->n_panels; i++)
    {
      draw_box (canvas, columns->panels[i].rect, 7, INK_SURFACE, 1);
      curves += trace_edges_into (columns, NULL, &columns->panels[i]);
    }
  canvas->opacity *= CLAMP (0.5 * FAINT_EDGES / MAX (curves, 1), 0.18, 0.55);
  for (int i = 0; i < columns->n_panels && curves <= MOST_FAINT_EDGES; i++)
    trace_edges_into (columns, canvas, &columns->panels[i]);
  canvas->opacity = opacity;
}

static void
paint_cached_background (const Columns *columns, Canvas *canvas, Rect area)
{
  struct
  {
    Words followers[N_VERTICES];
    Point ports[N_VERTICES];
    double panel_width;
  } key = { .panel_width = columns->panels[0].rect.width };

  for (int i = 0; i < N_VERTICES; i++)
    {
      key.followers[i] = columns->step->plan->followers[i];
      key.ports[i] = columns->ports[i];
    }
  draw_cached (canvas, area, &key, sizeof key, paint_background, columns);
}

static void
paint_edges_from (const Columns *columns, Canvas *canvas, int from, Words words, Pen pen)
{
  for (; words != 0; words &= words - 1)
    draw_arrow (canvas, route (columns, from, FIRST_SLOT (words)), pen);
}

/* While the search goes on, only the chain's last link is drawn: the numbers tell the rest. */
static void
paint_live_edges (const Columns *columns, Canvas *canvas)
{
  const GraphStep *step = columns->step;
  const Path *path = &step->moment->path;
  guint64 pointed = canvas->pointed.kind != REGION_NONE ? canvas->pointed.id : N_VERTICES;
  Words dropped = step->dropped != NO_VERTEX ? SLOT_BIT (step->dropped) : 0;

  if (pointed < N_VERTICES)
    paint_edges_from (columns, canvas, (int) pointed, step->plan->followers[pointed],
                      (Pen){ INK_BACKWARD, 1.4, FALSE });
  paint_edges_from (columns, canvas, step->state.last, step->next & ~dropped,
                    (Pen){ INK_TEXT, 1.5, FALSE });
  for (int i = step->moment->kind == EVENT_DONE ? 0 : MAX (path->length - 1, 0); i < path->length;
       i++)
    {
      Pen pen = graph_get_link_pen (step, i);

      pen.width = i < path->length - 1 ? 1.2 : pen.width;
      draw_arrow (canvas, route (columns, chain_vertex_before (path, i), path_get (path, i)), pen);
    }
}

/* A part of a row, measured outward from the strip. */
static Rect
get_part (const Columns *columns, int vertex, double offset, double width)
{
  Point port = columns->ports[vertex];

  port.x -= get_facing (columns, vertex) * (offset + width / 2);
  return rect_around (port, width, MIN (columns->pitch - 2, 1.6 * columns->size));
}

static void
paint_tag (const Columns *columns, Canvas *canvas, int vertex)
{
  const GraphStep *step = columns->step;
  Rect tag = get_part (columns, vertex, 0, TAG_WIDTH * columns->size - 2);
  int overlap = chain_overlap (step->plan, step->state.last, vertex);

  draw_box (canvas, tag, 4, INK_MARKER, 1);
  draw_label (canvas, COUNT (overlap), rect_center (tag),
              (Font){ columns->size * (overlap > 9 ? 0.8 : 1), INK_TEXT, .bold = TRUE });
  if (canvas_add_region (canvas, REGION_NOTE, PAIR_ID (step->state.last, vertex), tag))
    canvas_set_tip (canvas, chain_explain_pair (step->plan, step->state.last, vertex));
}

/* A use that is made shows its place in the chain. */
static void
paint_uses (const Columns *columns, Canvas *canvas, int word)
{
  const GraphStep *step = columns->step;
  const Path *path = &step->moment->path;
  int length = path->length - (step->dropped != NO_VERTEX);
  double offset = columns->word_width + (TAG_WIDTH + 0.15) * columns->size;
  double width = USE_WIDTH * columns->size;
  Point at = rect_center (get_part (columns, word, offset, 2 * width));
  int index = 0;

  for (int use = 0; use < 2; use++, index++)
    {
      Point slot = { at.x + (use - 0.5) * width, at.y };

      while (index < length && path_get (path, index) != word)
        index++;
      if (index < length)
        draw_label (canvas, COUNT (index + 1), slot,
                    (Font){ columns->size * (index < 99 ? 0.85 : 0.6),
                            graph_get_link_pen (step, index).ink });
      else
        graph_paint_use (canvas, TRUE, slot, columns->size);
    }
}

void
graph_paint_columns (const GraphStep *step, Canvas *canvas, Rect area)
{
  Columns columns = { .step = step, .order = graph_find_order (step->plan) };

  columns_lay_out (&columns, area);
  paint_cached_background (&columns, canvas, area);
  paint_live_edges (&columns, canvas);
  for (int i = 0; i < columns.order.count; i++)
    {
      int vertex = columns.order.vertices[i];

      graph_paint_vertex (step, canvas, vertex,
                          get_part (&columns, vertex, TAG_WIDTH * columns.size, columns.word_width),
                          columns.size, FALSE);
      if (graph_is_next (step, vertex))
        paint_tag (&columns, canvas, vertex);
      if (vertex != START_VERTEX)
        paint_uses (&columns, canvas, vertex);
    }
}
