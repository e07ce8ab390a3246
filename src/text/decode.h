/* From the bytes of a file to UTF-8. */
#pragma once

#include "text/error.h"

#define MAX_FILE_SIZE ((gsize) 1024 * 1024)

/* One way to read some bytes. */
typedef struct
{
  char *text;
  const char *encoding;
  gboolean guessed;
} Decoding;

/* The readings of @bytes, likeliest first: one, unless it is in a legacy encoding that is not
 * named.
 * @encoding may be NULL. */
GArray *decode_bytes (GBytes *bytes, const char *encoding, GError **error);

gboolean encoding_is_known (const char *encoding);
