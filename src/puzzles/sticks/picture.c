/* The picture of a step of Sticks: the lengths to try, the sticks, and the list of pieces. */
#include "puzzles/sticks/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/sticks/layout.h"

#include <glib/gi18n.h>

#define EDGE 3
#define HEADER_HEIGHT 30
#define LEAST_NUMBER 10
#define MOVE_SECONDS 0.35
#define MOST_PIECES_IN_SIDE_PANE 24

typedef struct
{
  const Moment *moment;
  const SticksPlan *plan;
  Canvas *canvas;
  Layout layout;
  int moving;    /* the piece that the step is about, or NO_PIECE */
  int witness;   /* the one that a cut holds against it */
  int laid;      /* the total in the sticks, without the moving piece */
  Pieces unused; /* without the moving piece */
} Sheet;

static int
find_moving_piece (const Moment *moment)
{
  return moment->kind == EVENT_SOLUTION || moment->kind == EVENT_DONE
           ? NO_PIECE
           : sticks_last_piece (moment->plan, &moment->path);
}

double
sticks_duration (const Moment *moment)
{
  return find_moving_piece (moment) != NO_PIECE ? MOVE_SECONDS : 0;
}

gboolean
sticks_needs_room (gconstpointer plan)
{
  return ((const SticksPlan *) plan)->n_pieces > MOST_PIECES_IN_SIDE_PANE;
}

static void
label_part (Canvas *canvas, Rect rect, int length, Ink ink)
{
  Font font = { CLAMP (rect.height * 0.55, 13, 22), ink, .bold = TRUE };

  if (label_width (COUNT (length), font) + 2 > rect.width)
    font.size = 13;
  font = font_fit (COUNT (length), font, rect.width - 1);
  if (font.size >= LEAST_NUMBER)
    draw_label (canvas, COUNT (length), rect_center (rect), font);
}

/* Pieces of one length have one color. */
static void
paint_piece (const Sheet *sheet, int piece, Rect rect)
{
  int length = sheet->plan->lengths[piece];

  draw_chip (sheet->canvas, rect, MIN (4, rect.width / 3),
             (Pen){ INK_BLOCK + (length - 1) % N_BLOCK_INKS, 1.2, FALSE }, 0.3);
  label_part (sheet->canvas, rect, length, INK_TEXT);
}

static void
ring (const Sheet *sheet, Rect rect, Ink ink, gboolean dashed)
{
  draw_outline (sheet->canvas, rect, 4, (Pen){ ink, 2.6, dashed });
}

static Rect
part_at (const Sheet *sheet, int laid, int length)
{
  return layout_get_part (&sheet->layout, laid / sheet->layout.length, laid % sheet->layout.length,
                          length);
}

static void
paint_sticks (const Sheet *sheet)
{
  const Layout *layout = &sheet->layout;
  const Path *path = &sheet->moment->path;

  for (int stick = layout->first_shown; layout_shows (layout, stick); stick++)
    {
      Rect rect = layout_get_part (layout, stick, 0, layout->length);
      gboolean open = stick == sheet->laid / layout->length;

      draw_box (sheet->canvas, rect, 4, INK_SURFACE, 1);
      draw_label (sheet->canvas, COUNT (stick + 1), (Point){ rect.x - 5, rect_center (rect).y },
                  (Font){ 13,
                          moment_is_solved (sheet->moment) ? INK_SOLUTION
                          : open                           ? INK_TEXT
                                                           : INK_DIM,
                          ALIGN_RIGHT, .bold = open });
    }
  for (int i = 1, laid = 0; i < path->length - (sheet->moving != NO_PIECE); i++)
    {
      int piece = sheet->plan->piece_of[path_get (path, i)];
      Rect rect = part_at (sheet, laid, sheet->plan->lengths[piece]);

      if (layout_shows (layout, laid / layout->length))
        paint_piece (sheet, piece, rect);
      if (piece == sheet->witness)
        ring (sheet, rect, INK_TEXT, FALSE);
      laid += sheet->plan->lengths[piece];
    }
}

