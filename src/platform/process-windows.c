/* The standard streams are temporary files, since Windows cannot wait for a pipe and a process at
 * once. */
#include "platform/disk-use.h"
#include "platform/job-windows.h"
#include "platform/sandbox-windows.h"

#define LOOK_EVERY_MS 10
/* CPU time comes in ticks, so only a longer time without any is idleness. */
#define SHORTEST_IDLE_SECONDS 0.2
/* A busy machine may stretch the wall limit this many times. */
#define MOST_STRETCH 20
#define ABORT_STATUS 3

typedef struct
{
  const Sandbox *sandbox;
  const ProcessRequest *request;
  ProcessResult *result;
  Job job;
  HANDLE streams[N_STREAMS];
  GTimer *since_start;
  GTimer *since_progress;
  double idle_seconds;
  guint64 given_bytes; /* of the files that were there before it */
} Child;

static void
child_clear (Child *child)
{
  job_clear (&child->job);
  for (int i = 0; i < N_STREAMS; i++)
    g_clear_pointer (&child->streams[i], CloseHandle);
  g_clear_pointer (&child->since_start, g_timer_destroy);
  g_clear_pointer (&child->since_progress, g_timer_destroy);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Child, child_clear)

static gboolean
open_stream (HANDLE *stream, const char *text, GError **error)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *path = g_strdup_printf ("%s\\search-tutor-%s", g_get_tmp_dir (), id);
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
  SECURITY_ATTRIBUTES inherited = { sizeof inherited, NULL, TRUE };
  HANDLE file = CreateFileW (wide, GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_NEW,
                             FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
  DWORD written;

  if (file == INVALID_HANDLE_VALUE)
    return fail_as_windows_says (error);
  *stream = file;
  if (text != NULL && !WriteFile (file, text, strlen (text), &written, NULL))
    return fail_as_windows_says (error);
  SetFilePointer (file, 0, NULL, FILE_BEGIN);
  return TRUE;
}

static gboolean
start (Child *child, GError **error)
{
  child->given_bytes = disk_use_measure (child->sandbox->folder);
  for (int i = 0; i < N_STREAMS; i++)
    if (!open_stream (&child->streams[i], i == STREAM_INPUT ? child->request->input : NULL, error))
      return FALSE;
  if (!job_start (&child->job, child->sandbox, child->request, child->streams, error))
    return FALSE;
  child->since_start = g_timer_new ();
  child->since_progress = g_timer_new ();
  return TRUE;
}

static gsize
stream_size (HANDLE stream)
{
  LARGE_INTEGER size = { 0 };

  GetFileSizeEx (stream, &size);
  return (gsize) size.QuadPart;
}

/* The child's C library has put a carriage return before each line feed. */
static GString *
read_stream (HANDLE stream, gsize most)
{
  gsize size = MIN (stream_size (stream), most);
  GString *text = g_string_sized_new (size);
  DWORD length = 0;
  gsize kept = 0;

  SetFilePointer (stream, 0, NULL, FILE_BEGIN);
  ReadFile (stream, text->str, size, &length, NULL);
  for (DWORD i = 0; i < length; i++)
    if (text->str[i] != '\r' || i + 1 == length || text->str[i + 1] != '\n')
      text->str[kept++] = text->str[i];
  return g_string_set_size (text, kept);
}

static gboolean
wrote_too_much (const Child *child)
{
  const ProcessLimits *limits = &child->request->limits;

  return stream_size (child->streams[STREAM_OUTPUT]) > limits->output
         || stream_size (child->streams[STREAM_ERRORS]) > limits->file_size
         || disk_use_measure (child->sandbox->folder) > child->given_bytes + limits->file_size;
}

static gboolean
took_too_long (Child *child, double cpu_seconds)
{
  const ProcessLimits *limits = &child->request->limits;
  double idle = g_timer_elapsed (child->since_progress, NULL);

  if (cpu_seconds > child->result->cpu_seconds)
    {
      child->result->cpu_seconds = cpu_seconds;
      child->idle_seconds += idle > SHORTEST_IDLE_SECONDS ? idle : 0;
      idle = 0;
      g_timer_start (child->since_progress);
    }
  return cpu_seconds > limits->cpu_seconds || child->idle_seconds + idle > limits->wall_seconds
         || g_timer_elapsed (child->since_start, NULL) > MOST_STRETCH * limits->wall_seconds;
}

/* PROCESS_EXITED while it is within its limits. */
static ProcessEnd
find_excess (Child *child)
{
  Usage usage = job_measure (&child->job);
  gboolean late = took_too_long (child, usage.cpu_seconds);

  if (wrote_too_much (child))
    return PROCESS_TOO_MUCH_OUTPUT;
  if (usage.n_processes > MOST_PROCESSES)
    return PROCESS_TOO_MANY_CHILDREN;
  if (usage.memory > child->request->limits.memory)
    return PROCESS_OUT_OF_MEMORY;
  return late ? PROCESS_OUT_OF_TIME : PROCESS_EXITED;
}

static CrashKind
crash_kind (DWORD code)
{
  if (code == STATUS_ACCESS_VIOLATION || code == STATUS_STACK_OVERFLOW)
    return CRASH_BAD_ADDRESS;
  if (code == STATUS_INTEGER_DIVIDE_BY_ZERO || code == STATUS_INTEGER_OVERFLOW)
    return CRASH_DIVISION;
  if (code == ABORT_STATUS || code == STATUS_STACK_BUFFER_OVERRUN)
    return CRASH_ABORT;
  return CRASH_OTHER;
}

/* A crash leaves an error's NTSTATUS. Only its message tells abort() from "return 3". */
static void
collect (const Child *child)
{
  ProcessResult *result = child->result;
  DWORD code = 0;

  result->output = read_stream (child->streams[STREAM_OUTPUT], child->request->limits.output);
  result->errors = read_stream (child->streams[STREAM_ERRORS], child->request->limits.output);
  result->read_input = SetFilePointer (child->streams[STREAM_INPUT], 0, NULL, FILE_CURRENT) > 0;
  GetExitCodeProcess (child->job.first.hProcess, &code);
  result->status = (int) code;
  result->crash = crash_kind (code);

  gboolean is_exception = code >> 28 == 0xC;
  gboolean aborted = code == ABORT_STATUS && result->errors->len > 0;

  if (result->end == PROCESS_EXITED && (is_exception || aborted))
    result->end = PROCESS_CRASHED;
}

ProcessResult *
process_run (Sandbox *sandbox, const ProcessRequest *request, GCancellable *cancellable,
             GError **error)
{
  g_auto (Child) child = { sandbox, request };
  gboolean running = TRUE;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (!start (&child, error))
    return NULL;

  g_autoptr (ProcessResult) result = child.result = g_new0 (ProcessResult, 1);

  while (running && result->end == PROCESS_EXITED && !g_cancellable_is_cancelled (cancellable))
    {
      running = WaitForSingleObject (child.job.first.hProcess, LOOK_EVERY_MS) == WAIT_TIMEOUT;
      result->end = find_excess (&child);
    }
  job_end (&child.job);
  collect (&child);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&result);
}
