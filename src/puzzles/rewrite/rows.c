/* The way to the current string, with each move's match marked and its rule beside it. */
#include "puzzles/rewrite/sheet.h"

#include <math.h>

#define NUMBER_WIDTH 24
#define LEAST_CELL 8.6
#define MOST_CELL 19.0
#define MOST_ROW 50
#define RULE_SIZE 14

/* A string, or the stretch of it that fits, with "…" for what is left out. */
typedef struct
{
  const char *whole;
  char *text;
  int hidden; /* the characters of @whole before the first of @text */
  Point at;
  double cell;
} ShownText;

/* Keeps the character at @place in view. */
static void
fit_shown_text (ShownText *line, int place, int most_cells)
{
  int length = (int) g_utf8_strlen (line->whole, -1);
  int cells = cells_in (line->whole, -1);
  int count = cells <= most_cells ? length : MAX (cells > length ? most_cells / 2 : most_cells, 3);

  if (count >= length)
    {
      line->text = g_strdup (line->whole);
      return;
    }
  line->hidden = CLAMP (place - MAX (count / 4, 1), 0, length - count);

  gboolean cut_before = line->hidden > 0;
  gboolean cut_after = line->hidden + count < length;
  g_autofree char *kept =
    g_utf8_substring (line->whole, line->hidden + cut_before, line->hidden + count - cut_after);

  line->text = g_strconcat (cut_before ? "…" : "", kept, cut_after ? "…" : "", NULL);
}

/* @first and @length count characters of the whole string. What is out of view has no width. */
static Rect
locate_mark (const ShownText *line, int first, int length)
{
  int start = MAX (first - line->hidden, 0);
  CellRange span = cells_locate (line->text, start, MAX (first + length - line->hidden - start, 0));

  return (Rect){ line->at.x + span.first * line->cell, line->at.y - line->cell,
                 span.count * line->cell, 2 * line->cell };
}

static int
side_length (const Sheet *sheet, Move move, Side side)
{
  return (int) g_utf8_strlen (sheet->plan->input->rules[MOVE_RULE (move)].sides[side].text, -1);
}

static int
place_in (const char *string, Move move)
{
  return (int) g_utf8_strlen (string, MOVE_PLACE (move));
}

/* Each match of the picked rule gets a handle under its first letter. */
static void
offer_matches (const Sheet *sheet, const ShownText *line)
{
  g_autoptr (GArray) moves = setup_list_moves (sheet->moment->setup, &sheet->path);

  for (guint i = 0; i < moves->len; i++)
    {
      Move move = g_array_index (moves, Move, i);

      if (MOVE_RULE (move) != sheet->rule)
        continue;

      int place = place_in (line->whole, move);
      Rect handle = locate_mark (line, place, 1);

      if (handle.width == 0)
        continue;
      if (canvas_add_region (sheet->canvas, REGION_MOVE, move,
                             (Rect){ handle.x, handle.y, handle.width, handle.height + 8 }))
        draw_box (sheet->canvas, locate_mark (line, place, side_length (sheet, move, SIDE_FORWARD)),
                  3, INK_MARKER, 1);
      draw_triangle (sheet->canvas,
                     rect_around ((Point){ rect_center (handle).x, handle.y + handle.height + 3 },
                                  line->cell * 0.8, 6),
                     INK_ACCENT, 1);
    }
}

static void
ring_skipped_matches (const Sheet *sheet, const ShownText *line)
{
  for (Move move = NO_MOVE; (move = next_skipped (sheet->moment, move)) != NO_MOVE;)
    {
      Rect mark = locate_mark (line, place_in (line->whole, move),
                               side_length (sheet, move, sheet->path.side));

      if (mark.width > 0)
        draw_chip (sheet->canvas, mark, 3, (Pen){ INK_CUT, 1.8, TRUE }, 0.12);
    }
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

/* Marks the letters that the next move matches, and underlines those that the last one made. */
static void
paint_string (const Sheet *sheet, int row, Rect area, double cell)
{
  const Path *path = &sheet->path;
  g_autofree char *string = rewrite_string_at (sheet->plan, path, row);
  int index = MIN (row, path->length - 1);
  int place = index >= 0 ? rewrite_place_of (sheet->plan, path, index) : 0;
  int length = index >= 0 ? side_length (sheet, path_get (path, index),
                                         row < path->length ? path->side : OTHER_SIDE (path->side))
                          : 0;
  ShownText line = { .whole = string, .at = { area.x, rect_center (area).y }, .cell = cell };

  fit_shown_text (&line, place, (int) (area.width / cell + 0.01));

  Rect mark = locate_mark (&line, place, length);

  if (row < path->length)
    draw_box (sheet->canvas, mark, 3, INK_MARKER, 1);
  else if (sheet->moment->by_hand)
    offer_matches (sheet, &line);
  else if (next_skipped (sheet->moment, NO_MOVE) != NO_MOVE)
    ring_skipped_matches (sheet, &line);
  else
    draw_box (sheet->canvas, (Rect){ mark.x, mark.y + mark.height - 1, mark.width, 2.5 }, 1,
              row_ink (sheet, row), 1);
  draw_cells (sheet->canvas, line.text, line.at, cell,
              (Font){ cell * 1.62, row_ink (sheet, row), .bold = TRUE });
  g_free (line.text);
}

static char *
name_rule_of (const Sheet *sheet, int row)
{
  if (row >= sheet->path.length)
    return g_strdup ("");

  int rule = MOVE_RULE (path_get (&sheet->path, row));

  if (sheet->numbered)
    return g_strdup_printf ("%s#%d", sheet->path.side == SIDE_BACKWARD ? "↶" : "", rule + 1);
  return sheet_write_rule (sheet, rule, sheet->path.side, BRIEF_LENGTH);
}

static void
paint_margins (const Sheet *sheet, int row, Rect area, Font font)
{
  Point number = { area.x + 10, rect_center (area).y };
  g_autofree char *rule = name_rule_of (sheet, row);

  if (row == sheet->meeting)
    {
      draw_box (sheet->canvas, area, 6, INK_SOLUTION, 0.13);
      draw_star (sheet->canvas, number, MIN (8, area.height / 2), INK_SOLUTION);
    }
  else
    draw_label (sheet->canvas, COUNT (row), number, (Font){ .size = font.size, .ink = INK_DIM });
  draw_label (sheet->canvas, rule, (Point){ area.x + area.width - 3, number.y }, font);
}

void
sheet_paint_rows (const Sheet *sheet, Rect area)
{
  double height = CLAMP (area.height / (sheet->path.length + 1), 4, MOST_ROW);
  Font font = { MIN (height * 0.8, RULE_SIZE), INK_DIM, ALIGN_RIGHT, .mono = TRUE };
  double width = area.width - NUMBER_WIDTH;
  int cells = 1;

  for (int row = 0; row <= sheet->path.length; row++)
    {
      g_autofree char *string = rewrite_string_at (sheet->plan, &sheet->path, row);
      g_autofree char *rule = name_rule_of (sheet, row);

      cells = MAX (cells, cells_in (string, -1));
      width = MIN (width, area.width - NUMBER_WIDTH - label_width (rule, font) - 9);
    }

  double cell = MIN (height / 2, CLAMP (width / cells, LEAST_CELL, MOST_CELL));

  height = MIN (height, 3.2 * cell);
  for (int row = 0; row <= sheet->path.length; row++)
    {
      Rect line = { area.x, area.y + row * height, area.width, height };

      paint_margins (sheet, row, line, font);
      paint_string (sheet, row, (Rect){ line.x + NUMBER_WIDTH, line.y, width, height }, cell);
    }
}
