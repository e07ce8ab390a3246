/* Painting a small overlap graph, with a label beside each edge. */
#include "puzzles/chain/ring.h"

static gboolean
is_free (const Ring *ring, Rect rect)
{
  for (int i = 0; i < ring->order.count; i++)
    if (rect_overlaps (rect, ring_get_footprint (ring, ring->order.vertices[i])))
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
    if (chain_vertex_before (path, i) == edge->from && path_get (path, i) == edge->to)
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
         && (edge->from != chain_vertex_before (path, index) || edge->to != path_get (path, index)))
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

  if (!ring_lay_out (&ring))
    return FALSE;
  paint_edges (&ring, canvas);
  for (int i = 0; i < ring.order.count; i++)
    paint_vertex (&ring, canvas, ring.order.vertices[i]);
  return TRUE;
}
