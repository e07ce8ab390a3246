/* A puzzle with its title, notes, place and bookmarks, whichever format it came from.
 *
 * All of it lives in one key file, so keys and groups from a later version survive a save.
 */
#pragma once

#include "document/detect.h"
#include "document/saved-place.h"

#define FILE_FORMAT 1

typedef struct
{
  Detection detection;
  char *text;
  GKeyFile *keys;
  /* Set if the encoding was a guess, and another one reads as a puzzle too. */
  const char *encoding;
  const char *rival_encoding;
} Document;

/* What the user has said about a file. Each may be NULL, or 0. */
typedef struct
{
  const Puzzle *puzzle;
  const char *encoding;
  int case_number;
} ReadHints;

/* @warnings may be NULL. */
Document *document_from_bytes (GBytes *bytes, ReadHints hints, GPtrArray *warnings, GError **error);
Document *document_from_text (const char *text, const Puzzle *kind, GPtrArray *warnings,
                              GError **error);
void document_free (Document *document);

/* Leaves the document as it was if @text is no puzzle of its kind. */
gboolean document_set_text (Document *document, const char *text, GPtrArray *warnings,
                            GError **error);

/* With the document's own strategy, or with that of @saved if it has one. */
Setup *document_get_setup (const Document *document, TechniqueSet techniques);
Setup *document_get_setup_at (const Document *document, const SavedPlace *saved);

SavedPlace document_get_place (const Document *document);
void document_set_place (Document *document, const SavedPlace *saved);

/* @key is "Title" or "Notes". The result is in the user's language, and never NULL. */
char *document_get_note (const Document *document, const char *key);
void document_set_note (Document *document, const char *key, const char *text);

/* Whether the contest format would leave something out. */
gboolean document_has_extras (const Document *document);

gboolean path_is_puzzle_file (const char *path);
gboolean path_is_contest_file (const char *path);

/* The contents of a file, in the format that the extension of @path asks for. */
char *document_write (const Document *document, const char *path);

/* Fails if a file of @size bytes would be refused on reading. */
gboolean document_check_size (gsize size, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Document, document_free)
