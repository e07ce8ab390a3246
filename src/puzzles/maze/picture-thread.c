/* Depth first on the maze: a thread that grows and is wound back, and the marks that it leaves. */
#include "puzzles/maze/picture.h"

#include "draw/shapes.h"
#include "draw/strip.h"

#include <glib/gi18n.h>
#include <math.h>

/* A longer thread is drawn from the marks, which costs only as much as is in view. */
#define LONGEST_LISTED_THREAD 2000

static guint8
get_mark (const Picture *picture, Spot spot)
{
  return picture->state->marks[maze_cell_at (picture->plan, spot)];
}

static Tint
tint_of_ground (gconstpointer picture, Spot spot)
{
  return picture_get_ground (picture, spot);
}

static Tint
tint_of_mark (gconstpointer data, Spot spot)
{
  const Picture *picture = data;
  guint8 mark = get_mark (picture, spot);

  if (mark == 0 || picture_get_ground (picture, spot) == TINT_WALL)
    return picture_get_ground (picture, spot);
  if (picture->plan->input->ask == ASK_REGIONS)
    return TINT_GROUP + MARK_REGION (mark);
  if (!(mark & MARK_ON_THREAD))
    return TINT_MARKED;
  return picture->is_solved ? TINT_WAY : TINT_THREAD;
}

/* Where the cells are too small for a line, the thread itself is a tint. */
static Tint
tint_of_speck (gconstpointer picture, Spot spot)
{
  if (get_mark (picture, spot) & MARK_ON_THREAD)
    return TINT_QUEUED;
  return tint_of_mark (picture, spot);
}

static gboolean
find_parent (const Picture *picture, Spot spot, gboolean on_thread, Spot *parent)
{
  const MazePlan *plan = picture->plan;
  guint8 mark = get_mark (picture, spot);

  if (mark == 0 || MARK_DIRECTION (mark) == SEED || ((mark & MARK_ON_THREAD) != 0) != on_thread)
    return FALSE;
  *parent = maze_spot_of (plan, maze_cell_at (plan, spot) - plan->offsets[MARK_DIRECTION (mark)]);
  return TRUE;
}

static gboolean
parent_on_thread (gconstpointer picture, Spot spot, Spot *parent)
{
  return find_parent (picture, spot, TRUE, parent);
}

static gboolean
parent_off_thread (gconstpointer picture, Spot spot, Spot *parent)
{
  return find_parent (picture, spot, FALSE, parent);
}

/* A mark that has stayed is a sign, so that it shows without its color. */
static void
paint_left_behind (const Picture *picture, const Lattice *lattice, Spot spot)
{
  const MazePlan *plan = picture->plan;
  int cell = maze_cell_at (plan, spot);
  guint8 mark = get_mark (picture, spot);
  int distance = maze_get_best_distance (plan, picture->state, cell);

  if ((mark & MARK_ON_THREAD) || picture_is_end (picture, cell))
    return;
  if (mark != 0)
    draw_symbol (lattice->canvas, lattice_locate (lattice, spot), lattice->cell * 0.15,
                 MARK_REGION (mark), INK_TEXT);
  else if (distance != NO_WAY)
    lattice_paint_text (lattice, spot, COUNT (distance), NULL, INK_DIM);
}

void
maze_paint_path (const Picture *picture, const Lattice *lattice, const Path *path, int length,
                 Ink ink, gboolean numbered)
{
  const MazePlan *plan = picture->plan;
  g_autofree Move *moves = path_list_moves (path);
  g_autofree Spot *spots = g_new (Spot, length + 1);
  int first = plan->start == SCAN_CELL ? 1 : 0;

  spots[0] = maze_spot_of (plan, path->side == SIDE_FORWARD ? plan->start : plan->goal);
  for (int i = 0; i < length; i++)
    spots[i + 1] = maze_spot_of (plan, MOVE_CELL (moves[i]));
  lattice_paint_thread (lattice, spots + first, length + 1 - first, ink);
  for (int i = 1; i <= length && numbered && lattice_has_room_for_text (lattice); i++)
    if (lattice_shows (lattice, spots[i]) && !picture_is_end (picture, MOVE_CELL (moves[i - 1])))
      lattice_paint_bead (lattice, spots[i], COUNT (i), ink);
}

/* The last stretch grows at a move, and is wound back at a backtrack. */
static void
paint_moving_end (const Picture *picture, const Lattice *lattice)
{
  Spot from = picture_locate (picture, picture->source);
  Spot to = picture_locate (picture, picture->cell);

  if (picture->moment->kind == EVENT_BACKTRACK)
    {
      lattice_paint_stretch (lattice, from, to, 0.7, INK_BACKTRACK, TRUE);
      lattice_paint_stretch (lattice, from, to, 1 - picture->time, INK_ACCENT, FALSE);
    }
  else if (picture->time < 1)
    lattice_paint_stretch (lattice, from, to, picture->time, INK_ACCENT, FALSE);
}

static void
paint_thread (const Picture *picture, const Lattice *lattice)
{
  const Moment *moment = picture->moment;
  Ink ink = picture->is_solved ? INK_SOLUTION : INK_ACCENT;
  gboolean is_moving =
    moment->kind == EVENT_BACKTRACK || (moment->kind == EVENT_VISIT && picture->time < 1);
  int length = moment->path.length;

  if (moment->kind == EVENT_DONE && !picture->is_solved)
    return;
  if (length > 0 && is_moving)
    paint_moving_end (picture, lattice);
  if (length > 0 && (is_moving || moment->kind == EVENT_CUT || picture->is_asked))
    length--;
  if (length <= LONGEST_LISTED_THREAD || picture->state == NULL || moment->kind == EVENT_DONE)
    maze_paint_path (picture, lattice, &moment->path, length, ink, TRUE);
  else
    lattice_paint_thread_of (lattice, parent_on_thread, picture, ink);
}

