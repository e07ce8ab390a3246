/* A search keeps a list of records, and a picture asks about cells. This file turns the one into
 * the other. A list only grows, so the last wave is kept, and a later step of the same search reads
 * just the records that are new. */
#include "puzzles/maze/wave.h"

/* A maze of this many cells across has a color for each layer. A larger one has wider bands. */
#define CELLS_FOR_THIN_BANDS 120

static void
start_wave (Wave *wave, const MazePlan *plan, gconstpointer rules)
{
  g_free (wave->ids);
  g_free (wave->tints);
  g_free (wave->waiting);
  g_clear_pointer (&wave->open, g_array_unref);
  *wave = (Wave){
    .serial = plan->serial,
    .rules = rules,
    .band = 1 + MAX (plan->input->rows, plan->input->columns) / CELLS_FOR_THIN_BANDS * 2,
    .ids = g_new (StateId, plan->n_cells),
    .tints = g_new (guint8, plan->n_cells),
    .waiting = g_new0 (guint8, plan->n_cells),
    .open = g_array_new (FALSE, FALSE, sizeof (StateId)),
  };
  for (int cell = 0; cell < plan->n_cells; cell++)
    wave->ids[cell] = NO_STATE;
}

static Tint
choose_tint (const Wave *wave, StateId id, int depth)
{
  if (wave->regions > 0)
    return TINT_GROUP + (wave->regions - 1) % N_REGION_COLORS;
  if (STATE_SIDE (id) == SIDE_BACKWARD)
    return TINT_BAND_BACKWARD + depth / wave->band % N_BANDS;
  return TINT_BAND + depth / wave->band % N_BANDS;
}

/* Of two records of one cell, the nearer counts. */
static void
read_record (Wave *wave, const Search *search, StateId id)
{
  const Store *store = stored_get_store (search);
  const StoredState *record = store_get (store, id);
  guint32 cell = record->content;
  StateId known = wave->ids[cell];

  if (cell == SCAN_CELL)
    return;
  if (record->move != NO_MOVE && MOVE_DIRECTION (record->move) == SEED)
    wave->regions++;
  if (known == NO_STATE)
    wave->reached++;
  if (known == NO_STATE || record->depth < store_get (store, known)->depth)
    {
      wave->ids[cell] = id;
      wave->tints[cell] = choose_tint (wave, id, record->depth);
    }
  if (stored_get_standing (search, id) == STANDING_OPEN)
    g_array_append_val (wave->open, id);
}

static void
drop_expanded (Wave *wave, const Search *search)
{
  guint kept = 0;

  for (guint i = 0; i < wave->open->len; i++)
    {
      StateId id = g_array_index (wave->open, StateId, i);

      wave->waiting[store_get (stored_get_store (search), id)->content] = 0;
      if (stored_get_standing (search, id) == STANDING_OPEN)
        g_array_index (wave->open, StateId, kept++) = id;
    }
  g_array_set_size (wave->open, kept);
}

static void
catch_up (Wave *wave, const Search *search)
{
  drop_expanded (wave, search);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    for (guint32 count = stored_count (search, side); wave->counts[side] < count;
         wave->counts[side]++)
      read_record (wave, search, STATE_ID (side, wave->counts[side]));
  for (guint i = 0; i < wave->open->len; i++)
    {
      guint32 cell =
        store_get (stored_get_store (search), g_array_index (wave->open, StateId, i))->content;

      if (wave->waiting[cell] < G_MAXUINT8)
        wave->waiting[cell]++;
    }
  wave->steps = search->progress.counters.steps;
}

const Wave *
maze_get_wave (const Moment *moment)
{
  static Wave wave;
  const MazePlan *plan = moment->plan;
  const Search *search = moment->search;
  guint64 steps = search->progress.counters.steps;

  if (wave.serial != plan->serial || wave.rules != search->spec.rules || steps < wave.steps)
    start_wave (&wave, plan, search->spec.rules);
  if (steps > wave.steps)
    catch_up (&wave, search);
  return &wave;
}

const Wave *
maze_get_plain_wave (const MazePlan *plan)
{
  static Wave wave;

  if (wave.serial == plan->serial)
    return &wave;

  g_autoptr (Search) search =
    search_new (&(SearchSpec){ &breadth_engine, &maze_breadth_rules, plan });

  search_finish (search, NULL, NULL, NULL, NULL);
  start_wave (&wave, plan, &maze_breadth_rules);
  catch_up (&wave, search);
  return &wave;
}
