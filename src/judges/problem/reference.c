#include "judges/problem/reference.h"

#include "text/error.h"

#include <glib/gi18n.h>

Build *
build_problem_program (const Program *program, GHashTable *headers, gsize memory,
                       GCancellable *cancellable, GError **error)
{
  BuildOptions options = { .stack = memory, .files = headers, .cached = TRUE };
  g_autoptr (GError) cause = NULL;
  Build *build = build_new (program, &options, cancellable, &cause);

  if (build != NULL)
    return build;
  if (cause->domain != TEXT_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  int line = text_error_get_span (cause).line;
  g_autofree char *place =
    line > 0 ? g_strdup_printf ("%s:%d", program->path, line) : g_strdup (program->path);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               /* Translators: a file with its line, and the compiler's message. */
               _ ("A program of the problem itself does not build. %1$s: %2$s"), place,
               cause->message);
  return NULL;
}

gboolean
run_succeeded (const Run *run)
{
  return run->end == PROCESS_EXITED && run->status == 0;
}
