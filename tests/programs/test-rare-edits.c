/* The edits for slips that few programs have. No compiler runs. */
#include "support/edits.h"
#include "support/support.h"

static void
test_blind_edits (void)
{
  const char *source = "int n, seen[9][9];\n"
                       "void f (int x, int y) { int nx = x + 1, ny = y;\n"
                       "  if (seen[x][y] < n / 2) {\n"
                       "    seen[x][y] += 1; f (nx, ny); } }\n";
  g_autofree char *all = list_all (source, 0);
  g_autoptr (Syntax) syntax = read_source (source);
  g_autoptr (EditList) likely = list_edits (syntax, (Clues){ "0\n" }, STOCK_SWITCHED);

  assert_contains (all, "\nplace 3: if (seen[nx][ny] < n / 2)\n");
  assert_contains (all, "\nplace 3: if (seen[nx][ny] < n / 2) { seen[nx][ny] += 1;\n");
  assert_contains (all, "\nleave 4: f (nx, ny); return;\n");
  assert_contains (all, "\nterm 3: if (seen[x][y] < n)\n");
  assert_contains (all, "\noperator 3: if (seen[x][y] > n / 2)\n");
  assert_contains (all, "\noperator 4: seen[x][y] = 1;\n");
  assert_contains (all, "\nvalue 4: f (0, ny);\n");
  assert_contains (all, "\nvalue 4: seen[n][y] += 1;\n");
  for (guint i = 0; i < likely->edits->len; i++)
    g_assert_false (g_array_index (likely->edits, Edit, i).kind->is_blind);
}

static void
test_scopes (void)
{
  g_autofree char *all = list_all ("int n, i, k, sum;\n"
                                   "void f (int d) {\n"
                                   "  for (i = 0; i < n; i++) { sum += i; k = i; f (k); } }\n"
                                   "int main () { int n, sum, t;\n"
                                   "  cin >> n >> t; f (0); }\n",
                                   0);

  assert_contains (all, "\nlocal 3: int i; for ");
  assert_contains (all, "\nglobal 4: int unused_n, sum, t;\n");
  g_assert_null (strstr (all, ": int sum; "));
  g_assert_null (strstr (all, ": int n; "));
}

static void
test_guards (void)
{
  g_autofree char *all = list_all ("int best[9], seen[9];\n"
                                   "void f (int x, int cost) {\n"
                                   "  best[x] = cost;\n"
                                   "  while (x--) { seen[x] = 1; f (x, cost + 1); } }\n"
                                   "int main () { for (;;) seen[1] = 1; }\n",
                                   0);

  assert_contains (all, "\nguard 3: if (best[x] <= cost) return; best[x] = cost;\n");
  assert_contains (all, "\nguard 4: if (seen[x] == 1) continue; seen[x] = 1;\n");
  g_assert_null (strstr (all, "\nguard 5: "));
}

static void
test_call_without_return (void)
{
  g_autofree char *all = list_all ("int f (int n) { if (n == 0) return 1;\n"
                                   "  if (n % 2) f (n - 1); else f (n / 2); }\n",
                                   0);

  assert_contains (all, "\nreturn 2: return f (n - 1); else return f (n / 2);\n");
}

static void
test_no_answer (void)
{
  const char *source = "void f (int n) { while (n--) n -= 2;\n"
                       "  while (n++) if (n == 5) { cout << n; return; } }\n";
  g_autofree char *none = list_with_clues (source, (Clues){ "-1\n" });
  g_autofree char *seven = list_with_clues (source, (Clues){ "7\n" });

  assert_contains (none, "return; } puts(\"-1\");\n");
  g_assert_null (strstr (none, "\nnone 1: "));
  g_assert_null (strstr (seven, "\nnone "));
}

static void
test_several_traces (void)
{
  g_autofree char *all = list_all ("void f (int n) { cout << \"start\";\n"
                                   "  while (n--) { cout << n; }\n"
                                   "  cout << 1;\n"
                                   "  if (n) cout << 2; }\n",
                                   0);
  g_auto (GStrv) pieces = g_strsplit (all, "\nextra 1: \n", -1);

  /* The first statement goes alone, with the second, and with the second and the third. */
  g_assert_cmpuint (g_strv_length (pieces) - 1, ==, 3);
  assert_contains (all, "\nextra 4: \n");
}

static void
test_missing_braces (void)
{
  g_autofree char *all = list_all ("void f (int n) { if (n) n++;\n"
                                   "  return; n--; }\n",
                                   0);

  assert_contains (all, "\norder 2: { n++; return; }\n");
}

static void
test_overlooked_cases (void)
{
  g_autofree char *all = list_all ("int n; bool is_safe (int x, int y) { return x > y; }\n"
                                   "void f (int d, int carry) { int i = 2;\n"
                                   "  while (i < d) { if (d % i == 0) break; i++; }\n"
                                   "  if (d == n) { cout << d; return; }\n"
                                   "  if (is_safe (d, i)) f (d + 1, 0); }\n"
                                   "int main () { f (1, 2); }\n",
                                   0);

  assert_contains (all, "\nsmallest 3: if (d < 2) return; while ");
  assert_contains (all, "\ncondition 4: if (carry != 0) return; cout << d;\n");
  assert_contains (all, "\nstart 6: if (is_safe(1, 2)) { puts(\"0\"); return 0; } f (1, 2);\n");
}

static void
test_constant_of_several_arrays (void)
{
  const char *source = "const int N = 10; int board[N][N], queue[N * N];\n"
                       "int f (int x) { return board[x][x]; }\n";
  g_autofree char *blamed = list_all (source, 2);
  g_autofree char *unblamed = list_all (source, 0);

  assert_contains (blamed, "\nlimit 1: const int N = 170; ");
  g_assert_null (strstr (unblamed, "\nlimit "));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/rare-edits/blind-edits", test_blind_edits);
  g_test_add_func ("/rare-edits/scopes", test_scopes);
  g_test_add_func ("/rare-edits/guards", test_guards);
  g_test_add_func ("/rare-edits/call-without-return", test_call_without_return);
  g_test_add_func ("/rare-edits/no-answer", test_no_answer);
  g_test_add_func ("/rare-edits/several-traces", test_several_traces);
  g_test_add_func ("/rare-edits/missing-braces", test_missing_braces);
  g_test_add_func ("/rare-edits/overlooked-cases", test_overlooked_cases);
  g_test_add_func ("/rare-edits/constant-of-several-arrays", test_constant_of_several_arrays);
  return g_test_run ();
}
