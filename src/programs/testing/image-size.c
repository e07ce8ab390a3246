#include "programs/testing/image-size.h"

/* Where the headers of the two formats keep each field, in bytes. */
#define ELF_MAGIC 0x0102464C457F /* "\177ELF", 64 bits, and the low byte first */
#define ELF_SEGMENTS 32
#define ELF_SEGMENT_SIZE 54
#define ELF_N_SEGMENTS 56
#define SEGMENT_IS_LOADED 1
#define SEGMENT_MEMORY 40

#define DOS_MAGIC 0x5A4D /* "MZ" */
#define DOS_PE_HEADER 60
#define PE_IMAGE_SIZE 80

/* A number of @length bytes, the low one first. 0 if it lies outside the file. */
static guint64
read_number (GBytes *file, guint64 offset, gsize length)
{
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data (file, &size);
  guint64 number = 0;

  if (offset > size || length > size - offset)
    return 0;
  for (gsize i = length; i > 0; i--)
    number = number << 8 | bytes[offset + i - 1];
  return number;
}

static guint64
sum_elf_segments (GBytes *file)
{
  guint64 segment = read_number (file, ELF_SEGMENTS, 8);
  guint64 total = 0;

  for (guint64 left = read_number (file, ELF_N_SEGMENTS, 2); left > 0; left--)
    {
      if (read_number (file, segment, 4) == SEGMENT_IS_LOADED)
        total += read_number (file, segment + SEGMENT_MEMORY, 8);
      segment += read_number (file, ELF_SEGMENT_SIZE, 2);
    }
  return total;
}

guint64
image_get_size (GBytes *program)
{
  if (read_number (program, 0, 6) == ELF_MAGIC)
    return sum_elf_segments (program);
  if (read_number (program, 0, 2) == DOS_MAGIC)
    return read_number (program, read_number (program, DOS_PE_HEADER, 4) + PE_IMAGE_SIZE, 4);
  return 0;
}
