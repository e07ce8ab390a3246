/* The rewriter must count rightly, never change what a program prints, and survive any text. */
#include "programs/instrument/rewriter.h"
#include "support/watching.h"

#define N_FUNCTIONS 3

/* A random program that counts its own calls and tests, and prints the counts. */
typedef struct
{
  GRand *random;
  gboolean is_cpp;
  GString *text;
  int n_tests;
} Author;

static int
pick (Author *author, int choices)
{
  return g_rand_int_range (author->random, 0, choices);
}

static void
write_test (Author *author)
{
  static const char *const heads[] = { "if (TEST (%d, %d))", "if(TEST(%d,%d))",
                                       "if\n(!!TEST (%d, %d))", "if (int found = TEST (%d, %d))" };
  g_auto (GStrv) parts = g_strsplit (heads[pick (author, 3 + author->is_cpp)], "%d", 3);

  g_string_append_printf (author->text, "%s%d%s%d%s", parts[0], author->n_tests++, parts[1],
                          2 + pick (author, 3), parts[2]);
}

static void write_statement (Author *author, int depth);

static void
write_plain_statement (Author *author)
{
  static const char *const statements[] = {
    ";",
    "mix (\"if (a) { return; \\\" }\"[n + 3]);",
    "mix ('}' + '\\'' + cells[n][1]++);",
    "return mix (n), n * 3;",
    "return(n);",
    "mix (({ int inner = n; inner + 1; }));",
    "mix ([&] (int k) { return k + n; } (2));",
    "{ struct Local { int get () { return 5; } } local; mix (local.get ()); }",
    "mix (R\"(\n) } if (\")\"[n]);",
  };

  if (pick (author, 2) == 0)
    g_string_append_printf (author->text, "mix (n > 0 ? f%d (n - 1) : 0);",
                            pick (author, N_FUNCTIONS));
  else
    g_string_append (author->text, statements[pick (author, author->is_cpp ? 9 : 6)]);
}

static void
write_between (Author *author, int depth, const char *before, const char *after)
{
  g_string_append (author->text, before);
  write_statement (author, depth + 1);
  g_string_append (author->text, after);
}

static void
write_statement (Author *author, int depth)
{
  int kind = depth < 4 ? pick (author, 10) : 0;

  if (kind >= 1 && kind <= 3)
    {
      write_test (author);
      write_between (author, depth, "", "");
      if (kind == 3)
        write_between (author, depth, "else ", "");
    }
  else if (kind == 4)
    {
      write_between (author, depth, "{", "\n");
      write_between (author, depth, "", "}");
    }
  else if (kind == 5)
    write_between (author, depth, "for (int i = 0; i < 2; i++)", "");
  else if (kind == 6)
    write_between (author, depth, "do ", "while (0);");
  else if (kind == 8)
    write_between (author, depth, "switch (sizeof (struct Pair)) { default:", "}");
  else if (kind == 7)
    write_between (author, depth, "switch (n % 2) case 1:", "");
  else
    write_plain_statement (author);
}

static char *
write_program (Author *author)
{
  author->text = g_string_new (
    "int printf (const char *, ...) __asm__ (\"printf\");\n"
    "unsigned state = 1, calls[3], reached[999], taken[999], cells[9][2];\n"
    "unsigned mix (unsigned value) { state = state * 1103515245u + value + 12345u; return state >> 16; }\n"
    "#define TEST(id, odds) (reached[id]++, mix (0) % odds ? (taken[id]++, 1) : 0)\n"
    "struct Pair { int a, b; };\n"
    "static int f0 (int), f1 (int), f2 (int);\n");
  for (int function = 0; function < N_FUNCTIONS; function++)
    {
      g_string_append_printf (author->text,
                              "int %s f%d (int n) {calls[%d]++; mix (n > 0 ? f%d (n - 1) : 0);",
                              pick (author, 2) ? "static" : "static inline", function, function,
                              (function + 1) % N_FUNCTIONS);
      for (int i = 0; i < 4; i++)
        write_between (author, 0, "", pick (author, 2) ? "\n" : "");
      g_string_append (author->text, "return mix (1);}\n");
    }
  g_string_append_printf (
    author->text,
    "int main () { f0 (4); printf (\"%%u:\", calls[0]);\n"
    "for (int i = 0; i < %d; i++) printf (\" %%u/%%u\", taken[i], reached[i]);\n"
    "printf (\"; %%u\", state); return 0; }\n",
    author->n_tests);
  return g_string_free (author->text, FALSE);
}

