/* The used part of the grid is the box around the cells that the search stands on, and those that
 * hold something when it begins. The last cell of each layer shows what "nothing" is.
 *
 * The map is the layer that holds the input: one that the search does not change or, as in a flood
 * fill, one that is not blank to begin with. Nothing says which of its values are walls, but the
 * run shows it: they are those on which the search never stands. */
#include "watch/record/board.h"

/* A map with more kinds of cell holds heights or letters, and has no walls. */
#define MOST_SYMBOLS 6

/* A letter that is rarer than this is a start or a goal. */
#define FEWEST_WALLS 3

typedef struct
{
  gint64 value;
  guint count;
  gboolean is_walked;
} Symbol;

static gint64
get_cell (const Value *layer, int row, int column)
{
  return value_get_number (layer, (guint) row, (guint) column);
}

/* Whether all cells of @box hold @value. */
static gboolean
is_filled_with (const Value *layer, CellBox box, gint64 value)
{
  for (int row = box.first_row; row <= box.last_row; row++)
    for (int column = box.first_column; column <= box.last_column; column++)
      if (get_cell (layer, row, column) != value)
        return FALSE;
  return TRUE;
}

/* The box around the cells that hold neither @nothing nor @filler. A program that counts from 1
 * leaves zeros in its row and column 0, whatever it fills the rest with. */
static CellBox
measure_content (const Value *layer, gint64 nothing, gint64 filler)
{
  int last_row = (int) layer->rows - 1;
  int last_column = (int) layer->columns - 1;
  gboolean skips_row = is_filled_with (layer, (CellBox){ 0, 0, 0, last_column }, 0);
  gboolean skips_column = is_filled_with (layer, (CellBox){ 0, 0, last_row, 0 }, 0);
  CellBox box = EMPTY_BOX;

  for (int row = skips_row ? 1 : 0; row <= last_row; row++)
    for (int column = skips_column ? 1 : 0; column <= last_column; column++)
      {
        gint64 value = get_cell (layer, row, column);
        gboolean ends_line =
          layer->form.type == STW_CHAR && (value == '\n' || value == '\r' || value == '\0');

        if (value != nothing && value != filler && !ends_line)
          box_include (&box, row, column);
      }
  return box;
}

/* A loop may fill far more of an array than the input needs. That shows as two last rows and two
 * last columns of one value, beyond all that is walked. Open floor of a map of letters is no such
 * filler. */
static gboolean
has_filler (const Value *layer, CellBox content, CellBox walked)
{
  gint64 corner = get_cell (layer, content.last_row, content.last_column);
  CellBox last_rows = content;
  CellBox last_columns = content;

  last_rows.first_row = content.last_row - 1;
  last_columns.first_column = content.last_column - 1;
  if (last_rows.first_row <= walked.last_row || last_columns.first_column <= walked.last_column)
    return FALSE;
  if (layer->form.type == STW_CHAR && corner != '#')
    return FALSE;
  return is_filled_with (layer, last_rows, corner) && is_filled_with (layer, last_columns, corner);
}

static void
include_content (CellBox *box, const Value *layer, CellBox walked)
{
  gint64 nothing = get_cell (layer, (int) layer->rows - 1, (int) layer->columns - 1);
  CellBox content = measure_content (layer, nothing, nothing);

  if (content.last_row >= 0 && has_filler (layer, content, walked))
    content =
      measure_content (layer, nothing, get_cell (layer, content.last_row, content.last_column));
  if (content.last_row < 0)
    return;
  box_include (box, content.first_row, content.first_column);
  box_include (box, content.last_row, content.last_column);
}

static Symbol *
find_symbol (GArray *symbols, gint64 value)
{
  for (guint i = 0; i < symbols->len; i++)
    if (g_array_index (symbols, Symbol, i).value == value)
      return &g_array_index (symbols, Symbol, i);
  return NULL;
}

/* The first few different values in the box, with their counts. */
static GArray *
count_symbols (const Value *layer, CellBox box)
{
  GArray *symbols = g_array_new (FALSE, FALSE, sizeof (Symbol));

  for (int row = box.first_row; row <= box.last_row; row++)
    for (int column = box.first_column; column <= box.last_column; column++)
      {
        Symbol met = { get_cell (layer, row, column), 1 };
        Symbol *known = find_symbol (symbols, met.value);

        if (known != NULL)
          known->count++;
        else if (symbols->len <= MOST_SYMBOLS)
          g_array_append_val (symbols, met);
      }
  return symbols;
}

