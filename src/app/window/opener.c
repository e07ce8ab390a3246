#include "app/window/opener.h"

#include "app/dialogs/dialogs.h"
#include "app/settings.h"
#include "app/tabs/puzzle/puzzle-tab.h"
#include "app/tabs/test/problem-tab.h"
#include "app/tabs/test/test-tab.h"
#include "app/window/actions.h"
#include "app/window/tab-choice.h"
#include "document/storage.h"

#include <glib/gi18n.h>

#define MOST_WARNINGS 3
#define OTHER_READING "other-reading"

struct Opener
{
  StWorkspace *workspace;
  GSettings *settings;
};

/* Some bytes, and one way to read them. */
typedef struct
{
  GBytes *bytes;
  char *path; /* NULL for text that has no file */
  char *name; /* for messages */
  ReadHints hints;
} Reading;

static void
reading_free (Reading *reading)
{
  g_bytes_unref (reading->bytes);
  g_free (reading->path);
  g_free (reading->name);
  g_free (reading);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reading, reading_free)

/* NULL if @document is the only way to read it. */
static Reading *
find_other_reading (const Reading *reading, const Document *document)
{
  const Puzzle *rival =
    document->rival_encoding != NULL ? document->detection.puzzle : document->detection.rival;

  if (rival == NULL)
    return NULL;

  Reading other = { g_bytes_ref (reading->bytes),
                    g_strdup (reading->path),
                    g_strdup (reading->name),
                    { rival, document->rival_encoding } };

  return g_memdup2 (&other, sizeof other);
}

static char *
describe_offer (const ReadHints *hints)
{
  return g_strdup_printf (_ ("Read as %s"),
                          hints->encoding != NULL ? hints->encoding : _ (hints->puzzle->title));
}

static char *
refuse (Opener *self, const GError *error, const char *name)
{
  char *message = text_error_describe (error, name);

  show_error (st_workspace_get_window (self->workspace), _ ("Cannot Open This Puzzle"), message);
  return message;
}

/* After its last semicolon a warning may name an option, where the window has a button. */
static void
drop_option (char *warning)
{
  char *advice = g_strrstr (warning, "；");

  if (advice == NULL)
    advice = g_strrstr (warning, "; ");
  if (advice != NULL
      && (strstr (advice, "--puzzle") != NULL || strstr (advice, "--encoding") != NULL))
    *advice = '\0';
}

static char *
join_warnings (const GPtrArray *warnings, const char *name, gboolean offers_choice)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (warnings->len, MOST_WARNINGS); i++)
    {
      g_autofree char *line = text_error_describe (g_ptr_array_index (warnings, i), name);

      if (offers_choice)
        drop_option (line);
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }
  return g_strdup (text->str);
}

static void
apply_launch (Document *document, const Launch *launch)
{
  g_auto (SavedPlace) saved = document_get_place (document);
  g_autoptr (Setup) setup = options_get_setup (&launch->options, document, PRESET_TEXTBOOK);

  saved.techniques = setup->techniques;
  if (launch->options.strategy != NULL)
    saved.strategy = setup->strategy;
  saved.has_techniques |= options_name_techniques (&launch->options);
  if (launch->has_step)
    {
      saved.has_step = TRUE;
      saved.step = launch->step;
      saved.has_place = FALSE;
    }
  bookmarks_pin_techniques (document, saved.techniques);
  document_set_place (document, &saved);
}

/* In a lesson, the notes of the bookmarks take the place of the file's own. */
static void
introduce (StPage *page)
{
  const Document *document = tutor_get_document (st_pane_get_tutor (page));
  g_autofree char *notes = document_get_note (document, "Notes");

  if (bookmarks_count (document) > 0 && *notes != '\0')
    st_banners_introduce (st_page_get_banners (page), notes);
}

/* Takes @other, which may be NULL. */
static void
announce (StPage *page, const Reading *reading, const GPtrArray *warnings, Reading *other)
{
  g_autofree char *offer = other != NULL ? describe_offer (&other->hints) : NULL;
  g_autofree char *text =
    warnings->len > 0 ? join_warnings (warnings, reading->name, other != NULL) : NULL;

  st_banners_announce (st_page_get_banners (page), text, offer, "win.read-otherwise");
  g_object_set_data_full (G_OBJECT (page), OTHER_READING, other,
                          other != NULL ? (GDestroyNotify) reading_free : NULL);
  if (text == NULL && reading->path != NULL)
    introduce (page);
}

/* @old is the tab to replace, or NULL for the usual choice. */
static char *
open_reading (Opener *self, const Reading *reading, const Launch *launch, StTab *old)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  Document *document = document_from_bytes (reading->bytes, reading->hints, warnings, &error);

  if (document == NULL)
    return refuse (self, error, reading->name);

  g_autofree char *fingerprint = storage_fingerprint (reading->bytes);
  Origin origin = { reading->path != NULL ? ORIGIN_FILE : ORIGIN_UNSAVED, reading->path,
                    fingerprint };
  Reading *other = find_other_reading (reading, document);

  if (launch != NULL)
    apply_launch (document, launch);
  if (old == NULL)
    old = tab_choice_choose (self->workspace, document->detection.puzzle, &origin);
  announce (tab_choice_put (self->workspace, document, origin, old), reading, warnings, other);
  if (reading->path != NULL)
    settings_add_recent (self->settings, reading->path);
  return NULL;
}

