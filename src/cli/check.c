/* search-tutor-cli check */
#include "cli/cli.h"

#include "document/storage.h"
#include "text/decode.h"
#include "tools/check.h"

#include <glib/gi18n.h>

static Status
judge_file (Invocation *call, const char *path)
{
  static const Status statuses[] = {
    [RULING_RIGHT] = STATUS_DONE, [RULING_WRONG] = STATUS_WRONG, [RULING_UNKNOWN] = STATUS_STOPPED
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = storage_read (path, &error);
  g_autoptr (GArray) readings =
    bytes != NULL ? decode_bytes (bytes, call->options.hints.encoding, &error) : NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (readings == NULL)
    return report_error (error, name);

  Ticker *ticker = ticker_start ();
  g_autoptr (Check) check = check_output (call->setup, g_array_index (readings, Decoding, 0).text,
                                          call->options.limits, NULL);

  ticker_stop (ticker);
  print_result ("%s\n", check->judgement.reason);
  for (int i = 0; i < check->n_culprits; i++)
    {
      g_autofree char *culprit = check_describe_culprit (check, i);

      print_result ("%s\n", culprit);
    }
  if (check->judgement.ruling == RULING_WRONG)
    print_result ("%s\n", _ ("One output can have many causes. To find out which, test the program "
                             "itself: search-tutor-cli test PROGRAM"));
  return statuses[check->judgement.ruling];
}

Status
run_check (Invocation *call, char ***arguments)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file that holds the answer to check, or - for standard input"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };
  Status status = invocation_parse (call, entries, TRUE, arguments);

  if (status != STATUS_DONE)
    return status;
  if (output == NULL)
    return report_usage (_ ("%s is required"), "--output");
  if (g_str_equal (output, "-") && g_str_equal (call->path, "-"))
    return report_usage (_ ("the puzzle and the output cannot both come from standard input"));
  status = invocation_load (call, PRESET_TEXTBOOK);
  return status == STATUS_DONE ? judge_file (call, output) : status;
}
