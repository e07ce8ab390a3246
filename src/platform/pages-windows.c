#include "platform/pages.h"

/* Windows gives large pages only to a user with a special privilege. */
void
pages_prefer_large (gpointer memory, gsize size)
{
}
