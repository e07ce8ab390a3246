/* Each check looks at the source without its comments, or at the build, and returns a sentence or
 * NULL. */
#include "programs/testing/risks.h"

#include "programs/diagnostics.h"
#include "programs/testing/image-size.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define SECONDS_UNOPTIMIZED 5
#define AT_LINE "^program\\.\\w+:(\\d+):\\d+: "

const char *const risk_warning_flags[] = { "-Wuninitialized", "-Wreturn-type", NULL };

typedef struct
{
  const Runner *runner;
  char *code;
  GBytes *product;
} Subject;

typedef char *(*RiskCheck) (const Subject *subject);

/* Strings and characters are matched too, and put back, since they may hold a "//". */
static char *
remove_comments (const char *source)
{
  g_autoptr (GRegex) regex =
    g_regex_new ("(\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+')|//[^\\n]*|/\\*.*?\\*/",
                 G_REGEX_DOTALL, 0, NULL);
  char *code = g_regex_replace (regex, source, -1, 0, "\\1", 0, NULL);

  return code != NULL ? code : g_strdup ("");
}

static gboolean
code_has (const Subject *subject, const char *pattern)
{
  return g_regex_match_simple (pattern, subject->code, G_REGEX_MULTILINE, 0);
}

/* Students put code for their own machine under "#ifndef ONLINE_JUDGE". Its strings are then not in
 * the built program. */
static gboolean
is_built_in (const Subject *subject, const char *string)
{
  gsize size = 0;
  const char *bytes = g_bytes_get_data (subject->product, &size);
  gsize length = strlen (string) + 1;

  for (gsize at = 0; at + length <= size; at++)
    if (bytes[at] == *string && memcmp (bytes + at, string, length) == 0)
      return TRUE;
  return FALSE;
}

/* As "queen.in" and "queen.out" are. */
static gboolean
are_twin_names (const char *input, const char *output)
{
  if (g_str_equal (input, "input.txt"))
    return g_str_equal (output, "output.txt");
  if (!g_str_has_suffix (input, ".in"))
    return FALSE;

  gsize stem = strlen (input) - strlen (".in");

  return strncmp (input, output, stem) == 0 && g_str_equal (output + stem, ".out");
}

static char *
check_file_names (const Run *run)
{
  const char *input = run->input_file;
  const char *output = run->output_file;

  if (input == NULL && output == NULL)
    return NULL;
  if (output == NULL)
    return g_strdup_printf (_ ("It reads the file “%s”, but prints to the screen. A contest wants "
                               "files for both, and an online judge for neither."),
                            BRIEF (input));
  if (input == NULL)
    return g_strdup_printf (_ ("It writes the file “%s”, but reads from the keyboard. A contest "
                               "wants files for both, and an online judge for neither."),
                            BRIEF (output));
  if (are_twin_names (input, output))
    return NULL;
  return g_strdup_printf (
    _ ("It reads “%1$s” but writes “%2$s”. A contest wants one name for both, "
       "which ends in .in and in .out."),
    BRIEF (input), BRIEF (output));
}

static char *
check_path (const Subject *subject)
{
  const char *path = subject->runner->build->files->outside;

  if (path == NULL)
    return NULL;

  g_autofree char *valid = g_utf8_make_valid (path, -1);

  return g_strdup_printf (_ ("It opens “%s”, a file in a folder of your own computer. No judge has "
                             "that, and neither has this test."),
                          BRIEF (valid));
}

static char *
check_standard (const Subject *subject)
{
  const char *standard = subject->runner->build->standard;

  if (subject->runner->program->language != LANGUAGE_CPP || g_str_equal (standard, "-std=c++14"))
    return NULL;
  return g_strdup (_ ("It needs C++17 or later. The contest builds with C++14, where it fails."));
}

static char *
check_declared_memory (const Subject *subject)
{
  guint64 declared = image_get_size (subject->product);

  if (declared <= subject->runner->memory)
    return NULL;
  return g_strdup_printf (_ ("Its arrays take %1$s MiB, and the limit is %2$s MiB. The contest "
                             "counts them even if they are never used."),
                          COUNT (declared / MIB), COUNT (subject->runner->memory / MIB));
}

static char *
check_uninitialized (const Subject *subject)
{
  g_auto (GStrv) found = diagnostics_match (
    subject->runner->build->messages,
    AT_LINE "warning: (?:variable )?(?:'|‘)(\\w+)(?:'|’) (?:is|may be) (?:used )?uninitialized");

  if (found == NULL)
    return NULL;
  return g_strdup_printf (_ ("The compiler warns that “%1$s” may be used at line %2$s before it is "
                             "initialized. It may then hold another value on a judge."),
                          BRIEF (found[2]), found[1]);
}

