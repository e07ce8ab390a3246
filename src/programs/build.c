#include "config.h"

#include "programs/build.h"

#include "platform/process.h"
#include "platform/tool-choice.h"
#include "programs/diagnostics.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *tool;
  const char *variable;
  const char *source_name;
  /* Spelled as the oldest compilers that have them do. */
  const char *standards[4];
} Toolchain;

static const Toolchain toolchains[] = {
  [LANGUAGE_C] = { "gcc", "CC", "program.c", { "-std=gnu11", "-std=gnu2x" } },
  [LANGUAGE_CPP] = { "g++", "CXX", "program.cpp", { "-std=c++14", "-std=c++1z", "-std=c++2a" } },
  [LANGUAGE_PYTHON] = { "python3", NULL, "program.py" },
  [LANGUAGE_PASCAL] = { "fpc", NULL, "program.pas" },
};

static const ProcessLimits build_limits = {
  .cpu_seconds = 30,
  .wall_seconds = 30,
  .memory = 1024 * MIB,
  .stack = 64 * MIB,
  .output = MIB,
  .file_size = 512 * MIB,
};

/* The tool, with any words that follow it in CC or CXX. */
static GStrv
find_tool (const Toolchain *toolchain, GError **error)
{
  const char *chosen = toolchain->variable != NULL ? g_getenv (toolchain->variable) : NULL;
  g_auto (GStrv) words = NULL;

  if (chosen == NULL || *chosen == '\0')
    chosen = toolchain->tool;
  if (g_file_test (chosen, G_FILE_TEST_IS_REGULAR)
      || !g_shell_parse_argv (chosen, NULL, &words, NULL))
    words = g_strdupv ((char *[]){ (char *) chosen, NULL });

  char *path = tool_find_chosen (words[0]);

  if (path == NULL)
    path = tool_find (words[0]);
  if (path == NULL)
    {
      g_autofree char *advice = tool_advice (toolchain->tool);
      g_autofree char *name = g_filename_display_name (words[0]);

      /* Translators: a compiler such as g++, and a sentence that says how to install it. */
      g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_NO_TOOL, _ ("“%s” was not found. %s"), name,
                   advice);
      return NULL;
    }
  g_free (words[0]);
  words[0] = path;
  return g_steal_pointer (&words);
}

static void
add_c_words (GStrvBuilder *words, const Build *build, const BuildOptions *options)
{
  g_auto (GStrv) stack = stack_flags (options->stack != 0 ? options->stack : 128 * MIB);

  g_strv_builder_add_many (words, "-O2", build->standard, "-DONLINE_JUDGE", build->source_name,
                           "-o", build->product, "-lm", NULL);
  g_strv_builder_addv (words, (const char **) stack);
  if (options->sanitized)
    g_strv_builder_add_many (words, "-O0", "-g", "-Wall", "-fsanitize=address,undefined", NULL);
  if (options->flags != NULL)
    g_strv_builder_addv (words, (const char **) options->flags);
}

static ProcessResult *
compile (const Build *build, Language language, GStrv tool, const BuildOptions *options,
         GCancellable *cancellable, GError **error)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_addv (words, (const char **) tool);
  if (language == LANGUAGE_PYTHON)
    g_strv_builder_add_many (words, "-m", "py_compile", build->source_name, NULL);
  else if (language == LANGUAGE_PASCAL)
    g_strv_builder_add_many (words, "-O2", "-gl", "-dONLINE_JUDGE", build->source_name, NULL);
  else
    add_c_words (words, build, options);

  g_auto (GStrv) argv = g_strv_builder_end (words);
  ProcessRequest request = { (const char *const *) argv, build->folder, .limits = build_limits };

  return process_run (&request, cancellable, error);
}

static char *
collect_messages (const ProcessResult *result)
{
  g_autofree char *both = g_strconcat (result->errors->str, result->output->str, NULL);

  return g_utf8_make_valid (both, -1);
}