/* A piece that is away leaves its outline. */
static void
paint_list (const Sheet *sheet)
{
  SticksState state =
    sticks_state_at (sheet->plan, &sheet->moment->path, sheet->moment->path.length);

  for (int piece = 0; piece < sheet->plan->n_pieces; piece++)
    {
      Rect home = sheet->layout.homes[piece];

      if (piece == sheet->moving && sheet->moment->kind == EVENT_BACKTRACK)
        draw_outline (sheet->canvas, home, 4, (Pen){ INK_LINE, 1, TRUE });
      else if (!pieces_has (sheet->unused, piece))
        {
          draw_outline (sheet->canvas, home, 4, (Pen){ INK_LINE, 1, TRUE });
          label_part (sheet->canvas, home, sheet->plan->lengths[piece], INK_DIM);
        }
      else
        paint_piece (sheet, piece, home);
      if (sheet->moment->by_hand && pieces_has (sheet->unused, piece)
          && sheet->plan->lengths[piece] <= state.room)
        draw_outline (
          sheet->canvas, home, 4,
          (Pen){ INK_ACCENT,
                 canvas_add_region (sheet->canvas, REGION_MOVE, sheet->plan->move_of[piece], home)
                   ? 3
                   : 1.6,
                 FALSE });
    }
}

static void
paint_moving_piece (const Sheet *sheet, double time)
{
  Rect home = sheet->layout.homes[sheet->moving];
  Rect place = part_at (sheet, sheet->laid, sheet->plan->lengths[sheet->moving]);
  double share = time * time * (3 - 2 * time);

  if (sheet->moment->kind == EVENT_BACKTRACK)
    {
      share = 1 - share;
      draw_outline (sheet->canvas, place, 4, (Pen){ INK_BACKTRACK, 1.6, TRUE });
    }

  Rect rect = { mix (home.x, place.x, share), mix (home.y, place.y, share),
                mix (home.width, place.width, share), mix (home.height, place.height, share) };

  paint_piece (sheet, sheet->moving, rect);
  ring (sheet, rect, moment_get_ink (sheet->moment), FALSE);
}

/* What the stick lacks, with or without the moving piece. */
static Rect
find_gap (const Sheet *sheet, int laid, int *length)
{
  *length = sheet->layout.length - laid % sheet->layout.length;
  return part_at (sheet, laid, *length);
}

static void
paint_shortage (const Sheet *sheet)
{
  int size = sticks_get_shortage (sheet->moment).size;

  for (int piece = pieces_first (sheet->unused, 0); piece != NO_PIECE;
       piece = pieces_first (sheet->unused, piece + 1))
    {
      int gap = sheet->layout.length - sheet->plan->lengths[piece];

      if (gap > 0 && gap <= size)
        ring (sheet, sheet->layout.homes[piece], INK_CUT, FALSE);
      else if (sheet->plan->lengths[piece] <= size)
        ring (sheet, sheet->layout.homes[piece], INK_TEXT, TRUE);
    }
}

static void
paint_evidence (const Sheet *sheet)
{
  const Rect *homes = sheet->layout.homes;
  int lacking = 0;

  ring (sheet, homes[sheet->moving], INK_CUT, TRUE);
  if (sheet->witness != NO_PIECE)
    ring (sheet, homes[sheet->witness], INK_TEXT, FALSE);
  if (moment_is_cut_by (sheet->moment, STICKS_LAST_PIECE))
    ring (sheet, rect_inset (find_gap (sheet, sheet->laid, &lacking), -1.5), INK_TEXT, TRUE);
  if (moment_is_cut_by (sheet->moment, STICKS_CANNOT_FILL))
    {
      Rect gap = find_gap (sheet, sheet->laid + sheet->plan->lengths[sheet->moving], &lacking);

      ring (sheet, gap, INK_CUT, TRUE);
      label_part (sheet->canvas, gap, lacking, INK_CUT);
    }
  for (int piece = 0;
       moment_is_cut_by (sheet->moment, STICKS_SEEN_STATE) && piece < sheet->plan->n_pieces;
       piece++)
    if (pieces_has (sheet->unused, piece))
      ring (sheet, homes[piece], INK_TEXT, FALSE);
}

