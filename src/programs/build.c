#include "config.h"

#include "programs/build.h"

#include "platform/tool-choice.h"
#include "programs/compile.h"
#include "programs/room.h"
#include "programs/toolchain.h"
#include "text/error.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean
copy_file (const Build *build, const char *name, GBytes *contents, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (contents, &size);

  return temp_folder_write (build->folder, name, size > 0 ? bytes : "", (gssize) size, error);
}

static gboolean
copy_other_files (const Build *build, GHashTable *files, GError **error)
{
  GHashTableIter iter;
  gpointer name, contents;

  g_hash_table_iter_init (&iter, files);
  while (g_hash_table_iter_next (&iter, &name, &contents))
    if (!copy_file (build, name, contents, error))
      return FALSE;
  return TRUE;
}

static gboolean
make_product (Build *build, const Program *program, const BuildOptions *options,
              GCancellable *cancellable, GError **error)
{
  const char *suffix = program->language == LANGUAGE_PYTHON ? ".py" : executable_suffix ();

  build->product = g_strconcat ("program", suffix, NULL);
  if (program->language == LANGUAGE_EXECUTABLE)
    {
      build->source_name = build->product;
      return copy_file (build, build->source_name, program->source, error);
    }

  const Toolchain *toolchain = toolchain_get (program->language);
  g_auto (GStrv) tool = toolchain_find (toolchain, error);

  if (tool == NULL)
    return FALSE;
  build->tool = g_strdup (tool[0]);
  build->source_name = toolchain->source_name;
  if (!copy_file (build, build->source_name, program->source, error))
    return FALSE;
  return compile_program (build, program, tool, options, cancellable, error);
}

static void
make_runnable (Build *build, Language language)
{
  g_autofree char *path = g_build_filename (build->folder, build->product, NULL);

  /* Under Landlock the linker cannot do this itself. */
  g_chmod (path, 0700);
  if (language == LANGUAGE_PYTHON)
    build->command = g_strdupv ((char *[]){ build->tool, path, NULL });
  else
    build->command = g_strdupv ((char *[]){ path, NULL });
}

/* When in doubt it is not, which costs only time. */
static gboolean
runs_alone (Language language, GBytes *source)
{
  g_autoptr (GRegex) regex =
    g_regex_new ("system|popen|spawn|exec[lv]|getch\\b|kbhit|conio|windows\\.h|\"con\"",
                 G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  gsize size;
  const char *text = g_bytes_get_data (source, &size);

  if (size == 0 || (language != LANGUAGE_C && language != LANGUAGE_CPP))
    return FALSE;
  return !g_regex_match_full (regex, text, (gssize) size, 0, 0, NULL, NULL);
}

Build *
build_new (const Program *program, const BuildOptions *options, GCancellable *cancellable,
           GError **error)
{
  static const BuildOptions plain = { 0 };
  g_autoptr (Build) build = g_new0 (Build, 1);

  if (options == NULL)
    options = &plain;
  build->sanitized = options->sanitized;
  build->idle_rooms = g_async_queue_new_full ((GDestroyNotify) room_free);
  build->folder = temp_folder_new (error);
  if (build->folder == NULL)
    return NULL;
  if (options->files != NULL && !copy_other_files (build, options->files, error))
    return NULL;
  if (!make_product (build, program, options, cancellable, error))
    return NULL;

  g_autoptr (GBytes) product = temp_folder_read (build->folder, build->product);
  GBytes *source = options->original != NULL ? options->original : program->source;

  if (product == NULL)
    {
      text_fail (error, (Span){ 0 }, _ ("The compiler made no program from this file."));
      return NULL;
    }
  make_runnable (build, program->language);
  build->files = file_names_find (source, product);
  build->alone = runs_alone (program->language, source);
  return g_steal_pointer (&build);
}

void
build_free (Build *build)
{
  g_async_queue_unref (build->idle_rooms);
  g_clear_pointer (&build->folder, temp_folder_free);
  g_free (build->product);
  g_free (build->messages);
  g_free (build->tool);
  g_strfreev (build->command);
  g_clear_pointer (&build->files, file_names_free);
  g_free (build);
}

gboolean
build_wants_other_compiler (const Program *program, const GError *error)
{
  if (program == NULL || (program->language != LANGUAGE_C && program->language != LANGUAGE_CPP))
    return FALSE;

  const Toolchain *toolchain = toolchain_get (program->language);
  const char *overruling = g_getenv (toolchain->variable);
  g_autofree char *chosen = tool_find_chosen (toolchain->tool);

  if (overruling != NULL && *overruling != '\0')
    return FALSE;
  return g_error_matches (error, PROGRAM_ERROR, PROGRAM_ERROR_NO_TOOL)
         || (chosen != NULL && error->domain != PROGRAM_ERROR);
}
