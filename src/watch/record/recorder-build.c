/* Most programs are preprocessed, rewritten and built at the first try. If that fails, the fault
 * may be the program's own, or it may need a newer standard, or the added code may not suit one of
 * its variables. So the program is then built plainly, which tells the first two apart, and after
 * that it is rewritten with less and less logging until it builds. */
#include "watch/record/recorder-build.h"

#include "text/error.h"

#include <glib/gi18n.h>

/* What every try needs. */
typedef struct
{
  ParsedProgram *parsed;
  const char *name;
  gsize memory;
  GCancellable *cancellable;
} Task;

void
parsed_program_clear (ParsedProgram *parsed)
{
  g_clear_pointer (&parsed->subjects, g_array_unref);
  g_clear_pointer (&parsed->syntax, syntax_free);
}

static gboolean
parse (const Task *task, const char *standard, GError **error)
{
  ParsedProgram *parsed = task->parsed;
  BuildOptions options = { (const char *[]){ "-E", NULL }, standard };
  g_autoptr (Build) build = build_new (parsed->program, &options, task->cancellable, error);

  parsed_program_clear (parsed);
  if (build == NULL)
    return FALSE;

  g_autoptr (GBytes) text = temp_folder_read (build->folder, build->product);

  parsed->standard = build->standard;
  parsed->syntax = syntax_new (text, parsed->program->language == LANGUAGE_CPP, error);
  if (parsed->syntax == NULL)
    return FALSE;
  parsed->subjects = subjects_find (parsed->syntax);
  return TRUE;
}

static char *
describe_missing_subject (const char *name)
{
  if (name == NULL)
    return g_strdup (_ (
      "No search was found. What can be watched is a function or a lambda that calls itself, directly or through others, or a loop that takes from a queue and adds to it."));

  g_autofree char *valid = g_utf8_make_valid (name, -1);

  return g_strdup_printf (_ ("The program has no function “%s” that can be watched."), valid);
}

static void
refuse_subject (const Task *task, GError **error)
{
  g_auto (GStrv) names = subjects_list_names (task->parsed->subjects);
  g_autofree char *list = g_strjoinv (", ", names);
  g_autofree char *fault = describe_missing_subject (task->name);

  if (*list == '\0')
    g_set_error_literal (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID, fault);
  else
    /* Translators: a sentence, and a list of the program's functions. */
    g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                 _ ("%1$s You can choose one of these: %2$s"), fault, list);
}

static Recorder *
try_to_build (const Task *task, LogLevel level, GError **error)
{
  const ParsedProgram *parsed = task->parsed;
  const Program *plain = parsed->program;
  const Subject *subject = subjects_choose (parsed->subjects, task->name);

  if (subject == NULL)
    {
      refuse_subject (task, error);
      return NULL;
    }

  g_autoptr (Rewriting) rewriting =
    rewriting_new (parsed->syntax, parsed->subjects, subject, level, parsed->sought_line);
  g_autoptr (Program) program = program_new (plain->path, plain->language, rewriting->source);
  BuildOptions options = { (const char *[]){ "-w", NULL }, parsed->standard, task->memory,
                           .original = plain->source };
  Build *build = build_new (program, &options, task->cancellable, error);

  if (build == NULL)
    return NULL;

  Recorder *self = g_new0 (Recorder, 1);

  g_clear_pointer (&rewriting->source, g_bytes_unref);
  self->build = build;
  self->rewriting = g_steal_pointer (&rewriting);
  self->name = g_strdup (subject->name);
  self->subject = (guint) (subject - &g_array_index (parsed->subjects, Subject, 0));
  self->of_queue = subject->queue != NULL;
  self->logs_all = level == LOG_EVERYTHING;
  g_rw_lock_init (&self->in_use);
  return self;
}

static Recorder *
build_with_less_logging (const Task *task, LogLevel first, GError **error)
{
  g_autoptr (GError) fault = NULL;

  for (LogLevel level = first; level <= LOG_NOTHING; level++)
    {
      g_clear_error (&fault);

      Recorder *self = try_to_build (task, level, &fault);

      if (self != NULL)
        return self;
    }
  if (fault->domain == TEXT_ERROR)
    text_fail (error, text_error_get_span (fault),
               _ ("The program builds, but this code cannot be watched: %s"), fault->message);
  else
    g_propagate_error (error, g_steal_pointer (&fault));
  return NULL;
}

static Recorder *
build_after_failure (const Task *task, GError **error)
{
  const ParsedProgram *parsed = task->parsed;
  g_autoptr (Build) plain = build_new (parsed->program, NULL, task->cancellable, error);

  if (plain == NULL)
    return NULL;
  if (parsed->subjects != NULL && g_str_equal (plain->standard, parsed->standard))
    return build_with_less_logging (task, LOG_ARGUMENTS, error);
  if (!parse (task, plain->standard, error))
    return NULL;
  return build_with_less_logging (task, LOG_EVERYTHING, error);
}

Recorder *
recorder_new (ParsedProgram *parsed, const char *name, gsize memory, GCancellable *cancellable,
              GError **error)
{
  Task task = { parsed, name, memory, cancellable };

  if (parsed->program->language != LANGUAGE_C && parsed->program->language != LANGUAGE_CPP)
    {
      g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                   _ ("Only the source of a C or C++ program can be watched."));
      return NULL;
    }
  if (parsed->subjects == NULL)
    parse (&task, NULL, NULL);

  Recorder *self = parsed->subjects != NULL ? try_to_build (&task, LOG_EVERYTHING, NULL) : NULL;

  if (self != NULL)
    return self;
  return build_after_failure (&task, error);
}
