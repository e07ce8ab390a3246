/* Building and running a student's program, and what keeps that safe. */
#include "programs/run.h"
#include "support/support.h"
#include "text/error.h"

#include <glib/gstdio.h>
#include <string.h>

static const RunOptions limits = { .seconds = 0.5, .memory = 64 * MIB };

static Build *
try_build (Language language, const char *source, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (source, strlen (source));
  g_autoptr (Program) program = program_new ("any", language, bytes);

  return build_new (program, NULL, NULL, error);
}

static Run *
run_source (Language language, const char *source, const char *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Build) build = try_build (language, source, &error);

  g_assert_no_error (error);

  Run *run = run_new (build, input, &limits, NULL, &error);

  g_assert_no_error (error);
  return run;
}

static Run *
run_c (const char *body, const char *input)
{
  g_autofree char *source =
    g_strconcat ("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                 "#include <unistd.h>\n",
                 body, NULL);

  return run_source (LANGUAGE_C, source, input);
}

static void
test_ends (void)
{
  static const struct
  {
    const char *source;
    ProcessEnd end;
  } cases[] = {
    { "int main(){for(;;);}", PROCESS_OUT_OF_TIME },
    { "int main(){pause();}", PROCESS_OUT_OF_TIME },
    { "int main(){static char s[9999];memset(s,'a',9998);for(;;)puts(s);}",
      PROCESS_TOO_MUCH_OUTPUT },
    { "int main(){for(int i=0;i<99;i++){char s[9];sprintf(s,\".%d\",i);FILE*f=fopen(s,\"w\");"
      "fseek(f,1<<20,0);fputc(1,f);fclose(f);}pause();}",
      PROCESS_TOO_MUCH_OUTPUT },
    { "char*volatile p;int main(){for(;;)memset(p=malloc(1<<20),1,1<<20);}",
      PROCESS_OUT_OF_MEMORY },
    { "int main(){for(int i=0;i<99&&fork();i++);pause();}", PROCESS_TOO_MANY_CHILDREN },
    { "int main(){abort();}", PROCESS_CRASHED },
    { "volatile char a[900000000];int main(){a[5]=1;}", PROCESS_EXITED },
    { "int f(int n){volatile char a[999];a[0]=1;return n?f(n-1)+a[0]:0;}"
      "int main(){return f(20000)!=20000;}",
      PROCESS_EXITED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Run) run = run_c (cases[i].source, "");

      g_test_message ("%s", cases[i].source);
      g_assert_cmpint (run->end, ==, cases[i].end);
    }
}

static void
test_cpu_time (void)
{
  g_autoptr (Run) run =
    run_c ("#include <time.h>\nint main(){while(clock()<CLOCKS_PER_SEC/20);}", "");

  g_assert_cmpint (run->end, ==, PROCESS_EXITED);
  g_assert_cmpfloat (run->seconds, >=, 0.049);
}

/* The child would go on adding to a file for ever. */
static void
test_child_is_ended (void)
{
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);
  g_autoptr (Build) build =
    try_build (LANGUAGE_C,
               "#include <unistd.h>\n#include <fcntl.h>\n"
               "int main(){int f=creat(\"beat\",0600);write(f,\"x\",1);"
               "if(!fork())for(int i=0;i<9999;i++){write(f,\"x\",1);usleep(1000);}}",
               NULL);
  g_autoptr (Run) run = run_new (build, "", &(RunOptions){ 1, 64 * MIB, folder }, NULL, NULL);
  g_autoptr (GBytes) before = temp_folder_read (folder, "beat");

  g_usleep (G_USEC_PER_SEC / 5);

  g_autoptr (GBytes) after = temp_folder_read (folder, "beat");

  g_assert_cmpint (run->end, ==, PROCESS_EXITED);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_outside (void)
{
  g_autoptr (TempFolder) outside = temp_folder_new (NULL);
  g_autofree char *path = g_build_filename (outside, "kept", NULL);

  temp_folder_write (outside, "kept", "secret", -1, NULL);

  g_autoptr (Run) run = run_c ("int main(){char p[999];scanf(\"%s\",p);symlink(p,\"a.out\");"
                               "printf(\"%d%d%d\",!fopen(p,\"r\"),!fopen(p,\"w\"),"
                               "!fopen(\"../new\",\"w\"));}",
                               path);
  g_autoptr (GBytes) kept = temp_folder_read (outside, "kept");

  g_assert_cmpstr (run->output, ==, "111");
  g_assert_cmpuint (g_bytes_get_size (kept), ==, 6);
}

