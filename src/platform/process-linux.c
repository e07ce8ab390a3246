/* GSubprocess reaps its child itself, and so throws away the CPU time that a verdict rests on.
 * That is why this file spawns with GLib and waits with wait4(). */
#define _GNU_SOURCE

#include "platform/disk-use.h"
#include "platform/process.h"
#include "platform/sandbox-linux.h"
#include "platform/usage-linux.h"

#include <errno.h>
#include <glib-unix.h>
#include <math.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LOOK_EVERY_MS 10
/* Memory is measured as it runs. This only backs that up. */
#define SPARE_ADDRESSES ((rlim_t) 3072 * MIB)
/* A busy machine may stretch the wall limit this many times. */
#define MOST_STRETCH 20

typedef struct
{
  const ProcessLimits *limits;
  const char *folder;
  guint64 given_bytes; /* of the files that were there before it */
  ProcessResult *result;
  GPid pid;
  int input;
  GPollFD pipes[2];
  gint64 started;
  gint64 looked;
  double idle_seconds;
} Child;

static void
set_limit (int resource, rlim_t value)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) != 0)
    return;
  limit.rlim_cur = limit.rlim_max = MIN (value, limit.rlim_max);
  setrlimit (resource, &limit);
}

/* Between fork and exec. */
static void
confine (gpointer data)
{
  const ProcessRequest *request = data;
  const ProcessLimits *limits = &request->limits;

  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  set_limit (RLIMIT_CORE, 0);
  set_limit (RLIMIT_CPU, (rlim_t) ceil (limits->cpu_seconds) + 1);
  set_limit (RLIMIT_FSIZE, limits->file_size);
  /* A little less than the memory, so that endless recursion is always a crash. */
  set_limit (RLIMIT_STACK, MIN (limits->stack, limits->memory - limits->memory / 32));
  if (!request->sanitized)
    set_limit (RLIMIT_AS, SPARE_ADDRESSES + limits->memory + limits->stack);
}

static GStrv
make_environment (const ProcessRequest *request)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GStrv environment;

  if (request->environment != NULL)
    g_strv_builder_addv (builder, (const char **) request->environment);
  environment = g_strv_builder_end (builder);
  environment = g_environ_setenv (environment, "PATH", g_getenv ("PATH") ?: "/usr/bin:/bin", FALSE);
  environment = g_environ_setenv (environment, "HOME", request->folder, FALSE);
  return g_environ_setenv (environment, "TMPDIR", request->folder, FALSE);
}

/* A file, as on a judge: a program may seek in it, and need not read it. */
static int
open_input (const char *input, GError **error)
{
  int fd = memfd_create ("input", MFD_CLOEXEC);
  gssize length = strlen (input);

  if (fd >= 0 && pwrite (fd, input, length, 0) == length)
    return fd;
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
  if (fd >= 0)
    close (fd);
  return -1;
}

static gboolean
start (Child *child, const ProcessRequest *request, GError **error)
{
  g_auto (GStrv) command = sandbox_command (sandbox_get (), request);
  g_auto (GStrv) environment = make_environment (request);
  int input = open_input (request->input != NULL ? request->input : "", error);

  if (input < 0)
    return FALSE;

  gboolean started = g_spawn_async_with_pipes_and_fds (
    request->folder, (const char *const *) command, (const char *const *) environment,
    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH | G_SPAWN_CLOEXEC_PIPES, confine,
    (gpointer) request, input, -1, -1, NULL, NULL, 0, &child->pid, NULL, &child->pipes[0].fd,
    &child->pipes[1].fd, error);

  child->input = input;
  if (!started)
    close (input);
  child->pipes[0].events = child->pipes[1].events = G_IO_IN;
  child->started = child->looked = g_get_monotonic_time ();
  return started;
}

static void
close_pipe (GPollFD *pipe)
{
  if (pipe->fd >= 0)
    close (pipe->fd);
  pipe->fd = -1;
}

static void
read_pipe (GPollFD *pipe, GString *text, gsize most)
{
  char buffer[65536];
  gssize length = read (pipe->fd, buffer, sizeof buffer);

  if (length > 0 && text->len <= most)
    g_string_append_len (text, buffer, length);
  else if (length == 0 || (length < 0 && errno != EINTR))
    close_pipe (pipe);
}

static gboolean
has_pipes (const Child *child)
{
  return child->pipes[0].fd >= 0 || child->pipes[1].fd >= 0;
}

/* With both pipes closed the end is near, so that wait is short. */
static void
read_pipes (Child *child)
{
  GString *texts[] = { child->result->output, child->result->errors };

  if (!has_pipes (child))
    g_usleep (200);
  else if (g_poll (child->pipes, 2, LOOK_EVERY_MS) > 0)
    for (int i = 0; i < 2; i++)
      if (child->pipes[i].revents != 0)
        read_pipe (&child->pipes[i], texts[i], child->limits->output);
}

