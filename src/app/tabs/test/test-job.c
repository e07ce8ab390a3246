/* The workers leave their news in the job, under a lock, and a timer passes it on. The listener
 * builds widgets, and the workers must not wait for that. */
#include "app/tabs/test/test-job.h"

#include "app/dialogs/dialogs.h"
#include "platform/background-job.h"
#include "tools/kept-reports.h"

#include <glib/gi18n.h>

#define TELL_EVERY_MS 100

struct TestJob
{
  GStrv paths;
  guint count;
  TestOptions options;
  GError *error;

  /* These are for the main thread alone. */
  BackgroundJob *background;
  const TestListener *listener;
  gpointer owner;
  guint timer;

  GMutex lock;
  double *shares;
  guint tried;
  TestReport **untold;
};

static void
clear_job (gpointer data)
{
  TestJob *self = data;

  for (guint i = 0; i < self->count; i++)
    g_clear_pointer (&self->untold[i], test_report_unref);
  g_strfreev (self->paths);
  g_ptr_array_unref (self->options.judges);
  if (self->options.first.judge != NULL)
    judge_unref (self->options.first.judge);
  g_free (self->options.first.text);
  g_clear_error (&self->error);
  g_mutex_clear (&self->lock);
  g_free (self->shares);
  g_free (self->untold);
}

/* The owner has one reference, and the work another. */
static void
release_job (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static void
note_progress (guint index, double share, guint tried, gpointer data)
{
  TestJob *self = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->shares[index] = share;
  self->tried = tried;
}

static void
note_report (guint index, TestReport *report, gpointer data)
{
  TestJob *self = data;

  kept_reports_add (report);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (!report->awaits_line)
    self->shares[index] = 1;
  g_clear_pointer (&self->untold[index], test_report_unref);
  self->untold[index] = test_report_ref (report);
}

static TestReport *
take_report (TestJob *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_steal_pointer (&self->untold[index]);
}

static double
get_progress (TestJob *self, guint *tried)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  double share = 0;

  for (guint i = 0; i < self->count; i++)
    share += self->shares[i] / self->count;
  *tried = self->tried;
  return share;
}

static gboolean
tell (gpointer data)
{
  TestJob *self = data;
  guint tried = 0;
  double share = get_progress (self, &tried);

  for (guint i = 0; i < self->count; i++)
    {
      g_autoptr (TestReport) report = take_report (self, i);

      if (report != NULL)
        self->listener->report (self->owner, i, report);
    }
  self->listener->progress (self->owner, share, tried);
  return G_SOURCE_CONTINUE;
}

static void
work (gpointer data, GCancellable *cancellable)
{
  TestJob *self = data;

  test_programs ((const char *const *) self->paths, &self->options, cancellable, &self->error);
  kept_reports_prune ();
}

static void
on_done (gpointer owner, gpointer data)
{
  TestJob *self = data;

  tell (self);
  self->listener->finished (owner, self->error);
}

TestJob *
test_job_start (const char *const *paths, const TestOptions *options, const TestListener *listener,
                gpointer owner)
{
  static const BackgroundSteps steps = { work, on_done, release_job };
  TestJob *self = g_atomic_rc_box_new0 (TestJob);

  self->paths = g_strdupv ((GStrv) paths);
  self->count = g_strv_length (self->paths);
  self->options = (TestOptions){ .judges = g_ptr_array_ref (options->judges),
                                 .seconds = options->seconds,
                                 .memory = options->memory,
                                 .first = { .text = g_strdup (options->first.text) },
                                 .finds_lines = TRUE,
                                 .progress = note_progress,
                                 .done = note_report,
                                 .data = self };
  if (options->first.judge != NULL)
    self->options.first.judge = judge_ref (options->first.judge);
  self->listener = listener;
  self->owner = owner;
  self->timer = g_timeout_add (TELL_EVERY_MS, tell, self);
  self->shares = g_new0 (double, self->count);
  self->untold = g_new0 (TestReport *, self->count);
  g_mutex_init (&self->lock);
  background_job_start (&self->background, &steps, g_atomic_rc_box_acquire (self), owner);
  return self;
}

void
test_job_stop (TestJob *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  background_job_drop (&self->background);
  release_job (self);
}

typedef struct
{
  GtkWidget *widget;
  void (*run) (gpointer widget);
} Request;

static void
request_free (gpointer data)
{
  g_object_unref (((Request *) data)->widget);
  g_free (data);
}

static void
on_agreed (GtkWindow *parent, const char *answer, gpointer data)
{
  const Request *request = data;

  sandbox_waive ();
  if (gtk_widget_get_root (request->widget) != NULL)
    request->run (request->widget);
}

void
confirm_running (gpointer widget, void (*run) (gpointer widget))
{
  const Response responses[] = { { "run", _ ("_Run Anyway"), .destructive = TRUE }, { NULL } };

  if (sandbox_warning () == NULL)
    {
      run (widget);
      return;
    }

  Request request = { g_object_ref (widget), run };

  ask_question (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Run Only Programs That You Trust"),
                sandbox_warning (), responses, on_agreed, g_memdup2 (&request, sizeof request),
                request_free);
}
