/* Two things are known of a cell. The record says which nodes have stood on it, for the whole run
 * and at once. The program's own arrays say whether it is marked now, and that is the truth: a
 * search that backtracks rubs its marks out, and one with a bug may not. But the arrays come from
 * another run, and are not logged at all on a large board. So the arrays are asked where they are
 * there, and the record otherwise. */
#include "watch/view/grid-step.h"

/* How far back a cell's source is sought among nodes on the cell itself. */
#define MOST_TURNS 8

static Spot
transpose_if (gboolean is_transposed, Spot spot)
{
  return is_transposed ? (Spot){ spot.column, spot.row } : spot;
}

Spot
board_get_spot (const Board *board, CellPlace place)
{
  Spot spot = { place.row - board->box.first_row, place.column - board->box.first_column };

  return transpose_if (board->is_transposed, spot);
}

CellPlace
board_get_place (const Board *board, Spot spot)
{
  spot = transpose_if (board->is_transposed, spot);
  return (CellPlace){ (short) (spot.row + board->box.first_row),
                      (short) (spot.column + board->box.first_column) };
}

LatticeShape
board_get_shape (const Board *board)
{
  Spot size = { box_count_rows (board->box), box_count_columns (board->box) };
  Spot origin = { board->box.first_row, board->box.first_column };

  size = transpose_if (board->is_transposed, size);
  return (LatticeShape){ .rows = size.row,
                         .columns = size.column,
                         .numbered = TRUE,
                         .origin = transpose_if (board->is_transposed, origin) };
}

gboolean
board_has_spot (const Board *board, Spot spot)
{
  CellPlace place = board_get_place (board, spot);

  return box_holds (board->box, place.row, place.column);
}

static gsize
get_index (const Board *board, CellPlace place)
{
  return (gsize) (place.row - board->box.first_row) * box_count_columns (board->box)
         + (place.column - board->box.first_column);
}

static const BoardLayer *
get_layer (const GridStep *self, guint index)
{
  return &g_array_index (self->board->layers, BoardLayer, index);
}

static gint64
get_cell (const Value *layer, CellPlace place)
{
  return value_get_number (layer, (guint) place.row, (guint) place.column);
}

static void
add_to_path (GridStep *self, CellPlace place)
{
  Spot spot = board_get_spot (self->board, place);

  g_array_append_val (self->path, spot);
}

/* Past the nodes whose cells are in the record, a call's cell comes with its caption. The number of
 * a call is (step + depth) / 2. */
static void
find_open_calls (GridStep *self)
{
  const Moment *moment = self->moment;
  const WatchPlan *plan = moment->plan;
  const NodePlaces *nodes = &self->board->nodes;
  Path path = moment->path;

  /* The end has no path of its own, but a crash leaves calls open. */
  if (moment->kind == EVENT_DONE && (self->watch->open_calls == 0 || moment->search == NULL))
    return;
  if (moment->kind == EVENT_DONE)
    path = search_get_place (moment->search).path;

  g_autofree Move *moves = path_list_moves (&path);

  for (int length = (int) plan->lead; length <= path.length; length++)
    {
      guint step = length > 0 ? (guint) moves[length - 1] - plan->lead : 0;

      self->current = (step + (guint) length - plan->lead) / 2;
      if (self->current < nodes->count)
        {
          add_to_path (self, nodes->places[self->current]);
          continue;
        }

      const Caption *caption = step_cache_get_caption (self->watch->cache, step);

      if (caption != NULL)
        add_to_path (self, caption->place);
    }
}

static void
mark_path (GridStep *self)
{
  const Board *board = self->board;
  guint open = self->path->len;

  if (open > 0 && self->moment->kind == EVENT_BACKTRACK)
    open--;
  self->on_path = g_malloc0 ((gsize) box_count_rows (board->box) * box_count_columns (board->box));
  for (guint i = 0; i < open; i++)
    {
      Spot spot = g_array_index (self->path, Spot, i);

      if (board_has_spot (board, spot))
        self->on_path[get_index (board, board_get_place (board, spot))] = TRUE;
    }
}

/* Of a queue, only the item and its parent. */
static void
find_item (GridStep *self)
{
  const NodePlaces *nodes = &self->board->nodes;

  if (self->moment->kind == EVENT_DONE)
    return;
  self->current = queue_tree_find_step (self->watch->queue, watched_get_origin (self->moment));
  if (self->current >= nodes->count)
    return;
  if (nodes->parents[self->current] != NO_VISIT)
    add_to_path (self, nodes->places[nodes->parents[self->current]]);
  add_to_path (self, nodes->places[self->current]);
}

