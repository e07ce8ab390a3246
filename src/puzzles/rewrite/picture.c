/* The picture of a step of Rewrite: the rules, the way to the current string, and both queues. */
#include "puzzles/rewrite/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <glib/gi18n.h>
#include <string.h>

#define CHIP_HEIGHT 24
#define CHIP_ROWS 2
#define QUEUE_HEIGHT 42
#define NOTE_HEIGHT 22
#define LEAST_ROW 22
#define NUMBER_WIDTH 24
#define LEAST_CELL 7.5
#define MOST_CELL 16.0
#define NO_RULE (-1)

typedef struct
{
  const Moment *moment;
  const RewritePlan *plan;
  Canvas *canvas;
  Path path;
  int meeting; /* the row of the meeting point, or -1 */
  int rule;    /* the one in use */
  double cell;
  double rule_width;
} Sheet;

static Ink
side_ink (Side side)
{
  return side == SIDE_FORWARD ? INK_ACCENT : INK_BACKWARD;
}

static void
paint_rule (const Sheet *sheet, int rule, const char *text, Rect chip, Font font)
{
  gboolean pointed =
    sheet->moment->by_hand && canvas_add_region (sheet->canvas, REGION_PICK, rule, chip);

  if (rule == sheet->rule || pointed)
    draw_chip (sheet->canvas, chip, CHIP_HEIGHT,
               (Pen){ moment_get_ink (sheet->moment), 1.6, FALSE }, 0.12);
  else
    draw_box (sheet->canvas, chip, CHIP_HEIGHT, INK_SURFACE, 1);
  draw_label (sheet->canvas, text, rect_center (chip), font);
}

/* Lays out the rules from @first on, and paints them if @paint. Returns the first that did not fit.
 */
static int
flow_rules (const Sheet *sheet, int first, Rect *area, gboolean paint)
{
  Font font = { 14, INK_TEXT, .mono = TRUE, .max_width = area->width - 50 };
  Rect chip = { area->x, area->y + 1, 0, CHIP_HEIGHT };
  int rule = first;

  for (int row = 1; rule < sheet->plan->input->n_rules; rule++)
    {
      g_autofree char *text =
        rewrite_write_rule (sheet->plan, rule, SIDE_FORWARD, BRIEF_LENGTH / 3);

      chip.width = label_width (text, font) + 18;
      if (chip.x > area->x
          && chip.x + chip.width > area->x + area->width - (row == CHIP_ROWS ? 30 : 0))
        {
          if (row++ == CHIP_ROWS)
            break;
          chip = (Rect){ area->x, chip.y + CHIP_HEIGHT + 4, chip.width, CHIP_HEIGHT };
        }
      if (paint)
        paint_rule (sheet, rule, text, chip, font);
      chip.x += chip.width + 6;
    }

  int left_out = sheet->plan->input->n_rules - (rule - first);

  if (paint && left_out > 0)
    draw_labelf (sheet->canvas, (Point){ chip.x, rect_center (chip).y },
                 (Font){ 13, INK_DIM, ALIGN_LEFT }, "+%d", left_out);
  if (paint)
    *area = (Rect){ area->x, chip.y + CHIP_HEIGHT + 6, area->width,
                    area->y + area->height - chip.y - CHIP_HEIGHT - 6 };
  return rule;
}

static void
paint_rules (const Sheet *sheet, Rect *area)
{
  int first = 0;

  for (int end = 0; (end = flow_rules (sheet, first, area, FALSE)) <= sheet->rule;)
    first = end;
  flow_rules (sheet, first, area, TRUE);
}