static void
test_whole_output (void)
{
  g_autoptr (Run) run =
    run_c ("int main(){for(int i=0;i<50000;i++)fwrite(\"a\\0\\xff\\r\\n\",1,5,stdout);}", "");

  g_assert_cmpuint (g_bytes_get_size (run->printed), ==, 250000);
  g_assert_cmpmem (g_bytes_get_data (run->printed, NULL), 5, "a\0\xff\r\n", 5);
  g_assert_cmpuint (strlen (run->output), ==, 50000 * strlen ("a\uFFFD\uFFFD\n"));
}

#define READS(name) "freopen(\"" name "\",\"r\",stdin);"
#define WRITES(name) "freopen(\"" name "\",\"w\",stdout);"
#define LOGS(name) "fputs(\"start\",fopen(\"" name "\",\"w\"));"

static void
test_fixed_names (void)
{
  static const struct
  {
    const char *opening;
    const char *input_file;
    const char *output_file;
  } cases[] = {
    { "puts(\"n?\");" READS ("mayan.in") WRITES ("mayan.out"), "mayan.in", "mayan.out" },
    { "\n#define F(x) freopen(#x\".in\",\"r\",stdin),freopen(#x\".out\",\"w\",stdout)\nF(word);",
      "word.in", "word.out" },
    { "char s[99];sprintf(s,\"%s.in\",getenv(\"?\")?:\"alpha\");freopen(s,\"r\",stdin);" },
    { READS ("data.txt") WRITES ("result.txt") LOGS ("a.out"), "data.txt", "result.txt" },
    { READS ("八皇后.in") WRITES ("八皇后.out"), "八皇后.in", "八皇后.out" },
    { READS ("\xb0\xcb.in"), "\uFFFD\uFFFD.in" },
    { READS ("queen.in ") WRITES ("queen .out"), "queen.in ", "queen .out" },
    { READS ("queen.in") LOGS ("steps.out"), "queen.in" },
    { LOGS ("debug.out") },
    { "\n#ifndef ONLINE_JUDGE\n" READS ("a.in") READS ("D:/a.in") "\n#endif\n/* \xcb\xd1 */" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *source = g_strconcat ("int main(){int n=0;", cases[i].opening,
                                             "scanf(\"%d\",&n);printf(\"%d\",n+1);}", NULL);
      g_autoptr (Run) run = run_c (source, "41\n");

      g_assert_cmpstr (run->output, ==, "42");
      g_assert_cmpstr (run->input_file, ==, cases[i].input_file);
      g_assert_cmpstr (run->output_file, ==, cases[i].output_file);
      g_assert_null (run->outside_file);
    }
}

static void
test_outside_file (void)
{
  g_autoptr (Run) run = run_c ("int main(){" READS ("D:\\\\data\\\\in.txt") "}", "41\n");

  g_assert_cmpstr (run->outside_file, ==, "D:\\data\\in.txt");
  g_assert_null (run->input_file);
}

static void
test_languages (void)
{
  static const struct
  {
    const char *tool;
    Language language;
    const char *right;
    const char *wrong_on_line_2;
  } cases[] = {
    { "g++", LANGUAGE_CPP,
      "#include <cstdio>\ntemplate<auto N>int f(){return N;}int main(){printf(\"%d\\n\",f<7>());}",
      "template<auto N>int f(){return N;}\nint main(){return x;}" },
    { "python3", LANGUAGE_PYTHON, "print(7)", "x = 1\nprint(7))" },
    { "fpc", LANGUAGE_PASCAL, "begin writeln(7) end.", "begin\nwriteln(x) end." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *tool = tool_find (cases[i].tool);
      g_autoptr (GError) error = NULL;

      g_assert_null (try_build (cases[i].language, cases[i].wrong_on_line_2, &error));
      if (tool == NULL)
        {
          g_assert_error (error, PROGRAM_ERROR, PROGRAM_ERROR_NO_TOOL);
          continue;
        }

      g_autoptr (Run) run = run_source (cases[i].language, cases[i].right, "");

      g_assert_cmpint (text_error_get_span (error).line, ==, 2);
      g_assert_cmpstr (run->output, ==, "7\n");
    }
}

static void
test_name_clash (void)
{
  static const struct
  {
    const char *source;
    gboolean clashes;
  } cases[] = {
    { "#include <string>\nusing namespace std;\nint end;int main(){end=1;}", TRUE },
    { "#include <cmath>\nint y1;int main(){}", TRUE },
    { "void f(int);void f(long);int main(){f(1u);}", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_build (LANGUAGE_CPP, cases[i].source, &error));
      g_assert_cmpint (strstr (error->message, "already taken") != NULL, ==, cases[i].clashes);
    }
}

static void
test_windows_headers (void)
{
  g_autoptr (GError) conio = NULL;
  g_autoptr (GError) backslash = NULL;

  g_assert_null (try_build (LANGUAGE_C, "\n#include <conio.h>\n", &conio));
  g_assert_cmpint (text_error_get_span (conio).line, ==, 2);
  g_assert_nonnull (strstr (conio->message, "only on Windows"));
  g_assert_null (try_build (LANGUAGE_C, "#include <bits\\stdc++.h>\n", &backslash));
  g_assert_nonnull (strstr (backslash->message, "backslash"));
}

/* The runs of one build share a sandbox. None may see the files or the time of another. */
static void
test_runs_are_apart (void)
{
  static const struct
  {
    const char *input;
    ProcessEnd end;
    int status;
  } cases[] = {
    { "loop", PROCESS_OUT_OF_TIME },
    { "139", PROCESS_EXITED, 139 },
    { "crash", PROCESS_CRASHED },
    { "11", PROCESS_EXITED, 11 },
  };
  g_autoptr (Build) build =
    try_build (LANGUAGE_C,
               "#include <stdio.h>\n#include <stdlib.h>\n#include <sys/stat.h>\nint*volatile p;"
               "int main(){char s[9];scanf(\"%s\",s);if(mkdir(\"left\",0700))return 1;"
               "fopen(\"left/a\",\"w\");chmod(\"left\",0);"
               "if(*s=='l')for(;;);return *s=='c'?*p:atoi(s);}",
               NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Run) run = run_new (build, cases[i].input, &limits, NULL, NULL);

      g_assert_cmpint (run->end, ==, cases[i].end);
      g_assert_cmpint (run->status, ==, cases[i].status);
    }
}

static void
test_missing_compiler (void)
{
  g_autoptr (GError) error = NULL;

  g_setenv ("CXX", "no-such-compiler", TRUE);
  g_assert_null (try_build (LANGUAGE_CPP, "int main(){}", &error));
  g_unsetenv ("CXX");
  g_assert_error (error, PROGRAM_ERROR, PROGRAM_ERROR_NO_TOOL);
  g_assert_nonnull (strstr (error->message, "install g++"));
}

static void
test_text_in_gbk (void)
{
  const char *source = "// 深度优先搜索\nint main(){}\n";
  g_autoptr (GBytes) bytes = text_encode (source, "GBK");
  g_autoptr (Program) program = program_new ("any", LANGUAGE_C, bytes);
  g_autofree char *text = program_get_text (program);

  g_assert_cmpstr (text, ==, source);
}

static void
test_hostile_name (void)
{
  const char *name = "-o $(touch x); `y` '\"\n@.c";
  g_autoptr (TempFolder) folder = temp_folder_new (NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  temp_folder_write (folder, name, "int main(){return 3;}", -1, NULL);

  g_autoptr (Program) program = program_load (path, NULL);
  g_autoptr (Build) build = build_new (program, NULL, NULL, NULL);
  g_autoptr (Run) run = run_new (build, "", &limits, NULL, NULL);
  g_auto (GStrv) names = temp_folder_list (folder);

  g_assert_cmpint (run->status, ==, 3);
  g_assert_cmpuint (g_strv_length (names), ==, 1);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (G_USEC_PER_SEC / 10);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (Build) build = try_build (LANGUAGE_C, "int main(){for(;;);}", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_new ("cancel", cancel_soon, cancellable);

  g_assert_null (run_new (build, "", &(RunOptions){ 9999, 64 * MIB }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_unsetenv ("CC");
  g_unsetenv ("CXX");
  g_test_add_func ("/running/ends", test_ends);
  g_test_add_func ("/running/cpu-time", test_cpu_time);
  g_test_add_func ("/running/child-is-ended", test_child_is_ended);
  g_test_add_func ("/running/outside", test_outside);
  g_test_add_func ("/running/fixed-names", test_fixed_names);
  g_test_add_func ("/running/whole-output", test_whole_output);
  g_test_add_func ("/running/outside-file", test_outside_file);
  g_test_add_func ("/running/languages", test_languages);
  g_test_add_func ("/running/name-clash", test_name_clash);
  g_test_add_func ("/running/windows-headers", test_windows_headers);
  g_test_add_func ("/running/runs-are-apart", test_runs_are_apart);
  g_test_add_func ("/running/missing-compiler", test_missing_compiler);
  g_test_add_func ("/running/text-in-gbk", test_text_in_gbk);
  g_test_add_func ("/running/hostile-name", test_hostile_name);
  g_test_add_func ("/running/cancel", test_cancel);
  return g_test_run ();
}
