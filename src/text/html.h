/* A problem's page in HTML, as some judges export it. */
#pragma once

#include "text/source.h"

/* The text that a browser would show of @text, with headings and code blocks marked as in Markdown.
 * Each character keeps its place in @text. NULL if that is no HTML. */
Source *html_read_source (const char *text);