void
maze_paint_marks (const Picture *picture, const Lattice *lattice)
{
  if (picture->state == NULL)
    lattice_paint_cells (lattice, tint_of_ground, picture);
  else if (!lattice_has_room_for_lines (lattice))
    lattice_paint_cells (lattice, tint_of_speck, picture);
  else
    lattice_paint_cells (lattice, tint_of_mark, picture);
  if (picture->state != NULL && picture->plan->marks_stay)
    lattice_paint_parents (lattice, parent_off_thread, picture);
  if (picture->state != NULL && lattice_has_room_for_text (lattice))
    for (Spot spot = lattice->first; spot.row < lattice->end.row; spot.row++)
      for (spot.column = lattice->first.column; spot.column < lattice->end.column; spot.column++)
        paint_left_behind (picture, lattice, spot);
  paint_thread (picture, lattice);
}

/* The regions as far as a player has filled them. */
typedef struct
{
  const Picture *picture;
  const int *regions;
} Fill;

static Tint
tint_of_fill (gconstpointer data, Spot spot)
{
  const Fill *fill = data;
  int region = fill->regions[maze_cell_at (fill->picture->plan, spot)];

  if (region == 0)
    return picture_get_ground (fill->picture, spot);
  return TINT_GROUP + (region - 1) % N_REGION_COLORS;
}

void
maze_paint_fill (const Picture *picture, const Lattice *lattice)
{
  const Path *played = &picture->moment->path;
  int count = 0;
  g_autofree int *regions = maze_number_regions (picture->plan, played, &count);
  g_autofree Move *moves = path_list_moves (played);

  lattice_paint_cells (lattice, tint_of_fill, &(Fill){ picture, regions });
  for (int i = 0; i < played->length; i++)
    lattice_paint_text (lattice, picture_locate (picture, MOVE_CELL (moves[i])),
                        COUNT (regions[MOVE_CELL (moves[i])]), NULL, INK_TEXT);
}

/* A ring around each cell and a stroke between each two leave the cells' own numbers free. */
static void
paint_lost_half (const Picture *picture, const Lattice *lattice, const Path *half)
{
  g_autofree Move *moves = path_list_moves (half);
  Pen pen = { INK_SOLUTION, CLAMP (lattice->cell * 0.06, 1.5, 4), TRUE };

  for (int i = 0; i < MIN (half->length, LONGEST_LISTED_THREAD); i++)
    {
      Spot source = picture_locate (picture, maze_get_source (picture->plan, moves[i]));
      Point from = lattice_locate (lattice, source);
      Point to = lattice_locate (lattice, picture_locate (picture, MOVE_CELL (moves[i])));
      double radius = lattice->cell * 0.39;
      double share = radius / hypot (to.x - from.x, to.y - from.y);

      draw_line (lattice->canvas, point_mix (from, to, share), point_mix (to, from, share),
                 (Pen){ pen.ink, pen.width, FALSE });
      if (!picture_is_end (picture, MOVE_CELL (moves[i])))
        draw_ring (lattice->canvas, to, radius, pen);
    }
}

void
maze_paint_lost (const Picture *picture, const Lattice *lattice, const Solution *lost)
{
  paint_lost_half (picture, lattice, &lost->path);
  paint_lost_half (picture, lattice, &lost->other_half);
}

/* The scan is no cell, so the stack of a fill begins with the first move. */
static void
get_call (gconstpointer data, guint index, StripEntry *entry)
{
  const Picture *picture = data;
  const MazePlan *plan = picture->plan;
  int depth = (int) index + (plan->start == SCAN_CELL);
  int cell = depth == 0 ? plan->start : MOVE_CELL (path_get (&picture->moment->path, depth - 1));

  g_strlcpy (entry->text, CELL (plan, cell), sizeof entry->text);
  entry->id = maze_index (plan->input, maze_spot_of (plan, cell));
}

void
maze_paint_stack (const Picture *picture, Canvas *canvas, Rect area)
{
  const MazePlan *plan = picture->plan;
  const Moment *moment = picture->moment;
  int calls = picture->state->depth + (plan->start != SCAN_CELL);

  if (moment->kind == EVENT_DONE || (moment->kind == EVENT_BACKTRACK && moment->path.length == 0))
    calls = 0;

  g_autofree char *title = g_strdup_printf (_ ("Open calls: %s"), COUNT (calls));
  Strip strip = { .title = title,
                  .front = C_ ("of the open calls", "first"),
                  .back = C_ ("of the open calls", "latest"),
                  .ink = INK_ACCENT,
                  .length = calls,
                  .lit = NOT_IN_STRIP,
                  .favors_back = TRUE,
                  .get_entry = get_call,
                  .data = picture };
  int depth = picture->lit != NO_CELL ? maze_find_depth (moment, picture->lit) : -1;

  if (depth >= 0)
    strip.lit = depth - (plan->start == SCAN_CELL);
  strip_paint (&strip, canvas, area);
}

int
maze_list_thread_keys (const Picture *picture, Key *keys)
{
  if (picture->plan->input->ask == ASK_REGIONS)
    {
      keys[0] = (Key){ TINT_GROUP, _ ("Marked, with a color for each region") };
      return 1;
    }
  keys[0] = (Key){ TINT_THREAD, _ ("Marked, and on the thread") };
  keys[1] = (Key){ TINT_MARKED, _ ("Still marked") };
  return picture->plan->marks_stay ? 2 : 1;
}
