/* A tab's work in progress: its document, the text being typed, its file, and all that can be
 * undone. */
#pragma once

#include "document/document.h"

/* A lesson's origin is built in, and its name is this and its ID. */
#define LESSON_PREFIX "lesson:"

typedef enum
{
  ORIGIN_FILE,
  ORIGIN_BUILT_IN, /* an example or a lesson, which can be opened again */
  ORIGIN_UNSAVED,  /* pasted or dropped */
  ORIGIN_GENERATED,
} OriginKind;

typedef struct
{
  OriginKind kind;
  char *name;        /* the file's path, a lesson's id, or an example's untranslated title */
  char *fingerprint; /* of the file as it was read or written */
} Origin;

typedef struct
{
  Document *document; /* with the last text that was valid */
  char *typed;
  GError *fault; /* of the typed text, or NULL */
  GPtrArray *warnings;
  Origin origin;
  char *baseline;        /* a digest of what was opened or last saved */
  gboolean file_differs; /* its file is known to be gone, or to hold something else now */
  GPtrArray *undo;
  GPtrArray *redo;
  gint64 typed_at;
  guint generation; /* counts the documents that it has held */
} Draft;

/* These two take @document, and copy @origin. Replacing can be undone. */
Draft *draft_new (Document *document, Origin origin);
void draft_replace (Draft *draft, Document *document, Origin origin);
void draft_free (Draft *draft);

Draft *draft_new_example (const Puzzle *puzzle, int index);

/* The lesson's ID, or NULL. */
const char *origin_get_lesson (const Origin *origin);

/* Keystrokes in quick succession are undone together. */
void draft_set_text (Draft *draft, const char *text, gboolean keystroke);

/* Call this before any other change to the document. */
void draft_begin_edit (Draft *draft, gboolean keystroke);

gboolean draft_undo (Draft *draft);
gboolean draft_redo (Draft *draft);

/* Edited since it was opened or saved. The place and the techniques do not count. */
gboolean draft_is_edited (const Draft *draft);
gboolean draft_is_unsaved (const Draft *draft);
char *draft_get_title (const Draft *draft);

/* The same for two drafts that differ only in their place, and "" for an example as it came. */
char *draft_digest_work (const Draft *draft);

gboolean draft_file_has_changed (const Draft *draft, const char *path);

/* @recoded is as for storage_match_form(). */
gboolean draft_save (Draft *draft, const char *path, gboolean *recoded, GError **error);

/* A draft is kept as a .puzzle file with one more group. Damaged data gives NULL, and so
 * does another puzzle than @puzzle, which may be NULL. */
char *draft_write (const Draft *draft);
Draft *draft_read (const char *data, const Puzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_free)
