/* The overlap graph: what matters at a step, how a word looks, and the key. */
#include "puzzles/chain/graph.h"

#include "puzzles/chain/bounds.h"
#include "puzzles/chain/islands.h"

#include <glib/gi18n.h>

#define KEY_HEIGHT 20
#define MOST_SPARSE_WORDS 9
#define KEY_SIZE 14
#define PADDING_PER_SIZE 0.8

/* The words that a bound counts, or the one that greed takes. */
static Words
find_evidence (const Moment *moment, const ChainState *before)
{
  ChainState after = chain_state_at (moment->plan, &moment->path, moment->path.length);

  if (moment_is_cut_by (moment, CHAIN_GREEDY))
    return SLOT_BIT (chain_greedy_choice (moment->plan, before));
  if (moment_is_cut_by (moment, CHAIN_NO_ISLANDS) && chain_find_island (moment->plan, &after) != 0)
    return chain_find_island (moment->plan, &after);
  if (moment_is_cut_by (moment, CHAIN_GAIN_BOUND) || moment_is_cut_by (moment, CHAIN_NO_ISLANDS)
      || moment_is_cut_by (moment, CHAIN_MATCHING_BOUND))
    return chain_within_reach (moment->plan, &after);
  return moment_is_cut_by (moment, CHAIN_SEEN_STATE) ? after.used : 0;
}

GraphStep
graph_describe (const Moment *moment)
{
  gboolean drops =
    moment->path.length > 0 && (moment->kind == EVENT_BACKTRACK || moment->kind == EVENT_CUT);
  GraphStep step = { moment, moment->plan,
                     chain_state_at (moment->plan, &moment->path, moment->path.length - drops),
                     drops ? path_last (&moment->path) : NO_VERTEX };

  if (moment->kind != EVENT_DONE)
    step.next = step.plan->followers[step.state.last] & ~step.state.spent;
  step.evidence = find_evidence (moment, &step.state);
  return step;
}

int
graph_count_edges (const ChainPlan *plan)
{
  int count = 0;

  for (int vertex = 0; vertex < N_VERTICES; vertex++)
    count += COUNT_SLOTS (plan->followers[vertex]);
  return count;
}

/* Then nearly every word may come next, and only the overlaps tell them apart. */
gboolean
chain_graph_is_too_dense (gconstpointer plan)
{
  int count = ((const ChainPlan *) plan)->input->n_words;

  return count > MOST_SPARSE_WORDS && 2 * graph_count_edges (plan) > count * count;
}

static gboolean
holds (Words words, int vertex)
{
  return vertex != START_VERTEX && (words & SLOT_BIT (vertex)) != 0;
}

gboolean
graph_has_edge (const ChainPlan *plan, int from, int to)
{
  return holds (plan->followers[from], to);
}

gboolean
graph_is_next (const GraphStep *step, int vertex)
{
  return holds (step->next, vertex);
}

static Ink
get_chain_ink (const GraphStep *step)
{
  return moment_is_solved (step->moment) ? INK_SOLUTION : INK_ACCENT;
}

Pen
graph_get_link_pen (const GraphStep *step, int index)
{
  if (step->dropped != NO_VERTEX && index == step->moment->path.length - 1)
    return (Pen){ moment_get_ink (step->moment), 2.6, step->moment->kind == EVENT_CUT };
  return (Pen){ get_chain_ink (step), 2.6, FALSE };
}

int
graph_count_cells (double width, double size)
{
  return (int) ((width / size - PADDING_PER_SIZE) * FONT_PER_CELL + 0.01);
}

double
graph_measure_vertex (const ChainPlan *plan, int vertex, int most_cells, double size)
{
  int cells = chain_show_word (&plan->input->words[vertex], most_cells, 0, 0).cells;

  return (cells / FONT_PER_CELL + PADDING_PER_SIZE) * size;
}

void
graph_paint_use (Canvas *canvas, gboolean left, Point at, double size)
{
  if (left)
    draw_disc (canvas, at, size * 0.19, INK_DIM, 1);
  else
    draw_ring (canvas, at, size * 0.19 - 0.4, (Pen){ INK_LINE, 1, FALSE });
}

