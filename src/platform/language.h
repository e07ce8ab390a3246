/* Setting up gettext. */
#pragma once

#include <glib.h>

/* @language is a code such as "zh_CN", or NULL or empty for the system's. Call it before any
 * thread starts, since it may change the environment. */
void language_init (const char *language);

/* A library looks for its catalogs where it was built, though a package may bring them along. */
void language_use_bundled_catalogs (const char *domain);

/* @relative within the data folder of the installation that this program runs from. */
char *installed_data_path (const char *relative);

/* @relative from the folder that holds this program. */
char *program_relative_path (const char *relative);
