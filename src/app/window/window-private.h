/* What the files of the window share. */
#pragma once

#include "app/window/window.h"
#include "document/draft-store.h"
#include "tools/handout.h"

#define LESSON_PREFIX "lesson:"

/* A file that could be read in another way too. */
typedef struct
{
  GBytes *bytes;
  char *path;
  ReadHints hints;
} Alternative;

struct _StWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  GtkLabel *document_title;
  GMenu *recent_menu;
  GMenu *examples_menu;
  AdwToastOverlay *toasts;
  AdwViewStack *stack;

  GSettings *settings;
  StPage *page; /* the visible one */
  AdwToast *toast;
  Alternative alternative;
  GCancellable *generating;
  Handout *handout;
  char *handout_path;
  guint handout_timer;
  GSignalGroup *focus_signals;
  guint focus_check;

  DraftStore *shelf;
  guint unkept; /* a bit for each tab whose draft is newer than the shelf's */
  guint keep_timer;
  gboolean keep_is_urgent;
  gboolean warned_of_shelf;
  gboolean may_close;
};

StPage *st_window_get_page_of (StWindow *self, const Puzzle *puzzle);
GSimpleAction *st_window_get_action (StWindow *self, const char *name);

/* window-actions.c */
void window_add_search_actions (StWindow *self);
void window_sync_actions (StWindow *self, Change changes);

/* window-sources.c */
void window_add_open_actions (StWindow *self);
void window_fill_recent_menu (StWindow *self);
void window_fill_examples_menu (StWindow *self);
void window_add_recent (StWindow *self, const char *path);

/* window-open.c. The first takes @document. */
void window_open_document (StWindow *self, Document *document, OriginKind kind, const char *name);
void window_read_otherwise (StWindow *self);
void alternative_clear (Alternative *alternative);

/* window-save.c */
void window_add_save_actions (StWindow *self);

/* Saves @page, and then calls @done, which may be NULL. @release is called in any case. */
void window_save_page (StWindow *self, StPage *page, gboolean choose_name, GSourceFunc done,
                       gpointer data, GDestroyNotify release);

/* The name to suggest for a file made from the visible tab. */
char *window_suggest_name (StPage *page, const char *extension);
GFile *window_suggest_folder (StPage *page);

/* window-export.c */
void window_add_export_actions (StWindow *self);

/* window-drafts.c */
void window_keep_soon (StWindow *self, StPage *page, gboolean urgent);
gboolean window_keep_before_closing (StWindow *self);

/* window-focus.c */
void window_watch_focus (StWindow *self);

/* window-keys.c */
void window_add_keys (StWindow *self);