static char *
write_caption (const Sheet *sheet)
{
  int witness = sheet->witness != NO_PIECE ? sheet->plan->lengths[sheet->witness] : 0;

  switch (sheet->moment->kind == EVENT_CUT ? sheet->moment->verdict : VERDICT_OPEN)
    {
    case STICKS_LIST_ORDER:
      return g_strdup_printf (_ ("Only pieces after the ringed %d"), witness);
    case STICKS_SAME_LENGTH:
      return g_strdup_printf (_ ("Same length as the ringed %d"), witness);
    case STICKS_FIRST_PIECE:
      return g_strdup_printf (_ ("The ringed %d must begin a stick"), witness);
    case STICKS_LAST_PIECE:
      return g_strdup_printf (_ ("The ringed %d fits exactly"), witness);
    case STICKS_NEVER_REOPEN:
      return g_strdup_printf (_ ("The ringed %d is kept: its stick was full"), witness);
    case STICKS_CANNOT_FILL:
      return g_strdup (_ ("No pieces add up to the gap"));
    case STICKS_SEEN_STATE:
      return g_strdup (_ ("The ringed pieces failed before"));
    case STICKS_PRICE_BOUND:
      return g_strdup (_ ("Pieces cost too much"));
    case STICKS_FEW_SHORT:
      return g_strdup (_ ("Too few short pieces"));
    default:
      return g_strdup_printf (_ ("Pieces: %1$d in all, total %2$d"), sheet->plan->n_pieces,
                              sheet->plan->total);
    }
}

static void
paint_caption (const Sheet *sheet, Rect area)
{
  const Layout *layout = &sheet->layout;
  gboolean cut = sheet->moment->kind == EVENT_CUT;
  int count = layout->length > 0 ? sheet->plan->total / layout->length : 0;
  g_autofree char *caption = write_caption (sheet);
  Point at = { area.x, layout->list_top - 10 };
  double taken = 0;

  if (layout->n_shown < count && !cut)
    taken = 10
            + draw_labelf (sheet->canvas, (Point){ area.x + area.width, at.y },
                           (Font){ 13, INK_DIM, ALIGN_RIGHT }, _ ("%d sticks"), count);
  draw_label (sheet->canvas, caption, at,
              font_fit (caption, (Font){ 14, cut ? INK_CUT : INK_DIM, ALIGN_LEFT, .bold = cut },
                        area.width - taken));
}

static Sheet
describe (const Moment *moment, Canvas *canvas, Rect area)
{
  const SticksPlan *plan = moment->plan;
  Sheet sheet = { moment, plan, canvas, .moving = find_moving_piece (moment),
                  .witness = sticks_find_witness (moment) };
  int length = sticks_length_on (&moment->path);

  sheet.unused = sticks_state_at (plan, &moment->path, moment->path.length).unused;
  for (int piece = 0; piece < plan->n_pieces; piece++)
    if (!pieces_has (sheet.unused, piece) && piece != sheet.moving)
      sheet.laid += plan->lengths[piece];
  sheet.layout =
    layout_new (plan, length, length > 0 ? sheet.laid % plan->total / length : 0,
                (Rect){ area.x, area.y + HEADER_HEIGHT, area.width, area.height - HEADER_HEIGHT });
  return sheet;
}

/* A long list in a small area shrinks, until it leaves room for some sticks. */
static double
choose_scale (const SticksPlan *plan, Rect area)
{
  double scale = CLAMP (MIN (area.width / 480, area.height / 340), 1, 1.7);

  while (scale > 0.4
         && !layout_has_room (plan, area.width / scale - 2 * EDGE,
                              area.height / scale - 2 * EDGE - HEADER_HEIGHT))
    scale *= 0.95;
  return scale;
}

void
sticks_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  Rect room = rect_inset (canvas_enter (canvas, area, choose_scale (moment->plan, area)), EDGE);
  Sheet sheet = describe (moment, canvas, room);

  sticks_paint_lengths (
    moment, canvas,
    (Rect){ room.x, room.y, room.width,
            sheet.layout.length > 0 ? HEADER_HEIGHT : HEADER_HEIGHT + sheet.layout.rack.height });
  if (sheet.layout.length > 0)
    paint_sticks (&sheet);
  paint_caption (&sheet, room);
  paint_list (&sheet);
  if (sheet.moving != NO_PIECE)
    paint_moving_piece (&sheet, time);
  if (moment_is_cut_by (moment, STICKS_FEW_SHORT) && time >= 1)
    paint_shortage (&sheet);
  else if (moment->kind == EVENT_CUT && time >= 1)
    paint_evidence (&sheet);
  canvas_leave (canvas);
}
