#include "programs/watch/job.h"

struct Job
{
  JobWork work;
  GHookFunc done;
  gpointer data;
  GCancellable *cancellable;
  GSource *ending;
  GThread *thread;
};

static gboolean
on_ended (gpointer data)
{
  Job *self = data;

  g_clear_pointer (&self->thread, g_thread_join);
  self->done (self->data);
  return G_SOURCE_REMOVE;
}

static gpointer
run (gpointer data)
{
  Job *self = data;

  self->work (self->data, self->cancellable);
  g_source_attach (self->ending, NULL);
  return NULL;
}

Job *
job_new (JobWork work, GHookFunc done, gpointer data)
{
  Job *self = g_new (Job, 1);

  *self = (Job){ work, done, data, g_cancellable_new (), g_timeout_source_new (0) };
  g_source_set_callback (self->ending, on_ended, self, NULL);
  self->thread = g_thread_new ("job", run, self);
  return self;
}

void
job_hurry (Job *self)
{
  g_cancellable_cancel (self->cancellable);
}

void
job_free (Job *self)
{
  job_hurry (self);
  g_clear_pointer (&self->thread, g_thread_join);
  g_source_destroy (self->ending);
  g_source_unref (self->ending);
  g_object_unref (self->cancellable);
  g_free (self);
}
