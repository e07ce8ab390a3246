/* search-tutor-cli test, on a Word chain program with bugs planted in it. */
#include "cli/json.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <string.h>

#define ONCE_ONLY "use[v]==2", "use[v]==1"

/* Returns what it printed. */
static char *
run (const Scratch *scratch, const char *const *words, int wanted, char **errors)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  char *out = NULL;
  int status = 0;

  g_strv_builder_add_many (builder, g_getenv ("SEARCH_TUTOR_CLI"), "test", NULL);
  g_strv_builder_addv (builder, (const char **) words);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  g_assert_true (
    g_spawn_sync (scratch->path, argv, NULL, 0, NULL, NULL, &out, errors, &status, NULL));
  g_spawn_check_wait_status (status, &error);
  g_assert_cmpint (error != NULL ? error->code : 0, ==, wanted);
  return out;
}

#define WORDS(...) ((const char *[]){ __VA_ARGS__, NULL })

static void
plant (const Scratch *scratch, const char *name, const char *from, const char *to)
{
  g_autofree char *right = data_read ("programs/chain.txt");
  g_autofree char *source = text_replace (right, from, to);
  g_autofree char *path = scratch_path (scratch, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_free (scratch_write (scratch, name, source));
}

static json_t *
test_planted (const char *name, const char *from, const char *to, int status)
{
  g_auto (Scratch) scratch = scratch_new ();

  plant (&scratch, name, from, to);

  g_autofree char *out =
    run (&scratch, WORDS ("--json", "--time-limit", status == 0 ? "5" : "0.3", name), status, NULL);

  g_test_message ("%s", out);
  return json_loads (out, 0, NULL);
}

#define assert_key(report, key, text)                                                              \
  g_assert_cmpstr (json_string_value (json_object_get (report, key)), ==, text)

static void
test_right (void)
{
  g_autoptr (json_t) report = test_planted ("a.c", "int i,j;", "int j,i;", 0);

  assert_key (report, "verdict", "passed");
  assert_key (report, "puzzle", "chain");
  g_assert_true (json_is_null (json_object_get (report, "input")));
  g_assert_cmpint (json_integer_value (json_object_get (report, "tried")), >, 100);
}

static void
test_unknown_bug (void)
{
  g_autoptr (json_t) report = test_planted ("a.c", "        use[v]--;\n", "", 4);

  assert_key (report, "verdict", "wrong");
  assert_key (report, "input", "2\nab\naa\na\n");
  assert_key (report, "expected", "4");
  g_assert_cmpuint (json_array_size (json_object_get (report, "mistakes")), ==, 0);
}

static void
test_shrinking (void)
{
  g_autoptr (json_t) report = test_planted ("a.c", "best);", "best+(n>3&&len[4]>2));", 4);
  const char *input = json_string_value (json_object_get (report, "input"));

  g_assert_cmpstr (input, ==, "4\nb\na\na\nbab\na\n");
}

static void
test_crash (void)
{
  g_autoptr (json_t) report =
    test_planted ("a.cpp", "int main(){", "int init(){best=0;}\nint main(){init();", 4);

  assert_key (report, "verdict", "crashed");
  assert_key (report, "puzzle", "chain");
  assert_contains (json_string_value (json_object_get (report, "reason")), "“return”");
  g_assert_cmpint (json_integer_value (json_object_get (report, "line")), ==, 21);
}

static void
test_limits (void)
{
  static const struct
  {
    const char *code;
    const char *verdict;
  } cases[] = {
    { "for(;;);", "too-slow" },
    { "for(;;)puts(w[1]),printf(\"%9999d\",1);", "wrong" },
    { "for(;;){extern void*malloc();char*volatile p=malloc(1<<24);memset(p,1,1<<24);}",
      "too-much-memory" },
    { "return 3;", "crashed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Scratch) scratch = scratch_new ();
      g_autofree char *to = g_strconcat ("int i,j;", cases[i].code, NULL);

      plant (&scratch, "a.c", "int i,j;", to);

      g_autofree char *out = run (&scratch,
                                  WORDS ("--json", "--puzzle", "chain", "--max-memory", "16",
                                         "--time-limit", i == 0 ? "0.1" : "2", "a.c"),
                                  4, NULL);
      g_autoptr (json_t) report = json_loads (out, 0, NULL);

      assert_key (report, "verdict", cases[i].verdict);
    }
}

/* The first input that it hangs on is a trap of 20 words. */
static void
test_small_slow_input (void)
{
  g_autoptr (json_t) report = test_planted ("a.c", "dfs(0,0);", "if(n>5)for(;;);dfs(0,0);", 4);
  const char *input = json_string_value (json_object_get (report, "input"));

  assert_key (report, "verdict", "too-slow");
  g_assert_cmpuint (g_ascii_strtoull (input, NULL, 10), >, 5);
  g_assert_cmpuint (g_ascii_strtoull (input, NULL, 10), <, 20);
}

static void
test_unknown_puzzle (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  g_free (scratch_write (&scratch, "a.c", "int main(){__builtin_puts(\"hello\");}"));

  g_autofree char *out = run (&scratch, WORDS ("a.c"), 4, NULL);

  assert_contains (out, "Unknown puzzle");
  assert_contains (out, "--puzzle");
}

/* The first note, which must be the only one. */
static const char *
get_only_note (json_t *report)
{
  json_t *notes = json_object_get (report, "notes");

  g_assert_cmpuint (json_array_size (notes), ==, 1);
  return json_string_value (json_array_get (notes, 0));
}

static const char *
get_reason (json_t *report)
{
  return json_string_value (json_object_get (report, "reason"));
}

/* What is wrong comes after 100,000 spaces, which a judge skips. */
static void
test_whole_output (void)
{
  g_autoptr (json_t) report = test_planted ("a.c", "\"%d\\n\",best", "\"%d%99999s\",best,\"!\"", 4);

  assert_key (report, "verdict", "wrong");
  assert_key (report, "puzzle", "chain");
}

static void
test_line_ends (void)
{
  g_autoptr (json_t) report =
    test_planted ("a.c", "scanf(\"%s\",h);", "getchar();getchar();h[0]=getchar();", 0);

  assert_contains (get_reason (report), "may still give it 0");
  assert_contains (get_only_note (report), "CR LF");
}

/* On the smallest input the second program's last number is right, but only by chance. */
static void
test_advice (void)
{
  g_autoptr (json_t) chatty = test_planted ("a.c", "dfs(0,0);", "dfs(0,0);puts(\"done\");", 4);
  g_autoptr (json_t) lucky =
    test_planted ("chain.c", "dfs(0,0);", "puts(\"done\");best=len[1];", 4);

  assert_contains (get_reason (chatty), "Remove the output before it, such as “done”");
  assert_key (lucky, "output", "done\n1\n");
  assert_key (lucky, "expected", "1");
  g_assert_null (strstr (get_reason (lucky), "Remove"));
}

static void
test_line_of_wrong_answer (void)
{
  g_autoptr (json_t) report =
    test_planted ("a.c", "int n,best,len[66],use[66]", "int n,best,len[66],use[3]", 4);

  assert_contains (get_reason (report), "outside its array");
  g_assert_cmpint (json_integer_value (json_object_get (report, "line")), ==, 15);
}

static void
test_crash_with_no_puzzle (void)
{
  g_autoptr (json_t) report = test_planted ("a.c", "\"%d\",&n", "\"%c\",(char*)8+n", 4);

  assert_key (report, "verdict", "crashed");
  g_assert_true (json_is_null (json_object_get (report, "puzzle")));
  g_assert_cmpint (json_integer_value (json_object_get (report, "line")), ==, 23);
}

static void
test_always_one_too_many (void)
{
  g_autoptr (json_t) report = test_planted ("a.c", "best);", "best+1);", 4);

  assert_key (report, "puzzle", "chain");
  assert_key (report, "verdict", "wrong");
}

/* The programs in other.c are for a task that the tutor does not know, so theirs stays unknown. */
static void
test_classmates (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  plant (&scratch, "7/source/s1/word.c", "best);", "best+1);");
  plant (&scratch, "7/source/s2/word.c", "best);", "best+(n==1));");
  plant (&scratch, "7/source/s3/word.c", "printf(\"%d\\n\",best)", "puts(\"hello\")");
  plant (&scratch, "7/source/s1/other.c", "printf(\"%d\\n\",best)", "puts(\"hello\")");
  plant (&scratch, "7/source/s2/other.c", "printf(\"%d\\n\",best)", "puts(\"hello\")");

  g_autofree char *out = run (&scratch, WORDS ("7"), 4, NULL);

  assert_contains (out, "Wrong answer: 3");
  assert_contains (out, "Unknown puzzle: 2");
}

static void
assert_saved_at_loss (const Scratch *scratch, const char *name)
{
  g_autofree char *path = scratch_path (scratch, name);
  g_autofree char *text = file_read (path);
  g_autoptr (Document) document = document_from_text (text, NULL, NULL, NULL);
  g_auto (SavedPlace) place = document_get_place (document);

  g_assert_cmphex (place.techniques, ==,
                   techniques_named (puzzle_find ("chain"), "textbook once-only"));
  g_assert_cmpuint (place.step, >, 0);
}

static void
test_class (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  plant (&scratch, "7/source/=1+1/word/word.c", ONCE_ONLY);
  plant (&scratch, "7/source/李 \"明\"/word.c", "printf(\"%d\\n\",best)", "puts(\"@SUM(\\33)\")");
  plant (&scratch, "7/source/s10/word.c", "int i,j;", "int i;");

  g_autofree char *out =
    run (&scratch, WORDS ("--puzzle", "chain", "--csv", "t.csv", "--save", "bad", "7"), 4, NULL);
  g_autofree char *path = scratch_path (&scratch, "t.csv");
  g_autofree char *csv = file_read (path);

  assert_contains (out, "1 of 3 Word Chain programs");
  assert_contains (out, "(once-only)");
  assert_contains (out, "Line 31: ");
  g_assert_null (strchr (out, '\33'));
  g_assert_true (g_str_has_prefix (csv, "\xEF\xBB\xBF\"Student\","));
  assert_contains (csv, "\r\n\"'=1+1\",\"word.c\",\"Word Chain\",\"Wrong answer\",");
  assert_contains (csv, "\r\n\"李 \"\"明\"\"\",");
  assert_contains (csv, ",\"'@SUM(");
  assert_saved_at_loss (&scratch, "bad/=1+1-word.puzzle");
}

/* No random word is this long. */
static void
test_own_cases (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  plant (&scratch, "a.c", "best);", "best+(len[1]==30));");
  g_free (scratch_write (&scratch, "1.in", "1\r\nabcdefghijklmnopqrstuvwxyzbcde\r\na\r\n"));
  g_free (scratch_write (&scratch, "2.in", "abcd xyz\nabc xu\nud y\ny yz\n"));

  g_autofree char *out = run (&scratch, WORDS ("--cases", ".", "a.c"), 4, NULL);

  assert_contains (out, " is too long");
  assert_contains (out, "“2.in” was not tried for Word Chain: it is an input of Rewrite.");
}

/* It has the mistake once-only, and a bug of its own that only the user's case shows. */
static void
test_own_case_as_evidence (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  plant (&scratch, "a.c", "use[v]==2", "use[v]==1+(len[1]==30)");
  g_free (scratch_write (&scratch, "1.in", "1\nabcdefghijklmnopqrstuvwxyzbcda\na\n"));

  g_autofree char *without = run (&scratch, WORDS ("a.c"), 4, NULL);
  g_autofree char *with = run (&scratch, WORDS ("--cases", ".", "a.c"), 4, NULL);

  assert_contains (without, "once-only");
  g_assert_null (strstr (with, "once-only"));
}

/* Nobody reads the first verdict, so the last program, which would sleep long, is not waited for.
 */
static void
test_reader_leaves (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *first = scratch_write (&scratch, "a.c", "int main(){");
  g_autofree char *last = scratch_write (&scratch, "b.c", "int main(){for(;;)sleep(1);}");
  g_autoptr (GSubprocess) child =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                      g_getenv ("SEARCH_TUTOR_CLI"), "test", "--puzzle=chain", "--time-limit=9999",
                      first, last, NULL);
  char errors[1000] = "";

  g_input_stream_close (g_subprocess_get_stdout_pipe (child), NULL, NULL);
  g_input_stream_read_all (g_subprocess_get_stderr_pipe (child), errors, sizeof errors - 1, NULL,
                           NULL, NULL);
  g_subprocess_wait (child, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_exit_status (child), ==, 1);
  g_assert_null (strstr (errors, "cannot be written"));
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *words[4];
    int status;
    const char *message;
  } cases[] = {
    { { NULL }, 2, "is missing" },   { { "--seed", "x", "a.c" }, 2, "--seed" },
    { { "gone.c" }, 1, "gone.c" },   { { "notes.txt" }, 1, "not a program" },
    { { "." }, 1, "holds no file" },
  };
  g_auto (Scratch) scratch = scratch_new ();

  g_free (scratch_write (&scratch, "notes.txt", "text"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *errors = NULL;

      g_free (run (&scratch, cases[i].words, cases[i].status, &errors));
      assert_contains (errors, cases[i].message);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/testing/right", test_right);
  g_test_add_func ("/testing/unknown-bug", test_unknown_bug);
  g_test_add_func ("/testing/shrinking", test_shrinking);
  g_test_add_func ("/testing/crash", test_crash);
  g_test_add_func ("/testing/limits", test_limits);
  g_test_add_func ("/testing/small-slow-input", test_small_slow_input);
  g_test_add_func ("/testing/unknown-puzzle", test_unknown_puzzle);
  g_test_add_func ("/testing/whole-output", test_whole_output);
  g_test_add_func ("/testing/line-ends", test_line_ends);
  g_test_add_func ("/testing/advice", test_advice);
  g_test_add_func ("/testing/line-of-wrong-answer", test_line_of_wrong_answer);
  g_test_add_func ("/testing/crash-with-no-puzzle", test_crash_with_no_puzzle);
  g_test_add_func ("/testing/always-one-too-many", test_always_one_too_many);
  g_test_add_func ("/testing/classmates", test_classmates);
  g_test_add_func ("/testing/class", test_class);
  g_test_add_func ("/testing/own-cases", test_own_cases);
  g_test_add_func ("/testing/own-case-as-evidence", test_own_case_as_evidence);
  g_test_add_func ("/testing/reader-leaves", test_reader_leaves);
  g_test_add_func ("/testing/refusals", test_refusals);
  return g_test_run ();
}
