#define _GNU_SOURCE

#include "platform/pages.h"

#include <sys/mman.h>

#define LARGE_PAGE ((gsize) 2 << 20)

/* Only the whole large pages within the range can be such. */
void
pages_prefer_large (gpointer memory, gsize size)
{
  gsize before = (LARGE_PAGE - GPOINTER_TO_SIZE (memory) % LARGE_PAGE) % LARGE_PAGE;

  if (size >= before + LARGE_PAGE)
    madvise ((char *) memory + before, (size - before) / LARGE_PAGE * LARGE_PAGE, MADV_HUGEPAGE);
}
