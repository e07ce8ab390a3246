#include "config.h"

#include "platform/sandbox-linux.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static const char *const system_paths[] = {
  "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache",
};

static void
add_readable (GStrvBuilder *words, const char *path)
{
  g_strv_builder_add_many (words, "--ro-bind-try", path, path, NULL);
}

/* A link costs far less than a mount, and most of these are links into /usr. */
static void
add_system (GStrvBuilder *words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (system_paths); i++)
    {
      g_autofree char *target = g_file_read_link (system_paths[i], NULL);

      if (target != NULL && g_str_has_prefix (target, "usr/"))
        g_strv_builder_add_many (words, "--symlink", target, system_paths[i], NULL);
      else
        add_readable (words, system_paths[i]);
    }
}

static gboolean
holds_home (const char *folder)
{
  return g_str_has_prefix (g_get_home_dir (), folder);
}

/* A compiler outside /usr needs the rest of its installation, but never a whole home folder. */
static void
add_installation (GStrvBuilder *words, const char *tool)
{
  g_autofree char *bin = g_path_get_dirname (tool);
  g_autofree char *prefix = g_path_get_dirname (bin);

  if (g_str_has_prefix (tool, "/usr/") || g_str_has_prefix (tool, "/bin/"))
    return;
  add_readable (words, g_str_has_suffix (bin, "/bin") && !holds_home (prefix) ? prefix : tool);
}

static void
add_tool (GStrvBuilder *words, const char *tool)
{
  char *real = realpath (tool, NULL);

  add_installation (words, tool);
  if (real != NULL && !g_str_equal (real, tool))
    add_installation (words, real);
  free (real);
}

/* Free Pascal finds its units through a link to a file whose name holds its version. */
static void
add_pascal_settings (GStrvBuilder *words, const char *tool)
{
  if (g_str_has_suffix (tool, "/fpc"))
    add_readable (words, "/etc/fpc.cfg");
}

/* Bubblewrap does not wait for an init of its own, and so would lose the count of CPU time.
 * timeout takes that place: it waits, and when it ends the kernel ends all that is left. */
static void
add_sandbox (GStrvBuilder *words, Sandbox sandbox, const ProcessRequest *request)
{
  g_strv_builder_add_many (words, "bwrap", "--unshare-all", "--die-with-parent", "--as-pid-1",
                           "--cap-drop", "ALL", "--dev", "/dev", "--remount-ro", "/dev", NULL);
  if (sandbox == SANDBOX_FULL)
    g_strv_builder_add_many (words, "--proc", "/proc", "--remount-ro", "/proc", NULL);
  add_system (words);
  add_tool (words, request->argv[0]);
  add_pascal_settings (words, request->argv[0]);
  for (int i = 0; request->readable != NULL && request->readable[i] != NULL; i++)
    add_readable (words, request->readable[i]);
  g_strv_builder_add_many (words, "--bind", request->folder, request->folder, "--remount-ro", "/",
                           "--chdir", request->folder, "--", "/usr/bin/timeout", "--foreground",
                           "0", NULL);
}

GStrv
sandbox_command (Sandbox sandbox, const ProcessRequest *request)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (sandbox != SANDBOX_NONE)
    add_sandbox (words, sandbox, request);
  g_strv_builder_addv (words, (const char **) request->argv);
  return g_strv_builder_end (words);
}

static gboolean
works (Sandbox sandbox)
{
  const char *argv[] = { "/bin/true", NULL };
  g_auto (GStrv) command =
    sandbox_command (sandbox, &(ProcessRequest){ .argv = argv, .folder = g_get_tmp_dir () });
  g_autoptr (GSubprocess) trial =
    g_subprocess_newv ((const char *const *) command,
                       G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);

  return trial != NULL && g_subprocess_wait_check (trial, NULL, NULL);
}

static gpointer
find_sandbox (gpointer data)
{
  Sandbox sandbox = SANDBOX_FULL;

  while (sandbox != SANDBOX_NONE && !works (sandbox))
    sandbox--;
  return GINT_TO_POINTER (sandbox);
}

Sandbox
sandbox_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return GPOINTER_TO_INT (g_once (&once, find_sandbox, NULL));
}

const char *
sandbox_warning (void)
{
  g_autofree char *bwrap = g_find_program_in_path ("bwrap");

  if (sandbox_get () != SANDBOX_NONE)
    return NULL;
  if (bwrap == NULL)
    return _ ("Programs run without a sandbox, and can change your files. Install the package "
              "“bubblewrap” to get one.");
  return _ ("Programs run without a sandbox, and can change your files. Bubblewrap is installed, "
            "but this system does not let it make user namespaces.");
}
