/* The cache folder, and which sources may use the precompiled header. */
#include "platform/process.h"
#include "platform/system.h"
#include "programs/cache.h"
#include "programs/precompiled.h"
#include "programs/temp-folder.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <string.h>
#include <utime.h>

static void
put_text (const char *key, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  cache_put (key, bytes);
}

static void
check_text (const char *key, const char *text)
{
  g_autoptr (GBytes) bytes = cache_get (key);

  g_assert_nonnull (bytes);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

/* It comes first, as the first entry of a session is sure to bring a trim. */
static void
test_bound (void)
{
  g_autofree char *folder =
    g_build_filename (g_get_user_cache_dir (), "search-tutor", "programs", NULL);

  g_assert_true (cache_is_writable ());
  for (char name[] = "1"; *name <= '3'; (*name)++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      time_t used = (time_t) *name * 100000;

      temp_folder_write (folder, name, "", 0, NULL);
      g_assert_true (system_extend_file (path, 200 * MIB, NULL));
      g_utime (path, &(struct utimbuf){ used, used });
    }
  put_text ("new", "value");

  g_auto (GStrv) names = temp_folder_list (folder);

  check_text ("new", "value");
  g_assert_cmpuint (g_strv_length (names), ==, 3);
  g_assert_false (g_strv_contains ((const char *const *) names, "1"));
}

static void
test_values (void)
{
  g_autofree char *long_text = g_strnfill (MIB + 3, 'x');

  g_assert_null (cache_get ("../a\n"));
  put_text ("../a\n", long_text);
  put_text ("b", "first");
  put_text ("b", "");
  check_text ("../a\n", long_text);
  check_text ("b", "");
}

/* Each byte in turn is changed, and the file is cut at each length. */
static void
test_damage (void)
{
  put_text ("key", "eleven long");

  g_autofree char *path = cache_find_file ("key", "");
  g_autofree char *whole = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &whole, &size, NULL));
  g_remove (path);
  for (gsize at = 0; at < size; at++)
    {
      g_file_set_contents_full (path, whole, (gssize) at, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
      g_assert_null (cache_get ("key"));
      whole[at] ^= 4;
      g_file_set_contents_full (path, whole, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
      g_assert_null (cache_get ("key"));
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
      whole[at] ^= 4;
    }
  put_text ("key", "again");
  check_text ("key", "again");
}

static void
test_who_may_use_header (void)
{
  static const struct
  {
    const char *before;
    gboolean suits;
  } cases[] = {
    { "", TRUE },
    { "\xef\xbb\xbf// \xcb\xd1\xcb\xf7 a\\b\r\n/* one\ntwo */\r\n", TRUE },
    { "#include <iostream>\n#include<stdio.h>\n", TRUE },
    { "#define int long long\n", FALSE },
    { "/* a */\n#define NDEBUG\n/* b */\n", FALSE },
    { "#pragma GCC optimize(3)\n", FALSE },
    { "#if 0\n", FALSE },
    { "using namespace std;\n", FALSE },
    { "#include <windows.h>\n", FALSE },
    { "//", FALSE },
    { "// \\\r\n", FALSE },
    { "/*\n", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i].before, "#include<bits/stdc++.h>\n", NULL);
      g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));

      g_assert_cmpint (precompiled_suits (source), ==, cases[i].suits);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (TempFolder) home = temp_folder_new (NULL);

  g_setenv ("XDG_CACHE_HOME", home, TRUE);
  support_init (&argc, &argv);
  g_test_add_func ("/cache/bound", test_bound);
  g_test_add_func ("/cache/values", test_values);
  g_test_add_func ("/cache/damage", test_damage);
  g_test_add_func ("/cache/who-may-use-header", test_who_may_use_header);
  return g_test_run ();
}
