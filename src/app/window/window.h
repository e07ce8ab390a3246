/* The window: a tab for each puzzle, and the actions that work on the visible one. */
#pragma once

#include "app/panes/page.h"
#include "tools/export.h"
#include "tools/options.h"

#define ST_TYPE_WINDOW (st_window_get_type ())
G_DECLARE_FINAL_TYPE (StWindow, st_window, ST, WINDOW, AdwApplicationWindow)

/* What the command line asks for. */
typedef struct
{
  Options options;
  gboolean has_step;
  guint64 step;
} Launch;

StWindow *st_window_new (GtkApplication *application, GSettings *settings);

/* Applies the limits and, where no file is to be opened, the other options to the visible tab. */
void st_window_launch (StWindow *window, const Launch *launch, gboolean has_files);

/* Opens @file in its puzzle's tab. If it cannot, it says so and returns the message. @launch may be
 * NULL. */
char *st_window_open_file (StWindow *window, GFile *file, const Launch *launch);
void st_window_open_text (StWindow *window, const char *text, const char *name);

/* Saves the visible tab, after asking about anything that would be lost. */
void st_window_save_to (StWindow *window, const char *path);
void st_window_export_to (StWindow *window, ExportView view, const char *path);

StPage *st_window_get_page (StWindow *window);
Tutor *st_window_get_tutor (StWindow *window);
void st_window_show_puzzle (StWindow *window, const Puzzle *puzzle);

/* @text is plain text. */
void st_window_toast (StWindow *window, const char *text);
