#include "text/file-name.h"

#include "text/decode.h"

#include <string.h>

static char *
read_part (const char *part)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (part, strlen (part));
  g_autoptr (GArray) readings = decode_bytes (bytes, NULL, NULL);

  if (readings == NULL)
    return g_filename_display_name (part);
  return g_strdup (g_array_index (readings, Decoding, 0).text);
}

char *
file_name_to_text (const char *path)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *bytes = *part;

      *part = read_part (bytes);
    }
  return g_strjoinv ("/", parts);
}

char *
file_basename_to_text (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return read_part (name);
}
