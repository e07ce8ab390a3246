/* A new tab: a card for each puzzle of the registry. The one chosen takes its place. */
#pragma once

#include "app/tabs/tab.h"

#define ST_TYPE_GALLERY_TAB (st_gallery_tab_get_type ())
G_DECLARE_FINAL_TYPE (StGalleryTab, st_gallery_tab, ST, GALLERY_TAB, StTab)

StTab *st_gallery_tab_new (void);
