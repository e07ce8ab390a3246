#include "programs/testing/crash.h"

#include "programs/diagnostics.h"

#include <glib/gi18n.h>
#include <string.h>

/* A sanitized program is slower, and needs more memory. */
#define SECONDS 5
#define MEMORY (512 * MIB)

#define AT_LINE "^program\\.\\w+:(\\d+):\\d+: "
/* The first frame that is the student's own. */
#define FRAME ".*?program\\.\\w+:(\\d+)"

#define MISSING_RETURN AT_LINE "runtime error: execution reached the end"

/* The first group is the line, and a second is the tool's own words. Causes come before effects. */
static const struct
{
  const char *pattern;
  const char *sentence;
} findings[] = {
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
};

static char *
read_findings (const char *messages, int *line)
{
  for (gsize i = 0; i < G_N_ELEMENTS (findings); i++)
    {
      g_auto (GStrv) found = diagnostics_match (messages, findings[i].pattern);

      if (found == NULL)
        continue;
      *line = (int) CLAMP (g_ascii_strtoll (found[1], NULL, 10), 0, G_MAXINT);
      return found[2] != NULL ? g_strdup_printf ("%s (%s)", _ (findings[i].sentence), found[2])
                              : g_strdup (_ (findings[i].sentence));
    }
  return NULL;
}

static char *
run_sanitized (const Bench *bench, const Program *program, const char *input)
{
  BuildOptions options = { (const char *[]){ "-D_GLIBCXX_ASSERTIONS", NULL },
                           bench->build->standard, .sanitized = TRUE };
  RunOptions limits = { SECONDS, MAX (MEMORY, 2 * bench->memory),
                        .environment = (const char *[]){
                          "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1", NULL } };
  g_autoptr (Build) build = build_new (program, &options, bench->cancellable, NULL);

  if (build == NULL)
    {
      options = (BuildOptions){ (const char *[]){ "-Wall", NULL }, bench->build->standard };
      build = build_new (program, &options, bench->cancellable, NULL);
      return g_strdup (build != NULL ? build->messages : "");
    }

  g_autoptr (Run) run = run_new (build, input, &limits, bench->cancellable, NULL);

  return g_strconcat (run != NULL ? run->errors : "", "\n", build->messages, NULL);
}

char *
explain_crash (const Bench *bench, const Program *program, const Trial *trial, int *line)
{
  gboolean has_sanitizers = program->language == LANGUAGE_C || program->language == LANGUAGE_CPP;

  if (has_sanitizers && trial->run->end != PROCESS_CRASHED)
    return NULL;

  g_autofree char *messages = has_sanitizers
                                ? run_sanitized (bench, program, trial->sample->text)
                                : g_strconcat (trial->run->output, "\n", trial->run->errors, NULL);

  return read_findings (messages, line);
}

int
find_missing_return (const Bench *bench, const Program *program, const Trial *trial)
{
  if (program->language != LANGUAGE_CPP || strstr (bench->build->messages, "-Wreturn-type") == NULL)
    return 0;

  g_autofree char *messages = run_sanitized (bench, program, trial->sample->text);
  g_auto (GStrv) found = diagnostics_match (messages, MISSING_RETURN);

  return found != NULL ? (int) g_ascii_strtoll (found[1], NULL, 10) : 0;
}
