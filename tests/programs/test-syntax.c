/* The reader of C and C++ must give the structure that a program was written with, and survive any
 * text. */
#include "programs/source/patch.h"
#include "support/support.h"

#include <string.h>

static Syntax *
parse (const char *source)
{
  g_autoptr (GBytes) text = g_bytes_new (source, strlen (source));

  return syntax_new (text, TRUE, NULL);
}

static int
pick (GRand *random, int choices)
{
  return g_rand_int_range (random, 0, choices);
}

/* Writes a random expression twice: as source with as few brackets as it needs, and as a tree. */
static void
write_expression (GRand *random, int depth, int least, GString *source, GString *tree)
{
  static const struct
  {
    const char *sign;
    int precedence;
  } signs[] = { { "=", 1 }, { "+=", 1 }, { "||", 2 }, { "&&", 3 }, { "|", 4 }, { "==", 5 },
                { "<", 6 }, { ">", 6 },  { ">=", 6 }, { ">>", 7 }, { "-", 8 }, { "*", 9 } };
  static const char *const operands[][2] = {
    { "a", "a" },           { "1", "1" },
    { "t[a]", "([ t a)" },  { "f(a, b)", "(( f a b)" },
    { "!b", "(! b)" },      { "s.x++", "(++ (x s))" },
    { "(int) b", "(( b)" }, { "max<int>(a, 1)", "(( max a 1)" },
  };

  if (depth == 0 || pick (random, 4) == 0)
    {
      int operand = pick (random, G_N_ELEMENTS (operands));

      g_string_append (source, operands[operand][0]);
      g_string_append (tree, operands[operand][1]);
      return;
    }

  int sign = pick (random, G_N_ELEMENTS (signs));
  int precedence = signs[sign].precedence;
  gboolean from_right = precedence == 1;

  g_string_append (source, precedence < least ? "(" : "");
  g_string_append_printf (tree, "(%s ", signs[sign].sign);
  write_expression (random, depth - 1, precedence + from_right, source, tree);
  g_string_append_printf (source, " %s ", signs[sign].sign);
  g_string_append_c (tree, ' ');
  write_expression (random, depth - 1, precedence + !from_right, source, tree);
  g_string_append (source, precedence < least ? ")" : "");
  g_string_append_c (tree, ')');
}

static void
print_expression (const Expression *expression, GString *tree)
{
  while (expression->kind == EXPRESSION_BRACKETS)
    expression = expression_get_operand (expression, 0);
  if (expression->operands->len == 0)
    {
      g_string_append (tree, expression->text);
      return;
    }
  g_string_append_printf (tree, "(%s", expression->text);
  for (guint i = 0; i < expression->operands->len; i++)
    {
      g_string_append_c (tree, ' ');
      print_expression (expression->operands->pdata[i], tree);
    }
  g_string_append_c (tree, ')');
}

static void
test_random_expressions (void)
{
  for (int seed = 0; seed < support_rounds (500); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) source = g_string_new ("int a, b, t[9]; int main () { return ");
      g_autoptr (GString) expected = g_string_new (NULL);
      g_autoptr (GString) tree = g_string_new (NULL);

      write_expression (random, 4, 0, source, expected);
      g_string_append (source, "; }");

      g_autoptr (Syntax) syntax = parse (source->str);

      print_expression (((const Statement *) syntax->statements->pdata[1])->value, tree);
      g_assert_cmpstr (tree->str, ==, expected->str);
    }
}

/* Each statement has a line of its own. @outline gets its kind, its line and the line that declares
 * the v in it. */
typedef struct
{
  GRand *random;
  GString *source;
  GString *outline;
  int line;
} Author;

static void
write_line (Author *author, StatementKind kind, const char *text)
{
  author->line++;
  g_string_append_printf (author->source, "\n%s", text);
  g_string_append_printf (author->outline, "%d:%d ", author->line, kind);
}

static void
write_statement (Author *author, int depth, int declared_at)
{
  int kind = depth > 0 ? pick (author->random, 7) : 0;

  if (kind == 0)
    {
      write_line (author, STATEMENT_EXPRESSION, "v++;");
      g_string_append_printf (author->outline, "v%d ", declared_at);
      return;
    }
  if (kind <= 2)
    {
      write_line (author, STATEMENT_BLOCK, "{");
      write_statement (author, depth - 1, declared_at);
      write_line (author, STATEMENT_DECLARATION, "vector<pair<int, int>> w (3), v = {};");
      write_statement (author, depth - 1, author->line);
      g_string_append (author->source, "}");
    }
  else if (kind == 3)
    {
      write_line (author, STATEMENT_FOR, "for (int v = 0;;)");
      g_string_append_printf (author->outline, "%d:%d ", author->line, STATEMENT_DECLARATION);
      write_statement (author, depth - 1, author->line);
    }
  else if (kind == 4)
    {
      write_line (author, STATEMENT_DO, "do");
      write_statement (author, depth - 1, declared_at);
      g_string_append (author->source, " while (0);");
    }
  else
    {
      write_line (author, STATEMENT_IF, "if (1)");
      write_statement (author, depth - 1, declared_at);
      g_string_append (author->source, " else");
      write_statement (author, depth - 1, declared_at);
    }
}

