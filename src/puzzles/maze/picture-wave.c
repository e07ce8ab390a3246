/* A search that stores its cells, on the maze: layers as bands of color, and the queue below. */
#include "puzzles/maze/picture.h"

#include "draw/strip.h"

#include <glib/gi18n.h>

/* A strip shows its front, and finds its back and the lit cell among this many. */
#define MOST_LISTED_OPEN 4096

typedef struct
{
  const Picture *picture;
  Side side;
  guint32 head;   /* of a queue */
  StateId *order; /* of an open list, or NULL */
} Queue;

static const StoredState *
get_record (const Picture *picture, StateId id)
{
  return store_get (stored_get_store (picture->moment->search), id);
}

static gboolean
marks_late (const Picture *picture)
{
  return HAS_TECHNIQUE (setup_get_mistakes (picture->moment->setup), MAZE_LATE_MARK);
}

/* A program that marks late marks a cell when its first copy leaves the queue. */
static gboolean
waits_unmarked (const Picture *picture, int cell)
{
  return marks_late (picture)
         && stored_get_standing (picture->moment->search, picture->wave->ids[cell])
              == STANDING_OPEN;
}

static Tint
tint_of_cell (gconstpointer data, Spot spot)
{
  const Picture *picture = data;
  const Wave *wave = picture->wave;
  int cell = maze_cell_at (picture->plan, spot);

  if (picture_get_ground (picture, spot) == TINT_WALL)
    return TINT_WALL;
  if (wave->waiting[cell] > 0 && waits_unmarked (picture, cell))
    return TINT_OPEN;
  if (wave->waiting[cell] > 0)
    return STATE_SIDE (wave->ids[cell]) == SIDE_FORWARD ? TINT_QUEUED : TINT_QUEUED_BACKWARD;
  if (wave->ids[cell] != NO_STATE)
    return wave->tints[cell];
  if (picture->plain_wave != NULL && picture->plain_wave->ids[cell] != NO_STATE)
    return TINT_SPARED;
  return TINT_OPEN;
}

static Tint
tint_of_plain_cell (gconstpointer data, Spot spot)
{
  const Picture *picture = data;
  int cell = maze_cell_at (picture->plan, spot);

  if (picture->plain_wave->ids[cell] == NO_STATE)
    return picture_get_ground (picture, spot);
  return picture->plain_wave->tints[cell];
}

static gboolean
parent_of_cell (gconstpointer data, Spot spot, Spot *parent)
{
  const Picture *picture = data;
  StateId id = picture->wave->ids[maze_cell_at (picture->plan, spot)];
  Move move = id != NO_STATE ? get_record (picture, id)->move : NO_MOVE;

  if (move == NO_MOVE || MOVE_DIRECTION (move) == SEED)
    return FALSE;
  *parent = picture_locate (picture, maze_get_source (picture->plan, move));
  return TRUE;
}

/* A region's distances count from its first cell. */
static int
get_distance (const Picture *picture, const StoredState *record)
{
  return (int) record->depth - (picture->plan->start == SCAN_CELL);
}

/* A* has f, over g + h. Breadth first has the distance, over the copies if there are many. */
static void
paint_numbers (const Picture *picture, const Lattice *lattice, Spot spot)
{
  int cell = maze_cell_at (picture->plan, spot);
  StateId id = picture->wave->ids[cell];
  int copies = picture->wave->waiting[cell];
  char note[32] = "";

  if (id == NO_STATE || picture_is_end (picture, cell))
    return;

  int number = get_distance (picture, get_record (picture, id));

  if (maze_is_a_star (picture->moment))
    {
      g_snprintf (note, sizeof note, "%d+%d", number, maze_guess (picture->plan, cell));
      number += maze_guess (picture->plan, cell);
    }
  else if (copies > 1)
    g_snprintf (note, sizeof note, copies < G_MAXUINT8 ? "×%d" : "≥%d", copies);
  lattice_paint_text (lattice, spot, COUNT (number), note[0] != '\0' ? note : NULL,
                      tint_get_text_ink (tint_of_cell (picture, spot)));
}

/* The way has beads with numbers of their own. Returns a flag for each cell. */
static guint8 *
flag_way (const Picture *picture)
{
  const Solution *solution = &picture->moment->solution;
  const Path *halves[] = { &solution->path, &solution->other_half };
  guint8 *is_on_way = g_new0 (guint8, picture->plan->n_cells);

  for (gsize i = 0; i < G_N_ELEMENTS (halves) && picture->is_solved; i++)
    {
      g_autofree Move *moves = path_list_moves (halves[i]);

      for (int move = 0; move < halves[i]->length; move++)
        is_on_way[MOVE_CELL (moves[move])] = TRUE;
    }
  return is_on_way;
}

static void
paint_all_numbers (const Picture *picture, const Lattice *lattice)
{
  g_autofree guint8 *is_on_way = flag_way (picture);

  for (Spot spot = lattice->first; spot.row < lattice->end.row; spot.row++)
    for (spot.column = lattice->first.column; spot.column < lattice->end.column; spot.column++)
      if (!is_on_way[maze_cell_at (picture->plan, spot)])
        paint_numbers (picture, lattice, spot);
}

static void
paint_way (const Picture *picture, const Lattice *lattice)
{
  const Solution *solution = &picture->moment->solution;
  const Path *halves[] = { &solution->path, &solution->other_half };

  for (gsize i = 0; i < G_N_ELEMENTS (halves); i++)
    if (halves[i]->length > 0)
      maze_paint_path (picture, lattice, halves[i], halves[i]->length, INK_SOLUTION, TRUE);
}

