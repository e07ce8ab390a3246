/* The overlap graph: the words on two facing arcs, with the edges between them. */
#include "puzzles/chain/parts.h"

#include "draw/cache.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/chain/bounds.h"

#include <glib/gi18n.h>
#include <math.h>

/* With more edges than this, only those that matter at this step get labels. */
#define FEW_EDGES 16
#define MANY_EDGES 90
#define FEW_VERTICES 8
#define MOST_LABELS 48
#define KEY_HEIGHT 20

typedef struct
{
  Rect box;
  Point port; /* where its edges meet it */
  int facing; /* 1 on the left arc, -1 on the right */
} Vertex;

typedef struct
{
  const Moment *moment;
  const ChainPlan *plan;
  ChainState state;
  Canvas *canvas;
  Rect area;
  Font font;
  double room;  /* from the middle to an arc */
  double pitch; /* from one row to the next */
  int n_edges;
  int focus; /* the vertex whose edges stand out */
  Vertex vertices[MAX_WORDS + 1];
  GArray *taken; /* of Rect, which labels keep clear of */
} Graph;

static int
vertex_at (const ChainPlan *plan, int index)
{
  return index == 0 ? START_VERTEX : index - 1;
}

static void
lay_out (Graph *graph)
{
  int count = graph->plan->input->n_words + 1;
  int rows = (count + 1) / 2;
  double pitch = graph->area.height / rows;
  double widest = 0;

  graph->pitch = pitch;

  graph->font = (Font){ CLAMP (MIN (pitch * 0.5, graph->area.width / 17), 5, 16), INK_TEXT,
                        .bold = TRUE, .max_width = graph->area.width * 0.24 };

  double height = MIN (graph->font.size * 1.7, pitch * 0.92);

  for (int i = 0; i < count; i++)
    {
      Rect *box = &graph->vertices[vertex_at (graph->plan, i)].box;

      *box = (Rect){ 0, 0,
                     MAX (height,
                          label_width (WORD (graph->plan, vertex_at (graph->plan, i)), graph->font)
                            + graph->font.size),
                     height };
      widest = MAX (widest, box->width);
    }
  graph->room =
    MIN (graph->area.width / 2 - widest - graph->font.size * 0.7, graph->area.height * 0.9);
  for (int i = 0; i < count; i++)
    {
      Vertex *vertex = &graph->vertices[vertex_at (graph->plan, i)];
      double down = i < rows ? (i + 0.5) / rows : (count - i - 0.5) / (count - rows);

      vertex->facing = i < rows ? 1 : -1;
      vertex->port =
        (Point){ rect_center (graph->area).x
                   - vertex->facing * graph->room
                       * (1 - (count <= FEW_VERTICES ? 0.5 : 0.3) * pow (2 * down - 1, 2)),
                 graph->area.y + down * graph->area.height };
      vertex->box.x = vertex->facing > 0 ? vertex->port.x - vertex->box.width : vertex->port.x;
      vertex->box.y = vertex->port.y - height / 2;
      g_array_append_val (graph->taken, vertex->box);
    }
}

/* From the rim of one word to the rim of the other, so that edges do not all meet in one point. */
static Curve
get_direct_edge (const Graph *graph, int from, int to)
{
  Rect tail = graph->vertices[from].box;
  Rect head = graph->vertices[to].box;
  gboolean has_reverse = from != START_VERTEX && graph->plan->gains[to][from] > 0;
  Curve curve = curve_between (rect_center (tail), rect_center (head),
                               has_reverse ? graph->font.size * 1.1 : 0);
  double start = 0;
  double end = 1;

  while (start < 0.45 && rect_contains (rect_inset (tail, 2), curve_point (curve, start)))
    start += 0.01;
  while (end > 0.55 && rect_contains (rect_inset (head, -1), curve_point (curve, end)))
    end -= 0.01;
  return curve_part (curve, start, end);
}

static gboolean
is_roomy (const Graph *graph)
{
  return graph->pitch
         >= (graph->plan->input->n_words < FEW_VERTICES ? 2.4 : 3.2) * graph->font.size;
}

