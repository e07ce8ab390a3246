/* What the tests of Test in the window share. */
#pragma once

#include "app/harness.h"
#include "platform/process.h"

static inline StTab *
get_tab (Desk *desk)
{
  return st_workspace_get_tab (find_widget (desk->window, ST_TYPE_WORKSPACE));
}

static inline void
press (Desk *desk, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (get_tab (desk)), action, NULL));
}

static inline void
start_test (Desk *desk)
{
  static gboolean has_agreed;

  press (desk, "test.start");
  if (sandbox_warning () != NULL && !has_agreed)
    respond ("sandbox", "run");
  has_agreed = TRUE;
}

static inline void
wait_for_text (Desk *desk, const char *text)
{
  gint64 deadline = g_get_monotonic_time () + 180 * G_TIME_SPAN_SECOND;

  g_test_message ("waiting for %s", text);
  while (!shows_text (desk->window, text))
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }
}
