/* A small overlap graph: the words on a ring, and a label beside each edge. */
#include "puzzles/chain/graph.h"

#include <math.h>

#define MOST_VERTICES 9
#define MOST_EDGES 20
#define MOST_SIZE 22
#define LEAST_SIZE 12
#define LOOP_PER_SIZE 1.5
#define LEAST_EDGE_PER_SIZE 1.6

typedef struct
{
  int from, to;
  Curve curve;
  gboolean labeled;
} Edge;

typedef struct
{
  const GraphStep *step;
  Rect area;
  GraphOrder order;
  double size;
  Rect boxes[N_VERTICES];
  Edge edges[MOST_EDGES];
  int n_edges;
  Rect labels[MOST_EDGES];
  int n_labels;
} Ring;

static void
list_edges (Ring *ring)
{
  for (int from = 0; from < N_VERTICES; from++)
    for (Words words = ring->step->plan->followers[from]; words != 0; words &= words - 1)
      ring->edges[ring->n_edges++] = (Edge){ .from = from, .to = FIRST_SLOT (words) };
}

/* Crossings count most, and then the lengths of the edges. */
static int
measure_tangle (const Ring *ring)
{
  int places[N_VERTICES] = { 0 };
  int tangle = 0;

  for (int i = 0; i < ring->order.count; i++)
    places[ring->order.vertices[i]] = i;
  for (const Edge *a = ring->edges; a < ring->edges + ring->n_edges; a++)
    {
      int low = MIN (places[a->from], places[a->to]);
      int high = MAX (places[a->from], places[a->to]);

      tangle += MIN (high - low, ring->order.count - high + low);
      for (const Edge *b = ring->edges; b < ring->edges + ring->n_edges; b++)
        {
          int first = MIN (places[b->from], places[b->to]);

          if (low < first && first < high && high < MAX (places[b->from], places[b->to]))
            tangle += MOST_VERTICES;
        }
    }
  return tangle;
}

static void
swap_vertices (GraphOrder *order, int a, int b)
{
  int vertex = order->vertices[a];

  order->vertices[a] = order->vertices[b];
  order->vertices[b] = vertex;
}

static void
untangle (Ring *ring)
{
  for (int least = measure_tangle (ring), before = G_MAXINT; least < before;)
    {
      before = least;
      for (int a = 1; a < ring->order.count; a++)
        for (int b = 1; b < a; b++)
          {
            swap_vertices (&ring->order, a, b);
            if (measure_tangle (ring) < least)
              least = measure_tangle (ring);
            else
              swap_vertices (&ring->order, a, b);
          }
    }
}

/* The start is at the left, and the ring runs clockwise. */
static Point
get_direction (int index, int count)
{
  double angle = G_PI + 2 * G_PI * index / count;

  return (Point){ cos (angle), count > 2 ? sin (angle) : 0 };
}

static gboolean
loops_upward (const Ring *ring, int index)
{
  return get_direction (index, ring->order.count).y < 0.01;
}

/* The ring's own extent, stretched over what the words at its rim and their loops leave. */
static void
place_vertices (Ring *ring)
{
  const ChainPlan *plan = ring->step->plan;
  int count = ring->order.count;
  int most_cells = MAX (graph_count_cells (ring->area.width * 0.3, ring->size), 9);
  double east = MAX (get_direction (count / 2, count).x, 0.1);
  double north = MAX (-get_direction ((count + 2) / 4, count).y, 0.1);
  double margins[2] = { 1.2 * ring->size, 1.2 * ring->size };
  double widest = 0;

  for (int i = 0; i < count; i++)
    {
      int vertex = ring->order.vertices[i];
      double width =
        MAX (graph_measure_vertex (plan, vertex, most_cells, ring->size), 1.6 * ring->size);

      ring->boxes[vertex] = (Rect){ 0, 0, width, 1.6 * ring->size };
      widest = MAX (widest, width);
      if (graph_has_edge (plan, vertex, vertex) && fabs (get_direction (i, count).y) > north - 0.01)
        margins[!loops_upward (ring, i)] = (1 + LOOP_PER_SIZE) * ring->size;
    }

  double left = ring->boxes[START_VERTEX].width / 2 + 2;
  double spare = ring->area.width - left - widest / 2 - 0.9 * ring->size;
  double width = MIN (spare, 8 * ring->size * count);
  double height = MIN (ring->area.height - margins[0] - margins[1], width);
  Point origin = { ring->area.x + left + (spare - width) / 2,
                   rect_center (ring->area).y + (margins[0] - margins[1]) / 2 };

  for (int i = 0; i < count; i++)
    {
      Rect *box = &ring->boxes[ring->order.vertices[i]];
      Point way = get_direction (i, count);

      *box = rect_around ((Point){ origin.x + width * (way.x + 1) / (east + 1),
                                   origin.y + height * way.y / north / 2 },
                          box->width, box->height);
    }
}

