/* The picture of a step of Rewrite: the rules, the way to the current string, and both queues. */
#include "puzzles/rewrite/sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#define RULE_SIZE 14
#define LEAST_RULE_SIZE 10
#define LEAST_SIDE 5 /* characters of a rule's side */
#define LEAST_CHIP_ROWS 2
#define CHIP_HEIGHT 24
#define QUEUE_HEIGHT 42
#define RULES_SHARE 0.36
#define LEAST_ROW 18
#define USUAL_WIDTH 310
#define USUAL_HEIGHT 330
#define MOST_SCALE 1.5

/* How the rules are set: in what size, how far shortened, and in how many rows at most. */
typedef struct
{
  double size;
  int most;
  int rows;
} Setting;

char *
sheet_write_rule (const Sheet *sheet, int rule, Side side, int most)
{
  g_autofree char *plain = rewrite_write_rule (sheet->plan, rule, side, most);
  GString *text = g_string_new (plain);

  g_string_replace (text, " → ", "\u200E → ", 1);
  return g_string_free (text, FALSE);
}

static gboolean
has_long_rules (const Sheet *sheet, double width)
{
  for (int rule = 0; rule < sheet->plan->input->n_rules; rule++)
    {
      g_autofree char *text = sheet_write_rule (sheet, rule, SIDE_FORWARD, BRIEF_LENGTH);

      if (label_width (text, (Font){ .size = RULE_SIZE, .mono = TRUE }) > width * 0.3)
        return TRUE;
    }
  return FALSE;
}

static void
paint_rule (const Sheet *sheet, int rule, Rect chip)
{
  gboolean pointed = canvas_add_region (
    sheet->canvas, sheet->moment->by_hand ? REGION_PICK : REGION_NOTE, rule, chip);

  if (rule == sheet->rule || (pointed && sheet->moment->by_hand))
    draw_chip (sheet->canvas, chip, 7, (Pen){ moment_get_ink (sheet->moment), 1.6, FALSE }, 0.12);
  else
    draw_box (sheet->canvas, chip, 7, INK_SURFACE, 1);
  if (pointed && sheet->numbered)
    canvas_set_tip (sheet->canvas, sheet_write_rule (sheet, rule, SIDE_FORWARD, BRIEF_LENGTH));
}

/* Returns its width. */
static double
set_rule (const Sheet *sheet, int rule, Setting setting, const Rect *chip)
{
  g_autofree char *text = sheet_write_rule (sheet, rule, SIDE_FORWARD, setting.most);
  g_autofree char *number = sheet->numbered ? g_strdup_printf ("#%d", rule + 1) : g_strdup ("");
  Font font = { setting.size, INK_TEXT, ALIGN_LEFT, .mono = TRUE };
  Font number_font = { setting.size, INK_DIM, ALIGN_LEFT };
  double indent = 6 + label_width (number, number_font) + (sheet->numbered ? 7 : 0);

  if (chip != NULL)
    {
      paint_rule (sheet, rule, *chip);
      draw_label (sheet->canvas, number, (Point){ chip->x + 6, rect_center (*chip).y },
                  number_font);
      draw_label (sheet->canvas, text, (Point){ chip->x + indent, rect_center (*chip).y }, font);
    }
  return indent + label_width (text, font) + 6;
}

static double
get_pitch (Setting setting)
{
  return setting.size * 1.5 + 3;
}

/* Lays out the rules from @first on, and returns the first that did not fit. If @paint, it paints
 * them, and takes their room from @area. */
