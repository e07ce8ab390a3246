/* The source alone cannot tell which functions are called, or how often. So the likeliest subject
 * is watched first, and its run counts the others too. If those counts favor another, the program
 * is built and run once more, for that one. */
#include "watch/record/watch.h"

#include "programs/testing/crash.h"
#include "watch/record/recorder-build.h"
#include "watch/record/step-cache.h"

#include <string.h>

/* The stack is as large as the memory, so calls this deep are what has used it up. */
#define OVERFLOW_DEPTH 100000
#define LARGEST_USUAL_FRAME 1024

#define LONGEST_OUTPUT 65536

void
watch_clear (gpointer data)
{
  Watch *self = data;

  g_clear_pointer (&self->cache, step_cache_free);
  g_clear_pointer (&self->recorder, recorder_free);
  g_clear_pointer (&self->run, run_free);
  g_clear_pointer (&self->calls_by_depth, g_array_unref);
  g_clear_pointer (&self->sites, g_array_unref);
  g_clear_pointer (&self->queue, queue_tree_free);
  g_clear_pointer (&self->board, board_free);
  g_strfreev (self->subjects);
  g_free (self->shape.bytes);
  g_free (self->crash);
  g_free (self->input);
}

/* A variable or a function of the program's own may have any of these names. */
static int
find_clock_line (const Syntax *syntax)
{
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *call = syntax->expressions->pdata[i];

      if (call_is_named (call, "time clock now gettimeofday clock_gettime GetTickCount")
          && call->callee == NULL && expression_get_operand (call, 0)->variable == NULL)
        return code_at (syntax->code, call->from)->line;
    }
  for (int at = 0; at < syntax->code->count; at++)
    if (code_is (syntax->code, at, "random_device"))
      return code_at (syntax->code, at)->line;
  return 0;
}

/* An ordinary counted for can look like a queue. It is one only if its end has moved while it ran.
 */
static gboolean
is_mere_loop (const Watch *self, const Subject *subject)
{
  if (subject->queue == NULL || subject->queue->is_from_library)
    return FALSE;

  const Statement *loop = subject->queue->loops->pdata[0];

  return loop->kind == STATEMENT_FOR && self->calls_by_depth->len <= 1;
}

/* A queue that gave no tree still stays the search, or a function that prints its route would take
 * its place. */
static void
note_counts (const Watch *self, GArray *subjects)
{
  Subject *watched = &g_array_index (subjects, Subject, self->recorder->subject);

  for (guint i = 0; i < subjects->len; i++)
    g_array_index (subjects, Subject, i).calls = 0;
  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *site = &g_array_index (self->sites, Site, i);

      if (site->kind == SITE_SUBJECT)
        g_array_index (subjects, Subject, site->subject).calls += site->reached;
    }
  if (self->doubt_line > 0)
    watched->calls = 1;
  else if (!is_mere_loop (self, watched))
    watched->calls = self->calls;
}

static Watch *
watch_best_subject (const WatchOrder *order, ParsedProgram *parsed, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (Watch) self = g_atomic_rc_box_new0 (Watch);

  self->input = g_strdup (order->input);
  self->counts_only = order->counts_only;
  self->limits.seconds = order->seconds > 0 ? order->seconds : WATCH_SECONDS;
  self->limits.memory = order->memory > 0 ? order->memory : WATCH_MEMORY;
  self->recorder = recorder_new (parsed, order->function, self->limits.memory, cancellable, error);
  if (self->recorder == NULL || !watch_run_first (self, cancellable, error))
    return NULL;
  note_counts (self, parsed->subjects);
  self->subjects = subjects_list_names (parsed->subjects);
  self->clock_line = find_clock_line (parsed->syntax);
  return g_steal_pointer (&self);
}

/* The program is run once more as Test does it: unchanged, and with the sanitizers. */
static void
find_crash_line (Watch *self, const Program *program, GCancellable *cancellable)
{
  Runner runner = { .program = program,
                    .build = self->recorder->build,
                    .memory = self->limits.memory,
                    .cancellable = cancellable };

  if (self->run == NULL || self->run->end != PROCESS_CRASHED || watch_has_overflowed (self))
    return;

  LineFinding finding = explain_crash (&runner, self->input, self->run);

  self->crash_line = finding.line;
  self->crash = finding.sentence;
}

static guint
find_sought_step (const Watch *self, GCancellable *cancellable)
{
  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *site = &g_array_index (self->sites, Site, i);

      if (site->kind == SITE_LINE && self->shape.steps > 0)
        return watch_find_firing (self, site, NO_STEP, cancellable);
    }
  return NO_STEP;
}

