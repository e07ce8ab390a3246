/* Every way to keep a board must give the same grid, and what has no board must get none.
 *
 * The programs are in C where they can be, which builds faster. */
#include "support/viewer.h"
#include "watch/record/unrestored.h"
#include "watch/view/grid-step.h"

/* From the @, ten more cells can be reached. The last column is out of reach. */
#define MAZE "4 5\n@..##\n.#.#.\n....#\n#..##\n"
#define MAZE_ROWS "@..##/.#.#./....#/#..##/"
#define REACHED 11

#define COMMON                                                                                     \
  "#include <stdio.h>\n#include <string.h>\n"                                                      \
  "int dx[4] = { 0, 1, 0, -1 }, dy[4] = { 1, 0, -1, 0 };\n"                                        \
  "#define EACH for (int k = 0; k < 4; k++)\n"                                                     \
  "#define READ(FIRST, CELL) scanf (\"%d%d\", &n, &m); for (int r = FIRST; r < n + FIRST; r++) "   \
  "for (int c = FIRST; c < m + FIRST; c++) scanf (\" %c\", &CELL);\n"

typedef struct
{
  const char *name;
  int first; /* row and column */
  const char *arrays;
  const char *source;
} Way;

static Watch *
watch_source (const char *name, const char *source, const char *input)
{
  g_autofree char *whole = g_strconcat (COMMON, source, NULL);

  g_test_message ("%s", source);

  Watch *watch = watch_text (name, whole, (WatchOrder){ .input = input });

  g_assert_true (watch->recorder->logs_all);
  return watch;
}

static char *
list_arrays (const Board *board)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < board->layers->len; i++)
    g_string_append_printf (names, i > 0 ? " %s" : "%s",
                            g_array_index (board->layers, BoardLayer, i).array);
  return g_string_free (names, FALSE);
}

static void
assert_has_maze (const Board *board)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  int reached = 0;

  for (int row = board->box.first_row; row <= board->box.last_row; row++)
    {
      for (int column = board->box.first_column; column <= board->box.last_column; column++)
        {
          g_string_append (rows, value_get_cell (board->map->start, row, column).text);
          if (board_find_visit (board, row, column, board->nodes.count) != NO_VISIT)
            reached++;
        }
      g_string_append_c (rows, '/');
    }
  g_assert_cmpstr (rows->str, ==, MAZE_ROWS);
  g_assert_cmpint (reached, ==, REACHED);
  g_assert_cmpuint (board->walls->len, ==, 1);
  g_assert_true (board_is_wall (board, '#'));
}

static void
assert_ways (const Way *ways, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (Watch) watch = watch_source (ways[i].name, ways[i].source, MAZE);
      guint reached;

      g_assert_nonnull (watch->board);

      g_autofree char *arrays = list_arrays (watch->board);

      g_assert_cmpstr (arrays, ==, ways[i].arrays);
      g_assert_cmpint (watch->board->box.first_row, ==, ways[i].first);
      g_assert_cmpint (watch->board->box.first_column, ==, ways[i].first);
      assert_has_maze (watch->board);
      g_assert_cmpuint (watch_find_unrestored (watch, 0, &reached, NULL), ==, NO_STEP);
    }
}

