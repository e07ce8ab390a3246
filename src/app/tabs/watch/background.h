/* A GTask for a widget that may go first. The task owns @data, and its work touches nothing else.
 * The application is held until that is freed, so that quitting leaves no temporary folder behind.
 */
#pragma once

#include <gio/gio.h>

/* @done, which may be NULL, is called with @owner from the main loop. */
GTask *background_start (GTaskThreadFunc work, gpointer data, GDestroyNotify free_data,
                         GCallback done, gpointer owner);

/* Cancels the task at @task, if there is one, and lets go of it without waiting. @owner hears no
 * more. */
void background_drop (GTask **task, gpointer owner);
