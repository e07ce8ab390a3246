#include "config.h"

#include "cli/cli.h"

#include "document/storage.h"
#include "platform/language.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

static const struct
{
  const char *name;
  Status (*run) (Invocation *call, char ***arguments);
  const char *summary;
} commands[] = {
  { "solve", run_solve, N_ ("Print the answer, as a contest judge expects it") },
  { "trace", run_trace, N_ ("Print each step of the search as a line of JSON") },
  { "compare", run_compare, N_ ("Show what switching each technique does") },
  { "check", run_check, N_ ("Say whether a program’s output is right, and if not, why") },
  { "profile", run_profile, N_ ("Count the calls and the cuts of your own C or C++ program") },
  { "test", run_test, N_ ("Look for a small input that breaks a program, and name the mistake") },
  { "export", run_export, N_ ("Write a picture, a graph, a handout or the puzzle to a file") },
  { "generate", run_generate, N_ ("Print a new solvable puzzle, or an input for a problem") },
  { "problems", run_problems, N_ ("List the built-in problems") },
  { "describe", run_describe, N_ ("Draft a problem’s input.txt from sample inputs") },
  { "techniques", run_techniques, N_ ("List the techniques") },
};

static void
print_version (void)
{
  print_result ("search-tutor-cli %s\n", PACKAGE_VERSION);
}

static void
print_help (void)
{
  print_result ("%s\n\n", _ ("Usage: search-tutor-cli COMMAND [OPTION…] [FILE]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    print_result ("  %-12s%s\n", commands[i].name, _ (commands[i].summary));
  print_result (
    "\n%s\n",
    _ (
      "Without FILE, or with -, the puzzle is read from standard input.\nRun “search-tutor-cli COMMAND --help” for the options."));
}

/* Options may come before the command too, so it is the first word that names one. */
static int
find_command (char **arguments, gsize *command)
{
  for (int at = 1; arguments[at] != NULL; at++)
    for (*command = 0; *command < G_N_ELEMENTS (commands); (*command)++)
      if (g_str_equal (arguments[at], commands[*command].name) && (at == 1 || *arguments[1] == '-'))
        return at;
  return 0;
}

static Status
run_without_command (const char *first)
{
  if (first == NULL)
    return report_usage (_ ("a command is missing"));
  if (g_str_equal (first, "--version"))
    print_version ();
  else if (g_str_equal (first, "--help") || g_str_equal (first, "-h")
           || g_str_equal (first, "help"))
    print_help ();
  else
    return report_usage (_ ("“%s” is not a command"), first);
  return STATUS_DONE;
}

static Status
dispatch (char **argv)
{
  g_auto (Invocation) call = { .path = "-" };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gsize command = 0;
  int at = find_command (argv, &command);

  if (at == 0)
    return run_without_command (argv[1]);
  for (int i = 0; argv[i] != NULL; i++)
    if (i != at)
      g_strv_builder_add (builder, argv[i]);

  g_auto (GStrv) arguments = g_strv_builder_end (builder);

  call.command = commands[command].name;
  call.summary = _ (commands[command].summary);
  return commands[command].run (&call, &arguments);
}

int
cli_main (int argc, char **argv)
{
  language_init (NULL);

  Status status = argc > 0 ? dispatch (argv) : STATUS_USAGE;

  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;
  if (errno != EPIPE)
    g_printerr (_ ("search-tutor-cli: the output cannot be written: %s\n"), g_strerror (errno));
  return STATUS_BAD_INPUT;
}

Status
invocation_parse (Invocation *call, const GOptionEntry *entries, gboolean takes_file,
                  char ***arguments)
{
  g_autofree char *program = g_strconcat ("search-tutor-cli ", call->command, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (takes_file ? _ ("[FILE]") : NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (program);
  g_option_context_set_summary (context, call->summary);
  g_option_context_set_main_group (context, options_new_group (&call->options));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, &error)
      || !options_check_switches (&call->options, call->options.hints.puzzle, &error))
    return report_usage ("%s", error->message);
  if (call->options.version)
    {
      print_version ();
      exit (STATUS_DONE);
    }

  char **files = *arguments + 1 + (g_strcmp0 ((*arguments)[1], "--") == 0);

  if (g_strv_length (files) > (takes_file ? 1 : 0))
    return report_usage (_ ("“%s” is one argument too many"), files[takes_file ? 1 : 0]);
  if (*files != NULL)
    call->path = *files;
  call->name =
    g_str_equal (call->path, "-") ? g_strdup ("<stdin>") : g_filename_display_name (call->path);
  return STATUS_DONE;
}

Status
invocation_parse_for_program (Invocation *call, const GOptionEntry *entries, char ***arguments)
{
  call->options.for_program = TRUE;
  return invocation_parse (call, entries, FALSE, arguments);
}

static void
print_warning (gpointer data, gpointer name)
{
  const GError *warning = data;
  Span span = text_error_get_span (warning);

  g_printerr (_ ("%1$s:%2$d:%3$d: warning: %4$s\n"), (const char *) name, span.line, span.column,
              warning->message);
}

static void
warn_of_mistakes (const Invocation *call)
{
  const Puzzle *puzzle = call->setup->puzzle;

  for (int i = 0; i < puzzle->n_techniques; i++)
    {
      const Technique *mistake = &puzzle->techniques[i];

      if (!HAS_TECHNIQUE (setup_get_mistakes (call->setup), i))
        continue;
      if (mistake->only_slows)
        g_printerr (_ ("%1$s: warning: %2$s is a mistake. %3$s\n"), call->name, mistake->name,
                    _ (mistake->reason));
      else
        g_printerr (_ ("%1$s: warning: %2$s is a mistake, so the answer may be wrong. %3$s\n"),
                    call->name, mistake->name, _ (mistake->reason));
    }
}

Status
invocation_load (Invocation *call, Preset fallback)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (GBytes) bytes = storage_read (call->path, &error);

  call->document =
    bytes != NULL ? document_from_bytes (bytes, call->options.hints, warnings, &error) : NULL;
  if (g_error_matches (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE))
    return report_usage ("%s", error->message);
  if (call->document == NULL)
    return report_error (error, call->name);
  g_ptr_array_foreach (warnings, print_warning, call->name);
  if (!options_check_switches (&call->options, call->document->detection.puzzle, &error))
    return report_usage ("%s", error->message);
  call->setup = options_get_setup (&call->options, call->document, fallback);
  if (!options_check_setup (&call->options, call->setup, &error))
    return report_usage ("%s", error->message);
  warn_of_mistakes (call);
  return STATUS_DONE;
}

Status
invocation_open_for_report (Invocation *call, char ***arguments, Preset preset, gboolean *json)
{
  const GOptionEntry entries[] = { { "json", 0, 0, G_OPTION_ARG_NONE, json,
                                     N_ ("Print JSON, with the counts"), NULL },
                                   G_OPTION_ENTRY_NULL };
  Status status = invocation_parse (call, entries, TRUE, arguments);

  return status == STATUS_DONE ? invocation_load (call, preset) : status;
}

void
invocation_clear (Invocation *call)
{
  options_clear (&call->options);
  g_clear_pointer (&call->setup, setup_unref);
  g_clear_pointer (&call->document, document_free);
  g_free (call->name);
}
