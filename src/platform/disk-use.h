/* How much a program has put in its folder. */
#pragma once

#include <gio/gio.h>

/* The bytes of all that is in @folder and below. Even an empty file counts for something. */
guint64 disk_use_measure (const char *folder);
