/* Every way to write a queue must give the true tree, or none.
 *
 * All programs here search the same tree, in which the children of n are 2n and 2n + 1, up to 12.
 * So the parent of each item is half of it. */
#include "support/viewer.h"

#define N_ITEMS 12

/* Of each item, the first number. */
static int
get_number (Watch *watch, guint32 node)
{
  const char *text = step_cache_get_caption (watch->cache, watch->queue->pushes[node].step)->text;

  return (int) g_ascii_strtoll (text + strspn (text, "(["), NULL, 10);
}

/* The program searches twice. */
static void
assert_true_tree (Watch *watch)
{
  g_assert_true (watch->recorder->logs_all);
  g_assert_cmpint (watch->doubt_line, ==, 0);
  g_assert_cmpuint (watch->calls, ==, 2 * N_ITEMS);
  g_assert_cmpuint (g_array_index (watch->calls_by_depth, guint64, 0), ==, 2);
  for (guint32 node = 0; node < watch->queue->count; node++)
    {
      guint32 parent = watch->queue->pushes[node].parent;

      g_assert_cmpint (parent != NO_PUSH ? get_number (watch, parent) : 0, ==,
                       get_number (watch, node) / 2);
    }
}

/* @search runs twice. EACH goes through the children c of the item n. */
static Watch *
watch_search (const char *name, const char *globals, const char *search)
{
  g_autofree char *source =
    g_strdup_printf ("#define EACH for (int c = 2 * n; c <= 2 * n + 1 && c <= %d; c++)\n%s\n"
                     "void search () { int n; %s }\nint main () { search (); search (); }",
                     N_ITEMS, globals, search);

  g_test_message ("%s", source);
  return watch_text (name, source, (WatchOrder){ .input = "" });
}

