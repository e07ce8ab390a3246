/* search-tutor-cli, run as a program of its own. */
#include "config.h"

#include "cli/json.h"
#include "support/samples.h"
#include "support/support.h"

#include <string.h>

#define HOSTILE "<b>&\"%s\\"

typedef struct
{
  int status;
  char *out;
  char *err;
} Run;

static void
run_clear (Run *run)
{
  g_free (run->out);
  g_free (run->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* Runs a line of shell in tests/data, where "cli" is the program and $INPUT is @input. */
static Run
run_shell (const char *line, const char *input)
{
  g_autofree char *script = g_strconcat ("cli() { \"$SEARCH_TUTOR_CLI\" \"$@\"; }; ", line, NULL);
  g_autofree char *folder = data_path ("");
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "INPUT", input, TRUE);
  const char *arguments[] = { "/bin/sh", "-c", script, NULL };
  g_autoptr (GError) error = NULL;
  Run run = { 0 };
  int wait_status = 0;

  g_spawn_sync (folder, (char **) arguments, environment, G_SPAWN_STDIN_FROM_DEV_NULL, NULL, NULL,
                &run.out, &run.err, &wait_status, &error);
  g_assert_no_error (error);
  if (!g_spawn_check_wait_status (wait_status, &error))
    run.status = error->domain == G_SPAWN_EXIT_ERROR ? error->code : -1;
  return run;
}

static Run
run_cli (const char *arguments, const char *input)
{
  g_autofree char *line = g_strconcat ("printf %s \"$INPUT\" | cli ", arguments, NULL);

  g_test_message ("%s", arguments);
  return run_shell (line, input);
}

static char *
output_of (const char *arguments, const char *input)
{
  g_auto (Run) run = run_cli (arguments, input);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return g_steal_pointer (&run.out);
}

static void
assert_prints (const char *arguments, const char *input, const char *expected)
{
  g_autofree char *out = output_of (arguments, input);

  g_assert_cmpstr (out, ==, expected);
}

static void
assert_prints_part (const char *arguments, const char *input, const char *part)
{
  g_autofree char *out = output_of (arguments, input);

  assert_contains (out, part);
}

static void
assert_fails (const char *arguments, const char *input, int status, const char *message)
{
  g_auto (Run) run = run_cli (arguments, input);

  assert_contains (run.err, message);
  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, status);
}

static json_t *
parse_object (const char *text)
{
  json_t *object = json_loads (text, 0, NULL);

  g_assert_true (json_is_object (object));
  return object;
}

static void
test_solve (void)
{
  assert_prints ("solve small/mayan/sample.in", "", "2 1 1\n3 1 1\n3 0 1\n");
  assert_prints ("solve", ALPHAMETIC_SAMPLE, "1 0 3 4 2\n");
  assert_prints ("solve -", CLASSIC_SAMPLE, "9567 + 1085 = 10652\n");
  assert_prints ("--preset none solve -- small/chain/sample.in", "", "23\n");
  assert_prints ("solve small/mayan/empty-board.in", "", "-1\n");
  assert_prints ("solve --puzzle rewrite small/rewrite/no-rules.in", "", "NO ANSWER!\n");
  assert_prints ("solve", "1\n8\n5\n0\n", "1\n92\n10\n");
  assert_prints ("solve --puzzle rewrite", "1 a a a", "NO ANSWER!\n");
  assert_prints ("solve --encoding Big5 as-typed/chain/idioms-big5.in", "", "13\n");
}

static void
test_solve_json (void)
{
  assert_prints_part ("solve --json", "283104765", "\"goal\":\"123804765\"");
  assert_prints_part ("solve --json --preset textbook", ALPHAMETIC_SAMPLE,
                      "{\"puzzle\":\"alphametic\",\"status\":\"solved\",\"answer\":\"1 0 3 4 2\","
                      "\"nodes\":106,\"steps\":142,\"cuts\":{\"known-carry\":66}");
  assert_prints_part ("solve --json", MAYAN_SAMPLE, "\"answer\":\"2 1 1\\n3 1 1\\n3 0 1\"");
  assert_prints_part ("solve --json", "1\nb\na\n", "\"status\":\"no-solution\",\"answer\":\"0\"");
  assert_prints_part ("solve --json --preset textbook", REWRITE_SAMPLE,
                      "\"forward\":3,\"backward\":1,\"meeting\":\"xyz\"");
  assert_prints_part ("solve --json --puzzle rewrite", "a b\n", "\"meeting\":null");
}

