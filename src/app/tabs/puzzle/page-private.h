/* What the files of a page share. */
#pragma once

#include "app/tabs/puzzle/editor.h"
#include "app/tabs/puzzle/map-pane.h"
#include "app/tabs/puzzle/page.h"
#include "app/tabs/puzzle/picture.h"
#include "app/tabs/puzzle/step-bar.h"
#include "app/widgets/canvas.h"

enum
{
  PAGE_EDITING = 1,
  PAGE_SHOWS_CODE,
  PAGE_SWAPPED,
  PAGE_PRESENTING,
  PAGE_SHOWS_MAP,
  N_PAGE_FLAGS
};

struct _StPage
{
  StPane parent_instance;

  GtkBox *frame;
  GtkBox *stage;
  GtkPaned *paned;
  GtkPaned *side_paned;
  GtkWidget *side;
  GtkWidget *side_header;
  StPicture *picture;
  GtkWidget *aside;
  GtkBox *view_buttons;
  AdwBin *small_slot;
  StPicture *second_picture;
  GtkStack *lower;
  StEditor *editor;
  GtkWidget *toolbar;
  GtkWidget *modes;
  GtkWidget *hand_button;
  GtkWidget *code_button;
  GtkWidget *tree_tools;
  GtkLabel *answer;
  StBanners *banners;
  GtkStack *stack;
  AdwBin *large_slot;
  StTreeView *tree;
  StMapPane *map;
  GtkWidget *search_views; /* the tree or the map */
  GtkBox *code_row;
  GtkWidget *follow;
  GtkWidget *fit;
  GtkWidget *code_pane; /* holds the next */
  GtkWidget *code;
  StCanvas *legend;
  StStepBar *step_bar;
  GtkWidget *controls;
  GtkWidget *scoreboard;
  GtkLabel *heading;
  GtkLabel *judges;
  GtkWidget *aside_header;

  Tutor *tutor;
  GPtrArray *panes;
  gboolean flags[N_PAGE_FLAGS];
  gboolean has_own_side;
  Mode mode;
  int width; /* that the dividers were placed for */
  int height;
  double side_share;
  gboolean lower_fits;
  gboolean compact;
  guint compactness_check;
  gboolean bookmark_swaps;
  gboolean bookmark_shows_map;
  gboolean dense;      /* the second view */
  gboolean crowded[2]; /* the first two views */
};

/* page-layout.c */
void page_arrange (StPage *self);
void page_place_dividers (StPage *self, int width, int height);
void page_reset_dividers (StPage *self);
void page_refit_lower (StPage *self);
void page_make_room (StPage *self);
void page_follow_bookmark (StPage *self);
