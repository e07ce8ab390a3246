/* A tab without its widgets: the puzzle, its search, the step on screen and all that goes on around
 * it.
 *
 * Nothing here waits for a search. Work is done in slices on the main loop, and each change is told
 * to one listener.
 */
#pragma once

#include "document/draft.h"
#include "tutor/lesson.h"
#include "tutor/mode.h"
#include "tutor/quiz.h"
#include "tutor/side-searches.h"

#define N_SPEEDS 11

typedef enum
{
  CHANGE_DRAFT = 1 << 0, /* the text, the file, the bookmarks */
  CHANGE_SETUP = 1 << 1, /* a new search has begun */
  CHANGE_STEP = 1 << 2,
  CHANGE_PROGRESS = 1 << 3, /* of the search ahead, and so the overview */
  CHANGE_TREE = 1 << 4,     /* at the same step: folds, a ghost */
  CHANGE_PICTURE = 1 << 5,  /* at the same step: what is pointed at or asked about */
  CHANGE_MODE = 1 << 6,     /* also playing and its speed */
  CHANGE_NEWS = 1 << 7,     /* of the loss, the ghost, the question or the comparison */
  CHANGE_HAND = 1 << 8,
  CHANGE_MAP = 1 << 9,
  CHANGE_NOTICE = 1 << 10,
  CHANGE_ALL = CHANGE_NOTICE - 1,
} Change;

typedef void (*TutorListener) (Change changes, gpointer data);

/* Why the cursor is moving. It decides what happens when the cursor arrives. */
typedef enum
{
  ERRAND_NONE,
  ERRAND_OPEN,
  ERRAND_SWITCH,
  ERRAND_BOOKMARK,
  ERRAND_LOSS,
  ERRAND_HAND,
  ERRAND_LOOK_UP
} Errand;

typedef struct
{
  Errand errand;
  gboolean awaits_loss;
  SavedPlace wanted; /* the place to keep, until the user leaves it */
  int bookmark;      /* the last one passed, or NO_BOOKMARK */
} Navigation;

typedef struct
{
  gboolean playing;
  int speed;
  gint64 played_until;
} Playback;

/* What the listener has yet to hear, and when the next slice of work is due. */
typedef struct
{
  Change changes;
  char *notice; /* or NULL */
  gboolean telling;
  guint timer;
  TutorListener listener;
  gpointer listener_data;
} Updates;

/* Anyone may read the fields. Only the functions below change them, so that the listener hears. */
typedef struct
{
  Limits limits;
  Draft *draft;       /* may be NULL if the setup is fixed */
  gboolean is_fixed;  /* the setup is not made from the draft, which then is only borrowed */
  gboolean authoring; /* the bookmarks or the text have been edited since opening */
  Walk *walk;
  const Setup *setup; /* the walk's */
  Moment moment;      /* of the step on screen */
  gboolean has_preview;
  Moment preview;   /* of the node that is pointed at */
  guint64 lit_node; /* pointed at in a picture, or NO_NODE */
  Mode mode;
  gboolean visible;
  gboolean swapped; /* the second view has traded places with the tree */
  gboolean shows_map;

  Navigation navigation;
  Playback playback;
  Quiz quiz;
  SideSearches sides;
  Updates updates;
} Tutor;

/* Takes @draft. If that is NULL, the tab opens on the puzzle's first example. */
Tutor *tutor_new (const Puzzle *puzzle, Draft *draft, Limits limits);

/* A tab whose puzzle cannot be edited, and need not be in the registry. @draft may be NULL.
 * Otherwise it holds the notes, the bookmarks and the place to begin at, and must outlive the
 * tutor. */
Tutor *tutor_new_fixed (const Setup *setup, Draft *draft, Limits limits);

/* Gives such a tab another setup of the same puzzle, from its first step. */
void tutor_set_setup (Tutor *tutor, const Setup *setup);
void tutor_free (Tutor *tutor);
void tutor_listen (Tutor *tutor, TutorListener listener, gpointer data);

/* A hidden tab searches only a little way ahead. */
void tutor_set_visible (Tutor *tutor, gboolean visible);
void tutor_set_mode (Tutor *tutor, Mode mode);
void tutor_set_swapped (Tutor *tutor, gboolean swapped);

/* The map is kept up to date only while it is shown. */
void tutor_set_shows_map (Tutor *tutor, gboolean shows_map);
void tutor_zoom_map (Tutor *tutor, const OutlineRoot *root);

