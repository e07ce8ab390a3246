/* Every dialog that later versions of GTK and libadwaita replace, in one place. */
#pragma once

#include <adwaita.h>

typedef void (*FileCallback) (GtkWindow *parent, GFile *file, gpointer data);
typedef void (*AnswerCallback) (GtkWindow *parent, const char *answer, gpointer data);

typedef struct
{
  const char *id; /* "cancel" is always offered too */
  const char *label;
  gboolean destructive;
} Response;

void choose_files_to_open (GtkWindow *parent, const char *const *patterns, FileCallback callback,
                           gpointer data);

/* Any file, or with @folder, a folder. */
void choose_one (GtkWindow *parent, const char *title, gboolean folder, FileCallback callback,
                 gpointer data, GDestroyNotify release);

/* @folder may be NULL. @patterns end with NULL. */
void choose_file_to_save (GtkWindow *parent, const char *title, GFile *folder, const char *name,
                          const char *const *patterns, FileCallback callback, gpointer data,
                          GDestroyNotify release);

void show_error (GtkWindow *parent, const char *heading, const char *body);

/* @responses end with an empty one. The callback gets the id of any but "cancel". */
void ask_question (GtkWindow *parent, const char *heading, const char *body,
                   const Response *responses, AnswerCallback callback, gpointer data,
                   GDestroyNotify release);

/* The callback gets the text. It can be confirmed only if @is_valid, which may be NULL, takes it.
 */
void ask_for_text (GtkWindow *parent, const char *heading, const char *body,
                   gboolean (*is_valid) (const char *text), AnswerCallback callback, gpointer data);

void show_about (GtkWindow *parent);
void show_shortcuts (GtkWindow *parent);
