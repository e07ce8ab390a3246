#include "document/draft.h"

#include "document/bookmarks.h"
#include "document/comments.h"
#include "document/keys.h"
#include "document/storage.h"

#include <glib/gi18n.h>
#include <string.h>

#define DRAFT_GROUP "Search Tutor Draft"
#define MOST_UNDOS 200
#define TYPING_PAUSE G_USEC_PER_SEC

static const char *const origin_kinds[] = { "file", "built-in", "unsaved", "generated" };

static void
origin_clear (Origin *origin)
{
  g_clear_pointer (&origin->name, g_free);
  g_clear_pointer (&origin->fingerprint, g_free);
}

static void
set_origin (Draft *self, Origin origin)
{
  Origin copy = { origin.kind, g_strdup (origin.name), g_strdup (origin.fingerprint) };

  origin_clear (&self->origin);
  self->origin = copy;
  self->file_differs = FALSE;
}

static GKeyFile *
copy_keys (const Draft *self)
{
  g_autofree char *data = comments_write_keys (self->document->keys, NULL);

  return keys_parse (data, NULL);
}

static char *
compute_digest (const Draft *self)
{
  static const char *const fleeting[] = {
    "Strategy", "Techniques", "Step", "Path", "Event", "Case"
  };
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_auto (GStrv) groups = g_key_file_get_groups (self->document->keys, NULL);

  g_checksum_update (checksum, (const guchar *) self->typed, -1);
  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (self->document->keys, *group, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        {
          g_autofree char *value = g_key_file_get_value (self->document->keys, *group, *key, NULL);
          g_autofree char *line = g_strjoin ("\n", *group, *key, value, NULL);
          gboolean counts = !key_is_comment (*key);

          for (gsize i = 0; i < G_N_ELEMENTS (fleeting); i++)
            counts &= !g_str_equal (*group, MAIN_GROUP) || !g_str_equal (*key, fleeting[i]);
          if (counts)
            g_checksum_update (checksum, (const guchar *) line, -1);
        }
    }
  return g_strdup (g_checksum_get_string (checksum));
}

static void
type_text (Draft *self, const char *text)
{
  char *copy = g_strdup (text);

  g_free (self->typed);
  self->typed = copy;
  g_clear_error (&self->fault);
  g_ptr_array_set_size (self->warnings, 0);
  document_set_text (self->document, copy, self->warnings, &self->fault);
}

static void
mark_clean (Draft *self)
{
  g_free (self->baseline);
  self->baseline = compute_digest (self);
}

static void
adopt (Draft *self, Document *document, Origin origin)
{
  g_clear_pointer (&self->document, document_free);
  self->document = document;
  self->generation++;
  self->typed_at = 0;
  /* Left until the first switch of a technique, this would count as an edit. */
  bookmarks_pin_techniques (document, G_MAXUINT);
  type_text (self, document->text);
  set_origin (self, origin);
  mark_clean (self);
}

Draft *
draft_new (Document *document, Origin origin)
{
  Draft *self = g_new0 (Draft, 1);

  self->warnings = text_warnings_new ();
  self->undo = g_ptr_array_new_with_free_func (g_free);
  self->redo = g_ptr_array_new_with_free_func (g_free);
  adopt (self, document, origin);
  return self;
}

Draft *
draft_new_example (const Puzzle *puzzle, int index)
{
  const Example *example = &puzzle->examples[index];

  return draft_new (document_from_text (example->text, puzzle, NULL, NULL),
                    (Origin){ ORIGIN_BUILT_IN, (char *) example->title });
}

const char *
origin_get_lesson (const Origin *origin)
{
  return origin->kind == ORIGIN_BUILT_IN && g_str_has_prefix (origin->name, LESSON_PREFIX)
           ? origin->name + strlen (LESSON_PREFIX)
           : NULL;
}

