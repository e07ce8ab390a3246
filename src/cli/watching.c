#include "cli/watching.h"

#include "document/storage.h"

static Status
report_fault (const GError *error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  if (text_error_get_span (error).line > 0)
    return report_error (error, name);
  g_printerr ("%s: %s\n", name, error->message);
  return STATUS_BAD_INPUT;
}

Status
watching_start (Watching *self, const Invocation *call, gboolean counts_only)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Program) program = program_load (self->program, &error);

  if (program == NULL)
    return report_fault (error, self->program);

  g_autofree char *input = storage_read_input (call->path, &error);

  if (input == NULL)
    return report_error (error, call->name);

  Limits limits = call->options.limits;
  WatchOrder order = { program,           input,      self->function, limits.seconds,
                       limits.max_memory, counts_only };

  if (consent_check () != STATUS_DONE)
    return STATUS_USAGE;
  self->interrupt = g_cancellable_new ();
  cancel_on_interrupt (self->interrupt);

  Ticker *ticker = ticker_start ();

  self->watch = watch_new (&order, self->interrupt, &error);
  ticker_stop (ticker);
  return self->watch != NULL ? STATUS_DONE : report_fault (error, self->program);
}

Status
watching_report (const Watching *self)
{
  g_autofree char *name = g_filename_display_name (self->program);
  g_autoptr (GPtrArray) warnings = watch_list_warnings (self->watch);
  g_autofree char *end = watch_describe_end (self->watch);

  for (guint i = 0; i < warnings->len; i++)
    {
      const GError *warning = g_ptr_array_index (warnings, i);
      int line = text_error_get_span (warning).line;
      g_autofree char *place = line > 0 ? g_strdup_printf ("%s:%d", name, line) : g_strdup (name);

      g_printerr (_ ("%1$s: warning: %2$s\n"), place, warning->message);
    }
  if (watch_get_status (self->watch) == WATCH_FINISHED)
    return STATUS_DONE;
  g_printerr ("%s: %s\n", name, end);
  return STATUS_STOPPED;
}

void
watching_clear (Watching *self)
{
  if (self->watch != NULL)
    watch_close (self->watch);
  g_clear_pointer (&self->watch, watch_unref);
  g_clear_object (&self->interrupt);
  g_free (self->program);
  g_free (self->function);
}
