/* The cases of a document. Some judges put many in one file, and one of them is searched at a time.
 */
#pragma once

#include "document/document.h"

#define CASE_KEY "Case"

/* At least 1. Cases are numbered from 0 here, and from 1 for people and in files. */
int cases_count (const Document *document);
int cases_get_chosen (const Document *document);
void cases_choose (Document *document, int index);

/* Whether a file or an option has chosen one. */
gboolean cases_has_choice (const Document *document);

/* Chooses case @number, as the option --case names it, unless that is 0. */
gboolean cases_choose_number (Document *document, int number, GError **error);

/* A new reference to the input of the chosen case. */
gpointer cases_get_input (const Document *document);