static void
assert_same_search (const char *first, const char *second)
{
  g_autofree char *expected = output_of (second, "");

  assert_prints (first, "", expected);
}

static void
test_choice_of_techniques (void)
{
#define SAMPLE " small/mayan/sample.in"
#define SAVED " format-1/alphametic.puzzle"
  assert_same_search ("solve --json" SAMPLE, "solve --json --preset best" SAMPLE);
  assert_same_search ("trace" SAMPLE, "trace --preset textbook" SAMPLE);
  assert_same_search ("solve --json --with color-count --preset none --with mirror-move" SAMPLE,
                      "solve --json --without seen-state --without column-bound" SAMPLE);
  assert_same_search ("trace --with seen-state --without seen-state" SAMPLE, "trace" SAMPLE);
  assert_same_search ("solve --json" SAVED,
                      "solve --json --preset textbook small/alphametic/opening.in");
  assert_same_search ("solve --json --preset best" SAVED,
                      "solve --json small/alphametic/opening.in");
}

static void
test_warnings (void)
{
  g_auto (Run) mistaken = run_cli ("solve --with greedy small/chain/greedy-trap.in", "");
  g_auto (Run) guessed = run_cli ("solve", "2\nat\nTouch\na\n");

  g_assert_cmpint (mistaken.status, ==, 0);
  g_assert_cmpstr (mistaken.out, ==, "3\n");
  assert_contains (mistaken.err, "warning: greedy is a mistake");
  g_assert_cmpint (guessed.status, ==, 0);
  g_assert_cmpstr (guessed.out, ==, "2\n");
  assert_contains (guessed.err, "<stdin>:3:1: warning: letter case matters");
}

static void
test_trace (void)
{
  assert_prints ("trace --count 2", ALPHAMETIC_SAMPLE,
                 "{\"step\":0,\"event\":\"visit\",\"node\":0,\"depth\":0}\n"
                 "{\"step\":1,\"event\":\"visit\",\"node\":1,\"depth\":1,\"parent\":0,"
                 "\"move\":\"D=0\"}\n");
  assert_prints ("trace --from 141", ALPHAMETIC_SAMPLE, "{\"step\":141,\"event\":\"done\"}\n");
  assert_prints ("trace --from 142", ALPHAMETIC_SAMPLE, "");
  assert_prints ("trace --count 0", ALPHAMETIC_SAMPLE, "");
  assert_prints_part ("trace --from 3 --count 1", ALPHAMETIC_SAMPLE,
                      "\"event\":\"cut\",\"node\":3,\"depth\":3,\"parent\":2,\"move\":\"A=2\","
                      "\"technique\":\"known-carry\"}");
  assert_prints ("trace --from 4 --count 1", "语a 语b\nc d\na c\n",
                 "{\"step\":4,\"event\":\"visit\",\"node\":2,\"depth\":1,\"parent\":0,"
                 "\"move\":\"2@1\",\"side\":\"forward\",\"string\":\"语c\"}\n");
  assert_prints ("trace --count 3 hard/chain/all-overlap-20.in | wc -l | tr -d ' '", "", "3\n");
}

static void
assert_member (const char *arguments, const char *input, const char *key, const char *expected)
{
  g_autofree char *out = output_of (arguments, input);
  g_autoptr (json_t) object = parse_object (out);

  g_assert_cmpstr (json_string_value (json_object_get (object, key)), ==, expected);
}

static void
test_hostile_words (void)
{
  assert_member ("trace --puzzle chain --from 1 --count 1", "1\n" HOSTILE "\n<\n", "move", HOSTILE);
  assert_member ("trace --puzzle rewrite --count 1", HOSTILE " b\n", "string", HOSTILE);
  assert_member ("solve --json", "a " HOSTILE "\na " HOSTILE "\n", "meeting", HOSTILE);
  assert_fails ("solve", "a b\n" HOSTILE "\n", 1, "“" HOSTILE "” is half a rule");
  assert_fails ("solve --with '%s%n'", "", 2, "“%s%n”");
}