void
draft_free (Draft *self)
{
  document_free (self->document);
  g_clear_error (&self->fault);
  origin_clear (&self->origin);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->undo);
  g_ptr_array_unref (self->redo);
  g_free (self->typed);
  g_free (self->baseline);
  g_free (self);
}

void
draft_begin_edit (Draft *self, gboolean keystroke)
{
  gint64 now = g_get_monotonic_time ();

  if (!keystroke || self->typed_at == 0 || now - self->typed_at > TYPING_PAUSE)
    g_ptr_array_add (self->undo, draft_write (self));
  if (self->undo->len > MOST_UNDOS)
    g_ptr_array_remove_index (self->undo, 0);
  g_ptr_array_set_size (self->redo, 0);
  self->typed_at = keystroke ? now : 0;
}

void
draft_replace (Draft *self, Document *document, Origin origin)
{
  draft_begin_edit (self, FALSE);
  adopt (self, document, origin);
}

void
draft_set_text (Draft *self, const char *text, gboolean keystroke)
{
  if (g_str_equal (text, self->typed))
    return;
  draft_begin_edit (self, keystroke);
  type_text (self, text);
}

char *
draft_write (const Draft *self)
{
  g_autoptr (GKeyFile) keys = copy_keys (self);
  g_autofree char *name =
    g_uri_escape_string (self->origin.name != NULL ? self->origin.name : "", "/ ", TRUE);

  g_key_file_set_string (keys, DRAFT_GROUP, "Typed", self->typed);
  g_key_file_set_string (keys, DRAFT_GROUP, "Origin", origin_kinds[self->origin.kind]);
  g_key_file_set_string (keys, DRAFT_GROUP, "Name", name);
  g_key_file_set_string (keys, DRAFT_GROUP, "Fingerprint",
                         self->origin.fingerprint != NULL ? self->origin.fingerprint : "");
  g_key_file_set_string (keys, DRAFT_GROUP, "Baseline", self->baseline);
  return comments_write_keys (keys, NULL);
}

static Origin
read_origin (GKeyFile *keys)
{
  g_autofree char *kind = keys_get_text (keys, DRAFT_GROUP, "Origin");
  g_autofree char *escaped = keys_get_text (keys, DRAFT_GROUP, "Name");
  Origin origin = { ORIGIN_UNSAVED, *escaped != '\0' ? g_uri_unescape_string (escaped, NULL) : NULL,
                    keys_get_text (keys, DRAFT_GROUP, "Fingerprint") };

  for (OriginKind each = 0; each < G_N_ELEMENTS (origin_kinds); each++)
    if (g_str_equal (kind, origin_kinds[each]) && (origin.name != NULL || each == ORIGIN_GENERATED))
      origin.kind = each;
  return origin;
}

/* Takes @document, which was read from what draft_write() gave. */
static void
restore (Draft *self, Document *document)
{
  g_autofree char *typed = g_key_file_has_key (document->keys, DRAFT_GROUP, "Typed", NULL)
                             ? keys_get_text (document->keys, DRAFT_GROUP, "Typed")
                             : NULL;
  char *baseline = keys_get_text (document->keys, DRAFT_GROUP, "Baseline");
  Origin origin = read_origin (document->keys);

  comments_outlive_group (document->keys, DRAFT_GROUP);
  adopt (self, document, origin);
  origin_clear (&origin);
  if (typed != NULL)
    type_text (self, typed);
  g_free (self->baseline);
  self->baseline = baseline;
}

Draft *
draft_read (const char *data, const Puzzle *puzzle)
{
  Document *document = g_utf8_validate (data, -1, NULL) && keys_are_in (data)
                         ? document_from_text (data, puzzle, NULL, NULL)
                         : NULL;

  if (document == NULL)
    return NULL;

  Draft *self = draft_new_example (document->detection.puzzle, 0);

  restore (self, document);
  return self;
}

