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

/* gettext ignores LANGUAGE in the C locale, so any other that is installed will do. GTK calls
 * setlocale() again, which is why the choice goes into the environment. */
static void
leave_c_locale (const char *language)
{
  g_autofree char *own = g_strconcat (language, ".UTF-8", NULL);
  const char *candidates[] = { own, "en_US.UTF-8", "en_GB.UTF-8", "C.UTF-8" };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    if (setlocale (LC_ALL, candidates[i]) != NULL)
      {
        g_setenv ("LC_ALL", candidates[i], TRUE);
        return;
      }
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

  const char *wanted = g_getenv ("LANGUAGE");

  if (wanted != NULL && *wanted != '\0' && is_plain_locale (LC_MESSAGES))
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