/* Whether the program still gives the right answers to the judge's first inputs when every variable
 * that it does not set starts out as garbage. FALSE if the compiler cannot build it so. */
static gboolean
withstands_garbage (const Runner *runner, const Judge *judge)
{
  BuildOptions options = { (const char *[]){ "-O0", "-ftrivial-auto-var-init=pattern", NULL },
                           runner->build->standard, runner->memory };

  if (judge == NULL || judge->functions->list_probes == NULL)
    return FALSE;

  g_autoptr (Build) build = build_new (runner->program, &options, runner->cancellable, NULL);
  g_autoptr (GPtrArray) probes = judge->functions->list_probes (judge);
  Runner usual = { runner->program, runner->build, runner->memory, 1, runner->cancellable };
  Runner spoiled = { runner->program, build, runner->memory, 1, runner->cancellable };
  gboolean is_same = build != NULL && probes->len > 0;

  for (guint i = 0; i < probes->len && is_same; i++)
    {
      const TestInput *input = probes->pdata[i];
      g_autoptr (Run) before = runner_run (&usual, input->text, SECONDS_UNOPTIMIZED);
      g_autoptr (Run) after = runner_run (&spoiled, input->text, SECONDS_UNOPTIMIZED);

      is_same = before != NULL && after != NULL && run_get_verdict (after) == TEST_PASSED
                && g_str_equal (before->output, after->output);
    }
  g_clear_error (&usual.error);
  g_clear_error (&spoiled.error);
  return is_same;
}

/* The compiler cannot see that a loop always finds the blank, say, and so warns of many right
 * programs. Its warning is a risk only if garbage changes an answer. */
static void
weigh_uninitialized (TestReport *report, const Subject *subject)
{
  g_autofree char *warning = check_uninitialized (subject);

  if (warning == NULL)
    return;
  if (!withstands_garbage (subject->runner, report->judge))
    {
      report_add_risk (report, g_steal_pointer (&warning));
      return;
    }
  g_ptr_array_add (
    report->notes,
    /* Translators: %s is whole sentences on a variable that may not be initialized. */
    g_strdup_printf (
      _ (
        "%s But garbage in it changed none of the answers to a few small inputs, so the warning may be false."),
      warning));
}

static char *
check_missing_return (const Subject *subject)
{
  g_auto (GStrv) found = diagnostics_match (
    subject->runner->build->messages, AT_LINE
    "warning: (?:no return statement in function returning|control reaches end of) non-void");

  if (found == NULL)
    return NULL;
  return g_strdup_printf (_ ("The compiler warns that the function that ends at line %s must "
                             "return a value, but may end without “return”."),
                          found[1]);
}

static char *
check_pause (const Subject *subject)
{
  g_auto (GStrv) found =
    diagnostics_match (subject->code, "(?i)\\bsystem\\s*\\(\\s*\"(pause[^\"]*)\"");

  if (found == NULL || !is_built_in (subject, found[1]))
    return NULL;
  return g_strdup (_ ("It calls system(\"pause\"). A judge may forbid that, wait for ever, or take "
                      "its message for output."));
}

/* This and the next build with MinGW, on Windows, but not with the contest's library. */
static char *
check_gets (const Subject *subject)
{
  if (subject->runner->program->language != LANGUAGE_CPP || !code_has (subject, "\\bgets\\s*\\("))
    return NULL;
  if (code_has (subject, "(?:define|void|int|bool|char|string)[\\s*]+gets\\b"))
    return NULL;
  return g_strdup (_ ("It calls gets(), which the contest’s C++14 does not have."));
}

/* Whether @name stands outside of all brackets. */
static gboolean
has_global (const char *code, const char *name)
{
  gsize length = strlen (name);
  int depth = 0;

  for (const char *at = code; *at != '\0'; at++)
    {
      gboolean begins_word = at == code || !(g_ascii_isalnum (at[-1]) || at[-1] == '_');

      if (*at == '(' || *at == '{')
        depth++;
      if (*at == ')' || *at == '}')
        depth--;
      if (depth == 0 && begins_word && g_str_has_prefix (at, name) && !g_ascii_isalnum (at[length])
          && at[length] != '_')
        return TRUE;
    }
  return FALSE;
}