static void
test_flat (void)
{
  static const Way ways[] = {
    { "a.c", 0, "g v",
      "char g[99]; int v[99], n, m;\n"
      "void go (int x, int y) { if (x < 0 || y < 0 || x >= n || y >= m || g[x * m + y] == '#' || v[x * m + y]) return;\n"
      "v[x * m + y] = 1; go (x + 1, y); go (x - 1, y); go (x, y + 1); go (x, y - 1); }\n"
      "int main () { READ (0, g[r * m + c]) go (0, 0); }" },
    /* It counts from 1, and has the index from a helper. */
    { "a.c", 1, "v g",
      "char g[99]; int v[99], n, m; int id (int x, int y) { return (x - 1) * m + y; }\n"
      "void go (int x, int y) { v[id (x, y)] = 1; EACH { int a = x + dx[k], b = y + dy[k];\n"
      "if (a > 0 && b > 0 && a < n + 1 && b < m + 1 && g[id (a, b)] != '#' && !v[id (a, b)]) go (a, b); } }\n"
      "int main () { READ (1, g[id (r, c)]) go (1, 1); }" },
    /* The same, though its index does not show it. */
    { "a.c", 1, "v g",
      "char g[99]; int v[99], n, m;\n"
      "void go (int x, int y) { v[x * m + y] = 1; EACH { int a = x + dx[k], b = y + dy[k], to = m * a + b;\n"
      "if (a > 0 && b > 0 && a <= n && b <= m && g[to] != '#' && !v[to]) go (a, b); } }\n"
      "int main () { READ (1, g[r * m + c]) go (1, 1); }" },
    { "a.c", 0, "g v",
      "int n, m; void go (char g[], int v[], int x, int y) { if (x < 0 || y < 0 || x >= n || y >= m || g[x * m + y] == '#' || v[x * m + y]) return;\n"
      "v[x * m + y] = 1; EACH go (g, v, x + dx[k], y + dy[k]); }\n"
      "int main () { char a[99] = { 0 }; int b[99] = { 0 }; READ (0, a[r * m + c]) go (a, b, 0, 0); }" },
    { "a.cpp", 0, "g d",
      "#include <queue>\n#include <vector>\n"
      "int main () { int n, m; std::vector<char> g (20); READ (0, g[r * m + c])\n"
      "std::vector<int> d (n * m, -1); std::queue<int> q; d[0] = 0; q.push (0);\n"
      "while (!q.empty ()) { int p = q.front (); q.pop (); EACH { int a = p / m + dx[k], b = p % m + dy[k];\n"
      "if (a < 0 || b < 0 || a >= n || b >= m) continue; int to = a * m + b;\n"
      "if (g[to] != '#' && d[to] < 0) { d[to] = d[p] + 1; q.push (to); } } } }" },
  };

  assert_ways (ways, G_N_ELEMENTS (ways));
}

static void
test_one_number (void)
{
  static const Way ways[] = {
    { "a.c", 0, "g v",
      "char g[99]; int v[99], n, m;\n"
      "void go (int p) { if (g[p] == '#' || v[p]) return; v[p] = 1;\n"
      "if (p % m > 0) go (p - 1); if (p % m < m - 1) go (p + 1); if (p >= m) go (p - m); if (p + m < n * m) go (p + m); }\n"
      "int main () { READ (0, g[r * m + c]) go (0); }" },
    /* It has a border, and never divides. */
    { "a.c", 1, "g d",
      "char g[99]; int d[99], q[99], n, m;\n"
      "int main () { int w = 9, h = 0, t = 0; READ (1, g[r * w + c]) int step[4] = { 1, -1, w, -w };\n"
      "memset (d, -1, sizeof d); d[w + 1] = 0; q[t++] = w + 1;\n"
      "while (h < t) { int p = q[h++]; EACH { int to = p + step[k]; if (g[to] == '.' && d[to] < 0) { d[to] = d[p] + 1; q[t++] = to; } } } }" },
    { "a.c", 1, "v g",
      "char g[9][9]; int v[99], n, m;\n"
      "void go (int p) { int x = (p - 1) / m + 1, y = (p - 1) % m + 1; v[p] = 1;\n"
      "EACH { int a = x + dx[k], b = y + dy[k]; if (g[a][b] == '.' && !v[(a - 1) * m + b]) go ((a - 1) * m + b); } }\n"
      "int main () { READ (1, g[r][c]) go (1); }" },
    { "a.c", 1, "g v",
      "char g[9][9]; int v[9][9], q[99], n, m;\n"
      "int main () { int h = 0, t = 0; READ (1, g[r][c]) q[t++] = 1 << 8 | 1;\n"
      "while (h < t) { int x = q[h] >> 8, y = q[h] & 255; h++; EACH { int a = x + dx[k], b = y + dy[k];\n"
      "if (g[a][b] == '.' && !v[a][b]) { v[a][b] = 1; q[t++] = a << 8 | b; } } } }" },
  };

  assert_ways (ways, G_N_ELEMENTS (ways));
}

