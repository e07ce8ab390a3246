/* The keeper is a small program that lives in a sandbox, and starts commands there for the tutor.
 *
 * Making a sandbox takes many times longer than a typical run, and so does forking a process as
 * large as the tutor. The keeper is started once, and a run then costs one small fork. It also
 * learns exactly how the command ended, and sees to it that no process is left behind.
 *
 * It uses only the C library, since the sandbox may hide the tutor's other libraries. keeper.h has
 * the messages. */
#define _GNU_SOURCE

#include "keeper.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define TUTOR STDIN_FILENO
/* As a shell has it. */
#define CANNOT_EXECUTE 126

typedef struct
{
  KeeperOrder order;
  int streams[KEEPER_N_STREAMS];
  char text[KEEPER_MOST_BYTES + 1];
  char *arguments[KEEPER_MOST_WORDS + 1];
  char *environment[KEEPER_MOST_WORDS + 1];
} Command;

/* A child shares this memory until its exec, to tell of a step that failed. */
static KeeperReport *report;
/* It becomes readable when a child ends. */
static int child_signals;

static void
check (bool succeeded, const char *step)
{
  if (succeeded)
    return;
  perror (step);
  exit (EXIT_FAILURE);
}

static void
check_in_child (bool succeeded)
{
  if (succeeded)
    return;
  report->failure = errno;
  _exit (EXIT_FAILURE);
}

static void
set_limit (int resource, rlim_t value)
{
  struct rlimit limit;

  check_in_child (getrlimit (resource, &limit) == 0);
  if (value < limit.rlim_max)
    limit.rlim_max = value;
  limit.rlim_cur = limit.rlim_max;
  check_in_child (setrlimit (resource, &limit) == 0);
}

/* At the soft limit the kernel sends SIGXCPU. At the hard one it sends SIGKILL, which would look
 * like a crash. */
static void
limit_time (rlim_t seconds)
{
  struct rlimit limit;

  set_limit (RLIMIT_CPU, seconds + 1);
  check_in_child (getrlimit (RLIMIT_CPU, &limit) == 0);
  limit.rlim_cur = limit.rlim_max - 1;
  check_in_child (setrlimit (RLIMIT_CPU, &limit) == 0);
}

static void
become_command (const Command *command)
{
  sigset_t none;

  sigemptyset (&none);
  check_in_child (sigprocmask (SIG_SETMASK, &none, NULL) == 0);
  check_in_child (setsid () >= 0);
  check_in_child (prctl (PR_SET_PDEATHSIG, SIGKILL) == 0);
  for (int i = 0; i < KEEPER_N_STREAMS; i++)
    check_in_child (dup2 (command->streams[i], i) == i);

  /* Where cores are piped to a crash reporter, a limit of 0 is ignored, and 1 means none. */
  set_limit (RLIMIT_CORE, 1);
  limit_time (command->order.cpu_seconds);
  set_limit (RLIMIT_FSIZE, command->order.file_size);
  set_limit (RLIMIT_STACK, command->order.stack);
  set_limit (RLIMIT_AS, command->order.addresses);

  execvpe (command->arguments[0], command->arguments, command->environment);
  perror (command->arguments[0]);
  _exit (CANNOT_EXECUTE);
}

/* The child is not reaped yet, so its number cannot pass to another process. */
static bool
has_ended (pid_t child)
{
  siginfo_t info = { 0 };

  check (waitid (P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) == 0, "waitid");
  return info.si_pid != 0;
}

/* Until the child ends, or the tutor speaks or leaves. */
static void
await_end (pid_t child)
{
  struct pollfd sources[] = { { TUTOR, POLLIN }, { child_signals, POLLIN } };
  struct signalfd_siginfo unused;

  while (sources[0].revents == 0 && !has_ended (child))
    {
      check (poll (sources, 2, -1) > 0, "poll");
      if (sources[1].revents != 0)
        check (read (child_signals, &unused, sizeof unused) > 0, "read");
    }
}

/* Returns false if it cannot tell which they are. */
static bool
kill_children (void)
{
  char path[64];
  char list[4096];

  /* In bubblewrap the keeper is process 1, and -1 is every other process of the sandbox. */
  if (getpid () == 1 && getppid () == 0)
    {
      kill (-1, SIGKILL);
      return true;
    }
  snprintf (path, sizeof path, "/proc/self/task/%d/children", getpid ());

  FILE *file = fopen (path, "re");

  if (file == NULL)
    return false;
  list[fread (list, 1, sizeof list - 1, file)] = '\0';
  fclose (file);

  /* Only a number that a space follows is whole. */
  for (char *at = list; strchr (at, ' ') != NULL; at = strchr (at, ' ') + 1)
    kill ((pid_t) strtol (at, NULL, 10), SIGKILL);
  return true;
}

