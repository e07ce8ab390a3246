/* search-tutor-cli generate */
#include "cli/cli.h"

#include "tools/generate.h"

#include <glib/gi18n.h>

Status
run_generate (Invocation *call, char ***arguments)
{
  g_autofree char *size_text = NULL;
  g_autofree char *seed_text = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_ ("small (the default), medium or large"),
      N_ ("SIZE") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The same seed gives the same puzzle"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GError) error = NULL;
  Size size = SIZE_SMALL;
  guint64 seed = g_random_int ();
  Status status = invocation_parse (call, entries, FALSE, arguments);

  if (status != STATUS_DONE)
    return status;
  if (call->options.hints.puzzle == NULL)
    return report_usage (_ ("%s is required"), "--puzzle");
  if (size_text != NULL && !size_from_name (size_text, &size))
    return report_usage (_ ("%1$s cannot be “%2$s”; expected %3$s"), "--size", size_text,
                         "small, medium, large");
  if (seed_text != NULL && !options_parse_count ("--seed", seed_text, &seed, &error))
    return report_usage ("%s", error->message);

  g_autofree char *text =
    generate_puzzle (call->options.hints.puzzle, size, (guint32) (seed ^ seed >> 32), NULL);

  print_result ("%s", text);
  return STATUS_DONE;
}
