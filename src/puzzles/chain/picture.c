/* The chain as staggered words with their overlaps marked, and the best chain so far. */
#include "puzzles/chain/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <glib/gi18n.h>

#define LINE_HEIGHT 22
#define LEAST_CELL 8.5
#define MOST_CELL 15.0
#define ROW_PER_CELL 1.95
#define TWO_CHAINS_WIDTH 560

/* A word as it is shown: one that is too wide loses its middle. */
typedef struct
{
  Snippet word;
  int cells;
  int head; /* the cells that overlap the word before */
  int tail; /* and the word after */
} Link;

static Link
describe_link (const ChainPlan *plan, const Path *path, int index, int most_cells)
{
  const Word *word = &plan->input->words[path->moves[index]];
  int fitting = cells_in (word->text, -1) > word->length ? most_cells / 2 : most_cells;
  Link link = { .word = format_brief (word->text, fitting) };
  int length = (int) g_utf8_strlen (link.word.text, -1);
  int most = length < word->length ? length / 2 : length;
  int head = index > 0 ? chain_overlap (plan, path->moves[index - 1], path->moves[index]) : 0;
  int tail =
    index + 1 < path->length ? chain_overlap (plan, path->moves[index], path->moves[index + 1]) : 0;

  link.cells = cells_in (link.word.text, -1);
  link.head = cells_in (link.word.text, MIN (head, most));
  link.tail = link.cells - cells_in (link.word.text, length - MIN (tail, most));
  return link;
}

static void
paint_link (Canvas *canvas, const Link *link, Point at, double cell, Font font)
{
  double height = cell * ROW_PER_CELL;

  draw_box (canvas, (Rect){ at.x, at.y - height / 2, link->head * cell, height }, 3, INK_MARKER, 1);
  draw_box (canvas,
            (Rect){ at.x + (link->cells - link->tail) * cell, at.y - height / 2, link->tail * cell,
                    height },
            3, INK_MARKER, 1);
  draw_cells (canvas, link->word.text, at, cell, font);
}

/* Shows the last words that fit. A word that would pass the right edge begins at the left again. */
static void
paint_words (const ChainPlan *plan, const Path *path, Ink ink, Ink last_ink, Canvas *canvas,
             Rect area)
{
  g_autofree char *spelled = chain_spell (plan, path);
  double cell = CLAMP (MIN (area.width / MAX (cells_in (spelled, -1), 1),
                            area.height / ROW_PER_CELL / MAX (path->length, 1)),
                       LEAST_CELL, MOST_CELL);
  int most_cells = MAX (4, (int) (area.width / cell + 0.01));
  int rows = MAX (2, (int) (area.height / (cell * ROW_PER_CELL) + 0.01));
  int hidden = path->length > rows ? path->length - rows + 1 : 0;
  Point at = { area.x, area.y + cell * ROW_PER_CELL / 2 };
  int indent = 0;

  if (hidden > 0)
    {
      draw_labelf (canvas, at, (Font){ 13, INK_DIM, ALIGN_LEFT },
                   ngettext ("%d earlier word …", "%d earlier words …", hidden), hidden);
      at.y += cell * ROW_PER_CELL;
    }
  for (int i = hidden; i < path->length; i++)
    {
      Link link = describe_link (plan, path, i, most_cells);
      gboolean last = i == path->length - 1;

      if (indent + link.cells > most_cells)
        indent = 0;
      paint_link (canvas, &link, (Point){ at.x + indent * cell, at.y }, cell,
                  (Font){ cell * 1.62, last ? last_ink : ink, .bold = last });
      indent += link.cells - link.tail;
      at.y += cell * ROW_PER_CELL;
    }
}

static void
paint_best (const Moment *moment, Canvas *canvas, Rect line, gboolean spelled_out)
{
  g_autofree char *spelled = chain_spell (moment->plan, &moment->solution.path);
  Point at = { line.x + 8, rect_center (line).y };
  Font font = { 14, INK_SOLUTION, ALIGN_LEFT, .bold = TRUE };

  draw_star (canvas, at, 8, INK_SOLUTION);
  at.x += 12;
  at.x += draw_labelf (canvas, at, font, _ ("Best so far: %d"), moment->solution.score) + 8;
  if (spelled_out && line.x + line.width - at.x > 40)
    draw_label (canvas, spelled, at,
                (Font){ 13, INK_SOLUTION, ALIGN_LEFT, .mono = TRUE,
                        .max_width = line.x + line.width - at.x });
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

  draw_labelf (canvas, (Point){ area.x, area.y + 9 },
               (Font){ 14, INK_TEXT, ALIGN_LEFT, .bold = TRUE }, _ ("This chain: %d"),
               state.length);
  if (moment->path.length == 0)
    draw_labelf (canvas, rect_center (words), (Font){ 15, INK_DIM, .max_width = words.width },
                 _ ("The first word must begin with “%s”"), WORD (plan, START_VERTEX));
  paint_denied (moment, canvas, &words);
  paint_words (plan, &moment->path, moment_is_solved (moment) ? ink : INK_TEXT, ink, canvas, words);
  if (side_by_side)
    {
      words.x += area.width / 2 + 12;
      paint_best (moment, canvas, (Rect){ words.x, area.y, words.width, 18 }, FALSE);
      paint_words (plan, &moment->solution.path, INK_SOLUTION, INK_SOLUTION, canvas, words);
    }
  else if (has_best)
    paint_best (moment, canvas, (Rect){ area.x, area.y + area.height - 18, area.width, 18 }, TRUE);
}
