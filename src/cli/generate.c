/* search-tutor-cli generate */
#include "cli/cli.h"

#include "cli/consent.h"
#include "judges/problem/problem.h"
#include "tools/generate.h"

#include <glib/gi18n.h>

static Status
print_problem_input (const char *name, Size size, guint32 seed)
{
  static const int scales[N_SIZES] = { [SIZE_SMALL] = 30, [SIZE_MEDIUM] = 80, [SIZE_LARGE] = 100 };
  g_autoptr (GError) error = NULL;
  g_autoptr (Judge) judge = (Judge *) problem_load (name, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return report_usage ("%s", error->message);
  if (judge == NULL)
    return report_error (error, "search-tutor-cli");

  Status status = consent_check ();

  if (status != STATUS_DONE)
    return status;

  g_autofree char *text = problem_draw_one (judge, seed, scales[size], &error);

  if (text == NULL)
    return report_error (error, "search-tutor-cli");
  print_result ("%s", text);
  return STATUS_DONE;
}

Status
run_generate (Invocation *call, char ***arguments)
{
  g_autofree char *size_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *problem = NULL;
  const GOptionEntry entries[] = {
    { "problem", 0, 0, G_OPTION_ARG_FILENAME, &problem, N_ ("Print an input for this problem"),
      N_ ("FOLDER|NAME") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_ ("small (the default), medium or large"),
      N_ ("SIZE") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The same seed gives the same puzzle"),
      "N" },
    NO_SANDBOX_OPTION,
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  Size size = SIZE_SMALL;
  guint64 seed = g_random_int ();
  Status status = invocation_parse (call, entries, FALSE, arguments);

  if (status != STATUS_DONE)
    return status;
  if (call->options.hints.puzzle == NULL && problem == NULL)
    return report_usage (_ ("%s is required"), "--puzzle");
  if (call->options.hints.puzzle != NULL && problem != NULL)
    return report_usage (_ ("give --puzzle or --problem, but not both"));
  if (size_text != NULL && !size_from_name (size_text, &size))
    return report_usage (_ ("%1$s cannot be “%2$s”; expected %3$s"), "--size", size_text,
                         "small, medium, large");
  if (seed_text != NULL && !options_parse_count ("--seed", seed_text, &seed, &error))
    return report_usage ("%s", error->message);
  if (problem != NULL)
    return print_problem_input (problem, size, (guint32) (seed ^ seed >> 32));

  g_autofree char *text =
    generate_puzzle (call->options.hints.puzzle, size, (guint32) (seed ^ seed >> 32), NULL);

  print_result ("%s", text);
  return STATUS_DONE;
}
