/* The edits that are offered for a source, and how they are written. No compiler runs. */
#include "support/edits.h"
#include "support/support.h"

#include <string.h>

static const char maze[] = "int n, m, best, seen[9][9]; char map[9][9];\n"
                           "bool prime (int p) { return p % 2; }\n"
                           "void dfs (int x, int y, int d) {\n"
                           "  if (x == n && y == m) { best = d; return; }\n"
                           "  for (int i = 0; i < 4; i++) {\n"
                           "    if (map[x][y] == 1) continue;\n"
                           "    seen[x][y] = 1;\n"
                           "    dfs (x + i, y, d + 1);\n"
                           "    prime (i);\n"
                           "  } }\n"
                           "int main () { int t; while (cin >> t) {\n"
                           "  cin >> n >> m; int half = n / 2.0;\n"
                           "  dfs (1, 1, 0); } }\n"
                           "bool adds () { int c = 0; while (n--) c = (c + m) / 10;\n"
                           "  return 1; }\n"
                           "inline long show () { n++; }\n";

static void
test_each_kind (void)
{
  static const char *const wanted[] = {
    "undo 9: prime (i); seen[x][y] = 0;",
    "boundary 5: for (int i = 0; i <= 4; i++)",
    "digit 6: if (map[x][y] == '1')",
    "operand 4: if (x == n)",
    "operand 4: if (y == m)",
    "mark 13: seen[1][1] = 1; dfs (1, 1, 0);",
    "reset 12: memset(seen, 0, sizeof seen); cin >> n >> m;",
    "leftover 15: if (c > 0) return 0; return 1;",
    "smallest 2: if (p < 2) return 0; return p % 2;",
    "condition 4: if (x == n && y == m && d == n)",
    "delete 7: ",
    "exchange 12: cin >> m >> n;",
    "exchange 7: seen[y][x] = 1;",
    "extreme 4: best = d < best ? d : best;",
    "repeat 9: while (prime (i));",
    "jump 6: break;",
    "order 7: dfs (x + i, y, d + 1); seen[x][y] = 1;",
    "reverse 5: for (int i = 4 - 1; i >= 0; i--)",
    "constant 5: for (int i = 0; i < 8; i++)",
    "delete 6: if (0)",
    "if 4: if (0)",
    "start 13: if (n == 1 && m == 1) { puts(\"0\"); continue; } dfs (1, 1, 0);",
    "one 8: dfs (x + i, y, d + 2);",
    "variable 4: if (x == m && y == m)",
    "return 16: inline void show () { n++; }",
    "array 1: int n, m, best, seen[154][154]; char map[9][9];",
    "type 12: cin >> n >> m; double half = n / 2.0;",
  };
  g_autofree char *all = list_all (maze, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (wanted); i++)
    {
      g_autofree char *line = g_strdup_printf ("\n%s\n", wanted[i]);

      if (strstr (all, line) == NULL)
        g_test_fail_printf ("There is no edit “%s”", wanted[i]);
    }
}

static void
test_separators (void)
{
  g_autofree char *all = list_all ("void f (int n) {\n"
                                   "  while (n--) {\n"
                                   "    printf (\"%d\", n);\n"
                                   "  }\n"
                                   "  while (n++ < 5) { cout << n; }\n"
                                   "  cout << n; }\n",
                                   0);

  assert_contains (all, "\nseparator 3: printf (\"%d\", n); printf(\" \");\n");
  assert_contains (all, "\nseparator 4: ");
  assert_contains (all, "cout << n; std::cout << \"\\n\";");
  g_assert_null (strstr (all, "\nseparator 6: "));
}

/* With a bare "continue" the same state would stay at the front for ever. */
static void
test_giving_up_a_state (void)
{
  g_autofree char *all = list_all ("int f (queue<int> q) { while (!q.empty ()) {\n"
                                   "  if (q.front () > 9)\n"
                                   "    return 0;\n"
                                   "  q.pop (); } return 1; }\n",
                                   0);

  assert_contains (all, "\njump 3: { q.pop (); continue; }\n");
}

static void
test_break_that_must_return (void)
{
  g_autofree char *all = list_all ("void f (int n) { while (n--) break; }\n"
                                   "bool g (int n) { while (n--) break; return 1; }\n"
                                   "string h (int n) { while (n--) break; return \"\"; }\n",
                                   0);

  assert_contains (all, "\njump 1: return;\n");
  assert_contains (all, "\njump 2: return 0;\n");
  g_assert_null (strstr (all, "\njump 3: return"));
}

