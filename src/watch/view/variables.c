/* The picture of a watched program's variables. Numbers and tables flow from left to right like
 * words, and wrap. The same code measures and paints: with no canvas it only moves on.
 *
 * From the top come the arguments, the locals, the variables that the search changes, and last
 * those that it does not, which are mostly its input. */
#include "draw/shapes.h"
#include "draw/strip.h"
#include "watch/view/styles.h"
#include "watch/view/table.h"

#include <glib/gi18n.h>

#define GAP 14
#define NOTE_FONT ((Font){ 13, INK_DIM, ALIGN_LEFT })

/* Numbers, lists, tables, and tables of three dimensions. */
#define N_RANKS 4

typedef struct
{
  Canvas *canvas; /* or NULL */
  double width;
  gboolean hides_queue;
  const Board *board; /* or NULL */
  Point at;
  double bottom;
  const GPtrArray *previous;  /* the variables at the step before, or NULL */
  const Leftovers *leftovers; /* or NULL */
  Rect filled;                /* the first cell of each kind, or empty */
  Rect framed;
} Flow;

static void
break_line (Flow *flow)
{
  flow->at = (Point){ 0, flow->bottom > 0 ? flow->bottom + GAP / 2.0 : 0 };
}

static Rect
place (Flow *flow, double width, double height)
{
  if (flow->at.x > 0 && flow->at.x + width > flow->width)
    break_line (flow);

  Rect rect = { flow->at.x, flow->at.y, width, height };

  flow->at.x += width + GAP;
  flow->bottom = MAX (flow->bottom, rect.y + height);
  return rect;
}

static void
add_scalar (Flow *flow, const Value *value)
{
  Snippet text = value_get_cell (value, 0, 0);
  double cell = CLAMP (label_width (text.text, CELL_FONT) + 10, TABLE_CELL, 0.75 * flow->width);
  Snippet name = table_fit_name (value, flow->width - cell - 5);
  double name_width = label_width (name.text, NAME_FONT) + 5;
  Rect rect = place (flow, name_width + cell, TABLE_CELL);
  const Value *previous = values_find (flow->previous, value->name);

  if (flow->canvas == NULL)
    return;
  draw_label (flow->canvas, name.text, (Point){ rect.x, rect_center (rect).y }, NAME_FONT);
  table_paint_cell (flow->canvas, (Rect){ rect.x + name_width, rect.y, cell, TABLE_CELL },
                    text.text, previous != NULL && value_cells_differ (value, previous, 0, 0),
                    FALSE);
}

static void
add_table (Flow *flow, const Value *value)
{
  Table table = { value, values_find (flow->previous, value->name),
                  leftovers_find (flow->leftovers, value->name) };

  if (flow->board != NULL && value->layer != NO_LAYER)
    {
      table.skipped_rows = (guint) flow->board->box.first_row;
      table.skipped_columns = (guint) flow->board->box.first_column;
    }
  table_plan (&table, flow->width);

  Rect size = table_measure (&table);
  Rect rect = place (flow, size.width, size.height);
  Rect *first_mark = table.leftover != NULL ? &flow->framed : &flow->filled;

  if (table.has_mark && first_mark->height == 0)
    *first_mark = table_locate_mark (&table, rect);
  if (flow->canvas != NULL && rect_overlaps (rect, canvas_get_visible (flow->canvas)))
    table_paint (&table, flow->canvas, rect);
}

static void
add_note (Flow *flow, const char *text)
{
  Font font = NOTE_FONT;

  font.max_width = flow->width;

  Rect rect = place (flow, flow->width, paragraph_extent (text, font).height);

  if (flow->canvas != NULL)
    draw_paragraph (flow->canvas, text, (Point){ rect.x, rect.y }, font);
}

/* A word that stands before a line of values. */
static void
add_heading (Flow *flow, const char *text)
{
  Rect rect = place (flow, label_width (text, NOTE_FONT) - GAP / 2.0, TABLE_CELL);

  if (flow->canvas != NULL)
    draw_label (flow->canvas, text, (Point){ rect.x, rect_center (rect).y }, NOTE_FONT);
}

