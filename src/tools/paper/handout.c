#include "tools/paper/handout.h"

#include "document/bookmarks.h"
#include "scenes/walk.h"
#include "text/format.h"
#include "tools/paper/sheets.h"

#include <glib/gi18n.h>

#define BLOCKS_A_PAGE 4

/* In characters. A longer note would crowd out the tree, and flows above its block instead. */
#define LONGEST_NOTE_IN_BLOCK 260
#define MOST_LINES_IN_BLOCK 3

/* Paper is read from near, so a tree may hold more than the screen's would. */
#define TREE_SCALE 0.8

#define NOTE_FONT ((Font){ .size = 17, .ink = INK_TEXT })

struct Handout
{
  Document *document;
  Limits limits;
  int index;
  char *note;
  const char *unwritten; /* of that note */
  gboolean flows;
  Walk *walk;
  int strayed; /* the first bookmark whose place does not exist, from 1; or 0 */
  Sheets *sheets;
};

Handout *
handout_new (const Document *document, Limits limits)
{
  Handout *self = g_new0 (Handout, 1);
  g_autofree char *data = document_write (document, ".puzzle");
  g_autofree char *title = document_get_note (document, "Title");

  self->document = document_from_text (data, NULL, NULL, NULL);
  self->limits = limits;
  self->sheets = sheets_new (*title != '\0' ? title : _ (document->detection.puzzle->title));
  return self;
}

void
handout_free (Handout *self)
{
  sheets_free (self->sheets);
  g_clear_pointer (&self->walk, walk_free);
  document_free (self->document);
  g_free (self->note);
  g_free (self);
}

static int
count_blocks (const Handout *self)
{
  return MAX (bookmarks_count (self->document), 1);
}

static void
paint_tree (const Handout *self, Rect area)
{
  Walk *walk = self->walk;
  SceneRequest request = { walk->setup,
                           walk->cursor,
                           walk->model,
                           .width = area.width / TREE_SCALE,
                           .height = area.height / TREE_SCALE,
                           .zoom = 1 };
  g_autoptr (Scene) scene = scene_new (&request);

  sheets_paint_tree (self->sheets, scene, area);
}

static void
paint_block (const Handout *self)
{
  Moment moment = moment_of_search (self->walk->setup, walk_get_search (self->walk));

  moment.discreet = self->index + 1 < count_blocks (self);

  g_autofree char *sentence = moment_explain (&moment);
  /* Translators: the number of a step, and its whole sentence. */
  g_autofree char *caption =
    g_strdup_printf (_ ("Step %1$s. %2$s"), COUNT (walk_get_step (self->walk)), sentence);
  Rect area =
    sheets_take (self->sheets, sheets_share_rest (self->sheets, count_blocks (self) - self->index,
                                                  BLOCKS_A_PAGE));

  sheets_paint_text (self->sheets, self->flows ? "" : self->note, NOTE_FONT, &area);
  area = sheets_paint_pictures (self->sheets, &moment, moment.setup->puzzle->pictures.leads, area);
  sheets_paint_text (self->sheets, caption, (Font){ .size = 14, .ink = INK_DIM }, &area);
  paint_tree (self, area);
}

static void
take_note (Handout *self)
{
  g_autofree char *note = bookmarks_count (self->document) > 0
                            ? bookmarks_get_note (self->document, self->index)
                            : document_get_note (self->document, "Notes");
  g_auto (GStrv) lines = g_strsplit (note, "\n", MOST_LINES_IN_BLOCK + 1);

  self->note = bookmarks_count (self->document) > 1
                 ? g_strdup_printf ("%d. %s", self->index + 1, note)
                 : g_strdup (note);
  self->flows =
    g_utf8_strlen (note, -1) > LONGEST_NOTE_IN_BLOCK || g_strv_length (lines) > MOST_LINES_IN_BLOCK;
  self->unwritten = self->flows ? self->note : "";
}

static void
aim (Handout *self)
{
  const Document *document = self->document;
  g_auto (SavedPlace) saved = bookmarks_count (document) > 0
                                ? bookmarks_get_place (document, self->index)
                                : document_get_place (document);

  if (self->walk == NULL || !saved_place_is_in (&saved, self->walk->setup))
    {
      g_autoptr (Setup) setup = document_get_setup_at (document, &saved);

      g_clear_pointer (&self->walk, walk_free);
      self->walk = walk_new_whole (setup, self->limits);
    }
  saved_place_aim (&saved, self->walk->setup, self->walk->cursor);
}

gboolean
handout_work (Handout *self, gint64 deadline)
{
  if (self->note == NULL)
    {
      take_note (self);
      aim (self);
    }
  if (*self->unwritten != '\0')
    {
      self->unwritten = sheets_write (self->sheets, self->unwritten, NOTE_FONT);
      return TRUE;
    }

  Arrival arrival = cursor_work (self->walk->cursor, deadline);

  if (cursor_get_goal (self->walk->cursor) != NULL)
    return TRUE;
  if (arrival != ARRIVAL_EXACT && self->strayed == 0)
    self->strayed = self->index + 1;
  paint_block (self);
  g_clear_pointer (&self->note, g_free);
  return ++self->index < count_blocks (self);
}

char *
handout_get_warning (const Handout *self)
{
  if (self->strayed == 0)
    return NULL;
  return g_strdup_printf (
    _ ("The search does not reach the place of bookmark %d, so the nearest is shown"),
    self->strayed);
}

GBytes *
handout_finish (Handout *self, GError **error)
{
  return sheets_finish (self->sheets, error);
}