static gboolean
travel (Draft *self, GPtrArray *from, GPtrArray *to)
{
  g_autofree char *data = from->len > 0 ? g_ptr_array_steal_index (from, from->len - 1) : NULL;
  Document *document =
    data != NULL ? document_from_text (data, self->document->detection.puzzle, NULL, NULL) : NULL;

  if (document == NULL)
    return FALSE;
  g_ptr_array_add (to, draft_write (self));
  restore (self, document);
  return TRUE;
}

gboolean
draft_undo (Draft *self)
{
  return travel (self, self->undo, self->redo);
}

gboolean
draft_redo (Draft *self)
{
  return travel (self, self->redo, self->undo);
}

gboolean
draft_is_edited (const Draft *self)
{
  g_autofree char *digest = compute_digest (self);

  return !g_str_equal (digest, self->baseline);
}

gboolean
draft_is_unsaved (const Draft *self)
{
  return self->origin.kind == ORIGIN_UNSAVED || self->file_differs || draft_is_edited (self);
}

char *
draft_digest_work (const Draft *self)
{
  if (self->origin.kind == ORIGIN_BUILT_IN && origin_get_lesson (&self->origin) == NULL
      && !draft_is_edited (self))
    return g_strdup ("");

  g_autofree char *digest = compute_digest (self);
  g_autofree char *whole = g_strconcat (digest, self->origin.name, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, whole, -1);
}

char *
draft_get_title (const Draft *self)
{
  g_autofree char *title = document_get_note (self->document, "Title");

  if (self->origin.kind == ORIGIN_FILE)
    return g_filename_display_basename (self->origin.name);
  if (*title != '\0')
    return g_steal_pointer (&title);
  return g_utf8_make_valid (self->origin.name != NULL ? _ (self->origin.name) : _ ("Untitled"), -1);
}

gboolean
draft_file_has_changed (const Draft *self, const char *path)
{
  return self->origin.kind == ORIGIN_FILE && g_str_equal (self->origin.name, path)
         && storage_has_changed (path, self->origin.fingerprint);
}

/* Earlier states of the same work now belong to the saved file too. */
static void
rebase_history (GPtrArray *history, const char *old_baseline, const Draft *self)
{
  g_autofree char *current = draft_write (self);
  g_autoptr (GKeyFile) now = keys_parse (current, NULL);

  for (guint i = 0; i < history->len; i++)
    {
      static const char *const moved[] = { "Origin", "Name", "Fingerprint", "Baseline" };
      g_autoptr (GKeyFile) keys = keys_parse (g_ptr_array_index (history, i), NULL);
      g_autofree char *baseline = keys_get_text (keys, DRAFT_GROUP, "Baseline");

      if (!g_str_equal (baseline, old_baseline))
        continue;
      for (gsize key = 0; key < G_N_ELEMENTS (moved); key++)
        {
          g_autofree char *value = g_key_file_get_value (now, DRAFT_GROUP, moved[key], NULL);

          g_key_file_set_value (keys, DRAFT_GROUP, moved[key], value);
        }
      g_free (history->pdata[i]);
      history->pdata[i] = comments_write_keys (keys, NULL);
    }
}

gboolean
draft_save (Draft *self, const char *path, gboolean *recoded, GError **error)
{
  g_autofree char *contents = document_write (self->document, path);
  g_autoptr (GBytes) bytes = storage_match_form (path, contents, recoded);
  g_autofree char *fingerprint = storage_fingerprint (bytes);
  g_autofree char *old_baseline = g_strdup (self->baseline);

  if (self->fault != NULL)
    {
      g_propagate_error (error, g_error_copy (self->fault));
      return FALSE;
    }
  if (!document_check_size (g_bytes_get_size (bytes), error)
      || !storage_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return FALSE;
  set_origin (self, (Origin){ ORIGIN_FILE, (char *) path, fingerprint });
  /* Bookmarks that the format left out are still unsaved. */
  if (path_is_puzzle_file (path) || bookmarks_count (self->document) == 0)
    mark_clean (self);
  rebase_history (self->undo, old_baseline, self);
  rebase_history (self->redo, old_baseline, self);
  return TRUE;
}
