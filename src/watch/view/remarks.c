/* What there is to say of a whole run. */
#include "text/error.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>

static const char *
describe_crash (CrashKind crash)
{
  if (crash == CRASH_BAD_ADDRESS)
    return _ (
      "The program crashed on a bad address: an index out of range, a null pointer, or a full stack.");
  if (crash == CRASH_DIVISION)
    return _ ("The program crashed on a division by zero.");
  if (crash == CRASH_ABORT)
    return _ ("The program aborted: an assertion failed, or an exception was not caught.");
  return _ ("The program crashed.");
}

static char *
describe_mishap (const Watch *self)
{
  if (self->run == NULL)
    return g_strdup (_ ("You stopped the program."));
  if (watch_has_overflowed (self))
    return g_strdup_printf (_ ("The stack overflowed, at a depth of %s."),
                            COUNT (self->open_calls));
  if (self->run->end == PROCESS_CRASHED)
    return g_strdup (describe_crash (self->run->crash));
  if (self->run->end == PROCESS_OUT_OF_TIME)
    return g_strdup_printf (_ ("The program was stopped at its time limit of %s."),
                            format_seconds (self->limits.seconds).text);
  if (self->run->end == PROCESS_OUT_OF_MEMORY)
    return g_strdup (_ ("The program was stopped at its memory limit."));
  if (self->run->end == PROCESS_TOO_MUCH_OUTPUT)
    return g_strdup (_ ("The program was stopped, since it printed too much."));
  return g_strdup (_ ("The program was stopped, since it started too many others."));
}

char *
watch_describe_end (const Watch *self)
{
  if (watch_get_status (self) == WATCH_FINISHED && self->run->status == 0)
    return g_strdup (_ ("The program ran to its end."));
  if (watch_get_status (self) == WATCH_FINISHED)
    return g_strdup_printf (_ ("The program ended with the exit status %d."), self->run->status);
  if (self->crash_line > 0)
    /* Translators: a sentence about a crash, and a line's number. */
    return g_strdup_printf (_ ("%1$s That happened on line %2$d."), self->crash, self->crash_line);

  g_autofree char *mishap = describe_mishap (self);

  if (watch_get_status (self) == WATCH_CRASHED && !self->shape.of_queue && self->open_calls == 0)
    /* Translators: a sentence about a crash, and the name of a function. */
    return g_strdup_printf (_ ("%1$s No call of %2$s was open then."), mishap,
                            watch_get_subject (self));
  if (self->last_line == 0)
    return g_steal_pointer (&mishap);
  /* Translators: a sentence about a crash or a limit, and a line's number. */
  return g_strdup_printf (
    _ ("%1$s The last “if” that it reached is on line %2$d, but the fault may be elsewhere."),
    mishap, self->last_line);
}

GPtrArray *
watch_list_warnings (const Watch *self)
{
  GPtrArray *warnings = text_warnings_new ();

  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *site = &g_array_index (self->sites, Site, i);

      if (site->kind == SITE_NO_RETURN && site->reached > 0)
        text_warn (
          warnings, (Span){ site->line, 1, 0 },
          _ (
            "A function ends here without returning a value. While it is watched it returns 0, but at -O2 it may give any value, crash or never end."));
    }
  if (self->doubt_line > 0)
    text_warn (
      warnings, (Span){ self->doubt_line, 1, 0 },
      _ (
        "It is not clear here which item of the queue leads to which, so no tree is drawn. The counts and the output are still right."));
  if (!self->recorder->logs_all)
    text_warn (
      warnings, (Span){ 0 },
      _ (
        "The variables of this program cannot be shown, since one of their declarations was not understood."));
  if (step_cache_has_diverged (self->cache))
    text_warn (
      warnings, (Span){ self->clock_line, 1, 0 },
      _ (
        "The program did something else when it was run again, so later steps have no labels or variables. It may read the clock, or a variable that it has not set."));
  else if (self->clock_line > 0)
    text_warn (
      warnings, (Span){ self->clock_line, 1, 0 },
      _ ("The program reads the clock or a random seed here, so it may not repeat itself."));
  if (!self->counts_only && self->shape.steps > 0 && self->shape.steps < self->steps)
    text_warn (warnings, (Span){ 0 },
               _ ("The tree holds only the first %s steps. The counts are of the whole run."),
               COUNT (self->shape.steps));
  return warnings;
}
