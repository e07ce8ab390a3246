#include "platform/job-windows.h"

#include "platform/sandbox-windows.h"
#include "platform/system.h"

#include <psapi.h>

/* Memory is measured as it runs. This only backs that up. */
#define SPARE_MEMORY (3072 * MIB)
#define TICKS_A_SECOND 1e7

gboolean
fail_as_windows_says (GError **error)
{
  int code = (int) GetLastError ();
  g_autofree char *message = g_win32_error_message (code);

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_win32_error (code), message);
  return FALSE;
}

static wchar_t *
widen (const char *text)
{
  return g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
}

static void
append_backslashes (GString *line, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_string_append_c (line, '\\');
}

/* The child's C library splits the line again. It takes backslashes as they are, except before a
 * quote, where each pair stands for one. A plain word gets no quotes, which cmd would keep. */
static void
append_word (GString *line, const char *word)
{
  gsize backslashes = 0;

  if (line->len > 0)
    g_string_append_c (line, ' ');
  if (g_regex_match_simple ("^[a-z/>&]+\\z", word, 0, 0))
    {
      g_string_append (line, word);
      return;
    }
  g_string_append_c (line, '"');
  for (const char *at = word; *at != '\0'; at++)
    {
      if (*at == '"')
        append_backslashes (line, backslashes + 1);
      backslashes = *at == '\\' ? backslashes + 1 : 0;
      g_string_append_c (line, *at);
    }
  append_backslashes (line, backslashes);
  g_string_append_c (line, '"');
}

/* GCC finds its parts by the path that it was called by. */
static wchar_t *
make_command_line (const char *const *argv)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *bin = g_path_get_dirname (argv[0]);
  g_autofree char *short_bin = system_plain_path (bin);
  g_autofree char *name = g_path_get_basename (argv[0]);
  g_autofree char *program = g_build_filename (short_bin, name, NULL);

  append_word (line, program);
  for (int i = 1; argv[i] != NULL; i++)
    append_word (line, argv[i]);
  return widen (line->str);
}

/* The parts of a compiler find their DLLs on the path. */
static GStrv
make_environment (const ProcessRequest *request, const char *folder)
{
  const char *root = g_getenv ("SystemRoot") != NULL ? g_getenv ("SystemRoot") : "C:\\Windows";
  g_autofree char *bin = g_path_get_dirname (request->argv[0]);
  g_autofree char *path = g_strjoin (";", bin, g_getenv ("PATH"), NULL);
  GStrv environment = g_strdupv ((char **) request->environment);

  environment = g_environ_setenv (environment, "SystemRoot", root, FALSE);
  environment = g_environ_setenv (environment, "PATH", path, FALSE);
  environment = g_environ_setenv (environment, "TEMP", folder, FALSE);
  return g_environ_setenv (environment, "TMP", folder, FALSE);
}

static wchar_t *
make_environment_block (const ProcessRequest *request, const char *folder)
{
  g_auto (GStrv) environment = make_environment (request, folder);
  GArray *block = g_array_new (TRUE, FALSE, sizeof (wchar_t));

  for (char **entry = environment; *entry != NULL; entry++)
    {
      g_autofree wchar_t *wide = widen (*entry);

      if (wide != NULL)
        g_array_append_vals (block, wide, wcslen (wide) + 1);
    }
  return (wchar_t *) g_array_free (block, FALSE);
}

/* The job dies with its last handle, so also if this program crashes. */
static gboolean
create_job (Job *job, const ProcessLimits *limits)
{
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION settings = {
    .BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
      | JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_JOB_MEMORY,
    .BasicLimitInformation.ActiveProcessLimit = 2 * MOST_PROCESSES,
    .JobMemoryLimit = limits->memory + SPARE_MEMORY,
  };

  job->handle = CreateJobObjectW (NULL, NULL);
  return job->handle != NULL
         && SetInformationJobObject (job->handle, JobObjectExtendedLimitInformation, &settings,
                                     sizeof settings);
}

