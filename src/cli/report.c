/* What the commands print: results to standard output, and all else to standard error. */
#include "cli/cli.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define ROUNDS_A_REPORT 100

void
print_result (const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *text = g_strdup_vprintf (format, values);
  va_end (values);
  g_print ("%s", text);
}

int
print_plainly (const char *text)
{
  int width = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_iscntrl (character))
        print_result ("%s", g_unichar_isspace (character) ? " " : "\uFFFD");
      else
        print_result ("%.*s", (int) (g_utf8_next_char (at) - at), at);
      width += 1 + g_unichar_iswide (character);
    }
  return width;
}

Status
report_usage (const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *raw = g_strdup_vprintf (format, values);
  va_end (values);

  g_autofree char *message = g_utf8_make_valid (raw, -1);

  g_printerr (_ ("search-tutor-cli: %s\nRun “search-tutor-cli --help” for the usage.\n"), message);
  return STATUS_USAGE;
}

Status
report_error (const GError *error, const char *name)
{
  g_autofree char *message = text_error_describe (error, name);

  g_printerr ("%s\n", message);
  return STATUS_BAD_INPUT;
}

Status
report_stop (const Invocation *call, const Progress *progress)
{
  if (progress->outcome == OUTCOME_TOO_DEEP)
    {
      g_printerr (
        _ (
          "%1$s: no answer: the search was stopped at the limit of %2$d moves in a row, after %3$s steps\n"),
        call->name, progress->event.depth, COUNT (progress->counters.steps));
      return STATUS_STOPPED;
    }
  g_printerr (
    progress->outcome == OUTCOME_OUT_OF_MEMORY
      ? _ (
        "%1$s: no answer: the search was stopped at the memory limit, after %2$s steps and %3$s nodes\n")
      : _ (
        "%1$s: no answer: the search was stopped at the time limit, after %2$s steps and %3$s nodes\n"),
    call->name, COUNT (progress->counters.steps), COUNT (counters_nodes (&progress->counters)));
  return STATUS_STOPPED;
}

static void
print_progress (guint64 steps, double seconds, double share)
{
  if (seconds < 1)
    return;
  fputs (CLEAR_LINE, stderr);
  g_printerr (_ ("%1$s steps, %2$s a second, about %3$.0f%% done (an estimate)"), COUNT (steps),
              COUNT ((guint64) ((double) steps / seconds)), 99 * share);
}

static void
show_progress (const Search *search, double seconds)
{
  print_progress (search->progress.counters.steps, seconds, search_estimate (search));
}

Arrival
settle_with_progress (Walk *walk)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  Arrival arrival = cursor_work (walk->cursor, G_MAXINT64);

  for (int round = 1; cursor_get_goal (walk->cursor) != NULL; round++)
    {
      g_usleep (G_TIME_SPAN_MILLISECOND);
      if (round % ROUNDS_A_REPORT == 0 && terminal_shows_progress () && walk_poll (walk))
        print_progress (walk->status.progress.counters.steps, g_timer_elapsed (timer, NULL),
                        walk->status.share);
      arrival = cursor_work (walk->cursor, G_MAXINT64);
    }
  if (terminal_shows_progress () && g_timer_elapsed (timer, NULL) >= 1)
    fputs (CLEAR_LINE, stderr);
  return arrival;
}

void
run_with_progress (Search *search, Observer observer, gpointer data)
{
  gboolean on_terminal = terminal_shows_progress ();
  gint64 start = g_get_monotonic_time ();

  search_finish (search, observer, data, on_terminal ? show_progress : NULL, NULL);
  if (on_terminal && g_get_monotonic_time () - start >= G_USEC_PER_SEC)
    fputs (CLEAR_LINE, stderr);
}

static const char *
name_status (Outcome outcome)
{
  if (!outcome_is_finished (outcome))
    return "stopped";
  return outcome == OUTCOME_SOLVED ? "solved" : "no-solution";
}

void
json_add_search (json_t *object, const Setup *setup, const Solution *solution,
                 const Counters *counters)
{
  g_autofree char *answer = setup_format_answer (setup, solution);

  json_object_set_new (object, "status", json_text (name_status (solution->outcome)));
  json_object_set_new (object, "answer", json_text (answer));
  json_object_set_new (object, "nodes", json_integer (counters_nodes (counters)));
  json_object_set_new (object, "steps", json_integer (counters->steps));

  json_t *cuts = json_object ();

  json_object_set_new (object, "cuts", cuts);
  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    if (counters->cuts[i] > 0)
      json_object_set_new (cuts, setup->puzzle->techniques[i].name,
                           json_integer (counters->cuts[i]));
}
