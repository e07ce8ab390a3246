#include "document/document.h"

#include "document/bookmarks.h"
#include "document/cases.h"
#include "document/comments.h"
#include "document/keys.h"
#include "text/decode.h"
#include "text/format.h"

#include <glib/gi18n.h>

void
document_free (Document *self)
{
  detection_clear (&self->detection);
  g_clear_pointer (&self->keys, g_key_file_unref);
  g_free (self->text);
  g_free (self);
}

gboolean
document_set_text (Document *self, const char *text, GPtrArray *warnings, GError **error)
{
  const Puzzle *kind = self->detection.puzzle;
  Detection detection = { .puzzle = kind };
  /* The input of a watched program may be any text. */
  gboolean needs_reading = kind == NULL || kind->text.parse != NULL;

  if (needs_reading && !detect_puzzle (text, kind, &detection, warnings, error))
    return FALSE;
  g_free (self->text);
  detection_clear (&self->detection);
  self->detection = detection;
  self->text = g_strdup (text);
  if (!g_key_file_has_key (self->keys, MAIN_GROUP, "Format", NULL))
    g_key_file_set_integer (self->keys, MAIN_GROUP, "Format", FILE_FORMAT);
  g_key_file_set_string (self->keys, MAIN_GROUP, "Puzzle", detection.puzzle->id);
  g_key_file_set_string (self->keys, MAIN_GROUP, "Input", text);
  return TRUE;
}

static char *
read_required (Document *self, const char *text, const char *key, GError **error)
{
  gboolean stray = keys_has_stray_backslash (self->keys, MAIN_GROUP, key);
  char *value = stray ? NULL : g_key_file_get_string (self->keys, MAIN_GROUP, key, NULL);

  if (value != NULL)
    return value;
  text_fail (
    error, keys_locate (text, MAIN_GROUP, key),
    stray ? _ ("%s holds a stray backslash; expected \\n for a line break, or \\\\ for a backslash")
          : _ ("the key %s is missing; expected Format, Puzzle and Input"),
    key);
  return NULL;
}

static gboolean
check_format (Document *self, const char *text, GError **error)
{
  g_autofree char *value = read_required (self, text, "Format", error);
  guint64 format = 0;

  if (value == NULL)
    return FALSE;
  if (!g_ascii_string_to_unsigned (g_strstrip (value), 10, 1, G_MAXUINT64, &format, NULL))
    return text_fail (error, keys_locate (text, MAIN_GROUP, "Format"),
                      _ ("“%s” is not a format; expected Format=1"), BRIEF (value));
  if (format > FILE_FORMAT)
    return text_fail (
      error, keys_locate (text, MAIN_GROUP, "Format"),
      _ (
        "this file has format %1$s, and this version reads up to %2$d; upgrade Search Tutor to open it"),
      value, FILE_FORMAT);
  return TRUE;
}

static gboolean
read_kind (Document *self, const char *text, const Puzzle *named, GError **error)
{
  g_autofree char *id = read_required (self, text, "Puzzle", error);
  g_autofree char *ids = puzzle_list_ids ();

  if (id == NULL)
    return FALSE;

  g_autofree char *lower = g_ascii_strdown (g_strstrip (id), -1);

  /* A puzzle that is named need not be in the registry. */
  self->detection.puzzle =
    named != NULL && g_str_equal (lower, named->id) ? named : puzzle_find (lower);
  if (self->detection.puzzle == NULL || (named != NULL && named != self->detection.puzzle))
    return text_fail (error, keys_locate (text, MAIN_GROUP, "Puzzle"),
                      _ ("the puzzle is “%1$s”; expected %2$s"), BRIEF (id),
                      named != NULL ? named->id : ids);
  return TRUE;
}

static void
point_into_file (GError *message, const char *text)
{
  text_error_set_span (
    message, keys_locate_within (text, MAIN_GROUP, "Input", text_error_get_span (message)));
}

static gboolean
read_input (Document *self, const char *text, GPtrArray *warnings, GError **error)
{
  g_autofree char *input = read_required (self, text, "Input", error);
  GError *fault = NULL;

  if (input == NULL)
    return FALSE;
  if (!document_set_text (self, input, warnings, &fault))
    {
      point_into_file (fault, text);
      g_propagate_error (error, fault);
      return FALSE;
    }
  g_ptr_array_foreach (warnings, (GFunc) point_into_file, (gpointer) text);
  return TRUE;
}

static void
check_place (Document *self, const char *group, const char *text, GPtrArray *warnings)
{
  g_auto (SavedPlace) saved =
    saved_place_read (self->keys, group, self->detection.puzzle, text, warnings);

  if (!saved.has_place || *saved.path == NULL || warnings->len > MAX_TECHNIQUES
      || self->detection.input == NULL)
    return;

  g_autoptr (Setup) setup = document_get_setup_at (self, &saved);
  Path path;

  if (!setup_read_path (setup, (const char *const *) saved.path, &path))
    text_warn (warnings, keys_locate (text, group, "Path"),
               _ ("move %d of this path is not legal; the place before it is used"),
               path.length + 1);
}

