#include "programs/run.h"

#include <string.h>

#define MOST_OUTPUT (16 * MIB)
#define MOST_FILE_SIZE (64 * MIB)
#define MOST_KEPT ((gsize) 64 * 1024)

/* A file that was written on Windows has CRLF. */
static char *
make_text (const char *bytes, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (length > 0 ? bytes : "", MIN (length, MOST_KEPT));
  g_auto (GStrv) lines = g_strsplit (valid, "\r\n", -1);

  return g_strjoinv ("\n", lines);
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\r\n")] == '\0';
}

/* A .out file comes before standard output, and that before any other file that it wrote. */
static char *
find_output (const TempFolder *folder, GStrv before, const GString *printed)
{
  g_auto (GStrv) names = temp_folder_list (folder);
  char *output = make_text (printed->str, printed->len);

  for (char **name = names; *name != NULL; name++)
    {
      if (g_strv_contains ((const char *const *) before, *name) || **name == '.'
          || !(is_blank (output) || g_str_has_suffix (*name, ".out")))
        continue;

      g_autoptr (GBytes) bytes = temp_folder_read (folder, *name);

      if (bytes != NULL && g_bytes_get_size (bytes) > 0)
        {
          g_free (output);
          output = make_text (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
        }
    }
  return output;
}

static ProcessResult *
start (const Build *build, const char *input, const RunOptions *options, const TempFolder *folder,
       GCancellable *cancellable, GError **error)
{
  ProcessRequest request = {
    .argv = (const char *const *) build->command,
    .folder = folder,
    .readable = (const char *[]){ build->folder, NULL },
    .environment = options->environment,
    .input = input,
    .limits = { .cpu_seconds = options->seconds,
                .wall_seconds = options->seconds + 1,
                .memory = options->memory,
                .stack = options->memory,
                .output = MOST_OUTPUT,
                .file_size = MOST_FILE_SIZE },
    .sanitized = build->sanitized,
  };

  return process_run (&request, cancellable, error);
}

Run *
run_new (const Build *build, const char *input, const RunOptions *options,
         GCancellable *cancellable, GError **error)
{
  g_autoptr (TempFolder) own = options->folder == NULL ? temp_folder_new (error) : NULL;
  const TempFolder *folder = own != NULL ? own : options->folder;

  if (folder == NULL)
    return NULL;
  for (char **name = build->input_names; *name != NULL; name++)
    temp_folder_write (folder, *name, input, -1, NULL);

  g_auto (GStrv) before = temp_folder_list (folder);
  g_autoptr (ProcessResult) result = start (build, input, options, folder, cancellable, error);

  if (result == NULL)
    return NULL;

  Run *run = g_new (Run, 1);

  *run = (Run){ result->end,
                result->status,
                result->crash,
                result->cpu_seconds,
                find_output (folder, before, result->output),
                make_text (result->errors->str, result->errors->len) };
  return run;
}

void
run_free (Run *run)
{
  g_free (run->output);
  g_free (run->errors);
  g_free (run);
}