static gboolean
create_process (Job *job, const Sandbox *sandbox, const ProcessRequest *request,
                STARTUPINFOEXW *startup, GError **error)
{
  g_autofree wchar_t *program = widen (request->argv[0]);
  g_autofree wchar_t *line = make_command_line (request->argv);
  g_autofree wchar_t *environment = make_environment_block (request, sandbox->folder);
  g_autofree wchar_t *folder = widen (sandbox->folder);
  DWORD flags = CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  gboolean created;

  /* The child inherits this, and so shows no box about a crash or a missing DLL. */
  SetErrorMode (SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  /* A hidden console costs a process of its own. Without one, however, each program that the child
   * starts would open a window. */
  flags |= request->alone ? DETACHED_PROCESS : CREATE_NO_WINDOW;
  if (sandbox->token != NULL)
    created = CreateProcessAsUserW (sandbox->token, program, line, NULL, NULL, TRUE, flags,
                                    environment, folder, &startup->StartupInfo, &job->first);
  else
    created = CreateProcessW (program, line, NULL, NULL, TRUE, flags, environment, folder,
                              &startup->StartupInfo, &job->first);
  if (!created)
    return fail_as_windows_says (error);
  return TRUE;
}

/* Other threads have inheritable handles too, which this child must not get. */
static gboolean
create_with_streams (Job *job, const Sandbox *sandbox, const ProcessRequest *request,
                     HANDLE *streams, GError **error)
{
  SIZE_T size = 0;

  InitializeProcThreadAttributeList (NULL, 1, 0, &size);

  g_autofree void *attributes = g_malloc (size);
  STARTUPINFOEXW startup = { { .cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                               .hStdInput = streams[STREAM_INPUT],
                               .hStdOutput = streams[STREAM_OUTPUT],
                               .hStdError = streams[STREAM_ERRORS] },
                             attributes };

  InitializeProcThreadAttributeList (attributes, 1, 0, &size);
  UpdateProcThreadAttribute (attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                             N_STREAMS * sizeof (HANDLE), NULL, NULL);

  gboolean created = create_process (job, sandbox, request, &startup, error);

  DeleteProcThreadAttributeList (attributes);
  return created;
}

gboolean
job_start (Job *job, const Sandbox *sandbox, const ProcessRequest *request,
           HANDLE streams[N_STREAMS], GError **error)
{
  if (!create_job (job, &request->limits))
    return fail_as_windows_says (error);
  if (!create_with_streams (job, sandbox, request, streams, error))
    return FALSE;

  /* It was made suspended, so that it can start nothing before it is in the job. */
  gboolean assigned = AssignProcessToJobObject (job->handle, job->first.hProcess);

  if (assigned && ResumeThread (job->first.hThread) != (DWORD) -1)
    return TRUE;
  fail_as_windows_says (error);
  TerminateProcess (job->first.hProcess, 1);
  return FALSE;
}

static double
to_seconds (FILETIME time)
{
  return (double) ((guint64) time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_A_SECOND;
}

/* Wine keeps no account of a job's time, but does of a thread's. */
static double
measure_time (const Job *job)
{
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = { 0 };
  FILETIME created, ended, kernel = { 0 }, user = { 0 };

  QueryInformationJobObject (job->handle, JobObjectBasicAccountingInformation, &account,
                             sizeof account, NULL);
  GetThreadTimes (job->first.hThread, &created, &ended, &kernel, &user);

  LONGLONG job_ticks = account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart;
  double thread_seconds = to_seconds (kernel) + to_seconds (user);

  return MAX ((double) job_ticks / TICKS_A_SECOND, thread_seconds);
}

static gsize
measure_memory (DWORD id)
{
  HANDLE process = OpenProcess (PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, id);
  PROCESS_MEMORY_COUNTERS counters = { 0 };

  if (process == NULL)
    return 0;
  GetProcessMemoryInfo (process, &counters, sizeof counters);
  CloseHandle (process);
  return counters.WorkingSetSize;
}

Usage
job_measure (const Job *job)
{
  gsize size = sizeof (JOBOBJECT_BASIC_PROCESS_ID_LIST) + sizeof (ULONG_PTR) * 2 * MOST_PROCESSES;
  g_autofree JOBOBJECT_BASIC_PROCESS_ID_LIST *list = g_malloc0 (size);
  Usage usage = { .cpu_seconds = measure_time (job) };

  QueryInformationJobObject (job->handle, JobObjectBasicProcessIdList, list, size, NULL);
  usage.n_processes = (int) list->NumberOfAssignedProcesses;
  for (DWORD i = 0; i < list->NumberOfProcessIdsInList; i++)
    usage.memory += measure_memory ((DWORD) list->ProcessIdList[i]);
  return usage;
}

void
job_end (const Job *job)
{
  TerminateJobObject (job->handle, 1);
  WaitForSingleObject (job->first.hProcess, 2000);
  for (int i = 0; i < 200 && job_measure (job).n_processes > 0; i++)
    Sleep (10);
}

void
job_clear (Job *job)
{
  g_clear_pointer (&job->first.hThread, CloseHandle);
  g_clear_pointer (&job->first.hProcess, CloseHandle);
  g_clear_pointer (&job->handle, CloseHandle);
}
