/* Homework: a PDF of Predict's questions on the first steps of a search, and a page with the key.
 */
#pragma once

#include "document/document.h"

/* For a lesson, the search is the one that most of its bookmarks show. Fails if it has no question.
 */
GBytes *worksheet_write (const Document *document, const Setup *setup, Limits limits,
                         GError **error);

/* The search that it asks about: the one that most bookmarks show, or else @setup. */
Setup *worksheet_find_search (const Document *document, const Setup *setup);