/* It is not reaped yet, so its number cannot pass to another process before the group is ended. */
static gboolean
has_ended (const Child *child)
{
  siginfo_t info = { 0 };

  return waitid (P_PID, child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* PROCESS_EXITED while it is within its limits. */
static ProcessEnd
find_excess (Child *child)
{
  const ProcessLimits *limits = child->limits;
  gint64 now = g_get_monotonic_time ();

  if (child->result->output->len > limits->output)
    return PROCESS_TOO_MUCH_OUTPUT;
  if (now - child->looked < LOOK_EVERY_MS * 1000)
    return PROCESS_EXITED;

  Usage usage = usage_measure (child->pid);

  child->idle_seconds += usage.busy ? 0 : (now - child->looked) / 1e6;
  child->looked = now;
  child->result->cpu_seconds = MAX (child->result->cpu_seconds, usage.cpu_seconds);
  if (disk_use_measure (child->folder) > child->given_bytes + limits->file_size)
    return PROCESS_TOO_MUCH_OUTPUT;
  if (usage.n_processes > MOST_PROCESSES)
    return PROCESS_TOO_MANY_CHILDREN;
  if (usage.memory > limits->memory)
    return PROCESS_OUT_OF_MEMORY;
  if (usage.cpu_seconds > limits->cpu_seconds || child->idle_seconds > limits->wall_seconds
      || (now - child->started) / 1e6 > MOST_STRETCH * limits->wall_seconds)
    return PROCESS_OUT_OF_TIME;
  return PROCESS_EXITED;
}

/* The pipes close when the last process that holds them is gone. */
static void
end_all (Child *child)
{
  Usage usage = has_ended (child) ? (Usage){ 0 } : usage_measure (child->pid);

  kill (-child->pid, SIGKILL);
  for (int i = 0; i < usage.n_processes; i++)
    kill (usage.processes[i], SIGKILL);
  for (int i = 0; i < 200 && has_pipes (child); i++)
    read_pipes (child);
  close_pipe (&child->pipes[0]);
  close_pipe (&child->pipes[1]);
}

static CrashKind
crash_kind (int signal)
{
  if (signal == SIGSEGV || signal == SIGBUS)
    return CRASH_BAD_ADDRESS;
  return signal == SIGFPE ? CRASH_DIVISION : signal == SIGABRT ? CRASH_ABORT : CRASH_OTHER;
}

/* A sandbox reports a signal as a shell does. */
static int
fatal_signal (int status)
{
  int code = WEXITSTATUS (status);

  if (WIFSIGNALED (status))
    return WTERMSIG (status);
  return sandbox_get () != SANDBOX_NONE && code > 128 && code < 128 + 32 ? code - 128 : 0;
}

static ProcessEnd
find_end (const Child *child, int signal)
{
  if (child->result->output->len > child->limits->output || signal == SIGXFSZ)
    return PROCESS_TOO_MUCH_OUTPUT;
  if (child->result->cpu_seconds > child->limits->cpu_seconds || signal == SIGXCPU)
    return PROCESS_OUT_OF_TIME;
  return signal != 0 ? PROCESS_CRASHED : PROCESS_EXITED;
}

static void
reap (Child *child)
{
  ProcessResult *result = child->result;
  struct rusage used = { 0 };
  int status = 0;

  while (wait4 (child->pid, &status, 0, &used) < 0 && errno == EINTR)
    continue;
  result->cpu_seconds =
    MAX (result->cpu_seconds, used.ru_utime.tv_sec + used.ru_stime.tv_sec
                                + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6);
  result->status = WEXITSTATUS (status);
  result->crash = crash_kind (fatal_signal (status));
  if (result->end == PROCESS_EXITED)
    result->end = find_end (child, fatal_signal (status));
}

ProcessResult *
process_run (const ProcessRequest *request, GCancellable *cancellable, GError **error)
{
  Child child = { &request->limits, request->folder, disk_use_measure (request->folder) };

  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !start (&child, request, error))
    return NULL;

  g_autoptr (ProcessResult) result = g_new0 (ProcessResult, 1);

  result->output = g_string_new (NULL);
  result->errors = g_string_new (NULL);
  child.result = result;
  while (result->end == PROCESS_EXITED && !has_ended (&child)
         && !g_cancellable_is_cancelled (cancellable))
    {
      result->end = find_excess (&child);
      read_pipes (&child);
    }
  end_all (&child);
  reap (&child);
  result->read_input = lseek (child.input, 0, SEEK_CUR) > 0;
  close (child.input);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&result);
}
