#include "platform/background-job.h"

struct BackgroundJob
{
  const BackgroundSteps *steps;
  gpointer data;
  gpointer owner;
  BackgroundJob **slot; /* NULL once nobody awaits the job */
  GCancellable *cancellable;
};

static void
run_work (GTask *task, gpointer application, gpointer task_data, GCancellable *unused)
{
  BackgroundJob *job = task_data;

  job->steps->work (job->data, job->cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *application, GAsyncResult *result, gpointer user_data)
{
  BackgroundJob *job = user_data;

  if (job->slot != NULL)
    {
      *job->slot = NULL;
      if (job->steps->done != NULL)
        job->steps->done (job->owner, job->data);
    }
  job->steps->free_data (job->data);
  g_object_unref (job->cancellable);
  g_free (job);
  if (application != NULL)
    g_application_release (G_APPLICATION (application));
}

void
background_job_start (BackgroundJob **slot, const BackgroundSteps *steps, gpointer data,
                      gpointer owner)
{
  GApplication *application = g_application_get_default ();
  BackgroundJob *job = g_new (BackgroundJob, 1);
  g_autoptr (GTask) task = g_task_new (application, NULL, on_finished, job);

  *job = (BackgroundJob){ steps, data, owner, slot, g_cancellable_new () };
  if (slot != NULL)
    {
      background_job_drop (slot);
      *slot = job;
    }
  if (application != NULL)
    g_application_hold (application);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_work);
}

void
background_job_drop (BackgroundJob **slot)
{
  BackgroundJob *job = g_steal_pointer (slot);

  if (job == NULL)
    return;
  job->slot = NULL;
  g_cancellable_cancel (job->cancellable);
}

void
background_job_cancel (BackgroundJob *job)
{
  g_cancellable_cancel (job->cancellable);
}
