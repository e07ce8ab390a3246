/* Reading a puzzle into its tab, without losing what is there. */
#include "app/window/window-private.h"

#include "app/dialogs/dialogs.h"
#include "document/bookmarks.h"
#include "document/storage.h"

#include <glib/gi18n.h>

#define MOST_WARNINGS 3

/* A document on its way into its tab, which may have to wait for an answer. */
typedef struct
{
  StWindow *window;
  Document *document;
  Origin origin;
  char *warning;
  Alternative alternative;
} Incoming;

void
alternative_clear (Alternative *alternative)
{
  g_clear_pointer (&alternative->bytes, g_bytes_unref);
  g_clear_pointer (&alternative->path, g_free);
}

static void
clear_incoming (gpointer data)
{
  Incoming *incoming = data;

  g_clear_pointer (&incoming->document, document_free);
  alternative_clear (&incoming->alternative);
  g_free (incoming->origin.name);
  g_free (incoming->origin.fingerprint);
  g_free (incoming->warning);
}

static void
release_incoming (gpointer incoming)
{
  g_rc_box_release_full (incoming, clear_incoming);
}

static Incoming *
incoming_new (StWindow *self, Document *document, OriginKind kind, const char *name)
{
  Incoming *incoming = g_rc_box_new0 (Incoming);

  *incoming = (Incoming){ self, document, { kind, g_strdup (name) } };
  return incoming;
}

static char *
describe_alternative (const Incoming *incoming)
{
  const ReadHints *hints = &incoming->alternative.hints;

  if (incoming->alternative.bytes == NULL)
    return NULL;
  return g_strdup_printf (_ ("Read as %s"),
                          hints->encoding != NULL ? hints->encoding : _ (hints->puzzle->title));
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

static gboolean
enter_tab (gpointer data)
{
  Incoming *incoming = data;
  StWindow *self = incoming->window;
  StPage *page = st_window_get_page_of (self, incoming->document->detection.puzzle);
  g_autofree char *offer = describe_alternative (incoming);

  st_window_show_puzzle (self, incoming->document->detection.puzzle);
  tutor_open (st_pane_get_tutor (page), g_steal_pointer (&incoming->document), incoming->origin);
  st_banners_announce (st_page_get_banners (page), incoming->warning, offer, "win.read-otherwise");
  if (incoming->origin.kind == ORIGIN_FILE && incoming->warning == NULL)
    introduce (page);
  if (incoming->origin.kind == ORIGIN_FILE)
    window_add_recent (self, incoming->origin.name);
  if (offer != NULL)
    {
      alternative_clear (&self->alternative);
      self->alternative = incoming->alternative;
      incoming->alternative = (Alternative){ NULL };
    }
  st_page_focus (page);
  return G_SOURCE_REMOVE;
}

/* If the tab was saved to the very file that is coming in, what was read of it is out of date. */
static gboolean
enter_saved_tab (gpointer data)
{
  Incoming *incoming = data;
  StPage *page = st_window_get_page_of (incoming->window, incoming->document->detection.puzzle);

  if (g_strcmp0 (tutor_get_draft (st_pane_get_tutor (page))->origin.name, incoming->origin.name)
      != 0)
    enter_tab (incoming);
  return G_SOURCE_REMOVE;
}

static void
on_replace_answer (GtkWindow *window, const char *answer, gpointer data)
{
  Incoming *incoming = data;

  if (g_str_equal (answer, "discard"))
    enter_tab (incoming);
  else
    window_save_page (
      incoming->window,
      st_window_get_page_of (incoming->window, incoming->document->detection.puzzle), FALSE,
      enter_saved_tab, g_rc_box_acquire (incoming), release_incoming);
}

/* Takes @incoming. Opening can always be undone, and asks first where it would replace edits. */
static void
admit (Incoming *incoming)
{
  const Response responses[] = { { "discard", _ ("_Discard"), TRUE },
                                 { "save", _ ("_Save") },
                                 { NULL } };
  const Puzzle *puzzle = incoming->document->detection.puzzle;
  const Draft *draft =
    tutor_get_draft (st_pane_get_tutor (st_window_get_page_of (incoming->window, puzzle)));
  g_autofree char *title = draft_get_title (draft);
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has unsaved changes, and is about to be replaced."), title);

  st_window_show_puzzle (incoming->window, puzzle);
  if (draft_is_edited (draft))
    ask_question (GTK_WINDOW (incoming->window), _ ("Save Changes?"), body, responses,
                  on_replace_answer, incoming, release_incoming);
  else
    {
      enter_tab (incoming);
      release_incoming (incoming);
    }
}

static char *
refuse (StWindow *self, const GError *error, const char *name)
{
  char *message = text_error_describe (error, name);

  show_error (GTK_WINDOW (self), _ ("Cannot Open This Puzzle"), message);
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

  saved.techniques = options_get_techniques (&launch->options, document, PRESET_TEXTBOOK);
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

/* @path is NULL for text that has no file. */
static char *
open_bytes (StWindow *self, GBytes *bytes, const char *path, const char *name, ReadHints hints,
            const Launch *launch)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  Document *document = document_from_bytes (bytes, hints, warnings, &error);

  if (document == NULL)
    return refuse (self, error, name);

  Incoming *incoming =
    incoming_new (self, document, path != NULL ? ORIGIN_FILE : ORIGIN_UNSAVED, path);
  const Puzzle *rival =
    document->rival_encoding != NULL ? document->detection.puzzle : document->detection.rival;

  if (launch != NULL)
    apply_launch (document, launch);
  if (rival != NULL)
    incoming->alternative =
      (Alternative){ g_bytes_ref (bytes), g_strdup (path), { rival, document->rival_encoding } };
  incoming->origin.fingerprint = storage_fingerprint (bytes);
  incoming->warning = warnings->len > 0 ? join_warnings (warnings, name, rival != NULL) : NULL;
  admit (incoming);
  return NULL;
}

char *
st_window_open_file (StWindow *self, GFile *file, const Launch *launch)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_file_get_path (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) bytes = path != NULL ? storage_read_regular (path, &error) : NULL;

  if (path == NULL)
    text_fail (&error, START_OF_TEXT, _ ("this is not on this computer; expected a local file"));
  if (bytes == NULL)
    return refuse (self, error, name);
  return open_bytes (self, bytes, path, name,
                     launch != NULL ? launch->options.hints : (ReadHints){ 0 }, launch);
}

void
st_window_open_text (StWindow *self, const char *text, const char *name)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_free (open_bytes (self, bytes, NULL, name, (ReadHints){ 0 }, NULL));
}

void
window_read_otherwise (StWindow *self)
{
  Alternative alternative = self->alternative;
  g_autofree char *name = alternative.path != NULL ? g_filename_display_name (alternative.path)
                                                   : g_strdup (_ ("clipboard"));

  self->alternative = (Alternative){ NULL };
  st_banners_announce (st_page_get_banners (st_window_get_page (self)), NULL, NULL, NULL);
  if (alternative.bytes != NULL)
    g_free (open_bytes (self, alternative.bytes, alternative.path, name, alternative.hints, NULL));
  alternative_clear (&alternative);
}

void
window_open_document (StWindow *self, Document *document, OriginKind kind, const char *name)
{
  admit (incoming_new (self, document, kind, name));
}
