#include "watch/record/details.h"

#include "watch/record/fetch.h"

#include <string.h>

#define KEPT_EXCERPTS 5
#define KEPT_CAPTIONS 100000
#define MOST_WANTED 1000
#define LARGEST_WINDOW 8192
#define SMALLEST_WINDOW 4
#define LONGEST_FETCH 200000
#define POLL_MILLISECONDS 15

/* A run that the focus has left is ended, once the focus has rested so long. */
#define REST_TIME (150 * G_TIME_SPAN_MILLISECOND)

struct Details
{
  Watch *watch;
  Excerpt *first;
  GQueue excerpts; /* the last used first */
  GHashTable *captions;
  GHashTable *wanted;
  GHashTable *lost; /* steps that a run was asked for, and did not bring */
  guint window;
  guint focus;
  gint64 focused_at;
  GTask *task; /* the run under way, which owns its Fetch */
  gboolean diverged;
  gboolean stopped;
  GHookFunc arrived;
  gpointer listener;
  guint timer;
};

static void wake (Details *self);

Details *
details_new (Watch *watch, const Record *record)
{
  Details *self = g_new0 (Details, 1);

  self->watch = watch;
  self->first = watch_read_excerpt (watch, record);
  self->captions = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->wanted = g_hash_table_new (NULL, NULL);
  self->lost = g_hash_table_new (NULL, NULL);
  self->window =
    (guint) MIN (COMPARED_BYTES / (excerpt_weigh_variables (self->first) + 1), LARGEST_WINDOW);
  self->focus = NO_STEP;
  return self;
}

void
details_free (Details *self)
{
  details_stop (self);
  g_queue_clear_full (&self->excerpts, (GDestroyNotify) excerpt_free);
  excerpt_free (self->first);
  g_hash_table_unref (self->captions);
  g_hash_table_unref (self->wanted);
  g_hash_table_unref (self->lost);
  g_free (self);
}

const Excerpt *
details_get_first (const Details *self)
{
  return self->first;
}

static const Excerpt *
find_excerpt (const Details *self, guint step)
{
  for (const GList *link = self->excerpts.head; link != NULL; link = link->next)
    if (excerpt_find (link->data, step) != NULL)
      return link->data;
  return excerpt_find (self->first, step) != NULL ? self->first : NULL;
}

static gboolean
is_lacking (const Details *self, guint step)
{
  return step < self->watch->shape.steps && !self->diverged && !self->stopped
         && find_excerpt (self, step) == NULL
         && !g_hash_table_contains (self->lost, GUINT_TO_POINTER (step));
}

static const Excerpt *
want (Details *self, guint step)
{
  if (g_hash_table_size (self->wanted) >= MOST_WANTED)
    g_hash_table_remove_all (self->wanted);
  if (is_lacking (self, step) && g_hash_table_add (self->wanted, GUINT_TO_POINTER (step)))
    wake (self);
  return find_excerpt (self, step);
}

static const Caption *
keep_caption (Details *self, const Excerpt *excerpt, const LoggedStep *logged)
{
  g_autofree char *text = excerpt_describe (excerpt, logged);
  Caption *caption = g_malloc (sizeof (Caption) + strlen (text) + 1);

  caption->line = logged->line;
  memcpy (caption->text, text, strlen (text) + 1);
  g_hash_table_insert (self->captions, GUINT_TO_POINTER (logged->step), caption);
  return caption;
}

const Caption *
details_get_caption (Details *self, guint step)
{
  const Caption *caption = g_hash_table_lookup (self->captions, GUINT_TO_POINTER (step));
  const Excerpt *excerpt = caption == NULL ? want (self, step) : NULL;

  return excerpt != NULL ? keep_caption (self, excerpt, excerpt_find (excerpt, step)) : caption;
}

GPtrArray *
details_get_arguments (Details *self, guint step)
{
  const Excerpt *excerpt = want (self, step);

  return excerpt != NULL ? excerpt_get_arguments (excerpt, excerpt_find (excerpt, step)) : NULL;
}

GPtrArray *
details_get_variables (Details *self, guint step)
{
  const Excerpt *excerpt = want (self, step);

  return excerpt != NULL ? excerpt_get_variables (excerpt, excerpt_find (excerpt, step)) : NULL;
}

void
details_set_focus (Details *self, guint step)
{
  GList *link = g_queue_find (&self->excerpts, find_excerpt (self, step));

  if (step == self->focus)
    return;
  self->focus = step;
  self->focused_at = g_get_monotonic_time ();
  wake (self);
  if (link == NULL)
    return;
  g_queue_unlink (&self->excerpts, link);
  g_queue_push_head_link (&self->excerpts, link);
}

static gboolean
begins_alike (const Excerpt *a, const Excerpt *b)
{
  for (guint step = 0;
       step < COMPARED_STEPS && excerpt_find (a, step) != NULL && excerpt_find (b, step) != NULL;
       step++)
    {
      g_autofree char *first = excerpt_describe (a, excerpt_find (a, step));
      g_autofree char *second = excerpt_describe (b, excerpt_find (b, step));

      if (!g_str_equal (first, second))
        return FALSE;
    }
  return TRUE;
}

static void
note_lost (Details *self, guint step)
{
  if (is_lacking (self, step))
    g_hash_table_add (self->lost, GUINT_TO_POINTER (step));
}

/* If the log was too small, a smaller window may do. Otherwise another run would bring no more. */
static void
note_losses (Details *self, const Fetch *fetch)
{
  if (fetch->overflowed && self->window > SMALLEST_WINDOW && fetch->from < fetch->to)
    {
      self->window = MAX (self->window / 4, SMALLEST_WINDOW);
      return;
    }
  for (guint step = fetch->from; step < fetch->to; step++)
    note_lost (self, step);
  for (guint i = 0; i < fetch->steps->len; i++)
    note_lost (self, g_array_index (fetch->steps, guint, i));
}