static gint64
find_commonest (const GArray *symbols, gboolean only_walked)
{
  Symbol best = { 0, 0 };

  for (guint i = 0; i < symbols->len; i++)
    {
      Symbol symbol = g_array_index (symbols, Symbol, i);

      if (symbol.count > best.count && (symbol.is_walked || !only_walked))
        best = symbol;
    }
  return best.value;
}

/* The nodes of the first tree that has more than its root. Later trees may be of another input. */
static guint32
count_first_nodes (const NodePlaces *nodes)
{
  for (guint32 node = 1; node < nodes->count; node++)
    if (nodes->parents[node] == NO_VISIT && nodes->parents[node - 1] != NO_VISIT)
      return node;
  return nodes->count;
}

/* Whether a cell other than a start differs from the blank. The starts are often marked already. */
static gboolean
holds_input (const Board *self, const BoardLayer *layer)
{
  const NodePlaces *nodes = &self->nodes;
  guint32 end = count_first_nodes (nodes);

  for (int row = self->box.first_row; row <= self->box.last_row; row++)
    for (int column = self->box.first_column; column <= self->box.last_column; column++)
      {
        if (get_cell (layer->start, row, column) == layer->blank)
          continue;

        guint32 visit = board_find_visit (self, row, column, end);
        gboolean is_start = row == nodes->places[0].row && column == nodes->places[0].column;

        if (!is_start && (visit == NO_VISIT || nodes->parents[visit] != NO_VISIT))
          return TRUE;
      }
  return FALSE;
}

/* The higher, the likelier that it is the map. 0 if it cannot be. */
static int
rate_as_map (const Board *self, const BoardLayer *layer)
{
  gboolean has_letters = layer->start->form.type == STW_CHAR && layer->blank >= ' ';

  if (has_letters)
    return layer->is_written ? 3 : 4;
  if (!holds_input (self, layer))
    return 0;
  return layer->is_written ? 1 : 2;
}

/* A root may have been marked before it was recorded, so the others tell what the floor is. */
static void
mark_walked_symbols (const Board *self, GArray *symbols)
{
  const NodePlaces *nodes = &self->nodes;
  guint32 end = count_first_nodes (nodes);
  gboolean has_others = FALSE;

  for (guint32 node = end; node-- > 0;)
    {
      CellPlace place = nodes->places[node];
      gboolean is_root = nodes->parents[node] == NO_VISIT;

      if (!nodes->is_accepted[node] || !box_holds (self->box, place.row, place.column)
          || (is_root && has_others))
        continue;

      Symbol *symbol = find_symbol (symbols, get_cell (self->map->start, place.row, place.column));

      has_others |= !is_root;
      if (symbol != NULL)
        symbol->is_walked = TRUE;
    }
}

static void
find_walls (Board *self)
{
  g_autoptr (GArray) symbols = count_symbols (self->map->start, self->box);
  gboolean has_letters = self->map->start->form.type == STW_CHAR;
  guint n_walked = 0;

  mark_walked_symbols (self, symbols);
  for (guint i = 0; i < symbols->len; i++)
    if (g_array_index (symbols, Symbol, i).is_walked)
      n_walked++;
  /* Heights on a small board are few too, but the search walks on most of them. */
  self->has_symbols =
    symbols->len <= MOST_SYMBOLS && (symbols->len <= 3 || has_letters || n_walked <= 1);
  self->floor = find_commonest (symbols, TRUE);
  for (guint i = 0; self->has_symbols && i < symbols->len; i++)
    {
      Symbol symbol = g_array_index (symbols, Symbol, i);
      gboolean is_rare_letter =
        has_letters && symbol.count < FEWEST_WALLS && g_ascii_isalpha ((char) symbol.value);

      if (!symbol.is_walked && !is_rare_letter)
        g_array_append_val (self->walls, symbol.value);
    }
}

void
board_set_map (Board *self, const BoardLayer *map)
{
  self->map = map;
  g_array_set_size (self->walls, 0);
  if (map != NULL)
    find_walls (self);
  if (self->summaries != NULL)
    board_summarize_walls (self);
}