/* An edge and its reverse bend apart, and one along an arc bends toward the middle. */
static Curve
get_edge (const Graph *graph, int from, int to)
{
  const Vertex *tail = &graph->vertices[from];
  const Vertex *head = &graph->vertices[to];
  double size = graph->font.size;
  double in = tail->facing * size;
  Point start = tail->port;
  Point end = head->port;
  double way = end.y > start.y ? 1 : -1;

  if (from == to && !is_roomy (graph))
    return (Curve){ { start.x, start.y - 3 },
                    { start.x + in * 4.2, start.y - size * 1.3 },
                    { start.x + in * 4.2, start.y + size * 1.3 },
                    { start.x + tail->facing, start.y + 3 } };
  if (from == to)
    return (Curve){ { start.x - in * 0.9, start.y - size * 0.85 },
                    { start.x - in * 0.9, start.y - size * 2.1 },
                    { start.x + in * 1.7, start.y - size * 1.9 },
                    { start.x - in * 0.05, start.y - size * 0.5 } };
  if (is_roomy (graph)
      && (tail->facing != head->facing || fabs (end.y - start.y) < 1.6 * graph->pitch))
    return get_direct_edge (graph, from, to);
  if (tail->facing != head->facing)
    {
      Curve across = curve_between (start, end, hypot (end.x - start.x, end.y - start.y) * 0.06);

      return curve_part (across, 0, 1 - MIN (0.1, 4 / MAX (fabs (end.x - start.x), 1)));
    }

  double reach =
    MIN (graph->room * (way > 0 ? 0.6 : 0.9),
         (way > 0 ? 34 : 78) + (is_roomy (graph) ? 0 : 5.5 * size) + fabs (end.y - start.y) * 0.3);
  double bulge =
    (tail->facing > 0 ? MAX (start.x, end.x) : MIN (start.x, end.x)) + tail->facing * reach;
  double apart = size * (way > 0 ? 0.35 : 0);

  return (Curve){ { start.x, start.y + apart },
                  { bulge, start.y + apart },
                  { bulge, end.y - apart },
                  { end.x + tail->facing, end.y - apart } };
}

static gboolean
is_free (const Graph *graph, Rect rect)
{
  for (guint i = 0; i < graph->taken->len; i++)
    if (rect_overlaps (rect, g_array_index (graph->taken, Rect, i)))
      return FALSE;
  return TRUE;
}

/* A label that finds no free place on its edge is left out; the table has them all. */
static gboolean
label_edge (Graph *graph, int from, int to, const char *text, Ink ink)
{
  static const double places[] = {
    0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.45, 0.55, 0.35, 0.65, 0.14
  };
  Font font = { CLAMP (graph->font.size, 11, 13.5), ink, .bold = ink != INK_DIM, .max_width = 110 };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      Rect rect = rect_around (curve_point (get_edge (graph, from, to), places[i]),
                               label_width (text, font) + 7, font.size + 3);

      if (!is_free (graph, rect))
        continue;
      g_array_append_val (graph->taken, rect);
      if (ink == INK_DIM)
        draw_box (graph->canvas, rect, 5, INK_PAPER, 0.95);
      else
        draw_chip (graph->canvas, rect, 5, (Pen){ ink, 1, FALSE }, 0.06);
      draw_label (graph->canvas, text, rect_center (rect), font);
      if (canvas_add_region (graph->canvas, REGION_NOTE, PAIR_ID (from, to), rect))
        canvas_set_tip (graph->canvas, chain_explain_pair (graph->plan, from, to));
      return TRUE;
    }
  return FALSE;
}

/* Where an edge comes in the chain: "2", "2,5", or nothing. */
static Snippet
number_edge (const Path *path, int from, int to)
{
  Snippet numbers = { "" };

  for (int i = 0; i < path->length; i++)
    if (chain_vertex_before (path, i) == from && path->moves[i] == to)
      {
        g_strlcat (numbers.text, *numbers.text != '\0' ? "," : "", sizeof numbers.text);
        g_strlcat (numbers.text, COUNT (i + 1), sizeof numbers.text);
      }
  return numbers;
}

static void
paint_edges_from (const Graph *graph, Canvas *canvas, int from, gboolean with_heads)
{
  for (Words words = graph->plan->followers[from]; words != 0; words &= words - 1)
    (with_heads ? draw_arrow : draw_curve) (canvas, get_edge (graph, from, FIRST_SLOT (words)),
                                            (Pen){ INK_LINE, with_heads ? 1.2 : 1, FALSE });
}