static void
paint_queue (const Sheet *sheet, Side side, Rect area)
{
  const QueuePreview *queue = &sheet->moment->queues[side];
  Font font = { 13, side_ink (side), .mono = TRUE, .max_width = area.width - 40 };
  Rect chip = { area.x + 1, area.y + 18, 0, 21 };
  double right = area.x + area.width - 16;

  draw_labelf (sheet->canvas, (Point){ area.x, area.y + 8 },
               (Font){ 13, side_ink (side), ALIGN_LEFT, .bold = TRUE },
               side == SIDE_FORWARD ? _ ("Forward queue: %s") : _ ("Backward queue: %s"),
               COUNT (queue->length));
  for (guint i = 0; i < queue->length; i++)
    {
      g_autofree char *string =
        (int) i < queue->n_shown ? g_strndup (queue->shown[i].bytes, queue->shown[i].length) : NULL;

      chip.width = string != NULL ? label_width (BRIEF (string), font) + 12 : area.width;
      if (chip.x + chip.width > right && string != NULL
          && chip.y + 2 * chip.height + 3 <= area.y + area.height)
        chip = (Rect){ area.x + 1, chip.y + chip.height + 3, chip.width, chip.height };
      if (chip.x + chip.width > right)
        {
          draw_label (sheet->canvas, "…", (Point){ chip.x + 6, rect_center (chip).y }, font);
          return;
        }
      draw_chip (sheet->canvas, chip, 5, (Pen){ side_ink (side), 1, FALSE }, 0.06);
      draw_label (sheet->canvas, BRIEF (string), rect_center (chip), font);
      chip.x += chip.width + 4;
    }
}

/* A mark in characters of @string, which begins at @at. */
static Rect
locate_mark (const Sheet *sheet, const char *string, Point at, int first, int length)
{
  int before = cells_in (string, first);

  return (Rect){ at.x + before * sheet->cell, at.y - sheet->cell,
                 (cells_in (string, first + length) - before) * sheet->cell, 2 * sheet->cell };
}

static int
side_length (const Sheet *sheet, Move move, Side side)
{
  return (int) g_utf8_strlen (sheet->plan->input->rules[MOVE_RULE (move)].sides[side].text, -1);
}

/* Each match of the picked rule gets a handle under its first letter. */
static void
offer_matches (const Sheet *sheet, const char *string, Point at)
{
  g_autoptr (GArray) moves = problem_list_moves (sheet->moment->problem, &sheet->path);

  for (guint i = 0; i < moves->len; i++)
    {
      Move move = g_array_index (moves, Move, i);

      if (MOVE_RULE (move) != sheet->rule)
        continue;

      int place = (int) g_utf8_strlen (string, MOVE_PLACE (move));
      Rect handle = locate_mark (sheet, string, at, place, 1);

      if (canvas_add_region (sheet->canvas, REGION_MOVE, move,
                             (Rect){ handle.x, handle.y, handle.width, handle.height + 8 }))
        draw_box (sheet->canvas,
                  locate_mark (sheet, string, at, place, side_length (sheet, move, SIDE_FORWARD)),
                  3, INK_MARKER, 1);
      draw_triangle (sheet->canvas,
                     rect_around ((Point){ rect_center (handle).x, handle.y + handle.height + 3 },
                                  sheet->cell * 0.8, 6),
                     INK_ACCENT, 1);
    }
}

static Move
next_skipped (const Moment *moment, Move after)
{
  return moment->kind == EVENT_EXPAND && !moment->discreet
           ? rewrite_next_skipped (moment->plan, &moment->path, after)
           : NO_MOVE;
}

static void
ring_skipped_matches (const Sheet *sheet, const char *string, Point at)
{
  for (Move move = NO_MOVE; (move = next_skipped (sheet->moment, move)) != NO_MOVE;)
    draw_chip (sheet->canvas,
               locate_mark (sheet, string, at, (int) g_utf8_strlen (string, MOVE_PLACE (move)),
                            side_length (sheet, move, sheet->path.side)),
               3, (Pen){ INK_CUT, 1.8, TRUE }, 0.12);
}

static Ink
row_ink (const Sheet *sheet, int row)
{
  if (row > REWRITE_MAX_MOVES && !sheet->moment->discreet)
    return INK_CUT;
  if (sheet->meeting >= 0)
    return row == sheet->meeting ? INK_SOLUTION
                                 : side_ink (row < sheet->meeting ? SIDE_FORWARD : SIDE_BACKWARD);
  return row == sheet->path.length ? moment_get_ink (sheet->moment) : INK_TEXT;
}

/* Marks the letters that the next move matches, and underlines those that the last one made. A long
 * string is slid to bring them into view. */
