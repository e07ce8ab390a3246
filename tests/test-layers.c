/* Each folder of src/ includes only what lies below it. Static libraries link in any direction, so
 * the build does not see to that. */
#include "support/support.h"

#include <string.h>

#define SOURCES "../../src"

/* A folder may also use what those that it names may use. */
static const struct
{
  const char *folder;
  const char *uses[5];
} layers[] = {
  { "platform" },
  { "search", { "platform" } },
  { "text", { "platform" } },
  { "draw", { "platform", "<cairo", "<pango" } },
  { "programs", { "text" } },
  { "puzzles", { "search", "text", "draw" } },
  { "judges", { "programs", "document" } },
  { "scenes", { "puzzles" } },
  { "watch", { "programs", "scenes" } },
  { "document", { "puzzles" } },
  { "tools", { "document", "watch", "judges" } },
  { "tutor", { "tools" } },
  { "app", { "tutor", "<gtk", "<gdk", "<adwaita" } },
  { "cli", { "tools", "<jansson" } },
};

static const char *const libraries[] = {
  "<cairo", "<pango", "<gtk", "<gdk", "<adwaita", "<jansson"
};

static gboolean
may_use (const char *folder, const char *used)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    for (int j = 0; g_str_equal (layers[i].folder, folder) && layers[i].uses[j] != NULL; j++)
      if (may_use (layers[i].uses[j], used))
        return TRUE;
  return g_str_equal (folder, used);
}

/* @file is a path within src/, and @header begins with its quote or its bracket. */
static gboolean
may_include (const char *file, const char *header)
{
  g_auto (GStrv) from = g_strsplit (file, "/", -1);
  g_auto (GStrv) to = g_strsplit (header + 1, "/", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (libraries); i++)
    if (g_str_has_prefix (header, libraries[i]))
      return may_use (from[0], libraries[i]);
  if (to[1] == NULL)
    return TRUE;
  if (*header == '<' && !may_use ("app", to[0]) && !may_use ("cli", to[0]))
    return TRUE;
  if (g_str_equal (to[0], "puzzles") && to[2] != NULL && !g_str_equal (to[1], "strategies"))
    return g_str_equal (file, "puzzles/registry.c")
           || (g_str_equal (from[0], "puzzles") && g_str_equal (from[1], to[1]));
  return may_use (from[0], to[0]);
}

static void
check_file (const char *relative)
{
  const char *file = relative + strlen (SOURCES "/");
  g_autofree char *text = data_read (relative);
  g_autoptr (GRegex) pattern =
    g_regex_new ("^\\s*#\\s*include\\s*([\"<][^\">]*)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *header = g_match_info_fetch (match, 1);

      if (!may_include (file, header))
        g_test_fail_printf ("src/%s may not include %s", file, header + 1);
    }
}

/* Any header in brackets but those of standard C, the libraries and the project itself. */
#define SYSTEM_HEADER                                                                              \
  "include\\s*<(?!(errno|float|limits|locale|math|stdarg|stdatomic|stddef|stdint|stdio|stdlib|"    \
  "string|time|glib|glib-object|adwaita|jansson|cairo|cairo-pdf|cairo-svg)\\.h>|"                  \
  "glib/g(i18n|stdio)\\.h>|gio/gio\\.h>|(gdk|gtk|gtksourceview|pango)/[^/>]*>)"
#define SYSTEM_CONDITION                                                                           \
  "(el)?if.*(G_OS_|G_PLATFORM_|GDK_WINDOWING_|WIN(32|64)|linux|unix|APPLE|MINGW)"

static gboolean
depends_on_system (const char *text)
{
  return g_regex_match_simple ("^\\s*#\\s*(" SYSTEM_HEADER "|" SYSTEM_CONDITION
                               "|include.*-(linux|windows)\\.h)",
                               text, G_REGEX_MULTILINE, 0);
}

static void
check_system (const char *relative)
{
  const char *file = relative + strlen (SOURCES "/");
  g_autofree char *text = data_read (relative);

  if (!g_str_has_prefix (file, "platform/") && depends_on_system (text))
    g_test_fail_printf ("src/%s asks for a system or its headers, which is for src/platform", file);
}

#define ENGINE_HEADER "include\\s*\"search/(depth|stored)/[^\"]*\""
#define ENGINE_NAME                                                                                \
  "\\b\\w+_engine\\b|\\bSCENE_(?!MARGIN)[A-Z_]+\\b|\\bas_(depth|breadth|best_first)\\b"
