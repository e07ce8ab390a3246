#include "programs/testing/crash.h"

#include "programs/diagnostics.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

/* A sanitized program is slower, and needs more memory. */
#define SECONDS 5
#define MEMORY (512 * MIB)

#define AT_LINE "^program\\.\\w+:(\\d+):\\d+: "
/* The first frame that is the student's own. */
#define FRAME ".*?program\\.\\w+:(\\d+)"

#define MISSING_RETURN AT_LINE "runtime error: execution reached the end"
#define INDEX_OUTSIDE AT_LINE "runtime error: index (\\S+) out of bounds"
#define OVERFLOW AT_LINE "runtime error: signed integer overflow: (.*) cannot be"

/* The first group of a pattern is the line, and a second is the tool's own words. */
typedef struct
{
  const char *pattern;
  const char *sentence;
} Symptom;

/* Causes come before effects. */
static const Symptom crash_symptoms[] = {
  { MISSING_RETURN, N_ ("It crashed: a function that must return a value ends without “return”.") },
  { AT_LINE "runtime error: (index \\S+ out of bounds.*)",
    N_ ("It crashed: an index is outside its array.") },
  { AT_LINE "runtime error: division by zero", N_ ("It crashed: it divided by zero.") },
  { "(?s)Sanitizer: stack-overflow" FRAME,
    N_ ("It crashed: the recursion went too deep, or a local array is too large.") },
  { "(?s)(?:Sanitizer: [\\w-]*buffer-(?:over|under)flow|Assertion '__\\w+ <=? |out_of_range)" FRAME,
    N_ ("It crashed: an index is outside its array.") },
  { "(?s)Assertion '!\\S*empty\\(\\)" FRAME,
    N_ ("It crashed: it took something from an empty container.") },
  { "(?s)Sanitizer: (?:SEGV|[\\w-]*use-after)" FRAME,
    N_ ("It crashed: it used memory that is not its own.") },
  { "(?s)ERROR: AddressSanitizer" FRAME, N_ ("It crashed.") },
  { AT_LINE "runtime error: (.*)", N_ ("It crashed.") },
  { "(?s).*program\\.py\", line (\\d+).*^(\\w[^\\n]{0,200})", N_ ("It crashed.") },
  { "line (\\d+) of program\\.pas", N_ ("It crashed.") },
  { AT_LINE
    "warning: (?:no return statement in function returning|control reaches end of) non-void",
    N_ ("It crashed. The compiler warns that a function may end without “return”.") },
  { NULL },
};

static int
read_line_number (const char *digits)
{
  return (int) CLAMP (g_ascii_strtoll (digits, NULL, 10), 0, G_MAXINT);
}

static LineFinding
find_symptom (const Symptom *symptoms, const char *messages)
{
  for (const Symptom *symptom = symptoms; symptom->pattern != NULL; symptom++)
    {
      g_auto (GStrv) found = diagnostics_match (messages, symptom->pattern);

      if (found == NULL)
        continue;

      int line = read_line_number (found[1]);

      if (found[2] == NULL)
        return (LineFinding){ line, g_strdup (_ (symptom->sentence)) };
      return (LineFinding){ line, g_strdup_printf ("%s (%s)", _ (symptom->sentence), found[2]) };
    }
  return (LineFinding){ 0 };
}

static gboolean
has_sanitizers (const Program *program)
{
  return program->language == LANGUAGE_C || program->language == LANGUAGE_CPP;
}

/* What the run says on standard error, and then the compiler's warnings. NULL if the compiler
 * cannot build it so. */
static char *
build_and_run (const Runner *runner, BuildOptions options, const char *input)
{
  RunOptions limits = {
    .seconds = SECONDS,
    .memory = MAX (MEMORY, 2 * runner->memory),
    .environment =
      (const char *[]){ "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1", NULL },
  };

  /* The sanitizer needs room of its own to report that the stack is full. */
  limits.stack = limits.memory / 2;
  options.standard = runner->build->standard;

  g_autoptr (Build) build = build_new (runner->program, &options, runner->cancellable, NULL);

  if (build == NULL)
    return NULL;

  g_autoptr (Run) run = run_new (build, input, &limits, runner->cancellable, NULL);

  return g_strconcat (run != NULL ? run->errors : "", "\n", build->messages, NULL);
}

/* Without sanitizers, as on Windows, the warnings of the first build are all that there is. */
static char *
run_with_all_sanitizers (const Runner *runner, const char *input)
{
  BuildOptions options = { .flags = (const char *[]){ "-D_GLIBCXX_ASSERTIONS", NULL },
                           .sanitized = TRUE };
  char *messages = build_and_run (runner, options, input);

  return messages != NULL ? messages : g_strdup (runner->build->messages);
}

LineFinding
explain_crash (const Runner *runner, const char *input, const Run *run)
{
  g_autofree char *messages = NULL;

  if (!has_sanitizers (runner->program))
    messages = g_strconcat (run->output, "\n", run->errors, NULL);
  else if (run->end == PROCESS_CRASHED)
    messages = run_with_all_sanitizers (runner, input);
  else
    return (LineFinding){ 0 };
  return find_symptom (crash_symptoms, messages);
}

/* Most wrong answers come here, so this takes only the sanitizers that are quick to build. */
LineFinding
find_forbidden_step (const Runner *runner, const char *input)
{
  BuildOptions options = { .flags = (const char *[]){
                             "-Og", "-fsanitize=bounds,signed-integer-overflow", NULL } };

  if (!has_sanitizers (runner->program))
    return (LineFinding){ 0 };

  g_autofree char *messages = build_and_run (runner, options, input);

  if (messages == NULL)
    return (LineFinding){ 0 };

  g_auto (GStrv) index = diagnostics_match (messages, INDEX_OUTSIDE);
  g_auto (GStrv) overflow = diagnostics_match (messages, OVERFLOW);

  if (index != NULL)
    return (LineFinding){ read_line_number (index[1]),
                          g_strdup_printf (_ ("On this input, the index %s is outside its array."),
                                           BRIEF (index[2])) };
  if (overflow != NULL)
    return (LineFinding){ read_line_number (overflow[1]),
                          g_strdup_printf (
                            _ ("On this input, the result of %s is too large for its type."),
                            BRIEF (overflow[2])) };
  return (LineFinding){ 0 };
}

int
find_missing_return (const Runner *runner, const char *input)
{
  if (runner->program->language != LANGUAGE_CPP
      || strstr (runner->build->messages, "-Wreturn-type") == NULL)
    return 0;

  g_autofree char *messages = run_with_all_sanitizers (runner, input);
  g_auto (GStrv) found = diagnostics_match (messages, MISSING_RETURN);

  return found != NULL ? read_line_number (found[1]) : 0;
}
