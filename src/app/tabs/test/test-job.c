#include "app/tabs/test/test-job.h"

#include "app/dialogs/dialogs.h"

#include <glib/gi18n.h>

#define TELL_EVERY_MS 100

struct TestJob
{
  GStrv paths;
  TestOptions options;
  GCancellable *cancellable;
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

  for (guint i = 0; self->paths[i] != NULL; i++)
    g_clear_pointer (&self->untold[i], test_report_unref);
  g_strfreev (self->paths);
  g_ptr_array_unref (self->options.judges);
  g_clear_pointer (&self->options.first.judge, judge_unref);
  g_free (self->options.first.text);
  g_object_unref (self->cancellable);
  g_mutex_clear (&self->lock);
  g_free (self->shares);
  g_free (self->untold);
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
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->shares[index] = 1;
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
  guint count = g_strv_length (self->paths);
  double share = 0;

  for (guint i = 0; i < count; i++)
    share += self->shares[i] / count;
  *tried = self->tried;
  return share;
}

/* The listener builds widgets, and the workers must not wait for that. */
static gboolean
tell (gpointer data)
{
  TestJob *self = data;
  guint tried = 0;
  double share = get_progress (self, &tried);

  for (guint i = 0; self->paths[i] != NULL; i++)
    {
      g_autoptr (TestReport) report = take_report (self, i);

      if (report != NULL)
        self->listener->report (self->owner, i, report);
    }
  self->listener->progress (self->owner, share, tried);
  return G_SOURCE_CONTINUE;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TestJob *self = data;
  GError *error = NULL;

  if (test_programs ((const char *const *) self->paths, &self->options, self->cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The application is held until now, so that quitting leaves no temporary folder behind. */
static void
on_finished (GObject *application, GAsyncResult *result, gpointer data)
{
  TestJob *self = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (self->timer != 0)
    {
      tell (self);
      self->listener->finished (self->owner, error);
    }
  g_rc_box_release_full (self, clear_job);
  g_application_release (G_APPLICATION (application));
}

TestJob *
test_job_start (const char *const *paths, const TestOptions *options, const TestListener *listener,
                gpointer owner)
{
  TestJob *self = g_rc_box_new0 (TestJob);
  g_autoptr (GTask) task =
    g_task_new (g_application_get_default (), NULL, on_finished, g_rc_box_acquire (self));

  self->paths = g_strdupv ((GStrv) paths);
  self->options = (TestOptions){ .judges = g_ptr_array_ref (options->judges),
                                 .seconds = options->seconds,
                                 .memory = options->memory,
                                 .first = { .text = g_strdup (options->first.text) },
                                 .progress = note_progress,
                                 .done = note_report,
                                 .data = self };
  if (options->first.judge != NULL)
    self->options.first.judge = judge_ref (options->first.judge);
  self->cancellable = g_cancellable_new ();
  self->listener = listener;
  self->owner = owner;
  self->timer = g_timeout_add (TELL_EVERY_MS, tell, self);
  self->shares = g_new0 (double, g_strv_length (self->paths));
  self->untold = g_new0 (TestReport *, g_strv_length (self->paths));
  g_mutex_init (&self->lock);
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work);
  return self;
}

void
test_job_stop (TestJob *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_rc_box_release_full (self, clear_job);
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
