/* The picture of a step of Maze.
 *
 * From the top, it has the maze, the queue or the open calls, and a line with the tally and the
 * legend. The last two give way where there is little room. To the right of the maze may stand a
 * second, small one: a magnifier around the current cell if the cells are too small to read, or at
 * the end of two-way search and of A*, what one plain wave would have covered.
 */
#include "puzzles/maze/picture.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "draw/strip.h"
#include "search/stack.h"

#include <glib/gi18n.h>

#define FOOT_HEIGHT 20
#define FOOT_SIZE 13.5
#define SWATCH 12
#define LEAST_HEIGHT_FOR_FOOT 120
#define LEAST_HEIGHT_FOR_STRIP 190
#define LEAST_WIDTH_FOR_STRIP 290
#define LEAST_WIDTH_FOR_ASIDE 520
#define ASIDE_SHARE 0.3
#define MAGNIFIED_CELL 34
/* A maze whose cells would be smaller than this gets a magnifier. */
#define LEAST_READABLE_CELL 9
#define MOVE_SECONDS 0.18

/* A question shows the node of the next step, with the search still at this one. */
static gboolean
is_asked (const Moment *moment)
{
  if (moment->search == NULL || moment->kind != EVENT_VISIT)
    return FALSE;

  Place place = search_get_place (moment->search);

  return !path_equal (&place.path, &moment->path);
}

static int
find_cell (const MazePlan *plan, guint64 id)
{
  if (id >= (guint64) plan->input->rows * plan->input->columns)
    return NO_CELL;
  return maze_cell_at (plan, maze_spot_at (plan->input, id));
}

static Picture
make_picture (const Moment *moment, const Canvas *canvas, double time)
{
  const MazePlan *plan = moment->plan;
  Picture picture = { moment, plan, time, maze_get_cell (plan, &moment->path), .lit = NO_CELL };
  gboolean saves = maze_is_a_star (moment) || setup_has_two_roots (moment->setup);

  picture.source = picture.cell;
  if (moment->path.length > 0)
    picture.source = maze_get_source (plan, path_last (&moment->path));
  if (canvas->pointed.kind == REGION_CELL || canvas->pointed.kind == REGION_NODE)
    picture.lit = find_cell (plan, canvas->pointed.id);
  picture.is_asked = is_asked (moment);
  picture.is_solved = moment_is_solved (moment) && plan->input->ask != ASK_REGIONS;
  picture.state = maze_get_state (moment);
  if (moment->search != NULL && setup_stores_states (moment->setup))
    picture.wave = maze_get_wave (moment);
  if (picture.wave != NULL && picture.is_solved && saves)
    picture.plain_wave = maze_get_plain_wave (plan);
  return picture;
}

static void
paint_ends (const Picture *picture, const Lattice *lattice)
{
  const MazeInput *input = picture->plan->input;
  gboolean is_two_way = setup_has_two_roots (picture->moment->setup);

  if (input->ask == ASK_REGIONS)
    return;
  lattice_paint_end (lattice, input->goal, "T", is_two_way ? INK_BACKWARD : INK_SOLUTION);
  lattice_paint_end (lattice, input->start, spot_equal (input->start, input->goal) ? "ST" : "S",
                     INK_ACCENT);
}

/* The frame is on the cell that the step is about. A refused move has it on the cell that tried. */
static void
paint_step (const Picture *picture, const Lattice *lattice)
{
  const Moment *moment = picture->moment;
  Spot here = picture_locate (picture, picture->cell);
  Spot source = picture_locate (picture, picture->source);
  Ink ink = moment_get_ink (moment);

  if (picture->cell == SCAN_CELL || moment->kind == EVENT_DONE || moment->kind == EVENT_LAYER)
    return;
  if (picture->is_asked || moment->kind == EVENT_CUT || moment->kind == EVENT_DUPLICATE)
    {
      lattice_paint_cursor (lattice, source, INK_TEXT, FALSE);
      if (picture->is_asked)
        lattice_paint_query (lattice, source, here);
      else
        lattice_paint_refusal (lattice, source, here, ink);
      return;
    }
  if (picture->wave != NULL && moment->kind == EVENT_VISIT)
    {
      lattice_paint_cursor (lattice, source, INK_TEXT, FALSE);
      if (picture->cell == picture->source)
        return;
      lattice_paint_cursor (lattice, here, INK_TEXT, TRUE);
      lattice_paint_arrow (lattice, here, source);
      return;
    }
  if (moment->kind == EVENT_EXPAND)
    ink = INK_TEXT;
  lattice_paint_cursor (lattice, here, ink, moment->kind == EVENT_BACKTRACK);
}

