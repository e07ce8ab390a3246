#include "config.h"

#include "platform/language.h"

#include "platform/system.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
program_relative_path (const char *relative)
{
  g_autofree char *program = system_get_program ();
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : DATA_DIR);

  return g_build_filename (folder, relative, NULL);
}

/* An installation that was moved, or staged under another root, keeps its own data. */
char *
installed_data_path (const char *relative)
{
  g_autofree char *share = program_relative_path ("../share");
  g_autofree char *beside = g_build_filename (share, relative, NULL);

  return g_file_test (beside, G_FILE_TEST_EXISTS) ? g_steal_pointer (&beside)
                                                  : g_build_filename (DATA_DIR, relative, NULL);
}

static gboolean
is_plain_locale (int category)
{
  const char *name = setlocale (category, NULL);

  return name == NULL || g_str_equal (name, "C") || g_str_equal (name, "POSIX")
         || g_str_has_prefix (name, "C.");
}

/* gettext ignores LANGUAGE in the C locale, and from glibc 2.39 in C.UTF-8, so any other that is
 * installed will do. The last loads C.UTF-8 under another name, as ZZ is no country. GTK calls
 * setlocale() again, which is why the choice goes into the environment. */
static void
leave_c_locale (const char *language)
{
  g_autofree char *own = g_strconcat (language, ".UTF-8", NULL);
  const char *candidates[] = { g_getenv ("LANG"), own, "en_US.UTF-8", "C_ZZ.UTF-8", "C.UTF-8" };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (candidates[i] != NULL && *candidates[i] != '\0' && setlocale (LC_ALL, candidates[i]) != NULL
        && (i > 0 || !is_plain_locale (LC_MESSAGES)))
      {
        g_setenv ("LC_ALL", candidates[i], TRUE);
        /* Fontconfig would take that name for a language, and warn if it is none. */
        g_setenv ("FC_LANG", language, FALSE);
        return;
      }
}

/* The catalog for a kind of Chinese, such as that of Hong Kong or Singapore, or NULL. */
static const char *
find_chinese_catalog (const char *name)
{
  if (!g_regex_match_simple ("^zh(?![a-z])", name, 0, 0))
    return NULL;
  return g_regex_match_simple ("^(?!.*Hans).*(?:TW|HK|MO|Hant)", name, 0, 0) ? "zh_TW" : "zh_CN";
}

/* The languages that the environment asks for, whether or not their locales are installed. */
static GStrv
list_wanted_languages (void)
{
  static const char *const variables[] = { "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG" };
  const char *value = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (variables) && (value == NULL || *value == '\0'); i++)
    value = g_getenv (variables[i]);
  return g_strsplit (value != NULL ? value : "", ":", -1);
}

/* Makes gettext and the lessons' key files agree. Returns the first catalog wanted, or NULL. */
static const char *
settle_languages (void)
{
  g_auto (GStrv) names = list_wanted_languages ();
  const char *first = NULL;

  for (char **name = names; *name != NULL; name++)
    {
      const char *catalog = g_str_has_prefix (*name, "zh") ? find_chinese_catalog (*name) : NULL;

      if (catalog == NULL)
        continue;
      first = first != NULL ? first : catalog;
      g_free (*name);
      *name = g_strdup (catalog);
    }

  g_autofree char *languages = g_strjoinv (":", names);

  if (first != NULL)
    g_setenv ("LANGUAGE", languages, TRUE);
  return first;
}

void
language_use_bundled_catalogs (const char *domain)
{
  g_autofree char *catalogs = program_relative_path ("../share/locale");
  g_autofree char *sample = g_strdup_printf ("%s/zh_CN/LC_MESSAGES/%s.mo", catalogs, domain);

  if (g_file_test (sample, G_FILE_TEST_EXISTS))
    system_bind_catalogs (domain, catalogs);
}

void
language_init (const char *language)
{
  g_autofree char *catalogs = installed_data_path ("locale");

  setlocale (LC_ALL, "");
  if (language != NULL && *language != '\0')
    g_setenv ("LANGUAGE", language, TRUE);

  const char *wanted = settle_languages ();

  if (wanted != NULL && is_plain_locale (LC_MESSAGES))
    leave_c_locale (wanted);
  /* File names and arguments are UTF-8 in practice, even where no locale says so. */
  if (is_plain_locale (LC_CTYPE))
    setlocale (LC_CTYPE, "C.UTF-8");
  system_bind_catalogs (GETTEXT_PACKAGE, catalogs);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* GLib binds its own catalogs at their first use, which must not come later. */
  g_free (g_format_size (0));
  language_use_bundled_catalogs ("glib20");
}
