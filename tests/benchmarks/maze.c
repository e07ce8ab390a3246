/* Maze against the programs that a student would write, in processor time. */
#include "support/support.h"

#include <sys/resource.h>
#include <time.h>

#define SIDE 1000
#define WALL_PERCENT 20
#define RUNS 9
#define MOST_SOLVE_RATIO 2.0

static const char student[] =
  "#include <iostream>\n"
  "#include <queue>\n"
  "using namespace std;\n"
  "char g[1002][1002];\n"
  "int n, m, dist[1002][1002], dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};\n"
  "int main(int argc, char **argv) {\n"
  "  freopen(argv[1], \"r\", stdin);\n"
  "  scanf(\"%d%d\", &n, &m);\n"
  "  for (int r = 1; r <= n; r++) scanf(\"%s\", g[r] + 1);\n"
  "  queue<pair<int, int>> q;\n"
  "  q.push({1, 1}), dist[1][1] = 1;\n"
  "  while (!q.empty()) {\n"
  "    int r = q.front().first, c = q.front().second;\n"
  "    q.pop();\n"
  "    for (int k = 0; k < 4; k++) {\n"
  "      int x = r + dr[k], y = c + dc[k];\n"
  "      if (x < 1 || x > n || y < 1 || y > m || g[x][y] == '#' || dist[x][y]) continue;\n"
  "      dist[x][y] = dist[r][c] + 1;\n"
  "      q.push({x, y});\n"
  "    }\n"
  "  }\n"
  "  printf(\"%d\\n\", dist[n][m] - 1);\n"
  "}\n";

static double
get_children_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
         + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static char *
run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status = 0;

  g_spawn_sync (NULL, (GStrv) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status,
                &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  return output;
}

/* The median of a few runs. */
static double
time_command (const char *const *argv, const char *answer)
{
  double seconds[RUNS];

  for (int i = 0; i < RUNS; i++)
    {
      double start = get_children_seconds ();
      g_autofree char *output = run (argv);

      seconds[i] = get_children_seconds () - start;
      g_assert_cmpstr (output, ==, answer);
    }
  sort_doubles (seconds, RUNS);
  return seconds[RUNS / 2];
}

/* The corners are kept clear, so that there is a way. */
static char *
write_maze (int wall_percent)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d %d\n", SIDE, SIDE);
  for (int row = 0; row < SIDE; row++)
    {
      for (int column = 0; column < SIDE; column++)
        {
          gboolean is_corner = row + column < 10 || row + column > 2 * SIDE - 10;
          gboolean is_wall = !is_corner && g_rand_int_range (random, 0, 100) < wall_percent;

          g_string_append_c (text, is_wall ? '#' : '.');
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static void
race_solve (gconstpointer wall_percent)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *text = write_maze (GPOINTER_TO_INT (wall_percent));
  g_autofree char *input = scratch_write (&scratch, "maze.in", text);
  g_autofree char *source = scratch_write (&scratch, "student.cpp", student);
  g_autofree char *program = scratch_path (&scratch, "student");

  g_free (run ((const char *[]){ "g++", "-O2", "-w", source, "-o", program, NULL }));

  const char *theirs[] = { program, input, NULL };
  const char *ours[] = {
    g_getenv ("SEARCH_TUTOR_CLI"), "solve", "--strategy", "breadth", input, NULL
  };
  g_autofree char *answer = run (theirs);
  double baseline = time_command (theirs, answer);
  double own = time_command (ours, answer);

  g_assert_cmpstr (answer, !=, "-1\n");
  g_test_message ("the student's program %.1f ms; solve %.1f ms, %.2f times as long",
                  1000 * baseline, 1000 * own, own / baseline);
  if (own > MOST_SOLVE_RATIO * baseline)
    g_test_fail ();
}

typedef struct
{
  int side;
  gboolean marked[9][9];
  guint64 paths;
} Square;

static void
count_paths (Square *square, int r, int c)
{
  static const int dr[] = { -1, 0, 1, 0 };
  static const int dc[] = { 0, 1, 0, -1 };

  if (r == square->side && c == square->side)
    {
      square->paths++;
      return;
    }
  square->marked[r][c] = TRUE;
  for (int k = 0; k < 4; k++)
    {
      int x = r + dr[k];
      int y = c + dc[k];

      if (x >= 1 && x <= square->side && y >= 1 && y <= square->side && !square->marked[x][y])
        count_paths (square, x, y);
    }
  square->marked[r][c] = FALSE;
}

static double
now (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
race_count (gconstpointer side)
{
  Square square = { GPOINTER_TO_INT (side) };
  g_autofree char *text = g_strdup_printf ("%1$d %1$d 0\n1 1 %1$d %1$d\n", square.side);
  g_autoptr (Setup) setup = setup_from_text ("maze", text, "best");
  double start = now ();

  count_paths (&square, 1, 1);

  double middle = now ();
  Solution solution = setup_solve (setup, (Limits){ 0 }, NULL, NULL);
  double own = now () - middle;

  g_assert_cmpuint (solution.count, ==, square.paths);
  g_test_message ("%" G_GUINT64_FORMAT " paths: plain recursion %.2f s; best %.2f times as fast",
                  square.paths, middle - start, (middle - start) / own);
  if (own > middle - start)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/maze/solve/walls", GINT_TO_POINTER (WALL_PERCENT), race_solve);
  g_test_add_data_func ("/maze/solve/open", GINT_TO_POINTER (0), race_solve);
  g_test_add_data_func ("/maze/paths/6", GINT_TO_POINTER (6), race_count);
  g_test_add_data_func ("/maze/paths/7", GINT_TO_POINTER (7), race_count);
  return g_test_run ();
}
