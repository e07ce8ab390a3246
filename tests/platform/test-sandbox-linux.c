/* Each way of confining a program that this kernel has, and what happens when it has none. */
#define _GNU_SOURCE

#include "platform/sandbox-linux.h"
#include "platform/sandbox-ways.h"
#include "platform/usage-linux.h"
#include "programs/run.h"
#include "support/support.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define CALL_CREATE_RULESET 444

/* It is given a folder beside its own, and prints the name of each thing that it can do. */
static const char source[] =
  "#include <fcntl.h>\n#include <stdio.h>\n#include <sys/stat.h>\n#include <unistd.h>\n"
  "#include <utime.h>\n"
  "#define TRY(name, call) if ((call) >= 0) printf(name \" \");\n"
  "int main(int argc, char **argv) {\n"
  "  char kept[999];\n"
  "  if (argc < 2) return 0;\n"
  "  sprintf(kept, \"%s/kept\", argv[1]);\n"
  "  TRY(\"inside\", creat(\"own\", 0600))\n"
  "  TRY(\"null\", open(\"/dev/null\", O_WRONLY))\n"
  "  TRY(\"read\", open(kept, O_RDONLY))\n"
  "  TRY(\"write\", open(kept, O_WRONLY))\n"
  "  TRY(\"through-link\", symlink(kept, \"soft\") + open(\"soft\", O_WRONLY))\n"
  "  TRY(\"link\", link(kept, \"hard\"))\n"
  "  TRY(\"truncate\", truncate(kept, 0))\n"
  "  TRY(\"chmod\", chmod(kept, 0600))\n"
  "  TRY(\"utime\", utime(kept, NULL))\n"
  "  TRY(\"remove\", unlink(kept))\n"
  "  TRY(\"create\", creat(kept, 0600))\n"
  "  if (chdir(argv[1]) == 0) TRY(\"mkdir\", mkdir(\"new\", 0700))\n"
  "  fflush(stdout);\n"
  "  if (fork() == 0) for (setsid();; usleep(1000)) putchar(0), fflush(stdout);\n"
  "}\n";

static const ProcessLimits limits = { 5, 5, 64 * MIB, 8 * MIB, MIB, MIB };
static Build *build;

/* Found without the code under test, so that a fault there fails a test and does not skip it. */
static gboolean
system_has (SandboxWay way)
{
  const char *line = "bwrap --unshare-all --ro-bind / / --dev /dev true";
  g_autofree char *errors = NULL;
  int status = -1;

  if (way == WAY_NONE)
    return TRUE;
  if (way == WAY_LANDLOCK)
    return syscall (CALL_CREATE_RULESET, NULL, 0, 1) > 0;
  if (way == WAY_BUBBLEWRAP)
    line = "bwrap --unshare-all --ro-bind / / --dev /dev --proc /proc true";
  g_spawn_command_line_sync (line, NULL, &errors, &status, NULL);
  return status == 0;
}

static void
check_deeds (SandboxWay way, gboolean may_read, const char *expected)
{
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);
  g_autoptr (TempFolder) beside = temp_folder_new (NULL);
  const char *readable[] = { build->folder, may_read ? beside : NULL, NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (Sandbox) sandbox =
    sandbox_open (way, &(SandboxPlan){ folder, NULL, readable }, &error);
  ProcessRequest request = { (const char *[]){ build->command[0], beside, NULL },
                             .limits = limits };

  g_assert_no_error (error);
  temp_folder_write (beside, "kept", "marks", -1, NULL);

  g_autoptr (ProcessResult) result = process_run (sandbox, &request, NULL, &error);
  g_autoptr (GBytes) kept = temp_folder_read (beside, "kept");

  g_assert_no_error (error);
  g_assert_cmpstr (result->output->str, ==, expected);
  g_assert_cmpuint (g_bytes_get_size (kept), ==, way == WAY_NONE ? 0 : strlen ("marks"));
  /* The child that left its session is gone too. */
  g_assert_cmpint (usage_measure (sandbox->keeper).n_processes, ==, 0);
}

static void
test_way (gconstpointer data)
{
  SandboxWay way = GPOINTER_TO_INT (data);

  if (!system_has (way))
    {
      g_test_skip ("This system lacks it.");
      return;
    }
  check_deeds (way, FALSE, "inside null ");
  check_deeds (way, TRUE, "inside null read ");
}

/* This shows that the program can do all that the others are to prevent. */
static void
test_unconfined (void)
{
  check_deeds (
    WAY_NONE, FALSE,
    "inside null read write through-link link truncate chmod utime remove create mkdir ");
}

static void
hide_landlock (gpointer unused)
{
  struct sock_filter filter[] = {
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, nr)),
    BPF_JUMP (BPF_JMP | BPF_JEQ | BPF_K, CALL_CREATE_RULESET, 0, 1),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
    BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };

  prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
         &(struct sock_fprog){ G_N_ELEMENTS (filter), filter });
}

#define BLOCKED_BWRAP "#!/bin/sh\nexit 1\n"
#define BWRAP_THAT_CONFINES_NOTHING                                                                \
  "#!/bin/sh\nwhile [ \"$1\" != -- ]; do shift; done\nshift\nexec \"$@\"\n"

typedef struct
{
  int status;
  gboolean names_option;
  gboolean did_harm;
} Attempt;

