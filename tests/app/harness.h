/* The real application in the test's own process, with folders and settings of its own. */
#pragma once

#include "app/window/window.h"
#include "support/samples.h"
#include "support/support.h"
#include "support/waiting.h"

#define ARGUMENTS(...) ((const char *[]){ __VA_ARGS__, NULL })

typedef struct
{
  StWindow *window; /* NULL once it has gone */
  GSettings *settings;
  Scratch scratch;
} Desk;

void harness_init (int *argc, char ***argv);

/* Each test gets a new window, as at the very first start. */
void harness_add (const char *path, void (*test) (Desk *desk));
int harness_run (void);

/* Runs a command line, in a new window if there is none. @arguments may be NULL. */
void launch (Desk *desk, const char *const *arguments);
void close_window (Desk *desk);

/* Writes @text to a file, and opens that. Returns its path. */
char *launch_file (Desk *desk, const char *name, const char *text);

/* A file in the folder where the tabs are kept or, for NULL, that folder. */
char *state_path (const char *name);

/* Empties that folder. */
void forget_tabs (void);

/* Activates an action of the window, such as "step" or "mode::hand". */
void activate (Desk *desk, const char *detailed_name);

/* Waits until the visible tab has nothing left to do, and has been painted. */
void settle (Desk *desk);
void wait_for_frame (gpointer widget);

/* These three settle afterwards. */
void act (Desk *desk, const char *detailed_name);
void seek (Desk *desk, guint64 step);
void show_tab (Desk *desk, const char *puzzle_id);

Tutor *get_tutor (Desk *desk);

/* The state of win.seek. */
guint64 get_step (Desk *desk);
gboolean is_on (Desk *desk, const char *action);
gboolean is_marked_unsaved (Desk *desk);
void assert_searches (Desk *desk, const char *text);

/* The first widget of @type within @root, or NULL. */
gpointer find_widget (gpointer root, GType type);

/* A child of the template of the first widget of @type within @root. */
gpointer find_part (gpointer root, GType type, const char *id);

/* Whether a label within @root is on screen, and has @text in it. */
gboolean shows_text (gpointer root, const char *text);

GtkTextBuffer *get_buffer (Desk *desk);

/* Replaces the text in the editor, as one action of the user. */
void type_text (Desk *desk, const char *text);

/* Tells the key controller of @widget of a key. */
void press_key (gpointer widget, guint key);

/* Tells the motion controller of @widget of a motion. */
void move_pointer (gpointer widget, double x, double y);

/* The dialog that is open, or NULL. */
gpointer find_dialog (GType type);

/* Gives @response to the message dialog, which must have @words in it. */
void respond (const char *words, const char *response);