static void
take_in (Details *self, Fetch *fetch, gboolean cancelled)
{
  if (g_hash_table_size (self->captions) > KEPT_CAPTIONS)
    g_hash_table_remove_all (self->captions);
  self->diverged |=
    fetch->excerpt != NULL && (fetch->diverged || !begins_alike (self->first, fetch->excerpt));
  if (fetch->excerpt != NULL && !self->diverged)
    g_queue_push_head (&self->excerpts, g_steal_pointer (&fetch->excerpt));
  if (self->excerpts.length > KEPT_EXCERPTS)
    excerpt_free (g_queue_pop_tail (&self->excerpts));
  if (!cancelled)
    note_losses (self, fetch);
}

/* The focus, or else a step that it is coming near to; or NO_STEP. */
static guint
find_gap (const Details *self)
{
  if (self->focus == NO_STEP)
    return NO_STEP;

  guint margin = self->window / 4;
  guint steps[] = { self->focus, MIN (self->focus + margin, self->watch->shape.steps - 1),
                    self->focus - MIN (self->focus, margin) };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (is_lacking (self, steps[i]))
      return steps[i];
  return NO_STEP;
}

static GArray *
take_wanted (Details *self)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint));
  GHashTableIter iter;
  gpointer key;

  for (g_hash_table_iter_init (&iter, self->wanted); g_hash_table_iter_next (&iter, &key, NULL);)
    if (is_lacking (self, GPOINTER_TO_UINT (key)))
      g_array_append_vals (steps, &(guint){ GPOINTER_TO_UINT (key) }, 1);
  g_hash_table_remove_all (self->wanted);
  return steps;
}

/* NULL if nothing is lacking. */
static Fetch *
plan_fetch (Details *self)
{
  g_autoptr (GArray) steps = take_wanted (self);
  guint gap = find_gap (self);
  guint half = self->window / 2;

  if (gap != NO_STEP)
    return fetch_new (self->watch, gap - MIN (gap, half),
                      MIN (gap + half, self->watch->shape.steps), g_steal_pointer (&steps));
  return steps->len > 0 ? fetch_new (self->watch, 0, 0, g_steal_pointer (&steps)) : NULL;
}

static void
run_fetch (GTask *task, gpointer source, gpointer fetch, GCancellable *cancellable)
{
  fetch_run (fetch, cancellable);
  g_task_return_boolean (task, TRUE);
}

/* The fetch has kept the watch alive, and so its details. */
static void
on_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  Details *self = data;
  GTask *task = g_steal_pointer (&self->task);

  if (self->stopped)
    return;
  take_in (self, g_task_get_task_data (task), !g_task_propagate_boolean (task, NULL));
  wake (self);
  self->arrived (self->listener);
}

static void
start_fetch (Details *self)
{
  Fetch *fetch = plan_fetch (self);

  if (fetch == NULL)
    return;

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_fetched, self);

  self->task = task;
  g_task_set_task_data (task, fetch, (GDestroyNotify) fetch_free);
  g_task_run_in_thread (task, run_fetch);
}

static gboolean
is_in_vain (const Details *self)
{
  const Fetch *fetch = g_task_get_task_data (self->task);

  return is_lacking (self, self->focus) && (self->focus < fetch->from || self->focus >= fetch->to)
         && g_get_monotonic_time () > self->focused_at + REST_TIME;
}

static gboolean
work (gpointer data)
{
  Details *self = data;

  self->timer = 0;
  if (self->task == NULL)
    start_fetch (self);
  else if (is_in_vain (self))
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  if (self->task != NULL)
    wake (self);
  return G_SOURCE_REMOVE;
}

static void
wake (Details *self)
{
  if (self->arrived != NULL && self->timer == 0)
    self->timer = g_timeout_add (POLL_MILLISECONDS, work, self);
}

void
details_listen (Details *self, GHookFunc arrived, gpointer data)
{
  self->arrived = arrived;
  self->listener = data;
  wake (self);
}

gboolean
details_are_busy (const Details *self)
{
  return self->task != NULL || self->timer != 0 || g_hash_table_size (self->wanted) > 0;
}

/* Takes @fetch. */
static void
fetch_now (Details *self, Fetch *fetch)
{
  fetch_run (fetch, NULL);
  take_in (self, fetch, FALSE);
  fetch_free (fetch);
}

gboolean
details_settle (Details *self)
{
  gboolean arrived = FALSE;

  for (Fetch *fetch; (fetch = plan_fetch (self)) != NULL; arrived = TRUE)
    fetch_now (self, fetch);
  return arrived;
}

guint
details_fetch_from (Details *self, guint from, guint most)
{
  guint to = from + MIN (MIN (most, LONGEST_FETCH), self->watch->shape.steps - from);
  guint past = from;

  if (is_lacking (self, from))
    fetch_now (self, fetch_new (self->watch, from,
                                MIN (to, from + self->window * (LONGEST_FETCH / LARGEST_WINDOW)),
                                g_array_new (FALSE, FALSE, sizeof (guint))));
  while (past < to && find_excerpt (self, past) != NULL)
    past++;
  return MAX (past, from + 1);
}

void
details_stop (Details *self)
{
  self->stopped = TRUE;
  self->arrived = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_remove_all (self->wanted);
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

gboolean
details_have_diverged (const Details *self)
{
  return self->diverged;
}
