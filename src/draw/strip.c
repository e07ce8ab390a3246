#include "draw/strip.h"

#include "draw/label.h"
#include "draw/shapes.h"

#define HEAD_HEIGHT 18
#define GAP 4
#define TEXT_SIZE 14
#define NOTE_SIZE 13
#define LEAST_BOX 44

/* The boxes that fit. With more entries than boxes, the one before the last stands for the rest. */
typedef struct
{
  const Strip *strip;
  Canvas *canvas;
  Rect first;
  guint count;
} Boxes;

static StripEntry
get_entry (const Strip *strip, guint index)
{
  StripEntry entry = { .id = 0 };

  strip->get_entry (strip->data, index, &entry);
  return entry;
}

/* The two ends tell how wide the entries are. Any that is wider gets smaller letters. */
static double
measure_box (const Strip *strip)
{
  Font font = { .size = TEXT_SIZE };
  double width = LEAST_BOX;

  if (strip->length > 0)
    {
      StripEntry front = get_entry (strip, 0);
      StripEntry back = get_entry (strip, strip->length - 1);
      Font note = { NOTE_SIZE, .bold = TRUE };

      width = MAX (label_width (front.text, font), label_width (back.text, font)) + 10;
      width = MAX (width, label_width (back.note, note) + 6);
    }
  return MAX (width, LEAST_BOX);
}

static Rect
get_box (const Boxes *boxes, guint place)
{
  Rect box = boxes->first;

  box.x += place * (box.width + GAP);
  return box;
}

static void
paint_entry (const Boxes *boxes, guint place, guint index)
{
  const Strip *strip = boxes->strip;
  StripEntry entry = get_entry (strip, index);
  Rect box = get_box (boxes, place);
  Point at = rect_center (box);
  gboolean is_lit = index == strip->lit;
  Ink ink = is_lit ? INK_PAPER : INK_TEXT;
  double lift = entry.note[0] != '\0' ? 8 : 0;

  canvas_add_region (boxes->canvas, REGION_NODE, entry.id, box);
  draw_chip (boxes->canvas, box, 5, (Pen){ strip->ink, 1.2, FALSE }, is_lit ? 1 : 0.12);
  draw_label (boxes->canvas, entry.text, (Point){ at.x, at.y - lift },
              font_fit (entry.text, (Font){ .size = TEXT_SIZE, .ink = ink }, box.width - 4));
  draw_label (boxes->canvas, entry.note, (Point){ at.x, at.y + lift + 1 },
              font_fit (entry.note, (Font){ NOTE_SIZE, ink, .bold = TRUE }, box.width - 4));
}

static void
paint_gap (const Boxes *boxes, guint place)
{
  draw_label (boxes->canvas, "…", rect_center (get_box (boxes, place)),
              (Font){ .size = TEXT_SIZE, .ink = INK_DIM });
}

/* Counts from the favored end. */
static guint
from_favored (const Boxes *boxes, guint count, guint number)
{
  return boxes->strip->favors_back ? count - 1 - number : number;
}

static void
paint_entries (const Boxes *boxes)
{
  const Strip *strip = boxes->strip;
  guint length = strip->length;
  guint lit = strip->lit < length ? from_favored (boxes, length, strip->lit) : NOT_IN_STRIP;
  guint last = boxes->count - 1;
  guint leading = last;

  if (length > boxes->count)
    {
      leading = last - 1;
      paint_gap (boxes, from_favored (boxes, boxes->count, leading));
      if (lit >= leading && lit < length - 1 && leading >= 3)
        {
          paint_entry (boxes, from_favored (boxes, boxes->count, leading - 1), strip->lit);
          paint_gap (boxes, from_favored (boxes, boxes->count, leading - 2));
          leading -= 2;
        }
    }
  for (guint i = 0; i < leading; i++)
    paint_entry (boxes, from_favored (boxes, boxes->count, i), from_favored (boxes, length, i));
  paint_entry (boxes, from_favored (boxes, boxes->count, last),
               from_favored (boxes, length, length - 1));
}

/* The labels stand over the ends. Where the title covers the front, that needs none. */
static void
paint_heads (const Boxes *boxes, Rect area)
{
  const Strip *strip = boxes->strip;
  double y = area.y + HEAD_HEIGHT / 2.0;
  Font font = { NOTE_SIZE, strip->ink, ALIGN_LEFT, .bold = TRUE };
  double title = draw_label (boxes->canvas, strip->title, (Point){ area.x, y }, font);

  if (strip->length == 0)
    return;
  font = (Font){ .size = NOTE_SIZE, .ink = INK_DIM, .align = ALIGN_LEFT };

  Rect last = get_box (boxes, boxes->count - 1);
  double past_front = area.x + title;

  if (past_front < boxes->first.x)
    past_front =
      boxes->first.x + draw_label (boxes->canvas, strip->front, (Point){ boxes->first.x, y }, font);

  double back = MAX (last.x + last.width - label_width (strip->back, font), past_front + 2 * GAP);

  if (back + label_width (strip->back, font) <= area.x + area.width + 1)
    draw_label (boxes->canvas, strip->back, (Point){ back, y }, font);
}

/* The title has a column of its own where the strip is wide enough. */
void
strip_paint (const Strip *strip, Canvas *canvas, Rect area)
{
  double width = measure_box (strip);
  double title = label_width (strip->title, (Font){ .size = NOTE_SIZE, .bold = TRUE });
  double indent = MAX (title + 2 * GAP, 76);

  if (area.width - indent < 4 * (width + GAP))
    indent = 0;

  guint room = (guint) MAX ((area.width - indent + GAP - 2) / (width + GAP), 3);
  Boxes boxes = { .strip = strip, .canvas = canvas, .count = MIN (room, strip->length) };

  width = MIN (width, MAX ((area.width - 2 - 2 * GAP) / 3, 1));
  boxes.first =
    (Rect){ area.x + indent + 1, area.y + HEAD_HEIGHT, width, area.height - HEAD_HEIGHT - 2 };
  paint_heads (&boxes, area);
  if (strip->length == 0)
    draw_outline (canvas, boxes.first, 5, (Pen){ INK_LINE, 1, TRUE });
  else
    paint_entries (&boxes);
}