static void
test_tables (void)
{
  static const Way ways[] = {
    /* It tests the cell on entry, and the range before the call. */
    { "a.c", 0, "g v",
      "char g[9][9]; int v[9][9], n, m;\n"
      "void go (int x, int y) { if (g[x][y] == '#' || v[x][y]) return; v[x][y] = 1;\n"
      "if (x > 0) go (x - 1, y); if (x < n - 1) go (x + 1, y); if (y > 0) go (x, y - 1); if (y < m - 1) go (x, y + 1); }\n"
      "int main () { READ (0, g[r][c]) go (0, 0); }" },
    { "a.c", 1, "v g",
      "char g[9][9]; int v[9][9], n, m; struct P { int x, y; };\n"
      "void go (struct P p) { v[p.x][p.y] = 1; EACH { struct P to = { p.x + dx[k], p.y + dy[k] };\n"
      "if (g[to.x][to.y] == '.' && !v[to.x][to.y]) go (to); } }\n"
      "int main () { READ (1, g[r][c]) struct P p = { 1, 1 }; go (p); }" },
    /* Its garbage is put there on purpose. */
    { "a.c", 1, "g v",
      "int v[30][30], qx[99], qy[99], n, m;\n"
      "int main () { char g[30][30]; int h = 0, t = 1; for (int i = 0; i < 900; i++) g[i / 30][i % 30] = i % 2 ? 0 : 127;\n"
      "READ (1, g[r][c]) qx[0] = qy[0] = 1; for (; h < t; h++) EACH { int a = qx[h] + dx[k], b = qy[h] + dy[k];\n"
      "if (g[a][b] == '.' && !v[a][b]) { v[a][b] = 1; qx[t] = a; qy[t++] = b; } } }" },
    /* The same, behind a parameter that has no length. */
    { "a.c", 1, "g v",
      "int v[30][30], n, m;\n"
      "void go (char g[][30], int x, int y) { v[x][y] = 1; EACH if (g[x + dx[k]][y + dy[k]] == '.' && !v[x + dx[k]][y + dy[k]]) go (g, x + dx[k], y + dy[k]); }\n"
      "int main () { char a[30][30]; for (int i = 0; i < 900; i++) a[i / 30][i % 30] = i % 2 ? 0 : 127; READ (1, a[r][c]) go (a, 1, 1); }" },
    /* It stops at its last cell, and leaves the mark there. */
    { "a.c", 1, "v g",
      "char g[9][9]; int v[9][9], n, m, done;\n"
      "void go (int x, int y) { if (done) return;\nv[x][y] = 1; if (x == 1 && y == 2 && v[2][1]) { done = 1; return; }\n"
      "EACH if (g[x + dx[k]][y + dy[k]] == '.' && !v[x + dx[k]][y + dy[k]]) go (x + dx[k], y + dy[k]);\nv[x][y] = 0; }\n"
      "int main () { READ (1, g[r][c]) go (1, 1); }" },
    /* Row and column 0 of d are filled like the others. */
    { "a.cpp", 1, "d g",
      "#include <vector>\nchar g[9][9]; int n, m; std::vector<std::vector<int>> d;\n"
      "void go (int x, int y) { d[x][y] = 1; EACH if (g[x + dx[k]][y + dy[k]] == '.' && d[x + dx[k]][y + dy[k]] < 0) go (x + dx[k], y + dy[k]); }\n"
      "int main () { READ (1, g[r][c]) d.assign (n + 1, std::vector<int> (m + 1, -1)); go (1, 1); }" },
  };

  assert_ways (ways, G_N_ELEMENTS (ways));
}

