/* Running the main loop until something is so. The time limit only ends a test that would hang. */
#pragma once

#include <glib.h>

#define PATIENCE (90 * G_TIME_SPAN_SECOND)

#define wait_until(condition)                                                                      \
  for (gint64 give_up_at = g_get_monotonic_time () + PATIENCE; !(condition);)                      \
  wait_a_little (give_up_at, G_STRLOC ": " #condition)

static inline void
wait_a_little (gint64 give_up_at, const char *condition)
{
  if (g_get_monotonic_time () > give_up_at)
    g_error ("%s never came true", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}