/* No sanitizer has given a line. */
static void
test_ways_without_return (void)
{
  g_autofree char *all =
    list_all ("bool f (int n) { if (n) { if (n > 5) return 1; } else return 0;\n"
              "}\n"
              "bool g (int n) { if (n) { return 1; } else return 0; }\n",
              0);

  assert_contains (all, "\nreturn 2: return 0; }\n");
  g_assert_null (strstr (all, "\nreturn 3: "));
}

static void
test_variable_made_from_another (void)
{
  g_autofree char *all = list_all ("int sum;\n"
                                   "bool f () { int half = sum / 2;\n"
                                   "  return half % 2; }\n",
                                   0);

  assert_contains (all, "\nvariable 3: return sum % 2;\n");
}

static void
test_start_that_is_marked (void)
{
  g_autofree char *all = list_all ("int from, to, safe[9][9], steps[9][9], seen[9];\n"
                                   "int walk (int x, int y) {\n"
                                   "  steps[2][3] = 0;\n"
                                   "  while (x--) if (safe[x][y] == 1) return x; }\n"
                                   "int ride (int floor) {\n"
                                   "  seen[from] = 1;\n"
                                   "  while (floor--) if (floor == to) return 1; }\n",
                                   0);

  assert_contains (all, "\nstart 3: if (safe[2][3] == 1) return 0; steps[2][3] = 0;\n");
  assert_contains (all, "\nstart 6: if (from == to) return 0; seen[from] = 1;\n");
  g_assert_null (strstr (all, "if (2 == to)"));
}

static void
test_twins (void)
{
  g_autofree char *all = list_all ("int n, m, dx[4], dy[4];\n"
                                   "bool in (int x, int y) { return x < m && y < n; }\n"
                                   "bool near (int x, int y) { return x <= 300 && y <= 300; }\n"
                                   "void f (int x, int y) { for (int i = 0; i < 4; i++)\n"
                                   "  for (int j = 0; j < 4; j++) {\n"
                                   "    x += dx[i]; y += dy[i]; } }\n",
                                   0);

  assert_contains (all, "\nsizes 2: return x < n && y < m;\n");
  assert_contains (all, "\nboth 2: return x <= m && y <= n;\n");
  assert_contains (all, "\nboth 3: return x <= 303 && y <= 303;\n");
  assert_contains (all, "\ncounter 6: x += dx[j]; y += dy[j];\n");
  assert_contains (all, "\nshift 4: for (int i = 1; i <= 4; i++)\n");
  g_assert_null (strstr (all, "\nsizes 3: "));
}

static void
test_slips_of_the_pen (void)
{
  g_autofree char *all = list_all ("void f (int x, int n) {\n"
                                   "  if (x = n) { cout << x; }\n"
                                   "  x == 2;\n"
                                   "  if (x) f (1, n); else if (n) f (2, n); }\n",
                                   0);

  assert_contains (all, "\nequals 2: if (x == n)\n");
  assert_contains (all, "\nequals 3: x = 2;\n");
  assert_contains (all, "\nstop 2: cout << x; return;\n");
  assert_contains (all, "\nstop 2: cout << x; exit(0);\n");
  assert_contains (all, "\nelse 4: if (x) f (1, n); if (n) f (2, n);\n");
}

static void
test_words_of_the_answer (void)
{
  Clues clues = { "NO WAY!\n", .largest_answer = 10 };
  g_autofree char *all = list_with_clues ("void f (int n) { if (n < 0) printf (\"No way\\n\");\n"
                                          "  else cout << n; }\n",
                                          clues);
  g_autofree char *capped = list_with_clues ("void f (int n) { if (n < 11) cout << n; }\n", clues);

  assert_contains (all, "\ntext 1: printf (\"NO WAY!\\n\");\n");
  assert_contains (all, "\ncap 2: if (n > 10) puts(\"NO WAY!\"); else cout << n;\n");
  g_assert_null (strstr (capped, "\ncap "));
}

static void
test_formats (void)
{
  const char *source = "void f (int n, double x) { printf (\"%d \", n);\n"
                       "  cout << x; }\n";
  g_autofree char *padded = list_with_clues (source, (Clues){ "   12    3\n" });
  g_autofree char *rounded = list_with_clues (source, (Clues){ "7.40\n" });

  assert_contains (padded, "\nformat 1: printf(\"%5d\", (int) n);\n");
  assert_contains (rounded, "\nformat 2: printf(\"%.2f\\n\", (double) x);\n");
  g_assert_null (strstr (rounded, "\nformat 1: "));
}

