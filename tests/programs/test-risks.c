/* Whole tests against a toy judge, which asks for twice a number and has only a few inputs. */
#include "programs/testing/tester.h"
#include "support/support.h"

#include <string.h>

#define READ "int n; scanf(\"%d\", &n);"
#define PRINT "printf(\"%d\\n\", 2 * n);"

static TestInput *
make_input (int n)
{
  g_autofree char *text = g_strdup_printf ("%d\n", n);
  g_autofree char *answer = g_strdup_printf ("%d\n", 2 * n);

  return test_input_new (text, answer);
}

static GPtrArray *
list_fixed (JudgeSession *session)
{
  GPtrArray *inputs = test_inputs_new ();
  TestInput *sample = make_input (21);

  sample->is_given = TRUE;
  g_ptr_array_add (inputs, sample);
  return inputs;
}

static GPtrArray *
list_probes (const Judge *judge)
{
  return list_fixed (NULL);
}

static TestInput *
draw (JudgeSession *session, const DrawRequest *request)
{
  return make_input ((int) request->number % 2);
}

static void
keep_report (guint index, TestReport *report, gpointer place)
{
  *(TestReport **) place = test_report_ref (report);
}

/* @head stands above main(), and @body in it. */
static TestReport *
test_program (const char *name, const char *head, const char *body, gboolean is_draft)
{
  static const JudgeFunctions functions = { .list_probes = list_probes,
                                            .list_fixed = list_fixed,
                                            .draw = draw };
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *source = g_strdup_printf (
    "#include <stdio.h>\n#include <stdlib.h>\n%s\nint main() {\n%s\n}\n", head, body);
  g_autofree char *path = scratch_write (&scratch, name, source);
  g_autoptr (GPtrArray) judges = judges_new ();
  Judge *judge = judge_new (sizeof (Judge), &functions);
  TestReport *report = NULL;
  TestOptions options = { .judges = judges, .done = keep_report, .data = &report };

  judge->id = "twice";
  judge->title = "Twice";
  judge->seconds = 20;
  judge->is_draft = is_draft;
  g_ptr_array_add (judges, judge);
  g_assert_true (test_programs ((const char *[]){ path, NULL }, &options, NULL, NULL));
  g_test_message ("%s: %s", source, report->reason);
  return report;
}

typedef struct
{
  const char *name;
  const char *head;
  const char *body;
  const char *note;
} Case;

static void
check_cases (const Case *cases, TestVerdict verdict)
{
  for (const Case *each = cases; each->name != NULL; each++)
    {
      g_autoptr (TestReport) report = test_program (each->name, each->head, each->body, FALSE);

      g_assert_cmpint (report->verdict, ==, verdict);
      g_assert_cmpint (report->is_at_risk, ==, verdict == TEST_PASSED && each->note != NULL);
      g_assert_cmpuint (report->notes->len, ==, each->note != NULL);
      if (each->note != NULL)
        assert_contains (report->notes->pdata[0], each->note);
    }
}

#define FROM(name) "freopen(\"" name "\", \"r\", stdin);"
#define TO(name) "freopen(\"" name "\", \"w\", stdout);"

static void
test_risks (void)
{
  static const Case cases[] = {
    { "a.cpp", "static_assert(__cplusplus > 201402L, \"\");", READ PRINT, "C++17" },
    { "a.c", "int big[50000000];", READ PRINT, "190 MiB" },
    { "a.c", "", FROM ("a.in") READ PRINT, "reads the file “a.in”" },
    { "a.c", "", TO ("a.out") READ PRINT, "writes the file “a.out”" },
    { "a.c", "", FROM ("ab.in") TO ("ba.out") READ PRINT, "“ab.in” but writes “ba.out”" },
    { "a.c", "", READ "int s; if (n > 50) s = rand(); n += s == (int) 0xFEFEFEFE;" PRINT,
      "“s” may be used at line 5" },
    { "a.c", "", READ PRINT "if (n < 0) system(\"pause\");", "pause" },
    /* These two stand in for MinGW's headers. */
    { "a.cpp", "extern \"C\" char *(gets)(char *);", READ "if (sizeof gets(0) > 1)" PRINT,
      "gets()" },
    { "a.cpp", "#if 0\n#include <cmath>\n#endif\nint x1, y1;", READ PRINT, "global “y1”" },
    { NULL },
  };

  check_cases (cases, TEST_PASSED);
}

static void
test_no_risks (void)
{
  static const Case cases[] = {
    { "a.c", "int big[20000000];", FROM ("a.in") TO ("a.out") READ PRINT },
    { "a.cpp", "#include <math.h>\nint f(int y1) { return y1; } // int y1; gets(s);",
      "#ifndef ONLINE_JUDGE\n" FROM ("in.txt") "system(\"pause\");\n#endif\n" READ PRINT },
    { NULL },
  };

  check_cases (cases, TEST_PASSED);
}

/* Every input sets the variable, which the compiler cannot know. */
static void
test_false_warning (void)
{
  g_autoptr (TestReport) report =
    test_program ("a.c", "", READ "int s; if (n < 50) s = rand() < 0; n += s;" PRINT, FALSE);

  g_assert_cmpint (report->verdict, ==, TEST_PASSED);
  g_assert_cmpuint (report->notes->len, ==, 1);
  assert_contains (report->notes->pdata[0], "the warning may be false");
  g_assert_false (report->is_at_risk);
}

static void
test_causes (void)
{
  static const Case cases[] = {
    { "a.c", "", FROM ("a.in") "freopen(\"a.out\", \"r\", stdout);" READ PRINT,
      "stdout with \"r\"" },
    { "a.cpp", "#include <iostream>",
      "std::ios::sync_with_stdio(false);" READ "std::cout << 2 * n; fclose(stdout);",
      "Remove the fclose" },
    { "a.c", "int n;", FROM ("D:/oi/a.in") "scanf(\"%d\", &n);" PRINT, "D:/oi/a.in" },
    { "a.c", "int twice(int n) { if (n < 0) return 0; }", READ "printf(\"%d\", twice(n));",
      "line 3 must return a value" },
    /* It prints, so the fclose is not the cause. */
    { "a.cpp", "#include <iostream>",
      "std::ios::sync_with_stdio(false); std::cout << 5 << std::endl; fclose(stdout);" },
    { NULL },
  };

  check_cases (cases, TEST_WRONG);
}

static void
test_draft (void)
{
  g_autoptr (TestReport) drawn = test_program ("a.c", "", READ "n += n == 0;" PRINT, TRUE);
  g_autoptr (TestReport) given = test_program ("a.c", "", READ "n++;" PRINT, TRUE);

  g_assert_cmpint (drawn->verdict, ==, TEST_DIFFERS);
  g_assert_cmpstr (drawn->input, ==, "0\n");
  g_assert_cmpint (given->verdict, ==, TEST_WRONG);
  g_assert_cmpstr (given->input, ==, "21\n");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/risks/risks", test_risks);
  g_test_add_func ("/risks/no-risks", test_no_risks);
  g_test_add_func ("/risks/causes", test_causes);
  g_test_add_func ("/risks/draft", test_draft);
  g_test_add_func ("/risks/false-warning", test_false_warning);
  return g_test_run ();
}
