#include "config.h"

#include "programs/toolchain.h"

#include "platform/tool-choice.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The standards are spelled as the oldest compilers that have them do. */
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

const Toolchain *
toolchain_get (Language language)
{
  return &toolchains[language];
}

/* The variable holds either a path, which may have spaces, or words as for a shell. */
static GStrv
get_wanted_words (const Toolchain *toolchain)
{
  const char *wanted = toolchain->variable != NULL ? g_getenv (toolchain->variable) : NULL;
  GStrv words = NULL;

  if (wanted == NULL || *wanted == '\0')
    wanted = toolchain->tool;
  else if (!g_file_test (wanted, G_FILE_TEST_IS_REGULAR))
    g_shell_parse_argv (wanted, NULL, &words, NULL);
  if (words == NULL)
    words = g_strdupv ((char *[]){ (char *) wanted, NULL });
  return words;
}

GStrv
toolchain_find (const Toolchain *toolchain, GError **error)
{
  g_auto (GStrv) words = get_wanted_words (toolchain);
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

char *
toolchain_identify (GStrv command)
{
  g_autofree char *words = g_strjoinv ("\n", command);
  GStatBuf status = { 0 };

  g_stat (command[0], &status);
  return g_strdup_printf ("%s\n%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, words,
                          (gint64) status.st_size, (gint64) status.st_mtime);
}

ProcessResult *
toolchain_run (GStrv command, const TempFolder *folder, const char *readable,
               GCancellable *cancellable, GError **error)
{
  SandboxPlan plan = { folder, command[0], (const char *[]){ readable, NULL } };
  g_autoptr (Sandbox) sandbox = sandbox_new (&plan, error);
  /* Some builds of GCC would speak Chinese, and diagnostics.c reads only English. */
  ProcessRequest request = { .argv = (const char *const *) command,
                             .environment = (const char *[]){ "LC_ALL=C", NULL },
                             .limits = build_limits };

  if (sandbox == NULL)
    return NULL;
  return process_run (sandbox, &request, cancellable, error);
}

gboolean
toolchain_succeeded (const ProcessResult *result)
{
  return result != NULL && result->end == PROCESS_EXITED && result->status == 0;
}
