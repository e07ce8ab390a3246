/* The choice of language, and the command's text in an encoding other than UTF-8. */
#include "platform/language.h"
#include "support/support.h"

#include <locale.h>

typedef struct
{
  const char *lang;
  const char *language;
  const char *expected;
} Setting;

static void
test_setting (gconstpointer data)
{
  const Setting *setting = data;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  g_unsetenv ("LC_ALL");
  g_unsetenv ("LC_MESSAGES");
  g_setenv ("LANG", setting->lang, TRUE);
  g_setenv ("LANGUAGE", setting->language, TRUE);
  language_init (NULL);
  g_assert_cmpstr (g_get_language_names ()[0], ==, setting->expected);

  /* As GTK does. In either C locale, today's gettext translates nothing. */
  g_assert_nonnull (setlocale (LC_ALL, ""));
  g_assert_cmpstr (setlocale (LC_MESSAGES, NULL), !=, "C");
  g_assert_false (g_str_has_prefix (setlocale (LC_MESSAGES, NULL), "C."));
}

static char *
run_shell (const char *line, const char *argument)
{
  const char *arguments[] = { "/bin/sh", "-c", line, argument, NULL };
  char *out = NULL;

  g_assert_true (
    g_spawn_sync (NULL, (char **) arguments, NULL, 0, NULL, NULL, &out, NULL, NULL, NULL));
  return out;
}

/* CHARSET tells GLib the terminal's encoding, with no such locale installed. */
static void
test_help_in_gbk (void)
{
  g_autofree char *help = run_shell ("CHARSET=GBK \"$SEARCH_TUTOR_CLI\" --help", NULL);
  g_autofree char *text = g_convert (help, -1, "UTF-8", "GBK", NULL, NULL, NULL);

  assert_contains (text, "COMMAND [OPTION…]");
}

static void
test_drawing_is_quiet (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *said =
    run_shell ("cd \"$0\" && printf '1\\nat\\na\\n' >in"
               " && LC_ALL=C LANGUAGE=zh_CN \"$SEARCH_TUTOR_CLI\" export -o a.png in 2>&1"
               " && echo drawn",
               scratch.path);

  g_assert_cmpstr (said, ==, "drawn\n");
}

static void
test_encoding_of_output (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  /* In KOI8-R alone, the last byte is a no-break space. */
  g_autofree char *verdict =
    run_shell ("cd \"$0\" && printf '1\\nat\\na\\n' >in"
               " && printf '2147483648\\232\\n' >out"
               " && \"$SEARCH_TUTOR_CLI\" check --encoding KOI8-R --output out in",
               scratch.path);

  assert_contains (verdict, "2147483648 is far too large");
}

int
main (int argc, char **argv)
{
  static const Setting settings[] = {
    { "C.UTF-8", "zh_CN", "zh_CN" },   { "C", "zh_TW:zh", "zh_TW" },
    { "zh_CN.UTF-8", "", "zh_CN" },    { "zh_SG.UTF-8", "", "zh_CN" },
    { "zh_HK.UTF-8", "", "zh_TW" },    { "xx_XX.UTF-8", "zh_HK:zh", "zh_TW" },
    { "C.UTF-8", "zh-Hant", "zh_TW" }, { "C.UTF-8", "zh", "zh_CN" },
  };

  support_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *name = g_strdup_printf ("/language/setting/%d", (int) i);

      g_test_add_data_func (name, &settings[i], test_setting);
    }
  g_test_add_func ("/language/help-in-gbk", test_help_in_gbk);
  g_test_add_func ("/language/drawing-is-quiet", test_drawing_is_quiet);
  g_test_add_func ("/language/encoding-of-output", test_encoding_of_output);
  return g_test_run ();
}