static void
test_compare (void)
{
  g_autofree char *table = output_of ("compare small/chain/greedy-trap.in", "");
  g_autofree char *text = output_of ("compare --json", ALPHAMETIC_SAMPLE);
  g_autoptr (json_t) report = parse_object (text);
  json_t *rows = json_object_get (report, "rows");
  json_t *chosen = json_array_get (rows, 0);
  json_t *last = json_array_get (rows, json_array_size (rows) - 1);

  g_assert_true (g_regex_match_simple ("^as chosen +6 .* 5$", table, G_REGEX_MULTILINE, 0));
  g_assert_true (g_regex_match_simple ("^--with greedy +3 .* 3 \\(with a mistake\\)$", table,
                                       G_REGEX_MULTILINE, 0));
  g_assert_true (g_regex_match_simple ("^--with greedy +3 +×0.50 ", table, G_REGEX_MULTILINE, 0));
  g_assert_true (g_regex_match_simple ("^--preset none +6 ", table, G_REGEX_MULTILINE, 0));
  g_assert_cmpuint (
    json_array_size (json_object_get (json_object_get (report, "none"), "techniques")), ==, 0);
  g_assert_cmpint (json_integer_value (json_object_get (json_object_get (report, "none"), "nodes")),
                   ==, 73);
  g_assert_cmpuint (json_array_size (rows), ==, puzzle_find ("alphametic")->n_techniques + 1);
  g_assert_true (json_is_null (json_object_get (chosen, "switched")));
  g_assert_cmpint (json_integer_value (json_object_get (chosen, "nodes")), ==, 106);
  g_assert_cmpstr (json_string_value (json_object_get (last, "switched")), ==, "top-overflow");
  g_assert_true (json_is_false (json_object_get (last, "sound")));
}

static void
test_check (void)
{
  g_auto (Run) wrong = run_cli ("check --output - small/chain/greedy-trap.in", "3\n");
  g_auto (Run) unknown =
    run_cli ("check -o - --time-limit 1e-6 hard/chain/two-letters-20.in", "455");

  assert_prints_part ("check --output small/chain/sample.out", CHAIN_SAMPLE, "Right: ");
  g_assert_cmpint (wrong.status, ==, 4);
  assert_contains (wrong.out, "3 is too short");
  assert_contains (wrong.out, "(greedy) could give this output");
  g_assert_cmpint (unknown.status, ==, 3);
  assert_contains (unknown.out, "Not known");
  assert_fails ("check --output missing.out", CHAIN_SAMPLE, 1, "missing.out:1:1: ");
}

static void
test_cases (void)
{
  const char *two = "9\n5 2 1 5 2 1 5 2 1\n4\n1 2 3 4\n0\n";

  assert_prints ("solve", two, "6\n5\n");
  assert_prints ("solve --case 2", two, "5\n");
  assert_prints_part ("solve --json", two, "\n{\"puzzle\":\"sticks\",\"case\":2,");
  assert_prints_part ("trace --from 1 --count 1", two, "L=6");
  assert_prints_part ("trace --from 1 --count 1 --case 2", two, "L=5");
  assert_fails ("solve --case 3", two, 2, "the input holds 2 cases");
  assert_fails ("solve --case 0", two, 2, "1 or more");
}

static void
test_generate (void)
{
  g_autofree char *first = output_of ("generate --puzzle chain --seed 5", "");
  g_autofree char *other = output_of ("generate --puzzle chain --seed 6", "");
  g_autofree char *medium = output_of ("generate --puzzle chain --seed 5 --size medium", "");

  assert_prints ("generate --puzzle chain --seed 5 --size small", "", first);
  g_assert_cmpstr (other, !=, first);
  g_assert_cmpstr (medium, !=, first);
  assert_prints_part ("generate --puzzle mayan | cli solve --json", "",
                      "\"puzzle\":\"mayan\",\"status\":\"solved\"");
}

static void
test_techniques (void)
{
  g_autofree char *all = output_of ("techniques", "");
  g_autofree char *one = output_of ("techniques --puzzle rewrite", "");

  for (guint p = 0; p < puzzle_count (); p++)
    for (int i = 0; i < puzzle_at (p)->n_techniques; i++)
      assert_contains (all, puzzle_at (p)->techniques[i].rule);
  g_assert_true (g_regex_match_simple ("two-way +order +textbook,best ", one, 0, 0));
  g_assert_true (g_regex_match_simple ("one-node-turns +mistake +- ", one, 0, 0));
  g_assert_null (strstr (one, "greedy"));
}

