#include "config.h"

#include "platform/process.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

char *
tool_find (const char *name)
{
  /* The Python on a user's path is often a script that looks for the real one in the home folder,
   * which the sandbox hides. */
  if (g_str_equal (name, "python3") && g_file_test ("/usr/bin/python3", G_FILE_TEST_IS_EXECUTABLE))
    return g_strdup ("/usr/bin/python3");

  g_autofree char *path = g_find_program_in_path (name);

  return path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
}

char *
tool_advice (const char *name)
{
  const char *package = g_str_equal (name, "fpc") ? "fp-compiler" : name;

  /* Translators: both are the name of a package, such as g++. */
  return g_strdup_printf (_ ("Install the package “%s”. On Debian and Ubuntu: sudo apt install %s"),
                          package, package);
}

const char *
executable_suffix (void)
{
  return "";
}

GStrv
stack_flags (gsize size)
{
  return g_new0 (char *, 1);
}

static gboolean
on_interrupt (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static gpointer
listen_forever (gpointer context)
{
  for (;;)
    g_main_context_iteration (context, TRUE);
  return NULL;
}

/* The caller is busy, so a thread of its own listens. */
void
cancel_on_interrupt (GCancellable *cancellable)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };
  GMainContext *context = g_main_context_new ();

  /* A reader that leaves early, as "head" does, must not keep the folders from being removed. */
  signal (SIGPIPE, SIG_IGN);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      g_autoptr (GSource) source = g_unix_signal_source_new (signals[i]);

      g_source_set_callback (source, on_interrupt, g_object_ref (cancellable), g_object_unref);
      g_source_attach (source, context);
    }
  g_thread_unref (g_thread_new ("interrupts", listen_forever, context));
}
