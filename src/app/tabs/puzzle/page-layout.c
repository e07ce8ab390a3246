/* Which panes of a page are shown, where, and how large. */
#include "app/tabs/puzzle/page-private.h"

#include "app/tabs/puzzle/code-pane.h"
#include "app/tabs/puzzle/scoreboard.h"
#include "document/bookmarks.h"
#include "scenes/style.h"

#define SIDE_SHARE 0.275
#define PRESENTED_SIDE_SHARE 0.47
#define LEAST_SIDE 320
#define LOWER_SHARE 0.39
#define LEAST_LOWER_SHARE 0.265
#define COMPACT_HEIGHT 520
#define LOWER_SLACK 12
#define ROOMY_PICTURE 345.0
#define WIDE_SIDE_SHARE 0.38
#define OWN_SIDE_SHARE 0.43

static void
trade_places (StPage *self)
{
  g_autoptr (GtkWidget) small = g_object_ref (adw_bin_get_child (self->small_slot));
  g_autoptr (GtkWidget) large = g_object_ref (adw_bin_get_child (self->large_slot));

  adw_bin_set_child (self->small_slot, NULL);
  adw_bin_set_child (self->large_slot, small);
  adw_bin_set_child (self->small_slot, large);
}

static void
move_into (GtkBox *box, gpointer widget, gpointer after)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);

  if (gtk_widget_get_parent (kept) == GTK_WIDGET (box))
    return;
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (kept)), kept);
  gtk_box_insert_child_after (box, kept, after);
}

/* In large letters, the note and the sentence need the whole width of the screen. */
static void
arrange_texts (StPage *self, gboolean plain)
{
  move_into (plain ? self->frame : self->stage, gtk_widget_get_parent (GTK_WIDGET (self->banners)),
             plain ? NULL : self->toolbar);
  move_into (plain ? self->frame : self->stage, gtk_widget_get_parent (GTK_WIDGET (self->step_bar)),
             plain ? (gpointer) self->paned : self->stack);
  st_banners_set_plain (self->banners, plain);
  st_step_bar_set_plain (self->step_bar, plain);
}

static gboolean
presents_code (const StPage *self)
{
  return self->flags[PAGE_PRESENTING] && self->flags[PAGE_SHOWS_CODE]
         && mode_shows_search (self->tutor->mode);
}

/* A picture that leads stands where a second view would, and can trade places as that does. */
static gboolean
leads (const StPage *self)
{
  return self->tutor->setup->puzzle->pictures.leads;
}

/* It then has the room to show the queue or the open calls itself. */
static gboolean
leader_has_stage (const StPage *self)
{
  return leads (self) && self->flags[PAGE_SWAPPED] && !self->flags[PAGE_SHOWS_MAP]
         && !presents_code (self);
}

/* In large letters, a side pane holds only a sliver of a tree that grows in breadth. The picture
 * has that tree on it anyway. */
static gboolean
presents_leader_alone (const StPage *self)
{
  return self->flags[PAGE_PRESENTING] && leader_has_stage (self) && !self->has_own_side
         && setup_stores_states (self->tutor->setup);
}

/* The map takes the place of the tree. Code in large letters needs the whole stage, so then either
 * goes under the puzzle. */
static void
arrange_search_views (StPage *self)
{
  gboolean shows_map = self->flags[PAGE_SHOWS_MAP];

  if (presents_code (self))
    move_into (GTK_BOX (gtk_widget_get_parent (self->aside)), self->search_views, self->aside);
  else
    move_into (self->code_row, self->search_views, NULL);
  gtk_widget_set_hexpand (self->code_pane, presents_code (self));
  st_widget_show_if (self->code_pane, self->flags[PAGE_SHOWS_CODE]);
  st_widget_show_if (self->map, shows_map);
  st_widget_show_if (self->large_slot, !shows_map);
  st_widget_show_if (self->follow, !shows_map);
  st_widget_show_if (self->fit, !shows_map);
  st_code_pane_set_folded (ST_CODE_PANE (self->code), leader_has_stage (self));
  /* The key is to the badges of the tree. The map has one of its own. */
  st_scoreboard_set_shows_key (ST_SCOREBOARD (self->scoreboard),
                               (!shows_map || presents_code (self))
                                 && !presents_leader_alone (self));
  if (presents_code (self))
    st_widget_show_if (self->aside, FALSE);
  if (shows_map)
    st_widget_show_if (self->legend, FALSE);
  if ((self->flags[PAGE_SWAPPED] && !shows_map)
      != (adw_bin_get_child (self->small_slot) == GTK_WIDGET (self->tree)))
    trade_places (self);
}