static ReadHints
get_hints (const Launch *launch)
{
  return launch != NULL ? launch->options.hints : (ReadHints){ 0 };
}

char *
opener_open_bytes (Opener *self, GBytes *bytes, const char *name, const Launch *launch)
{
  g_autoptr (GError) error = NULL;

  if (!storage_check_size (g_bytes_get_size (bytes), &error))
    return refuse (self, error, name);
  return open_reading (self, &(Reading){ bytes, NULL, (char *) name, get_hints (launch) }, launch,
                       NULL);
}

void
opener_apply (Opener *self, const Launch *launch)
{
  StTab *tab = st_workspace_get_tab (self->workspace);
  Tutor *tutor =
    ST_IS_PUZZLE_TAB (tab) ? st_pane_get_tutor (st_puzzle_tab_start (ST_PUZZLE_TAB (tab))) : NULL;

  if (tutor != NULL && options_name_techniques (&launch->options))
    {
      g_autoptr (Setup) setup =
        options_get_setup (&launch->options, tutor_get_document (tutor), PRESET_TEXTBOOK);

      tutor_set_strategy (tutor, setup->strategy);
      tutor_set_techniques (tutor, setup->techniques);
    }
  if (tutor != NULL && launch->has_step)
    tutor_go_to_step (tutor, launch->step);
}

/* A puzzle is read anew, unless that would lose edits. */
static gboolean
show_if_open (Opener *self, StTab *tab, const Launch *launch)
{
  const Draft *draft = st_puzzle_tab_get_draft (tab);

  if (tab == NULL || (draft != NULL && !draft_is_edited (draft)))
    return FALSE;
  st_workspace_select (self->workspace, tab);
  if (launch != NULL)
    opener_apply (self, launch);
  if (draft != NULL)
    st_workspace_toast (self->workspace, _ ("This file is open already, with unsaved changes"));
  return TRUE;
}

static void
open_other_kind (Opener *self, const char *path, const Launch *launch, GError **error)
{
  StTab *tab = tab_kind_of_path (path)->open (path, launch, error);

  if (tab == NULL)
    return;
  st_test_tab_follow (tab, st_workspace_get_tab (self->workspace));
  st_workspace_put (self->workspace, tab, tab_choice_find_empty (self->workspace));
  settings_add_recent (self->settings, path);
}

char *
opener_open_file (Opener *self, GFile *file, const Launch *launch)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_file_get_path (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) bytes = NULL;
  StTab *open = path != NULL ? tab_choice_find_path (self->workspace, path) : NULL;

  if (path != NULL && st_problem_tab_take_program (st_workspace_get_tab (self->workspace), path))
    return NULL;
  if (ST_IS_PROBLEM_TAB (st_workspace_get_tab (self->workspace)))
    st_test_tab_follow (open, st_workspace_get_tab (self->workspace));
  if (show_if_open (self, open, launch))
    return NULL;
  if (path == NULL)
    text_fail (&error, START_OF_TEXT, _ ("this is not on this computer; expected a local file"));
  else if (tab_kind_of_path (path) != NULL)
    open_other_kind (self, path, launch, &error);
  else
    bytes = storage_read_regular (path, &error);
  if (bytes != NULL)
    return open_reading (self, &(Reading){ bytes, path, name, get_hints (launch) }, launch, open);
  return error != NULL ? refuse (self, error, name) : NULL;
}

static void
on_read_otherwise (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Opener *self = data;
  StTab *tab = st_workspace_get_tab (self->workspace);
  StPage *page = st_tab_get_page (tab);
  g_autoptr (Reading) other =
    page != NULL ? g_object_steal_data (G_OBJECT (page), OTHER_READING) : NULL;

  if (other == NULL)
    return;
  st_banners_announce (st_page_get_banners (page), NULL, NULL, NULL);
  g_free (
    open_reading (self, other, NULL, draft_is_edited (st_puzzle_tab_get_draft (tab)) ? NULL : tab));
}

static void
on_reload (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Opener *self = data;
  StTab *tab = st_workspace_get_tab (self->workspace);
  const Draft *draft = st_puzzle_tab_get_draft (tab);
  g_autoptr (GError) error = NULL;

  if (draft == NULL || draft->origin.kind != ORIGIN_FILE
      || st_puzzle_tab_reload (ST_PUZZLE_TAB (tab), &error))
    return;

  g_autofree char *name = g_filename_display_name (draft->origin.name);

  g_free (refuse (self, error, name));
}

Opener *
opener_new (StWorkspace *workspace, GActionMap *map, GSettings *settings)
{
  static const GActionEntry entries[] = { { "read-otherwise", on_read_otherwise },
                                          { "reload", on_reload } };
  Opener *self = g_new (Opener, 1);

  *self = (Opener){ workspace, settings };
  actions_add (map, entries, G_N_ELEMENTS (entries), self);
  return self;
}

void
opener_free (Opener *self)
{
  g_free (self);
}