static void
test_help (void)
{
  g_autofree char *of_test = output_of ("test --help", "");

  assert_contains (of_test, "Stop the program at this size");
  g_assert_null (strstr (of_test, "--preset"));
  assert_prints ("--version", "", "search-tutor-cli " PACKAGE_VERSION "\n");
  assert_prints ("solve --version", "", "search-tutor-cli " PACKAGE_VERSION "\n");
  assert_prints_part ("--help", "", "  techniques");
  assert_prints_part ("trace --help", "", "--from=STEP");
}

static void
test_names_listed_once (void)
{
  g_auto (Run) run = run_cli ("solve --with nonsense", "");
  g_auto (GStrv) parts = g_strsplit (run.err, "seen-state", -1);

  g_assert_cmpuint (g_strv_length (parts), ==, 2);
}

/* It is also a sum with one letter, but one that nobody would mean. */
static void
test_no_trivial_rival (void)
{
  assert_prints ("solve", "n = 4", "2 4 1 3\n3 1 4 2\n2\n");
}

static void
test_wrong_usage (void)
{
  static const char *const usages[][2] = {
    { "", "a command is missing" },
    { "dance", "“dance” is not a command" },
    { "solve --fast", "--fast" },
    { "solve a.in b.in", "“b.in” is one argument too many" },
    { "techniques a.in", "“a.in” is one argument too many" },
    { "solve --puzzle chess", "expected mayan, " },
    { "solve --preset all", "expected none, textbook, best" },
    { "solve --with magic", "--with cannot be “magic”" },
    { "solve --without two-way", "expected gain-bound, " },
    { "solve --max-memory 0", "--max-memory cannot be" },
    { "solve --time-limit -1", "--time-limit cannot be" },
    { "solve --time-limit nan", "--time-limit cannot be" },
    { "solve --encoding morse", "--encoding cannot be" },
    { "trace --from -1", "--from cannot be" },
    { "trace --count many", "--count cannot be" },
    { "check", "--output is required" },
    { "check --output -", "cannot both come from standard input" },
    { "generate", "--puzzle is required" },
    { "generate --puzzle chain --size huge", "--size cannot be" },
    { "generate --puzzle chain --seed x", "--seed cannot be" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (usages); i++)
    assert_fails (usages[i][0], CHAIN_SAMPLE, 2, usages[i][1]);
}

static void
test_bad_input (void)
{
  g_auto (Run) endless = run_shell ("yes 'a b' 2>/dev/null | cli solve", "");

  g_assert_cmpint (endless.status, ==, 1);
  assert_contains (endless.err, "<stdin>:1:1: this is more than 1 MiB");
  assert_fails ("solve", "", 1, "<stdin>:1:1: this is empty");
  assert_fails ("trace", "2\n1 x 0\n0\n0\n0\n0\n", 1, "<stdin>:2:3: “x” is not a number");
  assert_fails ("compare small", "", 1, "small:1:1: this is a folder");
  assert_fails ("solve missing.in", "", 1, "missing.in:1:1: this cannot be read");
  assert_fails ("solve --puzzle mayan small/chain/sample.in", "", 1, "sample.in:2:1: “at”");
  assert_fails ("solve --puzzle mayan format-1/chain.puzzle", "", 1, "chain.puzzle:3:8: ");
  assert_fails ("solve --encoding UTF-8 as-typed/chain/idioms-gbk.in", "", 1, "are not UTF-8");
  assert_fails ("solve >&-", CHAIN_SAMPLE, 1, "the output cannot be written");
}

static void
test_limits (void)
{
#define ENDLESS " --preset none --time-limit 0.02 hard/chain/all-overlap-20.in"
  g_auto (Run) json = run_cli ("solve --json" ENDLESS, "");
  g_auto (Run) table = run_cli ("compare" ENDLESS, "");

  g_assert_cmpint (json.status, ==, 3);
  assert_contains (json.out, "\"status\":\"stopped\",\"answer\":null");
  g_assert_cmpint (table.status, ==, 3);
  assert_contains (table.out, "stopped at the time limit");
  assert_fails ("solve" ENDLESS, "", 3, "stopped at the time limit, after ");
  assert_fails ("trace --from 99999999999" ENDLESS, "", 3, "stopped at the time limit");
  assert_fails ("solve --preset textbook --max-memory 1 hard/rewrite/flip-11.in", "", 3,
                "stopped at the memory limit");
}

/* Runs @line with $OUT set to a scratch folder, and returns what it printed. */
static char *
output_in_scratch (const char *line)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *script = g_strconcat ("set -e; OUT=$INPUT; ", line, NULL);
  g_auto (Run) run = run_shell (script, scratch.path);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return g_steal_pointer (&run.out);
}