static void
arrange_pictures (StPage *self)
{
  Mode mode = self->tutor->mode;
  gboolean has_aside = self->tutor->setup->puzzle->pictures.views[1].paint != NULL;

  st_widget_show_if (self->picture, !leads (self) || !mode_shows_search (mode));
  if (leads (self))
    st_widget_show_if (self->aside, mode_shows_search (mode));
  else
    st_widget_show_if (self->aside, has_aside && mode != MODE_HAND && !self->flags[PAGE_EDITING]);
}

void
page_arrange (StPage *self)
{
  static const char *const pages[N_MODES] = { "tree", "tree", "hand", "compare" };
  Mode mode = self->tutor->mode;
  gboolean plain = self->flags[PAGE_PRESENTING];
  gboolean has_aside = self->tutor->setup->puzzle->pictures.views[1].paint != NULL;
  gboolean presents_side =
    mode_shows_search (mode) ? !presents_leader_alone (self) : mode == MODE_HAND && has_aside;

  arrange_texts (self, plain);
  gtk_stack_set_visible_child_name (self->stack, pages[mode]);
  gtk_stack_set_visible_child_name (self->lower,
                                    self->flags[PAGE_EDITING] ? "editor" : "techniques");
  st_picture_set_editing (self->picture, self->flags[PAGE_EDITING] && !plain);
  arrange_pictures (self);
  st_widget_show_if (self->side_header, !plain);
  st_widget_show_if (self->aside_header, !plain && !self->has_own_side);
  st_widget_show_if (self->lower, !plain);
  st_widget_show_if (self->toolbar, !plain);
  st_widget_show_if (self->legend, !plain && !self->flags[PAGE_SWAPPED] && !self->compact);
  st_widget_show_if (self->side, !plain || presents_side);
  st_banners_set_editing (self->banners, self->flags[PAGE_EDITING]);
  st_widget_show_if (self->tree_tools, mode_shows_search (mode));
  st_widget_show_if (gtk_widget_get_parent (GTK_WIDGET (self->step_bar)), mode != MODE_COMPARE);
  st_widget_show_if (self->controls, mode_shows_search (mode) && !plain);
  st_widget_show_if (gtk_widget_get_parent (self->scoreboard), mode_shows_search (mode) && plain);
  arrange_search_views (self);
}

static gboolean
is_crowded (const StPage *self, int index)
{
  const View *view = &self->tutor->setup->puzzle->pictures.views[index];

  return view->needs_room != NULL && view->needs_room (self->tutor->setup->plan);
}

static gboolean
apply_compactness (gpointer data)
{
  StPage *self = data;

  self->compactness_check = 0;
  st_widget_set_class (self, "compact", self->compact);
  page_arrange (self);
  return G_SOURCE_REMOVE;
}

/* Large text in a low window. Styles must not change during a layout, so that comes after. */
static void
check_compactness (StPage *self, int height)
{
  gboolean compact =
    !self->flags[PAGE_PRESENTING] && height < COMPACT_HEIGHT * st_widget_get_text_scale (self);

  if (compact != self->compact && self->compactness_check == 0)
    self->compactness_check = g_idle_add (apply_compactness, self);
  self->compact = compact;
}