/* The low ones come first, so that a tall one pushes none of them out of sight. */
static void
add_values (Flow *flow, const GPtrArray *values)
{
  for (int rank = 0; rank < N_RANKS; rank++)
    for (guint i = 0; i < values->len; i++)
      {
        const Value *value = values->pdata[i];

        if ((value->plane > 0 ? 3 : value->dimensions) != rank)
          continue;
        if (rank == 0)
          add_scalar (flow, value);
        else
          add_table (flow, value);
      }
  if (values->len > 0)
    break_line (flow);
}

static void
add_variables (Flow *flow, const GPtrArray *variables, gboolean changing)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (guint i = 0; i < variables->len; i++)
    if ((((const Value *) variables->pdata[i])->changing_rows > 0) == changing)
      g_ptr_array_add (chosen, variables->pdata[i]);
  add_values (flow, chosen);
}

/* Those at the call that made the node, or at the push of this very step. */
static void
add_locals (Flow *flow, const Moment *moment)
{
  Watch *watch = watched_get_watch (moment);
  guint step = watch->queue != NULL ? watched_get_step (moment) : watched_get_origin (moment);
  g_autoptr (GPtrArray) locals = step_cache_get_values (watch->cache, step, STW_CHOICE);

  if (locals == NULL)
    return;
  for (guint i = locals->len; i > 0; i--)
    if (g_str_equal (((const Value *) locals->pdata[i - 1])->name, CHOICE_OF_LINE))
      g_ptr_array_remove_index (locals, i - 1);
  g_ptr_array_extend_and_steal (locals, step_cache_get_values (watch->cache, step, STW_LOCAL));
  if (locals->len > 0 && watch->queue == NULL)
    add_heading (flow, _ ("In the caller:"));
  add_values (flow, locals);
}

static void
add_queue_or_arguments (Flow *flow, const Moment *moment)
{
  Watch *watch = watched_get_watch (moment);

  if (watch->queue == NULL)
    {
      g_autoptr (GPtrArray) arguments =
        step_cache_get_values (watch->cache, watched_get_origin (moment), STW_ARGUMENT);

      if (arguments != NULL)
        add_values (flow, arguments);
    }
  else if (!flow->hides_queue)
    {
      Rect rect = place (flow, flow->width, STRIP_HEIGHT);

      if (flow->canvas != NULL)
        watched_paint_queue (moment, flow->canvas, rect, NULL);
      break_line (flow);
    }
}

static void
add_missing_note (Flow *flow, const Watch *watch, guint step)
{
  if (step == NO_STEP)
    add_note (flow, _ ("The variables are shown at each call and each return."));
  else if (step_cache_is_busy (watch->cache))
    add_note (flow, _ ("Running the program again, up to this step…"));
  else
    add_note (flow, _ ("The variables of this step are not known."));
}

static void
lay_out (Flow *flow, const Moment *moment)
{
  Watch *watch = watched_get_watch (moment);
  guint step = watched_get_step (moment);
  g_autoptr (GPtrArray) variables = step_cache_get_variables (watch->cache, step);
  g_autoptr (GPtrArray) previous = NULL;
  g_autoptr (Leftovers) leftovers = NULL;

  flow->board = watch->board;
  add_queue_or_arguments (flow, moment);
  add_locals (flow, moment);
  if (variables == NULL)
    {
      add_missing_note (flow, watch, step);
      return;
    }
  /* A node that is only pointed at has no counters, and nothing has just changed there. */
  if (moment->kind != EVENT_DONE && moment->counters.steps > 0 && step > 0)
    previous = step_cache_get_variables (watch->cache, step - 1);
  if (moment->kind == EVENT_BACKTRACK)
    leftovers = watch_find_leftovers (watch, watched_get_origin (moment), step);
  flow->previous = previous;
  flow->leftovers = leftovers;
  add_variables (flow, variables, TRUE);
  add_variables (flow, variables, FALSE);
  flow->previous = NULL;
  flow->leftovers = NULL;
  if (flow->bottom == 0)
    add_note (flow, _ ("The program has no global variables that can be shown."));
}

double
watched_paint_variables (const Moment *moment, Canvas *canvas, VariablesPane pane)
{
  Flow flow = { canvas, pane.width, pane.hides_queue };

  lay_out (&flow, moment);
  return flow.bottom;
}

double
watched_measure_variables (const Moment *moment, VariablesPane pane, Rect *mark)
{
  Flow flow = { NULL, pane.width, pane.hides_queue };

  lay_out (&flow, moment);
  *mark = flow.framed.height > 0 ? flow.framed : flow.filled;
  return flow.bottom;
}