static void
test_export (void)
{
  g_autofree char *saved = output_in_scratch (
    "cli export --step 1 -o \"$OUT/a.puzzle\" small/mayan/opening.in; cat \"$OUT/a.puzzle\"");
  g_autofree char *own_step = output_in_scratch (
    "cli export --step 1 -o \"$OUT/a.puzzle\" small/mayan/opening.in; cli export -o \"$OUT/a.dot\" \"$OUT/a.puzzle\"; grep -c label \"$OUT/a.dot\"");
  g_autofree char *last_step = output_in_scratch (
    "cli export -o \"$OUT/a.dot\" small/mayan/opening.in; grep -c label \"$OUT/a.dot\"");
  g_autofree char *plain =
    output_in_scratch ("cli export -o \"$OUT/a.in\" as-typed/mayan/commas.in; cat \"$OUT/a.in\"");

  assert_contains (saved, "Step=1\nPath=0 0 1;\n");
  g_assert_cmpstr (own_step, ==, "2\n");
  g_assert_cmpstr (last_step, ==, "44\n");
  g_assert_cmpstr (plain, ==, "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n");
  assert_fails ("export -o a.gif small/mayan/opening.in", "", 2, "no known extension");
  assert_fails ("export --view graph -o a.svg small/mayan/opening.in", "", 2, "has no graph");
  assert_fails ("export -o no-such-folder/a.svg small/mayan/opening.in", "", 1,
                "cannot be written");
}

static void
test_export_out_of_reach (void)
{
  g_autofree char *endless =
    output_in_scratch ("cli export -o \"$OUT/a.puzzle\"" ENDLESS "; cat \"$OUT/a.puzzle\"");
  g_autofree char *stale = output_in_scratch (
    "printf '%s\\n' '[Search Tutor]' Format=1 Puzzle=chain 'Input=1 aa a' '[Bookmark 1]' Step=1 "
    "'[Bookmark 2]' Step=1 '[Bookmark 2]' Step=9999 | cli export --view handout -o \"$OUT/a.pdf\" 2>&1");
  g_autofree char *large = output_in_scratch (
    "{ cat small/chain/sample.in; yes '' | head -600000; } | cli export -o \"$OUT/a.puzzle\" 2>&1 || "
    "test ! -e \"$OUT/a.puzzle\"");

  assert_contains (large, "more than 1 MiB");
  g_assert_true (g_str_has_suffix (endless, "\nEvent=done\n"));
  assert_contains (stale, "<stdin>:9:1: warning: [Bookmark 2] comes twice");
  assert_contains (stale, "does not reach the place of bookmark 2");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/cli/solve", test_solve);
  g_test_add_func ("/cli/solve-json", test_solve_json);
  g_test_add_func ("/cli/choice-of-techniques", test_choice_of_techniques);
  g_test_add_func ("/cli/warnings", test_warnings);
  g_test_add_func ("/cli/trace", test_trace);
  g_test_add_func ("/cli/hostile-words", test_hostile_words);
  g_test_add_func ("/cli/compare", test_compare);
  g_test_add_func ("/cli/cases", test_cases);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/export", test_export);
  g_test_add_func ("/cli/export-out-of-reach", test_export_out_of_reach);
  g_test_add_func ("/cli/generate", test_generate);
  g_test_add_func ("/cli/techniques", test_techniques);
  g_test_add_func ("/cli/help", test_help);
  g_test_add_func ("/cli/wrong-usage", test_wrong_usage);
  g_test_add_func ("/cli/names-listed-once", test_names_listed_once);
  g_test_add_func ("/cli/no-trivial-rival", test_no_trivial_rival);
  g_test_add_func ("/cli/bad-input", test_bad_input);
  g_test_add_func ("/cli/limits", test_limits);
  return g_test_run ();
}