/* A robot goes ahead or turns right. The map is tested in a way that shows no position. */
#define ROBOT(ARRAY, STATE)                                                                                               \
  "#define D(x, y, f) " STATE "\nint " ARRAY                                                                              \
  ", n, m; char g[9][9]; struct { int x, y, f; } q[99];\n"                                                                \
  "int main () { int h = 0, t = 1; READ (1, g[r][c]) memset (d, -1, sizeof d); q[0].x = q[0].y = 1; D (1, 1, 0) = 0;\n"   \
  "for (; h < t; h++) { int x = q[h].x, y = q[h].y, f = q[h].f, a = x + dx[f], b = y + dy[f], e = (f + 1) % 4;\n"         \
  "if (*(g[a] + b) == '.' && D (a, b, f) < 0) { D (a, b, f) = D (x, y, f) + 1; q[t].x = a; q[t].y = b; q[t++].f = f; }\n" \
  "if (D (x, y, e) < 0) { D (x, y, e) = D (x, y, f) + 1; q[t].x = x; q[t].y = y; q[t++].f = e; } } }"

static void
test_states (void)
{
  static const char *const sources[] = { ROBOT ("d[9][9][4]", "d[x][y][f]"),
                                         ROBOT ("d[4][9][9]", "d[f][x][y]") };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_auto (Viewer) viewer = viewer_new (watch_source ("a.c", sources[i], MAZE));
      Moment moment = go (&viewer, ALL_STEPS);
      g_auto (GridStep) step = grid_step_new (&moment);
      g_autofree char *tip = grid_step_describe (&step, (Spot){ 2, 2 });

      g_assert_cmpstr (grid_step_get_number (&step, (Spot){ 0, 0 }).text, ==, "0");
      g_assert_cmpstr (grid_step_get_number (&step, (Spot){ 1, 0 }).text, ==, "2");
      g_assert_cmpstr (tip, ==, "(3, 3)\nmin(d)[3][3] = 5");
      g_assert_cmpuint (values_find (step.variables, "d")->plane, ==, 9);

      /* It has turned on this cell since it came from the left. */
      Spot parent;

      g_assert_true (grid_step_find_parent (&step, (Spot){ 2, 3 }, &parent));
      g_assert_cmpint (parent.column, ==, 2);
    }
}

/* It walks to the right and back. */
static void
test_way_back (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_source (
    "a.c",
    "int v[3][3]; struct { int x, y, direction, distance; } q[9];\n"
    "int main () { int h = 0, t = 1; for (; h < t; h++) { int x = q[h].x + dx[0], y = q[h].y + dy[2 * h % 4];\n"
    "v[x][y] = 1; if (h < 2) { q[t].x = x; q[t].y = y; q[t++].distance = h + 1; } } }",
    ""));
  Moment moment = go (&viewer, ALL_STEPS);
  g_auto (GridStep) step = grid_step_new (&moment);
  Spot parent;

  g_assert_true (grid_step_find_parent (&step, (Spot){ 0, 0 }, &parent));
  g_assert_false (grid_step_find_parent (&step, (Spot){ 0, 1 }, &parent));
  assert_says (&viewer, 2, "(x = 0, y = 1, direction = 0, distance = 1) joins");
}