/* The more edges there are, the fainter each. Past a point they would be only a gray wash. */
static void
paint_all_edges (Canvas *canvas, Rect area, gconstpointer data)
{
  const Graph *graph = data;
  double opacity = canvas->opacity;

  if (graph->n_edges > FEW_EDGES)
    canvas->opacity *= graph->n_edges > MANY_EDGES ? 0.16 : 0.45;
  for (int i = 0; i <= graph->plan->input->n_words && graph->n_edges <= 5 * MANY_EDGES; i++)
    paint_edges_from (graph, canvas, vertex_at (graph->plan, i), graph->n_edges <= MANY_EDGES);
  canvas->opacity = opacity;
}

static void
paint_plain_edges (const Graph *graph, Rect area)
{
  struct
  {
    Words followers[MAX_WORDS + 1];
    Rect boxes[MAX_WORDS + 1];
  } key;

  for (int i = 0; i <= MAX_WORDS; i++)
    {
      key.followers[i] = graph->plan->followers[i];
      key.boxes[i] = graph->vertices[i].box;
    }
  draw_cached (graph->canvas, area, &key, sizeof key, paint_all_edges, graph);
  if (graph->n_edges > FEW_EDGES)
    paint_edges_from (graph, graph->canvas, graph->focus, TRUE);
}

static void
label_plain_edges (Graph *graph, int from)
{
  for (Words words = graph->plan->followers[from]; words != 0; words &= words - 1)
    if (*number_edge (&graph->moment->path, from, FIRST_SLOT (words)).text == '\0')
      label_edge (graph, from, FIRST_SLOT (words),
                  chain_shared_letters (graph->plan, from, FIRST_SLOT (words)).text, INK_DIM);
}

static Ink
link_ink (const Graph *graph, int index)
{
  return index == graph->moment->path.length - 1 || moment_is_solved (graph->moment)
           ? moment_get_ink (graph->moment)
           : INK_ACCENT;
}

static void
paint_chain (Graph *graph)
{
  const Path *path = &graph->moment->path;

  for (int i = 0; i < path->length; i++)
    draw_arrow (graph->canvas, get_edge (graph, chain_vertex_before (path, i), path->moves[i]),
                (Pen){ link_ink (graph, i), path->length > 16 && i < path->length - 1 ? 1.6 : 2.6,
                       i == path->length - 1 && graph->moment->kind == EVENT_CUT });
  for (int i = path->length - 1; i >= 0; i--)
    {
      int from = chain_vertex_before (path, i);
      Snippet numbers = number_edge (path, from, path->moves[i]);
      g_autofree char *last_use = g_strdup_printf (",%d", i + 1);
      g_autofree char *text = g_strdup_printf (
        "%s: %s", numbers.text, chain_shared_letters (graph->plan, from, path->moves[i]).text);

      if ((g_str_equal (numbers.text, last_use + 1) || g_str_has_suffix (numbers.text, last_use))
          && !label_edge (graph, from, path->moves[i], text, link_ink (graph, i)))
        label_edge (graph, from, path->moves[i], numbers.text, link_ink (graph, i));
    }
}

static void
paint_uses (const Graph *graph, int word)
{
  const Vertex *vertex = &graph->vertices[word];
  double radius = graph->font.size * 0.2;
  double x = vertex->port.x - vertex->facing * (vertex->box.width + 2.2 * radius);

  for (int use = 0; use < 2; use++)
    {
      Point at = { x, vertex->port.y + (use - 0.5) * 2.7 * radius };

      if (use < chain_uses_left (&graph->state, word))
        draw_disc (graph->canvas, at, radius, INK_TEXT, 1);
      else
        draw_ring (graph->canvas, at, radius - 0.4, (Pen){ INK_LINE, 1, FALSE });
    }
}

/* The words that a bound counts, or the one that greed takes. */
static Words
find_evidence (const Graph *graph)
{
  const Moment *moment = graph->moment;
  ChainState before = chain_state_at (graph->plan, &moment->path, moment->path.length - 1);

  if (moment_is_cut_by (moment, CHAIN_GREEDY))
    return SLOT_BIT (chain_greedy_choice (graph->plan, &before));
  if (moment_is_cut_by (moment, CHAIN_GAIN_BOUND)
      || moment_is_cut_by (moment, CHAIN_MATCHING_BOUND))
    return chain_within_reach (graph->plan, &graph->state);
  return moment_is_cut_by (moment, CHAIN_SEEN_STATE) ? graph->state.used : 0;
}

