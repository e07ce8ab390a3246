/* A program is tried with the contest's standard, and then with newer ones. Each try uses the
 * precompiled header if there is one, and the source allows it. */
#include "config.h"

#include "programs/compile.h"

#include "programs/cache.h"
#include "programs/diagnostics.h"
#include "programs/precompiled.h"
#include "programs/toolchain.h"

#include <glib/gi18n.h>

#define USUAL_STACK (128 * MIB)

/* The standard, the messages and the product. */
#define KEPT_BUILD "(mss@ay)"
#define KEPT_BUILD_TYPE G_VARIANT_TYPE ("(mssay)")

typedef struct
{
  Build *build;
  const Program *program;
  GStrv tool;
  const BuildOptions *options;
  GCancellable *cancellable;
} Compiling;

/* The tool and its flags, with no file. */
static GStrv
make_compiler (const Compiling *self)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const BuildOptions *options = self->options;

  g_strv_builder_addv (words, (const char **) self->tool);
  if (self->program->language == LANGUAGE_PYTHON)
    g_strv_builder_add_many (words, "-m", "py_compile", NULL);
  else if (self->program->language == LANGUAGE_PASCAL)
    g_strv_builder_add_many (words, "-O2", "-gl", "-dONLINE_JUDGE", NULL);
  else
    {
      g_strv_builder_add_many (words, "-O2", self->build->standard, "-DONLINE_JUDGE", NULL);
      if (options->sanitized)
        g_strv_builder_add_many (words, "-O0", "-g", "-Wall", "-fsanitize=address,undefined", NULL);
      if (options->flags != NULL)
        g_strv_builder_addv (words, (const char **) options->flags);
    }
  return g_strv_builder_end (words);
}

/* @header is a precompiled one, or NULL. */
static GStrv
make_command (const Compiling *self, GStrv compiler, const char *header)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  Language language = self->program->language;

  g_strv_builder_addv (words, (const char **) compiler);
  if (header != NULL)
    {
      g_autofree char *stem = precompiled_get_stem (header);

      g_strv_builder_add_many (words, "-include", stem, NULL);
    }
  g_strv_builder_add (words, self->build->source_name);
  if (language == LANGUAGE_C || language == LANGUAGE_CPP)
    {
      g_auto (GStrv) stack =
        stack_flags (self->options->stack != 0 ? self->options->stack : USUAL_STACK);

      g_strv_builder_add_many (words, "-o", self->build->product, "-lm", NULL);
      g_strv_builder_addv (words, (const char **) stack);
    }
  return g_strv_builder_end (words);
}

static ProcessResult *
run_compiler (const Compiling *self, GStrv compiler, const char *header, GError **error)
{
  g_auto (GStrv) command = make_command (self, compiler, header);

  return toolchain_run (command, self->build->folder, header, self->cancellable, error);
}

static gboolean
may_use_header (const Compiling *self, GStrv compiler)
{
  gboolean only_preprocesses = g_strv_contains ((const char *const *) compiler, "-E");

  return self->program->language == LANGUAGE_CPP && !only_preprocesses
         && precompiled_suits (self->program->source);
}