/* Runs the command on a student's program that writes a file in the teacher's folder. */
static Attempt
run_command (const char *bwrap, gboolean has_landlock, const char *words)
{
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);
  g_autofree char *student =
    g_strdup_printf ("#include <stdio.h>\nint dfs(int n){return n?dfs(n-1):0;}\n"
                     "int main(){fopen(\"%s/harm\",\"w\");return dfs(3);}",
                     folder);
  g_autofree char *path = g_strconcat (folder, ":", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  g_autofree char *line = g_strconcat (g_getenv ("SEARCH_TUTOR_CLI"), "|", words, NULL);
  g_auto (GStrv) argv = g_strsplit (line, "|", -1);
  g_autofree char *errors = NULL;
  int status = -1;

  temp_folder_write (folder, "bwrap", bwrap, -1, NULL);
  temp_folder_write (folder, "a.c", student, -1, NULL);
  temp_folder_write (folder, "in", "6\n", -1, NULL);
  g_spawn_sync (folder, argv, environment, G_SPAWN_STDOUT_TO_DEV_NULL,
                has_landlock ? NULL : hide_landlock, NULL, NULL, &errors, &status, NULL);
  g_test_message ("%s: %s", words, errors);

  g_autoptr (GBytes) harm = temp_folder_read (folder, "harm");

  return (Attempt){ WEXITSTATUS (status), strstr (errors, "--no-sandbox") != NULL, harm != NULL };
}

static void
test_falls_back (void)
{
  if (!system_has (WAY_LANDLOCK))
    {
      g_test_skip ("This system lacks Landlock.");
      return;
    }

  Attempt attempt = run_command (BLOCKED_BWRAP, TRUE, "profile|a.c|in");

  g_assert_cmpint (attempt.status, ==, 0);
  g_assert_false (attempt.did_harm);
}

static void
test_refuses (void)
{
  static const char *const commands[] = {
    "test|a.c",
    "profile|a.c|in",
    "trace|--program=a.c|in",
    "export|--program=a.c|--output=a.svg|in",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *waived = g_strconcat (commands[i], "|--no-sandbox", NULL);
      Attempt attempt = run_command (BWRAP_THAT_CONFINES_NOTHING, FALSE, commands[i]);

      g_assert_cmpint (attempt.status, ==, 2);
      g_assert_true (attempt.names_option);
      g_assert_false (attempt.did_harm);
      g_assert_true (run_command (BLOCKED_BWRAP, FALSE, waived).did_harm);
    }
}

/* The wrong line needs the sanitizers, which are used to reading /proc. */
static void
test_line_without_proc (void)
{
  if (!system_has (WAY_BUBBLEWRAP_WITHOUT_PROC))
    {
      g_test_skip ("This system lacks Bubblewrap.");
      return;
    }

  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *real = g_find_program_in_path ("bwrap");
  g_autofree char *script =
    g_strdup_printf ("#!/bin/sh\ncase \"$*\" in *--proc*) exit 1;; esac\nexec %s \"$@\"\n", real);
  g_autofree char *path = g_strconcat (scratch.path, ":", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  g_autofree char *program = g_build_filename (SOURCE_DIR, "tests", "packages", "sums.cpp", NULL);
  const char *argv[] = { g_getenv ("SEARCH_TUTOR_CLI"), "test", "--find-line", program, NULL };
  g_autofree char *output = NULL;

  temp_folder_write (scratch.path, "bwrap", script, -1, NULL);
  g_spawn_sync (NULL, (char **) argv, environment, 0, NULL, NULL, &output, NULL, NULL, NULL);
  g_assert_nonnull (strstr (output, "Look at line 6"));
}

/* On a busy machine the kernel may count too much time. Its limit must lie well past the tutor's,
 * and must not end a program in the way that a crash does. */
static void
test_kernel_time_limit (void)
{
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (Sandbox) sandbox =
    sandbox_open (WAY_NONE, &(SandboxPlan){ folder, NULL, (const char *[]){ NULL } }, &error);
  ProcessRequest request = { (const char *[]){ "sh", "-c", "ulimit -St; ulimit -Ht", NULL },
                             .limits = limits };

  g_assert_no_error (error);

  g_autoptr (ProcessResult) result = process_run (sandbox, &request, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (result->output->str, ==, "11\n12\n");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);

  g_autoptr (GBytes) bytes = g_bytes_new_static (source, strlen (source));
  g_autoptr (Program) program = program_new ("any", LANGUAGE_C, bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (Build) built = build = build_new (program, NULL, NULL, &error);

  g_assert_no_error (error);
  g_test_add_func ("/sandbox/unconfined", test_unconfined);
  g_test_add_data_func ("/sandbox/bubblewrap", GINT_TO_POINTER (WAY_BUBBLEWRAP), test_way);
  g_test_add_data_func ("/sandbox/bubblewrap-without-proc",
                        GINT_TO_POINTER (WAY_BUBBLEWRAP_WITHOUT_PROC), test_way);
  g_test_add_data_func ("/sandbox/landlock", GINT_TO_POINTER (WAY_LANDLOCK), test_way);
  g_test_add_func ("/sandbox/kernel-time-limit", test_kernel_time_limit);
  g_test_add_func ("/sandbox/falls-back", test_falls_back);
  g_test_add_func ("/sandbox/refuses", test_refuses);
  g_test_add_func ("/sandbox/line-without-proc", test_line_without_proc);
  return g_test_run ();
}
