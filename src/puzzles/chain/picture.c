/* The chain as staggered words with their overlaps marked, and the best chain so far. */
#include "puzzles/chain/word.h"

#include "draw/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE_HEIGHT 22
#define LEAST_CELL 8.6
#define MOST_CELL 20.0
#define ROW_PER_CELL 1.95
#define TWO_CHAINS_WIDTH 560

/* The words that are shown, each under the end of the one before. */
typedef struct
{
  double cell;
  int first; /* the earlier ones have no room */
  ShownWord words[2 * MAX_WORDS];
  int indents[2 * MAX_WORDS];
} Stairs;

static ShownWord
show_link (const ChainPlan *plan, const Path *path, int index, int most_cells)
{
  int word = path_get (path, index);

  return chain_show_word (
    &plan->input->words[word], most_cells,
    index > 0 ? chain_overlap (plan, path_get (path, index - 1), word) : 0,
    index + 1 < path->length ? chain_overlap (plan, word, path_get (path, index + 1)) : 0);
}

/* From the end, so that where the stairs must begin again at the edge, it is not the newest overlap
 * that is torn. */
static void
indent_words (Stairs *stairs, int end, int most_cells)
{
  while (end > stairs->first)
    {
      int first = end - 1;
      int width = stairs->words[first].cells;

      for (; first > stairs->first; first--)
        {
          width += stairs->words[first - 1].cells - stairs->words[first - 1].tail.count;
          if (width > most_cells)
            break;
        }
      for (int i = first, indent = 0; i < end; i++)
        {
          stairs->indents[i] = indent;
          indent += stairs->words[i].cells - stairs->words[i].tail.count;
        }
      end = first;
    }
}

/* There are always two rows, since it takes two to show an overlap. */
static void
build_stairs (Stairs *stairs, const ChainPlan *plan, const Path *path, Rect area)
{
  g_autofree char *spelled = chain_spell (plan, path);
  double fitting = MIN (area.width / MAX (cells_in (spelled, -1), 1),
                        area.height / ROW_PER_CELL / MAX (path->length, 1));

  stairs->cell =
    MIN (CLAMP (fitting, LEAST_CELL, MOST_CELL), MAX (area.height, 8) / ROW_PER_CELL / 2);
  stairs->first =
    MAX (path->length - MAX (2, (int) (area.height / (stairs->cell * ROW_PER_CELL) + 0.01)), 0);

  int most_cells = MAX (4, (int) (area.width / stairs->cell + 0.01));

  for (int i = stairs->first; i < path->length; i++)
    stairs->words[i] =
      show_link (plan, path, i, path->length > 1 ? (most_cells + 1) / 2 : most_cells);
  indent_words (stairs, path->length, most_cells);
}

/* Shows the last words that fit, and returns the number of the others. */
static int
paint_words (const ChainPlan *plan, const Path *path, Ink ink, Ink last_ink, Canvas *canvas,
             Rect area)
{
  g_autofree Stairs *stairs = g_new0 (Stairs, 1);
  gboolean leftward = text_runs_leftward (plan->input->words[START_VERTEX].text);

  build_stairs (stairs, plan, path, area);
  for (int i = stairs->first; i < path->length; i++)
    {
      gboolean last = i == path->length - 1;
      double x = leftward
                   ? area.width - (stairs->indents[i] + stairs->words[i].cells) * stairs->cell
                   : stairs->indents[i] * stairs->cell;

      chain_paint_word (
        canvas, &stairs->words[i],
        (Point){ area.x + x, area.y + (i - stairs->first + 0.5) * stairs->cell * ROW_PER_CELL },
        (Font){ stairs->cell * FONT_PER_CELL, last ? last_ink : ink, .bold = last });
    }
  return stairs->first;
}

/* At the right of @line, if it has the room. */
static void
note_hidden (Canvas *canvas, int hidden, Rect line)
{
  g_autofree char *note =
    g_strdup_printf (ngettext ("%d earlier word …", "%d earlier words …", hidden), hidden);
  g_autofree char *brief = g_strdup_printf ("+%d …", hidden);
  Font font = { 14, INK_DIM, ALIGN_RIGHT };
  const char *text = label_width (note, font) + 8 <= line.width ? note : brief;

  if (hidden > 0 && label_width (text, font) + 8 <= line.width)
    draw_label (canvas, text, (Point){ line.x + line.width, line.y + 9 }, font);
}