static void
test_random_scopes (void)
{
  for (int seed = 0; seed < support_rounds (200); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) source = g_string_new ("int v; int main () {");
      g_autoptr (GString) expected = g_string_new (NULL);
      g_autoptr (GString) outline = g_string_new (NULL);
      Author author = { random, source, expected, 1 };

      write_statement (&author, 5, 1);
      g_string_append (source, "}");

      g_autoptr (Syntax) syntax = parse (source->str);

      for (guint i = 1; i < syntax->statements->len; i++)
        {
          const Statement *statement = syntax->statements->pdata[i];

          g_string_append_printf (outline, "%d:%d ", statement->line, statement->kind);
          if (statement->kind == STATEMENT_EXPRESSION)
            g_string_append_printf (
              outline, "v%d ",
              code_at (syntax->code, expression_get_operand (statement->value, 0)->variable->at)
                ->line);
        }
      g_assert_cmpstr (outline->str, ==, expected->str);
    }
}

static void
test_types (void)
{
  static const struct
  {
    const char *declarations, *expression;
    DataTypeKind kind;
  } cases[] = {
    { "vector<string> g;", "g[1][2]", TYPE_CHARACTER },
    { "typedef long long ll; ll a[2][3];", "a[1]", TYPE_ARRAY },
    { "using P = pair<int, double>; queue<P> q;", "q.front ().second", TYPE_REAL },
    { "struct { bool on; } cells[9];", "cells[0].on", TYPE_BOOLEAN },
    { "typedef struct { char c; } T; T *p;", "p->c", TYPE_CHARACTER },
    { "pair<char, int> p; auto [c, n] = p;", "c", TYPE_CHARACTER },
    { "double half (int); double half (int n) { }", "half (1)", TYPE_REAL },
    { "namespace a { char n; } int n;", "a::n", TYPE_CHARACTER },
    { "std::queue<int> queue;", "queue", TYPE_LIBRARY },
    { "int f (int);", "f", TYPE_UNKNOWN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *source = g_strdup_printf ("%s int main () { return %s; }",
                                                 cases[i].declarations, cases[i].expression);
      g_autoptr (Syntax) syntax = parse (source);
      const Statement *last = syntax->statements->pdata[syntax->statements->len - 1];

      g_test_message ("%s", source);
      g_assert_cmpint (last->value->type->kind, ==, cases[i].kind);
    }
}

static void
test_patch (void)
{
  g_autoptr (Syntax) syntax = parse ("a+b");
  g_autoptr (Patch) patch = patch_new (syntax);
  g_autoptr (GString) source = g_string_new (NULL);

  patch_wrap (patch, 0, 1, "(", ")");
  patch_wrap (patch, 0, 3, "[", "]");
  patch_wrap (patch, 0, 1, "{", "}");
  patch_after (patch, 2, ";");
  patch_before (patch, 0, "%d", 1);
  patch_apply (patch, source);
  g_assert_cmpstr (source->str, ==, "1[({a})+b];");
}

/* A part lies within its whole, whatever the text. */
static void
check_nesting (const Syntax *syntax)
{
  for (guint i = 0; i < syntax->statements->len; i++)
    {
      const Statement *statement = syntax->statements->pdata[i];

      g_assert_cmpint (statement->from, <, statement->end);
      g_assert_true (statement->parent == NULL
                     || statement_holds (statement->parent, statement->from));
    }
  for (guint i = 0; i < syntax->expressions->len; i++)
    {
      const Expression *expression = syntax->expressions->pdata[i];

      g_assert_nonnull (expression->type);
      g_assert_cmpint (expression->end, <=, syntax->code->count);
      g_assert_true (expression->parent == NULL || expression->end <= expression->parent->end);
    }
}

static void
write_soup (GRand *random, int depth, GString *source)
{
  static const char *const brackets[] = { "()", "[]", "{}" };
  g_auto (GStrv) words =
    g_strsplit ("a b T int auto struct if else for while do case return typedef using "
                "template operator namespace try sizeof 1 ; ; ; , : :: ? = < > * & . -> ++",
                " ", -1);

  for (int count = pick (random, 9); count > 0; count--)
    if (depth > 0 && pick (random, 4) == 0)
      {
        const char *pair = brackets[pick (random, 3)];

        g_string_append_c (source, pair[0]);
        write_soup (random, depth - 1, source);
        g_string_append_c (source, pair[1]);
      }
    else
      g_string_append_printf (source, " %s ", words[pick (random, (int) g_strv_length (words))]);
}

static void
test_soup (void)
{
  for (int seed = 0; seed < support_rounds (3000); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GString) source = g_string_new (NULL);

      write_soup (random, 3, source);
      g_string_append (source, "; int a; int main () {");
      write_soup (random, 3, source);
      g_string_append (source, "}");

      g_autoptr (Syntax) syntax = parse (source->str);

      check_nesting (syntax);
    }
}

/* None of these may fill the stack. */
static void
test_long_chains (void)
{
  static const char *const links[] = { "a + ",     "a = ", "!",  "if (a) ; else ",
                                       "a ? a : ", "a.a.", "L: " };

  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    {
      g_autoptr (GString) source = g_string_new ("int main () { ");

      for (int count = 0; count < 5000; count++)
        g_string_append (source, links[i]);
      g_string_append (source, "a; }");

      g_autoptr (Syntax) syntax = parse (source->str);

      check_nesting (syntax);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/syntax/random-expressions", test_random_expressions);
  g_test_add_func ("/syntax/random-scopes", test_random_scopes);
  g_test_add_func ("/syntax/types", test_types);
  g_test_add_func ("/syntax/patch", test_patch);
  g_test_add_func ("/syntax/soup", test_soup);
  g_test_add_func ("/syntax/long-chains", test_long_chains);
  return g_test_run ();
}