static void
paint_frame (const GraphStep *step, Canvas *canvas, int vertex, Rect box, gboolean outlined)
{
  gboolean is_last = vertex == step->state.last;
  double radius = box.height * 0.35;

  if (is_last)
    draw_box (canvas, box, radius, get_chain_ink (step), 1);
  else if (graph_is_next (step, vertex))
    draw_chip (canvas, box, radius, (Pen){ INK_TEXT, 1.5, FALSE }, 0);
  else if (outlined)
    draw_chip (canvas, box, radius, (Pen){ INK_LINE, 1, FALSE }, 0.1);
  if (vertex == step->dropped)
    draw_outline (canvas, rect_inset (box, is_last ? -1.5 : 0), radius,
                  (Pen){ moment_get_ink (step->moment), 2.8, FALSE });
  else if (holds (step->evidence, vertex))
    draw_outline (canvas, rect_inset (box, outlined ? -3 : 0), radius, (Pen){ INK_CUT, 1.2, TRUE });
}

void
graph_paint_vertex (const GraphStep *step, Canvas *canvas, int vertex, Rect box, double size,
                    gboolean outlined)
{
  const Word *word = &step->plan->input->words[vertex];
  gboolean is_last = vertex == step->state.last;
  gboolean is_next = graph_is_next (step, vertex);
  int head = is_next && !is_last ? chain_overlap (step->plan, step->state.last, vertex) : 0;
  ShownWord shown = chain_show_word (word, graph_count_cells (box.width, size), head, 0);
  Point at = rect_center (box);
  Font font = { size, is_next || outlined ? INK_TEXT : INK_DIM, .bold = is_last || is_next };

  if (is_last)
    font.ink = INK_PAPER;
  else if (vertex == step->dropped)
    font.ink = moment_get_ink (step->moment);
  at.x -= shown.cells * size / FONT_PER_CELL / 2;
  paint_frame (step, canvas, vertex, box, outlined);
  chain_paint_word (canvas, &shown, at, font);
  if (canvas_add_region (canvas, is_next && step->moment->by_hand ? REGION_MOVE : REGION_NOTE,
                         vertex, box)
      && (size < 11 || !g_str_equal (shown.text.text, word->text)))
    canvas_set_tip (canvas, g_strdup (WORD (step->plan, vertex)));
}

/* Returns where the next entry begins. */
static double
paint_key_chip (Canvas *canvas, const char *text, Point at, Ink ink, gboolean marked)
{
  Font font = { KEY_SIZE, ink, ALIGN_LEFT };
  Rect box = { at.x, at.y - 9, label_width (text, font) + 8, 18 };

  if (marked)
    draw_box (canvas, box, 4, INK_MARKER, 1);
  draw_label (canvas, text, (Point){ at.x + 4, at.y }, font);
  return at.x + box.width + 6;
}

static void
paint_key (Canvas *canvas, Rect area, gboolean on_ring)
{
  const char *use = _ ("a use left");
  /* Translators: what a label such as "2: ch" on an edge of the chain holds; and what the numbers
   * beside a word of a large graph are. */
  const char *order = on_ring ? _ ("order: overlap") : _ ("place in chain");
  const char *overlap = on_ring ? "" : _ ("overlap");
  Font font = { KEY_SIZE, INK_DIM };
  double width = 8 + label_width (use, font) + label_width (order, font) + 22
                 + (on_ring ? 0 : label_width (overlap, font) + 14);
  Rect room = canvas_enter (canvas, area, MIN (1, area.width / width));
  Point at = { (room.width - width) / 2 + 8, room.height / 2 };

  graph_paint_use (canvas, TRUE, (Point){ at.x - 4, at.y }, KEY_SIZE);
  at.x = paint_key_chip (canvas, use, at, INK_DIM, FALSE);
  at.x = paint_key_chip (canvas, order, at, INK_ACCENT, FALSE);
  if (!on_ring)
    paint_key_chip (canvas, overlap, at, INK_TEXT, TRUE);
  canvas_leave (canvas);
}

/* A small ring is easier to follow than columns, so in a low area it shrinks a little. */
static gboolean
paint_ring_to_fit (const GraphStep *step, Canvas *canvas, Rect area)
{
  static const double scales[] = { 1, 0.87, 0.75 };
  gboolean fits = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (scales) && !fits; i++)
    {
      fits = graph_paint_ring (step, canvas, canvas_enter (canvas, area, scales[i]));
      canvas_leave (canvas);
    }
  return fits;
}

void
chain_paint_graph (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  GraphStep step = graph_describe (moment);
  Rect room = { area.x, area.y, area.width, MAX (area.height - KEY_HEIGHT - 2, 1) };
  gboolean on_ring = paint_ring_to_fit (&step, canvas, room);

  if (!on_ring)
    graph_paint_columns (&step, canvas, room);
  paint_key (canvas, (Rect){ area.x, area.y + area.height - KEY_HEIGHT, area.width, KEY_HEIGHT },
             on_ring);
}