/* Marks are all 1. Distances and counts are not. */
static gboolean
holds_numbers (const GridStep *self, guint index)
{
  const CellBox box = self->board->box;
  const Value *now = self->layers[index];

  if (now->form.type == STW_BOOL || now->form.type == STW_CHAR)
    return FALSE;
  for (int row = box.first_row; row <= box.last_row; row++)
    for (int column = box.first_column; column <= box.last_column; column++)
      {
        CellPlace place = { (short) row, (short) column };
        gint64 value = get_cell (now, place);

        if (value != get_cell (get_layer (self, index)->start, place) && value != 0 && value != 1)
          return TRUE;
      }
  return FALSE;
}

static void
find_layers (GridStep *self)
{
  const Board *board = self->board;

  self->numbers = NO_LAYER;
  self->map = board->map != NULL ? board->map->start : NULL;
  if (!board_is_live (board))
    return;
  self->variables = step_cache_get_variables (self->watch->cache, self->step);
  for (guint i = 0; i < board->layers->len; i++)
    {
      const BoardLayer *layer = get_layer (self, i);

      self->layers[i] = values_find_layer (self->variables, layer->start->layer);
      if (self->layers[i] == NULL)
        continue;
      if (layer == board->map)
        self->map = self->layers[i];
      self->has_marks |= layer->is_written;
      if (layer->is_written && self->numbers == NO_LAYER && holds_numbers (self, i))
        self->numbers = (int) i;
    }
}

GridStep
grid_step_new (const Moment *moment)
{
  const WatchPlan *plan = moment->plan;
  GridStep self = { moment, plan->watch, plan->watch->board, watched_get_step (moment),
                    .current = NO_VISIT };

  self.path = g_array_new (FALSE, FALSE, sizeof (Spot));
  if (self.watch->queue != NULL)
    find_item (&self);
  else
    {
      find_open_calls (&self);
      mark_path (&self);
    }
  /* A node that is only pointed at has no counters. */
  if (moment->counters.steps > 0)
    self.reached = (guint32) counters_nodes (&moment->counters) - plan->lead;
  else
    self.reached = self.current + 1;
  if (self.watch->queue != NULL)
    self.search = self.watch->queue->pushes[self.reached - 1].search;
  find_layers (&self);
  return self;
}

void
grid_step_clear (GridStep *self)
{
  g_array_unref (self->path);
  g_free (self->on_path);
  g_clear_pointer (&self->variables, g_ptr_array_unref);
}

guint32
grid_step_find_visit (const GridStep *self, Spot spot)
{
  CellPlace place = board_get_place (self->board, spot);

  return board_find_visit (self->board, place.row, place.column, self->reached);
}

/* A map that the search writes on is marked where it has changed. A flood fill may write its own
 * walls, so that counts only where the search has been. */
