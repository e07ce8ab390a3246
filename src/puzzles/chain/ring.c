#include "puzzles/chain/ring.h"

#include <math.h>

#define MOST_VERTICES 9
#define MOST_SIZE 22
#define LEAST_SIZE 12
#define LOOP_PER_SIZE 1.5
#define LEAST_EDGE_PER_SIZE 1.6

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

Rect
ring_get_footprint (const Ring *ring, int vertex)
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

  while (
    start < 0.9
    && rect_contains (rect_inset (ring_get_footprint (ring, from), 2), curve_point (curve, start)))
    start += 0.005;
  while (end > start && rect_contains (ring_get_footprint (ring, to), curve_point (curve, end)))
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
          && curve_meets (curve, ring_get_footprint (ring, vertex)))
        return FALSE;
    }
  if (edge->from == edge->to)
    return rect_contains (ring->area, curve_point (curve, 0.5));
  return hypot (curve.to.x - curve.from.x, curve.to.y - curve.from.y)
         >= LEAST_EDGE_PER_SIZE * ring->size;
}

static gboolean
try_size (Ring *ring)
{
  place_vertices (ring);
  for (int i = 0; i < ring->order.count; i++)
    for (int j = 0; j < i; j++)
      if (rect_overlaps (ring_get_footprint (ring, ring->order.vertices[i]),
                         ring_get_footprint (ring, ring->order.vertices[j])))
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

gboolean
ring_lay_out (Ring *ring)
{
  const ChainPlan *plan = ring->step->plan;

  if (plan->input->n_words >= MOST_VERTICES || graph_count_edges (plan) > MOST_EDGES)
    return FALSE;
  ring->order = graph_find_order (plan);
  list_edges (ring);
  untangle (ring);
  ring->size = round (
    CLAMP (sqrt (ring->area.width * ring->area.height / ring->order.count) / 8, 14, MOST_SIZE));
  while (ring->size >= LEAST_SIZE && !try_size (ring))
    ring->size--;
  return ring->size >= LEAST_SIZE;
}
