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
