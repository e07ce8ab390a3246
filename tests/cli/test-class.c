/* search-tutor-cli test, on a class, on a problem's folder, and with files to write. */
#include "cli/json.h"
#include "support/support.h"

#include <signal.h>
#include <string.h>

#define SUM(wrong)                                                                                 \
  "#include <stdio.h>\nint main(){int a,b;scanf(\"%d%d\",&a,&b);printf(\"%d\\n%d\\n\",a,a+b" wrong \
  ");}\n"

#define WORDS(...) ((const char *[]){ __VA_ARGS__, NULL })

static GSubprocess *
start (const Scratch *scratch, const char *const *words)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, g_getenv ("SEARCH_TUTOR_CLI"));
  g_strv_builder_addv (builder, (const char **) words);
  g_subprocess_launcher_set_cwd (launcher, scratch->path);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  return g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
}

/* Returns all that it printed. */
static char *
finish (GSubprocess *child, int status)
{
  char *printed = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &printed, NULL, NULL));
  g_test_message ("%s", printed);
  g_assert_cmpint (g_subprocess_get_exit_status (child), ==, status);
  return printed;
}

static char *
run (const Scratch *scratch, const char *const *words, int status)
{
  g_autoptr (GSubprocess) child = start (scratch, words);

  return finish (child, status);
}

static void
assert_holds (const Scratch *scratch, const char *name, const char *part)
{
  g_autofree char *path = scratch_path (scratch, name);
  g_autofree char *text = file_read (path);

  assert_contains (text, part);
}

static void
test_nothing_is_overwritten (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  g_free (scratch_write (&scratch, "a.c", "int first;"));
  g_free (scratch_write (&scratch, "b.c", "int second;"));
  g_free (scratch_write (&scratch, "a.in", "6 \n"));
  g_free (scratch_write (&scratch, "b.in", "7\n"));
  g_free (run (&scratch, WORDS ("test", "--csv", "a.c", "b.c"), 1));
  g_free (run (&scratch, WORDS ("test", "--csv", "a.in", "b.c"), 1));
  g_free (run (&scratch, WORDS ("export", "-o", "a.in", "a.in"), 1));
  g_free (run (&scratch, WORDS ("export", "-o", "a.in", "b.in"), 1));
  assert_holds (&scratch, "a.c", "int first;");
  assert_holds (&scratch, "a.in", "6 \n");

  /* What it has written itself, it writes again. */
  g_free (run (&scratch, WORDS ("export", "-o", "c.in", "a.in"), 0));
  g_free (run (&scratch, WORDS ("export", "-o", "c.in", "b.in"), 0));
  assert_holds (&scratch, "c.in", "7");
}

static void
test_problem (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  g_free (scratch_write (&scratch, "sum/reference.c", SUM ("")));
  g_free (scratch_write (&scratch, "sum/sample.in", "1 2\n"));
  g_free (scratch_write (&scratch, "sum/input.txt", "draft\na=0..9 b=0..9\n"));
  g_free (scratch_write (&scratch, "li.c", SUM ("+(b>4)")));
  g_free (scratch_write (&scratch, "li.in", "mine"));

  g_autofree char *line = run (&scratch, WORDS ("test", "--json", "--problem", "sum", "li.c"), 4);
  g_autoptr (json_t) report = json_loads (line, 0, NULL);

  g_assert_cmpstr (json_string_value (json_object_get (report, "problem")), ==, "sum");
  g_assert_cmpstr (json_string_value (json_object_get (report, "verdict")), ==, "differs");
  g_assert_true (json_is_null (json_object_get (report, "puzzle")));

  g_free (scratch_write (&scratch, "sum/input.txt", "a=0..9 b=0..9\n"));

  g_autofree char *text =
    run (&scratch, WORDS ("test", "--problem", "sum", "--save", ".", "li.c"), 4);

  assert_contains (text, "It printed\n    0\n    6\n    ^\n");
  assert_contains (text, "li-2.in");
  assert_holds (&scratch, "li.in", "mine");
  assert_holds (&scratch, "li-2.in", "0 5\n");
}

/* The line comes after the verdict, and the change itself is left for the student to find. */
static void
test_find_line (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  g_free (scratch_write (&scratch, "sum/reference.c", SUM ("")));
  g_free (scratch_write (&scratch, "sum/sample.in", "1 0\n"));
  g_free (scratch_write (&scratch, "sum/input.txt", "a=0..2 b=0..3\n"));
  g_free (scratch_write (&scratch, "li.c", SUM ("\n+(b>3||b>2)")));

  g_autofree char *plain = run (&scratch, WORDS ("test", "--problem", "sum", "li.c"), 4);
  g_autofree char *text =
    run (&scratch, WORDS ("test", "--problem", "sum", "--find-line", "li.c"), 4);
  const char *pointer = strstr (text, "\nLook at line");

  g_assert_null (strstr (plain, "Look at line"));
  assert_contains (text, "It printed");
  g_assert_cmpstr (
    pointer, ==,
    "\nLook at line 3\n"
    "    One change here mends all 3 failing inputs. The 9 other inputs still pass.\n"
    "    Try to find the change yourself. With --json, it is shown.\n");
}

/* The first program does not build, and the second would sleep for ever. */
static void
test_interrupt (void)
{
#ifdef G_OS_UNIX
  g_auto (Scratch) scratch = scratch_new ();
  char first = 0;

  g_free (scratch_write (&scratch, "a.c", "int main(){"));
  g_free (scratch_write (&scratch, "b.c", "int main(){for(;;)sleep(1);}"));

  g_autoptr (GSubprocess) child =
    start (&scratch, WORDS ("test", "--puzzle=chain", "--time-limit=9999", "--csv", "t.csv", "."));

  g_assert_cmpint (
    g_input_stream_read (g_subprocess_get_stdout_pipe (child), &first, 1, NULL, NULL), ==, 1);
  g_subprocess_send_signal (child, SIGINT);
  g_free (finish (child, 3));
  assert_holds (&scratch, "t.csv", "\"a.c\",\"Word Chain\",\"Does not build\"");
  assert_holds (&scratch, "t.csv", "\"b.c\",\"\",\"Not tested\"");
#else
  g_test_skip ("Ctrl+C is a signal only on POSIX");
#endif
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/class/nothing-is-overwritten", test_nothing_is_overwritten);
  g_test_add_func ("/class/problem", test_problem);
  g_test_add_func ("/class/find-line", test_find_line);
  g_test_add_func ("/class/interrupt", test_interrupt);
  return g_test_run ();
}