static char *
list_counts (const Watch *watch)
{
  g_autoptr (GArray) lines = watch_list_lines (watch);
  GString *counts = g_string_new (NULL);

  g_string_printf (counts, "%u:", (guint) watch->calls);
  for (guint i = 0; i < lines->len; i++)
    {
      const Site *site = &g_array_index (lines, Site, i);

      if (site->kind == SITE_IF)
        g_string_append_printf (counts, " %u/%u", (guint) site->taken, (guint) site->reached);
    }
  return g_string_free (g_string_append_c (counts, ';'), FALSE);
}

static void
test_random_programs (void)
{
  for (int seed = 0; seed < support_rounds (10); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      Author author = { random, seed % 2 };
      const char *name = author.is_cpp ? "random.cpp" : "random.c";
      g_autofree char *source = write_program (&author);
      g_autoptr (Run) plain = run_plainly (name, source, "");
      g_autoptr (Watch) watch =
        watch_text (name, source, (WatchOrder){ .input = "", .function = "f0" });
      g_autofree char *counts = list_counts (watch);

      g_test_message ("seed %d", seed);
      g_assert_cmpstr (watch->run->output, ==, plain->output);
      assert_contains (plain->output, counts);
      g_assert_cmpuint (watch->shape.steps, ==, 2 * watch->calls);
      g_assert_cmpuint (watch->recorder->rewriting->names->variables->len, ==, 5);
    }
}

static void
test_awkward (gconstpointer function)
{
  g_autofree char *source = data_read ("watch/awkward.cpp");
  g_autoptr (Watch) watch =
    watch_text ("awkward.cpp", source, (WatchOrder){ .input = "", .function = function });

  g_assert_cmpstr (watch->run->output, ==, "2 {60 {{{{{{{7 1046 if (}) return \" 3 2\n");
  g_assert_cmpuint (watch->calls, ==, function != NULL ? 1 : 16);

  g_autoptr (GPtrArray) values = step_cache_get_variables (watch->cache, 0);

  g_assert_cmpstr (value_get_cell (values_find (values, "triple"), 0, 0).text, ==, "(1, b, c)");
  g_assert_cmpstr (value_get_cell (values_find (values, "names"), 0, 0).text, ==, "(a, (1, 2))");
  g_assert_cmpuint (values_find (values, "cube")->plane, ==, 2);
}

/* As "name = value", each followed by |. */
static char *
list_values (const GPtrArray *values)
{
  GString *text = g_string_new ("|");

  for (guint i = 0; i < values->len; i++)
    {
      const Value *value = g_ptr_array_index (values, i);
      g_autofree char *described = value_describe (value);

      g_string_append_printf (text, "%s = %s|", value->name, described);
    }
  return g_string_free (text, FALSE);
}