static gboolean
is_marked (const GridStep *self, CellPlace place, gboolean is_visited)
{
  if (!self->has_marks)
    return is_visited;
  for (guint i = 0; i < self->board->layers->len; i++)
    {
      const BoardLayer *layer = get_layer (self, i);

      if (self->layers[i] == NULL || !layer->is_written)
        continue;

      gint64 value = get_cell (self->layers[i], place);

      if (layer != self->board->map && value != layer->blank)
        return TRUE;
      if (layer == self->board->map && is_visited
          && (value != get_cell (layer->start, place) || board_is_wall (self->board, value)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_wall (const GridStep *self, CellPlace place)
{
  return self->map != NULL && board_is_wall (self->board, get_cell (self->map, place));
}

/* What an earlier search has reached is gone, unless its marks are still there. */
static gboolean
is_reached (const GridStep *self, CellPlace place, guint32 visit)
{
  if (visit == NO_VISIT)
    return FALSE;
  if (self->watch->queue != NULL && visit >= self->search)
    return TRUE;
  return is_marked (self, place, TRUE);
}

/* @expanded and @depth are those of the node @visit, if it is an item of a queue. */
static Tint
get_tint_of_visit (const GridStep *self, guint32 visit, guint32 expanded, guint32 depth)
{
  if (self->watch->queue == NULL || visit < self->search)
    return TINT_MARKED;
  if (expanded > self->step)
    return TINT_QUEUED;
  return TINT_BAND + depth % N_BANDS;
}

Tint
grid_step_get_tint (gconstpointer data, Spot spot)
{
  const GridStep *self = data;
  CellPlace place = board_get_place (self->board, spot);
  guint32 visit = grid_step_find_visit (self, spot);
  gboolean is_on_path = self->on_path != NULL && self->on_path[get_index (self->board, place)];

  if (is_on_path && (visit != NO_VISIT || self->current >= self->board->nodes.count))
    return self->has_thread ? TINT_THREAD : TINT_QUEUED;
  if (is_reached (self, place, visit))
    {
      Push push = self->watch->queue != NULL ? self->watch->queue->pushes[visit] : (Push){ 0 };

      return get_tint_of_visit (self, visit, push.expanded, push.depth);
    }
  if (is_wall (self, place))
    return TINT_WALL;
  return is_marked (self, place, FALSE) ? TINT_MARKED : TINT_OPEN;
}

Tint
grid_step_get_summarized_tint (gconstpointer data, Spot spot)
{
  const GridStep *self = data;
  gsize index = get_index (self->board, board_get_place (self->board, spot));
  CellSummary cell = self->board->summaries[index];

  if (self->on_path != NULL && self->on_path[index])
    return grid_step_get_tint (self, spot);
  if (cell.visit >= self->reached)
    return cell.is_wall ? TINT_WALL : TINT_OPEN;
  if (cell.has_more_visits && self->watch->queue != NULL)
    return grid_step_get_tint (self, spot);
  return get_tint_of_visit (self, cell.visit, cell.expanded, cell.depth);
}

static gboolean
is_same_place (CellPlace a, CellPlace b)
{
  return a.row == b.row && a.column == b.column;
}

/* The node from which the search came to the cell of @visit, or NO_VISIT. A robot may have turned
 * on the spot since then. */
static guint32
find_source (const NodePlaces *nodes, guint32 visit)
{
  guint32 source = nodes->parents[visit];

  for (int i = 0; i < MOST_TURNS && source != NO_VISIT; i++)
    {
      if (!is_same_place (nodes->places[source], nodes->places[visit]))
        return source;
      source = nodes->parents[source];
    }
  return NO_VISIT;
}

/* Whether the search has since gone back from the cell of @visit to @parent. The arrows of the two
 * would lie on each other, so only the newer is drawn. */
static gboolean
has_gone_back (const GridStep *self, guint32 visit, Spot parent)
{
  const NodePlaces *nodes = &self->board->nodes;
  guint32 later = grid_step_find_visit (self, parent);

  if (later == NO_VISIT || later < visit)
    return FALSE;

  guint32 source = find_source (nodes, later);

  return source != NO_VISIT && is_same_place (nodes->places[source], nodes->places[visit]);
}

/* The open calls, and the one that returns, have their thread instead. */
gboolean
grid_step_find_parent (gconstpointer data, Spot spot, Spot *parent)
{
  const GridStep *self = data;
  const NodePlaces *nodes = &self->board->nodes;
  CellPlace place = board_get_place (self->board, spot);
  guint32 visit = grid_step_find_visit (self, spot);

  if (!is_reached (self, place, visit))
    return FALSE;
  if (self->on_path != NULL
      && (visit == self->current || self->on_path[get_index (self->board, place)]))
    return FALSE;

  guint32 source = find_source (nodes, visit);

  if (source == NO_VISIT)
    return FALSE;
  *parent = board_get_spot (self->board, nodes->places[source]);
  return board_has_spot (self->board, *parent) && !has_gone_back (self, visit, *parent);
}

Snippet
grid_step_get_symbol (const GridStep *self, Spot spot)
{
  const Board *board = self->board;
  CellPlace place = board_get_place (board, spot);

  if (self->map == NULL)
    return (Snippet){ "" };

  gint64 value = get_cell (self->map, place);
  gboolean is_blank = value == 0 && (board->map->is_written || self->map->form.type == STW_CHAR);

  if (board->has_symbols ? value == board->floor || board_is_wall (board, value) : is_blank)
    return (Snippet){ "" };
  return value_get_cell (self->map, (guint) place.row, (guint) place.column);
}

Snippet
grid_step_get_number (const GridStep *self, Spot spot)
{
  CellPlace place = board_get_place (self->board, spot);
  guint32 visit = grid_step_find_visit (self, spot);

  if (self->numbers == NO_LAYER)
    return (Snippet){ "" };

  const BoardLayer *layer = get_layer (self, (guint) self->numbers);
  const Value *now = self->layers[self->numbers];
  gint64 value = get_cell (now, place);
  gboolean is_set =
    layer == self->board->map ? value != get_cell (layer->start, place) : value != layer->blank;
  gboolean is_start = visit != NO_VISIT && self->board->nodes.parents[visit] == NO_VISIT
                      && self->watch->queue != NULL && is_reached (self, place, visit);

  if (!is_set && !is_start)
    return (Snippet){ "" };
  return value_get_cell (now, (guint) place.row, (guint) place.column);
}

char *
grid_step_describe (const GridStep *self, Spot spot)
{
  CellPlace place = board_get_place (self->board, spot);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "(%d, %d)", place.row, place.column);
  for (guint i = 0; i < self->board->layers->len; i++)
    {
      const Value *now =
        get_layer (self, i)->is_written ? self->layers[i] : get_layer (self, i)->start;

      if (now != NULL)
        g_string_append_printf (text, "\n%s[%d][%d] = %s", now->name, place.row, place.column,
                                value_get_cell (now, (guint) place.row, (guint) place.column).text);
    }
  return g_string_free (text, FALSE);
}
