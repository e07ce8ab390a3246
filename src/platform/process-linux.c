/* The sandbox's keeper starts the command and reports its end. Meanwhile this side looks at it
 * every few milliseconds, and has it ended if it passes a limit. Most runs are over before the
 * first look.
 *
 * The standard streams are files in memory, as they are files on a judge. A program may seek in its
 * input, and never waits for us to read its output. */
#define _GNU_SOURCE

#include "platform/disk-use.h"
#include "platform/process.h"
#include "platform/sandbox-linux.h"
#include "platform/usage-linux.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define LOOK_EVERY_MS 10
#define SECONDS_TO_END 30
/* Memory is measured as it runs. This only backs that up. */
#define SPARE_ADDRESSES (3072 * (guint64) MIB)
/* A busy machine may stretch the wall limit this many times. */
#define MOST_STRETCH 20

typedef struct
{
  Sandbox *sandbox;
  const ProcessLimits *limits;
  int streams[KEEPER_N_STREAMS];
  guint64 given_bytes; /* of the files that were there before it */
  gint64 started;
  gint64 looked;
  double idle_seconds;
  double cpu_seconds;
} Child;

static void
child_clear (Child *child)
{
  for (int i = 0; i < KEEPER_N_STREAMS; i++)
    if (child->streams[i] >= 0)
      close (child->streams[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Child, child_clear)

static gboolean
open_streams (Child *child, const char *input, GError **error)
{
  gssize length = (gssize) strlen (input);

  for (int i = 0; i < KEEPER_N_STREAMS; i++)
    {
      child->streams[i] = memfd_create ("stream", MFD_CLOEXEC);
      if (child->streams[i] < 0)
        return sandbox_fail ("memfd_create", error);
    }
  if (pwrite (child->streams[STDIN_FILENO], input, length, 0) != length)
    return sandbox_fail ("pwrite", error);
  return TRUE;
}

static GStrv
make_environment (const Sandbox *sandbox, const ProcessRequest *request)
{
  GStrv environment = g_strdupv ((char **) request->environment);
  const char *path = g_getenv ("PATH");

  environment = g_environ_setenv (environment, "PATH", path ?: "/usr/bin:/bin", FALSE);
  environment = g_environ_setenv (environment, "HOME", sandbox->folder, FALSE);
  environment = g_environ_setenv (environment, "TMPDIR", sandbox->folder, FALSE);
  /* The tool finds its libraries by itself, but what it has built may not. */
  if (sandbox->libraries != NULL && !g_str_equal (request->argv[0], sandbox->tool))
    environment = g_environ_setenv (environment, "LD_LIBRARY_PATH", sandbox->libraries, FALSE);
  return environment;
}

static void
append_words (GString *message, const char *const *words)
{
  for (; *words != NULL; words++)
    g_string_append_len (message, *words, (gssize) strlen (*words) + 1);
}

static GString *
write_order (const Sandbox *sandbox, const ProcessRequest *request)
{
  const ProcessLimits *limits = &request->limits;
  g_auto (GStrv) environment = make_environment (sandbox, request);
  KeeperOrder order = {
    /* This is only a last resort. The kernel counts in ticks, and on a busy machine it may charge
     * far more than was used. */
    .cpu_seconds = (guint64) ceil (2 * limits->cpu_seconds) + 1,
    .file_size = limits->file_size,
    /* A little less than the memory, so that endless recursion is always a crash. */
    .stack = MIN (limits->stack, limits->memory - limits->memory / 32),
    .addresses = SPARE_ADDRESSES + limits->memory + limits->stack,
    .n_arguments = g_strv_length ((char **) request->argv),
  };

  if (request->sanitized)
    order.addresses = RLIM_INFINITY;

  GString *message = g_string_new_len ((const char *) &order, sizeof order);

  append_words (message, request->argv);
  append_words (message, (const char *const *) environment);
  return message;
}

static gboolean
send_order (const Child *child, const ProcessRequest *request, GError **error)
{
  g_autoptr (GString) order = write_order (child->sandbox, request);
  _Alignas(struct cmsghdr) char attached[CMSG_SPACE (sizeof child->streams)] = { 0 };
  struct iovec part = { order->str, order->len };
  struct msghdr message = {
    .msg_iov = &part, .msg_iovlen = 1, .msg_control = attached, .msg_controllen = sizeof attached
  };
  struct cmsghdr *header = (struct cmsghdr *) attached;

  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  header->cmsg_len = CMSG_LEN (sizeof child->streams);
  memcpy (CMSG_DATA (header), child->streams, sizeof child->streams);
  if (sendmsg (child->sandbox->socket, &message, MSG_NOSIGNAL) < 0)
    return sandbox_fail ("sendmsg", error);
  return TRUE;
}

static gsize
stream_size (int stream)
{
  struct stat status = { 0 };

  fstat (stream, &status);
  return status.st_size;
}

static GString *
read_stream (int stream, gsize most)
{
  gsize size = stream_size (stream);
  GString *text = g_string_sized_new (MIN (size, most));
  gssize length = pread (stream, text->str, MIN (size, most), 0);

  return g_string_set_size (text, MAX (length, 0));
}

static gboolean
printed_too_much (const Child *child)
{
  return stream_size (child->streams[STDOUT_FILENO]) > child->limits->output;
}

static gboolean
took_too_long (const Child *child)
{
  const ProcessLimits *limits = child->limits;
  double wall_seconds = (double) (child->looked - child->started) / G_USEC_PER_SEC;

  return child->cpu_seconds > limits->cpu_seconds || child->idle_seconds > limits->wall_seconds
         || wall_seconds > MOST_STRETCH * limits->wall_seconds;
}

/* PROCESS_EXITED while it is within its limits. */
static ProcessEnd
look_at (Child *child)
{
  Usage usage = usage_measure (child->sandbox->keeper);
  guint64 folder_bytes = disk_use_measure (child->sandbox->folder);
  gint64 now = g_get_monotonic_time ();

  if (!usage.busy)
    child->idle_seconds += (double) (now - child->looked) / G_USEC_PER_SEC;
  child->looked = now;
  child->cpu_seconds = MAX (child->cpu_seconds, usage.cpu_seconds);

  if (printed_too_much (child) || folder_bytes > child->given_bytes + child->limits->file_size)
    return PROCESS_TOO_MUCH_OUTPUT;
  if (usage.n_processes > MOST_PROCESSES)
    return PROCESS_TOO_MANY_CHILDREN;
  if (usage.memory > child->limits->memory)
    return PROCESS_OUT_OF_MEMORY;
  return took_too_long (child) ? PROCESS_OUT_OF_TIME : PROCESS_EXITED;
}

/* Returns the limit that it passed, or PROCESS_EXITED. The keeper's report is then on its way. */
static ProcessEnd
watch_over (Child *child, GCancellable *cancellable)
{
  struct pollfd keeper = { child->sandbox->socket, POLLIN };

  child->started = child->looked = g_get_monotonic_time ();
  while (poll (&keeper, 1, LOOK_EVERY_MS) <= 0)
    {
      ProcessEnd excess = look_at (child);

      if (excess != PROCESS_EXITED || g_cancellable_is_cancelled (cancellable))
        {
          send (keeper.fd, "", 1, MSG_NOSIGNAL);
          return excess;
        }
    }
  return PROCESS_EXITED;
}

static CrashKind
crash_kind (int signal)
{
  switch (signal)
    {
    case SIGSEGV:
    case SIGBUS:
      return CRASH_BAD_ADDRESS;
    case SIGFPE:
      return CRASH_DIVISION;
    case SIGABRT:
      return CRASH_ABORT;
    default:
      return CRASH_OTHER;
    }
}

/* For a command that ended by itself, or that the kernel stopped at a limit. */
static ProcessEnd
find_end (const Child *child, double cpu_seconds, int signal)
{
  if (printed_too_much (child) || signal == SIGXFSZ)
    return PROCESS_TOO_MUCH_OUTPUT;
  if (cpu_seconds > child->limits->cpu_seconds || signal == SIGXCPU)
    return PROCESS_OUT_OF_TIME;
  return signal != 0 ? PROCESS_CRASHED : PROCESS_EXITED;
}

static ProcessResult *
collect (const Child *child, ProcessEnd excess, const KeeperReport *report)
{
  ProcessResult *result = g_new0 (ProcessResult, 1);
  int status = (int) report->status;
  int signal = WIFSIGNALED (status) ? WTERMSIG (status) : 0;

  result->cpu_seconds =
    MAX (child->cpu_seconds, (double) report->cpu_microseconds / G_USEC_PER_SEC);
  result->end = excess;
  if (excess == PROCESS_EXITED)
    result->end = find_end (child, result->cpu_seconds, signal);
  result->status = WEXITSTATUS (status);
  result->crash = crash_kind (signal);
  result->read_input = lseek (child->streams[STDIN_FILENO], 0, SEEK_CUR) > 0;
  result->output = read_stream (child->streams[STDOUT_FILENO], child->limits->output);
  result->errors = read_stream (child->streams[STDERR_FILENO], child->limits->output);
  return result;
}

ProcessResult *
process_run (Sandbox *sandbox, const ProcessRequest *request, GCancellable *cancellable,
             GError **error)
{
  g_auto (Child) child = { sandbox, &request->limits, .streams = { -1, -1, -1 } };
  KeeperReport report;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  child.given_bytes = disk_use_measure (sandbox->folder);
  if (!open_streams (&child, request->input != NULL ? request->input : "", error))
    return NULL;
  if (!send_order (&child, request, error))
    return NULL;

  ProcessEnd excess = watch_over (&child, cancellable);

  if (!sandbox_receive (sandbox, SECONDS_TO_END, &report, error))
    return NULL;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (report.failure != 0)
    {
      errno = (int) report.failure;
      sandbox_fail ("limits", error);
      return NULL;
    }
  return collect (&child, excess, &report);
}
