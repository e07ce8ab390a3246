#include "app/tabs/notices.h"

#define READING_SECONDS 4
#define DECIDING_SECONDS 20
#define SHOWN "shown-toast"

static void
on_dismissed (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, SHOWN) == toast)
    g_object_set_data (overlay, SHOWN, NULL);
}

/* A toast on screen is used again, since libadwaita 1.2 crashes if one is dismissed as it slides
 * in. Adding it anew restarts its time. */
static AdwToast *
get_toast (GObject *overlay)
{
  AdwToast *toast = g_object_get_data (overlay, SHOWN);

  if (toast != NULL)
    return toast;
  toast = adw_toast_new ("");
  g_object_set_data_full (overlay, SHOWN, toast, g_object_unref);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  return toast;
}

void
notices_show (AdwToastOverlay *overlay, const char *text, const char *label, const char *action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = get_toast (G_OBJECT (overlay));

  g_object_set (toast, "title", markup, "button-label", label, "action-name", action, "timeout",
                label != NULL ? DECIDING_SECONDS : READING_SECONDS, NULL);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}