static gboolean
read_puzzle_file (Document *self, const char *text, const Puzzle *kind, GPtrArray *warnings,
                  GError **error)
{
  self->keys = keys_parse (text, error);
  if (self->keys == NULL || !check_format (self, text, error)
      || !read_kind (self, text, kind, error) || !read_input (self, text, warnings, error))
    return FALSE;

  g_autoptr (GPtrArray) groups = bookmarks_list_groups (self);

  if (groups->len > MAX_BOOKMARKS)
    return text_fail (error, keys_locate (text, g_ptr_array_index (groups, MAX_BOOKMARKS), "Note"),
                      _ ("there are too many bookmarks; expected at most %d, which is the limit"),
                      MAX_BOOKMARKS);
  keys_warn_of_repeats (text, warnings);
  check_place (self, MAIN_GROUP, text, warnings);
  for (guint i = 0; i < groups->len; i++)
    check_place (self, g_ptr_array_index (groups, i), text, warnings);
  bookmarks_renumber (self);
  return TRUE;
}

Document *
document_from_text (const char *text, const Puzzle *kind, GPtrArray *warnings, GError **error)
{
  g_autoptr (Document) self = g_new0 (Document, 1);
  g_autoptr (GPtrArray) found = text_warnings_new ();

  if (keys_are_in (text))
    {
      if (!read_puzzle_file (self, text, kind, found, error))
        return NULL;
    }
  else
    {
      self->keys = g_key_file_new ();
      self->detection.puzzle = kind;
      if (!document_set_text (self, g_str_has_prefix (text, "\uFEFF") ? text + 3 : text, found,
                              error))
        return NULL;
    }
  if (warnings != NULL)
    g_ptr_array_extend_and_steal (warnings, g_steal_pointer (&found));
  return g_steal_pointer (&self);
}

/* A guess matters only where it changes the puzzle, and not where it changes a title. */
static void
warn_of_guess (Document *self, const GArray *readings, guint chosen, GPtrArray *warnings)
{
  const Puzzle *puzzle = self->detection.puzzle;
  g_autofree char *plain = puzzle->text.format (self->detection.input);

  if (g_str_is_ascii (plain))
    return;
  self->encoding = g_array_index (readings, Decoding, chosen).encoding;
  for (guint i = chosen + 1; i < readings->len && self->rival_encoding == NULL; i++)
    {
      g_autoptr (Document) rival =
        document_from_text (g_array_index (readings, Decoding, i).text, puzzle, NULL, NULL);

      if (rival != NULL)
        self->rival_encoding = g_array_index (readings, Decoding, i).encoding;
    }
  text_warn (
    warnings, START_OF_TEXT,
    _ (
      "this is not UTF-8, and was read as %s; if the letters look wrong, name the encoding with --encoding"),
    self->encoding);
}

Document *
document_from_bytes (GBytes *bytes, ReadHints hints, GPtrArray *warnings, GError **error)
{
  g_autoptr (GArray) readings = decode_bytes (bytes, hints.encoding, error);
  g_autoptr (GError) first_fault = NULL;

  for (guint i = 0; readings != NULL && i < readings->len; i++)
    {
      const Decoding *reading = &g_array_index (readings, Decoding, i);
      g_autoptr (Document) self =
        document_from_text (reading->text, hints.puzzle, warnings, i == 0 ? &first_fault : NULL);

      if (self != NULL && reading->guessed)
        warn_of_guess (self, readings, i, warnings);
      if (self != NULL)
        return cases_choose_number (self, hints.case_number, error) ? g_steal_pointer (&self)
                                                                    : NULL;
    }
  if (first_fault != NULL)
    g_propagate_error (error, g_steal_pointer (&first_fault));
  return NULL;
}

Setup *
document_get_setup_at (const Document *self, const SavedPlace *saved)
{
  g_auto (SavedPlace) own = document_get_place (self);
  const Strategy *strategy = saved->strategy != NULL ? saved->strategy : own.strategy;
  g_autoptr (Setup) usual =
    setup_new (self->detection.puzzle, cases_get_input (self), saved->techniques);

  return strategy != NULL ? setup_vary_strategy (usual, strategy) : g_steal_pointer (&usual);
}

Setup *
document_get_setup (const Document *self, TechniqueSet techniques)
{
  return document_get_setup_at (self, &(SavedPlace){ .techniques = techniques });
}

SavedPlace
document_get_place (const Document *self)
{
  return saved_place_read (self->keys, MAIN_GROUP, self->detection.puzzle, NULL, NULL);
}

void
document_set_place (Document *self, const SavedPlace *saved)
{
  saved_place_write (saved, self->keys, MAIN_GROUP, self->detection.puzzle);
}

char *
document_get_note (const Document *self, const char *key)
{
  return keys_get_text (self->keys, MAIN_GROUP, key);
}

void
document_set_note (Document *self, const char *key, const char *text)
{
  keys_set_text (self->keys, MAIN_GROUP, key, text);
}

gboolean
document_has_extras (const Document *self)
{
  g_autofree char *title = document_get_note (self, "Title");
  g_autofree char *notes = document_get_note (self, "Notes");

  return self->detection.has_extras || *title != '\0' || *notes != '\0'
         || bookmarks_count (self) > 0;
}

gboolean
path_is_puzzle_file (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, ".puzzle");
}

gboolean
path_is_contest_file (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, ".in") || g_str_has_suffix (lower, ".txt");
}

char *
document_write (const Document *self, const char *path)
{
  if (!path_is_puzzle_file (path))
    return self->detection.puzzle->text.format (self->detection.input);

  g_autoptr (GPtrArray) bookmarks = bookmarks_list_groups (self);

  return comments_write_keys (self->keys, bookmarks);
}

gboolean
document_check_size (gsize size, GError **error)
{
  if (size > MAX_FILE_SIZE)
    g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_FAILED,
      _ (
        "this would be more than 1 MiB, and could not be opened again; shorten its text or notes"));
  return size <= MAX_FILE_SIZE;
}
