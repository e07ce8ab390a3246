/* The first run of a watched program goes to its end. It gives the counts, the shape of the whole
 * tree, the cell of each node, and the log of the first steps.
 *
 * It does not log the arrays of a grid, since it is not known yet how much of them is used. So a
 * program with a grid is run a second time, only as far as those first steps. That run measures the
 * arrays and logs them, and its log takes the place of the first. */
#include "watch/record/rerun.h"
#include "watch/record/step-cache.h"

#include <string.h>

/* A queue's nodes take far more memory on screen than in the record. */
#define MOST_QUEUE_STEPS 4000000
#define DEPTHS_AT_ONCE 4096

/* For a run after the user has pressed Stop, which cannot be stopped again. */
#define SECONDS_AFTER_STOP 3

/* The counts end at the first depth that has none. */
static void
read_depths (Watch *self, const RecordFile *file)
{
  for (guint from = 0; from < STW_DEEPEST; from += DEPTHS_AT_ONCE)
    {
      gsize offset = G_STRUCT_OFFSET (struct stw_record, by_depth) + from * sizeof (guint64);
      g_autofree guint64 *calls =
        record_file_read (file, offset, DEPTHS_AT_ONCE * sizeof (guint64));

      for (guint i = 0; i < DEPTHS_AT_ONCE; i++)
        {
          if (calls[i] == 0)
            return;
          g_array_append_val (self->calls_by_depth, calls[i]);
          self->calls += calls[i];
        }
    }
}

static void
read_sites (Watch *self, const RecordFile *file)
{
  g_autofree guint64 *counters = RECORD_READ (file, counters, STW_COUNTERS * sizeof (guint64));

  self->sites = g_array_copy (self->recorder->rewriting->sites);
  for (guint i = 0; i < self->sites->len; i++)
    {
      Site *site = &g_array_index (self->sites, Site, i);

      site->reached = counters[site->counter];
      site->taken = counters[site_get_firing_counter (site)];
      if (site->counts_misses)
        site->reached += site->taken;
      /* It may have crashed in its very first test. */
      if (site->counts_misses && site->reached == 0 && site->line == self->last_line)
        site->reached = 1;
    }
}

/* Even a mere count needs some of the shape, to tell which part of a grid is used. */
static guint
get_shape_limit (const Watch *self)
{
  if (self->counts_only && !self->recorder->rewriting->has_grid)
    return 0;
  if (self->recorder->of_queue)
    return MOST_QUEUE_STEPS;
  return self->counts_only ? 2 * STW_PLACED_NODES : STW_SHAPE_BYTES * 8;
}

static void
read_shape (Watch *self, const RecordFile *file)
{
  Shape *shape = &self->shape;
  guint64 steps = MIN (self->steps, file->header.kept);

  shape->of_queue = self->recorder->of_queue;
  shape->steps = (guint) MIN (steps, get_shape_limit (self));
  shape->bytes = RECORD_READ (
    file, shape, shape->of_queue ? shape->steps * sizeof (guint32) : shape->steps / 8 + 1);
  shape_validate (shape);
  if (shape->of_queue && shape->steps > 0)
    self->queue = queue_tree_new (shape);
}

static NodePlaces
read_places (const Watch *self, const RecordFile *file)
{
  const Rewriting *rewriting = self->recorder->rewriting;

  if (!rewriting->has_grid || self->shape.steps == 0)
    return (NodePlaces){ 0 };

  guint32 count = self->queue != NULL ? self->queue->count
                                      : shape_count_calls (&self->shape, 0, self->shape.steps);

  count = MIN (count, STW_PLACED_NODES);
  return node_places_new (RECORD_READ (file, places, count * sizeof (CellPlace)), count,
                          &self->shape, self->queue, rewriting->tests_on_entry);
}

static void
read_results (Watch *self, RecordedRun *recorded)
{
  const RecordHeader *header = &recorded->file->header;

  self->run = g_steal_pointer (&recorded->run);
  self->open_calls = header->depth;
  self->last_line = (int) MIN (header->line, G_MAXINT);
  if (self->recorder->of_queue)
    self->doubt_line = (int) MIN (header->doubt, G_MAXINT);
  self->calls_by_depth = g_array_new (FALSE, FALSE, sizeof (guint64));
  if (self->doubt_line == 0)
    {
      self->steps = header->steps;
      read_depths (self, recorded->file);
    }
  read_sites (self, recorded->file);
  read_shape (self, recorded->file);
}