static void
test_styles (void)
{
  static const struct
  {
    const char *name, *function, *subject;
    guint step;
    const char *caption, *variables;
  } cases[] = {
    { "spaces.cpp", NULL, "ways", 13, "3",
      "|small::n = 1|large::n = 4|memo = [0 0 1 2 3]|seen = [0 0 1 1 1 0 0 0]|order = [4 3 2]|wide = -5|" },
    { "member.cpp", NULL, "go", 4, "(1, 3)", "|used = [1 1 1]|" },
    { "member.cpp", "count", "count", 4, "1", "|" },
    { "old.c", NULL, "go", 2, "2", "|n = 4|found = 0|used = [1 1 0 0 0 0 0 0 0]|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *relative = g_build_filename ("watch", cases[i].name, NULL);
      g_autofree char *source = data_read (relative);
      g_autoptr (Run) plain = run_plainly (cases[i].name, source, "4 1\n");
      g_autoptr (Watch) watch = watch_text (
        cases[i].name, source, (WatchOrder){ .input = "4 1\n", .function = cases[i].function });
      g_autoptr (GPtrArray) values = step_cache_get_variables (watch->cache, cases[i].step);
      g_autofree char *variables = list_values (values);

      g_assert_cmpstr (watch->run->output, ==, plain->output);
      g_assert_cmpstr (watch_get_subject (watch), ==, cases[i].subject);
      g_assert_true (watch->recorder->logs_all);
      g_assert_cmpstr (step_cache_get_caption (watch->cache, cases[i].step)->text, ==,
                       cases[i].caption);
      g_assert_cmpstr (variables, ==, cases[i].variables);
    }
}

static void
test_lines_of_emplace (void)
{
  g_autoptr (Watch) watch = watch_text (
    "a.cpp",
    "#include <queue>\nstruct { std::queue<int> q[2]; } s; int main () { std::deque<int> d;\n"
    "s.q[1].emplace (1);\nif (1)s.q[0].emplace (2); std::queue<int> *p = s.q;\n"
    "p->emplace (3);\nd.emplace (d.end (), 4);\n"
    "for (; !p->empty (); p->pop ()) if (p->front () > 9) s.q[0].push (0); }",
    (WatchOrder){ .input = "" });

  for (guint step = 0; step < 3; step++)
    g_assert_cmpint (step_cache_get_caption (watch->cache, step)->line, ==, 3 + step);
}

static void
test_choice (void)
{
  static const char *const cases[][2] = {
    { "void out (int n) { if (n) out (n / 10); } void go (int k) { for (;;) go (k); }", "go" },
    { "void fill (int x) { fill (x + 1); fill (x - 1); } void go () { for (;;) { fill (0); go (); } }",
      "go" },
    { "void a (); void b () { for (;;) a (); } void a () { b (); } int main () { a (); }", "a" },
    { "int main () { auto go = [&] (auto &&self, int k) -> void { self (self, k); }; }", "go" },
    { "struct S { int go (int k) const { return go (k); } };", "go" },
    { "int up (int x) { return up (x); } int main () { queue<int> q; while (1) { q.push (up (q.front ())); q.pop (); } }",
      "q" },
    { "void go () { for (;;) { queue<int> q; while (1) q.push (q.front ()), q.pop (); go (); } }",
      "go" },
    { "int main () { queue<int> done; for (;;) done.push (1); for (;;) done.front (), done.pop (); }",
      NULL },
    { "int q[9], h, t; int main () { for (;;) { while (h < t && q[t] > 1) t--; q[++t] = q[h++]; } }",
      NULL },
    { "int size () { return v.size (); } int max (int a) { return std::max (a, 1); }", NULL },
    { "int max (int a, int b, int c) { return max (max (a, b), c); }", NULL },
    { "void in (int &a) { } template <class... A> void in (int &a, A &...b) { in (a); in (b...); }",
      NULL },
    { "void go (int, int = 0); void go (int a, int b) { go (a); }", "go" },
    { "void go (map<int, int> m, int b) { go (map<int, int> (), b < 1); }", "go" },
    { "void go (int a, int b) { go (a < b, b > a); }", "go" },
    { "struct S { void clear () { for (;;) v[0].clear (), n = 0; } }; int go () { return go () + go (); }",
      "go" },
    { "void \\U0000641c () { \\U0000641c (); }", "搜" },
    { "template <class T> struct queue { }; int main () { queue<int> q; }", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autoptr (Syntax) syntax = syntax_new (text, TRUE, NULL);
      g_autoptr (GArray) subjects = subjects_find (syntax);
      const Subject *chosen = subjects_choose (subjects, NULL);

      g_assert_cmpstr (chosen != NULL ? chosen->name : NULL, ==, cases[i][1]);
    }
}

static void
assert_only_inserts (GBytes *text, GBytes *rewritten)
{
  gsize size, rewritten_size, found = 0;
  const char *from = g_bytes_get_data (text, &size);
  const char *to = g_bytes_get_data (rewritten, &rewritten_size);

  for (gsize i = 0; i < rewritten_size && found < size; i++)
    found += to[i] == from[found];
  g_assert_cmpuint (found, ==, size);
}

/* Returns how many subjects it had. */
static guint
rewrite_all (const GString *source)
{
  g_autoptr (GBytes) text = g_bytes_new (source->str, source->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (Syntax) syntax = syntax_new (text, source->len % 4 > 0, &error);

  if (syntax == NULL)
    {
      g_assert_error (error, TEXT_ERROR, TEXT_ERROR_INVALID);
      return 0;
    }

  g_autoptr (GArray) subjects = subjects_find (syntax);

  for (guint i = 0; i < subjects->len; i++)
    {
      const Subject *subject = &g_array_index (subjects, Subject, i);
      g_autoptr (Rewriting) rewriting =
        subject->searches ? rewriting_new (syntax, subjects, subject, LOG_EVERYTHING, 5) : NULL;

      if (rewriting != NULL)
        assert_only_inserts (text, rewriting->source);
    }
  return subjects->len;
}

static void
mutate (GString *source, GRand *random)
{
  static const char *const pieces[] = {
    "{}",
    "()",
    "[]",
    ";",
    ",",
    "<",
    ">",
    "=",
    ":",
    "::",
    " if ",
    " return ",
    " struct ",
    " operator",
    "[&](){}",
    " queue<",
    " template",
    " typedef ",
    "\"",
    "R\"(",
    "'",
    "\n# 1 \"a\" 1\n",
    "\n# 9 \"b\" 2\n",
    "\xff",
    "\\",
    " namespace ",
    "->",
    "(",
    "}",
  };
  int at = g_rand_int_range (random, 0, (int) source->len);
  gsize length = strcspn (source->str + at, "(){}[]");

  if (g_rand_boolean (random))
    g_string_erase (source, at, (gssize) MIN (length, source->len - at - 1));
  else
    g_string_insert (source, at, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
}

static void
test_fuzz (void)
{
  g_auto (GStrv) files = data_list ("watch", ".cpp");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int rewritten = 0;

  for (int round = 0; round < support_rounds (1000); round++)
    {
      g_autofree char *text = data_read (files[round % g_strv_length (files)]);
      g_autoptr (GString) source = g_string_new (text);

      for (int i = g_rand_int_range (random, 1, 12); i > 0; i--)
        mutate (source, random);
      rewritten += rewrite_all (source) > 0;
    }
  g_assert_cmpint (rewritten, >, support_rounds (1000) / 4);
}

static void
test_deep_brackets (void)
{
  g_autofree char *text = g_strnfill (100000, '(');
  g_autoptr (GError) error = NULL;

  text[0] = '\n';
  g_assert_null (code_new (text, strlen (text), &error));
  g_assert_cmpint (text_error_get_span (error).line, ==, 2);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/rewriter/choice", test_choice);
  g_test_add_func ("/rewriter/fuzz", test_fuzz);
  g_test_add_func ("/rewriter/deep-brackets", test_deep_brackets);
  g_test_add_func ("/rewriter/random-programs", test_random_programs);
  g_test_add_func ("/rewriter/styles", test_styles);
  g_test_add_func ("/rewriter/lines-of-emplace", test_lines_of_emplace);
  g_test_add_data_func ("/rewriter/awkward/calls", NULL, test_awkward);
  g_test_add_data_func ("/rewriter/awkward/queue", QUEUE_SUBJECT, test_awkward);
  return g_test_run ();
}