static void
paint_vertex (const Graph *graph, int word, Words evidence)
{
  const Moment *moment = graph->moment;
  Rect box = graph->vertices[word].box;
  Words self = word != START_VERTEX ? SLOT_BIT (word) : 0;
  gboolean is_last = word == chain_vertex_before (&moment->path, moment->path.length);
  gboolean in_chain = word == START_VERTEX || (graph->state.used & self);
  gboolean offered =
    moment->by_hand && (graph->plan->followers[graph->state.last] & ~graph->state.spent & self);
  Ink ink = is_last || moment_is_solved (moment) ? moment_get_ink (moment) : INK_ACCENT;
  Font font = graph->font;

  if (evidence & self)
    draw_outline (graph->canvas, rect_inset (box, -3), box.height, (Pen){ INK_CUT, 1.6, TRUE });
  if (offered)
    draw_box (graph->canvas, rect_inset (box, -4), box.height, INK_ACCENT, 0.22);
  draw_chip (graph->canvas, box, box.height,
             (Pen){ is_last || in_chain ? ink : INK_LINE, 1.4, FALSE }, is_last ? 1 : 0.1);
  font.ink = is_last ? INK_PAPER : INK_TEXT;
  draw_label (graph->canvas, WORD (graph->plan, word), rect_center (box), font);
  if (word != START_VERTEX)
    paint_uses (graph, word);
  if (canvas_add_region (graph->canvas, offered ? REGION_MOVE : REGION_NOTE, word, box)
      && (font.size < 11 || box.width >= font.max_width))
    canvas_set_tip (graph->canvas, g_strdup (WORD (graph->plan, word)));
}

static void
paint_key (Canvas *canvas, Point center)
{
  const char *use = _ ("a use left");
  /* Translators: what a label such as "2: ch" on an edge of the chain holds. */
  const char *link = _ ("order: overlap");
  Font font = { 13, INK_DIM, ALIGN_LEFT };
  double chip = label_width (link, font) + 10;
  Point at = { center.x - (label_width (use, font) + chip + 28) / 2, center.y };

  draw_disc (canvas, (Point){ at.x + 3, at.y }, 3, INK_TEXT, 1);
  at.x += draw_label (canvas, use, (Point){ at.x + 11, at.y }, font) + 28;
  draw_chip (canvas, (Rect){ at.x, at.y - 9, chip, 18 }, 5, (Pen){ INK_ACCENT, 1, FALSE }, 0.06);
  font.ink = INK_ACCENT;
  draw_label (canvas, link, (Point){ at.x + 5, at.y }, font);
}

void
chain_paint_graph (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (Rect));
  Graph graph = { .moment = moment, .plan = moment->plan, .canvas = canvas, .taken = taken };
  int count = graph.plan->input->n_words + 1;

  graph.state = chain_state_at (graph.plan, &moment->path,
                                moment->path.length - (moment->kind == EVENT_BACKTRACK));
  graph.area = (Rect){ area.x, area.y + 8, area.width, MAX (area.height - KEY_HEIGHT - 8, 1) };
  graph.focus = canvas->pointed.kind != REGION_NONE && canvas->pointed.id <= START_VERTEX
                  ? (int) canvas->pointed.id
                  : graph.state.last;
  for (int i = 0; i < count; i++)
    graph.n_edges += COUNT_SLOTS (graph.plan->followers[vertex_at (graph.plan, i)]);
  lay_out (&graph);
  paint_plain_edges (&graph, rect_inset (area, -8));
  paint_chain (&graph);
  label_plain_edges (&graph, graph.focus);
  for (int i = 0; i < count && graph.n_edges <= MOST_LABELS; i++)
    if (vertex_at (graph.plan, i) != graph.focus)
      label_plain_edges (&graph, vertex_at (graph.plan, i));

  Words evidence = find_evidence (&graph);

  for (int i = 0; i < count; i++)
    paint_vertex (&graph, vertex_at (graph.plan, i), evidence);
  paint_key (canvas, (Point){ rect_center (area).x, area.y + area.height - KEY_HEIGHT / 2.0 + 2 });
}
