/* Guessing a description from sample inputs. Nothing here runs a program. */
#pragma once

#include <glib.h>

/* Texts of descriptions that allow all of @samples, the likeliest first. Each begins with the line
 * "draft". There is at least one, or else NULL is returned and @error says why. */
GStrv drafts_from_samples (const char *const *samples, GError **error);
