/* The picture of a step of an Alphametic: the sum in columns, the digits, and the order. */
#include "puzzles/alphametic/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/alphametic/candidates.h"
#include "puzzles/alphametic/terms.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The picture is laid out in these units, and scaled to fit. */
#define MARGIN 56
#define HEAD_HEIGHT 38
#define CHIP_HEIGHT 25
#define ORDER_PITCH 19
#define NOTE_HEIGHT 24
#define COUNT_WIDTH 30
#define LEAST_WIDTH 230
#define LETTER_SIZE 18
#define CAPTION_SIZE 14
#define LEAST_FULL_SCALE 0.85
#define MOST_SCALE 2.0

typedef struct
{
  const Moment *moment;
  const AlphameticPlan *plan;
  AlphameticState state;
  Canvas *canvas;
  double width;
  int addends;    /* the rows above the rule */
  int across;     /* columns in a band: a long sum takes several */
  gboolean flat;  /* letters stand beside their digits, to save height */
  gboolean brief; /* a large sum takes the room of the order, and of the names on used digits */
  int letter;     /* the one that the step is about */
  int fault;      /* the column, or -1 */
  int picked;
} Sheet;

static double
row_height (const Sheet *sheet)
{
  return sheet->flat ? 22 : 41;
}

static double
count_width (const Sheet *sheet)
{
  return terms_are_counted (sheet->plan) ? COUNT_WIDTH : 0;
}

static double
column_width (const Sheet *sheet)
{
  return (sheet->plan->input.base > 10 ? 29 : 26) + (sheet->flat ? 16 : 0) + count_width (sheet);
}

static double
chip_pitch (const Sheet *sheet)
{
  if (sheet->brief)
    return 27;
  return sheet->plan->input.base > 10 ? 40 : 32;
}

static double
band_height (const Sheet *sheet)
{
  return HEAD_HEIGHT + (sheet->addends + 1) * row_height (sheet) + 12;
}

static double
rows_for (int count, int across)
{
  return ceil ((double) count / across);
}

/* Of @count things that wrap into rows of about equal length. */
static int
count_across (const Sheet *sheet, int count, double pitch)
{
  int most = MAX (1, (int) ((sheet->width - MARGIN) / pitch));

  return (int) rows_for (count, (int) rows_for (count, most));
}

static double
sheet_height (const Sheet *sheet)
{
  const AlphameticInput *input = &sheet->plan->input;

  return rows_for (input->width, sheet->across) * band_height (sheet) + NOTE_HEIGHT
         + rows_for (input->base, count_across (sheet, input->base, chip_pitch (sheet)))
             * (CHIP_HEIGHT + 4)
         + rows_for (input->n_letters, count_across (sheet, input->n_letters, ORDER_PITCH))
             * (sheet->brief ? 0 : 20)
         + 4;
}

/* With all the digits in one row. */
static double
full_width (const Sheet *sheet)
{
  return MAX (LEAST_WIDTH, MARGIN + 4
                             + MAX (sheet->across * column_width (sheet),
                                    sheet->plan->input.base * chip_pitch (sheet)));
}

/* Chooses the bands and the rows that let the sum be largest, and returns the scale. */
static double
fit (Sheet *sheet, Rect area)
{
  Sheet best = *sheet;
  double best_merit = 0;
  double best_scale = 1;

  for (int choice = 0; choice < 8; choice++)
    {
      sheet->flat = choice % 2 == 1;
      sheet->across = (int) rows_for (sheet->plan->input.width, choice / 2 + 1);

      double scale =
        MIN (MOST_SCALE,
             area.width / MAX (MARGIN + sheet->across * column_width (sheet) + 4, LEAST_WIDTH));

      sheet->width = area.width / scale;
      while (scale > 0.2 && sheet_height (sheet) * scale > area.height)
        {
          scale *= 0.97;
          sheet->width = area.width / scale;
        }

      double merit = (sheet->flat ? 0.9 * MIN (scale, 0.9) : scale) * (choice < 2 ? 1.3 : 1);

      if (merit > best_merit)
        {
          best = *sheet;
          best_merit = merit;
          best_scale = scale;
        }
    }
  *sheet = best;
  return best_scale;
}

