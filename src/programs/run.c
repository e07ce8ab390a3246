#include "programs/run.h"

#include "platform/system.h"
#include "programs/room.h"

#include <string.h>

#define MOST_OUTPUT (16 * MIB)
#define MOST_FILE_SIZE (64 * MIB)
#define MOST_ERRORS ((gsize) 64 * 1024)

/* A file that was written on Windows has CRLF. */
static char *
make_text (const char *bytes, gsize length)
{
  if (length == 0)
    return g_strdup ("");

  char *text = g_utf8_make_valid (bytes, (gssize) length);
  char *end = text;

  for (const char *at = text; *at != '\0'; at++)
    if (at[0] != '\r' || at[1] != '\n')
      *end++ = *at;
  *end = '\0';
  return text;
}

static char *
make_name (const char *name)
{
  return name != NULL ? g_utf8_make_valid (name, -1) : NULL;
}

/* On Windows the same bytes name one file in C and another in Python, so both are written. */
static void
offer_input (const TempFolder *folder, const FileNames *files, const char *input)
{
  for (char **name = files->inputs; *name != NULL; name++)
    {
      g_autofree char *in_c = system_name_from_c (*name);

      temp_folder_write (folder, *name, input, -1, NULL);
      if (in_c != NULL && !g_str_equal (in_c, *name))
        temp_folder_write (folder, in_c, input, -1, NULL);
    }
}

static gboolean
is_blank (const GString *text)
{
  return strspn (text->str, " \t\r\n") == text->len;
}

/* The answer is the likeliest of the files that it wrote, unless standard output is likelier. */
static void
find_answer (Run *run, const FileNames *files, const TempFolder *folder, GStrv before,
             const GString *standard_output)
{
  g_auto (GStrv) names = temp_folder_list (folder);
  AnswerRank best = is_blank (standard_output) ? ANSWER_NEVER : ANSWER_IF_NOTHING_PRINTED;

  run->printed = g_bytes_new (standard_output->str, standard_output->len);
  for (char **name = names; *name != NULL; name++)
    {
      if (g_strv_contains ((const char *const *) before, *name))
        continue;

      AnswerRank rank = file_names_rank (files, *name);

      if (rank <= best)
        continue;

      g_autoptr (GBytes) bytes = temp_folder_read (folder, *name);

      if (bytes == NULL || g_bytes_get_size (bytes) == 0)
        continue;
      best = rank;
      g_bytes_unref (run->printed);
      run->printed = g_steal_pointer (&bytes);
      g_free (run->output_file);
      run->output_file = make_name (*name);
    }
}

static Run *
describe_run (const ProcessResult *result, const FileNames *files, const TempFolder *folder,
              GStrv before)
{
  Run *run = g_new0 (Run, 1);

  run->end = result->end;
  run->status = result->status;
  run->crash = result->crash;
  run->seconds = result->cpu_seconds;
  find_answer (run, files, folder, before, result->output);
  if (g_bytes_get_size (run->printed) > MOST_OUTPUT)
    run->end = PROCESS_TOO_MUCH_OUTPUT;
  run->output = make_text (g_bytes_get_data (run->printed, NULL), g_bytes_get_size (run->printed));
  run->errors = make_text (result->errors->str, MIN (result->errors->len, MOST_ERRORS));
  if (!result->read_input)
    run->input_file = make_name (files->input);
  run->outside_file = make_name (files->outside);
  return run;
}

static GStrv
make_command (const Build *build, const RunOptions *options)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_addv (words, (const char **) build->command);
  if (options->arguments != NULL)
    g_strv_builder_addv (words, (const char **) options->arguments);
  return g_strv_builder_end (words);
}

static Run *
run_in (Sandbox *sandbox, const TempFolder *folder, const Build *build, const char *input,
        const RunOptions *options, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) command = make_command (build, options);
  ProcessRequest request = {
    .argv = (const char *const *) command,
    .environment = options->environment,
    .input = input,
    .limits = { .cpu_seconds = options->seconds,
                .wall_seconds = options->seconds + 1,
                .memory = options->memory,
                .stack = options->stack != 0 ? options->stack : options->memory,
                .output = MOST_OUTPUT,
                .file_size = MOST_FILE_SIZE },
    .sanitized = build->sanitized,
    .alone = build->alone,
  };

  offer_input (folder, build->files, input);

  g_auto (GStrv) before = temp_folder_list (folder);
  g_autoptr (ProcessResult) result = process_run (sandbox, &request, cancellable, error);

  if (result == NULL)
    return NULL;
  return describe_run (result, build->files, folder, before);
}

Run *
run_new (const Build *build, const char *input, const RunOptions *options,
         GCancellable *cancellable, GError **error)
{
  if (options->folder != NULL)
    {
      g_autoptr (Sandbox) sandbox = room_enclose (build, options->folder, error);

      if (sandbox == NULL)
        return NULL;
      return run_in (sandbox, options->folder, build, input, options, cancellable, error);
    }

  g_autoptr (Room) room = room_take (build, error);

  if (room == NULL)
    return NULL;

  Run *run = run_in (room->sandbox, room->folder, build, input, options, cancellable, error);

  if (run != NULL)
    room_give_back (build, g_steal_pointer (&room));
  return run;
}

void
run_free (Run *run)
{
  g_bytes_unref (run->printed);
  g_free (run->output);
  g_free (run->errors);
  g_free (run->input_file);
  g_free (run->output_file);
  g_free (run->outside_file);
  g_free (run);
}
