/* A Landlock ruleset names the rights that it takes away everywhere, and has a rule for each path
 * that gets some of them back. The ruleset is made here, and the child takes it on before its exec.
 *
 * Landlock leaves some ways to change a file open: its mode, owner and dates, and before Linux 6.2
 * its length. A socket could also ask a service to write. A seccomp filter refuses those calls.
 *
 * The kernel's numbers are spelled out, since the package for older Linux is built with headers
 * that do not know Landlock. */
#define _GNU_SOURCE

#include "platform/landlock-linux.h"

#include "platform/sandbox-linux.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum
{
  CALL_IO_URING_SETUP = 425,
  CALL_CREATE_RULESET = 444,
  CALL_ADD_RULE = 445,
  CALL_RESTRICT_SELF = 446,
  /* From here on are fchmodat2, setxattrat and whatever is yet to come. */
  FIRST_NEW_CALL = 452
};

enum
{
  RIGHT_EXECUTE = 1 << 0,
  RIGHT_WRITE_FILE = 1 << 1,
  RIGHT_READ_FILE = 1 << 2,
  RIGHT_READ_FOLDER = 1 << 3,
  RIGHTS_OF_VERSION_1 = (1 << 13) - 1,
  RIGHT_MOVE = 1 << 13,
  RIGHT_TRUNCATE = 1 << 14,
  RIGHTS_OF_FILES = RIGHT_EXECUTE | RIGHT_WRITE_FILE | RIGHT_READ_FILE | RIGHT_TRUNCATE,
  RIGHTS_TO_READ = RIGHT_EXECUTE | RIGHT_READ_FILE | RIGHT_READ_FOLDER
};

#define ASK_FOR_VERSION 1
#define RULE_FOR_PATH 1
#define SCOPE_SIGNALS 2

typedef struct
{
  guint64 file_rights;
  guint64 network_rights;
  guint64 scopes;
} Ruleset;

typedef struct __attribute__ ((packed))
{
  guint64 rights;
  gint32 fd;
} Rule;

/* Bubblewrap hides these or makes its own. Here a tool would see them, and fail if refused. */
static const char *const also_readable[] = {
  "/etc", "/proc", "/dev/zero", "/dev/random", "/dev/urandom", NULL,
};

#define LOAD(field) BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, field))
#define SKIP_ONE_IF(test, value) BPF_JUMP (BPF_JMP | (test) | BPF_K, value, 1, 0)
#define SKIP_ONE_UNLESS(test, value) BPF_JUMP (BPF_JMP | (test) | BPF_K, value, 0, 1)
#define FAIL_WITH(number) BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (number))
#define REFUSE(call) SKIP_ONE_UNLESS (BPF_JEQ, call), FAIL_WITH (EPERM)

static const struct sock_filter filter[] = {
#ifdef __x86_64__
  /* Its 32-bit calls have other numbers. */
  LOAD (arch),
  SKIP_ONE_IF (BPF_JEQ, AUDIT_ARCH_X86_64),
  FAIL_WITH (ENOSYS),
#endif
  LOAD (nr),
  SKIP_ONE_UNLESS (BPF_JGE, FIRST_NEW_CALL),
  FAIL_WITH (ENOSYS),
  REFUSE (CALL_IO_URING_SETUP),
  REFUSE (SYS_socket),
  REFUSE (SYS_socketpair),
  REFUSE (SYS_truncate),
  REFUSE (SYS_fchmod),
  REFUSE (SYS_fchmodat),
  REFUSE (SYS_fchown),
  REFUSE (SYS_fchownat),
  REFUSE (SYS_utimensat),
  REFUSE (SYS_setxattr),
  REFUSE (SYS_lsetxattr),
  REFUSE (SYS_fsetxattr),
  REFUSE (SYS_removexattr),
  REFUSE (SYS_lremovexattr),
  REFUSE (SYS_fremovexattr),
#ifdef SYS_chmod
  REFUSE (SYS_chmod),
  REFUSE (SYS_chown),
  REFUSE (SYS_lchown),
  REFUSE (SYS_utimes),
  REFUSE (SYS_futimesat),
#endif
#ifdef SYS_utime
  REFUSE (SYS_utime),
#endif
  BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
};

/* Between fork and exec, where little more than a system call is safe. */
static void
require (long result, const char *step)
{
  if (result == 0)
    return;
  G_GNUC_UNUSED gssize written = write (STDERR_FILENO, step, strlen (step));

  _exit (1);
}

static void
restrict_child (gpointer ruleset)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct no_capabilities[_LINUX_CAPABILITY_U32S_3] = { 0 };
  struct sock_fprog program = { G_N_ELEMENTS (filter), (struct sock_filter *) filter };

  require (prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
  require (syscall (SYS_capset, &header, no_capabilities), "capset");
  require (syscall (CALL_RESTRICT_SELF, GPOINTER_TO_INT (ruleset), 0), "landlock_restrict_self");
  require (prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "seccomp");
}

static void
close_ruleset (gpointer ruleset)
{
  close (GPOINTER_TO_INT (ruleset));
}

/* A kernel refuses a right that is newer than its version of Landlock. */
static Ruleset
describe_ruleset (long version)
{
  Ruleset ruleset = { RIGHTS_OF_VERSION_1 };

  if (version >= 2)
    ruleset.file_rights |= RIGHT_MOVE;
  if (version >= 3)
    ruleset.file_rights |= RIGHT_TRUNCATE;
  if (version >= 6)
    ruleset.scopes = SCOPE_SIGNALS;
  return ruleset;
}

/* A path that is not there needs no rule. */
static gboolean
allow (int ruleset, const char *path, guint64 rights, GError **error)
{
  Rule rule = { rights, open (path, O_PATH | O_CLOEXEC) };

  if (rule.fd < 0)
    return TRUE;
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    rule.rights &= RIGHTS_OF_FILES;

  long result = syscall (CALL_ADD_RULE, ruleset, RULE_FOR_PATH, &rule, 0);

  if (result != 0)
    sandbox_fail ("landlock_add_rule", error);
  close (rule.fd);
  return result == 0;
}

static gboolean
allow_reading (int ruleset, const char *const *paths, GError **error)
{
  for (; *paths != NULL; paths++)
    if (!allow (ruleset, *paths, RIGHTS_TO_READ, error))
      return FALSE;
  return TRUE;
}

gboolean
landlock_confine (GSubprocessLauncher *launcher, const char *folder, GStrv readable, GError **error)
{
  Ruleset taken = describe_ruleset (syscall (CALL_CREATE_RULESET, NULL, 0, ASK_FOR_VERSION));
  int ruleset = (int) syscall (CALL_CREATE_RULESET, &taken, sizeof taken, 0);

  if (ruleset < 0)
    return sandbox_fail ("landlock_create_ruleset", error);
  g_subprocess_launcher_set_child_setup (launcher, restrict_child, GINT_TO_POINTER (ruleset),
                                         close_ruleset);
  return allow_reading (ruleset, (const char *const *) readable, error)
         && allow_reading (ruleset, also_readable, error)
         && allow (ruleset, "/dev/null", RIGHT_READ_FILE | RIGHT_WRITE_FILE, error)
         && allow (ruleset, folder, taken.file_rights, error);
}