static void
test_declarations (void)
{
  g_autofree char *all = list_all ("int a[9]; void f (queue<int> q, int x) {\n"
                                   "  int sum;\n"
                                   "  int seen[9];\n"
                                   "  int n, m; cin >> n; m = n;\n"
                                   "  int &first = q.front ();\n"
                                   "  while (!seen[x]) {\n"
                                   "    int next = a[x];\n"
                                   "    sum += next; } }\n",
                                   7);

  assert_contains (all, "\ninitial 2: int sum = 0;\n");
  assert_contains (all, "\ninitial 3: int seen[9] = { 0 };\n");
  assert_contains (all, "\ncopy 5: int first = q.front ();\n");
  assert_contains (all, "\nrange 7: if (!(x >= 0 && x < 9)) continue; int next = a[x];\n");
  g_assert_null (strstr (all, "\ninitial 4: "));
}

static void
test_divisor_loop (void)
{
  g_autofree char *all = list_all ("void f (int a, int b) { bool ok = true;\n"
                                   "  for (int i = 2; i < a; i++)\n"
                                   "    if (a % i == 0) { ok = false; break; } }\n",
                                   0);

  assert_contains (all, "\nsmallest 2: if (a < 2) { ok = false; } for ");
}

static void
test_smallest_numbers (void)
{
  g_autofree char *all = list_with_clues ("bool odd (int n) { return n & 1; }\n"
                                          "void f (int n) { while (n--) { int k; cin >> k;\n"
                                          "  odd (k); } }\n"
                                          "bool walk (int n, int m, queue<Cell> q) {\n"
                                          "  q.push ({ 1, 1 });\n"
                                          "  for (int x, y;;) if (x == n && y == m) return 1; }\n",
                                          (Clues){ "Yes\n" });

  assert_contains (all, "\nsmallest 1: if (n == 2) return 1; return n & 1;\n");
  assert_contains (all, "\nsmallest 3: if (k == 0) continue; odd (k);\n");
  assert_contains (all, "\nstart 5: if (n == 1 && m == 1) return 1; q.push ({ 1, 1 });\n");
}

static void
test_marks_of_the_first_call (void)
{
  g_autofree char *all = list_all ("int used[9];\n"
                                   "void dfs (int w) { used[w]++; dfs (w + 1); used[w]--; }\n"
                                   "void f (int n) { for (int i = 0; i < n; i++) {\n"
                                   "  memset (used, 0x7fffffff, sizeof 0);\n"
                                   "  used[i] = 1;\n"
                                   "  dfs (i); } }\n",
                                   0);

  assert_contains (all, "\nfill 4: memset (used, 0x7fffffff, sizeof(used));\n");
  assert_contains (all, "\nfill 4: memset (used, 0x3f, sizeof 0);\n");
  assert_contains (all, "\nundo 6: dfs (i); used[i] = 0;\n");
  assert_contains (all, "\nmark 6: { used[i]++; dfs (i); used[i]--; }\n");
}

static void
test_copies (void)
{
  g_autofree char *all = list_all ("int n, m;\n"
                                   "void f (int x, int y) { cin >> n >> m;\n"
                                   "  if (x<300&&y<300) { f (0, 0); f (1, 1); }\n"
                                   "  while (x < 300) x++; }\n"
                                   "bool g (int x, int y) { if (x > m) return 0;\n"
                                   "  return y <= n; }\n",
                                   0);

  assert_contains (all, "\ncopies 3: if (x<303&&y<303) … while (x < 303)\n");
  assert_contains (all, "\ncopies 3: if (x<=300&&y<=300) … while (x <= 300)\n");
  assert_contains (all, "\nsizes 5: if (x > n) return 0; return y <= m;\n");
}

static void
test_small_constants (void)
{
  g_autofree char *all = list_all ("const int NEVER = 9999; int best = 1e7;\n"
                                   "void f (int steps) { int rounds = 9;\n"
                                   "  if (steps > 200) return;\n"
                                   "  f (steps + 1); }\n",
                                   0);

  assert_contains (all, "\nconstant 1: const int NEVER = 9999; int best = 1000000000;\n");
  assert_contains (all, "\nlimit 1: const int NEVER = 1000000000; int best = 1e7;\n");
  assert_contains (all, "\nconstant 2: int rounds = 900;\n");
  assert_contains (all, "\nlimit 3: if (steps > 410)\n");
}

