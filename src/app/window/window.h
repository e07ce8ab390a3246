/* The window: a workspace of tabs, and the objects that act on it. None of them knows this type. */
#pragma once

#include "app/launch.h"
#include "app/tabs/workspace.h"
#include "tools/export.h"

#define ST_TYPE_WINDOW (st_window_get_type ())
G_DECLARE_FINAL_TYPE (StWindow, st_window, ST, WINDOW, AdwApplicationWindow)

StWindow *st_window_new (GtkApplication *application, GSettings *settings);

/* Applies the limits and, where no file is to be opened, the other options to the visible tab. */
void st_window_launch (StWindow *window, const Launch *launch);

/* Each opens a tab. If it cannot, it says so and returns the message. @launch may be NULL. */
char *st_window_open_file (StWindow *window, GFile *file, const Launch *launch);
char *st_window_open_bytes (StWindow *window, GBytes *bytes, const char *name,
                            const Launch *launch);
void st_window_open_text (StWindow *window, const char *text, const char *name);

/* Saves the visible tab, after asking about anything that would be lost. */
void st_window_save_to (StWindow *window, const char *path);
void st_window_export_to (StWindow *window, ExportView view, const char *path);

StWorkspace *st_window_get_workspace (StWindow *window);

/* Those of the visible tab, which may have none. */
StPage *st_window_get_page (StWindow *window);
Tutor *st_window_get_tutor (StWindow *window);
void st_window_show_puzzle (StWindow *window, const Puzzle *puzzle);

/* @text is plain text. */
void st_window_toast (StWindow *window, const char *text);