static int
flow_rules (const Sheet *sheet, Setting setting, int first, Rect *area, gboolean paint)
{
  int count = sheet->plan->input->n_rules;
  Rect chip = { area->x + 1, area->y + 1, 0, get_pitch (setting) - 3 };
  int rule = first;

  for (int row = 1; rule < count; rule++)
    {
      double for_the_rest = row == setting.rows && (first > 0 || rule < count - 1) ? 30 : 0;

      chip.width = set_rule (sheet, rule, setting, NULL);
      if (chip.x > area->x + 1 && chip.x + chip.width > area->x + area->width - for_the_rest)
        {
          if (row++ == setting.rows)
            break;
          chip = (Rect){ area->x + 1, chip.y + get_pitch (setting), chip.width, chip.height };
        }
      if (paint)
        set_rule (sheet, rule, setting, &chip);
      chip.x += chip.width + 4;
    }
  if (!paint)
    return rule;
  if (rule - first < count)
    draw_labelf (sheet->canvas, (Point){ chip.x, rect_center (chip).y },
                 (Font){ setting.size, INK_DIM, ALIGN_LEFT }, "+%d", count - (rule - first));
  area->height -= chip.y + chip.height + 6 - area->y;
  area->y = chip.y + chip.height + 6;
  return rule;
}

static gboolean
shows_all_rules (const Sheet *sheet, Setting setting, Rect area)
{
  for (int rule = 0; rule < sheet->plan->input->n_rules; rule++)
    if (set_rule (sheet, rule, setting, NULL) > area.width - 2)
      return FALSE;
  return flow_rules (sheet, setting, 0, &area, FALSE) == sheet->plan->input->n_rules;
}

/* To show them all in @height, long rules are shortened first, and then all are made smaller. */
static Setting
choose_setting (const Sheet *sheet, Rect area, double height)
{
  Setting setting = { RULE_SIZE, BRIEF_LENGTH, 0 };

  while (TRUE)
    {
      setting.rows = MAX ((int) (height / get_pitch (setting)), LEAST_CHIP_ROWS);
      if (shows_all_rules (sheet, setting, area) || setting.size <= LEAST_RULE_SIZE)
        return setting;
      if (setting.most > LEAST_SIDE + 2 || (setting.most > LEAST_SIDE && setting.size < 13))
        setting.most = MAX (setting.most * 3 / 4, LEAST_SIDE);
      else
        setting.size--;
    }
}

/* Where there are too many, those around the one in use. */
static void
paint_rules (const Sheet *sheet, Rect *area, double height)
{
  Setting setting = choose_setting (sheet, *area, height);
  int first = 0;

  for (int end = 0; (end = flow_rules (sheet, setting, first, area, FALSE)) <= sheet->rule;)
    first = end;
  flow_rules (sheet, setting, first, area, TRUE);
}

static Snippet
format_brief_cells (const char *string, int most)
{
  return format_brief (string,
                       cells_in (string, -1) > g_utf8_strlen (string, -1) ? most / 2 : most);
}

static char *
write_queue_title (const Sheet *sheet, Side side, guint32 length)
{
  if (!HAS_TECHNIQUE (sheet->plan->techniques, REWRITE_TWO_WAY))
    return g_strdup_printf (_ ("Queue (%s), front first"), COUNT (length));
  if (side == SIDE_FORWARD)
    return g_strdup_printf (_ ("Forward queue: %s"), COUNT (length));
  return g_strdup_printf (_ ("Backward queue: %s"), COUNT (length));
}

static void
paint_queue (const Sheet *sheet, Side side, Rect area)
{
  const QueuePreview *queue = &sheet->moment->details.queues[side];
  Font font = { 14, side_ink (side), .mono = TRUE };
  int most = (int) (area.width - 32) / 9;
  Rect chip = { area.x + 1, area.y + 18, 0, 21 };
  double right = area.x + area.width - 16;
  g_autofree char *title = write_queue_title (sheet, side, queue->length);

  draw_label (sheet->canvas, title, (Point){ area.x, area.y + 8 },
              (Font){ 14, side_ink (side), ALIGN_LEFT, .bold = TRUE });
  for (guint i = 0; i < queue->length; i++)
    {
      g_autofree char *string =
        (int) i < queue->n_shown ? g_strndup (queue->shown[i].bytes, queue->shown[i].length) : NULL;
      Snippet brief = format_brief_cells (string != NULL ? string : "", most);

      chip.width = string != NULL ? label_width (brief.text, font) + 12 : area.width;
      if (chip.x + chip.width > right && string != NULL
          && chip.y + 2 * chip.height + 3 <= area.y + area.height)
        chip = (Rect){ area.x + 1, chip.y + chip.height + 3, chip.width, chip.height };
      if (chip.x + chip.width > right)
        {
          draw_label (sheet->canvas, "…", (Point){ chip.x + 6, rect_center (chip).y }, font);
          return;
        }
      draw_chip (sheet->canvas, chip, 5, (Pen){ side_ink (side), 1, FALSE }, 0.06);
      draw_label (sheet->canvas, brief.text, rect_center (chip), font);
      chip.x += chip.width + 4;
    }
}