void
maze_paint_wave (const Picture *picture, const Lattice *lattice)
{
  lattice_paint_cells (lattice, tint_of_cell, picture);
  lattice_paint_parents (lattice, parent_of_cell, picture);
  if (lattice_has_room_for_text (lattice))
    paint_all_numbers (picture, lattice);
  if (picture->is_solved)
    paint_way (picture, lattice);
}

void
maze_paint_plain_wave (const Picture *picture, const Lattice *lattice)
{
  lattice_paint_cells (lattice, tint_of_plain_cell, picture);
}

static StateId
get_queued (const Queue *queue, guint index)
{
  if (queue->order != NULL)
    return queue->order[index];
  return STATE_ID (queue->side, queue->head + index);
}

static void
get_entry (gconstpointer data, guint index, StripEntry *entry)
{
  const Queue *queue = data;
  const MazePlan *plan = queue->picture->plan;
  const StoredState *record = get_record (queue->picture, get_queued (queue, index));
  int cell = (int) record->content;
  int distance = get_distance (queue->picture, record);

  g_strlcpy (entry->text, CELL (plan, cell), sizeof entry->text);
  if (queue->order != NULL)
    g_snprintf (entry->note, sizeof entry->note, "%d+%d=%d", distance, maze_guess (plan, cell),
                distance + maze_guess (plan, cell));
  else
    g_snprintf (entry->note, sizeof entry->note, "%d", distance);
  entry->id = maze_index (plan->input, maze_spot_of (plan, cell));
}

/* The cell under the pointer, or else the one that has just joined. */
static guint
find_lit (const Queue *queue, guint length)
{
  const Picture *picture = queue->picture;
  gboolean has_joined = picture->moment->kind == EVENT_VISIT && !picture->is_asked;
  int cell = picture->lit == NO_CELL && has_joined ? picture->cell : picture->lit;

  if (cell == NO_CELL || picture->wave->waiting[cell] == 0)
    return NOT_IN_STRIP;
  for (guint i = length; i > 0; i--)
    if ((int) get_record (picture, get_queued (queue, i - 1))->content == cell)
      return i - 1;
  return NOT_IN_STRIP;
}

static void
paint_queue (const Queue *queue, Strip strip, Canvas *canvas, Rect area)
{
  strip.ink = queue->side == SIDE_FORWARD ? INK_ACCENT : INK_BACKWARD;
  strip.lit = find_lit (queue, strip.length);
  strip.get_entry = get_entry;
  strip.data = queue;
  strip_paint (&strip, canvas, area);
}

static void
paint_open_list (const Picture *picture, Canvas *canvas, Rect area)
{
  guint length = picture->wave->open->len;
  g_autofree StateId *order = g_new (StateId, MIN (length, MOST_LISTED_OPEN) + 1);
  g_autofree char *title = g_strdup_printf (_ ("Open list: %s"), COUNT (length));
  Queue queue = { picture, SIDE_FORWARD, 0, order };
  Strip strip = { title, _ ("lowest f"), length <= MOST_LISTED_OPEN ? _ ("highest f") : "" };

  strip.length =
    best_first_list_open (picture->moment->search, order, MIN (length, MOST_LISTED_OPEN));
  paint_queue (&queue, strip, canvas, area);
}

static void
paint_side (const Picture *picture, Side side, const char *name, Canvas *canvas, Rect area)
{
  const Frontier *frontier = &breadth_search_get_marks (picture->moment->search)->frontiers[side];
  Queue queue = { picture, side, frontier->head };

  /* The root of a search for regions is no cell. */
  if (picture->plan->start == SCAN_CELL)
    queue.head = MAX (queue.head, 1);

  guint length = frontier->count - queue.head;
  g_autofree char *title =
    g_strdup_printf (C_ ("a queue, and its length", "%1$s: %2$s"), name, COUNT (length));
  Strip strip = { title, C_ ("of a queue", "front"), C_ ("of a queue", "back"), .length = length };

  paint_queue (&queue, strip, canvas, area);
}

void
maze_paint_queues (const Picture *picture, Canvas *canvas, Rect area)
{
  Rect half = { area.x, area.y, area.width / 2 - 8, area.height };

  if (maze_is_a_star (picture->moment))
    paint_open_list (picture, canvas, area);
  else if (!setup_has_two_roots (picture->moment->setup))
    paint_side (picture, SIDE_FORWARD, _ ("Queue"), canvas, area);
  else
    {
      paint_side (picture, SIDE_FORWARD, _ ("From S"), canvas, half);
      half.x = area.x + area.width - half.width;
      paint_side (picture, SIDE_BACKWARD, _ ("From T"), canvas, half);
    }
}

int
maze_list_wave_keys (const Picture *picture, Key *keys)
{
  gboolean is_a_star = maze_is_a_star (picture->moment);
  Tint expanded = picture->wave->regions > 0 ? TINT_GROUP : TINT_BAND;
  int count = 0;

  if (marks_late (picture))
    {
      keys[count++] = (Key){ TINT_OPEN, _ ("No mark yet") };
      keys[count++] = (Key){ expanded, _ ("Marked") };
      keys[count++] = (Key){ TINT_QUEUED, _ ("Marked, and still in the queue") };
      return count;
    }
  if (picture->plain_wave != NULL)
    keys[count++] = (Key){ TINT_SPARED, _ ("Spared") };
  keys[count++] = (Key){ TINT_QUEUED, is_a_star ? _ ("On the open list") : _ ("In the queue") };
  keys[count++] = (Key){ expanded, _ ("Expanded") };
  if (setup_has_two_roots (picture->moment->setup))
    keys[count++] = (Key){ TINT_BAND_BACKWARD, _ ("From T") };
  return count;
}
