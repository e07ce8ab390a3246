/* Changing a maze with the pointer, and with the two menus. Each edit gives new text. */
#include "puzzles/maze/parts.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean
has_ends (const MazeInput *input)
{
  return input->ask != ASK_REGIONS;
}

static gboolean
is_end (const MazeInput *input, Spot spot)
{
  return has_ends (input) && (spot_equal (spot, input->start) || spot_equal (spot, input->goal));
}

/* The end stays at the last open cell that the pointer passed, short of the other end. */
static void
drag_end (MazeInput *input, Spot *end, const guint64 *ids, guint count)
{
  for (guint i = 1; i < count; i++)
    {
      Spot spot = maze_spot_at (input, ids[i]);

      if (!maze_is_wall (input, spot) && !is_end (input, spot))
        *end = spot;
    }
}

/* A quick pointer skips cells, so all those on the line between two are set. */
static void
set_line (MazeInput *input, Spot from, Spot to, guint8 wall)
{
  int steps = MAX (MAX (ABS (to.row - from.row), ABS (to.column - from.column)), 1);

  for (int step = 0; step <= steps; step++)
    {
      double share = (double) step / steps;
      Spot spot = { (int) lround (mix (from.row, to.row, share)),
                    (int) lround (mix (from.column, to.column, share)) };

      if (!is_end (input, spot))
        input->walls[maze_index (input, spot)] = wall;
    }
}

/* A drag from an end moves it. One from an open cell draws walls, and one from a wall rubs out. */
char *
maze_drag (gconstpointer data, const guint64 *ids, guint count)
{
  g_autoptr (MazeInput) input = maze_input_copy (data);
  Spot first = maze_spot_at (input, ids[0]);
  guint8 wall = !maze_is_wall (input, first);

  if (is_end (input, first))
    {
      drag_end (input, spot_equal (first, input->start) ? &input->start : &input->goal, ids, count);
      return maze_format_drawing (input);
    }
  for (guint i = 0; i < count; i++)
    set_line (input, maze_spot_at (input, ids[MAX (i, 1) - 1]), maze_spot_at (input, ids[i]), wall);
  return maze_format_drawing (input);
}

static int
get_ask (gconstpointer input)
{
  return (int) ((const MazeInput *) input)->ask;
}

static char *
choose_ask (gconstpointer data, int choice)
{
  g_autoptr (MazeInput) input = maze_input_copy (data);

  input->ask = choice;
  return maze_format_drawing (input);
}

static int
get_gait (gconstpointer input)
{
  return (int) ((const MazeInput *) input)->gait;
}

static char *
choose_gait (gconstpointer data, int choice)
{
  g_autoptr (MazeInput) input = maze_input_copy (data);

  input->gait = choice;
  return maze_format_drawing (input);
}

static const char *const asks[] = { N_ ("Shortest Way"), N_ ("Count Paths"), N_ ("Count Regions"),
                                    NULL };
static const char *const gaits[] = { N_ ("4 Moves"), N_ ("8 Moves"), N_ ("Knight"), NULL };

const InputMenu maze_menus[] = {
  { N_ ("What to Ask"), asks, get_ask, choose_ask },
  { N_ ("How to Move"), gaits, get_gait, choose_gait },
  { NULL },
};
