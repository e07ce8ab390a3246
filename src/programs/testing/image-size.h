/* How much memory a built program declares: its code and its global arrays, used or not. */
#pragma once

#include <glib.h>

/* In bytes. 0 if @program is neither a 64-bit ELF file, as on Linux, nor a PE file, as on Windows.
 */
guint64 image_get_size (GBytes *program);