/* Returns what is left of @line. */
static Rect
paint_best (const Moment *moment, Canvas *canvas, Rect line)
{
  Point at = { line.x + 8, line.y + 9 };
  Font font = { 14, INK_SOLUTION, ALIGN_LEFT, .bold = TRUE };

  draw_star (canvas, at, 8, INK_SOLUTION);
  at.x += 12;
  at.x += draw_labelf (canvas, at, font, _ ("Best so far: %d"), moment->solution.score) + 8;
  return (Rect){ at.x, line.y, line.x + line.width - at.x, line.height };
}

static void
spell_best (const Moment *moment, Canvas *canvas, Rect line)
{
  g_autofree char *spelled = chain_spell (moment->plan, &moment->solution.path);
  int cell = cells_in (spelled, -1) > g_utf8_strlen (spelled, -1) ? 17 : 9;

  if (line.width > 60)
    draw_label (canvas, format_brief (spelled, (int) line.width / cell).text,
                (Point){ line.x, line.y + 9 },
                (Font){ 14, INK_SOLUTION, ALIGN_LEFT, .mono = TRUE });
}

/* The word that a mistake keeps from coming again. It takes its room from @area. */
static void
paint_denied (const Moment *moment, Canvas *canvas, Rect *area)
{
  const ChainPlan *plan = moment->plan;
  Move denied = chain_find_denied (plan, &moment->path);

  if (denied == NO_MOVE || moment->kind != EVENT_BACKTRACK || moment->discreet)
    return;
  area->height -= LINE_HEIGHT;
  draw_labelf (canvas, (Point){ area->x, area->y + area->height + LINE_HEIGHT / 2.0 },
               (Font){ 14, INK_CUT, ALIGN_LEFT, .bold = TRUE, .max_width = area->width },
               _ ("“%s” could come again"), WORD (plan, denied));
}

static void
paint_start (const ChainPlan *plan, Canvas *canvas, Rect area)
{
  g_autofree char *text =
    g_strdup_printf (_ ("The first word must begin with “%s”"), WORD (plan, START_VERTEX));
  Font font = { 15, INK_DIM, .max_width = area.width };
  Rect extent = paragraph_extent (text, font);

  extent = rect_around (rect_center (area), extent.width, extent.height);
  draw_paragraph (canvas, text, (Point){ extent.x, MAX (extent.y, area.y) }, font);
}

void
chain_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  const ChainPlan *plan = moment->plan;
  gboolean undone = moment->kind == EVENT_BACKTRACK;
  ChainState state = chain_state_at (plan, &moment->path, moment->path.length - undone);
  gboolean has_best = moment->solution.score > 0 && moment->kind != EVENT_DONE;
  gboolean side_by_side = has_best && area.width >= TWO_CHAINS_WIDTH;
  Rect words = { area.x, area.y + LINE_HEIGHT, side_by_side ? area.width / 2 - 12 : area.width,
                 area.height - LINE_HEIGHT * (has_best && !side_by_side ? 2 : 1) };
  Ink ink = moment_get_ink (moment);
  double taken = draw_labelf (canvas, (Point){ area.x, area.y + 9 },
                              (Font){ 14, INK_TEXT, ALIGN_LEFT, .bold = TRUE },
                              _ ("This chain: %d"), state.length);

  if (moment->path.length == 0)
    paint_start (plan, canvas, words);
  paint_denied (moment, canvas, &words);

  int hidden = paint_words (plan, &moment->path, moment_is_solved (moment) ? ink : INK_TEXT, ink,
                            canvas, words);

  note_hidden (canvas, hidden, (Rect){ area.x + taken, area.y, words.width - taken, LINE_HEIGHT });
  if (side_by_side)
    {
      words.x += area.width / 2 + 12;
      hidden =
        paint_words (plan, &moment->solution.path, INK_SOLUTION, INK_SOLUTION, canvas, words);
      note_hidden (canvas, hidden,
                   paint_best (moment, canvas, (Rect){ words.x, area.y, words.width, 18 }));
    }
  else if (has_best)
    spell_best (
      moment, canvas,
      paint_best (moment, canvas, (Rect){ area.x, area.y + area.height - 18, area.width, 18 }));
}