static Curve
route_loop (const Ring *ring, int vertex)
{
  Point center = rect_center (ring->boxes[vertex]);
  int index = 0;

  while (ring->order.vertices[index] != vertex)
    index++;

  double out = (loops_upward (ring, index) ? -1 : 1) * ring->size;
  double rim = center.y + 0.85 * out;
  double peak = rim + LOOP_PER_SIZE * out * 4 / 3;

  return (Curve){ { center.x - 0.55 * ring->size, rim },
                  { center.x - 1.9 * ring->size, peak },
                  { center.x + 1.9 * ring->size, peak },
                  { center.x + 0.55 * ring->size, rim } };
}

/* With the dots for its uses. */
static Rect
get_footprint (const Ring *ring, int vertex)
{
  Rect rect = ring->boxes[vertex];

  rect.width += vertex != START_VERTEX ? 0.7 * ring->size : 0;
  return rect_inset (rect, -2);
}

/* From the rim of one word to the rim of the other. An edge and its reverse bend apart. */
static Curve
route (const Ring *ring, int from, int to)
{
  Rect tail = ring->boxes[from];
  Rect head = ring->boxes[to];
  Curve curve = curve_between (rect_center (tail), rect_center (head),
                               graph_has_edge (ring->step->plan, to, from) ? ring->size * 0.9 : 0);
  double start = 0;
  double end = 1;

  while (start < 0.9
         && rect_contains (rect_inset (get_footprint (ring, from), 2), curve_point (curve, start)))
    start += 0.005;
  while (end > start && rect_contains (get_footprint (ring, to), curve_point (curve, end)))
    end -= 0.005;
  return curve_part (curve, start, end);
}

static gboolean
is_clean (const Ring *ring, const Edge *edge)
{
  Curve curve = edge->curve;

  for (int i = 0; i < ring->order.count; i++)
    {
      int vertex = ring->order.vertices[i];

      if (vertex != edge->from && vertex != edge->to
          && curve_meets (curve, get_footprint (ring, vertex)))
        return FALSE;
    }
  if (edge->from == edge->to)
    return rect_contains (ring->area, curve_point (curve, 0.5));
  return hypot (curve.to.x - curve.from.x, curve.to.y - curve.from.y)
         >= LEAST_EDGE_PER_SIZE * ring->size;
}

