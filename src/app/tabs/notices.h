/* Short notices that float over a widget. Each new one replaces the last. */
#pragma once

#include <adwaita.h>

/* @text is plain text. @label and @action describe a button, and may be NULL. */
void notices_show (AdwToastOverlay *overlay, const char *text, const char *label,
                   const char *action);