/* A process whose parent ends becomes the keeper's child, so each round reaches further down. */
static void
end_orphans (void)
{
  for (;;)
    {
      pid_t ended = waitpid (-1, NULL, WNOHANG);

      if (ended < 0)
        return;
      if (ended > 0)
        continue;
      if (!kill_children ())
        return;
      waitpid (-1, NULL, 0);
    }
}

static int64_t
measure_children (void)
{
  struct rusage used;

  check (getrusage (RUSAGE_CHILDREN, &used) == 0, "getrusage");
  return (int64_t) (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec
         + used.ru_stime.tv_usec;
}

static void
run (const Command *command)
{
  int64_t time_before = measure_children ();
  int status = 0;

  report->failure = 0;

  pid_t child = fork ();

  check (child >= 0, "fork");
  if (child == 0)
    become_command (command);
  for (int i = 0; i < KEEPER_N_STREAMS; i++)
    close (command->streams[i]);

  await_end (child);
  kill (child, SIGKILL);
  kill (-child, SIGKILL);
  check (waitpid (child, &status, 0) == child, "waitpid");
  end_orphans ();
  report->status = status;
  report->cpu_microseconds = measure_children () - time_before;
}

static void
split_words (Command *command, size_t length)
{
  size_t n_arguments = 0;
  size_t n_variables = 0;

  command->text[length] = '\0';
  for (char *word = command->text; word < command->text + length; word += strlen (word) + 1)
    {
      check (n_arguments + n_variables < KEEPER_MOST_WORDS, "too many words");
      if (n_arguments < command->order.n_arguments)
        command->arguments[n_arguments++] = word;
      else
        command->environment[n_variables++] = word;
    }
  check (n_arguments > 0, "no command");
  command->arguments[n_arguments] = NULL;
  command->environment[n_variables] = NULL;
}

/* Returns false when the tutor has left. */
static bool
receive (Command *command)
{
  _Alignas(struct cmsghdr) char attached[CMSG_SPACE (sizeof command->streams)];
  struct iovec parts[] = { { &command->order, sizeof command->order },
                           { command->text, KEEPER_MOST_BYTES } };
  struct msghdr message = { .msg_iov = parts, .msg_iovlen = 2, .msg_control = attached };
  ssize_t length;

  /* A single byte was meant for the last command, which is over. */
  do
    {
      message.msg_controllen = sizeof attached;
      length = recvmsg (TUTOR, &message, MSG_CMSG_CLOEXEC);
    }
  while (length == 1);
  if (length <= 0)
    return false;

  struct cmsghdr *header = CMSG_FIRSTHDR (&message);

  check (header != NULL && (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) == 0, "recvmsg");
  memcpy (command->streams, CMSG_DATA (header), sizeof command->streams);
  split_words (command, length - sizeof command->order);
  return true;
}

static void
listen_for_children (void)
{
  sigset_t signals;

  /* What the tutor ignores would be ignored by the commands too. */
  for (int number = 1; number < NSIG; number++)
    signal (number, SIG_DFL);
  sigemptyset (&signals);
  sigaddset (&signals, SIGCHLD);
  check (sigprocmask (SIG_BLOCK, &signals, NULL) == 0, "sigprocmask");
  child_signals = signalfd (-1, &signals, SFD_CLOEXEC);
  check (child_signals >= 0, "signalfd");
  check (prctl (PR_SET_CHILD_SUBREAPER, 1) == 0, "subreaper");
}

int
main (void)
{
  static Command command;

  /* Ctrl+C is for the tutor alone, and no command may trace the keeper or use its socket. */
  check (setsid () >= 0, "setsid");
  check (prctl (PR_SET_DUMPABLE, 0) == 0, "dumpable");
  listen_for_children ();
  report = mmap (NULL, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  check (report != MAP_FAILED, "mmap");

  send (TUTOR, report, sizeof *report, MSG_NOSIGNAL);
  while (receive (&command))
    {
      run (&command);
      send (TUTOR, report, sizeof *report, MSG_NOSIGNAL);
    }
  return EXIT_SUCCESS;
}
