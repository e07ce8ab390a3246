/* The limits of a student's program on Windows, as test-running.c has them for Linux. */
#include "programs/run.h"
#include "support/support.h"

#include <string.h>

#define HEADERS                                                                                               \
  "#include <assert.h>\n#include <process.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n" \
  "#include <windows.h>\n"

/* One program, as a build takes long. Its input says what to do. */
static const char source[] = HEADERS
  "char word[9999], *volatile p; volatile char big[900000000]; volatile int zero;\n"
  "int deep(int n) { volatile char a[999]; a[0] = 1; return n ? deep(n - 1) + a[0] : 0; }\n"
  "#define ON(x) if (!strcmp(word, #x))\n"
  "int main(int argc, char **argv) {\n"
  "  if (argc > 1) for (FILE *f = fopen(\"beat\", \"w\");; Sleep(1)) fputc(1, f), fflush(f);\n"
  "  scanf(\"%s\", word);\n"
  "  ON(loop) for (;;);\n"
  "  ON(sleep) Sleep(INFINITE);\n"
  "  ON(print) for (memset(word, 'a', 9998);;) puts(word);\n"
  "  ON(write) for (FILE *f = fopen(\"a\", \"wb\");;) fwrite((char *) big, 1, 1 << 20, f);\n"
  "  ON(grow) for (;;) memset(p = malloc(1 << 20), 1, 1 << 20);\n"
  "  ON(null) *p = 1;\n"
  "  ON(divide) return 5 / zero;\n"
  "  ON(assert) assert(zero);\n"
  "  ON(negative) return -1;\n"
  "  ON(deep) printf(\"%d\\n\", deep(20000));\n"
  "  ON(child) for (_spawnl(_P_NOWAIT, argv[0], \"a\", \"b\", NULL); !fopen(\"beat\", \"r\"););\n"
  "  return 0;\n"
  "}\n";

static Build *build;

static void
test_ends (void)
{
  static const struct
  {
    const char *input;
    ProcessEnd end;
    CrashKind crash;
  } cases[] = {
    { "loop", PROCESS_OUT_OF_TIME },
    { "sleep", PROCESS_OUT_OF_TIME },
    { "print", PROCESS_TOO_MUCH_OUTPUT },
    { "write", PROCESS_TOO_MUCH_OUTPUT },
    { "grow", PROCESS_OUT_OF_MEMORY },
    { "null", PROCESS_CRASHED, CRASH_BAD_ADDRESS },
    { "divide", PROCESS_CRASHED, CRASH_DIVISION },
    { "assert", PROCESS_CRASHED, CRASH_ABORT },
    { "negative", PROCESS_EXITED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Run) run =
        run_new (build, cases[i].input, &(RunOptions){ 2, 128 * MIB }, NULL, NULL);

      g_test_message ("%s", cases[i].input);
      g_assert_cmpint (run->end, ==, cases[i].end);
      g_assert_true (run->end != PROCESS_CRASHED || run->crash == cases[i].crash);
    }
}

static void
test_stack_and_line_ends (void)
{
  g_autoptr (Run) run = run_new (build, "deep", &(RunOptions){ 5, 128 * MIB }, NULL, NULL);

  g_assert_cmpstr (run->output, ==, "20000\n");
}

static void
test_child_is_ended (void)
{
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);
  g_autoptr (Run) run = run_new (build, "child", &(RunOptions){ 9, 128 * MIB, folder }, NULL, NULL);
  g_autoptr (GBytes) before = temp_folder_read (folder, "beat");

  g_usleep (G_USEC_PER_SEC / 2);

  g_autoptr (GBytes) after = temp_folder_read (folder, "beat");

  g_assert_cmpint (run->end, ==, PROCESS_EXITED);
  g_assert_true (g_bytes_equal (before, after));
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
  g_test_add_func ("/job/ends", test_ends);
  g_test_add_func ("/job/stack-and-line-ends", test_stack_and_line_ends);
  g_test_add_func ("/job/child-is-ended", test_child_is_ended);
  return g_test_run ();
}