static gboolean
failed_by_header (const ProcessResult *result)
{
  if (result == NULL || toolchain_succeeded (result))
    return FALSE;
  return result->errors->len == 0
         || g_regex_match_simple ("^(cc1plus|<command.line>|error).*error|\\bPCH\\b|precompiled|"
                                  "internal compiler error",
                                  result->errors->str, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static ProcessResult *
compile_once (const Compiling *self, GError **error)
{
  g_auto (GStrv) compiler = make_compiler (self);

  if (!may_use_header (self, compiler))
    return run_compiler (self, compiler, NULL, error);

  g_autofree char *header = precompiled_find (compiler);
  ProcessResult *result;

  if (header != NULL)
    {
      result = run_compiler (self, compiler, header, error);
      if (!failed_by_header (result))
        return result;
      process_result_free (result);
    }
  result = run_compiler (self, compiler, NULL, error);
  if (!toolchain_succeeded (result))
    return result;
  if (header != NULL)
    precompiled_discard (compiler);
  precompiled_order (compiler, self->cancellable);
  return result;
}

static char *
collect_messages (const ProcessResult *result)
{
  g_autofree char *both = g_strconcat (result->errors->str, result->output->str, NULL);

  return g_utf8_make_valid (both, -1);
}

static void
add_to_log (BuildLog *log, const ProcessResult *result)
{
  if (log == NULL)
    return;

  g_autofree char *messages = collect_messages (result);

  log->seconds += result->cpu_seconds;
  if (log->errors != NULL)
    g_string_append (log->errors, messages);
}

/* Of the standards that fail, the one with the fewest errors is nearest to what was meant. */
static gboolean
is_nearer (const char *messages, const char *nearest)
{
  int n_errors = diagnostics_count_errors (messages);

  return nearest == NULL || (n_errors > 0 && n_errors < diagnostics_count_errors (nearest));
}

/* A language without standards has a list of one NULL, and is tried once. */
static gboolean
compile_by_any_standard (const Compiling *self, const char *const *standards, GError **error)
{
  int n_tries = MAX ((int) g_strv_length ((char **) standards), 1);
  g_autofree char *nearest = NULL;

  for (int i = 0; i < n_tries; i++)
    {
      self->build->standard = standards[i];

      g_autoptr (ProcessResult) result = compile_once (self, error);

      if (result == NULL)
        return FALSE;
      add_to_log (self->options->log, result);
      if (result->end != PROCESS_EXITED && result->end != PROCESS_CRASHED)
        return text_fail (error, (Span){ 0 }, _ ("The build took too much time or memory."));

      g_autofree char *messages = collect_messages (result);

      if (toolchain_succeeded (result))
        {
          self->build->messages = g_steal_pointer (&messages);
          return TRUE;
        }
      if (is_nearer (messages, nearest))
        {
          g_free (nearest);
          nearest = g_steal_pointer (&messages);
        }
    }
  return diagnostics_fail (nearest, error);
}

static void
add_file_to_key (GString *key, const char *name, GBytes *contents)
{
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);

  g_string_append_printf (key, "\n%s %s", name, hash);
}

static char *
make_key (const Compiling *self)
{
  g_auto (GStrv) compiler = make_compiler (self);
  g_auto (GStrv) command = make_command (self, compiler, NULL);
  g_autofree char *identity = toolchain_identify (command);
  GHashTable *files = self->options->files;
  g_autoptr (GList) names = files != NULL ? g_hash_table_get_keys (files) : NULL;
  GString *key = g_string_new (identity);

  if (self->options->standard == NULL)
    g_string_append (key, "\nor a newer standard");
  add_file_to_key (key, self->build->source_name, self->program->source);
  names = g_list_sort (names, (GCompareFunc) g_strcmp0);
  for (GList *name = names; name != NULL; name = name->next)
    add_file_to_key (key, name->data, g_hash_table_lookup (files, name->data));
  return g_string_free (key, FALSE);
}

static gboolean
restore_build (Build *build, const char *key)
{
  g_autoptr (GBytes) bytes = cache_get (key);

  if (bytes == NULL)
    return FALSE;

  g_autoptr (GVariant) kept =
    g_variant_ref_sink (g_variant_new_from_bytes (KEPT_BUILD_TYPE, bytes, FALSE));
  g_autofree char *standard = NULL;
  g_autofree char *messages = NULL;
  g_autoptr (GVariant) product = NULL;

  g_variant_get (kept, KEPT_BUILD, &standard, &messages, &product);
  if (g_variant_get_size (product) == 0)
    return FALSE;
  if (!temp_folder_write (build->folder, build->product, g_variant_get_data (product),
                          (gssize) g_variant_get_size (product), NULL))
    return FALSE;
  build->standard = g_intern_string (standard);
  build->messages = g_steal_pointer (&messages);
  return TRUE;
}

static void
keep_build (const Build *build, const char *key)
{
  g_autoptr (GBytes) product = temp_folder_read (build->folder, build->product);

  if (product == NULL)
    return;

  g_autoptr (GVariant) kept = g_variant_ref_sink (
    g_variant_new (KEPT_BUILD, build->standard, build->messages,
                   g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, product, TRUE)));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (kept);

  cache_put (key, bytes);
}

gboolean
compile_program (Build *build, const Program *program, GStrv tool, const BuildOptions *options,
                 GCancellable *cancellable, GError **error)
{
  Compiling self = { build, program, tool, options, cancellable };
  const char *only[] = { options->standard, NULL };
  const char *const *standards = only;

  if (options->standard == NULL)
    standards = toolchain_get (program->language)->standards;
  if (!options->cached)
    return compile_by_any_standard (&self, standards, error);

  build->standard = standards[0];

  g_autofree char *key = make_key (&self);

  if (restore_build (build, key))
    return TRUE;
  if (!compile_by_any_standard (&self, standards, error))
    return FALSE;
  keep_build (build, key);
  return TRUE;
}
