/* A frame of a large board asks about some hundred thousand cells. To find a cell's last visit, and
 * then that node, takes several jumps in memory. Most cells are visited once at most, so for those
 * the answer is kept in a table that a frame reads in order. */
#include "watch/record/board.h"

void
board_summarize (Board *self, const QueueTree *queue)
{
  guint32 cells = (guint32) (box_count_rows (self->box) * box_count_columns (self->box));

  self->summaries = g_new0 (CellSummary, cells);
  for (guint32 cell = 0; cell < cells; cell++)
    {
      CellSummary *summary = &self->summaries[cell];
      guint32 visits = self->starts[cell + 1] - self->starts[cell];

      summary->has_more_visits = visits > 1;
      summary->visit = visits > 0 ? self->visits[self->starts[cell]] : NO_VISIT;
      if (visits == 0 || queue == NULL)
        continue;
      summary->expanded = queue->pushes[summary->visit].expanded;
      summary->depth = queue->pushes[summary->visit].depth;
    }
  board_summarize_walls (self);
}

void
board_summarize_walls (Board *self)
{
  CellSummary *summary = self->summaries;

  for (int row = self->box.first_row; row <= self->box.last_row; row++)
    for (int column = self->box.first_column; column <= self->box.last_column; column++)
      {
        summary->is_wall =
          self->map != NULL
          && board_is_wall (self, value_get_number (self->map->start, (guint) row, (guint) column));
        summary++;
      }
}
