#include "app/window/library.h"

#include "app/dialogs/lessons-dialog.h"
#include "app/settings.h"
#include "app/tabs/puzzle/puzzle-tab.h"
#include "app/window/actions.h"
#include "app/window/tab-choice.h"
#include "platform/background-job.h"
#include "tools/generate.h"

#include <glib/gi18n.h>

struct Library
{
  StWorkspace *workspace;
  GActionMap *map;
  GSettings *settings;
  GMenu *examples_menu;
  BackgroundJob *generating;
};

/* A new puzzle that is being made on another thread. */
typedef struct
{
  const Puzzle *puzzle;
  Size size;
  char *text; /* the result, or NULL */
} Order;

/* These three are NULL unless the selected tab has one. */
static const Draft *
get_draft (Library *self)
{
  return st_puzzle_tab_get_draft (st_workspace_get_tab (self->workspace));
}

static const Puzzle *
get_puzzle (Library *self)
{
  return get_draft (self) != NULL ? get_draft (self)->document->detection.puzzle : NULL;
}

static const char *
get_lesson (Library *self)
{
  return get_draft (self) != NULL ? origin_get_lesson (&get_draft (self)->origin) : NULL;
}

static void
open_example (Library *self, const Puzzle *puzzle, int index)
{
  for (int i = 0; puzzle != NULL && puzzle->examples[i].text != NULL; i++)
    if (i == index)
      tab_choice_open (self->workspace,
                       document_from_text (puzzle->examples[i].text, puzzle, NULL, NULL),
                       ORIGIN_BUILT_IN, puzzle->examples[i].title);
}

static void
on_example (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_example (self, get_puzzle (self), g_variant_get_int32 (parameter));
}

static void
on_open_example (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *id = NULL;
  int index = 0;

  g_variant_get (parameter, "(&si)", &id, &index);
  open_example (self, puzzle_find (id), index);
}

static void
on_counterexample (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Library *self = data;
  const Tutor *tutor = st_workspace_get_tutor (self->workspace);
  const Setup *setup = tutor != NULL ? tutor->setup : NULL;
  const Technique *mistake = setup != NULL ? setup_get_first_mistake (setup) : NULL;

  if (mistake == NULL)
    return;

  Document *document = document_from_text (mistake->counterexample, setup->puzzle, NULL, NULL);

  document_set_place (
    document, &(SavedPlace){ TRUE, puzzle_get_preset (setup->puzzle, PRESET_TEXTBOOK)
                                     | TECHNIQUE_BIT (mistake - setup->puzzle->techniques) });
  tab_choice_open (self->workspace, document, ORIGIN_BUILT_IN, mistake->title);
}

static void
open_lesson (Library *self, const char *id)
{
  g_autofree char *name = g_strconcat (LESSON_PREFIX, id, NULL);
  Document *document = lessons_load (id);
  StPage *page = st_workspace_get_page (self->workspace);

  if (page != NULL)
    st_banners_announce (st_page_get_banners (page), NULL, NULL, NULL);
  if (document != NULL)
    tab_choice_open (self->workspace, document, ORIGIN_BUILT_IN, name);
}

static void
on_lesson (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_lesson (self, g_variant_get_string (parameter, NULL));
}

static void
on_first_lesson (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_auto (GStrv) ids = lessons_list ();

  open_lesson (self, ids[0]);
}

static void
on_lessons (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Library *self = data;

  st_lessons_dialog_show (st_workspace_get_window (self->workspace), self->settings);
}

/* After the last lesson comes their list. */
static void
on_next_lesson (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *next = lessons_get_next (get_lesson (self));

  if (next != NULL)
    open_lesson (self, next);
  else
    on_lessons (action, parameter, self);
}

static void
generate (gpointer data, GCancellable *cancellable)
{
  Order *order = data;

  order->text = generate_puzzle (order->puzzle, order->size, g_random_int (), cancellable);
}

static void
open_generated (gpointer owner, gpointer data)
{
  Library *self = owner;
  const Order *order = data;

  if (order->text == NULL)
    return;

  Document *document = document_from_text (order->text, order->puzzle, NULL, NULL);

  tab_choice_open (self->workspace, document, ORIGIN_GENERATED, NULL);
}

static void
order_free (gpointer data)
{
  Order *order = data;

  g_free (order->text);
  g_free (order);
}

static void
on_new_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const BackgroundSteps steps = { generate, open_generated, order_free };
  Library *self = data;
  Order order = { get_puzzle (self) };

  if (order.puzzle == NULL || !size_from_name (g_variant_get_string (parameter, NULL), &order.size))
    return;
  background_job_start (&self->generating, &steps, g_memdup2 (&order, sizeof order), self);
}

static void
on_switched (Library *self)
{
  const Puzzle *puzzle = get_puzzle (self);

  g_menu_remove_all (self->examples_menu);
  for (int i = 0; puzzle != NULL && puzzle->examples[i].text != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("win.example(%d)", i);

      g_menu_append (self->examples_menu, _ (puzzle->examples[i].title), action);
    }
  actions_enable (self->map, "new-puzzle", puzzle != NULL);
  actions_enable (self->map, "next-lesson", get_lesson (self) != NULL);
}

static void
on_tab_changed (Library *self, StTab *tab, Change changes)
{
  const Tutor *tutor = st_workspace_get_tutor (self->workspace);
  const char *lesson = get_lesson (self);

  actions_enable (self->map, "next-lesson", lesson != NULL);
  if (!(changes & CHANGE_NEWS) || tutor == NULL || lesson == NULL
      || tutor->navigation.bookmark != tutor_count_bookmarks (tutor) - 1
      || settings_list_has (self->settings, "finished-lessons", lesson))
    return;
  settings_list_add (self->settings, "finished-lessons", lesson, G_MAXUINT);
  /* Its title may now warn of a mistake. */
  st_tab_tell (st_workspace_get_tab (self->workspace), CHANGE_DRAFT);
}

Library *
library_new (StWorkspace *workspace, GActionMap *map, GSettings *settings, GMenu *examples_menu)
{
  static const GActionEntry entries[] = {
    { "example", on_example, "i" },
    { "open-example", on_open_example, "(si)" },
    { "counterexample", on_counterexample },
    { "lesson", on_lesson, "s" },
    { "first-lesson", on_first_lesson },
    { "next-lesson", on_next_lesson },
    { "lessons", on_lessons },
    { "new-puzzle", on_new_puzzle, "s" },
  };
  Library *self = g_new (Library, 1);

  *self = (Library){ workspace, map, settings, examples_menu };
  actions_add (map, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (workspace, "switched", G_CALLBACK (on_switched), self);
  g_signal_connect_swapped (workspace, "tab-changed", G_CALLBACK (on_tab_changed), self);
  on_switched (self);
  return self;
}

void
library_free (Library *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  background_job_drop (&self->generating);
  g_free (self);
}