static void
paint_cell (const Sheet *sheet, int letter, Point center)
{
  gboolean assigned = !(sheet->state.unassigned & BIT (letter));
  Ink ink =
    letter == sheet->letter || letter == sheet->picked ? moment_get_ink (sheet->moment) : INK_TEXT;
  double width = column_width (sheet) - count_width (sheet);
  Point name =
    sheet->flat ? (Point){ center.x - width / 2 + 9, center.y } : (Point){ center.x, center.y - 9 };
  Point digit = sheet->flat ? (Point){ center.x + 7, center.y } : (Point){ center.x, center.y + 9 };
  Rect rect = rect_around (center, width - 3, row_height (sheet) - 2);
  Font font = { sheet->plan->input.base > 10 ? LETTER_SIZE - 1 : LETTER_SIZE + 1,
                moment_is_solved (sheet->moment) ? INK_SOLUTION : ink, .bold = TRUE };

  if (letter >= sheet->plan->input.n_letters)
    {
      font.bold = FALSE;
      draw_label (sheet->canvas, LETTER (sheet->plan, letter), digit, font);
      return;
    }
  /* It binds a letter to its digit. */
  if (assigned)
    draw_box (sheet->canvas, rect, 5, INK_LINE, 0.14);
  if (sheet->moment->by_hand && !assigned
      && (canvas_add_region (sheet->canvas, REGION_PICK, letter, rect) || letter == sheet->picked))
    draw_box (sheet->canvas, rect, 6, INK_ACCENT, 0.14);
  if (sheet->flat && !assigned)
    {
      draw_label (sheet->canvas, LETTER (sheet->plan, letter), center,
                  (Font){ .size = LETTER_SIZE, .ink = ink == INK_TEXT ? INK_DIM : ink });
      return;
    }
  draw_label (sheet->canvas, LETTER (sheet->plan, letter), name,
              (Font){ .size = LETTER_SIZE, .ink = ink == INK_TEXT ? INK_DIM : ink });
  draw_label (sheet->canvas, assigned ? COUNT (sheet->state.digits[letter]) : "·", digit, font);
}

static void
paint_term (const Sheet *sheet, Term term, Point center)
{
  if (term.count > 1)
    draw_labelf (sheet->canvas,
                 (Point){ center.x - (sheet->flat ? 20 : 11), center.y + (sheet->flat ? 0 : 8) },
                 (Font){ CAPTION_SIZE, INK_TEXT, ALIGN_RIGHT }, "%d×", term.count);
  if (term.letter != BLANK)
    paint_cell (sheet, term.letter, center);
}

static Snippet
format_range (Range carries)
{
  Snippet range = format_count (carries.least);

  if (carries.most > carries.least)
    g_snprintf (range.text, sizeof range.text, "%d–%d", carries.least, carries.most);
  return range;
}

static void
paint_carry (const Sheet *sheet, int column, Point at)
{
  gboolean known = TRUE;
  Candidates candidates;

  for (int i = 0; i < column; i++)
    known &= column_is_complete (sheet->plan, &sheet->state, i);
  if (known)
    draw_label (sheet->canvas, COUNT (carry_into (sheet->plan, &sheet->state, column)), at,
                (Font){ 15, INK_BACKTRACK, .bold = TRUE });
  else if (sheet->moment->kind == EVENT_CUT && moment_get_technique (sheet->moment)->extra
           && sheet->fault >= 0 && (column == sheet->fault || column == sheet->fault + 1))
    {
      candidates_find (sheet->plan, &sheet->state, &candidates);
      draw_label (sheet->canvas, format_range (candidates.carries[column]).text, at,
                  (Font){ 14, INK_CUT, .bold = TRUE, .max_width = column_width (sheet) });
    }
  else
    draw_label (sheet->canvas, "?", at, (Font){ .size = 14, .ink = INK_DIM });
}

static void
paint_column (const Sheet *sheet, int column, Point top)
{
  int addends = sheet->addends;

  if (column == sheet->fault)
    draw_chip (sheet->canvas,
               (Rect){ top.x - column_width (sheet) / 2.0, top.y + 18, column_width (sheet),
                       band_height (sheet) - 22 },
               8, (Pen){ INK_CUT, 2.2, FALSE }, 0.12);
  top.x += count_width (sheet) / 2;
  draw_label (sheet->canvas, COUNT (column + 1), (Point){ top.x, top.y + 8 },
              (Font){ CAPTION_SIZE, column == sheet->fault ? INK_CUT : INK_DIM,
                      .bold = column == sheet->fault });
  paint_carry (sheet, column, (Point){ top.x, top.y + 30 });
  for (int row = 0; row <= addends; row++)
    paint_term (sheet, terms_get (sheet->plan, column, row),
                (Point){ top.x, top.y + HEAD_HEIGHT + (row + 0.5) * row_height (sheet)
                                  + (row == addends ? 6 : 0) });
}