static char *
check_math_names (const Subject *subject)
{
  static const char *const names[] = { "y0", "y1", "yn", "j0", "j1", "jn" };

  if (!code_has (subject, "include\\s*<(cmath|math\\.h|bits/stdc\\+\\+\\.h)>"))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *renaming = g_strdup_printf ("define\\s+%s\\b", names[i]);

      if (has_global (subject->code, names[i]) && !code_has (subject, renaming))
        return g_strdup_printf (_ ("It has a global “%s”. In the contest that name belongs to "
                                   "<cmath>, and the build fails."),
                                names[i]);
    }
  return NULL;
}

static char *
check_stream_modes (const Subject *subject)
{
  if (code_has (subject, "\\bfreopen\\s*\\([^;]*,\\s*\"r[bt]?\"\\s*,\\s*stdout"))
    return g_strdup (
      _ ("It opens stdout with \"r\", so nothing can be printed. Output needs \"w\"."));
  if (code_has (subject, "\\bfreopen\\s*\\([^;]*,\\s*\"w[bt]?\"\\s*,\\s*stdin"))
    return g_strdup (_ ("It opens stdin with \"w\", which empties the input. Input needs \"r\"."));
  return NULL;
}

static char *
check_early_close (const Subject *subject)
{
  if (!code_has (subject, "sync_with_stdio\\s*\\(\\s*(false|0)")
      || !code_has (subject, "\\bcout\\b") || !code_has (subject, "\\bfclose\\s*\\(\\s*stdout"))
    return NULL;
  return g_strdup (_ ("After sync_with_stdio(false), cout holds its output back until the end, and "
                      "fclose(stdout) closes the file before that. Remove the fclose."));
}

/* For a program that passed. */
static const RiskCheck risks[] = {
  check_standard, check_declared_memory, check_pause, check_gets, check_math_names, NULL,
};

/* For one that gave no answer at all. */
static const RiskCheck causes_of_silence[] = { check_stream_modes, check_early_close, NULL };

void
report_add_risk (TestReport *report, char *sentence)
{
  g_free (report->reason);
  report->reason = g_strdup_printf (
    ngettext ("No fault in %u input, but the contest may still give it 0.",
              "No fault in %u inputs, but the contest may still give it 0.", report->tried),
    report->tried);
  report->is_at_risk = TRUE;
  g_ptr_array_insert (report->notes, 0, sentence);
}

void
report_file_risk (TestReport *report, const Run *run)
{
  char *sentence = check_file_names (run);

  if (sentence != NULL)
    report_add_risk (report, sentence);
}

static void
add_cause (TestReport *report, const Subject *subject, RiskCheck check)
{
  char *sentence = check (subject);

  if (sentence != NULL)
    g_ptr_array_insert (report->notes, 0, sentence);
}

static void
add_causes (TestReport *report, const Subject *subject)
{
  gboolean is_silent = report->verdict == TEST_UNKNOWN_PUZZLE
                       || (report->verdict == TEST_WRONG && g_strcmp0 (report->output, "") == 0);
  gboolean is_unexplained = report->line == 0 && report->mistakes == 0;

  if (is_unexplained && (report->verdict == TEST_WRONG || report->verdict == TEST_CRASHED))
    add_cause (report, subject, check_uninitialized);
  /* In C++ the sanitizers tell whether that really happens. In C they cannot. */
  if (is_unexplained && subject->runner->program->language == LANGUAGE_C)
    add_cause (report, subject, check_missing_return);
  for (int i = 0; is_silent && causes_of_silence[i] != NULL; i++)
    add_cause (report, subject, causes_of_silence[i]);
}

static void
add_risks (TestReport *report, const Subject *subject)
{
  weigh_uninitialized (report, subject);
  for (int i = 0; risks[i] != NULL; i++)
    {
      char *sentence = risks[i](subject);

      if (sentence != NULL)
        report_add_risk (report, sentence);
    }
}

void
report_risks (TestReport *report, const Runner *runner)
{
  if (report->verdict != TEST_PASSED)
    add_cause (report, &(Subject){ runner }, check_path);
  if (runner->program->language != LANGUAGE_C && runner->program->language != LANGUAGE_CPP)
    return;

  g_autofree char *source = program_get_text (runner->program);
  g_autofree char *code = remove_comments (source);
  g_autoptr (GBytes) product = temp_folder_read (runner->build->folder, runner->build->product);
  Subject subject = { runner, code, product };

  if (product == NULL)
    return;
  if (report->verdict == TEST_PASSED)
    add_risks (report, &subject);
  else
    add_causes (report, &subject);
}
