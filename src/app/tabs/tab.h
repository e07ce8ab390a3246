/* One open document: a puzzle, a student's program, or whatever else tab-kinds.c lists.
 *
 * A kind of tab is a subclass, whose content is the child of the bin. A tab knows nothing of the
 * window, and speaks to it only through the signals named below.
 */
#pragma once

#include "app/tabs/puzzle/page.h"

#define ST_TYPE_TAB (st_tab_get_type ())
G_DECLARE_DERIVABLE_TYPE (StTab, st_tab, ST, TAB, AdwBin)

/* All of it is plain text. */
typedef struct
{
  char *title;      /* short, for the strip */
  char *name;       /* for the window's title, or NULL for the same */
  char *path;       /* of its file or folder, or NULL. Opening that again shows this tab. */
  const char *icon; /* or NULL */
  gboolean unsaved; /* closing it asks first */
} TabInfo;

struct _StTabClass
{
  AdwBinClass parent_class;

  void (*describe) (StTab *tab, TabInfo *info);

  /* The rest are optional. */

  /* The text from which its kind restores it at the next start. */
  char *(*write_draft) (StTab *tab);
  /* What of that text is the user's work, as for draft_store_keep(). By default, all of it. */
  char *(*digest_work) (StTab *tab);
  /* Whether it is on screen. It starts hidden, and should put off all costly work until shown. */
  void (*set_shown) (StTab *tab, gboolean shown);
  /* The tab or the window is closing: end all that runs. Called once, before disposal. */
  void (*close) (StTab *tab);
};

void tab_info_clear (TabInfo *info);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TabInfo, tab_info_clear)

/* For subclasses. */

/* Has the window's keys, actions and present mode work on @page, which the tab has put somewhere
 * within itself. It may be NULL. */
void st_tab_set_page (StTab *tab, StPage *page);

/* Emits "changed". CHANGE_DRAFT has the window describe the tab anew, and keep its draft. */
void st_tab_tell (StTab *tab, Change changes);

/* Emits "notice", which shows the plain @text for a moment. */
void st_tab_notify (StTab *tab, const char *text);

/* Emits "spawn", which opens the new tab @other beside this one, and shows it. */
void st_tab_spawn (StTab *tab, StTab *other);

/* Those of the command line, for a new tutor or a run. They are set before it is first shown. */
Limits st_tab_get_limits (StTab *tab);
gboolean st_tab_is_shown (StTab *tab);

/* For the window. */

TabInfo st_tab_describe (StTab *tab);

/* These may be NULL, and give NULL for no tab. */
StPage *st_tab_get_page (StTab *tab);
Tutor *st_tab_get_tutor (StTab *tab);

/* It names the tab's draft. */
const char *st_tab_get_id (StTab *tab);
void st_tab_set_id (StTab *tab, const char *id);

/* NULL for a tab that is not kept. */
char *st_tab_write_draft (StTab *tab);
char *st_tab_digest_work (StTab *tab);

void st_tab_set_shown (StTab *tab, gboolean shown);
void st_tab_set_presenting (StTab *tab, gboolean presenting);
void st_tab_set_limits (StTab *tab, Limits limits);
void st_tab_focus (StTab *tab);
void st_tab_close (StTab *tab);