static void
paint_offers (const Picture *picture, const Lattice *lattice)
{
  const Moment *moment = picture->moment;
  g_autoptr (GArray) moves = setup_list_player_moves (moment->setup, &moment->path, NO_PICK);

  for (guint i = 0; i < moves->len; i++)
    {
      Move move = g_array_index (moves, Move, i);
      Rect square = lattice_get_square (lattice, picture_locate (picture, MOVE_CELL (move)));

      if (canvas_add_region (lattice->canvas, REGION_MOVE, move, square))
        draw_box (lattice->canvas, square, 0, INK_ACCENT, 0.25);
      draw_ring (lattice->canvas, rect_center (square), lattice->cell * 0.4,
                 (Pen){ INK_ACCENT, 2, FALSE });
    }
}

static void
paint_maze (const Picture *picture, const Lattice *lattice)
{
  const Moment *moment = picture->moment;

  if (picture->wave != NULL)
    maze_paint_wave (picture, lattice);
  else if (moment->by_hand && picture->plan->input->ask == ASK_REGIONS)
    maze_paint_fill (picture, lattice);
  else
    maze_paint_marks (picture, lattice);
  if (moment->lost != NULL)
    maze_paint_lost (picture, lattice, moment->lost);
  paint_ends (picture, lattice);
  if (moment->search != NULL || moment->path.length > 0)
    paint_step (picture, lattice);
  if (moment->by_hand)
    paint_offers (picture, lattice);
  if (picture->lit != NO_CELL)
    draw_outline (lattice->canvas,
                  lattice_get_square (lattice, picture_locate (picture, picture->lit)), 0,
                  (Pen){ INK_BACKTRACK, 2, FALSE });
}

static LatticeShape
get_shape (const Picture *picture)
{
  const MazeInput *input = picture->plan->input;
  gboolean is_on_board = maze_holds (input, picture_locate (picture, picture->cell));
  int focus = is_on_board && picture->moment->kind != EVENT_CUT ? picture->cell : picture->source;

  return (LatticeShape){ .rows = input->rows,
                         .columns = input->columns,
                         .origin = { 1, 1 },
                         .focus = picture_locate (picture, focus) };
}

static void
paint_aside (const Picture *picture, Canvas *canvas, Rect area)
{
  LatticeShape shape = get_shape (picture);
  double side = MIN (area.width, area.height - FOOT_HEIGHT);
  Rect square = rect_around (rect_center (area), area.width, side);

  square.y += FOOT_HEIGHT / 2.0;
  if (picture->plain_wave == NULL)
    {
      shape.numbered = TRUE;
      shape.least_cell = MAGNIFIED_CELL;
    }

  Lattice lattice = lattice_begin (canvas, square, shape, NULL);

  if (picture->plain_wave == NULL)
    {
      paint_maze (picture, &lattice);
      lattice_end (&lattice);
      return;
    }
  maze_paint_plain_wave (picture, &lattice);
  paint_ends (picture, &lattice);
  lattice_end (&lattice);
  draw_label (canvas, _ ("One wave"),
              (Point){ rect_center (area).x, lattice.window.y - FOOT_HEIGHT },
              (Font){ FOOT_SIZE, INK_TEXT, .bold = TRUE });
}

static gboolean
wants_aside (const Picture *picture, Rect area)
{
  const MazeInput *input = picture->plan->input;
  const Moment *moment = picture->moment;

  if (area.width < LEAST_WIDTH_FOR_ASIDE || moment->search == NULL)
    return FALSE;
  if (picture->plain_wave != NULL)
    return TRUE;
  return MIN (area.width / input->columns, area.height / input->rows) < LEAST_READABLE_CELL;
}

static char *
write_tally (const Picture *picture)
{
  const Moment *moment = picture->moment;
  Ask ask = picture->plan->input->ask;

  if (ask == ASK_REGIONS)
    return g_strdup_printf (
      _ ("Regions: %s"),
      COUNT (picture->wave != NULL ? picture->wave->regions : picture->state->regions));
  if (ask == ASK_PATHS)
    return g_strdup_printf (_ ("Paths: %s"), COUNT (moment->counters.events[EVENT_SOLUTION]));
  if (picture->plain_wave != NULL)
    return g_strdup_printf (_ ("Cells reached: %1$s. One wave: %2$s"),
                            COUNT (picture->wave->reached), COUNT (picture->plain_wave->reached));
  if (picture->wave != NULL)
    return g_strdup_printf (_ ("Cells reached: %s"), COUNT (picture->wave->reached));
  if (moment->counters.events[EVENT_SOLUTION] == 0)
    return g_strdup (_ ("Best way: none yet"));
  return g_strdup_printf (_ ("Best way: %s"), COUNT (moment->solution.path.length));
}

