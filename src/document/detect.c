#include "document/detect.h"

#include "text/comment.h"
#include "text/decode.h"
#include "text/html.h"
#include "text/statement.h"

#include <glib/gi18n.h>
#include <string.h>

#define GRADE_OF_FAULT(likeness) (4 * (int) (likeness))
#define GRADE_DEFERRING GRADE_OF_FAULT (LIKENESS_SURE + 1)
#define GRADE_LOOSE (GRADE_DEFERRING + 1)
#define GRADE_INSISTING (GRADE_DEFERRING + 2)
#define GRADE_PLAIN (GRADE_DEFERRING + 3)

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

static Likeness
get_likeness (const Attempt *attempt)
{
  return attempt->reader.buried ? LIKENESS_NONE : attempt->reader.likeness;
}

/* Higher is better. A reading beats a fault, unless its reader defers and is the less sure, or the
 * other insists. */
static int
grade (const Attempt *attempt)
{
  const Reader *reader = &attempt->reader;
  Likeness likeness = get_likeness (attempt);

  if (attempt->input == NULL && reader->insists && !reader->buried)
    return GRADE_INSISTING;
  if (attempt->input == NULL)
    return GRADE_OF_FAULT (likeness) + !reader->defers;
  if (!reader->defers)
    return reader->loose ? GRADE_LOOSE : GRADE_PLAIN;
  return reader->titled && likeness < LIKENESS_FAIR ? GRADE_OF_FAULT (LIKENESS_FAIR) - 1
                                                    : GRADE_DEFERRING;
}

/* Of two equal faults, the later one wins. */
static int
compare_attempts (gconstpointer first, gconstpointer second)
{
  const Attempt *a = first;
  const Attempt *b = second;

  if (grade (a) != grade (b))
    return grade (b) - grade (a);
  if (a->error != NULL && b->error != NULL)
    {
      Span from = text_error_get_span (a->error);
      Span to = text_error_get_span (b->error);

      if (from.line != to.line || from.column != to.column)
        return from.line != to.line ? to.line - from.line : to.column - from.column;
    }
  if (a->reader.yields_to_all != b->reader.yields_to_all)
    return a->reader.yields_to_all - b->reader.yields_to_all;
  return a->reader.yields_ties - b->reader.yields_ties;
}

static GArray *
try_readers (const Source *source, const Puzzle *kind)
{
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (Attempt));

  g_array_set_clear_func (attempts, attempt_clear);
  /* The puzzle with the largest texts is the last, and may spare the others the work. */
  for (guint i = puzzle_count (); i > 0; i--)
    {
      if (kind != NULL && kind != puzzle_at (i - 1))
        continue;

      Attempt attempt = { puzzle_at (i - 1),
                          { source, text_warnings_new (), .guessing = kind == NULL } };

      attempt.input = attempt.puzzle->text.parse (&attempt.reader, &attempt.error);
      g_array_prepend_val (attempts, attempt);
      if (attempt.reader.is_alone)
        break;
    }
  g_array_sort (attempts, compare_attempts);
  return attempts;
}

/* A text, and what each reader made of it. */
typedef struct
{
  Source *source;
  GArray *attempts;      /* the best first; NULL if there is no line to read */
  const Line *statement; /* where it shows that the text is a page with no sample, or NULL */
} Readings;