/* Does a slice of work, tells the listener, and arranges to be called again while there is more. */
void tutor_update (Tutor *tutor, Change changes);

/* Has the next slice come soon, without doing it now. */
void tutor_wake (Tutor *tutor);
gboolean tutor_is_idle (const Tutor *tutor);

/* state.c. The document is NULL if there is no draft. */
Document *tutor_get_document (const Tutor *tutor);
int tutor_count_bookmarks (const Tutor *tutor);

/* Whether this is the last bookmark of a lesson that ships, from which the next one follows. */
gboolean tutor_has_ended_lesson (const Tutor *tutor);

/* Whether the cursor is still on its way to a step. */
gboolean tutor_is_moving (const Tutor *tutor);
gboolean tutor_is_at_last_step (const Tutor *tutor);

/* The moment for the pictures: the student's own, one pointed at or asked about, or the step's. */
Moment tutor_get_pictured (const Tutor *tutor);
char *tutor_get_sentence (const Tutor *tutor);

/* Whether totals and the rest of the search would give a question or a lesson away. */
gboolean tutor_keeps_secrets (const Tutor *tutor);

/* Whether a lesson has yet to say which techniques are safe. */
gboolean tutor_is_discreet (const Tutor *tutor);

/* editing.c. The first four need a draft. */
void tutor_open (Tutor *tutor, Document *document, Origin origin);
void tutor_set_text (Tutor *tutor, const char *text, gboolean keystroke);
/* For an edit in the picture, which then shows the new search as far as it showed the old one. */
void tutor_redraw_puzzle (Tutor *tutor, const char *text);
void tutor_set_case (Tutor *tutor, int index);
void tutor_set_techniques (Tutor *tutor, TechniqueSet techniques);
void tutor_set_strategy (Tutor *tutor, const Strategy *strategy);
void tutor_set_limits (Tutor *tutor, Limits limits);

/* In play by hand, the first two take a move if there is one. */
void tutor_undo (Tutor *tutor);
void tutor_redo (Tutor *tutor);
void tutor_undo_edit (Tutor *tutor);

/* Writes the techniques and the place into the document, as a save needs them. */
void tutor_record_place (Tutor *tutor);

/* Puts a bookmark of this step after the last one passed. Returns its index, or NO_BOOKMARK. */
int tutor_add_bookmark (Tutor *tutor);
void tutor_bookmarks_changed (Tutor *tutor);

/* navigation.c */
void tutor_go_to_step (Tutor *tutor, guint64 step);
void tutor_go_to_node (Tutor *tutor, guint64 node);
void tutor_go_to_place (Tutor *tutor, const Place *place);
void tutor_go_to_event (Tutor *tutor, EventSet kinds, gboolean forward);
void tutor_go_to_bookmark (Tutor *tutor, int index);
void tutor_go_to_loss (Tutor *tutor);

/* Switches to @techniques, and goes to the loss as soon as it is known. */
void tutor_show_loss (Tutor *tutor, TechniqueSet techniques);
void tutor_go_to_hand (Tutor *tutor);

/* Goes to the step that stored @string, and says which side did. Breadth first only. */
void tutor_look_up (Tutor *tutor, const char *string);
void tutor_step (Tutor *tutor);
void tutor_step_back (Tutor *tutor);
void tutor_step_over (Tutor *tutor);
void tutor_step_out (Tutor *tutor);
void tutor_advance (Tutor *tutor);
void tutor_retreat (Tutor *tutor);
void tutor_answer (Tutor *tutor, int choice);

/* playback.c */
void tutor_set_playing (Tutor *tutor, gboolean playing);
void tutor_set_speed (Tutor *tutor, int speed);

/* Steps a second, or 0 for as many as the search can take. */
guint speed_get_rate (int speed);

/* tutor.c */
void tutor_set_stopped (Tutor *tutor, gboolean stopped);
void tutor_toggle_ghost (Tutor *tutor);

/* Pictures the node at the end of @path, or the step again if @path is NULL. */
void tutor_preview (Tutor *tutor, const Path *path, Verdict verdict);

/* The node that is pointed at in a picture, for the tree to light; or NO_NODE. */
void tutor_light_node (Tutor *tutor, guint64 node);

/* The listener is told later, so this may be called during a layout. */
void tutor_drop_preview (Tutor *tutor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tutor, tutor_free)