static double
get_side_share (const StPage *self)
{
  if (self->has_own_side)
    return OWN_SIDE_SHARE;
  if (!self->flags[PAGE_PRESENTING] || !mode_shows_search (self->tutor->mode))
    return self->crowded[0] && self->tutor->mode != MODE_COMPARE ? WIDE_SIDE_SHARE : SIDE_SHARE;
  if (presents_code (self) || self->flags[PAGE_SHOWS_MAP])
    return SIDE_SHARE;
  if (self->flags[PAGE_SWAPPED] && (self->crowded[1] || leads (self)))
    return SIDE_SHARE;
  if (leads (self))
    return WIDE_SIDE_SHARE;
  /* Two trees that face each other need the width more than their picture does. */
  return style_of (self->tutor->setup)->direction->sideways || self->flags[PAGE_SWAPPED]
           ? WIDE_SIDE_SHARE
           : PRESENTED_SIDE_SHARE;
}

static int
get_lower_height (StPage *self, int height)
{
  gboolean has_aside = self->tutor->setup->puzzle->pictures.views[1].paint != NULL;
  double most = (has_aside || self->crowded[0]) && !self->flags[PAGE_EDITING]
                  ? LEAST_LOWER_SHARE
                  : MAX (LOWER_SHARE, 1 - ROOMY_PICTURE / height);
  int wanted = (int) (height * LOWER_SHARE);

  if (!self->flags[PAGE_EDITING])
    gtk_widget_measure (GTK_WIDGET (self->lower), GTK_ORIENTATION_VERTICAL,
                        gtk_paned_get_position (self->paned), NULL, &wanted, NULL, NULL);
  return MIN (wanted + LOWER_SLACK, (int) (height * most));
}

/* The dividers go back to their shares whenever the page is resized. */
void
page_place_dividers (StPage *self, int width, int height)
{
  gboolean resized = width != self->width || height != self->height;

  if (resized)
    {
      check_compactness (self, height);
      self->side_share = get_side_share (self);
      gtk_paned_set_position (self->paned, MAX ((int) (width * self->side_share), LEAST_SIDE));
    }
  if (resized || !self->lower_fits)
    gtk_paned_set_position (self->side_paned, height - get_lower_height (self, height));
  self->width = width;
  self->height = height;
  self->lower_fits = TRUE;
}

void
page_refit_lower (StPage *self)
{
  self->lower_fits = self->flags[PAGE_EDITING];
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
page_reset_dividers (StPage *self)
{
  self->width = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* It is chosen anew only when the verdict changes, and so leaves the user's own choice alone. */
static void
avoid_dense_view (StPage *self)
{
  const View *view = &self->tutor->setup->puzzle->pictures.views[1];
  gboolean dense = view->is_too_dense != NULL && view->is_too_dense (self->tutor->setup->plan);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->view_buttons));

  if (dense != self->dense)
    gtk_toggle_button_set_active (
      GTK_TOGGLE_BUTTON (dense ? gtk_widget_get_next_sibling (button) : button), TRUE);
  self->dense = dense;
}

/* A large puzzle gets a wider side pane, and a crowded second view trades places with the tree. */
void
page_make_room (StPage *self)
{
  if (is_crowded (self, 1) != self->crowded[1])
    g_object_set (self, "swapped", !self->crowded[1], NULL);
  self->crowded[0] = is_crowded (self, 0);
  self->crowded[1] = is_crowded (self, 1);
  if (get_side_share (self) != self->side_share)
    page_reset_dividers (self);
  avoid_dense_view (self);
}

static void
follow_bookmark_map (StPage *self)
{
  int bookmark = self->tutor->navigation.bookmark;
  gboolean wanted =
    bookmark >= 0 && bookmarks_get_shows_map (tutor_get_document (self->tutor), bookmark);

  if (wanted == self->bookmark_shows_map)
    return;
  self->bookmark_shows_map = wanted;
  g_object_set (self, "shows-map", wanted, NULL);
}

/* A bookmark changes the panes only where it differs from the last, and so leaves the user's own
 * choice alone. */
void
page_follow_bookmark (StPage *self)
{
  const Tutor *tutor = self->tutor;
  gboolean wanted = leads (self);

  if (tutor->navigation.bookmark >= 0 && st_page_can_swap (self))
    wanted = bookmarks_get_swapped (tutor_get_document (tutor), tutor->navigation.bookmark);
  follow_bookmark_map (self);
  if (wanted == self->bookmark_swaps)
    return;
  self->bookmark_swaps = wanted;
  g_object_set (self, "swapped", wanted, NULL);
}
