/* What Watch concludes from a program's source alone: its grid, and the arrays that may lack an
 * undo. */
#include "programs/instrument/grid-plan.h"
#include "programs/instrument/suspects.h"
#include "support/support.h"

#include <string.h>

#define GLOBALS                                                                                    \
  "int n, a[9][9], f[9][9], v[9][9][4], w[9], u[9], p[9], ways, d[] = { 0, 1, 0, -1, 0 };"

static Syntax *
parse (const char *code)
{
  char *source = g_strconcat (GLOBALS, code, NULL);
  g_autoptr (GBytes) text = g_bytes_new_take (source, strlen (source));

  g_test_message ("%s", code);
  return syntax_new (text, TRUE, NULL);
}

/* The row, the column and the layers. A layer that the search writes has a star. */
static char *
describe_grid (const GridPlan *plan)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s", plan->row->code, plan->column->code);
  for (guint i = 0; i < plan->layers->len; i++)
    {
      const LayerPlan *layer = &g_array_index (plan->layers, LayerPlan, i);

      g_string_append_printf (text, " %s%s%s", layer->array, layer->field,
                              layer->is_written ? "*" : "");
    }
  return g_string_free (text, FALSE);
}

static void
test_grids (void)
{
  static const char *const cases[][2] = {
    { "void go (int k, int c, int r) { f[r][c] = 1; for (int i;;) if (!a[r + d[i]][c + d[i + 1]]) go (k + 1, c + d[i + 1], r + d[i]); }",
      "r c f* a" },
    { "bool ok (int g[9][9], int r, int c) { return g[r][c]; } void go (int x, int y) { if (ok (a, x, y)) go (x + 1, y), go (x, y - 1); }",
      "x y a" },
    { "struct { bool wall, seen; } m[9][9]; void go (int x, int y) { if (!m[x][y].wall) m[x][y].seen = 1, go (x + 1, y), go (x, y + 1); }",
      "x y m.wall m.seen*" },
    { "struct P { int x, y, way; }; void go (P s) { P t = { s.x + d[s.way], s.y + 1, 0 }; if (!v[t.x][t.y][t.way] && !a[t.x][t.y]) go (t); }",
      "s.x s.y a" },
    { "int main () { queue<pair<int, int>> q; vector<string> g; while (1) { auto [y, x] = q.front (); q.pop (); if (g[x + 1][y - 1]) q.push ({ y, x }); } }",
      "stw_item.second stw_item.first g" },
    { "void go (int x, int y) { if (a[x][y]) go (x + w[n], y + u[n]); } int main () { w[0] = u[1] = 1; w[1] = u[0] = -1; }",
      "x y a" },
    { "void go (int x, int y, int k) { x += d[k]; y += d[k + 1]; if (a[x][y]) go (x, y, k); }",
      "x y a" },
    /* A knapsack, a recurrence, a graph, Queens, and two jugs walk no grid. */
    { "int go (int i, int room) { if (f[i][room]) return 0; f[i][room] = 1; return go (i + 1, room) + go (i + 1, room - w[i]); }",
      NULL },
    { "int go (int i, int k) { if (f[i][k]) return f[i][k]; return f[i][k] = go (i - 1, k) + go (i - 1, k - 1); }",
      NULL },
    { "void go (int at, int k) { for (int i;;) if (a[at][i] && f[at][k + 1]) go (i, k + 1); }",
      NULL },
    { "void go (int r, int m) { for (int c;;) a[r][m - 1] = a[r][c] = 1, go (r + 1, m); }", NULL },
    { "void go (int x, int y) { if (f[x][y]) return; f[x][y] = 1; go (x + y, 0); go (0, x + y); }",
      NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Syntax) syntax = parse (cases[i][0]);
      g_autoptr (GArray) subjects = subjects_find (syntax);
      g_autoptr (GridPlan) plan = grid_plan_new (syntax, subjects_choose (subjects, NULL));
      g_autofree char *found = plan != NULL ? describe_grid (plan) : NULL;

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

/* A likely array has a !, and a possible one a ?. */
static char *
list_suspects (const Syntax *syntax, const Routine *routine)
{
  g_autoptr (GHashTable) suspects = find_suspects (syntax, routine, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < syntax->variables->len; i++)
    {
      const Variable *variable = syntax->variables->pdata[i];
      Suspicion suspicion = GPOINTER_TO_INT (g_hash_table_lookup (suspects, variable));

      if (suspicion != SUSPECT_NOT)
        g_string_append_printf (text, "%s%c", variable->name,
                                suspicion == SUSPECT_LIKELY ? '!' : '?');
    }
  return g_string_free (text, FALSE);
}

static void
test_suspects (void)
{
  static const char *const cases[][2] = {
    /* p is the answer, and only overwritten. */
    { "void go (int k) { for (int i;;) if (!u[i] && !w[i + k]) { p[k] = i; u[i] = w[i + k] = 1; go (k + 1); u[i] = 0; } }",
      "w!u!" },
    { "void set (int i, int on) { u[i] = on; } void go (int k) { for (int i;;) { set (i, 1); go (k + 1); set (i, 0); } }",
      "u!" },
    { "void go (int k) { for (int i;;) if (u[i] < 2) { u[i]++; go (k + 1); } }", "u?" },
    { "void go (int x, int y) { if (x == n) { ways++; return; } if (f[x][y]) return; f[x][y] = 1; go (x + 1, y); go (x, y + 1); }",
      "f?" },
    /* A flood fill, a walk of a graph, a memo, the best so far, and the sizes of subtrees. */
    { "void go (int x, int y) { if (a[x][y] != 1) return; a[x][y] = 0; ways++; go (x + 1, y); go (x, y + 1); }",
      "" },
    { "void go (int at) { u[at] = 1; for (int i;;) if (a[at][i] && !u[i]) go (i); }", "" },
    { "int go (int k) { if (u[k]) return w[k]; u[k] = 1; w[k] = go (k - 1) + go (k - 2); return w[k]; }",
      "" },
    { "void go (int at, int k) { if (k >= w[at]) return; w[at] = k; go (at + 1, k + 1); go (at - 1, k + 1); }",
      "" },
    { "void go (int k) { for (int i;;) if (!u[i] && (w[i] == 0 || w[i] > k)) { w[i] = k; u[i] = 1; go (k + 1); u[i] = 0; } }",
      "u!" },
    { "void go (int at) { w[at] = 1; for (int i;;) { go (i); w[at] += w[i]; } }", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Syntax) syntax = parse (cases[i][0]);
      g_autoptr (GArray) subjects = subjects_find (syntax);
      g_autofree char *found = list_suspects (syntax, subjects_choose (subjects, NULL)->routine);

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watch-source/grids", test_grids);
  g_test_add_func ("/watch-source/suspects", test_suspects);
  return g_test_run ();
}
