#include "puzzles/chain/columns.h"

#define MOST_SIZE 17
#define GROUP_GAP 0.3 /* in rows */
#define LEAST_STRIP_SHARE 0.2

static gboolean
begins_group (const GraphOrder *order, int index)
{
  return index == 0
         || order->groups[order->vertices[index]] != order->groups[order->vertices[index - 1]];
}

static double
count_rows (const GraphOrder *order, int first, int end)
{
  double rows = end - first;

  for (int i = first + 1; i < end; i++)
    rows += begins_group (order, i) ? GROUP_GAP : 0;
  return rows;
}

static double
count_taller_rows (const GraphOrder *order, int split)
{
  return MAX (count_rows (order, 0, split), count_rows (order, split, order->count));
}

/* A group is torn in two only where that saves more than a row. */
static int
find_split (const GraphOrder *order)
{
  double least = G_MAXDOUBLE;
  int best = 1;

  for (int split = 1; split < order->count; split++)
    {
      double cost = count_taller_rows (order, split) + (begins_group (order, split) ? 0 : 1.4);

      if (cost < least)
        {
          least = cost;
          best = split;
        }
    }
  return best;
}

static double
get_panel_width (const Columns *columns)
{
  return columns->word_width + (2 * USE_WIDTH + TAG_WIDTH + 0.3) * columns->size;
}

/* The order runs down the left column and up the right one, as around a ring. */
static void
place_column (Columns *columns, Rect area, int first, int end, int facing)
{
  double rim = rect_center (area).x - facing * columns->strip / 2;
  double step = facing * columns->pitch;
  double y = rect_center (area).y - step * (count_rows (&columns->order, first, end) - 1) / 2;
  double width = get_panel_width (columns);

  for (int i = first; i < end; i++)
    {
      int vertex = columns->order.vertices[i];

      if (i == first || begins_group (&columns->order, i))
        {
          y += i > first ? GROUP_GAP * step : 0;
          columns->panels[columns->n_panels++] =
            (Panel){ 0, facing, { facing > 0 ? rim - width : rim, y, width, 0 } };
        }

      Panel *panel = &columns->panels[columns->n_panels - 1];

      panel->members |= vertex != START_VERTEX ? SLOT_BIT (vertex) : 0;
      panel->rect.y = MIN (panel->rect.y, y - columns->pitch / 2);
      panel->rect.height += columns->pitch;
      columns->panel_of[vertex] = columns->n_panels - 1;
      columns->ports[vertex] = (Point){ rim, y };
      y += step;
    }
}

void
columns_lay_out (Columns *columns, Rect area)
{
  int split = find_split (&columns->order);
  double widest = 0;

  columns->pitch = MIN (area.height / count_taller_rows (&columns->order, split), 2.4 * MOST_SIZE);
  columns->size = CLAMP (MIN (columns->pitch * 0.66, area.width / 25), 1, MOST_SIZE);

  int most_cells = graph_count_cells (
    area.width * (1 - LEAST_STRIP_SHARE) / 2 - get_panel_width (columns), columns->size);

  /* Past a dozen letters, the edges have more use for the room. */
  most_cells = MIN (most_cells, MAX (12, most_cells * 3 / 4));
  for (int i = 0; i < columns->order.count; i++)
    widest = MAX (widest, graph_measure_vertex (columns->step->plan, columns->order.vertices[i],
                                                most_cells, columns->size));
  columns->word_width = widest;
  columns->strip = MIN (area.width - 2 * get_panel_width (columns), area.height);
  place_column (columns, area, 0, split, 1);
  place_column (columns, area, split, columns->order.count, -1);
}