/* The legend has as many of its keys as fit beside the tally. */
static void
paint_foot (const Picture *picture, Canvas *canvas, Rect area)
{
  g_autofree char *tally = write_tally (picture);
  Font font = { FOOT_SIZE, INK_TEXT, ALIGN_LEFT, .bold = TRUE };
  Point at = { area.x, rect_center (area).y };
  Key keys[MOST_KEYS];
  int count = picture->wave != NULL ? maze_list_wave_keys (picture, keys)
                                    : maze_list_thread_keys (picture, keys);

  at.x += draw_label (canvas, tally, at, font_fit (tally, font, area.width));
  font = (Font){ .size = FOOT_SIZE, .ink = INK_DIM, .align = ALIGN_LEFT };
  for (int i = 0; i < count; i++)
    {
      at.x += 2.5 * SWATCH;
      if (at.x + label_width (keys[i].text, font) > area.x + area.width)
        return;
      lattice_paint_swatch (
        canvas, rect_around ((Point){ at.x - 0.8 * SWATCH, at.y }, SWATCH, SWATCH), keys[i].tint);
      at.x += draw_label (canvas, keys[i].text, at, font);
    }
}

/* Cuts @height off the bottom of @area, and returns that part. */
static Rect
take_bottom (Rect *area, double height)
{
  area->height -= height;
  return (Rect){ area->x, area->y + area->height, area->width, height };
}

void
maze_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  Picture picture = make_picture (moment, canvas, time);
  LatticeShape shape = get_shape (&picture);
  gboolean has_foot = area.height >= LEAST_HEIGHT_FOR_FOOT;
  gboolean has_strip = area.height >= LEAST_HEIGHT_FOR_STRIP && area.width >= LEAST_WIDTH_FOR_STRIP;

  shape.numbered = has_foot;
  if (has_foot && moment->search != NULL)
    paint_foot (&picture, canvas, take_bottom (&area, FOOT_HEIGHT));
  if (has_strip && picture.wave != NULL)
    maze_paint_queues (&picture, canvas, take_bottom (&area, STRIP_HEIGHT));
  if (has_strip && picture.state != NULL)
    maze_paint_stack (&picture, canvas, take_bottom (&area, STRIP_HEIGHT - 14));
  if (wants_aside (&picture, area))
    {
      double width = area.width * ASIDE_SHARE;

      area.width -= width;
      paint_aside (&picture, canvas, (Rect){ area.x + area.width, area.y, width, area.height });
    }

  Lattice lattice = lattice_begin (canvas, area, shape, canvas->lens);

  if (!moment->by_hand)
    lattice_add_regions (&lattice);
  paint_maze (&picture, &lattice);
  lattice_end (&lattice);
}

double
maze_duration (const Moment *moment)
{
  gboolean moves = moment->kind == EVENT_VISIT || moment->kind == EVENT_BACKTRACK;

  return moves && !setup_stores_states (moment->setup) ? MOVE_SECONDS : 0;
}

int
maze_find_depth (const Moment *moment, int cell)
{
  const MazePlan *plan = moment->plan;
  const MazeState *state = maze_get_state (moment);

  if (state == NULL || moment->kind == EVENT_DONE || !(state->marks[cell] & MARK_ON_THREAD))
    return -1;

  g_autofree Move *moves = path_list_moves (&moment->path);

  for (int depth = MIN (state->depth, moment->path.length); depth > 0; depth--)
    if (MOVE_CELL (moves[depth - 1]) == cell)
      return depth;
  return cell == plan->start ? 0 : -1;
}

guint64
maze_find_node (const Moment *moment, guint64 id)
{
  int cell = find_cell (moment->plan, id);

  if (cell == NO_CELL || moment->search == NULL)
    return NO_NODE;
  if (setup_stores_states (moment->setup))
    return search_find_state (moment->search, (Text){ (const char *) &cell, sizeof cell });

  int depth = maze_find_depth (moment, cell);

  return depth >= 0 ? stack_get_frame (moment->search, depth).node : NO_NODE;
}