static void
choose_map (Board *self)
{
  const BoardLayer *map = NULL;
  int best = 0;

  for (guint i = 0; i < self->layers->len; i++)
    {
      BoardLayer *layer = &g_array_index (self->layers, BoardLayer, i);
      g_autoptr (GArray) symbols = count_symbols (layer->start, self->box);

      layer->blank = find_commonest (symbols, FALSE);

      int rating = rate_as_map (self, layer);

      if (rating > best)
        {
          map = layer;
          best = rating;
        }
    }
  board_set_map (self, map);
}

static guint32
get_index (const Board *self, int row, int column)
{
  return (guint32) ((row - self->box.first_row) * box_count_columns (self->box)
                    + (column - self->box.first_column));
}

static gboolean
is_visit (const Board *self, guint32 node)
{
  CellPlace place = self->nodes.places[node];

  return self->nodes.is_accepted[node] && box_holds (self->box, place.row, place.column);
}

/* A counting sort of the nodes by their cells. Each start first marks the end of its cell's range,
 * and moves down as the nodes are put in, from the last to the first. */
static void
index_visits (Board *self)
{
  const CellPlace *places = self->nodes.places;
  guint32 cells = (guint32) (box_count_rows (self->box) * box_count_columns (self->box));

  self->starts = g_new0 (guint32, cells + 1);
  self->visits = g_new (guint32, self->nodes.count + 1);
  for (guint32 node = 0; node < self->nodes.count; node++)
    if (is_visit (self, node))
      self->starts[get_index (self, places[node].row, places[node].column)]++;
  for (guint32 cell = 0; cell < cells; cell++)
    self->starts[cell + 1] += self->starts[cell];
  for (guint32 node = self->nodes.count; node-- > 0;)
    if (is_visit (self, node))
      {
        guint32 *start = &self->starts[get_index (self, places[node].row, places[node].column)];

        (*start)--;
        self->visits[*start] = node;
      }
}

static gboolean
is_written (const LogNames *names, int layer)
{
  for (guint i = 0; i < names->variables->len; i++)
    if (g_array_index (names->variables, LoggedVariable, i).layer == layer)
      return g_array_index (names->variables, LoggedVariable, i).is_written;
  return FALSE;
}

static void
layer_clear (gpointer layer)
{
  value_free (((BoardLayer *) layer)->start);
}

Board *
board_new (NodePlaces *nodes, GPtrArray *layers, const LogNames *names)
{
  Board *self = g_new0 (Board, 1);
  CellBox walked = node_places_measure (nodes);

  self->box = walked;
  self->nodes = *nodes;
  *nodes = (NodePlaces){ 0 };
  self->layers = g_array_new (FALSE, FALSE, sizeof (BoardLayer));
  self->walls = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_array_set_clear_func (self->layers, layer_clear);
  while (layers->len > 0)
    {
      BoardLayer layer = { g_ptr_array_steal_index (layers, 0) };

      layer.is_written = is_written (names, layer.start->layer);
      include_content (&self->box, layer.start, walked);
      g_array_append_val (self->layers, layer);
    }
  /* The sizes come from the program, which may have written over them. */
  self->box.last_row = MIN (self->box.last_row, (int) STW_LONGEST_SIDE - 1);
  self->box.last_column = MIN (self->box.last_column, (int) STW_LONGEST_SIDE - 1);
  index_visits (self);
  choose_map (self);
  return self;
}

void
board_free (Board *self)
{
  node_places_clear (&self->nodes);
  g_array_unref (self->layers);
  g_array_unref (self->walls);
  g_free (self->starts);
  g_free (self->visits);
  g_free (self->summaries);
  g_free (self);
}

gboolean
board_is_live (const Board *self)
{
  return (guint) ((self->box.last_row + 2) * (self->box.last_column + 2)) <= STW_LIVE_CELLS;
}

gboolean
board_is_wall (const Board *self, gint64 value)
{
  for (guint i = 0; i < self->walls->len; i++)
    if (g_array_index (self->walls, gint64, i) == value)
      return TRUE;
  return FALSE;
}

guint32
board_find_visit (const Board *self, int row, int column, guint32 end)
{
  guint32 cell = get_index (self, row, column);
  guint32 low = self->starts[cell];
  guint32 high = self->starts[cell + 1];

  while (low < high)
    {
      guint32 middle = (low + high) / 2;

      if (self->visits[middle] < end)
        low = middle + 1;
      else
        high = middle;
    }
  return low > self->starts[cell] ? self->visits[low - 1] : NO_VISIT;
}