static void
test_no_board (void)
{
  static const char *const sources[] = {
    /* A walk along a line. */
    "int v[99]; void go (int p) { if (p < 0 || p > 30 || v[p]) return; v[p] = 1; go (p + 1); go (p - 1); go (p + 5); go (p - 5); }\n"
    "int main () { go (3); }",
    /* A knapsack with a flat memo. */
    "int f[999], w[9], m = 20; int go (int i, int room) { if (i == 4) return 0; if (f[i * m + room]) return f[i * m + room];\n"
    "return f[i * m + room] = go (i + 1, room) + go (i + 1, room - w[i]); }\nint main () { go (0, 9); }",
    /* A sliding puzzle. */
    "struct { char a[3][3]; int x, y; } q[99], s; int main () { int h = 0, t = 1; while (h < t && t < 50) { EACH { s = q[h];\n"
    "s.x += dx[k]; s.y += dy[k]; if (s.x < 0 || s.y < 0 || s.x > 2 || s.y > 2) continue; s.a[s.x][s.y] = 1; q[t++] = s; } h++; } }",
    /* A maze of three dimensions. */
    "int v[3][3][3], dz[4] = { 1, 0, 0, 1 }; void go (int z, int x, int y) { if (z > 2 || x < 0 || y < 0 || x > 2 || y > 2 || v[z][x][y]) return;\n"
    "v[z][x][y] = 1; EACH go (z + dz[k], x + dx[k], y + dy[k]); }\nint main () { go (0, 0, 0); }",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (Watch) watch = watch_source ("a.c", sources[i], "");

      g_assert_cmpuint (watch->calls, >, 9);
      g_assert_null (watch->board);
    }
}

/* The marks have a border, and the map is a local array that a loop has filled. */
static void
test_map_of_numbers (void)
{
  g_autoptr (Watch) watch = watch_source (
    "a.c",
    "int v[9][9], qx[9], qy[9];\n"
    "int main () { int a[40][40], h = 0, t = 1; for (int i = 0; i < 1600; i++) a[i / 40][i % 40] = 500;\n"
    "a[0][0] = 20; a[1][1] = 30; a[4][5] = 40; v[2][0] = v[2][1] = 1;\n"
    "for (; h < t; h++) { int x = qx[h] + dx[1], y = qy[h] + dy[0]; if (!v[x][y] && a[x][y] < 99) { v[x][y] = a[x][y] = 1; qx[t] = x; qy[t++] = y; } } }",
    "");

  g_assert_cmpstr (watch->board->map->array, ==, "a");
  g_assert_cmpint (watch->board->box.last_row, ==, 4);
  g_assert_cmpint (watch->board->box.last_column, ==, 5);
  g_assert_cmpuint (watch->board->walls->len, ==, 0);
}

/* It keeps off the # of a map of letters, and the 0 of a map of digits. */
static void
test_walls (void)
{
  static const char *const maps[][2] = {
    { "char", "3 6\n@.a.#*\n#B.c##\n.#d.#=\n" },
    { "int", "3 6\n211403\n014100\n104101\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      int wall = i == 0 ? '#' : 0;
      g_autofree char *source = g_strdup_printf (
        "char s[9][9]; %s g[9][9]; int v[9][9], n, m;\n"
        "void go (int x, int y) { v[x][y] = 1; EACH { int a = x + dx[k], b = y + dy[k]; if (g[a][b] && g[a][b] != '#' && !v[a][b]) go (a, b); } }\n"
        "int main () { READ (1, s[r][c]) for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) g[r][c] = s[r][c] - %d; go (1, 1); }",
        maps[i][0], i == 0 ? 0 : '0');
      g_autoptr (Watch) watch = watch_source ("a.c", source, maps[i][1]);

      g_assert_cmpuint (watch->board->walls->len, ==, 1);
      g_assert_true (board_is_wall (watch->board, wall));
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watch-boards/flat", test_flat);
  g_test_add_func ("/watch-boards/one-number", test_one_number);
  g_test_add_func ("/watch-boards/tables", test_tables);
  g_test_add_func ("/watch-boards/states", test_states);
  g_test_add_func ("/watch-boards/way-back", test_way_back);
  g_test_add_func ("/watch-boards/no-board", test_no_board);
  g_test_add_func ("/watch-boards/map-of-numbers", test_map_of_numbers);
  g_test_add_func ("/watch-boards/walls", test_walls);
  return g_test_run ();
}
