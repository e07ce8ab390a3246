#include "programs/testing/parallel.h"

typedef struct
{
  Round round;
  gpointer data;
  guint count;
  int next;
} Loop;

static gpointer
take_rounds (gpointer data)
{
  Loop *loop = data;

  for (;;)
    {
      guint index = g_atomic_int_add (&loop->next, 1);

      if (index >= loop->count)
        return NULL;
      loop->round (index, loop->data);
    }
}

void
parallel_for (guint count, guint n_threads, Round round, gpointer data)
{
  Loop loop = { round, data, count };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (guint i = 1; i < MIN (count, n_threads); i++)
    {
      GThread *thread = g_thread_try_new ("test", take_rounds, &loop, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }
  take_rounds (&loop);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}