/* Of the standards that fail, the one with the fewest errors is nearest to what was meant. */
static gboolean
compile_by_any_standard (Build *build, Language language, GStrv tool, const BuildOptions *options,
                         GCancellable *cancellable, GError **error)
{
  const char *only[] = { options->standard, NULL };
  const char *const *standards = only[0] != NULL ? only : toolchains[language].standards;
  g_autofree char *nearest = NULL;

  for (int i = 0; i == 0 || standards[i] != NULL; i++)
    {
      build->standard = standards[i];

      g_autoptr (ProcessResult) result =
        compile (build, language, tool, options, cancellable, error);

      if (result == NULL)
        return FALSE;
      if (result->end != PROCESS_EXITED && result->end != PROCESS_CRASHED)
        return text_fail (error, (Span){ 0 }, _ ("The build took too much time or memory."));

      g_autofree char *messages = collect_messages (result);
      int n_errors = diagnostics_count_errors (messages);

      if (result->end == PROCESS_EXITED && result->status == 0)
        {
          build->messages = g_steal_pointer (&messages);
          return TRUE;
        }
      if (nearest == NULL || (n_errors > 0 && n_errors < diagnostics_count_errors (nearest)))
        {
          g_free (nearest);
          nearest = g_steal_pointer (&messages);
        }
    }
  return diagnostics_fail (nearest, error);
}

static GStrv
make_command (const Build *build, const char *interpreter)
{
  g_autofree char *path = g_build_filename (build->folder, build->product, NULL);

  if (interpreter != NULL)
    return g_strdupv ((char *[]){ (char *) interpreter, path, NULL });
  return g_strdupv ((char *[]){ path, NULL });
}

static gboolean
make_product (Build *build, const Program *program, const BuildOptions *options,
              GCancellable *cancellable, GError **error)
{
  gboolean compiled = program->language != LANGUAGE_EXECUTABLE;
  gboolean interpreted = program->language == LANGUAGE_PYTHON;
  g_auto (GStrv) tool = compiled ? find_tool (&toolchains[program->language], error) : NULL;
  gsize size;
  const char *bytes = g_bytes_get_data (program->source, &size);

  if (compiled && tool == NULL)
    return FALSE;
  build->product = g_strconcat ("program", interpreted ? ".py" : executable_suffix (), NULL);
  build->source_name = compiled ? toolchains[program->language].source_name : build->product;
  build->command = make_command (build, interpreted ? tool[0] : NULL);
  return temp_folder_write (build->folder, build->source_name, size > 0 ? bytes : "", size, error)
         && (!compiled
             || compile_by_any_standard (build, program->language, tool, options, cancellable,
                                         error));
}

Build *
build_new (const Program *program, const BuildOptions *options, GCancellable *cancellable,
           GError **error)
{
  static const BuildOptions plain = { 0 };
  g_autoptr (Build) build = g_new0 (Build, 1);

  options = options != NULL ? options : &plain;
  build->sanitized = options->sanitized;
  build->folder = temp_folder_new (error);
  if (build->folder == NULL || !make_product (build, program, options, cancellable, error))
    return NULL;

  g_autoptr (GBytes) product = temp_folder_read (build->folder, build->product);

  if (product == NULL)
    {
      text_fail (error, (Span){ 0 }, _ ("The compiler made no program from this file."));
      return NULL;
    }
  build->files =
    file_names_find (options->original != NULL ? options->original : program->source, product);
  return g_steal_pointer (&build);
}

void
build_free (Build *build)
{
  g_clear_pointer (&build->folder, temp_folder_free);
  g_free (build->product);
  g_free (build->messages);
  g_strfreev (build->command);
  g_clear_pointer (&build->files, file_names_free);
  g_free (build);
}

gboolean
build_wants_other_compiler (const Program *program, const GError *error)
{
  if (program == NULL || (program->language != LANGUAGE_C && program->language != LANGUAGE_CPP))
    return FALSE;

  const Toolchain *toolchain = &toolchains[program->language];
  const char *overruling = g_getenv (toolchain->variable);
  g_autofree char *chosen = tool_find_chosen (toolchain->tool);

  if (overruling != NULL && *overruling != '\0')
    return FALSE;
  return g_error_matches (error, PROGRAM_ERROR, PROGRAM_ERROR_NO_TOOL)
         || (chosen != NULL && error->domain != PROGRAM_ERROR);
}
