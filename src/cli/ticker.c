#include "cli/ticker.h"

#include <glib/gi18n.h>
#include <stdio.h>

struct Ticker
{
  GThread *thread;
  GAsyncQueue *stop; /* anything on it ends the thread */
};

gboolean
terminal_shows_progress (void)
{
  return g_log_writer_supports_color (fileno (stderr));
}

static gpointer
tick (gpointer stop)
{
  int seconds = 0;

  while (g_async_queue_timeout_pop (stop, G_USEC_PER_SEC) == NULL)
    {
      seconds++;
      fputs (CLEAR_LINE, stderr);
      g_printerr (_ ("Working for %d s. Ctrl+C stops it."), seconds);
    }
  if (seconds > 0)
    fputs (CLEAR_LINE, stderr);
  return NULL;
}

Ticker *
ticker_start (void)
{
  if (!terminal_shows_progress ())
    return NULL;

  Ticker *ticker = g_new (Ticker, 1);

  ticker->stop = g_async_queue_new ();
  ticker->thread = g_thread_new ("ticker", tick, ticker->stop);
  return ticker;
}

void
ticker_stop (Ticker *ticker)
{
  if (ticker == NULL)
    return;
  g_async_queue_push (ticker->stop, ticker);
  g_thread_join (ticker->thread);
  g_async_queue_unref (ticker->stop);
  g_free (ticker);
}
