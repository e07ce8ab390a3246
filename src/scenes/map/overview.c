#include "scenes/map/overview.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIDE_MARGIN 8
#define KNOB 6
#define CUT_STRIP 8
#define STAR 6.5

static Rect
get_plot (Rect area)
{
  return (Rect){ area.x + SIDE_MARGIN, area.y + KNOB, MAX (area.width - 2 * SIDE_MARGIN, 1),
                 area.height - KNOB - 1 };
}

static double
locate (const Survey *survey, Rect plot, guint64 step)
{
  return plot.x
         + plot.width * ((double) step - (double) survey->from + 0.5)
             / (double) (survey->to - survey->from);
}

guint64
overview_get_step (const Survey *survey, Rect area, double x)
{
  Rect plot = get_plot (area);
  guint64 steps = MAX (survey->to - survey->from, 1);

  return survey->from
         + MIN ((guint64) (CLAMP ((x - plot.x) / plot.width, 0, 1) * (double) steps), steps - 1);
}

Ink
overview_get_cut_ink (const Puzzle *puzzle, int technique)
{
  static const Ink inks[] = { INK_CUT,       INK_BLOCK + 1, INK_BLOCK + 7,
                              INK_BLOCK + 3, INK_BLOCK + 8, INK_BLOCK + 6 };

  return inks[MAX (puzzle_get_badge (puzzle, technique) - 1, 0) % G_N_ELEMENTS (inks)];
}

/* Down to the least depth of each stretch, or to its greatest. */
static void
fill_depths (const Survey *survey, Canvas *canvas, Rect plot, gboolean least, Ink ink, double alpha)
{
  double width = plot.width / survey->n_stretches;
  int deepest = 1;

  for (int i = 0; i < survey->n_stretches; i++)
    deepest = MAX (deepest, survey->stretches[i].greatest_depth);
  cairo_new_path (canvas->cr);
  cairo_move_to (canvas->cr, plot.x, plot.y);
  for (int i = 0; i < survey->n_stretches; i++)
    {
      const Stretch *stretch = &survey->stretches[i];
      int depth = least ? stretch->least_depth : stretch->greatest_depth;
      double y = round (plot.y + 2 + (plot.height - CUT_STRIP - 4) * depth / deepest);

      cairo_line_to (canvas->cr, round (plot.x + i * width), y);
      cairo_line_to (canvas->cr, round (plot.x + (i + 1) * width), y);
    }
  cairo_line_to (canvas->cr, round (plot.x + plot.width), plot.y);
  canvas_set_ink (canvas, ink, alpha);
  cairo_fill (canvas->cr);
}

static void
paint_depths (const Survey *survey, Canvas *canvas, Rect plot, double left, double right, Ink ink)
{
  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, round (left), plot.y, round (right) - round (left), plot.height);
  cairo_clip (canvas->cr);
  fill_depths (survey, canvas, plot, FALSE, ink, 0.28);
  fill_depths (survey, canvas, plot, TRUE, ink, 0.25);
  cairo_restore (canvas->cr);
}

/* Each stretch's share of cuts, stacked by technique. */
static void
paint_cuts (const Overview *overview, Canvas *canvas, Rect plot)
{
  const Survey *survey = overview->survey;
  double width = plot.width / survey->n_stretches;
  double tops[MAX_STRETCHES] = { 0 };

  for (int technique = 0; technique < overview->setup->puzzle->n_techniques; technique++)
    {
      cairo_new_path (canvas->cr);
      for (int i = 0; i < survey->n_stretches; i++)
        {
          const Stretch *stretch = &survey->stretches[i];
          double height =
            CUT_STRIP * (double) stretch->cuts[technique] / (double) MAX (stretch->steps, 1);

          tops[i] += height;
          if (height > 0)
            cairo_rectangle (canvas->cr, round (plot.x + i * width), plot.y + plot.height - tops[i],
                             round (plot.x + (i + 1) * width) - round (plot.x + i * width), height);
        }
      canvas_set_ink (canvas, overview_get_cut_ink (overview->setup->puzzle, technique), 0.85);
      cairo_fill (canvas->cr);
    }
}

static void
paint_solutions (const Survey *survey, Canvas *canvas, Rect plot)
{
  double last = -G_MAXDOUBLE;

  for (int i = 0; i < survey->n_stretches; i++)
    {
      double x = plot.x + (i + 0.5) * plot.width / survey->n_stretches;

      if (survey->stretches[i].solutions == 0 || x - last < STAR)
        continue;
      draw_star (canvas, (Point){ x, plot.y + plot.height - CUT_STRIP - 3 }, STAR + 2, INK_PAPER);
      draw_star (canvas, (Point){ x, plot.y + plot.height - CUT_STRIP - 3 }, STAR, INK_SOLUTION);
      last = x;
    }
}

static void
paint_bookmarks (const Overview *overview, Canvas *canvas, Rect plot)
{
  for (guint i = 0; overview->bookmarks != NULL && i < overview->bookmarks->len; i++)
    {
      double x = locate (overview->survey, plot, g_array_index (overview->bookmarks, guint64, i));

      if (x >= plot.x && x <= plot.x + plot.width)
        draw_symbol (canvas, (Point){ x, plot.y + 3 }, 5.5, 7, INK_BACKTRACK);
    }
}

static void
paint_range (const Overview *overview, Canvas *canvas, Rect plot)
{
  const Survey *survey = overview->survey;
  Font font = { 12, INK_TEXT, ALIGN_LEFT, .bold = TRUE };
  Point end = { plot.x + plot.width - 3, plot.y + 10 };

  if (survey->from > 0)
    draw_labelf (canvas, (Point){ plot.x + 3, end.y }, font, "‹ %s", COUNT (survey->from));
  font.align = ALIGN_RIGHT;
  if (survey->to < overview->total)
    draw_labelf (canvas, end, font, "%s ›", COUNT (survey->to - 1));
  else if (overview->unfinished)
    draw_label (canvas, "…", end, font);
}

void
overview_paint (const Overview *overview, Canvas *canvas, Rect area)
{
  const Survey *survey = overview->survey;
  Rect plot = get_plot (area);

  draw_box (canvas, (Rect){ area.x, plot.y, area.width, plot.height }, 6, INK_SURFACE, 1);
  if (survey->n_stretches == 0)
    return;
  if (overview->hide_future)
    {
      draw_label (canvas, _ ("The rest of the search is hidden, so as not to give it away"),
                  rect_center (plot), (Font){ 13, INK_DIM, .max_width = plot.width });
      return;
    }

  double now = locate (survey, plot, overview->step);
  double right = plot.x + plot.width;

  paint_depths (survey, canvas, plot, plot.x, CLAMP (now, plot.x, right), INK_ACCENT);
  paint_depths (survey, canvas, plot, CLAMP (now, plot.x, right), right, INK_LINE);
  paint_cuts (overview, canvas, plot);
  paint_solutions (survey, canvas, plot);
  paint_bookmarks (overview, canvas, plot);
  paint_range (overview, canvas, plot);
  if (now < plot.x || now > right)
    return;
  draw_line (canvas, (Point){ now, area.y + KNOB }, (Point){ now, area.y + area.height - 1 },
             (Pen){ INK_ACCENT, 2.5, FALSE });
  draw_disc (canvas, (Point){ now, area.y + KNOB }, KNOB - 0.5, INK_ACCENT, 1);
}
