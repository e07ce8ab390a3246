/* A tab. It owns its tutor, passes each change on to its panes, and then emits "changed". */
#pragma once

#include "app/tabs/puzzle/banners.h"
#include "app/tabs/puzzle/tree-view.h"

#define ST_TYPE_PAGE (st_page_get_type ())
G_DECLARE_FINAL_TYPE (StPage, st_page, ST, PAGE, StPane)

/* Takes @tutor. */
StPage *st_page_new (Tutor *tutor);

/* The same, with @side in place of the puzzle, its techniques and its code. */
StPage *st_page_new_with_side (Tutor *tutor, GtkWidget *side);

StTreeView *st_page_get_tree (StPage *page);
StBanners *st_page_get_banners (StPage *page);

/* Zooms whichever has the stage: the tree, the map or a picture. */
void st_page_zoom (StPage *page, gboolean in);
void st_page_reset_zoom (StPage *page);

/* Whether it has a picture that can trade places with the tree. */
gboolean st_page_can_swap (StPage *page);

/* Gives the keyboard to the tree, where every key of the window works. */
void st_page_focus (StPage *page);
