/* What watch-tab.c and watch-tab-files.c share. */
#pragma once

#include "app/tabs/watch/input-box.h"
#include "app/tabs/watch/watch-side.h"
#include "app/tabs/watch/watch-tab.h"
#include "app/widgets/source-view.h"
#include "platform/background-job.h"
#include "watch/record/watch.h"

struct _StWatchTab
{
  StTab parent_instance;

  GtkStack *stack;
  AdwBin *page_slot;
  StSourceView *source;
  StInputBox *input;
  GtkLabel *message;
  GtkWidget *compiler;
  GtkWidget *function_row;
  GtkEditable *function;
  GtkStack *buttons;
  GtkWidget *back;

  char *path;   /* of the source, or NULL if the draft holds the only copy */
  Draft *draft; /* its notes and bookmarks, and the .puzzle file that they are saved in */
  Program *program;
  char *text;     /* of the source, for the screen */
  gboolean asked; /* to run when it is shown */
  gboolean hides_grid;
  guint64 first_step; /* for the next search only, as is the line */
  int first_line;
  BackgroundJob *attempt;
  Watch *watch;
  StWatchSide *side;
};

/* watch-tab.c */

/* The name in the entry, or "". */
char *watch_tab_get_function (StWatchTab *tab);

/* watch-tab-files.c */
void watch_tab_describe (StTab *tab, TabInfo *info);
char *watch_tab_write_draft (StTab *tab);

/* Puts the program and its input into the draft. */
gboolean watch_tab_update_draft (StWatchTab *tab, GError **error);