static void
paint_string (const Sheet *sheet, int row, Rect area)
{
  const Path *path = &sheet->path;
  g_autofree char *string = rewrite_string_at (sheet->plan, path, row);
  int index = MIN (row, path->length - 1);
  int place = index >= 0 ? rewrite_place_of (sheet->plan, path, index) : 0;
  int length = index >= 0 ? side_length (sheet, path->moves[index],
                                         row < path->length ? path->side : OTHER_SIDE (path->side))
                          : 0;
  double excess = cells_in (string, -1) * sheet->cell - area.width;
  double slide =
    excess > 1 ? CLAMP (cells_in (string, place) * sheet->cell - area.width / 3, 0, excess) : 0;
  Rect room =
    canvas_enter (sheet->canvas, (Rect){ area.x, area.y - 4, area.width, area.height + 12 }, 1);
  Point at = { -slide, (room.height - 4) / 2 };
  Rect mark = locate_mark (sheet, string, at, place, length);

  if (row < path->length)
    draw_box (sheet->canvas, mark, 3, INK_MARKER, 1);
  else if (sheet->moment->by_hand)
    offer_matches (sheet, string, at);
  else if (next_skipped (sheet->moment, NO_MOVE) != NO_MOVE)
    ring_skipped_matches (sheet, string, at);
  else
    draw_box (sheet->canvas, (Rect){ mark.x, mark.y + mark.height - 1, mark.width, 2.5 }, 1,
              row_ink (sheet, row), 1);
  draw_cells (sheet->canvas, string, at, sheet->cell,
              (Font){ sheet->cell * 1.62, row_ink (sheet, row), .bold = TRUE });
  canvas_leave (sheet->canvas);
  if (slide > 0)
    draw_label (sheet->canvas, "‹", (Point){ area.x - 4, rect_center (area).y },
                (Font){ .size = 14, .ink = INK_DIM });
  if (excess - slide > 1)
    draw_label (sheet->canvas, "›", (Point){ area.x + area.width + 4, rect_center (area).y },
                (Font){ .size = 14, .ink = INK_DIM });
}

static void
paint_row (const Sheet *sheet, int row, Rect area)
{
  Point middle = rect_center (area);
  Font font = { CLAMP (area.height * 0.7, 8, 13), INK_DIM, ALIGN_RIGHT, .mono = TRUE,
                .max_width = sheet->rule_width };

  if (row == sheet->meeting)
    {
      draw_box (sheet->canvas, area, 6, INK_SOLUTION, 0.13);
      draw_star (sheet->canvas, (Point){ area.x + 10, middle.y }, MIN (8, area.height / 2),
                 INK_SOLUTION);
    }
  else
    draw_label (sheet->canvas, COUNT (row), (Point){ area.x + 10, middle.y },
                (Font){ .size = font.size, .ink = INK_DIM });
  paint_string (sheet, row,
                (Rect){ area.x + NUMBER_WIDTH, area.y,
                        area.width - NUMBER_WIDTH - sheet->rule_width - 12, area.height });
  if (row < sheet->path.length)
    {
      g_autofree char *rule =
        rewrite_write_rule (sheet->plan, MOVE_RULE (sheet->path.moves[row]), sheet->path.side, 6);

      draw_label (sheet->canvas, rule, (Point){ area.x + area.width - 4, middle.y }, font);
    }
}

static void
paint_rows (Sheet *sheet, Rect area)
{
  double height = CLAMP (area.height / (sheet->path.length + 1), 4, 42);
  int cells = 1;

  for (int row = 0; row <= sheet->path.length; row++)
    {
      g_autofree char *string = rewrite_string_at (sheet->plan, &sheet->path, row);
      g_autofree char *rule =
        row < sheet->path.length ? rewrite_write_rule (
          sheet->plan, MOVE_RULE (sheet->path.moves[row]), sheet->path.side, 6)
                                 : NULL;

      cells = MAX (cells, cells_in (string, -1));
      if (rule != NULL)
        sheet->rule_width = CLAMP (label_width (rule, (Font){ .size = 13, .mono = TRUE }) + 1,
                                   sheet->rule_width, area.width * 0.38);
    }
  sheet->cell =
    MIN (height / 2.05, CLAMP ((area.width - NUMBER_WIDTH - sheet->rule_width - 12) / cells,
                               LEAST_CELL, MOST_CELL));
  for (int row = 0; row <= sheet->path.length; row++)
    paint_row (sheet, row, (Rect){ area.x, area.y + row * height, area.width, height });
}

