/* The bars above the tree: a lesson's note, what a mistake loses, and news of a file. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_BANNERS (st_banners_get_type ())
G_DECLARE_FINAL_TYPE (StBanners, st_banners, ST, BANNERS, StPane)

/* @label and @action describe a button, and may be NULL. A NULL @text hides the bar. */
void st_banners_announce (StBanners *banners, const char *text, const char *label,
                          const char *action);

/* Without buttons, for presenting. */
void st_banners_set_plain (StBanners *banners, gboolean plain);

/* While the editor is open, it shows its own faults. */
void st_banners_set_editing (StBanners *self, gboolean editing);

/* The same as an announcement, but it goes at the first step. */
void st_banners_introduce (StBanners *self, const char *text);
