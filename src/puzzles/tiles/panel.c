/* Under the board: the rounds of deepening, the open list of A*, the queues, or the way found. */
#include "puzzles/tiles/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <glib/gi18n.h>

#define HEADING 20
#define ROW 19
#define SMALL_BOARD 54
#define GAP 10
#define CAPTION 18

/* Takes @text, and the heading's room from @area. */
static void
paint_heading (Canvas *canvas, Rect *area, char *text, Ink ink)
{
  draw_label (canvas, text, (Point){ area->x, area->y + HEADING / 2.0 },
              font_fit (text, (Font){ 14, ink, ALIGN_LEFT, .bold = TRUE }, area->width));
  area->y += HEADING;
  area->height -= HEADING;
  g_free (text);
}

/* The boards at the front of a queue, each with its g + h = f if there is a guess. */
static void
paint_queue (const TilesPlan *plan, const QueuePreview *queue, Canvas *canvas, Rect area)
{
  double size = MIN (SMALL_BOARD * plan->input->side / 3.0, area.height - CAPTION - 2);
  int across = MAX ((int) ((area.width + GAP) / (size + GAP)), 1);
  int rows = MAX ((int) (area.height / (size + CAPTION + 4)), 1);

  for (int i = 0; i < MIN (queue->n_shown, across * rows); i++)
    {
      TileBoard board = tiles_read_state (queue->shown[i]);
      int row = i / across;
      Rect square = { area.x + 3 + i % across * (size + GAP - 1),
                      area.y + 3 + row * (size + CAPTION + 4), size, size };
      Point caption = { rect_center (square).x, square.y + size + CAPTION / 2.0 + 2 };
      Font font = { 13, i == 0 ? INK_ACCENT : INK_TEXT, .bold = i == 0 };
      int guess = tiles_guess (plan, &board);

      draw_outline (canvas, rect_inset (square, -2), 5,
                    (Pen){ i == 0 ? INK_ACCENT : INK_LINE, i == 0 ? 2 : 0.8, FALSE });
      tiles_paint_board (plan, &board, BLANK, canvas, square);
      if (IS_CUT (plan->guesser))
        draw_labelf (canvas, caption, font, "%d+%d=%d", queue->depths[i], guess,
                     queue->depths[i] + guess);
      else
        draw_labelf (canvas, caption, font, "g = %d", queue->depths[i]);
    }
}

static char *
name_frontier (const Moment *moment, guint32 length)
{
  if (tiles_strategy_of (moment) == TILES_A_STAR)
    return g_strdup_printf (_ ("Open list (%s), lowest f first"), COUNT (length));
  if (tiles_strategy_of (moment) == TILES_BREADTH)
    return g_strdup_printf (_ ("Queue (%s), front first"), COUNT (length));
  return g_strdup_printf (moment->path.side == SIDE_FORWARD ? _ ("Forward queue: %s")
                                                            : _ ("Backward queue: %s"),
                          COUNT (length));
}

static void
paint_frontier (const Moment *moment, Canvas *canvas, Rect area)
{
  const QueuePreview *queue = &moment->details.queues[moment->path.side];

  paint_heading (canvas, &area, name_frontier (moment, queue->length), INK_DIM);
  paint_queue (moment->plan, queue, canvas, area);
}

static void
paint_round (int bound, guint64 nodes, guint64 most, gboolean is_last, Canvas *canvas, Rect row)
{
  Font font = { 13, is_last ? INK_TEXT : INK_DIM, ALIGN_LEFT, .bold = is_last };
  double y = rect_center (row).y;
  double left = row.x + 74;
  double room = row.width - 74 - label_width (COUNT (most), (Font){ 13, .bold = TRUE }) - 8;
  double width = MAX (room * (double) nodes / (double) most, 1.5);

  draw_labelf (canvas, (Point){ row.x, y }, font, _ ("Bound %d"), bound);
  draw_box (canvas, (Rect){ left, row.y + 3, width, row.height - 6 }, 2,
            is_last ? INK_ACCENT : INK_LINE, 0.85);
  draw_label (canvas, COUNT (nodes), (Point){ left + width + 5, y }, font);
}

/* The latest rounds, each with its nodes. All but the last are what deepening repeats. */
static void
paint_rounds (const Moment *moment, Canvas *canvas, Rect area)
{
  const StepDetails *details = &moment->details;
  g_autoptr (GArray) bounds = setup_list_moves (moment->setup, &(Path){ 0 });
  int last = details->n_rounds - 1;
  guint64 repeated = 0;
  guint64 most = 1;

  for (int i = 0; i <= last; i++)
    {
      repeated += i < last ? details->rounds[i] : 0;
      most = MAX (most, details->rounds[i]);
    }
  paint_heading (canvas, &area,
                 g_strdup_printf (_ ("Nodes of earlier rounds: %s"), COUNT (repeated)), INK_DIM);

  int first = MAX (last + 1 - (int) (area.height / ROW), 0);

  for (int i = first; i <= last; i++)
    paint_round (MOVE_BOUND (g_array_index (bounds, Move, i)), details->rounds[i], most, i == last,
                 canvas, (Rect){ area.x, area.y + (i - first) * ROW, area.width, ROW });
}

static void
paint_way (const Moment *moment, Canvas *canvas, Rect area)
{
  Path way = tiles_get_way (&moment->solution);
  g_autoptr (GString) text = g_string_new (NULL);
  Font font = { 18, INK_TEXT, .max_width = area.width };

  for (int length = 1; length <= way.length; length++)
    {
      Path prefix = path_prefix (&way, length);

      g_string_append_printf (text, "%d  ", tiles_get_moved (moment->plan, &prefix));
    }
  paint_heading (canvas, &area,
                 g_strdup_printf (ngettext ("The way: slide this %d tile",
                                            "The way: slide these %d tiles in turn", way.length),
                                  way.length),
                 INK_SOLUTION);
  while (font.size > 12 && paragraph_extent (text->str, font).height > area.height - 2)
    font.size--;
  draw_paragraph (canvas, text->str, (Point){ area.x, area.y + 2 }, font);
}

/* The step that finds the goal still shows what the search has paid, and the last one the way. */
void
tiles_paint_panel (const Moment *moment, Canvas *canvas, Rect area)
{
  if (moment_is_solved (moment) && moment->kind != EVENT_SOLUTION)
    paint_way (moment, canvas, area);
  else if (setup_stores_states (moment->setup))
    paint_frontier (moment, canvas, area);
  else if (moment->details.n_rounds > 0)
    paint_rounds (moment, canvas, area);
}