static void
paint_note (const Sheet *sheet, Rect area)
{
  const Moment *moment = sheet->moment;
  const char *goal = sheet->plan->input->ends.sides[OTHER_SIDE (moment->path.side)].text;
  Font font = { 14, INK_DIM, ALIGN_LEFT, .max_width = area.width };
  Point at = { area.x, rect_center (area).y };

  if (moment->kind == EVENT_CUT)
    {
      g_autofree char *string = rewrite_string_at (sheet->plan, &moment->path, moment->path.length);
      g_autofree char *own = rewrite_write_counts (string);
      g_autofree char *wanted = rewrite_write_counts (goal);

      font.ink = INK_CUT;
      draw_labelf (sheet->canvas, at, font, _ ("Has %1$s; needs %2$s"), own, wanted);
    }
  else if (next_skipped (moment, NO_MOVE) != NO_MOVE)
    {
      font.ink = INK_CUT;
      draw_label (sheet->canvas, _ ("The ringed matches are never tried"), at, font);
    }
  else if (moment->kind == EVENT_DONE && !moment->discreet
           && rewrite_get_limit (sheet->plan) < REWRITE_MAX_MOVES)
    {
      font.ink = INK_CUT;
      draw_label (sheet->canvas, _ ("A tenth move is never tried"), at, font);
    }
  else
    draw_labelf (sheet->canvas, at, font,
                 moment->path.side == SIDE_FORWARD ? _ ("Heading for the target: %s")
                                                   : _ ("Heading for the start: %s"),
                 BRIEF (goal));
}

static int
find_rule_in_use (const Moment *moment)
{
  if (moment->by_hand)
    {
      g_autoptr (GArray) moves = problem_list_moves (moment->problem, &moment->path);

      return moment->picked != NO_PICK || moves->len == 0
               ? moment->picked
               : MOVE_RULE (g_array_index (moves, Move, 0));
    }
  if (moment->path.length == 0 || moment->kind == EVENT_LAYER || moment->kind == EVENT_EXPAND
      || moment->kind == EVENT_DONE)
    return NO_RULE;
  return MOVE_RULE (path_last (&moment->path));
}

static Rect
take_from_bottom (Rect *area, double height)
{
  area->height -= height;
  return (Rect){ area->x, area->y + area->height, area->width, height };
}

/* One way, the only queue has the room for a second row. */
static void
paint_queues (const Sheet *sheet, Rect *area)
{
  gboolean two_way = HAS_TECHNIQUE (sheet->plan->techniques, REWRITE_TWO_WAY);

  if (two_way)
    paint_queue (sheet, SIDE_BACKWARD, take_from_bottom (area, QUEUE_HEIGHT));
  paint_queue (sheet, SIDE_FORWARD,
               take_from_bottom (area, QUEUE_HEIGHT + (two_way ? 0 : CHIP_HEIGHT)));
  take_from_bottom (area, 3);
}

void
rewrite_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  Sheet sheet = { .moment = moment,
                  .plan = moment->plan,
                  .canvas = canvas,
                  .path = moment->path,
                  .meeting = -1,
                  .rule = find_rule_in_use (moment) };

  paint_rules (&sheet, &area);
  if (moment_is_solved (moment))
    {
      sheet.path = rewrite_join (&moment->solution);
      sheet.meeting = moment->solution.path.length;
      if (moment->kind == EVENT_MEET
          && area.height >= 2 * QUEUE_HEIGHT + (sheet.path.length + 1) * LEAST_ROW)
        paint_queues (&sheet, &area);
    }
  else
    {
      if (moment->counters.steps > 0)
        paint_queues (&sheet, &area);
      paint_note (&sheet, take_from_bottom (&area, NOTE_HEIGHT + 4));
    }
  paint_rows (&sheet, area);
}
