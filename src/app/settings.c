#include "config.h"

#include "app/settings.h"

#include "document/storage.h"
#include "platform/language.h"

#include <stdlib.h>
#include <string.h>

#define MOST_RECENT 8
#define MOST_OWN_LESSONS 100

static GSettingsSchema *
find_schema_in (const char *folder)
{
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, FALSE) : NULL;
}

/* The program's own comes first, since the system may hold that of another version. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *built = program_relative_path ("../data");
  g_autofree char *installed = installed_data_path ("glib-2.0/schemas");
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = find_schema_in (built);

  if (schema == NULL)
    schema = find_schema_in (installed);
  if (schema == NULL && source != NULL)
    schema = g_settings_schema_source_lookup (source, APP_ID, TRUE);
  return schema;
}

GSettings *
settings_new (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (schema == NULL)
    {
      g_printerr ("search-tutor: the settings schema %s is not installed; run \"meson install\"\n",
                  APP_ID);
      exit (EXIT_FAILURE);
    }
  return g_settings_new_full (schema, NULL, NULL);
}

gboolean
settings_list_has (GSettings *settings, const char *key, const char *value)
{
  g_auto (GStrv) values = g_settings_get_strv (settings, key);

  return g_strv_contains ((const char *const *) values, value);
}

void
settings_list_add (GSettings *settings, const char *key, const char *value, guint most)
{
  g_auto (GStrv) old = g_settings_get_strv (settings, key);
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  g_ptr_array_add (values, (gpointer) value);
  for (char **each = old; *each != NULL && values->len < most; each++)
    if (!g_str_equal (*each, value))
      g_ptr_array_add (values, *each);
  g_ptr_array_add (values, NULL);
  g_settings_set_strv (settings, key, (const char *const *) values->pdata);
}

void
settings_add_own_lesson (GSettings *settings, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  if (uri != NULL)
    settings_list_add (settings, "own-lessons", uri, MOST_OWN_LESSONS);
}

void
settings_add_recent (GSettings *settings, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  if (uri != NULL)
    settings_list_add (settings, "recent-files", uri, MOST_RECENT);
}

static char *
get_language_path (void)
{
  return g_build_filename (g_get_user_config_dir (), GETTEXT_PACKAGE, "language", NULL);
}

char *
settings_get_language (void)
{
  g_autofree char *path = get_language_path ();
  g_autoptr (GBytes) bytes = storage_read_regular (path, NULL);
  gsize size = bytes != NULL ? g_bytes_get_size (bytes) : 0;
  char *language = size > 0 ? g_strndup (g_bytes_get_data (bytes, NULL), size) : g_strdup ("");

  language[strspn (language, G_CSET_A_2_Z G_CSET_a_2_z "_")] = '\0';
  return language;
}

gboolean
settings_set_language (const char *language, GError **error)
{
  g_autofree char *path = get_language_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  return storage_write (path, language, strlen (language), error);
}
