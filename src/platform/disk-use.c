#include "platform/disk-use.h"

#define BYTES_OF_A_NAME 16384

guint64
disk_use_measure (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  guint64 bytes = 0;
  guint64 folders = 0;
  guint64 files = 0;

  g_file_measure_disk_usage (file, G_FILE_MEASURE_APPARENT_SIZE, NULL, NULL, NULL, &bytes, &folders,
                             &files, NULL);
  return bytes + (folders + files) * BYTES_OF_A_NAME;
}
