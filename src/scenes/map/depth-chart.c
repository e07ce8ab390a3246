/* A row is one level of the outline, or several where a level would be too low for its figures. The
 * columns of figures are measured first, and the bars get the width that is left. */
#include "scenes/map/depth-chart.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "scenes/map/depth-counts.h"
#include "scenes/map/overview.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_ROW 12.5
#define HIGHEST_LEVEL 72
#define HIGHEST_BAR 24
#define LEAST_BAR 70
#define GAP 9
#define ROW_IDS ((guint64) 1 << 48)

typedef enum
{
  FIGURE_NODES,
  FIGURE_BRANCHING,
  FIGURE_UNCUT,
  N_FIGURES
} Figure;

typedef struct
{
  int first;
  int end;
  Rect rect;
} Row;

DepthAxis
depth_axis_new (const Outline *outline, int n_levels, double y, double height)
{
  double level_height = MIN (MAX (height, 1) / MAX (n_levels, 1), HIGHEST_LEVEL);

  return (DepthAxis){ outline, n_levels, (int) ceil (LEAST_ROW / level_height), y, level_height };
}

static int
count_rows (const DepthAxis *axis)
{
  return (axis->n_levels + axis->levels_per_row - 1) / axis->levels_per_row;
}

static Row
get_row (const DepthAxis *axis, int index, Rect area)
{
  int first = index * axis->levels_per_row;

  return (Row){ first,
                MIN (first + axis->levels_per_row, axis->n_levels),
                { area.x, axis->y + first * axis->level_height, area.width,
                  axis->levels_per_row * axis->level_height } };
}

static Font
get_font (const DepthAxis *axis, Ink ink, Align align)
{
  return (Font){ MIN (CHART_TEXT_SIZE, floor (0.9 * axis->levels_per_row * axis->level_height)),
                 ink, align };
}

double
depth_axis_get_width (const DepthAxis *axis)
{
  g_autofree char *last = depth_counts_name_levels (
    axis->outline, MAX (axis->n_levels - axis->levels_per_row, 0), MAX (axis->n_levels, 1));

  return label_width (last, get_font (axis, INK_DIM, ALIGN_CENTER)) + GAP;
}

void
depth_axis_paint (const DepthAxis *axis, Canvas *canvas, double center)
{
  for (int i = 0; i < count_rows (axis); i++)
    {
      Row row = get_row (axis, i, (Rect){ .x = center });
      g_autofree char *name = depth_counts_name_levels (axis->outline, row.first, row.end);

      draw_label (canvas, name, rect_center (row.rect), get_font (axis, INK_DIM, ALIGN_CENTER));
    }
}

static guint64
count_nodes (const Outline *outline, Row row)
{
  OutlineLevel sum = outline_sum_levels (outline, row.first, row.end);

  return outline_level_count_nodes (&sum);
}

double
depth_axis_find_most (const DepthAxis *axis, const Outline *outline)
{
  guint64 most = 1;

  for (int i = 0; i < count_rows (axis); i++)
    most = MAX (most, count_nodes (outline, get_row (axis, i, (Rect){ 0 })));
  return (double) most;
}

static double
count_uncut (const DepthChart *chart, Row row)
{
  double sum = 0;

  for (int i = row.first; chart->uncut != NULL && i < MIN (row.end, (int) chart->uncut->len); i++)
    sum += g_array_index (chart->uncut, double, i);
  return sum;
}

static Snippet
format_uncut (const DepthChart *chart, Row row)
{
  double uncut = count_uncut (chart, row);
  double nodes = (double) count_nodes (chart->outline, row);
  Snippet rough = { "≈" };

  if (!chart->is_estimate || uncut <= nodes)
    return format_magnitude (uncut);
  g_strlcat (rough.text, format_magnitude (MAX (round_estimate (uncut), nodes)).text,
             sizeof rough.text);
  return rough;
}

static Snippet
format_figure (const DepthChart *chart, Figure figure, Row row)
{
  double branching = depth_counts_get_branching (chart->outline, row.first, row.end);
  Snippet snippet = { "" };

  if (figure == FIGURE_NODES && count_nodes (chart->outline, row) > 0)
    return format_count (count_nodes (chart->outline, row));
  if (figure == FIGURE_UNCUT && count_uncut (chart, row) > 0)
    return format_uncut (chart, row);
  if (figure == FIGURE_BRANCHING && branching >= 0)
    g_snprintf (snippet.text, sizeof snippet.text, "×%.*f", branching < 1 ? 2 : 1, branching);
  return snippet;
}

static const char *
get_heading (const DepthChart *chart, Figure figure)
{
  if (chart->is_brief)
    return "";
  if (figure == FIGURE_UNCUT)
    return _ ("Without cuts");
  return figure == FIGURE_NODES ? _ ("Nodes") : _ ("Branching");
}

static gboolean
has_figure (const DepthChart *chart, Figure figure)
{
  if (figure == FIGURE_NODES)
    return TRUE;
  if (chart->is_brief || chart->outline->level_size > 1)
    return FALSE;
  return figure != FIGURE_UNCUT || chart->uncut != NULL;
}

static double
measure_column (const DepthChart *chart, const DepthAxis *axis, Figure figure)
{
  double width = label_width (get_heading (chart, figure), (Font){ .size = CHART_TEXT_SIZE - 1 });

  if (!has_figure (chart, figure))
    return 0;
  for (int i = 0; i < count_rows (axis); i++)
    {
      Snippet text = format_figure (chart, figure, get_row (axis, i, (Rect){ 0 }));

      width = MAX (width, label_width (text.text, get_font (axis, INK_TEXT, ALIGN_RIGHT)));
    }
  return width + GAP;
}

