#define _GNU_SOURCE

#include "config.h"

#include "platform/sandbox-linux.h"

#include "platform/bubblewrap-linux.h"
#include "platform/keeper-resources.h"
#include "platform/landlock-linux.h"
#include "platform/sandbox-ways.h"
#include "platform/system.h"
#include "platform/usage-linux.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#define SECONDS_TO_START 60

const SandboxWay sandbox_ways[] = {
  WAY_BUBBLEWRAP,
  WAY_BUBBLEWRAP_WITHOUT_PROC,
  WAY_LANDLOCK,
  WAY_NONE,
};

static const char *const system_paths[] = {
  "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", NULL,
};

static gboolean
fail_because (const char *cause, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The program could not be run: %s"), cause);
  return FALSE;
}

gboolean
sandbox_fail (const char *step, GError **error)
{
  const char *reason = g_strerror (errno);
  g_autofree char *cause = g_strconcat (step, ": ", reason, NULL);

  return fail_because (cause, error);
}

/* /opt/gcc for /opt/gcc/bin/g++. NULL for a tool of the system, and for what holds the home. */
static char *
find_installation (const char *tool)
{
  g_autofree char *bin = g_path_get_dirname (tool);
  g_autofree char *prefix = g_path_get_dirname (bin);

  if (!g_str_has_suffix (bin, "/bin") || g_str_equal (prefix, "/usr")
      || g_str_has_prefix (g_get_home_dir (), prefix))
    return NULL;
  return g_steal_pointer (&prefix);
}

/* Without these, a program that a newer compiler made would get the system's older libraries. */
static char *
find_libraries (const char *tool)
{
  g_autofree char *real = system_resolve_path (tool);
  g_autofree char *prefix = real != NULL ? find_installation (real) : NULL;

  return prefix != NULL ? g_strdup_printf ("%s/lib64:%s/lib", prefix, prefix) : NULL;
}

static void
add_installation (GStrvBuilder *paths, const char *tool)
{
  if (tool == NULL || g_str_has_prefix (tool, "/usr/") || g_str_has_prefix (tool, "/bin/"))
    return;

  g_autofree char *prefix = find_installation (tool);

  g_strv_builder_add (paths, prefix != NULL ? prefix : tool);
}

static void
add_tool (GStrvBuilder *paths, const char *tool)
{
  g_autofree char *real = system_resolve_path (tool);

  add_installation (paths, tool);
  if (g_strcmp0 (real, tool) != 0)
    add_installation (paths, real);
  /* Free Pascal finds its units through a link to a file whose name holds its version. */
  if (g_str_has_suffix (tool, "/fpc"))
    g_strv_builder_add (paths, "/etc/fpc.cfg");
}

static GStrv
list_readable (const SandboxPlan *plan)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_strv_builder_addv (paths, (const char **) system_paths);
  if (plan->tool != NULL)
    add_tool (paths, plan->tool);
  if (plan->readable != NULL)
    g_strv_builder_addv (paths, (const char **) plan->readable);
  return g_strv_builder_end (paths);
}

/* The keeper travels within this program, and is written where the sandbox can see it. A file
 * cannot be run while it is open for writing, not even in a fork that another thread has just made.
 * The lock rules that out. */
static GSubprocess *
write_and_spawn (GSubprocessLauncher *launcher, GStrv command, const char *keeper, GError **error)
{
  static GMutex lock;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  g_autoptr (GBytes) bytes =
    g_resource_lookup_data (keeper_get_resource (), "/platform/keeper", 0, NULL);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (!g_file_set_contents_full (keeper, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0700,
                                 error))
    return NULL;
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) command, error);
}

static gboolean
spawn_keeper (Sandbox *self, SandboxWay way, GStrv readable, const char *keeper, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
    return sandbox_fail ("socketpair", error);
  self->socket = ends[0];
  g_subprocess_launcher_take_stdin_fd (launcher, ends[1]);
  g_subprocess_launcher_set_cwd (launcher, self->folder);
  g_subprocess_launcher_set_environ (launcher, (char *[]){ NULL });

  if (way == WAY_BUBBLEWRAP || way == WAY_BUBBLEWRAP_WITHOUT_PROC)
    bubblewrap_add_words (words, self->folder, readable, way == WAY_BUBBLEWRAP);
  if (way == WAY_LANDLOCK && !landlock_confine (launcher, self->folder, readable, error))
    return FALSE;
  g_strv_builder_add (words, keeper);

  g_auto (GStrv) command = g_strv_builder_end (words);

  self->process = write_and_spawn (launcher, command, keeper, error);
  return self->process != NULL;
}

