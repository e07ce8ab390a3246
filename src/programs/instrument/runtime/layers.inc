/* Added to a program that walks a grid: it logs the used corner of each of the grid's arrays.
 *
 * Contest programs declare arrays of several MiB and use a few cells. So one run measures each
 * layer: its very last cell shows what "nothing" is, and the extent grows to hold every cell that
 * differs from that. From then on the cells within the extent are copied into a table, whether they
 * come from an array, a vector or a string, and that table is logged like any variable. */

static struct
{
  int is_measured;
  int has_nothing;
  long long nothing;
} stw_layers[STW_LAYERS];
static unsigned stw_layer_bytes_used;

STW_SLOW int
stw_begins_to_measure (unsigned layer)
{
  int begins = stw_h->measures && !stw_layers[layer].is_measured;

  stw_layers[layer].is_measured = 1;
  return begins;
}

/* The cells come from the last to the first. */
STW_FAST void
stw_measure_cell (unsigned layer, struct stw_extent *extent, unsigned row, unsigned column,
                  long long value)
{
  if (!stw_layers[layer].has_nothing)
    {
      stw_layers[layer].has_nothing = 1;
      stw_layers[layer].nothing = value;
    }
  if (value == stw_layers[layer].nothing)
    return;
  /* One more row and column let the tutor see what nothing is. */
  if (row + 2 > extent->rows)
    extent->rows = row + 2;
  if (column + 2 > extent->columns)
    extent->columns = column + 2;
}

/* Gives the table to copy the cells into, or 0 if the layer is not to be logged now. */
STW_SLOW void *
stw_begin_layer (unsigned index, struct stw_extent extent, unsigned cell_size)
{
  unsigned long long cells = (unsigned long long) extent.rows * extent.columns;
  unsigned long long size = cells * cell_size;

  if (stw_shadows[index].bytes && cells > STW_LIVE_CELLS)
    return 0;
  if (!stw_shadows[index].bytes)
    {
      if (size == 0 || size > STW_LAYER_BYTES - stw_layer_bytes_used)
        return 0;
      stw_shadows[index].bytes = (unsigned char *) stw_r->layer_shadows + stw_layer_bytes_used;
      stw_shadows[index].size = ~0U;
      stw_layer_bytes_used += (unsigned) size;
    }
  return __builtin_memset ((void *) stw_r->layer_copy, 0, size);
}

STW_SLOW void
stw_end_layer (unsigned index, struct stw_extent extent, unsigned type, unsigned cell_size)
{
  struct stw_form form = { type, cell_size, extent.columns, extent.rows,
                           extent.rows * extent.columns * cell_size };
  struct stw_entry entry = { STW_VARIABLE, index, 0, 0, 0, form };

  stw_log_changes (entry, (const unsigned char *) stw_r->layer_copy);
}

/* Of each layer that is a parameter: that of the array which a call has last given it, or 0. */
static unsigned long long stw_lengths[STW_LAYERS];

/* Of the flat arrays. It is set at each call or push. */
static long long stw_width;

/* The index of a cell in a flat array, or -1 if it lies beside the board. */
STW_FAST long long
stw_flatten (long long row, long long column, int column_shift, int first_column, long long length)
{
  long long index = row * stw_width + column + column_shift;

  if (column < first_column || column >= first_column + stw_width || index >= length)
    return -1;
  return index;
}

/* @CELL uses stw_at. */
#define STW_FLAT(ROW_SHIFT, COLUMN_SHIFT, FIRST_COLUMN, LENGTH, CELL, NOTHING)                     \
  __extension__ ({                                                                                 \
    long long stw_at = stw_flatten ((long long) stw_row + ROW_SHIFT, stw_column, COLUMN_SHIFT,     \
                                    FIRST_COLUMN, LENGTH);                                         \
    stw_at >= 0 ? (stw_number) CELL : (stw_number) NOTHING;                                        \
  })

/* To go through all the states of all the cells at each step must not take too long. */
STW_FAST int
stw_has_few_states (unsigned layer, unsigned long long states)
{
  return states * stw_h->extents[layer].rows * stw_h->extents[layer].columns <= 4 * STW_LIVE_CELLS;
}

/* The least value that any state of a cell has been given, or else that of its first state. One has
 * none if it is negative, or holds what the @LAST of the array does. @STATE uses stw_state. */
#define STW_LEAST(STATES, STATE, LAST)                                                             \
  __extension__ ({                                                                                 \
    unsigned stw_state = 0;                                                                        \
    stw_number stw_least = STATE;                                                                  \
                                                                                                   \
    for (; stw_state < STATES; stw_state++)                                                        \
      if (STATE >= 0 && STATE != LAST && (STATE < stw_least || stw_least < 0 || stw_least == LAST)) \
        stw_least = STATE;                                                                         \
    stw_least;                                                                                     \
  })

/* @COLUMNS may use stw_row, and @CELL both stw_row and stw_column. */
#define STW_LAYER(LAYER, INDEX, MEASURES, TYPE, CELL_TYPE, ROWS, COLUMNS, CELL)                    \
  {                                                                                                \
    struct stw_extent *stw_asked = (struct stw_extent *) &stw_h->extents[LAYER];                   \
    struct stw_extent stw_used = *stw_asked;                                                       \
    unsigned stw_row, stw_column;                                                                  \
                                                                                                   \
    if (MEASURES && stw_begins_to_measure (LAYER))                                                 \
      {                                                                                            \
        for (stw_row = stw_min (ROWS, STW_LONGEST_SIDE); stw_row-- > 0;)                           \
          for (stw_column = stw_min (COLUMNS, STW_LONGEST_SIDE); stw_column-- > 0;)                \
            stw_measure_cell (LAYER, &stw_used, stw_row, stw_column, (long long) (CELL));          \
        *stw_asked = stw_used;                                                                     \
      }                                                                                            \
                                                                                                   \
    CELL_TYPE *stw_table = (CELL_TYPE *) stw_begin_layer (INDEX, stw_used, sizeof (CELL_TYPE));    \
                                                                                                   \
    if (stw_table)                                                                                 \
      {                                                                                            \
        for (stw_row = 0; stw_row < stw_min (ROWS, stw_used.rows); stw_row++)                      \
          for (stw_column = 0; stw_column < stw_min (COLUMNS, stw_used.columns); stw_column++)     \
            stw_table[stw_row * stw_used.columns + stw_column] = (CELL_TYPE) (CELL);               \
        stw_end_layer (INDEX, stw_used, TYPE, sizeof (CELL_TYPE));                                 \
      }                                                                                            \
  }