#define MAY_KNOW_ENGINES "^(search/|puzzles/[^/]+/|watch/view/|scenes/tree/[^/]+/|scenes/style\\.c)"

/* Only the engines, the rules and each engine's own scene know which engine there is. */
static gboolean
asks_for_engine (const char *file, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (file, "/", -1);

  if (!g_regex_match_simple (MAY_KNOW_ENGINES, file, 0, 0))
    return g_regex_match_simple (ENGINE_HEADER "|" ENGINE_NAME, text, 0, 0);
  if (!g_str_has_prefix (file, "scenes/tree/"))
    return FALSE;

  g_autofree char *foreign =
    g_strdup_printf ("(?!include\\s*\"search/\\w+/%s\\.h)" ENGINE_HEADER, parts[2]);

  return g_regex_match_simple (foreign, text, 0, 0);
}

static void
check_engine (const char *relative)
{
  const char *file = relative + strlen (SOURCES "/");
  g_autofree char *text = data_read (relative);

  if (asks_for_engine (file, text))
    g_test_fail_printf ("src/%s knows of an engine, which is for its rules and its scene", file);
}

static void
test_includes (gconstpointer suffix)
{
  g_auto (GStrv) files = data_list (SOURCES, suffix);

  g_assert_cmpuint (g_strv_length (files), >, 30);
  for (char **file = files; *file != NULL; file++)
    {
      check_file (*file);
      check_system (*file);
      check_engine (*file);
    }
}

static void
test_rule (void)
{
  g_assert_true (may_include ("app/window/window.c", "\"search/event.h"));
  g_assert_true (may_include ("puzzles/chain/rules.c", "\"puzzles/chain/bounds.h"));
  g_assert_false (may_include ("puzzles/chain/rules.c", "\"puzzles/mayan/rules.h"));
  g_assert_false (may_include ("puzzles/setup.c", "<puzzles/mayan/rules.h"));
  g_assert_false (may_include ("programs/testing/tester.c", "\"puzzles/puzzle.h"));
  g_assert_false (may_include ("scenes/tree.c", "\"document/document.h"));
  g_assert_false (may_include ("scenes/style.c", "\"watch/view/watched.h"));
  g_assert_false (may_include ("search/depth/depth.c", "\"../text/error.h"));
  g_assert_false (may_include ("text/source.c", "<cairo.h"));
  g_assert_false (may_include ("cli/export.c", "<gtk/gtk.h"));
}

static void
test_engine_rule (void)
{
  g_assert_false (asks_for_engine ("puzzles/chain/rules.h", "#include \"search/depth/depth.h\""));
  g_assert_false (
    asks_for_engine ("scenes/tree/breadth/scene.c", "#include \"search/stored/breadth.h\""));
  g_assert_false (asks_for_engine ("tutor/hand.c", "#include \"search/timeline/cursor.h\""));
  g_assert_true (
    asks_for_engine ("scenes/tree/depth/scene.c", "#include \"search/stored/breadth.h\""));
  g_assert_true (asks_for_engine ("scenes/tree/painter.c", "#include \"search/stored/store.h\""));
  g_assert_true (asks_for_engine ("puzzles/setup.h", "#include \"search/depth/depth-loop.h\""));
  g_assert_true (asks_for_engine ("cli/solve.c", "if (search->engine == &depth_engine)"));
  g_assert_true (
    asks_for_engine ("app/tabs/puzzle/page.c", "if (strategy->scene == SCENE_BREADTH)"));
}

static void
test_system_rule (void)
{
  g_assert_false (depends_on_system ("#include <stdio.h>\n#include <gtk/gtk.h>\n#ifdef DEBUG"));
  g_assert_true (depends_on_system ("int a;\n#include <unistd.h>"));
  g_assert_true (depends_on_system ("#include <sys/time.h>"));
  g_assert_true (depends_on_system ("#include <glib-unix.h>"));
  g_assert_true (depends_on_system ("#include <gdk/win32/gdkwin32.h>"));
  g_assert_true (depends_on_system ("#include \"platform/job-windows.h\""));
  g_assert_true (depends_on_system ("# ifndef G_OS_WIN32"));
  g_assert_true (depends_on_system ("#elif defined(__linux__)"));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/layers/rule", test_rule);
  g_test_add_func ("/layers/engine-rule", test_engine_rule);
  g_test_add_func ("/layers/system-rule", test_system_rule);
  g_test_add_data_func ("/layers/sources", ".c", test_includes);
  g_test_add_data_func ("/layers/headers", ".h", test_includes);
  return g_test_run ();
}