/* What the search heads for, or else the evidence of a cut or a mistake. */
static char *
write_note (const Sheet *sheet, int most, Ink *ink)
{
  const Moment *moment = sheet->moment;
  const char *goal = sheet->plan->input->ends.sides[OTHER_SIDE (moment->path.side)].text;

  *ink = INK_CUT;
  if (moment->kind == EVENT_CUT)
    {
      g_autofree char *string = rewrite_string_at (sheet->plan, &moment->path, moment->path.length);
      g_autofree char *own = rewrite_write_counts (string);
      g_autofree char *wanted = rewrite_write_counts (goal);

      return g_strdup_printf (_ ("Has %1$s; needs %2$s"), own, wanted);
    }
  if (next_skipped (moment, NO_MOVE) != NO_MOVE)
    return g_strdup (_ ("The ringed matches are never tried"));
  if (moment->kind == EVENT_DONE && !moment->discreet
      && rewrite_get_limit (sheet->plan) < REWRITE_MAX_MOVES)
    return g_strdup (_ ("A tenth move is never tried"));
  *ink = INK_DIM;
  return g_strdup_printf (moment->path.side == SIDE_FORWARD ? _ ("Heading for the target: %s")
                                                            : _ ("Heading for the start: %s"),
                          format_brief_cells (goal, most).text);
}

/* It takes its room from the bottom of @area. */
static void
paint_note (const Sheet *sheet, Rect *area)
{
  Font font = { .size = 14, .max_width = area->width };
  g_autofree char *note = write_note (sheet, (int) area->width / 11, &font.ink);
  double height = paragraph_extent (note, font).height;

  area->height -= height + 6;
  draw_paragraph (sheet->canvas, note, (Point){ area->x, area->y + area->height + 3 }, font);
}

static int
find_rule_in_use (const Moment *moment)
{
  if (moment->by_hand)
    {
      g_autoptr (GArray) moves = setup_list_moves (moment->setup, &moment->path);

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

static void
paint_sheet (const Moment *moment, Canvas *canvas, Rect area)
{
  Sheet sheet = { .moment = moment,
                  .plan = moment->plan,
                  .canvas = canvas,
                  .path = moment->path,
                  .meeting = -1,
                  .rule = find_rule_in_use (moment) };
  gboolean solved = moment_is_solved (moment);

  if (solved)
    {
      sheet.path = rewrite_join (&moment->solution);
      sheet.meeting = moment->solution.path.length;
    }

  double rows = (sheet.path.length + 1) * LEAST_ROW;

  sheet.numbered = has_long_rules (&sheet, area.width);
  paint_rules (&sheet, &area, MIN (area.height * RULES_SHARE, area.height - rows));
  if (moment->counters.steps > 0 && (!solved || moment->kind == EVENT_MEET)
      && area.height >= 2 * QUEUE_HEIGHT + rows + (solved ? 0 : CHIP_HEIGHT))
    paint_queues (&sheet, &area);
  if (!solved)
    paint_note (&sheet, &area);
  sheet_paint_rows (&sheet, area);
}

void
rewrite_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  double scale = CLAMP (MIN (area.width / USUAL_WIDTH, area.height / USUAL_HEIGHT), 1, MOST_SCALE);

  paint_sheet (moment, canvas, canvas_enter (canvas, area, scale));
  canvas_leave (canvas);
}