Watch *
watch_new (const WatchOrder *order, GCancellable *cancellable, GError **error)
{
  g_auto (ParsedProgram) parsed = { order->program, order->sought_line };
  g_autoptr (Watch) self = watch_best_subject (order, &parsed, cancellable, error);

  if (self == NULL)
    return NULL;

  const Subject *watched = &g_array_index (parsed.subjects, Subject, self->recorder->subject);

  if (self->run != NULL && subjects_choose (parsed.subjects, order->function) != watched)
    {
      g_clear_pointer (&self, watch_unref);
      self = watch_best_subject (order, &parsed, cancellable, error);
    }
  if (self == NULL)
    return NULL;
  find_crash_line (self, order->program, cancellable);
  self->sought_step = find_sought_step (self, cancellable);
  return g_steal_pointer (&self);
}

Watch *
watch_ref (Watch *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
watch_unref (Watch *self)
{
  g_atomic_rc_box_release_full (self, watch_clear);
}

void
watch_close (Watch *self)
{
  recorder_close (self->recorder);
}

gboolean
watch_has_overflowed (const Watch *self)
{
  gboolean is_at_deepest = self->open_calls + 1 >= self->calls_by_depth->len;

  if (self->run == NULL || self->open_calls <= OVERFLOW_DEPTH || !is_at_deepest)
    return FALSE;
  if (self->run->end == PROCESS_OUT_OF_MEMORY)
    return TRUE;
  return self->run->end == PROCESS_CRASHED && self->run->crash == CRASH_BAD_ADDRESS
         && self->open_calls > self->limits.memory / LARGEST_USUAL_FRAME;
}

WatchStatus
watch_get_status (const Watch *self)
{
  if (self->run == NULL)
    return WATCH_STOPPED;
  if (self->run->end == PROCESS_EXITED)
    return WATCH_FINISHED;
  if (self->run->end == PROCESS_CRASHED || watch_has_overflowed (self))
    return WATCH_CRASHED;
  return WATCH_STOPPED;
}

const char *
watch_get_subject (const Watch *self)
{
  return self->recorder->name;
}

char *
watch_get_output (const Watch *self)
{
  const char *output = self->run != NULL ? self->run->output : "";
  const char *end;

  /* This ends it before a character that the limit would cut in two. */
  g_utf8_validate (output, (gssize) MIN (strlen (output), LONGEST_OUTPUT), &end);
  return g_strndup (output, end - output);
}

static int
compare_sites (gconstpointer first, gconstpointer second)
{
  return ((const Site *) first)->token - ((const Site *) second)->token;
}

GArray *
watch_list_lines (const Watch *self)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Site));

  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *site = &g_array_index (self->sites, Site, i);

      if (site->kind == SITE_IF || site->kind == SITE_RETURN)
        g_array_append_vals (lines, site, 1);
    }
  g_array_sort (lines, compare_sites);
  return lines;
}

RecordedRun *
watch_run_again (const Watch *self, const RecordHeader *request, GCancellable *cancellable)
{
  RunOptions limits = { 2 * self->limits.seconds + 2, self->limits.memory };

  return recorder_run (self->recorder, self->input, request, limits, cancellable, NULL);
}

/* The program notes the site's counter at the step @from, and ends at the first step that finds it
 * changed. */
guint
watch_find_firing (const Watch *self, const Site *site, guint from, GCancellable *cancellable)
{
  gboolean from_start = from == NO_STEP;

  if (site->taken == 0 || (!from_start && from >= self->shape.steps))
    return NO_STEP;

  g_autofree RecordHeader *request = g_new0 (RecordHeader, 1);

  request->quits = TRUE;
  request->seeks = TRUE;
  request->sought = site_get_firing_counter (site);
  request->alert = from_start ? 0 : from;
  request->seek_from = from_start ? STW_NEVER : from;
  request->seek_to = self->shape.steps;
  request->seek_found = STW_NEVER;

  g_autoptr (RecordedRun) recorded = watch_run_again (self, request, cancellable);

  if (recorded == NULL || recorded->run == NULL)
    return NO_STEP;

  const RecordHeader *result = &recorded->file->header;

  if (result->seek_found < self->shape.steps)
    return (guint) result->seek_found;
  /* It may still fire after the last step. */
  return site->taken > result->seek_base ? self->shape.steps : NO_STEP;
}
