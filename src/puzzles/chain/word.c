#include "puzzles/chain/word.h"

#include "draw/shapes.h"

ShownWord
chain_show_word (const Word *word, int most_cells, int head, int tail)
{
  int fitting = cells_in (word->text, -1) > word->length ? most_cells / 2 : most_cells;
  ShownWord shown = { .text = format_brief (word->text, MAX (fitting, 3)) };
  int length = (int) g_utf8_strlen (shown.text.text, -1);
  int most = length < word->length ? length / 2 + 1 : length;

  shown.cells = cells_in (shown.text.text, -1);
  shown.head = cells_locate (shown.text.text, 0, MIN (head, most));
  shown.tail = cells_locate (shown.text.text, length - MIN (tail, most), MIN (tail, most));
  return shown;
}

static void
paint_mark (Canvas *canvas, CellRange span, Point at, Font font)
{
  double cell = font.size / FONT_PER_CELL;

  draw_box (
    canvas,
    (Rect){ at.x + span.first * cell, at.y - font.size * 0.6, span.count * cell, font.size * 1.2 },
    3, INK_MARKER, 1);
}

void
chain_paint_word (Canvas *canvas, const ShownWord *word, Point at, Font font)
{
  paint_mark (canvas, word->head, at, font);
  paint_mark (canvas, word->tail, at, font);
  draw_cells (canvas, word->text.text, at, font.size / FONT_PER_CELL, font);
}
