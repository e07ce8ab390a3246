#include "document/detect.h"

#include "text/decode.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  const Puzzle *puzzle;
  Reader reader;
  gpointer input;
  GError *error;
} Attempt;

static void
attempt_clear (gpointer data)
{
  Attempt *attempt = data;

  g_clear_pointer (&attempt->input, g_atomic_rc_box_release);
  g_clear_pointer (&attempt->reader.warnings, g_ptr_array_unref);
  g_clear_error (&attempt->error);
}

/* Higher is better: any reading beats any fault, and of two faults the later one wins. */
static gint64
rank (const Attempt *attempt)
{
  if (attempt->input != NULL)
    return G_MAXINT64 - attempt->reader.loose;

  Span span = text_error_get_span (attempt->error);

  return (gint64) !attempt->reader.doubtful << 60 | (gint64) span.line << 30 | span.column;
}

static int
compare_attempts (gconstpointer first, gconstpointer second)
{
  const Attempt *a = first;
  const Attempt *b = second;

  if (rank (a) != rank (b))
    return rank (a) > rank (b) ? -1 : 1;
  return a->puzzle->yields_ties - b->puzzle->yields_ties;
}

static GArray *
try_readers (const Source *source, const Puzzle *kind)
{
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (Attempt));

  g_array_set_clear_func (attempts, attempt_clear);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      if (kind != NULL && kind != puzzle_at (i))
        continue;

      Attempt attempt = { puzzle_at (i),
                          { source, text_warnings_new (), .guessing = kind == NULL } };

      attempt.input = attempt.puzzle->parse (&attempt.reader, &attempt.error);
      g_array_append_val (attempts, attempt);
    }
  g_array_sort (attempts, compare_attempts);
  return attempts;
}

static gboolean
report_fault (const Attempt *best, const Puzzle *kind, GError **error)
{
  Span span = text_error_get_span (best->error);

  if (kind != NULL)
    return text_fail (error, span, "%s", best->error->message);
  /* Translators: a message, then the puzzle whose reader got furthest. */
  return text_fail (error, span, _ ("%1$s (read as %2$s)"), best->error->message,
                    _ (best->puzzle->title));
}

/* Returns the other puzzle that the text could be read as, or NULL. */
static const Puzzle *
warn_of_rival (const Attempt *best, const Attempt *next, GPtrArray *warnings)
{
  if (best->reader.trivial && next->input == NULL && !next->reader.doubtful)
    text_warn (warnings, text_error_get_span (next->error),
               /* Translators: two puzzles, then a message. */
               _ ("this was read as %1$s, since as %2$s it has a fault: %3$s"),
               _ (best->puzzle->title), _ (next->puzzle->title), next->error->message);
  if (rank (next) != rank (best))
    return NULL;
  text_warn (warnings, line_get_span (source_get_line (best->reader.source, 0)),
             _ ("this was read as %1$s, but could also be %2$s; choose that with --puzzle %3$s"),
             _ (best->puzzle->title), _ (next->puzzle->title), next->puzzle->id);
  return next->puzzle;
}

gboolean
detect_puzzle (const char *text, const Puzzle *kind, Detection *detection, GPtrArray *warnings,
               GError **error)
{
  if (strlen (text) > 3 * MAX_FILE_SIZE)
    return text_fail (error, START_OF_TEXT,
                      _ ("this is more than 1 MiB, which is the limit; expected a puzzle"));

  g_autoptr (Source) source = source_new (text);

  if (source->lines->len == 0)
    return text_fail (error, START_OF_TEXT,
                      source->skipped->len == 0
                        ? _ ("this is empty; expected a puzzle")
                        : _ ("this holds only titles; expected a puzzle under them"));

  g_autoptr (GArray) attempts = try_readers (source, kind);
  Attempt *best = &g_array_index (attempts, Attempt, 0);

  if (best->input == NULL)
    return report_fault (best, kind, error);
  *detection =
    (Detection){ best->puzzle, .has_extras = source->skipped->len > 0 || best->reader.titled };
  if (attempts->len > 1)
    detection->rival = warn_of_rival (best, best + 1, warnings);
  if (source->left_out != NULL)
    text_warn (
      warnings, line_get_span (source->left_out),
      _ ("the text from here on was left out; move it up into the puzzle if it is a part"));
  detection->input = g_steal_pointer (&best->input);
  if (warnings != NULL)
    g_ptr_array_extend_and_steal (warnings, g_steal_pointer (&best->reader.warnings));
  return TRUE;
}

void
detection_clear (Detection *detection)
{
  g_clear_pointer (&detection->input, g_atomic_rc_box_release);
}

Problem *
problem_read (const Puzzle *kind, const char *text, TechniqueSet techniques, GPtrArray *warnings,
              GError **error)
{
  Detection detection = { 0 };

  return detect_puzzle (text, kind, &detection, warnings, error)
           ? problem_new (detection.puzzle, detection.input, techniques)
           : NULL;
}