/* Under bubblewrap it is the last of a line of processes. */
static GPid
find_keeper (GSubprocess *process)
{
  const char *identifier = g_subprocess_get_identifier (process);

  if (identifier == NULL)
    return 0;

  GPid first = (GPid) g_ascii_strtoll (identifier, NULL, 10);
  Usage below = usage_measure (first);

  return below.n_processes > 0 ? below.processes[below.n_processes - 1] : first;
}

static gboolean
start (Sandbox *self, SandboxWay way, GStrv readable, const char *keeper, GError **error)
{
  KeeperReport greeting;

  if (!spawn_keeper (self, way, readable, keeper, error))
    return FALSE;
  if (!sandbox_receive (self, SECONDS_TO_START, &greeting, error))
    return FALSE;
  self->keeper = find_keeper (self->process);
  return TRUE;
}

Sandbox *
sandbox_open (SandboxWay way, const SandboxPlan *plan, GError **error)
{
  g_autoptr (Sandbox) self = g_new0 (Sandbox, 1);
  g_auto (GStrv) readable = list_readable (plan);
  g_autofree char *keeper = g_build_filename (plan->folder, "search-tutor-keeper", NULL);

  self->socket = -1;
  self->folder = g_strdup (plan->folder);
  self->tool = g_strdup (plan->tool);
  if (plan->tool != NULL)
    self->libraries = find_libraries (plan->tool);

  gboolean started = start (self, way, readable, keeper, error);

  g_remove (keeper);
  return started ? g_steal_pointer (&self) : NULL;
}

/* The keeper ends when its socket closes. */
void
sandbox_free (Sandbox *self)
{
  if (self->socket >= 0)
    close (self->socket);
  if (self->process != NULL)
    g_subprocess_wait (self->process, NULL, NULL);
  g_clear_object (&self->process);
  g_free (self->folder);
  g_free (self->tool);
  g_free (self->libraries);
  g_free (self);
}

/* With what the keeper or bubblewrap has said. */
static gboolean
give_up (Sandbox *self, GError **error)
{
  GInputStream *errors = g_subprocess_get_stderr_pipe (self->process);
  char said[300] = "";

  g_subprocess_force_exit (self->process);
  g_pollable_input_stream_read_nonblocking (G_POLLABLE_INPUT_STREAM (errors), said, sizeof said - 1,
                                            NULL, NULL);

  g_autofree char *cause = g_utf8_make_valid (g_strstrip (said), -1);

  return fail_because (*cause != '\0' ? cause : g_strerror (ESRCH), error);
}

gboolean
sandbox_receive (Sandbox *self, int seconds, KeeperReport *report, GError **error)
{
  struct pollfd source = { self->socket, POLLIN };

  if (TEMP_FAILURE_RETRY (poll (&source, 1, seconds * 1000)) <= 0)
    return give_up (self, error);
  if (recv (self->socket, report, sizeof *report, 0) != sizeof *report)
    return give_up (self, error);
  return TRUE;
}

char *
sandbox_make_folder (GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("search-tutor-XXXXXX", error);

  return folder != NULL ? g_canonicalize_filename (folder, NULL) : NULL;
}

GStrv
sandbox_probe_command (const char *outside)
{
  const char *words[] = { "/bin/sh", "-c", "echo >inside; echo >\"$0\"", outside, NULL };

  return g_strdupv ((char **) words);
}

const char *
sandbox_explain_lack (void)
{
  g_autofree char *bwrap = g_find_program_in_path ("bwrap");

  if (bwrap == NULL)
    return _ ("There is no sandbox here, so a program could change your files. Install the package "
              "“bubblewrap” to get one.");
  return _ ("There is no sandbox here, so a program could change your files. This system allows "
            "neither bubblewrap nor Landlock.");
}