static RecordedRun *
run_to_end (const Watch *self, guint logged_steps, GCancellable *cancellable, GError **error)
{
  g_autofree RecordHeader *request = g_new0 (RecordHeader, 1);

  request->alert = STW_NEVER;
  request->kept = get_shape_limit (self);
  if (logged_steps > 0)
    record_header_add_range (request, 0, logged_steps);
  return recorder_run (self->recorder, self->input, request, self->limits, cancellable, error);
}

/* Reading a damaged variable can crash a program that would have gone on. */
static gboolean
has_crashed_while_logging (const RecordedRun *recorded)
{
  return recorded != NULL && recorded->run != NULL && recorded->run->end == PROCESS_CRASHED
         && recorded->file->header.probing;
}

/* Logs the first steps with the watch's extents. NULL if the program does not repeat itself. */
static StepLog *
log_with_layers (const Watch *self, gboolean measures, GCancellable *cancellable)
{
  g_autofree RecordHeader *request = g_new0 (RecordHeader, 1);
  RunOptions limits = self->limits;

  request->quits = TRUE;
  request->measures = measures;
  memcpy (request->extents, self->extents, sizeof request->extents);
  record_header_add_range (request, 0, MIN (FIRST_WINDOW, self->shape.steps));
  if (self->run == NULL)
    {
      cancellable = NULL;
      limits.seconds = SECONDS_AFTER_STOP;
    }

  g_autoptr (RecordedRun) recorded =
    recorder_run (self->recorder, self->input, request, limits, cancellable, NULL);

  if (recorded == NULL || recorded->run == NULL || recorded->run->end != PROCESS_EXITED)
    return NULL;

  g_autoptr (StepLog) log = recorded_run_read_log (recorded);

  return step_log_fits_shape (log, &self->shape) ? g_steal_pointer (&log) : NULL;
}

/* One more row and column show what the rest of an array holds. */
static void
set_extents (Watch *self, CellBox box)
{
  for (int i = 0; i < STW_LAYERS; i++)
    self->extents[i] = (struct stw_extent){ box.last_row + 2, box.last_column + 2 };
}

/* Returns the log of the first steps with the layers in it, or NULL if there is none. */
static StepLog *
make_board (Watch *self, NodePlaces *nodes, GCancellable *cancellable)
{
  CellBox walked = node_places_measure (nodes);

  if (walked.last_row < 0)
    return NULL;
  set_extents (self, walked);

  g_autoptr (StepLog) measured = log_with_layers (self, TRUE, cancellable);
  g_autoptr (GPtrArray) layers =
    measured != NULL ? step_log_get_first_layers (measured) : value_array_new ();

  self->board = board_new (nodes, layers, self->recorder->rewriting->names);
  set_extents (self, self->board->box);
  if (!board_is_live (self->board))
    {
      memset (self->extents, 0, sizeof self->extents);
      board_summarize (self->board, self->queue);
      return NULL;
    }
  if (measured == NULL || self->counts_only)
    return NULL;
  /* Now that the box is known, the layers are logged once more, all cropped alike. */
  return log_with_layers (self, FALSE, cancellable);
}

gboolean
watch_run_first (Watch *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (RecordedRun) recorded =
    run_to_end (self, self->counts_only ? 0 : FIRST_WINDOW, cancellable, error);

  if (has_crashed_while_logging (recorded))
    {
      g_clear_pointer (&recorded, recorded_run_free);
      recorded = run_to_end (self, 0, cancellable, error);
    }
  if (recorded == NULL)
    return FALSE;
  read_results (self, recorded);

  g_auto (NodePlaces) nodes = read_places (self, recorded->file);
  g_autoptr (StepLog) without_layers = recorded_run_read_log (recorded);

  g_clear_pointer (&recorded, recorded_run_free);

  StepLog *first = make_board (self, &nodes, cancellable);

  self->cache = step_cache_new (self, first != NULL ? first : g_steal_pointer (&without_layers));
  return TRUE;
}
