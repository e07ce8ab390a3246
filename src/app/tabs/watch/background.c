#include "app/tabs/watch/background.h"

static void
on_completed (GTask *task, GParamSpec *property, GApplication *application)
{
  g_task_set_task_data (task, NULL, NULL);
  g_application_release (application);
}

GTask *
background_start (GTaskThreadFunc work, gpointer data, GDestroyNotify free_data, GCallback done,
                  gpointer owner)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GTask *task = g_task_new (NULL, cancellable, NULL, NULL);

  if (done != NULL)
    g_signal_connect_swapped (task, "notify::completed", done, owner);
  g_signal_connect (task, "notify::completed", G_CALLBACK (on_completed),
                    g_application_get_default ());
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, data, free_data);
  g_task_run_in_thread (task, work);
  return task;
}

void
background_drop (GTask **task, gpointer owner)
{
  if (*task == NULL)
    return;
  g_signal_handlers_disconnect_by_data (*task, owner);
  g_cancellable_cancel (g_task_get_cancellable (*task));
  g_clear_object (task);
}