static void
test_extra_output (void)
{
  g_autofree char *all = list_all ("void f (int n, char *word) { puts (\"n?\"); cin >> n;\n"
                                   "  while (n--) { puts (\"a\"); puts (\"b\"); }\n"
                                   "  printf (\"%d by %s\\n\", n, word);\n"
                                   "  cout << \"best \" << n; }\n",
                                   0);

  assert_contains (all, "\nextra 2: \n");
  assert_contains (all, "\nextra 3: printf(\"%d\\n\", n);\n");
  assert_contains (all, "\nextra 3: printf(\"%s\\n\", word);\n");
  assert_contains (all, "\nextra 4: std::cout << n << std::endl;\n");
}

static void
test_marks_with_depth (void)
{
  g_autofree char *all = list_all ("map<string, bool> seen; bool used[9];\n"
                                   "void f (string s, int d) {\n"
                                   "  if (seen.count (s)) return;\n"
                                   "  seen[s] = true; f (s + s, d + 1); }\n"
                                   "void g (int d) { if (used[d]) return;\n"
                                   "  used[d] = 1; g (d + 1); used[d] = 0; }\n",
                                   0);

  assert_contains (all, "\ndepth 3: map<string, int> seen; bool used[9]; … "
                        "if ((seen.count (s) && seen[s] <= d + 1)) return; seen[s] = d + 1;\n");
  g_assert_null (strstr (all, "\ndepth 5: "));
}

static void
test_set_with_depth (void)
{
  g_autofree char *all = list_all ("set<string> seen;\n"
                                   "void f (string s, int d) { if (seen.count (s)) return;\n"
                                   "  seen.insert (s); f (s + s, d + 1); }\n",
                                   0);

  assert_contains (all, "\ndepth 2: map<string, int> seen; … "
                        "if ((seen.count (s) && seen[s] <= d + 1)) return; seen[s] = d + 1;\n");
}

static void
test_gathered_results (void)
{
  g_autofree char *all = list_all ("bool f (int n) { bool found = false;\n"
                                   "  while (n--) found = f (n);\n"
                                   "  found = f (0); }\n",
                                   0);

  assert_contains (all, "\ngather 2: found |= f (n);\n");
  g_assert_null (strstr (all, "\ngather 3: "));
}

static void
test_start_as_it_is_read (void)
{
  g_autofree char *all =
    list_all ("int safe[9][9], seen[9][9], t;\n"
              "void f (int a, int b, int c, int d) { cin >> a >> b >> c >> d;\n"
              "  t++;\n"
              "  t = 0, seen[0][0] = 1;\n"
              "  while (t--) if (safe[a][b] == 1) return; }\n",
              0);

  assert_contains (all, "\nstart 3: if (a == c && b == d) { puts(\"0\"); return; } t++;\n");
  assert_contains (all, "\nstart 4: if (safe[0][0] == 1) { puts(\"0\"); return; } t = 0,");
}

static void
test_value_without_return (void)
{
  g_autofree char *all = list_all ("double f (double x) { sqrt (x); }\n"
                                   "int g (int x) { puts (\"x\"); }\n",
                                   0);

  assert_contains (all, "\nreturn 1: double f (double x) { return sqrt (x); }\n");
  assert_contains (all, "\nreturn 2: void g (int x)");
}

static void
test_sum_that_is_not_reset (void)
{
  g_autofree char *all = list_all ("void f (int n) { int sum = 0; while (n--) {\n"
                                   "  int fresh = 0;\n"
                                   "  for (int i = 0; i < n; i++) sum += i, fresh += i; } }\n",
                                   0);

  assert_contains (all, "\nreset 3: sum = 0; for ");
  g_assert_null (strstr (all, "\nreset 3: fresh"));
}

static void
test_queue_of_pairs (void)
{
  g_autofree char *all = list_all ("int queue[500][2];\n", 0);

  assert_contains (all, "\narray 1: int queue[8010][2];\n");
}

static void
test_every_match (void)
{
  g_autofree char *all =
    list_all ("string a[6]; void f (string s) { for (int i = 0; i < 6; i++) {\n"
              "  string t = s;\n"
              "  int at = t.find (a[i]); } }\n"
              "void g (string s) { for (int i = 0; i < 6; i++)\n"
              "  s.find (a[i], i); }\n",
              0);

  assert_contains (all, "\nmatch 3: ");
  assert_contains (all, "i++) for (size_t match_at = s.find(a[i]); match_at != std::string::npos; "
                        "match_at = s.find(a[i], match_at + 1)) {");
  assert_contains (all, "int at = match_at;\n");
  g_assert_null (strstr (all, "\nmatch 5: "));
}