static void
readings_clear (Readings *readings)
{
  g_clear_pointer (&readings->attempts, g_array_unref);
  g_clear_pointer (&readings->source, source_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Readings, readings_clear)

static Attempt *
get_best (const Readings *readings)
{
  return &g_array_index (readings->attempts, Attempt, 0);
}

static gboolean
is_accepted (const Readings *readings)
{
  return readings->attempts != NULL && get_best (readings)->input != NULL
         && readings->statement == NULL;
}

/* Every puzzle is asked even where the kind is named, so that naming it moves no line. */
static gboolean
any_puzzle_owns_line (const Suspect *suspect)
{
  for (guint i = 0; i < puzzle_count (); i++)
    if (puzzle_at (i)->text.owns_line != NULL && puzzle_at (i)->text.owns_line (suspect))
      return TRUE;
  return FALSE;
}

static const Line *
find_statement (const Readings *readings)
{
  const Attempt *best = get_best (readings);
  const Source *source = readings->source;

  if (best->input != NULL)
    return best->reader.takes_prose ? statement_find (source) : NULL;
  if (get_likeness (best) == LIKENESS_SURE)
    return NULL;

  const Line *last = source_get_line (source, source->lines->len - 1);
  Span span = text_error_get_span (best->error);

  if (span.line == last->number && span.length > 0 && statement_may_hold_answer (source))
    return last;
  return statement_find (source);
}

/* Takes @source. */
static Readings
hold_readings (Source *source, const Puzzle *kind)
{
  Readings readings = { source };

  source_keep_sample (source, any_puzzle_owns_line);
  if (source->lines->len == 0)
    return readings;
  readings.attempts = try_readers (source, kind);
  readings.statement = find_statement (&readings);
  return readings;
}

static Readings
try_without_comment_marks (const char *text, const Puzzle *kind)
{
  g_autoptr (Source) source = source_new_untitled (text);

  return source_drop_comment_marks (source) ? hold_readings (g_steal_pointer (&source), kind)
                                            : (Readings){ 0 };
}

/* Tags can be the strings of a puzzle too. Such a text is HTML only if that shows a sample. */
static Readings
try_page_or_text (const char *text, const Puzzle *kind)
{
  Readings plain = hold_readings (source_new_untitled (text), kind);
  Source *html = html_read_source (text);

  if (html == NULL)
    return plain;

  Readings page = hold_readings (html, kind);

  if (is_accepted (&plain) && !html->labeled && !html->fenced)
    {
      readings_clear (&page);
      return plain;
    }
  readings_clear (&plain);
  return page;
}

static gboolean
refuse_as_none (const Source *source, GError **error)
{
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; i < puzzle_count (); i++)
    {
      if (i > 0)
        g_string_append (titles, C_ ("list", ", "));
      g_string_append (titles, _ (puzzle_at (i)->title));
    }
  return text_fail (error, line_get_span (source_get_line (source, 0)),
                    _ ("this is none of the puzzles; expected the input of one of these: %s"),
                    titles->str);
}

static gboolean
report_fault (const Readings *readings, const Puzzle *kind, GError **error)
{
  const Line *statement =
    readings->attempts != NULL ? readings->statement : readings->source->closing;

  if (statement != NULL)
    return text_fail (
      error, line_get_span (statement),
      _ (
        "this looks like a problem’s page, but no sample input was found in it; expected the puzzle alone, or between the labels “Sample Input” and “Sample Output”"));
  if (readings->attempts == NULL)
    return text_fail (error, START_OF_TEXT,
                      readings->source->skipped->len == 0
                        ? _ ("this is empty; expected a puzzle")
                        : _ ("this holds only titles; expected a puzzle under them"));

  const Attempt *best = get_best (readings);
  Span span = text_error_get_span (best->error);

  if (kind != NULL)
    return text_fail (error, span, "%s", best->error->message);
  if (get_likeness (best) < LIKENESS_FAIR)
    return refuse_as_none (readings->source, error);
  /* Translators: a message, then the puzzle that the text looks most like. */
  return text_fail (error, span, _ ("%1$s (read as %2$s)"), best->error->message,
                    _ (best->puzzle->title));
}

static gboolean
is_rival (const Attempt *best, const Attempt *next)
{
  if (next->input == NULL)
    return FALSE;
  if (next->reader.defers)
    return !next->reader.trivial && grade (next) >= MIN (grade (best), GRADE_DEFERRING);
  return grade (next) == grade (best)
         || (best->reader.takes_prose && get_likeness (next) >= LIKENESS_FAIR);
}