static void
paint_column (const DepthChart *chart, const DepthAxis *axis, Figure figure, Canvas *canvas,
              double right)
{
  draw_label (canvas, get_heading (chart, figure), (Point){ right, axis->y - 11 },
              (Font){ CHART_TEXT_SIZE - 1, INK_DIM, ALIGN_RIGHT });
  for (int i = 0; i < count_rows (axis); i++)
    {
      Row row = get_row (axis, i, (Rect){ .x = right });

      draw_label (canvas, format_figure (chart, figure, row).text, rect_center (row.rect),
                  get_font (axis, figure == FIGURE_NODES ? INK_TEXT : INK_DIM, ALIGN_RIGHT));
    }
}

/* The part of the bar from @from nodes on. */
static Rect
get_segment (const DepthChart *chart, Rect bar, double from, double nodes)
{
  double start = bar.width * MIN (from / chart->most, 1);
  double width = bar.width * MIN ((from + nodes) / chart->most, 1) - start;

  /* A bar that is not empty is at least a pixel long. */
  if (from == 0 && nodes > 0)
    width = MAX (width, 1);
  if (chart->leftward)
    start = bar.width - start - width;
  return (Rect){ bar.x + start, bar.y, width, bar.height };
}

static void
paint_uncut (const DepthChart *chart, Row row, Canvas *canvas, Rect bar)
{
  Rect rect = get_segment (chart, bar, 0, count_uncut (chart, row));
  Point tip = { bar.x + bar.width + 4, rect_center (bar).y };
  Pen pen = { INK_LINE, 1, FALSE };

  draw_box (canvas, rect, 0, INK_LINE, 0.2);
  if (count_uncut (chart, row) <= chart->most)
    return;
  draw_line (canvas, (Point){ tip.x - 3, bar.y + 1 }, tip, pen);
  draw_line (canvas, (Point){ tip.x - 3, bar.y + bar.height - 1 }, tip, pen);
}

static void
paint_bar (const DepthChart *chart, Row row, Canvas *canvas)
{
  OutlineLevel sum = outline_sum_levels (chart->outline, row.first, row.end);
  double back =
    (double) outline_sum_side (chart->outline, SIDE_BACKWARD, row.first, row.end).visited;
  double from = (double) sum.visited;
  Rect bar =
    rect_around (rect_center (row.rect), row.rect.width, MIN (row.rect.height - 2, HIGHEST_BAR));

  paint_uncut (chart, row, canvas, bar);
  draw_box (canvas, get_segment (chart, bar, 0, from - back), 0, INK_DIM, 1);
  draw_box (canvas, get_segment (chart, bar, from - back, back), 0, INK_BACKWARD, 1);
  for (int i = 0; i < MAX_TECHNIQUES; i++)
    {
      Rect rect = get_segment (chart, bar, from, (double) sum.cuts[i]);

      from += (double) sum.cuts[i];
      if (sum.cuts[i] == 0)
        continue;

      Ink ink = overview_get_cut_ink (chart->puzzle, i);

      draw_box (canvas, rect, 0, ink, 1);
      if (rect.width >= 15)
        draw_label (canvas, CIRCLED (puzzle_get_badge (chart->puzzle, i)), rect_center (rect),
                    (Font){ MIN (rect.height, 13), palette_get_ink_on (canvas->palette, ink) });
    }
}

static char *
describe_row (const DepthChart *chart, Row row)
{
  OutlineLevel sum = outline_sum_levels (chart->outline, row.first, row.end);
  double branching = depth_counts_get_branching (chart->outline, row.first, row.end);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Visited: %s"), COUNT (sum.visited));
  for (int i = 0; i < chart->puzzle->n_techniques; i++)
    if (sum.cuts[i] > 0)
      g_string_append_printf (g_string_append_c (text, '\n'), _ ("Cut by “%1$s”: %2$s"),
                              _ (chart->puzzle->techniques[i].title), COUNT (sum.cuts[i]));
  if (branching >= 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            _ ("Branching: each node visited here leads to %.2f that are not cut"),
                            branching);
  return g_string_free (text, FALSE);
}

/* Returns what is left for the bars. The last figures give way where they would leave too little.
 */
static Rect
paint_figures (const DepthChart *chart, const DepthAxis *axis, Canvas *canvas, Rect area)
{
  double widths[N_FIGURES];

  for (Figure figure = 0; figure < N_FIGURES; figure++)
    {
      widths[figure] = measure_column (chart, axis, figure);
      if (figure != FIGURE_NODES && area.width - widths[figure] < LEAST_BAR)
        widths[figure] = 0;
      area.width -= widths[figure];
    }

  double right = chart->leftward ? area.x - GAP : area.x + area.width;

  for (Figure figure = 0; figure < N_FIGURES; figure++)
    {
      right += widths[figure];
      if (widths[figure] > 0)
        paint_column (chart, axis, figure, canvas, right);
    }
  if (chart->leftward)
    area.x += widths[FIGURE_NODES];
  return area;
}

void
depth_chart_paint (const DepthChart *chart, const DepthAxis *axis, Canvas *canvas, Rect area)
{
  Rect bars = paint_figures (chart, axis, canvas, area);

  for (int i = 0; i < count_rows (axis); i++)
    {
      Row row = get_row (axis, i, area);

      paint_bar (chart, get_row (axis, i, bars), canvas);
      if (canvas_add_region (canvas, REGION_NOTE, (ROW_IDS << chart->leftward) + i, row.rect))
        canvas_set_tip (canvas, describe_row (chart, row));
    }
}