/* Bands are read from the top, so the last holds the columns at the right. */
static void
paint_band (const Sheet *sheet, int first_column, double top)
{
  int count = MIN (sheet->across, sheet->plan->input.width - first_column);
  double right = (sheet->width + MARGIN + sheet->across * column_width (sheet)) / 2 - 2;
  double left = right - count * column_width (sheet);
  double rule = top + HEAD_HEIGHT + sheet->addends * row_height (sheet) + 2;
  Font caption = { CAPTION_SIZE, INK_DIM, ALIGN_RIGHT };

  for (int i = 0; i < count; i++)
    paint_column (sheet, first_column + i,
                  (Point){ right - (i + 0.5) * column_width (sheet), top });
  draw_label (sheet->canvas, _ ("column"), (Point){ left - 3, top + 8 }, caption);
  draw_label (sheet->canvas, _ ("carry"), (Point){ left - 3, top + 30 }, caption);
  draw_label (sheet->canvas, "+", (Point){ left - 14, rule - (sheet->flat ? 12 : 16) },
              (Font){ .size = 21, .ink = INK_TEXT });
  draw_line (sheet->canvas, (Point){ left - 24, rule }, (Point){ right, rule },
             (Pen){ INK_TEXT, 1.6, FALSE });
}

static void
paint_arithmetic (const Sheet *sheet, double y)
{
  Point at = { sheet->width / 2, y };

  if (sheet->fault < 0 || !column_is_complete (sheet->plan, &sheet->state, sheet->fault))
    {
      draw_labelf (sheet->canvas, at, (Font){ .size = CAPTION_SIZE, .ink = INK_DIM }, _ ("Base %d"),
                   sheet->plan->input.base);
      return;
    }

  gboolean known = !moment_is_cut_by (sheet->moment, ALPHAMETIC_EITHER_CARRY);

  for (int i = 0; i < sheet->fault; i++)
    known &= column_is_complete (sheet->plan, &sheet->state, i);

  g_autofree char *sum =
    alphametic_write_column (sheet->plan, &sheet->state, sheet->fault,
                             known ? carry_into (sheet->plan, &sheet->state, sheet->fault) : 0);
  Font font = { 14, INK_CUT, .bold = TRUE };
  const char *shown = sum;

  while (label_width (shown, font) > sheet->width && strstr (shown, " = ") != NULL
         && (shown == sum || terms_are_counted (sheet->plan)))
    shown = strstr (shown, " = ") + 3;

  draw_label (sheet->canvas, shown, at, font_fit (shown, font, sheet->width));
}

static guint32
find_wanted_digits (const Sheet *sheet)
{
  Candidates candidates;

  if (moment_is_cut_by (sheet->moment, ALPHAMETIC_ELIMINATION))
    return sheet->plan->possible[alphametic_find_impossible (sheet->plan, &sheet->state)];
  if (!moment_is_cut_by (sheet->moment, ALPHAMETIC_FORCED_DIGIT))
    return 0;
  candidates_find (sheet->plan, &sheet->state, &candidates);
  return candidates_get_needed (sheet->plan, &sheet->state, &candidates, sheet->fault);
}

static void
paint_digit (const Sheet *sheet, int digit, Rect rect, gboolean wanted)
{
  int owner = NO_LETTER;

  for (int letter = 0; letter < sheet->plan->input.n_letters; letter++)
    if (!(sheet->state.unassigned & BIT (letter)) && sheet->state.digits[letter] == digit)
      owner = letter;
  if (owner == NO_LETTER)
    {
      gboolean offered =
        sheet->picked != NO_PICK
        && (legal_digits (sheet->plan, &sheet->state, sheet->picked) & BIT (digit));
      gboolean pointed =
        offered
        && canvas_add_region (sheet->canvas, REGION_MOVE, ASSIGNMENT (sheet->picked, digit), rect);

      draw_chip (sheet->canvas, rect, 6, (Pen){ INK_ACCENT, 1.4, FALSE }, pointed ? 0.25 : 0);
      draw_label (sheet->canvas, COUNT (digit), rect_center (rect),
                  (Font){ 14, INK_ACCENT, .bold = TRUE });
    }
  else
    {
      draw_box (sheet->canvas, rect, 6, INK_SURFACE, 1);
      draw_labelf (sheet->canvas, rect_center (rect),
                   (Font){ .size = CAPTION_SIZE, .ink = INK_DIM }, "%d%s%s", digit,
                   sheet->brief ? "" : "\u2009", sheet->brief ? "" : LETTER (sheet->plan, owner));
    }
  if (wanted)
    draw_outline (sheet->canvas, rect, 6, (Pen){ INK_CUT, 2.5, FALSE });
}