/* Returns the other puzzle that the text could be read as, or NULL. */
static const Puzzle *
warn_of_rival (const Attempt *best, const Attempt *next, GPtrArray *warnings)
{
  if (best->reader.trivial && next->input == NULL && get_likeness (next) >= LIKENESS_FAIR)
    text_warn (warnings, text_error_get_span (next->error),
               /* Translators: two puzzles, then a message. */
               _ ("this was read as %1$s, since as %2$s it has a fault: %3$s"),
               _ (best->puzzle->title), _ (next->puzzle->title), next->error->message);
  if (!is_rival (best, next))
    return NULL;
  text_warn (warnings, line_get_span (source_get_line (best->reader.source, 0)),
             _ ("this was read as %1$s, but could also be %2$s; choose that with --puzzle %3$s"),
             _ (best->puzzle->title), _ (next->puzzle->title), next->puzzle->id);
  return next->puzzle;
}

static void
take_reading (const Readings *readings, Detection *detection, GPtrArray *warnings)
{
  const Source *source = readings->source;
  Attempt *best = get_best (readings);

  *detection =
    (Detection){ best->puzzle, .has_extras = source->skipped->len > 0 || best->reader.titled };
  for (guint i = 1; i < readings->attempts->len && detection->rival == NULL; i++)
    if (i == 1 || best[i].input != NULL)
      detection->rival = warn_of_rival (best, best + i, warnings);
  if (source->left_out != NULL)
    text_warn (
      warnings, line_get_span (source->left_out),
      _ ("the text from here on was left out; move it up into the puzzle if it is a part"));
  detection->input = g_steal_pointer (&best->input);
  if (warnings != NULL)
    g_ptr_array_extend_and_steal (warnings, g_steal_pointer (&best->reader.warnings));
}

static void
warn_of_comment_marks (const Readings *marked, const Readings *bare, GPtrArray *warnings)
{
  text_warn (
    warnings, line_get_span (source_get_line (marked->source, 0)),
    _ (
      "the mark before each line was read as a part of the puzzle; delete the marks to read it as %s"),
    _ (get_best (bare)->puzzle->title));
}

gboolean
detect_puzzle (const char *text, const Puzzle *kind, Detection *detection, GPtrArray *warnings,
               GError **error)
{
  if (strlen (text) > 3 * MAX_FILE_SIZE)
    return text_fail (error, START_OF_TEXT,
                      _ ("this is more than 1 MiB, which is the limit; expected a puzzle"));

  g_auto (Readings) whole = try_page_or_text (text, kind);
  g_auto (Readings) bare = { 0 };

  if (whole.attempts == NULL || !get_best (&whole)->reader.owns_marks)
    bare = try_without_comment_marks (text, kind);

  gboolean is_comment = bare.attempts != NULL
                        && (is_accepted (&bare) || get_likeness (get_best (&bare)) > LIKENESS_NONE);
  const Readings *readings = is_comment && !is_accepted (&whole) ? &bare : &whole;

  if (!is_accepted (readings))
    return report_fault (readings, kind, error);
  if (readings == &whole && is_accepted (&bare)
      && get_best (&bare)->puzzle != get_best (readings)->puzzle)
    warn_of_comment_marks (&whole, &bare, warnings);
  take_reading (readings, detection, warnings);
  return TRUE;
}

void
detection_clear (Detection *detection)
{
  g_clear_pointer (&detection->input, g_atomic_rc_box_release);
}

Setup *
setup_read (const Puzzle *kind, const char *text, TechniqueSet techniques, GPtrArray *warnings,
            GError **error)
{
  Detection detection = { 0 };

  return detect_puzzle (text, kind, &detection, warnings, error)
           ? setup_new (detection.puzzle, detection.input, techniques)
           : NULL;
}
