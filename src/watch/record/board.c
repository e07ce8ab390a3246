/* The map is the layer that holds the input: one that the search does not change or, as in a flood
 * fill, one that is not blank to begin with. Nothing says which of its values are walls, but the
 * run shows it: they are those on which the search never stands. */
#include "watch/record/board.h"

/* A map with more kinds of cell holds heights or letters, and has no walls. */
#define MOST_SYMBOLS 6

/* The kinds of cell that are counted. */
#define MOST_KINDS 64

/* A symbol that is rarer than this may be a start or a goal. */
#define FEWEST_WALLS 3

/* A map with a larger value holds times or weights, and has no walls. */
#define LARGEST_SYMBOL 127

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
        else if (symbols->len < MOST_KINDS)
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

/* The commonest of those that the search keeps off. Its count is 0 if there is none. */
static Symbol
find_main_wall (const Board *self, const GArray *symbols)
{
  CellPlace start = self->nodes.places[0];
  Symbol wall = { 0, 0 };

  for (guint i = 0; i < symbols->len; i++)
    {
      Symbol symbol = g_array_index (symbols, Symbol, i);
      gboolean is_start =
        symbol.count == 1 && symbol.value == get_cell (self->map->start, start.row, start.column);

      if (!symbol.is_walked && !is_start && symbol.count > wall.count)
        wall = symbol;
    }
  return wall;
}

static gboolean
has_symbols (const Board *self, GArray *symbols, Symbol wall)
{
  gboolean has_letters = self->map->start->form.type == STW_CHAR;
  guint n_walked = 0;

  /* A maze with doors and keys has many kinds of cell, on a floor of dots. */
  if (has_letters)
    return symbols->len <= MOST_SYMBOLS || self->floor == '.';
  for (guint i = 0; i < symbols->len; i++)
    {
      Symbol symbol = g_array_index (symbols, Symbol, i);

      if (symbol.value > LARGEST_SYMBOL && symbols->len > 2)
        return FALSE;
      if (symbol.is_walked)
        n_walked++;
    }
  if (symbols->len > MOST_SYMBOLS)
    return FALSE;
  /* Heights on a small board are few too, but the search walks on most of them. */
  return symbols->len <= 3 || (n_walked <= 1 && wall.value >= 0)
         || (wall.count >= FEWEST_WALLS && (wall.value == 0 || wall.value == 1));
}

/* Whether a symbol that the search keeps off is a wall, and not a start, a goal or a door. */
static gboolean
is_wall (const Board *self, Symbol symbol, Symbol main_wall, guint n_symbols)
{
  if (self->map->start->form.type != STW_CHAR)
    return symbol.count >= MIN (main_wall.count, FEWEST_WALLS) && main_wall.count > 0;
  if (symbol.value == '#')
    return TRUE;
  if (symbol.count < FEWEST_WALLS && g_ascii_isalpha ((char) symbol.value))
    return FALSE;
  if (symbol.value == main_wall.value)
    return TRUE;
  return symbol.count >= FEWEST_WALLS && n_symbols <= MOST_SYMBOLS;
}

static void
find_walls (Board *self)
{
  g_autoptr (GArray) symbols = count_symbols (self->map->start, self->box);

  mark_walked_symbols (self, symbols);

  Symbol main_wall = find_main_wall (self, symbols);

  self->floor = find_commonest (symbols, TRUE);
  self->has_symbols = has_symbols (self, symbols, main_wall);
  for (guint i = 0; self->has_symbols && i < symbols->len; i++)
    {
      Symbol symbol = g_array_index (symbols, Symbol, i);

      if (!symbol.is_walked && is_wall (self, symbol, main_wall, symbols->len))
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
  guint kinds = 0;

  for (guint i = 0; i < self->layers->len; i++)
    {
      BoardLayer *layer = &g_array_index (self->layers, BoardLayer, i);
      g_autoptr (GArray) symbols = count_symbols (layer->start, self->box);

      layer->blank = find_commonest (symbols, FALSE);

      int rating = rate_as_map (self, layer);

      /* Of two that are as likely, the marks have fewer kinds of cell. */
      if (rating > best || (rating == best && rating > 0 && symbols->len > kinds))
        {
          map = layer;
          kinds = symbols->len;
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

/* It takes @start. */
static BoardLayer
make_layer (Value *start, const LogNames *names)
{
  BoardLayer layer = { start };

  for (guint i = 0; i < names->variables->len; i++)
    {
      const LoggedVariable *logged = &g_array_index (names->variables, LoggedVariable, i);

      if (logged->layer != start->layer)
        continue;
      layer.array = g_strdup (logged->array);
      layer.is_written = logged->is_written;
      layer.may_hold_garbage = logged->may_hold_garbage;
      break;
    }
  return layer;
}

static void
layer_clear (gpointer layer)
{
  value_free (((BoardLayer *) layer)->start);
  g_free (((BoardLayer *) layer)->array);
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
      BoardLayer layer = make_layer (g_ptr_array_steal_index (layers, 0), names);

      box_include_layer (&self->box, &layer, walked);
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