static double
paint_digits (const Sheet *sheet, double top)
{
  int across = count_across (sheet, sheet->plan->input.base, chip_pitch (sheet));
  guint32 wanted = find_wanted_digits (sheet);

  draw_label (sheet->canvas, _ ("digits"), (Point){ 0, top + CHIP_HEIGHT / 2.0 },
              (Font){ CAPTION_SIZE, INK_DIM, ALIGN_LEFT });
  for (int digit = 0; digit < sheet->plan->input.base; digit++)
    {
      int row = digit / across;

      paint_digit (sheet, digit,
                   (Rect){ MARGIN + digit % across * chip_pitch (sheet),
                           top + row * (CHIP_HEIGHT + 4), chip_pitch (sheet) - 4, CHIP_HEIGHT },
                   (wanted & BIT (digit)) != 0);
    }
  return top + rows_for (sheet->plan->input.base, across) * (CHIP_HEIGHT + 4);
}

/* The letters assigned so far, the next one, and the rest. */
static int
list_order (const Sheet *sheet, int letters[MAX_LETTERS])
{
  guint32 left = sheet->state.unassigned;
  int count = 0;

  for (; count < sheet->plan->input.n_letters - __builtin_popcount (left); count++)
    letters[count] = MOVE_LETTER (path_get (&sheet->moment->path, count));
  if (left & BIT (sheet->state.next))
    letters[count++] = (guchar) sheet->state.next;
  for (int i = 0; i < sheet->plan->input.n_letters; i++)
    if (left & ~BIT (sheet->state.next) & BIT (sheet->plan->order[i]))
      letters[count++] = sheet->plan->order[i];
  return count;
}

static void
paint_order (const Sheet *sheet, double top)
{
  int across = count_across (sheet, sheet->plan->input.n_letters, ORDER_PITCH);
  int letters[MAX_LETTERS];
  int count = list_order (sheet, letters);

  draw_label (sheet->canvas, _ ("order"), (Point){ 0, top + 12 },
              (Font){ CAPTION_SIZE, INK_DIM, ALIGN_LEFT });
  for (int i = 0; i < count; i++)
    {
      int row = i / across;
      Point at = { MARGIN + (i % across + 0.5) * ORDER_PITCH, top + 12 + row * 20 };
      gboolean assigned = !(sheet->state.unassigned & BIT (letters[i]));

      if (letters[i] == sheet->letter)
        draw_chip (sheet->canvas, rect_around (at, ORDER_PITCH - 1, 19), 5,
                   (Pen){ moment_get_ink (sheet->moment), 1.3, FALSE }, 0.12);
      draw_label (sheet->canvas, LETTER (sheet->plan, letters[i]), at,
                  (Font){ 16, assigned ? INK_TEXT : INK_DIM, .bold = assigned });
    }
}

static Sheet
describe (const Moment *moment, Canvas *canvas)
{
  Sheet sheet = { .moment = moment,
                  .plan = moment->plan,
                  .canvas = canvas,
                  .addends = terms_count_rows (moment->plan),
                  .letter = NO_LETTER,
                  .fault = -1,
                  .picked = NO_PICK };
  gboolean undone = moment->kind == EVENT_BACKTRACK;

  sheet.state = alphametic_state_at (sheet.plan, &moment->path, moment->path.length - undone);
  if (moment->path.length > 0 && !moment->by_hand && !moment_is_solved (moment))
    sheet.letter = MOVE_LETTER (path_last (&moment->path));
  if (moment->kind == EVENT_CUT)
    sheet.fault = moment->verdict != ALPHAMETIC_ELIMINATION ? sheet.state.column : -1;
  else if (moment->by_hand
           || (sheet.state.unassigned == 0 && !(moment->discreet && moment_is_solved (moment))))
    sheet.fault = alphametic_find_wrong_column (sheet.plan, &sheet.state);
  if (moment->by_hand && sheet.state.unassigned != 0)
    sheet.picked = moment->picked != NO_PICK ? moment->picked : sheet.state.next;
  return sheet;
}

void
alphametic_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  Sheet sheet = describe (moment, canvas);
  double scale = fit (&sheet, area);

  if (scale < LEAST_FULL_SCALE && sheet.plan->input.base > CLASSIC_BASE)
    {
      sheet.brief = TRUE;
      scale = fit (&sheet, area);
    }

  Rect room = canvas_enter (canvas, area, scale);
  double top = MAX (0, (room.height - sheet_height (&sheet)) / 2);

  sheet.width = MIN (sheet.width, full_width (&sheet));
  cairo_translate (canvas->cr, (room.width - sheet.width) / 2, 0);

  for (int band = (int) rows_for (sheet.plan->input.width, sheet.across) - 1; band >= 0; band--)
    {
      paint_band (&sheet, band * sheet.across, top);
      top += band_height (&sheet);
    }
  paint_arithmetic (&sheet, top + 7);
  top = paint_digits (&sheet, top + NOTE_HEIGHT);
  if (!moment->by_hand && !sheet.brief)
    paint_order (&sheet, top);
  canvas_leave (canvas);
}