static void
test_arrays (void)
{
  static const char *const ways[][2] = {
    { "int q[99], h, t;", "h = t = 0; q[t++] = 1; while (h < t) { n = q[h++]; EACH q[t++] = c; }" },
    /* Its start is never pushed, and the tail moves before the stores. */
    { "int q[99][2];",
      "int h = 0, t = 1; q[1][0] = 1; do { h++; n = q[h][0]; EACH { t++; q[t][0] = c; q[t][1] = n; } } while (h < t);" },
    /* A ring that is smaller than the search. */
    { "int a[8], b[8], h, t;",
      "a[t] = 1; t = (t + 1) % 8; while (h != t) { n = a[h] + b[h]; if (++h == 8) h = 0; EACH { a[t] = c; b[t] = 0; t = (t + 1) % 8; } }" },
    /* It tries each child in the queue, and takes some back. */
    { "struct { int n; } q[99];",
      "int t = 1; q[1].n = 1; for (int h = 1; h <= t; h++) for (int k = 0; k < 3; k++) { t++; q[t].n = 2 * q[h].n + k; if (k == 2 || q[t].n > 12) t--; }" },
    { "int q[99], h, t; void put (int v) { q[++t] = v; } int take () { return q[++h]; } int empty () { return h == t; }",
      "put (1); while (!empty ()) { n = take (); EACH put (c); }" },
    { "int q[99];",
      "int h = 0, t = 0; q[t++] = 1; q[t++] = 0; while (h < t) { n = q[h++]; n += q[h++]; EACH { q[t++] = c; q[t++] = 0; } }" },
    /* Its head is compared with a copy of its tail. */
    { "int q[99];",
      "int a = 0, b = 1; q[0] = 1; while (a < b) { int t = b; for (int i = a; i < b; i++) { n = q[i]; EACH { q[t] = c; t++; } } a = b; b = t; }" },
    /* It goes a layer at a time, and stops at its goal with items left. */
    { "int q[99];",
      "int h = 0, t = -1; q[++t] = 1; while (h <= t) for (int k = t - h + 1; k--;) { n = q[h]; h++; EACH { q[++t] = c; if (c == 12) return; } }" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (Watch) watch = watch_search ("a.c", ways[i][0], ways[i][1]);

      assert_true_tree (watch);
    }
}

static void
test_library (void)
{
  static const char *const ways[] = {
    /* Two queues in step, of which one has two parts; and a third that only collects. */
    "std::queue<int> a, b, done; a.push (1); b.push (0); b.push (0); while (!a.empty ()) { n = a.front (); a.pop ();"
    "n += b.front (); b.pop (); n += b.front (); b.pop (); done.push (n); EACH { a.push (c); b.push (0); b.push (0); } }",
    "std::priority_queue<int> queue; queue.push (1); while (queue.size ()) { n = queue.top (); queue.pop (); EACH queue.emplace (c); }",
    /* It starts with its item, and looks at the next one before it pushes. */
    "std::deque<int> q{ 1 }; while (!q.empty ()) { n = q.front (); q.pop_front ();"
    "EACH if (!q.empty () && c % 2 < q.front () % 2) q.push_front (c); else q.push_back (c); }",
    "std::vector<int> q; q.push_back (1); for (unsigned i = 0; i < q.size (); i++) { n = q[i]; EACH q.push_back (c); }",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (Watch) watch = watch_search ("a.cpp", "#include <queue>", ways[i]);

      assert_true_tree (watch);
    }
}

/* Two items make each new one, as in Huffman's code. That is no tree of parents. */
static void
test_no_tree (void)
{
  g_auto (Viewer) viewer = viewer_new (watch_search (
    "a.c", "int q[99]; void show (int n) { if (n) show (n - 1); }",
    "int h = 0, t = 4; while (h + 1 < t) { n = q[h++]; n += q[h++]; q[t++] = n; } show (2);"));
  g_autoptr (GPtrArray) warnings = watch_list_warnings (viewer.watch);

  g_assert_cmpstr (watch_get_subject (viewer.watch), ==, "q");
  g_assert_cmpint (viewer.watch->doubt_line, ==, 3);
  g_assert_cmpuint (viewer.watch->calls, ==, 0);
  assert_contains (((GError *) warnings->pdata[0])->message, "no tree is drawn");
  assert_shows (&viewer, ALL_STEPS, "main|");
}

/* Its items have two parts, which only the calls of its helper show. */
static void
test_hidden_parts (void)
{
  g_autoptr (Watch) watch = watch_search (
    "a.cpp",
    "#include <queue>\nstd::queue<int> q; int take () { int n = q.front (); q.pop (); return n; }",
    "q.push (1); q.push (0); while (!q.empty ()) { n = take (); n += take (); EACH { q.push (c); q.push (0); } }");

  g_assert_cmpint (watch->doubt_line, ==, 3);
  g_assert_null (watch->queue);
}

/* Pushes and pops take turns: 1, its pop, 2, 3, the pop of 2, 4, 5. */
static void
test_waiting (void)
{
  g_autoptr (Watch) watch = watch_search (
    "a.c", "int q[99];",
    "int h = 0, t = 0; q[t++] = 1; while (h < t) { n = q[h++]; if (n == 3) return; EACH q[t++] = c; }");
  g_autoptr (GArray) in_first = queue_tree_list_waiting (watch->queue, 6);
  g_autoptr (GArray) in_second = queue_tree_list_waiting (watch->queue, 8);

  g_assert_cmpuint (in_first->len, ==, 3);
  g_assert_cmpint (get_number (watch, g_array_index (in_first, guint32, 0)), ==, 3);
  g_assert_cmpint (get_number (watch, g_array_index (in_first, guint32, 2)), ==, 5);
  /* What the first search left behind is gone. */
  g_assert_cmpuint (in_second->len, ==, 1);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watch-queues/arrays", test_arrays);
  g_test_add_func ("/watch-queues/library", test_library);
  g_test_add_func ("/watch-queues/no-tree", test_no_tree);
  g_test_add_func ("/watch-queues/hidden-parts", test_hidden_parts);
  g_test_add_func ("/watch-queues/waiting", test_waiting);
  return g_test_run ();
}