static void
test_constants_are_left_alone (void)
{
  g_autofree char *all = list_all ("const int N = 5; int a[7];\n"
                                   "constexpr int twice (int x) { return x * 2; }\n"
                                   "void f () { const int M = 3; array<int, 4> b; }\n",
                                   9);

  g_assert_cmpstr (all, ==, "\n");
}

/* Each of these would hide a bug, or would not compile. */
static void
test_misleading_edits (void)
{
  g_autofree char *all =
    list_all ("int board[3][3];\n"
              "int h (int n) { int sum = 0; while (n--) sum += n; return sum; }\n"
              "void f (int n, int m) { int (*q)[2] = new int[n][2]; }\n",
              0);

  assert_contains (all, "\none 2: int sum = 1;\n");
  g_assert_null (strstr (all, "\narray "));
  g_assert_null (strstr (all, "\nleftover "));
  g_assert_null (strstr (all, " 3: "));
}

static void
test_lines_keep_their_numbers (void)
{
  g_autoptr (Syntax) syntax = read_source ("#include <vector>\n# 40 \"program.cpp\"\n"
                                           "void f (int x) {\n"
                                           "  if (x) x = x-0\n"
                                           "    + 2;\n"
                                           "}\n");
  const Statement *choice = syntax->statements->pdata[1];
  const Expression *sum = expression_get_operand (choice->body->value, 1);
  const Expression *zero = expression_get_operand (expression_get_operand (sum, 0), 1);
  g_autoptr (EditList) list = edit_list_new (syntax, (Clues){ NULL });
  Change changes[] = { change_expression (list, zero, "-1"), change_after (choice->body, "x++;") };
  g_autoptr (GBytes) source = write_program (syntax->code, changes, G_N_ELEMENTS (changes));
  g_autofree char *text = g_strndup (g_bytes_get_data (source, NULL), g_bytes_get_size (source));

  g_assert_cmpstr (text, ==,
                   "#include <vector>\n# 1 \"program.cpp\"\n\n# 40 \"program.cpp\"\n"
                   "void f (int x) {\nif (x) { x = x- -1\n+ 2; x++; }\n}\n");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/edits/each-kind", test_each_kind);
  g_test_add_func ("/edits/separators", test_separators);
  g_test_add_func ("/edits/giving-up-a-state", test_giving_up_a_state);
  g_test_add_func ("/edits/break-that-must-return", test_break_that_must_return);
  g_test_add_func ("/edits/ways-without-return", test_ways_without_return);
  g_test_add_func ("/edits/variable-made-from-another", test_variable_made_from_another);
  g_test_add_func ("/edits/start-that-is-marked", test_start_that_is_marked);
  g_test_add_func ("/edits/twins", test_twins);
  g_test_add_func ("/edits/slips-of-the-pen", test_slips_of_the_pen);
  g_test_add_func ("/edits/words-of-the-answer", test_words_of_the_answer);
  g_test_add_func ("/edits/formats", test_formats);
  g_test_add_func ("/edits/declarations", test_declarations);
  g_test_add_func ("/edits/divisor-loop", test_divisor_loop);
  g_test_add_func ("/edits/smallest-numbers", test_smallest_numbers);
  g_test_add_func ("/edits/marks-of-the-first-call", test_marks_of_the_first_call);
  g_test_add_func ("/edits/copies", test_copies);
  g_test_add_func ("/edits/small-constants", test_small_constants);
  g_test_add_func ("/edits/extra-output", test_extra_output);
  g_test_add_func ("/edits/marks-with-depth", test_marks_with_depth);
  g_test_add_func ("/edits/set-with-depth", test_set_with_depth);
  g_test_add_func ("/edits/gathered-results", test_gathered_results);
  g_test_add_func ("/edits/start-as-it-is-read", test_start_as_it_is_read);
  g_test_add_func ("/edits/value-without-return", test_value_without_return);
  g_test_add_func ("/edits/sum-that-is-not-reset", test_sum_that_is_not_reset);
  g_test_add_func ("/edits/queue-of-pairs", test_queue_of_pairs);
  g_test_add_func ("/edits/every-match", test_every_match);
  g_test_add_func ("/edits/constants-are-left-alone", test_constants_are_left_alone);
  g_test_add_func ("/edits/misleading-edits", test_misleading_edits);
  g_test_add_func ("/edits/lines-keep-their-numbers", test_lines_keep_their_numbers);
  return g_test_run ();
}