static gboolean
lay_out (Ring *ring)
{
  place_vertices (ring);
  for (int i = 0; i < ring->order.count; i++)
    for (int j = 0; j < i; j++)
      if (rect_overlaps (get_footprint (ring, ring->order.vertices[i]),
                         get_footprint (ring, ring->order.vertices[j])))
        return FALSE;
  for (Edge *edge = ring->edges; edge < ring->edges + ring->n_edges; edge++)
    {
      edge->curve =
        edge->from == edge->to ? route_loop (ring, edge->from) : route (ring, edge->from, edge->to);
      if (!is_clean (ring, edge))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_free (const Ring *ring, Rect rect)
{
  for (int i = 0; i < ring->order.count; i++)
    if (rect_overlaps (rect, get_footprint (ring, ring->order.vertices[i])))
      return FALSE;
  for (int i = 0; i < ring->n_labels; i++)
    if (rect_overlaps (rect_inset (rect, -2), ring->labels[i]))
      return FALSE;
  for (int i = 0; i < ring->n_edges; i++)
    if (curve_meets (ring->edges[i].curve, rect_inset (rect, -2)))
      return FALSE;
  return rect_encloses (ring->area, rect);
}

static gboolean
find_label_place (const Ring *ring, const Edge *edge, Rect *rect)
{
  static const double places[] = { 0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (places); i++)
    {
      *rect = curve_place_beside (edge->curve, places[i / 2], *rect, i % 2 == 0 ? 4 : -4);
      if (is_free (ring, *rect))
        return TRUE;
    }
  return FALSE;
}

/* Where an edge comes in the chain: "2", "2,5", or nothing. */
static Snippet
number_edge (const Path *path, const Edge *edge)
{
  Snippet numbers = { "" };

  for (int i = 0; i < path->length; i++)
    if (chain_vertex_before (path, i) == edge->from && path->moves[i] == edge->to)
      {
        g_strlcat (numbers.text, *numbers.text != '\0' ? "," : "", sizeof numbers.text);
        g_strlcat (numbers.text, COUNT (i + 1), sizeof numbers.text);
      }
  return numbers;
}

static gboolean
put_label (Ring *ring, Canvas *canvas, const Edge *edge, const char *text, Ink ink)
{
  Font font = { MAX (ring->size * 0.85, MIN (ring->size, 14)), ink, .bold = ink != INK_DIM };
  Rect rect = { 0, 0, label_width (text, font) + 2, font.size };

  if (!find_label_place (ring, edge, &rect))
    return FALSE;
  ring->labels[ring->n_labels++] = rect;
  draw_label (canvas, text, rect_center (rect), font);
  if (canvas_add_region (canvas, REGION_NOTE, PAIR_ID (edge->from, edge->to), rect))
    canvas_set_tip (canvas, chain_explain_pair (ring->step->plan, edge->from, edge->to));
  return TRUE;
}

/* A label that finds no free place is left out; the table has them all. */
static void
label_edge (Ring *ring, Canvas *canvas, Edge *edge, Ink ink)
{
  Snippet numbers = number_edge (&ring->step->moment->path, edge);
  Snippet shared =
    format_brief (chain_shared_letters (ring->step->plan, edge->from, edge->to).text, 7);
  /* The mark keeps the number at the left of letters that run from right to left. */
  g_autofree char *both = g_strdup_printf ("%s\u200E: %s", numbers.text, shared.text);

  if (edge->labeled)
    return;
  edge->labeled = TRUE;
  if (*numbers.text == '\0')
    put_label (ring, canvas, edge, shared.text, ink);
  else if (!put_label (ring, canvas, edge, both, ink))
    put_label (ring, canvas, edge, numbers.text, ink);
}

static Edge *
find_link (Ring *ring, int index)
{
  const Path *path = &ring->step->moment->path;
  Edge *edge = ring->edges;

  while (edge < ring->edges + ring->n_edges - 1
         && (edge->from != chain_vertex_before (path, index) || edge->to != path->moves[index]))
    edge++;
  return edge;
}

static gboolean
leads_on (const GraphStep *step, const Edge *edge)
{
  return edge->from == step->state.last && graph_is_next (step, edge->to);
}

/* Labels go in the order of their weight: the chain from its end, the ways on, and the rest. */
static void
paint_edges (Ring *ring, Canvas *canvas)
{
  const GraphStep *step = ring->step;
  const Path *path = &step->moment->path;
  Edge *end = ring->edges + ring->n_edges;

  for (Edge *edge = ring->edges; edge < end; edge++)
    if (*number_edge (path, edge).text == '\0')
      draw_arrow (canvas, edge->curve,
                  leads_on (step, edge) ? (Pen){ INK_TEXT, 1.7 } : (Pen){ INK_LINE, 1.1 });
  for (int i = 0; i < path->length; i++)
    draw_arrow (canvas, find_link (ring, i)->curve, graph_get_link_pen (step, i));
  for (int i = path->length - 1; i >= 0; i--)
    label_edge (ring, canvas, find_link (ring, i), graph_get_link_pen (step, i).ink);
  for (Edge *edge = ring->edges; edge < end; edge++)
    if (leads_on (step, edge))
      label_edge (ring, canvas, edge, INK_TEXT);
  for (Edge *edge = ring->edges; edge < end; edge++)
    label_edge (ring, canvas, edge, INK_DIM);
}

static void
paint_vertex (const Ring *ring, Canvas *canvas, int vertex)
{
  Rect box = ring->boxes[vertex];

  graph_paint_vertex (ring->step, canvas, vertex, box, ring->size, TRUE);
  for (int use = 0; use < 2 && vertex != START_VERTEX; use++)
    graph_paint_use (canvas, use < chain_uses_left (&ring->step->state, vertex),
                     (Point){ box.x + box.width + 0.45 * ring->size,
                              rect_center (box).y + (use - 0.5) * 0.6 * ring->size },
                     ring->size);
}

gboolean
graph_paint_ring (const GraphStep *step, Canvas *canvas, Rect area)
{
  Ring ring = { .step = step, .area = area };

  if (step->plan->input->n_words >= MOST_VERTICES || graph_count_edges (step->plan) > MOST_EDGES)
    return FALSE;
  ring.order = graph_find_order (step->plan);
  list_edges (&ring);
  untangle (&ring);
  ring.size = round (CLAMP (sqrt (area.width * area.height / ring.order.count) / 8, 14, MOST_SIZE));
  while (!lay_out (&ring))
    if (--ring.size < LEAST_SIZE)
      return FALSE;
  paint_edges (&ring, canvas);
  for (int i = 0; i < ring.order.count; i++)
    paint_vertex (&ring, canvas, ring.order.vertices[i]);
  return TRUE;
}
